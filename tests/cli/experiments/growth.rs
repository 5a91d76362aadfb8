//! A dataset that grows between two runs of an experiment.

use crate::experiments::release;
use crate::lab::{BOARDS, CONFIG, Lab, OUT, RUN, assert_says};

const NEW: &str = "{\"id\": \"new\", \"puzzle\": \"P---/----/-OO-\"}\n";

/// Leaves the manifest as the release wrote it.
fn forget_hashes(lab: &Lab) {
    let mut manifest = lab.manifest(OUT);
    manifest["datasets"][0].as_object_mut().unwrap().remove("hashes").unwrap();
    lab.write("results/mine/manifest.json", manifest.to_string());
}

#[track_caller]
fn assert_only_adds(lab: &Lab, flags: &[&str], runs: usize) {
    let before = lab.runs(OUT);
    let err = lab.run(flags);
    assert_says(&err, &format!("{} already done, {runs} to run", before.len()));
    let after = lab.runs(OUT);
    assert!(after.len() == before.len() + runs && before.iter().all(|row| after.contains(row)));
}

#[test]
fn new_instances_get_their_runs_wherever_and_however_they_are_saved() {
    let lab = Lab::new();
    lab.run(&[]);
    lab.write("boards.jsonl", format!("{NEW}{BOARDS}").replace("\"puzzle\": ", "\"name\":\"A\",\"puzzle\":"));
    assert_only_adds(&lab, &[], 2);
    lab.run(&["--out", "whole"]);
    assert_eq!(lab.untimed(OUT), lab.untimed("whole"));
}

#[test]
fn a_changed_instance_is_named_even_after_it_was_away() {
    let lab = Lab::new();
    lab.run(&[]);
    lab.write("boards.jsonl", NEW);
    assert_says(&lab.run(&[]), "keeping 6 rows that the experiment no longer asks for");
    let rows = lab.runs(OUT);
    lab.write("boards.jsonl", BOARDS.replace("P---/-O--", "-P--/-O--"));
    assert_says(&lab.refusal(RUN), "1 instance changed (`far`)");
    assert_eq!(lab.runs(OUT), rows);
}

#[test]
fn an_instance_that_a_new_one_has_renumbered_is_not_taken_for_it() {
    let lab = Lab::with("boards.jsonl", "{\"puzzle\": \"P---/-OO-/----\"}\n", CONFIG);
    lab.run(&[]);
    lab.write("boards.jsonl", format!("{{\"puzzle\": \"P---/----/-OO-\"}}\n{}", lab.read("boards.jsonl")));
    assert_says(&lab.refusal(RUN), "What was `1` is now `2`");
}

#[test]
fn results_without_hashes_resume_if_the_earlier_file_is_still_in_the_new_one() {
    let array = |lines: &str, gap: &str| {
        format!("[{gap}{}{gap}]\n", Vec::from_iter(lines.lines()).join(&format!(",{gap}")))
    };
    let grown = format!("{BOARDS}{NEW}");
    for (before, after) in [
        (BOARDS.to_owned(), grown.clone()),
        (BOARDS.trim().to_owned(), grown.clone()),
        (BOARDS.to_owned(), format!("{NEW}{BOARDS}")),
        (BOARDS.to_owned(), BOARDS.replacen('\n', &format!("\n{NEW}"), 1)),
        (array(BOARDS, "\n"), array(&grown, "\n")),
        (array(BOARDS, ""), array(&grown, "")),
    ] {
        let lab = Lab::with("boards.jsonl", &before, CONFIG);
        lab.run(&[]);
        forget_hashes(&lab);
        lab.write("boards.jsonl", after);
        assert_only_adds(&lab, &[], 2);
    }
}

#[test]
fn results_without_hashes_resume_under_a_range_of_dates() {
    let dated = BOARDS.replace("near", "20260101").replace("far", "20260102").replace("walled", "20260103");
    let lab = Lab::with("boards.jsonl", &dated, CONFIG);
    lab.run(&["--from", "2026-01-02"]);
    forget_hashes(&lab);
    lab.write("boards.jsonl", lab.read("boards.jsonl") + &NEW.replace("new", "20260104"));
    assert_only_adds(&lab, &["--from", "2026-01-02"], 2);
}

#[test]
fn a_last_board_that_gained_a_row_is_not_taken_for_growth() {
    let lab = Lab::with("boards.jsonl", "P---\n-OO-\n----\n", CONFIG);
    lab.run(&[]);
    forget_hashes(&lab);
    lab.write("boards.jsonl", "P---\n-OO-\n----\n--X-\n");
    assert_says(&lab.refusal(RUN), "1 instance changed (`1`)");
}

#[test]
fn the_releases_folder_grows_or_says_what_would_let_it() {
    let run = ["run", "mine.toml", "--out", "whole"];
    let lab = release::stored();
    lab.write("boards.jsonl", format!("{BOARDS}{NEW}"));
    assert_says(&lab.exits(0, &run).err, "18 already done, 6 to run");

    let (lab, respaced) = (release::stored(), format!("{BOARDS}{NEW}").replace(": ", ":"));
    lab.write("boards.jsonl", &respaced);
    assert_says(&lab.refusal(&run), "run the experiment once on that");
    lab.write("boards.jsonl", BOARDS);
    assert_says(&lab.exits(0, &run).err, "Every run is already done");
    lab.write("boards.jsonl", &respaced);
    assert_says(&lab.exits(0, &run).err, "18 already done, 6 to run");
}

#[test]
fn shards_keep_their_runs_as_instances_come_and_go_and_merge_across_versions() {
    let lab = Lab::new();
    let shard = |index: &str| lab.run(&["--shard", &format!("{index}/2"), "--out", index]);
    let merge = || lab.exits(0, &["report", "1", "2", "--out", "merged"]).err;
    _ = ["1", "2"].map(shard);
    lab.write("boards.jsonl", format!("{NEW}{BOARDS}"));
    for index in ["1", "2"] {
        shard(index);
        merge();
    }
    assert_eq!((merge(), lab.runs("merged").len()), (String::new(), 8));
    lab.edit("boards.jsonl", BOARDS.lines().next().unwrap(), "");
    for index in ["1", "2", "1", "2"] {
        assert_says(&shard(index), "Every run is already done");
    }
}

#[test]
fn folders_from_before_and_after_are_compared_unless_an_instance_differs() {
    let lab = Lab::new();
    let grown = format!("{BOARDS}{NEW}");
    for (out, boards) in
        [("old", BOARDS), ("grown", &grown), ("changed", &grown.replace("P---/-O--", "-P--/-O--"))]
    {
        lab.write("boards.jsonl", boards);
        lab.run(&["--out", out]);
    }
    assert_says(
        &lab.exits(0, &["diff", "old", "grown", "--ignore-time"]).err,
        "2 runs only in the new folder",
    );
    for command in ["diff", "report"] {
        assert_says(&lab.refusal(&[command, "old", "changed"]), "the instance `far` differs");
    }
}
