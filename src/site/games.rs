//! The site with the games: the daily boards, and a page for each game.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;

use super::contents::{Card, Contents, Group};
use super::module::Module;
use super::pages::{INDEX, Masthead, Pages};
use super::{daily, scripts};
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

const PARTS: [(&str, &str); 3] = [
    ("play.html", include_str!("templates/play.html")),
    ("paste.html", include_str!("templates/paste.html")),
    ("backgrounds.html", include_str!("templates/backgrounds.html")),
];

const MODULE: &str = "games.wasm";

#[derive(Serialize)]
struct Page<'a> {
    title: &'a str,
    difficulties: Vec<&'a str>,
    days: &'a [ArchivedBoard],
    module: Option<&'a str>,
}

/// A board of the archive, to be chosen and then played like a pasted one.
#[derive(Serialize)]
struct ArchivedBoard {
    /// Its replay page.
    file: String,
    label: String,
    text: String,
}

/// Returns the warnings.
pub(crate) fn write_games(
    registry: &Registry,
    days: &[Day],
    module: &Module,
    out: &Path,
) -> Result<Vec<String>> {
    site(registry, days, Some(module))?.write(out)
}

/// Without a module, the games ask the server.
pub(super) fn site(registry: &Registry, days: &[Day], module: Option<&Module>) -> Result<Pages> {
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
    for (path, text) in scripts::MODULES {
        pages.asset(&format!("scripts/{path}"), *text);
    }
    if let Some(Module(bytes)) = module {
        pages.asset(MODULE, bytes.clone());
    }
    for (name, text) in PARTS {
        pages.template(name, text)?;
    }
    for (title, file, template, difficulties) in GAMES {
        let difficulties = difficulties.iter().map(|difficulty| difficulty.name).collect();
        pages.template(file, template)?;
        pages.render(
            file,
            file,
            &Page { title, difficulties, days: &days, module: module.map(|_| MODULE) },
        )?;
    }
    Ok(pages)
}

fn offer(day: &Day) -> ArchivedBoard {
    let heading = daily::heading(day);
    let when = daily::owned_date(day).map_or(heading.caption, |date| date.to_string());
    ArchivedBoard {
        file: heading.file,
        label: format!("{when} · {}", heading.title),
        text: daily::record(day),
    }
}

fn welcome() -> Contents {
    let card =
        |title: &str, file: &str| Card { file: Some(file.into()), title: title.into(), ..Card::default() };
    let cards = GAMES.map(|(title, file, ..)| card(title, file)).into();
    let groups = vec![Group { title: "Games".into(), first_column: None, cards }];
    Contents { title: "Play against the solver".into(), summary: daily::EMPTY.into(), groups }
}
