//! What the runs on one instance add up to.

use serde::Serialize;

use crate::harness::Outcome;
use crate::puzzles::Instance;
use crate::results::Row;
use crate::search::Cost;
use crate::text::plural;

pub(super) enum Verdict<'a> {
    /// `bound` is the highest lower bound that does not contradict the solution.
    Solved {
        solution: &'a str,
        length: Cost,
        bound: Option<Cost>,
    },
    Unsolvable,
    Open,
    Untried,
}

#[derive(Serialize)]
pub(super) struct Wording {
    headline: String,
    detail: String,
}

impl<'a> Verdict<'a> {
    /// Stored files can be edited, so each solution is replayed again. One that fails earns a warning.
    pub fn of(instance: &Instance, runs: &'a [Row], warnings: &mut Vec<String>) -> Self {
        let replayed = |run: &'a Row| {
            let refuse = |cause| {
                let (strategy, id) = (&run.strategy, instance.id());
                warnings.push(format!("the solution of {strategy} on {id} is not shown: {cause}"));
            };
            Some((instance.replay(&run.solution).map_err(refuse).ok()?, run.solution.as_str()))
        };
        let solved = runs.iter().filter(|run| run.outcome == Outcome::Solved);
        match solved.filter_map(replayed).min_by_key(|&(length, _)| length) {
            Some((length, solution)) => {
                let bounds =
                    runs.iter().filter_map(|run| if run.optimal { run.length } else { run.lower_bound });
                Self::Solved { solution, length, bound: bounds.filter(|&bound| bound <= length).max() }
            }
            None if runs.is_empty() => Self::Untried,
            None if runs.iter().any(|run| run.outcome == Outcome::Unsolvable) => Self::Unsolvable,
            None => Self::Open,
        }
    }

    pub fn wording(&self) -> Wording {
        let (headline, detail) = match *self {
            Self::Solved { length: 0, .. } => ("Solved as it stands.".into(), "It takes no move.".into()),
            Self::Solved { length, bound, .. } => {
                let moves = plural(length as usize, "move");
                match bound.filter(|&bound| bound > 0) {
                    Some(bound) if bound == length => (format!("{moves}, proven shortest."), String::new()),
                    Some(bound) => {
                        (format!("{moves}, not proven shortest."), format!("It takes at least {bound}."))
                    }
                    None => (format!("{moves}, not proven shortest."), String::new()),
                }
            }
            Self::Unsolvable => {
                ("No solution.".into(), "A complete search proved that there is none.".into())
            }
            Self::Open => ("Unsolved.".into(), "No strategy found a solution within its limits.".into()),
            Self::Untried => ("Not solved yet.".into(), "No strategy has been run on it.".into()),
        };
        Wording { headline, detail }
    }

    /// Short enough for a day of the calendar.
    pub fn brief(&self) -> String {
        match *self {
            Self::Solved { length, bound, .. } => {
                let is_proven = bound.unwrap_or(0) == length;
                format!("{}{}", if is_proven { "" } else { "≤ " }, plural(length as usize, "move"))
            }
            Self::Unsolvable => "no solution".into(),
            Self::Open => "unsolved".into(),
            Self::Untried => "not run".into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Registry, Source};

    fn solved(solution: &str, lower_bound: Option<Cost>) -> Row {
        Row { outcome: Outcome::Solved, solution: solution.into(), lower_bound, ..Row::default() }
    }

    fn judge(runs: &[Row]) -> (String, Vec<String>) {
        let boards = Registry::default().instances("tic-tac-go", &Source::new("", "P--/---/-OO")).unwrap();
        let mut warnings = Vec::new();
        (Verdict::of(&boards[0], runs, &mut warnings).wording().headline, warnings)
    }

    #[test]
    fn one_runs_bound_proves_the_solution_of_another() {
        assert_eq!(judge(&[solved("DD", Some(1))]).0, "2 moves, not proven shortest.");
        assert_eq!(judge(&[solved("RLDD", Some(2)), solved("DD", None)]).0, "2 moves, proven shortest.");
    }

    #[test]
    fn a_bound_above_the_solution_proves_nothing() {
        assert_eq!(judge(&[solved("RLDD", Some(4)), solved("DD", None)]).0, "2 moves, not proven shortest.");
    }

    #[test]
    fn a_solution_that_does_not_replay_is_left_out_with_a_warning() {
        let (headline, warnings) = judge(&[solved("U", Some(1))]);
        assert_eq!(headline, "Unsolved.");
        assert!(warnings[0].contains("walks into a wall"));
    }
}
