use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::harness::Outcome;

fn row(instance: &str) -> Row {
    Row {
        domain: "tic-tac-go".into(),
        dataset: "boards".into(),
        instance: instance.into(),
        strategy: "wastar(weight=2, space=keys)".into(),
        repeat: 1,
        outcome: Outcome::Solved,
        length: Some(3.into()),
        expanded: 12,
        time_ms: 1.25,
        options: "weight=2; members=[a(b=1), c]".into(),
        solution: "RUR".into(),
        note: "naïve won".into(),
        evaluated: Some(40),
        suboptimality: Some(1.1),
        counters: Counters::new([("=a(b=1); c".into(), 2), ("restarts".into(), 0)]),
        ..Row::default()
    }
}

fn event(instance: &str, length: u32) -> Progress {
    let Row { domain, dataset, instance, strategy, repeat, .. } = row(instance);
    Progress {
        domain,
        dataset,
        instance,
        strategy,
        repeat,
        length: Some(length.into()),
        ..Progress::default()
    }
}

fn folder_of(instances: &[&str]) -> TempDir {
    let folder = tempdir().unwrap();
    let mut appender = Appender::start(folder.path(), Results::default(), Stamp::default()).unwrap();
    for instance in instances {
        appender.append(row(instance), vec![event(instance, 5), event(instance, 3)]).unwrap();
    }
    folder
}

fn resumed(folder: &Path) -> Appender {
    Appender::start(folder, Results::read(folder).unwrap(), Stamp::of(folder).unwrap()).unwrap()
}

fn edit(path: &Path, change: impl FnOnce(String) -> String) {
    fs::write(path, change(fs::read_to_string(path).unwrap())).unwrap();
}

fn error_after(file: &str, change: impl FnOnce(String) -> String) -> String {
    let folder = folder_of(&["a", "b"]);
    edit(&folder.path().join(file), change);
    Results::read(folder.path()).unwrap_err().to_string()
}

#[test]
fn finishing_sorts_instances_naturally_and_keeps_events_in_order() {
    let folder = folder_of(&["level-10", "level-2", "10", "9", "09"]);
    resumed(folder.path()).finish().unwrap();
    let results = Results::read(folder.path()).unwrap();
    assert_eq!(results.rows, ["09", "9", "10", "level-2", "level-10"].map(row));
    assert_eq!(results.progress[..3], [event("09", 5), event("09", 3), event("9", 5)]);
}

#[test]
fn formulas_are_guarded_and_any_id_comes_back_unchanged() {
    let ids = ["=1+1", "-x", "@y", "+z", "'=quoted", "'tis", "a,\"b\"\nc", " padded "];
    let folder = folder_of(&ids);
    assert!(fs::read_to_string(folder.path().join(RUNS_FILE)).unwrap().contains(",'=1+1,"));
    assert_eq!(Results::read(folder.path()).unwrap().rows, ids.map(row));
}

#[test]
fn a_last_line_torn_at_any_byte_is_dropped_with_its_events() {
    for ids @ [kept, torn] in [["a", "b"], ["a\n", "b\n\"c\",\r\n"]] {
        let start = fs::read(folder_of(&[kept]).path().join(RUNS_FILE)).unwrap().len();
        let folder = folder_of(&ids);
        let path = folder.path().join(RUNS_FILE);
        let whole = fs::read(&path).unwrap();
        for cut in start + 1..whole.len() - 1 {
            fs::write(&path, &whole[..cut]).unwrap();
            let results = Results::read(folder.path()).unwrap();
            assert_eq!((results.rows, results.warnings.len()), (vec![row(kept)], 1), "{cut}");
            assert_eq!(results.progress, [event(kept, 5), event(kept, 3)]);
            assert!(results.warnings[0].contains("runs.csv, line 3: the last line is cut short"));
        }

        resumed(folder.path()).append(row(torn), Vec::new()).unwrap();
        assert_eq!(fs::read(&path).unwrap(), whole);
    }
}

#[test]
fn a_whole_last_row_needs_no_line_break() {
    let folder = folder_of(&["a", "b\nc"]);
    edit(&folder.path().join(RUNS_FILE), |text| text.trim_end().into());
    edit(&folder.path().join(PROGRESS_FILE), |text| text.trim_end().into());
    let results = Results::read(folder.path()).unwrap();
    assert_eq!(
        (results.rows, results.progress.len(), results.warnings),
        (["a", "b\nc"].map(row).into(), 4, vec![])
    );
}

/// Adds to the end of a file's first lines.
fn widen(path: &Path, cells: &[&str]) {
    let wider = |(place, line): (usize, &str)| format!("{line}{}\n", cells.get(place).unwrap_or(&""));
    edit(path, |text| text.lines().enumerate().map(wider).collect());
}

fn line_ends(path: &Path, own_columns: usize) -> Vec<Vec<String>> {
    let records = csv::ReaderBuilder::new().has_headers(false).from_path(path).unwrap().into_records();
    records.map(|record| record.unwrap().iter().skip(own_columns).map(String::from).collect()).collect()
}

#[test]
fn the_users_columns_stay_with_their_rows_as_they_were_written() {
    let folder = folder_of(&["c", "a", "d"]);
    let [runs, progress] = [RUNS_FILE, PROGRESS_FILE].map(|file| folder.path().join(file));
    widen(&runs, &[",My Tag,x,x,Note,,", ",-3.5,1,2,,3,", ",\"two, \"\"words\"\"\", 007 "]);
    widen(&progress, &[",seen", ",yes"]);
    let mut appender = resumed(folder.path());
    appender.append(row("b"), vec![event("b", 3)]).unwrap();
    assert_eq!(line_ends(&runs, 29).len(), 5, "an appended row has every cell");
    appender.finish().unwrap();
    let expected = [
        ["My Tag", "x", "x", "Note", ""],
        ["two, \"words\"", " 007 ", "", "", ""],
        [""; 5],
        ["-3.5", "1", "2", "", "3"],
        [""; 5],
    ];
    assert_eq!(line_ends(&runs, 29), expected);
    assert_eq!(line_ends(&progress, 10).concat(), ["seen", "", "", "", "yes", "", "", ""]);
}

#[test]
fn under_a_users_column_a_torn_row_is_dropped_and_a_mistyped_one_is_not() {
    let folder = folder_of(&["a", "b"]);
    let path = folder.path().join(RUNS_FILE);
    widen(&path, &[",mine", ",1", ",2"]);
    let whole = fs::read_to_string(&path).unwrap();
    fs::write(&path, &whole[..whole.len() - 50]).unwrap();
    assert_eq!(Results::read(folder.path()).unwrap().rows, [row("a")]);
    fs::write(&path, whole.trim_end().replace(",,,2", ",x,,2")).unwrap();
    assert!(Results::read(folder.path()).unwrap_err().to_string().contains("line 3: `table_bytes` is"));
}

#[test]
fn a_quote_in_a_users_cell_costs_no_row() {
    let folder = folder_of(&["a", "b"]);
    let path = folder.path().join(RUNS_FILE);
    widen(&path, &[",mine", "", ",5\" tall"]);
    edit(&path, |text| text.trim_end().into());
    assert_eq!(Results::read(folder.path()).unwrap().rows, ["a", "b"].map(row));
}

#[test]
fn rows_after_a_stray_quote_are_not_dropped_as_torn() {
    let in_users_cell = |text: String| text.replacen(",,\n", ",,,\"odd\n", 1).replacen('\n', ",mine\n", 1);
    let in_id = |text: String| text.replace('"', "").replacen(",a,", ",\"a,", 1);
    for message in [error_after(RUNS_FILE, in_users_cell), error_after(RUNS_FILE, in_id)] {
        assert!(message.contains("line 2: a quote is opened and never closed"), "{message}");
    }
}

#[test]
fn ids_that_a_spreadsheet_has_made_numbers_are_restored() {
    let read = |ids: &[&str]| {
        let folder = folder_of(ids);
        let hashes = ["007", "1.10", "2.1", "20260608", "2026-06-09", "3", "03"];
        let hashes = hashes.map(|id| (id.into(), String::new())).into();
        let datasets = vec![Dataset { name: "01".into(), hashes, ..Dataset::default() }];
        let manifest = Manifest { datasets, ..Manifest::default() }.to_json().unwrap();
        fs::write(folder.path().join(MANIFEST_FILE), manifest).unwrap();
        for file in [RUNS_FILE, PROGRESS_FILE] {
            edit(&folder.path().join(file), |text| {
                text.replace(",boards,", ",1,").replace(",3,,,12,", ",3.0,,,12,")
            });
        }
        Results::read(folder.path())
    };
    let results = read(&["7", "1,1", "2.10", "2.0260608E+07", "2026/6/9", "3", "other"]).unwrap();
    let restored = ["007", "1.10", "2.10", "20260608", "2026-06-09", "3", "other"];
    assert_eq!(results.rows, restored.map(|id| Row { dataset: "01".into(), ..row(id) }));
    assert_eq!(results.progress.len(), 14);
    assert!(read(&["6/9/2026"]).unwrap_err().to_string().contains("may be a date in either order"));
}

/// Reads a fixture and writes it again. Returns what it holds, and each of its files before and after.
fn written_back(name: &str) -> (Results, [[String; 2]; 3]) {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name);
    let (mut results, copy) = (Results::read(&fixture).unwrap(), tempdir().unwrap());
    results.write(copy.path()).unwrap();
    let texts = |file| [&fixture, copy.path()].map(|folder| fs::read_to_string(folder.join(file)).unwrap());
    (results, [RUNS_FILE, PROGRESS_FILE, MANIFEST_FILE].map(texts))
}

#[test]
fn folders_of_format_1_are_written_back_with_no_cell_changed_and_the_later_columns_empty() {
    let widened = |text: &str, later: &str| {
        let cells = ",".repeat(later.matches(',').count()) + "\n";
        text.replace('\n', &cells).replacen(&cells, &format!("{later}\n"), 1)
    };
    let all = ",evaluated,reopened,first_expanded,suboptimality,counters,table_bytes,held_back_at";
    for (name, later) in [("results-v1", all), ("results-v1-counters", ",table_bytes,held_back_at")] {
        let (results, [runs, progress, manifest]) = written_back(name);
        assert_eq!((results.rows.len(), results.progress.len()), (8, 6));
        assert_eq!(results.manifest.limits.time_ms, Some(1000.0));
        assert_eq!(runs[1], widened(&runs[0], later));
        assert_eq!(progress[1], widened(&progress[0], ",generated"));
        assert_eq!(manifest[1], manifest[0]);
    }
    let row = &written_back("results-v1-counters").0.rows[1];
    assert_eq!((row.evaluated, row.suboptimality), (Some(8), Some(1.75)));
    assert!(row.counters.iter().eq([("restarts", 3), ("layers", 40)]));
}

#[test]
fn fractional_costs_are_written_back_as_they_were_and_read_as_a_spreadsheet_saves_them() {
    let ((results, files), copy) = (written_back("fractions-v1"), folder_of(&[]));
    files.iter().for_each(|[before, after]| assert_eq!(after, before));
    let saved = files[0][0].replace(',', "\t").replace("4.500000", "4.5").replace('.', ",");
    fs::write(copy.path().join(RUNS_FILE), saved).unwrap();
    let lengths = |rows: &[Row]| Vec::from_iter(rows.iter().map(|row| row.length.unwrap().to_string()));
    assert_eq!(lengths(&Results::read(copy.path()).unwrap().rows), lengths(&results.rows));
    assert_eq!(lengths(&results.rows), ["3.414214", "4.5", "0", "0.25", "1000000007", "1070000000"]);
}

#[test]
fn runs_saved_again_by_a_spreadsheet_read_the_same() {
    let saved = "My results;;\r\n\r\n\
        Instance;Mine;Domain;Dataset;Strategy;Repeat;Outcome;Optimal;Length;Lower_bound;H_initial;Expanded;\
        Generated;Stored;Time_ms;CPU_ms;Setup_ms;First_ms;Peak_bytes;Options;Build;Solution;Note;\
        Evaluated;Reopened;First_expanded;Suboptimality;Counters\r\n;;;\r\n\
        '-a;x;tic-tac-go;boards;wastar(weight=2, space=keys);1;Solved;FALSE; 3 ;;;1,2E+01;\
        0;0;1,25;0;0;;0;\"weight=2; members=[a(b=1), c]\";;RUR;naïve won;\
        40;;;1,1;\"'=a(b=1), c=2; restarts=0\"";
    let utf_16 = "\u{feff}".encode_utf16().chain(saved.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let windows_1252 = encoding_rs::WINDOWS_1252.encode(saved).0.into_owned();
    let folder = folder_of(&[]);
    for bytes in [format!("\u{feff}{saved}").into_bytes(), utf_16, windows_1252] {
        fs::write(folder.path().join(RUNS_FILE), bytes).unwrap();
        let results = Results::read(folder.path()).unwrap();
        assert_eq!((results.rows, results.warnings), (vec![row("-a")], Vec::new()));
    }
}

#[test]
fn spaces_round_the_cells_make_no_difference() {
    let rows = ["a", "-b"].map(|id| Row { strategy: "astar".into(), options: "h=blind".into(), ..row(id) });
    let rows = rows.map(|row| Row { counters: Counters::default(), ..row });
    let text = csv_header::<Row>() + str::from_utf8(&table::lines(&[], &rows).unwrap()).unwrap();
    let folder = folder_of(&[]);
    for comma in [", ", " , "] {
        fs::write(folder.path().join(RUNS_FILE), text.replace(',', comma)).unwrap();
        assert_eq!(Results::read(folder.path()).unwrap().rows, rows);
    }
}

#[test]
fn a_damaged_line_is_named_with_its_cause() {
    for (old, new, cause) in [
        (",12,", ",many,", "runs.csv, line 2: `expanded` is \"many\", which is not a whole"),
        ("1.2500", "NaN", "`time_ms` is \"NaN\""),
        (
            "held_back_at\n",
            "held_back_at\n\r\n\r\nstray,line\n",
            "line 4: found 2 cells under a header of 29",
        ),
        (",1.1,", ",0.5,", "line 2: `suboptimality` is 0.5"),
        ("restarts=0", "restarts", "which is not a list such as"),
        ("false,3,", "false,\"1,234\",", "`length` is \"1,234\", which may be in thousands"),
        ("outcome", "result", "the column `outcome` is missing"),
        ("\n", ",length\n", "two columns are named `length`"),
        ("solved,false,3", "solved,false,", "`solved` but has no `length`"),
    ] {
        let message = error_after(RUNS_FILE, |text| text.replace(old, new));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_newer_format_is_refused_whatever_its_keys() {
    let message = error_after(MANIFEST_FILE, |_| r#"{"format_version": 2}"#.into());
    assert!(message.contains("format 2") && message.contains("use a newer searchlab"), "{message}");
}

#[test]
fn the_manifest_stores_no_absolute_path() {
    let folder = tempdir().unwrap();
    let config = json!({"datasets": ["/home/ada/boards.json", "../levels.jsonl"]});
    Results::new(Manifest { config, ..Manifest::default() }).write(folder.path()).unwrap();
    let stored = Results::read(folder.path()).unwrap().manifest;
    assert_eq!(stored.config, json!({"datasets": ["boards.json", "../levels.jsonl"]}));
}

#[test]
fn an_option_value_may_hold_commas_brackets_and_equals_signs() {
    assert_eq!(row("a").options.get("members"), Some("[a(b=1), c]"));
    assert_eq!(row("a").options.get("b"), None);
}

#[test]
fn of_two_writers_that_share_no_lock_neither_erases_a_row() {
    let folder = folder_of(&["a"]);
    let [mut first, mut second] = [(); 2].map(|()| resumed(folder.path()));
    second.append(row("b"), Vec::new()).unwrap();
    let message = first.append(row("c"), Vec::new()).unwrap_err().to_string();
    assert!(message.contains("rows that this one has not read"), "{message}");
    assert!(first.finish().is_err());

    let (mut stale, mut seen) = (Results::read(folder.path()).unwrap(), Stamp::of(folder.path()).unwrap());
    second.append(row("d"), Vec::new()).unwrap();
    assert!(stale.write_over(folder.path(), &mut seen).is_err() && stale.write(folder.path()).is_err());
    assert_eq!(Results::read(folder.path()).unwrap().rows, ["a", "b", "d"].map(row));
}

#[test]
fn an_outside_programs_metric_is_the_count_that_it_reported_or_none() {
    let folder = tempdir().unwrap();
    let options = crate::options::OptionColumn::of_program(&["solver".into()]);
    let reported = Reported { expanded: Some(0), generated: None };
    let rows = vec![Row { options, reported, ..row("1") }];
    Results { rows, ..Results::default() }.write(folder.path()).unwrap();
    let counts = || {
        let rows = Results::read(folder.path()).unwrap().rows;
        [Metric::Expanded, Metric::Generated].map(|metric| metric.of(&rows[0]))
    };
    assert_eq!(counts(), [Some(0.0), None]);

    edit(&folder.path().join(RUNS_FILE), |text| text.replace(",0,,,1.25", ",0,0,0,1.25"));
    assert_eq!(counts(), [None, None]);
}
