//! The room that a chart has, and the SVG of what is drawn there.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;

use super::colours::{CLASS, dark_style};
use super::lettering::{self, FAMILY};

pub(crate) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

/// Pixels across and down from the top left corner.
pub(crate) type Point = (i32, i32);

/// plotters writes each dash of a line as an element. So a dashed line is drawn whole, with an opacity that
/// stands for its pattern.
pub(super) const DASHES: [(f64, &str); 5] =
    [(0.991, "7 3"), (0.992, "2 2"), (0.993, "8 3 2 3"), (0.994, "2 5"), (0.995, "14 4")];

#[derive(Clone, Copy)]
pub(crate) struct Sheet {
    /// With the margins.
    pub(super) outer_width: i32,
    margin: i32,
    /// Paper has one, which a drawing fills. One that cannot fit takes the least height that it needs.
    pub height: Option<i32>,
}

/// SVG elements, as wide as their sheet.
pub(crate) struct Drawing {
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) elements: String,
}

impl Sheet {
    pub const FULL: Self = Self { outer_width: 960, margin: 20, height: None };
    /// Two of these fit side by side on the page.
    pub const HALF: Self = Self { outer_width: 470, margin: 10, height: None };
    /// It fits a small phone without shrinking.
    pub(super) const PHONE: Self = Self { outer_width: 340, margin: 10, height: None };

    pub(super) fn paper([outer_width, height]: [i32; 2]) -> Self {
        Self { outer_width, margin: 2, height: Some(height) }
    }

    /// Between the margins.
    pub fn width(self) -> i32 {
        self.outer_width - 2 * self.margin
    }

    /// Whether there is no room for a legend or columns of figures beside a plot.
    pub fn is_narrow(self) -> bool {
        self.outer_width < 720
    }

    /// The height of a part that has `others` beside it: all that paper has left, or else `usual`.
    pub fn share(self, others: i32, least: i32, usual: i32) -> i32 {
        self.height.map_or(usual, |height| height - others).max(least)
    }

    pub fn draw(self, height: i32, paint: impl FnOnce(&Area) -> Result<()>) -> Result<Drawing> {
        Drawing::new(self.outer_width, height, |area| paint(&area.margin(0, 0, self.margin, self.margin)))
    }
}

impl Drawing {
    pub(super) fn new(width: i32, height: i32, paint: impl FnOnce(&Area) -> Result<()>) -> Result<Self> {
        lettering::register_fonts();
        let mut svg = String::new();
        paint(&SVGBackend::with_string(&mut svg, (width as u32, height as u32)).into_drawing_area())?;
        let elements = svg.split_once('\n').and_then(|(_, rest)| rest.strip_suffix("</svg>\n"));
        // Users' quotes are escaped, so their text cannot match an attribute.
        let font = format!(r#" font-family="{FAMILY}""#);
        let needless = [
            r#" opacity="1""#,
            r#" stroke="none""#,
            r#" stroke-width="1""#,
            r#" text-anchor="start""#,
            &font,
        ];
        let elements =
            needless.iter().fold(elements.unwrap_or_default().to_owned(), |svg, it| svg.replace(it, ""));
        let elements = DASHES.iter().fold(elements, |svg, (opacity, pattern)| {
            svg.replace(&format!(r#" opacity="{opacity}""#), &format!(r#" stroke-dasharray="{pattern}""#))
        });
        Ok(Self { width, height, elements })
    }

    pub fn above(self, lower: &Self) -> Self {
        let Self { width, height, elements } = self;
        let elements = format!("{elements}<g transform=\"translate(0 {height})\">\n{}</g>\n", lower.elements);
        Self { width, height: height + lower.height, elements }
    }

    /// For a file of its own, or to stand inline in a page. It follows dark mode.
    pub(super) fn svg(&self) -> String {
        let Self { width, height, elements } = self;
        format!(
            r#"<svg class="{CLASS}" font-family="{FAMILY}" width="{width}" height="{height}" viewBox="0 0 {width} {height}" xmlns="http://www.w3.org/2000/svg">{}
{elements}</svg>
"#,
            dark_style(elements)
        )
    }
}
