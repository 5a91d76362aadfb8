//! The figures that the solvers are held to, against the release.

use std::io::Write;
use std::path::Path;

use anyhow::Result;

use crate::binary::Run;
use crate::race::Race;
use crate::real_data::{self, BOARDS};

const LARGE: &str = "ball-sort/large.jsonl";
const GENERATED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/datasets/tic-tac-go.jsonl");
/// The fewest keys of the real boards, in all.
const FEWEST_KEYS: f64 = 10_464.0;

pub type Part = fn(&Race) -> Result<Vec<Figure>>;

pub const PARTS: [(&str, Part); 6] = [
    ("first", first),
    ("shortest", shortest),
    ("generated", generated),
    ("pour", pour),
    ("single", single),
    ("sudoku", sudoku),
];

pub struct Figure {
    pub name: String,
    pub measured: f64,
    pub target: f64,
    pub is_met: bool,
}

fn at_least(name: impl Into<String>, measured: f64, target: f64) -> Figure {
    Figure { name: name.into(), measured, target, is_met: measured >= target }
}

fn at_most(name: &str, measured: f64, target: f64) -> Figure {
    Figure { is_met: measured <= target, ..at_least(name, measured, target) }
}

fn speed_up(name: &str, [before, after]: [f64; 2], target: f64) -> Figure {
    at_least(format!("{name}: {before:.3} s, now {after:.3} s; times as fast"), before / after, target)
}

fn total(runs: &[Run]) -> f64 {
    runs.iter().map(|run| run.time_ms / 1e3).sum()
}

fn both(race: &Race, file: &str, domain: &str, strategy: &str) -> Result<[Vec<Run>; 2]> {
    let arguments = [format!("--domain={domain}"), format!("--strategy={strategy}")];
    race.least_times(|side| race.binaries[side].solve(&real_data::path(race.shared, file), &arguments))
}

fn first(race: &Race) -> Result<Vec<Figure>> {
    let runs = both(race, BOARDS, "tic-tac-go", "first")?;
    let slowest = |runs: &Vec<Run>| runs.iter().map(|run| run.time_ms / 1e3).fold(0.0, f64::max);
    let keys: f64 = runs[1].iter().map(|run| run.length.map_or(f64::INFINITY, f64::from)).sum();
    Ok(vec![
        speed_up("`first`, all boards", runs.each_ref().map(|runs| total(runs)), 2.5),
        speed_up("`first`, the slowest board", runs.each_ref().map(slowest), 3.0),
        at_most("`first`: keys over the fewest", keys / FEWEST_KEYS, 1.07),
    ])
}

fn shortest(race: &Race) -> Result<Vec<Figure>> {
    let mut runs = both(race, BOARDS, "tic-tac-go", "shortest")?;
    let [before, after] =
        runs.each_ref().map(|runs| runs.iter().map(|run| run.peak_bytes).max().unwrap_or(0) as f64);
    runs[1].sort_by(|a, b| b.time_ms.total_cmp(&a.time_ms));
    let threads = race.least_times(|side| {
        let ids = runs[1][..10].iter().map(|run| format!("--id={}", run.instance));
        let arguments: Vec<_> = ids.chain([format!("--strategy=shortest(threads={})", side + 1)]).collect();
        race.binaries[1].solve(&real_data::path(race.shared, BOARDS), &arguments)
    })?;
    Ok(vec![
        speed_up("`shortest`, all boards", runs.each_ref().map(|runs| total(runs)), 2.0),
        at_most("`shortest`: peak memory over the release's", after / before, 1.0),
        speed_up("A second thread, on the ten slowest", threads.each_ref().map(|runs| total(runs)), 1.6),
    ])
}

fn generated(race: &Race) -> Result<Vec<Figure>> {
    let runs = race.binaries[1].solve_within("60s", Path::new(GENERATED), &[])?;
    let proven = runs.iter().filter(|run| run.optimal).count();
    Ok(vec![at_least("Generated boards proven in 60 s each", proven as f64, runs.len() as f64)])
}

fn pour(race: &Race) -> Result<Vec<Figure>> {
    let runs = both(race, LARGE, "ball-sort", "shortest")?;
    Ok(vec![speed_up("Large levels, pouring", runs.each_ref().map(|runs| total(runs)), 2.0)])
}

fn single(race: &Race) -> Result<Vec<Figure>> {
    let [before, after] = race.binaries.each_ref().map(|binary| {
        let runs = binary.solve_within(
            "10s",
            &real_data::path(race.shared, LARGE),
            &["--domain=ball-sort-single".into()],
        );
        runs.map(|runs| runs.iter().filter(|run| run.optimal || run.outcome == "unsolvable").count())
    });
    let name = format!("Large levels settled one ball at a time in 10 s each: {}, now", before?);
    Ok(vec![at_least(name, after? as f64, 27.0)])
}

fn sudoku(race: &Race) -> Result<Vec<Figure>> {
    let figure = |(set, target)| {
        let (text, mut file) =
            (real_data::read(race.shared, &format!("sudoku/{set}.txt"))?, tempfile::NamedTempFile::new()?);
        let puzzles = text.lines().filter(|line| line.len() == 81).cycle().take(100_000);
        file.write_all(puzzles.collect::<Vec<_>>().join("\n").as_bytes())?;
        let mut seconds = [f64::MAX; 2];
        for side in race.sides() {
            seconds[side] = seconds[side].min(race.binaries[side].time_command(file.path(), "first")?);
        }
        Ok(speed_up(&format!("100,000 Sudokus of {set}, the whole command"), seconds, target))
    };
    [("top95", 2.0), ("hardest-1106", 1.3), ("17-clue", 2.0)].into_iter().map(figure).collect()
}
