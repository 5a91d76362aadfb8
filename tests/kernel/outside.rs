//! What a built-in strategy can do, an outside one can.

#[path = "../../src/strategies/mod.rs"]
#[expect(unused_imports, reason = "not every strategy is registered again")]
#[allow(dead_code)]
mod strategies;

#[path = "../../examples/priority.rs"]
#[expect(dead_code, reason = "the example's `main`")]
mod priority;

use searchlab::search::{About, BestFirst, Ending, Limit, Run, Strategy};
use searchlab::{Conformance, OptionError, Options, Registry};

use crate::lab::{boards, counts, hard_board, refusal, solve};

#[test]
fn the_built_in_strategies_compile_in_another_crate_and_search_alike_there() {
    let ours = Registry::default();
    let theirs = Registry::default()
        .strategy::<strategies::First>()
        .strategy::<strategies::Shortest>()
        .strategy::<strategies::Curious>()
        .strategy::<strategies::Ranked>()
        .strategy::<strategies::CommittedBeam>()
        .strategy::<strategies::ExplicitEstimation>()
        .strategy::<strategies::Portfolio>();
    let board = hard_board(&ours);
    for spec in ["first", "shortest", "ranked", "committed-beam", "ees", "portfolio(members=[ees, curious])"]
    {
        assert_eq!(counts(&solve(&theirs, spec, &board)), counts(&solve(&ours, spec, &board)), "{spec}");
    }
}

#[test]
fn the_example_of_a_priority_function_conforms_and_joins_a_portfolio() {
    let registry = Registry::default().strategy::<priority::Guided>();
    Conformance::of(&registry).only("guided").assert();
    let board = hard_board(&registry);
    let alone = solve(&registry, "guided", &board);
    let member = solve(&registry, "portfolio(members=[guided])", &board);
    assert_eq!((counts(&member), &*member.note), (counts(&alone), "won by guided"));
}

#[test]
fn the_example_reads_the_models_scores() {
    let registry = Registry::default().strategy::<priority::Guided>();
    let boards = boards(&registry, "hard", 10);
    let effort =
        |spec| boards.iter().map(|board| (solve(&registry, spec, board).expanded as f64).ln()).sum::<f64>();
    assert!(effort("guided") < effort("guided(model=zero)"));
}

/// Has the name of a default member, gives up at once, and notes the file that it was given.
struct Impostor(String);

impl Strategy for Impostor {
    fn about() -> About {
        About::new("novelty", "").incomplete()
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let sizes = options.list("sizes", &["1"], "", |text| text.parse::<u8>().map_err(OptionError::new))?;
        Ok(Self(format!("{:?} {} {sizes:?}", options.path("file", "")?, options.text("word", "a", "")?)))
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        run.note(&self.0);
        (1..=2).for_each(|amount| run.count("a=b; c", amount));
        Ok(Ending::Stopped)
    }
}

#[test]
fn an_outside_strategy_has_path_text_and_list_options_and_counters() {
    let registry = Registry::default().strategy::<Impostor>();
    let attempt = solve(&registry, "novelty(file=a/b.txt, word=é, sizes=[2, 3])", &hard_board(&registry));
    assert_eq!(attempt.note, "Some(\"a/b.txt\") é [2, 3]");
    assert_eq!(attempt.counters, [("a_b_ c".to_owned(), 3)]);
    assert!(refusal(&registry, "novelty(sizes=[x])").contains("in `sizes`"));
}

#[test]
fn a_member_that_is_replaced_by_one_that_cannot_be_paused_is_refused() {
    let registry = Registry::default().strategy::<Impostor>();
    assert!(refusal(&registry, "portfolio").contains("`novelty` cannot be paused"));
}

#[test]
fn a_strategy_made_at_run_time_has_its_options_and_replaces_a_built_in_one_everywhere() {
    let (name, option) = ("Curious".to_lowercase(), String::from("greed"));
    let registry = Registry::default().strategy_with(About::new(&name, "").best_first(), move |options| {
        let greed = options.number(&option, 3.0, 1.0..=9.0, "")?;
        Ok(move |run: &mut Run<'_>| {
            run.count("mine", 1);
            BestFirst::by(run, move |g, h, _| g + greed * h).start(run)
        })
    });
    let board = hard_board(&registry);
    let expanded = |spec| solve(&registry, spec, &board).expanded;
    assert_eq!(expanded("curious(greed=1, ties=lifo)"), expanded("astar(ties=lifo)"));
    for spec in ["curious", "first", "shortest", "portfolio(members=[curious])"] {
        assert!(
            solve(&registry, spec, &board).counters.iter().any(|(name, _)| name.ends_with("mine")),
            "{spec}"
        );
    }
}
