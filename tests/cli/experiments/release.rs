//! Results folders that the release's binary wrote, before runs.csv had its last seven columns.

use std::fs;

use crate::lab::{Lab, Row, assert_says};

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/release-results");
const ADDED: [&str; 7] =
    ["evaluated", "reopened", "first_expanded", "suboptimality", "counters", "table_bytes", "held_back_at"];
const SHARDS: [&str; 2] = ["shard-1", "shard-2"];

/// An experiment of 18 runs, in `whole` and in `SHARDS`.
pub fn stored() -> Lab {
    let lab = Lab::empty();
    let results = ["whole", SHARDS[0], SHARDS[1]].into_iter().flat_map(|folder| {
        ["runs.csv", "progress.csv", "manifest.json"].map(|file| format!("{folder}/{file}"))
    });
    for file in results.chain(["mine.toml".into(), "boards.jsonl".into()]) {
        lab.write(&file, fs::read(format!("{FIXTURE}/{file}")).unwrap());
    }
    lab
}

/// A folder's rows as they must be once it is written again.
pub fn widened(lab: &Lab, folder: &str) -> Vec<Row> {
    let empty = ADDED.map(|column| (column.to_owned(), String::new()));
    lab.runs(folder).into_iter().map(|row| empty.clone().into_iter().chain(row).collect()).collect()
}

#[test]
fn a_finished_folder_resumes_with_no_run_repeated_and_no_row_changed() {
    let lab = stored();
    let (rows, progress) = (widened(&lab, "whole"), lab.read("whole/progress.csv"));
    // Its added column, `generated`, stays empty too.
    let progress = progress.replace('\n', ",\n").replacen(",\n", ",generated\n", 1);
    assert_says(&lab.run(&["--out", "whole"]), "Every run is already done");
    assert_eq!((lab.runs("whole"), lab.read("whole/progress.csv")), (rows, progress));
    assert_says(&lab.read("whole/index.html"), "portfolio");
}

#[test]
fn a_report_changes_none_of_the_stored_files() {
    let lab = stored();
    let before = lab.read("whole/runs.csv");
    assert_says(&lab.exits(0, &["report", "whole"]).out, "portfolio");
    assert_eq!(lab.read("whole/runs.csv"), before);
}

#[test]
fn a_folder_that_was_killed_in_mid_line_makes_only_the_missing_runs() {
    // The second cut takes only the comma before the last cell, which is empty.
    for lost_bytes in [40, 2] {
        let lab = stored();
        let rows = widened(&lab, "whole");
        let lines: String = lab.read("whole/runs.csv").split_inclusive('\n').take(9).collect();
        lab.write("whole/runs.csv", &lines[..lines.len() - lost_bytes]);
        let err = lab.run(&["--out", "whole"]);
        assert_says(&err, "line 9: the last line is cut short");
        assert_says(&err, "7 already done, 11 to run");
        let after = lab.runs("whole");
        assert_eq!((after.len(), &after[..7]), (18, &rows[..7]));
        for row in &after[7..] {
            assert_eq!(row["evaluated"].is_empty(), row["strategy"] == "silent", "{row:?}");
            assert_eq!(row["first_expanded"].is_empty(), row["outcome"] != "solved", "{row:?}");
        }
    }
}

#[test]
fn shards_resume_and_merge_with_one_of_today() {
    let lab = stored();
    let old = widened(&lab, SHARDS[0]);
    assert_eq!(lab.exits(0, &["report", SHARDS[0], SHARDS[1], "--out", "old"]).err, "");
    assert_says(&lab.run(&["--shard", "2/2", "--out", SHARDS[1]]), "Every run is already done");

    lab.run(&["--shard", "2/2", "--out", "new"]);
    lab.exits(0, &["report", SHARDS[0], "new", "--out", "mixed"]);
    let mixed = lab.runs("mixed");
    assert!(mixed.len() == 18 && old.iter().chain(&lab.runs("new")).all(|row| mixed.contains(row)));
    for merged in ["old", "mixed"] {
        assert_says(&lab.run(&["--out", merged]), "Every run is already done");
    }
}

#[test]
fn a_folder_is_compared_with_one_of_today() {
    let lab = stored();
    lab.edit("mine.toml", "\"wastar(weight=2, reopen=false)\", \"portfolio\", \"ranked\", ", "");
    lab.run(&["--out", "new"]);
    assert_says(&lab.exits(1, &["diff", "whole", "new", "--ignore-time"]).out, "Missing from the new folder");
    lab.exits(0, &["diff", "whole", "new", "--ignore-time", "--allow-missing"]);
    assert_eq!(lab.read("results/diff/diff.csv").lines().count(), 1);
}
