//! What a row claims of the shortest solution, held against a solution that is known.

use crate::harness::Outcome;
use crate::results::Row;

impl Row {
    /// The claim that a solution of `best` moves refutes, worded to follow "claims".
    pub(crate) fn claim_refuted_by(&self, best: u32) -> Option<String> {
        match (self.length, self.lower_bound, self.suboptimality) {
            _ if self.outcome == Outcome::Unsolvable => Some("that it is unsolvable".into()),
            (Some(length), ..) if self.optimal && length > best => {
                Some(format!("that {length} moves is shortest"))
            }
            (Some(length), _, Some(factor)) if exceeds(length, factor, best) => {
                Some(format!("that {length} moves is at most {factor} times the shortest"))
            }
            (_, Some(bound), _) if bound > best => Some(format!("a lower bound of {bound}")),
            _ => None,
        }
    }
}

/// Whether `length` is more than `factor` times `best`. A factor such as 1.15 is stored a little too low, so
/// that 100 times it falls short of 115; the margin covers that, and is far below one move.
fn exceeds(length: u32, factor: f64, best: u32) -> bool {
    f64::from(length) > factor * f64::from(best) * (1.0 + 1e-12)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_factor_is_refuted_exactly_where_whole_numbers_say_so() {
        for hundredths in 100..=500 {
            let factor: f64 = format!("{hundredths}e-2").parse().unwrap();
            for best in 0..=300 {
                let longest = hundredths * best / 100;
                assert!(
                    !exceeds(longest, factor, best) && exceeds(longest + 1, factor, best),
                    "{factor} × {best}"
                );
            }
        }
    }
}
