//! Makes a chart of a drawing: under a heading for the page and the phone, and with a caption for a paper.

use anyhow::Result;
use plotters::style::FontStyle;
use plotters::style::text_anchor::HPos;

use super::chart::{Chart, Paper, Picture, Topic};
use super::colours::{CAUTION, INK, MUTED};
use super::lettering::{self, SIZE, style, wrap};
use super::pdf;
use super::sheet::{Drawing, Sheet};
use crate::report::files::{PHONE_FOLDER, signature};
use crate::report::templating::latex_of;
use crate::results::Presentation;
use crate::text::decimal;

const NOTE_HEIGHT: i32 = 17;
const FOOT: i32 = 8;

/// These make the lettering 7.2, 6.5 and 6 pt. A PDF takes the first at which its chart fits.
const PIXELS_AN_INCH: [f64; 3] = [120.0, 132.0, 144.0];

/// What some charts are about, and how they are wanted.
pub(crate) struct Subject<'a> {
    pub title: String,
    /// The start of the files' names.
    pub slug: &'a str,
    /// It follows each chart's own.
    pub note: Option<String>,
    pub shown: &'a Presentation,
}

pub(crate) struct Frame<'a> {
    pub subject: &'a Subject<'a>,
    /// The end of the files' names.
    pub name: &'a str,
    pub topic: Topic,
    pub title: String,
    /// How to read the chart, and which instances it covers.
    pub notes: Vec<String>,
    pub cautions: Vec<String>,
}

impl<'a> Frame<'a> {
    pub fn new(subject: &'a Subject, name: &'a str, topic: Topic, title: &str, notes: Vec<String>) -> Self {
        Self { subject, name, topic, title: title.into(), notes, cautions: Vec::new() }
    }

    /// `sheet` is the page's. Each other form is laid out anew, since shrinking would make it unreadable.
    pub fn draw(self, sheet: Sheet, body: impl Fn(Sheet) -> Result<Drawing>) -> Result<Chart> {
        let (wide, mut paper, mut needs) = (body(sheet)?, None, None);
        match self.subject.shown.figure_inches {
            _ if !self.subject.shown.pdf => {}
            None => {
                let inches = [wide.width, wide.height].map(|side| f64::from(side) / PIXELS_AN_INCH[0]);
                paper = Some(self.paper(&wide, inches, PIXELS_AN_INCH[0])?);
            }
            Some(inches) => {
                // A manifest may have been edited.
                let inches = [0, 1].map(|side| {
                    inches[side].clamp(*Presentation::INCHES[side].start(), *Presentation::INCHES[side].end())
                });
                for density in PIXELS_AN_INCH {
                    let pixels = inches.map(|side| side * density);
                    let drawing = body(Sheet::paper(pixels.map(|side| side as i32)))?;
                    if f64::from(drawing.height) <= pixels[1] {
                        (paper, needs) = (Some(self.paper(&drawing, inches, density)?), None);
                        break;
                    }
                    needs = Some(size(inches[0], f64::from(drawing.height + 1) / density));
                }
            }
        }
        let phone = self.picture(Sheet::PHONE, &body(Sheet::PHONE)?)?;
        Ok(Chart {
            wide: self.picture(sheet, &wide)?,
            phone: Picture { file: format!("{PHONE_FOLDER}/{}", phone.file), ..phone },
            paper,
            needs,
            title: self.title,
            topic: self.topic,
            leads: false,
            plot: None,
        })
    }

    fn file(&self, extension: &str) -> String {
        format!("{}.{}.{extension}", self.subject.slug, self.name)
    }

    fn picture(&self, sheet: Sheet, body: &Drawing) -> Result<Picture> {
        let Drawing { width, height, elements } = self.heading(sheet)?.above(body);
        let (file, height) = (self.file("svg"), height + FOOT);
        let elements = format!("<rect width=\"100%\" height=\"100%\" fill=\"#FFFFFF\"/>\n{elements}");
        let svg = format!("{}<!-- {} -->\n", Drawing { width, height, elements }.svg(), signature(&file));
        Ok(Picture { file, width, height, svg })
    }

    fn heading(&self, sheet: Sheet) -> Result<Drawing> {
        let (width, source) = (sheet.width(), &self.subject.title);
        let notes =
            sheet.is_narrow().then_some(source).into_iter().chain(&self.notes).chain(&self.subject.note);
        let notes = notes.map(|note| (note, MUTED)).chain(self.cautions.iter().map(|note| (note, CAUTION)));
        let lines =
            notes.flat_map(|(note, colour)| wrap(note, width, 9).into_iter().map(move |it| (it, colour)));
        let lines: Vec<_> = lines.collect();
        // The title is larger and bolder than the text that `wrap` measures.
        let title = wrap(&self.title, width * 3 / 4, if sheet.is_narrow() { 2 } else { 1 });
        let top = 28 + 20 * title.len() as i32;
        let mut bold = style(16.0, INK, HPos::Left);
        bold.font = bold.font.style(FontStyle::Bold);
        sheet.draw(top - 6 + NOTE_HEIGHT * lines.len() as i32, |area| {
            for (y, line) in (26..).step_by(20).zip(&title) {
                area.draw_text(line, &bold, (0, y))?;
            }
            if !sheet.is_narrow() {
                let room = width - lettering::width(&title.concat()) * 3 / 2;
                let source = wrap(source, room.max(100), 1).concat();
                area.draw_text(&source, &style(SIZE, MUTED, HPos::Right), (width, 26))?;
            }
            for (number, (line, colour)) in (0..).zip(&lines) {
                area.draw_text(line, &style(SIZE, *colour, HPos::Left), (0, top + NOTE_HEIGHT * number))?;
            }
            Ok(())
        })
    }

    fn paper(&self, body: &Drawing, inches: [f64; 2], density: f64) -> Result<Paper> {
        let [pdf_file, caption_file] = ["pdf", "caption.tex"].map(|extension| self.file(extension));
        let title = format!("{} ({}).", self.title, self.subject.title);
        let sentences =
            [&title].into_iter().chain(&self.notes).chain(&self.subject.note).chain(&self.cautions);
        // An empty line would end the paragraph, which a caption may not do.
        let lines =
            sentences.filter(|text| !text.is_empty()).map(|text| text.chars().map(latex_of).collect());
        let caption =
            format!("% {}\n{}%\n", signature(&caption_file), Vec::<String>::from_iter(lines).join("\n"));
        Ok(Paper {
            pdf: pdf::page(body, inches, density, &signature(&pdf_file))?,
            caption,
            pdf_file,
            caption_file,
        })
    }
}

/// From inches, with the height rounded up.
fn size(width: f64, height: f64) -> String {
    let in_unit = |an_inch: f64| {
        format!("{} × {}", decimal(width * an_inch, 2), decimal((height * an_inch * 10.0).ceil() / 10.0, 1))
    };
    format!("{} cm ({} in)", in_unit(2.54), in_unit(1.0))
}
