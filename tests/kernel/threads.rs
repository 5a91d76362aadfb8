//! Searches that threads share, held against the same on one thread.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use searchlab::search::{About, BestFirst, Depth, fail};
use searchlab::tic_tac_go::{Board, Position};
use searchlab::{Attempt, Heuristic, Limits, Outcome, Registry, Run};

use crate::lab::{TIC_TAC_GO, boards, counts, hard_board, instance, refusal, solve, within};

/// With Manhattan distance, A* stores some hundred thousand states on it.
const TRAY: &str = "8 2 3 11 1 15 7 6 0 4 9 10 5 12 13 14";
/// Only exhausting the graph shows that it has no solution.
const UNSOLVABLE: &str = "WWWWWWWW/W--X--PW/W-X--XXW/WOWW---W/W-X--X-W/W--XXO-W/W--X--XW/WWWWWWWW";

fn slide(spec: &str, limits: Limits) -> Attempt {
    let registry = Registry::default();
    let tiles = TRAY.replace(' ', ",");
    let goal = Vec::from_iter(0..16);
    let tray = instance(&registry, "sliding-tile", &format!(r#"{{"tiles": [{tiles}], "goal": {goal:?}}}"#));
    registry.solver("sliding-tile", spec).unwrap().run(&tray, limits)
}

/// Its estimate is 0 or 1, so that it is admissible but not consistent, and it holds threads up at random.
fn erratic() -> Heuristic {
    let calls = Arc::new(AtomicU64::new(0));
    let prepare = move |_: &Board| {
        let calls = calls.clone();
        move |position: &Position| {
            match calls.fetch_add(1, Ordering::Relaxed).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 54 {
                0 => std::thread::sleep(Duration::from_micros(300)),
                1..30 => std::thread::yield_now(),
                _ => {}
            }
            Some(position.xs().count_ones().wrapping_add(position.player().into()) % 2)
        }
    };
    Heuristic::new("erratic", "", prepare).admissible()
}

#[test]
fn claims_are_true_on_any_number_of_threads() {
    let registry = Registry::default();
    let boards = boards(&registry, "easy", 6).into_iter().chain(boards(&registry, "medium-6x6", 6));
    for (board, threads) in boards.zip([2, 3, 16].into_iter().cycle()) {
        let fewest = solve(&registry, "astar", &board).length.unwrap();
        let run = |spec: &str| solve(&registry, &format!("{spec}threads={threads})"), &board);
        for spec in ["astar(", "astar(h=lines, ", "astar(batch=7, ties=lifo, ", "shortest(h=lines, "] {
            let attempt = run(spec);
            assert_eq!((attempt.length, attempt.optimal), (Some(fewest), true), "{spec} {}", board.id());
        }
        let weighted = run("wastar(weight=1.5, ");
        assert_eq!(weighted.suboptimality, Some(1.5));
        assert!(
            weighted.lower_bound <= Some(fewest) && weighted.length <= Some(fewest * 3 / 2),
            "{weighted:?}"
        );
        for spec in ["greedy(h=one-x, ", "curious(", "wastar(reopen=false, "] {
            let attempt = run(spec);
            assert_eq!((attempt.outcome, attempt.suboptimality), (Outcome::Solved, None), "{spec}");
        }
    }
}

#[test]
fn the_proof_is_the_same_however_the_threads_are_held_up() {
    for heuristic in [erratic(), erratic().costly()] {
        let registry = Registry::default().heuristic(TIC_TAC_GO, heuristic);
        for (board, threads) in boards(&registry, "easy-6x6", 9).iter().zip([2, 5, 16].into_iter().cycle()) {
            let attempt = solve(&registry, &format!("astar(h=erratic, threads={threads})"), board);
            assert_eq!((attempt.length, attempt.optimal), (solve(&registry, "astar", board).length, true));
        }
    }
}

#[test]
fn a_graph_is_exhausted_only_when_every_state_has_been_expanded() {
    let registry = Registry::default();
    let board = instance(&registry, TIC_TAC_GO, UNSOLVABLE);
    let exhaust =
        |threads| solve(&registry, &format!("greedy(h=two-xs, space=regions, threads={threads})"), &board);
    let alone = exhaust(1);
    assert!(alone.outcome == Outcome::Unsolvable && alone.expanded > 1000, "{alone:?}");
    for shared in [2, 3, 16].map(exhaust) {
        assert_eq!(
            (shared.outcome, shared.expanded, shared.generated),
            (alone.outcome, alone.expanded, alone.generated)
        );
    }
}

#[test]
fn a_costly_heuristic_is_prepared_by_each_thread_and_asked_once_a_state() {
    let (asked, threads) = (Arc::new(Mutex::new(Vec::new())), Arc::new(Mutex::new(HashSet::new())));
    let (log, preparers) = (asked.clone(), threads.clone());
    let prepare = move |_: &Board| {
        let log = log.clone();
        preparers.lock().unwrap().insert(std::thread::current().id());
        move |position: &Position| {
            log.lock().unwrap().push(*position);
            Some(0)
        }
    };
    let registry = Registry::default().heuristic(TIC_TAC_GO, Heuristic::new("logged", "", prepare).costly());
    let solver = registry.solver(TIC_TAC_GO, "astar(h=logged, threads=3)").unwrap();
    let attempt = solver.run(&hard_board(&registry), within(2000));
    let asked = asked.lock().unwrap();
    // Each thread asks about the start.
    assert_eq!(asked.iter().collect::<HashSet<_>>().len() + 2, asked.len());
    assert_eq!((threads.lock().unwrap().len(), attempt.evaluated), (3, asked.len() as u64));
}

#[test]
fn a_limit_or_a_fault_on_any_thread_ends_the_run() {
    let fewest = slide("astar(h=linear-conflict)", Limits::default()).length;
    for spec in ["astar(h=manhattan, threads=4)", "idastar(h=manhattan, table=0, threads=4)"] {
        let attempt = slide(spec, within(20_000));
        assert_eq!(attempt.outcome, Outcome::ExpansionLimit);
        assert!(
            (19_000..=20_000).contains(&attempt.expanded) && attempt.lower_bound <= fewest,
            "{attempt:?}"
        );
    }
    let mut limits = Limits::default();
    for memory in [2000, 200_000] {
        limits.memory = Some(memory);
        assert_eq!(slide("astar(h=manhattan, threads=4)", limits).outcome, Outcome::MemoryLimit);
    }
    for calls in [2, 3, 50, 51, 52, 700] {
        let left = Arc::new(AtomicU64::new(calls));
        let prepare = move |_: &Board| {
            let left = left.clone();
            move |_: &Position| {
                if left.fetch_sub(1, Ordering::Relaxed) == 1 { fail("worn out") } else { Some(0) }
            }
        };
        let registry = Registry::default().heuristic(TIC_TAC_GO, Heuristic::new("frail", "", prepare));
        let solver = registry.solver(TIC_TAC_GO, "astar(h=frail, threads=4)").unwrap();
        let attempt = solver.run(&hard_board(&registry), Limits::default());
        assert_eq!((attempt.outcome, &*attempt.note), (Outcome::Error, "worn out"));
    }
}

#[test]
fn iterative_deepening_makes_the_same_iterations_on_any_number_of_threads() {
    let alone = slide("idastar(h=manhattan, table=0)", Limits::default());
    assert!(alone.expanded > 300_000, "{alone:?}");
    for threads in [2, 16] {
        let shared = slide(&format!("idastar(h=manhattan, table=0, threads={threads})"), Limits::default());
        assert_eq!((shared.length, shared.optimal, &shared.counters), (alone.length, true, &alone.counters));
        // Each bound is reached after just as many expansions.
        let bounds = |attempt: &Attempt| {
            let events = serde_json::to_value(attempt).unwrap()["events"].as_array().unwrap().clone();
            let bounds = events.into_iter().filter(|event| event["length"].is_null());
            Vec::from_iter(bounds.map(|event| [event["expanded"].clone(), event["generated"].clone()]))
        };
        assert_eq!(bounds(&shared), bounds(&alone));
    }
}

#[test]
fn a_large_a_star_takes_its_ties_in_rounds_and_stays_a_star() {
    let run = |ties| slide(&format!("astar(h=manhattan, ties={ties})"), Limits::default());
    let (rounds, strict) = (run("default"), run("low-h"));
    assert!(strict.stored > 300_000 && rounds.expanded != strict.expanded, "{strict:?}");
    assert_eq!((rounds.length, rounds.optimal, rounds.reopened), (strict.length, true, 0));
    assert!(rounds.expanded.abs_diff(strict.expanded) < strict.expanded / 10);
    assert_eq!(counts(&rounds), counts(&run("default")));
}

#[test]
fn what_threads_cannot_share_is_refused() {
    let deep = |run: &mut Run<'_>| BestFirst::by(run, |_, h, _| h).with(Depth::new(run.meter())).start(run);
    let registry = Registry::default().strategy_with(About::new("deep", "").on_threads(), move |_| Ok(deep));
    let attempt =
        registry.solver(TIC_TAC_GO, "deep(threads=2)").unwrap().run(&hard_board(&registry), within(99));
    assert!(attempt.outcome == Outcome::Error && attempt.note.contains("judges moves"), "{attempt:?}");
    assert!(refusal(&registry, "portfolio(members=[astar(threads=2)])").contains("take turns on one thread"));
    assert!(refusal(&registry, "idastar(threads=2)").contains("table=0"));
}
