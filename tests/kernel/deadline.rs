//! Costly work stops at the time limit. These tests count the work that begins after it, and time nothing.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use searchlab::search::{
    About, Ending, Evaluator, Limit, Model, NamedEvaluator, Reached, Run, Strategy, Successors,
};
use searchlab::tic_tac_go::{Board, Position};
use searchlab::{Attempt, Heuristic, Judgement, Limits, OptionError, Options, Outcome, Registry};

use crate::lab::{TIC_TAC_GO, counts, hard_board, solve, within};

const COSTLY: Duration = Duration::from_millis(2);

fn run_briefly(registry: &Registry, spec: &str) -> Attempt {
    let mut limits = Limits::default();
    limits.time = Some(Duration::from_millis(300));
    registry.solver(TIC_TAC_GO, spec).unwrap().run(&hard_board(registry), limits)
}

fn use_up_the_time(run: &Run<'_>) {
    while run.meter().check_time().is_ok() {
        std::thread::sleep(COSTLY);
    }
}

/// Costly work, whose tenth piece lasts until the time is up.
#[derive(Clone, Default)]
struct Costly {
    pieces: Arc<AtomicUsize>,
}

impl Costly {
    const IN_TIME: usize = 10;

    fn work(&self, run: &Run<'_>) {
        std::thread::sleep(COSTLY);
        if self.pieces.fetch_add(1, Relaxed) + 1 == Self::IN_TIME {
            use_up_the_time(run);
        }
    }
}

impl Evaluator for Costly {
    fn evaluate(&mut self, run: &Run<'_>, _: Reached<'_>) -> Result<f32, Limit> {
        self.work(run);
        Ok(0.0)
    }
}

#[test]
fn a_costly_evaluator_is_not_called_again_once_the_time_is_up() {
    for spec in [
        "focal(by=costly)",
        "alternation(evaluators=costly, deferred=true)",
        "alternation(evaluators=costly, batch=64)",
        "portfolio(members=[bfs, focal(by=costly)])",
    ] {
        let costly = Costly::default();
        let pieces = costly.pieces.clone();
        let evaluator = NamedEvaluator::new("costly", "", move |_| Ok(costly.clone()));
        assert_eq!(run_briefly(&Registry::default().evaluator(evaluator), spec).outcome, Outcome::TimeLimit);
        assert!(pieces.load(Relaxed) <= Costly::IN_TIME, "{spec}: {pieces:?}");
    }
}

/// Expands the start again and again, with costly work of its own in between.
struct Pondering;

impl Strategy for Pondering {
    fn about() -> About {
        About::new("pondering", "")
    }

    fn configure(_: &mut Options) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        let costly = Costly::default();
        loop {
            run.expand(&run.start(), &mut Successors::default())?;
            costly.work(run);
        }
    }
}

#[test]
fn no_costly_expansion_begins_once_the_time_is_up() {
    let attempt = run_briefly(&Registry::default().strategy::<Pondering>(), "pondering");
    assert!(
        attempt.outcome == Outcome::TimeLimit && attempt.expanded <= Costly::IN_TIME as u64,
        "{attempt:?}"
    );
}

/// Asks a model about the start when the time is up, and notes what it says.
struct Late(Model);

impl Strategy for Late {
    fn about() -> About {
        About::new("late", "")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Model::read(options, Model::BUILT_IN).map(Self)
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        let (mut scorer, start, mut moves) = (self.0.scorer(run)?, run.start(), Successors::default());
        run.expand(&start, &mut moves)?;
        use_up_the_time(run);
        let has_scores = moves.iter().any(|next| scorer.score(&start, next) != 0.0);
        assert!(!has_scores && scorer.cost_to_go(&start).is_none(), "the model went on working");
        Err(Limit::Time)
    }
}

#[test]
fn a_model_does_no_work_once_the_time_is_up() {
    for spec in ["late", "late(model=neural)", "late(model=experiments/mlp.safetensors)"] {
        let attempt = run_briefly(&Registry::default().strategy::<Late>(), spec);
        assert_eq!(attempt.outcome, Outcome::TimeLimit, "{spec}: {}", attempt.note);
    }
}

#[test]
fn a_time_limit_that_is_not_reached_changes_no_search() {
    let (registry, mut limits) = (Registry::default(), within(300_000));
    limits.time = Some(Duration::from_secs(3600));
    let board = hard_board(&registry);
    for spec in ["shortest", "first", "ranked(model=neural)", "beam(model=built-in, width=64)"] {
        let timed = registry.solver(TIC_TAC_GO, spec).unwrap().run(&board, limits);
        assert_eq!(counts(&timed), counts(&solve(&registry, spec, &board)), "{spec}");
    }
}

#[test]
fn a_heuristic_that_is_asked_one_by_one_stops_within_an_expansion() {
    let calls = Arc::new(AtomicUsize::new(0));
    let counter = calls.clone();
    // The first call is for the start, and the second for its first successor.
    let slow = Heuristic::one_by_one("slow", "", move |_: &Board| {
        let counter = counter.clone();
        move |_: &Position, _: &mut Judgement| {
            if counter.fetch_add(1, Relaxed) == 1 {
                std::thread::sleep(Duration::from_millis(300));
            }
        }
    });
    let attempt = run_briefly(&Registry::default().heuristic(TIC_TAC_GO, slow), "astar(h=slow)");
    assert!(attempt.outcome == Outcome::TimeLimit && calls.load(Relaxed) <= 2, "{calls:?} {attempt:?}");
}
