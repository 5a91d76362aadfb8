//! The rules, played plainly. This shares no code with the search.

use super::stack::Stack;
use crate::input::quoted;
use crate::puzzles::Rejection;
use crate::search::Cost;

pub(super) fn moves(solution: &str) -> impl Iterator<Item = &str> {
    solution.split(|symbol: char| symbol.is_whitespace() || symbol == ',').filter(|text| !text.is_empty())
}

/// Turns over the top of a stack, and returns how many pancakes that was.
pub(super) fn play(sizes: &mut [u8], text: &str) -> Result<usize, String> {
    let height = sizes.len();
    let count = text.parse().ok().filter(|count| (2..=height).contains(count)).ok_or_else(|| {
        format!("{} is no flip; write how many pancakes turn over, from 2 to {height}", quoted(text))
    })?;
    sizes[..count].reverse();
    Ok(count)
}

pub(super) fn replay(stack: &Stack, solution: &str) -> Result<Cost, Rejection> {
    let (mut sizes, mut length) = (stack.sizes().to_vec(), 0);
    for text in moves(solution) {
        length += 1;
        if sizes.is_sorted() {
            return Err(Rejection::at_move(length, "the stack is already in order"));
        }
        play(&mut sizes, text).map_err(|cause| Rejection::at_move(length, cause))?;
    }
    if sizes.is_sorted() { Ok(length as Cost) } else { Err(Rejection::new("the pancakes end out of order")) }
}
