//! Paths on the grids of the Moving AI benchmarks: eight neighbours, and no cutting of corners.

mod draw;
mod export;
mod graph;
mod map;
mod parse;
mod query;
mod replay;
mod samples;
#[cfg(test)]
mod tests;
mod units;

pub use map::{Cell, Map};
pub use query::Query;

use super::{Capabilities, Puzzle, Rejection};
use crate::input::{self, InputError, Record, Source};
use crate::options::OptionError;
use crate::search::{Cost, Limit, Meter, Options, Space};
use graph::Settings;

pub(crate) struct Grid;

impl Puzzle for Grid {
    type Instance = Query;
    type Settings = Settings;

    fn name(&self) -> &str {
        "grid"
    }

    fn summary(&self) -> &str {
        "Find a path on a Moving AI map; a step costs 1, or √2 on a diagonal"
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Query>>, InputError> {
        input::collect(source, parse::read_each)
    }

    fn configure(&self, options: &mut Options) -> Result<Settings, OptionError> {
        Settings::read(options)
    }

    fn space(&self, query: &Query, settings: &Settings, _: &Meter) -> Result<Space, Limit> {
        Ok(graph::space(query, settings))
    }

    fn replay(&self, query: &Query, solution: &str) -> Result<Cost, Rejection> {
        replay::replay(query, solution)
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        samples::samples()
    }

    fn capabilities(&self) -> Capabilities<Query, Settings> {
        graph::offer(Capabilities::default())
            .recognition(parse::recognises)
            .streaming(parse::read_each)
            .export(|query, _| vec![("instance", export::scenario(query))])
            .identity(export::identity)
            .reference(reference)
            .drawing(draw::draw)
            .narrow_drawing(draw::draw_narrow)
            .solution_drawing(draw::draw_solution)
            .terrain(draw::terrain)
            // The start comes before the first move.
            .first_moves(|_, solution, count| {
                Vec::from_iter(solution.split_whitespace().take(count.saturating_add(1))).join(" ")
            })
            .attributes(|Query { map, start, goal, .. }| {
                let distance = f64::from((start.x - goal.x).pow(2) + (start.y - goal.y).pow(2)).sqrt();
                vec![("size", map.free_cells() as f64), ("pieces", 1.0), ("distance", distance)]
            })
    }
}

/// Scenarios round a length to two decimals or to six digits, and our own √2 is rounded too.
fn reference(query: &Query) -> Option<(f64, f64)> {
    let length = query.stated?;
    let theirs = 0.005 * libm::pow(10.0, (libm::log10(length).floor() - 3.0).max(0.0));
    Some((length, theirs + query.units().excess(length as u32) + 1e-4))
}
