use std::fs;
use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::input::collect;
use crate::puzzles::grid::export::{identity, scenario};
use crate::puzzles::tests::{assert_refused, guess, records};

const MAP: &str = "type octile\nheight 2\nwidth 3\nmap\n.@G\n.T.\n";
const QUERIES: &str = "version 1\n0\ta.map\t3\t2\t0\t0\t0\t1\t1\n";

fn read(text: &str) -> Result<Vec<(String, Option<f64>)>, String> {
    let queries = records(read_each, text, &[])?.into_iter().map(|record| record.instance);
    Ok(queries.map(|query| (identity(&query), query.stated)).collect())
}

#[test]
fn a_scenario_as_people_save_it_reads_as_a_clean_one() {
    let clean = format!("{MAP}{QUERIES}");
    for text in [
        clean.replace('\n', "\r\n") + "\r\n\r\n",
        clean.replace('\t', "  ").replace("version 1", "version 1.0"),
        clean.replace('\t', ";").replace("\t1\n", ";1,0\n") + ";;;;\n",
        clean.replace('\t', ",").replace("a.map", "\"my map.map\""),
        clean.replace("height 2\nwidth 3", "width 3\nheight 2"),
        clean.to_lowercase(),
        format!("My map\n\n{}", clean.to_uppercase()),
    ] {
        assert_eq!((guess(&text), read(&text)), (Some("grid"), read(&clean)), "{text}");
    }
}

#[test]
fn a_length_that_no_path_could_have_is_not_stated() {
    let stated = |end: &str| read(&format!("{MAP}version 1\n0 a.map 3 2 0 0 {end}")).unwrap()[0].1;
    assert_eq!(["0 1 1", "0 1 0", "0 1 -1", "0 0 0"].map(stated), [Some(1.0), None, None, Some(0.0)]);
}

#[test]
fn what_would_change_the_puzzle_is_refused_with_its_line_and_cause() {
    for (old, new, cause) in [
        ("octile", "tile", "line 1: the map's type is \"tile\""),
        ("height 2", "height 4097", "line 2: `height` is \"4097\"; a map has 1 to 4096 cells"),
        ("height 2", "height 3", "`height` is 3, but its rows number 2"),
        ("height 2", "height 1", "line 6: the map goes on past its `height`"),
        ("map\n", "costs 2\nmap\n", "line 4: \"costs 2\" is out of place"),
        (".T.", ".S.", "line 6: at x = 1 is swamp"),
        (".T.", "..W", "line 6: at x = 2 is water"),
        (".T.", ".é.", "line 6: at x = 1 is 'é', which is no cell"),
        (".T.", ".T", "line 6: this row is 2 wide"),
        ("version 1", "version 2", "line 7: it is a scenario of version 2"),
        ("3\t2", "2\t3", "line 8 (query 1): it is for a map 2 wide and 3 high, but \"a.map\" is 3 wide"),
        ("0\t1\t1", "1\t1\t1", "its goal 1,1 is blocked"),
        ("2\t0\t0", "2\t-1\t0", "its start -1,0 is outside the map"),
        ("\t1\t1\n", "\t1\n", "it has fewer than nine fields"),
        ("\t1\t1\n", "\t1\t1e9\n", "its length is more than any path"),
        ("\t1\t1\n", "\t1\tNaN\n", "its length is \"NaN\""),
        ("\t1\t1\n", "\t1\t1\n0 b.map 3 2 0 0 0 1 1", "line 9 (query 2): it names a second map"),
    ] {
        let text = format!("{MAP}{QUERIES}").replace(old, new);
        assert_eq!(guess(&text), Some("grid"), "{text}");
        assert_refused(read(&text), cause);
    }
    assert_refused(read(QUERIES), "line 2 (query 1): its map `a.map` is neither there nor beside");
    assert_refused(read(&QUERIES.replace("1\t1\n", "1\t1\t7\n")), "it has more than nine fields");
    assert_refused(read(&QUERIES.replace("version 1\n", "")), "a query comes before the line `version 1`");
}

#[test]
fn a_map_alone_asks_for_its_scenario_whatever_it_looks_like() {
    for rows in ["@OO\n...\n...\n".into(), ".........\n".repeat(9)] {
        let text = format!("type octile\nheight {0}\nwidth {0}\nmap\n{rows}", rows.lines().count());
        assert_eq!(guess(&text), Some("grid"));
        assert_refused(read(&text), "it is a map, which holds no query; give its scenario");
    }
}

#[test]
fn a_map_is_found_by_its_path_and_then_by_its_name_and_is_read_once() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("maps")).unwrap();
    fs::write(folder.path().join("my a.map"), MAP).unwrap();
    fs::write(folder.path().join("maps/my a.map"), MAP.replace('@', ".")).unwrap();
    let names = ["my a.map", "/gone/my a.map", r"C:\gone\my a.map", "maps/my a.map", r"maps\my a.map"];
    let lines = names.map(|name| format!("0 {name} 3 2 0 0 0 1 1\n")).concat();
    let source = Source::new(folder.path().join("a.scen").to_str().unwrap(), format!("version 1\n{lines}"));
    let queries: Vec<_> = collect(&source, read_each).unwrap().into_iter().map(|it| it.instance).collect();
    let first_alike = |query: &Query| queries.iter().position(|other| Arc::ptr_eq(&other.map, &query.map));
    assert_eq!(Vec::from_iter(queries.iter().flat_map(first_alike)), [0, 0, 0, 3, 3]);

    assert_eq!(identity(&queries[0]), read(&format!("{MAP}{QUERIES}")).unwrap()[0].0);
    assert_ne!(identity(&queries[0]), identity(&queries[3]));
    let exported = collect(&Source::exported("elsewhere", scenario(&queries[3])), read_each).unwrap();
    assert_eq!(first_alike(&exported[0].instance), Some(3));
}

proptest! {
    #[test]
    fn no_edit_makes_the_reader_panic(at in 0..MAP.len() + QUERIES.len(), noise in "[-0-9é.@,;\" \t\n]{0,12}") {
        let mut text = format!("{MAP}{QUERIES}");
        text.replace_range(at..=at, &noise);
        prop_assert!(read(&text).map_or_else(|refusal| refusal.starts_with('a'), |queries| queries.len() <= 1));
    }
}
