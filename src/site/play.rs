//! The site as `searchlab serve` shows it: the daily boards, and a page for each game.

use anyhow::Result;
use serde::Serialize;

use super::contents::{Card, Contents, Group};
use super::daily;
use super::pages::{INDEX, Masthead, Pages};
use crate::Registry;
use crate::daily::Day;
use crate::puzzles::ball_sort::BallSort;
use crate::puzzles::game::{Difficulty, Game};
use crate::puzzles::sudoku::Sudoku;
use crate::puzzles::tic_tac_go::TicTacGo;

/// Each with its title, its page and the template that fills in `play.html`.
const GAMES: [(&str, &str, &str, &[Difficulty]); 3] = [
    ("Tic Tac Go", "tic-tac-go.html", include_str!("templates/tic-tac-go.html"), TicTacGo::DIFFICULTIES),
    ("Ball Sort", "ball-sort.html", include_str!("templates/ball-sort.html"), BallSort::DIFFICULTIES),
    ("Sudoku", "sudoku.html", include_str!("templates/sudoku.html"), Sudoku::DIFFICULTIES),
];

#[derive(Serialize)]
struct Page<'a> {
    title: &'a str,
    difficulties: Vec<&'a str>,
    days: &'a [Offer],
}

/// A board of the archive, to be chosen and then played like a pasted one.
#[derive(Serialize)]
struct Offer {
    /// Its replay page.
    file: String,
    label: String,
    text: String,
}

pub(super) fn site(registry: &Registry, days: &[Day]) -> Result<Pages> {
    let links = daily::LINKS.into_iter().chain(GAMES.map(|(title, file, ..)| (title, file))).collect();
    let mut pages = Pages::new(Masthead { name: "searchlab".into(), links, is_playable: true })?;
    daily::add_days(&mut pages, registry, days)?;
    if days.is_empty() {
        pages.contents(INDEX, &welcome())?;
    }

    let mut newest_first: Vec<_> = days.iter().rev().collect();
    newest_first.sort_by_key(|day| daily::owned_date(day).is_none());
    let days: Vec<_> = newest_first.into_iter().map(offer).collect();
    pages.asset("play.css", include_str!("templates/play.css"));
    pages.template("play.html", include_str!("templates/play.html"))?;
    pages.template("paste.html", include_str!("templates/paste.html"))?;
    for (title, file, template, difficulties) in GAMES {
        let difficulties = difficulties.iter().map(|difficulty| difficulty.name).collect();
        pages.template(file, template)?;
        pages.render(file, file, &Page { title, difficulties, days: &days })?;
    }
    Ok(pages)
}

fn offer(day: &Day) -> Offer {
    let heading = daily::heading(day);
    let when = daily::owned_date(day).map_or(heading.caption, |date| date.to_string());
    Offer { file: heading.file, label: format!("{when} · {}", heading.title), text: daily::record(day) }
}

fn welcome() -> Contents {
    let card =
        |title: &str, file: &str| Card { file: Some(file.into()), title: title.into(), ..Card::default() };
    let cards = GAMES.map(|(title, file, ..)| card(title, file)).into();
    let groups = vec![Group { title: "Games".into(), first_column: None, cards }];
    Contents { title: "Play against the solver".into(), summary: daily::EMPTY.into(), groups }
}
