//! `daily import` and `daily list`.

use super::fetch::SCRIPT;
use super::{ARCHIVE, DAYS};
use crate::lab::{Lab, assert_says, column};

#[test]
fn the_list_is_a_guarded_dataset() {
    let lab = Lab::with_archive();
    lab.daily(0, &["solve"]);
    let csv = lab.daily(0, &["list", "--format", "csv", "--to", "2025-01-02"]).out;
    insta::assert_snapshot!(csv);
    lab.write("list.csv", csv);
    let before = lab.bytes(ARCHIVE);
    assert_says(&lab.daily(0, &["import", "list.csv"]).out, "0 new boards, 2 already stored");
    assert!(lab.bytes(ARCHIVE) == before);
}

#[test]
fn a_new_title_or_place_on_the_grid_keeps_the_board_and_its_solution() {
    let lab = Lab::with_archive();
    lab.daily(0, &["solve"]);
    lab.write("moved.json", r#"{"id": "20250101", "name": "Nearer", "puzzle": "WWWWW/WP---/W-OO-/W----"}"#);
    assert_says(&lab.daily(0, &["import", "moved.json"]).out, "0 new boards, 1 retitled");
    let listed = lab.listed();
    assert_eq!((listed.len(), &*listed[0]["name"], &*listed[0]["solution"]), (3, "Nearer", "D"));
}

#[test]
fn changed_cells_keep_both_boards_with_the_newest_under_the_plain_id() {
    let lab = Lab::with_archive();
    lab.daily(0, &["solve"]);
    lab.write("new.txt", "P--X\n-OO-\n----\n");
    let warning = lab.daily(0, &["import", "new.txt", "--date", "2025-01-01"]).err;
    let listed = lab.listed();
    assert_says(&warning, &format!("its former board is kept as {}", listed[0]["id"]));
    assert_eq!(column(&listed[..2], "puzzle"), ["P----OO-----", "P--X-OO-----"]);
    assert_eq!(column(&listed[..2], "solution"), ["D", ""]);
    assert_eq!((&*listed[1]["id"], &*listed[1]["name"]), ("20250101", "Near"));

    lab.write("edited.json", format!(r#"{{"id": "{}", "puzzle": "P---OO---"}}"#, listed[0]["id"]));
    assert_says(&lab.harmless_refusal(&["import", "edited.json"]), "names an earlier board");

    lab.exits(0, &["daily", "import", ARCHIVE, "--archive", "copy"]);
    let copied = lab.exits(0, &["daily", "list", "--format", "csv", "--archive", "copy"]).out;
    assert_eq!(column(&crate::lab::rows(&copied), "id"), column(&listed, "id"));

    lab.daily(0, &["import", "days.jsonl"]);
    let listed = lab.listed();
    assert_eq!((listed.len(), &*listed[1]["id"], &*listed[1]["solution"]), (4, "20250101", "D"));
}

#[test]
fn a_saved_catalogue_is_read_as_a_fetched_one() {
    let lab = Lab::empty();
    lab.piped(SCRIPT, 0, &["daily", "import", "-", "--archive", ARCHIVE]);
    assert_eq!(column(&lab.listed(), "id"), ["20250201", "20250202"]);
}

#[test]
fn boards_without_ids_from_two_files_do_not_displace_each_other() {
    let lab = Lab::empty();
    for board in ["P--/-OO/---", "P--/OO-/---"] {
        lab.write("board.txt", board);
        let printed = lab.daily(0, &["import", "board.txt"]);
        assert_says(&printed.out, "1 new board.");
        assert_says(&printed.err, "will belong to no day");
    }
}

#[test]
fn a_file_with_any_fault_stores_nothing() {
    let lab = Lab::with_archive();
    let more = DAYS.replace("2025", "2024");
    lab.write("bad.jsonl", more.replace("PWO", "PPO"));
    assert_says(&lab.harmless_refusal(&["import", "bad.jsonl"]), "bad.jsonl, line 3");
    lab.write("twice.jsonl", more.replace("01-03", "01-01"));
    assert_says(&lab.harmless_refusal(&["import", "twice.jsonl"]), "is already used on line 1");
    assert_says(&lab.harmless_refusal(&["import", "days.jsonl", "--date", "20240101"]), "--date is for one");
    assert_says(&lab.harmless_refusal(&["import", "days.jsonl", "--date", "2999-01-01"]), "in the future");
    assert_says(&lab.harmless_refusal(&["import", "days.jsonl", "--date", "1/2/2024"]), "such as 2026-06-08");
}

#[test]
fn generate_does_not_write_over_an_archive() {
    assert_says(&Lab::with_archive().refusal(&["generate", "sudoku", "--out", ARCHIVE]), "it is a database");
}

#[test]
fn only_the_archive_may_be_named_before_the_step() {
    let lab = Lab::with_archive();
    assert_says(&lab.exits(0, &["daily", "--archive", ARCHIVE, "list"]).out, "Near");
    assert_says(
        &lab.harmless_refusal(&["--time", "1s", "solve"]),
        "--time before `solve` would have no effect",
    );
}
