//! How the quality of the solutions in hand grows with effort.

use std::collections::HashMap;

use super::scores::quality;
use super::section::Section;
use super::series::Series;
use crate::harness::Outcome;
use crate::results::{Key, Length, Measure, Metric, Progress, Row};

/// The effort and the length of each run's solutions.
pub(crate) struct Improvements<'a>(HashMap<Key<'a>, Vec<(f64, Length)>>);

/// An effort, and the IPC quality score from then on.
pub(crate) type Step = (f64, f64);

impl<'a> Improvements<'a> {
    pub fn of(progress: &'a [Progress], measure: Measure) -> Self {
        let mut runs: HashMap<_, Vec<_>> = HashMap::new();
        for event in progress {
            let effort = match measure {
                Measure::Time => Some(event.time_ms),
                Measure::Expanded => event.expanded.map(|nodes| nodes as f64),
                Measure::Generated => event.generated.map(|nodes| nodes as f64),
            };
            runs.entry(event.key()).or_default().extend(effort.zip(event.length));
        }
        Self(runs)
    }

    /// The steps of each of a section's series; none unless some run bettered its first solution.
    pub fn curves(&self, section: &Section) -> Option<Vec<Vec<Step>>> {
        let mut improved = false;
        let curves = section.series.iter().map(|series| self.curve(section, series, &mut improved));
        let curves = curves.collect();
        improved.then_some(curves)
    }

    fn curve(&self, section: &Section, series: &Series, improved: &mut bool) -> Vec<Step> {
        let mut steps = Vec::new();
        for trial in series.at(&section.complete) {
            let Some(best_known) = trial.best_known.filter(|_| trial.is_solved()) else { continue };
            for row in trial.repeats {
                let solutions = self.solutions(row, section.measure);
                *improved |= solutions.len() > 1;
                let mut before = 0.0;
                for (effort, length) in solutions {
                    let now = quality(best_known, f64::from(length)) / trial.repeats.len() as f64;
                    steps.push((effort.max(section.measure.floor()), now - before));
                    before = now;
                }
            }
        }
        steps.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut score = 0.0;
        for (_, gain) in &mut steps {
            score += *gain;
            *gain = score;
        }
        steps
    }

    /// Each shorter than the last, and ending with the row's own even if progress.csv lacks it.
    fn solutions(&self, row: &Row, measure: Metric) -> Vec<(f64, Length)> {
        let Some(last) = row.length.filter(|_| row.outcome == Outcome::Solved) else { return Vec::new() };
        let events = self.0.get(&row.key()).into_iter().flatten().filter(|(_, length)| *length >= last);
        let mut solutions: Vec<_> =
            events.copied().chain(measure.of(row).map(|effort| (effort, last))).collect();
        solutions.dedup_by(|next, kept| next.1 >= kept.1);
        solutions
    }
}
