use super::*;
use crate::input::Record;
use crate::puzzles::tests::{assert_refused, records};
use crate::puzzles::tic_tac_go::rules::replay::replay;

const GRID: &str = "P-XW\n-O--\nO--W";

fn read(text: &str) -> Vec<Record<Board>> {
    assert!(recognises(&Source::new("a", text)), "{text}");
    records(read_each, text, &[]).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn boards(text: &str) -> Vec<Board> {
    read(text).into_iter().map(|record| record.instance).collect()
}

#[test]
fn every_form_gives_the_same_board() {
    let board = Board::from_grid(GRID);
    for text in [
        GRID,
        "@.x#\r\n.o..\r\no..B\r\n",
        " U - X W \n - O - - \n O - - W",
        "P,-,X,W\n'-,O,'-,'-\nO,-,-,W\n,,,",
        "P-XW\n\n-O--\n\nO--W",
        "# a comment\nPuzzle\n\nP-XW\n-O--\nO--W\n# the end",
        "Book\nP-XW\n-O--\nO--W",
        "P-XW/-O--/O--W",
        &board.to_json("a"),
        r#"[{"Puzzle": "p-xw-o--o--w", "WIDTH": "4", "date": {"day": 1}}]"#,
        r#"{"puzzle": "P-XW-O--O--W", "height": 3.0, "walls": 2}"#,
        r#"{"puzzle": ["P-XW", "-O--", "O--W"]}"#,
        r#"["P-XW", "-O--", "O--W"]"#,
        r#"[["U", "", "X"], ["", "O", "", ""], ["O", "", "", "B"]]"#,
        "My boards;;\n\nHeight;Puzzle;Width\n3;P-XW-O--O--W;4\n;;",
        r#"{"board": [["U", "", "X"], ["", "O", "", ""], ["O", "", "", "B"]]}"#,
        r#"{"grid": ["P-XW", "-O--", "O--W"]}"#,
        "board = (\n ('U', '', 'X', 'B'),\n ('', 'O', '', ''),\n ('O', '', '', 'B'),\n),",
        "puzzle\nP-XW/-O--/O--W",
    ] {
        assert_eq!(boards(text), std::slice::from_ref(&board), "{text}");
    }
}

#[test]
fn a_board_without_a_size_is_square() {
    let square = [Board::from_grid("-P- O-O -X-")];
    for text in ["-P-O-O-X-", r#"{"puzzle": "-P-O-O-X-"}"#, "id,puzzle,width\n1,'-P-O-O-X-,"] {
        assert_eq!(boards(text), square);
    }
}

#[test]
fn several_boards_keep_their_lines_ids_and_titles() {
    let records = read(&format!("{GRID}\n\nSecond try:\n{GRID}\n\n-P-O-O-X-\n-P-/O-O/-X-"));
    assert_eq!(records.iter().map(|record| record.line).collect::<Vec<_>>(), [1, 6, 10, 11]);
    assert_eq!(records[1].name.as_deref(), Some("Second try"));
    let record = &read("name,id,puzzle\n\"'=Up, up\",007,-P-O-O-X-")[0];
    assert_eq!((record.id.as_deref(), record.name.as_deref()), (Some("007"), Some("=Up, up")));
}

#[test]
fn a_won_board_is_read_and_one_that_lacks_os_says_why_it_cannot_be_won() {
    assert!(read("OPO/---/---")[0].warnings.is_empty());
    assert!(read("-PO/---/---")[0].warnings[0].contains("cannot be won"));
}

#[test]
fn a_title_that_may_be_cells_is_refused_and_any_other_is_read_without_a_warning() {
    for title in ["zzzz\n", "0000\n", "Wwww\n", "0 1 1 0\n", "101\n020\n303\n\n", "101020303\n\n"] {
        let refusal = records(read_each, &format!("{title}{GRID}"), &[]).unwrap_err();
        assert!(refusal.starts_with("a, line 1:") && refusal.contains("title"), "{refusal}");
    }
    for title in ["Easy\n", "0000\n\n", "2026-06-08\n", "Championship\n", "My boards\n=========\n\nDay 1\n"] {
        let record = &read(&format!("{title}{GRID}"))[0];
        assert_eq!((&record.instance, record.warnings.len()), (&Board::from_grid(GRID), 0), "{title}");
    }
}

#[test]
fn a_wrong_board_is_recognised_and_refused_with_its_line_and_cause() {
    for (text, expected) in [
        ("id,puzzle\n\nb7,PP-O-O-X-", "line 3 (board b7): found 2 players"),
        ("--XW\n-O--\nO--W", "line 1: found 0 players"),
        ("--XW-O--O--W----", "line 1: found 0 players"),
        (r#"[["","X",""],["O","","O"],["","",""]]"#, "line 1: found 0 players"),
        ("P-X\nO-X\nO-X", "line 1: the board starts with three Xs"),
        ("P-XW\n-O-\nO--W", "line 2: row 2 has 3 cells, but row 1 has 4"),
        ("P-XW\n-0--\nO--W", "line 2: '0' is not a cell"),
        ("W-ZW\nP-XW\n-O--\nO--W", "line 1: 'Z' is not a cell"),
        ("#P X#\n# OO#\n## ##", "line 1: the row has a gap"),
        ("P-XW\n-OO-", "line 1: the board is 4 wide and 2 high"),
        ("---------\nP-X-O-O--\n---------", "line 1: the board is 9 wide"),
        ("P-XW-O--O--W", "line 1: 12 cells make no square"),
        ("-P-O-O-X-\nnonsense", "line 2: \"nonsense\" is not a board"),
        (r#"{"id": 5, "puzzle": "-P-O-O-X-", "width": 4, "height": 3}"#, "(board 5): the board has 9 cells"),
        (r#"{"puzzle": "-P-/O-O/-X-", "width": 4}"#, "`width` is 4, but the rows make it 3"),
        (r#"{"puzzle": "-P-O-O-X-", "width": 0}"#, "`width` is 0"),
        (r#"{"puzzle": "-P-O-O-X-", "walls": [[0, 0]]}"#, "`walls` is not read"),
        ("puzzle,Walls\n-P-O-O-X-,0 0", "`walls` is not read"),
        (r#"{"width": 3, "cells": "-P-O-O-X-"}"#, "`puzzle` is missing"),
        (r#"[["U","","X"],["O","","O"],["","XX",""]]"#, "\"XX\" is not a cell"),
        (r#"{"puzzle": "-P-O-O-X-""#, "never closed"),
    ] {
        assert!(recognises(&Source::new("a", text)), "{text}");
        assert_refused(records(read_each, text, &[]), expected);
    }
}

#[test]
fn tubes_and_prose_are_not_recognised() {
    for text in [
        "",
        "Dear reader,\nhello.",
        "red blue\nblue red\n-",
        "a b; b a; -",
        "opbw\nwbpo\npowb\nbwop\n----\n----",
        r#"[["x","o","p"],["o","x","p"],["p","o","x"],["","",""]]"#,
        "B O P W\nW P O B\nO B W P\nP W B O\n-\n-",
        r#"[["B","O"],["O","B"],[]]"#,
        "[[1,2],[2,1],[]]",
        r#"{"id": "puzzle", "tubes": [["o","x"],["x","o"],[]]}"#,
    ] {
        assert!(!recognises(&Source::new("other", text)), "{text}");
    }
}

fn real(file: &str) -> Source {
    Source::read(&std::path::Path::new("../shared/data/tic-tac-go").join(file)).unwrap()
}

#[test]
#[ignore = "needs the real boards in ../shared"]
fn every_real_board_is_read_without_a_warning() {
    let records = read(real("daily-boards.json").text());
    assert_eq!(records.len(), 341);
    assert!(records.iter().all(|record| record.id.is_some() && record.warnings.is_empty()));
}

#[test]
#[ignore = "needs the real boards in ../shared"]
fn every_published_solution_verifies_but_not_without_its_last_key() {
    let source = real("published-solutions.jsonl");
    let mut verified = 0;
    for (board, line) in boards(source.text()).iter().zip(source.text().lines()) {
        let record: serde_json::Value = serde_json::from_str(line).unwrap();
        let Some(solution) = record["solution"].as_str() else { continue };
        assert_eq!(replay(board, solution), Ok(solution.len() as u32), "{line}");
        assert!(replay(board, &solution[..solution.len() - 1]).is_err(), "{line}");
        verified += 1;
    }
    assert_eq!(verified, 320);
}
