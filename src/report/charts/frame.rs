//! What all charts share: their size, heading and notes.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::chart::{Chart, Topic};
use super::dark;
use super::lettering::{self, INK, MUTED, SIZE, bold, style, wrap};
use super::pdf::{self, PIXELS_AN_INCH};
use crate::report::files::{PHONE_FOLDER, signature};
use crate::report::section::Section;
use crate::results::Presentation;

pub(super) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub(super) const FULL_WIDTH: i32 = 960;
/// Two of these fit side by side on the page.
pub(super) const HALF_WIDTH: i32 = 470;

/// It fits a small phone without shrinking.
const PHONE_WIDTH: i32 = 340;

const NOTE_HEIGHT: i32 = 17;
const FOOT: i32 = 8;
pub(super) const CAUTION: RGBColor = RGBColor(0x9c, 0x4a, 0x00);

/// What a chart is about.
pub(super) trait Subject {
    fn title(&self) -> String;
    /// The start of the file's name.
    fn slug(&self) -> &str;
}

impl Subject for Section<'_> {
    fn title(&self) -> String {
        Section::title(self)
    }

    fn slug(&self) -> &str {
        &self.slug
    }
}

/// The section that a chart shows, and the paper that it is drawn on.
pub(super) struct Sheet<'a, S = Section<'a>> {
    pub section: &'a S,
    width: i32,
    height: Option<i32>,
    pdf: bool,
}

impl<'a, S> Sheet<'a, S> {
    /// `width` holds unless the config sets a size.
    pub fn new(section: &'a S, shown: &Presentation, width: i32) -> Self {
        lettering::register_fonts();
        let pixels = |side: usize| {
            let (inches, range) = (shown.figure_inches?[side], &Presentation::INCHES[side]);
            Some((inches.clamp(*range.start(), *range.end()) * PIXELS_AN_INCH) as i32)
        };
        Self { section, width: pixels(0).unwrap_or(width), height: pixels(1), pdf: shown.pdf }
    }

    /// Draws each chart twice: on this sheet, and for a phone, on which shrinking would make it unreadable.
    pub fn with_phone(&self, draw: impl Fn(&Self) -> Result<Vec<Chart>>) -> Result<Vec<Chart>> {
        let narrow = draw(&Self { section: self.section, width: PHONE_WIDTH, height: None, pdf: false })?;
        let pair = |(chart, narrow): (Chart, Chart)| {
            let narrow = Chart { file: format!("{PHONE_FOLDER}/{}", narrow.file), ..narrow };
            Chart { phone: Some(narrow.into()), ..chart }
        };
        Ok(draw(self)?.into_iter().zip(narrow).map(pair).collect())
    }

    /// Whether there is no room for a legend or columns of figures beside a plot.
    pub fn is_narrow(&self) -> bool {
        self.width < 720
    }

    pub fn body_width(&self) -> i32 {
        self.width - 2 * self.margin()
    }

    fn margin(&self) -> i32 {
        if self.is_narrow() { 10 } else { 20 }
    }
}

pub(super) struct Frame<'a, S = Section<'a>> {
    pub sheet: &'a Sheet<'a, S>,
    /// The end of the file's name.
    pub name: &'a str,
    pub topic: Topic,
    pub title: String,
    /// How to read the chart. A PDF leaves this and the title to the paper's caption.
    pub subtitle: String,
    /// Which instances it covers, if not all.
    pub scope: String,
    pub cautions: Vec<String>,
}

impl<S: Subject> Frame<'_, S> {
    /// The body's height that gives a PDF the figure size, if one is set.
    pub fn room(&self) -> Option<i32> {
        Some(self.sheet.height? - NOTE_HEIGHT * self.kept_notes().len() as i32 - FOOT)
    }

    pub fn draw(self, body_height: i32, body: impl FnOnce(&Area) -> Result<()>) -> Result<Chart> {
        let sheet = self.sheet;
        let (width, margin, source) = (sheet.width, sheet.margin(), sheet.section.title());
        let mut notes = if sheet.is_narrow() { self.lines(&source, MUTED) } else { Vec::new() };
        notes.extend(self.lines(&self.subtitle, MUTED));
        let caption_height = 40 + NOTE_HEIGHT * notes.len() as i32;
        let caption_texts = 1 + usize::from(!sheet.is_narrow()) + notes.len();
        let kept = self.kept_notes();
        let top = caption_height + NOTE_HEIGHT * kept.len() as i32;
        notes.extend(kept);
        let height = top + body_height + FOOT;

        let mut svg = String::new();
        {
            let root = SVGBackend::with_string(&mut svg, (width as u32, height as u32)).into_drawing_area();
            root.fill(&WHITE)?;
            // The title is larger and bolder than the text that `wrap` measures.
            let title = wrap(&self.title, sheet.body_width() * 3 / 4, 1).concat();
            root.draw_text(&title, &bold(style(16.0, INK, HPos::Left)), (margin, 26))?;
            if !sheet.is_narrow() {
                let room = sheet.body_width() - lettering::width(&title) * 3 / 2;
                let source = wrap(&source, room.max(100), 1).concat();
                root.draw_text(&source, &style(SIZE, MUTED, HPos::Right), (width - margin, 26))?;
            }
            for (number, (line, colour)) in (0..).zip(&notes) {
                root.draw_text(line, &style(SIZE, *colour, HPos::Left), (margin, 48 + NOTE_HEIGHT * number))?;
            }
            body(&root.margin(top, 0, margin, margin))?;
            root.present()?;
        }
        let [file, pdf_file] =
            ["svg", "pdf"].map(|format| format!("{}.{}.{format}", sheet.section.slug(), self.name));
        let pdf = sheet
            .pdf
            .then(|| pdf::page(&svg, width, caption_height..height, caption_texts, &signature(&pdf_file)))
            .transpose()?;
        Ok(Chart {
            svg: format!("{}<!-- {} -->\n", dark::with_dark_colours(&shortened(&svg)), signature(&file)),
            pdf_file: pdf.is_some().then_some(pdf_file),
            pdf: pdf.unwrap_or_default(),
            file,
            title: self.title,
            width,
            height,
            topic: self.topic,
            leads: false,
            plot: None,
            phone: None,
        })
    }

    /// The notes without which the chart would mislead.
    fn kept_notes(&self) -> Vec<(String, RGBColor)> {
        let cautions = self.cautions.iter().flat_map(|caution| self.lines(caution, CAUTION));
        self.lines(&self.scope, MUTED).into_iter().chain(cautions).collect()
    }

    fn lines(&self, text: &str, colour: RGBColor) -> Vec<(String, RGBColor)> {
        wrap(text, self.sheet.body_width(), 7).into_iter().map(|line| (line, colour)).collect()
    }
}

/// Without the attributes that are defaults or can be inherited. Users' quotes are escaped, so their text
/// cannot match.
fn shortened(svg: &str) -> String {
    let font = r#" font-family="Arial,sans-serif""#;
    let defaults =
        [r#" opacity="1""#, r#" stroke="none""#, r#" stroke-width="1""#, r#" text-anchor="start""#];
    let svg = defaults.iter().fold(svg.replace(font, ""), |svg, default| svg.replace(default, ""));
    svg.replacen("<svg", &format!("<svg{font}"), 1)
}
