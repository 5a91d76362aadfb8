//! The sliding-tile puzzle from the command line: its goals, and its shared tables.

use std::process::Stdio;

use crate::lab::{Lab, assert_says, column, rows};

const TOY: &str = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15";

#[test]
fn the_toys_goal_is_a_flag_or_a_key_of_the_config() {
    let lab = Lab::empty();
    let solve = ["solve", TOY, "--strategy", "astar(h=manhattan)"];
    assert_says(&lab.exits(0, &solve).out, "can be reached, with --blank-last");
    assert_says(&lab.exits(0, &[&solve[..], &["--blank-last"]].concat()).out, "│ 13 14 15  · │");
    lab.exits(0, &["verify", TOY, "R", "--blank-last"]);

    lab.write("toy.txt", TOY);
    lab.write(
        "toy.toml",
        "datasets = ['toy.txt']\nstrategies = ['bae(h=manhattan)']\nblank_last = true\nisolate = true",
    );
    lab.exits(0, &["run", "toy.toml", "--out", "out"]);
    assert_eq!(column(&lab.runs("out"), "solution"), ["R"]);
    lab.edit("toy.toml", "blank_last = true", "");
    assert_says(&lab.exits(2, &["run", "toy.toml", "--out", "out"]).err, "blank_last was true");
}

#[test]
fn bae_is_refused_before_any_run_on_a_puzzle_that_cannot_be_reversed() {
    let lab = Lab::new();
    for spec in ["bae", "portfolio(members=[astar, bae])"] {
        lab.write("bae.toml", format!("datasets = ['boards.jsonl']\nstrategies = ['bfs', '{spec}']"));
        assert_says(
            &lab.refusal(&["run", "bae.toml", "--out", "out"]),
            "tic-tac-go cannot be reversed: it has",
        );
        assert!(!lab.path("out").exists());
    }
}

/// Two processes at once, and then a third. Each has tables that only a member and an evaluator use.
#[test]
fn tables_are_built_before_the_runs_recorded_once_and_then_read_from_the_cache() {
    let lab = Lab::empty();
    lab.write("tray.txt", "8 6 0 4 1 5 7 2 13 12 11 3 9 14 10 15");
    lab.write(
        "tray.toml",
        "datasets = ['tray.txt']\nstrategies = ['portfolio(members=[astar(h=pdb)], h=blind, tables=small)', \
         'focal(by=pdb, h=manhattan, tables=small)']",
    );
    let start = |out| {
        let mut run = lab.command(&["run", "tray.toml", "--out", out]);
        run.env("SEARCHLAB_CACHE", lab.path("cache"))
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    };
    let tables = |out: &str| {
        let manifest: serde_json::Value =
            serde_json::from_str(&lab.read(&format!("{out}/manifest.json"))).unwrap();
        manifest["tables"].as_array().unwrap().clone()
    };
    for mut run in ["a", "b"].map(start) {
        assert!(run.wait().unwrap().success());
    }
    assert!(start("c").wait().unwrap().success());
    assert_eq!(["a", "b", "c"].map(|out| tables(out).len()), [3; 3]);
    assert!(tables("a").iter().chain(&tables("b")).any(|table| table["built"] == true));
    assert!(tables("c").iter().all(|table| table["built"] == false), "{:?}", tables("c"));
    assert_eq!(lab.untimed("a")[0], lab.untimed("c")[0]);
    assert_says(&lab.read("c/report.md"), "read from the cache");
}

#[test]
fn generated_trays_are_read_back_and_solvable() {
    let lab = Lab::empty();
    let trays = lab.exits(0, &["generate", "sliding-tile", "--side", "3", "--count", "20"]).out;
    assert!(include_str!("../../datasets/sliding-tile.jsonl").starts_with(&trays));
    let solved = rows(&lab.piped(&trays, 0, &["solve", "-", "--format", "csv"]).out);
    assert_eq!(column(&solved, "optimal"), ["true"; 20]);
}
