//! An experiment's TOML file.

use crate::lab::{BOARDS, CONFIG, Lab, assert_says, column};

const VERSION_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/config-v1/experiment.toml");

#[test]
fn a_config_of_version_1_runs() {
    let lab = Lab::empty();
    insta::assert_snapshot!(lab.exits(0, &["run", VERSION_1, "--dry-run", "--jobs", "2"]).out);
    lab.exits(0, &["run", VERSION_1]);
    let runs = lab.runs("results/every-key");
    assert_eq!(runs.len(), 60);
    let mix = runs.iter().find(|run| run["strategy"] == "my-mix").unwrap();
    assert_says(&mix["options"], "algorithm=portfolio; members=[wastar(weight=2), greedy]");
}

#[test]
fn a_mistake_is_refused_with_its_line_before_anything_is_written() {
    for (old, new, message) in [
        ("strategies", "stratgies", "line 3: unknown key `stratgies`; did you mean `strategies`?"),
        ("\"bfs\"", "\"astr\"", "line 3: unknown strategy `astr`; did you mean `astar`?"),
        ("weight=2", "wieght=2", "unknown option `wieght`; did you mean `weight`?"),
        ("weight=2", "h=noxs", "did you mean `no-xs`?"),
        ("weight=2", "symmetry=false", "unknown option `symmetry`"),
        ("\"bfs\"", "\"WAstar( weight = 2.0 )\"", "`wastar(weight=2)` is listed twice"),
        ("expansions", "expansion", "line 6: unknown limit `expansion`; did you mean `expansions`?"),
        ("expansions", "repeats", "line 6: `repeats` is not a limit; move it above"),
        ("name = \"mine\"", "top_first = 1", "line 1: `top_first` is true or false"),
        ("name = \"mine\"", "top_frist = true", "did you mean `top_first`?"),
        ("1000", "0", "line 6: `expansions`: expected a whole number, above zero"),
        ("\"mine\"", "\"../mine\"", "line 1: a name has"),
        ("name = \"mine\"", "version = 2", "use a newer searchlab"),
        ("boards.jsonl", "bords.jsonl", "line 2: bords.jsonl: no such file"),
        ("boards.jsonl", "*.csv", "line 2: *.csv: no file matches"),
        ("[limits]", "domains = [\"ball-sort\"]\n[limits]", "looks like tic-tac-go"),
        ("[limits]", "[define.a]\nstrategy = \"beam\"\nwidht = 2\n[limits]", "did you mean `width`?"),
        (
            "[limits]",
            "[define.a]\nstratgy = \"beam\"\n[limits]",
            "unknown key `stratgy`; did you mean `strategy`?",
        ),
        ("[limits]", "[define.astar]\nstrategy = \"bfs\"\n[limits]", "already has that name"),
    ] {
        let lab = Lab::new();
        lab.edit("mine.toml", old, new);
        assert_says(&lab.refusal(&["run", "mine.toml"]), message);
        assert!(!lab.path("results").exists(), "{new}");
    }
}

#[test]
fn datasets_are_relative_to_the_config_and_patterns_may_overlap() {
    let lab = Lab::empty();
    for name in ["one", "two", ".hidden"] {
        lab.write(&format!("a[1]/{name}.jsonl"), BOARDS);
    }
    lab.write("a[1]/mine.toml", CONFIG.replace("\"boards.jsonl\"", "\"one.jsonl\", \"*.jsonl\""));
    lab.exits(0, &["run", "a[1]/mine.toml"]);
    assert_eq!(column(&lab.runs("results/mine"), "dataset"), [["one"; 6], ["two"; 6]].concat());
}

#[test]
fn a_config_saved_on_windows_is_read() {
    let lab = Lab::new();
    let text = format!("\u{feff}{}", CONFIG.replace('\n', "\r\n"));
    lab.write("mine.toml", text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert_says(&lab.exits(0, &["run", "mine.toml", "--dry-run"]).out, "mine: 6 runs");
}

#[test]
fn a_board_is_not_also_run_as_a_level() {
    let lab = Lab::new();
    lab.write("boards.jsonl", r#"[["U","",""],["O","O",""],["","",""]]"#);
    lab.edit("mine.toml", "[limits]", "domains = [\"ball-sort\", \"tic-tac-go\"]\n[limits]");
    assert_says(&lab.run(&[]), "the domain `ball-sort` fits no dataset");
    assert_eq!(column(&lab.runs("results/mine"), "domain"), ["tic-tac-go"; 2]);
}

#[test]
fn a_mistake_on_the_command_line_is_refused_with_its_remedy() {
    let lab = Lab::new();
    lab.write("old/boards.json", BOARDS);
    for (line, message) in [
        ("run boards.jsonl", "put --dataset before it"),
        ("run mine.toml --dataset boards.jsonl --dataset old/boards.json", "both be the dataset `boards`"),
        ("run mine.toml --rerun wastar", "did you mean `wastar(weight=2)`?"),
    ] {
        assert_says(&lab.refusal(&Vec::from_iter(line.split(' '))), message);
    }
}
