//! Rankers and networks: their training and their files.

mod models;
mod networks;
mod ranker;

use crate::lab::Lab;

/// Holds so many boards in `easy.jsonl`.
fn with_easy_boards(count: usize) -> Lab {
    let lab = Lab::new();
    let boards =
        include_str!("../../../datasets/tic-tac-go.jsonl").lines().filter(|line| line.contains("easy"));
    lab.write("easy.jsonl", boards.take(count).collect::<Vec<_>>().join("\n"));
    lab
}
