//! One search for a path.

use std::sync::Arc;

use super::map::{Cell, Map};
use super::units::Units;

/// A start and a goal on a map. Both are free.
#[derive(Clone)]
pub struct Query {
    pub(super) map: Arc<Map>,
    pub(super) start: Cell,
    pub(super) goal: Cell,
    /// The shortest length, if the scenario gives it.
    pub(super) stated: Option<f64>,
    units: Units,
}

impl Query {
    pub(super) fn new(map: Arc<Map>, start: Cell, goal: Cell, stated: Option<f64>) -> Self {
        let units = Units::for_length(stated.unwrap_or_else(|| map.span().into()));
        Self { map, start, goal, stated, units }
    }

    pub(super) fn units(&self) -> Units {
        self.units
    }

    /// Its map.
    pub fn map(&self) -> &Arc<Map> {
        &self.map
    }

    /// Where the path begins.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where it ends.
    pub fn goal(&self) -> Cell {
        self.goal
    }
}
