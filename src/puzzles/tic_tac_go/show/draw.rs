//! Boards and solutions, drawn for the terminal.

use console::style;

use crate::puzzles::keys::keys;
use crate::puzzles::shelf::{COLUMNS, shelf};
use crate::puzzles::tic_tac_go::rules::board::{Board, Cell};
use crate::puzzles::tic_tac_go::rules::replay::Game;

const GUTTER: &str = "   ";

/// The board, in symbols that the reader takes back.
pub(crate) fn draw(board: &Board) -> String {
    picture(&board.rows()).join("\n") + "\n"
}

/// A strip of frames, one after each straight run of pushes and one at the end, under the keys that lead
/// there. It stops before a bad move.
pub(crate) fn draw_solution(board: &Board, solution: &str) -> String {
    let width = 2 * usize::from(board.width) - 1;
    let frames = frames(board, solution);
    let strips = frames.chunks((COLUMNS + GUTTER.len()) / (width + GUTTER.len()));
    strips.map(|frames| strip(frames, width)).collect::<Vec<_>>().join("\n")
}

struct Frame {
    keys: String,
    rows: Vec<Vec<Cell>>,
}

fn frames(board: &Board, solution: &str) -> Vec<Frame> {
    let mut game = Game::new(board);
    let mut frames: Vec<Frame> = Vec::new();
    let mut last_push = None;
    for key in keys(solution) {
        let Ok(pushed) = game.press(key) else { break };
        let run_goes_on = last_push.is_none_or(|last| pushed && key == last);
        let earlier = frames.pop_if(|_| run_goes_on).map(|frame| frame.keys).unwrap_or_default();
        frames.push(Frame { keys: format!("{earlier}{key}"), rows: game.rows().to_vec() });
        last_push = pushed.then_some(key);
    }
    frames
}

fn strip(frames: &[Frame], width: usize) -> String {
    let caption_lines = frames.iter().map(|frame| frame.keys.len().div_ceil(width)).max().unwrap_or(0);
    let column = |frame: &Frame| {
        let caption = frame.keys.as_bytes().chunks(width).map(String::from_utf8_lossy);
        let mut lines: Vec<_> = caption.map(|keys| style(keys).bold().to_string()).collect();
        lines.resize(caption_lines, String::new());
        lines.extend(picture(&frame.rows));
        lines
    };
    shelf(&frames.iter().map(column).collect::<Vec<_>>(), width, GUTTER)
}

fn picture(rows: &[Vec<Cell>]) -> Vec<String> {
    let symbol = |cell: &Cell| match cell {
        Cell::Wall => style('#').dim().to_string(),
        Cell::Floor => style('.').dim().to_string(),
        Cell::X => style('X').red().to_string(),
        Cell::O => style('O').cyan().bold().to_string(),
        Cell::Player => style('P').yellow().bold().to_string(),
    };
    rows.iter().map(|row| row.iter().map(symbol).collect::<Vec<_>>().join(" ")).collect()
}

#[cfg(test)]
mod tests {
    use console::{measure_text_width, strip_ansi_codes};

    use super::*;

    #[test]
    fn a_frame_follows_each_run_of_pushes_and_the_last_walk() {
        let drawing = draw_solution(&Board::from_grid("-O-- P--O ----"), "URRDDR");
        let expected = "URR       DDR\n\
                        . . P O   . . . O\n\
                        . . . O   . . . O\n\
                        . . . .   . . . P\n";
        assert_eq!(strip_ansi_codes(&drawing), expected);
    }

    #[test]
    fn long_solutions_wrap_within_a_hundred_columns() {
        let board = Board::from_grid("-------- -PX----- -------- O------O");
        let drawing = draw_solution(&board, &("UD".repeat(60) + &"RURRDLULLD".repeat(9)));
        assert!(drawing.lines().all(|line| measure_text_width(line) <= COLUMNS));
        assert_eq!(drawing.matches('P').count(), 19);
    }
}
