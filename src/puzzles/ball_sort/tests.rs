//! Every pruning and bound, held against breadth-first search over plain lists of balls.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::iter;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::BallSort;
use super::graph::domain::Sorting;
use super::graph::homes::{WayOut, way_out};
use super::graph::idle::worth_lifting;
use super::graph::position::Position;
use super::graph::rack::{EMPTY, Rack, Role, Tubes};
use super::rules::level::{Level, Rule};
use super::rules::replay::{Game, replay};
use super::samples::{dealt, random_level, samples, successors};
use super::settings::{Guessing, Heuristic, Settings};
use crate::puzzles::survey::survey;
use crate::puzzles::tests::instances;
use crate::puzzles::walk::is_consistent;
use crate::search::{Cost, Domain, Options};

const CASES: u64 = 120;

const DEFAULT: Settings =
    Settings { heuristic: Heuristic::Misplaced, prune: true, homes: Guessing::Always, symmetry: true };

const EMPTYING: Settings = Settings { heuristic: Heuristic::Emptying, ..DEFAULT };

/// A position as sorted lists of balls.
type Plain = Vec<Vec<u8>>;

/// Small levels, among them some with part-filled tubes, and with colours that fill two tubes or none.
fn cases(count: u64) -> impl Iterator<Item = (Level, Rule)> {
    (0..count).flat_map(|seed| {
        let level = random_level(&mut ChaCha8Rng::seed_from_u64(seed));
        [(level.clone(), Rule::Pour), (level, Rule::Single)]
    })
}

/// Each choice of `prune`, `homes` and `symmetry`.
fn every_setting() -> impl Iterator<Item = Settings> {
    (0..8).map(|flags| {
        let [prune, homes, symmetry] = [1, 2, 4].map(|flag| flags & flag != 0);
        Settings { prune, homes: if homes { Guessing::Always } else { Guessing::Never }, symmetry, ..DEFAULT }
    })
}

fn sorted(mut tubes: Plain) -> Plain {
    tubes.sort();
    tubes
}

fn plain(rack: &Rack, tubes: &Tubes) -> Plain {
    sorted(Position::new(rack, tubes).tubes().map(<[u8]>::to_vec).collect())
}

/// The fewest moves from each reachable position that can be solved, by the replay's rules.
fn distances(level: &Level, rule: Rule) -> HashMap<Plain, Cost> {
    let at = |tubes: &Plain| Level { tubes: tubes.clone(), ..level.clone() };
    let is_sorted = |tubes: &Plain| Game::new(&at(tubes), rule).is_sorted();
    let moves = |tubes: &Plain| {
        successors(&Game::new(&at(tubes), rule)).iter().map(|next| sorted(next.tubes().to_vec())).collect()
    };
    let (positions, to_win) = survey(sorted(level.tubes.clone()), usize::MAX, is_sorted, moves).unwrap();
    positions.into_iter().zip(to_win).filter_map(|(tubes, moves)| Some((tubes, moves?))).collect()
}

/// Every state of a graph that is not proven dead, by rising cost, each with that cost and the index
/// of its parent.
fn explore(graph: &Sorting) -> Vec<(Tubes, Cost, usize)> {
    let mut open = BTreeSet::from([(0, 0, graph.start())]);
    let mut seen = HashSet::new();
    let mut states = Vec::new();
    while let Some((cost, parent, tubes)) = open.pop_first() {
        if seen.insert(tubes) && graph.estimate(&tubes).is_some() {
            graph.edges(&tubes, |next, step| _ = open.insert((cost + step, states.len(), *next)));
            states.push((tubes, cost, parent));
        }
    }
    states
}

fn cheapest_path(graph: &Sorting) -> Option<(Vec<Tubes>, Cost)> {
    let states = explore(graph);
    let goal = states.iter().position(|(tubes, ..)| graph.is_goal(tubes))?;
    let back = iter::successors(Some(goal), |&index| (index > 0).then(|| states[index].2));
    let mut path: Vec<_> = back.map(|index| states[index].0).collect();
    path.reverse();
    Some((path, states[goal].1))
}

/// Whether some path to a goal keeps its cost plus the bound within `limit` all the way.
fn is_solved_within(graph: &Sorting, limit: Cost) -> bool {
    let (mut stack, mut seen) = (vec![(graph.start(), 0)], HashSet::new());
    while let Some((tubes, cost)) = stack.pop() {
        if graph.estimate(&tubes).is_some_and(|bound| cost + bound <= limit) && seen.insert((tubes, cost)) {
            if graph.is_goal(&tubes) {
                return true;
            }
            graph.edges(&tubes, |next, step| stack.push((*next, cost + step)));
        }
    }
    false
}

fn fewest_moves(level: &Level, rule: Rule) -> Option<Cost> {
    distances(level, rule).get(&sorted(level.tubes.clone())).copied()
}

#[test]
fn pruning_homes_and_symmetry_keep_a_shortest_solution_that_replays() {
    for (level, rule) in cases(CASES) {
        let fewest = fewest_moves(&level, rule);
        for settings in every_setting().filter(|settings| settings.symmetry || level.tubes.len() <= 4) {
            let graph = Sorting::new(&level, rule, settings);
            let found = cheapest_path(&graph);
            assert_eq!(found.as_ref().map(|found| found.1), fewest, "{level:?} {rule:?} {settings:?}");
            assert_eq!(found.map(|found| replay(&level, rule, &graph.solution(&found.0)).unwrap()), fewest);
        }
    }
}

/// The start of a search may be any position, so each breadth-first search answers many levels.
#[test]
fn the_prunings_hold_together_from_positions_all_through_the_game() {
    let shapes =
        [(3, 4, 3), (4, 3, 3), (3, 5, 2), (4, 4, 2), (5, 4, 2), (4, 5, 1), (5, 4, 1), (3, 7, 1), (4, 6, 1)];
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut met = BTreeMap::<_, usize>::new();
    for (colours, capacity, empty) in shapes.into_iter().cycle().take(27) {
        let level = dealt(colours, capacity, empty, &mut random);
        for rule in [Rule::Pour, Rule::Single] {
            let positions = BTreeMap::from_iter(distances(&level, rule));
            for (tubes, &fewest) in positions.iter().step_by(positions.len() / 200 + 1) {
                let level = Level { tubes: tubes.clone(), ..level.clone() };
                let (graph, rack) = (Sorting::new(&level, rule, DEFAULT), Rack::new(&level));
                let (path, cost) = cheapest_path(&graph).unwrap_or_else(|| panic!("{level:?} {rule:?}"));
                assert_eq!(cost, fewest, "{level:?} {rule:?}");
                assert_eq!(replay(&level, rule, &graph.solution(&path)).unwrap(), fewest);
                let move_by_move = Sorting::new(&level, rule, Settings { prune: false, ..DEFAULT });
                let stronger =
                    [true, false].map(|prune| Sorting::new(&level, rule, Settings { prune, ..EMPTYING }));
                assert!(
                    [&graph, &move_by_move]
                        .into_iter()
                        .chain(&stronger)
                        .all(|it| is_solved_within(it, fewest)),
                    "{level:?} {rule:?}"
                );
                for tubes in &path {
                    rules_at(&graph, &rack, rule, tubes).for_each(|name| *met.entry(name).or_default() += 1);
                }
            }
        }
    }
    assert!(met.len() == 6 && met.values().all(|&states| states >= 10), "{met:?}");
}

/// The rules of `homes.rs` and `idle.rs` that bear on a state.
fn rules_at(graph: &Sorting, rack: &Rack, rule: Rule, tubes: &Tubes) -> impl Iterator<Item = &'static str> {
    let has = |role| tubes.iter().any(|&tube| rack[tube].role == role);
    let shelters = (0..rack.len).filter(|&place| rack[tubes[place]].role == Role::Shelter);
    let ways: Vec<_> = shelters.map(|place| way_out(rack, rule, tubes, place)).collect();
    let mut dead_end = false;
    graph.edges(tubes, |next, _| dead_end |= graph.estimate(next).is_none());
    let is_liftable = |place: usize| {
        let top = rack[tubes[place]];
        let alike = tubes[..rack.len].iter().map(|&tube| rack[tube]).filter(|it| it.colour() == top.colour());
        top.is_mixed() && alike.map(|it| it.room).sum::<u8>() >= top.run + top.room
    };
    let idle = rule == Rule::Single
        && !tubes[..rack.len].contains(&EMPTY)
        && (0..rack.len).any(|place| is_liftable(place) && !worth_lifting(rack, tubes).has(place));
    let rules = [
        ("a home beside a shelter", has(Role::Home) && !ways.is_empty()),
        ("a shelter that waits for a longer run", ways.contains(&Some(WayOut::Home))),
        ("a detour", ways.contains(&Some(WayOut::Detour))),
        ("a shelter with no way out", dead_end),
        ("an idle lift beside a home", idle && has(Role::Home)),
        ("an undecided tube", has(Role::Undecided)),
    ];
    rules.into_iter().filter(|&(_, bears)| bears).map(|(name, _)| name)
}

#[test]
fn some_samples_are_solved_through_homes_by_default_and_some_have_colours_that_fill_two_tubes() {
    let settings = Settings::read(&mut Options::default()).unwrap();
    for rule in [Rule::Pour, Rule::Single] {
        let (mut uses_homes, mut fills_two) = (0, 0);
        for level in samples(rule).iter().flat_map(|(text, _)| instances(&BallSort(rule), text)) {
            let (rack, balls) = (Rack::new(&level), level.tubes.concat());
            let (path, _) = cheapest_path(&Sorting::new(&level, rule, settings)).unwrap_or_default();
            uses_homes += usize::from(path.concat().iter().any(|&tube| rack[tube].role == Role::Home));
            let count = |ball| balls.iter().filter(|&other| other == ball).count();
            fills_two += usize::from(balls.iter().any(|ball| count(ball) == 2 * level.capacity));
        }
        assert!(uses_homes >= 8 && fills_two >= 4, "{rule:?}");
    }
}

#[test]
fn a_state_is_shown_and_drawn_with_its_balls_bottom_first() {
    let level = Level::from_letters(3, "abb - ba a");
    let space = Sorting::new(&level, Rule::Pour, Settings { symmetry: false, ..DEFAULT }).into_space();
    let shown = crate::Positions::reader(&level, &crate::Meter::new(Default::default()))(&space.start());
    assert!(shown.tubes().eq(level.tubes()) && shown.capacity() == 3);
    let drawing = "│b│ │ │ │ │ │ │\n│b│ │ │ │a│ │ │\n│a│ │ │ │b│ │a│\n└─┘ └─┘ └─┘ └─┘\n";
    assert_eq!(space.draw(&space.start()).unwrap(), drawing);
}

#[test]
fn the_distance_to_go_counts_lifts_where_the_bound_counts_balls() {
    let level = Level::from_letters(4, "aabb bbaa -");
    let at_the_start = |prune| {
        let graph = Sorting::new(&level, Rule::Single, Settings { prune, homes: Guessing::Never, ..DEFAULT });
        (graph.estimate(&graph.start()), graph.distance_to_go(&graph.start()))
    };
    assert_eq!([true, false].map(at_the_start), [(Some(4), Some(2)), (Some(4), None)]);
}

#[test]
fn the_coarse_graph_keeps_solvability_and_its_paths_refine() {
    for (level, rule) in cases(CASES) {
        let solvable = fewest_moves(&level, rule).is_some();
        for homes in [Guessing::Never, Guessing::Always] {
            let graph = Sorting::new(&level, rule, Settings { homes, ..DEFAULT });
            let found = cheapest_path(&graph.abstraction());
            assert_eq!(found.is_some(), solvable, "{level:?} {rule:?}");
            if let Some((path, _)) = found {
                assert!(
                    replay(&level, rule, &graph.solution(&graph.refine(path))).is_ok(),
                    "{level:?} {rule:?}"
                );
            }
        }
    }
}

#[test]
fn no_bound_exceeds_the_fewest_moves_from_any_position() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let cramped = [(5, 3, 2), (4, 4, 2), (4, 5, 1), (5, 4, 1), (3, 6, 1)].into_iter().cycle().take(10);
    let cramped = cramped.map(|(colours, capacity, empty)| dealt(colours, capacity, empty, &mut random));
    let (mut raised, mut dead) = (0, 0);
    for (level, rule) in cases(CASES).chain(cramped.map(|level| (level, Rule::Single))) {
        let (rack, distances) = (Rack::new(&level), distances(&level, rule));
        let [graph, stronger] = [DEFAULT, EMPTYING]
            .map(|it| Sorting::new(&level, rule, Settings { prune: false, homes: Guessing::Never, ..it }));
        for (tubes, ..) in explore(&graph) {
            let (position, weak, strong) =
                (plain(&rack, &tubes), graph.estimate(&tubes), stronger.estimate(&tubes));
            if let Some(&fewest) = distances.get(&position) {
                assert!(weak.is_some() && weak <= strong && strong <= Some(fewest), "{position:?} {rule:?}");
            }
            raised += usize::from(strong > weak);
            dead += usize::from(strong.is_none());
        }
    }
    assert!(raised >= 1000 && dead >= 100, "{raised} {dead}");
}

#[test]
fn the_emptying_bound_holds_at_every_state_with_homes_and_shelters() {
    let mut random = ChaCha8Rng::seed_from_u64(4);
    let mut raised_beside_a_shelter = 0;
    for (colours, capacity, empty) in [(6, 3, 2), (6, 4, 2), (5, 5, 2), (4, 7, 2)].into_iter().cycle().take(8)
    {
        let level = dealt(colours, capacity, empty, &mut random);
        let rack = Rack::new(&level);
        let [graph, stronger] = [DEFAULT, EMPTYING].map(|it| Sorting::new(&level, Rule::Single, it));
        let states = explore(&graph);
        let mut into = HashMap::<_, Vec<_>>::new();
        for (tubes, ..) in &states {
            graph.edges(tubes, |next, step| into.entry(*next).or_default().push((step, *tubes)));
        }
        let goals = states.iter().filter(|(tubes, ..)| graph.is_goal(tubes));
        let mut open: BTreeSet<_> = goals.map(|&(tubes, ..)| (0, tubes)).collect();
        while let Some((fewest, tubes)) = open.pop_first() {
            let bound = stronger.estimate(&tubes);
            assert!(bound.is_some_and(|bound| bound <= fewest), "{:?}", plain(&rack, &tubes));
            let has_shelter = tubes.iter().any(|&tube| rack[tube].role == Role::Shelter);
            raised_beside_a_shelter += usize::from(has_shelter && bound > graph.estimate(&tubes));
            let edges = into.remove(&tubes).unwrap_or_default();
            open.extend(edges.into_iter().map(|(step, before)| (fewest + step, before)));
        }
    }
    assert!(raised_beside_a_shelter >= 30, "{raised_beside_a_shelter}");
}

/// With the test of shortest solutions, this makes the bound admissible where homes are decided.
#[test]
fn the_bound_is_consistent_everywhere_and_runs_out_at_a_goal_as_plans_and_the_distance_to_go_do() {
    for (level, rule) in cases(CASES) {
        let graph = Sorting::new(&level, rule, DEFAULT);
        for (tubes, ..) in explore(&graph) {
            let is_goal = graph.is_goal(&tubes);
            assert!(graph.estimate(&tubes) == Some(0) || !is_goal, "{level:?} {rule:?}");
            assert_eq!(graph.plans(&tubes).is_empty(), is_goal);
            assert_eq!(graph.distance_to_go(&tubes) == Some(0), is_goal);
        }
        assert!(is_consistent(graph, usize::MAX), "{level:?} {rule:?}");
    }
}

#[test]
fn the_bound_is_declared_consistent_exactly_where_no_edge_refutes_it() {
    let small = (0..40).map(|seed| random_level(&mut ChaCha8Rng::seed_from_u64(seed)));
    let large = (0..12).map(|seed| {
        dealt(4 + seed % 4, 4 + usize::from(seed % 3), 3, &mut ChaCha8Rng::seed_from_u64(seed.into()))
    });
    let levels: Vec<_> = small.chain(large).collect();
    for (rule, settings) in every_setting().flat_map(|it| [(Rule::Pour, it), (Rule::Single, it)]) {
        let graphs = || levels.iter().map(|level| Sorting::new(level, rule, settings));
        let declared = graphs().all(|graph| graph.guarantees().consistent);
        assert_eq!(graphs().all(|graph| is_consistent(graph, 500)), declared, "{rule:?} {settings:?}");
        for coarse in graphs().filter(|_| settings.prune).map(|graph| graph.abstraction()) {
            assert!(coarse.guarantees().consistent && is_consistent(coarse, 500), "{rule:?} {settings:?}");
        }
    }
}

#[test]
fn runs_follow_their_colour_home_within_one_edge() {
    let level = Level::from_letters(3, "bba bca cca -");
    let graph = Sorting::new(&level, Rule::Single, DEFAULT);
    let mut costs = Vec::new();
    graph.edges(&graph.start(), |next, cost| costs.extend(graph.is_goal(next).then_some(cost)));
    assert_eq!(costs.into_iter().min(), fewest_moves(&level, Rule::Single));
}

#[test]
fn a_lift_that_uncovers_nothing_of_use_is_left_out() {
    // Lifting either `a` only uncovers a colour that shows nowhere else.
    let level = Level::from_letters(4, "dba eca bcde ed dcbe");
    let successors = |prune| {
        let graph = Sorting::new(&level, Rule::Single, Settings { prune, ..DEFAULT });
        let mut count = 0;
        graph.edges(&graph.start(), |_, _| count += 1);
        count
    };
    assert_eq!((successors(true), successors(false)), (0, 2));
}

#[test]
fn a_move_that_completes_a_tube_is_listed_first() {
    let level = Level::from_letters(3, "cb ab aa bca c -");
    let graph = Sorting::new(&level, Rule::Pour, Settings { homes: Guessing::Never, ..DEFAULT });
    let mut listed = Vec::new();
    graph.edges(&graph.start(), |next, _| listed.push(*next));
    assert_eq!(graph.solution(&[graph.start(), listed[0]]), "4-3");
}

#[test]
fn the_largest_level_packs_and_is_played_in_its_own_tube_numbers() {
    let tube = |first: usize| (0..16).map(|height| ((first + height) % 62) as u8).collect();
    let tubes = (0..62).map(tube).chain([vec![], vec![]]).collect();
    let level = Level { capacity: 16, tubes, colours: (0..62).map(|colour| colour.to_string()).collect() };
    let graph = Sorting::new(&level, Rule::Single, DEFAULT);
    let mut key = vec![0; graph.key_words()];
    let mut moves = Vec::new();
    graph.edges(&graph.start(), |next, _| {
        graph.pack(next, &mut key);
        moves.push(graph.solution(&[graph.start(), graph.unpack(&key)]));
    });
    assert!((1..=62).all(|from| moves.contains(&format!("{from}-63"))));
    assert!(graph.estimate(&graph.start()) >= Some(62 * 15));
}

#[test]
fn more_colours_than_tubes_is_dead_at_the_start() {
    let tubes =
        (0..15).map(|tube| (0..16).map(|height| tube * 16 + height).collect()).chain([vec![]]).collect();
    let level = Level { capacity: 16, tubes, colours: (0..240).map(|colour| colour.to_string()).collect() };
    let graph = Sorting::new(&level, Rule::Pour, DEFAULT);
    assert_eq!(graph.estimate(&graph.start()), None);
    assert!(cheapest_path(&graph).is_none());
}
