use super::*;

const SCRIPT: &str = r#"var a=["12345678",{b:1}],c=["20240101","d"],e={level:"WARNING"};
var f=new Map([["20250101",{name:"One",I:new Qx(2025,1,1),width:4,height:3,level:"P----OO-----"}],
["20250102",{name:"Two",I:new Qx(2025,1,2),width:3,height:3,level:"P--OO----"}]]);"#;

fn read(script: &str) -> Result<Vec<Record<Board>>, String> {
    parse(&Source::new("a.js", script)).map_err(|error| error.to_string())
}

fn boards(script: &str) -> Vec<(Option<String>, Board)> {
    read(script).unwrap().into_iter().map(|record| (record.id, record.instance)).collect()
}

#[test]
fn entries_are_found_among_other_code() {
    let records = read(SCRIPT).unwrap();
    let found: Vec<_> = records.iter().map(|r| (r.id.as_deref(), r.name.as_deref(), r.line)).collect();
    assert_eq!(found, [(Some("20250101"), Some("One"), 2), (Some("20250102"), Some("Two"), 3)]);
    assert_eq!(records[0].instance, Board::from_symbols("P----OO-----", 4, 3).unwrap());
}

#[test]
fn minified_names_spacing_quotes_and_new_fields_make_no_difference() {
    let changes = [
        ("I:new Qx", "$a:new _.b9"),
        (",", ",\n\t "),
        (":", " : "),
        ("\"", "'"),
        ("width", "hint:[{a:\"]}\"},!0],\"width\""),
    ];
    for (old, new) in changes {
        assert_eq!(boards(&SCRIPT.replace(old, new)), boards(SCRIPT), "{new}");
    }
}

#[test]
fn escapes_in_a_title_are_decoded() {
    let title = r#"It\'s \"\x41\u00e9\ud83d\ude00\u{1F600}\" \\ ['20250103',{"#;
    let records = read(&SCRIPT.replace("One", title)).unwrap();
    assert_eq!(records[0].name.as_deref(), Some("It's \"Aé😀😀\" \\ ['20250103',{"));
    assert_eq!(records.len(), 2);
}

#[test]
fn a_cut_anywhere_in_the_list_is_refused() {
    for end in 0..SCRIPT.len() - "]);".len() + 1 {
        assert!(read(&SCRIPT[..end]).unwrap_err().contains("cut short"), "{}", &SCRIPT[..end]);
    }
}

#[test]
fn one_unreadable_entry_refuses_them_all() {
    let cases = [
        ("level:\"P--O", "grid:\"P--O", "line 3 (board 20250102): this entry has no text named `level`"),
        ("name:\"Two\"", "name:\"T\"+wo", "no text named `name`"),
        ("width:3", "width:3.5", "no small number named `width`"),
        ("width:3", "width:0", "the board has 9 cells"),
        ("P--OO", "P-?OO", "'?' is not a cell"),
        ("\"20250102\"", "\"20251302\"", "expected a date"),
        ("\"20250102\"", "\"2025-01-02\"", "line 3: a board stands in no entry"),
        ("\"20250101\"", "first", "line 2: a board stands in no entry"),
        ("{name:\"Two\"", "g({name:\"Two\"", "cannot read this entry"),
    ];
    for (old, new, expected) in cases {
        let error = read(&SCRIPT.replace(old, new)).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}
