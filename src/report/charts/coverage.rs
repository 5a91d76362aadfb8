//! A stacked bar for each strategy: how its instances ended.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::Chart;
use super::axis::Axis;
use super::frame::{AXIS_HEIGHT, Area, BODY_WIDTH, Frame, Plot};
use super::labels::Labels;
use super::lettering::{self, INK, MUTED, SIZE, bold, style};
use crate::report::section::Section;
use crate::report::text::plural;
use crate::report::trial::Class;
use crate::results::Outcome;

const KEY_COLUMNS: usize = 6;
const KEY_LINE: i32 = 20;

pub(super) fn draw(section: &Section) -> Result<Chart> {
    let occurs = |&class: &Class| section.series.iter().any(|series| series.count(class) > 0);
    let classes: Vec<_> = Class::all().filter(occurs).collect();
    let labels = Labels::new(&section.series, 12);
    let top = KEY_LINE * classes.len().div_ceil(KEY_COLUMNS) as i32 + 10;
    let bottom = top + labels.height() + 4;
    let frame = Frame {
        section,
        name: "coverage",
        title: "Coverage".into(),
        subtitle: format!("How each of {} ended.", plural(section.instances, "instance")),
        cautions: Vec::new(),
        body_height: bottom + AXIS_HEIGHT,
    };
    frame.draw(|body| {
        draw_key(body, &classes)?;
        let x = (Axis::linear(section.instances as f64), "Instances");
        let plot = Plot::draw(body, (labels.width() + 12, top), (BODY_WIDTH - 56, bottom), x, None)?;
        body.draw_text("solved", &style(SIZE, MUTED, HPos::Right), (BODY_WIDTH, top - 8))?;
        for (series, y) in section.series.iter().zip(labels.draw(body, (0, top))?) {
            let mut done = 0;
            for &class in &classes {
                let count = series.count(class);
                if count > 0 {
                    draw_segment(body, class, count, plot.x(done as f64), plot.x((done + count) as f64), y)?;
                }
                done += count;
            }
            let total = bold(style(SIZE, INK, HPos::Right));
            body.draw_text(&series.solved().to_string(), &total, (BODY_WIDTH, y))?;
        }
        Ok(())
    })
}

fn draw_key(body: &Area, classes: &[Class]) -> Result<()> {
    for (line, classes) in (0..).zip(classes.chunks(KEY_COLUMNS)) {
        let (mut x, y) = (0, 8 + KEY_LINE * line);
        for &class in classes {
            draw_patch(body, class, [(x, y - 6), (x + 12, y + 6)])?;
            body.draw_text(class.label(), &style(SIZE, INK, HPos::Left), (x + 18, y))?;
            x += lettering::width(class.label()) + 28;
        }
    }
    Ok(())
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
        Class::Optimal => (RGBColor(0x1b, 0x3a, 0x6b), WHITE),
        Class::Ended(Outcome::Solved) => (RGBColor(0x7f, 0xa8, 0xd9), INK),
        Class::Ended(Outcome::Unsolvable) => (RGBColor(0x11, 0x77, 0x66), WHITE),
        Class::Ended(Outcome::TimeLimit) => (RGBColor(0xdf, 0xe2, 0xe6), INK),
        Class::Ended(Outcome::ExpansionLimit) => (RGBColor(0xc9, 0xb0, 0x6b), INK),
        Class::Ended(Outcome::MemoryLimit) => (RGBColor(0xf7, 0xe8, 0xb0), INK),
        Class::Ended(Outcome::GaveUp) => (RGBColor(0x9b, 0x9b, 0x9b), INK),
        Class::Ended(Outcome::Invalid) => (RGBColor(0xd9, 0x48, 0x0f), WHITE),
        Class::Ended(Outcome::Error) => (RGBColor(0x6b, 0x0f, 0x1a), WHITE),
        Class::NotRun => (WHITE, MUTED),
    }
}
