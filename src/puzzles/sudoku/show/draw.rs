//! Grids for a terminal.

use console::style;

use super::order::fill_order;
use crate::puzzles::sudoku::rules::{BLANK, Cell, Grid, replay};

/// In a form that the reader takes back.
pub(crate) fn draw(puzzle: &Grid) -> String {
    let symbol = |cell| if puzzle[cell] == BLANK { ".".to_owned() } else { puzzle[cell].to_string() };
    lines(1, symbol).join("\n") + "\n"
}

/// The solution, and beside it the order in which its cells were filled.
pub(crate) fn draw_solution(puzzle: &Grid, solution: &str) -> String {
    let Ok(solution) = replay::read_solution(solution) else { return String::new() };
    let digits = lines(1, |cell| match puzzle[cell] {
        BLANK => style(solution[cell]).cyan().to_string(),
        clue => style(clue).bold().to_string(),
    });
    let steps = fill_order(puzzle, &solution);
    let order = lines(3, |cell| match steps.iter().position(|step| step.cell == cell) {
        Some(at) => format!("{:2}{}", at + 1, if steps[at].guessed { '?' } else { ' ' }),
        None => " . ".to_owned(),
    });
    let heading = format!("{:26}Order of filling (? is a guess)\n", "Solved");
    digits
        .iter()
        .zip(order)
        .fold(heading, |text, (left, right)| format!("{text}{left}     {}\n", right.trim_end()))
}

/// Nine rows and two rules, of cells that are `width` wide.
fn lines(width: usize, show: impl Fn(Cell) -> String) -> Vec<String> {
    let cells: Vec<_> = Cell::all().map(show).collect();
    let triples: Vec<_> = cells.chunks(3).map(|triple| triple.join(" ")).collect();
    let rows: Vec<_> = triples.chunks(3).map(|row| row.join(" | ")).collect();
    let rule = vec!["-".repeat(3 * width + 2); 3].join("-+-");
    rows.chunks(3).collect::<Vec<_>>().join(&rule)
}
