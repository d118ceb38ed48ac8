//! Follows the walk through the graph, and lists its edges with the length so far.

use std::collections::HashSet;

use search_core::study::{Flaw, Ink, Page};

use crate::{Answer, Edge, Puzzle};

/// Ten times as many edges as a walk can have in the contest.
const MOST_REPLAYED: usize = 10_000_000;

pub fn draw(puzzle: &Puzzle, answer: &Answer, page: &mut Page) -> Result<(), Flaw> {
    let &Puzzle {
        source, target, k, ..
    } = puzzle;
    let Some(walk) = answer.walk() else {
        page.line(match k {
            1 => format!("No walk leads from {source} to {target}."),
            _ => format!("Fewer than {k} walks lead from {source} to {target}."),
        });
        return Ok(());
    };
    let title = format!("In order of length, walk number {k} from {source} to {target}");
    if walk.edges().nth(MOST_REPLAYED).is_some() {
        page.line(format!(
            "{title} has over {MOST_REPLAYED} edges: too many to replay or show."
        ));
        return Ok(());
    }
    let graph: HashSet<Edge> = puzzle.edges.iter().copied().collect();
    let (mut at, mut total, mut steps) = (source, 0, Vec::new());
    for edge in walk.edges() {
        Flaw::unless(graph.contains(&edge), "an edge is not in the graph")?;
        Flaw::unless(edge.from() == at, "an edge starts where the walk is not")?;
        (at, total) = (edge.to(), total + edge.length());
        steps.push((edge, total));
    }
    Flaw::unless(!steps.is_empty(), "the walk has no edge")?;
    Flaw::unless(at == target, "the walk does not end at T")?;
    Flaw::unless(total == walk.length(), "the lengths do not add up")?;

    page.line(format!("{title}:"));
    page.line("");
    let width = puzzle.vertices.to_string().len().max("from".len());
    page.line(page.paint(
        Ink::Faint,
        format!("{:>width$}    {:<width$}  length  so far", "from", "to"),
    ));
    page.list(steps.len(), |page, index| {
        let (edge, total) = steps[index];
        let mut to = format!("{:<width$}", edge.to());
        if edge.to() == target {
            to = page.paint(Ink::Strong, to);
        }
        format!(
            "{:>width$} -> {to} {:>7} {total:>7}",
            edge.from(),
            edge.length()
        )
    });
    Ok(())
}
