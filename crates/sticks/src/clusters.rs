//! For pieces that come in clusters of nearly one length: first decide how many of each cluster
//! go in each stick, and only then which.
//!
//! With pieces of 48 to 52 and of 69 to 71, a stick of 350 is seven short ones or five long ones,
//! whichever they are. Call such a count for each cluster a *pattern*. Whole patterns take
//! the short pieces seven at a time, so fifteen of them can never be used up. But the linear program
//! may use a pattern 15/7 of a time, and branching on fillings learns the truth only by trying every
//! way to arrange like pieces.
//!
//! The cut is like Hall's condition for a matching: **any group of sticks is no longer than the longest pieces
//! that their patterns allow, and no shorter than the shortest**. It holds however the pieces are
//! clustered. Where the clusters are tight it is nearly enough, and `swaps` finds the split.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use crate::pile::{Kind, Outcome, Pile};
use crate::swaps;

const MOST_CLUSTERS: usize = 7;
/// The place in a [`Group`] that counts its sticks.
const STICKS: usize = MOST_CLUSTERS;
/// Past this many groups a list would outgrow its share of the memory.
const MAX_GROUPS: usize = 400_000;

/// Some sticks: a byte for their pieces of each cluster, and one for their number. Groups add up
/// as integers, since no byte passes 128 + 127. A pattern is a group of one stick.
type Group = u64;

struct Planner<'a> {
    pile: &'a mut Pile,
    /// The pieces of each cluster, longest first.
    clusters: Vec<&'a [Kind]>,
    /// `longest[cluster][n]` is the length of its first n pieces.
    longest: Vec<Vec<usize>>,
    patterns: Vec<Group>,
    /// For each group that patterns add up to, how many from the front of the list that takes.
    needs: FxHashMap<Group, usize>,
    /// The pattern of each stick so far.
    plan: Vec<Group>,
    budget: usize,
    /// What to report if no plan works. One that passes the cut spoils the proof.
    failure: Outcome,
}

/// Parts the pieces at their widest gap, then at the two widest and so on, each for `budget` steps.
pub fn search(pile: &mut Pile, budget: usize) -> Outcome {
    let pieces: Vec<Kind> = pile.left().collect();
    let length = |at: usize| pile.lengths[usize::from(pieces[at])];
    let mut gaps: Vec<usize> = (1..pieces.len()).collect();
    gaps.retain(|&at| length(at - 1) > length(at));
    gaps.sort_by_key(|&at| Reverse(length(at - 1) - length(at)));
    let mut ends = vec![0, pieces.len()];
    for &gap in gaps.iter().take(MOST_CLUSTERS - 1) {
        ends.insert(ends.partition_point(|&end| end < gap), gap);
        let clusters = ends.windows(2).map(|ends| &pieces[ends[0]..ends[1]]);
        match Planner::new(pile, clusters.collect(), budget).search() {
            Outcome::GaveUp => {}
            outcome => return outcome,
        }
    }
    Outcome::GaveUp
}

impl<'a> Planner<'a> {
    fn new(pile: &'a mut Pile, clusters: Vec<&'a [Kind]>, budget: usize) -> Self {
        let sums = |cluster: &&[Kind]| {
            (0..=cluster.len())
                .map(|n| pile.length(&cluster[..n]))
                .collect()
        };
        Self {
            longest: clusters.iter().map(sums).collect(),
            pile,
            clusters,
            patterns: Vec::new(),
            needs: FxHashMap::default(),
            plan: Vec::new(),
            budget,
            failure: Outcome::Impossible,
        }
    }

    /// An unbounded knapsack over the patterns. After each, it tries the plans that end with it.
    fn search(&mut self) -> Outcome {
        let mut patterns = Vec::new();
        self.list(0, 1 << (8 * STICKS), &mut patterns);
        // Those that ask least of their pieces come first, as their plans are the easiest to fill.
        patterns.sort_by_cached_key(|&pattern| {
            let (least, most) = self.range(pattern).unwrap_or_default();
            (least + most).abs_diff(2 * self.pile.stick) * 1024 / (most - least + 1)
        });
        let sizes = self
            .clusters
            .iter()
            .rev()
            .map(|cluster| cluster.len() as Group);
        let all = sizes.fold(0, |all, size| all << 8 | size)
            | (self.pile.sticks_left as Group) << (8 * STICKS);
        let mut groups = vec![0];
        self.needs.insert(0, 0);
        for pattern in patterns {
            self.patterns.push(pattern);
            let mut at = 0;
            while at < groups.len() && self.spend(1, &groups) {
                let group = groups[at] + pattern;
                if self.allows(group) && !self.needs.contains_key(&group) {
                    self.needs.insert(group, self.patterns.len());
                    groups.push(group);
                }
                at += 1;
            }
            if at < groups.len() {
                return Outcome::GaveUp;
            } else if self.repeat(self.patterns.len() - 1, all, &[0]) {
                return Outcome::Split;
            }
        }
        self.failure
    }

    /// Lists the patterns that go on from `start` with pieces of `cluster` and those after it.
    fn list(&mut self, cluster: usize, mut start: Group, patterns: &mut Vec<Group>) {
        if cluster == self.clusters.len() {
            return patterns.extend(self.allows(start).then_some(start));
        }
        while self.spend(1, patterns)
            && matches!(self.range(start), Some((least, _)) if least <= self.pile.stick)
        {
            self.list(cluster + 1, start, patterns);
            start += 1 << (8 * cluster);
        }
    }

    /// Tries each number of sticks of pattern `last`, and earlier patterns for the rest of `left`.
    /// `unions` are the groups of the plan so far that have all or none of each pattern's sticks.
    fn repeat(&mut self, last: usize, mut left: Group, unions: &[Group]) -> bool {
        let (pattern, planned) = (self.patterns[last], self.plan.len());
        let mut grown = unions.to_vec();
        while self.spend(unions.len(), unions) && holds(left, pattern) {
            left -= pattern;
            self.plan.push(pattern);
            for group in &mut grown {
                *group += pattern;
            }
            if !grown.iter().all(|&group| self.allows(group)) {
                break;
            }
            let unions = [unions, &grown].concat();
            let needs = self.needs.get(&left).copied().unwrap_or(usize::MAX);
            let found = match needs {
                0 => self.fill(),
                _ => (needs - 1..last).any(|earlier| self.repeat(earlier, left, &unions)),
            };
            if found {
                return true;
            }
        }
        self.plan.truncate(planned);
        false
    }

    /// Deals the pieces out by the plan, and swaps them until the sticks are equal.
    fn fill(&mut self) -> bool {
        self.failure = Outcome::GaveUp;
        let mut places = Vec::new();
        for cluster in 0..self.clusters.len() {
            for (stick, pattern) in self.plan.iter().enumerate() {
                places.resize(
                    places.len() + usize::from(pattern.to_le_bytes()[cluster]),
                    stick,
                );
            }
        }
        self.spend(swaps::STEPS, &[]) && swaps::level(self.pile, &self.clusters, places)
    }

    /// The cut: whether pieces in the numbers of `group` can be as long as its sticks.
    fn allows(&self, group: Group) -> bool {
        let length = (group >> (8 * STICKS)) as usize * self.pile.stick;
        matches!(self.range(group), Some((least, most)) if least <= length && length <= most)
    }

    /// How short and how long the pieces of `group` can be. `None` if there are not so many.
    fn range(&self, group: Group) -> Option<(usize, usize)> {
        let (mut least, mut most) = (0, 0);
        for (longest, count) in self.longest.iter().zip(group.to_le_bytes()) {
            let size = longest.len() - 1;
            most += longest.get(usize::from(count))?;
            least += longest[size] - longest[size - usize::from(count)];
        }
        Some((least, most))
    }

    /// Whether the budget allows so many more steps. A `list` that has grown too long ends it.
    fn spend(&mut self, steps: usize, list: &[Group]) -> bool {
        let steps = if list.len() < MAX_GROUPS {
            steps
        } else {
            usize::MAX
        };
        self.budget = self.budget.saturating_sub(steps);
        if self.budget == 0 {
            self.failure = Outcome::GaveUp;
        }
        self.budget > 0
    }
}

/// Whether `part` has no more of anything than `whole`.
fn holds(whole: Group, part: Group) -> bool {
    (whole.to_le_bytes().iter().zip(&part.to_le_bytes())).all(|(whole, part)| whole >= part)
}
