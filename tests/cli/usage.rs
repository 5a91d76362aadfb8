//! What holds for every command.

use std::process::Stdio;

use crate::lab::{Lab, assert_says};

#[test]
fn help_describes_each_command_with_examples() {
    let lab = Lab::empty();
    for command in ["run", "solve", "verify", "report", "diff"] {
        insta::assert_snapshot!(format!("help-{command}"), lab.exits(0, &[command, "--help"]).out);
    }
    assert_says(&lab.refusal(&[]), "Usage: searchlab [OPTIONS] <COMMAND>");
}

#[test]
fn list_shows_strategies_puzzles_options_and_heuristics() {
    let out = Lab::empty().exits(0, &["list"]).out;
    for expected in ["\nwastar: ", "  weight=2\n", "\nball-sort-single: ", "  shorten=false\n", " no-xs "] {
        assert_says(&out, expected);
    }
    assert!(out.starts_with("Strategies\n\nbfs: "));
}

#[test]
fn plugins_are_refused_with_the_way_to_the_python_package() {
    let lab = Lab::new();
    assert_says(&lab.refusal(&["--plugin", "ideas.py", "list"]), "pip install ./python");
    lab.edit("mine.toml", "name = \"mine\"", "plugins = [\"ideas.py\"]");
    assert_says(&lab.refusal(&["run", "mine.toml"]), "line 1: cannot load ideas.py: plugins are Python");
    assert!(!lab.path("results").exists());
}

#[test]
fn a_closed_pipe_is_no_error() {
    let lab = Lab::new();
    for args in [&["list"][..], &["solve", "boards.jsonl", "--format", "csv"], &["run", "mine.toml"]] {
        let closed = || Stdio::from(std::io::pipe().unwrap().1);
        assert!(lab.command(args).stdout(closed()).stderr(closed()).status().unwrap().success(), "{args:?}");
    }
    assert_eq!(lab.runs("results/mine").len(), 6);
}

#[test]
fn bars_and_colours_stay_out_of_pipes() {
    let printed = Lab::new().exits(0, &["run", "mine.toml"]);
    assert!(!(printed.out + &printed.err).contains(['\r', '\u{1b}', '█', '░']));
}
