use crate::lab::{Lab, assert_says};

const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/// People share these by date, so they may never change.
#[test]
fn a_date_gives_the_same_puzzle_for_ever() {
    let lab = Lab::empty();
    for (level, puzzle) in [
        ("normal", "6.3..1..55.7.683924...537.19....413.7.4..9.568..63......69.58..2958.7.....8.2..79"),
        ("challenging", ".15...2...47..2..6...1...95.3..7...4.5.8.962..8..259.3594.1...2..3..45.....3...8."),
        ("expert", ".....697...18...4..3.549...46..82....9....8......64..278...3..........97...6.1.3."),
        ("diabolical", "......42...86..35.....98....264...............9..3..71.6.84......45.............7"),
    ] {
        let printed = lab.exits(0, &["generate", "sudoku", "--difficulty", level, "--date", "2026-06-08"]);
        assert_eq!((printed.out, printed.err), (format!("{puzzle}\n"), String::new()));
    }
}

#[test]
fn count_prints_a_line_a_puzzle_and_stops_at_its_limit() {
    let lab = Lab::empty();
    lab.write("a.txt", [PUZZLE.to_owned(), PUZZLE.replacen('.', "1", 1), ".".repeat(81)].join("\n"));
    assert_eq!(lab.exits(0, &["sudoku", "count", "a.txt"]).out, "1\n0\n2\n");
    assert_eq!(lab.exits(0, &["sudoku", "count", "a.txt", "--limit", "50"]).out, "1\n0\n50\n");
    assert_says(&lab.refusal(&["sudoku", "count", "a.txt", "--limit", "0"]), "`limit` is a whole number");
}

#[test]
fn hints_name_cells_and_digits() {
    let lab = Lab::empty();
    assert_eq!(
        lab.exits(0, &["sudoku", "hint", PUZZLE, "--near", "r9c9"]).out,
        "r7c9: candidates 4; digit 4\n"
    );
    assert_says(&lab.refusal(&["sudoku", "hint", PUZZLE, "--near", "r0c1"]), "a cell from r1c1 to r9c9");
    assert_says(&lab.exits(0, &["solve", PUZZLE, "--hint", "2"]).out, "Hint: r");
}
