//! A harness for research on search strategies.

mod input;
mod puzzles;
mod report;
mod results;
