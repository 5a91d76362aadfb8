//! `run --slurm`. The ignored tests need the private Slurm of `.ci/with-slurm`, and submit to no other.

use std::process::Command;
use std::{env, fs, thread};

use crate::experiments::suspension::{LIMIT, assert_undisturbed, endless, program};
use crate::lab::{BOARDS, CONFIG, Lab, Row, assert_says, assert_says_all, eventually};

const SUBMIT: &[&str] = &["run", "mine.toml", "--slurm", "--out", "on 100% slurm"];
const FAKE_PATH: &[(&str, &str)] = &[("PATH", "bin")];
const OUT: &str = SUBMIT[4];

fn lab_with(table: &str) -> Lab {
    Lab::with("boards.jsonl", BOARDS, &format!("{CONFIG}memory = '1GiB'\n[slurm]\n{table}\n"))
}

fn cluster_lab(table: &str) -> Lab {
    on_cluster(lab_with(table))
}

fn on_cluster(lab: Lab) -> Lab {
    assert!(env::var_os("SEARCHLAB_TEST_SLURM").is_some(), "run this test under .ci/with-slurm");
    lab
}

fn slurm(name: &str, arguments: &[&str]) -> String {
    let output = Command::new(name).args(arguments).output().unwrap();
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
    assert_says(&printed, "--array=1-3%2 --cpus-per-task=2 --threads-per-core=1 --job-name=mine");
    assert_says(&printed, "--exclusive --mem-per-cpu=300 --partition=a b --time=01:30:00\n");
    assert!(!lab.path(OUT).exists());
}

#[test]
fn the_table_may_place_hardware_threads_itself() {
    for table in ["threads_per_core = false", "threads_per_core = 2", "hint = 'multithread'"] {
        let printed = lab_with(table).exits(0, &[SUBMIT, &["--dry-run"]].concat()).out;
        assert!(!printed.contains("--threads-per-core=1"), "{printed}");
    }
}

#[test]
#[ignore = "needs Slurm"]
fn each_run_has_both_threads_of_a_core() {
    let cpus = |table: &str| {
        let lab = cluster_lab(&format!("shards = 1\n{table}"));
        let define =
            "[define.theirs]\ncommand = ['sh', '-c', 'scontrol --details show job $SLURM_JOB_ID >job']";
        lab.edit("mine.toml", "\"bfs\", \"wastar(weight=2)\"]", &format!("'theirs']\n{define}"));
        wait_for(&submit(&lab, &["--jobs", "2"]));
        let job = lab.read("job");
        let ranges = job.split_whitespace().find_map(|word| word.strip_prefix("CPU_IDs=")).unwrap();
        let ends = ranges.split(',').map(|range| range.split_once('-').unwrap_or((range, range)));
        ends.map(|(first, last)| 1 + last.parse::<u32>().unwrap() - first.parse::<u32>().unwrap())
            .sum::<u32>()
    };
    assert_eq!(["", "threads_per_core = false"].map(cpus), [4, 2]);
}

#[test]
fn a_submission_needs_sbatch_and_its_tasks_need_the_same_binary() {
    let lab = lab_with("shards = 1");
    assert_says(&lab.exits_with(FAKE_PATH, 2, SUBMIT).err, "sbatch is not on the PATH");
    lab.fake("sbatch");
    lab.exits_with(FAKE_PATH, 0, SUBMIT);
    lab.edit(&format!("{OUT}/slurm-jobs/order.json"), "\"build\": \"", "\"build\": \"older");
    assert_says(&lab.refusal(&["slurm-job", "task", OUT]), "rebuilt since the submission");
}

#[test]
fn a_bad_table_is_refused_with_its_line() {
    for (table, cause) in [
        ("shards = 0", "a whole number"),
        ("array = '1-9'", "remove it"),
        ("mem = [1]", "takes a text"),
        ("arr = '1-9'", "short for `array`"),
        ("cluster = 'b'", "short for `clusters`"),
        ("workdir = '/'", "remove it"),
        ("'wait=' = true", "not a long option"),
        ("cpus_per_t = 2", "write its full name"),
    ] {
        let message = lab_with(table).refusal(&["run", "mine.toml"]);
        assert_says_all(&message, &["mine.toml, line 9", cause]);
    }
}

#[test]
#[ignore = "needs Slurm"]
fn a_killed_task_costs_only_its_unfinished_runs() {
    let lab = cluster_lab("shards = 3\npartition = 'tests'\ntime = 5");
    // The first time round, task 2 hangs in the third of its four runs of `theirs`.
    let script =
        "[ x$SLURM_ARRAY_TASK_ID = x2 ] || exit 0; mkdir one || mkdir two || ! mkdir stuck || sleep 600";
    lab.edit("mine.toml", "[\"bfs\"", "[\"theirs\", \"bfs\"");
    let define = format!("[define.theirs]\ncommand = ['sh', '-c', \"{script}\"]");
    lab.edit("mine.toml", "[limits]", &format!("repeats = 4\n{define}\n[limits]"));
    lab.run(&["--out", "whole"]);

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
    let logs = fs::read_dir(lab.path(OUT).join("slurm-jobs")).unwrap().map(Result::unwrap);
    let task = format!("task-{}-", ids[0]);
    assert_eq!(logs.filter(|log| log.file_name().to_string_lossy().starts_with(&task)).count(), 1);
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
    lab.run(&["--out", OUT]);
    lab.edit("mine.toml", "[\"bfs\"", "[\"dfs\", \"bfs\"");
    lab.run(&["--out", "whole"]);
    let ids = submit(&lab, &["--rerun", "bfs"]);
    lab.write("mine.toml", "the next experiment");
    slurm("scontrol", &["release", &ids.join(",")]);
    wait_for(&ids);
    assert_eq!(lab.untimed(OUT), lab.untimed("whole"));
    assert_eq!(lab.runs(&format!("{OUT}/previous-1")).len(), 3);
}

/// Suspends a job once `has_started`, for longer than its runs may take, and returns its first row.
fn row_after_suspension(lab: &Lab, has_started: impl FnMut() -> bool) -> Row {
    let ids = submit(lab, &[]);
    eventually(has_started);
    thread::sleep(LIMIT / 4);
    slurm("scontrol", &["suspend", &ids[0]]);
    thread::sleep(4 * LIMIT);
    assert_says(&lab.refusal(SUBMIT), "Slurm still has jobs");
    slurm("scontrol", &["resume", &ids[0]]);
    wait_for(&ids);
    lab.runs(OUT).remove(0)
}

#[test]
#[ignore = "needs Slurm"]
fn a_search_that_slurm_suspends_is_made_again() {
    let lab = on_cluster(endless());
    // Slurm gives notice some seconds before it stops a job.
    lab.edit("mine.toml", "time = 2\n", "time = 5\n[slurm]\nshards = 1\n");
    let manifest = lab.path(OUT).join("slurm-jobs/shard-1/manifest.json");
    assert_undisturbed(&row_after_suspension(&lab, || manifest.exists()), 4 * LIMIT);
}

#[test]
#[ignore = "needs Slurm"]
fn a_program_that_slurm_suspends_gets_its_answer_in() {
    let lab = on_cluster(program("mkdir once && sleep 600; echo RR", "5s"));
    assert_eq!(row_after_suspension(&lab, || lab.path("once").exists())["outcome"], "solved");
}

#[test]
fn memory_is_asked_for_by_the_limit_and_checked_against_the_table_alone() {
    let dry_run = |table: &str, limit: &str| {
        let lab = lab_with(table);
        lab.edit("mine.toml", "memory = '1GiB'", limit);
        let printed = lab.exits(0, &[SUBMIT, &["--dry-run", "--jobs", "2"]].concat());
        (printed.out, printed.err)
    };
    let (out, err) = dry_run("wait_all_nodes = 1\nntasks_per_core = 1", "memory = '10000GiB'");
    assert_eq!((out.ends_with(" --mem=22528385M\n"), &*err), (true, ""), "{out}");
    for (table, is_short) in [
        ("mem = '1G'", true),
        ("mem_per_cpu = 600", true),
        ("mem = '3gb'", false),
        ("mem = 0", false),
        ("mem = false", false),
    ] {
        let (out, err) = dry_run(table, "memory = '1GiB'");
        assert_eq!(out.matches("--mem").count(), usize::from(table != "mem = false"), "{out}");
        assert_eq!(err.contains("could take more than a task's"), is_short, "{table}: {err}");
    }
    assert_says(&dry_run("mem = '8G'", "").0, "1,000 expansions, 2 GiB");
}

#[test]
fn no_memory_is_asked_of_nodes_that_state_none() {
    let lab = lab_with("");
    lab.fake("sinfo");
    let printed = lab.exits_with(FAKE_PATH, 0, &[SUBMIT, &["--dry-run"]].concat()).out;
    assert!(printed.contains("--array") && !printed.contains("--mem"), "{printed}");
}

#[test]
#[ignore = "needs Slurm"]
fn waiting_jobs_are_seen_whatever_the_variables_and_leave_new_instances_for_later() {
    let lab = cluster_lab("shards = 2\nhold = true");
    lab.exits_with(&[("SBATCH_WAIT", "1"), ("SBATCH_ARRAY_INX", "1-3")], 0, SUBMIT);
    let ids: Vec<_> = lab.read(&format!("{OUT}/slurm-jobs/ids")).lines().map(String::from).collect();
    assert_says(&slurm("scontrol", &["show", "job", &ids[0]]), "MinMemoryNode=1447M");
    for variable in [
        ("SQUEUE_STATES", "RUNNING"),
        ("SQUEUE_PARTITION", "other"),
        ("SQUEUE_NAMES", "other"),
        ("SQUEUE_ACCOUNT", "other"),
        ("SQUEUE_LICENSES", "other"),
        ("SQUEUE_FORMAT2", "name"),
    ] {
        assert_says(&lab.exits_with(&[variable], 2, SUBMIT).err, "Slurm still has jobs");
    }

    lab.write("boards.jsonl", format!("{{\"id\": \"new\", \"puzzle\": \"P---/----/-OO-\"}}\n{BOARDS}"));
    slurm("scontrol", &["release", &ids.join(",")]);
    wait_for(&ids);
    let before = lab.runs(OUT);
    lab.edit("mine.toml", "hold = true", "");
    wait_for(&submit(&lab, &[]));
    let after = lab.runs(OUT);
    assert!(before.len() == 6 && after.len() == 8 && before.iter().all(|row| after.contains(row)));
}

#[test]
#[ignore = "needs Slurm"]
fn slurms_refusal_is_passed_on_and_explained_for_too_many_shards_or_too_much_memory() {
    assert_says(&cluster_lab("partition = 'absent'").refusal(SUBMIT), "invalid partition");
    let lab = cluster_lab("shards = 2000");
    lab.edit("mine.toml", "[limits]", "repeats = 2000\n[limits]");
    assert_says(&lab.refusal(SUBMIT), "MaxArraySize is 1001; set `shards` under [slurm] to 1000 or less");
    let lab = cluster_lab("");
    lab.edit("mine.toml", "1GiB", "100GiB");
    assert_says(&lab.refusal(SUBMIT), "comes from the memory limit");
}
