use std::fs;
use std::path::Path;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use super::*;

fn row(instance: &str) -> Row {
    Row {
        domain: "tic-tac-go".into(),
        dataset: "boards".into(),
        instance: instance.into(),
        strategy: "wastar(weight=2, space=keys)".into(),
        repeat: 1,
        outcome: Outcome::Solved,
        length: Some(3),
        expanded: 12,
        time_ms: 1.25,
        options: "weight=2; members=[a(b=1), c]".into(),
        solution: "RUR".into(),
        note: "naïve won".into(),
        ..Row::default()
    }
}

fn event(instance: &str, length: u32) -> Progress {
    let Row { domain, dataset, instance, strategy, repeat, .. } = row(instance);
    Progress { domain, dataset, instance, strategy, repeat, length: Some(length), ..Progress::default() }
}

fn folder_of(instances: &[&str]) -> TempDir {
    let folder = tempdir().unwrap();
    let mut appender = Appender::start(folder.path(), Results::default()).unwrap();
    for instance in instances {
        appender.append(row(instance), vec![event(instance, 5), event(instance, 3)]).unwrap();
    }
    folder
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
fn runs_are_on_disk_before_the_experiment_finishes() {
    let results = Results::read(folder_of(&["b", "a"]).path()).unwrap();
    assert_eq!(results.rows, [row("b"), row("a")]);
    assert_eq!(results.progress.len(), 4);
}

#[test]
fn finishing_sorts_instances_naturally_and_keeps_events_in_order() {
    let folder = folder_of(&["level-10", "level-2", "10", "9", "09"]);
    Appender::start(folder.path(), Results::read(folder.path()).unwrap()).unwrap().finish().unwrap();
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
    let folder = folder_of(&["a", "b"]);
    let path = folder.path().join(RUNS_FILE);
    let whole = fs::read(&path).unwrap();
    let last_line = whole[..whole.len() - 1].iter().rposition(|&byte| byte == b'\n').unwrap() + 1;
    for cut in last_line + 1..whole.len() {
        fs::write(&path, &whole[..cut]).unwrap();
        let results = Results::read(folder.path()).unwrap();
        assert_eq!(results.rows, [row("a")]);
        assert_eq!(results.progress, [event("a", 5), event("a", 3)]);
        assert!(results.warnings[0].contains("runs.csv, line 3: the last line is cut short"));
    }

    let mut resumed = Appender::start(folder.path(), Results::read(folder.path()).unwrap()).unwrap();
    resumed.append(row("b"), Vec::new()).unwrap();
    assert_eq!(fs::read(&path).unwrap(), whole);
}

#[test]
fn the_format_1_fixture_opens_and_is_written_back_unchanged() {
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/results-v1");
    let mut results = Results::read(&fixture).unwrap();
    assert_eq!((results.rows.len(), results.progress.len()), (8, 6));
    assert_eq!(results.manifest.limits.time_ms, Some(1000.0));

    let copy = tempdir().unwrap();
    results.write(copy.path()).unwrap();
    for file in [RUNS_FILE, PROGRESS_FILE, MANIFEST_FILE] {
        let text = |folder: &Path| fs::read_to_string(folder.join(file)).unwrap();
        assert_eq!(text(copy.path()), text(&fixture));
    }
}

#[test]
fn runs_saved_again_by_a_spreadsheet_read_the_same() {
    let saved = "My results;;\r\n\r\n\
        Instance;Mine;Domain;Dataset;Strategy;Repeat;Outcome;Optimal;Length;Lower_bound;H_initial;Expanded;\
        Generated;Stored;Time_ms;CPU_ms;Setup_ms;First_ms;Peak_bytes;Options;Build;Solution;Note\r\n;;;\r\n\
        '-a;x;tic-tac-go;boards;wastar(weight=2, space=keys);1;Solved;FALSE; 3 ;;;1,2E+01;\
        0;0;1,25;0;0;;0;\"weight=2; members=[a(b=1), c]\";;RUR;naïve won";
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
fn a_damaged_line_is_named_with_its_cause() {
    let message = error_after(RUNS_FILE, |text| text.replacen(",12,", ",many,", 1));
    assert!(message.contains("runs.csv, line 2: `expanded` is \"many\", which is not a whole"), "{message}");
    let message = error_after(RUNS_FILE, |text| text.replacen("1.2500", "NaN", 1));
    assert!(message.contains("`time_ms` is \"NaN\""), "{message}");
    let message = error_after(RUNS_FILE, |text| text + "\r\n\r\nstray,line\n");
    assert!(message.contains("line 6: found 2 cells under a header of 22"), "{message}");
    let message = error_after(RUNS_FILE, |text| text.replace("outcome", "result"));
    assert!(message.contains("the column `outcome` is missing"), "{message}");
    let message = error_after(RUNS_FILE, |text| text.replace("solved,false,3", "solved,false,"));
    assert!(message.contains("`solved` but has no `length`"), "{message}");
}

#[test]
fn a_newer_format_is_refused_whatever_its_keys() {
    let message = error_after(MANIFEST_FILE, |_| r#"{"format_version": 2}"#.into());
    assert!(message.contains("format 2") && message.contains("use a newer searchlab"), "{message}");
}

#[test]
fn a_folder_without_results_is_refused() {
    let message = Results::read(tempdir().unwrap().path()).unwrap_err().to_string();
    assert!(message.contains("manifest.json: not found"), "{message}");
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
    assert_eq!(row("a").option("members"), Some("[a(b=1), c]"));
    assert_eq!(row("a").option("b"), None);
}
