//! What the ranker knows of a push. No feature looks ahead.

use crate::puzzles::sokoban::graph::Graph;
use crate::puzzles::sokoban::graph::freeze::frozen;
use crate::puzzles::sokoban::rules::State;
use crate::search::{Cost, Features};

pub(crate) const NAMES: [&str; 14] = [
    "cost",
    "cost_root",
    "bound",
    "slack_root",
    "pushes_left",
    "same_box",
    "onto_goal",
    "off_goal",
    "nearest_goal",
    "frozen_boxes",
    "reach",
    "opens_cells",
    "boxes_beside",
    "walls_beside",
];

pub(crate) fn prepare<const W: usize>(graph: Graph<W>) -> Features {
    Box::new(move |from, to, cost, values| {
        values.copy_from_slice(&of(&graph, &State::unpack(from), &State::unpack(to), cost));
    })
}

/// In the order of [`NAMES`]. Unless its name says otherwise, a feature is of the position after.
fn of<const W: usize>(graph: &Graph<W>, from: &State<W>, to: &State<W>, cost: Cost) -> [f32; NAMES.len()] {
    let (rooms, bounds) = (&graph.fixed.rooms, &graph.fixed.bounds);
    let (floor, (left, entered)) = (&rooms.floor, from.push_to(to));
    let [before, bound] = [from, to].map(|state| graph.bound(state));
    let [old_reach, reach] = [from, to].map(|state| rooms.reach(state.player, state.boxes));
    let beside = floor.beside[usize::from(entered)];
    let nearest = bounds.distances.of(entered, left).iter().min().map_or(0, |&pushes| pushes.min(100));
    [
        cost as f32,
        (cost as f32).sqrt(),
        bound as f32,
        ((cost + bound).saturating_sub(before) as f32).sqrt(),
        bounds.pushes(to) as f32,
        floor.beside[usize::from(left)].contains(&from.player).into(),
        (entered < floor.goals).into(),
        (left < floor.goals).into(),
        nearest.into(),
        frozen(floor, to.boxes).count() as f32,
        reach.count() as f32,
        ((reach - old_reach).count() > 1).into(),
        beside.iter().filter(|&&cell| to.boxes.has(cell)).count() as f32,
        beside.iter().filter(|&&cell| cell == floor.wall).count() as f32,
    ]
}
