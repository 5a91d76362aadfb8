//! The site of the daily boards.

use std::path::Path;

use anyhow::Result;
use jiff::civil::Date;
use sha2::{Digest, Sha256};

use super::calendar;
use super::contents::{Card, Contents, Group};
use super::pages::{INDEX, Masthead, Pages};
use super::replay::{Entry, Heading};
use crate::Registry;
use crate::daily::{Day, StrategyResult};
use crate::experiment::hex;
use crate::input::{Source, dates, printable};
use crate::puzzles::Puzzle;
use crate::puzzles::tic_tac_go::TicTacGo;
use crate::report::text::plural;
use crate::results::Row;

const CALENDAR: &str = "calendar.html";
const LONG_DATE: &str = "%A, %-d %B %Y";

/// Writes the newest board as index.html, a page for each board, and the calendar. Returns the warnings.
pub(crate) fn write_daily(registry: &Registry, days: &[Day], out: &Path) -> Result<Vec<String>> {
    let links = [("Newest", INDEX), ("Calendar", CALENDAR)];
    let mut pages = Pages::new(Masthead { name: "Tic Tac Go".into(), links })?;
    let entries = |days: &[&Day]| days.iter().map(|day| entry(registry, day)).collect::<Result<Vec<_>>>();
    let (dated, others): (Vec<_>, Vec<_>) = days.iter().partition(|day| owned_date(day).is_some());

    let cards = pages.replays(&entries(&dated)?, Some(INDEX))?;
    let mut groups = calendar::months(dated.iter().filter_map(|day| owned_date(day)).zip(cards).collect());
    if !others.is_empty() {
        let cards = pages.replays(&entries(&others)?, dated.is_empty().then_some(INDEX))?;
        let label = |day: &Day| day.date.map(|date| date.to_string()).unwrap_or_default();
        let cards = cards.into_iter().zip(others).map(|(card, day)| Card { label: label(day), ..card });
        groups.push(Group { title: "Other boards".into(), first_column: None, cards: cards.collect() });
    }

    if days.is_empty() {
        let summary = "The archive is empty. “searchlab daily” fetches the boards and solves them.".into();
        let contents = Contents { title: "No board yet".into(), summary, groups };
        [INDEX, CALENDAR].iter().try_for_each(|file| pages.contents(file, &contents))?;
    } else {
        let proven = days.iter().filter(|day| day.is_proven()).count();
        let summary = format!("{}, {proven} with a solution proven shortest.", plural(days.len(), "board"));
        pages.contents(CALENDAR, &Contents { title: "Calendar".into(), summary, groups })?;
    }
    pages.write(out)
}

/// The date, if this is the one board that stands on it in the calendar.
fn owned_date(day: &Day) -> Option<Date> {
    day.date.filter(|&date| dates::id(date) == day.id)
}

fn entry(registry: &Registry, day: &Day) -> Result<Entry> {
    let puzzle = TicTacGo::default();
    let (_, record) = puzzle.export(&day.id, &day.board).remove(0);
    let instance = registry.instances(puzzle.name(), &Source::new("the archive", record))?.remove(0);
    Ok(Entry { heading: heading(day), instance, runs: day.results.iter().map(row).collect() })
}

fn heading(day: &Day) -> Heading {
    let file = match owned_date(day) {
        Some(_) => format!("{}.html", day.id),
        None => format!("board-{}.html", hex(&Sha256::digest(&day.id)[..8])),
    };
    let caption = day.date.map_or_else(|| printable(&day.id), |date| date.strftime(LONG_DATE).to_string());
    let caption = if day.is_superseded { format!("{caption} (since replaced)") } else { caption };
    let title = day.title.as_deref().map(printable).filter(|title| !title.trim().is_empty());
    Heading { file, caption, title: title.unwrap_or_else(|| format!("Board {}", printable(&day.id))) }
}

fn row(result: &StrategyResult) -> Row {
    Row {
        strategy: result.strategy.clone(),
        outcome: result.outcome,
        optimal: result.optimal,
        length: result.length(),
        lower_bound: result.lower_bound,
        expanded: result.expanded,
        time_ms: result.time_ms,
        solution: result.solution.clone().unwrap_or_default(),
        ..Row::default()
    }
}
