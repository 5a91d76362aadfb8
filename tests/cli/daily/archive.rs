//! The archive stays whole, whatever happens around it.

use std::fs;
use std::process::{Child, Stdio};

use rusqlite::Connection;

use super::{ARCHIVE, DAYS};
use crate::lab::{Lab, assert_says, column, eventually};

fn numbered(prefix: &str, count: usize) -> String {
    (0..count)
        .map(|number| format!("{{\"id\": \"{prefix}{number}\", \"puzzle\": \"P--/-OO/---\"}}\n"))
        .collect()
}

fn start(lab: &Lab, args: &[&str]) -> Child {
    let mut command = lab.command(&[&["daily"], args, &["--archive", ARCHIVE]].concat());
    command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

#[track_caller]
fn assert_every_command_says(lab: &Lab, expected: &str) {
    for args in [&["import", "days.jsonl"][..], &["solve"], &["list"]] {
        assert_says(&lab.harmless_refusal(args), &format!("{ARCHIVE}: {expected}"));
    }
}

#[test]
fn a_kill_in_mid_import_leaves_what_was_there() {
    let lab = Lab::with_archive();
    let (before, size) = (lab.listed(), lab.bytes(ARCHIVE).len() as u64);
    // Too many for SQLite's cache, so that the file is half written long before the commit.
    lab.write("many.jsonl", numbered(&"n".repeat(500), 20_000));
    let mut import = start(&lab, &["import", "many.jsonl"]);
    eventually(|| fs::metadata(lab.path(ARCHIVE)).unwrap().len() > size);
    import.kill().unwrap();
    import.wait().unwrap();
    assert!(lab.path(&format!("{ARCHIVE}-journal")).exists(), "the import was over before the kill");
    assert_eq!(lab.listed(), before);
    lab.write("few.jsonl", numbered("n", 2));
    assert_says(&lab.daily(0, &["import", "few.jsonl"]).out, "2 new boards");
}

#[test]
fn writers_at_once_all_succeed_from_no_archive() {
    let lab = Lab::empty();
    lab.write("a.jsonl", numbered("a", 20));
    lab.write("b.jsonl", numbered("b", 20));
    let together = |commands: &[&[&str]]| {
        let writers: Vec<_> = commands.iter().map(|args| start(&lab, args)).collect();
        writers.into_iter().for_each(|mut writer| assert!(writer.wait().unwrap().success()));
    };
    together(&[&["import", "a.jsonl"], &["import", "b.jsonl"], &["import", "a.jsonl"]]);
    together(&[&["solve", "--strategy", "bfs"], &["solve", "--strategy", "bfs"]]);
    assert_eq!(column(&lab.listed(), "solution"), ["D"; 40]);
}

#[test]
fn a_newer_versions_archive_or_a_file_that_is_none_is_left_alone() {
    let lab = Lab::with_archive();
    Connection::open(lab.path(ARCHIVE)).unwrap().pragma_update(None, "user_version", 2).unwrap();
    assert_every_command_says(&lab, "a newer searchlab wrote this archive in format 2");
    for content in [DAYS, "\n"] {
        lab.write(ARCHIVE, content);
        assert_every_command_says(&lab, "it is not a searchlab archive");
    }
    fs::remove_file(lab.path(ARCHIVE)).unwrap();
    Connection::open(lab.path(ARCHIVE)).unwrap().execute_batch("CREATE TABLE boards (a)").unwrap();
    assert_every_command_says(&lab, "it is not a searchlab archive");
    assert_says(&lab.refusal(&["solve", ARCHIVE]), "it is not a searchlab archive");
}

#[test]
fn damage_is_reported_and_a_wrong_solution_is_never_shown() {
    let lab = Lab::with_archive();
    lab.daily(0, &["solve"]);
    Connection::open(lab.path(ARCHIVE)).unwrap().execute_batch("UPDATE results SET solution = 'R'").unwrap();
    assert_says(&lab.harmless_refusal(&["list"]), "board 20250101 is damaged");
    lab.write(ARCHIVE, &lab.bytes(ARCHIVE)[..5000]);
    assert_every_command_says(&lab, "the archive is damaged");
}

#[test]
fn only_storing_boards_makes_an_archive_by_default_in_the_data_folder() {
    let lab = Lab::new();
    assert_says(&lab.daily(2, &["list"]).err, "no such archive");
    assert!(!lab.path(ARCHIVE).exists());
    let mut import = lab.command(&["daily", "import", "boards.jsonl"]);
    import.env("HOME", lab.path("home")).env_remove("XDG_DATA_HOME");
    assert!(import.output().unwrap().status.success());
    assert!(lab.path("home/.local/share/searchlab/archive.sqlite").exists());
}

#[test]
fn an_archive_of_format_1_is_read_and_added_to() {
    let lab = Lab::empty();
    lab.write(ARCHIVE, fs::read("tests/fixtures/archive-v1.sqlite").unwrap());
    let csv = lab.daily(0, &["list", "--format", "csv"]).out;
    insta::assert_snapshot!(csv);
    lab.write("list.csv", csv);
    assert_says(&lab.daily(0, &["import", "list.csv"]).out, "0 new boards, 6 already stored");
    lab.daily(0, &["solve", "--strategy", "shortest"]);
    assert_eq!(column(&lab.listed(), "optimal"), ["true"; 6]);
}
