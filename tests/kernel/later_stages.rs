//! The stages of `shortest` that the conformance samples are too small to reach, held against A*.

use searchlab::{Attempt, Instance, Limits, Registry};

use crate::lab::{HARD_BOARD, instance, within};

/// A*'s expansions within `shortest` before the later stages begin.
const EARLY_STAGES: u64 = 17_000;

const THREE_OS: &str = "
    --P--X--
    X-XX-XOX
    ------XX
    --XOXX--
    ----X-X-
    -X---XOW
    X-X--X-X
    --XX--XX";

const LEVEL: &str = "
    e j i k; h g m b; m m e j; n p k i; d a f j; c a n d; h c f g; o i k j;
    n m d h; p o c g; a l b p; c e f p; i l d b; h g f e; l n o b; a o l k; -; -; -";

/// An instance with what plain A* makes of it.
struct Case {
    registry: Registry,
    domain: &'static str,
    instance: Instance,
    a_star: Attempt,
}

impl Case {
    fn new(domain: &'static str, text: &str) -> Self {
        let registry = Registry::default();
        let instance = instance(&registry, domain, text);
        let a_star = registry.solver(domain, "astar").unwrap().run(&instance, Limits::default());
        assert!(a_star.optimal && a_star.expanded > EARLY_STAGES * 3 / 2, "too easy: {a_star:?}");
        Self { registry, domain, instance, a_star }
    }

    fn boards() -> [Self; 2] {
        [HARD_BOARD, THREE_OS].map(|board| Self::new("tic-tac-go", board))
    }

    fn all() -> impl Iterator<Item = Self> {
        Self::boards().into_iter().chain([Self::new("ball-sort-single", LEVEL)])
    }

    fn run(&self, spec: &str, limits: Limits) -> Attempt {
        self.registry.solver(self.domain, spec).unwrap().run(&self.instance, limits)
    }

    #[track_caller]
    fn prove(&self, spec: &str, limits: Limits) -> Attempt {
        let attempt = self.run(spec, limits);
        assert_eq!((attempt.optimal, attempt.length), (true, self.a_star.length), "{spec}: {attempt:?}");
        attempt
    }
}

#[test]
fn batches_on_two_threads_prove_the_same_length() {
    for case in Case::all() {
        assert_eq!(case.prove("shortest(threads=2, sharpen=false)", Limits::default()).note, "");
    }
}

#[test]
fn a_star_begins_again_under_a_sharper_estimate() {
    for case in Case::boards() {
        let plain = case.prove("shortest(sharpen=false)", Limits::default()).expanded;
        for spec in ["shortest", "shortest(threads=2)"] {
            assert!(case.prove(spec, Limits::default()).expanded < plain, "{spec}");
        }
    }
}

#[test]
fn layered_search_takes_over_when_a_star_runs_out_of_memory() {
    for case in Case::all() {
        let mut limits = Limits::default();
        limits.memory = Some(case.prove("shortest(sharpen=false)", limits).peak_bytes);
        assert_eq!(case.prove("shortest(sharpen=false)", limits).note, "layered");
    }
}

#[test]
fn a_run_cut_short_in_any_stage_keeps_a_true_bound() {
    for case in Case::all() {
        let needed = case.prove("shortest", Limits::default()).expanded;
        for fifths in 1..5 {
            let limits = within(needed * fifths / 5);
            let attempt = case.run("shortest(threads=2)", limits);
            assert!((attempt.h_initial..=case.a_star.length).contains(&attempt.lower_bound), "{attempt:?}");
            assert!(Some(attempt.expanded) <= limits.expansions);
        }
    }
}

#[test]
fn a_graph_that_may_lose_the_shortest_solution_gives_no_bound() {
    for case in Case::boards() {
        for spec in ["shortest(space=regions)", "shortest(macros=replace)"] {
            let attempt = case.run(spec, within(60_000));
            assert!(attempt.length >= case.a_star.length, "{spec}: {attempt:?}");
            assert_eq!(attempt.lower_bound, None, "{spec}");
        }
    }
}
