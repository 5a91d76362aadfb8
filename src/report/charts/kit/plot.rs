//! The grid and axes of a chart.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axis::Axis;
use super::colours::{GRID, MUTED};
use super::lettering::{self, LINE_HEIGHT, SIZE, style, wrap};
use super::sheet::{Area, Point};

/// The room under a plot for its ticks and its axis's title.
pub(crate) const AXIS_HEIGHT: i32 = 38;
pub(crate) const LEAST_HEIGHT: i32 = 110;

const TICK: i32 = 4;

/// Where values fall in a chart's body.
pub(crate) struct Plot {
    coordinates: Cartesian2d<Axis, Axis>,
    origin: Point,
    pub left: i32,
    pub right: i32,
}

impl Plot {
    /// Draws the grid and axes from the row `top` to `bottom`, and between the columns `left` and `right`, or
    /// further in if their lettering needs the room. With no `y`, the plot is a stack of rows.
    pub fn draw(
        body: &Area,
        (left, top): Point,
        (right, bottom): Point,
        (x, x_title): (&Axis, &str),
        y: Option<(&Axis, &str)>,
    ) -> Result<Self> {
        let width = body.dim_in_pixel().0 as i32;
        let lettering = style(SIZE, MUTED, HPos::Center);
        // The ticks show the scale too, so the remark gives way rather than take another line.
        let lines = |title: &str, axis: &Axis, room, most| {
            let [plain, full] =
                ["", axis.remark()].map(|remark| wrap(&format!("{title}{remark}"), room, most));
            if full.len() == plain.len() && !full.concat().contains('…') { full } else { plain }
        };
        let y_title = y.map_or_else(Vec::new, |(axis, title)| lines(title, axis, bottom - top + 10, 4));
        let y = y.map(|(axis, _)| axis.thinned_upright(bottom - top));
        let y_width = y.as_ref().map_or(0, |axis| axis.widest_label() + 2 * TICK + 6);
        let left = left.max(y_width + LINE_HEIGHT * y_title.len() as i32);
        let overhang = x
            .labels()
            .last()
            .map_or(0, |(tick, label, _)| x.map(&tick, (left, right)) + lettering::width(&label) / 2 - width);
        let right = (right - overhang.max(0)).max(left + 1);
        let x = x.thinned(right - left);
        for (tick, label, drop) in x.labels() {
            body.draw_text(&label, &lettering, (x.map(&tick, (left, right - 1)), bottom + 13 + drop))?;
        }
        for (number, line) in (0..).zip(&y_title) {
            let at = (LINE_HEIGHT * number + LINE_HEIGHT / 2, (top + bottom) / 2);
            body.draw_text(line, &lettering.transform(FontTransform::Rotate270), at)?;
        }
        let x_title = lines(x_title, &x, width, 1).concat();
        let middle = ((left + right) / 2).min(width - lettering::width(&x_title) / 2);
        body.draw_text(&x_title, &lettering, (middle, bottom + AXIS_HEIGHT + x.extra_height() - 9))?;

        let area =
            body.clone().shrink((left - y_width, top), (right - left + y_width, bottom - top + AXIS_HEIGHT));
        let has_y = y.is_some();
        let mut chart = ChartBuilder::on(&area)
            .x_label_area_size(AXIS_HEIGHT)
            .y_label_area_size(y_width)
            .build_cartesian_2d(x, y.unwrap_or_else(|| Axis::linear(1.0)))?;
        let mut mesh = chart.configure_mesh();
        mesh.bold_line_style(GRID)
            .axis_style(MUTED)
            .y_label_style(lettering.clone())
            .set_all_tick_mark_size(TICK);
        // Those are drawn above, since plotters has them all in one row.
        mesh.x_label_style(lettering.color(&TRANSPARENT));
        if !has_y {
            mesh.disable_y_mesh().disable_y_axis();
        }
        mesh.draw()?;
        Ok(Self { coordinates: chart.as_coord_spec().clone(), origin: body.get_base_pixel(), left, right })
    }

    pub fn at(&self, x: f64, y: f64) -> Point {
        let (x, y) = self.coordinates.translate(&(x, y));
        (x - self.origin.0, y - self.origin.1)
    }

    pub fn x(&self, value: f64) -> i32 {
        self.at(value, 0.0).0
    }

    pub fn y(&self, value: f64) -> i32 {
        self.at(0.0, value).1
    }
}
