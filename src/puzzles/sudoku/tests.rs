use super::generate::{LEVELS, line};
use super::graph::board::Board;
use super::graph::propagate::propagate;
use super::queries::{count, hint};
use super::rules::replay::{read_solution, replay};
use super::rules::{Cell, Cells};
use super::samples::{plain_count, random_grid};
use super::show::order::fill_order;
use super::*;
use crate::Limits;
use crate::puzzles::dice::Dice;
use crate::puzzles::tests::{generated, solve};

pub(super) const EASY: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLVED: &str = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Generated, and in need of guesses.
const HARD: &str = "7.......55...98.1.1.8.25....4.6.15..2.7.8..........9.......31.2..241........6.34.";

pub(super) fn grid(line: &str) -> Grid {
    Grid(std::array::from_fn(|at| line[at..=at].parse().unwrap_or(0)))
}

#[test]
fn propagation_loses_no_solution_and_admits_no_false_one() {
    let (mut dice, mut met) = (Dice::new(2), [0; 3]);
    for round in 0..300 {
        let grid = random_grid(36 + round % 20, round % 3 == 0, &mut dice);
        let expected = plain_count(grid, 100);
        assert_eq!(count(&grid, 100), expected, "{}", grid.line());
        met[expected.min(2) as usize] += 1;
    }
    assert!(met.iter().all(|&grids| grids >= 20), "{met:?}");
}

#[test]
fn candidates_locked_in_a_box_leave_the_rest_of_their_row_or_column() {
    // The top left box can have its 1 only in the top row, or only in the left column.
    for (clues, cleared) in [([9, 10, 11, 18, 19, 20], Cell(8)), ([1, 2, 10, 11, 19, 20], Cell(72))] {
        let mut grid = Grid::EMPTY;
        clues.into_iter().zip(2..).for_each(|(cell, digit)| grid[Cell(cell)] = digit);
        let mut board = Board::new(&grid);
        assert!(board.digits(cleared).any(|digit| digit == 1));
        assert!(propagate(&mut board));
        assert!(board.digits(cleared).all(|digit| digit != 1));
    }
}

#[test]
fn singles_solve_an_easy_puzzle_in_one_edge() {
    let attempt = solve("sudoku", "first", EASY);
    assert_eq!((attempt.solution.as_deref(), attempt.expanded), (Some(SOLVED), 1));
    assert_eq!((attempt.length, attempt.h_initial, attempt.optimal), (Some(51), Some(51), true));
}

#[test]
fn first_and_shortest_are_plain_backtracking() {
    let expanded = ["dfs", "first", "shortest"].map(|spec| solve("sudoku", spec, HARD).expanded);
    assert!(expanded[0] > 1 && expanded.iter().all(|&count| count == expanded[0]), "{expanded:?}");
}

#[test]
fn fewest_candidates_and_propagation_each_save_guesses() {
    let expanded = ["dfs", "dfs(propagation=none)", "dfs(branching=rows, propagation=none)"]
        .map(|spec| solve("sudoku", spec, EASY).expanded);
    assert!(expanded[0] < expanded[1] && expanded[1] < expanded[2], "{expanded:?}");
}

#[test]
fn replay_names_what_is_wrong() {
    let refusal = |solution: &str| replay(&grid(EASY), solution).unwrap_err().to_string();
    assert_eq!(replay(&grid(EASY), &draw::draw(&grid(SOLVED))), Ok(51));
    assert_eq!(refusal(&SOLVED.replacen('5', "1", 1)), "r1c1 is 1, but its clue is 5");
    assert_eq!(refusal(&SOLVED.replacen('4', "2", 1)), "r1c3 and r1c9 are both 2, in one row");
    assert!(refusal(&format!("{SOLVED}9")).starts_with("found 82 digits"));
    assert!(refusal(EASY).starts_with("found '.' after 2 digits"));
}

#[test]
fn the_fill_order_has_each_blank_once_and_marks_the_guesses() {
    for (puzzle, guesses) in [(EASY, false), (HARD, true), (&Grid::EMPTY.line(), true)] {
        let solution = read_solution(&solve("sudoku", "first", puzzle).solution.unwrap()).unwrap();
        let (puzzle, steps) = (grid(puzzle), fill_order(&grid(puzzle), &solution));
        assert_eq!(steps.len(), puzzle.blanks().count());
        assert_eq!(steps.iter().map(|step| step.cell).collect::<Cells>(), puzzle.blanks().collect());
        assert_eq!(steps.iter().any(|step| step.guessed), guesses);
    }
}

#[test]
fn frames_run_from_the_puzzle_to_a_valid_solution() {
    let frames = animate::animate(&grid(EASY), SOLVED).frames;
    assert_eq!(frames.len(), 52);
    assert_eq!([frames[0]["cells"].as_str(), frames[51]["cells"].as_str()], [Some(EASY), Some(SOLVED)]);
    assert_eq!(animate::animate(&grid(HARD), SOLVED).frames.len(), 1);
}

#[test]
fn a_hint_is_the_tightest_blank_and_the_nearest_of_those() {
    let near = |cell: &str| hint(&grid(EASY), cell.parse().ok());
    assert_eq!(near(""), "r5c5: candidates 5; digit 5");
    assert_eq!(near("r1c1"), "r5c5: candidates 5; digit 5");
    assert_eq!(near("R9C9"), "r7c9: candidates 4; digit 4");
    assert_eq!(hint(&grid(SOLVED), None), "no hint: the grid is full");
    assert_eq!(hint(&grid(&EASY.replacen("53.", "531", 1)), None), "no hint: the grid has no solution");
    assert!(hint(&Grid::EMPTY, None).ends_with("as the grid has several solutions"));
}

fn assert_unique_and_fully_hidden(count: usize) {
    for (level, _, blanks) in LEVELS {
        for line in generated("sudoku", &format!("difficulty={level}"), count, 1).unwrap() {
            assert_eq!((line.len(), line.matches('.').count()), (81, blanks as usize), "{line}");
            assert_eq!(plain_count(grid(&line), 2), 1, "{line}");
        }
    }
}

#[test]
fn generated_puzzles_are_unique_and_hide_their_levels_cells() {
    assert_unique_and_fully_hidden(4);
}

#[test]
#[ignore = "slow without optimisation"]
fn so_are_200_of_each_level() {
    assert_unique_and_fully_hidden(200);
}

#[test]
fn a_puzzle_that_falls_short_says_so_in_a_comment() {
    assert_eq!(line(&grid(EASY), 60), format!("{EASY} # 51 blanks, short of 60"));
}

#[test]
fn a_state_is_shown_with_its_digits_and_candidates_and_drawn_like_a_puzzle() {
    let clues = grid(EASY);
    let tree = Filling::new(&clues, Settings { branching: settings::Branching::Rows, propagates: false })
        .into_space();
    let shown = crate::Positions::reader(&clues, &crate::Meter::new(Limits::default()))(&tree.start());
    assert!((0..81).all(|at| shown.digit(at / 9, at % 9) == clues.digit(at / 9, at % 9)));
    assert_eq!(
        (clues.digit(0, 1), clues.digit(1, 0), clues.digit(0, 2), shown.blanks()),
        (Some(3), Some(6), None, 51)
    );
    assert!(shown.candidates(0, 2).eq([1, 2, 4]) && shown.candidates(0, 0).eq([5]));
    assert!(tree.draw(&tree.start()).unwrap().starts_with("5 3 . | . 7 . | . . .\n"));
}
