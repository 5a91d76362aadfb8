//! What charts are drawn with. It knows nothing of sections or strategies.

mod axis;
mod chart;
pub(super) mod colours;
mod curves;
mod frame;
mod labels;
pub(super) mod lettering;
mod look;
mod pdf;
mod plot;
mod rows;
mod sheet;
pub(crate) mod steps;

pub(super) use axis::Axis;
pub(crate) use chart::Chart;
pub(super) use chart::Topic;
pub(super) use curves::{Curve, Curves, Mark, Marks};
pub(super) use frame::{Frame, Subject};
pub(super) use labels::{Figures, Labels};
pub(super) use look::Look;
pub(super) use plot::{AXIS_HEIGHT, LEAST_HEIGHT, Plot};
pub(super) use rows::{Row, Rows, draw_whisker};
pub(super) use sheet::{Area, Drawing, Point, Sheet};
