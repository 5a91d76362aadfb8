//! What a row claims of the shortest solution, held against a solution that is known.

use super::length::Length;
use crate::harness::Outcome;
use crate::results::Row;

impl Row {
    /// The claim that a solution of length `best` refutes, worded to follow "claims".
    pub(crate) fn claim_refuted_by(&self, best: Length) -> Option<String> {
        match (self.length, self.lower_bound, self.suboptimality) {
            _ if self.outcome == Outcome::Unsolvable => Some("that it is unsolvable".into()),
            (Some(length), ..) if self.optimal && length > best => {
                Some(format!("that length {length} is shortest"))
            }
            (Some(length), _, Some(factor)) if exceeds(length, factor, best) => {
                Some(format!("that length {length} is at most {factor} times the shortest"))
            }
            (_, Some(bound), _) if bound > best => Some(format!("a lower bound of {bound}")),
            _ => None,
        }
    }
}

/// Whether `length` is more than `factor` times `best`. A factor such as 1.15 is stored a little too low, so
/// that 100 times it falls short of 115; the margin covers that, and is far below one unit of any cost.
fn exceeds(length: Length, factor: f64, best: Length) -> bool {
    f64::from(length) - length.rounding() > factor * (f64::from(best) + best.rounding()) * (1.0 + 1e-12)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::Scale;

    #[test]
    fn a_factor_is_refuted_exactly_where_the_units_say_so() {
        for (scale, least) in [(1, 0), (1, 200_000_000), (3, 0), (80_782, 200_000_000)] {
            let length = |units: u64| Length::of(units as u32, Scale::new(scale));
            for hundredths in 100..=500 {
                let factor: f64 = format!("{hundredths}e-2").parse().unwrap();
                for best in least..=least + 300 {
                    let refutes = |units| exceeds(length(units), factor, length(best));
                    let longest = hundredths * best / 100;
                    // A unit of the finest scale is so small that rounding may hide a part of one.
                    let too_long = longest + 1 + u64::from(scale > 3);
                    assert!(!refutes(longest) && refutes(too_long), "{factor} × {best} / {scale}");
                }
            }
        }
    }
}
