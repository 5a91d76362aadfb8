//! Levels, positions, and what a step does to them.

pub(super) mod cells;
pub(super) mod floor;
pub(super) mod level;
pub(super) mod position;
pub(super) mod replay;

pub(super) use cells::{Cell, Cells};
pub(super) use floor::{Floor, KEYS, Rooms, opposite};
pub(super) use level::{Level, Measure};
pub(super) use position::{Position, State};
