//! The site of the daily boards.

use anyhow::Result;
use jiff::civil::Date;
use sha2::{Digest, Sha256};

use super::calendar;
use super::contents::{Card, Group};
use super::pages::{INDEX, Pages};
use super::replay::{Entry, Heading};
use crate::Registry;
use crate::daily::Day;
use crate::input::{Source, dates, printable};
use crate::puzzles::Puzzle;
use crate::puzzles::tic_tac_go::TicTacGo;
use crate::text::{hex, plural};

const CALENDAR: &str = "calendar.html";
pub(super) const LINKS: [(&str, &str); 2] = [("Newest", INDEX), ("Calendar", CALENDAR)];
pub(super) const EMPTY: &str = "The archive is empty. “searchlab daily” fetches the boards and solves them.";
const LEGEND: &str = "“≤” marks a solution that is not proven shortest, so there may be a shorter one. “Unsolved” \
    means that the solvers ran and found none within their limits, and “not run” that none has tried yet.";
const LONG_DATE: &str = "%A, %-d %B %Y";

pub(crate) fn daily_site(registry: &Registry, days: &[Day]) -> Result<Pages> {
    let mut pages = Pages::new("Tic Tac Go", &LINKS, false)?;
    add_days(&mut pages, registry, days).map(|()| pages)
}

/// Adds the newest board as index.html, a page for each board, and the calendar.
pub(super) fn add_days(pages: &mut Pages, registry: &Registry, days: &[Day]) -> Result<()> {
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
        [INDEX, CALENDAR].iter().try_for_each(|file| pages.contents(file, "No board yet", EMPTY, &groups))
    } else {
        let proven = days.iter().filter(|day| day.is_proven()).count();
        let boards = plural(days.len(), "board");
        let summary = format!("{boards}, {proven} with a solution proven shortest. {LEGEND}");
        pages.contents(CALENDAR, "Calendar", &summary, &groups)
    }
}

/// The date, if this is the one board that stands on it in the calendar.
pub(super) fn owned_date(day: &Day) -> Option<Date> {
    day.date.filter(|&date| dates::id(date) == day.id)
}

/// The board as a line of a dataset.
pub(super) fn record(day: &Day) -> String {
    day.board.to_json(&day.id) + "\n"
}

fn entry(registry: &Registry, day: &Day) -> Result<Entry> {
    let source = Source::new("the archive", record(day));
    let instance = registry.instances(TicTacGo::default().name(), &source)?.remove(0);
    Ok(Entry { heading: heading(day), instance, runs: day.runs().cloned().collect() })
}

pub(super) fn heading(day: &Day) -> Heading {
    let file = match owned_date(day) {
        Some(_) => format!("{}.html", day.id),
        None => format!("board-{}.html", hex(&Sha256::digest(&day.id)[..8])),
    };
    let caption = day.date.map_or_else(|| printable(&day.id), |date| date.strftime(LONG_DATE).to_string());
    let caption = if day.is_superseded { format!("{caption} (since replaced)") } else { caption };
    let title = day.title.as_deref().map(printable).filter(|title| !title.trim().is_empty());
    Heading { file, caption, title: title.unwrap_or_else(|| format!("Board {}", printable(&day.id))) }
}
