//! The forms that levels come in.

use super::*;
use crate::input::Record;
use crate::puzzles::tests::{assert_refused, records};

const A: &str = "#####\n#@$.#\n#####";
const B: &str = "  ####\n###  #\n#@$ .#\n######";

fn read(text: &str) -> Result<Vec<Record<Level>>, String> {
    records(read_each, text, &[])
}

#[test]
fn every_form_gives_the_same_level_and_is_recognised() {
    for text in [
        B,
        "--####\r\n###__#  \r\n#@$-.#\r\n######\r\n",
        "2-4#|3#2-#|#@$-.#|6#",
        "  ####\n###  #\n#pb .#\n######",
        "2-4#|3#2(-)#|\n#@$-.#|6#|",
        "      ####\n    ###  #\n    #@$ .#\n    ######",
        "########\n# A heading\n########\n\n  ####\n###  #\n#@$ .#\n######\nComment:\n#####\n#@$.#\nComment-End:",
    ] {
        assert!(recognises(&Source::new("levels", text)), "{text}");
        let levels: Vec<_> = read(text).unwrap().iter().map(|record| record.instance.to_string()).collect();
        assert_eq!(levels, [format!("{B}\n")], "{text}");
    }
}

#[test]
fn a_title_goes_with_its_level_whether_it_stands_above_or_below() {
    for (text, expected) in [
        (format!("; 7\n{A}\n\n; 8\n{B}"), "7 -, 8 -"),
        (format!("; My levels\n\n; 7\n\n{A}\n\n; 8\n'Duh it is'\n\n{B}\n\nThe end"), "7 -, 8 Duh it is"),
        (format!("{A}\n; 7\n\n{B}\n; 8"), "7 -, 8 -"),
        (format!("My levels\n\n{A}\n; 7\n\n{B}\n; 8\n"), "7 -, 8 -"),
        (
            format!("Title: All of them\n\n{A}\nTitle: one\nAuthor: Me\n\n{B}\nTitle: The other"),
            "one -, - The other",
        ),
        (format!("Title: one\n{A}\nTitle: two\n{B}"), "one -, two -"),
        (format!("Level 1\n{A}\nSolution:\nRRRR\n\nLevel 2:\n{B}"), "- Level 1, - Level 2"),
        (format!("1\n{A}\nTitle: A start\n\n2\n{B}\nTitle: An end"), "1 A start, 2 An end"),
        (format!("2\n\n{A}\nEasy\n\n1\n\n{B}\nHard"), "2 -, 1 -"),
        (format!("2\n{A}\nAn easy one\n\n1\n{B}\nA hard one"), "2 -, 1 -"),
        (format!("; 2\n\n{A}\n; easy\n\n; 1\n\n{B}\n; hard"), "2 -, 1 -"),
        (format!("2\n{A}\n\nEasy\n1\n{B}"), "2 -, 1 -"),
        (format!("2\n\n{A}\nEasy"), "2 -"),
        (format!("{A}\nEasy\n\nlast\n{B}\nHard"), "- -, last -"),
        (format!("{A}\n\nSolution\n3R\n\n{B}\nSolution (pushes)\n\nr2(lR)"), "- -, - -"),
        (format!("a\n{A}\nSolution\nR\n\n3\n{B}"), "a -, 3 -"),
        (format!("a\n{A}\n\nSolution\nR\n\nUrd\n{B}"), "a -, Urd -"),
        (format!("Level 2\n'Foo'\n{A}"), "Foo Level 2"),
        (format!("; \"Twin\" peaks\n{A}\n\n; \"A\" or \"B\"\n{B}"), "- \"Twin\" peaks, - \"A\" or \"B\""),
        (format!("{A}\nTitle: one\n\n{B}\nTitle: one\n\n{A}\nTitle: one"), "one -, one-2 -, one-3 -"),
        ("5#|#@$.#|5#\n6#|#@$-.#|6#".into(), "- -, - -"),
    ] {
        let shown = |record: &Record<Level>| {
            [&record.id, &record.name].map(|text| text.as_deref().unwrap_or("-")).join(" ")
        };
        assert_eq!(read(&text).unwrap().iter().map(shown).collect::<Vec<_>>().join(", "), expected, "{text}");
    }
}

#[test]
fn a_wrong_level_is_refused_with_its_name_and_cause() {
    for (rows, cause) in [
        ("######\n#@$$.#\n######", "its boxes are 2 and its goals 1"),
        ("## ##\n#@$.#\n#####", "the player is not enclosed"),
        ("#####\n#@$. \n#####", "the player is not enclosed"),
        ("#####\n# $.#\n#####", "found 0 players"),
        ("######\n#@$.?#\n######", "\"?\" is no square"),
        ("5#|#@$o#|5#", "\"o\" is no square"),
        ("5#|#@$.#|5", "after a count"),
        ("#####\n#@$.# easy\n#####", "\"e\" is no square"),
        ("129#|#@$.124-#|129#", "it is 129 wide"),
        ("#####\n#@  #\n#####", "its boxes are 0"),
        ("99(99(99(99#)))|#@$.#|5#", "a row is too long"),
    ] {
        let error = read(&format!("{A}\n\n; bad\n{rows}")).unwrap_err();
        assert!(error.contains("line 6 (level bad)") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_comment_hides_no_level_beyond_its_end() {
    for comment in ["Comment:", "Comment:\nNever closed", &format!("Comment:\n{A}\nComment End:")] {
        let text = format!("{A}\n{comment}\n\n{B}\nComment:\nThe last one\nComment-End:");
        assert_eq!(read(&text).unwrap().len(), 2, "{text}");
    }
}

#[test]
fn tubes_of_symbols_are_no_level() {
    assert!(!recognises(&Source::new("tubes", "$ @ #\n# $ @\n@ @ $\n# # $\n-\n")));
}

#[test]
fn empty_rows_of_any_length_join_an_ornament_to_its_level_but_part_two_levels() {
    for empty in ["-", "--", "________", "8-", "- - -\n---"] {
        for text in [format!("# #\n #\n# #\n{empty}\n{A}"), format!("{A}\n{empty}\n# #\n #\n# #")] {
            let heights: Vec<_> =
                read(&text).unwrap().iter().map(|record| record.instance.height()).collect();
            assert_eq!(heights, [text.lines().count()], "{text}");
        }
    }
    assert_eq!(read(&format!("{A}\n-----\n{B}\n-----")).unwrap().len(), 2);
    assert!(read(&format!("{A}\n-----\n#####\n# $.#\n#####")).unwrap_err().contains("found 0 players"));
}

#[test]
fn an_slc_collection_gives_its_levels_with_their_titles() {
    let level = |id: &str, rows: &str| {
        format!("<Level Id=\"{id}\">\n<L>{}</L>\n</Level>\n", rows.replace('\n', "</L>\n<L>"))
    };
    let collection = |levels: &[String]| {
        format!("<SokobanLevels><LevelCollection>\n{}</LevelCollection></SokobanLevels>", levels.concat())
    };
    let text =
        collection(&[level("a", B), level("a", A), level("Nuts &amp; bolts", &A.replace('$', "&#36;"))]);
    assert!(recognises(&Source::new("levels", &text)));
    let records = read(&text).unwrap();
    let titles: Vec<_> = records.iter().map(|at| (at.id.as_deref(), at.name.as_deref())).collect();
    assert_eq!(titles, [(Some("a"), None), (Some("a-2"), None), (None, Some("Nuts & bolts"))]);
    assert!(records.iter().map(|at| at.instance.to_string()).eq([B, A, A].map(|rows| format!("{rows}\n"))));
    for (text, cause) in [
        (collection(&[level("a", A), level("b", "###\n#@#\n###")]), "line 7 (level b): its boxes are 0"),
        (collection(&[level("a", &"#\n".repeat(200))]), "too many rows"),
        (text.replacen("</L>", "", 1), "broken XML"),
        (text.replace("</SokobanLevels>", ""), "never closed"),
    ] {
        assert_refused(read(&text), cause);
    }
}
