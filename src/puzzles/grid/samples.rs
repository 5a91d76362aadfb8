//! Small maps for the conformance checks, answered by Dijkstra's algorithm on the replay's rules.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::sync::Arc;

use super::export::scenario;
use super::map::{Cell, Map};
use super::query::Query;
use super::replay::leg;
use crate::puzzles::dice::Dice;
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
    let (mut open, mut closed) =
        (BinaryHeap::from([Reverse((0, query.start.x, query.start.y))]), HashSet::new());
    let units = query.units();
    while let Some(Reverse((cost, x, y))) = open.pop() {
        let here = Cell { x, y };
        if here == query.goal {
            return Some(cost);
        } else if !closed.insert(here) {
            continue;
        }
        for next in (0..9).map(|place| Cell { x: x + place % 3 - 1, y: y + place / 3 - 1 }) {
            if leg(&query.map, here, next) == Ok(1) {
                let step = if next.x == x || next.y == y { units.straight } else { units.diagonal };
                open.push(Reverse((cost + step, next.x, next.y)));
            }
        }
    }
    None
}
