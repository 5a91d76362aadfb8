//! A run's promised factor and its counters, as `solve` shows them.

use crate::lab::{Lab, assert_says};

/// Depth-first search takes a long way here.
const ROOMY: &str = "P-----/------/---O--/------/-O----/------";

#[test]
fn solve_shows_a_factor_and_counters_as_text_and_as_json() {
    let lab = Lab::empty();
    let solve = |spec, format| lab.exits(0, &["solve", ROOMY, "--strategy", spec, "--format", format]).out;
    assert_says(
        &solve("wastar(weight=5, space=keys, h=lines)", "text"),
        "at most 5 times as long as the shortest",
    );
    let text = solve("idastar", "text");
    assert!(text.contains("It counted: iterations ") && !text.contains("at most"), "{text}");
    let runs: serde_json::Value = serde_json::from_str(&solve("idastar", "json")).unwrap();
    assert!(runs[0]["suboptimality"] == 1.0 && runs[0]["counters"]["iterations"].is_u64(), "{runs}");
}
