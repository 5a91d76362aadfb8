//! However an experiment is cut short, the same command finishes it as if it had not been.
#![cfg(unix)]

use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use crate::lab::{BINARY, Lab, Printed, assert_says, assert_says_all, eventually};

const RUN: &[&str] = &["run", "mine.toml", "--out", "cut"];

/// An experiment of `6 * repeats` runs, and its uninterrupted results in `whole`.
fn with_reference(repeats: u32) -> Lab {
    let lab = Lab::new();
    lab.edit("mine.toml", "[limits]", &format!("repeats = {repeats}\n[limits]"));
    lab.run(&["--out", "whole"]);
    lab
}

fn whole_lines(lab: &Lab) -> Vec<String> {
    let text = fs::read_to_string(lab.path("cut/runs.csv")).unwrap_or_default();
    text.split_inclusive('\n').filter(|line| line.ends_with('\n')).map(String::from).collect()
}

/// Starts the experiment, and returns once runs.csv has this many lines.
fn start(lab: &Lab, lines: usize) -> Child {
    let mut child = lab.command(RUN).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while whole_lines(lab).len() < lines && child.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_millis(1));
    }
    child
}

fn signal(child: &mut Child, name: &str) {
    if child.try_wait().unwrap().is_none() {
        Command::new("sh").arg("-c").arg(format!("kill -s {name} {}", child.id())).status().unwrap();
    }
}

#[track_caller]
fn assert_resumes(lab: &Lab) -> String {
    let before = whole_lines(lab);
    let err = lab.exits(0, RUN).err;
    assert!(lab.untimed("cut") == lab.untimed("whole"), "the results differ");
    let after: std::collections::HashSet<_> = whole_lines(lab).into_iter().collect();
    assert!(before.iter().all(|line| after.contains(line)), "a finished run was lost or redone");
    err
}

#[test]
fn an_experiment_survives_being_killed_again_and_again() {
    let lab = with_reference(1500);
    let mut killed = 0;
    for (lines, name) in
        [(0, "KILL"), (1, "KILL"), (100, "KILL"), (2000, "INT"), (5000, "TERM"), (9001, "KILL")]
    {
        let before = whole_lines(&lab).len();
        let mut child = start(&lab, lines);
        signal(&mut child, name);
        let status = child.wait().unwrap();
        assert!(matches!(status.code(), None | Some(0)), "{status}");
        killed += usize::from(status.code().is_none());
        assert!(whole_lines(&lab).len() >= before.max(lines));
    }
    assert!(killed > 0);
    assert_resumes(&lab);
}

#[test]
fn a_torn_last_line_is_redone() {
    let lab = with_reference(1);
    lab.exits(0, RUN);
    for cut in [2, 3, 60] {
        let text = lab.read("cut/runs.csv");
        lab.write("cut/runs.csv", &text[..text.len() - cut]);
        let err = assert_resumes(&lab);
        assert_says_all(&err, &["line 7: the last line is cut short", "5 already done, 1 to run"]);
    }
}

#[test]
fn a_start_cut_short_before_the_manifest_is_begun_again() {
    let lab = with_reference(1);
    for files in [&["progress.csv"][..], &["progress.csv", "runs.csv"]] {
        for file in files {
            let text = lab.read(&format!("whole/{file}"));
            lab.write(&format!("cut/{file}"), text.split_inclusive('\n').next().unwrap());
        }
        assert_resumes(&lab);
        fs::remove_dir_all(lab.path("cut")).unwrap();
    }
}

/// A limit on file size fails a write half-way, as a full disk does.
#[test]
fn a_full_disk_stops_the_experiment_and_loses_nothing() {
    let lab = with_reference(40);
    for blocks in [0, 1, 8, 4, 16] {
        let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$@\"");
        let mut shell = Command::new("sh");
        shell.current_dir(lab.path("")).args(["-c", &script, "sh", BINARY]).args(RUN);
        assert_says(&Printed::of(shell, "", 2).err, "the finished runs are safe");
    }
    assert_says(&assert_resumes(&lab), "Resuming");
}

#[test]
fn a_second_process_on_the_folder_is_refused() {
    let lab = Lab::new();
    lab.edit("mine.toml", "[limits]", "repeats = 10_000\n[limits]");
    let mut first = start(&lab, 2);
    signal(&mut first, "STOP");
    let second = lab.command(&[RUN, &["--fresh"]].concat()).output().unwrap();
    first.kill().unwrap();
    first.wait().unwrap();
    assert_eq!(second.status.code(), Some(2));
    assert_says(&String::from_utf8_lossy(&second.stderr), "another searchlab is writing there");
    assert!(!lab.path("cut/previous-1").exists());
}

#[test]
fn the_lock_is_on_a_regular_file() {
    let lab = Lab::new();
    lab.exits(0, RUN);
    let lock = fs::File::create(lab.path("cut/.lock")).unwrap();
    lock.lock().unwrap();
    assert_says(&lab.refusal(RUN), "another searchlab is writing there");
}

/// With the lock's file gone, a second process sees no lock, as a second host may not.
#[test]
fn a_second_host_that_sees_no_lock_loses_no_row() {
    let lab = Lab::new();
    let waiting = "[define.slow]\ncommand = ['sh', '-c', 'mkdir one || until [ -e go ]; do touch waits; sleep 0.05; done']";
    let head = "datasets = ['boards.jsonl']\nstrategies = ['slow']\nlimits.expansions = 1000";
    lab.write("slow.toml", format!("{head}\n{waiting}"));
    let mut first = lab.command(&["run", "slow.toml", "--jobs", "1", "--out", "cut"]);
    let first = first.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    eventually(|| lab.path("waits").exists());
    fs::remove_file(lab.path("cut/.lock")).unwrap();
    lab.exits(0, RUN);
    let rows = lab.runs("cut");
    lab.write("go", "");
    let ended = first.wait_with_output().unwrap();
    assert_says(&String::from_utf8_lossy(&ended.stderr), "rows that this one has not read");
    assert_eq!((ended.status.code(), rows.len(), lab.runs("cut")), (Some(2), 7, rows));
}

#[test]
fn a_move_of_old_results_that_was_cut_short_anywhere_is_finished() {
    let report =
        ["index.html", "report.md", "charts", "overview.csv", "sweep.csv", "tests.csv", "summary.csv"];
    let files = [&report[..], &["runs.csv", "progress.csv", "manifest.json"]].concat();
    for moved in 0..=files.len() {
        let lab = Lab::new();
        lab.exits(0, RUN);
        let old = lab.runs("cut");
        fs::create_dir(lab.path("cut/previous-incomplete")).unwrap();
        for file in &files[..moved] {
            fs::rename(lab.path("cut").join(file), lab.path("cut/previous-incomplete").join(file)).unwrap();
        }
        assert_says(&lab.exits(0, RUN).err, "Moved the old results to cut/previous-1");
        assert!(files.iter().all(|file| lab.path("cut/previous-1").join(file).exists()));
        assert_eq!((lab.runs("cut/previous-1"), lab.runs("cut").len()), (old, 6));
    }
}
