//! Solutions that are written as one letter a move.

/// A solution's keys in upper case, without the spaces and commas between them.
pub(super) fn keys(solution: &str) -> impl Iterator<Item = char> {
    solution.chars().filter(|&key| !key.is_whitespace() && key != ',').map(|key| key.to_ascii_uppercase())
}
