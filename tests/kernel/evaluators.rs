//! Evaluators from another crate.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use searchlab::search::{Batch, Evaluator, Limit, NamedEvaluator, Reached, Run};
use searchlab::{Outcome, Registry};

use crate::lab::{TIC_TAC_GO, boards, hard_board, refusal, solve};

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
