//! `solve --trace`

use std::collections::HashSet;
use std::io::read_to_string;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::read::GzDecoder;
use serde_json::Value;

use crate::lab::{BINARY, Lab, Row, assert_says, column, passes_in_node, rows};

/// It takes some hundreds of expansions, key by key.
const BOARD: &str = "P-----/------/---O--/------/-O----/------";
const BFS: &str = "bfs(space=keys)";

/// The run's row, the rows of trace.csv, and the page.
fn traced(lab: &Lab, args: &[&str]) -> (Row, Vec<Row>, String) {
    let printed = lab.exits(0, &[&["solve", BOARD, "--format", "csv", "--trace", "a/b"], args].concat());
    assert_says(&printed.err, "a/b/index.html");
    (rows(&printed.out).remove(0), rows(&lab.read("a/b/trace.csv")), lab.read("a/b/index.html"))
}

/// The page's line for each step, and its parents, states and standings.
fn stepper(page: &str) -> (Vec<Value>, Value) {
    let encoded = page.split("application/gzip\">").nth(1).unwrap().split('<').next().unwrap();
    let text = read_to_string(GzDecoder::new(&BASE64_STANDARD.decode(encoded).unwrap()[..])).unwrap();
    let mut lines: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let links = lines.pop().unwrap();
    (lines, links)
}

#[test]
fn each_steps_moves_cost_its_g_and_go_on_from_its_parents() {
    let lab = Lab::empty();
    for spec in [
        "focal(weight=1.1)",
        "greedy",
        "dfs(space=keys)",
        "beam(width=3)",
        "idastar(table=0, h=blind)",
        "layered",
        "portfolio(members=[bfs(space=keys), astar(h=blind)])",
    ] {
        let (_, steps, page) = traced(&lab, &["--strategy", spec, "--expansions", "3000"]);
        let (lines, links) = stepper(&page);
        assert_eq!(lines.len(), steps.len());
        let moves = |step: usize| lines[step][7].as_str().unwrap();
        for (step, line) in lines.iter().enumerate() {
            assert_eq!(moves(step).len().to_string(), steps[step]["g"], "{spec}: {line}");
            assert_eq!(line[6].as_str().unwrap().matches('O').count(), 2);
            let Some(parent) = (links[0][step].as_u64().unwrap() as usize).checked_sub(1) else {
                assert_eq!(steps[step]["parent"], "");
                continue;
            };
            assert_eq!(steps[parent]["node"], steps[step]["parent"]);
            let is_this = |next: &Value| next[3] == links[1][step] && next[4] == line[7];
            assert!(lines[parent][8].as_array().unwrap().iter().any(is_this), "{spec}: {line}");
        }
    }
}

#[test]
fn the_largest_subtree_and_plateau_are_those_that_the_moves_and_the_table_give() {
    let (run, steps, page) = traced(&Lab::empty(), &["--strategy", BFS]);
    let (lines, solution) = (stepper(&page).0, &run["solution"]);
    // Breadth-first search expands a state once, so a subtree is the steps whose moves leave the solution alike.
    let departures: Vec<_> = lines
        .iter()
        .map(|line| line[7].as_str().unwrap())
        .map(|moves| (1..=moves.len()).map(|end| &moves[..end]).find(|start| !solution.starts_with(start)))
        .collect();
    assert!(departures.iter().zip(&steps).all(|(left, step)| step["on_path"] == left.is_none().to_string()));
    let h: Vec<u32> = column(&steps, "h").iter().map(|h| h.parse().unwrap()).collect();
    let least_so_far: Vec<_> = (0..h.len()).map(|step| h[..=step].iter().min()).collect();
    let largest = |is_with: &dyn Fn(usize, usize) -> bool| {
        let group = |step| (0..h.len()).filter(|&other| is_with(step, other)).collect::<Vec<_>>();
        let wasted = |group: &Vec<usize>| group.iter().filter(|&&step| departures[step].is_some()).count();
        let group = (0..h.len()).rev().map(group).max_by_key(wasted).unwrap();
        let least_h = group.iter().map(|&step| h[step] as usize).min().unwrap();
        [group[0] + 1, group[group.len() - 1] + 1, least_h, wasted(&group)].map(|number| number.to_string())
    };
    let first_row = |table: &str| -> Vec<_> {
        let row =
            page.split(table).nth(1).unwrap().lines().find(|line| line.starts_with("<tr><td>")).unwrap();
        row.split('<')
            .filter_map(|tag| Some(tag.split_once('>')?.1.replace(',', "")))
            .filter(|text| !text.is_empty())
            .collect()
    };
    assert_eq!(first_row("id=\"subtrees\""), largest(&|a, b| departures[a] == departures[b]));
    assert_eq!(first_row("id=\"plateaus\""), largest(&|a, b| least_so_far[a] == least_so_far[b]));
}

#[test]
#[ignore = "needs Chromium, and `npm install`"]
fn a_trace_is_stepped_through_in_a_browser() {
    assert!(passes_in_node(&["trace"]));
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
    for expected in
        ["Solved in", "The trace is whole", "A goal, reached at step", "Lower bound", "Priority over"]
    {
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
    let script = format!("{solve} --memory 40MiB --trace tight");
    let command: Vec<_> =
        ["sh", "-c", "\"$@\" >/dev/null", "sh", BINARY].into_iter().chain(script.split(' ')).collect();
    let head = "datasets = ['board.txt']\nstrategies = ['traced']\nlimits = { memory = '40MiB' }";
    lab.write("mine.toml", format!("{head}\n[define.traced]\ncommand = {command:?}"));
    lab.exits(0, &["run", "mine.toml"]);
    assert_eq!(column(&lab.runs("results/mine"), "outcome"), ["gave_up"]);

    lab.exits(0, &solve.split(' ').chain(["--trace", "ample"]).collect::<Vec<_>>());
    let table = lab.read("tight/trace.csv");
    assert!(table.lines().count() == 200_001 && table == lab.read("ample/trace.csv"));
    assert_eq!(std::fs::read_dir(lab.path("tight")).unwrap().count(), 2);
}

#[test]
fn tubes_are_drawn_to_fit_a_phone_and_numbered_only_as_the_level_has_them() {
    let lab = Lab::empty();
    let tubes =
        r#"[["LightGreen", "Red"], ["Red", "LightGreen"], ["Gray", "Gray"], ["Pink", "Pink"], [], []]"#;
    lab.write("level.json", format!(r#"{{"capacity": 2, "tubes": {tubes}}}"#));
    lab.exits(0, &["solve", "level.json", "--strategy", "astar", "--trace", "trace"]);
    let page = lab.read("trace/index.html");
    let drawings = page.split("<pre>").skip(1).map(|rest| rest.split_once("</pre>").unwrap().0);
    let counts = drawings.map(|drawing| {
        assert!(drawing.lines().all(|line| line.chars().count() <= 44), "{drawing}");
        [drawing.matches('└').count(), drawing.matches(char::is_numeric).count()]
    });
    assert_eq!(counts.collect::<Vec<_>>(), [[6, 6], [6, 0]]);
}

#[test]
fn the_plots_name_the_sides_of_a_search_from_both_ends_and_the_weight_of_one_that_spends_its_slack() {
    let lab = Lab::empty();
    let [both_ends, focal] = ["bae", "focal(weight=1.2, h=manhattan)"].map(|spec| {
        lab.exits(0, &["solve", "7 1 5 0 4 8 3 6 2", "--strategy", spec, "--trace", "trace"]);
        lab.read("trace/index.html")
    });
    let headings: Vec<_> =
        both_ends.split("<h3>").skip(1).filter_map(|rest| rest.split(' ').next()).collect();
    assert_eq!(headings[..2], ["forward", "backward"]);
    assert_says(&focal, "1.2 × lower bound");
}
