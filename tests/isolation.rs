//! `isolate = true` in another crate's binary. This file is that binary, so it has a `main` of its own.

#[path = "../examples/extension/main.rs"]
#[expect(dead_code, reason = "the example's `main`")]
mod example;

use std::collections::BTreeMap;
use std::hint::black_box;
use std::process::ExitCode;
use std::{env, fs, thread};

use libtest_mimic::{Arguments, Trial};
use searchlab::tic_tac_go::{Board, TicTacGo};
use searchlab::{
    About, Cost, Ending, InputError, Limit, Meter, OptionError, Options, Puzzle, Record, Rejection, Run,
    Source, Space, Strategy, Switch,
};

const AS_SEARCHLAB: &str = "ISOLATION_TEST_AS_SEARCHLAB";

type Row = BTreeMap<String, String>;

fn main() -> ExitCode {
    if env::var_os(AS_SEARCHLAB).is_some() {
        return searchlab::main(example::registry().strategy::<Faulty>().puzzle(Mirrorable::default()));
    }
    macro_rules! trials {
        ($($test:ident),*) => { vec![$(Trial::test(stringify!($test), || Ok(()).map(|()| $test()))),*] };
    }
    let trials = trials![
        a_fault_costs_one_row,
        a_hang_costs_one_row,
        isolation_changes_no_search,
        an_outside_puzzles_switch_is_a_flag_and_a_key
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

const MIRRORED: Switch = Switch::new("right_to_left", "The board is written backwards");

/// It exports nothing, so an isolated run reads its file again.
#[derive(Default)]
struct Mirrorable(TicTacGo);

impl Puzzle for Mirrorable {
    type Instance = Board;
    type Settings = <TicTacGo as Puzzle>::Settings;

    fn name(&self) -> &'static str {
        "mirrorable"
    }

    fn summary(&self) -> &'static str {
        "Tic Tac Go, written in either direction"
    }

    fn switches(&self) -> Vec<Switch> {
        vec![MIRRORED]
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Board>>, InputError> {
        let reversed = Source::new(source.name(), source.text().chars().rev().collect::<String>());
        self.0.parse(if source.has_switch(MIRRORED) { &reversed } else { source })
    }

    fn configure(&self, options: &mut Options) -> Result<Self::Settings, OptionError> {
        self.0.configure(options)
    }

    fn space(&self, board: &Board, settings: &Self::Settings, meter: &Meter) -> Result<Space, Limit> {
        self.0.space(board, settings, meter)
    }

    fn replay(&self, board: &Board, solution: &str) -> Result<Cost, Rejection> {
        self.0.replay(board, solution)
    }
}

fn recurse(depth: u64) -> u64 {
    if black_box(true) { black_box(recurse(depth + 1)) + 1 } else { depth }
}

fn searchlab() -> assert_cmd::Command {
    let mut command = assert_cmd::Command::new(env::current_exe().unwrap());
    command.env(AS_SEARCHLAB, "1");
    command
}

/// The rows of an experiment on one dataset, which must end with `status`.
fn experiment(config: &str, dataset: &str, status: i32) -> Vec<Row> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.toml"), format!("datasets = ['mine.txt']\n{config}")).unwrap();
    fs::write(folder.path().join("mine.txt"), dataset).unwrap();
    searchlab().current_dir(&folder).args(["run", "mine.toml"]).assert().code(status);
    let mut runs = csv::Reader::from_path(folder.path().join("results/mine/runs.csv")).unwrap();
    runs.deserialize().map(Result::unwrap).collect()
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
    let board = "P---/-OO-/----";
    for (is_on, key) in [(false, "D"), (true, "U")] {
        let config = format!(
            "domains = ['mirrorable']\nstrategies = ['astar']\nisolate = true\nright_to_left = {is_on}"
        );
        assert_eq!(experiment(&config, board, 0)[0]["solution"], key);
        let mut verify = searchlab();
        verify
            .args(["verify", board, key, "--domain", "mirrorable"])
            .args(is_on.then_some("--right-to-left"));
        verify.assert().success();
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
            let strategies = "['astar', 'hill-climbing', 'portfolio(members=[wastar(weight=2), greedy])']";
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
        assert_eq!(together, apart);
    }
}
