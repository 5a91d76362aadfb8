//! The lines of a `.scen` file.

use std::sync::Arc;

use crate::input::quoted;
use crate::puzzles::grid::map::{Cell, Map};
use crate::puzzles::grid::query::Query;

const FORM: &str = "a query is: bucket, map, width, height, start x and y, goal x and y, and length";

/// What may stand round a field, once a spreadsheet has saved it.
fn is_filler(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, ';' | ',' | '"')
}

/// Whether a line is neither a comment nor an empty row.
pub(super) fn has_content(line: &str) -> bool {
    !line.starts_with("# ") && !line.chars().all(is_filler)
}

/// The number, if this is the line that opens a scenario.
pub(super) fn version(line: &str) -> Option<f64> {
    let (word, number) = line.trim_matches(is_filler).split_once(is_filler)?;
    word.eq_ignore_ascii_case("version").then(|| decimal(number.trim_matches(is_filler)))?
}

pub(super) fn check_version(line: &str) -> Result<(), String> {
    match version(line) {
        Some(1.0) => Ok(()),
        Some(other) => Err(format!("it is a scenario of version {other}; only `version 1` is read")),
        None => Err("a query comes before the line `version 1`; put that at the top".into()),
    }
}

fn decimal(word: &str) -> Option<f64> {
    word.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// A query as it is written.
pub(super) struct Line<'a> {
    pub map: &'a str,
    size: [i32; 2],
    start: Cell,
    goal: Cell,
    length: f64,
}

impl<'a> Line<'a> {
    /// The fields are taken from both ends, since the map's name between them may have spaces.
    pub fn read(text: &'a str) -> Result<Self, String> {
        let mut rest = text.trim_matches(is_filler);
        // Among other separators, a comma is a decimal one.
        let has_commas = rest.matches(',').count() >= 8;
        let separates = |symbol| is_filler(symbol) && (has_commas || symbol != ',');
        let too_few = || format!("it has fewer than nine fields; {FORM}");
        let mut words = [""; 7];
        for word in words.iter_mut().rev() {
            (rest, *word) = rest.rsplit_once(separates).ok_or_else(too_few)?;
            rest = rest.trim_end_matches(separates);
        }
        let (bucket, map) = rest.split_once(separates).ok_or_else(too_few)?;
        let whole = |name: &str, word: &str| {
            word.parse::<i32>()
                .map_err(|_| format!("its {name} is {}, not a whole number; {FORM}", quoted(word)))
        };
        let [width, height, start_x, start_y, goal_x, goal_y, length] = words;
        whole("bucket", bucket)?;
        Ok(Self {
            map: map.trim_start_matches(separates),
            size: [whole("width", width)?, whole("height", height)?],
            start: Cell { x: whole("start x", start_x)?, y: whole("start y", start_y)? },
            goal: Cell { x: whole("goal x", goal_x)?, y: whole("goal y", goal_y)? },
            length: decimal(length).ok_or_else(|| {
                format!("its length is {}, not a number; write 0 if it is unknown", quoted(length))
            })?,
        })
    }

    pub fn on(&self, map: Arc<Map>) -> Result<Query, String> {
        let Self { size: [width, height], start, goal, length, .. } = *self;
        if [width, height] != [map.width(), map.height()] {
            return Err(format!(
                "it is for a map {width} wide and {height} high, but {} is {} wide and {} high; \
                 use the map that the scenario was made for",
                quoted(self.map),
                map.width(),
                map.height()
            ));
        }
        for (name, cell) in [("start", start), ("goal", goal)] {
            if !map.is_free(cell) {
                let fault = if map.contains(cell) { "blocked" } else { "outside the map" };
                return Err(format!(
                    "its {name} {cell} is {fault}; x is the column and y the row, both from 0 at the top left"
                ));
            }
        }
        if length > 1.5 * map.free_cells() as f64 {
            return Err("its length is more than any path on its map has; write 0 if it is unknown".into());
        }
        let stated = (length > 0.0 || length == 0.0 && start == goal).then_some(length);
        Ok(Query::new(map, start, goal, stated))
    }
}
