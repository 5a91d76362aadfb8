//! What `solve` found, as text for people.

use std::cmp::Reverse;

use console::Alignment::{Left, Right};
use console::style;

use super::output::table;
use crate::harness::Outcome;
use crate::input::printable;
use crate::puzzles::Instance;
use crate::results::{Length, Row};
use crate::text::{bytes, grouped, grouped_cost, plural, time};

/// More instances than this get a line each, and no drawing.
pub(super) const MAX_DRAWN: usize = 3;

/// `rows` has every strategy's row for the first instance, then for the second, and so on.
pub(super) fn describe(instances: &[Instance], rows: &[Row], hint: Option<usize>) -> String {
    let strategies = rows.len() / instances.len();
    if instances.len() > MAX_DRAWN {
        return format!("{}\n{}", listing(instances, rows, hint), totals(rows, strategies));
    }
    let parts =
        instances.iter().zip(rows.chunks(strategies)).map(|(instance, rows)| drawn(instance, rows, hint));
    parts.collect::<Vec<_>>().join("\n")
}

fn drawn(instance: &Instance, rows: &[Row], hint: Option<usize>) -> String {
    let name = instance.name().map_or_else(String::new, |name| format!(": {name}"));
    let title = style(printable(&format!("{} {}{name}", instance.domain(), instance.id()))).bold();
    let mut paragraphs = vec![title.to_string(), instance.draw()];
    if rows.len() > 1 {
        paragraphs.push(comparison(rows));
    }
    let rank = |row: &&Row| {
        (!row.outcome.is_answered(), row.length, !row.optimal, Reverse(row.lower_bound.unwrap_or_default()))
    };
    let best = rows.iter().min_by_key(rank).expect("there is a strategy");
    let mut lines = vec![verdict(instance, best)];
    match hint {
        _ if best.length.is_none() || !instance.has_more_moves(&best.solution, 0) => {}
        Some(count) => lines.push(format!("Hint: {}", instance.first_moves(&best.solution, count))),
        None => {
            paragraphs.push(instance.draw_solution(&best.solution));
            lines.push(format!("Solution: {}", best.solution));
        }
    }
    lines.push(effort(best));
    lines.extend(counters(best));
    paragraphs.push(lines.join("\n"));
    let paragraphs = paragraphs.iter().map(|paragraph| paragraph.trim_end()).filter(|text| !text.is_empty());
    paragraphs.collect::<Vec<_>>().join("\n\n") + "\n"
}

/// It follows "solved".
pub(super) fn price(instance: &Instance, solution: &str, length: Length) -> String {
    match length.moves_in(instance, solution) {
        Some(moves) => format!("in {}", plural(moves, "move")),
        None => format!("at a cost of {}", grouped_cost(length.into())),
    }
}

pub(super) fn verdict(instance: &Instance, row: &Row) -> String {
    let solved = |length| format!("Solved {}", price(instance, &row.solution, length));
    let bound = row.lower_bound.filter(|&bound| bound > Length::ZERO).map(|bound| grouped_cost(bound.into()));
    let bound = bound.map_or_else(String::new, |bound| format!(" No solution is shorter than {bound}."));
    let unsolved = |why: &str, remedy: &str| format!("Not solved: {why}; {remedy}.{bound}");
    match (row.outcome, row.length) {
        (_, Some(length)) if row.optimal => format!("{}, proven shortest.", solved(length)),
        (_, Some(length)) => {
            let promise = |factor| format!(" It is at most {factor} times as long as the shortest.");
            let promise = row.suboptimality.map(promise).unwrap_or_default();
            format!("{}, not proven shortest.{promise}{bound}", solved(length))
        }
        // With no search, the note is the puzzle's reason.
        (Outcome::Unsolvable, _) if row.expanded == 0 && !row.note.is_empty() => {
            printable(&format!("Proven unsolvable: {}.", row.note))
        }
        (Outcome::Unsolvable, _) => "Proven unsolvable.".into(),
        (Outcome::TimeLimit, _) => unsolved("the time ran out", "raise --time"),
        (Outcome::ExpansionLimit, _) => unsolved("the expansions ran out", "raise --expansions"),
        (Outcome::MemoryLimit, _) => unsolved("the memory ran out", "raise --memory"),
        (Outcome::GaveUp, _) => unsolved("the search gave up", "try another --strategy"),
        (fault, _) => printable(&format!("The run failed ({fault}): {}", row.note)),
    }
}

fn effort(row: &Row) -> String {
    let (time, memory) = (time(row.time_ms), bytes(row.peak_bytes as f64));
    let tables = table_size(row).map_or_else(String::new, |size| format!(", beside {size} of shared tables"));
    let held_back =
        row.held_back_at.filter(|_| row.outcome != Outcome::MemoryLimit).map(|it| bytes(it as f64));
    let held_back = held_back.map_or_else(String::new, |limit| {
        format!("\nIt held back for memory, under a limit of {limit}; raise --memory.")
    });
    let expansions = plural(row.expanded as usize, "expansion");
    format!("{} took {time}, {expansions} and {memory}{tables}.{held_back}", row.strategy)
}

fn table_size(row: &Row) -> Option<String> {
    row.table_bytes.filter(|&size| size > 0).map(|size| bytes(size as f64))
}

fn counters(row: &Row) -> Option<String> {
    let counts: Vec<_> =
        row.counters.iter().map(|(name, count)| format!("{name} {}", grouped(count))).collect();
    (!counts.is_empty()).then(|| printable(&format!("It counted: {}.", counts.join("; "))))
}

pub(super) fn comparison(rows: &[Row]) -> String {
    let heading = ["strategy", "result", "length", "bound", "expanded", "time", "memory", "note", "counters"];
    let lines = rows.iter().map(|row| {
        let tables = table_size(row).map_or_else(String::new, |size| format!(" + {size} shared"));
        let last = [bytes(row.peak_bytes as f64) + &tables, row.note.clone(), row.counters.to_string()];
        [&[row.strategy.clone()][..], &measures(row), &last].concat()
    });
    table(&[Left, Left, Right, Right, Right, Right, Right, Left, Left], &heading, lines)
}

fn listing(instances: &[Instance], rows: &[Row], hint: Option<usize>) -> String {
    let strategies = rows.len() / instances.len();
    let last = if hint.is_some() { "hint" } else { "solution" };
    let heading =
        ["instance", "strategy", "result", "length", "bound", "expanded", "time", "read with", last];
    let lines = rows.iter().enumerate().map(|(place, row)| {
        let instance = &instances[place / strategies];
        let convention = instance.convention().unwrap_or_default();
        let strategy = if strategies > 1 { row.strategy.clone() } else { String::new() };
        let last = match hint {
            _ if row.outcome.is_fault() => row.note.clone(),
            Some(count) => instance.first_moves(&row.solution, count),
            None => row.solution.clone(),
        };
        [&[row.instance.clone(), strategy][..], &measures(row), &[convention, last]].concat()
    });
    table(&[Left, Left, Left, Right, Right, Right, Right, Left, Left], &heading, lines)
}

pub(super) fn totals(rows: &[Row], strategies: usize) -> String {
    let heading =
        ["strategy", "instances", "solved", "shortest", "unsolvable", "total time", "held back for memory"];
    let any_held_back = rows.iter().any(Row::was_short_of_memory);
    let lines = (0..strategies).map(|first| {
        let own = || rows[first..].iter().step_by(strategies);
        let count = |test: fn(&Row) -> bool| grouped(own().filter(|row| test(row)).count() as u64);
        vec![
            rows[first].strategy.clone(),
            count(|_| true),
            count(|row| row.outcome == Outcome::Solved),
            count(|row| row.optimal),
            count(|row| row.outcome == Outcome::Unsolvable),
            time(own().map(|row| row.time_ms).sum()),
            if any_held_back { count(Row::was_short_of_memory) } else { String::new() },
        ]
    });
    table(&[Left, Right, Right, Right, Right, Right, Right], &heading, lines)
}

fn measures(row: &Row) -> [String; 5] {
    let known = |length: Option<Length>| length.map_or_else(|| "-".into(), |length| length.to_string());
    let result = match row.suboptimality {
        _ if row.optimal => "shortest".into(),
        Some(factor) => format!("within {factor}×"),
        None => row.outcome.name().replace('_', " "),
    };
    [result, known(row.length), known(row.lower_bound), grouped(row.expanded), time(row.time_ms)]
}
