use super::*;
use crate::input::Record;
use crate::puzzles::sudoku::show::draw::draw;
use crate::puzzles::sudoku::tests::{EASY, grid};
use crate::puzzles::tests::{assert_refused, guess, records};

fn read(text: &str) -> Result<Vec<Record<Grid>>, String> {
    records(read_each, text, &[])
}

/// Its rows, with `between` between the cells.
fn rows(between: &str) -> Vec<String> {
    let cells: Vec<_> = EASY.chars().map(String::from).collect();
    cells.chunks(9).map(|row| row.join(between)).collect()
}

/// Its rows between bars, with `between` round the cells, and rules between the bands.
fn framed(between: &str) -> Vec<String> {
    let boxed =
        |cells: &str| cells.chars().map(|cell| format!("{between}{cell}")).collect::<String>() + between;
    let row = |row: &String| format!("|{}|{}|{}|", boxed(&row[..3]), boxed(&row[3..6]), boxed(&row[6..]));
    let mut lines: Vec<_> = rows("").iter().map(row).collect();
    [6, 3].into_iter().for_each(|at| lines.insert(at, "|---+---+---|".into()));
    lines
}

#[test]
fn every_form_is_recognised_and_gives_the_same_puzzle() {
    for text in [
        format!("# a comment\n\n{EASY} rated 1.2\n"),
        format!("{}:1", EASY.replace('.', "0")),
        format!("'{EASY}"),
        format!("Grid 01\n{}", rows("").join("\n")),
        rows("").join("/"),
        rows(" ").join("\n\n"),
        rows(",").join("\n").replace('.', ""),
        rows("\t").join("\n").replace('.', ""),
        rows(",").join(",\n").replace('.', ""),
        format!("Mine,,,,,,,,\n,,,,,,,,\n{}\n,,,,,,,,", rows(",").join("\n").replace('.', "")),
        rows("_,").join("_\n").replace('.', "0").replace('_', ".0"),
        draw(&grid(EASY)),
        format!("[[{}]]", rows(",").join("],[")).replace('.', "0"),
        format!(r#"{{"id": "x", "puzzle": "{EASY}"}}"#),
        format!("My puzzles\nRating;Puzzle\n3;{EASY}"),
        format!("quizzes,solutions\n{EASY},1"),
        format!(
            "#Aan author\n#Dof a variant\n[Puzzle]\n{}\n[State]\n{}",
            rows("").join("\n"),
            "123456789\n".repeat(9)
        ),
        format!("[Puzzle]\n{}\n[PencilMarks]\n12,3,45", rows("").join("\n")),
        format!("*-----------*\n{}\n*-----------*\n\nI3205\nE12007", framed("").join("\n")),
        format!(".-------.-------.-------.\n{}\n'-------'-------'-------'", framed(" ").join("\n")),
        framed("").join("\n").replace('|', "!").replace('.', "X"),
        framed("").join("\n").replace('.', " "),
        framed(" ").join("\n").replace('.', " "),
        framed(" ").join("\n").replace('.', "-"),
        format!(
            "<?xml version='1.0'?>\n<opensudoku><!-- <game data='1'/> --><game id='1' data='{EASY}'/></opensudoku>"
        ),
        format!(":0100:5:{}:512 613:r1c1:", EASY.replacen('7', "+7", 2)),
        format!("1\n{EASY}"),
        format!("grid = [\n[{}],\n]", rows(", ").join("],\n[")).replace('.', "0"),
        format!("9 9\n{}", rows(" ").join("\n")),
        format!("17,{EASY},hard"),
        format!("#1 {EASY}"),
        format!("#{EASY}\n# {EASY}\n#{}\n{EASY}", EASY.replace('.', "0")),
        format!("# With diagonal symmetry\n{EASY}"),
        format!(r#"{{"puzzle": "{EASY}", "symmetry": "diagonal", "options": {{"jigsaw": false}}}}"#),
        format!("{}\nNo. 12345\nED=7.2/1.2/1.2\n1.2", rows("").join("\n")),
        format!("{}\nSolution:\n\n{}", rows("").join("\n"), "123456789\n".repeat(9)),
        format!("Puzzle 3: {}", EASY.replace('.', "-")),
        format!("{}\nDate: 2026-06-08\nRating: 1.2\n\n2026-06-08\nby me", rows("").join("\n")),
        format!("[{}]", rows(", ").join("]\n[")).replace('.', "0"),
        format!("[[{}]]", rows(",").join("],[")).replace('.', "-1"),
        format!(r#"{{"board": [[{}]]}}"#, rows(",").join("],[")).replace('.', "null"),
        rows(" ").join("\n").replace('.', "-1"),
    ] {
        let grids: Vec<_> = read(&text).unwrap().into_iter().map(|record| record.instance).collect();
        assert_eq!((grids, guess(&text)), (vec![grid(EASY)], Some("sudoku")), "{text}");
    }
}

#[test]
fn a_json_array_lists_whole_puzzles_or_the_rows_of_one() {
    let numbers = format!("[{}]", rows(",").join(",").replace('.', "0"));
    for puzzle in [format!("\"{EASY}\""), numbers] {
        let text = format!("[{puzzle},\n{puzzle}]");
        let found: Vec<_> =
            read(&text).unwrap().iter().map(|record| (record.line, record.instance)).collect();
        assert_eq!((found, guess(&text)), (vec![(1, grid(EASY)), (2, grid(EASY))], Some("sudoku")));
    }
    for parts in [
        rows("").join("\",\""),
        rows("\\u2502").join("\",\""),
        format!("{}\",\"{}", &EASY[..45], &EASY[45..]),
    ] {
        assert_eq!(read(&format!("[\"{parts}\"]")).unwrap()[0].instance, grid(EASY));
    }
    assert_refused(read(&format!("[\"{EASY}\",\n\"{}\"]", &EASY[1..])), "a, line 2: found 80 cells");
}

#[test]
fn every_sign_for_a_blank_is_read_also_in_a_row_without_clues() {
    let cells = ".".repeat(9) + &EASY[9..];
    let rows: Vec<_> = (0..9).map(|row| &cells[9 * row..][..9]).collect();
    let ruled = rows.chunks(3).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n------+------\n");
    for blank in ["_", "x", "-", "*"] {
        for text in [&cells, &rows.join("\n"), &ruled].map(|text| text.replace('.', blank)) {
            assert_eq!(read(&text).unwrap()[0].instance, grid(&cells), "{text}");
            assert_eq!(guess(&text), Some("sudoku"), "{text}");
        }
    }
}

#[test]
fn a_word_before_a_puzzle_is_its_id_whatever_follows() {
    let ids = |text: &str| read(text).unwrap().into_iter().map(|record| record.id).collect::<Vec<_>>();
    assert_eq!(ids(&format!("a1 {EASY} 1.2\n007 {EASY} 1.2")), [Some("a1".into()), Some("007".into())]);
    assert_eq!(ids(&format!("easy {EASY}\neasy {EASY}")), [Some("easy".into()), Some("easy-2".into())]);
    assert_eq!(ids(&format!("{EASY}\nPuzzle #2: {EASY}")), [None, Some("Puzzle".into())]);
}

#[test]
fn what_would_be_another_puzzle_is_refused() {
    for (text, cause) in [
        (format!("5\n{EASY}\n{EASY}"), "announces 5 puzzles, but 2 follow"),
        (format!("{}\nVariant: diagonal", rows("").join("\n")), "speaks of a variant"),
        (format!(r#"{{"puzzle": "{EASY}", "cages": [[1, 2]]}}"#), "speaks of a variant"),
        (format!("# Diagonal sudoku\n{EASY}"), "speaks of a variant"),
        (format!("{EASY} diagonal"), "speaks of a variant"),
        (format!("[Properties]\nType=Jigsaw\n[Puzzle]\n{EASY}"), "speaks of a variant"),
        (format!("[Puzzle]\n{EASY}\n[Regions]\n111222333"), "speaks of a variant"),
        (format!(r#"{{"name": "Sudoku X", "puzzle": "{EASY}"}}"#), "speaks of a variant"),
        (format!("Diagonal sudoku\nid,puzzle\na,{EASY}"), "speaks of a variant"),
        (
            format!("<opensudoku><name>Sudoku X</name><game data='{EASY}'/></opensudoku>"),
            "speaks of a variant",
        ),
        ("12 3 4 5 6 7 8 9 12\n".repeat(9), "pencil marks"),
        ("123456789".repeat(81), "found 729 cells"),
        (format!("{EASY}."), "found 82 cells"),
        (format!("<opensudoku><game data='{EASY}'/>"), "never closed"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.contains(cause) && guess(&text) == Some("sudoku"), "{text}\n{error}");
    }
}

#[test]
fn a_title_names_the_grid_below_it() {
    let records = read(&format!("Grid 01\n{0}\n{0}", rows("").join("\n"))).unwrap();
    let found: Vec<_> = records.iter().map(|record| (record.line, record.name.as_deref())).collect();
    assert_eq!(found, [(2, Some("Grid 01")), (11, None)]);
}

#[test]
fn clashing_clues_are_refused_with_both_cells() {
    for (at, cells) in [
        (8, "r1c9 are both 7, in one row"),
        (72, "r9c1 are both 7, in one column"),
        (20, "r3c3 are both 7, in one box"),
    ] {
        let text = format!("\n7{}7{}", ".".repeat(at - 1), ".".repeat(80 - at));
        assert_refused(read(&text), &format!("a, line 2: the clues r1c1 and {cells}; correct one of them"));
    }
}

#[test]
fn a_damaged_puzzle_is_refused_and_never_skipped() {
    for (damaged, cause) in [
        (EASY[1..].to_owned(), "found 80 cells"),
        (EASY.replacen('5', "S", 1), "\"S\" is no cell"),
        (EASY.replacen('.', "x", 1), "\"x\" is no cell"),
        (format!("{} {}", &EASY[1..], "123456789".repeat(9)), "found 80 cells"),
        (rows("")[..8].join("\n"), "the grid that starts here ends after row 8"),
    ] {
        assert_refused(read(&format!("{EASY}\n{damaged}\n{EASY}")), &format!("a, line 2: {cause}"));
    }
}
