//! Files as players, other solvers, editors and spreadsheets write them.

use crate::lab::{CONFIG, Lab, assert_says, column, rows};

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/inputs");

/// The files that are refused, each with what its refusal must name. All others are read.
const REFUSED: [(&str, &str); 19] = [
    ("ball-sort-unequal-capacities.json", "`capacities`"),
    ("ball-sort-hidden-balls.txt", "hidden ball"),
    ("ball-sort-count-header.txt", "no free place"),
    ("ball-sort-flat-layout.json", "`tubes` is missing"),
    ("ball-sort-mistyped-colour.json", "\"red\" has 1 ball"),
    ("ball-sort-hidden-letter.json", "hidden ball"),
    ("ball-sort-x-for-empty.json", "\"x\" may be a colour or an empty place"),
    ("ball-sort-no-room.json", "no free place"),
    ("ball-sort-order-in-a-note.json", "add --top-first"),
    ("sudoku-pencil-marks.txt", "pencil marks"),
    ("sokoban-no-box.sok", "its boxes are 0"),
    ("sliding-tile-size-first-no-flag.txt", "start with the tray's size"),
    ("sliding-tile-snail.txt", "start with the tray's size"),
    ("sliding-tile-start-and-goal.txt", "may be the goal of another tray"),
    ("sliding-tile-start-and-goal-line.txt", "may be the goal of another tray"),
    ("sliding-tile-length-last.txt", "has 10 twice"),
    ("sliding-tile-fourteen-fifteen.txt", "nearer the toy's"),
    ("sliding-tile-toy-3.txt", "nearer the toy's"),
    ("sliding-tile-toy-4.txt", "can reach only the toy's goal"),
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
            let printed = lab.exits(0, &arguments);
            assert!(!printed.err.contains("warning"), "{}", printed.err);
            let runs = rows(&printed.out);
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
fn control_characters_in_an_id_are_spelled_out_in_json_and_csv_and_the_run_still_resumes() {
    let lab = Lab::new();
    let board = r#"{"id": "a\u009b2J\u202eb", "puzzle": "P---/-OO-/----"}"#;
    assert_says(&lab.piped(board, 0, &["solve", "-", "--format", "json"]).out, r#""a\u009b2J\u202eb""#);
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
fn a_file_of_no_known_puzzle_is_refused_without_naming_one() {
    let stack = "11 9 10 8 15 14 13 12 6 7 4 5 2 3 0 1";
    for text in [
        &*format!("ID;order\n0;{stack}\n"),
        "id,moves,proven\n0,12,true\n1,13,true\n2,12,true\n",
        "id,puzzle\n1,crossword\n",
        "## Football\n\n---\n\nRun `$ make` to draw the ball, and then the rest of the field.\n",
        r#"{"capacity": 50, "width": 3, "items": [[10, 60], [20, 100]], "tags": []}"#,
        "Notes\n\nOn Monday\nwe played Sudoku.\n",
        "1 2 3\n2 3 1\n3 1 2\n",
    ] {
        let refusal = Lab::empty().piped(text, 2, &["solve", "-"]).err;
        assert_says(&refusal, "cannot tell which puzzle this is; name it with --domain");
    }
}

#[test]
fn a_sokoban_level_that_is_too_large_or_has_no_box_is_refused_as_sokoban() {
    let room = |side: usize, pieces: &str, above: usize| {
        let (wall, row) = ("#".repeat(side), |start: &str| format!("#{start:-<0$}#\n", side - 2));
        let (top, bottom) = (row("").repeat(above), row("").repeat(side - 3 - above));
        format!("{wall}\n{top}{}{bottom}{wall}\n", row(pieces))
    };
    for (text, cause) in [
        (room(129, "@$.", 0), "at most 128 each way"),
        (room(400, "@$.", 0), "at most 128 each way"),
        (room(400, "@$.", 390), "at most 128 each way"),
        (room(5, "@", 1), "its boxes are 0"),
        (room(5, "@.", 1), "its boxes are 0"),
    ] {
        let refusal = Lab::empty().piped(&text, 2, &["solve", "-"]).err;
        assert_says(&refusal, cause);
        assert_says(&refusal, "sokoban; a form that works");
    }
}

#[test]
fn a_refused_record_does_not_block_the_id_of_a_sound_one() {
    let grid =
        include_str!("../../datasets/sudoku.txt").split_whitespace().find(|word| word.len() == 81).unwrap();
    let clash = format!("11{}", ".".repeat(79));
    let xml = |data: &str| format!("<game data=\"{data}\"/>");
    let lab = Lab::empty();
    for (text, bad, sound) in [
        ("id,puzzle\nbad,PP--/-OO-/----\ngood,P---/-OO-/----\n".to_owned(), "bad", "good"),
        ("PP--/-OO-/----\n\nP---\n-OO-\n----\n".into(), "1", "2"),
        ("id,puzzle\nb,P---/-OO-/----\nb,P---/-OO-/----\nc,P---/-OO-/----\n".into(), "b", "c"),
        ("[[1,2],[2,3],[]]\n[[1,2],[2,1],[]]\n".into(), "1", "2"),
        ("a b\nb c\n-\n\na b\nb a\n-\n".into(), "1", "2"),
        (format!("{clash}\n{}\n{grid}\n", &grid[1..]), "2", "3"),
        (format!("<opensudoku>{}{}</opensudoku>", xml(&clash), xml(grid)), "1", "2"),
        ("a 1 4 2 3 3 5 6 7 8\nb 1 4 2 3 0 5 6 7 8\n".into(), "a", "b"),
        ("Two boxes\n6#|#@$$.#|6#\n\nOne box\n5#|#@$.#|5#\n".into(), "1", "2"),
    ] {
        lab.write("mixed.txt", &text);
        let solved = rows(&lab.exits(0, &["solve", "mixed.txt", "--id", sound, "--format", "csv"]).out);
        assert_eq!((column(&solved, "instance"), column(&solved, "outcome")), (vec![sound], vec!["solved"]));
        lab.exits(0, &["verify", "mixed.txt", "--id", sound, &solved[0]["solution"]]);
        assert_says(&lab.refusal(&["solve", "mixed.txt", "--id", sound, "--id", bad]), "mixed.txt, line");
        assert_says(&lab.refusal(&["solve", "mixed.txt"]), "mixed.txt, line");
    }
}

#[test]
fn partial_colours_is_a_flag_or_a_key_of_the_config() {
    let lab = Lab::empty();
    lab.write("level.txt", "capacity: 3\nred red blue; blue red; -");
    assert_says(&lab.refusal(&["solve", "level.txt"]), "add --partial-colours");
    let solved = lab.exits(0, &["solve", "level.txt", "--partial-colours", "--format", "csv"]);
    assert_eq!((column(&rows(&solved.out), "length"), &*solved.err), (vec!["3"], ""));

    lab.write(
        "level.toml",
        "datasets = ['level.txt']\nstrategies = ['astar']\nisolate = true\npartial_colours = true",
    );
    lab.exits(0, &["run", "level.toml", "--out", "out"]);
    assert_eq!(column(&lab.runs("out"), "length"), ["3"]);
}
