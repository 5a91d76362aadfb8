//! Levels and solutions, drawn for the terminal.

use console::{Alignment, Style, measure_text_width, pad_str, truncate_str};

use crate::input::printable;
use crate::puzzles::ball_sort::rules::level::{Level, Rule};
use crate::puzzles::ball_sort::rules::replay::{Game, moves};
use crate::puzzles::shelf::{COLUMNS, shelf};

/// What a phone shows legibly.
const NARROW_COLUMNS: usize = 44;
const LONGEST_NAME: usize = 16;

/// Terminal colours for names that hold one of these words; a longer word comes before one inside it.
const NAMED: [(&str, u8); 17] = [
    ("lightblue", 117),
    ("lightgreen", 120),
    ("darkblue", 27),
    ("darkgreen", 28),
    ("red", 196),
    ("orange", 208),
    ("yellow", 220),
    ("lime", 154),
    ("green", 34),
    ("cyan", 51),
    ("blue", 33),
    ("purple", 129),
    ("violet", 141),
    ("pink", 212),
    ("brown", 130),
    ("gray", 245),
    ("grey", 245),
];
const UNNAMED: [u8; 12] = [203, 39, 220, 41, 171, 208, 51, 137, 218, 105, 148, 246];

/// The tubes as they were read, standing upright over their numbers.
pub(crate) fn draw(level: &Level) -> String {
    shelved(level, COLUMNS, true)
}

pub(crate) fn draw_narrow(level: &Level) -> String {
    shelved(level, NARROW_COLUMNS, true)
}

/// A search sorts the tubes, so numbers under them would not be those of the moves.
pub(crate) fn draw_state(level: &Level) -> String {
    shelved(level, NARROW_COLUMNS, false)
}

fn shelved(level: &Level, room: usize, is_numbered: bool) -> String {
    let width =
        (0..level.colours.len()).map(|ball| measure_text_width(&label(level, ball as u8))).max().unwrap_or(1);
    let centred = |text: &str, width| pad_str(text, width, Alignment::Center, None).into_owned();
    let column = |(number, tube): (usize, &Vec<u8>)| {
        let slot = |slot| tube.get(slot).map(|&ball| label(level, ball)).unwrap_or_default();
        let mut lines: Vec<_> =
            (0..level.capacity).rev().map(|index| format!("│{}│", centred(&slot(index), width))).collect();
        lines.push(format!("└{}┘", "─".repeat(width)));
        lines.extend(is_numbered.then(|| centred(&number.to_string(), width + 2)));
        lines
    };
    let columns: Vec<_> = (1..).zip(&level.tubes).map(column).collect();
    let shelves = columns.len().div_ceil(room / (width + 3)).max(1);
    let rows = columns.chunks(columns.len().div_ceil(shelves).max(1));
    rows.map(|row| shelf(row, width + 2, " ")).collect::<Vec<_>>().join("\n")
}

/// The numbered moves, each with the balls that it carries. It stops before a bad move.
pub(crate) fn draw_solution(level: &Level, rule: Rule, solution: &str) -> String {
    let mut game = Game::new(level, rule);
    let entry = |(number, text): (usize, String)| {
        let carried = game.play(&text).ok()?;
        let count = if carried.balls > 1 { format!(" ×{}", carried.balls) } else { String::new() };
        Some(vec![format!("{number:>3}. {text:<5} {}{count}", label(level, carried.colour))])
    };
    let entries: Vec<_> = (1..).zip(moves(solution)).map_while(entry).collect();
    let width = entries.iter().flatten().map(|entry| measure_text_width(entry)).max().unwrap_or(0);
    entries.chunks((COLUMNS / (width + 2)).max(1)).map(|row| shelf(row, width, "  ")).collect()
}

/// A colour's name, painted. The name is always shown, so the paint need not tell colours apart.
fn label(level: &Level, ball: u8) -> String {
    let name = printable(level.colour(ball));
    let letters = name.to_lowercase().replace([' ', '_', '-'], "");
    let named = NAMED.iter().find(|(word, _)| letters.contains(word)).map(|&(_, paint)| paint);
    let style = match named {
        Some(paint) => Style::new().color256(paint),
        // An unknown word may well be a colour, which any paint would contradict.
        None if letters.chars().filter(|c| c.is_alphabetic()).count() > 2 => Style::new(),
        None => Style::new().color256(UNNAMED[usize::from(ball) % UNNAMED.len()]),
    };
    style.apply_to(truncate_str(&name, LONGEST_NAME, "…")).to_string()
}

#[cfg(test)]
mod tests {
    use console::strip_ansi_codes;

    use super::*;

    #[test]
    fn tubes_stand_upright_over_their_numbers() {
        let expected = "│b│ │ │ │ │\n│a│ │b│ │ │\n└─┘ └─┘ └─┘\n 1   2   3\n";
        assert_eq!(strip_ansi_codes(&draw(&Level::from_letters(2, "ab b -"))), expected);
    }

    #[test]
    fn each_move_shows_the_balls_that_it_carries() {
        let drawing = draw_solution(&Level::from_letters(3, "abb b aa"), Rule::Pour, "1-2 1-3");
        assert_eq!(strip_ansi_codes(&drawing), "  1. 1-2   b ×2    2. 1-3   a\n");
    }

    #[test]
    fn long_and_hostile_names_neither_widen_nor_steer_the_terminal() {
        let mut level = Level::from_letters(2, &"ab ".repeat(64));
        level.colours = vec!["x".repeat(500), "\u{1b}[2J\u{7}\nred".into()];
        let drawing = draw(&level);
        assert!(drawing.lines().all(|line| measure_text_width(line) <= COLUMNS));
        assert!(!drawing.contains("\u{1b}[2J") && !drawing.contains('\u{7}'));
    }
}
