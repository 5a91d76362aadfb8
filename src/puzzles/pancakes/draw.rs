//! Stacks and solutions, drawn for the terminal.

use super::replay::{moves, play};
use super::stack::Stack;

/// A taller stack would not fit a screen, so it is shown by its numbers alone.
const DRAWN: usize = 20;

/// A stack on its plate.
pub(super) fn draw(sizes: &[u8]) -> String {
    if sizes.len() > DRAWN {
        return sizes.chunks(10).map(|row| spaced(row, 3) + "\n").collect();
    }
    let width = 2 * sizes.len() + 1;
    let pancake = |size: &u8| {
        let bar = "▄".repeat(2 * sizes.iter().filter(|&other| other < size).count() + 1);
        format!("{size:>2} {bar:^width$}").trim_end().to_owned() + "\n"
    };
    sizes.iter().map(pancake).collect::<String>() + &format!("   {}\n", "─".repeat(width))
}

/// The stack before each flip, and at the end. It stops before a bad move.
pub(super) fn draw_solution(stack: &Stack, solution: &str) -> String {
    let mut sizes = stack.as_written();
    let line = |(number, text): (usize, &str)| {
        let before = sizes.clone();
        let (top, rest) = before.split_at(play(&mut sizes, text).ok()?);
        Some(format!("{number:>3}. {}│{}\n", spaced(top, 2), spaced(rest, 2).get(1..).unwrap_or_default()))
    };
    let lines: String = (1..).zip(moves(solution)).map_while(line).collect();
    if lines.is_empty() || sizes.len() > DRAWN {
        return String::new();
    }
    format!(
        "The stack from the top; each flip turns over what is left of the bar:\n{lines}     {}\n",
        spaced(&sizes, 2)
    )
}

fn spaced(sizes: &[u8], width: usize) -> String {
    sizes.iter().map(|size| format!(" {size:>width$}")).collect()
}
