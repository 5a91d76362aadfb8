//! The few lines that a report opens with: who won, by how much, and whether that could be chance.

use serde::Serialize;

use super::ranker::percent;
use super::section::Section;
use super::series::Series;
use super::trial::Trial;
use super::wilcoxon::{self, Test};
use crate::results::{Metric, Row};
use crate::text::{bytes, figures, grouped, plural, printable};

const NOT_RANKED: &str = "Not ranked";
const HARDEST: usize = 3;
/// More winners than this are counted, and not named.
const MOST_NAMED: usize = 3;

#[derive(Serialize)]
pub(super) struct Answer {
    pub question: &'static str,
    /// It is set apart from what follows it.
    pub winner: String,
    pub detail: String,
}

pub(super) fn of(section: &Section) -> Vec<Answer> {
    let mut answers = vec![most_solved(section)];
    if section.measure != Metric::Time {
        let question = if section.measure == Metric::Expanded { "Least expanded" } else { "Least generated" };
        answers.push(least(section, question, section.measure));
    }
    answers.extend([least(section, "Fastest", Metric::Time), least(section, "Least memory", Metric::Memory)]);
    answers.extend(top_1(section));
    answers.push(hardest(section));
    answers
}

/// Strategies by a figure, best first: the winners, and the others.
struct Ranking<'a> {
    best: f64,
    winners: Vec<&'a Series<'a>>,
    others: Vec<(&'a Series<'a>, f64)>,
}

impl<'a> Ranking<'a> {
    fn by_least(section: &'a Section, figure: impl Fn(&Series) -> Option<f64>) -> Option<Self> {
        let mut all: Vec<_> =
            section.series.iter().filter_map(|series| Some((series, figure(series)?))).collect();
        all.sort_by(|a, b| a.1.total_cmp(&b.1));
        let best = all.first()?.1;
        let others = all.split_off(all.partition_point(|&(_, figure)| figure == best));
        Some(Self { best, winners: all.into_iter().map(|(series, _)| series).collect(), others })
    }

    fn winners(&self) -> String {
        let names: Vec<_> = self.winners.iter().map(|series| series.name.as_str()).collect();
        match names.len() {
            ..=MOST_NAMED => names.join("; "),
            count if self.others.is_empty() => format!("All {count} alike"),
            count => format!("{} and {} others", names[0], count - 1),
        }
    }

    /// What to say of the lead over the runner-up. The winner was picked from all, so each comparison counts.
    fn doubt<D: Iterator<Item = f64>>(
        &self,
        differences: impl Fn(&'a Series<'a>, &'a Series<'a>) -> D,
    ) -> &'static str {
        let mut tests: Vec<_> =
            self.others.iter().map(|(other, _)| Test::of(differences(self.winners[0], other))).collect();
        wilcoxon::correct(&mut tests);
        if tests.first().is_none_or(|test| test.is_significant()) {
            ""
        } else {
            "; the difference is not significant"
        }
    }
}

fn most_solved(section: &Section) -> Answer {
    let (question, instances) = ("Solved most", grouped(section.instances as u64));
    if section.has_unlike_limits {
        return Answer {
            question,
            winner: NOT_RANKED.into(),
            detail: "the runs had different limits.".into(),
        };
    }
    let ranking = Ranking::by_least(section, |series| Some(-(series.solved() as f64)));
    let Some(ranking) = ranking.filter(|ranking| ranking.best < 0.0) else {
        return Answer { question, winner: "None".into(), detail: "no instance was solved.".into() };
    };
    let solved = |trial: &Option<Trial>| trial.map(|trial| f64::from(u8::from(trial.is_solved())));
    let doubt = ranking
        .doubt(|a, b| a.trials.iter().zip(&b.trials).filter_map(move |(a, b)| Some(solved(a)? - solved(b)?)));
    let next = ranking
        .others
        .first()
        .map(|(next, _)| format!(", then {} with {}{doubt}", next.name, grouped(next.solved() as u64)));
    let detail = format!("{} of {instances}{}.", grouped(-ranking.best as u64), next.unwrap_or_default());
    Answer { question, winner: ranking.winners(), detail }
}

fn least(section: &Section, question: &'static str, metric: Metric) -> Answer {
    let none = |detail: &str| Answer { question, winner: NOT_RANKED.into(), detail: detail.into() };
    if !section.is_ranked(metric) {
        return none(match metric {
            Metric::Time => "the times are from different CPUs.",
            Metric::Memory => "it does not count the same things for all.",
            _ => "the nodes are of different spaces.",
        });
    }
    let Some(ranking) = Ranking::by_least(section, |series| section.geometric_mean(series, metric)) else {
        return none("no instance was solved by all.");
    };
    let logarithm = move |trial: &Trial| Some(libm::log(trial.value(metric)?.max(metric.floor())));
    let doubt = ranking.doubt(|a, b| {
        a.at(&section.common)
            .zip(b.at(&section.common))
            .filter_map(move |(a, b)| Some(logarithm(a)? - logarithm(b)?))
    });
    let next = ranking.others.first().map(|(next, figure)| {
        let factor = figures(figure / ranking.best.max(metric.floor()));
        let more = if factor == "1" { "hardly more".into() } else { format!("{factor}× that") };
        format!(", and {} needs {more}{doubt}", next.name)
    });
    let solvers = if section.series.len() == 1 { "it" } else { "all" };
    let scope = match section.common.len() {
        all if all == section.instances => String::new(),
        common => format!(" on the {} that {solvers} solved", grouped(common as u64)),
    };
    let tables = match ranking.winners[0].table_bytes() {
        size @ 1.. if metric == Metric::Memory && !ranking.winners[0].rows().any(Row::had_own_process) => {
            format!(" beside {} of shared tables", bytes(size as f64))
        }
        _ => String::new(),
    };
    let detail =
        format!("typically {}{tables}{scope}{}.", metric.show(ranking.best), next.unwrap_or_default());
    Answer { question, winner: ranking.winners(), detail }
}

fn top_1(section: &Section) -> Option<Answer> {
    let evaluation = section.ranker?;
    let comparison = evaluation.comparison.as_ref()?;
    let [model, bound, _] = comparison.scorers.each_ref().map(|accuracy| percent(accuracy.top1.value));
    let doubt = if (comparison.lead.low..=comparison.lead.high).contains(&0.0) {
        "; the difference is not significant"
    } else {
        ""
    };
    let decisions = plural(evaluation.coverage.decisions, "decision");
    Some(Answer {
        question: "Ranker's top-1",
        winner: model,
        detail: format!("of {decisions}, against the lower bound's {bound}{doubt}."),
    })
}

/// The fewest answers make an instance hard, and then the most effort for the best of them.
fn hardest(section: &Section) -> Answer {
    let hardness = |&place: &usize| {
        let trials = section.series.iter().filter_map(|series| series.trials[place]);
        let best = trials.clone().filter_map(|trial| trial.value(section.measure)).reduce(f64::min);
        (place, trials.filter(Trial::is_answered).count(), best.unwrap_or(f64::INFINITY))
    };
    let mut instances: Vec<_> = section.complete.iter().map(hardness).collect();
    instances.sort_by(|a, b| a.1.cmp(&b.1).then(b.2.total_cmp(&a.2)));
    let unanswered = instances.partition_point(|&(_, answers, _)| answers == 0);
    instances.truncate(HARDEST);
    let name = |&(place, ..): &(usize, _, _)| {
        printable(section.seen[place])
            + &section.title_of(place).map_or_else(String::new, |title| format!(" “{title}”"))
    };
    let detail = match instances.first() {
        None => "no instance has been run by every strategy.".into(),
        Some(_) if unanswered > 0 => format!("no strategy answered {}.", plural(unanswered, "instance")),
        Some(&(_, answers, best)) => {
            let unit = if section.measure.counts_nodes() { " nodes" } else { "" };
            let effort = if best.is_finite() {
                format!(", at best in {}{unit}", section.measure.show(best))
            } else {
                String::new()
            };
            format!("the first was answered by {answers} of {}{effort}.", section.series.len())
        }
    };
    let winner = if instances.is_empty() {
        "Not known".into()
    } else {
        instances.iter().map(name).collect::<Vec<_>>().join(", ")
    };
    Answer { question: "Hardest", winner, detail }
}
