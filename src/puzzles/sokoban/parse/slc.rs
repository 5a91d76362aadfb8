//! The XML of `.slc` collections: a `<Level>` has its title as `Id`, and an `<L>` for each row.

use super::rows::record;
use super::titles::is_label;
use crate::input::xml::{self, Part};
use crate::input::{InputError, Labels, Sink, Source};
use crate::puzzles::sokoban::rules::level::{Level, MOST_SIDE};

pub(super) fn is_one(source: &Source) -> bool {
    xml::is_xml(source)
        && ["<SokobanLevels", "<LevelCollection"].iter().any(|tag| source.head().contains(tag))
}

pub(super) fn read(source: &Source, sink: Sink<Level>) -> Result<(), InputError> {
    let (mut start, mut title, mut rows) = (0, String::new(), Vec::<String>::new());
    let (mut labels, mut is_in_row) = (Labels::default(), false);
    xml::read_each(source, |line, part| {
        match part {
            Part::Open("Level") => (start, title, rows) = (line, String::new(), Vec::new()),
            Part::Attribute(name, value) if name.eq_ignore_ascii_case("id") && rows.is_empty() => {
                title = value.trim().to_owned();
            }
            // One more than fits is enough to refuse a huge level.
            Part::Open("L") if rows.len() <= MOST_SIDE => {
                rows.push(String::new());
                is_in_row = true;
            }
            Part::Text(text) if is_in_row => rows.last_mut().into_iter().for_each(|row| *row += &text),
            Part::Close("L") => is_in_row = false,
            Part::Close("Level") => {
                let title = Some(&*title).filter(|title| !title.is_empty());
                let id = title.filter(|title| is_label(title)).map(|label| labels.id(label.to_owned()));
                let rows: Vec<_> = rows.iter().map(String::as_str).collect();
                sink(record(source, start, id, title.filter(|title| !is_label(title)), &rows))?;
            }
            _ => {}
        }
        Ok(())
    })
}
