//! A stacked bar for each strategy: how its instances ended.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::axis::Axis;
use super::chart::{Chart, Topic};
use super::frame::{Area, Frame, Sheet};
use super::lettering::{self, INK, MUTED, SIZE, style};
use super::point::Point;
use super::rows::{Figures, Rows};
use crate::harness::Outcome;
use crate::report::trial::Class;
use crate::text::plural;

pub(super) const PROVEN: RGBColor = RGBColor(0x1b, 0x3a, 0x6b);
/// Unlike other lettering, it stays dark in dark mode.
const ON_PALE: RGBColor = RGBColor(0x11, 0x18, 0x20);

pub(super) fn draw(sheet: &Sheet) -> Result<Chart> {
    let section = sheet.section;
    let occurs = |&class: &Class| section.series.iter().any(|series| series.count(class) > 0);
    let classes: Vec<_> = Class::all().filter(occurs).collect();
    let frame = Frame {
        sheet,
        name: "coverage",
        topic: Topic::Coverage,
        title: "Coverage".into(),
        subtitle: format!("How each of {} ended.", plural(section.instances, "instance")),
        scope: String::new(),
        cautions: Vec::new(),
    };
    let key = key_places(&classes, sheet.body_width());
    let solved = section.series.iter().map(|series| series.solved().to_string());
    let rows = Rows {
        series: section.series.iter().collect(),
        axis: (Axis::linear(section.instances as f64), "Instances"),
        figures: vec![Figures { heading: "solved", cells: solved.collect() }],
        top: key.last().map_or(0, |&(_, y)| y + 4),
    };
    rows.draw(frame, |body, plot, middles| {
        for (&class, &(x, y)) in classes.iter().zip(&key) {
            draw_patch(body, class, [(x, y - 6), (x + 12, y + 6)])?;
            body.draw_text(class.label(), &style(SIZE, INK, HPos::Left), (x + 18, y))?;
        }
        for (series, &y) in section.series.iter().zip(middles) {
            let mut done = 0;
            for &class in &classes {
                let count = series.count(class);
                if count > 0 {
                    draw_segment(body, class, count, plot.x(done as f64), plot.x((done + count) as f64), y)?;
                }
                done += count;
            }
        }
        Ok(())
    })
}

/// Where each class stands in the key, which runs over as many lines as it needs.
fn key_places(classes: &[Class], width: i32) -> Vec<Point> {
    let (mut x, mut y) = (0, 14);
    let place = |class: &Class| {
        let needed = lettering::width(class.label()) + 28;
        if x + needed > width {
            (x, y) = (0, y + 20);
        }
        x += needed;
        (x - needed, y)
    };
    classes.iter().map(place).collect()
}

fn draw_segment(body: &Area, class: Class, count: usize, left: i32, right: i32, y: i32) -> Result<()> {
    // One instance in thousands still gets a pixel.
    draw_patch(body, class, [(left.min(right - 1), y - 9), (right, y + 9)])?;
    let count = count.to_string();
    if lettering::width(&count) + 2 <= right - left {
        body.draw_text(&count, &style(11.0, colours(class).1, HPos::Center), ((left + right) / 2, y))?;
    }
    Ok(())
}

fn draw_patch(body: &Area, class: Class, corners: [(i32, i32); 2]) -> Result<()> {
    body.draw(&Rectangle::new(corners, colours(class).0.filled()))?;
    if class == Class::NotRun {
        body.draw(&Rectangle::new(corners, MUTED.mix(0.5)))?;
    }
    Ok(())
}

/// The fill and its lettering. Answers are strong and cool, limits pale, faults strong and warm, and
/// neighbours in a bar differ in lightness as well as hue.
fn colours(class: Class) -> (RGBColor, RGBColor) {
    match class {
        Class::Optimal => (PROVEN, WHITE),
        Class::Ended(Outcome::Solved) => (RGBColor(0x7f, 0xa8, 0xd9), ON_PALE),
        Class::Ended(Outcome::Unsolvable) => (RGBColor(0x11, 0x77, 0x66), WHITE),
        Class::Ended(Outcome::TimeLimit) => (RGBColor(0xdf, 0xe2, 0xe6), ON_PALE),
        Class::Ended(Outcome::ExpansionLimit) => (RGBColor(0xd9, 0xcb, 0xa3), ON_PALE),
        Class::Ended(Outcome::MemoryLimit) => (RGBColor(0xfb, 0xf0, 0xc4), ON_PALE),
        Class::Ended(Outcome::GaveUp) => (RGBColor(0x9b, 0x9b, 0x9b), ON_PALE),
        Class::Ended(Outcome::Invalid) => (RGBColor(0xd9, 0x48, 0x0f), WHITE),
        Class::Ended(Outcome::Error) => (RGBColor(0x6b, 0x0f, 0x1a), WHITE),
        Class::NotRun => (WHITE, MUTED),
    }
}
