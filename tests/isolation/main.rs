//! Another crate's binary, with `isolate = true` and a puzzle of its own. This file is that binary, so it
//! has a `main` of its own.

mod costs;
#[path = "../../examples/extension/main.rs"]
#[expect(dead_code, reason = "the example's `main`")]
mod example;
#[path = "../cli/lab.rs"]
#[expect(dead_code, reason = "the rest serves the tests of the command line")]
mod lab;
mod roads;

use std::hint::black_box;
use std::process::{Command, ExitCode};
use std::{env, thread};

use lab::{Lab, OUT, Printed, Row, assert_says, column};
use libtest_mimic::{Arguments, Trial};
use searchlab::{About, Ending, Limit, OptionError, Options, Run, Strategy};

const AS_SEARCHLAB: &str = "ISOLATION_TEST_AS_SEARCHLAB";

fn main() -> ExitCode {
    if env::var_os(AS_SEARCHLAB).is_some() {
        return searchlab::main(example::registry().strategy::<Faulty>().puzzle(roads::Roads::default()));
    }
    macro_rules! trials {
        ($($test:path),*) => { vec![$(Trial::test(stringify!($test), || Ok(()).map(|()| $test()))),*] };
    }
    let trials = trials![
        a_fault_costs_one_row,
        a_hang_costs_one_row,
        isolation_changes_no_search,
        an_outside_puzzles_switch_is_a_flag_and_a_key,
        an_outside_puzzle_takes_a_folder,
        costs::results_hold_real_costs,
        costs::a_reference_agrees_as_far_as_its_digits_go,
        costs::a_cost_is_not_called_moves
    ];
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

struct Faulty(fn());

impl Strategy for Faulty {
    fn about() -> About {
        About::new("faulty", "Never comes back")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let faults: [(_, _, fn()); 4] = [
            ("hang", "", || {
                loop {
                    thread::park()
                }
            }),
            ("overflow", "", || _ = recurse(0)),
            ("exit", "", || std::process::exit(0)),
            ("hoard", "", || {
                let _hoard = black_box(vec![1u8; 200 << 20]);
                loop {
                    thread::park()
                }
            }),
        ];
        options.choice("by", "hang", &faults, "").map(Self)
    }

    fn search(&self, _: &mut Run<'_>) -> Result<Ending, Limit> {
        self.0();
        unreachable!()
    }
}

fn recurse(depth: u64) -> u64 {
    if black_box(true) { black_box(recurse(depth + 1)) + 1 } else { depth }
}

/// All that a command printed in this binary, which must end with `status`.
fn run(lab: &Lab, arguments: &str, status: i32) -> String {
    let mut command = Command::new(env::current_exe().unwrap());
    command.env(AS_SEARCHLAB, "1").current_dir(lab.path("")).args(arguments.split(' '));
    let Printed { out, err } = Printed::of(command, "", status);
    out + &err
}

/// The rows of an experiment on one dataset, which must end with `status`.
fn experiment(config: &str, dataset: &str, status: i32) -> Vec<Row> {
    let lab = Lab::empty();
    lab.write("mine.toml", format!("datasets = ['mine.txt']\n{config}"));
    lab.write("mine.txt", dataset);
    run(&lab, "run mine.toml", status);
    lab.runs(OUT)
}

fn a_fault_costs_one_row() {
    let config =
        "isolate = true\nstrategies = ['faulty(by=[exit, hoard, overflow])', 'bfs']\nlimits.memory = '50MiB'";
    let rows = experiment(config, "P---/-OO-/----", 1);
    assert_eq!(column(&rows, "outcome"), ["solved", "error", "memory_limit", "error"]);
    assert!(rows[3]["note"].contains("stack overflow"), "{rows:?}");
}

fn a_hang_costs_one_row() {
    let config =
        "strategies = ['stuck']\nlimits.time = '100ms'\n[define.stuck]\nstrategy = 'faulty'\nisolate = true";
    let rows = experiment(config, "P---/-OO-/----\nP---/-O--/--O-", 0);
    assert_eq!(column(&rows, "outcome"), ["time_limit"; 2]);
}

fn an_outside_puzzles_switch_is_a_flag_and_a_key() {
    let (lab, roads) = (Lab::empty(), "0 9 2, 9 0 3");
    lab.write("a", roads);
    for (flag, cost) in [("", "2"), (" --to-first", "3")] {
        let is_on = !flag.is_empty();
        let config =
            format!("domains = ['roads']\nstrategies = ['astar']\nisolate = true\nto_first = {is_on}");
        assert_eq!(experiment(&config, roads, 0)[0]["length"], cost);
        assert_says(&run(&lab, &format!("verify a 9 --domain roads{flag}"), 0), &format!("a cost of {cost}"));
    }
}

fn an_outside_puzzle_takes_a_folder() {
    let config =
        "datasets = ['set']\ndomains = ['roads']\nstrategies = ['astar']\nisolate = true\nto_first = true";
    let lab = Lab::with("set/a.roads", "0 9 2, 9 0 3", &format!("name = 'mine'\n{config}"));
    lab.write("set/b/c.roads", "0 9 4, 9 0 5");
    run(&lab, "run mine.toml", 0);
    let rows = lab.runs(OUT);
    assert_eq!([column(&rows, "instance"), column(&rows, "length")], [["a", "b/c"], ["3", "5"]]);
    lab.write("set/b/c.roads", "0 9 4, 9 0 6");
    assert_says(&run(&lab, "run mine.toml", 2), "the dataset `set` has other content");
    lab.write("set/a.roads", "9 0 3\n9 0 4");
    assert_says(&run(&lab, "run mine.toml", 2), "a.roads: it holds 2 instances");
}

fn isolation_changes_no_search() {
    for (settings, dataset) in [
        ("domains = ['pancakes']", "3 1 2\n2 4 1 3\n"),
        ("domains = ['tic-tac-go']", "P---/-O--/--O-\nPWO/WWW/O--"),
        (
            "domains = ['ball-sort', 'ball-sort-single']\ntop_first = true",
            r#"[["a","b","c"],["b","c","c"],["a","a","b"],[],[]]"#,
        ),
    ] {
        let [together, apart] = [false, true].map(|isolate| {
            let strategies =
                "['astar', 'idastar', 'hill-climbing', 'portfolio(members=[wastar(weight=2), greedy])']";
            let config = format!(
                "{settings}\nisolate = {isolate}\nstrategies = {strategies}\nlimits.expansions = 2000"
            );
            let mut rows = experiment(&config, dataset, 0);
            assert!(rows.iter().all(|row| row["options"].ends_with("isolate=true") == isolate));
            for row in &mut rows {
                row.retain(|column, _| {
                    !column.ends_with("_ms") && column != "peak_bytes" && column != "options"
                });
            }
            rows
        });
        assert!(column(&apart, "outcome").contains(&"solved"));
        assert!(apart.iter().any(|row| !row["counters"].is_empty() && !row["suboptimality"].is_empty()));
        assert_eq!(together, apart);
    }
}
