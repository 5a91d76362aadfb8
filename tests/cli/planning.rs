//! Planning tasks: folders of them, PDDL, and plans as files.

use std::fs;
use std::os::unix::fs::{PermissionsExt, symlink};

use crate::lab::{Lab, OUT, RUN, assert_says, assert_says_all, column, rows};

const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/datasets/planning");
const VANS: &str = include_str!("../../datasets/planning/couriers/p01.sas");
const DISCS: &str = include_str!("../../datasets/planning/towers/p01.sas");
const DOMAIN: &str = include_str!("../../datasets/planning/towers/domain.pddl");
const PROBLEM: &str = include_str!("../../datasets/planning/towers/p01.pddl");
const CONFIG: &str = "name = 'mine'\nstrategies = ['shortest']\n[[dataset]]\npath = 'set.v1'\n";

fn lab() -> Lab {
    let lab = Lab::with("set.v1/a/b/p1.sas", VANS, CONFIG);
    lab.write("set.v1/p1.2.SAS", DISCS);
    for skipped in [".hidden/p.sas", "a/._p1.sas", "a/other.pddl", "notes.txt"] {
        lab.write(&format!("set.v1/{skipped}"), "no task");
    }
    lab
}

#[test]
fn a_folder_is_a_dataset_whose_ids_are_paths() {
    let lab = lab();
    symlink("..", lab.path("set.v1/a/up")).unwrap();
    let solved = rows(&lab.exits(0, &["solve", "set.v1/a/..", "--format", "csv"]).out);
    assert_eq!(column(&solved, "instance"), ["a/b/p1", "p1.2"]);
    assert_eq!(column(&solved, "dataset"), ["set.v1"; 2]);
    assert_says(&lab.exits(0, &["solve", "set.v1/a/b/p1.sas"]).out, "planning p1\n");

    lab.write("set.v1/bad.sas", &VANS[..100]);
    assert_says(&lab.refusal(&["solve", "set.v1"]), "set.v1/bad.sas, line ");
    assert_says(&lab.exits(0, &["solve", "set.v1", "--id", "a/b/p1"]).out, "at a cost of 13, proven");
    assert_says(&lab.refusal(&["solve", "set.v1", "--id", "a/b/p2"]), "the nearest is `a/b/p1`");
    assert_says(&lab.refusal(&["solve", "set.v1", "--domain", "sudoku"]), "no instances of sudoku");
    assert_says(&lab.run(&["--id", "p1.2"]), "1 run");
    lab.edit("mine.toml", "path", "ids = ['a/b/p1', 'p1.2']\npath");
    assert_says(&lab.run(&[]), "1 already done, 1 to run");

    assert_says(&lab.refusal(&["run", "set.v1"]), "put --dataset before it");
    lab.write("other/boards.txt", "P---/-OO-/----");
    assert_says(&lab.refusal(&["solve", "other"]), "it is a folder with no instance in a .sas or .pddl file");
}

#[test]
fn an_experiment_on_a_folder_notices_a_new_task_and_an_edited_one() {
    let lab = lab();
    lab.edit("mine.toml", "strategies", "isolate = true\nreport.replays = true\nstrategies");
    lab.edit("mine.toml", "path", "reference = 'known.csv'\npath");
    lab.write("known.csv", "id,cost,proven\na/b/p1,13,true\n");
    lab.run(&[]);
    assert_eq!(column(&lab.runs(OUT), "length"), ["13", "13"]);
    assert_says(&lab.read(&format!("{OUT}/replays/1-1.html")), "(drive van1 t4 t3)");

    lab.write("set.v1/0.sas", DISCS);
    lab.write("set.v1/a/b/p1.sas", VANS.replace('\n', "\r\n"));
    assert_says(&lab.run(&[]), "2 already done, 1 to run");
    lab.write("set.v1/a/b/p1.sas", VANS.replace("begin_metric\n1", "begin_metric\n0"));
    assert_says(&lab.refusal(RUN), "1 instance changed (`a/b/p1`)");
}

#[test]
fn an_isolated_run_does_not_pay_for_loading_its_task() {
    let large = DISCS.replacen("Atom ", &"a".repeat(30 << 20), 1);
    let lab =
        Lab::with("set.v1/large.sas", &large, &format!("isolate = true\nlimits.memory = '1MiB'\n{CONFIG}"));
    lab.run(&[]);
    assert_eq!(column(&lab.runs(OUT), "outcome"), ["solved"]);
}

#[test]
fn the_shipped_experiment_agrees_with_its_reference() {
    let (lab, config) = (Lab::empty(), concat!(env!("CARGO_MANIFEST_DIR"), "/experiments/planning.toml"));
    lab.exits(0, &["run", config, "--id", "couriers/p02", "--id", "towers/p02", "--id", "vaults/p01"]);
    assert_eq!(column(&lab.runs("results/planning"), "outcome"), ["solved"; 24]);
    assert_says(&lab.read("results/planning/report.md"), "Length / shortest");
}

#[test]
fn a_plan_file_holds_the_best_plan_and_nothing_else_is_lost_to_it() {
    let lab = lab();
    let solve = |status, file, flags: &[&str]| {
        lab.exits(status, &[&["solve", "set.v1", "--plan-file", file], flags].concat()).err
    };
    let one = ["--id", "a/b/p1", "--strategy", "dfs", "--strategy", "astar", "--format", "csv"];
    solve(0, "plan", &one);
    let plan = lab.read("plan");
    assert!(plan.starts_with("(load ") && plan.ends_with(")\n; cost = 13 (general cost)\n"), "{plan}");
    let verdict = lab.exits(0, &["verify", "set.v1/a/b/p1.sas", &plan.to_uppercase()]).out;
    assert_eq!(verdict, "valid: solved at a cost of 13\n");

    assert_says(&solve(0, "plan", &["--id", "p1.2", "--expansions", "1"]), "plan still holds what it held");
    assert_says(&solve(2, "plan", &[]), "choose one with --id");
    assert_says(&solve(2, "set.v1/p1.2.SAS", &one), "would be lost");
    assert_says(&solve(2, "no/plan", &one), "its folder does not exist");
    assert_says(
        &lab.refusal(&["solve", "P---/-OO-/----", "--plan-file", "plan"]),
        "tic-tac-go has no format",
    );
    assert_eq!(lab.read("plan"), plan);
}

#[test]
fn an_outside_planner_may_answer_in_a_file() {
    let lab = lab();
    lab.exits(0, &["solve", "set.v1/p1.2.SAS", "--plan-file", "plan"]);
    let script = "if grep -q peg1 {sas}; then cp plan {plan.txt}; fi; echo Done.";
    let defined = format!("['theirs']\ndefine.theirs.command = ['sh', '-c', '{script}']");
    lab.edit("mine.toml", "['shortest']", &defined);
    lab.run(&[]);
    let runs = lab.runs(OUT);
    assert_eq!(column(&runs, "outcome"), ["gave_up", "solved"]);
    assert_eq!(runs[1]["solution"], lab.read("plan").lines().take(13).collect::<Vec<_>>().join(" "));
}

#[test]
fn a_pddl_problem_goes_to_the_translator_with_its_domain() {
    let lab = Lab::with("set/p01-small.pddl", &format!("\u{feff}{PROBLEM}"), "");
    let path = lab.path("bin").display().to_string();
    let solve = |status, input| lab.exits_with(&[("PATH", &path)], status, &["solve", input]);
    let python = |script: &str| {
        lab.write("bin/python3", format!("#!/bin/sh\nPATH=/bin:/usr/bin\n{script}\n"));
        fs::set_permissions(lab.path("bin/python3"), PermissionsExt::from_mode(0o755)).unwrap();
    };
    assert_says(&solve(2, "set").err, "put `domain.pddl` beside it");
    lab.write("set/domain.pddl", "(define (domain other))");
    lab.write("set/p01-domain.pddl", DOMAIN);
    lab.write("odd.pddl", "1 4 2 3 0 5 6 7 8");
    assert_says(&solve(2, "odd.pddl").err, "starts with `(define (problem`");
    assert_says(&solve(2, "set/domain.pddl").err, "it is a PDDL domain");
    assert_says(&solve(2, "set").err, "pip install fast-downward-translate");
    python("echo \"No module named 'fast_downward'\" >&2; exit 1");
    assert_says(&solve(2, "set").err, "pip install fast-downward-translate");
    python("echo Parsing...; echo Undefined predicate; exit 31");
    assert_says_all(
        &solve(2, "set").err,
        &["set/p01-small.pddl: ", "set/p01-domain.pddl", "): Undefined predicate"],
    );

    python(&format!("grep -q Hanoi $3 && grep -q '^(define' $4 && cp '{SHIPPED}/towers/p01.sas' output.sas"));
    for input in ["set", "set/p01-small.pddl"] {
        assert_says_all(&solve(0, input).out, &["planning p01-small\n", "13 moves, proven"]);
    }
}

#[test]
#[ignore = "needs Fast Downward's translator"]
fn tic_tac_go_has_the_same_lengths_through_pddl_and_fast_downwards_translator() {
    let copy = "n=set/$(cksum <$0 | tr -dc 0-9); mkdir -p $n; cp $0 $n/board; cp $1 $2 $n";
    let command = format!("['sh', '-c', '{copy}', '{{instance}}', '{{domain.pddl}}', '{{problem.pddl}}']");
    let config = format!("name = 'mine'\nstrategies = ['copy']\ndefine.copy.command = {command}");
    let lab = Lab::with("boards.jsonl", include_str!("../../examples/fast-downward/boards.jsonl"), &config);
    lab.run(&["--dataset", "boards.jsonl"]);
    let solve = |input: &str, spec| {
        rows(&lab.exits(0, &["solve", input, "--strategy", spec, "--time", "1h", "--format", "csv"]).out)
    };
    let plans = solve("set", "astar(h=blind)");
    assert_eq!(plans.len(), 7);
    for plan in plans {
        let keys =
            solve(&format!("set/{}", plan["instance"].replace("problem", "board")), "shortest").remove(0);
        for column in ["outcome", "length", "optimal"] {
            assert_eq!(plan[column], keys[column], "{}", keys["instance"]);
        }
    }
}
