//! The built-in strategies pass the checks, and each kind of misbehaviour fails them.

use std::sync::atomic::{AtomicU64, Ordering};

use super::*;
use crate::strategies::BreadthFirst;
use crate::{About, Bound, Ending, Limit, Limits, OptionError, Options, Outcome, Run, Strategy};

#[test]
fn every_strategy_conforms_on_every_puzzle() {
    Conformance::of(&Registry::default()).assert();
}

/// The checks refuse false claims; this refuses silence.
#[test]
fn the_provers_settle_every_sample() {
    let registry = Registry::default();
    registry.puzzles().par_iter().for_each(|puzzle| {
        let samples = Conformance::of(&registry).samples(puzzle).unwrap();
        for spec in ["shortest", "astar", "idastar", "uniform-cost", "anytime-wastar", "wastar(weight=1)"] {
            let solver = registry.solver(puzzle.name(), spec).unwrap();
            for sample in &samples {
                let attempt = solver.run(&sample.instance, Limits::default());
                assert_eq!(attempt.length, sample.fewest, "{spec} on {}", sample.text);
                assert!(
                    attempt.optimal || attempt.outcome == Outcome::Unsolvable,
                    "{spec} on {}",
                    sample.text
                );
            }
        }
    });
}

/// Breadth-first search, with the flaw that its option names.
struct Flawed(fn(&mut Run<'_>) -> Result<Ending, Limit>);

impl Strategy for Flawed {
    fn about() -> About {
        About::new("flawed", "")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        static RUNS: AtomicU64 = AtomicU64::new(0);
        let flaws: [(_, _, fn(&mut Run<'_>) -> _); _] = [
            ("none", "", |run| BreadthFirst.search(run)),
            ("wrong-path", "", |run| {
                run.found(vec![run.start()]);
                Ok(Ending::Stopped)
            }),
            ("high-bound", "", |run| {
                run.raise_bound(Bound::Cost(1000));
                Err(Limit::Expansions)
            }),
            ("limit-as-proof", "", |run| BreadthFirst.search(run).or(Ok(Ending::Exhausted))),
            ("gives-up", "", |_| Ok(Ending::Stopped)),
            ("never-answers", "", |_| Err(Limit::Expansions)),
            ("wrong-limit", "", |run| BreadthFirst.search(run).or(Err(Limit::Time))),
            ("unsteady", "", |run| {
                run.note(RUNS.fetch_add(1, Ordering::Relaxed).to_string());
                BreadthFirst.search(run)
            }),
            // Unwinds as `panic!` does, without a message for each run in the test's output.
            ("panics", "", |_| std::panic::resume_unwind(Box::new("on purpose"))),
        ];
        options.choice("flaw", "none", &flaws, "").map(Self)
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        self.0(run)
    }
}

#[test]
fn each_flaw_is_caught_and_named() {
    let registry = Registry::default().strategy::<Flawed>();
    let faults = Conformance::of(&registry).only("flawed").faults().unwrap();
    for (flaw, cause) in [
        ("wrong-path", "invalid: "),
        ("high-bound", "it claims a lower bound of 1000"),
        ("limit-as-proof", "it claims no solution"),
        ("gives-up", "it is complete, but gave up"),
        ("never-answers", "it is complete, but did not answer"),
        ("wrong-limit", "it reports time_limit"),
        ("unsteady", "a rerun differs"),
        ("panics", "error: panicked: on purpose"),
    ] {
        assert!(faults.iter().any(|fault| fault.contains(flaw) && fault.contains(cause)), "{flaw} passed");
    }
    assert_eq!(faults.iter().find(|fault| !fault.contains("flaw=")), None);
}

#[test]
#[should_panic(expected = "no strategy, puzzle or heuristic is named `a-star`")]
fn a_name_that_selects_nothing_does_not_pass() {
    Conformance::of(&Registry::default()).only("a-star").assert();
}
