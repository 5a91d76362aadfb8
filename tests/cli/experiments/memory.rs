//! The default memory limit, and the room that shared tables take beside the runs.

use std::process::Command;

use crate::lab::{BINARY, Lab, Printed, assert_says, assert_says_all, column, rows};

const RUN: &[&str] = &["run", "mine.toml", "--out", "out", "--jobs", "1"];
const TRAY: &str = "8 6 0 4 1 5 7 2 13 12 11 3 9 14 10 15";

/// Runs a command with success on what seems to be a node with so much memory.
#[track_caller]
fn on_node(lab: &Lab, mebibytes: u32, args: &[&str]) -> Printed {
    lab.exits_with(&[("SLURM_MEM_PER_NODE", &mebibytes.to_string())], 0, args)
}

fn board(id: &str) -> &'static str {
    include_str!("../../../datasets/tic-tac-go.jsonl").lines().find(|line| line.contains(id)).unwrap()
}

fn with_one_proof_that_needs_a_table() -> Lab {
    let config = "datasets = ['boards.jsonl']\nstrategies = ['shortest']\nlimits.expansions = 60000";
    Lab::with("boards.jsonl", &[board("hard-8x8-s4-005"), board("easy-")].join("\n"), config)
}

#[test]
fn a_run_that_held_back_says_so_and_is_made_again_once_the_default_has_grown() {
    let lab = with_one_proof_that_needs_a_table();
    assert_says(&on_node(&lab, 8, RUN).err, "The default memory limit held back 1 run of shortest");
    let before = lab.runs("out");
    assert_eq!(column(&before, "held_back_at"), ["", "4194304"]);
    assert_says(&before[1]["note"], "held back for memory");
    assert_eq!(column(&before, "optimal"), ["true", "false"]);
    for no_more in [8, 6, 7] {
        assert_says(&on_node(&lab, no_more, RUN).err, "Every run is already done");
    }

    assert_says(&on_node(&lab, 512, RUN).err, "so 1 run that it held back will be made again");
    let after = lab.runs("out");
    assert_eq!((&after[0], lab.runs("out/previous-1")), (&before[0], before[1..].into()));
    assert_eq!((&*after[1]["optimal"], &*after[1]["held_back_at"]), ("true", ""));
}

#[test]
fn a_row_that_cannot_say_so_is_made_again_if_it_may_have_held_back() {
    let lab = with_one_proof_that_needs_a_table();
    on_node(&lab, 8, RUN);
    let older = |line: &str| line.rsplitn(3, ',').last().unwrap().to_owned() + "\n";
    lab.write("out/runs.csv", lab.read("out/runs.csv").lines().map(older).collect::<String>());
    assert_says(&on_node(&lab, 512, RUN).err, "1 already done, 1 to run");
    assert_eq!(column(&lab.runs("out"), "optimal"), ["true"; 2]);
}

#[test]
fn a_strategy_that_is_added_under_a_smaller_default_does_not_lose_by_it() {
    let config = "datasets = ['boards.jsonl']\nstrategies = ['first']";
    let lab = Lab::with("boards.jsonl", board("hard-8x8-s4-001"), config);
    on_node(&lab, 512, RUN);
    lab.edit("mine.toml", "'first'", "'first', 'astar'");
    assert_says(&on_node(&lab, 2, RUN).out, "Solved most: Not ranked");
    assert_says(&on_node(&lab, 512, RUN).out, "Solved most: first; astar");
}

#[test]
fn a_stated_limit_holds_a_run_back_for_good() {
    let lab = Lab::new();
    lab.write("mine.toml", lab.read("mine.toml") + "memory = '1KiB'");
    on_node(&lab, 8, RUN);
    assert_eq!(lab.runs("out")[0]["held_back_at"], "1024");
    let err = on_node(&lab, 512, RUN).err;
    assert!(err.contains("Every run is already done") && !err.contains("warning"), "{err}");
}

#[test]
fn the_archive_makes_a_run_again_once_the_default_has_grown() {
    let lab = Lab::empty();
    let daily =
        |words: &'static str| Vec::from_iter("daily --archive a.sqlite".split(' ').chain(words.split(' ')));
    lab.piped(board("hard-8x8-s4-005"), 0, &daily("import - --date 2026-06-08"));
    let solve = daily("solve --strategy shortest --expansions 60000");
    let made =
        [8, 8, 512, 1024].map(|mebibytes| on_node(&lab, mebibytes, &solve).err.contains("Making 1 run"));
    assert_eq!(made, [true, false, true, false]);
}

#[test]
#[cfg(target_os = "linux")]
fn the_default_limit_keeps_within_the_limits_of_the_shell() {
    let lab = Lab::empty();
    lab.write("tray.txt", "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3");
    for limit in ["-v 300000", "-d 100000"] {
        let script =
            format!("ulimit {limit} && exec \"$0\" solve tray.txt --strategy 'bfs(h=blind)' --format csv");
        let mut shell = Command::new("sh");
        shell.current_dir(lab.path("")).args(["-c", &script, BINARY]);
        let run = rows(&Printed::of(shell, "", 0).out).remove(0);
        let number = |column: &str| run[column].parse::<u64>().unwrap();
        assert_eq!(run["outcome"], "memory_limit");
        assert!(number("held_back_at") < 100 << 20 && number("peak_bytes") > 1 << 20, "{run:?}");
    }
}

fn tray_lab(tray: &str, settings: &str) -> Lab {
    let strategies = "strategies = ['idastar', 'astar(h=manhattan)']";
    Lab::with("tray.txt", tray, &format!("datasets = ['tray.txt']\n{strategies}\n{settings}"))
}

#[test]
fn shared_tables_are_shown_beside_their_strategy_and_cost_an_isolated_run_nothing() {
    let runs = [false, true].map(|isolate| {
        let lab = tray_lab(TRAY, &format!("isolate = {isolate}\nlimits.memory = '32MiB'"));
        let out = lab.exits(0, RUN).out;
        assert_eq!(out.contains("Least memory: Not ranked – it does not count the same"), !isolate, "{out}");
        let report = lab.read("out/report.md");
        assert_says_all(&report, &["| Shared tables |", "| 134 MiB |"]);
        lab.runs("out")
    });
    for name in ["outcome", "length", "expanded", "table_bytes"] {
        assert_eq!(column(&runs[0], name), column(&runs[1], name), "{name}");
    }
    assert_eq!((&*runs[0][0]["table_bytes"], &*runs[1][1]["outcome"]), ("0", "solved"));
    assert_says(&Lab::empty().exits(0, &["solve", TRAY]).out, "beside 134 MiB of shared tables");
}

#[test]
fn plans_make_room_for_tables_without_building_them() {
    let tray = (0..25).map(|tile| tile.to_string()).collect::<Vec<_>>().join(" ");
    let dry_run = |settings: &str, mebibytes: &str, status, flags: &[&str]| {
        let lab = tray_lab(&tray, settings);
        let cache = lab.path("cache");
        let node = [("SLURM_MEM_PER_NODE", mebibytes), ("SEARCHLAB_CACHE", cache.to_str().unwrap())];
        let printed = lab.exits_with(&node, status, &[&["run", "mine.toml", "--dry-run"], flags].concat());
        assert!(!cache.exists());
        printed.out + &printed.err
    };
    // The tables take 361 MiB, and 147 MiB more while they are built.
    let plan = dry_run("", "1000", 0, &["--jobs", "1"]);
    assert_says_all(&plan, &["Limits of a run: 319 MiB", "828 MiB of memory, with 509 MiB for shared"]);
    assert_says(&dry_run("", "256", 2, &[]), "the shared tables take 361 MiB, and there is only 256 MiB");
    assert_says(&dry_run("isolate = true", "600", 0, &[]), "1 at a time");
    assert_says(&dry_run("isolate = true", "600", 2, &["--jobs", "2"]), "lower --jobs");
    let slurm = |settings| {
        dry_run(&format!("limits.memory = '100MiB'\n{settings}"), "8", 0, &["--slurm", "--jobs", "2"])
    };
    assert_says(&slurm(""), "--mem=1114M");
    assert_says(&slurm("isolate = true"), "--mem=1475M");
}
