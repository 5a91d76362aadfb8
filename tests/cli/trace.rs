//! `solve --trace`

use std::collections::HashSet;

use crate::lab::{BINARY, Lab, Row, assert_says, column, rows};

/// It takes some hundreds of expansions, key by key.
const BOARD: &str = "P-----/------/---O--/------/-O----/------";
const BFS: &str = "bfs(space=keys)";

/// The run's row, the rows of trace.csv, and the page.
fn traced(lab: &Lab, args: &[&str]) -> (Row, Vec<Row>, String) {
    let printed = lab.exits(0, &[&["solve", BOARD, "--format", "csv", "--trace", "a/b"], args].concat());
    assert_says(&printed.err, "a/b/index.html");
    (rows(&printed.out).remove(0), rows(&lab.read("a/b/trace.csv")), lab.read("a/b/index.html"))
}

#[test]
fn a_trace_has_a_row_for_each_expansion_and_changes_no_result() {
    let (lab, args) = (Lab::empty(), ["--strategy", "wastar(weight=1.5, space=keys)"]);
    let (run, steps, page) = traced(&lab, &args);
    let plain =
        rows(&lab.exits(0, &[&["solve", BOARD, "--format", "csv"], &args[..]].concat()).out).remove(0);
    for name in ["solution", "expanded", "generated", "evaluated"] {
        assert_eq!(run[name], plain[name]);
    }
    assert_eq!(steps.len().to_string(), run["expanded"]);
    assert_eq!([&steps[0]["step"], &steps[0]["g"], &steps[0]["h"]], ["1", "0", &run["h_initial"]]);
    let mut expanded = HashSet::from([""]);
    for step in &steps {
        assert!(expanded.contains(step["parent"].as_str()), "{step:?}");
        expanded.insert(&step["node"]);
        let [g, h, priority] = ["g", "h", "priority"].map(|name| step[name].parse::<f64>().unwrap());
        assert_eq!(priority, g + (1.5 * h).floor(), "wastar rounds its product down");
    }
    for expected in ["Solved in", "The trace is whole", "A goal, reached at step", "line priority"] {
        assert_says(&page, expected);
    }
    assert!(!page.contains("src=") && !page.contains("<link"));
}

#[test]
fn a_run_that_fails_is_traced_and_its_best_state_is_drawn() {
    let (run, steps, page) = traced(&Lab::empty(), &["--strategy", BFS, "--expansions", "20"]);
    assert_eq!((run["outcome"].as_str(), steps.len()), ("expansion_limit", 20));
    for expected in ["the expansions ran out", "the lowest estimate", "At step", "The moves that lead there"]
    {
        assert_says(&page, expected);
    }
}

#[test]
fn the_limit_cuts_the_trace_and_not_the_run_and_a_trace_replaces_a_trace() {
    let lab = Lab::empty();
    let (whole, all, _) = traced(&lab, &["--strategy", BFS]);
    let (run, steps, page) = traced(&lab, &["--strategy", BFS, "--trace-limit", "5"]);
    assert_eq!((&run["expanded"], &steps[..]), (&whole["expanded"], &all[..5]));
    assert_says(&page, "The trace was cut: it has the first 5 of");
}

#[test]
fn a_portfolios_steps_name_their_member() {
    let (_, steps, page) =
        traced(&Lab::empty(), &["--strategy", "portfolio(members=[wastar(weight=3), greedy], space=keys)"]);
    assert_eq!(column(&steps, "member")[0], "wastar(weight=3)");
    assert_says(&page, "<h3>wastar(weight=3) <small>");
}

#[test]
fn more_than_one_run_is_refused_before_anything_is_written() {
    let lab = Lab::new();
    for (args, cause) in [
        (&["boards.jsonl"][..], "there are 3 instances; choose one with --id, such as --id near"),
        (&[BOARD, "--strategy", "wastar(weight=[2, 3])"], "there are 2 strategies"),
        (&[BOARD, "--trace-limit", "0"], "above zero"),
        (&[BOARD, "--hint", "1"], "cannot be used with"),
    ] {
        assert_says(&lab.refusal(&[&["solve", "--trace", "out"], args].concat()), cause);
    }
    assert!(!lab.path("out").exists());
    assert_says(&lab.refusal(&["solve", BOARD, "--trace-limit", "5"]), "--trace <DIR>");
}

#[test]
fn a_file_that_is_no_traces_is_left_as_it_is() {
    for (file, cause) in [
        ("out/index.html", "out/index.html is not a trace"),
        ("out/trace.csv", "out/trace.csv is not a trace"),
        ("out/trace.csv/mine", "out/trace.csv is not a trace"),
        ("out", "cannot make the folder out"),
    ] {
        let lab = Lab::empty();
        lab.write(file, "mine");
        assert_says(&lab.refusal(&["solve", BOARD, "--trace", "out"]), cause);
        assert_eq!(lab.read(file), "mine");
    }
}

#[test]
fn a_long_trace_stays_within_the_memory_limit_and_is_the_same_under_any() {
    let lab = Lab::empty();
    lab.write("board.txt", "-X--X---/--OW--X-/---W-XO-/X--X-X-X/-XX-XP-X/---W----/--XWX---/--------");
    // searchlab measures an outside program's resident memory, and kills it at the limit.
    let solve = "solve board.txt --strategy bfs(space=keys) --time 1h --expansions 200k --trace-limit 200k";
    let command: Vec<_> = [BINARY]
        .into_iter()
        .chain(solve.split(' '))
        .chain(["--memory", "40MiB", "--trace", "tight"])
        .collect();
    let head = "datasets = ['board.txt']\nstrategies = ['traced']\nlimits = { memory = '40MiB' }";
    let command = [&["sh", "-c", "\"$@\" >/dev/null", "sh"], &command[..]].concat();
    lab.write("mine.toml", format!("{head}\n[define.traced]\ncommand = {command:?}"));
    lab.exits(0, &["run", "mine.toml"]);
    assert_eq!(column(&lab.runs("results/mine"), "outcome"), ["gave_up"]);

    lab.exits(0, &solve.split(' ').chain(["--trace", "ample"]).collect::<Vec<_>>());
    let table = lab.read("tight/trace.csv");
    assert!(table.lines().count() == 200_001 && table == lab.read("ample/trace.csv"));
    assert_eq!(std::fs::read_dir(lab.path("tight")).unwrap().count(), 2);
}
