//! The sliding-tile puzzle from the command line: its goals, and its shared tables.

use std::process::Stdio;

use crate::experiments::release::widened;
use crate::lab::{Lab, assert_says, column, rows};

const TOY: &str = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15";

#[test]
fn the_toys_goal_is_a_flag_or_a_key_of_the_config() {
    let lab = Lab::empty();
    let solve = |flag| lab.exits(0, &["solve", TOY, "--strategy", "astar(h=manhattan)", flag]).out;
    assert_says(
        &lab.refusal(&["solve", TOY]),
        "add --blank-last for the toy's goal, 1 2 … 0, or --blank-first",
    );
    assert_says(&solve("--blank-first"), "can be reached, with --blank-last");
    assert_says(&solve("--blank-last"), "│ 13 14 15  · │");
    assert_says(&lab.refusal(&["solve", TOY, "--blank-first", "--blank-last"]), "cannot be used with");
    lab.exits(0, &["verify", TOY, "R", "--blank-last"]);

    lab.write("toy.txt", TOY);
    lab.write(
        "toy.toml",
        "datasets = ['toy.txt']\nstrategies = ['bae(h=manhattan)']\nblank_last = true\nisolate = true",
    );
    let run = ["run", "toy.toml", "--out", "out"];
    lab.exits(0, &run);
    assert_eq!(column(&lab.runs("out"), "solution"), ["R"]);
    assert_says(&lab.exits(2, &[&run[..], &["--blank-first"]].concat()).err, "blank_last was true");
    lab.edit("toy.toml", "blank_last = true", "blank_last = true\nblank_first = true");
    assert_says(&lab.refusal(&run), "line 4: `blank_first` and `blank_last`");
    lab.edit("toy.toml", "blank_last = true", "");
    assert_says(&lab.exits(2, &run).err, "blank_last was true");
}

#[test]
fn each_row_names_its_goal_also_from_an_isolated_run() {
    let lab = Lab::empty();
    lab.write("trays.csv", "tiles,goal\n123456708,\n123456708,blank last\n123840765,123804765");
    lab.write(
        "trays.toml",
        "datasets = ['trays.csv']\nstrategies = ['astar']\nblank_first = true\nisolate = true",
    );
    lab.exits(0, &["run", "trays.toml", "--out", "out"]);
    let runs = lab.runs("out");
    assert_eq!(column(&runs, "length"), ["21", "1", "1"]);
    assert_eq!(column(&runs, "note"), ["goal: blank first", "goal: blank last", "goal: 1 2 3 8 0 4 7 6 5"]);
}

/// The folder was made by version 0.1.0, which asked for no goal and took any colours under a stated capacity.
#[test]
fn rows_of_a_file_that_now_raises_doubt_are_kept_under_their_own_reading_only() {
    let lab = Lab::empty();
    for file in
        ["old.toml", "trays.txt", "levels.jsonl", "out/manifest.json", "out/runs.csv", "out/progress.csv"]
    {
        let path = format!("{}/tests/fixtures/doubtful-v1/{file}", env!("CARGO_MANIFEST_DIR"));
        lab.write(file, std::fs::read(path).unwrap());
    }
    let (before, run) = (widened(&lab, "out"), ["run", "old.toml", "--out", "out", "--partial-colours"]);
    lab.exits(0, &["report", "out"]);
    assert_says(&lab.refusal(&run), "no goal is stated");
    assert_says(&lab.exits(2, &[&run[..], &["--blank-last"]].concat()).err, "blank_last was false");
    lab.exits(0, &[&run[..], &["--blank-first"]].concat());
    assert_eq!(lab.runs("out"), before);
    assert_eq!(column(&before, "length"), ["3", "21"]);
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
        run.env("SEARCHLAB_CACHE", lab.path("cache"));
        run.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    };
    let tables = |out| lab.manifest(out)["tables"].as_array().unwrap().clone();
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

#[test]
fn the_table_of_many_trays_names_each_goal() {
    let out = Lab::empty().piped(&"867254301\n".repeat(4), 0, &["solve", "-", "--blank-last"]).out;
    assert_eq!(out.matches("goal: blank last").count(), 4, "{out}");
}
