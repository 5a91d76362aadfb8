//! The forms that stacks come in, and whose files they are taken for.

use super::*;
use crate::Registry;
use crate::puzzles::tests::{assert_refused, guess, records};

fn read(text: &str) -> Result<Vec<Record<Stack>>, String> {
    records(read_each, text, &[])
}

#[test]
fn every_form_gives_the_same_stack_and_is_recognised_if_it_says_what_it_is() {
    for (text, id, is_evident) in [
        ("3 1 4 2", None, false),
        ("2, 0, 3, 1 # hard\r\n\r\n", None, false),
        ("[3, 1, 4, 2]", None, false),
        ("7: 3\t1\t4\t2", Some("7"), false),
        ("a very hard one: 3 1 4 2", Some("a very hard one"), false),
        ("a 3 1 4 2", Some("a"), false),
        ("Pancakes, from top to bottom\n3 1 4 2", None, true),
        ("# 4 pancakes\n3 1 4 2", None, true),
        ("stack\n3,1,4,2", None, true),
        (",stack\n0,3 1 4 2", None, true),
        ("Hard ones\nmoves;Stack;ID\n4;2 0 3 1;a\n", Some("a"), true),
        ("id,stack,goal,burnt,solution\na,\"[3, 1, 4, 2]\",1 2 3 4,no,2 3 4 2", Some("a"), true),
        (r#"[{"id": 7, "stack": [3, 1, 4, 2], "target_moves": 4, "top_first": true}]"#, Some("7"), true),
    ] {
        let records = read(text).unwrap();
        let stacks: Vec<_> = records.iter().map(|it| (it.id.as_deref(), it.instance.sizes())).collect();
        assert_eq!(stacks, [(id, &[2, 0, 3, 1][..])], "{text}");
        assert_eq!(guess(text), is_evident.then_some("pancakes"), "{text}");
        assert_eq!(read(&records[0].instance.to_json("a")).unwrap()[0].instance, records[0].instance);
    }
}

#[test]
fn a_doubtful_or_wrong_stack_is_refused_with_its_line_and_cause() {
    let too_tall: String = (0..=100).map(|size| format!("{size} ")).collect();
    for (text, cause) in [
        ("3 1 2\n3 1 1", "line 2: the stack has 1 twice and lacks 2"),
        ("id,stack\na,0 1 3", "line 2 (stack a): the stack has 3 and lacks 2"),
        ("3 1 2\nthe end", "line 2: \"end\" is no size"),
        ("3 1 2.5", "\"2.5\" is no size"),
        ("3 -1 2", "burnt"),
        ("7 3 1 2", "write `7:`"),
        ("0,3 1 2", "put a header"),
        ("1\n3 1 2", "line 1: a number alone may be a count"),
        ("[[1, 2], [3, 4]]", "several lists"),
        (&too_tall, "a stack has 1 to 100"),
        ("id,order\n0,3 1 2", "no `stack` column"),
        (r#"{"id": "a"}"#, "it has no `stack`"),
        ("Burnt pancakes\n3 1 2", "line 1: \"Burnt pancakes\" may state other rules"),
        ("3 1 2\ngoal: 3 2 1", "line 2: \"goal\" may state other rules"),
        ("# bottom first\nid,stack\na,3 1 2", "may state other rules"),
        ("stack,end\n3 1 2,3 2 1", "`end` may state other rules"),
        ("stack,order\n3 1 2,bottom to top", "`order` may state other rules"),
        (r#"{"stack": [3, 1, 2], "burnt": true}"#, "`burnt` may state other rules"),
        (r#"{"stack": [3, 1, 2], "weighted": true}"#, "`weighted` may state other rules"),
        (r#"{"stack": [3, 1, 2], "top_first": false}"#, "`top_first` may state other rules"),
    ] {
        assert_refused(read(text), cause);
    }
}

#[test]
fn numbers_that_could_be_a_tray_or_a_sudokus_rows_are_pancakes_only_if_the_file_says_so() {
    let (registry, tray) = (Registry::default(), "8 6 7 2 5 4 3 0 1\n");
    assert_eq!(guess(tray), Some("sliding-tile"));
    for (title, line) in [("stack", tray), ("Stack;id", tray), ("stack", "8,6,7,2,5,4,3,9,1\n")] {
        let text = format!("{title}\n{}", line.repeat(9));
        assert_eq!(guess(&text), Some("pancakes"), "{text}");
        for domain in ["sliding-tile", "sliding-tile-heavy"] {
            let read = registry.instances(domain, &Source::new("a", &text));
            assert_refused(read.map(drop).map_err(|error| error.to_string()), "line 1: a `stack` column");
        }
    }
    for title in ["# Pancakes", "# Burnt pancakes", "Pancakes, bottom first"] {
        assert_eq!(guess(&format!("{title}\n{tray}")), Some("pancakes"), "{title}");
    }
    let unquoted = registry.guess(&Source::new("a", "id,stack\na,3,1,2")).map(drop);
    assert_refused(unquoted.map_err(|error| error.to_string()), "It looks most like pancakes");
    assert_eq!(guess("id,stack\na,rust\nb,python"), None);
    assert_refused(read(&format!("id,tiles\n9,{tray}")), "no `stack` column");
}

#[test]
fn a_bare_list_that_is_no_tray_is_refused_with_the_flag_that_reads_it() {
    for text in ["5 3 6 1 4 2", "3 0 2 1\n1 0 2 3", "8 6 7 2 5 4 3 9 1"] {
        let refusal = Registry::default().guess(&Source::new("a", text)).map(drop);
        assert_refused(refusal.map_err(|error| error.to_string()), "add --domain pancakes");
    }
}
