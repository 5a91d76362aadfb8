use super::*;
use crate::Registry;
use crate::puzzles::sudoku::draw::draw;
use crate::puzzles::sudoku::tests::{EASY, grid};

fn read(text: &str) -> Result<Vec<Record<Grid>>, String> {
    parse(&Source::new("a", text)).map_err(|error| error.to_string())
}

fn guess(text: &str) -> Option<&'static str> {
    let (registry, source) = (Registry::default(), Source::new("a", text));
    registry.puzzles().iter().find(|puzzle| puzzle.recognises(&source)).map(|puzzle| puzzle.name())
}

/// Its rows, with `between` between the cells.
fn rows(between: &str) -> Vec<String> {
    let cells: Vec<_> = EASY.chars().map(String::from).collect();
    cells.chunks(9).map(|row| row.join(between)).collect()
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
    ] {
        let grids: Vec<_> = read(&text).unwrap().into_iter().map(|record| record.instance).collect();
        assert_eq!((grids, guess(&text)), (vec![grid(EASY)], Some("sudoku")), "{text}");
    }
}

#[test]
fn the_other_puzzles_files_are_left_to_them() {
    assert_eq!(guess(include_str!("../../../../datasets/tic-tac-go.jsonl")), Some("tic-tac-go"));
    assert_eq!(guess(&format!("P.O.O{}", ".".repeat(59))), Some("tic-tac-go"));
    assert_eq!(guess(include_str!("../../../../datasets/ball-sort.jsonl")), Some("ball-sort"));
    assert_eq!(guess(&("1 1 2 2 3 3 4 5 6\n".repeat(9) + "-\n-")), Some("ball-sort"));
    assert_eq!(guess(&("1 2 3 4 5 6 7 8 9\n".repeat(9) + "-\n-")), Some("ball-sort"));
    assert_eq!(guess(&format!("# {}\nP---\n-O--\n--O-", ".".repeat(72))), Some("tic-tac-go"));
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
    let error = read(&format!("[\"{EASY}\",\n\"{}\"]", &EASY[1..])).unwrap_err();
    assert!(error.starts_with("a, line 2: found 80 cells"), "{error}");
}

#[test]
fn a_grid_with_few_clues_or_none_is_still_a_sudoku() {
    let blanks = "0 0 0 0 0 0 0 0 0\n";
    assert_eq!(guess(&blanks.repeat(9)), Some("sudoku"));
    assert_eq!(guess(&format!("1 0 0 0 0 0 0 0 2\n{}", blanks.repeat(8))), Some("sudoku"));
}

#[test]
fn a_grid_with_another_sign_for_a_blank_is_refused_and_not_taken_for_tubes() {
    for blank in ["_", "x", "-"] {
        let text = rows(" ").join("\n").replace('.', blank);
        assert_eq!(guess(&text), Some("sudoku"));
        assert!(read(&text).unwrap_err().contains(". or 0 for a blank"), "{text}");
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
        assert_eq!(
            read(&text).unwrap_err(),
            format!("a, line 2: the clues r1c1 and {cells}; correct one of them")
        );
    }
}

#[test]
fn a_damaged_puzzle_is_refused_and_never_skipped() {
    for (damaged, cause) in [
        (EASY[1..].to_owned(), "found 80 cells"),
        (EASY.replacen('5', "S", 1), "\"S\" is no cell"),
        (EASY.replace('.', "x"), "\"x\" is no cell"),
        (rows("").join("\n").replace('.', "*"), "\"*\" is no cell"),
        (rows("")[..8].join("\n"), "the grid that starts here ends after row 8"),
        ("to be typed in\nNext".to_owned(), "this line has no puzzle below it"),
    ] {
        let error = read(&format!("{EASY}\n{damaged}\n{EASY}")).unwrap_err();
        assert!(error.starts_with(&format!("a, line 2: {cause}")), "{error}");
    }
}

#[test]
fn a_cell_too_many_gets_a_warning() {
    assert_eq!(read(&format!("{EASY}.")).unwrap()[0].warnings.len(), 1);
}
