//! Another crate's binary, with `isolate = true` and a puzzle of its own. This file is that binary, so it
//! has a `main` of its own.

mod costs;
#[path = "../../examples/extension/main.rs"]
#[expect(dead_code, reason = "the example's `main`")]
mod example;
mod roads;

use std::collections::BTreeMap;
use std::hint::black_box;
use std::process::ExitCode;
use std::{env, fs, thread};

use libtest_mimic::{Arguments, Trial};
use searchlab::{About, Ending, Limit, OptionError, Options, Run, Strategy};

const AS_SEARCHLAB: &str = "ISOLATION_TEST_AS_SEARCHLAB";

type Row = BTreeMap<String, String>;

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

struct Folder(tempfile::TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = tempfile::tempdir().unwrap();
        files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
        Self(folder)
    }

    /// All that a command printed, which must end with `status`.
    fn run(&self, arguments: &str, status: i32) -> String {
        let mut command = assert_cmd::Command::new(env::current_exe().unwrap());
        command.env(AS_SEARCHLAB, "1").current_dir(&self.0).args(arguments.split(' '));
        let output = command.assert().code(status).get_output().clone();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    }

    fn rows(&self, file: &str) -> Vec<Row> {
        csv::Reader::from_path(self.0.path().join(file)).unwrap().deserialize().map(Result::unwrap).collect()
    }
}

/// The rows of an experiment on one dataset, which must end with `status`.
fn experiment(config: &str, dataset: &str, status: i32) -> Vec<Row> {
    let folder =
        Folder::with(&[("mine.toml", &format!("datasets = ['mine.txt']\n{config}")), ("mine.txt", dataset)]);
    folder.run("run mine.toml", status);
    folder.rows("results/mine/runs.csv")
}

fn outcomes(rows: &[Row]) -> Vec<&str> {
    rows.iter().map(|row| row["outcome"].as_str()).collect()
}

fn a_fault_costs_one_row() {
    let config =
        "isolate = true\nstrategies = ['faulty(by=[exit, hoard, overflow])', 'bfs']\nlimits.memory = '50MiB'";
    let rows = experiment(config, "P---/-OO-/----", 1);
    assert_eq!(outcomes(&rows), ["solved", "error", "memory_limit", "error"]);
    assert!(rows[3]["note"].contains("stack overflow"), "{rows:?}");
}

fn a_hang_costs_one_row() {
    let config =
        "strategies = ['stuck']\nlimits.time = '100ms'\n[define.stuck]\nstrategy = 'faulty'\nisolate = true";
    assert_eq!(outcomes(&experiment(config, "P---/-OO-/----\nP---/-O--/--O-", 0)), ["time_limit"; 2]);
}

fn an_outside_puzzles_switch_is_a_flag_and_a_key() {
    let roads = "0 9 2, 9 0 3";
    for (flag, cost) in [("", "2"), (" --to-first", "3")] {
        let is_on = !flag.is_empty();
        let config =
            format!("domains = ['roads']\nstrategies = ['astar']\nisolate = true\nto_first = {is_on}");
        assert_eq!(experiment(&config, roads, 0)[0]["length"], cost);
        let printed = Folder::with(&[("a", roads)]).run(&format!("verify a 9 --domain roads{flag}"), 0);
        assert!(printed.contains(&format!("a cost of {cost}")), "{printed}");
    }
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
        assert!(outcomes(&apart).contains(&"solved"));
        assert!(apart.iter().any(|row| !row["counters"].is_empty() && !row["suboptimality"].is_empty()));
        assert_eq!(together, apart);
    }
}
