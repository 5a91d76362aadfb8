//! What a portfolio would do on an instance, from what each of its members did alone.

use std::cmp::Reverse;

use super::memory::Footprint;
use crate::harness::Outcome;
use crate::results::{Limits, Measure, Row};
use crate::search::usable_bytes;
use crate::strategies::Portfolio;
use crate::text;

/// An unanswered instance counts as this many times the limit.
const PENALTY: f64 = 10.0;

/// One strategy's run on one instance, up to its first answer or its end.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Effort {
    pub expansions: f64,
    pub setup_ms: f64,
    /// Without the setup.
    pub search_ms: f64,
    pub generated: f64,
    pub memory: Footprint,
    pub end: End,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum End {
    #[default]
    Answers,
    /// The others go on without it.
    GivesUp,
    /// It reaches a limit or fails, and takes the portfolio with it.
    Fails,
}

impl Effort {
    /// Of the middle one of a strategy's repeats, with failures last.
    pub fn of<'a>(
        repeats: impl Iterator<Item = &'a Row>,
        footprint: impl Fn(&Row) -> Footprint,
    ) -> Option<Self> {
        let mut repeats: Vec<_> = repeats.collect();
        repeats.sort_by(|a, b| {
            b.outcome.is_answered().cmp(&a.outcome.is_answered()).then(a.time_ms.total_cmp(&b.time_ms))
        });
        let row = repeats.get(repeats.len() / 2)?;
        let expansions = row.first_expanded.unwrap_or(row.expanded) as f64;
        let time_ms = row.first_expanded.and(row.first_ms).unwrap_or(row.time_ms);
        Some(Self {
            expansions,
            setup_ms: row.setup_ms.min(time_ms),
            search_ms: (time_ms - row.setup_ms).max(0.0),
            generated: row.generated as f64 * expansions / row.expanded.max(1) as f64,
            memory: footprint(row),
            end: match row.outcome {
                outcome if outcome.is_answered() => End::Answers,
                Outcome::GaveUp => End::GivesUp,
                _ => End::Fails,
            },
        })
    }
}

/// A strategy's place in the order of turns. Members stand in the table by falling share.
pub(super) fn turn_order(strategy: usize, shares: &[u32]) -> impl Ord + Copy + use<> {
    (Reverse(shares[strategy]), strategy)
}

pub(super) struct Model {
    limits: Limits,
    measure: Measure,
    unanswered: f64,
}

impl Model {
    pub fn new(limits: Limits, measure: Measure, instances: &[Vec<Effort>]) -> Self {
        let (limit, most): (_, fn(&Effort) -> f64) = match measure {
            Measure::Time => (limits.time_ms, |effort| effort.setup_ms + effort.search_ms),
            Measure::Expanded => (limits.expansions.map(|limit| limit as f64), |effort| effort.expansions),
            Measure::Generated => (None, |effort| effort.generated),
        };
        // Where another limit binds, the dearest run stands for this one.
        let dearest = instances.iter().flatten().map(most).fold(0.0, f64::max);
        Self { limits, measure, unanswered: PENALTY * limit.unwrap_or(dearest).min(dearest) }
    }

    /// The effort to the first answer, if that comes within the limits. There is a share for each strategy.
    pub fn answer(&self, efforts: &[Effort], shares: &[u32]) -> Option<f64> {
        let members = || (0..shares.len()).filter(|&member| shares[member] > 0);
        let turn = |member: usize| Portfolio::TURN * u64::from(shares[member]);
        let answers = members().filter(|&member| efforts[member].end == End::Answers);
        let rounds = |member: usize| (efforts[member].expansions as u64).div_ceil(turn(member)).max(1);
        let (rounds, winner) = answers.map(|member| (rounds(member), turn_order(member, shares))).min()?;
        let (mut expansions, mut time_ms, mut generated) = (0.0, 0.0, 0.0);
        let (mut shared_bytes, mut own_bytes) = (0.0, 0.0);
        for member in members() {
            // The last round ends with the winner's turn, and a member begins only with its first.
            let turns = rounds - u64::from(turn_order(member, shares) > winner);
            let (effort, allowed) = (&efforts[member], (turns * turn(member)) as f64);
            if turns == 0 {
                continue;
            } else if effort.end == End::Fails && allowed >= effort.expansions {
                return None;
            }
            let (made, part) =
                (allowed.min(effort.expansions), (allowed / effort.expansions.max(1.0)).min(1.0));
            expansions += made;
            time_ms += effort.setup_ms + part * effort.search_ms;
            generated += part * effort.generated;
            shared_bytes = effort.memory.shared;
            own_bytes += effort.memory.after(made);
        }
        let is_alone = members().count() == 1;
        let is_within = self.limits.expansions.is_none_or(|limit| expansions <= limit as f64)
            && self.limits.time_ms.is_none_or(|limit| time_ms <= limit)
            && shared_bytes + own_bytes <= usable_bytes(self.limits.memory_bytes) as f64;
        (is_alone || is_within).then_some([time_ms, expansions, generated][self.measure as usize])
    }

    pub fn penalised(&self, answer: Option<f64>) -> f64 {
        answer.unwrap_or(self.unanswered)
    }

    pub fn effort(&self) -> &'static str {
        ["time to an answer", "expansions to an answer", "states generated for an answer"]
            [self.measure as usize]
    }

    pub fn show(&self, effort: f64) -> String {
        if self.measure == Measure::Time { text::time(effort) } else { text::count(effort) }
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;

    pub fn effort(turns: u32, end: End) -> Effort {
        Effort { expansions: f64::from(turns) * Portfolio::TURN as f64, end, ..Effort::default() }
    }

    pub fn within_100_turns() -> Model {
        let limits = Limits { expansions: Some(100 * Portfolio::TURN), ..Limits::default() };
        Model::new(limits, Measure::Expanded, &[vec![effort(100, End::Fails)]])
    }

    #[test]
    fn members_pay_for_each_others_turns_until_one_answers() {
        let turns = |efforts: [Effort; 2], shares: [u32; 2]| {
            within_100_turns().answer(&efforts, &shares).map(|total| total / Portfolio::TURN as f64)
        };
        let (answers, hopeless) = (effort(30, End::Answers), effort(100, End::Fails));
        assert_eq!(turns([answers, hopeless], [1, 0]), Some(30.0));
        assert_eq!(turns([answers, hopeless], [1, 2]), Some(90.0));
        assert_eq!(turns([answers, hopeless], [1, 3]), None);
        assert_eq!(turns([answers, effort(5, End::GivesUp)], [1, 3]), Some(35.0));
        assert_eq!(turns([answers, effort(5, End::Fails)], [1, 1]), None);
    }

    #[test]
    fn members_after_the_winner_miss_the_last_round() {
        let (answers, broken) = (effort(1, End::Answers), effort(0, End::Fails));
        assert_eq!(within_100_turns().answer(&[answers, broken], &[1, 1]), Some(answers.expansions));
        assert_eq!(within_100_turns().answer(&[answers, broken], &[1, 2]), None);
    }

    #[test]
    fn members_that_fit_in_memory_alone_may_not_fit_together() {
        let lean = effort(10, End::Answers);
        let member = Effort {
            memory: Footprint { shared: 100.0, first: 300.0, last: 300.0, expansions: 1.0 },
            ..lean
        };
        let answers = |memory_bytes, shares: [u32; 2]| {
            let limits = Limits { memory_bytes: Some(memory_bytes), ..Limits::default() };
            Model::new(limits, Measure::Expanded, &[]).answer(&[member; 2], &shares).is_some()
        };
        assert_eq!([answers(800, [1, 1]), answers(790, [1, 1]), answers(790, [1, 0])], [true, false, true]);
    }
}
