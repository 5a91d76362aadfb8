//! A run's promised factor and its counters, from the search to the report.

use crate::lab::{Lab, assert_says, column};

/// Depth-first search takes a long way here.
const ROOMY: &str = "P-----/------/---O--/------/-O----/------";

#[test]
fn solve_shows_a_factor_and_counters_as_text_and_as_json() {
    let lab = Lab::empty();
    let solve = |spec, format| lab.exits(0, &["solve", ROOMY, "--strategy", spec, "--format", format]).out;
    assert_says(
        &solve("wastar(weight=5, space=keys, h=lines)", "text"),
        "at most 5 times as long as the shortest",
    );
    let text = solve("idastar", "text");
    assert!(text.contains("It counted: iterations ") && !text.contains("at most"), "{text}");
    let runs: serde_json::Value = serde_json::from_str(&solve("idastar", "json")).unwrap();
    assert!(runs[0]["suboptimality"] == 1.0 && runs[0]["counters"]["iterations"].is_u64(), "{runs}");
}

#[test]
fn an_isolated_run_has_the_same_counts_and_promise() {
    let lab = Lab::new();
    lab.edit("mine.toml", "\"bfs\"", "\"idastar\"");
    lab.exits(0, &["run", "mine.toml", "--out", "within"]);
    lab.edit("mine.toml", "[limits]", "isolate = true\n[limits]");
    lab.exits(0, &["run", "mine.toml", "--out", "apart"]);
    let [within, apart] = ["within", "apart"].map(|folder| lab.runs(folder));
    for name in ["evaluated", "reopened", "first_expanded", "suboptimality", "counters"] {
        assert_eq!(column(&apart, name), column(&within, name), "{name}");
        assert!(!apart[0][name].is_empty(), "{name}");
    }
}

#[test]
fn a_report_fails_on_a_factor_that_a_shorter_solution_refutes() {
    let lab = Lab::new();
    lab.write("boards.jsonl", format!(r#"{{"id": "roomy", "puzzle": "{ROOMY}"}}"#));
    lab.edit("mine.toml", "[\"bfs\", \"wastar(weight=2)\"]", "[\"astar\", \"dfs\"]");
    lab.exits(0, &["run", "mine.toml", "--out", "out"]);
    // The last row is that of `dfs`, which promises nothing and counts nothing.
    let runs = lab.read("out/runs.csv");
    lab.write("out/runs.csv", format!("{},1.01,,0,\n", runs.strip_suffix(",,,0,\n").unwrap()));
    let printed = lab.exits(1, &["report", "out"]);
    let said = printed.out + &printed.err;
    assert_says(&said, "dfs on roomy");
    assert_says(&said, "at most 1.01 times the shortest, but astar solved it in");
}
