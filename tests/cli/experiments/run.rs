//! `run` into a new folder, and `report`.

use crate::lab::{BOARDS, Lab, assert_says, assert_says_all, column};

#[test]
fn an_experiment_writes_its_rows_and_report() {
    let lab = Lab::new();
    let out = lab.exits(0, &["run", "mine.toml"]).out;
    assert_says(&out, "tic-tac-go / boards: 3 instances");
    assert!(out.ends_with("Report: results/mine/index.html\n"), "{out}");
    let runs = lab.runs("results/mine");
    assert_eq!(column(&runs, "instance"), ["far", "far", "near", "near", "walled", "walled"]);
    assert_eq!(column(&runs, "outcome"), [&["solved"; 4][..], &["unsolvable"; 2]].concat());
    for file in ["progress.csv", "summary.csv", "manifest.json", "index.html", "report.md", "charts"] {
        assert!(lab.path("results/mine").join(file).exists(), "{file}");
    }
}

#[test]
fn the_built_in_experiment_needs_no_file_and_a_dry_run_writes_none() {
    let lab = Lab::empty();
    let out = lab.exits(0, &["run", "--dry-run"]).out;
    assert_says_all(&out, &["into results/quick", " as tic-tac-go: ", " as ball-sort: "]);
    assert_eq!(lab.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn the_built_in_experiment_takes_other_data() {
    let lab = Lab::new();
    lab.exits(0, &["run", "--dataset", "boards.jsonl"]);
    assert!(lab.runs("results/quick").iter().all(|run| run["dataset"] == "boards"));
}

#[test]
fn the_default_memory_limit_is_shared_between_the_jobs() {
    let lab = Lab::new();
    let limit = |jobs| {
        lab.run(&["--jobs", jobs, "--out", jobs]);
        lab.manifest(jobs)["limits"]["memory_bytes"].as_u64().unwrap()
    };
    assert_eq!(limit("1") / 4, limit("4"));
    assert_eq!(lab.untimed("1"), lab.untimed("4"));
}

#[test]
fn somebody_elses_files_are_not_overwritten() {
    let lab = Lab::new();
    lab.write("site/index.html", "my page");
    assert_says(&lab.refusal(&["run", "mine.toml", "--out", "site", "--fresh"]), "it holds index.html");
    lab.run(&[]);
    assert_says(&lab.refusal(&["report", "results/mine", "--out", "site"]), "it holds index.html");
    assert_eq!(lab.read("site/index.html"), "my page");
}

#[test]
fn repeats_are_rounds_whose_order_follows_the_seed() {
    // A program that logs its strategy's name shows the order in which runs started.
    let order = |seed: u32| {
        let lab = Lab::new();
        // It works in the config's folder.
        let define = |name| format!("[define.{name}]\ncommand = ['sh', '-c', 'printf {name} >>log']\n");
        let head = "datasets = ['boards.jsonl']\nstrategies = ['a', 'b', 'c']\nrepeats = 2";
        lab.write("mine.toml", format!("{head}\nseed = {seed}\n{}", ["a", "b", "c"].map(define).concat()));
        lab.command(&["run", "mine.toml", "--jobs", "1"]).output().unwrap();
        lab.read("log")
    };
    let first = order(1);
    assert_eq!(first.len(), 18);
    assert!(first.as_bytes().chunks(3).all(|turn| b"abc".iter().all(|name| turn.contains(name))), "{first}");
    assert_eq!(first, order(1));
    assert_ne!(first, order(2));
}

#[test]
fn an_error_row_fails_the_check() {
    let lab = Lab::new();
    lab.run(&[]);
    lab.edit("results/mine/runs.csv", "bfs,1,unsolvable", "bfs,1,error");
    for args in [["run", "mine.toml"], ["report", "results/mine"]] {
        assert_says(&lab.exits(1, &args).err, "bfs on walled");
    }
}

#[test]
fn a_report_does_not_replace_that_of_another_experiment() {
    let lab = Lab::new();
    lab.run(&["--out", "a"]);
    lab.edit("mine.toml", "\"mine\"", "\"other\"");
    lab.run(&["--out", "b"]);
    for out in ["pages", "pages", "./b/"] {
        lab.exits(0, &["report", "b", "--out", out]);
    }
    assert_says(&lab.refusal(&["report", "a", "--out", "b"]), "results and a report of its own");
    for folders in [&["a"][..], &["a", "a"]] {
        let message = lab.refusal(&[&["report", "--out", "pages"], folders].concat());
        assert_says(&message, "report of another experiment");
    }
    lab.edit("mine.toml", "\"other\"", "\"mine\"");
    assert_says(&lab.refusal(&["run", "mine.toml", "--out", "pages"]), "report of another experiment");
    ["b", "pages"]
        .iter()
        .for_each(|out| assert_says(&lab.read(&format!("{out}/index.html")), "<h1>other</h1>"));
}

#[test]
fn a_report_is_replaced_by_its_grown_experiment_but_not_by_a_namesake() {
    let grown = format!("{{\"id\": \"a\", \"puzzle\": \"P--/OO-/---\"}}\n{BOARDS}");
    for (file, old, new, status) in [
        ("mine.toml", "\"bfs\"", "\"bfs\", \"astar\"", 0),
        ("boards.jsonl", BOARDS, &grown, 0),
        ("mine.toml", "\"bfs\"", "\"astar\"", 2),
        ("mine.toml", "1000", "2000", 2),
        ("boards.jsonl", "P---/", "-P--/", 2),
    ] {
        let lab = Lab::new();
        lab.run(&["--out", "a"]);
        lab.exits(0, &["report", "a", "--out", "pages"]);
        lab.edit(file, old, new);
        lab.run(&["--out", "b"]);
        lab.exits(status, &["report", "b", "--out", "pages"]);
    }
}
