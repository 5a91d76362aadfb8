//! A puzzle's own defaults, and heuristics that are the default or refuse an instance.

use searchlab::sliding_tile::{Position, Tray};
use searchlab::{Heuristic, Limits, Outcome, Registry};

use crate::lab::{counts, instance};

const BEND: &str =
    "type octile\nheight 3\nwidth 9\nmap\n....@....\n....@....\n.........\nversion 1\n0 a.map 9 3 0 0 8 0 0";

#[test]
fn a_preset_gives_way_to_the_users_options() {
    let registry = Registry::default();
    let query = instance(&registry, "grid", BEND);
    let run = |spec| counts(&registry.solver("grid", spec).unwrap().run(&query, Limits::default()));
    assert_eq!(run("shortest"), run("astar(space=jumps)"));
    assert_eq!(run("shortest(space=cells)"), run("astar"));
    assert_ne!(run("shortest"), run("astar"));
}

#[test]
fn a_search_from_both_ends_is_refused_under_the_settings_that_cannot_be_reversed() {
    let registry = Registry::default();
    assert!(registry.solver("grid", "bae").is_ok());
    for spec in ["bae(space=jumps)", "portfolio(members=[bae], space=jumps)"] {
        assert!(registry.solver("grid", spec).err().unwrap().to_string().contains("use space=cells"));
    }
}

#[test]
fn a_run_does_not_depend_on_the_buffers_that_earlier_ones_left() {
    let registry = Registry::default();
    let solver = registry.solver("grid", "astar").unwrap();
    let run = |text: &str| {
        let attempt = solver.run(&instance(&registry, "grid", text), Limits::default());
        (counts(&attempt), attempt.stored, attempt.peak_bytes)
    };
    let rows = (".".repeat(300) + "\n").repeat(300);
    let fresh = run(BEND);
    run(&format!("type octile\nheight 300\nwidth 300\nmap\n{rows}version 1\n0 a.map 300 300 0 0 299 200 0"));
    assert_eq!(run(BEND), fresh);
}

#[test]
fn a_heuristic_can_be_the_default_and_refuse_an_instance() {
    let seven = Heuristic::new("seven", "", |_: &Tray| |_: &Position| Some(7));
    let only_small = |tray: &Tray| (tray.side() > 3).then(|| "it knows only the 8-puzzle".into());
    let registry = Registry::default().heuristic("sliding-tile", seven.by_default().refusing(only_small));
    let run = |spec, text| {
        let tray = instance(&registry, "sliding-tile", text);
        registry.solver("sliding-tile", spec).unwrap().run(&tray, Limits::default())
    };
    let large = "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15";
    assert_eq!(run("greedy", "1 0 2 3 4 5 6 7 8").h_initial, Some(7));
    assert_eq!(run("greedy(h=manhattan)", large).outcome, Outcome::Solved);
    for spec in ["greedy", "focal(h=manhattan, by=seven)"] {
        let refused = run(spec, large);
        assert_eq!((refused.outcome, &*refused.note), (Outcome::Error, "it knows only the 8-puzzle"));
    }
}
