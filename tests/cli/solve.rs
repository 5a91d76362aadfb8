use crate::lab::{BOARDS, Lab, Row, assert_says, column, rows};

fn solve(args: &[&str]) -> Vec<Row> {
    rows(&Lab::new().exits(0, &[&["solve", "--format", "csv"], args].concat()).out)
}

#[test]
fn a_board_and_its_solution_are_drawn() {
    let out = Lab::empty().exits(0, &["solve", "P--W/XO--/WW-O/WW-O", "--strategy", "astar"]).out;
    insta::assert_snapshot!(out.split_once("astar took").unwrap().0);
}

#[test]
fn several_strategies_are_compared_in_a_table() {
    let out = Lab::new()
        .exits(0, &["solve", "boards.jsonl", "--id", "far", "--strategy", "bfs(space=[keys, regions])"])
        .out;
    let cells = |line: &str| line.split_whitespace().take(3).collect::<Vec<_>>().join(" ");
    let table: Vec<_> =
        out.lines().skip_while(|line| !line.starts_with("strategy")).take(3).map(cells).collect();
    assert_eq!(table[..2], ["strategy result length", "bfs(space=keys) shortest 4"]);
    assert!(table[2].starts_with("bfs(space=regions) solved"), "{out}");
}

#[test]
fn an_inline_board_may_start_with_hyphens() {
    for board in ["-P--/-OO-/----", "----/POO-/----", "--P-OO---", "---/P--/OO-", "--p-oo---"] {
        assert_eq!(column(&solve(&[board, "--strategy", "astar"]), "optimal"), ["true"], "{board}");
    }
}

#[test]
fn standard_input_is_read_and_json_has_the_rows() {
    let out = Lab::empty().piped(BOARDS, 0, &["solve", "-", "--format", "json"]).out;
    let runs: Vec<serde_json::Value> = serde_json::from_str(&out).unwrap();
    assert_eq!(runs.iter().map(|run| run["length"].as_u64()).collect::<Vec<_>>(), [Some(1), Some(4), None]);
    assert_eq!(runs[2]["outcome"], "unsolvable");
}

#[test]
fn the_domain_is_guessed_unless_it_is_named() {
    let json_rows = r#"[["U","",""],["O","O",""],["","",""]]"#;
    assert_eq!(column(&solve(&[json_rows]), "domain"), ["tic-tac-go"]);
    assert_eq!(column(&solve(&["[[1,2],[2,1],[]]"]), "domain"), ["ball-sort"]);
    assert_eq!(
        column(&solve(&["[[1,2],[2,1],[]]", "--domain", "ball-sort-single"]), "domain"),
        ["ball-sort-single"]
    );
}

#[test]
fn top_first_turns_the_tubes_over() {
    let (level, turned) = ("a a b; b b a; -", "b a a; a b b; -");
    let drawn =
        |args: &[&str]| Lab::empty().exits(0, args).out.split_once("shortest took").unwrap().0.to_owned();
    assert_eq!(drawn(&["solve", level]), drawn(&["solve", turned, "--top-first"]));
    assert_ne!(drawn(&["solve", level]), drawn(&["solve", turned]));
}

#[test]
fn a_hint_gives_away_only_the_first_moves() {
    let out = Lab::empty().exits(0, &["solve", "P---/--OO/----", "--hint", "1"]).out;
    assert!(out.contains("Hint: D\n") || out.contains("Hint: R\n"), "{out}");
    assert!(!out.contains("Solution"));
}

#[test]
fn reaching_a_limit_is_a_result() {
    let runs = solve(&["P---/-O--/--O-", "--strategy", "bfs(space=keys)", "--expansions", "1"]);
    assert_eq!(column(&runs, "outcome"), ["expansion_limit"]);
}

#[test]
fn a_readers_warnings_go_to_standard_error() {
    let printed = Lab::empty().exits(0, &["solve", "P---/-O--/----", "--format", "csv"]);
    assert_says(&printed.err, "warning: inline, line 1 (instance 1): the board has fewer than two Os");
    assert_eq!(rows(&printed.out).len(), 1);
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let lab = Lab::new();
    for (args, cause) in [
        (&["boards.json"][..], "boards.json: no such file"),
        (&["Screenshot (1).PNG"], "no such file"),
        (&["P--/OO-/P--"], "found 2 players"),
        (&[&format!("5.5{}", ".".repeat(78))], "r1c1 and r1c3 are both 5"),
        (&["--stratgy", "astar", "P--/OO-/---"], "'--strategy'"),
        (&["-"], "stdin: it is empty"),
        (&["boards.jsonl", "--strategy", "astr"], "did you mean `astar`?"),
        (&["boards.jsonl", "--domain", "tictacgo"], "did you mean `tic-tac-go`?"),
        (&["boards.jsonl", "--memory", "4096"], "a size with a unit"),
    ] {
        assert_says(&lab.refusal(&[&["solve"], args].concat()), cause);
    }
}
