//! A stack's sizes, however they are separated.

use crate::input::quoted;
use crate::puzzles::pancakes::stack::{Stack, TALLEST};

pub(super) const FORM: &str = "write each size once, from the top and counted from 0 or 1, as in 3 1 2";

/// What parts the cells of a spreadsheet's row.
pub(super) const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// What stands between spaces, separators, brackets and quotes.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_between = |symbol: char| symbol.is_whitespace() || ",;|[]()\"'".contains(symbol);
    text.split(is_between).filter(|word| !word.is_empty())
}

pub(super) fn is_number(word: &str) -> bool {
    word.trim_start_matches(['-', '+']).starts_with(|symbol: char| symbol.is_ascii_digit())
}

/// Whether a text is several numbers, which need not make a stack.
pub(super) fn is_list(text: &str) -> bool {
    words(text).nth(1).is_some() && words(text).all(is_number)
}

pub(super) fn stack(text: &str) -> Result<Stack, String> {
    if text.matches(['[', '(']).count() > 1 {
        return Err(format!("found several lists, and a stack is one; {FORM}"));
    }
    let height = words(text).take(TALLEST + 1).count();
    if !(1..=TALLEST).contains(&height) {
        let (found, remedy) = if height == 0 { ("no", FORM) } else { ("too many", "shorten it") };
        return Err(format!("found {found} sizes, and a stack has 1 to {TALLEST}; {remedy}"));
    }
    let sizes = words(text).map(size).collect::<Result<Vec<_>, _>>()?;
    let smallest = u8::from(!sizes.contains(&0));
    let wanted = smallest..smallest + height as u8;
    let is_wrong = |&(place, size): &(usize, &u8)| !wanted.contains(size) || sizes[..place].contains(size);
    let Some((_, wrong)) = sizes.iter().enumerate().find(is_wrong) else { return Ok(Stack::new(&sizes)) };
    let missing =
        wanted.clone().find(|size| !sizes.contains(size)).expect("a wrong size takes another's place");
    let twice = if wanted.contains(wrong) { " twice" } else { "" };
    Err(format!("the stack has {wrong}{twice} and lacks {missing}; {FORM}"))
}

fn size(word: &str) -> Result<u8, String> {
    if word.starts_with(['-', '+']) && is_number(word) {
        return Err(format!(
            "{} has a sign, as burnt pancakes do, and only plain ones are solved; {FORM}",
            quoted(word)
        ));
    }
    word.strip_suffix(".0")
        .unwrap_or(word)
        .parse()
        .map_err(|_| format!("{} is no size; {FORM}", quoted(word)))
}
