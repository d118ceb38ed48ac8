//! Scenes, as the page takes them.

use indexmap::IndexSet;
use itertools::Itertools;
use search_core::study::scene::{Accent, Arrow, Bar, Label, Look, Scene, Spot, Tile};
use serde_json::{Value, json};

pub fn to_json(scene: &Scene) -> Value {
    match scene {
        Scene::Grid(grid) => {
            let mut faces = IndexSet::new();
            let squares = grid.tiles.iter().map(|tile| faces.insert_full(tile).0);
            json!({
                "form": "grid",
                "columns": grid.columns,
                "squares": squares.collect_vec(),
                "faces": faces.into_iter().map(tile).collect_vec(),
                "boxes": grid.boxes,
                "spots": grid.spots.iter().map(spot).collect_vec(),
            })
        }
        Scene::Spot(piece) => spot(piece),
        Scene::Bars(all) => json!({
            "form": "bars",
            "rows": all.rows.iter().map(|row| bars(row)).collect_vec(),
            "goal": all.goal,
            "loose": bars(&all.loose),
        }),
        Scene::Words(words) => {
            let lines = words
                .iter()
                .map(|it| json!({ "text": it.text, "strong": [it.strong.start, it.strong.end] }));
            json!({ "form": "words", "lines": lines.collect_vec() })
        }
        Scene::Graph(graph) => json!({
            "form": "graph",
            "vertices": graph.vertices.iter().map(tile).collect_vec(),
            "arrows": arrows(&graph.arrows),
        }),
        Scene::Trail(trail) => json!({ "form": "trail", "arrows": arrows(trail) }),
        _ => Value::Null,
    }
}

/// In squares from the top left corner of the grid: across, then down.
pub fn place(spot: &Spot) -> [f32; 2] {
    let inset = if spot.on_corner { 0.0 } else { 0.5 };
    [spot.column, spot.row].map(|squares| squares as f32 + inset)
}

fn spot(spot: &Spot) -> Value {
    let [x, y] = place(spot);
    json!({ "form": "spot", "x": x, "y": y, "tile": tile(&spot.tile) })
}

fn tile(tile: &Tile) -> Value {
    let look = match tile.look {
        Look::Floor => "floor",
        Look::Wall => "wall",
        Look::Block => "block",
        Look::Disc => "disc",
        _ => "void",
    };
    let label = match tile.label {
        Label::Symbol(symbol) => symbol.to_string(),
        Label::Number(number) => number.to_string(),
        _ => String::new(),
    };
    let accent = match tile.accent {
        Accent::Faint => "faint",
        Accent::Strong => "strong",
        Accent::Wrong => "wrong",
        _ => "plain",
    };
    json!({ "look": look, "hue": tile.hue, "label": label, "accent": accent, "piece": tile.piece })
}

fn bars(bars: &[Bar]) -> Value {
    let bar = |bar: &Bar| json!({ "length": bar.length, "tile": tile(&bar.tile) });
    bars.iter().map(bar).collect()
}

fn arrows(arrows: &[Arrow]) -> Value {
    let arrow = |arrow: &Arrow| json!([arrow.from, arrow.to, arrow.length]);
    arrows.iter().map(arrow).collect()
}
