//! The guide's two ideas, in Rust.

use searchlab::search::{About, BestFirst, Run, Weight};
use searchlab::sliding_tile::{Position, Tray};
use searchlab::{Heuristic, Registry};

fn main() -> std::process::ExitCode {
    let squared = Heuristic::new("squared", "Each tile's distance from home, squared", |tray: &Tray| {
        let (side, mut homes) = (tray.side(), vec![0; tray.goal().len()]);
        tray.goal().iter().enumerate().for_each(|(cell, &tile)| homes[usize::from(tile)] = cell);
        let steps = move |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side);
        move |position: &Position| {
            let tiles = position.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0);
            Some(tiles.map(|(cell, &tile)| steps(cell, homes[usize::from(tile)]).pow(2) as u32).sum())
        }
    });
    let about = About::new("pwxd", "A* at first, and greedier once g has passed h").best_first();
    let registry = Registry::default().heuristic("sliding-tile", squared).strategy_with(about, |options| {
        let weight = Weight::read_factor(options, 2.0)?;
        let w = weight.get();
        let priority = move |g: f64, h: f64, _: &[f32]| match g < h {
            true => g + h,
            false => (g + (2.0 * w - 1.0) * h) / w,
        };
        Ok(move |run: &mut Run<'_>| BestFirst::by(run, priority).within(weight).start(run))
    });
    searchlab::main(registry)
}
