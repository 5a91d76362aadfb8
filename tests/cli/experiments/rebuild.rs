//! `run` into a folder whose rows another build has made. An edited row stands for a strategy that has changed.

use crate::lab::{Lab, OUT, RUN, Row, assert_says, assert_says_all, column};

/// Runs the experiment, and gives its rows to another build after `change` has seen each.
fn from_another_build(lab: &Lab, change: impl Fn(&mut Row)) -> Vec<Row> {
    lab.run(&[]);
    let mut rows = lab.runs(OUT);
    let mut file = csv::Writer::from_path(lab.path("results/mine/runs.csv")).unwrap();
    file.write_record(rows[0].keys()).unwrap();
    for row in &mut rows {
        set(row, "build", "older");
        change(row);
        file.write_record(row.values()).unwrap();
    }
    rows
}

fn set(row: &mut Row, column: &str, value: impl ToString) {
    row.insert(column.into(), value.to_string());
}

/// Forty boards, with an expansion limit that the hardest reach.
fn many_boards(strategies: &str) -> Lab {
    let limits = "limits = { time = '10min', expansions = 3000 }";
    let config = format!("datasets = ['boards.jsonl']\nstrategies = {strategies}\n{limits}");
    let boards = include_str!("../../../datasets/tic-tac-go.jsonl").lines().step_by(6);
    Lab::with("boards.jsonl", &boards.collect::<Vec<_>>().join("\n"), &config)
}

#[test]
fn rows_that_come_out_the_same_stay_and_are_checked_once() {
    let lab = Lab::new();
    let retire = |row: &mut Row| set(row, "options", row["options"].replace("shorten=false", "retired=1"));
    let older = from_another_build(&lab, retire);
    assert_says(&lab.exits(0, &["run", "mine.toml", "--dry-run"]).out, "checked by making 6 runs again");
    let err = lab.run(&[]);
    assert!(err.contains("by making 6 runs again") && !err.contains("warning"), "{err}");
    assert_eq!(lab.runs(OUT), older);

    let err = lab.run(&["--rerun", "WAstar( weight = 2.0 )"]);
    assert!(!err.contains("Checking"), "{err}");
    assert_says(&lab.read("results/mine/index.html"), "older made 3 runs of bfs");
    assert_eq!(column(&lab.runs(OUT), "build").iter().filter(|&&build| build == "older").count(), 3);
    assert_eq!(lab.runs("results/mine/previous-1").len(), 3);
}

#[test]
fn another_outcome_length_or_count_of_expansions_stops_the_command_until_a_rerun() {
    for (column, value, told) in [
        ("expanded", "1", "gave length 4 after 1 expansion, and now takes more expansions"),
        ("expanded", "900", "gave length 4 after 900 expansions, and now gives length 4 after 2 expansions"),
        ("length", "6", "gave length 6 after 2 expansions, and now gives length 4"),
        ("outcome", "gave_up", "and now gives length 4"),
        ("lower_bound", "5", "and now claims less of it"),
    ] {
        let lab = Lab::new();
        let older = from_another_build(&lab, |row| {
            if row["instance"] == "far" && row["strategy"] != "bfs" {
                set(row, column, value);
                set(row, "optimal", false);
            }
        });
        let message = lab.refusal(RUN);
        assert_says_all(&message, &[told, "Add --rerun 'wastar(weight=2)' to"]);
        assert_eq!(lab.runs(OUT), older);
        lab.run(&["--rerun", "wastar(weight=2)"]);
    }
}

#[test]
fn a_change_that_shows_only_on_harder_instances_is_found() {
    let lab = many_boards("['astar', 'greedy']");
    from_another_build(&lab, |row| {
        let expanded: u64 = row["expanded"].parse().unwrap();
        if row["strategy"] == "astar" && row["outcome"] == "solved" && expanded > 1000 {
            set(row, "expanded", expanded + 1);
        }
    });
    assert_says(&lab.refusal(RUN), "Add --rerun 'astar' to");
}

#[test]
fn a_check_of_some_instances_does_not_stand_for_the_others() {
    let lab = Lab::new();
    from_another_build(&lab, |row| _ = (row["instance"] == "far").then(|| set(row, "expanded", 900)));
    lab.write("part/boards.jsonl", lab.read("boards.jsonl").lines().next().unwrap());
    lab.run(&["--dataset", "part/boards.jsonl"]);
    assert_says(&lab.refusal(RUN), "after 900 expansions");
}

#[test]
fn a_run_that_was_killed_for_its_memory_is_checked_too() {
    let lab = Lab::new();
    lab.edit("mine.toml", "[limits]", "isolate = true\n[limits]\nmemory = '64MiB'");
    from_another_build(&lab, |row| {
        if row["instance"] == "far" {
            let killed =
                [("outcome", "memory_limit"), ("optimal", "false"), ("length", ""), ("expanded", "0")];
            killed.iter().for_each(|(column, value)| set(row, column, value));
        }
    });
    assert_says(&lab.refusal(RUN), "gave memory_limit after 0 expansions, and now gives length 4");
}

#[test]
fn runs_that_the_clock_cut_are_held_to_their_expansions_and_threads_to_their_answers() {
    let cut = |row: &mut Row| {
        if row["expanded"] == "3000" {
            set(row, "time_ms", 600_001);
            set(row, "outcome", row["outcome"].replace("expansion_limit", "time_limit"));
        } else {
            // Only the cut rows are left to be checked.
            set(row, "strategy", "removed");
        }
    };
    let lab = many_boards("['anytime-wastar']");
    from_another_build(&lab, cut);
    assert_says(&lab.run(&[]), "Checking the rows of another build");

    let lab = many_boards("['anytime-wastar']");
    from_another_build(&lab, |row| {
        cut(row);
        set(row, "length", 999);
    });
    assert_says(&lab.refusal(RUN), "gave length 999 after 3,000 expansions");

    let lab = many_boards("['shortest(threads=2)']");
    from_another_build(&lab, |row| set(row, "expanded", row["expanded"].parse::<u64>().unwrap() + 1));
    assert_says(&lab.run(&[]), "Checking the rows of another build");
}
