//! `run` into a folder that has results. A row with its old times was kept, not redone.

use crate::lab::{Lab, OUT, RUN, Row, assert_says, assert_says_all, column};

fn finished() -> (Lab, Vec<Row>) {
    let lab = Lab::new();
    lab.run(&[]);
    let runs = lab.runs(OUT);
    (lab, runs)
}

#[test]
fn only_an_added_strategy_runs_and_a_removed_one_keeps_its_rows() {
    let (lab, before) = finished();
    assert_says(&lab.run(&["--jobs", "3"]), "Every run is already done");
    lab.edit("mine.toml", "\"bfs\"", "\"bfs\", \"astar\"");
    assert_says(&lab.exits(0, &["run", "mine.toml", "--dry-run"]).out, "Worst case for 3 runs");
    assert_says(&lab.run(&[]), "6 already done, 3 to run");
    let after = lab.runs(OUT);
    assert!(after.len() == 9 && before.iter().all(|run| after.contains(run)));

    lab.edit("mine.toml", "\"bfs\"", "\"dfs\"");
    assert_says(&lab.run(&[]), "keeping 3 rows that the experiment no longer asks for (bfs)");
    let last = lab.runs(OUT);
    assert!(after.iter().all(|run| last.contains(run)));
}

#[test]
fn a_column_of_the_users_outlives_runs_reruns_and_merges() {
    let (lab, _) = finished();
    let tagged = lab.read("results/mine/runs.csv");
    let tagged = tagged.lines().enumerate().map(|(number, line)| format!("Tag {number},{line}"));
    lab.write("results/mine/runs.csv", tagged.collect::<Vec<_>>().join("\n"));
    let tags = |folder| column(&lab.runs(folder), "Tag 0").join("|");
    lab.edit("mine.toml", "\"bfs\"", "\"bfs\", \"astar\"");
    assert_says(&lab.run(&[]), "6 already done, 3 to run");
    assert_eq!(tags(OUT), "|Tag 1|Tag 2||Tag 3|Tag 4||Tag 5|Tag 6");
    lab.run(&["--rerun", "bfs"]);
    assert_eq!(tags(OUT), "||Tag 2|||Tag 4|||Tag 6");
    assert_eq!(tags("results/mine/previous-1"), "Tag 1|Tag 3|Tag 5");

    for index in ["1", "2"] {
        lab.run(&["--shard", &format!("{index}/2"), "--out", index]);
    }
    let merge = ["report", "1", "2", "--out", "merged"];
    lab.exits(0, &merge);
    lab.write("merged/runs.csv", lab.read("merged/runs.csv").replace('\n', ",Tag 0\n"));
    lab.exits(0, &merge);
    assert_eq!(column(&lab.runs("merged"), "Tag 0"), ["Tag 0"; 9]);
    assert!(!lab.path("merged/previous-1").exists());
}

#[test]
fn the_report_remembers_that_an_experiment_went_on_on_another_cpu() {
    let (lab, _) = finished();
    lab.edit("results/mine/manifest.json", "\"cpu\": \"", "\"cpu\": \"Older ");
    lab.edit("mine.toml", "\"bfs\"", "\"bfs\", \"astar\"");
    assert_says(&lab.run(&[]), "keeping 6 rows from another CPU");
    assert_says(&lab.read("results/mine/report.md"), "different CPUs");
}

#[test]
fn changed_settings_or_data_stop_the_command_until_fresh_sets_the_results_aside() {
    for (file, old, new, change) in [
        ("mine.toml", "1000", "2000", "the expansion limit was 1,000, and is now 2,000"),
        ("mine.toml", "[limits]", "[limits]\ntime = \"1min\"", "the time limit was not set, and is now 60 s"),
        ("mine.toml", "[limits]", "[limits]\nmemory = \"1GiB\"", "the memory limit was not set"),
        ("mine.toml", "[limits]", "seed = 2\n[limits]", "the seed was 1, and is now 2"),
        ("boards.jsonl", "P---/-OO-", "-P--/-OO-", "the dataset `boards` has other content"),
    ] {
        let (lab, before) = finished();
        lab.edit(file, old, new);
        let message = lab.refusal(RUN);
        assert_says_all(&message, &[change, "--fresh"]);
        assert_eq!(lab.runs(OUT), before);

        lab.run(&["--fresh"]);
        assert_eq!(lab.runs("results/mine/previous-1"), before);
        lab.exits(0, &["report", "results/mine/previous-1"]);
    }
}

#[test]
fn a_redefined_name_is_refused_even_after_a_rebuild() {
    let lab = Lab::new();
    let define = "'mine']\n[define.mine]\nstrategy = 'wastar'\nweight = 2";
    lab.edit("mine.toml", "\"wastar(weight=2)\"]", define);
    lab.run(&[]);
    lab.edit("results/mine/runs.csv", &lab.runs(OUT)[0]["build"], "older");
    lab.edit("mine.toml", "weight = 2", "weight = 3");
    assert_says(&lab.refusal(RUN), "`mine` had weight=2, and now has weight=3");
    lab.run(&["--rerun", "mine"]);
    assert_says(&lab.runs(OUT)[1]["options"], "weight=3");
}

#[test]
fn fresh_twice_keeps_both_earlier_results_even_if_damaged() {
    let (lab, before) = finished();
    lab.run(&["--fresh"]);
    lab.write("results/mine/manifest.json", "");
    assert_says(&lab.refusal(RUN), "--fresh");
    lab.run(&["--fresh"]);
    assert_eq!(lab.runs("results/mine/previous-1"), before);
    assert_eq!(lab.runs("results/mine/previous-2").len(), 6);
}
