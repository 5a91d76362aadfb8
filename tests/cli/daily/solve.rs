//! `daily solve`, and an archive as a dataset.

use super::ARCHIVE;
use crate::lab::{Lab, assert_says, column, rows};

/// Depth-first search takes a long way here.
const ROOMY: &str = "P-----/------/---O--/------/-O----/------";

#[test]
fn each_board_is_solved_once_and_ranked_against_the_archive() {
    let lab = Lab::with_archive();
    let out = lab.daily(0, &["solve", "--strategy", "bfs", "--strategy", "astar"]).out;
    for expected in ["20250102: =Far", "\nbfs ", "\nastar ", "Longer than 100%", "Proven unsolvable."] {
        assert_says(&out, expected);
    }
    assert_eq!(column(&lab.listed(), "optimal"), ["true", "true", "false"]);
    insta::assert_snapshot!(lab.daily(0, &["list"]).out);

    let before = lab.bytes(ARCHIVE);
    assert_says(&lab.daily(0, &["solve", "--strategy", "bfs"]).err, "Every board has its results");
    assert!(lab.bytes(ARCHIVE) == before);
    let more = ["solve", "--strategy", "bfs", "--strategy", "dfs", "--from", "2025-01-02"];
    assert_says(&lab.daily(0, &more).err, "Making 2 runs");
}

#[test]
fn a_results_details_are_kept_until_any_program_replaces_the_result() {
    let lab = Lab::with_archive();
    lab.daily(0, &["solve", "--strategy", "bfs"]);
    let archive = rusqlite::Connection::open(lab.path(ARCHIVE)).unwrap();
    let count = |query| archive.query_row(query, [], |row| row.get::<_, u32>(0)).unwrap();
    assert_eq!(count("SELECT count(evaluated) FROM details"), 3);
    assert_eq!(count("SELECT count(first_expanded) FROM details"), 2);

    archive.execute_batch("UPDATE details SET counters = 'restarts=3'").unwrap();
    assert_says(&lab.daily(0, &["solve", "--strategy", "bfs", "--strategy", "astar"]).out, "restarts=3");
    archive.execute_batch("REPLACE INTO results SELECT * FROM results WHERE strategy = 'bfs'").unwrap();
    assert_eq!(count("SELECT count(*) FROM details WHERE strategy = 'bfs'"), 0);
}

#[test]
fn only_a_higher_limit_retries_a_run() {
    let lab = Lab::empty();
    lab.daily(0, &["import", ROOMY, "--date", "2025-01-04"]);
    let solve = |limit| lab.daily(0, &["solve", "--strategy", "bfs", "--expansions", limit]);
    assert_says(&solve("2").out, "Not solved");
    assert_says(&solve("2").err, "Every board has its results");
    assert_says(&solve("1M").out, "proven shortest");
}

#[test]
fn a_solution_is_replaced_only_by_a_better_one() {
    let lab = Lab::empty();
    lab.daily(0, &["import", ROOMY, "--date", "2025-01-04"]);
    let length_after = |options: &[&str]| {
        assert_says(&lab.daily(0, &[&["solve", "--strategy"], options].concat()).err, "Making 1 run");
        lab.listed()[0]["length"].parse::<u32>().unwrap()
    };
    let long = length_after(&["dfs"]);
    assert_eq!(length_after(&["dfs", "--time", "1h", "--expansions", "1"]), long);
    let short = length_after(&["astar"]);
    assert!(short < long);
    assert_eq!(length_after(&["dfs(space=keys)"]), short);
}

#[test]
fn an_archive_is_a_dataset_with_a_date_range() {
    let lab = Lab::with_archive();
    let solved = lab.exits(0, &["solve", ARCHIVE, "--from", "2025-01-02", "--format", "csv"]).out;
    assert_eq!(column(&rows(&solved), "instance"), ["20250102", "20250103"]);
    assert_says(&lab.refusal(&["solve", ARCHIVE, "--to", "2024-12-31"]), "from 2025-01-01 to 2025-01-03");
    assert_says(&lab.refusal(&["solve", ARCHIVE, "--from", "20250102", "--to", "20250101"]), "is after");

    let config =
        format!("datasets = ['{ARCHIVE}']\nstrategies = ['bfs']\nfrom = 2025-01-02\nto = '2025-01-03'");
    lab.write("some.toml", config);
    lab.exits(0, &["run", "some.toml", "--to", "2025-01-02"]);
    assert_eq!(column(&lab.runs("results/some"), "instance"), ["20250102"]);

    // Days outside the range are no change to the experiment, and a wider range adds only its days.
    lab.daily(0, &["import", ROOMY, "--date", "2025-01-04"]);
    assert_says(&lab.exits(0, &["run", "some.toml", "--to", "2025-01-02"]).err, "Every run is already done");
    assert_says(&lab.exits(0, &["run", "some.toml"]).err, "1 already done, 1 to run");
}
