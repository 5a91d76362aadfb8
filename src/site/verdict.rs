//! What the runs on one instance add up to.

use crate::harness::Outcome;
use crate::puzzles::Instance;
use crate::results::{Length, Row};
use crate::text::{grouped_cost, plural};

pub(super) struct Verdict<'a> {
    /// The shortest solution.
    pub best: Option<(Length, &'a str)>,
    pub headline: String,
    pub detail: String,
    /// Short enough for a day of the calendar.
    pub brief: String,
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
        if let Some(best) = solved.filter_map(replayed).min_by_key(|&(length, _)| length) {
            return Self::solved(instance, runs, best);
        }
        let [headline, detail, brief] = if runs.is_empty() {
            ["Not solved yet.", "No strategy has been run on it.", "not run"]
        } else if runs.iter().any(|run| run.outcome == Outcome::Unsolvable) {
            ["No solution.", "A complete search proved that there is none.", "no solution"]
        } else {
            ["Unsolved.", "No strategy found a solution within its limits.", "unsolved"]
        };
        Self { best: None, headline: headline.into(), detail: detail.into(), brief: brief.into() }
    }

    fn solved(instance: &Instance, runs: &[Row], best @ (length, solution): (Length, &'a str)) -> Self {
        let bounds = runs.iter().filter_map(|run| if run.optimal { run.length } else { run.lower_bound });
        // A bound that contradicts the solution proves nothing.
        let bound = bounds.filter(|&bound| bound <= length).max().unwrap_or_default();
        let (sign, not) = if bound == length { ("", "") } else { ("≤ ", "not ") };
        let (moves, cost) = (length.moves_in(instance, solution), grouped_cost(length.into()));
        let (size, brief) = match moves.map(|moves| plural(moves, "move")) {
            Some(moves) => (moves.clone(), format!("{sign}{moves}")),
            None => (format!("A cost of {cost}"), format!("cost {sign}{cost}")),
        };
        let is_open = Length::ZERO < bound && bound < length;
        let detail = if is_open { format!("It takes at least {bound}.") } else { String::new() };
        let (headline, detail) = match moves {
            Some(0) => ("Solved as it stands.".into(), "It takes no move.".into()),
            _ => (format!("{size}, {not}proven shortest."), detail),
        };
        Self { best: Some(best), headline, detail, brief }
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
        (Verdict::of(&boards[0], runs, &mut warnings).headline, warnings)
    }

    #[test]
    fn one_runs_bound_proves_the_solution_of_another_unless_it_is_above_it() {
        assert_eq!(judge(&[solved("DD", Some(1))]).0, "2 moves, not proven shortest.");
        assert_eq!(judge(&[solved("RLDD", Some(2)), solved("DD", None)]).0, "2 moves, proven shortest.");
        assert_eq!(judge(&[solved("RLDD", Some(4)), solved("DD", None)]).0, "2 moves, not proven shortest.");
    }

    #[test]
    fn a_solution_that_does_not_replay_is_left_out_with_a_warning() {
        let (headline, warnings) = judge(&[solved("U", Some(1))]);
        assert_eq!(headline, "Unsolved.");
        assert!(warnings[0].contains("walks into a wall"));
    }
}
