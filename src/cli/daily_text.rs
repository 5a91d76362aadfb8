//! What `daily` prints. Only the CSV gives solutions away.

use std::collections::HashSet;
use std::path::Path;

use anyhow::Result;
use console::Alignment::{Left, Right};
use console::style;

use super::output;
use super::solutions::{self, MAX_DRAWN};
use crate::daily::archive::Changes;
use crate::daily::{Day, Difficulty};
use crate::input::{guard, printable};
use crate::puzzles::tic_tac_go;
use crate::results::Row;
use crate::text::{grouped, plural};

pub(super) fn changes(path: &Path, changes: &Changes, unreleased: usize) -> String {
    let others = [
        (changes.superseded.len(), "changed"),
        (changes.retitled, "retitled"),
        (changes.unchanged, "already stored"),
        (unreleased, "left out as not yet released"),
    ];
    let others = others.iter().filter(|(count, _)| *count > 0);
    let others: String = others.map(|&(count, what)| format!(", {} {what}", grouped(count as u64))).collect();
    format!("{}: {}{others}.\n", path.display(), plural(changes.added, "new board"))
}

/// How these strategies did on the boards with these ids.
pub(super) fn comparison(all: &[Day], ids: &HashSet<String>, strategies: &[&str]) -> String {
    let difficulty = Difficulty::among(all);
    let days: Vec<_> = all.iter().filter(|day| ids.contains(&day.id)).collect();
    let rows = |day: &Day| strategies.iter().map(|strategy| row(day, strategy)).collect::<Vec<_>>();
    if days.len() > MAX_DRAWN {
        let all_rows: Vec<_> = days.iter().flat_map(|day| rows(day)).collect();
        return format!("{}\n{}", table(&days, &difficulty), solutions::totals(&all_rows, strategies.len()));
    }
    let parts = days.iter().map(|day| {
        let title = day.title.as_ref().map_or_else(String::new, |title| format!(": {title}"));
        format!(
            "{}\n\n{}\n\n{}\n{}\n",
            style(printable(&format!("{}{title}", day.id))).bold(),
            tic_tac_go::draw_board(&day.board).trim_end(),
            solutions::comparison(&rows(day)),
            verdict(day, &difficulty),
        )
    });
    parts.collect::<Vec<_>>().join("\n")
}

pub(super) fn csv(days: &[Day]) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record([
        "id", "name", "width", "height", "puzzle", "length", "optimal", "solution", "origin",
    ])?;
    for day in days {
        let (width, height) = day.board.size();
        writer.write_record([
            guard(&day.id),
            guard(day.title.as_deref().unwrap_or_default()),
            width.to_string(),
            height.to_string(),
            guard(&day.board.symbols()),
            length(day),
            day.is_proven().to_string(),
            day.solution().unwrap_or_default().into(),
            guard(&day.origin),
        ])?;
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

pub(super) fn table(days: &[&Day], difficulty: &Difficulty) -> String {
    let share = |share: Option<usize>| share.map_or_else(String::new, |share| format!("{share}%"));
    let lines = days.iter().map(|day| {
        let (longer, harder) = (share(difficulty.longer_than(day)), share(difficulty.harder_than(day)));
        vec![
            day.id.clone(),
            day.title.clone().unwrap_or_default(),
            state(day).into(),
            length(day),
            longer,
            harder,
        ]
    });
    let heading = ["board", "title", "result", "moves", "longer than", "harder than"];
    output::table(&[Left, Left, Left, Right, Right, Right], &heading, lines)
}

fn verdict(day: &Day, difficulty: &Difficulty) -> String {
    let result = match day.solution().map(|keys| plural(keys.len(), "move")) {
        Some(moves) if day.is_proven() => format!("Solved in {moves}, proven shortest."),
        Some(moves) => format!("Solved in {moves}, not proven shortest."),
        None if day.is_unsolvable() => "Proven unsolvable.".into(),
        None => "Not solved; higher limits try again.".into(),
    };
    let ranks = [("Longer", difficulty.longer_than(day)), ("Harder to prove", difficulty.harder_than(day))];
    let ranks =
        ranks.iter().filter_map(|&(what, share)| Some(format!(" {what} than {}% of the archive.", share?)));
    result + &ranks.collect::<String>()
}

fn state(day: &Day) -> &'static str {
    match day.solution() {
        Some(_) if day.is_proven() => "shortest",
        Some(_) => "solved",
        None if day.is_unsolvable() => "unsolvable",
        None if day.results.is_empty() => "not tried",
        None => "not solved",
    }
}

fn length(day: &Day) -> String {
    day.solution().map_or_else(String::new, |keys| keys.len().to_string())
}

/// A strategy that has run and has no result has failed, which is what an empty row says.
fn row(day: &Day, strategy: &str) -> Row {
    let run = day.runs().find(|run| run.strategy == strategy).cloned();
    run.unwrap_or_else(|| Row { strategy: strategy.into(), ..Row::default() })
}
