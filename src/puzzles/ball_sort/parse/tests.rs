use proptest::prelude::*;

use super::*;
use crate::Registry;

fn read(text: &str) -> Vec<Record<Level>> {
    let source = Source::new("levels", text);
    assert!(recognises(&source), "{text}");
    parse(&source).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

/// The refusal, which must speak of this puzzle when no domain is named.
fn refusal(text: &str) -> String {
    let source = Source::new("levels", text);
    assert!(recognises(&source) || resemblance(&source) > 0.0, "{text}");
    parse(&source).err().unwrap_or_else(|| panic!("it was read:\n{text}")).to_string()
}

fn partial(text: &str) -> Result<Vec<Record<Level>>, String> {
    let source = Source::new("levels", text).with_switch(PARTIAL_COLOURS);
    assert!(recognises(&source) || resemblance(&source) > 0.0, "{text}");
    parse(&source).map_err(|error| error.to_string())
}

/// Each level as its capacity and its tubes, with colours lettered in the order that they appear.
fn shapes(records: &[Record<Level>]) -> Vec<String> {
    let tube = |tube: &Vec<u8>| tube.iter().map(|&ball| char::from(b'a' + ball)).collect::<String>();
    let shape = |level: &Level| {
        format!("{} {}", level.capacity, level.tubes.iter().map(tube).collect::<Vec<_>>().join("|"))
    };
    records.iter().map(|record| shape(&record.instance)).collect()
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
        let records = read(text);
        assert_eq!(shapes(&records), ["3 aba|bab|"], "{text}");
        assert_eq!(records[0].warnings, [""; 0], "{text}");
    }
}

#[test]
fn top_first_turns_each_tube_over() {
    for text in ["- b a; b b a; - - a", r#"[["b", "a"], ["b", "b", "a"], ["a"]]"#] {
        assert_eq!(
            shapes(&parse(&Source::new("levels", text).with_switch(TOP_FIRST)).unwrap()),
            ["3 ab|abb|a"]
        );
    }
}

#[test]
fn capacity_is_stated_or_else_the_tallest_tube() {
    for text in
        ["a b -; b a; a b", "Capacity: 3\na b\nb a\na b", r#"{"capacity":3,"tubes":[[1,2],[2,1],[1,2]]}"#]
    {
        assert_eq!(shapes(&read(text)), ["3 ab|ba|ab"], "{text}");
    }
}

#[test]
fn breaks_separate_levels_only_where_each_part_is_whole() {
    for text in
        ["a b\nb a\n-\n\nc d\nc d\n-", "a b; b a; -\nc d; c d; -", "[[1,2],[2,1],[]]\n[[1,2],[1,2],[]]"]
    {
        assert_eq!(shapes(&read(text)), ["2 ab|ba|", "2 ab|ab|"], "{text}");
    }
    assert_eq!(shapes(&read("a b\nb c\n\nc a\n-")), ["2 ab|bc|ca|"]);
    assert_eq!(shapes(&read("a b\n-\n\nb a\n-")), ["2 ab||ba|"]);
    assert_eq!(shapes(&read("a b; b c;\nc a;;")), ["2 ab|bc|ca||"]);
}

#[test]
fn a_title_is_told_from_a_tube_by_the_counts() {
    for text in
        ["Level 2\n1 2\n2 1\n-", "Level 2\n\n1 2; 2 1; -", "Level 2,\n1,2\n2,1\n-,", "Level 2:\n12\n21\n-"]
    {
        let records = read(text);
        assert_eq!(shapes(&records), ["2 ab|ba|"], "{text}");
        assert_eq!(records[0].name.as_deref(), Some("Level 2"));
        assert!(records[0].warnings.is_empty());
    }
    assert_eq!(shapes(&partial("capacity 3\nc c c\na b a\nb a y\n-").unwrap()), ["3 aaa|bcb|cbd|"]);
    for tube in ["Leer", "E", "0", "green", "Empty tube"] {
        assert!(refusal(&format!("{tube}\na b\nb a\n-")).starts_with("levels, line 1:"), "{tube}");
    }
}

#[test]
fn a_colour_that_fills_no_whole_tube_is_refused_unless_partial_colours_says_so() {
    for (text, colour, shape) in [
        ("red blue red\nblue red bleu\n-", r#""blue" has 2 balls"#, "3 aba|bac|"),
        ("capacity: 3\nred blue red\nblue red bleu\n-", r#""blue" has 2 balls"#, "3 aba|bac|"),
        (r#"{"capacity": 2, "tubes": [["U", "r"], ["U", "b"], []]}"#, r#""r" has 1 ball"#, "2 ab|ac|"),
        ("capacity,tubes\n4,a b a; b a; -", r#""a" has 3 balls"#, "4 aba|ba|"),
    ] {
        assert!(refusal(text).contains(colour) && refusal(text).contains("--partial-colours"), "{text}");
        let records = partial(text).unwrap();
        assert_eq!(shapes(&records), [shape]);
        assert_eq!(read(&records[0].instance.to_json("a"))[0].instance, records[0].instance);
    }
    for text in ["tubes,Partial colours\na b; b; -,TRUE", "partial_colours: true\na b\nb\n-"] {
        assert_eq!(shapes(&read(text)), ["2 ab|b|"], "{text}");
    }
    assert!(partial(r#"{"partial_colours": false, "tubes": [[1, 2], [2], []]}"#).is_err());
}

#[test]
fn a_level_with_no_free_place_is_refused_in_every_form() {
    for text in ["[[1, 2], [2, 1]]", "a b; b a", "a a\nb b", r#"{"capacity": 2, "tubes": [[1, 2], [2, 1]]}"#]
    {
        assert!(refusal(text).contains("no free place"), "{text}");
        assert!(partial(text).unwrap_err().contains("no free place"), "{text}");
    }
}

#[test]
fn an_exported_level_is_read_as_it_stands() {
    for (tubes, shape) in
        [(r#"[["Red","red"],["red","Red"]]"#, "2 ab|ba"), (r#"[["a","b"],["b","a"],["x"]]"#, "2 ab|ba|c")]
    {
        let source = Source::exported("copy", format!(r#"{{"capacity":2,"tubes":{tubes}}}"#));
        assert_eq!(shapes(&parse(&source).unwrap()), [shape]);
    }
}

#[test]
fn a_text_field_that_speaks_of_the_order_counts_as_a_comment_does() {
    let level = |field: &str| format!(r#"{{{field}, "tubes": [["b"], ["a", "b"], ["a"]]}}"#);
    let from_the_top = |text: &str| parse(&Source::new("levels", text).with_switch(TOP_FIRST));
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
        assert!(refusal(text).contains("add --top-first"), "{text}");
        assert_eq!(shapes(&from_the_top(text).unwrap()), ["2 a|ab|b"], "{text}");
    }
    let upwards = level(r#""note": "from bottom to top""#);
    assert!(from_the_top(&upwards).unwrap_err().to_string().contains("leave out --top-first"));
    for text in [upwards, level(r#""note": "a top level, first in its pack", "order": "bottom-up""#)] {
        assert_eq!(shapes(&read(&text)), ["2 a|ba|b"], "{text}");
    }
    for note in ["the last ball is on top", "index 0 is the bottom"] {
        let refusal = from_the_top(&level(&format!(r#""note": "{note}""#))).unwrap_err().to_string();
        assert!(refusal.contains("leave out --top-first"), "{refusal}");
    }
    for note in ["desktop download", "from top100 levels", "Stop first", "index 0 is the bottom"] {
        assert_eq!(shapes(&read(&level(&format!(r#""note": "{note}""#)))), ["2 a|ba|b"], "{note}");
    }
    assert!(refusal(&level(r#""order": "top is last""#)).contains("write top-to-bottom or bottom-to-top"));
}

#[test]
fn a_record_that_denies_partial_colours_gets_no_headroom() {
    let level = |field: &str| format!(r#"{{{field}"capacity": 3, "tubes": [["a", "b"], ["b", "a"]]}}"#);
    assert_eq!(read(&level("")).len(), 1);
    assert!(refusal(&level(r#""partial_colours": false, "#)).contains("no multiple of the capacity 3"));
}

#[test]
fn a_typing_mistake_does_not_turn_tubes_into_titles() {
    for text in ["r b r z\nb r b r\ng y g y\ny g y g\n-", "r b r b\nb r b r\ng y g y\ny g y z\n-"] {
        assert_eq!(partial(&format!("capacity: 4\n{text}")).unwrap()[0].instance.tubes.len(), 5, "{text}");
        assert!(refusal(text).contains("no multiple of the capacity"));
    }
    assert!(parse(&Source::new("levels", "rbrx\nbrbr\ngygy\nygyg\n-")).is_err());
}

#[test]
fn letters_differing_in_case_stay_apart_if_each_fills_a_tube_and_such_names_are_refused() {
    let records = read("B b; b B; -");
    assert_eq!((shapes(&records), records[0].warnings.len()), (vec!["2 ab|ba|".to_owned()], 0));
    assert!(refusal("Red red; red Red; -").contains("only in letter case"));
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
            assert_eq!(shapes(&read(&text)), ["3 ab|ba|"], "{text}");
        }
    }
    assert_eq!(shapes(&partial("capacity: 2\nz\na b\nb a\n-").unwrap()), ["2 a|bc|cb|"]);
}

#[test]
fn what_stands_above_records_holds_for_them() {
    for text in [
        "capacity: 3\nid,tubes\na,a b; b a; -",
        "// capacity: 3\n[[1,2],[2,1],[]]",
        "# capacity: 4\n{\"capacity\": 3, \"tubes\": [[1,2],[2,1],[]]}",
        r#"{"rules": [{"capacity": 3}], "tubes": [[1,2],[2,1],[]]}"#,
        "capacity: 3\ntubes:\n  - [a, b]\n  - [b, a]\n  - []",
    ] {
        assert_eq!(shapes(&read(text)), ["3 ab|ba|"], "{text}");
    }
    let text = "# capacity: 3\n[[1,2],[2,1],[]]\n# capacity: 4\n[[1,2],[2,1],[]]";
    assert_eq!(shapes(&read(text)), ["3 ab|ba|", "4 ab|ba|"]);
    assert_eq!(shapes(&read("order: top first\nid,tubes\na,a b; b; a")), ["2 ab|a|b"]);
}

#[test]
fn a_part_filled_colour_that_is_allowed_stands_where_it_can_be_nothing_else() {
    for (text, expected) in [
        ("capacity: 3\nr b r\nb r b\n-\nSolution: 1-3", "line 5: \"Solution:\" may be no colour"),
        ("capacity: 2\nred blue\nblue red\n-\nby Ann", "line 5: \"by\" may be no colour"),
        ("Level 2\n1 2\n2\n-", "line 1: \"Level\" may be no colour"),
        ("capacity: 3\nr b r\nb r b\nx", "\"x\" may be a colour or an empty place"),
        ("R r b; b r; -", "only in letter case"),
    ] {
        assert!(partial(text).unwrap_err().contains(expected), "{text}\n{:?}", partial(text));
    }
    for (text, shape) in [
        ("capacity: 3\nr b r\nb r b\n-\ng", "3 aba|bab||c"),
        ("capacity: 2\nred blue\nblue red\ngreen\n-", "2 ab|ba|c|"),
        (r#"{"capacity": 3, "tubes": [[0, 1, 1], [1, 0], []]}"#, "3 abb|ba|"),
    ] {
        assert_eq!(shapes(&partial(text).unwrap()), [shape], "{text}");
    }
}

#[test]
fn tubes_of_one_ball_are_a_level_if_one_is_empty() {
    assert_eq!(read("[[0],[1],[7],[8],[4],[3],[5],[6],[2],[]]")[0].instance.tubes.len(), 10);
}

#[test]
fn a_mark_that_takes_every_free_place_is_refused() {
    for text in ["[[1,2],[2,1],[0,0],[0,0]]", "a b\nb a\nE E\nE E", "12\n21\n00\n00"] {
        assert!(
            parse(&Source::new("levels", text)).unwrap_err().to_string().contains("no free place"),
            "{text}"
        );
    }
    assert_eq!(shapes(&read("[[1,2],[2,1],[0,0],[]]")), ["2 ab|ba|cc|"]);
    let counted = Source::new("levels", "3;2;e,a;a,b;e,b;").with_switch(TOP_FIRST);
    assert_eq!(shapes(&parse(&counted).unwrap()), ["2 a|ba|b"]);
    assert_eq!(shapes(&read(r#"{"top_first": true, "tubes": [["b"], ["a", "b"], ["a"]]}"#)), ["2 a|ab|b"]);
}

#[test]
fn a_doubtful_level_is_refused_by_the_field_or_mark_in_doubt() {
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
    ] {
        assert!(refusal(text).contains(expected), "{text}\n{}", refusal(text));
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
        let source = Source::new("other", text);
        let registry = Registry::default();
        let guess = registry.guess(&source).map(|puzzle| puzzle.name());
        assert!(
            matches!(guess, Ok("sliding-tile" | "sokoban")) && resemblance(&source) < 0.3,
            "{guess:?}: {text}"
        );
    }
}

#[test]
fn the_largest_level_is_read_and_anything_larger_is_refused() {
    let level = |tubes: usize, height: usize, colours: usize| {
        let tube = |tube| (0..height).map(|slot| (tube * height + slot) % colours).collect();
        let mut tubes: Vec<Vec<_>> = (0..tubes).map(tube).collect();
        tubes[1].pop();
        let capacity = (height <= 16).then_some(height);
        let text =
            serde_json::json!({"capacity": capacity, "partial_colours": true, "tubes": tubes}).to_string();
        parse(&Source::new("levels", text)).map_err(|error| error.to_string())
    };
    assert_eq!(level(64, 16, 255).unwrap()[0].instance.colours.len(), 255);
    assert!(level(65, 16, 4).unwrap_err().contains("65 tubes"));
    assert!(level(64, 17, 4).unwrap_err().contains("tube 1 is 17 high"));
    assert!(level(64, 16, 256).unwrap_err().contains("over 255 colours"));
}

#[test]
fn a_wrong_level_is_refused_with_its_line_and_cause() {
    for (text, expected) in [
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
        let error = refusal(text);
        assert!(error.contains(expected), "{text}\n{error}");
    }
}

#[test]
fn boards_and_prose_are_not_recognised() {
    for text in
        ["", "Dear reader,\nhow do you do?", "P-X\n-O-\nO--", "-P-/O-O/-X-", r#"{"puzzle": "-P-O-O-X-"}"#]
    {
        assert!(!recognises(&Source::new("other", text)), "{text}");
    }
}

proptest! {
    #[test]
    fn no_text_makes_the_reader_panic(text in r#"(capacity|[-abé# ,;:"'0-2\n\[\]]){0,40}"#) {
        let source = Source::new("noise", text);
        _ = (recognises(&source), resemblance(&source));
        if let Err(error) = parse(&source) {
            prop_assert!(error.to_string().starts_with("noise, line "));
        }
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
                assert_eq!(
                    read(&format!("capacity: {}\n{text}", level.capacity))[0].instance,
                    *level,
                    "{id:?}"
                );
            }
        }
    }
}
