//! Checks on the real boards and levels, which are not ours to ship and are read from `../shared`.
//! Their limits are expansions, not clocks, so the counts are the same on every machine. Most
//! are low, to keep CI short: reports/ holds the runs at the full limits.

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::Command;
use serde::Deserialize;
use toml::{Table, toml};

const BOARDS: &str = "data/tic-tac-go/daily-boards.json";
const LEVELS: &str = "data/ball-sort/levels.jsonl";

#[derive(Deserialize)]
struct Row {
    domain: String,
    outcome: String,
    optimal: bool,
    expanded: f64,
}

fn shared(path: &str) -> PathBuf {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(path);
    assert!(path.exists(), "{} is missing", path.display());
    path
}

/// Runs an experiment, and has `check_runs.py` judge every row against any known shortest lengths.
fn run(mut config: Table, dataset: &str, expansions: i64) -> Vec<Row> {
    let (folder, dataset) = (tempfile::tempdir().unwrap(), shared(dataset));
    let (file, out) = (folder.path().join("real.toml"), folder.path().join("out"));
    config.extend(toml! { name = "real" [limits] expansions = expansions });
    fs::write(&file, config.to_string()).unwrap();
    let mut searchlab = Command::new(env!("CARGO_BIN_EXE_searchlab"));
    searchlab.env("SEARCHLAB_CACHE", folder.path());
    searchlab.arg("run").arg(file).arg("--dataset").arg(&dataset).arg("--out").arg(&out).assert().success();

    let (runs, known) = (out.join("runs.csv"), known_lengths(&dataset));
    Command::new("python3")
        .args([&shared("tools/check_runs.py"), &runs, &dataset])
        .args(known.exists().then_some(known))
        .assert()
        .success();
    csv::Reader::from_path(runs).unwrap().deserialize().map(Result::unwrap).collect()
}

fn known_lengths(dataset: &Path) -> PathBuf {
    let own = dataset.with_file_name(format!("{}-shortest.csv", dataset.file_stem().unwrap().display()));
    if own.exists() { own } else { dataset.with_file_name("shortest.csv") }
}

/// How many of the boards a strategy solves, and how many it proves shortest.
fn solved_and_proven(strategy: &str, expansions: i64) -> (usize, usize) {
    let rows = run(toml! { strategies = [strategy] }, BOARDS, expansions);
    assert_eq!(rows.len(), 341);
    let solved = rows.iter().filter(|row| row.outcome == "solved").count();
    let proven = rows.iter().filter(|row| row.optimal).count();
    println!("{strategy}, within {expansions} expansions: {solved} solved, {proven} proven");
    (solved, proven)
}

#[test]
#[ignore = "needs ../shared"]
fn the_shipped_experiments_make_no_false_claim_on_the_real_data() {
    for (config, dataset, instances) in [("tic-tac-go", BOARDS, 341), ("ball-sort", LEVELS, 138)] {
        let config = fs::read_to_string(format!("{}/experiments/{config}.toml", env!("CARGO_MANIFEST_DIR")));
        let rows = run(config.unwrap().parse().unwrap(), dataset, 2000);
        assert_eq!(rows.len() % instances, 0);
        assert!(rows.iter().any(|row| row.optimal));
    }
}

#[test]
#[ignore = "needs ../shared"]
fn the_built_in_model_ranks_78_percent_and_5_points_above_the_lower_bound() {
    let out = tempfile::tempdir().unwrap();
    let mut searchlab = Command::new(env!("CARGO_BIN_EXE_searchlab"));
    searchlab
        .args(["ranker", "eval", "--expansions", "50000"])
        .arg(shared(BOARDS))
        .arg("--out")
        .arg(out.path());
    searchlab.arg("--cache").arg(out.path()).assert().success().stderr("");
    let table = csv::Reader::from_path(out.path().join("ranker.csv")).unwrap().into_records();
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
        rows.iter().map(|row| (row.outcome == "solved").then_some(row.expanded)).collect::<Vec<_>>()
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
    let [network, linear] = ["ranked(model=neural)", "ranked"].map(|strategy| {
        let rows = run(toml! { strategies = [strategy] }, BOARDS, 2000);
        rows.iter().map(|row| row.expanded.max(1.0).log2()).sum::<f64>() / rows.len() as f64
    });
    assert!(network + 1.0 <= linear, "{network} and {linear}");
}

#[test]
#[ignore = "needs ../shared"]
fn first_solves_every_board() {
    assert_eq!(solved_and_proven("first", 500_000).0, 341);
}

#[test]
#[ignore = "needs ../shared"]
fn shortest_proves_all_341_boards_and_255_with_little_search() {
    let rows = run(toml! { strategies = ["shortest"] }, BOARDS, 2_000_000);
    assert_eq!(rows.iter().filter(|row| row.optimal).count(), 341);
    assert!(rows.iter().filter(|row| row.expanded <= 30_000.0).count() >= 255);
}

#[test]
#[ignore = "needs ../shared"]
fn the_portfolio_solves_335_boards() {
    assert!(solved_and_proven("portfolio", 200_000).0 >= 335);
}

#[test]
#[ignore = "needs ../shared"]
fn the_committed_beam_solves_300_boards() {
    assert!(solved_and_proven("committed-beam", 200_000).0 >= 300);
}

#[test]
#[ignore = "needs ../shared"]
fn astar_proves_285_boards_with_little_search() {
    assert!(solved_and_proven("astar", 100_000).1 >= 285);
}

#[test]
#[ignore = "needs ../shared"]
fn astar_settles_every_level_under_both_rules_and_one_is_unsolvable() {
    let rows =
        run(toml! { strategies = ["astar"] domains = ["ball-sort", "ball-sort-single"] }, LEVELS, 2_000_000);
    for domain in ["ball-sort", "ball-sort-single"] {
        let rows = || rows.iter().filter(|row| row.domain == domain);
        assert_eq!(rows().filter(|row| row.optimal).count(), 137, "{domain}");
        assert_eq!(rows().filter(|row| row.outcome == "unsolvable").count(), 1, "{domain}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn first_solves_every_puzzle_of_the_hard_sudoku_sets() {
    for (set, puzzles) in [("top95", 95), ("hardest-1106", 375), ("17-clue", 2000)] {
        let rows = run(toml! { strategies = ["first"] }, &format!("data/sudoku/{set}.txt"), 10_000);
        assert_eq!(rows.iter().filter(|row| row.optimal).count(), puzzles, "{set}");
    }
}

#[test]
#[ignore = "needs ../shared"]
fn all_43_sudoku_counts_match() {
    let file = shared("data/sudoku/solution-counts.txt");
    let text = fs::read_to_string(&file).unwrap();
    let counts: Vec<_> = text.lines().map(|line| line.split(':').nth(1).unwrap()).collect();
    assert_eq!(counts.len(), 43);
    let mut searchlab = Command::new(env!("CARGO_BIN_EXE_searchlab"));
    searchlab
        .args(["sudoku", "count", "--limit", "1000"])
        .arg(file)
        .assert()
        .stdout(counts.join("\n") + "\n");
}

#[test]
#[ignore = "needs ../shared"]
fn an_empty_archive_takes_all_the_boards_once_and_their_solutions() {
    #[derive(Deserialize)]
    struct Listed {
        id: String,
        #[serde(alias = "moves")]
        length: usize,
        #[serde(alias = "proven")]
        optimal: bool,
    }
    let folder = tempfile::tempdir().unwrap();
    let (archive, boards) = (folder.path().join("archive"), shared(BOARDS));
    let daily = |args: &[&str]| {
        let mut searchlab = Command::new(env!("CARGO_BIN_EXE_searchlab"));
        searchlab.arg("daily").args(args).arg("--archive").arg(&archive).unwrap().stdout
    };
    let read = |csv: &[u8]| -> Vec<Listed> {
        csv::Reader::from_reader(csv).deserialize().map(Result::unwrap).collect()
    };
    daily(&["import", boards.to_str().unwrap()]);
    daily(&["solve", "--strategy", "first", "--time", "1h", "--expansions", "5M"]);
    daily(&["solve", "--strategy", "astar", "--time", "1h", "--expansions", "20k"]);
    let before = fs::read(&archive).unwrap();
    daily(&["import", boards.to_str().unwrap()]);
    assert!(fs::read(&archive).unwrap() == before);

    let listed = read(&daily(&["list", "--format", "csv"]));
    assert_eq!(listed.len(), 341);
    assert!(listed.iter().any(|day| day.optimal));
    let known = read(&fs::read(boards.with_file_name("shortest.csv")).unwrap());
    for known in known.iter().filter(|known| known.optimal) {
        let day = listed.iter().find(|day| day.id == known.id).unwrap();
        assert!(day.length == known.length || day.length > known.length && !day.optimal, "{}", day.id);
    }
}

#[test]
#[ignore = "needs ../shared"]
fn shortest_proves_all_of_korfs_hundred() {
    let rows = run(toml! { strategies = ["shortest"] }, "data/sliding-tile/korf100.csv", 1_000_000);
    assert_eq!(rows.iter().filter(|row| row.optimal).count(), 100);
}

#[test]
#[ignore = "needs ../shared"]
fn shortest_proves_the_hard_boxoban_levels() {
    let rows = run(toml! { strategies = ["shortest"] }, "data/sokoban/boxoban-hard.sok", 100_000);
    assert_eq!(rows.iter().filter(|row| row.optimal).count(), 1000);
}

#[test]
#[ignore = "needs ../shared"]
fn shortest_proves_most_of_microban_under_each_measure() {
    let config = toml! { strategies = ["shortest"] domains = ["sokoban", "sokoban-pushes"] };
    let rows = run(config, "data/sokoban/microban.sok", 200_000);
    for domain in ["sokoban", "sokoban-pushes"] {
        let proven = rows.iter().filter(|row| row.domain == domain && row.optimal).count();
        assert!(proven >= 140, "{domain}: {proven}");
    }
}
