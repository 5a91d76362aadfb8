//! The heuristics and keys against their definitions, and the searches against one another.

use super::gaps::{Gaps, Ignored};
use super::packing::Packing;
use super::replay::replay;
use super::samples::distances;
use super::stack::{Position, Stack, TALLEST};
use crate::puzzles::dice::Dice;
use crate::puzzles::tests::{generated, solve};
use crate::{Heuristic, Limits, Registry, Source};

const PANCAKES: &str = "pancakes";

fn position(sizes: &[u8]) -> Position {
    Position::new(sizes.iter().copied())
}

#[test]
fn a_flip_of_a_key_is_the_key_of_the_flipped_stack_at_every_height() {
    let mut dice = Dice::new(1);
    for height in 1..=TALLEST {
        let (packing, sizes) = (Packing::new(height), dice.shuffled(0..height as u8));
        let (packed, upside_down) = (packing.pack(&sizes), packing.pack(sizes.iter().rev()));
        assert_eq!(packing.position(&Packing::read(&packed[..packing.key_words()])).sizes(), sizes);
        for count in 2..=height {
            let flipped = packing.pack(sizes[..count].iter().rev().chain(&sizes[count..]));
            assert_eq!(packing.flipped(&packed, &upside_down, count), flipped, "{count} of {height}");
        }
    }
    assert_eq!([16, 17, 100].map(|height| Packing::new(height).key_words()), [2, 3, 22]);
}

#[test]
fn the_weaker_heuristics_leave_out_the_gaps_at_the_smallest_pancakes() {
    let estimates = ["gap", "gap-1", "gap-2", "gap-3", "blind"]
        .map(|h| solve(PANCAKES, &format!("astar(h={h})"), "5 3 6 1 4 2").h_initial.unwrap());
    assert_eq!(estimates, [6, 4, 2, 0, 0]);
}

#[test]
fn each_heuristic_is_a_bound_in_both_directions_and_follows_the_flips() {
    let goal = Position::new(0..6);
    for (sizes, flips) in distances(6) {
        let start = position(&sizes);
        for ignored in (0..=3).map(Ignored) {
            for (from, to) in [(start, goal), (goal, start)] {
                let gaps = Gaps::to(&to, ignored);
                assert!(gaps.of(&to) == 0 && gaps.of(&from) <= flips.unwrap(), "{sizes:?}");
                for count in 2..=6 {
                    let mut next = from;
                    next.places[..count].reverse();
                    assert_eq!(gaps.after(gaps.of(&from), &from, count), gaps.of(&next));
                }
            }
        }
        assert_eq!(Gaps::to(&goal, Ignored(0)).of(&start), Gaps::to(&start, Ignored(0)).of(&goal));
    }
}

#[test]
fn the_way_back_ignores_the_smallest_pancake_and_not_the_starts_top_one() {
    let back = Gaps::to(&position(&[2, 0, 3, 1]), Ignored(1));
    // Of 1|2, 2|3 and 3|plate, each is a gap, and 0|1 is left out.
    assert_eq!(back.of(&Position::new(0..4)), 3);
    assert_eq!(back.of(&position(&[2, 3, 1, 0])), 1);
}

#[test]
fn every_prover_agrees_on_random_stacks_under_each_heuristic() {
    for text in generated(PANCAKES, "height=9", 4, 2).unwrap() {
        let shortest = solve(PANCAKES, "astar", &text).length;
        for name in ["bae(", "shortest(", "idastar("] {
            for h in ["gap", "gap-1", "gap-2"] {
                let attempt = solve(PANCAKES, &format!("{name}h={h})"), &text);
                assert_eq!((attempt.length, attempt.optimal), (shortest, true), "{name}{h} on {text}");
            }
        }
    }
}

#[test]
fn first_sorts_the_tallest_stack_with_little_search() {
    let attempt = solve(PANCAKES, "first", &generated(PANCAKES, "height=100", 1, 1).unwrap()[0]);
    assert!(attempt.length.is_some_and(|flips| flips < 130) && attempt.expanded < 500, "{attempt:?}");
}

#[test]
fn an_added_heuristic_sees_the_sizes_from_the_top() {
    let known = |position: &Position| Some(u32::from(position.sizes() == [2, 0, 3, 1]) * 3);
    let heuristic = Heuristic::new("known", "", move |_: &Stack| known).admissible();
    let registry = Registry::default().heuristic(PANCAKES, heuristic);
    let stack = registry.instances(PANCAKES, &Source::new("a", "3 1 4 2")).unwrap().remove(0);
    let attempt = registry.solver(PANCAKES, "shortest(h=known)").unwrap().run(&stack, Limits::default());
    assert_eq!((attempt.h_initial, attempt.length, attempt.optimal), (Some(3), Some(4), true));
}

#[test]
fn a_replay_names_the_first_bad_move() {
    let stack = Stack::new(&[3, 1, 2]);
    assert_eq!(replay(&stack, "3, 2"), Ok(2));
    for (solution, cause) in [
        ("3 4", "move 2: \"4\" is no flip"),
        ("1", "move 1: \"1\" is no flip"),
        ("3 2 2", "move 3: the stack is already"),
        ("3", "the pancakes end"),
    ] {
        assert!(replay(&stack, solution).unwrap_err().to_string().starts_with(cause), "{solution}");
    }
}
