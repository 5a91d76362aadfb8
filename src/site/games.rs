//! The site with the games: the daily boards, and a page for each game.

use anyhow::Result;
use minijinja::{Value, context};

use super::contents::{Card, Group};
use super::module::Module;
use super::pages::{INDEX, Pages};
use super::replay::Heading;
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

/// Without a module, the games ask the server.
pub(crate) fn games_site(registry: &Registry, days: &[Day], module: Option<&Module>) -> Result<Pages> {
    let links: Vec<_> =
        daily::LINKS.into_iter().chain(GAMES.map(|(title, file, ..)| (title, file))).collect();
    let mut pages = Pages::new("searchlab", &links, true)?;
    daily::add_days(&mut pages, registry, days)?;
    if days.is_empty() {
        let card = |title: &str, file: &str| Card {
            file: Some(file.into()),
            title: title.into(),
            ..Card::default()
        };
        let cards = GAMES.map(|(title, file, ..)| card(title, file)).into();
        let games = Group { title: "Games".into(), first_column: None, cards };
        pages.contents(INDEX, "Play against the solver", daily::EMPTY, &[games])?;
    }

    let mut newest_first: Vec<_> = days.iter().rev().collect();
    newest_first.sort_by_key(|day| daily::owned_date(day).is_none());
    let days: Vec<_> = newest_first.into_iter().map(offer).collect();
    pages.files.insert("play.css".into(), include_str!("templates/play.css").into());
    pages.files.extend(scripts::MODULES.iter().map(|&(path, text)| (format!("scripts/{path}"), text.into())));
    pages.files.extend(module.map(|Module(bytes)| (MODULE.into(), bytes.clone())));
    for (name, text) in PARTS {
        pages.templates.add_template(name, text)?;
    }
    for (title, file, template, difficulties) in GAMES {
        let difficulties: Vec<_> = difficulties.iter().map(|difficulty| difficulty.name).collect();
        let page = context! { title, difficulties, days => days.clone(), module => module.map(|_| MODULE) };
        pages.templates.add_template(file, template)?;
        pages.render(file, file, page)?;
    }
    Ok(pages)
}

/// A board of the archive, to be chosen and then played like a pasted one. Its `file` is its replay page.
fn offer(day: &Day) -> Value {
    let Heading { file, caption, title } = daily::heading(day);
    let when = daily::owned_date(day).map_or(caption, |date| date.to_string());
    context! { file, label => format!("{when} · {title}"), text => daily::record(day) }
}
