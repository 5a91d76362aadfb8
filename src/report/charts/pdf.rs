//! A chart as a one-page vector PDF. It holds no date, so the same chart gives the same bytes.

use std::collections::BTreeSet;
use std::ops::Range;

use anyhow::Result;
use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::types::LineJoinStyle;
use pdf_writer::{Content, Filter, Finish, Name, Pdf, Rect, Ref, Str, TextStr};
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{BackendColor, BackendStyle, BackendTextStyle, FontTransform};

use super::frame::Point;
use super::lettering::LINE_IN_EMS;
use super::typeface::Typeface;

/// Makes the lettering 7.2 pt.
pub(super) const PIXELS_AN_INCH: f64 = 120.0;
const POINTS_A_PIXEL: f32 = (72.0 / PIXELS_AN_INCH) as f32;
const FONT: Name = Name(b"F");

pub(super) struct Page {
    width: i32,
    /// The rows of the chart that the page shows.
    rows: Range<i32>,
    content: Content,
    typeface: Typeface,
    /// Those in use, in percent.
    opacities: BTreeSet<u8>,
}

impl Page {
    pub fn new(width: i32, rows: Range<i32>) -> Self {
        let mut content = Content::new();
        // From here on, coordinates are the chart's pixels, counted downwards.
        content.transform([POINTS_A_PIXEL, 0.0, 0.0, -POINTS_A_PIXEL, 0.0, rows.end as f32 * POINTS_A_PIXEL]);
        content.set_line_join(LineJoinStyle::RoundJoin);
        Self { width, rows, content, typeface: Typeface::new(), opacities: BTreeSet::new() }
    }

    pub fn outline(&mut self, points: &[Point], style: &impl BackendStyle, fill: bool) {
        let Some((&(x, y), rest)) = points.split_first() else { return };
        self.paint(style, fill, |content| {
            content.move_to(x as f32, y as f32);
            for &(x, y) in rest {
                content.line_to(x as f32, y as f32);
            }
        });
    }

    pub fn circle(&mut self, (x, y): Point, radius: f32, style: &impl BackendStyle, fill: bool) {
        // The control points' distance that brings a cubic curve closest to a quarter circle.
        const PULL: f32 = 0.5523;
        let (x, y) = (x as f32, y as f32);
        self.paint(style, fill, |content| {
            content.move_to(x + radius, y);
            for (dx, dy) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
                let (from, to) = ((x + dx, y + dy), (x - dy, y + dx));
                content.cubic_to(
                    from.0 - PULL * dy,
                    from.1 + PULL * dx,
                    to.0 + PULL * dx,
                    to.1 + PULL * dy,
                    to.0,
                    to.1,
                );
            }
        });
    }

    pub fn text(&mut self, text: &str, style: &impl BackendTextStyle, (x, y): Point) {
        if !self.rows.contains(&y) {
            return;
        }
        let size = (style.size() / LINE_IN_EMS) as f32;
        let (glyphs, ems) = self.typeface.set(text);
        let along = size
            * match style.anchor().h_pos {
                HPos::Left => 0.0,
                HPos::Center => -ems / 2.0,
                HPos::Right => -ems,
            };
        let below = size
            * match style.anchor().v_pos {
                VPos::Top => 0.76,
                VPos::Center => 0.3,
                VPos::Bottom => -0.26,
            };
        let (x, y) = (x as f32, y as f32);
        let matrix = match style.transform() {
            FontTransform::Rotate270 => [0.0, -1.0, -1.0, 0.0, x + below, y - along],
            _ => [1.0, 0.0, 0.0, -1.0, x + along, y + below],
        };
        self.set_colour(style.color(), true);
        self.content.begin_text().set_font(FONT, size).set_text_matrix(matrix).show(Str(&glyphs)).end_text();
    }

    pub fn finish(self, title: &str, creator: &str) -> Result<Vec<u8>> {
        let [catalog, tree, page, stream, info, font] = [1, 2, 3, 4, 5, 6].map(Ref::new);
        let mut pdf = Pdf::new();
        // The version that pdfTeX includes without a warning.
        pdf.set_version(1, 5);
        pdf.catalog(catalog).pages(tree);
        pdf.pages(tree).kids([page]).count(1);
        pdf.document_info(info).title(TextStr(title)).creator(TextStr(creator));

        let [width, height] =
            [self.width, self.rows.end - self.rows.start].map(|side| side as f32 * POINTS_A_PIXEL);
        let mut page = pdf.page(page);
        page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(stream);
        let mut resources = page.resources();
        resources.fonts().pair(FONT, font);
        let mut states = resources.ext_g_states();
        for &percent in &self.opacities {
            let opacity = f32::from(percent) / 100.0;
            let mut state = states.insert(Name(state_name(percent).as_bytes())).dict();
            state.pair(Name(b"CA"), opacity).pair(Name(b"ca"), opacity);
        }
        states.finish();
        resources.finish();
        page.finish();

        pdf.stream(stream, &compress_to_vec_zlib(&self.content.finish(), 6)).filter(Filter::FlateDecode);
        self.typeface.embed(&mut pdf, font)?;
        Ok(pdf.finish())
    }

    fn paint(&mut self, style: &impl BackendStyle, fill: bool, path: impl FnOnce(&mut Content)) {
        self.set_colour(style.color(), fill);
        self.content.set_line_width(style.stroke_width() as f32);
        path(&mut self.content);
        if fill {
            self.content.fill_nonzero()
        } else {
            self.content.stroke()
        };
    }

    fn set_colour(&mut self, BackendColor { alpha, rgb }: BackendColor, fill: bool) {
        let percent = (alpha * 100.0).round() as u8;
        self.opacities.insert(percent);
        self.content.set_parameters(Name(state_name(percent).as_bytes()));
        let [red, green, blue] = [rgb.0, rgb.1, rgb.2].map(|part| f32::from(part) / 255.0);
        if fill {
            self.content.set_fill_rgb(red, green, blue)
        } else {
            self.content.set_stroke_rgb(red, green, blue)
        };
    }
}

fn state_name(percent: u8) -> String {
    format!("A{percent}")
}
