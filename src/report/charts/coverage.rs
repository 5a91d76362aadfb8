//! A stacked bar for each strategy: how its instances ended.

use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::kit::colours::{MUTED, PROVEN};
use super::kit::lettering::{self, style};
use super::kit::{Area, Axis, Chart, Figures, Frame, Look, Row, Rows, Sheet, Subject, Topic};
use super::legend;
use crate::harness::Outcome;
use crate::report::comparison::section::Section;
use crate::report::comparison::trial::Class;
use crate::text::plural;

/// Unlike other lettering, it stays dark in dark mode.
const ON_PALE: RGBColor = RGBColor(0x11, 0x18, 0x20);

pub(super) fn draw(section: &Section, subject: &Subject) -> Result<Chart> {
    let classes: Vec<_> = Class::all().filter(|&class| section.has_any(class)).collect();
    let note = format!("How each of {} ended.", plural(section.instances, "instance"));
    let frame = Frame::new(subject, "coverage", Topic::Coverage, "Coverage", vec![note]);
    let solved = section.series.iter().map(|series| series.solved().to_string());
    let rows = Rows {
        names: section.series.iter().map(legend::entry).collect(),
        brief: legend::brief(section, &Vec::from_iter(&section.series)),
        axis: (Axis::linear(section.instances as f64), "Instances"),
        figures: Figures { heading: "solved", cells: solved.collect() },
        key: classes.iter().map(|&class| (Look::patch(colours(class).0), class.label().into())).collect(),
        rule: None,
    };
    frame.draw(Sheet::FULL, |sheet| {
        rows.draw(sheet, |body, plot, row| {
            let mut done = 0;
            for &class in &classes {
                let count = section.series[row.number].count(class);
                let ends = [done, done + count].map(|end| plot.x(end as f64));
                if count > 0 {
                    draw_segment(body, class, count, ends, row)?;
                }
                done += count;
            }
            Ok(())
        })
    })
}

fn draw_segment(body: &Area, class: Class, count: usize, [left, right]: [i32; 2], row: Row) -> Result<()> {
    let ((fill, ink), top) = (colours(class), row.middle - row.height / 2);
    // One instance in thousands still gets a pixel.
    let corners = [(left.min(right - 1), top), (right, top + row.height)];
    body.draw(&Rectangle::new(corners, fill.filled()))?;
    if class == Class::NotRun {
        body.draw(&Rectangle::new(corners, MUTED.mix(0.5)))?;
    }
    let count = count.to_string();
    if lettering::width(&count) + 2 <= right - left {
        body.draw_text(&count, &style(11.0, ink, HPos::Center), ((left + right) / 2, row.middle))?;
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
