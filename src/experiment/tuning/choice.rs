//! The search for shares, and the cross-validation that says what it is worth.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::model::{Effort, Model};

pub(super) const FOLDS: usize = 5;
/// Finer shares than this only fit the noise.
const MOST_SHARES: u32 = 8;

#[derive(Clone, Copy, Default)]
pub(super) struct Score {
    pub instances: usize,
    pub answered: usize,
    total: f64,
}

pub(super) struct Scores {
    pub tuned: Score,
    pub tuned_single: Score,
    /// The place of the strategy that has `best_single`.
    pub single: usize,
    pub best_single: Score,
    pub virtual_best: Score,
}

impl Score {
    fn of(model: &Model, answers: impl Iterator<Item = Option<f64>>) -> Self {
        answers.fold(Self::default(), |score, answer| Self {
            instances: score.instances + 1,
            answered: score.answered + usize::from(answer.is_some()),
            total: score.total + model.penalised(answer),
        })
    }

    pub fn mean(self) -> f64 {
        self.total / self.instances as f64
    }

    /// More answers come first.
    fn beats(self, other: Self) -> bool {
        (other.answered, self.total) < (self.answered, other.total)
    }
}

/// A share for each strategy, chosen on all the instances.
pub(super) fn choose(model: &Model, instances: &[Vec<Effort>], most_members: usize) -> (Vec<u32>, Scores) {
    let mut all: Vec<_> = instances.iter().map(Vec::as_slice).collect();
    all.shuffle(&mut ChaCha8Rng::seed_from_u64(1));
    let held_out = |most_members| {
        let all = &all;
        let answers = (0..FOLDS).flat_map(|fold| {
            let (tested, trained): (Vec<_>, Vec<_>) = (0..all.len()).partition(|place| place % FOLDS == fold);
            let (shares, _) =
                greedy(model, &trained.iter().map(|&place| all[place]).collect::<Vec<_>>(), most_members);
            tested.into_iter().map(move |place| model.answer(all[place], &shares))
        });
        Score::of(model, answers)
    };
    let (single, best_single) = greedy(model, &all, 1);
    let best_alone = |efforts: &&[Effort]| {
        efforts.iter().filter_map(|&effort| model.answer(&[effort], &[1])).reduce(f64::min)
    };
    let scores = Scores {
        tuned: held_out(most_members),
        tuned_single: held_out(1),
        single: single.iter().position(|&share| share > 0).unwrap_or(0),
        best_single,
        virtual_best: Score::of(model, all.iter().map(best_alone)),
    };
    let is_overfitted = scores.tuned.answered < scores.tuned_single.answered;
    (if is_overfitted { single } else { greedy(model, &all, most_members).0 }, scores)
}

/// Gives out one share at a time, each where it does most good, and keeps the best portfolio on the way.
fn greedy(model: &Model, instances: &[&[Effort]], most_members: usize) -> (Vec<u32>, Score) {
    let better =
        |best: (Vec<u32>, Score), next: (Vec<u32>, Score)| if next.1.beats(best.1) { next } else { best };
    let step = |shares: &[u32]| {
        let has_room = shares.iter().filter(|&&share| share > 0).count() < most_members;
        let options = (0..shares.len()).filter(|&member| has_room || shares[member] > 0).map(|member| {
            let mut shares = shares.to_vec();
            shares[member] += 1;
            let score = Score::of(model, instances.iter().map(|efforts| model.answer(efforts, &shares)));
            (shares, score)
        });
        options.reduce(better)
    };
    let steps = std::iter::successors(step(&vec![0; instances[0].len()]), |(shares, _)| step(shares));
    steps.take(MOST_SHARES as usize).reduce(better).expect("there is a strategy, and room for one")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::experiment::tuning::model::End;
    use crate::experiment::tuning::model::tests::{effort, within_100_turns};

    #[test]
    fn it_joins_strategies_that_answer_different_instances_and_leaves_out_one_that_adds_nothing() {
        let (quick, slow, never) =
            (effort(10, End::Answers), effort(90, End::Answers), effort(100, End::Fails));
        let kinds = [vec![quick, slow, never], vec![quick, slow, never], vec![never, never, quick]];
        let instances: Vec<_> = kinds.into_iter().cycle().take(30).collect();
        let (shares, scores) = choose(&within_100_turns(), &instances, 3);
        assert!(shares[0] > 0 && shares[1] == 0 && shares[2] > 0, "{shares:?}");
        let answered = [scores.tuned, scores.best_single, scores.virtual_best].map(|score| score.answered);
        assert_eq!((answered, scores.single), ([30, 20, 30], 0));
        assert_eq!(choose(&within_100_turns(), &instances, 1).0, [1, 0, 0]);
    }

    #[test]
    fn a_member_that_helps_on_one_instance_gets_no_credit_for_it_in_cross_validation() {
        let (quick, never) = (effort(10, End::Answers), effort(100, End::Fails));
        let mut instances = vec![vec![quick, never]; 19];
        instances.push(vec![never, quick]);
        let (shares, scores) = choose(&within_100_turns(), &instances, 2);
        assert_eq!((shares[1] > 0, scores.tuned.answered, scores.virtual_best.answered), (true, 19, 20));
    }
}
