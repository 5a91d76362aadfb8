use crate::lab::{Lab, assert_says, rows};

#[test]
fn the_seed_decides_the_dataset() {
    let lab = Lab::empty();
    let generate =
        |seed| lab.exits(0, &["generate", "ball-sort", "--count", "3", "--seed", seed, "--colours", "4"]).out;
    assert_eq!(generate("5"), generate("5"));
    assert_ne!(generate("5"), generate("6"));
}

#[test]
fn a_generated_file_can_be_solved() {
    let lab = Lab::empty();
    assert_eq!(lab.exits(0, &["generate", "ball-sort", "--colours", "3", "--out", "new/a.jsonl"]).out, "");
    assert_eq!(rows(&lab.exits(0, &["solve", "new/a.jsonl", "--format", "csv"]).out).len(), 10);
}

#[test]
fn a_bad_option_leaves_the_old_file_alone() {
    let lab = Lab::new();
    let before = lab.read("boards.jsonl");
    assert_says(
        &lab.refusal(&["generate", "ball-sort", "--colours", "999", "--out", "boards.jsonl"]),
        "`colours`",
    );
    assert_eq!(lab.read("boards.jsonl"), before);
}
