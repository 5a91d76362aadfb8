//! `run` into a folder that has results. A row with its old times was kept, not redone.

use crate::lab::{Lab, OUT, RUN, Row, assert_says, column};

fn finished() -> (Lab, Vec<Row>) {
    let lab = Lab::new();
    lab.exits(0, RUN);
    let runs = lab.runs(OUT);
    (lab, runs)
}

fn of(strategy: &str, runs: &[Row]) -> Vec<Row> {
    runs.iter().filter(|run| run["strategy"] == strategy).cloned().collect()
}

#[test]
fn a_finished_experiment_runs_nothing() {
    let (lab, before) = finished();
    assert_says(&lab.exits(0, &["run", "mine.toml", "--jobs", "3"]).err, "Every run is already done");
    assert_eq!(lab.runs(OUT), before);
}

#[test]
fn an_added_strategy_runs_only_its_rows() {
    let (lab, before) = finished();
    lab.edit("mine.toml", "\"bfs\"", "\"bfs\", \"astar\"");
    assert_says(&lab.exits(0, &["run", "mine.toml", "--dry-run"]).out, "Worst case for 3 runs");
    assert_says(&lab.exits(0, RUN).err, "6 already done, 3 to run");
    let after = lab.runs(OUT);
    assert!(after.len() == 9 && before.iter().all(|run| after.contains(run)));
}

#[test]
fn a_removed_strategy_keeps_its_rows() {
    let (lab, before) = finished();
    lab.edit("mine.toml", "\"bfs\"", "\"astar\"");
    assert_says(&lab.exits(0, RUN).err, "keeping 3 rows that the experiment no longer asks for (bfs)");
    assert_eq!(of("bfs", &lab.runs(OUT)), of("bfs", &before));
}

#[test]
fn a_column_of_the_users_outlives_runs_reruns_and_merges() {
    let (lab, _) = finished();
    let tagged = lab.read("results/mine/runs.csv");
    let tagged = tagged.lines().enumerate().map(|(number, line)| format!("Tag {number},{line}"));
    lab.write("results/mine/runs.csv", tagged.collect::<Vec<_>>().join("\n"));
    let tags = |folder| column(&lab.runs(folder), "Tag 0").join("|");
    lab.edit("mine.toml", "\"bfs\"", "\"bfs\", \"astar\"");
    assert_says(&lab.exits(0, RUN).err, "6 already done, 3 to run");
    assert_eq!(tags(OUT), "|Tag 1|Tag 2||Tag 3|Tag 4||Tag 5|Tag 6");
    lab.exits(0, &["run", "mine.toml", "--rerun", "bfs"]);
    assert_eq!(
        [tags(OUT), tags("results/mine/previous-1")],
        ["||Tag 2|||Tag 4|||Tag 6", "Tag 1|Tag 3|Tag 5"]
    );

    let shards = ["1/2", "2/2"].map(|shard| {
        lab.exits(0, &["run", "mine.toml", "--shard", shard, "--out", &shard[..1]]);
        &shard[..1]
    });
    let merge = ["report", shards[0], shards[1], "--out", "merged"];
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
    assert_says(&lab.exits(0, RUN).err, "keeping 6 rows from another CPU");
    assert_says(&lab.read("results/mine/report.md"), "different CPUs");
}

#[test]
fn rerun_refuses_a_strategy_that_the_experiment_lacks() {
    assert_says(
        &Lab::new().refusal(&["run", "mine.toml", "--rerun", "wastar"]),
        "did you mean `wastar(weight=2)`?",
    );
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
        [change, "--fresh"].iter().for_each(|part| assert_says(&message, part));
        assert_eq!(lab.runs(OUT), before);

        lab.exits(0, &["run", "mine.toml", "--fresh"]);
        assert_eq!(lab.runs("results/mine/previous-1"), before);
        lab.exits(0, &["report", "results/mine/previous-1"]);
    }
}

#[test]
fn a_redefined_name_is_refused_even_after_a_rebuild() {
    let lab = Lab::new();
    lab.edit(
        "mine.toml",
        "\"wastar(weight=2)\"]",
        "\"mine\"]\n[define.mine]\nstrategy = \"wastar\"\nweight = 2",
    );
    lab.exits(0, RUN);
    lab.edit("results/mine/runs.csv", &lab.runs(OUT)[0]["build"], "older");
    lab.edit("mine.toml", "weight = 2", "weight = 3");
    assert_says(&lab.refusal(RUN), "`mine` had weight=2, and now has weight=3");
    lab.exits(0, &["run", "mine.toml", "--rerun", "mine"]);
    assert_says(&lab.runs(OUT)[1]["options"], "weight=3");
}

#[test]
fn fresh_twice_keeps_both_earlier_results_even_if_damaged() {
    let (lab, before) = finished();
    lab.exits(0, &["run", "mine.toml", "--fresh"]);
    lab.write("results/mine/manifest.json", "");
    assert_says(&lab.refusal(RUN), "--fresh");
    lab.exits(0, &["run", "mine.toml", "--fresh"]);
    assert_eq!(lab.runs("results/mine/previous-1"), before);
    assert_eq!(lab.runs("results/mine/previous-2").len(), 6);
}
