use crate::lab::{Lab, assert_says};

#[test]
fn a_winning_solution_is_valid() {
    let lab = Lab::new();
    assert_eq!(
        lab.exits(0, &["verify", "boards.jsonl", "D", "--id", "near"]).out,
        "valid: solved in 1 move\n"
    );
    assert_says(&lab.exits(0, &["verify", "-P--/-OO-/----", "l", "d"]).out, "2 moves");
    assert_says(&lab.piped("a b; b a; -", 0, &["verify", "-", "1-3 2-1 2-3"]).out, "3 moves");
}

#[test]
fn a_refused_solution_fails_the_check_and_its_first_bad_move_is_named() {
    for (solution, cause) in
        [("RU", "move 2"), ("DD", "after the win"), ("R", "ends without"), ("", "ends without")]
    {
        assert_says(&Lab::empty().exits(1, &["verify", "P---/-OO-/----", solution]).out, cause);
    }
}

#[test]
fn a_file_of_several_instances_needs_an_id_that_it_has() {
    let lab = Lab::new();
    assert_says(&lab.refusal(&["verify", "boards.jsonl", "D"]), "choose one with --id");
    assert_says(&lab.refusal(&["verify", "boards.jsonl", "D", "--id", "neat"]), "the nearest is `near`");
}
