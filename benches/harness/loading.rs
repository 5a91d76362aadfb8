//! The memory that loading takes, for each puzzle and form at its smallest.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use anyhow::{Context, Result};

use crate::command::{self, Figure, Usage};

/// The cap on memory, over the file's size. Both it and the peak count the program itself, a few MiB.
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

pub fn measure(folder: &Path, mib: u64) -> Result<Vec<Figure>> {
    let (path, mut most) = (folder.join("instances"), 0.0);
    println!("{:31} instances  seconds  peak memory over file size", "form");
    for (domain, form, [start, record, end]) in FORMS {
        // A child starts with its parent's peak, so the file is never held here.
        let (mut file, mut written) = (BufWriter::new(File::create(&path)?), 0);
        let records = (1..).map(|number: u64| record.replace('$', GRID).replace('%', &number.to_string()));
        let records = records.take_while(|record| {
            written += record.len() as u64;
            written < mib << 20
        });
        let mut parts = [start.to_owned()].into_iter().chain(records).chain([end.to_owned()]);
        parts.try_for_each(|part| file.write_all(part.as_bytes()))?;
        file.flush()?;

        // `verify` reads the whole file, and then asks which instance is meant.
        let (size, verify) = (fs::metadata(&path)?.len(), ["verify", "instances", "-", "--domain", domain]);
        let Usage { seconds, peak_bytes, stderr } =
            command::run(folder, Some(MOST_TIMES * size), 2, &verify)?;
        let count = stderr.split_once("the input has ").and_then(|(_, rest)| rest.split(' ').next());
        let (count, times) = (count.with_context(|| stderr.clone())?, peak_bytes / size as f64);
        println!("{domain:11}{form:20}{count:>10} {seconds:8.2} {times:6.1}");
        most = times.max(most);
    }
    Ok(vec![("peak memory over file size", most, MOST_TIMES as f64)])
}
