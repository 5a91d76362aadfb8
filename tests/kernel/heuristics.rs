//! Heuristics from another crate.

use std::collections::HashSet;
use std::sync::{Arc, Mutex};

use searchlab::sliding_tile::{self, Tray};
use searchlab::tic_tac_go::{Board, Position};
use searchlab::{Attempt, Conformance, Heuristic, Judgement, Limits, Outcome, Registry, ball_sort, sudoku};

use crate::lab::{TIC_TAC_GO, counts, hard_board, instance, solve, within};

#[test]
fn the_highest_estimate_is_no_dead_end_and_takes_no_memory() {
    let wild = Heuristic::new("wild", "", |_: &Board| |_: &Position| Some(u32::MAX));
    let registry = Registry::default().heuristic(TIC_TAC_GO, wild);
    let board = instance(&registry, TIC_TAC_GO, "----XO/-P-X--/----XO");
    let names = "first shortest bfs dfs uniform-cost astar wastar anytime-wastar xdp xup focal ees greedy lazy alternation \
                 focused novelty curious ranked idastar layered beam committed-beam portfolio";
    for spec in names.split(' ').map(|name| format!("{name}(h=wild)")) {
        let attempt = solve(&registry, &spec, &board);
        assert!(attempt.outcome == Outcome::Solved && attempt.peak_bytes < 8 << 20, "{spec}: {attempt:?}");
    }
}

fn with_heuristics() -> Registry {
    let high_corner = |position: &sudoku::Position| Some(10 - u32::from(position.digit(0, 0).unwrap_or(9)));
    let mixed = |position: &ball_sort::Position| {
        Some(position.tubes().filter(|tube| tube.windows(2).any(|pair| pair[0] != pair[1])).count() as u32)
    };
    Registry::default()
        .heuristic(
            "ball-sort",
            Heuristic::new("mixed", "Tubes of several colours", move |_: &ball_sort::Level| mixed)
                .admissible(),
        )
        .heuristic("sudoku", Heuristic::new("high", "", move |_: &sudoku::Grid| high_corner))
}

#[test]
fn a_heuristic_can_be_added_to_any_puzzle() {
    let registry = with_heuristics();
    Conformance::of(&registry).only("mixed").assert();
    let level = instance(&registry, "ball-sort", "a b a b; b a b a; -; -");
    let run =
        |domain, spec, instance| registry.solver(domain, spec).unwrap().run(instance, Limits::default());
    let (own, added) = (run("ball-sort", "astar", &level), run("ball-sort", "astar(h=mixed)", &level));
    assert_eq!((added.h_initial, added.length, added.optimal), (Some(2), own.length, true));
    let empty = instance(&registry, "sudoku", &".".repeat(81));
    assert_ne!(run("sudoku", "dfs(h=high)", &empty).solution, run("sudoku", "dfs", &empty).solution);
    assert!(registry.solver("ball-sort-single", "astar(h=mixed)").is_err());
}

#[test]
#[should_panic(expected = "which sudoku's instances are not")]
fn a_heuristic_for_another_puzzle_is_refused_when_it_is_registered() {
    _ = Registry::default().heuristic("sudoku", Heuristic::new("h", "", |_: &Board| |_: &Position| Some(0)));
}

fn manhattan(tiles: &[u8]) -> u32 {
    let steps = |(cell, &tile): (u8, &u8)| (cell / 3).abs_diff(tile / 3) + (cell % 3).abs_diff(tile % 3);
    (0..).zip(tiles).filter(|&(_, &tile)| tile != 0).map(steps).map(u32::from).sum()
}

fn on_a_tray(heuristic: Heuristic, spec: &str) -> Attempt {
    let registry = Registry::default().heuristic("sliding-tile", heuristic.consistent());
    let tray =
        instance(&registry, "sliding-tile", r#"{"tiles": [7,2,4,5,0,6,8,3,1], "goal": [0,1,2,3,4,5,6,7,8]}"#);
    registry.solver("sliding-tile", spec).unwrap().run(&tray, within(1_000_000))
}

#[test]
fn an_added_heuristic_searches_as_the_built_in_one_does_also_in_place() {
    let mine = || {
        Heuristic::new("mine", "", |_: &Tray| {
            |position: &sliding_tile::Position| Some(manhattan(position.tiles()))
        })
    };
    for spec in ["astar(h=H)", "wastar(h=H, batch=8)", "idastar(h=H, table=0)", "shortest(h=H)"] {
        let [added, own] = ["mine", "manhattan"].map(|h| on_a_tray(mine(), &spec.replace('H', h)));
        assert_eq!(counts(&added), counts(&own), "{spec}");
    }
}

#[test]
fn keeping_a_heuristics_values_changes_no_search_that_drops_states() {
    let mine = || {
        Heuristic::new("mine", "", |_: &Tray| {
            |position: &sliding_tile::Position| {
                Some(manhattan(position.tiles())).filter(|_| position.tiles()[0] != 8)
            }
        })
    };
    for spec in [
        "astar(h=mine)",
        "greedy(h=mine, batch=8)",
        "anytime-wastar(h=mine)",
        "anytime-wastar(h=mine, batch=8)",
    ] {
        let [cheap, costly] = [mine(), mine().costly()].map(|heuristic| on_a_tray(heuristic, spec));
        assert!(cheap.outcome == Outcome::Solved && costly.evaluated < cheap.evaluated, "{spec}");
        let search = |it: Attempt| (it.expanded, it.generated, it.stored, it.reopened, it.solution);
        assert_eq!(search(cheap), search(costly), "{spec}");
    }
}

#[test]
fn a_costly_heuristic_is_asked_once_a_state_and_in_batches() {
    let largest_call = |spec: &str| {
        let calls = Arc::new(Mutex::new(Vec::new()));
        let log = calls.clone();
        let logged = Heuristic::batched("logged", "", move |_: &Tray| {
            let log = log.clone();
            move |positions: &[sliding_tile::Position], judgements: &mut [Judgement]| {
                log.lock().unwrap().push(positions.iter().map(|it| it.tiles().to_vec()).collect::<Vec<_>>());
                positions
                    .iter()
                    .zip(judgements)
                    .for_each(|(it, judged)| judged.estimate = manhattan(it.tiles()).into());
            }
        });
        let (attempt, calls) = (on_a_tray(logged, spec), calls.lock().unwrap());
        let states: Vec<_> = calls.iter().flatten().collect();
        assert_eq!((attempt.length, attempt.optimal), (Some(26), true), "{spec}");
        assert_eq!(states.len(), states.iter().collect::<HashSet<_>>().len(), "{spec}");
        (calls.iter().map(Vec::len).max().unwrap(), attempt.evaluated == states.len() as u64)
    };
    for spec in
        ["astar(h=logged)", "idastar(h=logged)", "idastar(h=logged, table=0)", "layered(h=logged, threads=2)"]
    {
        assert!(matches!(largest_call(spec), (..=4, true)), "{spec}");
    }
    for spec in [
        "astar(h=logged, batch=64)",
        "focal(h=manhattan, weight=1, by=logged, batch=64)",
        "portfolio(members=[greedy(h=logged), astar(h=logged, batch=64)], shares=[1000, 1], until=proof, h=blind)",
    ] {
        assert!(largest_call(spec).0 > 64, "{spec}");
    }
}

#[test]
fn preferred_actions_lead_a_search_whose_estimate_says_nothing() {
    let leaning = || {
        Heuristic::batched("leaning", "", |_: &Tray| {
            |positions: &[sliding_tile::Position], judgements: &mut [Judgement]| {
                for (position, judgement) in positions.iter().zip(judgements) {
                    let (tiles, blank) =
                        (position.tiles(), position.tiles().iter().position(|&tile| tile == 0).unwrap());
                    let helps = |&cell: &usize| {
                        let mut after = tiles.to_vec();
                        after.swap(cell, blank);
                        manhattan(&after) < manhattan(tiles)
                    };
                    judgement.preferred.extend((0..9).filter(helps).map(|cell| position.slide_action(cell)));
                }
            }
        })
    };
    let [led, blind] = ["preferred", "h"]
        .map(|by| on_a_tray(leaning(), &format!("alternation(h=leaning, evaluators={by})")));
    assert!(led.outcome == Outcome::Solved && 3 * led.expanded < blind.expanded, "{led:?} {blind:?}");
    let lazy = on_a_tray(leaning(), "lazy(h=leaning)");
    assert!(lazy.outcome == Outcome::Solved && 3 * lazy.expanded < blind.expanded, "{lazy:?}");
    assert_eq!(lazy.evaluated, lazy.expanded);
}

#[test]
fn an_added_heuristic_is_joined_by_the_puzzles_stronger_ones_and_claims_only_what_it_promises() {
    let one = Heuristic::new("one", "", |_: &Board| |_: &Position| Some(1));
    let registry = Registry::default().heuristic(TIC_TAC_GO, one.clone().admissible());
    let board = hard_board(&registry);
    let [joined, alone] =
        ["true", "false"].map(|on| solve(&registry, &format!("shortest(h=one, sharpen={on})"), &board));
    assert_eq!(
        (joined.optimal, joined.length, alone.optimal),
        (true, solve(&registry, "astar", &board).length, false)
    );
    assert_eq!(solve(&registry, "wastar(h=one, reopen=false)", &board).lower_bound, None);
    assert_eq!(
        solve(&Registry::default().heuristic(TIC_TAC_GO, one), "shortest(h=one)", &board).lower_bound,
        None
    );
}

#[test]
fn an_estimate_that_is_no_cost_gives_an_error_row() {
    for value in [f64::NAN, -1.0] {
        let attempt = on_a_tray(
            Heuristic::new("bad", "", move |_: &Tray| move |_: &sliding_tile::Position| value),
            "astar(h=bad)",
        );
        assert!(
            attempt.outcome == Outcome::Error
                && attempt.note.starts_with(&format!("the heuristic gave {value};"))
        );
    }
}

#[test]
fn a_search_that_is_alone_keeps_a_costly_heuristics_values_in_less_memory() {
    // Some states are dead, and the estimate is not consistent.
    let uneven = |position: &sliding_tile::Position| match position.tiles() {
        [8, 7, ..] => None,
        tiles => Some(manhattan(tiles) / u32::from(1 + tiles[4] % 2)),
    };
    for spec in ["astar", "anytime-wastar"] {
        let run = |spec: &str| on_a_tray(Heuristic::new("uneven", "", move |_: &Tray| uneven).costly(), spec);
        let alone = run(&format!("{spec}(h=uneven)"));
        let member = run(&format!("portfolio(members=[{spec}], h=uneven, until=proof)"));
        assert_eq!((counts(&alone), alone.stored), (counts(&member), member.stored), "{spec}");
        assert!(alone.peak_bytes < member.peak_bytes, "{spec}");
    }
}

#[test]
fn a_costly_heuristic_that_is_also_an_evaluator_is_counted_once() {
    let run = |spec| {
        let estimate = |position: &sliding_tile::Position| Some(manhattan(position.tiles()));
        on_a_tray(Heuristic::new("mine", "", move |_: &Tray| estimate).costly(), spec)
    };
    assert_eq!(counts(&run("alternation(h=mine, evaluators=mine)")), counts(&run("greedy(h=mine)")));
}
