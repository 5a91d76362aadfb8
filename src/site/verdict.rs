//! What the runs on one instance add up to.

use serde::Serialize;

use crate::harness::Outcome;
use crate::puzzles::Instance;
use crate::results::{Length, Row};
use crate::text::{grouped_cost, plural};

pub(super) enum Verdict<'a> {
    /// `bound` is the highest lower bound that does not contradict the solution.
    Solved {
        solution: &'a str,
        length: Length,
        /// How many, if that is what `length` counts.
        moves: Option<usize>,
        bound: Option<Length>,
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
            let cost = instance.replay(&run.solution).map_err(refuse).ok()?;
            Some((Length::of(cost, instance.scale()), run.solution.as_str()))
        };
        let solved = runs.iter().filter(|run| run.outcome == Outcome::Solved);
        match solved.filter_map(replayed).min_by_key(|&(length, _)| length) {
            Some((length, solution)) => {
                let bounds =
                    runs.iter().filter_map(|run| if run.optimal { run.length } else { run.lower_bound });
                let bound = bounds.filter(|&bound| bound <= length).max();
                Self::Solved { solution, length, moves: length.moves_in(instance, solution), bound }
            }
            None if runs.is_empty() => Self::Untried,
            None if runs.iter().any(|run| run.outcome == Outcome::Unsolvable) => Self::Unsolvable,
            None => Self::Open,
        }
    }

    pub fn wording(&self) -> Wording {
        let (headline, detail) = match *self {
            Self::Solved { moves: Some(0), .. } => {
                ("Solved as it stands.".into(), "It takes no move.".into())
            }
            Self::Solved { length, moves, bound, .. } => {
                let cost = || format!("A cost of {}", grouped_cost(length.into()));
                let (size, bound) =
                    (moves.map_or_else(cost, |moves| plural(moves, "move")), bound.unwrap_or_default());
                let is_open = Length::ZERO < bound && bound < length;
                let detail = if is_open { format!("It takes at least {bound}.") } else { String::new() };
                (format!("{size}, {}proven shortest.", if bound == length { "" } else { "not " }), detail)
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
            Self::Solved { length, moves, bound, .. } => {
                let sign = if bound.unwrap_or_default() == length { "" } else { "≤ " };
                let cost = || format!("cost {sign}{}", grouped_cost(length.into()));
                moves.map_or_else(cost, |moves| format!("{sign}{}", plural(moves, "move")))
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

    fn solved(solution: &str, bound: Option<u32>) -> Row {
        let lower_bound = bound.map(Length::from);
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
