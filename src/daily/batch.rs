//! Boards that are read and checked, and ready to be stored together.

use std::path::Path;

use anyhow::{Result, bail};
use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::catalogue;
use crate::input::{Record, Source, check_ids, dates};
use crate::puzzles::Puzzle;
use crate::puzzles::tic_tac_go::{Board, TicTacGo};
use crate::text::plural;

pub(crate) struct Batch {
    pub entries: Vec<Record<Board>>,
    /// A file's name or an address.
    pub origin: String,
    /// How many of a catalogue's days were left out because they are after today.
    pub unreleased: usize,
    pub warnings: Vec<String>,
}

impl Batch {
    /// Reads a dataset or a saved catalogue. With a date, it must hold one board, which becomes that day's.
    pub(crate) fn from_file(source: &Source, date: Option<Date>) -> Result<Self> {
        let path = Path::new(source.name());
        // An archive may be published, and the folder is nobody else's business.
        let origin = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let is_script = catalogue::recognises(source) || path.extension().is_some_and(|end| end == "js");
        if is_script && date.is_none() {
            return Self::from_catalogue(source, origin);
        }
        let mut records =
            if is_script { catalogue::parse(source) } else { TicTacGo::default().parse(source) }?;
        match (date, &mut records[..]) {
            (None, _) | (_, []) => {}
            // Somewhere on Earth it is already tomorrow.
            (Some(date), _) if date > ZonedDateTime::now().date().tomorrow()? => {
                bail!("--date {date} is in the future; give the day on which the board appeared")
            }
            (Some(date), [only]) => only.id = Some(dates::id(date)),
            (Some(_), many) => bail!(source.file_error(format!(
                "it holds {}, and --date is for one; give each board its date as its id",
                plural(many.len(), "board")
            ))),
        }
        Self::new(source, records, origin)
    }

    /// Reads the days up to today, by the user's clock.
    pub(super) fn from_catalogue(source: &Source, origin: String) -> Result<Self> {
        let mut batch = Self::new(source, catalogue::parse(source)?, origin)?;
        let (today, all) = (Some(dates::id(ZonedDateTime::now().date())), batch.entries.len());
        batch.entries.retain(|entry| entry.id <= today);
        Ok(Self { unreleased: all - batch.entries.len(), ..batch })
    }

    fn new(source: &Source, mut entries: Vec<Record<Board>>, origin: String) -> Result<Self> {
        for id in entries.iter_mut().filter_map(|record| record.id.as_mut()) {
            if let Ok(date) = dates::parse(id) {
                *id = dates::id(date);
            }
        }
        check_ids(source, &entries)?;
        let mut warnings = Vec::new();
        for Record { id, line, warnings: own, .. } in &entries {
            let locate = |warning| source.error(*line, warning).in_record("board", id.as_deref()).to_string();
            warnings.extend(own.iter().map(locate));
        }
        let undated = entries.iter().filter(|entry| entry.id.as_deref().and_then(dates::of_id).is_none());
        if let count @ 1.. = undated.count() {
            warnings.push(format!(
                "{}: {} will belong to no day; for that, use --date, or ids such as 20260608",
                source.name(),
                plural(count, "board"),
            ));
        }
        Ok(Self { entries, origin, unreleased: 0, warnings })
    }
}
