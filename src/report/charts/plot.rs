//! The grid and axes of a chart.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axis::Axis;
use super::frame::Area;
use super::lettering::{self, MUTED, SIZE, style, wrap};
use super::point::Point;

/// The room under a plot for its ticks and its axis's title.
pub(super) const AXIS_HEIGHT: i32 = 44;
/// The same to the left of one.
pub(super) const AXIS_WIDTH: i32 = 72;
pub(super) const LEAST_HEIGHT: i32 = 110;

pub(super) const GRID: RGBColor = RGBColor(0xe6, 0xe9, 0xed);

/// Where values fall in a chart's body.
pub(super) struct Plot {
    coordinates: Cartesian2d<Axis, Axis>,
    origin: Point,
}

impl Plot {
    /// Draws the grid and axes between the columns `left` and `right`, from the row `top` to `bottom`.
    /// With no `y`, the plot is a stack of rows.
    pub fn draw(
        body: &Area,
        (left, top): Point,
        (right, bottom): Point,
        (x, x_title): (Axis, &str),
        y: Option<(Axis, &str)>,
    ) -> Result<Self> {
        let y_width = if y.is_some() { left } else { 0 };
        let area =
            body.clone().shrink((left - y_width, top), (right - left + y_width, bottom - top + AXIS_HEIGHT));
        // The ticks show the scale too, so the remark gives way where room is short.
        let title = |title: &str, axis: &Axis, room| {
            let full = format!("{title}{}", axis.remark());
            if lettering::width(&full) <= room { full } else { wrap(title, room, 1).concat() }
        };
        let x_title = title(x_title, &x, right - left + 30);
        let y_title = y.as_ref().map(|(axis, text)| title(text, axis, bottom - top));
        let mut chart = ChartBuilder::on(&area)
            .x_label_area_size(AXIS_HEIGHT)
            .y_label_area_size(y_width)
            .build_cartesian_2d(
                x.thinned(right - left),
                y.map_or_else(|| Axis::linear(1.0), |(axis, _)| axis.thinned_upright(bottom - top)),
            )?;

        let mut mesh = chart.configure_mesh();
        let lettering = style(SIZE, MUTED, HPos::Center);
        mesh.bold_line_style(GRID).axis_style(MUTED).label_style(lettering.clone());
        mesh.axis_desc_style(lettering).x_desc(x_title);
        match y_title {
            Some(title) => mesh.y_desc(title),
            None => mesh.disable_y_mesh().disable_y_axis(),
        };
        mesh.draw()?;
        Ok(Self { coordinates: chart.as_coord_spec().clone(), origin: body.get_base_pixel() })
    }

    pub fn at(&self, x: f64, y: f64) -> Point {
        let (x, y) = self.coordinates.translate(&(x, y));
        (x - self.origin.0, y - self.origin.1)
    }

    pub fn x(&self, value: f64) -> i32 {
        self.at(value, 0.0).0
    }
}
