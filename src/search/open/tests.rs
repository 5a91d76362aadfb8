//! Each open list against a plain model of it.

use std::collections::{BTreeMap, BTreeSet};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::search::{Cost, Limits, Meter, Node, Weight};

fn meter() -> Meter {
    Meter::new(Limits::default())
}

/// Fills and drains a list in turns. `priority` gives its own form of a number, and that form's front.
fn pops_in_order<L: OpenList>(
    mut open: L,
    values: &[Cost],
    priority: impl Fn(Cost, Cost) -> (L::Priority, f64),
) {
    let (mut random, mut model) = (ChaCha8Rng::seed_from_u64(1), BTreeSet::new());
    for step in 0..20_000 {
        let filling = step / 2000 % 2 == 0;
        if random.random_bool(if filling { 0.7 } else { 0.25 }) {
            let (value, tie) = (values[random.random_range(0..values.len())], random.random_range(0..10));
            open.push(priority(value, tie).0, Node(step)).unwrap();
            model.insert((value, tie, Node(step)));
        } else {
            let expected = model.pop_first().map(|(value, tie, node)| (priority(value, tie).1, node));
            assert_eq!(open.pop(), Ok(expected));
        }
    }
}

#[test]
fn buckets_pop_by_priority_then_tie_then_arrival_however_high_those_are() {
    // With so many small values, the list is well filled before it meets a high one.
    let values: Vec<_> = (0..999).map(|value| value % 5).chain([70_000, Cost::MAX]).collect();
    for (values, step) in [(&values[..5], 1), (&values, 1), (&values[..5], 5000)] {
        pops_in_order(Buckets::new(&meter()), values, |value, tie| ((value, step * tie), value.into()));
    }
    let sparse: Vec<_> = (0..3000).map(|value| value * 13_860).collect();
    pops_in_order(Buckets::new(&meter()), &sparse, |value, tie| ((value, tie), value.into()));
    let wide = |value| u64::from(value) * 100;
    for values in [&values[..], &[0, 1, 2, 3, 70_000, Cost::MAX]] {
        pops_in_order(Buckets::wide(&meter()), values, |value, tie| ((wide(value), tie), wide(value) as f64));
    }
}

#[test]
fn a_heap_pops_in_that_order_with_few_priorities_and_with_more_than_its_cache_holds() {
    for count in [5, 400] {
        let real = |value: Cost| f64::from(value) / 7.0 - 0.3;
        let values: Vec<_> = (0..count).collect();
        pops_in_order(Heap::new(&meter()), &values, |value, tie| ((real(value), tie), real(value)));
    }
}

#[test]
fn a_heap_puts_nan_last() {
    let mut open = Heap::new(&meter());
    for (node, priority) in (0..).zip([-f64::NAN, f64::MAX, -1.0]) {
        open.push((priority, 0), Node(node)).unwrap();
    }
    assert_eq!([(); 3].map(|()| open.pop().unwrap().unwrap().1.0), [2, 1, 0]);
}

#[test]
fn a_focal_list_chooses_as_explicit_estimation_search_is_defined() {
    let (mut random, weight) = (ChaCha8Rng::seed_from_u64(3), Weight::new(1.5));
    let (mut open, mut model) = (Focal::new(weight, &meter()), BTreeMap::new());
    for ticket in 0..6000 {
        if random.random_bool(0.55) {
            // Nodes repeat, and the newest priority replaces the old one.
            let (node, f) = (Node(random.random_range(0..200)), random.random_range(10..40));
            let (expected, distance) = (f + random.random_range(0..12), random.random_range(0..9));
            open.push(FocalPriority::new(f, distance as f32).expecting(expected as f32), node).unwrap();
            model.insert(node, (f, expected, distance, ticket));
            continue;
        }
        let all = || {
            model
                .iter()
                .map(|(&node, &(f, expected, distance, ticket))| (node, f, expected, distance, ticket))
        };
        let Some(cheapest) = all().min_by_key(|&(_, f, _, distance, ticket)| (f, distance, ticket)) else {
            assert_eq!(open.pop(), Ok(None));
            continue;
        };
        let likeliest =
            all().min_by_key(|&(_, _, expected, distance, ticket)| (expected, distance, ticket)).unwrap();
        let focal = all().filter(|state| state.2 <= weight.times(likeliest.2));
        let nearest =
            focal.min_by_key(|&(_, _, expected, distance, ticket)| (distance, expected, ticket)).unwrap();
        let chosen = [nearest, likeliest].into_iter().find(|state| state.2 <= weight.times(cheapest.1));
        let node = chosen.unwrap_or(cheapest).0;
        assert_eq!(open.pop(), Ok(Some((cheapest.1.into(), node))));
        model.remove(&node);
    }
}
