//! Small trays for the conformance checks, answered by Dijkstra's algorithm on the replay's rules.
//!
//! They are all 3 × 3, since a larger tray's tables take seconds to build.

use std::collections::HashSet;

use super::replay::{play, price};
use super::tray::{Costs, Tray, blank_first, blank_last};
use crate::puzzles::dice::Dice;
use crate::puzzles::survey;
use crate::search::Cost;

const DEEPEST: Cost = 11;

pub(super) fn samples(costs: Costs) -> Vec<(String, Option<Cost>)> {
    let (mut dice, mut samples) = (Dice::new(1), Vec::new());
    for goal in
        [blank_first(9), blank_last(9), vec![1, 2, 3, 8, 0, 4, 7, 6, 5], vec![8, 7, 6, 5, 4, 0, 3, 2, 1]]
    {
        let (mut layer, mut seen) = (vec![goal.clone()], HashSet::from([goal.clone()]));
        for depth in 0..=DEEPEST {
            let tiles = &layer[dice.between(0, layer.len() - 1)];
            if dice.one_in(2) || depth == DEEPEST {
                samples.push((
                    Tray::new(tiles.clone(), goal.clone()).to_json("sample"),
                    Some(least_cost(tiles, &goal, costs)),
                ));
            }
            let next = layer.iter().flat_map(|tiles| successors(tiles));
            layer = next.filter(|tiles| seen.insert(tiles.clone())).collect();
        }
        // Two tiles change places: the puzzle that nobody can solve.
        let swapped =
            layer[0].iter().map(|&tile| if matches!(tile, 1 | 2) { 3 - tile } else { tile }).collect();
        samples.push((Tray::new(swapped, goal).to_json("sample"), None));
    }
    samples
}

fn least_cost(start: &[u8], goal: &[u8], costs: Costs) -> Cost {
    let slides = |tiles: &Vec<u8>| moves(tiles).map(|(tile, next)| (price(costs, tile), next)).collect();
    survey::least_cost(start.to_vec(), |tiles| tiles == goal, slides)
        .expect("the start was reached from the goal")
}

pub(super) fn successors(tiles: &[u8]) -> Vec<Vec<u8>> {
    moves(tiles).map(|(_, next)| next).collect()
}

/// Each tile that can slide, with the tray after it has.
fn moves(tiles: &[u8]) -> impl Iterator<Item = (u8, Vec<u8>)> {
    "UDLR".chars().filter_map(|key| {
        let mut next = tiles.to_vec();
        Some((play(&mut next, key).ok()?, next))
    })
}
