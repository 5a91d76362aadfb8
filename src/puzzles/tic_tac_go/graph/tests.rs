//! What the graphs declare and show, on walks through them under every setting.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::Graph;
use crate::puzzles::tests::instances;
use crate::puzzles::tic_tac_go::TicTacGo;
use crate::puzzles::tic_tac_go::learning::features;
use crate::puzzles::tic_tac_go::rules::Board;
use crate::puzzles::tic_tac_go::rules::replay::Game;
use crate::puzzles::tic_tac_go::samples::{random_board, samples};
use crate::puzzles::tic_tac_go::settings::{Edges, HEURISTICS, Heuristic, Macros, Settings};
use crate::puzzles::walk::{is_consistent, walk};
use crate::search::{Domain, Effort, Limit, Limits, Meter};

const SPACES: [Edges; 3] = [Edges::Keys, Edges::Pushes, Edges::Regions];

/// Larger than the random ones: with corridors, with three Os, and with Xs in the way.
const DRAWN: [&str; 3] = [
    "P--W--- -X---O- --WWW-W -O-X--- ---X-X-",
    "-O--W- P-X--- WW-W-O --X--- -O--X-",
    "--X--- -O-X-- X--P-X --X-O- ---X--",
];

fn boards(random_ones: usize) -> Vec<Board> {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    let boards = std::iter::repeat_with(|| random_board(&mut random));
    let playable = boards.filter(|board| !Game::new(board).is_lost() && !board.start().is_won());
    DRAWN.map(Board::from_grid).into_iter().chain(playable.take(random_ones)).collect()
}

fn built_in(name: &str) -> Heuristic {
    HEURISTICS.iter().find(|heuristic| heuristic.0 == name).unwrap().2
}

fn graph(board: &Board, heuristic: Heuristic, edges: Edges, macros: Macros) -> Graph {
    let settings = Settings { edges, heuristic, prune: true, macros };
    Graph::new(board, &settings, &Meter::new(Limits::default())).unwrap()
}

#[test]
fn an_estimate_is_declared_consistent_exactly_where_no_edge_refutes_it() {
    let boards = boards(25);
    for (name, _, heuristic) in HEURISTICS {
        let tables: Vec<_> =
            boards.iter().map(|board| graph(board, heuristic, Edges::Keys, Macros::Off)).collect();
        for edges in SPACES {
            for macros in [Macros::Off, Macros::Beside, Macros::Replace] {
                let mut graphs = tables.clone();
                graphs.iter_mut().for_each(|it| (it.settings.edges, it.settings.macros) = (edges, macros));
                let declared = graphs[0].guarantees().consistent;
                let holds = graphs.into_iter().all(|graph| is_consistent(graph, 1000));
                assert_eq!(holds, declared, "{name} {edges:?} {macros:?}");
            }
        }
    }
}

#[test]
fn a_table_of_some_placings_stays_consistent() {
    let mut partial = 0;
    for (board, slack) in boards(120).iter().zip((0..4).cycle()) {
        for edges in [Edges::Keys, Edges::Pushes] {
            let mut graph = graph(board, built_in("no-xs"), edges, Macros::Off);
            let Some(keys) = graph.estimate(&board.start()) else { continue };
            for step in 0..4 {
                let (foreseen, cost_to_beat) = (6000 << (2 * step), keys + slack + 2 * step);
                let effort =
                    Effort { foreseen, cost_to_beat, sample: &[], threads: 1, has_added_heuristic: false };
                let Some(sharper) = graph.sharper(effort).unwrap() else { continue };
                graph = sharper;
                assert!(graph.guarantees().consistent && is_consistent(graph.clone(), 1000), "{board:?}");
                partial += 1;
            }
        }
    }
    assert!(partial >= 20, "{partial}");
}

#[test]
fn the_estimate_of_the_exact_start_bounds_the_shortest_solution_in_every_space() {
    let mut too_high_at_the_representative = 0;
    for (text, fewest) in samples() {
        let Some(fewest @ 1..) = fewest else { continue };
        let board = instances(&TicTacGo::default(), &text).remove(0);
        for (name, edges) in ["lines", "no-xs", "two-xs"].into_iter().flat_map(|h| SPACES.map(|it| (h, it))) {
            let graph = graph(&board, built_in(name), edges, Macros::Off);
            assert!(graph.estimate(&board.start()).unwrap() <= fewest, "{name} {edges:?} {board:?}");
            too_high_at_the_representative += usize::from(graph.estimate(&graph.start()) > Some(fewest));
        }
    }
    assert!(too_high_at_the_representative > 0);
}

#[test]
fn a_feature_that_is_wanted_alone_keeps_its_value() {
    let added: [features::Added; 1] = [("player", std::sync::Arc::new(|_, _, to| to.player().into()))];
    let (names, meter) = (features::names(&added), Meter::new(Limits::default()));
    for board in boards(5) {
        let edges = walk(graph(&board, built_in("no-xs"), Edges::Pushes, Macros::Off), 60);
        let prepare = |wanted: &[bool]| features::prepare(&board, &added, wanted, &meter).unwrap();
        let all = prepare(&vec![true; names.len()]);
        for (place, name) in names.iter().enumerate() {
            let wanted: Vec<_> = names.iter().map(|other| other == name).collect();
            let alone = prepare(&wanted);
            for edge in &edges {
                let [from, to] = &edge.keys;
                let [expected, found] = [&all, &alone].map(|features| {
                    let mut values = vec![f32::NAN; names.len()];
                    features(from, to, edge.cost, &mut values);
                    values
                });
                assert_eq!(found[place], expected[place], "{name} on {board:?}");
                assert!(found.iter().all(|value| value.is_finite()));
            }
        }
    }
}

#[test]
fn only_the_features_that_the_manual_drops_need_the_memory_of_the_one_x_table() {
    let (board, names) = (Board::from_grid(DRAWN[2]), features::names(&[]));
    let refusal = |bytes, wanted: &dyn Fn(&str) -> bool| {
        let wanted: Vec<_> = names.iter().map(|name| wanted(name)).collect();
        let meter = Meter::new(Limits { memory: Some(bytes), ..Limits::default() });
        features::prepare(&board, &[], &wanted, &meter).err()
    };
    let manual = include_str!("../../../../docs/ranker.md").lines();
    let dropped: Vec<_> = manual
        .filter_map(|line| line.strip_prefix("--without "))
        .flat_map(|list| list.split([',', ' ']))
        .collect();
    // The `no-xs` table takes 130 kB.
    for name in &names {
        let expected = dropped.contains(name).then_some(Limit::Memory);
        assert_eq!(refusal(200_000, &|other| other == *name), expected, "{name}");
    }
    assert_eq!(refusal(200_000, &|name| !dropped.contains(&name)), None);
    assert_eq!(refusal(1, &|_| false), None);
}

#[test]
fn the_distance_to_go_counts_pushes_and_the_last_walk() {
    let board = Board::from_grid("P----- -O---O ------");
    let distances = SPACES.map(|edges| graph(&board, built_in("blind"), edges, Macros::Off));
    assert_eq!(
        distances.each_ref().map(|graph| graph.distance_to_go(&board.start())),
        [None, Some(3), Some(2)]
    );
    assert_eq!(distances[1].distance_to_go(&Board::from_grid("------ ---POO ------").start()), Some(0));
}

#[test]
fn a_state_is_drawn_on_its_board() {
    let graph = graph(&Board::from_grid("PX- WO- O--"), built_in("blind"), Edges::Keys, Macros::Off);
    let pushed = Board::from_grid("-PX WO- O--").start();
    assert_eq!(graph.draw(&pushed), ". P X\n# O .\nO . .\n");
}
