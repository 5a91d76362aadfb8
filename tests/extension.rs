//! The puzzle of `examples/extension`. Its strategy and heuristic are the release's, and `tests/release` checks them.

#[path = "../examples/extension/main.rs"]
#[expect(dead_code, reason = "the example's `main`")]
mod example;

use searchlab::{Conformance, Limits, Source};

#[test]
fn every_strategy_conforms_on_the_examples_puzzle() {
    Conformance::of(&example::registry()).only("pancakes").assert();
}

#[test]
fn the_gap_heuristic_proves_a_tall_stack_shortest() {
    let registry = example::registry();
    let sizes = (0..20).map(|place| (7 * place % 20 + 1).to_string()).collect::<Vec<_>>().join(" ");
    let stack = registry.instances("pancakes", &Source::new("stack", sizes)).unwrap().remove(0);
    let attempt = registry.solver("pancakes", "idastar(table=0)").unwrap().run(&stack, Limits::default());
    assert!(attempt.optimal && attempt.length >= Some(20), "{attempt:?}");
}
