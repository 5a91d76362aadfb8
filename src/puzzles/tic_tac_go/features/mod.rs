//! What the ranker knows of a push. No feature looks ahead: each is a table look-up or a few set
//! operations on the positions before and after.

mod access;
mod delays;
mod push;

use std::sync::Arc;

use super::cells::Cells;
use super::{Board, Position};
use crate::search::{Cost, Features, Limit, Meter};
use delays::Tables;
use push::Push;

pub(super) const MODEL: &str = include_str!("model.json");

type Measure = dyn Fn(u64, &Position, &Position) -> f32 + Send + Sync;

/// Another crate's feature.
pub(super) type Added = (&'static str, Arc<Measure>);

pub(super) fn names(added: &[Added]) -> Vec<&'static str> {
    let own = Push::default().features().map(|(name, _)| name);
    own.into_iter().chain(added.iter().map(|&(name, _)| name)).collect()
}

pub(super) fn prepare(
    floor: Cells,
    start: Position,
    added: &[Added],
    meter: &Meter,
) -> Result<Features<Position>, Limit> {
    let (tables, added) = (Tables::new(floor, &start, meter)?, added.to_vec());
    Ok(Box::new(move |from, to, keys: Cost, values| {
        let own = Push::new(floor, &tables, from, to, keys).features().map(|(_, value)| value);
        let (own_values, added_values) = values.split_at_mut(own.len());
        own_values.copy_from_slice(&own);
        for (value, (_, measure)) in added_values.iter_mut().zip(&added) {
            *value = measure(floor.0, from, to);
        }
    }))
}

/// The same for a board, its rotations and its mirror images.
pub(super) fn canonical(board: &Board) -> String {
    let Board { floor, xs, os, player, .. } = board.canonical();
    format!("{floor:x} {xs:x} {os:x} {player}")
}
