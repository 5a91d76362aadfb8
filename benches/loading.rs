//! The memory that loading takes, for each puzzle and form at its smallest: `cargo bench --bench loading`.
//!
//! Each file is loaded by `searchlab verify`, under a cap of 10 times the file's size on the memory that it may
//! allocate. Arguments after `--`: a size in MiB, 12 by default, and a word that the forms' names must contain.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::process::{Command, ExitCode};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use nix::sys::resource::{Resource, UsageWho, getrusage, setrlimit};

const MOST_TIMES: u64 = 10;
const GRID: &str = "..3..8.4.5.41.6798.89542...41..8.92...89.54.1.524..3.7..1....5.....1.6.3637..92..";

/// The domain, the form's name, and the file: its start, a record with `%` for its number and `$` for a grid, and
/// its end.
const FORMS: [(&str, &str, [&str; 3]); 17] = [
    ("tic-tac-go", "lines", ["", "-P-O-O-X-\n", ""]),
    ("tic-tac-go", "lines with warnings", ["", "-P-O---X-\n", ""]),
    ("tic-tac-go", "grids", ["", "-P-\nO-O\n-X-\n\n", ""]),
    ("tic-tac-go", "csv", ["id,puzzle\n", "%,P--O-O-X-\n", ""]),
    ("tic-tac-go", "json lines", ["", "{\"puzzle\":\"-P-O-O-X-\"}\n", ""]),
    ("tic-tac-go", "json array", ["[", "{\"puzzle\":\"-P-O-O-X-\"},", "{\"puzzle\":\"-P-O-O-X-\"}]"]),
    ("ball-sort", "lines", ["", "ab;ba;-\n", ""]),
    ("ball-sort", "titled tubes", ["", "L%\nab\nba\n-\n\n", ""]),
    ("ball-sort", "brackets", ["", "[a,b]\n[b,a]\n[]\n\n", ""]),
    ("ball-sort", "csv", ["id,tubes\n", "%,ab;ba;-\n", ""]),
    ("ball-sort", "json lines", ["", "[[1,2],[2,1],[]]\n", ""]),
    ("ball-sort", "json array", ["[", "[[1,2],[2,1],[]],", "[[1,2],[2,1],[]]]"]),
    ("sudoku", "lines", ["", "$\n", ""]),
    ("sudoku", "lines with ids", ["", "% $\n", ""]),
    ("sudoku", "csv", ["id,puzzle\n", "%,$\n", ""]),
    ("sudoku", "json lines", ["", "{\"puzzle\":\"$\"}\n", ""]),
    ("sudoku", "xml", ["<opensudoku>\n", "<game data=\"$\"/>\n", "</opensudoku>"]),
];

fn main() -> Result<ExitCode> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    if let [flag, domain, path] = &arguments[..]
        && flag == "--load"
    {
        return load(domain, path);
    }
    // `cargo test --all-targets` runs benchmarks too, without this flag.
    if !arguments.iter().any(|argument| argument == "--bench") {
        return Ok(ExitCode::SUCCESS);
    }
    let mut given = arguments.iter().filter(|argument| !argument.starts_with("--"));
    let mib: usize = given.next().map_or(Ok(12), |size| size.parse())?;
    let word = given.next().map_or("", String::as_str);
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("instances");
    let mut all_met = true;
    println!("{:31} instances  seconds  peak memory over file size (under {MOST_TIMES})", "form");
    for (domain, form, [start, record, end]) in FORMS.into_iter().filter(|form| form.1.contains(word)) {
        // A child starts with its parent's peak, so the file is never held here.
        let (mut file, mut written) = (BufWriter::new(File::create(&path)?), 0);
        let records = (1..).map(|number: u64| record.replace('$', GRID).replace('%', &number.to_string()));
        let records = records.take_while(|record| {
            written += record.len();
            written < mib << 20
        });
        let mut parts = [start.to_owned()].into_iter().chain(records).chain([end.to_owned()]);
        parts.try_for_each(|part| file.write_all(part.as_bytes()))?;
        file.flush()?;
        print!("{domain:11}{form:20}");
        std::io::stdout().flush()?;
        let is_met =
            Command::new(env::current_exe()?).args(["--load", domain]).arg(&path).status()?.success();
        println!("{}", if is_met { "met" } else { "MISSED" });
        all_met &= is_met;
    }
    Ok(if all_met { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Both the cap and the peak count the program itself, a few MiB.
fn load(domain: &str, path: &str) -> Result<ExitCode> {
    let size = fs::metadata(path)?.len();
    setrlimit(Resource::RLIMIT_DATA, MOST_TIMES * size, MOST_TIMES * size)?;
    let start = Instant::now();
    // It reads the whole file, and then asks which instance is meant.
    let output = Command::new(env!("CARGO_BIN_EXE_searchlab"))
        .args(["verify", path, "-", "--domain", domain])
        .output()?;
    let message = String::from_utf8_lossy(&output.stderr);
    let count = message.split_once("the input has ").and_then(|(_, rest)| rest.split(' ').next());
    let count = count.with_context(|| message.to_string())?;
    let unit = if cfg!(target_os = "macos") { 1.0 } else { 1024.0 };
    let times = getrusage(UsageWho::RUSAGE_CHILDREN)?.max_rss() as f64 * unit / size as f64;
    print!("{count:>10} {:8.2} {times:6.1}  ", start.elapsed().as_secs_f64());
    ensure!(times < MOST_TIMES as f64, "it took too much memory");
    Ok(ExitCode::SUCCESS)
}
