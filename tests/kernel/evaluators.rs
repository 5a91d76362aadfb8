//! Heuristics and evaluators from another crate.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use searchlab::search::{Batch, Evaluator, Limit, NamedEvaluator, Reached, Run};
use searchlab::tic_tac_go::{self, Board, Position, TicTacGo};
use searchlab::{Conformance, Heuristic, Limits, Outcome, Registry, ball_sort, sudoku};

use crate::lab::{TIC_TAC_GO, boards, hard_board, instance, refusal, solve};

/// Gives every state this value, and keeps the size of its largest batch.
struct Constant(f32, Arc<AtomicUsize>);

impl Evaluator for Constant {
    fn evaluate(&mut self, _: &Run<'_>, _: Reached<'_>) -> Result<f32, Limit> {
        Ok(self.0)
    }

    fn evaluate_batch(&mut self, _: &Run<'_>, states: Batch<'_>, values: &mut [f32]) -> Result<(), Limit> {
        self.1.fetch_max(states.iter().len(), Relaxed);
        values.fill(self.0);
        Ok(())
    }
}

fn with_constant(value: f32) -> (Registry, Arc<AtomicUsize>) {
    let largest = Arc::new(AtomicUsize::new(0));
    let shared = largest.clone();
    (
        Registry::default()
            .evaluator(NamedEvaluator::new("constant", "", move |_| Ok(Constant(value, shared.clone())))),
        largest,
    )
}

#[test]
fn an_evaluator_sees_each_new_state_once_or_if_deferred_each_expanded_one() {
    let (registry, _) = with_constant(0.0);
    let board = boards(&registry, "easy", 1).remove(0);
    let eager = solve(&registry, "alternation(evaluators=constant)", &board);
    let calls = eager.evaluated - eager.generated - 1;
    assert!(eager.expanded < calls && calls < eager.stored, "{eager:?}");
    let deferred = solve(&registry, "alternation(evaluators=constant, deferred=true)", &board);
    assert_eq!(deferred.evaluated - deferred.generated - 1, deferred.expanded);
}

#[test]
fn a_batch_holds_the_successors_of_several_expansions() {
    let largest = |batch| {
        let (registry, largest) = with_constant(0.0);
        let board = boards(&registry, "easy", 1).remove(0);
        let attempt =
            solve(&registry, &format!("alternation(evaluators=[constant, h], batch={batch})"), &board);
        assert_eq!(attempt.outcome, Outcome::Solved);
        largest.load(Relaxed)
    };
    assert!(largest(32) > 2 * largest(1));
}

#[test]
fn an_evaluator_that_drops_states_without_proof_costs_the_search_its_claims() {
    let (registry, _) = with_constant(f32::INFINITY);
    for spec in ["focal(by=constant)", "alternation(evaluators=constant, deferred=true)"] {
        assert_eq!(solve(&registry, spec, &hard_board(&registry)).outcome, Outcome::GaveUp, "{spec}");
    }
}

#[test]
fn nan_only_reorders() {
    let (registry, _) = with_constant(f32::NAN);
    let board = boards(&registry, "easy", 1).remove(0);
    for spec in ["focal(by=constant)", "alternation(evaluators=constant)"] {
        assert_eq!(solve(&registry, spec, &board).outcome, Outcome::Solved, "{spec}");
    }
}

#[test]
fn a_search_holds_several_heuristics_of_the_puzzle_and_a_model() {
    let registry = Registry::default();
    let board = hard_board(&registry);
    let attempt = solve(&registry, "alternation(evaluators=[one-x, lines, model])", &board);
    assert!(
        attempt.outcome == Outcome::Solved && attempt.expanded < solve(&registry, "greedy", &board).expanded
    );
    assert!(refusal(&registry, "alternation(evaluators=[two-x])").contains("did you mean `two-xs`"));
    assert!(refusal(&registry, "focal(by=h, model=built-in)").contains("nothing uses the model"));
}

#[test]
fn a_model_builds_only_the_tables_that_it_reads() {
    let registry = Registry::default().scorer("near", &["steps_to_o"], |values| -values[0]);
    let solver = |model| registry.solver(TIC_TAC_GO, &format!("ranked(model={model})")).unwrap();
    let bytes = |model| solver(model).run(&hard_board(&registry), crate::lab::within(1)).peak_bytes;
    assert!(4 * bytes("near") < bytes("built-in"));
}

#[test]
fn the_highest_estimate_is_no_dead_end_and_takes_no_memory() {
    let wild = tic_tac_go::Heuristic::new("wild", "", |_: &Board| |_: &Position| Some(u32::MAX));
    let registry = Registry::default()
        .puzzle(TicTacGo::default().heuristic(wild))
        .heuristic(TIC_TAC_GO, Heuristic::new("added", "", |_: &Board| |_: &Position| Some(u32::MAX)));
    let board = instance(&registry, TIC_TAC_GO, "----XO/-P-X--/----XO");
    let names = "first shortest bfs dfs uniform-cost astar wastar anytime-wastar xdp xup focal ees greedy alternation \
                 focused novelty curious ranked idastar layered beam committed-beam portfolio";
    for spec in names.split(' ').flat_map(|name| ["wild", "added"].map(|h| format!("{name}(h={h})"))) {
        let attempt = solve(&registry, &spec, &board);
        assert!(attempt.outcome == Outcome::Solved && attempt.peak_bytes < 8 << 20, "{spec}: {attempt:?}");
    }
}

fn with_heuristics() -> Registry {
    let mixed = |position: &ball_sort::Position| {
        Some(position.tubes().filter(|tube| tube.windows(2).any(|pair| pair[0] != pair[1])).count() as u32)
    };
    Registry::default()
        .heuristic(
            "ball-sort",
            Heuristic::new("mixed", "Tubes of several colours", move |_: &ball_sort::Level| mixed)
                .admissible(),
        )
        .heuristic(
            "sudoku",
            Heuristic::new("one", "", |_: &sudoku::Grid| |_: &sudoku::Position| Some(1)).consistent(),
        )
}

#[test]
fn a_heuristic_can_be_added_to_any_puzzle() {
    let registry = with_heuristics();
    Conformance::of(&registry).only("mixed").assert();
    let level = instance(&registry, "ball-sort", "a b a b; b a b a; -; -");
    let grid = instance(&registry, "sudoku", include_str!("../../datasets/sudoku.txt"));
    let run =
        |domain, spec, instance| registry.solver(domain, spec).unwrap().run(instance, Limits::default());
    let (own, added) = (run("ball-sort", "astar", &level), run("ball-sort", "astar(h=mixed)", &level));
    assert_eq!((added.h_initial, added.length, added.optimal), (Some(2), own.length, true));
    assert_eq!(run("sudoku", "astar(h=one)", &grid).h_initial, Some(1));
    assert!(registry.solver("ball-sort-single", "astar(h=mixed)").is_err());
}

#[test]
#[should_panic(expected = "which sudoku's instances are not")]
fn a_heuristic_for_another_puzzle_is_refused_when_it_is_registered() {
    _ = Registry::default().heuristic("sudoku", Heuristic::new("h", "", |_: &Board| |_: &Position| Some(0)));
}
