//! `run --slurm`. The ignored tests need the private Slurm of `.ci/with-slurm`, and submit to no other.

use std::process::Command;
use std::{env, fs};

use crate::lab::{Lab, assert_says, eventually};

const SUBMIT: &[&str] = &["run", "mine.toml", "--slurm", "--out", "on 100% slurm"];
const OUT: &str = SUBMIT[4];

fn lab_with(table: &str) -> Lab {
    let lab = Lab::new();
    lab.write("mine.toml", format!("{}memory = '1GiB'\n[slurm]\n{table}\n", lab.read("mine.toml")));
    lab
}

fn cluster_lab(table: &str) -> Lab {
    assert!(env::var_os("SEARCHLAB_TEST_SLURM").is_some(), "run this test under .ci/with-slurm");
    lab_with(table)
}

fn slurm(program: &str, arguments: &[&str]) -> String {
    let output = Command::new(program).args(arguments).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// The ids of the array and of the merge.
fn submit(lab: &Lab, flags: &[&str]) -> Vec<String> {
    assert_says(&lab.exits(0, &[SUBMIT, flags].concat()).out, "Submitted job array");
    lab.read(&format!("{OUT}/slurm-jobs/ids")).lines().map(String::from).collect()
}

fn wait_for(ids: &[String]) {
    eventually(|| {
        !slurm("squeue", &["--noheader", "--format=%F"]).lines().any(|job| ids.iter().any(|id| id == job))
    });
}

#[test]
fn the_table_becomes_options_of_sbatch() {
    let lab = lab_with(
        "shards = 3\nat_once = 2\npartition = 'a b'\nmem_per_cpu = 300\nexclusive = true\ntime = 01:30:00",
    );
    let printed = lab.exits(0, &[SUBMIT, &["--dry-run", "--jobs", "2"]].concat()).out;
    assert_says(&printed, "--array=1-3%2 --cpus-per-task=2 --job-name=mine");
    assert_says(&printed, "--exclusive --mem-per-cpu=300 --partition=a b --time=01:30:00\n");
    assert!(!lab.path(OUT).exists());
}

#[test]
fn a_bad_table_is_refused_with_its_line() {
    for (table, cause) in
        [("shards = 0", "a whole number"), ("array = '1-9'", "remove it"), ("mem = [1]", "takes a text")]
    {
        let message = lab_with(table).refusal(&["run", "mine.toml"]);
        ["mine.toml, line 9", cause].iter().for_each(|part| assert_says(&message, part));
    }
}

#[test]
fn a_machine_without_slurm_says_so() {
    let lab = lab_with("");
    let output = lab.command(SUBMIT).env("PATH", lab.path("")).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_says(&String::from_utf8_lossy(&output.stderr), "sbatch is not on the PATH");
}

#[test]
#[ignore = "needs Slurm"]
fn a_killed_task_costs_only_its_unfinished_runs() {
    let lab = cluster_lab("shards = 3\npartition = 'tests'\ntime = 5");
    // The first time round, task 2 hangs in the third of its four runs of `theirs`.
    let script =
        "[ x$SLURM_ARRAY_TASK_ID = x2 ] || exit 0; mkdir one || mkdir two || ! mkdir stuck || sleep 600";
    lab.edit("mine.toml", "[\"bfs\"", "[\"theirs\", \"bfs\"");
    lab.edit(
        "mine.toml",
        "[limits]",
        &format!("repeats = 4\n[define.theirs]\ncommand = ['sh', '-c', \"{script}\"]\n[limits]"),
    );
    lab.exits(0, &["run", "mine.toml", "--out", "whole"]);

    let ids = submit(&lab, &[]);
    eventually(|| lab.path("stuck").exists());
    assert_says(&lab.refusal(SUBMIT), "Slurm still has jobs");
    slurm("scancel", &[&format!("{}_2", ids[0])]);
    wait_for(&ids);
    let before = lab.read(&format!("{OUT}/runs.csv"));
    assert!((27..37).contains(&before.lines().count()) && !before.contains(",error,"), "{before}");
    assert_says(&lab.read(&format!("{OUT}/report.md")), "Missing");

    let ids = submit(&lab, &[]);
    wait_for(&ids);
    let logs =
        fs::read_dir(lab.path(OUT).join("slurm-jobs")).unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(
        logs.filter(|name| name.to_string_lossy().starts_with(&format!("task-{}-", ids[0]))).count(),
        1
    );
    let after = lab.read(&format!("{OUT}/runs.csv"));
    assert!(before.lines().all(|line| after.contains(line)), "a finished run was lost or redone");
    // A process's memory varies as its time does.
    let [ours, whole] = [OUT, "whole"].map(|folder| {
        let [mut runs, progress] = lab.untimed(folder);
        runs.iter_mut()
            .filter(|row| row["strategy"] == "theirs")
            .for_each(|row| _ = row.remove("peak_bytes"));
        [runs, progress]
    });
    assert_eq!(ours, whole);
    assert!(!lab.read(&format!("{OUT}/report.md")).contains("Missing"));
    assert_says(&lab.exits(0, SUBMIT).err, "Every run is already done");
}

#[test]
#[ignore = "needs Slurm"]
fn a_submission_adds_to_local_results_and_outlives_edits_of_the_config() {
    let lab = cluster_lab("shards = 2\nhold = true");
    lab.exits(0, &["run", "mine.toml", "--out", OUT]);
    lab.edit("mine.toml", "[\"bfs\"", "[\"dfs\", \"bfs\"");
    lab.exits(0, &["run", "mine.toml", "--out", "whole"]);
    let ids = submit(&lab, &["--rerun", "bfs"]);
    lab.write("mine.toml", "the next experiment");
    slurm("scontrol", &["release", &ids.join(",")]);
    wait_for(&ids);
    assert_eq!(lab.untimed(OUT), lab.untimed("whole"));
    assert_eq!(lab.runs(&format!("{OUT}/previous-1")).len(), 3);
}

#[test]
#[ignore = "needs Slurm"]
fn slurms_own_refusal_is_passed_on() {
    assert_says(&cluster_lab("partition = 'absent'").refusal(SUBMIT), "invalid partition");
}
