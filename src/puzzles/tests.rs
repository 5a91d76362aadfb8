//! What every puzzle's generator promises, and the ways in that the puzzles' own tests share.

use crate::options::{OptionError, Value};
use crate::{Attempt, Limits, Options, Puzzle, Registry, Source};

pub(super) fn instances<P: Puzzle>(puzzle: &P, text: &str) -> Vec<P::Instance> {
    puzzle.parse(&Source::new("test", text)).unwrap().into_iter().map(|record| record.instance).collect()
}

/// A run on the first instance of a text.
pub(super) fn solve(domain: &str, spec: &str, text: &str) -> Attempt {
    let registry = Registry::default();
    let instances = registry.instances(domain, &Source::new("test", text)).unwrap();
    registry.solver(domain, spec).unwrap().run(&instances[0], Limits::default())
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
    Ok(Registry::default().find_puzzle(domain).unwrap().generate(&mut options, count, seed)?.collect())
}

#[test]
fn the_seeds_of_the_shipped_datasets_still_make_them() {
    for (file, flags, count, seed) in [
        ("ball-sort.jsonl", "", 120, 1),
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
