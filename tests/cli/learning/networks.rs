//! Training networks, comparing them, and their files.

use std::fs;
use std::process::Stdio;

use super::with_easy_boards;
use crate::lab::{Lab, assert_says, column, eventually, rows};

const PYTORCH: &[u8] = include_bytes!("../../fixtures/network-v1/pytorch.safetensors");

fn words(command: &str) -> Vec<&str> {
    command.split(' ').collect()
}

fn train(flags: &str) -> String {
    format!("ranker train easy.jsonl --cache cache --kind cnn --channels 8 --blocks 1 {flags}")
}

#[test]
fn both_kinds_learn_and_are_compared_on_the_same_decisions() {
    let lab = with_easy_boards(60);
    assert_says(&lab.exits(0, &words(&train("--epochs 20 --out cnn"))).err, "Epoch 20 of 20");
    lab.exits(
        0,
        &words("ranker train easy.jsonl --cache cache --kind mlp --epochs 30 --without region --out mlp"),
    );
    let eval = "ranker eval easy.jsonl --cache cache --model zero --model cnn --model mlp --out out";
    let printed = lab.exits(0, &words(eval));
    assert_says(&printed.out, "mlp minus model: +");
    assert_says(&printed.err, "cnn was trained on 54 of these 57");

    let scorers = rows(&lab.read("out/ranker.csv"));
    assert_eq!(column(&scorers, "scorer"), ["model", "lower-bound", "chance", "cnn", "mlp"]);
    let number = |row: usize, name: &str| scorers[row][name].parse::<f64>().unwrap();
    for row in [3, 4] {
        assert!((number(row, "lead") - (number(row, "top1") - number(0, "top1"))).abs() < 1e-5);
        assert!(0.3 < number(row, "lead_low") && number(row, "lead_low") < number(row, "lead_high"));
    }
    assert!(rows(&lab.read("out/decisions.csv"))[0].contains_key("score mlp"));
}

#[test]
fn a_seed_gives_one_model_whatever_the_threads_and_the_instructions() {
    let lab = with_easy_boards(60);
    for (flags, simd) in [("--out a --jobs 1", ""), ("--out b --jobs 3", "avx2"), ("--out c --seed 2", "")] {
        let mut command = lab.command(&words(&train(&format!("--epochs 2 {flags}"))));
        assert!(command.env("SEARCHLAB_SIMD", simd).output().unwrap().status.success());
    }
    assert!(lab.bytes("a") == lab.bytes("b") && lab.bytes("a") != lab.bytes("c"));
}

#[test]
fn a_killed_training_keeps_the_old_model_and_resumes_to_the_same_new_one() {
    let lab = with_easy_boards(60);
    lab.exits(0, &words(&train("--epochs 25 --out whole")));
    lab.write("cut", PYTORCH);
    let command = train("--epochs 25 --out cut --overwrite");
    let mut child = lab.command(&words(&command)).stderr(Stdio::null()).spawn().unwrap();
    let has_stepped = |bytes: Vec<u8>| !String::from_utf8_lossy(&bytes).contains(r#"\"steps\":0"#);
    eventually(|| fs::read(lab.path("cut.checkpoint")).is_ok_and(has_stepped));
    child.kill().unwrap();
    child.wait().unwrap();

    assert!(lab.bytes("cut") == PYTORCH);
    lab.exits(0, &["solve", "P-X--/-O-X-/--XO-/-----", "--strategy", "ranked(model=cut.checkpoint)"]);
    assert_says(&lab.refusal(&words(&train("--epochs 24 --out cut --overwrite"))), "other data or options");
    assert_says(&lab.exits(0, &words(&command)).err, "Resuming from cut.checkpoint");
    assert!(lab.bytes("cut") == lab.bytes("whole") && !lab.path("cut.checkpoint").exists());
}

#[test]
fn self_training_climbs_the_curriculum_and_draws_its_curve() {
    let lab = with_easy_boards(60);
    let command = "ranker bootstrap tic-tac-go --rounds 2 --channels 8 --blocks 1 --out own.safetensors";
    assert_says(&lab.exits(0, &words(command)).err, "Round 2");
    assert_eq!(column(&rows(&lab.read("own.safetensors.curve.csv")), "level"), ["1", "2"]);
    assert_says(&lab.read("own.safetensors.curve.svg"), "difficulty=easy");
    lab.exits(0, &words("ranker eval easy.jsonl --cache cache --model own.safetensors --out out"));
    let top1: Vec<f64> =
        rows(&lab.read("out/ranker.csv")).iter().map(|row| row["top1"].parse().unwrap()).collect();
    assert!(top1[0] > top1[2] + 0.3, "{top1:?}");
    assert_says(&lab.refusal(&words("ranker bootstrap ball-sort --out x")), "ball-sort has no planes");
}

/// examples/pytorch/train.py wrote the model and the scores.
#[test]
fn a_network_from_pytorch_scores_as_it_did_there() {
    let lab = Lab::new();
    lab.write("model.safetensors", PYTORCH);
    lab.write("few.jsonl", include_str!("../../fixtures/network-v1/boards.jsonl"));
    lab.exits(0, &words("ranker eval few.jsonl --cache cache --model model.safetensors --out out"));
    let expected: Vec<Vec<f32>> =
        serde_json::from_str(include_str!("../../fixtures/network-v1/scores.json")).unwrap();
    let candidates = rows(&lab.read("out/decisions.csv"));
    let decisions: Vec<_> = candidates
        .chunk_by(|a, b| a["instance"] == b["instance"] && a["decision"] == b["decision"])
        .collect();
    assert_eq!(decisions.len(), expected.len());
    for (row, expected) in decisions.iter().zip(&expected).flat_map(|(rows, scores)| rows.iter().zip(scores))
    {
        assert!((row["score"].parse::<f32>().unwrap() - expected).abs() < 1e-4, "{row:?} and {expected}");
    }

    lab.exits(0, &words("ranker export few.jsonl --cache cache --out decisions"));
    assert_says(&lab.refusal(&words("ranker train few.jsonl --kind cnn --out decisions")), "no model");
    let exported = lab.bytes("decisions");
    let tensors = safetensors::SafeTensors::deserialize(&exported).unwrap();
    let right = tensors.tensor("right").unwrap();
    let moves =
        right.data().chunks(right.shape()[1]).map(|row| row.iter().filter(|&&mark| mark <= 1).count());
    assert!(moves.eq(expected.iter().map(Vec::len)));
}

#[test]
fn a_file_or_a_flag_that_cannot_be_used_is_refused_with_the_cause() {
    let lab = with_easy_boards(60);
    lab.write("whole", PYTORCH);
    lab.write("cut", &PYTORCH[..PYTORCH.len() - 9]);
    lab.write("nan", [&PYTORCH[..PYTORCH.len() - 4], &f32::NAN.to_le_bytes()].concat());
    lab.write("mine.curve.svg", "<svg/>");
    lab.write("empty.safetensors", "");
    for (command, cause) in [
        ("solve easy.jsonl --strategy ranked(model=cut)", "cut: the model is damaged"),
        ("solve easy.jsonl --strategy beam(model=nan)", "holds NaN"),
        ("solve easy.jsonl --strategy ranked(model=empty.safetensors)", "the model is damaged"),
        ("solve 5#|#@$.#|5# --strategy ranked(model=whole)", "for tic-tac-go, not sokoban"),
        ("solve [[1,2],[2,1],[]] --strategy ranked(model=neural)", "ball-sort has no built-in network"),
        ("ranker train easy.jsonl --out model --epochs 2", "add --kind mlp or --kind cnn"),
        ("ranker train easy.jsonl --out whole --overwrite", "a network's file"),
        ("ranker bootstrap tic-tac-go --out mine", "mine.curve.svg: searchlab did not write this"),
        ("ranker eval easy.jsonl --from 2026-01-01", "a range of dates needs ids"),
    ] {
        assert_says(&lab.refusal(&words(command)), cause);
    }
}

#[test]
fn a_range_of_dates_chooses_the_instances() {
    let lab = Lab::new();
    let board = |day| format!("{{\"id\": \"2026030{day}\", \"puzzle\": \"P-X--/-O-X-/--XO-/-----\"}}\n");
    lab.write("days.jsonl", (1..=5).map(board).collect::<String>());
    let eval = "ranker eval days.jsonl --cache cache --from 2026-03-02 --to 2026-03-04";
    assert_says(&lab.exits(0, &words(eval)).out, "on 3 of 3 instances");
}

/// The count is pinned: it is the same on every machine.
#[test]
fn the_built_in_network_searches_alike_with_every_set_of_instructions() {
    let lab = Lab::new();
    lab.write("few.jsonl", include_str!("../../fixtures/network-v1/boards.jsonl"));
    for simd in ["avx512", "avx2", "portable"] {
        let mut command = lab.command(&words("solve few.jsonl --strategy ranked(model=neural) --format csv"));
        let printed =
            String::from_utf8(command.env("SEARCHLAB_SIMD", simd).output().unwrap().stdout).unwrap();
        assert_eq!(column(&rows(&printed), "expanded"), ["20", "12", "19", "34"], "{simd}");
    }
}
