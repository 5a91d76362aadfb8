//! What the ranker knows of a push. No feature looks ahead: each is a table look-up or a few set
//! operations on the positions before and after.

mod access;
mod delays;
mod push;

use std::sync::Arc;

use crate::puzzles::tic_tac_go::rules::{Board, Cells, Position};
use crate::search::{Cost, Features, Limit, Meter};
use delays::Tables;
use push::{Push, READ_ONE_X};

pub(crate) const MODEL: &str = include_str!("model.json");

type Measure = dyn Fn(u64, &Position, &Position) -> f32 + Send + Sync;

/// Another crate's feature.
pub(crate) type Added = (&'static str, Arc<Measure>);

pub(crate) fn names(added: &[Added]) -> Vec<&'static str> {
    let own = Push::default().features().map(|(name, _)| name);
    own.into_iter().chain(added.iter().map(|&(name, _)| name)).collect()
}

/// Works out the features that are `wanted`, in the order of [`names`]. The others may come out wrong.
pub(crate) fn prepare(
    board: &Board,
    added: &[Added],
    wanted: &[bool],
    meter: &Meter,
) -> Result<Features, Limit> {
    let (floor, start) = (Cells(board.floor), board.start());
    let own = names(&[]);
    let wanted_own: Vec<_> =
        own.iter().zip(wanted).filter(|(_, wanted)| **wanted).map(|(name, _)| name).collect();
    let reads_one_x = wanted_own.iter().any(|name| READ_ONE_X.contains(name));
    let tables =
        (!wanted_own.is_empty()).then(|| Tables::new(floor, &start, reads_one_x, meter)).transpose()?;
    let added = (own.len()..).zip(added.iter().map(|(_, measure)| measure.clone()));
    let added: Vec<_> = added.filter(|&(place, _)| wanted.get(place) == Some(&true)).collect();
    Ok(Box::new(move |from, to, keys: Cost, values| {
        let [from, to] = &[from, to].map(Position::unpack);
        values.fill(0.0);
        if let Some(tables) = &tables {
            let own = Push::new(floor, tables, from, to, keys).features().map(|(_, value)| value);
            values[..own.len()].copy_from_slice(&own);
        }
        for (place, measure) in &added {
            values[*place] = measure(floor.0, from, to);
        }
    }))
}

/// The same for a board, its rotations and its mirror images.
pub(crate) fn canonical(board: &Board) -> String {
    let Board { floor, xs, os, player, .. } = board.canonical();
    format!("{floor:x} {xs:x} {os:x} {player}")
}
