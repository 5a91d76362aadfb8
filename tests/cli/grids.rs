//! Scenarios, whose maps and lengths come with them.

use crate::lab::{Lab, OUT, RUN, assert_says, assert_says_all, column};

const MAP: &str = "type octile\nheight 3\nwidth 5\nmap\n..@..\n..@..\n.....\n";
const SCENARIO: &str = "version 1
1\tmaps/bend.map\t5\t3\t0\t0\t4\t0\t6.82843
0\tmaps/bend.map\t5\t3\t0\t0\t0\t2\t2
";
const CONFIG: &str = r#"name = "mine"
datasets = ["data/bend.scen"]
strategies = ["astar", "shortest"]
"#;

fn lab() -> Lab {
    let lab = Lab::with("data/bend.scen", SCENARIO, CONFIG);
    lab.write("data/bend.map", MAP);
    lab
}

#[test]
fn a_scenario_is_its_own_reference_also_in_isolated_runs() {
    let lab = lab();
    lab.edit("mine.toml", "strategies", "isolate = true\nstrategies");
    lab.run(&[]);
    let runs = lab.runs(OUT);
    assert_eq!(column(&runs, "length"), column(&runs, "lower_bound"));
    assert_eq!(column(&runs, "length"), ["6.828427", "6.828427", "2", "2"]);
    assert!(!column(&runs, "table_bytes").contains(&"0"));
    assert_says(&lab.read(&format!("{OUT}/report.md")), "Length / shortest");

    lab.edit("data/bend.scen", "6.82843", "6.82");
    assert_says(&lab.exits(1, RUN).err, "but the reference has 6.82");
}

#[test]
fn results_outlive_a_move_of_their_map_but_not_an_edit() {
    let lab = lab();
    lab.run(&[]);
    std::fs::remove_file(lab.path("data/bend.map")).unwrap();
    lab.write("data/maps/bend.map", MAP.replace('\n', "\r\n"));
    lab.run(&[]);

    lab.edit("data/maps/bend.map", ".....", "....@");
    assert_says(&lab.refusal(RUN), "2 instances changed");
    lab.run(&["--out", "other"]);
    assert_says(&lab.refusal(&["report", OUT, "other", "--out", "both"]), "different datasets");
}

#[test]
fn a_report_without_the_map_lacks_only_its_replays() {
    let lab = lab();
    lab.write("mine.toml", format!("{CONFIG}[report]\nreplays = true\n"));
    lab.run(&[]);
    assert_says(&lab.read(&format!("{OUT}/replays/1-1.html")), "A cost of 6.828427, proven shortest");
    std::fs::remove_file(lab.path("data/bend.map")).unwrap();
    assert_says(&lab.exits(0, &["report", OUT]).err, "replays of grid / bend are left out");
}

#[test]
fn a_scen_file_is_no_other_puzzles() {
    let lab = Lab::with("odd.scen", "8 6 7 2 5 4 3 0 1", "");
    assert_says(&lab.refusal(&["solve", "odd.scen"]), "It was read as grid");
}

#[test]
fn a_trace_shows_the_map_with_the_path() {
    let lab = lab();
    lab.exits(0, &["solve", "data/bend.scen", "--id", "1", "--strategy", "astar", "--trace", "trace"]);
    let parts = ["All its 5 × 3 cells", "data:image/png", r#"points="0,0 "#, r#" 4,0 "/>"#];
    assert_says_all(&lab.read("trace/index.html"), &parts);
}
