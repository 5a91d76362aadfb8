use super::*;
use crate::input::Record;
use crate::puzzles::tests::{assert_refused, guess, records};

fn read(text: &str) -> Vec<Record<Level>> {
    assert!(recognises(&Source::new("a", text)), "{text}");
    records(read_each, text, &[]).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// A refusal must speak of this puzzle when no domain is named.
fn under(switches: &[crate::Switch], text: &str) -> Result<Vec<Record<Level>>, String> {
    let source = switches.iter().copied().fold(Source::new("a", text), Source::with_switch);
    assert!(recognises(&source) || resemblance(&source) > 0.0, "{text}");
    records(read_each, text, switches)
}

/// Each level as its capacity and its tubes, with colours lettered in the order that they appear.
fn shapes(records: &[Record<Level>]) -> String {
    let tube = |tube: &Vec<u8>| tube.iter().map(|&ball| char::from(b'a' + ball)).collect::<String>();
    let shape = |level: &Level| {
        format!("{} {}", level.capacity, level.tubes.iter().map(tube).collect::<Vec<_>>().join("|"))
    };
    assert!(records.iter().all(|record| record.warnings.is_empty()));
    records.iter().map(|record| shape(&record.instance)).collect::<Vec<_>>().join(", ")
}

#[test]
fn every_form_gives_the_same_level() {
    for text in [
        &Level::from_letters(3, "aba bab -").to_json("x"),
        r#"[{"ID": 1, "Tubes": [["Red", "blue", " red"], ["BLUE", "red", "blue"], []], "source": "x"}]"#,
        r#"{"capacity": "3", "tubes": [[0, 1, 0], [1, "0", 1.0], ["air", null, "-"]]}"#,
        r#"[["r", "b", "r"], ["b", "r", "b"], "empty"]"#,
        "red blue red\nblue red blue\n-",
        "red  blue red \r\n\r\nBlue Red Blue\r\n\r\nEMPTY\r\n",
        "red blue red; blue red blue; air",
        "r,b,r;b,r,b;-;",
        "r b r;\nb r b;\n-;",
        "red;blue;red\nblue;red;blue\n;;\n'-;;",
        "dark red, blue, dark red\nblue, dark red, blue\n-",
        "red\tblue\tred\nblue\tred\tblue\n-\t-\t-",
        "# a comment\n#f00 #00f #f00\n#00f #f00 #00f\n---",
        "Tube 1: r b r\nTube 2: b r b\nTube 3:",
        "rbr;brb;-",
        "r b r # the first\nb r b\n-",
        "id,tubes\nx,r b r; b r b; -",
        "Tubes;Capacity\n[[1,2,1],[2,1,2],[]];3",
        "[r,b,r]\n[b,r,b]\n[empty,empty,empty]",
        "[\"r\", \"b\", \"r\"]\n[\"b\", \"r\", \"b\"]\n[]",
        "tubes = [['r', 'b', 'r'], ['b', 'r', 'b'], []]",
        "[\n  ('r', 'b', 'r'),\n  ('b', 'r', 'b'),\n  (),\n]",
        "Tube 1: [dark red, blue, dark red]\nTube 2: [blue, dark red, blue]\nTube 3: []",
        "r b r\nb r b\n_ _ _",
        "rbr\nbrb\n...",
        "r b r\nb r b\n···",
        "1,2,1; 2,1,2; . . .",
        "r,b,r,\nb,r,b,\n-,",
        "- [r, b, r]\n- [b, r, b]\n- []",
        "# Level 7: 2 colours, 3 balls each, 5 moves\nr b r\nb r b\n-",
        r#"{"id": 7, "level": 5, "numColors": 4, "solution": [{"from": 5}], "tubes": [[1,2,1],[2,1,2],[]]}"#,
        "[[1,2,1],[2,1,2],[-1,-1,-1]]",
        "empty tubes: 1\nr b r\nb r b",
        "é b e\u{301}; b é b; none",
        r#"{"bottles": [[1,2,1],[2,1,2]], "numEmptyTubes": 1, "size": 3, "locked": false}"#,
        r#"{"tubes": [{"balls": [1,2,1], "size": 3}, {"colors": [2,1,2]}, {"balls": []}], "capacities": [3,3,3]}"#,
        "🔴🔵🔴\n🔵🔴🔵\n-",
    ] {
        assert_eq!(shapes(&read(text)), "3 aba|bab|", "{text}");
    }
}

#[test]
fn a_text_gives_the_levels_that_it_means() {
    for (text, expected) in [
        // The capacity is stated, or else the tallest tube.
        ("a b -; b a; a b", "3 ab|ba|ab"),
        ("Capacity: 3\na b\nb a\na b", "3 ab|ba|ab"),
        (r#"{"capacity":3,"tubes":[[1,2],[2,1],[1,2]]}"#, "3 ab|ba|ab"),
        (r#"{"capacity": 3, "tubes": [["a", "b"], ["b", "a"]]}"#, "3 ab|ba"),
        ("[[0],[1],[7],[8],[4],[3],[5],[6],[2],[]]", "1 a|b|c|d|e|f|g|h|i|"),
        // Breaks separate levels only where each part is whole.
        ("a b\nb a\n-\n\nc d\nc d\n-", "2 ab|ba|, 2 ab|ab|"),
        ("a b; b a; -\nc d; c d; -", "2 ab|ba|, 2 ab|ab|"),
        ("[[1,2],[2,1],[]]\n[[1,2],[1,2],[]]", "2 ab|ba|, 2 ab|ab|"),
        ("a b\nb c\n\nc a\n-", "2 ab|bc|ca|"),
        ("a b\n-\n\nb a\n-", "2 ab||ba|"),
        ("a b; b c;\nc a;;", "2 ab|bc|ca||"),
        // What stands above or beside a record holds for it.
        ("capacity: 3\nid,tubes\na,a b; b a; -", "3 ab|ba|"),
        ("# capacity: 4\n{\"capacity\": 3, \"tubes\": [[1,2],[2,1],[]]}", "3 ab|ba|"),
        (r#"{"rules": [{"capacity": 3}], "tubes": [[1,2],[2,1],[]]}"#, "3 ab|ba|"),
        ("capacity: 3\ntubes:\n  - [a, b]\n  - [b, a]\n  - []", "3 ab|ba|"),
        ("// capacity: 3\n[[1,2],[2,1],[]]\n# capacity: 4\n[[1,2],[2,1],[]]", "3 ab|ba|, 4 ab|ba|"),
        ("order: top first\nid,tubes\na,a b; b; a", "2 ab|a|b"),
        (r#"{"top_first": true, "tubes": [["b"], ["a", "b"], ["a"]]}"#, "2 a|ab|b"),
        ("tubes,Partial colours\na b; b; -,TRUE", "2 ab|b|"),
        ("partial_colours: true\na b\nb\n-", "2 ab|b|"),
        // A letter in another case, or a mark for an empty place, is a colour if it fills a tube.
        ("B b; b B; -", "2 ab|ba|"),
        ("[[1,2],[2,1],[0,0],[]]", "2 ab|ba|cc|"),
    ] {
        assert_eq!(shapes(&read(text)), expected, "{text}");
    }
}

#[test]
fn a_switch_turns_each_tube_over_or_allows_a_part_filled_colour() {
    for (switch, text, expected) in [
        (TOP_FIRST, "- b a; b b a; - - a", "3 ab|abb|a"),
        (TOP_FIRST, r#"[["b", "a"], ["b", "b", "a"], ["a"]]"#, "3 ab|abb|a"),
        (TOP_FIRST, "3;2;e,a;a,b;e,b;", "2 a|ba|b"),
        (PARTIAL_COLOURS, "capacity 3\nc c c\na b a\nb a y\n-", "3 aaa|bcb|cbd|"),
        (PARTIAL_COLOURS, "capacity: 2\nz\na b\nb a\n-", "2 a|bc|cb|"),
        (PARTIAL_COLOURS, "capacity: 3\nr b r\nb r b\n-\ng", "3 aba|bab||c"),
        (PARTIAL_COLOURS, "capacity: 2\nred blue\nblue red\ngreen\n-", "2 ab|ba|c|"),
        (PARTIAL_COLOURS, r#"{"capacity": 3, "tubes": [[0, 1, 1], [1, 0], []]}"#, "3 abb|ba|"),
    ] {
        assert_eq!(shapes(&under(&[switch], text).unwrap()), expected, "{text}");
    }
}

#[test]
fn a_title_is_told_from_a_tube_by_the_counts() {
    for text in
        ["Level 2\n1 2\n2 1\n-", "Level 2\n\n1 2; 2 1; -", "Level 2,\n1,2\n2,1\n-,", "Level 2:\n12\n21\n-"]
    {
        let records = read(text);
        assert_eq!((&*shapes(&records), records[0].name.as_deref()), ("2 ab|ba|", Some("Level 2")), "{text}");
    }
    for tube in ["Leer", "E", "0", "green", "Empty tube"] {
        assert_refused(under(&[], &format!("{tube}\na b\nb a\n-")), "a, line 1:");
    }
    // A typing mistake does not turn tubes into titles.
    for text in ["r b r z\nb r b r\ng y g y\ny g y g\n-", "r b r b\nb r b r\ng y g y\ny g y z\n-"] {
        let records = under(&[PARTIAL_COLOURS], &format!("capacity: 4\n{text}")).unwrap();
        assert_eq!(records[0].instance.tubes.len(), 5, "{text}");
        assert_refused(under(&[], text), "no multiple of the capacity");
    }
    assert!(records(read_each, "rbrx\nbrbr\ngygy\nygyg\n-", &[]).is_err());
}

#[test]
fn a_colour_that_fills_no_whole_tube_is_refused_unless_partial_colours_says_so() {
    for (text, colour, shape) in [
        ("red blue red\nblue red bleu\n-", r#""blue" has 2 balls"#, "3 aba|bac|"),
        ("capacity: 3\nred blue red\nblue red bleu\n-", r#""blue" has 2 balls"#, "3 aba|bac|"),
        (r#"{"capacity": 2, "tubes": [["U", "r"], ["U", "b"], []]}"#, r#""r" has 1 ball"#, "2 ab|ac|"),
        ("capacity,tubes\n4,a b a; b a; -", r#""a" has 3 balls"#, "4 aba|ba|"),
    ] {
        assert_refused(under(&[], text), colour);
        assert_refused(under(&[], text), "--partial-colours");
        let records = under(&[PARTIAL_COLOURS], text).unwrap();
        assert_eq!(shapes(&records), shape);
        assert_eq!(read(&records[0].instance.to_json("a"))[0].instance, records[0].instance);
    }
}

#[test]
fn a_level_with_no_free_place_is_refused_in_every_form() {
    for text in ["[[1, 2], [2, 1]]", "a b; b a", "a a\nb b", r#"{"capacity": 2, "tubes": [[1, 2], [2, 1]]}"#]
    {
        assert_refused(under(&[], text), "no free place");
        assert_refused(under(&[PARTIAL_COLOURS], text), "no free place");
    }
    // A mark that takes every free place is no colour.
    for text in ["[[1,2],[2,1],[0,0],[0,0]]", "a b\nb a\nE E\nE E", "12\n21\n00\n00"] {
        assert_refused(records(read_each, text, &[]), "no free place");
    }
}

#[test]
fn an_exported_level_is_read_as_it_stands() {
    for (tubes, shape) in
        [(r#"[["Red","red"],["red","Red"]]"#, "2 ab|ba"), (r#"[["a","b"],["b","a"],["x"]]"#, "2 ab|ba|c")]
    {
        let source = Source::exported("copy", format!(r#"{{"capacity":2,"tubes":{tubes}}}"#));
        assert_eq!(shapes(&input::collect(&source, read_each).unwrap()), shape);
    }
}

#[test]
fn a_text_field_that_speaks_of_the_order_counts_as_a_comment_does() {
    let level = |field: &str| format!(r#"{{{field}, "tubes": [["b"], ["a", "b"], ["a"]]}}"#);
    let from_the_top = |text: &str| records(read_each, text, &[TOP_FIRST]);
    for text in [
        &*level(r#""note": "tubes are listed top to bottom""#),
        &level(r#""name": "Level 3 (top first)""#),
        &level(r#""level": {"notes": ["index 0 is the top"]}"#),
        &level(r#""note": "the bottom ball is last""#),
        &level(r#""note": "uppermost ball first""#),
        &level(r#""layout": "topToBottomOrder""#),
        "tubes,comment\nb; a b; a,read from the top",
        "# \"format\": \"top-down\"\nb; a b; a",
    ] {
        assert_refused(under(&[], text), "add --top-first");
        assert_eq!(shapes(&from_the_top(text).unwrap()), "2 a|ab|b", "{text}");
    }
    let noted = |note| level(&format!(r#""note": "{note}""#));
    for note in ["from bottom to top", "the last ball is on top", "index 0 is the bottom"] {
        assert_refused(from_the_top(&noted(note)), "leave out --top-first");
    }
    for note in [
        "from bottom to top",
        "desktop download",
        "from top100 levels",
        "Stop first",
        "index 0 is the bottom",
    ] {
        assert_eq!(shapes(&read(&noted(note))), "2 a|ba|b", "{note}");
    }
    let stated = level(r#""note": "a top level, first in its pack", "order": "bottom-up""#);
    assert_eq!(shapes(&read(&stated)), "2 a|ba|b");
    assert_refused(under(&[], &level(r#""order": "top is last""#)), "write top-to-bottom or bottom-to-top");
}

#[test]
fn a_capacity_is_honoured_under_any_of_its_names() {
    for name in [
        "tubeCapacity",
        "max_capacity",
        "cap",
        "bottle_size",
        "tubeHeight",
        "ballsPerTube",
        "maxBalls",
        "height",
    ] {
        for text in [
            format!(r#"{{"{name}": 3, "tubes": [[1, 2], [2, 1], []]}}"#),
            format!(r#"{{"config": {{"{name}": [3, 3, 3]}}, "tubes": [[1, 2], [2, 1], []]}}"#),
            format!("tubes,{name}\na b; b a; -,3"),
            format!("{name} = 3\na b\nb a\n-"),
            format!("# {name}: 3\na b; b a; -"),
        ] {
            assert_eq!(shapes(&read(&text)), "3 ab|ba|", "{text}");
        }
    }
}

#[test]
fn an_allowed_part_filled_colour_is_refused_where_it_may_be_something_else() {
    for (text, expected) in [
        ("capacity: 3\nr b r\nb r b\n-\nSolution: 1-3", "line 5: \"Solution:\" may be no colour"),
        ("capacity: 2\nred blue\nblue red\n-\nby Ann", "line 5: \"by\" may be no colour"),
        ("Level 2\n1 2\n2\n-", "line 1: \"Level\" may be no colour"),
        ("capacity: 3\nr b r\nb r b\nx", "\"x\" may be a colour or an empty place"),
        ("R r b; b r; -", "only in letter case"),
        (r#"{"partial_colours": false, "tubes": [[1, 2], [2], []]}"#, "no multiple of the capacity"),
    ] {
        assert_refused(under(&[PARTIAL_COLOURS], text), expected);
    }
}

#[test]
fn a_doubtful_or_wrong_level_is_refused_with_its_line_and_cause() {
    let level = |field: &str| format!(r#"{{{field}, "tubes": [[1, 2], [2, 1], []]}}"#);
    for (text, expected) in [
        (&*level(r#""capacities": [2, 2, 1]"#), "`capacities`"),
        (&level(r#""size": 3"#), "`size` is 3"),
        (&level(r#""hiddenBalls": [[0, 0]]"#), "`hiddenBalls`"),
        (&level(r#""emptyTubes": 2"#), "`emptyTubes` is 2"),
        ("capacity: 2\n? a\n? a\n-", "\"?\" marks a hidden ball"),
        ("capacity: 3\nx x a\nx x b\nx a b\n-", "\"x\" has 5 balls"),
        ("[[1,2],[2,1],[0,0]]", "no free place"),
        ("rot blau; blau rot; leer leer", "no free place"),
        ("Each tube holds 3\na b\nb a\n-", "may give the capacity"),
        (&level(r#""maxFill": 3"#), "`maxFill` is 3"),
        ("capacity,tubes\n4,abab; babx; -", "put spaces or commas"),
        ("a b\nb a\n\n\n", "no free place"),
        ("4\na b\nb a", "no free place"),
        ("3 5\na b\nb a\n-", "5 in \"3 5\" may count"),
        ("3;2;a,b;b,a;e,e;", "add --top-first"),
        ("# listed top to bottom\na b\nb a\n-", "add --top-first"),
        ("a b -\nb a -\na b -", "the lines or the columns"),
        ("capacity: 3\nr b r\nb r b\ne", "\"e\" may be a colour or an empty place"),
        ("capacity: 2\n1 2\n2 1\n0\n0", "\"0\" may be a colour or an empty place"),
        (r#"{"capacity":4,"tubes":[[1,2,1,0],[2,1,2,0],[]]}"#, "\"0\" may be a colour or an empty place"),
        ("capacity: 3\nr b r\nb r b\n-\nSolution: 1-3", "\"Solution:\" has 1 ball"),
        ("capacity: 2\nred blue\nblue red\n-\nby Ann", "\"by\" has 1 ball"),
        ("capacity: 2\na b\nb a\nx\nx", "\"x\" may be a colour or an empty place"),
        ("a b a\nb a\nb\n\n", "a blank line may be meant as one"),
        ("# 3 tubes, capacity 3\na b\nb a\n-", "may give the capacity"),
        ("# 4 balls per tube\nid,tubes\na,a b; b a; -", "may give the capacity"),
        ("// max 4 per tube\n[[1,2],[2,1],[]]", "may give the capacity"),
        ("# top first\nid,tubes\na,a b; b a; -", "add --top-first"),
        (&level(r#""ballCount": 4"#), "`ballCount` is 4"),
        (&level(r#""capacidad": 3"#), "`capacidad` is 3"),
        (&level(r#""rules": "capacity 3""#), "may give the capacity"),
        ("4\ng b r\nr g r\ng b b\n-", "4 in \"4\" may count"),
        ("g,b,r,\nr,g,r,\ng,b,b,\n-,,,", "the empty last column may give the capacity"),
        ("Red red; red Red; -", "only in letter case"),
        (
            r#"{"partial_colours": false, "capacity": 3, "tubes": [[1, 2], [2, 1]]}"#,
            "no multiple of the capacity 3",
        ),
        (
            "a b a\n- b b\n- - a",
            "line 2: tube 2 has a gap under a ball; if the file lists the top ball first",
        ),
        ("\n{\"id\":\"x\",\"capacity\":1,\"tubes\":[[],[1,1]]}", "line 2 (level x): tube 2 has 2 balls"),
        (r#"{"capacity": 0, "tubes": [[1]]}"#, "`capacity` is 0"),
        (r#"{"capacity": 2, "glasses": [[1, 2], [2, 1], []]}"#, "`tubes` is missing"),
        (r#"{"tubes": []}"#, "has 0 tubes"),
        (r#"{"tubes": 3}"#, "is not a level"),
        ("[[], []]", "has no ball"),
        ("[[1, true], []]", "\"true\" is not a colour"),
        ("[[1, 1], 2, []]", "\"2\" is not a tube"),
        ("abab;babb;-", "put spaces or commas between the balls"),
        ("a b; b a; -\nc d; d e\na b; b a; -", "line 2: the file has several levels"),
        (&"a b\n".repeat(99), "line 1: the level has over 64 tubes"),
    ] {
        assert_refused(under(&[], text), expected);
    }
}

#[test]
fn trays_and_warehouses_are_no_levels() {
    let turned =
        |by: usize| (0..16).map(|tile| ((tile + by) % 16).to_string()).collect::<Vec<_>>().join(" ") + "\n";
    for text in [
        "1 2 3\n4 0 5\n7 8 6",
        "[[1,2,3],[4,0,5],[7,8,6]]",
        &"1 2 3 4 0 5 7 8 6\n".repeat(9),
        &(0..16).map(turned).collect::<String>(),
        "; 1\n####\n# .#\n#  ###\n#*@  #\n#  $ #\n####\n\n; 2\n  #####\n  #@$.#\n  #####",
    ] {
        assert!(matches!(guess(text), Some("sliding-tile" | "sokoban")), "{text}");
        assert!(resemblance(&Source::new("a", text)) < 0.3, "{text}");
    }
}

#[test]
fn the_largest_level_is_read_and_anything_larger_is_refused() {
    let level = |tubes: usize, height: usize, colours: usize| {
        let tube = |tube| (0..height).map(|slot| (tube * height + slot) % colours).collect();
        let mut tubes: Vec<Vec<_>> = (0..tubes).map(tube).collect();
        tubes[1].pop();
        let capacity = (height <= 16).then_some(height);
        let level = serde_json::json!({"capacity": capacity, "partial_colours": true, "tubes": tubes});
        records(read_each, &level.to_string(), &[])
    };
    assert_eq!(level(64, 16, 255).unwrap()[0].instance.colours.len(), 255);
    assert_refused(level(65, 16, 4), "65 tubes");
    assert_refused(level(64, 17, 4), "tube 1 is 17 high");
    assert_refused(level(64, 16, 256), "over 255 colours");
}

#[test]
fn boards_and_prose_are_not_recognised() {
    for text in
        ["", "Dear reader,\nhow do you do?", "P-X\n-O-\nO--", "-P-/O-O/-X-", r#"{"puzzle": "-P-O-O-X-"}"#]
    {
        assert!(!recognises(&Source::new("other", text)), "{text}");
    }
}

#[test]
#[ignore = "needs the real levels in ../shared"]
fn every_real_level_is_read_and_reads_the_same_as_text() {
    for (file, count) in [("levels", 138), ("unsolvable", 10), ("large", 30)] {
        let source = Source::read(format!("../shared/data/ball-sort/{file}.jsonl").as_ref()).unwrap();
        let records = read(source.text());
        assert_eq!(records.len(), count);
        for Record { id, instance: level, .. } in &records {
            let tube = |tube: &Vec<u8>| {
                let slots =
                    (0..level.capacity).map(|slot| tube.get(slot).map_or("-", |&ball| level.colour(ball)));
                slots.collect::<Vec<_>>().join(",")
            };
            for between in ["\n", ";"] {
                let text = level.tubes.iter().map(tube).collect::<Vec<_>>().join(between);
                let text = format!("capacity: {}\n{text}", level.capacity);
                assert_eq!(read(&text)[0].instance, *level, "{id:?}");
            }
        }
    }
}
