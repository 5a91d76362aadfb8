//! The time to generate one puzzle of each level, whose tail matters more than its mean.

use std::process::Command;
use std::time::Instant;

const SEEDS: usize = 200;

pub fn measure() {
    println!("Milliseconds for `generate sudoku --count 1`, start-up included, over {SEEDS} seeds");
    println!("{:12} {:>8} {:>8} {:>8}", "level", "median", "95th", "most");
    for level in ["normal", "challenging", "expert", "diabolical"] {
        let mut times: Vec<_> = (1..=SEEDS).map(|seed| millis(level, seed)).collect();
        times.sort_by(f64::total_cmp);
        let [median, high, most] = [50, 95, 100].map(|percent| times[SEEDS * percent / 100 - 1]);
        println!("{level:12} {median:8.2} {high:8.2} {most:8.2}");
    }
}

fn millis(level: &str, seed: usize) -> f64 {
    let mut command = Command::new(env!("CARGO_BIN_EXE_searchlab"));
    command.args(["generate", "sudoku", "--count", "1", "--difficulty", level, "--seed", &seed.to_string()]);
    let started = Instant::now();
    assert!(command.output().expect("searchlab starts").status.success());
    started.elapsed().as_secs_f64() * 1e3
}
