//! The prunings against Dijkstra's algorithm on cells.

use super::*;
use crate::puzzles::Dice;
use crate::puzzles::grid::export::scenario;
use crate::puzzles::grid::map::Map;
use crate::puzzles::grid::samples::least_cost;
use crate::puzzles::tests::solve;

/// Some are wider or higher than a word of bits.
fn random_map(dice: &mut Dice) -> Map {
    let (long, short) = (dice.pick(&[2, 7, 20, 63, 64, 65, 140]), dice.between(1, 14));
    let (width, walls) = (dice.pick(&[long, short]), dice.pick(&[3, 5, 10, 100]));
    Map::new(width, (0..long * short).map(|cell| cell == 0 || !dice.one_in(walls)).collect())
}

#[test]
fn no_pruning_loses_a_shortest_path_whichever_parent_a_search_keeps() {
    let mut dice = Dice::new(1);
    for _ in 0..400 {
        let map = random_map(&mut dice);
        let free: Vec<_> = steps::cells(&map).filter(|&cell| map.is_free(cell)).collect();
        let query = Query::new(map.into(), dice.pick(&free), dice.pick(&free), None);
        let (least, text) = (least_cost(&query), scenario(&query));
        for space in ["cells", "jumps"] {
            for spec in
                ["astar(", "astar(ties=random, h=blind, ", "astar(batch=2, ", "anytime-wastar(weight=5, "]
            {
                let attempt = solve("grid", &format!("{spec}space={space})"), &text);
                assert_eq!(
                    (attempt.length, attempt.optimal),
                    (least, least.is_some()),
                    "{spec}{space}\n{text}"
                );
            }
            let greedy = solve("grid", &format!("greedy(space={space})"), &text);
            assert_eq!(greedy.length.is_some(), least.is_some(), "{space}\n{text}");
        }
    }
}

#[test]
fn the_kept_lists_are_what_scanning_finds() {
    let (mut dice, mut compared) = (Dice::new(2), 0);
    for _ in 0..40 {
        let map = random_map(&mut dice);
        let steps = Steps::new(&map);
        let both = [Jumps::new(&map, &steps), Jumps::without_lists(&map, &steps)];
        assert!(both[0].bytes() > both[1].bytes());
        let after = |jumps: &Jumps, parent, cell| jumps.after(&steps, parent, cell).into_owned();
        for parent in steps::cells(&map).filter(|&cell| map.is_free(cell)) {
            for cell in after(&both[0], None, parent).into_iter().map(jumps::unpack) {
                assert_eq!(after(&both[0], Some(parent), cell), after(&both[1], Some(parent), cell));
                compared += 1;
            }
        }
    }
    assert!(compared > 10_000, "{compared}");
}

#[test]
fn lists_that_would_grow_faster_than_the_map_are_not_kept() {
    let map = Map::new(400, (0..400 * 400).map(|cell| (cell % 400 + cell / 400) % 8 > 1).collect());
    let steps = Steps::new(&map);
    assert_eq!(Jumps::new(&map, &steps).bytes(), Jumps::without_lists(&map, &steps).bytes());
}

#[test]
fn a_long_path_is_counted_in_coarser_units() {
    let is_free = |(x, y)| y % 2 == 0 || x == if y % 4 == 1 { 399 } else { 0 };
    let map = Map::new(400, (0..400 * 401).map(|cell| is_free((cell % 400, cell / 400))).collect());
    let query = Query::new(map.into(), Cell { x: 0, y: 0 }, Cell { x: 0, y: 400 }, Some(80_000.0));
    let solved = solve("grid", "shortest", &scenario(&query));
    assert_eq!((solved.length.map(|cost| solved.scale.real(cost)), solved.optimal), (Some(80_200.0), true));
}

#[test]
fn a_search_whose_path_is_beyond_the_range_gives_up_if_the_shortest_is_within_it() {
    // The goal lies just behind a wall, and blind descent winds through the whole room before it goes round.
    let map = Map::new(400, (0..400 * 400).map(|cell| cell % 400 != 1 || cell < 400).collect());
    let query = Query::new(map.into(), Cell { x: 2, y: 399 }, Cell { x: 0, y: 399 }, Some(800.0));
    let attempt = solve("grid", "dfs(h=blind)", &scenario(&query));
    assert!(attempt.outcome == crate::Outcome::GaveUp && attempt.note.contains("77470"), "{attempt:?}");
}
