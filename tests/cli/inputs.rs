//! Files as players, other solvers, editors and spreadsheets write them.

use crate::lab::{CONFIG, Lab, assert_says, column, rows};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/inputs");

/// The files that are refused, each with what its refusal must name. All others are read.
const REFUSED: [(&str, &str); 5] = [
    ("ball-sort-unequal-capacities.json", "`capacities`"),
    ("ball-sort-hidden-balls.txt", "hidden ball"),
    ("ball-sort-count-header.txt", "may count the tubes"),
    ("ball-sort-flat-layout.json", "`tubes` is missing"),
    ("sudoku-pencil-marks.txt", "pencil marks"),
];

#[test]
fn each_file_of_other_programs_gets_its_right_answer_or_a_refusal_that_names_puzzle_and_cause() {
    let lab = Lab::empty();
    for case in rows(include_str!("../fixtures/inputs/cases.csv")) {
        let file = format!("{FIXTURES}/{}", case["file"]);
        let mut arguments = vec!["solve", &file, "--format", "csv"];
        arguments.extend(case["flags"].split_whitespace());
        if let Some((_, cause)) = REFUSED.iter().find(|(name, _)| *name == case["file"]) {
            assert_ne!(case["want"], "read");
            let refusal = lab.refusal(&arguments);
            assert_says(&refusal, cause);
            assert_says(&refusal, &format!("{}; a form that works is", case["domain"]));
        } else {
            assert_ne!(case["want"], "refuse");
            let runs = rows(&lab.exits(0, &arguments).out);
            assert_eq!(
                (column(&runs, "length").join(" "), &runs[0]["domain"]),
                (case["answers"].clone(), &case["domain"])
            );
        }
    }
}

#[test]
fn a_no_break_space_in_a_config_is_named() {
    let lab = Lab::new();
    for (plain, odd) in [("name = ", "name\u{a0}= "), (", ", ",\u{a0}"), ("expansions", "\u{202f}expansions")]
    {
        lab.write("mine.toml", CONFIG.replace(plain, odd));
        assert_says(&lab.refusal(&["run", "mine.toml"]), "no-break space");
    }
}

#[test]
fn daily_import_takes_a_board_typed_inline() {
    let lab = Lab::empty();
    for (board, date) in [("P---/-OO-/----", "2026-06-08"), ("--P-/-OO-/----", "2026-06-09")] {
        lab.exits(0, &["daily", "--archive", "a.sqlite", "import", board, "--date", date]);
    }
    let listed = lab.exits(0, &["daily", "--archive", "a.sqlite", "list", "--format", "csv"]).out;
    assert_says(&listed, "P----OO-----");
    assert_says(&listed, "--P--OO-----");
    assert_says(&lab.refusal(&["daily", "--archive", "a.sqlite", "import", "gone.txt"]), "no such file");
}

#[test]
fn control_characters_in_an_id_are_spelled_out_in_csv_and_the_run_still_resumes() {
    let lab = Lab::new();
    lab.write("boards.jsonl", r#"{"id": "a\u001b[2J\u0007b", "puzzle": "P---/-OO-/----"}"#);
    assert_says(&lab.exits(0, &["solve", "boards.jsonl", "--format", "csv"]).out, r"a\u{1b}[2J\u{7}b");
    lab.exits(0, &["run", "mine.toml"]);
    let first = lab.runs("results/mine");
    assert_eq!(column(&first, "instance"), [r"a\u{1b}[2J\u{7}b"; 2]);
    lab.exits(0, &["run", "mine.toml"]);
    assert_eq!(lab.runs("results/mine"), first);
}

#[test]
fn a_solution_that_a_spreadsheet_rounded_is_no_solved_row() {
    let lab = Lab::new();
    lab.write("boards.jsonl", include_str!("../../datasets/sudoku.txt").lines().next().unwrap());
    lab.exits(0, &["run", "mine.toml"]);
    let (saved, solution) =
        (lab.read("results/mine/runs.csv"), lab.runs("results/mine")[0]["solution"].clone());
    for rounded in ["5.9E+80", "\"5,92E+080\"", &format!("{:0<81}", &solution[..15])] {
        lab.write("results/mine/runs.csv", saved.replace(&solution, rounded));
        assert_says(&lab.refusal(&["report", "results/mine"]), "a spreadsheet has rounded");
    }
}

#[test]
fn control_characters_in_an_id_are_escaped_in_json() {
    let board = r#"{"id": "a\u009b2J\u202eb", "puzzle": "P---/-OO-/----"}"#;
    let printed = Lab::empty().piped(board, 0, &["solve", "-", "--format", "json"]).out;
    assert_says(&printed, r#""a\u009b2J\u202eb""#);
}

#[test]
fn sokoban_is_told_from_the_puzzles_that_share_its_symbols() {
    let board = "#####\n#@..#\n#.OO#\n#...#\n#####\n";
    for (text, domain) in [
        (format!("# ***\n{board}"), "tic-tac-go"),
        (format!("# *** #\n\n{board}"), "tic-tac-go"),
        (format!("{board}\n# ********\n# Boards\n# ********\n"), "tic-tac-go"),
        ("#####\n#pb.#\n#####\n".into(), "sokoban"),
    ] {
        let runs = rows(&Lab::empty().piped(&text, 0, &["solve", "-", "--format", "csv"]).out);
        assert_eq!(column(&runs, "domain"), [domain], "{text}");
    }
}
