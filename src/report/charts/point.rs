//! Places on a chart.

/// Pixels across and down from the top left corner.
pub(super) type Point = (i32, i32);
