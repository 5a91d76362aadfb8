//! What all charts share: the heading, the notes, and the grid.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axis::Axis;
use super::lettering::{INK, MUTED, SIZE, bold, style, wrap};
use super::{Chart, SIGNATURE};
use crate::report::section::Section;

pub(super) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;
pub(super) type Point = (i32, i32);

const WIDTH: i32 = 960;
const MARGIN: i32 = 20;
pub(super) const BODY_WIDTH: i32 = WIDTH - 2 * MARGIN;
/// The room under a plot for its ticks and its axis's title.
pub(super) const AXIS_HEIGHT: i32 = 44;

const NOTE_HEIGHT: i32 = 17;
const GRID: RGBColor = RGBColor(0xe6, 0xe9, 0xed);
const CAUTION: RGBColor = RGBColor(0x9c, 0x4a, 0x00);

pub(super) struct Frame<'a> {
    pub section: &'a Section<'a>,
    /// The end of the file's name.
    pub name: &'a str,
    pub title: String,
    pub subtitle: String,
    pub cautions: Vec<String>,
    pub body_height: i32,
}

impl Frame<'_> {
    pub fn draw(self, body: impl FnOnce(&Area) -> Result<()>) -> Result<Chart> {
        let lines =
            |text: &str, colour| wrap(text, BODY_WIDTH, 4).into_iter().map(move |line| (line, colour));
        let cautions = self.cautions.iter().flat_map(|caution| lines(caution, CAUTION));
        let notes: Vec<_> = lines(&self.subtitle, MUTED).chain(cautions).collect();
        let top = 54 + NOTE_HEIGHT * notes.len() as i32;
        let height = top + self.body_height + MARGIN / 2;

        let mut svg = String::new();
        {
            let root = SVGBackend::with_string(&mut svg, (WIDTH as u32, height as u32)).into_drawing_area();
            root.fill(&WHITE)?;
            root.draw_text(&self.title, &bold(style(16.0, INK, HPos::Left)), (MARGIN, 26))?;
            let source = wrap(&self.section.title(), BODY_WIDTH / 2, 1).concat();
            root.draw_text(&source, &style(SIZE, MUTED, HPos::Right), (WIDTH - MARGIN, 26))?;
            for (number, (line, colour)) in (0..).zip(&notes) {
                root.draw_text(line, &style(SIZE, *colour, HPos::Left), (MARGIN, 48 + NOTE_HEIGHT * number))?;
            }
            body(&root.margin(top, 0, MARGIN, MARGIN))?;
            root.present()?;
        }
        let file = format!("{}.{}.svg", self.section.slug, self.name);
        // Users' quotes are escaped, so this can match only attributes, and these are the defaults.
        let svg = svg.replace(r#" opacity="1""#, "").replace(r#" stroke="none""#, "");
        let svg = format!("{svg}<!-- {SIGNATURE} {file} -->\n");
        Ok(Chart { file, title: self.title, width: WIDTH, height, averaged: false, svg })
    }
}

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
        let x_title = format!("{x_title}{}", x.remark());
        let y_title = y.as_ref().map(|(axis, title)| format!("{title}{}", axis.remark()));
        let mut chart = ChartBuilder::on(&area)
            .x_label_area_size(AXIS_HEIGHT)
            .y_label_area_size(y_width)
            .build_cartesian_2d(
                x.thinned(right - left),
                y.map_or_else(|| Axis::linear(1.0), |(axis, _)| axis),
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
