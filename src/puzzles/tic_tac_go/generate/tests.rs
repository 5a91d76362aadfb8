use super::*;
use crate::puzzles::tests::{generated, instances, solve};
use crate::puzzles::tic_tac_go::TicTacGo;
use crate::puzzles::tic_tac_go::rules::Cells;

fn lines(flags: &str, count: usize, seed: u64) -> Vec<String> {
    generated("tic-tac-go", flags, count, seed).unwrap()
}

fn boards(text: &str) -> Vec<Board> {
    instances(&TicTacGo::default(), text)
}

fn distinct(boards: &[Board]) -> usize {
    boards.iter().map(Board::canonical).collect::<HashSet<_>>().len()
}

/// The expansions in which `astar` wins a board, which must not start won.
fn effort(line: &str) -> u64 {
    let attempt = solve("tic-tac-go", "astar", line);
    assert!(attempt.length > Some(0), "{line}: {attempt:?}");
    attempt.expanded
}

#[test]
fn the_default_flags_keep_their_boards_too() {
    let expected = [
        r#"{"id":"medium-7x7-s1-001","width":7,"height":7,"puzzle":"XX--X---OP--X---X-WX--X-----X-WX-X---O--WX-XX-XX-"}"#,
        r#"{"id":"medium-6x6-s1-002","width":6,"height":6,"puzzle":"-X--P---XX---OWWO-X-W-----X-X---X-X-"}"#,
        r#"{"id":"medium-8x8-s1-003","width":8,"height":8,"puzzle":"----XX-X-X--X---O-W--W---XXOXX-XX--X-XX---WX-W-P------X-X--X-X-X"}"#,
    ];
    assert_eq!(lines("", 3, 1), expected);
    assert_ne!(boards(&lines("", 1, 9)[0]), boards(expected[0]));
}

#[test]
fn boards_have_the_size_and_os_asked_for_and_can_be_won() {
    for (width, height, os) in [(3, 4, 2), (3, 8, 2), (8, 3, 3), (4, 4, 4), (5, 4, 2), (7, 6, 6), (8, 8, 2)] {
        let lines = lines(&format!("difficulty=trivial width={width} height={height} os={os}"), 5, 9);
        assert_eq!(lines.iter().filter(|line| effort(line) > 0).count(), 5);
        for board in boards(&lines.join("\n")) {
            assert_eq!((board.width, board.height, board.os.count_ones()), (width, height, os));
            assert_eq!(board.trimmed(), board);
            assert!(!Cells(board.xs).has_line());
        }
    }
}

#[test]
fn each_difficulty_is_more_work_for_astar_than_the_last() {
    let medians = ["trivial", "easy", "medium", "hard"].map(|name| {
        let lines = lines(&format!("difficulty={name} width=6"), 5, 9);
        let mut expanded: Vec<_> = lines.iter().map(|line| effort(line)).collect();
        expanded.sort_unstable();
        expanded[2]
    });
    assert!(medians.is_sorted_by(|easier, harder| easier < harder), "{medians:?}");
}

#[test]
fn a_size_with_few_boards_runs_out_rather_than_repeat_one_in_a_mirror() {
    let boards = boards(&lines("width=3", 100_000, 9).join("\n"));
    assert!((10..100_000).contains(&boards.len()), "{}", boards.len());
    assert_eq!(distinct(&boards), boards.len());
}

#[test]
fn a_request_that_no_board_meets_ends_with_none() {
    assert_eq!(lines("difficulty=medium width=5 os=6", 1, 1), [""; 0]);
}

#[test]
fn the_corpus_has_240_distinct_boards_some_with_extra_os() {
    let boards = boards(include_str!("../../../../datasets/tic-tac-go.jsonl"));
    assert_eq!((boards.len(), distinct(&boards)), (240, 240));
    assert!(boards.iter().any(|board| board.os.count_ones() > 2));
}
