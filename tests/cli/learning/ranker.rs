//! `searchlab ranker`, `ranked`, and an experiment's `[ranker]` table.

use std::fs;

use super::with_easy_boards;
use crate::lab::{Lab, Row, assert_says, column, rows};

const TRAIN: [&str; 7] = ["ranker", "train", "easy.jsonl", "--out", "model.json", "--cache", "cache"];
const EVAL: [&str; 7] = ["ranker", "eval", "easy.jsonl", "--out", "out", "--cache", "cache"];
const CONFIG: &str = "name = 'mine'\ndatasets = ['../easy.jsonl']\nstrategies = ['greedy']\n";

fn trained() -> Lab {
    let lab = with_easy_boards(30);
    assert_says(&lab.exits(0, &TRAIN).out, "held-out");
    lab
}

fn number(row: &Row, name: &str) -> f64 {
    row[name].parse().unwrap()
}

fn set_weight(lab: &Lab, value: &str) {
    let text = lab.read("model.json");
    let line = text.lines().find(|line| line.contains("\"keys_root\"")).unwrap();
    lab.write("model.json", text.replacen(line, &format!("\"keys_root\": {value},"), 1));
}

#[test]
fn the_reported_accuracy_follows_from_the_decisions() {
    let lab = with_easy_boards(30);
    assert_eq!(lab.exits(0, &EVAL).err, "");
    let (scorers, candidates) = (rows(&lab.read("out/ranker.csv")), rows(&lab.read("out/decisions.csv")));
    assert_eq!(column(&scorers, "scorer"), ["model", "lower-bound", "chance"]);

    let decisions =
        candidates.chunk_by(|a, b| a["instance"] == b["instance"] && a["decision"] == b["decision"]);
    let credit = |decision: &[Row]| {
        let best = decision.iter().map(|row| number(row, "score")).fold(f64::MIN, f64::max);
        let first: Vec<_> = decision.iter().filter(|row| number(row, "score") == best).collect();
        first.iter().filter(|row| row["right"] == "true").count() as f64 / first.len() as f64
    };
    let top1 = decisions.map(credit).sum::<f64>() / number(&scorers[0], "decisions");
    assert!((top1 - number(&scorers[0], "top1")).abs() < 1e-5);
    assert!(number(&scorers[0], "top1_low") < top1 && top1 < number(&scorers[0], "top1_high"));
    assert!(top1 > number(&scorers[1], "top1") && number(&scorers[1], "top1") > number(&scorers[2], "top1"));
    for chart in ["accuracy", "difficulty", "weights", "learning-curve"] {
        assert_says(&lab.read(&format!("out/charts/ranker.{chart}.svg")), "<svg");
    }
}

#[test]
fn an_evaluation_replaces_an_earlier_ones_files_and_not_a_reports_or_the_users() {
    let lab = with_easy_boards(30);
    lab.write("configs/mine.toml", CONFIG);
    lab.exits(0, &["run", "configs/mine.toml", "--out", "out"]);
    let charts = || fs::read_dir(lab.path("out/charts")).unwrap().count();
    let of_the_report = charts();
    lab.exits(0, &EVAL);
    lab.write("out/charts/ranker.stale.svg", "<!-- searchlab chart ranker.stale.svg -->");
    lab.exits(0, &EVAL);
    lab.exits(0, &["report", "out"]);
    assert!(!lab.path("out/charts/ranker.stale.svg").exists());
    assert_eq!(charts(), of_the_report + 4);

    lab.write("out/features.csv", "mine");
    assert_says(&lab.refusal(&EVAL), "features.csv: searchlab did not write this");
    assert_eq!(lab.read("out/features.csv"), "mine");
}

#[test]
fn the_cache_changes_no_result_even_when_damaged_or_made_under_another_budget() {
    let lab = with_easy_boards(30);
    let eval = |budget| {
        (lab.exits(0, &[&EVAL[..], &["--expansions", budget]].concat()).out, lab.read("out/decisions.csv"))
    };
    let (small, large) = (eval("400"), eval("100000"));
    assert_says(&small.0, "over the expansion budget");
    assert_says(&large.0, "30 of 30 instances");
    assert!(eval("400") == small && eval("100000") == large);

    let entries: Vec<_> =
        fs::read_dir(lab.path("cache/labels-v1")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(entries.len(), 30);
    fs::write(&entries[0], "{").unwrap();
    fs::copy(&entries[1], &entries[2]).unwrap();
    assert!(eval("100000") == large);
}

#[test]
fn two_rules_for_one_level_keep_their_own_labels() {
    let lab = Lab::new();
    lab.write("levels.json", "[[1,2,2],[3,1,3],[2,3,1],[],[]]");
    for domain in ["ball-sort", "ball-sort-single"] {
        lab.exits(0, &["ranker", "eval", "levels.json", "--cache", "cache", "--domain", domain]);
    }
    assert_eq!(fs::read_dir(lab.path("cache/labels-v1")).unwrap().count(), 2);
}

#[test]
fn a_trained_model_searches_and_is_known_to_have_seen_its_boards() {
    let lab = trained();
    let warning = lab.exits(0, &[&EVAL[..], &["--model", "model.json"]].concat()).err;
    assert_says(&warning, "trained on 30 of these 30 instances");
    let expanded = |spec| {
        let runs = rows(&lab.exits(0, &["solve", "easy.jsonl", "--strategy", spec, "--format", "csv"]).out);
        runs.iter().map(|run| number(run, "expanded")).sum::<f64>()
    };
    let ranked = expanded("ranked(model=model.json)");
    assert!(2.0 * ranked < expanded("ranked(model=zero)"));
    assert_eq!(expanded("ranked(model=zero)"), expanded("ranked(model=none)"));
    assert_eq!(ranked, expanded("portfolio(members=[ranked(model=model.json)])"));
}

#[test]
fn a_failed_training_leaves_the_old_model() {
    let lab = trained();
    let model = lab.read("model.json");
    let train = |args: &[&str]| {
        lab.refusal(
            &[&["ranker", "train", "--out", "model.json", "--overwrite", "--cache", "cache"], args].concat(),
        )
    };
    assert_says(&train(&["boards.jsonl"]), "too little data");
    assert_says(&train(&["easy.jsonl", "--folds", "31"]), "too little data");
    assert_says(&train(&["easy.jsonl", "--expansions", "1"]), "30 over the expansion budget");
    lab.write("levels.json", "[[1,2],[2,1],[]]");
    assert_says(&train(&["easy.jsonl", "levels.json"]), "a model is for one puzzle");
    assert_eq!(lab.read("model.json"), model);
    assert_says(&lab.refusal(&["ranker", "train", "easy.jsonl", "--out", "easy.jsonl"]), "it is a dataset");
    assert_says(&lab.refusal(&["ranker", "train", "easy.jsonl", "--out", "levels.json"]), "is no model");
}

#[test]
fn a_model_that_does_not_fit_is_refused_by_eval_and_by_search() {
    let lab = trained();
    let model = lab.read("model.json");
    let faults: [(&dyn Fn(), _); 8] = [
        (&|| lab.edit("model.json", "tic-tac-go", "ball-sort"), "is for ball-sort, not tic-tac-go"),
        (&|| lab.edit("model.json", "keys_root", "keys"), "it has unknown keys; it lacks keys_root"),
        (&|| lab.edit("model.json", "version\": 1", "version\": 2"), "use a newer searchlab"),
        (&|| lab.write("model.json", &model[..200]), "the model is damaged"),
        (&|| set_weight(&lab, "NaN"), "it has NaN"),
        (&|| set_weight(&lab, "null"), "where a number belongs"),
        (&|| set_weight(&lab, "1e300"), "`keys_root` is 1e300"),
        (&|| fs::remove_file(lab.path("model.json")).unwrap(), "model.json: no such file"),
    ];
    for (damage, expected) in faults {
        lab.write("model.json", &model);
        damage();
        assert_says(&lab.refusal(&[&EVAL[..], &["--model", "model.json"]].concat()), expected);
        assert_says(
            &lab.refusal(&["solve", "easy.jsonl", "--strategy", "ranked(model=model.json)"]),
            expected,
        );
    }
}

#[test]
fn a_ranker_table_reaches_the_summary_and_the_pages_and_survives_a_rebuild() {
    let lab = with_easy_boards(30);
    lab.write("configs/a.toml", format!("{CONFIG}[ranker]\nmodel = 'built-in'"));
    assert_says(&lab.exits(0, &["run", "configs/a.toml"]).out, "lower-bound");
    lab.exits(0, &["report", "results/mine", "--out", "again"]);
    lab.exits(0, &EVAL);
    let top1 = number(&rows(&lab.read("out/ranker.csv"))[0], "top1");
    assert!((number(&rows(&lab.read("again/summary.csv"))[0], "ranker_top1") - top1).abs() < 1e-4);
    for page in ["again/index.html", "again/report.md"] {
        assert_says(&lab.read(page), &format!("{:.1}%", 100.0 * top1));
    }
}

#[test]
fn a_changed_model_stops_a_resume() {
    let lab = trained();
    lab.write("configs/table.toml", format!("{CONFIG}[ranker]\nmodel = '../model.json'"));
    lab.write(
        "configs/search.toml",
        CONFIG.replace("greedy", "ranked(model=../model.json)") + "isolate = true",
    );
    let runs = [["run", "configs/table.toml", "--out", "a"], ["run", "configs/search.toml", "--out", "b"]];
    for run in &runs {
        lab.exits(0, run);
        assert_says(&lab.exits(0, run).err, "Every run is already done");
    }
    set_weight(&lab, "7");
    assert_says(&lab.refusal(&runs[0]), "[ranker] had the model model.json");
    assert_says(&lab.refusal(&runs[1]), "and now has weights=");
}

#[test]
fn a_feature_that_is_left_out_gets_no_weight() {
    let lab = with_easy_boards(30);
    lab.exits(0, &[&TRAIN[..], &["--without", "keys_root,region"]].concat());
    let model: serde_json::Value = serde_json::from_str(&lab.read("model.json")).unwrap();
    let has_weight = |name: &str| model["weights"][name].as_f64().unwrap().abs() > 1e-9;
    assert_eq!(["keys_root", "region", "pushes_o"].map(has_weight), [false, false, true]);
    assert_says(
        &lab.refusal(&[&TRAIN[..], &["--without", "regoin", "--overwrite"]].concat()),
        "did you mean `region`",
    );
}
