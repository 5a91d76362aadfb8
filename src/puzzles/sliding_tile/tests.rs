//! The heuristics against their definitions, and the searches against published counts.

use std::collections::HashMap;

use super::estimator::Estimator;
use super::generate::{shuffled, walked};
use super::linear_conflict::LinearConflict;
use super::manhattan::Manhattan;
use super::pattern_database::PatternDatabase;
use super::position::{CellList, Packed};
use super::replay::replay;
use super::samples::successors;
use super::settings::Tables;
use super::tray::{Costs, Tray, blank, blank_first, blank_last};
use crate::Outcome;
use crate::puzzles::dice::Dice;
use crate::puzzles::survey::survey;
use crate::puzzles::tests::{generated, solve};

const TILES: &str = "sliding-tile";
const HEAVY: &str = "sliding-tile-heavy";

/// The four of Korf's hundred that IDA* finds easiest, with the lengths and generated nodes of his paper.
const KORF: [(&str, u32, u64); 4] = [
    ("0 1 9 7 11 13 5 3 14 12 4 2 8 6 10 15", 42, 540_860),
    ("14 1 9 6 4 8 12 5 7 2 3 0 10 11 13 15", 45, 546_344),
    ("4 5 7 2 9 14 12 13 0 3 6 11 8 1 15 10", 42, 877_823),
    ("13 8 14 3 9 1 0 7 15 5 4 10 12 2 6 11", 41, 927_212),
];

#[test]
fn classic_ida_star_generates_the_published_nodes() {
    for (tiles, length, published) in KORF {
        let attempt = solve(TILES, "idastar(table=0, h=manhattan)", tiles);
        // The paper counts the start too.
        assert_eq!((attempt.length, attempt.optimal, attempt.generated + 1), (Some(length), true, published));
    }
}

#[test]
fn bae_agrees_with_a_star_and_expands_fewer_states() {
    let mut expanded = [0, 0];
    for (tiles, length, _) in KORF {
        for (spec, expanded) in ["astar", "bae"].iter().zip(&mut expanded) {
            let attempt = solve(TILES, &format!("{spec}(h=linear-conflict)"), tiles);
            assert_eq!((attempt.length, attempt.optimal), (Some(length), true), "{spec}");
            *expanded += attempt.expanded;
        }
    }
    assert!(expanded[1] < expanded[0], "{expanded:?}");
}

#[test]
fn every_prover_agrees_on_random_trays_of_each_side_under_each_heuristic() {
    let mut dice = Dice::new(2);
    for (side, moves) in [(3, 200), (4, 30), (5, 26)].repeat(3) {
        let text = walked(side, moves, &mut dice).to_json("tray");
        let shortest = solve(TILES, "astar(h=manhattan)", &text).length;
        for name in [
            "bae(",
            "shortest(",
            "idastar(table=0, ",
            "portfolio(members=[idastar(table=0), bae], until=proof, ",
        ] {
            for h in ["manhattan", "linear-conflict", "pdb"] {
                let attempt = solve(TILES, &format!("{name}h={h}, tables=small)"), &text);
                assert_eq!((attempt.length, attempt.optimal), (shortest, true), "{name}{h} on {text}");
            }
        }
    }
}

#[test]
fn heavy_tiles_take_more_moves_where_that_is_cheaper() {
    let tray = "4 2 6 0 1 3 8 7 5";
    let cheapest = solve(HEAVY, "shortest", tray);
    assert_eq!((cheapest.length, cheapest.solution.unwrap().len()), (Some(98), 25));
    assert_eq!(solve(TILES, "astar(h=manhattan)", tray).length, Some(21));
}

#[test]
fn every_prover_agrees_on_heavy_trays_of_each_side() {
    let mut dice = Dice::new(5);
    for (side, moves) in [(3, 60), (4, 22), (5, 18)].repeat(2) {
        let text = walked(side, moves, &mut dice).to_json("tray");
        let cheapest = solve(HEAVY, "astar", &text).length;
        for spec in ["bae", "shortest", "idastar"] {
            let attempt = solve(HEAVY, spec, &text);
            assert_eq!((attempt.length, attempt.optimal), (cheapest, true), "{spec} on {text}");
        }
    }
}

#[test]
fn first_needs_little_search_on_a_shuffled_heavy_15_puzzle() {
    for text in generated(TILES, "side=4", 3, 1).unwrap() {
        let attempt = solve(HEAVY, "first", &text);
        assert!(attempt.length.is_some() && attempt.expanded < 30_000, "{attempt:?}");
    }
}

#[test]
fn the_weighted_distance_counts_each_step_as_its_tile() {
    // 5 and 3 are two steps from home, and 1, 8 and 7 are one.
    assert_eq!(solve(HEAVY, "greedy", "1 0 2 5 4 3 6 8 7").h_initial, Some(1 + 2 * (5 + 3) + 8 + 7));
}

/// The moves from every position of the 8-puzzle to a goal, by the replay's rules.
fn distances(goal: &[u8]) -> HashMap<Vec<u8>, u32> {
    let start = successors(goal).remove(0);
    let (trays, to_win) =
        survey(start, usize::MAX, |tiles| tiles == goal, |tiles| successors(tiles)).unwrap();
    trays.into_iter().zip(to_win.into_iter().map(Option::unwrap)).collect()
}

fn estimate<E: Estimator, const SIDE: usize>(estimator: &E, tiles: &[u8]) -> u32 {
    E::estimate(&estimator.of(&Packed::<SIDE>::new(tiles).tiles()))
}

#[test]
fn on_the_whole_8_puzzle_each_heuristic_is_a_bound_and_the_full_table_is_exact() {
    for goal in [blank_last(9), vec![1, 2, 3, 8, 0, 4, 7, 6, 5], vec![3, 1, 2, 4, 5, 6, 7, 0, 8]] {
        let tray = Tray::new(goal.clone(), goal.clone());
        let (manhattan, conflict) = (Manhattan::<3>::new(&tray), LinearConflict::<3>::new(&tray));
        let [split, full] =
            [Tables::Small, Tables::Medium].map(|size| PatternDatabase::<3>::new(&tray, size).unwrap());
        let distances = distances(&goal);
        assert_eq!(distances.len(), 181_440);
        for (tiles, &distance) in &distances {
            let least = estimate::<_, 3>(&manhattan, tiles);
            let others = [estimate::<_, 3>(&conflict, tiles), estimate::<_, 3>(&split, tiles)];
            assert!(others.iter().all(|h| (least..=distance).contains(h)), "{tiles:?}");
            assert_eq!(estimate::<_, 3>(&full, tiles), distance, "{tiles:?}");
        }
        let mut dice = Dice::new(3);
        for tiles in (0..200).map(|_| shuffled(3, &mut dice).tiles().to_vec()) {
            assert_eq!(Tray::new(tiles.clone(), goal.clone()).is_solvable(), distances.contains_key(&tiles));
        }
    }
}

/// Along a random walk from the goal: the estimate that follows the moves is the one from scratch, and changes by 1.
fn follows_moves<E: Estimator, const SIDE: usize>(make: impl Fn(&Tray) -> E) {
    let mut dice = Dice::new(4);
    for goal in
        [blank_first(SIDE * SIDE), blank_last(SIDE * SIDE), shuffled(SIDE, &mut dice).tiles().to_vec()]
    {
        let (estimator, mut tiles) =
            (make(&Tray::new(goal.clone(), goal.clone())), Packed::<SIDE>::new(&goal).tiles());
        let mut memo = estimator.of(&tiles);
        assert_eq!(E::estimate(&memo), 0);
        for _ in 0..5000 {
            let (to, before) = (blank(&tiles), E::estimate(&memo));
            let from = dice.pick(&CellList::beside(SIDE, to, to).collect::<Vec<_>>());
            memo = estimator.after(&memo, &tiles, from, to);
            tiles.swap(from, to);
            assert_eq!(
                (E::estimate(&memo), E::estimate(&memo).abs_diff(before)),
                (E::estimate(&estimator.of(&tiles)), 1)
            );
        }
    }
}

#[test]
fn each_estimate_follows_the_moves_and_is_consistent() {
    follows_moves::<_, 5>(Manhattan::<5>::new);
    follows_moves::<_, 4>(LinearConflict::<4>::new);
    follows_moves::<_, 5>(LinearConflict::<5>::new);
    follows_moves::<_, 4>(|tray| PatternDatabase::<4>::new(tray, Tables::Small).unwrap());
    follows_moves::<_, 5>(|tray| PatternDatabase::<5>::new(tray, Tables::Small).unwrap());
}

#[test]
fn three_tiles_in_reverse_order_cost_two_detours_and_not_three() {
    let tiles = vec![0, 1, 2, 5, 4, 3, 6, 7, 8];
    assert_eq!(
        estimate::<_, 3>(&LinearConflict::<3>::new(&Tray::new(tiles.clone(), blank_first(9))), &tiles),
        4 + 4
    );
}

#[test]
fn a_tray_of_the_wrong_parity_is_unsolvable_at_once_with_the_other_goal_named() {
    let toy = solve(
        TILES,
        "shortest",
        r#"{"tiles": "1 2 3 4 5 6 7 8 9 10 11 12 13 14 0 15", "goal": "blank first"}"#,
    );
    assert_eq!((toy.outcome, toy.expanded), (Outcome::Unsolvable, 0));
    assert!(toy.note.ends_with("with --blank-last"), "{}", toy.note);
    assert_eq!(solve(TILES, "bae", "0 2 1 3 4 5 6 7 8").note, "the tray has the wrong parity for its goal");
}

#[test]
fn a_replay_names_the_first_bad_move() {
    let tray = Tray::new(vec![1, 4, 2, 3, 0, 5, 6, 7, 8], blank_first(9));
    assert_eq!([Costs::Unit, Costs::Heavy].map(|costs| replay(&tray, costs, "u, l")), [Ok(2), Ok(5)]);
    for (solution, cause) in [
        ("UU", "move 2: U takes the blank off"),
        ("ULR", "move 3: the tray is already"),
        ("U4", "move 2: \"4\" is no move"),
        ("U", "the tiles end"),
    ] {
        assert!(
            replay(&tray, Costs::Unit, solution).unwrap_err().to_string().starts_with(cause),
            "{solution}"
        );
    }
}
