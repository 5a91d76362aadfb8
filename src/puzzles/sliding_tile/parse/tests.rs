//! The forms that trays come in.

use super::numbers::Goal;
use super::*;
use crate::puzzles::tests::{assert_refused, guess, records};

const TILES: [u8; 9] = [8, 6, 7, 2, 5, 4, 3, 0, 1];

fn read(text: &str) -> Result<Vec<Record<Tray>>, String> {
    records(reader(Costs::Unit), text, &[])
}

#[test]
fn every_form_gives_the_same_tray_and_is_recognised() {
    for (text, id) in [
        ("8 6 7 2 5 4 3 0 1", None),
        ("867/254/301", None),
        ("867254301", None),
        ("a 867254301", Some("a")),
        ("7: 867/254/301", Some("7")),
        ("# goal: 0 1 2 3 4 5 6 7 8\n867254301 # solved in 27 moves", None),
        (r#"{"tiles": "867254301", "blank_last": false, "target_moves": 27, "solution": "UD"}"#, None),
        ("# Hard\r\n\r\n31:\t8, 6, 7, 2, 5, 4, 3, 0, 1 # the hardest\r\n", Some("31")),
        ("worst 8 6 7 2 5 4 3 _ 1", Some("worst")),
        ("Tray 1\n8 6 7\n2 5 4\n3 . 1\n", None),
        ("+---+---+---+\n| 8 | 6 | 7 |\n+---+---+---+\n| 2 | 5 | 4 |\n| 3 | x | 1 |\n+---+---+---+", None),
        ("[[8, 6, 7], [2, 5, 4], [3, 0, 1]]", None),
        ("[\n  [8, 6, 7],\n  [2, 5, 4],\n  [3, 0, 1]\n]", None),
        (r#"{"id": 7, "tiles": [8, 6, 7, 2, 5, 4, 3, 0, 1], "width": 3}"#, Some("7")),
        (r#"[{"Tiles": "8 6 7/2 5 4/3 0 1", "goal": "blank first"}]"#, None),
        ("id,puzzle\na,8 6 7/2 5 4/3 0 1", Some("a")),
        (r#"{"puzzle": [[8, 6, 7], [2, 5, 4], [3, 0, 1]]}"#, None),
        ("Puzzle\n8 6 7\n2 5 4\n3 0 1", None),
        (
            "3 3\nstarting positions for each tile:\n7 8 3 6 5 4 1 2 0\ngoal positions:\n0 1 2 3 4 5 6 7 8",
            None,
        ),
        ("Trays\nTiles;ID;moves\n8 6 7 2 5 4 3 0 1;a;31\n", Some("a")),
    ] {
        assert!(recognises(&Source::new("trays", text)), "{text}");
        let records = read(text).unwrap();
        let trays: Vec<_> = records.iter().map(|record| (record.id.as_deref(), &record.instance)).collect();
        assert_eq!(trays, [(id, &Goal::BlankFirst.tray(TILES.into()))], "{text}");
    }
}

#[test]
fn a_records_own_goal_comes_before_the_switch() {
    let text = "id,tiles,goal\na,867254301,\nb,867254301,1 2 3 8 0 4 7 6 5\nc,867254301,first";
    let records = records(reader(Costs::Unit), text, &[BLANK_LAST]).unwrap();
    let goals: Vec<_> = records.iter().map(|record| record.instance.goal()).collect();
    assert_eq!(
        goals,
        [[1, 2, 3, 4, 5, 6, 7, 8, 0], [1, 2, 3, 8, 0, 4, 7, 6, 5], [0, 1, 2, 3, 4, 5, 6, 7, 8]]
    );
    for record in records {
        assert_eq!(read(&record.instance.to_json("a")).unwrap()[0].instance, record.instance);
    }
}

#[test]
fn a_doubtful_or_wrong_tray_is_refused_with_its_line_and_cause() {
    for (text, cause) in [
        ("8 6 7 2 5 4 3 0 1\n8 6 7 2 5 4 3 0", "line 2: found 8 numbers"),
        ("8 6 7 2 5 4 3 3 1", "has 3 twice and lacks 0"),
        ("8 6 7 2 5 4 3 9 1", "has 9 and lacks 0"),
        ("8 6 7 2 five 4 3 0 1", "\"five\" is no tile"),
        ("8 6 7\n2 5\n3 0 1", "line 2: a tray that is 3 wide"),
        ("3\n8 6 7\n2 5 4\n3 0 1", "line 1: no goal is stated"),
        ("4\n8 6 7\n2 5 4\n3 0 1", "line 2: a tray that is 4 wide"),
        ("3 4\n8 6 7\n2 5 4\n3 0 1", "line 1: found 2 numbers"),
        ("1 8 6 7 2 5 4 3 0 1", "may start or end with 1"),
        ("3 4\nstarting positions for each tile:\n0 1 2\ngoal positions:\n0 1 2", "rows and columns"),
        (
            "3 3\nstarting positions for each tile:\n7 8 3 6 5 4 1 2 0\ngoal positions:\n0 1",
            "each cell from 0",
        ),
        ("867/254/301\nGoal:\n123/456/780", "line 2: \"Goal:\" may name a goal"),
        ("867/254/301\nand so on", "line 2: \"and so on\" is no tray"),
        (r#"{"tiles": "867254301", "target": "123456780"}"#, "`target` looks like a goal"),
        ("# goal: 1 2 3 4 5 6 7 8 0\n867254301", "line 1: \"goal: 1 2 3 4 5 6 7 8 0\" may name a goal"),
        ("# start\n867254301\n# goal\n123456780", "line 3: \"goal\" may name a goal"),
        ("867254301\ngoal_state:\n123456780", "may name a goal"),
        ("867254301\nGoalState\n123456780", "may name a goal"),
        ("867254301\nDesired\n123456780", "may name a goal"),
        ("Blank last\n867254301", "may name a goal"),
        ("Blank last\nid,tiles\na,867254301", "may name a goal"),
        ("tiles,blank_last\n867254301,TRUE", "`blank_last` looks like a goal"),
        ("tiles,final_state\n867254301,123456780", "`final_state` looks like a goal"),
        (r#"{"tiles": "867254301", "goalTiles": [1,2,3,4,5,6,7,8,0]}"#, "`goalTiles` looks like a goal"),
        (r#"{"tiles": "867254301", "target": "blank last"}"#, "`target` looks like a goal"),
        ("1234_567\n142305678", "line 1: \"1234_567\" is no tray"),
        (r#"{"tiles": [[1,0,2,3],[4,5,6,7,8]]}"#, "not the rows of a square"),
        ("[[0],[1],[7],[8],[4],[3],[5],[6],[2],[]]", "not the rows of a square"),
        (r#"{"tiles": "867254301", "goal": "spiral"}"#, "in `goal`"),
        (r#"{"tiles": "0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15", "rows": 2}"#, "`rows` is 2"),
    ] {
        assert_refused(read(text), cause);
    }
}

#[test]
fn a_title_may_name_the_goal_that_the_switch_gives() {
    for text in ["Blank last\n867254301", "# goal: 1 2 3 4 5 6 7 8 0\n867254301"] {
        let records = records(reader(Costs::Unit), text, &[BLANK_LAST]).unwrap();
        assert_eq!(records[0].instance, Goal::BlankLast.tray(TILES.into()));
    }
}

#[test]
fn trays_a_line_are_taken_for_no_other_puzzle() {
    for line in ["8 6 7 2 5 4 3 _ 1\n", "8672543.1\n", "[8, 6, 7, 2, 5, 4, 3, 0, 1]\n"] {
        let text = line.repeat(4);
        assert_eq!((guess(&text), read(&text).unwrap().len()), (Some("sliding-tile"), 4), "{line}");
    }
}

#[test]
fn a_file_that_shows_the_toys_goal_is_refused_until_a_goal_is_stated() {
    for text in [
        "1 2 3 4 5 6 7 0 8",
        "id,tiles\na,123456708\nb,123405786",
        r#"{"tiles": "123456708"} {"tiles": "102345678", "goal": "blank first"}"#,
        // The first is shuffled, and its parity alone gives it away.
        "13 14 15 7 11 12 9 5 6 0 2 1 4 8 10 3\n13 5 4 10 9 12 8 14 2 3 7 1 0 15 11 6",
        // Loyd's puzzle can be solved, if the blank is to come first.
        "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 15 14 0",
        "3\n8 6 7\n2 5 4\n3 0 1",
        "3 3\n8 6 7\n2 5 4\n3 0 1",
    ] {
        assert!(recognises(&Source::new("trays", text)), "{text}");
        assert_refused(read(text), "add --blank-last for the toy's goal, 1 2 … 0, or --blank-first");
        for (switch, name) in [(BLANK_FIRST, "blank first"), (BLANK_LAST, "blank last")] {
            let tray = records(reader(Costs::Unit), text, &[switch]).unwrap().remove(0).instance;
            assert_eq!(tray.goal_name(), name);
            assert_eq!(read(&tray.to_json("a")).unwrap()[0].instance, tray);
        }
    }
}

#[test]
fn a_start_and_its_goal_are_not_two_trays() {
    for text in [
        "513427086 123456780",
        "867254301\n012345678",
        "1 2 3\n4 7 0\n8 6 5\n\n1 2 3\n8 0 4\n7 6 5",
        "[8,6,7,2,5,4,3,0,1]\n[1,2,3,4,5,6,7,8,0]\n[1,0,2,3,4,5,6,7,8]\n[1,2,3,4,5,6,7,8,0]",
        "14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3\n1 2 3 4 12 13 14 5 11 0 15 6 10 9 8 7",
    ] {
        assert_refused(read(text), "may be the goal of another tray");
        assert_refused(records(reader(Costs::Unit), text, &[BLANK_LAST]), "may be the goal of another tray");
    }
    assert_refused(read("123804765\n867254301\n102345678"), "a, line 1: these tiles");
    // Ids raise no doubt, nor does one tray near a goal among shuffled ones.
    for text in ["a 867254301\nb 012345678", "867254301\n102345678", "123456708\n867254301\n102345678"] {
        assert_eq!(read(text).unwrap().len(), text.lines().count());
    }
}

#[test]
fn trays_that_are_marked_heavy_are_read_only_as_heavy() {
    for text in [
        "# Heavy tiles\n8 6 7 2 5 4 3 0 1",
        "The heavy 8-puzzle\nid,tiles\na,867254301",
        "tiles,heavy\n867254301,yes",
        r#"{"tiles": "867254301", "domain": "sliding-tile-heavy"}"#,
    ] {
        assert_refused(read(text), "use --domain sliding-tile-heavy");
        assert_eq!(records(reader(Costs::Heavy), text, &[]).unwrap()[0].instance.tiles(), TILES);
    }
    assert!(read(r#"{"id": "heavy-1", "tiles": "867254301", "heavy": false}"#).is_ok());
}

#[test]
fn numbers_that_are_called_pancakes_are_never_trays() {
    for text in ["Pancakes\n8 6 7 2 5 4 3 0 1", "8 6 7 2 5 4 3 0 1 # a pancake stack"] {
        for costs in [Costs::Unit, Costs::Heavy] {
            assert_refused(records(reader(costs), text, &[]), "use --domain pancakes");
        }
    }
}
