//! Rankers and networks: their training and their files.

mod models;
mod networks;
mod ranker;
