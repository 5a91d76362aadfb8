use proptest::prelude::*;

use super::*;

fn read(text: &str) -> Vec<Record<Level>> {
    let source = Source::new("levels", text);
    assert!(recognises(&source), "{text}");
    parse(&source).unwrap_or_else(|error| panic!("{error}\n{text}"))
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
        assert_eq!(shapes(&parse(&Source::new("levels", text).top_first(true)).unwrap()), ["3 ab|abb|a"]);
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
fn a_title_is_told_from_a_tube_and_reported() {
    for text in
        ["Level 2\n1 2\n2 1\n-", "Level 2\n\n1 2; 2 1; -", "Level 2,\n1,2\n2,1\n-,", "Level 2:\n12\n21\n-"]
    {
        let records = read(text);
        assert_eq!(shapes(&records), ["2 ab|ba|"], "{text}");
        assert_eq!(records[0].name.as_deref(), Some("Level 2"));
        assert!(records[0].warnings[0].contains("on line 1 was read as a title"));
    }
    assert_eq!(shapes(&read("c c c\na b a\nb a x\n-")), ["3 aaa|bcb|cbd|"]);
}

#[test]
fn a_colour_that_fills_no_whole_tube_is_named_in_a_warning() {
    let warnings = &read("red blue red\nblue red bleu\n-")[0].warnings;
    assert_eq!(warnings.len(), 2);
    assert!(warnings[0].contains(r#""blue" has 2 balls"#) && warnings[1].contains(r#""bleu" has 1 ball"#));
}

#[test]
fn a_typing_mistake_does_not_turn_tubes_into_titles() {
    for text in ["r b r x\nb r b r\ng y g y\ny g y g\n-", "r b r b\nb r b r\ng y g y\ny g y x\n-"] {
        assert_eq!(read(text)[0].instance.tubes.len(), 5, "{text}");
    }
    assert!(parse(&Source::new("levels", "rbrx\nbrbr\ngygy\nygyg\n-")).is_err());
}

#[test]
fn colours_differing_in_case_stay_apart_if_each_fills_a_tube() {
    let records = read("B b; b B; -");
    assert_eq!(shapes(&records), ["2 ab|ba|"]);
    assert!(records[0].warnings[0].contains("only in letter case"));
}

#[test]
fn blank_lines_meant_as_empty_tubes_are_warned_of() {
    assert!(read("a b\nb a\n\n\n")[0].warnings[0].contains("no empty tube"));
    assert!(read("[[1,2],[2,1],[0,0]]")[0].warnings[0].contains("0 is a colour"));
}

#[test]
fn the_largest_level_is_read_and_anything_larger_is_refused() {
    let level = |tubes: usize, height: usize, colours: usize| {
        let tube = |tube| (0..height).map(|slot| (tube * height + slot) % colours).collect();
        let text = serde_json::to_string(&(0..tubes).map(tube).collect::<Vec<Vec<_>>>()).unwrap();
        parse(&Source::new("levels", text)).map_err(|error| error.to_string())
    };
    assert_eq!(level(64, 16, 255).unwrap()[0].instance.colours.len(), 255);
    assert!(level(65, 16, 4).unwrap_err().contains("65 tubes"));
    assert!(level(64, 17, 4).unwrap_err().contains("tube 1 is 17 high"));
    assert!(level(64, 16, 256).unwrap_err().contains("over 255 colours"));
}

#[test]
fn a_wrong_level_is_recognised_and_refused_with_its_line_and_cause() {
    for (text, expected) in [
        (
            "a b a\n- b b\n- - a",
            "line 2: tube 2 has a gap under a ball; if the file lists the top ball first",
        ),
        ("\n{\"id\":\"x\",\"capacity\":1,\"tubes\":[[],[1,1]]}", "line 2 (level x): tube 2 has 2 balls"),
        (r#"{"capacity": 0, "tubes": [[1]]}"#, "`capacity` is 0"),
        (r#"{"capacity": 4, "bottles": [[1]]}"#, "`tubes` is missing"),
        (r#"{"tubes": []}"#, "has 0 tubes"),
        (r#"{"tubes": 3}"#, "is not a level"),
        ("[[], []]", "has no ball"),
        ("[[1, true], []]", "\"true\" is not a colour"),
        ("[[1, 1], 2]", "\"2\" is not a tube"),
        ("abab;babb;-", "put spaces or commas between the balls"),
        ("a b; b a; -\nc d; d e\na b; b a; -", "line 2: the file has several levels"),
        (&"a b\n".repeat(99), "line 1: the level has over 64 tubes"),
    ] {
        let source = Source::new("levels", text);
        assert!(recognises(&source), "{text}");
        let error = parse(&source).unwrap_err().to_string();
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
        recognises(&source);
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
                assert_eq!(read(&text)[0].instance, *level, "{id:?}");
            }
        }
    }
}
