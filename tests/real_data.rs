//! Checks on the real boards and levels, which are not ours to ship and are read from `../shared`.
//! Their limits are expansions, not clocks, so the counts are the same on every machine. Most
//! are low, to keep CI short: reports/ holds the runs at the full limits.

#[path = "../benches/baseline/downward.rs"]
mod downward;
#[path = "cli/lab.rs"]
#[expect(dead_code, reason = "the rest serves the tests of the command line")]
mod lab;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use assert_cmd::Command;
use searchlab::{Limits, Registry, Source};
use toml::{Table, toml};

use lab::{Lab, Printed, Row, rows};

const BOARDS: &str = "data/tic-tac-go/daily-boards.json";
const LEVELS: &str = "data/ball-sort/levels.jsonl";

fn shared(path: &str) -> String {
    let path = format!("{}/../shared/{path}", env!("CARGO_MANIFEST_DIR"));
    assert!(Path::new(&path).exists(), "{path} is missing");
    path
}

/// Runs an experiment, and has `check_runs.py` judge every row against any known shortest lengths.
fn run(mut config: Table, dataset: &str, expansions: i64) -> Vec<Row> {
    let (lab, dataset) = (Lab::empty(), shared(dataset));
    config.extend(toml! { name = "real" [limits] expansions = expansions });
    lab.write("real.toml", config.to_string());
    let mut searchlab = lab.command(&["run", "real.toml", "--dataset", &dataset, "--out", "out"]);
    searchlab.env("SEARCHLAB_CACHE", lab.path("cache"));
    Printed::of(searchlab, "", 0);

    let own = format!("{}-shortest.csv", dataset.rsplit_once('.').unwrap().0);
    let known = [own.into(), Path::new(&dataset).with_file_name("shortest.csv")];
    let mut check = Command::new("python3");
    check.arg(shared("tools/check_runs.py")).arg(lab.path("out/runs.csv")).arg(&dataset);
    check.args(known.iter().find(|path| path.exists())).assert().success();
    lab.runs("out")
}

fn count(rows: &[Row], column: &str, value: &str) -> usize {
    rows.iter().filter(|row| row[column] == value).count()
}

fn number(row: &Row, column: &str) -> f64 {
    row[column].parse().unwrap()
}

#[test]
#[ignore = "needs ../shared"]
fn the_shipped_experiments_make_no_false_claim_on_the_real_data() {
    for (config, dataset, instances) in [("tic-tac-go", BOARDS, 341), ("ball-sort", LEVELS, 138)] {
        let config = fs::read_to_string(format!("{}/experiments/{config}.toml", env!("CARGO_MANIFEST_DIR")));
        let rows = run(config.unwrap().parse().unwrap(), dataset, 2000);
        assert_eq!(rows.len() % instances, 0);
        assert!(count(&rows, "optimal", "true") > 0);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_built_in_model_ranks_78_percent_and_5_points_above_the_lower_bound() {
    let (lab, boards) = (Lab::empty(), shared(BOARDS));
    let eval = ["ranker", "eval", "--expansions", "50000", &boards, "--out", ".", "--cache", "."];
    assert_eq!(lab.exits(0, &eval).err, "");
    let table = csv::Reader::from_path(lab.path("ranker.csv")).unwrap().into_records();
    let rows: Vec<_> = table.map(Result::unwrap).collect();
    let [decisions, model, bound] =
        [&rows[0][2], &rows[0][3], &rows[1][3]].map(|cell| cell.parse::<f64>().unwrap());
    assert!(decisions >= 3000.0 && model >= 0.78 && model - bound >= 0.05, "{rows:?}");
}

#[test]
#[ignore = "needs ../shared"]
fn the_model_solves_more_boards_than_greedy_or_zero_weights_with_half_the_expansions() {
    let [ranked, rivals @ ..] = ["ranked", "ranked(model=zero)", "greedy"].map(|strategy| {
        let rows = run(toml! { strategies = [strategy] }, BOARDS, 5000);
        rows.iter()
            .map(|row| (row["outcome"] == "solved").then(|| number(row, "expanded")))
            .collect::<Vec<_>>()
    });
    let by_all =
        || (0..341).filter(|&board| rivals.iter().chain([&ranked]).all(|runs| runs[board].is_some()));
    let mean_log2 = |runs: &[Option<f64>]| {
        by_all().map(|board| runs[board].unwrap().max(1.0).log2()).sum::<f64>() / by_all().count() as f64
    };
    for rival in &rivals {
        assert!(ranked.iter().flatten().count() > rival.iter().flatten().count());
        assert!(mean_log2(&ranked) + 1.0 <= mean_log2(rival));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_network_takes_half_the_expansions_of_the_linear_model() {
    let [network, linear] = ["ranked(model=neural, partner=none)", "ranked"].map(|strategy| {
        let rows = run(toml! { strategies = [strategy] }, BOARDS, 2000);
        rows.iter().map(|row| number(row, "expanded").max(1.0).log2()).sum::<f64>() / rows.len() as f64
    });
    assert!(network + 1.0 <= linear, "{network} and {linear}");
}

#[test]
#[ignore = "needs ../shared"]
fn each_strategy_solves_or_proves_as_many_as_it_did() {
    let (solved, proven) = (("outcome", "solved"), ("optimal", "true"));
    for (strategy, domain, dataset, expansions, (column, value), fewest) in [
        ("first", "tic-tac-go", BOARDS, 500_000, solved, 341),
        ("portfolio", "tic-tac-go", BOARDS, 200_000, solved, 335),
        ("committed-beam", "tic-tac-go", BOARDS, 200_000, solved, 300),
        ("astar", "tic-tac-go", BOARDS, 100_000, proven, 285),
        ("first", "sudoku", "data/sudoku/top95.txt", 10_000, proven, 95),
        ("first", "sudoku", "data/sudoku/hardest-1106.txt", 10_000, proven, 375),
        ("first", "sudoku", "data/sudoku/17-clue.txt", 10_000, proven, 2000),
        ("shortest", "sliding-tile", "data/sliding-tile/korf100.csv", 1_000_000, proven, 100),
        ("shortest", "pancakes", "data/pancake/hard16.csv", 10_000_000, proven, 100),
        ("shortest", "pancakes", "data/pancake/hard20.csv", 100_000_000, proven, 100),
        ("bae", "pancakes", "data/pancake/hard16.csv", 1_000_000, proven, 100),
        ("shortest", "sokoban", "data/sokoban/boxoban-hard.sok", 100_000, proven, 1000),
        ("shortest", "sokoban", "data/sokoban/microban.sok", 200_000, proven, 140),
        ("shortest", "sokoban-pushes", "data/sokoban/microban.sok", 200_000, proven, 140),
    ] {
        let rows = run(toml! { strategies = [strategy] domains = [domain] }, dataset, expansions);
        let found = count(&rows, column, value);
        assert!(found >= fewest, "{strategy} on {dataset}, as {domain}: {column} is {value} in {found}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shortest_proves_all_341_boards_and_255_with_little_search() {
    let rows = run(toml! { strategies = ["shortest"] }, BOARDS, 2_000_000);
    assert_eq!(count(&rows, "optimal", "true"), 341);
    assert!(rows.iter().filter(|row| number(row, "expanded") <= 30_000.0).count() >= 255);
}

#[test]
#[ignore = "needs ../shared"]
fn astar_settles_every_level_under_both_rules_and_one_is_unsolvable() {
    for domain in ["ball-sort", "ball-sort-single"] {
        let rows = run(toml! { strategies = ["astar"] domains = [domain] }, LEVELS, 2_000_000);
        assert_eq!((count(&rows, "optimal", "true"), count(&rows, "outcome", "unsolvable")), (137, 1));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shortest_matches_every_published_length_of_the_grids_and_astar_a_spread_of_them() {
    let (registry, mut queries) = (Registry::default(), 0);
    for map in ["den520d", "Berlin_0_256", "random512-10-0", "maze512-32-0"] {
        let file = shared(&format!("data/grid/{map}.map.scen"));
        let source = Source::read(file.as_ref()).unwrap();
        let published = source.text().lines().filter_map(|line| line.split_whitespace().nth(8));
        let instances = registry.instances("grid", &source).unwrap();
        queries += instances.len();
        for (spec, stride) in [("shortest", 1), ("astar", instances.len() / 40)] {
            let solver = registry.solver("grid", spec).unwrap();
            for (query, published) in instances.iter().zip(published.clone()).step_by(stride) {
                let run = solver.run(query, Limits::default());
                let error = run.scale.real(run.length.unwrap()) - published.parse::<f64>().unwrap();
                assert!(run.optimal && error.abs() < 0.0051, "{spec} on {map} {}: {run:?}", query.id());
            }
        }
    }
    assert_eq!(queries, 9248);
    let rows = run(toml! { strategies = ["shortest"] }, "data/grid/den520d.map.scen", 100_000);
    assert_eq!(count(&rows, "optimal", "true"), rows.len());
}

/// Runs a strategy on the planning tasks that `is_wanted` picks by their rows of optimal.csv, and gives those by id.
fn plan(lab: &Lab, strategy: &str, expansions: i64, is_wanted: fn(&Row) -> bool) -> BTreeMap<String, Row> {
    let (path, reference) = (shared("data/planning"), shared("data/planning/optimal.csv"));
    let known = rows(&fs::read_to_string(&reference).unwrap()).into_iter().filter(is_wanted);
    let known: BTreeMap<_, _> = known.map(|row| (row["id"].clone(), row)).collect();
    let ids: Vec<_> = known.keys().cloned().collect();
    let config = toml! {
        strategies = [strategy]
        [limits] expansions = expansions
        [[dataset]] path = path reference = reference ids = ids
    };
    lab.write("real.toml", config.to_string());
    lab.exits(0, &["run", "real.toml", "--out", "out"]);
    known
}

/// The other two are of gripper, and are left to `cargo bench --bench baseline -- planning`.
#[test]
#[ignore = "needs ../shared"]
fn shortest_proves_the_known_costs_of_30_planning_tasks_within_40k_expansions() {
    let lab = Lab::empty();
    plan(&lab, "shortest", 40_000, |_| true);
    assert_eq!(count(&lab.runs("out"), "optimal", "true"), 30);
    let mut check = Command::new("python3");
    check.arg(shared("tools/check_runs.py")).arg(lab.path("out/runs.csv"));
    check.args(["data/planning", "data/planning/optimal.csv"].map(shared)).assert().success();
}

#[test]
#[ignore = "needs ../shared"]
fn blind_search_expands_the_known_number_of_states_below_the_last_layer() {
    let lab = Lab::empty();
    let known = plan(&lab, "astar(h=blind)", 1_000_000, |row| !row["blind_below_last_layer"].is_empty());
    assert_eq!(known.len(), 25);
    let progress = rows(&lab.read("out/progress.csv"));
    for (id, known) in known {
        let last_jump =
            progress.iter().find(|row| row["instance"] == id && row["lower_bound"] == known["cost"]);
        assert_eq!(last_jump.map(|row| &row["expanded"]), Some(&known["blind_below_last_layer"]), "{id}");
    }
}

#[test]
#[ignore = "needs ../shared and Fast Downward"]
fn hmax_and_hadd_start_at_the_values_of_the_reference_planner() {
    let (lab, program) = (Lab::empty(), downward::installed().unwrap());
    assert_eq!(plan(&lab, "greedy(h=[hmax, hadd])", 1, |_| true).len(), 32);
    let runs = lab.runs("out");
    assert_eq!(runs.len(), 64);
    for run in runs {
        let (id, h) = (&run["instance"], if run["strategy"].contains("hmax") { "hmax" } else { "add" });
        let mut command = Command::new(&program);
        command.args(["--search", &format!("astar({h}(), bound=0)")]).current_dir(lab.path(""));
        let log = command.pipe_stdin(shared(&format!("data/planning/{id}.sas"))).unwrap().output().unwrap();
        let label = format!("Initial heuristic value for {h}");
        let theirs = downward::logged(&String::from_utf8_lossy(&log.stdout), &label);
        assert_eq!(Some(number(&run, "h_initial")), theirs, "{h} on {id}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn all_43_sudoku_counts_match() {
    let file = shared("data/sudoku/solution-counts.txt");
    let text = fs::read_to_string(&file).unwrap();
    let counts: Vec<_> = text.lines().map(|line| line.split(':').nth(1).unwrap()).collect();
    assert_eq!(counts.len(), 43);
    let counted = Lab::empty().exits(0, &["sudoku", "count", "--limit", "1000", &file]).out;
    assert_eq!(counted, counts.join("\n") + "\n");
}

#[test]
#[ignore = "needs ../shared"]
fn an_empty_archive_takes_all_the_boards_once_and_their_solutions() {
    let (lab, boards) = (Lab::empty(), shared(BOARDS));
    let daily = |args: &[&str]| lab.exits(0, &[&["daily"], args, &["--archive", "archive"]].concat()).out;
    daily(&["import", &boards]);
    daily(&["solve", "--strategy", "first", "--time", "1h", "--expansions", "5M"]);
    daily(&["solve", "--strategy", "astar", "--time", "1h", "--expansions", "20k"]);
    let before = lab.bytes("archive");
    daily(&["import", &boards]);
    assert!(lab.bytes("archive") == before);

    let listed = rows(&daily(&["list", "--format", "csv"]));
    assert_eq!(listed.len(), 341);
    assert!(count(&listed, "optimal", "true") > 0 && count(&listed, "length", "") == 0);
    let known = rows(&fs::read_to_string(shared("data/tic-tac-go/shortest.csv")).unwrap());
    for known in known.iter().filter(|known| known["proven"] == "true") {
        let day = listed.iter().find(|day| day["id"] == known["id"]).unwrap();
        let excess = number(day, "length") - number(known, "moves");
        assert!(excess == 0.0 || excess > 0.0 && day["optimal"] == "false", "{}", day["id"]);
    }
}
