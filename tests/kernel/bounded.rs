//! Searches that promise a factor.

use searchlab::search::{About, BestFirst, NamedEvaluator, Pausable, Run, Started, Weight};
use searchlab::tic_tac_go::{Board, Position};
use searchlab::{Conformance, Heuristic, OptionError, Options, Registry};

use crate::lab::{TIC_TAC_GO, boards, hard_board, solve, within};

const BOUNDED: [&str; 9] = [
    "wastar(",
    "wastar(reopen=false, ",
    "xdp(",
    "xup(",
    "focal(",
    "focal(by=distance, ",
    "focal(model=built-in, ",
    "focal(by=one-x, ",
    "ees(",
];

#[test]
fn each_keeps_its_factor_on_generated_boards_and_is_shortest_at_weight_1() {
    let registry = Registry::default();
    for board in boards(&registry, "medium", 12) {
        let shortest = solve(&registry, "astar", &board).length.unwrap();
        for spec in BOUNDED {
            for weight in [1.0, 1.1, 1.5] {
                let attempt = solve(&registry, &format!("{spec}weight={weight})"), &board);
                assert_eq!(attempt.suboptimality, Some(weight), "{spec} on {}", board.id());
                assert!(
                    f64::from(attempt.length.unwrap()) / f64::from(shortest) <= weight,
                    "{spec} on {}",
                    board.id()
                );
                assert!(attempt.lower_bound.unwrap() <= shortest && (attempt.optimal || weight > 1.0));
            }
        }
    }
}

#[test]
fn only_a_search_that_reopens_counts_reopenings() {
    let registry = Registry::default();
    let board = hard_board(&registry);
    let reopened = |spec| solve(&registry, spec, &board).reopened;
    assert!(reopened("wastar(weight=3)") > 0);
    assert_eq!(["wastar(weight=3, reopen=false)", "xdp", "xup", "astar"].map(reopened), [0; 4]);
}

#[test]
fn a_factor_counts_only_under_an_estimate_that_supports_it() {
    let zero = |name| Heuristic::new(name, "", |_: &Board| |_: &Position| Some(0));
    let registry = Registry::default()
        .heuristic(TIC_TAC_GO, zero("plain"))
        .heuristic(TIC_TAC_GO, zero("admissible").admissible())
        .heuristic(TIC_TAC_GO, zero("consistent").consistent());
    let board = boards(&registry, "easy", 1).remove(0);
    let factors =
        |h| ["wastar", "xdp"].map(|name| solve(&registry, &format!("{name}(h={h})"), &board).suboptimality);
    assert_eq!(
        ["plain", "admissible", "consistent"].map(factors),
        [[None, None], [Some(2.0), None], [Some(2.0); 2]]
    );
    assert_eq!(solve(&registry, "wastar(space=regions)", &board).suboptimality, None);
}

#[test]
fn a_run_that_is_cut_short_before_its_goal_comes_first_promises_nothing() {
    let registry = Registry::default();
    let solver = registry.solver(TIC_TAC_GO, "wastar(weight=1.2, h=blind)").unwrap();
    let mut cut_short = 0;
    for board in boards(&registry, "easy", 10) {
        let whole = solver.run(&board, within(1_000_000));
        if let Some(first) = whole.first_expanded.filter(|&first| first < whole.expanded) {
            let attempt = solver.run(&board, within(first));
            assert_eq!((attempt.length.is_some(), attempt.suboptimality), (true, None));
            cut_short += 1;
        }
    }
    assert!(cut_short > 0);
}

/// A* on the value of an evaluator, which claims to be exact.
struct Trusting(NamedEvaluator, bool);

impl Pausable for Trusting {
    fn about() -> About {
        About::new("trusting", "")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        Ok(Self(NamedEvaluator::read(options, "by", "h", "")?, options.flag("deferred", false, "")?))
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        let search = BestFirst::by(run, |g, _, values| g + f64::from(values[0]))
            .within(Weight::ONE)
            .with_lower_bounds(Weight::ONE);
        if self.1 { search.with_deferred(self.0.build(run)?) } else { search.with(self.0.build(run)?) }
            .start(run)
    }
}

#[test]
fn claims_count_only_where_the_evaluators_support_them() {
    let registry = Registry::default().strategy::<Trusting>();
    let board = boards(&registry, "easy", 1).remove(0);
    let claims = |options| solve(&registry, &format!("trusting({options})"), &board).lower_bound.is_some();
    assert_eq!(["by=one-x", "by=one-x, deferred=true", "by=novelty"].map(claims), [true, false, false]);
}

/// Says 3, and uses this many tenths of that.
struct Boastful<const TENTHS: u32>;

impl<const TENTHS: u32> Pausable for Boastful<TENTHS> {
    fn about() -> About {
        About::new("boastful", "")
    }

    fn configure(_: &mut Options) -> Result<Self, OptionError> {
        Ok(Self)
    }

    fn start(&self, run: &mut Run<'_>) -> Started<'_> {
        BestFirst::by(run, |g, h, _| g + 0.3 * f64::from(TENTHS) * h).within(Weight::new(3.0)).start(run)
    }
}

#[test]
#[should_panic(expected = "are at most 3 times the shortest")]
fn ten_times_the_stated_weight_does_not_conform() {
    Conformance::of(&Registry::default().strategy::<Boastful<100>>()).only("boastful").assert();
}

#[test]
#[should_panic(expected = "are at most 3 times the shortest")]
fn nor_does_a_fifth_more() {
    Conformance::of(&Registry::default().strategy::<Boastful<12>>()).only("boastful").assert();
}

#[test]
#[should_panic(expected = "declared consistent, but falls from")]
fn a_heuristic_that_is_falsely_called_consistent_does_not_conform() {
    let estimate = |position: &Position| {
        Some(if position.os().count_ones() == 2 && position.os().trailing_zeros().is_multiple_of(2) {
            2
        } else {
            0
        })
    };
    let jumpy = Heuristic::new("jumpy", "", move |_: &Board| estimate).consistent();
    Conformance::of(&Registry::default().heuristic(TIC_TAC_GO, jumpy)).only("jumpy").assert();
}
