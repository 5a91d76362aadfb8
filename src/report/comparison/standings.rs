//! Who is significantly better than whom, and who leads.

use serde::Serialize;

use super::contest::{Contest, Verdict};
use super::section::Section;
use super::sweep::Sweep;
use crate::report::statistics::estimate::Estimate;
use crate::report::statistics::wilcoxon::{self, LEVEL};
use crate::results::{Metric, Presentation, Quantity};

pub(crate) const TOO_FEW: &str = "too few instances to tell";

/// Whether not even a clean sweep of these instances would be significant among so many tests.
pub(crate) fn is_hopeless(instances: usize, tests: usize) -> bool {
    libm::exp2(1.0 - instances as f64) * tests as f64 >= LEVEL
}

/// Some strategies by one figure.
pub(crate) struct Standings {
    /// For each of them.
    pub figures: Vec<Option<Estimate>>,
    /// The places among the series of the best one and of those that tie with it, or why there is no best.
    pub leaders: Result<Vec<usize>, &'static str>,
    /// The least figure of a leader.
    best: f64,
}

/// How a table sets a figure apart.
#[derive(Clone, Copy, Default, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Mark {
    #[default]
    Plain,
    Best,
    /// Well behind the best, and yet not significantly.
    Tied,
    /// Nothing to see: a count of zero, or no value.
    Faint,
    Fault,
}

impl Standings {
    pub const KEY: &str =
        "Bold marks the best, and a tie within 10% of it. Underlined figures tie with it too.";

    /// Of a series and its figure. If all lead, none stands out.
    pub fn mark(&self, series: usize, figure: Option<Estimate>) -> Mark {
        let ranked = self.figures.iter().flatten().count();
        let leads = |leaders: &Vec<_>| leaders.len() < ranked && leaders.contains(&series);
        match figure {
            None => Mark::Faint,
            _ if !self.leaders.as_ref().is_ok_and(leads) => Mark::Plain,
            Some(figure) if figure.value <= 1.1 * self.best => Mark::Best,
            _ => Mark::Tied,
        }
    }
}

impl Section<'_> {
    /// Tests each strategy against the baseline, the named pairs, and the families at each value of their option.
    /// Each of these groups has a correction of its own, and a pair that is in several keeps its greatest p.
    pub fn hold_contests(&mut self, shown: &Presentation) {
        let rivals = (0..self.series.len()).filter(|&place| place != self.baseline);
        let mut groups = vec![rivals.map(|place| [place, self.baseline]).collect(), self.named_pairs(shown)];
        groups.extend(self.sweeps.iter().flat_map(Sweep::pairs));
        let all: Vec<_> = (0..self.seen.len()).collect();
        let mut held: Vec<Contest> = Vec::new();
        for contest in groups.into_iter().flat_map(|pairs| self.read_together(pairs, self.measure, &all)) {
            match held.iter_mut().find(|known| known.is_between(contest.sides)) {
                Some(known) => known.test.corrected = known.test.corrected.max(contest.test.corrected),
                None => held.push(contest),
            }
        }
        self.contests = held;
    }

    /// The `pairs` of the `[report]` table, each with the one that is drawn across as the baseline.
    pub fn named_pairs(&self, shown: &Presentation) -> Vec<[usize; 2]> {
        let find = |label: &String| self.series.iter().position(|series| series.strategy == label);
        shown.pairs.iter().filter_map(|[across, up]| Some([find(up)?, find(across)?])).collect()
    }

    /// All strategies by their capped mean.
    pub fn standings(&self, metric: Metric) -> Standings {
        self.standings_of(&Vec::from_iter(0..self.series.len()), Quantity::Metric(metric), &self.complete)
    }

    /// Some strategies by their effort or their length ratio over some instances.
    pub fn standings_of(&self, members: &[usize], quantity: Quantity, places: &[usize]) -> Standings {
        let figures: Vec<_> =
            members.iter().map(|&it| self.figure(&self.series[it], quantity, places)).collect();
        let ranked = members.iter().zip(&figures).filter_map(|(&member, &figure)| Some((member, figure?)));
        let ranked: Vec<_> = ranked.collect();
        let leaders = self.leaders(&ranked, quantity.metric().unwrap_or(Metric::Length), places);
        let leading =
            ranked.iter().filter(|(member, _)| leaders.as_ref().is_ok_and(|all| all.contains(member)));
        let best = leading.map(|(_, figure)| figure.value).fold(f64::INFINITY, f64::min);
        Standings { figures, leaders, best }
    }

    fn leaders(
        &self,
        ranked: &[(usize, Estimate)],
        metric: Metric,
        places: &[usize],
    ) -> Result<Vec<usize>, &'static str> {
        if !self.is_ranked(metric) {
            return Err(match metric {
                Metric::Time => "the times are from different CPUs",
                Metric::Memory => "it does not count the same things for all",
                _ => "the nodes are of different spaces",
            });
        } else if self.has_unlike_limits && ranked.iter().any(|(_, figure)| figure.is_cut) {
            return Err("the runs had different limits");
        } else if places.is_empty() {
            return Err("no instance has been run by all");
        }
        let answers = |member: usize| self.series[member].answered_at(places);
        let able = ranked.iter().filter(|(member, _)| answers(*member) > 0);
        let best = able.min_by(|a, b| a.1.value.total_cmp(&b.1.value).then(answers(b.0).cmp(&answers(a.0))));
        let &(best, _) = best.ok_or("no answered run has this figure")?;

        // The best was picked from all, so each comparison with it counts in the correction.
        let rivals = ranked.iter().map(|&(member, _)| [best, member]).filter(|&[_, member]| member != best);
        let contests = self.read_together(rivals.collect(), metric, places);
        // A pair that the report lists has one verdict, wherever it shows.
        let listed = if metric == self.measure { &self.contests[..] } else { &[] };
        let beats = |winner: usize, loser: usize| {
            let contest = listed.iter().chain(&contests).find(|contest| contest.is_between([winner, loser]));
            contest.is_some_and(|contest| contest.winner() == Some(winner))
        };
        let able = ranked.iter().map(|it| it.0).filter(|&member| answers(member) > 0);
        let unbeaten: Vec<_> = able.filter(|&member| !beats(best, member)).collect();
        let mut leaders = unbeaten.clone();
        leaders.retain(|&member| unbeaten.iter().all(|&other| !beats(other, member)));
        let differ = |contest: &Contest| contest.test.pairs > 0 && leaders.contains(&contest.sides[1]);
        if contests.iter().any(|contest| contest.is_unlike) {
            return Err("a program went beyond the others' limit");
        } else if !leaders.contains(&best) {
            return Err("the means and the tests disagree");
        } else if is_hopeless(places.len(), contests.len()) && contests.iter().any(differ) {
            return Err(TOO_FEW);
        }
        Ok(leaders)
    }

    /// With Holm's correction over all of them.
    fn read_together(&self, pairs: Vec<[usize; 2]>, metric: Metric, places: &[usize]) -> Vec<Contest> {
        let contest = |sides: [usize; 2]| {
            let contest = Contest::between(&self.series, sides, &self.caps, metric, places)?;
            let is_unlike = match metric.counts_nodes() {
                true => self.spaces.differ_between(sides.map(|side| self.series[side].strategy)),
                false => !self.is_ranked(metric),
            };
            let is_unfair = self.has_unlike_limits && contest.is_cut != [false; 2];
            Some(Contest { is_unlike: contest.is_unlike || is_unlike || is_unfair, ..contest })
        };
        let mut contests: Vec<_> = pairs.into_iter().filter_map(contest).collect();
        wilcoxon::correct(contests.iter_mut().map(|contest| &mut contest.test));
        contests
    }

    /// The strategies that have this verdict against the baseline.
    pub fn rivals_that_are(&self, verdict: Verdict) -> Vec<usize> {
        let against = self.contests.iter().filter(|contest| contest.sides[1] == self.baseline);
        against.filter(|contest| contest.verdict() == verdict).map(|contest| contest.sides[0]).collect()
    }
}
