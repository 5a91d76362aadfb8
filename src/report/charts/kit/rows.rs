//! Charts with a row for each strategy: its name, a mark on a shared axis, and a figure.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axis::Axis;
use super::colours::MUTED;
use super::labels::{Figures, Labels};
use super::lettering::{SIZE, style, wrap};
use super::look::Look;
use super::plot::{AXIS_HEIGHT, Plot};
use super::sheet::{Area, Drawing, Sheet};

const HEADING: i32 = 18;
/// Between two rows, in addition to their lines of text.
const GAPS: [i32; 2] = [-1, 24];
const LEAST_COLUMN_WIDTH: i32 = 210;

pub(crate) struct Rows<'a> {
    pub names: Vec<(Look, String)>,
    /// Shorter names for where room is scarce, and a heading that explains them.
    pub brief: (Vec<(Look, String)>, String),
    pub axis: (Axis, &'a str),
    /// They repeat the marks, and give way where the rows stand in several columns.
    pub figures: Figures,
    /// Above the rows.
    pub key: Vec<(Look, String)>,
    /// A value to draw a line at.
    pub rule: Option<f64>,
}

/// Where the mark of one of the names goes.
#[derive(Clone, Copy)]
pub(crate) struct Row {
    pub number: usize,
    pub middle: i32,
    pub height: i32,
}

impl Rows<'_> {
    /// On paper that is too low for them, the rows run on in further columns.
    pub fn draw(&self, sheet: Sheet, mark: impl Fn(&Area, &Plot, Row) -> Result<()>) -> Result<Drawing> {
        let key = Labels::spread(std::slice::from_ref(&self.key), sheet.width());
        let others = key.height() + HEADING + AXIS_HEIGHT + 2;
        let tallest = |columns: &[Labels]| columns.iter().map(Labels::height).max().unwrap_or(0);
        let counts = 1..=(sheet.width() / LEAST_COLUMN_WIDTH).max(1) as usize;
        let layouts = [(1, false)].into_iter().chain(counts.map(|count| (count, true)));
        let layouts = layouts.map(|(count, is_brief)| (self.columns(sheet, count, is_brief), is_brief));
        let excess = |columns: &[Labels]| sheet.height.map_or(0, |height| others + tallest(columns) - height);
        let (mut columns, is_brief) =
            layouts.min_by_key(|(columns, _)| excess(columns).max(0)).expect("there is a first");

        let each = self.names.len().div_ceil(columns.len()).max(1);
        let usual = if sheet.is_narrow() { 8 } else { 12 };
        let gap =
            sheet.height.map_or(usual, |_| GAPS[0] + (-excess(&columns)).max(0) / each as i32).min(GAPS[1]);
        columns.iter_mut().for_each(|column| column.gap = gap);
        let (top, height) = (key.height() + HEADING, others + tallest(&columns));
        let indent = columns.iter().map(Labels::width).max().unwrap_or(0) + 10;
        sheet.draw(height, |body| {
            key.draw(body, (0, 0))?;
            for (number, (area, labels)) in
                body.split_evenly((1, columns.len())).iter().zip(&columns).enumerate()
            {
                let width = area.dim_in_pixel().0 as i32;
                let right = width - 8 - if columns.len() == 1 { self.figures.width() } else { 4 };
                let corner = (right, height - AXIS_HEIGHT);
                let plot = Plot::draw(area, (indent, top), corner, (&self.axis.0, self.axis.1), None)?;
                if let Some(rule) = self.rule {
                    area.draw(&PathElement::new([plot.at(rule, 0.0), plot.at(rule, 1.0)], MUTED))?;
                }
                let middles = labels.draw(area, (0, top))?;
                if columns.len() == 1 {
                    self.figures.draw(area, top, &middles)?;
                }
                if is_brief {
                    let heading = wrap(&self.brief.1, right, 1).concat();
                    area.draw_text(&heading, &style(SIZE, MUTED, HPos::Left), (0, top - 8))?;
                }
                for (number, middle) in (number * each..).zip(middles) {
                    mark(area, &plot, Row { number, middle, height: (12 + gap).min(18) })?;
                }
            }
            Ok(())
        })
    }

    /// As close together as they may stand.
    fn columns(&self, sheet: Sheet, count: usize, is_brief: bool) -> Vec<Labels> {
        let names = if is_brief { &self.brief.0 } else { &self.names };
        let room = (sheet.width() / count as i32 * if count > 1 { 51 } else { 45 } / 100).min(260);
        let column = |names| Labels::stacked(names, room, false, GAPS[0]);
        names.chunks(names.len().div_ceil(count).max(1)).map(column).collect()
    }
}

/// An interval from one column to another.
pub(crate) fn draw_whisker(area: &Area, [low, high]: [i32; 2], y: i32, colour: RGBColor) -> Result<()> {
    let whisker = [(low, y - 4), (low, y + 4), (low, y), (high, y), (high, y - 4), (high, y + 4)];
    Ok(area.draw(&PathElement::new(whisker, colour))?)
}
