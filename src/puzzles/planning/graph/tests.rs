use super::*;
use crate::puzzles::Dice;
use crate::puzzles::planning::random::{random_task, successors};
use crate::search::{Limits, Successors};

#[test]
fn the_successors_are_those_of_trying_every_operator_however_long_a_key_is() {
    let (mut dice, meter) = (Dice::new(3), Meter::new(Limits::default()));
    let (mut listed, mut lengths) = (Successors::default(), std::collections::BTreeSet::new());
    for variables in (5..130).step_by(4) {
        let task = random_task(&mut dice, variables, variables % 8 == 1);
        let (space, read) = (space(&task, |_, _| String::new(), &meter).unwrap(), task.reader(&meter));
        let mut key = space.start();
        assert_eq!(read(&key).0, task.start);
        lengths.insert(key.len());
        for _ in 0..40 {
            let count = space.expand_freely(&key, &mut listed);
            let mut edges: Vec<_> = listed.iter().map(|next| (next.action, read(next.key).0)).collect();
            edges.sort();
            assert_eq!(edges, successors(&task, &read(&key).0));
            if count > 0 {
                key = listed.get(dice.between(0, count - 1)).key.to_vec();
            }
        }
    }
    assert!((1..=5).all(|words| lengths.contains(&words)), "{lengths:?}");
}
