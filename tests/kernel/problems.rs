//! Domains through the small door, with costs of every kind.

#[path = "../../examples/jugs.rs"]
#[expect(dead_code, reason = "the example's `main`")]
mod jugs;

use searchlab::{
    Attempt, Conformance, Guarantees, Heuristic, Limits, Outcome, Problem, Registry, Rejection, Scale, Steps,
};

use crate::extension::{column, experiment};
use crate::lab::{instance, within};

fn with_jugs() -> Registry {
    let one = Heuristic::new("one", "", |_: &jugs::Jugs| |_: &[u16; 2]| 1.0);
    Registry::default().problem("jugs", "", jugs::read).heuristic("jugs", one.costly().consistent())
}

#[test]
fn every_strategy_conforms_on_the_example() {
    let registry = with_jugs();
    let known = [("3 5 4", Some(8)), ("5 3 4", Some(6)), ("2 6 5", None), ("2 6 0", Some(0))];
    let checks = Conformance::of(&registry).only("jugs");
    known.into_iter().fold(checks, |checks, (text, fewest)| checks.sample("jugs", text, fewest)).assert();
}

#[test]
fn the_example_gets_experiments_and_reports() {
    let (_, rows) = experiment(with_jugs(), "jugs", "5 3 4\r\n\r\n 2 6 5 \r\n", &["astar"]);
    assert_eq!(column(&rows, "astar", "solution"), ["fill-a pour empty-b pour fill-a pour", ""]);
    assert_eq!(column(&rows, "astar", "outcome"), ["solved", "unsolvable"]);
}

/// Edges such as `s>a:1.5`, from `s` to `g`. A move is named after where it leads. A word `.` makes costs
/// exact to three decimals, `!` promises unit costs, and `=COST` gives it a replay that finds that cost.
struct Roads(String);

impl Problem for Roads {
    type State = String;

    fn start(&self) -> String {
        "s".into()
    }

    fn is_goal(&self, place: &String) -> bool {
        place == "g"
    }

    fn successors(&self, place: &String, moves: &mut Steps<String>) {
        let edges =
            self.0.split(' ').filter_map(|edge| edge.strip_prefix(&format!("{place}>"))?.split_once(':'));
        edges.for_each(|(to, cost)| moves.add(to.replace('_', " "), to.into(), cost.parse::<f64>().unwrap()));
    }

    fn scale(&self) -> Scale {
        Scale::decimals(if self.0.starts_with(". ") { 3 } else { 0 })
    }

    fn guarantees(&self) -> Guarantees {
        Guarantees::NONE.unit_costs(self.0.ends_with('!'))
    }

    fn replay(&self, _: &str) -> Option<Result<f64, Rejection>> {
        Some(self.0.split_once('=')?.1.parse().map_err(|_| Rejection::new("the bridge is shut")))
    }
}

fn roads() -> Registry {
    Registry::default().problem("roads", "", |line| Ok::<_, &str>(Roads(line.into())))
}

fn drive(spec: &str, edges: &str) -> Attempt {
    let registry = roads();
    registry.solver("roads", spec).unwrap().run(&instance(&registry, "roads", edges), within(10_000))
}

#[test]
fn costs_may_be_fractions_large_or_nothing() {
    for (edges, solution, cost) in [
        (". s>g:0.301 s>a:0.1 a>g:0.2 =0.3", "a g", 0.3),
        (". s>g:1.41421356 =1.41421356", "g", 1.415),
        ("s>a:0 a>b:0 b>s:0 b>g:0 s>g:1", "a b g", 0.0),
        ("s>g:7 s>g:5 s>g:6", "g", 5.0),
        ("s>g:1e12 s>a:500000000 a>g:500000001 a>b:4e9 b>g:4e9", "a g", 1_000_000_001.0),
    ] {
        for spec in ["shortest", "astar", "uniform-cost", "anytime-wastar", "idastar(table=0)", "layered"] {
            let run = drive(spec, edges);
            let found =
                (run.solution.as_deref(), run.length.map(|length| run.scale.real(length)), run.optimal);
            assert_eq!(found, (Some(solution), Some(cost), true), "{spec} on {edges}");
        }
    }
    assert!(drive("bfs", ". s>a:1 a>g:1 !").optimal);
}

#[test]
fn a_mistake_in_a_problem_is_named_in_its_row() {
    for (edges, outcome, cause) in [
        ("s>g:1.5", Outcome::Error, "a move costs 1.5, but its costs are whole; have `Problem::scale`"),
        ("s>g:2 !", Outcome::Error, "a move costs 2, but the problem promises `unit_costs`"),
        ("s>g:-1", Outcome::Error, "a move costs -1, but a cost is a finite number of at least 0"),
        (". s>g:NaN", Outcome::Error, "a move costs NaN, but"),
        (". s>a:6e5 a>g:6e5", Outcome::Error, "its solution costs 1073741.824 or more"),
        ("s>a_b:1 a_b>g:1", Outcome::Error, "a move is named \"a b\", but a name is one word"),
        ("s>g:2 =3", Outcome::Invalid, "its replay costs 3, but its moves 2"),
        ("s>g:2 =", Outcome::Invalid, "the bridge is shut"),
    ] {
        for spec in ["astar", "first", "shortest", "idastar", "layered"] {
            let run = drive(spec, edges);
            assert!(run.outcome == outcome && run.note.starts_with(cause), "{spec} on {edges}: {run:?}");
        }
    }
}

#[test]
fn a_solution_is_replayed_on_the_moves_where_there_is_no_other_replay() {
    let road = instance(&roads(), "roads", "s>a:1 a>g:2");
    let replay = |solution| road.replay(solution).map_err(|rejection| rejection.to_string());
    assert_eq!(replay("a g"), Ok(3));
    assert_eq!(replay("a a"), Err("move 2: there is no move \"a\" there".into()));
    let dear = instance(&roads(), "roads", "s>g:2e9").replay("g");
    assert!(dear.unwrap_err().to_string().contains("costs 1073741824 or more"));
    assert_eq!(replay("a"), Err("it ends short of a goal".into()));
}

#[test]
fn ties_say_which_of_equal_states_goes_first() {
    // The estimates are too far apart for a bucket each.
    let h = |place: &String| {
        Some(["c", "a", "d", "b"].iter().position(|it| it == place).unwrap_or(0) as u32 * 5000)
    };
    let registry = roads().heuristic("roads", Heuristic::new("far", "", move |_: &Roads| h));
    let road = instance(&registry, "roads", "s>a:15000 s>b:5000 s>c:20000 s>d:10000");
    let order = |spec: &str, seed| {
        let (_, trace) =
            registry.solver("roads", spec).unwrap().run_traced(&road, Limits::default(), seed, 9);
        trace.steps[1..].iter().map(|step| ["c", "a", "d", "b"][step.h as usize / 5000]).collect::<String>()
    };
    for (ties, expected) in
        [("default", "cadb"), ("low-h", "cadb"), ("high-h", "bdac"), ("fifo", "abcd"), ("lifo", "dcba")]
    {
        assert_eq!(order(&format!("astar(h=far, ties={ties})"), 0), expected, "{ties}");
    }
    assert_eq!(order("focal(h=far, by=preferred, ties=lifo)", 0), "dcba");
    let random = |seed| order("astar(h=far, ties=random)", seed);
    assert!(random(0) == random(0) && (1..9).any(|seed| random(seed) != random(0)));
}

#[test]
fn the_states_of_a_problem_count_against_the_memory_limit() {
    let (registry, mut limits) = (with_jugs(), Limits::default());
    limits.memory = Some(1 << 20);
    let jugs = instance(&registry, "jugs", "60000 59998 1");
    let attempt = registry.solver("jugs", "bfs").unwrap().run(&jugs, limits);
    // The search itself takes about 20 bytes a state.
    assert!(
        attempt.outcome == Outcome::MemoryLimit && attempt.peak_bytes > 40 * attempt.stored,
        "{attempt:?}"
    );
}
