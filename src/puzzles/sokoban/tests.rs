//! The prunings and bounds against plain breadth-first search, and levels of every size.

use super::Sokoban;
use super::heuristics::matching::Matching;
use super::heuristics::push_distances::NEVER;
use super::rules::replay::replay;
use super::rules::{Level, Measure};
use super::samples::{fewest, levels};
use crate::puzzles::dice::Dice;
use crate::puzzles::tests::{instances, solve};
use crate::{Limits, Outcome, Registry, Source};

const DOMAINS: [(&str, Measure); 2] = [("sokoban", Measure::Moves), ("sokoban-pushes", Measure::Pushes)];

#[test]
fn no_pruning_or_bound_loses_the_shortest_solution_and_each_saves_work() {
    let specs = [
        "astar(h=blind, freeze=false, corrals=false)",
        "astar(h=blind, corrals=false)",
        "astar(h=blind)",
        "astar(h=matching)",
        "astar",
    ];
    for (domain, measure) in DOMAINS {
        let (mut expanded, mut unsolvable) = ([0; 5], 0);
        for level in levels(40, 7, 3, 3).chain(levels(12, 8, 4, 4)) {
            let (text, fewest) = (level.to_string(), fewest(&level, measure));
            unsolvable += usize::from(fewest.is_none());
            for (spec, expanded) in specs.iter().zip(&mut expanded) {
                let attempt = solve(domain, spec, &text);
                assert_eq!(attempt.length, fewest, "{spec} on {domain}\n{text}");
                assert!(
                    attempt.optimal || attempt.outcome == Outcome::Unsolvable,
                    "{spec} on {domain}\n{text}"
                );
                *expanded += attempt.generated;
            }
        }
        assert!(
            unsolvable >= 10 && expanded.is_sorted_by(|more, fewer| more > fewer),
            "{domain}: {expanded:?}"
        );
    }
}

/// Too large for the replay's search, so the unpruned graph, which that has checked, stands in for it.
#[test]
fn corrals_lose_nothing_among_many_boxes() {
    for (domain, _) in DOMAINS {
        for text in levels(40, 9, 6, 5).map(|level| level.to_string()) {
            let [with, without] =
                ["astar", "astar(h=matching, corrals=false)"].map(|spec| solve(domain, spec, &text));
            assert_eq!((with.outcome, with.length), (without.outcome, without.length), "{domain}\n{text}");
        }
    }
}

#[test]
fn a_matching_is_the_cheapest_of_all_assignments_also_after_a_box_moves() {
    fn cheapest(rows: &[Vec<u16>], taken: u32) -> Option<u32> {
        let Some((row, rest)) = rows.split_first() else { return Some(0) };
        let open = row.iter().enumerate().filter(|&(goal, &cost)| taken >> goal & 1 == 0 && cost != NEVER);
        open.filter_map(|(goal, &cost)| Some(u32::from(cost) + cheapest(rest, taken | 1 << goal)?)).min()
    }
    let mut dice = Dice::new(6);
    for boxes in (1..=6).cycle().take(600) {
        let mut row = || {
            (0..boxes)
                .map(|_| if dice.one_in(3) { NEVER } else { dice.between(0, 9) as u16 })
                .collect::<Vec<_>>()
        };
        let (rows, moved): (Vec<_>, _) = ((0..boxes).map(|_| row()).collect(), row());
        let matching = Matching::of(rows.iter().map(Vec::as_slice));
        assert_eq!(matching.as_ref().map(Matching::cost), cheapest(&rows, 0));
        if let Some(matching) = matching {
            let (index, mut after) = (dice.between(0, boxes - 1), rows.clone());
            after[index].clone_from(&moved);
            assert_eq!(matching.cost_with(index, &moved), cheapest(&after, 0));
        }
    }
}

#[test]
fn levels_of_each_size_of_set_and_with_any_number_of_boxes_are_solved() {
    for (side, boxes) in [(9, 2), (10, 3), (17, 3), (18, 3), (64, 2), (64, 60), (66, 2), (128, 2), (128, 60)]
    {
        let row = |start: &str| format!("#{start:-<width$}#\n", width = side - 2);
        let wall = "#".repeat(side) + "\n";
        let text = format!(
            "{wall}{}{}{}{wall}",
            row("@"),
            row("-$.").repeat(boxes),
            row("").repeat(side - 3 - boxes)
        );
        let pushes = solve("sokoban-pushes", "shortest", &text);
        assert_eq!((pushes.length, pushes.optimal), (Some(boxes as u32), true), "{side}");
        assert_eq!(solve("sokoban", "greedy", &text).outcome, Outcome::Solved, "{side}");
        if boxes <= 3 {
            assert_eq!(solve("sokoban", "shortest", &text).length, Some(3 * boxes as u32 - 1), "{side}");
        }
    }
}

#[test]
fn the_largest_level_is_crossed_from_corner_to_corner_or_stops_at_its_memory_limit() {
    let text = format!("128#|#@125-#|{}#124-$.#|128#", "#126-#|".repeat(124));
    assert_eq!(solve("sokoban", "shortest", &text).length, Some(125 + 123 + 1));
    let registry = Registry::default();
    let level = &registry.instances("sokoban", &Source::new("level", text)).unwrap()[0];
    let limits = Limits { memory: Some(16 << 20), ..Limits::default() };
    assert_eq!(registry.solver("sokoban", "astar").unwrap().run(level, limits).outcome, Outcome::MemoryLimit);
}

#[test]
fn what_is_walled_off_must_be_in_place_already() {
    assert_eq!(solve("sokoban", "shortest", "7#|#@$.#*#|7#").solution.as_deref(), Some("R"));
    for lost in ["8#|#@$.#$.#|8#", "8#|#@*-#$.#|8#", "8#|#@$$.#.#|8#"] {
        assert_eq!(solve("sokoban", "shortest", lost).outcome, Outcome::Unsolvable, "{lost}");
    }
}

#[test]
fn a_replay_counts_by_its_measure_and_names_the_first_bad_move() {
    let level = instances(&Sokoban::MOVES, "7#|#@-$-.#|7#").remove(0);
    assert_eq!(
        [Measure::Moves, Measure::Pushes].map(|measure| replay(&level, measure, "r RR")),
        [Ok(3), Ok(2)]
    );
    for (solution, cause) in [
        ("u", "move 1: u runs into a wall"),
        ("rr", "move 2: r pushes a box"),
        ("R", "move 1: R pushes nothing"),
        ("rRRl", "move 4: every box is already"),
        ("r2", "move 2: \"2\" is no move"),
        ("rR", "it ends with a box off"),
    ] {
        assert!(
            replay(&level, Measure::Moves, solution).unwrap_err().to_string().starts_with(cause),
            "{solution}"
        );
    }
}

#[test]
fn a_level_is_known_in_a_mirror_and_survives_packing() {
    for original in levels(10, 8, 3, 7) {
        let mirrored: Vec<_> = original.to_string().lines().map(|row| row.bytes().rev().collect()).collect();
        assert_eq!(Level::new(&mirrored).unwrap().canonical(), original.canonical());
        let mut bytes = Vec::new();
        original.pack(&mut bytes);
        assert_eq!(Level::unpack(&bytes), original);
    }
}

#[test]
fn a_level_with_many_boxes_is_found() {
    let mut dice = Dice::new(1);
    let level = (0..20).find_map(|_| super::generate::level(16, 20, 8, 160, &mut dice)).unwrap();
    assert_eq!(level.boxes().count(), 20);
    assert!(level.boxes().filter(|&square| level.goals().all(|goal| goal != square)).count() >= 10);
}
