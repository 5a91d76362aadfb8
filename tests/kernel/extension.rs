//! What another crate can do with the public API alone, shown on the code of `examples/extension`.

#[path = "../../examples/extension/main.rs"]
#[expect(dead_code, reason = "the example's `main`")]
mod example;

use std::collections::HashMap;
use std::fs;
use std::process::ExitCode;

use searchlab::tic_tac_go::{Board, Position, TicTacGo};
use searchlab::{
    About, Conformance, Ending, Heuristic, Limit, Limits, OptionError, Options, Registry, Run, Source,
    Strategy,
};

const STACKS: &str = "3 1 2\n5 3 6 1 4 2\n";
const BOARD: &str = "----XO
                     -P-X--
                     ----XO";

pub type Row = HashMap<String, String>;

/// Runs an experiment from the command line, checks that it has a report, and returns its rows.
pub fn experiment(
    registry: Registry,
    domain: &str,
    dataset: &str,
    strategies: &[&str],
) -> (ExitCode, Vec<Row>) {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    let config = format!(
        "name = 'mine'\ndatasets = ['mine.txt']\ndomains = ['{domain}']\nstrategies = {strategies:?}"
    );
    fs::write(path("mine.toml"), config).unwrap();
    fs::write(path("mine.txt"), dataset).unwrap();
    let args = ["mine".into(), "run".into(), path("mine.toml"), "--out".into(), path("out")];
    let status = searchlab::main_with_args(registry, args);

    let report = fs::read_to_string(path("out/index.html")).unwrap();
    assert!(report.contains(domain) && strategies.iter().all(|strategy| report.contains(strategy)));
    let rows =
        csv::Reader::from_path(path("out/runs.csv")).unwrap().deserialize().map(Result::unwrap).collect();
    (status, rows)
}

pub fn column<'a>(rows: &'a [Row], strategy: &str, name: &str) -> Vec<&'a str> {
    rows.iter().filter(|row| row["strategy"] == strategy).map(|row| row[name].as_str()).collect()
}

#[test]
fn an_outside_strategy_conforms_on_our_puzzles_and_its_own() {
    Conformance::of(&example::registry()).only("hill-climbing").assert();
}

#[test]
fn every_strategy_conforms_on_an_outside_puzzle() {
    Conformance::of(&example::registry()).only("pancakes").sample("pancakes", "3 2 1", Some(1)).assert();
}

#[test]
fn every_strategy_conforms_with_an_outside_heuristic() {
    Conformance::of(&example::registry()).only("gap").assert();
}

#[test]
#[should_panic(expected = "a lower bound of")]
fn a_heuristic_that_is_falsely_called_admissible_does_not_conform() {
    let boastful = Heuristic::new("boastful", "", |_: &Board| |_: &Position| Some(2)).admissible();
    Conformance::of(&Registry::default().heuristic("tic-tac-go", boastful)).only("boastful").assert();
}

#[test]
#[should_panic(expected = "it claims 3 moves, but the sample takes 4 moves")]
fn an_added_sample_is_checked() {
    Conformance::of(&example::registry()).only("pancakes").sample("pancakes", "1 3 2", Some(4)).assert();
}

#[test]
fn an_outside_heuristic_guides_our_strategies_and_an_outside_one() {
    let registry = example::registry();
    let board = registry.instances("tic-tac-go", &Source::new("board", BOARD)).unwrap().remove(0);
    let run = |spec| registry.solver("tic-tac-go", spec).unwrap().run(&board, Limits::default());

    let ours = run("astar(h=gap)");
    assert_eq!((ours.h_initial, ours.length, ours.optimal), (Some(1), Some(6), true));
    let theirs = run("hill-climbing(h=gap)");
    assert_eq!(board.replay(&theirs.solution.unwrap()).ok(), theirs.length);
}

#[test]
fn an_outside_puzzle_and_strategy_get_experiments_and_reports() {
    let (status, rows) = experiment(example::registry(), "pancakes", STACKS, &["astar", "hill-climbing"]);
    assert_eq!(status, ExitCode::SUCCESS);
    assert_eq!(column(&rows, "astar", "length"), ["2", "7"]);
    assert_eq!(column(&rows, "astar", "outcome"), ["solved"; 2]);
    assert_eq!(column(&rows, "hill-climbing", "outcome"), ["solved"; 2]);
}

#[test]
fn the_pancakes_own_heuristic_proves_a_tall_stack_shortest() {
    let registry = example::registry();
    let sizes = (0..20).map(|place| (7 * place % 20 + 1).to_string()).collect::<Vec<_>>().join(" ");
    let stack = registry.instances("pancakes", &Source::new("stack", sizes)).unwrap().remove(0);
    let attempt = registry.solver("pancakes", "idastar(table=0)").unwrap().run(&stack, Limits::default());
    assert!(attempt.optimal && attempt.length >= Some(20), "{attempt:?}");
}

#[test]
fn an_instance_that_is_its_own_domain_takes_a_heuristic_of_its_states() {
    let top = Heuristic::new("top", "", |_: &example::pancakes::Stack| {
        |sizes: &[u8; 33]| Some(u32::from(sizes[0] != 1))
    });
    Conformance::of(&example::registry().heuristic("pancakes", top.consistent())).only("top").assert();
}

/// Panics, or calls the start a goal.
struct Broken {
    panics: bool,
}

impl Strategy for Broken {
    fn about() -> About {
        About::new("broken", "")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Ok(Self { panics: options.flag("panics", false, "")? })
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        assert!(!self.panics, "on purpose");
        run.found(vec![run.start()]);
        Ok(Ending::Stopped)
    }
}

#[test]
fn a_panic_is_an_error_row_and_a_lie_an_invalid_one_and_the_other_runs_go_on() {
    let registry = example::registry().strategy::<Broken>();
    let (status, rows) =
        experiment(registry, "pancakes", STACKS, &["broken(panics=true)", "broken", "astar"]);
    assert_eq!(status, ExitCode::from(1));
    assert_eq!(column(&rows, "broken(panics=true)", "outcome"), ["error"; 2]);
    assert_eq!(column(&rows, "broken(panics=true)", "note"), ["panicked: on purpose"; 2]);
    assert_eq!(column(&rows, "broken", "outcome"), ["invalid"; 2]);
    assert_eq!(column(&rows, "astar", "outcome"), ["solved"; 2]);
}

/// Runs `ranker ACTION` on 20 boards, and returns its status and the file that it wrote.
fn ranker(registry: Registry, action: &[&str], written: &str) -> (ExitCode, Option<String>) {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let boards = include_str!("../../datasets/tic-tac-go.jsonl").lines().filter(|line| line.contains("easy"));
    let (dataset, out, cache) = (path("boards.jsonl"), path("out"), path("cache"));
    fs::write(&dataset, boards.take(20).collect::<Vec<_>>().join("\n")).unwrap();
    let args = [&["mine", "ranker"], action, &[&dataset, "--out", &out, "--cache", &cache]].concat();
    (searchlab::main_with_args(registry, args), fs::read_to_string(path(written)).ok())
}

#[test]
fn an_outside_feature_gets_a_weight_unless_it_is_nan() {
    let with = |value: f32| {
        let moves_os =
            move |_, from: &Position, to: &Position| if from.os() == to.os() { 0.0 } else { value };
        Registry::default().puzzle(TicTacGo::default().feature("moves_os", moves_os))
    };
    assert!(ranker(with(1.0), &["train"], "out").1.unwrap().contains("\"moves_os\": "));
    assert_eq!(ranker(with(f32::NAN), &["train"], "out"), (ExitCode::from(2), None));
}

#[test]
fn an_outside_scorer_is_evaluated_and_searched_with() {
    let registry = || Registry::default().scorer("cheap", &["one_x_cost"], |values| -values[0]);
    let decisions = ranker(registry(), &["eval", "--model", "cheap"], "out/decisions.csv").1.unwrap();
    let rows: Vec<Row> =
        csv::Reader::from_reader(decisions.as_bytes()).deserialize().map(Result::unwrap).collect();
    assert!(rows.len() > 100 && rows.iter().all(|row| row["score"] == format!("-{}", row["one_x_cost"])));

    let (_, runs) = experiment(registry(), "tic-tac-go", BOARD, &["ranked(model=cheap)"]);
    assert_eq!(column(&runs, "ranked(model=cheap)", "outcome"), ["solved"]);
}
