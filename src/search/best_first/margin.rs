//! How far beyond the front a search with partial expansion stores successors. It decides only the speed.

use crate::search::Cost;

/// A state waits for its next expansion until the search should be this many times as large. So repeated
/// expansions stay a small share, whether a unit of cost doubles the search or adds a hundredth.
const GROWTH: usize = 10;

/// A margin that would leave out less than one successor in this many saves less than the repeats cost.
const WORTH_REPEATS: usize = 10;
const SAMPLE: usize = 2048;

#[derive(Default)]
pub(super) struct Margin {
    /// Each front so far, and the states that were stored when it was reached.
    fronts: Vec<(Cost, usize)>,
    /// How far the first successors of whole expansions lay beyond their parents, in g + h.
    rises: Vec<Cost>,
    reach: Cost,
}

impl Margin {
    pub fn observe(&mut self, rises: impl Iterator<Item = Cost>) {
        self.rises.extend(rises.take(SAMPLE - self.rises.len()));
    }

    /// The g + h below which successors are stored, now that the search is at this front.
    #[inline]
    pub fn reach(&mut self, front: Cost, states: usize) -> Cost {
        // Where costs are fine, nearly every state is a new front, and this would outweigh its expansion.
        if front < self.reach
            && self.fronts.last().is_some_and(|&(last, _)| front <= last || front - last < front / 256)
        {
            return self.reach;
        }
        self.fronts.push((front, states));
        let smaller = self.fronts.partition_point(|&(_, earlier)| earlier * GROWTH <= states);
        let margin = (front - self.fronts[smaller.saturating_sub(1)].0).max(1);
        let left_out = self.rises.iter().filter(|&&rise| rise >= margin).count();
        self.reach = if left_out * WORTH_REPEATS < self.rises.len() {
            Cost::MAX
        } else {
            front.saturating_add(margin)
        };
        self.reach
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_margin_is_the_rise_that_has_multiplied_the_states_by_ten() {
        for (growth, expected) in [(10.0, 1), (2.0, 4), (1.2, 13)] {
            let mut margin = Margin::default();
            let mut reach = |front| margin.reach(front, (100.0 * f64::powi(growth, front as i32)) as usize);
            let last = if growth > 5.0 { 5 } else { 20 };
            assert_eq!((0..=last).map(&mut reach).last(), Some(last + expected));
        }
    }

    #[test]
    fn a_margin_that_would_leave_out_hardly_anything_is_lifted() {
        for (far, expected) in [(0, Cost::MAX), (9, Cost::MAX), (10, 6)] {
            let mut margin = Margin::default();
            margin.observe((0..100).map(|place| Cost::from(place < far)));
            assert_eq!(margin.reach(5, 1), expected);
        }
    }
}
