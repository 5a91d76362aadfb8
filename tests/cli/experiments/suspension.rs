//! A run that is suspended is made again, but not for ever.

use std::process::Stdio;
use std::time::Duration;
use std::{fs, thread};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::experiments::outside::{race, shell};
use crate::lab::{Lab, RUN, Row, assert_says, eventually};

pub const LIMIT: Duration = Duration::from_secs(2);

/// One run, which goes on until its time limit.
pub fn endless() -> Lab {
    let board = "X-X----X\n--OXX---\nXX---WW-\n--X--WW-\nX--X-W--\n-XX-X-OX\n----X-XW\n-PX----W\n";
    let strategies = "strategies = ['bfs(space=keys, h=blind, prune=false)']";
    Lab::with("board.txt", board, &format!("datasets = ['board.txt']\n{strategies}\n[limits]\ntime = 2\n"))
}

/// Had the run not been made again, its time would include the pause.
#[track_caller]
pub fn assert_undisturbed(row: &Row, pause: Duration) {
    assert!(row["time_ms"].parse::<f64>().unwrap() < pause.as_secs_f64() * 1e3, "{row:?}");
}

pub fn program(script: &str, limit: &str) -> Lab {
    race("'theirs'", &shell(&format!("echo >>tries; {script}")), &format!("time = '{limit}'"))
}

fn tries(lab: &Lab) -> usize {
    fs::read(lab.path("tries")).map_or(0, |lines| lines.len())
}

#[test]
fn a_search_that_was_stopped_past_its_limit_is_made_again() {
    let lab = endless();
    let mut child = lab.command(RUN).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    eventually(|| lab.path("results/mine/manifest.json").exists());
    thread::sleep(LIMIT / 4);
    let id = Pid::from_raw(child.id() as i32);
    kill(id, Signal::SIGSTOP).unwrap();
    thread::sleep(2 * LIMIT);
    assert_eq!(lab.runs("results/mine"), []);
    kill(id, Signal::SIGCONT).unwrap();
    assert!(child.wait().unwrap().success());
    assert_undisturbed(&lab.runs("results/mine")[0], 2 * LIMIT);
}

#[test]
fn a_program_that_was_stopped_once_gets_its_answer_in() {
    let lab = program("mkdir once && kill -STOP $$; echo RR", "2s");
    lab.run(&[]);
    assert_eq!((&*lab.runs("results/mine")[0]["outcome"], tries(&lab)), ("solved", 2));
}

#[test]
fn a_program_that_is_always_stopped_gets_a_row_in_the_end() {
    let lab = program("kill -STOP $$", "500ms");
    lab.run(&[]);
    let row = &lab.runs("results/mine")[0];
    assert_eq!((&*row["outcome"], tries(&lab)), ("time_limit", 4));
    assert_says(&row["note"], "suspended in each of 4 tries");
}

#[test]
fn a_run_that_only_waits_is_made_once_and_the_report_warns_of_it() {
    let lab = program("sleep 1.2; echo RR", "100s");
    let warning = "Wall time is far above CPU time in 1 run of theirs";
    assert_says(&lab.run(&[]), warning);
    assert_says(&lab.read("results/mine/index.html"), warning);
    assert_eq!(tries(&lab), 1);
}
