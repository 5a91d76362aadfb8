//! How a board compares with the rest of the archive.

use super::day::{Day, is_settled};

/// The measures of every board that has been tried, in rising order.
pub(crate) struct Difficulty {
    lengths: Vec<u64>,
    efforts: Vec<u64>,
}

impl Difficulty {
    pub(crate) fn among(days: &[Day]) -> Self {
        let sorted = |measure: fn(&Day) -> Option<u64>| {
            let mut values: Vec<_> = days.iter().filter_map(measure).collect();
            values.sort_unstable();
            values
        };
        let tried = |day: &Day| effort(day).or((!day.results.is_empty()).then_some(u64::MAX));
        Self { lengths: sorted(length), efforts: sorted(tried) }
    }

    /// The percentage of the other solved boards whose best solution is shorter.
    pub(crate) fn longer_than(&self, day: &Day) -> Option<usize> {
        percentage_below(&self.lengths, length(day)?)
    }

    /// The percentage of the other boards that were settled in fewer expansions. `None` if this one is not.
    pub(crate) fn harder_than(&self, day: &Day) -> Option<usize> {
        percentage_below(&self.efforts, effort(day)?)
    }
}

fn length(day: &Day) -> Option<u64> {
    day.solution().map(|keys| keys.len() as u64)
}

/// Expansions, unlike times, are the same on every machine that has written to the archive.
fn effort(day: &Day) -> Option<u64> {
    day.runs().filter(|run| is_settled(run)).map(|run| run.expanded).min()
}

fn percentage_below(sorted: &[u64], own: u64) -> Option<usize> {
    (100 * sorted.partition_point(|&other| other < own)).checked_div(sorted.len().saturating_sub(1))
}
