//! Small maps for the conformance checks, answered by Dijkstra's algorithm on the replay's rules.

use std::sync::Arc;

use super::export::scenario;
use super::map::{Cell, Map};
use super::query::Query;
use super::replay::leg;
use crate::puzzles::dice::Dice;
use crate::puzzles::survey;
use crate::search::Cost;

/// A grid has very many paths of nearly equal cost, so a search that stores no states can bear only a few cells.
pub(super) fn samples() -> Vec<(String, Option<Cost>)> {
    let mut dice = Dice::new(1);
    let mut sample = |one_in| {
        let (width, height) = (dice.between(3, 6), dice.between(3, 5));
        let mut free: Vec<_> = (0..width * height).map(|_| !dice.one_in(one_in)).collect();
        let [start, goal] = [0, width - 1].map(|x| {
            let y = dice.between(0, height - 1);
            free[y * width + x] = true;
            Cell { x: x as i32, y: y as i32 }
        });
        let query = Query::new(Arc::new(Map::new(width, free)), start, goal, None);
        (scenario(&query), least_cost(&query))
    };
    (0..24).map(|number| sample(3 + number % 4)).collect()
}

pub(super) fn least_cost(query: &Query) -> Option<Cost> {
    let units = query.units();
    let steps = |&here: &Cell| {
        let around = (0..9).map(|place| Cell { x: here.x + place % 3 - 1, y: here.y + place / 3 - 1 });
        let cost =
            |next: Cell| if next.x == here.x || next.y == here.y { units.straight } else { units.diagonal };
        around.filter(|&next| leg(&query.map, here, next) == Ok(1)).map(|next| (cost(next), next)).collect()
    };
    survey::least_cost(query.start, |&cell| cell == query.goal, steps)
}
