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
fn a_generated_file_can_be_solved_also_after_a_bad_option() {
    let lab = Lab::empty();
    let generate = |colours| ["generate", "ball-sort", "--colours", colours, "--out", "new/a.jsonl"];
    assert_eq!(lab.exits(0, &generate("3")).out, "");
    let before = lab.read("new/a.jsonl");
    assert_says(&lab.refusal(&generate("999")), "`colours`");
    assert_eq!(lab.read("new/a.jsonl"), before);
    assert_eq!(rows(&lab.exits(0, &["solve", "new/a.jsonl", "--format", "csv"]).out).len(), 10);
}
