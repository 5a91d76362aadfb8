//! An empty folder to run `searchlab` in.

use std::collections::BTreeMap;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_searchlab");
pub const BOARDS: &str = r#"{"id": "near", "puzzle": "P---/-OO-/----"}
{"id": "far", "puzzle": "P---/-O--/--O-"}
{"id": "walled", "puzzle": "PWO/WWW/O--"}
"#;
pub const CONFIG: &str = r#"name = "mine"
datasets = ["boards.jsonl"]
strategies = ["bfs", "wastar(weight=2)"]

[limits]
expansions = 1000
"#;

pub const RUN: &[&str] = &["run", "mine.toml"];
pub const OUT: &str = "results/mine";

pub type Row = BTreeMap<String, String>;

pub struct Lab(TempDir);

/// What a command printed.
pub struct Printed {
    pub out: String,
    pub err: String,
}

impl Printed {
    /// Runs a command that must exit with `status`.
    #[track_caller]
    pub fn of(command: Command, stdin: &str, status: i32) -> Self {
        let ended = assert_cmd::Command::from_std(command).write_stdin(stdin).assert().code(status);
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self { out: text(&ended.get_output().stdout), err: text(&ended.get_output().stderr) }
    }
}

impl Lab {
    pub fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Holds `boards.jsonl`, and `mine.toml`, which makes 6 runs into `results/mine`.
    pub fn new() -> Self {
        Self::with("boards.jsonl", BOARDS, CONFIG)
    }

    /// Holds one dataset, and `mine.toml`.
    pub fn with(dataset: &str, instances: &str, config: &str) -> Self {
        let lab = Self::empty();
        lab.write(dataset, instances);
        lab.write("mine.toml", config);
        lab
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn bytes(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// Puts a script that prints 1 into `bin`, in place of a program of Slurm.
    pub fn fake(&self, program: &str) {
        let name = format!("bin/{program}");
        self.write(&name, "#!/bin/sh\necho 1\n");
        fs::set_permissions(self.path(&name), PermissionsExt::from_mode(0o755)).unwrap();
    }

    pub fn edit(&self, name: &str, old: &str, new: &str) {
        let text = self.read(name);
        assert!(text.contains(old), "{old} is not in {text}");
        self.write(name, text.replace(old, new));
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.current_dir(self.0.path()).args(args).env_remove("COLUMNS").env_remove("CLICOLOR_FORCE");
        command
    }

    /// Runs a command that must exit with `status`.
    #[track_caller]
    pub fn exits(&self, status: i32, args: &[&str]) -> Printed {
        self.piped("", status, args)
    }

    /// The same, with these environment variables.
    #[track_caller]
    pub fn exits_with(&self, variables: &[(&str, &str)], status: i32, args: &[&str]) -> Printed {
        let mut command = self.command(args);
        command.envs(variables.iter().copied());
        Printed::of(command, "", status)
    }

    /// Runs `mine.toml`, and returns standard error.
    #[track_caller]
    pub fn run(&self, flags: &[&str]) -> String {
        self.exits(0, &[RUN, flags].concat()).err
    }

    #[track_caller]
    pub fn piped(&self, stdin: &str, status: i32, args: &[&str]) -> Printed {
        Printed::of(self.command(args), stdin, status)
    }

    /// The message of a command that must be refused, with nothing on standard output.
    #[track_caller]
    pub fn refusal(&self, args: &[&str]) -> String {
        let printed = self.exits(2, args);
        assert_eq!(printed.out, "");
        printed.err
    }

    pub fn runs(&self, folder: &str) -> Vec<Row> {
        rows(&self.read(&format!("{folder}/runs.csv")))
    }

    pub fn manifest(&self, folder: &str) -> serde_json::Value {
        serde_json::from_str(&self.read(&format!("{folder}/manifest.json"))).unwrap()
    }

    /// runs.csv and progress.csv without their times.
    pub fn untimed(&self, folder: &str) -> [Vec<Row>; 2] {
        ["runs", "progress"].map(|file| {
            let mut rows = rows(&self.read(&format!("{folder}/{file}.csv")));
            rows.iter_mut().for_each(|row| row.retain(|column, _| !column.ends_with("_ms")));
            rows
        })
    }
}

pub fn rows(csv: &str) -> Vec<Row> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

/// Waits for what must happen soon, and fails rather than hang if it does not.
#[track_caller]
pub fn eventually(mut has_happened: impl FnMut() -> bool) {
    let start = Instant::now();
    while !has_happened() {
        assert!(start.elapsed() < Duration::from_secs(120), "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Runs these files of `tests/browser`.
pub fn passes_in_node(names: &[&str]) -> bool {
    node_tests(names).status().expect("node is installed").success()
}

pub fn node_tests(names: &[&str]) -> Command {
    let mut node = Command::new("node");
    node.arg("--test").args(names.iter().map(|name| format!("tests/browser/{name}.test.js")));
    node.env("SEARCHLAB", BINARY).env_remove("GAMES_MODULE");
    node
}

pub fn column<'a>(rows: &'a [Row], name: &str) -> Vec<&'a str> {
    rows.iter().map(|row| row[name].as_str()).collect()
}

#[track_caller]
pub fn assert_says(text: &str, expected: &str) {
    assert!(text.contains(expected), "expected {expected:?} in:\n{text}");
}

#[track_caller]
pub fn assert_says_all(text: &str, parts: &[&str]) {
    parts.iter().for_each(|part| assert_says(text, part));
}
