use super::*;
use crate::options::Value;
use crate::puzzles::tic_tac_go::TicTacGo;
use crate::puzzles::tic_tac_go::rules::cells::Cells;
use crate::{Attempt, Limits, Puzzle, Registry, Source};

const CORPUS: &str = include_str!("../../../../datasets/tic-tac-go.jsonl");

/// `flags` reads like `width=5 os=3`.
fn lines(flags: &str, count: usize, seed: u64) -> Result<Vec<String>, OptionError> {
    let pairs = flags.split_whitespace().map(|flag| flag.split_once('=').unwrap());
    let given = pairs.map(|(name, value)| (name.to_owned(), Value::Text(value.to_owned())));
    Ok(generate(&mut Options::new(given.collect()), count, seed)?.collect())
}

fn source(flags: &str, count: usize) -> Source {
    Source::new("generated.jsonl", lines(flags, count, 9).unwrap().join("\n"))
}

fn boards(source: &Source) -> Vec<Board> {
    TicTacGo::default().parse(source).unwrap().into_iter().map(|record| record.instance).collect()
}

fn distinct(boards: &[Board]) -> usize {
    boards.iter().map(Board::canonical).collect::<HashSet<_>>().len()
}

/// What `astar` makes of each board, once its solution has been replayed.
fn solve(source: &Source) -> Vec<Attempt> {
    let registry = Registry::default();
    let solver = registry.solver("tic-tac-go", "astar").unwrap();
    let attempts = registry.instances("tic-tac-go", source).unwrap().into_iter().map(|board| {
        let attempt = solver.run(&board, Limits::default());
        let keys = board
            .replay(attempt.solution.as_deref().unwrap_or_default())
            .unwrap_or_else(|why| panic!("{}: {why}", board.id()));
        assert!(keys > 0, "{} starts won", board.id());
        attempt
    });
    attempts.collect()
}

#[test]
fn the_seeds_of_the_corpus_still_make_its_boards() {
    for (flags, count, seed) in [
        ("difficulty=trivial", 30, 1),
        ("difficulty=easy", 10, 2),
        ("difficulty=medium", 3, 3),
        ("difficulty=hard", 2, 4),
        ("difficulty=easy os=6", 2, 8),
    ] {
        assert!(CORPUS.contains(&lines(flags, count, seed).unwrap().join("\n")), "{flags}");
    }
}

#[test]
fn the_default_flags_keep_their_boards_too() {
    let expected = [
        r#"{"id":"medium-7x7-s1-001","width":7,"height":7,"puzzle":"XX--X---OP--X---X-WX--X-----X-WX-X---O--WX-XX-XX-"}"#,
        r#"{"id":"medium-6x6-s1-002","width":6,"height":6,"puzzle":"-X--P---XX---OWWO-X-W-----X-X---X-X-"}"#,
        r#"{"id":"medium-8x8-s1-003","width":8,"height":8,"puzzle":"----XX-X-X--X---O-W--W---XXOXX-XX--X-XX---WX-W-P------X-X--X-X-X"}"#,
    ];
    assert_eq!(lines("", 3, 1).unwrap(), expected);
    assert_ne!(boards(&source("", 1)), boards(&Source::new("pinned.jsonl", expected[0])));
}

#[test]
fn boards_have_the_size_and_os_asked_for_and_can_be_won() {
    for (width, height, os) in [(3, 4, 2), (3, 8, 2), (8, 3, 3), (4, 4, 4), (5, 4, 2), (7, 6, 6), (8, 8, 2)] {
        let source = source(&format!("difficulty=trivial width={width} height={height} os={os}"), 5);
        assert_eq!(solve(&source).len(), 5);
        for board in boards(&source) {
            assert_eq!((board.width, board.height, board.os.count_ones()), (width, height, os));
            assert_eq!(board.trimmed(), board);
            assert!(!Cells(board.xs).has_line());
        }
    }
}

#[test]
fn each_difficulty_is_more_work_for_astar_than_the_last() {
    let medians = ["trivial", "easy", "medium", "hard"].map(|name| {
        let attempts = solve(&source(&format!("difficulty={name} width=6"), 5));
        let mut expanded: Vec<_> = attempts.iter().map(|attempt| attempt.expanded).collect();
        expanded.sort_unstable();
        expanded[2]
    });
    assert!(medians.is_sorted_by(|easier, harder| easier < harder), "{medians:?}");
}

#[test]
fn a_size_with_few_boards_runs_out_rather_than_repeat_one_in_a_mirror() {
    let boards = boards(&source("width=3", 100_000));
    assert!((10..100_000).contains(&boards.len()), "{}", boards.len());
    assert_eq!(distinct(&boards), boards.len());
}

#[test]
fn a_request_that_no_board_meets_ends_with_none() {
    assert_eq!(lines("difficulty=medium width=5 os=6", 1, 1).unwrap(), [""; 0]);
}

#[test]
fn bad_flags_are_refused_with_the_cause() {
    for (flags, cause) in [
        ("width=2", "`width` is 2; a board is 3 to 8 cells each way"),
        ("height=9", "to 8, not `9`"),
        ("os=1", "`os` is a whole number from 2 to 6"),
        ("difficulty=hrad", "hard"),
        ("difficulty=expert width=4", "expert boards need 49 cells, and 4x4 has 16; raise `width`"),
        ("os=5 width=3 height=4", "5 Os need 20 cells, and 3x4 has 12"),
    ] {
        let error = lines(flags, 1, 1).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_corpus_has_240_distinct_boards_some_with_extra_os() {
    let boards = boards(&Source::new("tic-tac-go.jsonl", CORPUS));
    assert_eq!((boards.len(), distinct(&boards)), (240, 240));
    assert!(boards.iter().any(|board| board.os.count_ones() > 2));
}
