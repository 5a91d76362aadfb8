//! Charts with a curve for each strategy, and a legend beside or below them.

use std::collections::BTreeSet;

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axis::Axis;
use super::colours::MUTED;
use super::labels::{Figures, Labels};
use super::lettering::{self, SIZE, style};
use super::look::Look;
use super::plot::{AXIS_HEIGHT, LEAST_HEIGHT, Plot};
use super::sheet::{Area, Drawing, Point, Sheet};

const MARKERS_A_CURVE: usize = 4;
/// More curves than this get thin lines, and fewer and smaller markers, unless the plot is large.
const MOST_BOLD_CURVES: usize = 10;
/// Beside a legend, the plot is at least this high on the page.
const USUAL_HEIGHT: i32 = 360;

pub(crate) struct Curve {
    pub look: Look,
    pub name: String,
    pub points: Vec<(f64, f64)>,
    pub marks: Marks,
}

/// Which of a curve's points get a marker.
pub(crate) enum Marks {
    Some,
    All(Vec<Mark>),
    /// It has one point, whose height is drawn across the plot.
    Level(Mark),
}

/// What goes with a point's marker.
#[derive(Clone, Default)]
pub(crate) struct Mark {
    /// In place of the curve's.
    pub look: Option<Look>,
    /// Below or beside it, unless it would cover something.
    pub word: String,
    /// Of its height.
    pub interval: Option<[f64; 2]>,
    pub is_lower_bound: bool,
}

pub(crate) struct Curves<'a> {
    /// In the legend's order.
    pub curves: Vec<Curve>,
    /// What markers stand for, where they are not a curve's.
    pub key: Vec<(Look, String)>,
    /// Groups of entries that say as much as the whole legend, for where that does not fit beside the plot.
    pub brief: Option<Vec<Vec<(Look, String)>>>,
    /// Beside the legend, if that is beside the plot. They can also be read off the curves.
    pub figures: Option<Figures>,
    pub x: (Axis, &'a str),
    pub y: (Axis, &'a str),
    /// A height that no curve can pass, and its name.
    pub limit: Option<(f64, String)>,
}

impl Curve {
    pub fn marks(&self) -> &[Mark] {
        match &self.marks {
            Marks::Some => &[],
            Marks::All(marks) => marks,
            Marks::Level(mark) => std::slice::from_ref(mark),
        }
    }

    /// All that its y-axis has to cover.
    pub fn heights(&self) -> impl Iterator<Item = f64> + Clone {
        let ends = self.marks().iter().filter_map(|mark| mark.interval).flatten();
        self.points.iter().map(|point| point.1).chain(ends)
    }
}

impl<'a> Curves<'a> {
    pub fn new(curves: Vec<Curve>, x: (Axis, &'a str), y: (Axis, &'a str)) -> Self {
        Self { curves, key: Vec::new(), brief: None, figures: None, x, y, limit: None }
    }

    pub fn draw(&self, sheet: Sheet) -> Result<Drawing> {
        let width = sheet.width();
        let has_bounds = self.curves.iter().flat_map(Curve::marks).any(|mark| mark.is_lower_bound);
        let bound = has_bounds.then(|| (Look::UP, "lower bound".to_owned()));
        let names = self.curves.iter().map(|curve| (curve.look, curve.name.clone())).collect();
        let mut groups = [Some(vec![names, self.key.clone()]), self.brief.clone()];
        for groups in groups.iter_mut().flatten() {
            groups.retain(|group| !group.is_empty());
            groups.iter_mut().last().into_iter().for_each(|last| last.extend(bound.clone()));
        }
        let names = groups[0].iter().flatten().flatten().cloned().collect::<Vec<_>>();
        let top = if self.limit.is_some() || self.figures.is_some() || has_bounds { 18 } else { 8 };

        let mut legend = Labels::stacked(&names, (width / 4).min(240), true, 0);
        let spare = sheet.height.map_or(i32::MAX, |height| height - top - legend.height());
        legend.gap = (spare / names.len().max(1) as i32).min(6);
        let is_beside = !sheet.is_narrow() && spare >= 0;
        let (under, right, usual) = if is_beside {
            let beside = legend.width() + self.figures.as_ref().map_or(0, Figures::width);
            (0, width - beside - 24, USUAL_HEIGHT.max(legend.height() - AXIS_HEIGHT))
        } else {
            let legends = groups.iter().flatten().map(|groups| Labels::spread(groups, width));
            legend = legends.min_by_key(Labels::height).expect("there is a first");
            (
                legend.height() + 2,
                width - 8,
                (width * 2 / 3).min(USUAL_HEIGHT) + 6 * self.curves.len().min(30) as i32,
            )
        };
        // The y-axis takes at most about this much.
        let x = self.x.0.clone().staggered(right - 100);
        let axis_height = AXIS_HEIGHT + x.extra_height();
        let least = LEAST_HEIGHT + 2 * self.curves.len() as i32;
        let bottom = top + sheet.share(top + axis_height + under, least, usual);

        sheet.draw(bottom + axis_height + under, |body| {
            let (x, y) = ((&x, self.x.1), (&self.y.0, self.y.1));
            let plot = Plot::draw(body, (0, top), (right, bottom), x, Some(y))?;
            if let Some((limit, name)) = &self.limit {
                let y = plot.y(*limit);
                body.draw(&PathElement::new([(plot.left, y), (plot.right, y)], MUTED.mix(0.7)))?;
                body.draw_text(name, &style(SIZE, MUTED, HPos::Left), (plot.left + 6, y - 9))?;
            }
            let is_small = bottom - top < USUAL_HEIGHT || sheet.is_narrow();
            self.draw_curves(body, &plot, is_small, is_small && self.curves.len() > MOST_BOLD_CURVES)?;
            if !is_beside {
                return legend.draw(body, (0, bottom + axis_height + 2)).map(drop);
            }
            let middles = legend.draw(body, (right + 24, top))?;
            self.figures.iter().try_for_each(|figures| figures.draw(body, top, &middles))
        })
    }

    /// Markers go on after all the lines, so that no line hides one.
    fn draw_curves(&self, body: &Area, plot: &Plot, is_small: bool, is_crowded: bool) -> Result<()> {
        let lines = self.placed(plot);
        for (curve, points) in &lines {
            let colour = curve.look.colour;
            for (mark, &(x, _)) in curve.marks().iter().zip(points) {
                let Some([low, high]) = mark.interval.map(|ends| ends.map(|end| plot.y(end))) else {
                    continue;
                };
                if matches!(curve.marks, Marks::Level(_)) {
                    body.draw(&Rectangle::new(
                        [(plot.left, high), (plot.right, low)],
                        colour.mix(0.12).filled(),
                    ))?;
                } else {
                    let bar = [(x - 2, low), (x + 2, low), (x, low), (x, high), (x - 2, high), (x + 2, high)];
                    body.draw(&PathElement::new(bar, colour.mix(0.75)))?;
                }
            }
        }
        for (curve, points) in lines.iter().filter(|(_, points)| points.len() > 1) {
            body.draw(&PathElement::new(points.clone(), curve.look.line(if is_crowded { 1 } else { 2 })))?;
        }
        for (number, (curve, points)) in lines.iter().enumerate() {
            // Each curve's markers are shifted, so that those of neighbours do not pile up.
            let stride = points.len().div_ceil(if is_crowded { 1 } else { MARKERS_A_CURVE }).max(1);
            let first = stride * (2 * number + 1) / (2 * lines.len());
            let is_all = !matches!(curve.marks, Marks::Some);
            for (at, &point) in points.iter().enumerate() {
                let look = curve.marks().get(at).and_then(|mark| mark.look).unwrap_or(curve.look);
                match is_all || at % stride == first || at + 1 == points.len() {
                    true if is_crowded || is_small && is_all => look.draw_dot(body, point, 1.0)?,
                    true => look.draw_marker(body, point)?,
                    false => {}
                }
            }
            for (_, &(x, y)) in curve.marks().iter().zip(points).filter(|(mark, _)| mark.is_lower_bound) {
                let at = if matches!(curve.marks, Marks::Level(_)) { (x - 8, y - 6) } else { (x, y - 11) };
                Look::UP.marker_in(curve.look.colour).draw_marker(body, at)?;
            }
        }
        draw_words(body, plot, &lines)
    }

    /// Curves whose points have intervals at the same places stand a little apart, or one would hide the rest.
    fn placed(&self, plot: &Plot) -> Vec<(&Curve, Vec<Point>)> {
        let has_bars = |curve: &&Curve| matches!(&curve.marks, Marks::All(marks) if marks.iter().any(|mark| mark.interval.is_some()));
        let count = self.curves.iter().filter(has_bars).count() as i32;
        let points = self.curves.iter().filter(has_bars).flat_map(|curve| &curve.points);
        let columns = Vec::from_iter(BTreeSet::from_iter(points.map(|point| plot.x(point.0))));
        let room =
            columns.array_windows().map(|[a, b]| (b - a) / 2).fold((plot.right - plot.left) / 20, i32::min);
        let span = (4 * (count - 1)).min(room);
        let mut shifts = (0..count).map(|number| span * number / (count - 1).max(1) - span / 2);
        let place = |curve| {
            let shift = if has_bars(&curve) { shifts.next().unwrap_or(0) } else { 0 };
            let points = curve.points.iter().map(|&(x, y)| (plot.x(x) + shift, plot.y(y)));
            let points = match curve.marks {
                Marks::Some => thinned(points.collect()),
                Marks::All(_) => points.collect(),
                Marks::Level(_) => points.flat_map(|(_, y)| [(plot.right, y), (plot.left, y)]).collect(),
            };
            (curve, points)
        };
        self.curves.iter().map(place).collect()
    }
}

fn draw_words(body: &Area, plot: &Plot, lines: &[(&Curve, Vec<Point>)]) -> Result<()> {
    let markers = lines.iter().flat_map(|(_, points)| points);
    let mut taken: Vec<(Point, i32)> = markers.map(|&point| (point, 6)).collect();
    for (mark, &(x, y)) in lines.iter().flat_map(|(curve, points)| curve.marks().iter().zip(points)) {
        let half = lettering::width(&mark.word) / 2;
        let is_free = |&(x, y): &Point| {
            (plot.left + half..plot.right - half).contains(&x)
                && taken
                    .iter()
                    .all(|&(other, room)| (other.0 - x).abs() >= half + room || (other.1 - y).abs() > 11)
        };
        let below = (x.max(plot.left + half + 2).min(plot.right - half - 1), y + 14);
        let place = [below, (x + 8 + half, y - 6), (x - 8 - half, y - 6)].into_iter().find(is_free);
        if let Some(place) = place.filter(|_| half > 0) {
            body.draw_text(&mark.word, &style(SIZE, MUTED, HPos::Center), place)?;
            taken.push((place, half + 4));
        }
    }
    Ok(())
}

/// Drops points within a few pixels of the last one kept, so the file's size does not grow with the dataset.
fn thinned(mut points: Vec<Point>) -> Vec<Point> {
    let last = points.last().copied();
    points.dedup_by(|next, kept| (next.0 - kept.0).abs() < 5 && (next.1 - kept.1).abs() < 3);
    if points.last().copied() != last {
        points.extend(last);
    }
    points
}
