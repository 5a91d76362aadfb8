//! Whatever an outside program does, it costs one row and leaves nothing behind.

use std::ffi::OsString;
use std::io::Write;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};
use std::time::Duration;

use nix::sys::signal::{Signal, killpg};
use nix::unistd::Pid;
use serde_json::{Value, json};

use crate::lab::{Lab, OUT, RUN, Row, assert_says, assert_says_all, column, eventually, rows};

/// For programs that end by themselves, on however busy a machine.
const AMPLE: &str = "time = '100s'";
const SHORT: &str = "time = '1s'";

/// These strategies, among them the program `theirs`, on one board, which `RR` solves soonest.
pub fn race(strategies: &str, definition: &str, limits: &str) -> Lab {
    let head = format!("datasets = ['board.txt']\nstrategies = [{strategies}]\n[limits]\n{limits}");
    Lab::with("board.txt", "P-O-O\nXX---\n-W---\n", &format!("{head}\n[define.theirs]\n{definition}\n"))
}

fn lab_with(definition: &str, limits: &str) -> Lab {
    race("'theirs', 'bfs'", definition, limits)
}

pub fn shell(script: &str) -> String {
    format!("command = ['sh', '-c', '''{script}''']")
}

/// The program's row, once the experiment has finished with this status.
#[track_caller]
fn row_of(lab: &Lab, status: i32) -> Row {
    lab.exits(status, RUN);
    let [ours, theirs] = lab.runs("results/mine").try_into().unwrap();
    assert_eq!(ours["length"], "2");
    theirs
}

fn is_alive(id: &str) -> bool {
    let state = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap().stdout;
    !matches!(state.trim_ascii().first(), None | Some(b'Z'))
}

#[test]
fn a_program_gets_the_instance_and_its_words_untouched() {
    let command = "command = ['sh', 'solver', '{instance}', '$HOME; *', '{domain} {time}', '{problem.pddl}']";
    let lab = lab_with(command, AMPLE);
    lab.write("solver", r#"cmp - "$1" && cp "$1" seen && cp "$4" pddl; echo "$2|$3" >words; echo "$1" >path; echo log; echo RR; echo"#);
    let row = row_of(&lab, 0);
    assert_eq!([&row["outcome"], &row["length"], &row["optimal"]], ["solved", "2", "false"]);
    assert_eq!(lab.read("seen"), "{\"id\":\"1\",\"width\":5,\"height\":3,\"puzzle\":\"P-O-OXX----W---\"}\n");
    assert_eq!(lab.read("words"), "$HOME; *|tic-tac-go 100\n");
    assert_says(&lab.read("pddl"), "(player r1c1)");
    assert!(!std::path::Path::new(lab.read("path").trim()).exists());
    assert!(
        row["peak_bytes"].parse::<u64>().unwrap() > 100_000 && row["cpu_ms"].parse::<f64>().unwrap() > 0.0
    );
}

#[test]
fn each_way_to_end_has_its_outcome() {
    for (script, status, outcome, note) in [
        ("echo RU", 1, "invalid", "move 2: 'U' walks into a wall"),
        (r"printf '\377\000' ", 1, "invalid", "is not a key"),
        ("true", 0, "gave_up", ""),
        ("echo unsolvable", 0, "gave_up", "trust_claims"),
        ("printf 'optimal: RR' ", 0, "solved", "trust_claims"),
        ("echo RR; echo oops >&2; exit 3", 1, "error", "exited with status 3: oops"),
        ("ulimit -c 0; kill -SEGV $$", 1, "error", "killed by SIGSEGV"),
        ("kill -KILL $PPID; sleep 600", 1, "error", "supervising process ended"),
        ("kill 0", 1, "error", "killed by SIGTERM"),
        ("yes log | head -c 20000000; yes | head -c 9000000 >&2; echo; echo RR", 0, "solved", ""),
        ("head -c 20000000 /dev/zero", 1, "invalid", "too long"),
    ] {
        let row = row_of(&lab_with(&shell(script), AMPLE), status);
        assert_eq!([&row["outcome"], &row["optimal"]], [outcome, "false"], "{script}");
        assert_says(&row["note"], note);
        assert!(row["solution"].len() < 2000);
    }
}

#[test]
fn a_trusted_claim_counts_until_another_run_refutes_it() {
    let trusted = |script| lab_with(&(shell(script) + "\ntrust_claims = true"), AMPLE);
    assert_eq!(row_of(&trusted("echo optimal: RR"), 0)["optimal"], "true");
    assert_says(&trusted("echo optimal: RLRR").exits(1, RUN).err, "claims that length 4 is shortest");
    assert_says(&trusted("echo unsolvable").exits(1, RUN).err, "claims that it is unsolvable");
}

#[test]
fn a_program_that_never_ends_is_stopped_and_keeps_its_solution() {
    for (script, outcome) in [
        ("trap '' TERM; sleep 600", "time_limit"),
        ("exec >&- 2>&-; sleep 600", "time_limit"),
        ("yes", "time_limit"),
        ("echo RLRR; printf R; sleep 600", "solved"),
    ] {
        assert_eq!(row_of(&lab_with(&shell(script), SHORT), 0)["outcome"], outcome, "{script}");
    }
}

#[test]
fn the_memory_of_all_its_processes_is_limited_together() {
    // `tail` holds a whole line for as long as its input stays open.
    let holder = "(head -c 40000000 /dev/zero; sleep 600) | tail -n 1 &";
    let script = shell(&format!("{} wait", holder.repeat(4)));
    let row = row_of(&lab_with(&script, "time = '100s'\nmemory = '100MiB'"), 0);
    assert_eq!(row["outcome"], "memory_limit");
    assert!(row["peak_bytes"].parse::<u64>().unwrap() > 100 << 20);
}

#[test]
#[cfg(target_os = "linux")]
fn pages_that_forks_share_count_once() {
    // A subshell is a fork. The `:` keeps it from becoming the `sleep`.
    let script = r#"held=$(head -c 30000000 /dev/zero | tr "\0" x); FORKS sleep 1; wait; echo RR"#;
    let peak = |forks: usize| {
        let script = script.replace("FORKS", &"(sleep 1; :) & ".repeat(forks));
        let row = row_of(&lab_with(&shell(&script), "time = '100s'\nmemory = '200MiB'"), 0);
        assert_eq!(row["outcome"], "solved");
        row["peak_bytes"].parse::<u64>().unwrap()
    };
    let (alone, forked) = (peak(0), peak(9));
    assert!(30_000_000 < forked && forked < alone + 20_000_000, "{alone} and {forked}");
}

#[test]
fn children_end_with_the_run() {
    let escapee = if cfg!(target_os = "linux") { "setsid" } else { "" };
    let script = format!("sleep 600 & echo $! >ids; {escapee} sleep 600 & echo $! >>ids; sleep 0.2; echo RR");
    let lab = lab_with(&shell(&script), AMPLE);
    assert_eq!(row_of(&lab, 0)["outcome"], "solved");
    assert_eq!(lab.read("ids").lines().map(is_alive).collect::<Vec<_>>(), [false, false]);
}

#[test]
fn programs_end_when_searchlab_is_interrupted_and_leave_no_row() {
    // A shell starts background jobs with SIGINT ignored, and all their children inherit that.
    let survives = Command::new("sh").args(["-c", "kill -INT $$"]).status().unwrap().success();
    let interrupt = (!survives).then_some(Signal::SIGINT);
    for signal in interrupt.into_iter().chain([Signal::SIGTERM, Signal::SIGKILL]) {
        let script = shell("echo $TMPDIR >scratch; sleep 600 & echo $$ $! >draft; mv draft ids; wait");
        let lab = lab_with(&script, AMPLE);
        let mut searchlab = lab.command(RUN).process_group(0).stderr(Stdio::null()).spawn().unwrap();
        eventually(|| lab.path("ids").exists());
        killpg(Pid::from_raw(searchlab.id() as i32), signal).unwrap();
        searchlab.wait().unwrap();
        eventually(|| !lab.read("ids").split_whitespace().any(is_alive));
        eventually(|| !std::path::Path::new(lab.read("scratch").trim()).exists());
        assert!(!lab.read("results/mine/runs.csv").contains("theirs"));
    }
}

#[test]
fn a_bad_definition_is_refused_before_any_run() {
    let with = |key| format!("{}\n{key}", shell("echo {width} {seed}"));
    let options: String = (0..10_000).map(|number| format!("o{number} = 1\n")).collect();
    for (definition, expected) in [
        ("command = './solver {instance}'", "a list of words"),
        ("command = []", "a list of words"),
        ("command = ['./solver']", "`./solver` was not found"),
        ("command = ['./board.txt']", "is not executable"),
        ("command = ['sh -c true']", "a word of its own"),
        ("command = ['cat', '--in={instanse}']", "did you mean `instance`"),
        ("command = ['cat']\nthread = 2", "did you mean `threads`"),
        ("command = ['cat']\nstrategy = 'bfs'", "remove one"),
        ("comand = ['cat']", "did you mean `command`"),
        (&with("env = ['A=1']"), "`env` is a table"),
        (&with("env = { 'A=B' = 1 }"), "`env` is a table"),
        (&with("ok_exit = [256]"), "from 0 to 255"),
        (&with("ok_exit = []"), "from 0 to 255"),
        (&with("grace = 'soon'"), "`grace`: expected a time"),
        (&with("grace = 100"), "must be shorter"),
        (&with("parameters = { other = [1] }"), "is not used"),
        (&with("parameters = { seed = [1] }"), "a name that searchlab uses"),
        (&with("parameters = { width = [] }"), "is empty"),
        (&with("parameters = { width = ['a,b'] }"), "holds a comma"),
        (&with("parameters = { width = [1, 1] }"), "listed twice"),
        (&format!("strategy = 'astar'\n{options}"), "over 256 options"),
        (&format!("command = ['true']\n[define.theirs.parameters]\n{options}"), "over 256 options"),
    ] {
        assert_says_all(&lab_with(definition, AMPLE).refusal(RUN), &["mine.toml, line", expected]);
    }
    assert_says(&lab_with(&with("grace = '1s'"), "").refusal(RUN), "set `time` under [limits]");
}

#[test]
fn a_changed_script_or_command_stops_the_experiment_until_it_is_rerun() {
    let lab = lab_with("command = ['sh', 'solver']", AMPLE);
    lab.write("solver", "echo RR");
    assert!(!lab.run(&[]).contains("warning"));
    assert!(!lab.run(&[]).contains("warning"));
    lab.write("solver", "echo RLRR");
    lab.edit("mine.toml", "strategies", "repeats = 2\nstrategies");
    let before = lab.runs("results/mine");
    assert_says(&lab.refusal(RUN), "belongs in {scratch} (--rerun 'theirs'");
    assert_eq!(lab.runs("results/mine"), before);
    assert!(!lab.run(&["--rerun", "theirs"]).contains("warning"));

    lab.edit("mine.toml", "'solver'", "'-c', 'true; echo RLRLRR'");
    assert_says(&lab.refusal(RUN), "--rerun 'theirs'");
    lab.run(&["--rerun", "theirs"]);
    assert_eq!(column(&lab.runs(OUT), "length"), ["2", "2", "6", "6"]);
}

#[test]
fn a_program_has_no_node_counts_in_any_table_or_chart() {
    let lab = lab_with(&shell("echo RR"), AMPLE);
    let row = row_of(&lab, 0);
    assert_eq!([&row["expanded"], &row["generated"], &row["stored"]], [""; 3]);
    let summary = rows(&lab.read("results/mine/summary.csv"));
    assert_eq!([&summary[0]["strategy"], &summary[0]["expanded_median"]], ["theirs", ""]);
    lab.exits(0, &["diff", "results/mine", "results/mine"]);
    for (folder, time, nodes) in
        [("mine/charts", "cactus", "cactus-nodes"), ("diff/diff-charts", "time", "nodes")]
    {
        let has_it =
            |name| lab.read(&format!("results/{folder}/tic-tac-go-board.{name}.svg")).contains("theirs");
        assert_eq!([time, nodes].map(has_it), [true, false]);
    }
    let page = lab.read("results/mine/report.md");
    assert!(!page.contains("scatter-nodes") && !page.contains("different spaces"));
    assert_says_all(&page, &["scatter-time", "Memory is a whole process's"]);
}

/// A config's CPU limit is never below its time limit, and a busy machine may give a program no second core. So
/// this gives the supervisor a job directly.
#[test]
fn the_cpu_time_of_all_its_processes_is_limited_together() {
    let lab = Lab::empty();
    lab.write("input", "");
    let spinning = "while :; do :; done & while :; do :; done & wait";
    let job = json!({
        "command": (["sh", "-c", spinning].map(OsString::from)),
        "environment": [],
        "tags": [],
        "working_folder": OsString::from("."),
        "input": OsString::from("input"),
        "scratch": OsString::from("scratch"),
        "wall": Duration::from_secs(60),
        "cpu": Duration::from_millis(300),
    });
    let mut command = lab.command(&["--searchlab-supervisor"]);
    let mut supervisor = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut lifeline = supervisor.stdin.take().unwrap();
    writeln!(lifeline, "{job}").unwrap();
    let printed = String::from_utf8(supervisor.wait_with_output().unwrap().stdout).unwrap();
    let finished: Value = serde_json::from_str(printed.lines().last().unwrap()).unwrap();
    let spent = |clock: &str| serde_json::from_value::<Duration>(finished["usage"][clock].clone()).unwrap();
    assert_eq!(finished["ending"], "OutOfTime");
    assert!(spent("cpu") >= Duration::from_millis(300) && spent("wall") < Duration::from_secs(60));
}

#[test]
#[ignore = "needs Fast Downward"]
fn fast_downward_agrees_with_us_on_every_shortest_length() {
    let lab = Lab::empty();
    lab.exits(0, &["run", concat!(env!("CARGO_MANIFEST_DIR"), "/examples/fast-downward/race.toml")]);
    let rows = lab.runs("results/fast-downward");
    assert_eq!(rows.len(), 21);
    for board in rows.chunk_by(|a, b| a["instance"] == b["instance"]) {
        for row in board {
            assert!(row["optimal"] == "true" || row["outcome"] == "unsolvable", "{board:?}");
            assert_eq!(row["length"], board[0]["length"], "{board:?}");
        }
    }
}

#[test]
fn a_program_gets_its_environment_and_may_answer_with_a_status() {
    let keys = "env = { MOVES = 'RR', N = 1, AT = '{domain};' }\nok_exit = [20, 10]";
    for (status, exit, outcome) in [(10, 0, "solved"), (0, 1, "error"), (3, 1, "error")] {
        let script = shell(&format!("echo $N $AT >seen; echo $MOVES; exit {status}"));
        let lab = lab_with(&format!("{script}\n{keys}"), AMPLE);
        assert_eq!(row_of(&lab, exit)["outcome"], outcome);
        assert_eq!(lab.read("seen"), "1 tic-tac-go;\n");
        lab.edit("mine.toml", "N = 1", "N = 2");
        assert_says(&lab.refusal(RUN), "`theirs` had env=");
    }
}

#[test]
fn a_program_with_grace_may_print_its_best_on_sigterm() {
    for (script, outcome) in [
        ("trap 'printf RR; exit 143' TERM; sleep 600 & wait", "solved"),
        ("(trap 'sleep 0.3; echo RR; exit' TERM; sleep 600 & wait); true", "solved"),
        ("trap 'echo RR' TERM; while :; do sleep 1; done", "solved"),
        ("echo RLRR; printf R; sleep 600", "solved"),
        ("trap 'echo bye; exit 1' TERM; sleep 600 & wait", "time_limit"),
        ("trap '' TERM; sleep 600", "time_limit"),
    ] {
        let row = row_of(&lab_with(&(shell(script) + "\ngrace = '1500ms'"), "time = '2500ms'"), 0);
        assert_eq!(row["outcome"], outcome, "{script}");
        assert!(row["time_ms"].parse::<f64>().unwrap() >= 1000.0, "{script}");
    }
}

#[test]
fn parameters_make_a_strategy_for_each_value() {
    let keys = "env = { LAST = '{last}' }\nparameters = { first = ['R', 'RLR'], last = 'R' }";
    let lab = lab_with(&format!("{}\n{keys}", shell("echo {first}$LAST")), AMPLE);
    lab.run(&[]);
    lab.edit("mine.toml", "'RLR'", "'RLR', 'RLRLR'");
    assert_says(&lab.run(&["--rerun", "theirs(first=R)"]), "2 already done, 2 to run");
    let runs = lab.runs("results/mine");
    let solutions =
        Vec::from_iter(runs[1..].iter().map(|row| format!("{} {}", row["strategy"], row["solution"])));
    assert_eq!(solutions, ["theirs(first=R) RR", "theirs(first=RLR) RLRR", "theirs(first=RLRLR) RLRLRR"]);
    assert!(runs[1]["options"].ends_with("; first=R; last=R"), "{runs:?}");
    assert_says(&lab.refusal(&[RUN, &["--rerun", "theirs(frist=R)"]].concat()), "did you mean `first`?");
}

#[test]
fn a_programs_own_counts_fill_their_columns_however_it_ends() {
    for (script, limits, status, cells) in [
        ("echo expanded: 12; echo log; echo generated:34; echo RR", AMPLE, 0, ["solved", "12", "34"]),
        (r"echo generated: 1; printf ' Generated: 0 \r\n'; echo RR", AMPLE, 0, ["solved", "", "0"]),
        ("echo RR; echo expanded: 12", AMPLE, 0, ["solved", "12", ""]),
        ("echo it expanded: 12; echo RR", AMPLE, 0, ["solved", "", ""]),
        ("echo expanded: 12", AMPLE, 0, ["gave_up", "12", ""]),
        ("echo log; echo expanded: 12", AMPLE, 0, ["gave_up", "12", ""]),
        ("echo expanded: 12; echo RU", AMPLE, 1, ["invalid", "12", ""]),
        ("echo expanded: 12; exit 3", AMPLE, 1, ["error", "12", ""]),
        ("echo expanded: 12; printf 'expanded: 9'; sleep 60", SHORT, 0, ["time_limit", "12", ""]),
        ("echo RR; echo expanded: 12; sleep 60", SHORT, 0, ["solved", "12", ""]),
    ] {
        let lab = lab_with(&shell(&format!("{script} ")), limits);
        let row = row_of(&lab, status);
        assert_eq!(["outcome", "expanded", "generated"].map(|name| &row[name]), cells, "{script}");
        assert_eq!([&row["stored"], &row["counters"]], ["", ""]);
        // Resuming reads the row, and writes it again.
        assert_eq!(row_of(&lab, status), row);
    }
}

#[test]
fn a_bad_count_is_named_and_does_not_cost_the_answer() {
    for value in ["-1", "1,000", "2.5", "12 nodes", "", "99999999999999999999"] {
        let script = format!("echo expanded: 3; echo expanded: {value}; echo generated: 7; echo RR");
        let lab = lab_with(&shell(&script), AMPLE);
        let complaint =
            format!("cannot read the count in `expanded: {value}`; print a whole number in digits alone");
        assert_says(&lab.run(&[]), &complaint);
        let row = row_of(&lab, 0);
        assert_eq!(["outcome", "expanded", "generated"].map(|name| &row[name]), ["solved", "", "7"]);
        assert_eq!(row["note"], complaint);
    }
}

#[test]
fn a_program_with_parameters_is_a_family_of_its_own() {
    let script = shell("echo expanded: {width}$DEPTH; echo RR");
    let keys = "env.DEPTH = '{depth}'\nparameters = { width = [1, 2], depth = [3, 4] }";
    let lab = race("'theirs', 'other', 'other(width=6)'", &format!("{script}\n{keys}"), AMPLE);
    let other = format!("[define.other]\n{}\nparameters.width = 5", shell("echo {width}; echo RR"));
    lab.write("mine.toml", lab.read("mine.toml") + &other);
    lab.run(&[]);
    let sweep = rows(&lab.read("results/mine/sweep.csv"));
    let mut members: Vec<_> =
        sweep.iter().map(|row| format!("{} {}={}", row["family"], row["option"], row["value"])).collect();
    members.sort();
    assert_eq!(
        members.join("; "),
        "other width=5; other width=6; theirs(depth=3) width=1; theirs(depth=3) width=2; theirs(depth=4) width=1; \
         theirs(depth=4) width=2; theirs(width=1) depth=3; theirs(width=1) depth=4; theirs(width=2) depth=3; \
         theirs(width=2) depth=4"
    );
}
