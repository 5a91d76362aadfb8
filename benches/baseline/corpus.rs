//! The real instances, as searchlab and as the baselines read them.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use searchlab::{Cost, Instance, Registry, Source};
use serde::Deserialize;

pub struct Corpus {
    pub domain: &'static str,
    pub instances: Vec<Instance>,
    /// The baseline's input, a line for each instance.
    pub lines: String,
}

#[derive(Deserialize)]
struct Board {
    id: String,
    puzzle: String,
}

#[derive(Deserialize)]
struct Level {
    id: String,
    capacity: usize,
    tubes: Vec<Vec<serde_json::Value>>,
}

impl Corpus {
    pub fn boards(shared: &Path) -> Result<Self> {
        let text = read(shared, "tic-tac-go/daily-boards.json")?;
        let boards: Vec<Board> = serde_json::from_str(&text)?;
        let lines = boards.iter().map(|Board { id, puzzle }| format!("{id} {puzzle}\n")).collect();
        Self::new("tic-tac-go", text, lines)
    }

    pub fn levels(shared: &Path, domain: &'static str) -> Result<Self> {
        let text = read(shared, "ball-sort/levels.jsonl")? + &read(shared, "ball-sort/large.jsonl")?;
        let levels = serde_json::Deserializer::from_str(&text).into_iter::<Level>();
        let lines = levels.map(|level| Ok(level?.line())).collect::<Result<_>>()?;
        Self::new(domain, text, lines)
    }

    pub fn boxoban(shared: &Path) -> Result<Self> {
        let mut text = String::new();
        for set in ["test", "medium", "hard"] {
            text += &(read(shared, &format!("sokoban/boxoban-{set}.sok"))?
                .replace("; ", &format!("; {set}-"))
                + "\n");
        }
        let line = |level: &str| level.trim().replacen('\n', " ", 1).replace('\n', "|") + "\n";
        let lines = text.split(';').skip(1).map(line).collect();
        Self::new("sokoban", text, lines)
    }

    pub fn trays(shared: &Path) -> Result<Self> {
        Self::table("sliding-tile", read(shared, "sliding-tile/korf100.csv")?)
    }

    pub fn stacks(shared: &Path, set: &str) -> Result<Self> {
        Self::table("pancakes", read(shared, &format!("pancake/{set}.csv"))?)
    }

    /// Of an id and a list of numbers a row.
    fn table(domain: &'static str, text: String) -> Result<Self> {
        let lines = text.lines().skip(1).map(|line| line.replace(',', " ") + "\n").collect();
        Self::new(domain, text, lines)
    }

    fn new(domain: &'static str, text: String, lines: String) -> Result<Self> {
        Ok(Self {
            domain,
            instances: Registry::default().instances(domain, &Source::new(domain, text))?,
            lines,
        })
    }
}

impl Level {
    /// The baseline wants one letter a ball.
    fn line(&self) -> String {
        let mut letters = HashMap::new();
        let mut letter = |colour| {
            let unused = char::from(b'A' + letters.len() as u8);
            *letters.entry(colour).or_insert(unused)
        };
        let tubes: Vec<String> =
            self.tubes.iter().map(|tube| tube.iter().map(&mut letter).collect()).collect();
        format!("{} {} {}\n", self.id, self.capacity, tubes.join(","))
    }
}

pub fn read(shared: &Path, file: &str) -> Result<String> {
    let path = shared.join("data").join(file);
    fs::read_to_string(&path).with_context(|| {
        format!("cannot read {}; name the folder that holds data/ with --shared", path.display())
    })
}

/// The fewest keys known for each board.
pub fn best_known(shared: &Path) -> Result<HashMap<String, Cost>> {
    let text = read(shared, "tic-tac-go/shortest.csv")?;
    let rows = csv::Reader::from_reader(text.as_bytes()).into_deserialize::<(String, Cost, bool)>();
    rows.map(|row| Ok(row.map(|(id, moves, _proven)| (id, moves))?)).collect()
}
