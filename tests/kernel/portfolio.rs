//! Portfolios of any strategies that can be paused.

use searchlab::{Instance, Outcome, Registry};

use crate::lab::{TIC_TAC_GO, boards, counts, hard_board, instance, refusal, solve, within};

#[test]
fn pausing_changes_no_search() {
    let registry = Registry::default();
    let board = hard_board(&registry);
    let specs = "bfs dfs uniform-cost astar wastar xdp xup focal ees greedy alternation(batch=50) novelty curious \
                 ranked ranked(model=none,partner=diving) focused idastar beam(width=50) committed-beam astar(h=lines,space=keys) portfolio(members=[greedy])";
    for spec in specs.split(' ') {
        let run = |spec: &str| registry.solver(TIC_TAC_GO, spec).unwrap().run(&board, within(20_000));
        let (alone, member) = (run(spec), run(&format!("portfolio(members=[{spec}], until=factor)")));
        assert_eq!((counts(&member), member.suboptimality), (counts(&alone), alone.suboptimality), "{spec}");
    }
}

#[test]
fn a_partner_joins_a_network_only_in_a_long_search() {
    let registry = Registry::default();
    let both = |board: &Instance| {
        ["ranked(model=neural, h=lines)", "ranked(model=neural, h=lines, partner=none)"]
            .map(|spec| solve(&registry, spec, board))
    };
    let [usual, pure] = both(&boards(&registry, "medium", 1)[0]);
    assert_eq!((counts(&usual), usual.counters), (counts(&pure), pure.counters));

    let [usual, pure] = both(&instance(&registry, TIC_TAC_GO, "X--W--/W----X/W--WX-/-XOX--/---XWO/X--P-X"));
    assert_eq!([usual.outcome, pure.outcome], [Outcome::Unsolvable; 2]);
    assert_eq!((&*usual.note, &*pure.note, pure.counters.len()), ("ended by diving", "", 0));
    // Each has to expand every state to show that there is no solution.
    assert_eq!(usual.counters, [("partner".to_owned(), pure.expanded)]);
    assert!((640..pure.expanded / 2).contains(&(usual.expanded - pure.expanded)), "{usual:?}");
}

#[test]
fn a_member_inherits_the_puzzles_options_unless_it_has_its_own() {
    let registry = Registry::default();
    let board = boards(&registry, "medium", 1).remove(0);
    let expanded = |spec| solve(&registry, spec, &board).expanded;
    assert_eq!(
        expanded("portfolio(members=[greedy(h=lines)], space=keys, h=blind)"),
        expanded("greedy(h=lines, space=keys)")
    );
    for spec in [
        "portfolio(members=[ranked, focal(by=h)], model=zero, shares=[1000, 1])",
        "portfolio(members=[ranked, ranked(model=zero)], shares=[1000, 1])",
    ] {
        assert_eq!(expanded(spec), expanded("ranked(model=zero)"), "{spec}");
    }
    assert_eq!(
        expanded("portfolio(members=[ranked(model=built-in), greedy], shares=[1000, 1])"),
        expanded("ranked")
    );
}

#[test]
fn members_share_the_incumbent_until_one_has_the_proof() {
    let registry = Registry::default();
    let board = hard_board(&registry);
    let shortest = solve(&registry, "shortest", &board).length;
    let attempt =
        solve(&registry, "portfolio(members=[ranked, anytime-wastar(h=one-x)], until=proof)", &board);
    assert_eq!((attempt.length, attempt.optimal, attempt.suboptimality), (shortest, true, Some(1.0)));
    assert_eq!(attempt.counters.iter().map(|(_, count)| count).sum::<u64>(), attempt.expanded);
}

#[test]
fn a_members_claims_are_held_to_its_own_graph() {
    let registry = Registry::default();
    let board = boards(&registry, "medium", 1).remove(0);
    let rough = solve(&registry, "portfolio(members=[astar(space=regions)], until=factor)", &board);
    assert_eq!((rough.outcome, rough.lower_bound, rough.suboptimality), (Outcome::Solved, None, None));
    let dead = instance(&registry, TIC_TAC_GO, "O--P/----/----/---O");
    let spec = |member| format!("portfolio(members=[{member}], h=blind, prune=false)");
    assert_eq!(solve(&registry, &spec("bfs(macros=replace)"), &dead).outcome, Outcome::GaveUp);
    assert_eq!(solve(&registry, &spec("bfs(macros=beside)"), &dead).outcome, Outcome::Unsolvable);
}

#[test]
fn a_solution_from_a_members_own_graph_is_shortened_there() {
    let registry = Registry::default();
    for board in boards(&registry, "medium", 5) {
        let alone = solve(&registry, "dfs(space=keys, shorten=true)", &board);
        assert_eq!(solve(&registry, "first(members=[dfs(space=keys)])", &board).solution, alone.solution);
    }
}

#[test]
fn a_members_claims_stay_true_while_the_estimate_is_sharpened() {
    let registry = Registry::default();
    for board in boards(&registry, "medium", 12).into_iter().chain([hard_board(&registry)]) {
        let shortest = solve(&registry, "shortest", &board).length;
        for member in ["idastar", "astar", "xup(weight=1)", "focal(weight=1)"] {
            let solver = registry
                .solver(TIC_TAC_GO, &format!("portfolio(members=[{member}], sharpen=true, until=proof)"));
            let attempt = solver.unwrap().run(&board, within(30_000));
            assert!(
                matches!(attempt.outcome, Outcome::Solved | Outcome::ExpansionLimit),
                "{member}: {attempt:?}"
            );
            assert!(attempt.lower_bound <= shortest, "{member} on {}", board.id());
        }
    }
}

#[test]
fn until_a_factor_it_goes_on_past_members_that_promise_none() {
    let registry = Registry::default();
    for board in boards(&registry, "easy", 5) {
        let attempt = solve(
            &registry,
            "portfolio(members=[greedy, beam(width=2), wastar(weight=1.1)], until=factor)",
            &board,
        );
        assert!(attempt.suboptimality.is_some_and(|factor| factor <= 1.1), "{attempt:?}");
    }
}

#[test]
fn each_member_counts_under_its_own_name() {
    let registry = Registry::default();
    let solver =
        registry.solver(TIC_TAC_GO, "portfolio(members=[portfolio(members=[bfs, idastar]), bfs])").unwrap();
    let counters = solver.run(&hard_board(&registry), within(512)).counters;
    let count = |name| counters.iter().find(|counter| counter.0 == name).map(|counter| counter.1);
    assert_eq!(["member_1", "member_1.member_2", "member_2"].map(count), [256, 128, 256].map(Some));
    assert!(count("member_1.member_2.iterations").is_some());
}

#[test]
fn a_wrong_member_is_refused_with_the_cause() {
    let registry = Registry::default();
    for (spec, cause) in [
        ("portfolio(members=[layered])", "`layered` cannot be paused"),
        ("portfolio(members=[astar(shorten=true)])", "set it on the portfolio"),
        ("portfolio(members=[gredy])", "did you mean `greedy`"),
        ("portfolio(members=[greedy(wait=2)])", "unknown option `wait`"),
        ("portfolio(members=[greedy(h=none)])", "unknown `h` value"),
        ("portfolio(members=[greedy], model=zero)", "no member uses the model"),
    ] {
        assert!(refusal(&registry, spec).contains(cause), "{}", refusal(&registry, spec));
    }
}
