//! What every puzzle's reader and generator promise, and the ways in that the puzzles' own tests share.

use proptest::prelude::*;

use crate::options::{OptionError, Value};
use crate::{Attempt, Limits, Options, Puzzle, Reader, Record, Registry, Source, Switch};

/// The records of a text named `a`, or its refusal.
pub(super) fn records<I>(read: Reader<I>, text: &str, switches: &[Switch]) -> Result<Vec<Record<I>>, String> {
    let source = switches.iter().copied().fold(Source::new("a", text), Source::with_switch);
    crate::input::collect(&source, read).map_err(|error| error.to_string())
}

#[track_caller]
pub(super) fn assert_refused<T: std::fmt::Debug>(result: Result<T, String>, cause: &str) {
    assert!(result.as_ref().is_err_and(|error| error.contains(cause)), "expected {cause:?} in {result:?}");
}

/// The puzzle that a text is taken for.
pub(super) fn guess(text: &str) -> Option<&'static str> {
    REGISTRY.guess(&Source::new("a", text)).ok().map(|puzzle| puzzle.name())
}

static REGISTRY: std::sync::LazyLock<Registry> = std::sync::LazyLock::new(Registry::default);

pub(super) fn instances<P: Puzzle>(puzzle: &P, text: &str) -> Vec<P::Instance> {
    puzzle.parse(&Source::new("test", text)).unwrap().into_iter().map(|record| record.instance).collect()
}

/// A run on the first instance of a text.
pub(super) fn solve(domain: &str, spec: &str, text: &str) -> Attempt {
    let instances = REGISTRY.instances(domain, &Source::new("test", text)).unwrap();
    REGISTRY.solver(domain, spec).unwrap().run(&instances[0], Limits::default())
}

/// `flags` reads like `width=5 os=3`.
pub(super) fn generated(
    domain: &str,
    flags: &str,
    count: usize,
    seed: u64,
) -> Result<Vec<String>, OptionError> {
    let pairs = flags.split_whitespace().map(|flag| flag.split_once('=').unwrap());
    let mut options =
        Options::new(pairs.map(|(name, value)| (name.into(), Value::Text(value.into()))).collect());
    Ok(REGISTRY.find_puzzle(domain).unwrap().generate(&mut options, count, seed)?.collect())
}

#[test]
fn a_text_that_looks_like_several_puzzles_goes_to_its_own() {
    let (board, blanks) = ("#####\n#@..#\n#.OO#\n#...#\n#####\n", "0 0 0 0 0 0 0 0 0\n");
    for (domain, text) in [
        ("tic-tac-go", include_str!("../../datasets/tic-tac-go.jsonl")),
        ("tic-tac-go", &format!("P.O.O{}", ".".repeat(59))),
        ("tic-tac-go", &format!("# ***\n{board}")),
        ("tic-tac-go", &format!("# *** #\n\n{board}")),
        ("tic-tac-go", &format!("{board}\n# ********\n# Boards\n# ********\n")),
        ("sokoban", "#####\n#pb.#\n#####\n"),
        ("ball-sort", include_str!("../../datasets/ball-sort.jsonl")),
        ("ball-sort", &("1 1 2 2 3 3 4 5 6\n".repeat(9) + "-\n-")),
        ("ball-sort", &("1 2 3 4 5 6 7 8 9\n".repeat(9) + "-\n-")),
        ("sudoku", &blanks.repeat(9)),
        ("sudoku", &format!("1 0 0 0 0 0 0 0 2\n{}", blanks.repeat(8))),
        ("sliding-tile", "From Stack Overflow\n1 4 2\n3 0 5\n6 7 8"),
    ] {
        assert_eq!(guess(text), Some(domain), "{text}");
        assert!(REGISTRY.instances(domain, &Source::new("a", text)).is_ok(), "{text}");
    }
    assert_eq!(guess(&format!("# {}\nP---\n-O--\n--O-", ".".repeat(72))), Some("tic-tac-go"));
}

proptest! {
    #[test]
    fn no_text_makes_a_reader_panic(
        level in r#"(capacity|[-abé# ,;:"'0-2\n\[\]]){0,40}"#,
        board in r#"(puzzle|width|[-PXOW#/ ,;:"'0-4é\n\[\]{}]){0,40}"#,
        stack in r#"(stack|pancake|[-é# ,;:/"0-3\n\[\]{}]){0,40}"#,
    ) {
        for (domain, text) in [("ball-sort", level), ("pancakes", stack), ("tic-tac-go", board)] {
            let (puzzle, source) = (REGISTRY.find_puzzle(domain).unwrap(), Source::new("noise", text));
            _ = (puzzle.recognises(&source), REGISTRY.likeliest(&source));
            if let Err(error) = puzzle.clone().instances(&source).map_err(|error| error.to_string()) {
                prop_assert!(error.starts_with("noise, line ") || error.starts_with("noise: it holds no instance"));
            }
        }
    }
}

#[test]
fn the_seeds_of_the_shipped_datasets_still_make_them() {
    for (file, flags, count, seed) in [
        ("ball-sort.jsonl", "", 120, 1),
        ("pancakes.jsonl", "height=10", 20, 1),
        ("sliding-tile.jsonl", "", 1, 1),
        ("sokoban.sok", "", 1, 1),
        ("sudoku.txt", "difficulty=normal", 2, 1),
        ("sudoku.txt", "difficulty=challenging", 2, 1),
        ("sudoku.txt", "difficulty=expert", 2, 1),
        ("sudoku.txt", "difficulty=diabolical", 2, 1),
        ("tic-tac-go.jsonl", "difficulty=trivial", 30, 1),
        ("tic-tac-go.jsonl", "difficulty=easy", 10, 2),
        ("tic-tac-go.jsonl", "difficulty=medium", 3, 3),
        ("tic-tac-go.jsonl", "difficulty=hard", 2, 4),
        ("tic-tac-go.jsonl", "difficulty=easy os=6", 2, 8),
    ] {
        let dataset =
            std::fs::read_to_string(format!("{}/datasets/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let lines = generated(file.split_once('.').unwrap().0, flags, count, seed).unwrap();
        assert!(lines.len() == count && dataset.contains(&lines.join("\n")), "{file} {flags}");
    }
}

#[test]
fn a_generator_refuses_bad_flags_with_the_cause() {
    for (domain, flags, cause) in [
        ("ball-sort", "colours=60 empty=5", "add up to at most 64 tubes"),
        ("ball-sort", "capacity=1", "such a level starts solved"),
        ("tic-tac-go", "width=2", "`width` is 2; a board is 3 to 8 cells each way"),
        ("tic-tac-go", "height=9", "to 8, not `9`"),
        ("tic-tac-go", "os=1", "`os` is a whole number from 2 to 6"),
        ("tic-tac-go", "difficulty=hrad", "hard"),
        ("tic-tac-go", "difficulty=expert width=4", "boards need 49 cells, and 4x4 has 16; raise `width`"),
        ("tic-tac-go", "os=5 width=3 height=4", "5 Os need 20 cells, and 3x4 has 12"),
    ] {
        let error = generated(domain, flags, 1, 1).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
