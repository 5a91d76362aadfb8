//! The replay pages: the daily site, and a report's.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;

use crate::lab::{CONFIG, Lab, assert_says, passes_in_node};

const DAYS: &str = r#"{"id": "20260607", "name": "Walled in", "puzzle": "PWO/WWW/O--"}
{"id": "20260608", "name": "<script>", "puzzle": "P---/-O--/--O-"}
{"id": "../odd", "puzzle": "P---/-OO-/----"}
"#;
const SITE: [&str; 5] = ["site", "--archive", "archive", "--out", "out"];

fn imported() -> Lab {
    let lab = Lab::empty();
    lab.write("days.jsonl", DAYS);
    lab.exits(0, &["daily", "import", "days.jsonl", "--archive", "archive"]);
    lab
}

fn files(lab: &Lab, folder: &str) -> BTreeMap<String, String> {
    let entries = fs::read_dir(lab.path(folder)).unwrap().map(Result::unwrap);
    entries
        .map(|file| (file.file_name().into_string().unwrap(), fs::read_to_string(file.path()).unwrap()))
        .collect()
}

#[test]
fn a_page_says_how_far_its_board_is_solved() {
    let lab = imported();
    lab.exits(0, &SITE);
    assert_says(&lab.read("out/index.html"), "Not solved yet.");
    assert_says(&lab.read("out/calendar.html"), ">not run<");
    assert!(!lab.read("out/index.html").contains("Show the solution"));
    for (options, verdict) in [
        (&["--strategy", "bfs", "--expansions", "1"][..], "No strategy found a solution"),
        (&["--strategy", "bfs(space=regions, h=blind)"], "not proven shortest."),
        (&["--strategy", "astar"], "moves, proven shortest."),
    ] {
        lab.exits(0, &[&["daily", "solve", "--archive", "archive"], options].concat());
        lab.exits(0, &SITE);
        assert_says(&lab.read("out/index.html"), verdict);
    }
    assert_says(&lab.read("out/20260607.html"), "No solution.");
    let page = lab.read("out/index.html");
    let mut expansions = page.split("<tr>").filter_map(|row| row.split("<td>").nth(2));
    assert!(expansions.any(|cell| cell.contains("best")), "{page}");
}

#[test]
fn titles_stay_text_and_ids_never_become_paths() {
    let lab = imported();
    assert_says(&lab.exits(0, &SITE).out, "3 boards");
    let files = files(&lab, "out");
    assert_says(&files["calendar.html"], "&lt;script&gt;");
    assert_says(&files["calendar.html"], "Other boards");
    assert!(files.values().all(|text| !text.contains("<script>")));
    assert_eq!(files.keys().filter(|name| name.starts_with("board-")).count(), 1);
}

#[test]
fn writing_again_removes_stale_pages_and_none_of_the_users_files() {
    let lab = imported();
    lab.exits(0, &SITE);
    lab.write("out/notes.html", "mine");
    lab.write("out/copy.html", lab.read("out/20260607.html"));
    let mode = |name| fs::metadata(lab.path(name)).unwrap().permissions().mode();
    assert_eq!(mode("out/index.html"), mode("out/notes.html"));
    let before = files(&lab, "out");
    lab.exits(0, &SITE);
    assert!(files(&lab, "out") == before);

    lab.write("archive", "");
    lab.exits(0, &SITE);
    let after = files(&lab, "out");
    assert_eq!(
        Vec::from_iter(after.keys()),
        ["calendar.html", "copy.html", "index.html", "notes.html", "site.css"]
    );
    assert_says(&after["index.html"], "No board yet");
}

#[test]
fn a_page_of_the_users_is_never_overwritten() {
    let lab = imported();
    lab.write("out/index.html", "mine");
    assert_says(&lab.refusal(&SITE), "out/index.html: searchlab did not write this");
    assert_eq!(files(&lab, "out"), [("index.html".into(), "mine".into())].into());
    assert_says(&lab.refusal(&["site", "--archive", "archive", "--out", "archive"]), "it is a file");
    assert_says(&lab.refusal(&["site", "--archive", "absent", "--out", "new"]), "no such archive");
}

#[test]
fn a_report_holds_boards_only_while_its_config_asks_for_replays() {
    let lab = Lab::new();
    let holds_boards = || {
        let kept = lab.read("results/mine/manifest.json").contains("P----OO-");
        assert_eq!(lab.path("results/mine/replays").exists(), kept);
        assert_eq!(lab.read("results/mine/index.html").contains("Replays"), kept);
        kept
    };
    for (table, expected) in [("", false), ("[report]\nreplays = true", true), ("", false)] {
        lab.write("mine.toml", format!("{CONFIG}{table}"));
        lab.exits(0, &["run", "mine.toml"]);
        assert_eq!(holds_boards(), expected);
    }
}

#[test]
fn merged_shards_have_every_replay_without_the_dataset() {
    let lab = Lab::new();
    lab.write("mine.toml", format!("{CONFIG}[report]\nreplays = true\nnames = {{ bfs = \"Plain\" }}"));
    lab.exits(0, &["run", "mine.toml", "--shard", "1/2", "--out", "a"]);
    lab.exits(0, &["run", "mine.toml", "--shard", "2/2", "--out", "b"]);
    fs::remove_file(lab.path("boards.jsonl")).unwrap();
    lab.exits(0, &["report", "a", "b", "--out", "all"]);
    assert_eq!(lab.read("all/replays/index.html").matches("class=\"title\"").count(), 3);
    assert_says(&lab.read("all/replays/1-1.html"), ">Plain<");
}

#[test]
#[ignore = "needs Chromium, and `npm install`"]
fn the_pages_work_in_a_browser() {
    assert!(passes_in_node(&["site"]));
}
