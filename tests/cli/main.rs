//! The command line, run as users run it.

mod config;
mod daily;
mod generate;
mod interruptions;
mod lab;
mod outside;
mod ranker;
mod report;
mod resume;
mod run;
mod screenshot;
mod serve;
mod shards;
mod site;
mod slurm;
mod solve;
mod sudoku;
mod usage;
mod verify;
