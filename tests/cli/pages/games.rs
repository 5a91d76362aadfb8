//! `site --games`, and the games in a browser.

use std::path::Path;
use std::process::Command;

use crate::lab::{Lab, assert_says, node_tests, passes_in_node};

const VERSION: &str = concat!(env!("CARGO_PKG_VERSION"), "+", env!("SEARCHLAB_CALLS"));
const SITE: [&str; 7] = ["site", "--archive", "archive", "--out", "out", "--games", "games.wasm"];
const IN_A_BROWSER: [&str; 5] = ["games", "idle", "sudoku", "keeping", "atmosphere"];

/// A module that holds nothing but its version.
fn module(version: &str) -> Vec<u8> {
    let section = format!("\x09searchlab{version}");
    [b"\0asm\x01\0\0\0\0", &[section.len() as u8][..], section.as_bytes()].concat()
}

fn imported() -> Lab {
    let lab = Lab::empty();
    lab.piped("P---/-OO-/----", 0, &["daily", "import", "-", "--date", "2026-06-08", "--archive", "archive"]);
    lab.write("games.wasm", module(VERSION));
    lab
}

#[test]
fn the_games_are_added_and_removed_beside_the_users_files() {
    let lab = imported();
    for _ in 0..2 {
        assert_says(&lab.exits(0, &SITE).out, "1 board and the games");
    }
    assert_says(&lab.read("out/index.html"), "Play this board");
    assert_says(&lab.read("out/sudoku.html"), "games.wasm");
    assert!(lab.read("out/games.wasm").ends_with(VERSION));

    lab.write("out/scripts/mine.js", "mine");
    lab.exits(0, &SITE[..5]);
    let exists = |name| lab.path(&format!("out/{name}")).exists();
    assert_eq!(
        ["games.wasm", "sudoku.html", "scripts/play", "scripts/mine.js"].map(exists),
        [false, false, false, true]
    );
    lab.write("out/games.wasm", module(VERSION));
    assert_says(&lab.refusal(&SITE), "out/games.wasm: searchlab did not write this");
}

#[test]
fn a_module_that_does_not_fit_is_refused_before_anything_is_done() {
    let (lab, whole) = (imported(), module(VERSION));
    let cases: [(&[u8], &str); 5] = [
        (&module("0.0.9"), "of version \"0.0.9\""),
        (&whole[..8], "not that of the games"),
        (&whole[..whole.len() - 1], "cut short"),
        (b"<html>", "not a WebAssembly module"),
        (b"", "not a WebAssembly module"),
    ];
    for (bytes, cause) in cases {
        lab.write("games.wasm", bytes);
        assert_says(&lab.refusal(&SITE), cause);
    }
    let daily =
        [&["daily", "--url", "http://127.0.0.1:1/", "--site", "out", "--games", "absent"], &SITE[1..3]];
    assert_says(&lab.refusal(&daily.concat()), "cannot read absent");
    assert!(!lab.path("out").exists());
}

#[test]
fn the_games_need_no_archive() {
    let lab = imported();
    let mut site = lab.command(&["site", "--out", "out", "--games", "games.wasm"]);
    assert!(site.env("XDG_DATA_HOME", lab.path("data")).output().unwrap().status.success());
    assert_says(&lab.read("out/index.html"), "ball-sort.html");
}

#[test]
#[ignore = "needs Chromium, and `npm install`"]
fn the_served_games_work_in_a_browser() {
    assert!(passes_in_node(&[&IN_A_BROWSER[..], &["choosing", "controls"]].concat()));
}

#[test]
#[ignore = "needs Chromium, Firefox, WebKit, `npm install` and the target wasm32-unknown-unknown"]
fn the_published_games_work_in_a_browser() {
    assert!(Command::new(env!("CARGO")).arg("games").status().unwrap().success());
    let module =
        Path::new(env!("CARGO_TARGET_TMPDIR")).join("../wasm32-unknown-unknown/release/searchlab.wasm");
    let mut tests = node_tests(&[&IN_A_BROWSER[..], &["module", "loading"]].concat());
    assert!(tests.env("GAMES_MODULE", module).status().unwrap().success());
}
