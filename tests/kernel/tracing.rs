//! The record of a run's expansions, and the cost of its tables.

use std::collections::HashSet;

use searchlab::search::Step;
use searchlab::{Outcome, Registry};

use crate::lab::{TIC_TAC_GO, counts, hard_board, instance, solve, within};

#[test]
fn a_trace_changes_no_search_and_has_each_expansion_after_its_parents() {
    let registry = Registry::default();
    let board = instance(&registry, TIC_TAC_GO, "---X--/-P-O--/-X--X-/--O---/------");
    for spec in [
        "astar",
        "bfs",
        "dfs",
        "idastar",
        "idastar(table=0, space=keys)",
        "layered",
        "beam",
        "portfolio(members=[bfs, xup(h=lines)])",
    ] {
        let (attempt, trace) =
            registry.solver(TIC_TAC_GO, spec).unwrap().run_traced(&board, within(300_000), 0, usize::MAX);
        assert_eq!(counts(&attempt), counts(&solve(&registry, spec, &board)), "{spec}");
        assert_eq!([trace.steps.len() as u64, trace.expansions], [attempt.expanded; 2], "{spec}");
        let mut expanded = HashSet::new();
        for step in &trace.steps {
            assert!(step.parent.map_or(step.g == 0, |parent| expanded.contains(&parent)), "{spec}: {step:?}");
            expanded.insert(step.node);
        }
        assert_eq!(trace.closest.unwrap().moves, attempt.solution, "{spec}");
    }
}

#[test]
fn a_stars_priority_is_g_plus_h() {
    let registry = Registry::default();
    let solver = registry.solver(TIC_TAC_GO, "astar").unwrap();
    let (_, trace) = solver.run_traced(&hard_board(&registry), within(2000), 0, 2000);
    assert!(trace.steps.iter().all(|step| step.priority == Some((step.g + step.h).into())));
}

#[test]
fn the_priority_is_what_ordered_the_state_and_the_bound_is_what_was_proven() {
    let registry = Registry::default();
    let tray = instance(&registry, "sliding-tile", "7 1 5 0 4 8 3 6 2");
    let steps = |spec: &str| {
        let solver = registry.solver("sliding-tile", &spec.replace(')', ", h=manhattan)")).unwrap();
        let (attempt, trace) = solver.run_traced(&tray, within(300_000), 0, usize::MAX);
        let on_path: HashSet<_> =
            trace.steps.iter().filter(|step| step.on_path).map(|step| step.node).collect();
        assert_eq!(Some(on_path.len() as u32), attempt.length, "{spec}");
        trace.steps
    };
    for Step { g, h, priority, bound, .. } in steps("focal(weight=1.2)") {
        assert_eq!(priority, Some(h.into()));
        assert!(5 * (g + h) <= 6 * bound.unwrap());
    }
    for Step { g, h, priority, bound, .. } in steps("beam(width=20)") {
        assert_eq!((priority, bound), (Some((g + 3 * h).into()), None));
    }
    for Step { g, h, priority, bound, .. } in steps("idastar(table=0)") {
        assert!(priority == bound.map(f64::from) && Some(g + h) <= bound);
    }
    // The corrected distance to go is ten times h at most, f̂ is f at least, and the least f is the bound.
    let (mut by_distance, mut by_least_f) = (0, 0);
    for Step { g, h, priority, bound, .. } in steps("ees(weight=1.5)") {
        let (f, priority) = (f64::from(g + h), priority.unwrap());
        assert!(priority >= f || (f64::from(h)..10.01 * f64::from(h)).contains(&priority));
        by_distance += usize::from(priority < bound.unwrap().into());
        by_least_f += usize::from(priority == f && bound == Some(g + h));
    }
    assert!(by_distance > 0 && by_least_f > 0);
}

#[test]
fn a_capped_trace_of_a_failed_run_still_has_the_closest_state_of_the_whole_run() {
    let registry = Registry::default();
    let (solver, board) = (registry.solver(TIC_TAC_GO, "astar").unwrap(), hard_board(&registry));
    let [(attempt, capped), (_, whole)] =
        [3, 3000].map(|cap| solver.run_traced(&board, within(3000), 0, cap));
    assert_eq!((attempt.outcome, capped.steps.len(), capped.expansions), (Outcome::ExpansionLimit, 3, 3000));
    let (capped, whole) = (capped.closest.unwrap(), whole.closest.unwrap());
    assert!(capped.step > 3 && capped.moves.is_none() && whole.moves.is_some() && capped.drawing.is_some());
    assert_eq!((capped.step, capped.h, capped.drawing), (whole.step, whole.h, whole.drawing));
}

#[test]
fn searches_in_place_and_from_both_ends_are_traced_and_counted_past_the_cap() {
    let registry = Registry::default();
    let tray = instance(&registry, "sliding-tile", "7 1 5 0 4 8 3 6 2");
    for spec in ["idastar(table=0, h=manhattan)", "bae(h=manhattan)"] {
        let solver = registry.solver("sliding-tile", spec).unwrap();
        let (attempt, trace) = solver.run_traced(&tray, within(300_000), 0, usize::MAX);
        assert_eq!(counts(&attempt), counts(&solver.run(&tray, within(300_000))), "{spec}");
        assert_eq!(trace.steps.len() as u64, attempt.expanded, "{spec}");
        assert!(
            trace.steps.iter().all(|step| Some(step.g + step.h) <= attempt.length || spec.starts_with("bae"))
        );
        let (capped, trace) = solver.run_traced(&tray, within(300_000), 0, 5);
        assert_eq!(
            (counts(&capped), trace.steps.len(), trace.expansions),
            (counts(&attempt), 5, attempt.expanded)
        );
        assert_eq!(trace.closest.unwrap().moves, attempt.solution);
    }
}

#[test]
fn a_trace_changes_nothing_in_a_search_that_meets_its_limits() {
    let registry = Registry::default();
    let board = hard_board(&registry);
    let own_graph = "portfolio(members=[committed-beam(h=one-x, width=1, plans=1), bfs])";
    for spec in ["shortest", "shortest(sharpen=false)", "first", "layered", own_graph] {
        let solver = registry.solver(TIC_TAC_GO, spec).unwrap();
        for memory in [100 << 10, 400 << 10, 1 << 30] {
            let mut limits = within(30_000);
            limits.memory = Some(memory);
            let (plain, (traced, trace)) =
                (solver.run(&board, limits), solver.run_traced(&board, limits, 0, usize::MAX));
            assert_eq!((counts(&traced), traced.peak_bytes), (counts(&plain), plain.peak_bytes), "{spec}");
            assert_eq!(trace.steps.len() as u64, plain.expanded, "{spec}");
        }
    }
}

#[test]
fn the_moves_to_the_closest_state_are_known_in_a_members_graph_and_a_coarser_one() {
    let registry = Registry::default();
    for spec in ["greedy", "first", "portfolio(members=[greedy(space=keys)])"] {
        let solver = registry.solver(TIC_TAC_GO, spec).unwrap();
        let closest = solver.run_traced(&hard_board(&registry), within(30), 0, 30).1.closest.unwrap();
        assert!(!closest.goal && closest.moves.is_some_and(|moves| !moves.is_empty()), "{spec}");
    }
}

#[test]
fn a_lazy_search_shows_each_states_own_estimate_and_queues_its_successors_under_that() {
    let registry = Registry::default();
    let task = instance(&registry, "planning", include_str!("../../datasets/planning/towers/p02.sas"));
    let (attempt, trace) = registry.solver("planning", "lazy").unwrap().run_traced(&task, within(8), 0, 100);
    for (place, step) in trace.steps.iter().enumerate().skip(1) {
        assert!(
            trace.steps[..place].iter().any(|earlier| step.priority == Some(earlier.h.into())),
            "{step:?}"
        );
    }
    let (closest, least) = (trace.closest.unwrap(), trace.steps.iter().map(|step| step.h).min());
    assert!(least > Some(1) && least < attempt.h_initial && Some(closest.h) == least);
    assert!(closest.moves.is_some_and(|moves| moves.starts_with('(')));
}
