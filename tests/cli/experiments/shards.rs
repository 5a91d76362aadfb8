//! Shards, merged, are the whole experiment.

use crate::lab::{Lab, assert_says, column};

const SHARDS: [&str; 3] =
    ["results/mine/shard-1-of-3", "results/mine/shard-2-of-3", "results/mine/shard-3-of-3"];

/// An experiment of 12 runs, whole in `whole` and split in `SHARDS`.
fn sharded() -> Lab {
    let lab = Lab::new();
    lab.edit("mine.toml", "[limits]", "repeats = 2\n[limits]");
    lab.run(&["--out", "whole"]);
    for (shard, jobs) in [("1/3", "1"), ("2/3", "2"), ("3/3", "1")] {
        assert_says(&lab.run(&["--shard", shard, "--jobs", jobs]), ": 4 runs");
    }
    lab
}

fn merge(lab: &Lab, folders: &[&str]) -> String {
    lab.exits(0, &[&["report", "--out", "merged"], folders].concat()).err
}

#[test]
fn merged_shards_equal_a_whole_run_in_which_a_copy_counts_once_and_a_rival_is_refused() {
    let lab = sharded();
    assert_eq!(merge(&lab, &SHARDS), "");
    assert_eq!(lab.untimed("merged"), lab.untimed("whole"));
    assert_says(&lab.run(&["--out", "merged"]), "Every run is already done");

    let warning = merge(&lab, &[&SHARDS[..], &SHARDS[..1]].concat());
    assert_says(&warning, "Counted once, though found more often: bfs on");
    assert_eq!(lab.untimed("merged"), lab.untimed("whole"));
    assert_says(&lab.read("merged/report.md"), "12 runs of 2 strategies");
    assert_says(&lab.refusal(&["report", "whole", SHARDS[0]]), "hold two different results for bfs on");
}

#[test]
fn missing_runs_are_named_and_can_be_made_in_the_merged_folder() {
    let lab = sharded();
    let warning = merge(&lab, &[SHARDS[0], SHARDS[2]]);
    for text in [warning, lab.read("merged/index.html").replace("&#x2f;", "/")] {
        assert_says(&text, "Missing 4 runs, of shard 2/3");
        for row in lab.runs(SHARDS[1]) {
            assert_says(&text, &format!("{} on {} (", row["strategy"], row["instance"]));
        }
    }
    assert_says(&lab.run(&["--out", "merged"]), "8 already done, 4 to run");
    assert_eq!(lab.untimed("merged"), lab.untimed("whole"));
}

#[test]
fn a_merged_folder_remembers_that_the_cpus_differed() {
    let lab = sharded();
    lab.edit(&format!("{}/manifest.json", SHARDS[1]), "\"cpu\": \"", "\"cpu\": \"Abacus ");
    assert_says(&merge(&lab, &SHARDS), "different CPUs");
    assert_says(&lab.exits(0, &["report", "merged"]).err, "Abacus");
}

#[test]
fn a_merge_sets_aside_only_rows_that_it_would_lose() {
    let lab = sharded();
    merge(&lab, &SHARDS[..2]);
    merge(&lab, &SHARDS);
    assert!(!lab.path("merged/previous-1").exists());
    assert_says(&merge(&lab, &SHARDS[..2]), "previous-1");
    assert_eq!(lab.runs("merged/previous-1").len(), 12);
}

#[test]
fn an_added_strategy_moves_no_run_to_another_shard() {
    let lab = sharded();
    lab.edit("mine.toml", "[\"bfs\"", "[\"dfs\", \"bfs\"");
    assert_says(&lab.run(&["--shard", "2/3"]), "4 already done, 2 to run");
    assert!(column(&lab.runs(SHARDS[1]), "strategy").contains(&"dfs"));
}

#[test]
fn shards_with_nothing_to_do_merge_too() {
    let lab = Lab::new();
    let folders = ["1", "2", "3", "4", "5"];
    for index in folders {
        lab.run(&["--shard", &format!("{index}/5"), "--out", index]);
    }
    assert_eq!(merge(&lab, &folders), "");
    assert_eq!(lab.runs("merged").len(), 6);
}

#[test]
fn a_bad_shard_or_another_shards_folder_is_refused() {
    let lab = sharded();
    for shard in ["0/3", "4/3", "1/0", "3", "a/b"] {
        assert_says(&lab.refusal(&["run", "mine.toml", "--shard", shard]), "I from 1 to N");
    }
    let message = lab.refusal(&["run", "mine.toml", "--shard", "2/3", "--out", SHARDS[0]]);
    assert_says(&message, "it was shard 1/3");
}

#[test]
fn a_stored_merge_of_version_1_still_names_its_missing_run_and_its_cpus() {
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/merged-v1");
    let warnings = Lab::empty().exits(0, &["report", fixture, "--out", "report"]).err;
    assert_says(&warnings, "Missing 1 run, of shard 2/3: bfs on far (tic-tac-go / boards).");
    assert_says(&warnings, "CPU 1 | CPU 3");
}

#[test]
fn a_plan_of_ten_thousand_million_runs_is_counted_and_a_shard_makes_only_its_own() {
    let lab = Lab::new();
    let board = |id| format!("{{\"id\": \"{id}\", \"puzzle\": \"P---/-OO-/----\"}}\n");
    lab.write("boards.jsonl", (0..1000).map(board).collect::<String>());
    let weights = Vec::from_iter((2..1001).map(|weight| format!("1.{weight:04}1"))).join(", ");
    lab.edit("mine.toml", "weight=2", &format!("weight=[{weights}]"));
    lab.edit("mine.toml", "[limits]", "repeats = 10_000\n[limits]");
    let forecast = |flags: &[&str]| lab.exits(0, &[&["run", "mine.toml", "--dry-run"], flags].concat()).out;
    assert_says(&forecast(&[]), ": 10,000,000,000 runs");
    assert_says(&forecast(&["--shard", "3/8"]), ": 1,250,000,000 runs");
    assert_says(&forecast(&["--slurm"]), "--array=1-16 ");
    assert_says(&lab.run(&["--shard", "1/4000000000"]), ": 0 runs");
}
