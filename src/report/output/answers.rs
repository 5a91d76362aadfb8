//! The few lines that a report opens with. Each figure in them stands in a table, with the same winner.

use serde::Serialize;

use super::table::Cell;
use super::tables;
use crate::report::comparison::contest::Verdict;
use crate::report::comparison::section::Section;
use crate::report::comparison::standings::{TOO_FEW, is_hopeless};
use crate::report::comparison::sweep::{Family, Sweep};
use crate::report::comparison::trial::Trial;
use crate::report::ranker::percent;
use crate::results::{Metric, Quantity};
use crate::text::{grouped, plural, printable};

const NOT_RANKED: &str = "Not ranked";
/// In characters. Names beyond it are counted.
const ROOM: usize = 24;

#[derive(Serialize)]
pub(crate) struct Answer {
    pub question: String,
    pub winner: String,
    pub detail: String,
    /// Whether there is a winner to set in bold, and not a tie or a refusal.
    pub is_clear: bool,
}

impl Answer {
    fn new(question: &str, winner: String, detail: String) -> Self {
        Self { question: question.into(), winner, detail, is_clear: true }
    }

    fn unclear(question: &str, winner: &str, detail: &str) -> Self {
        Self { is_clear: false, ..Self::new(question, winner.into(), detail.into()) }
    }
}

pub(crate) fn of(section: &Section) -> Vec<Answer> {
    let mut answers = match section.measure {
        Metric::Time => vec![most_solved(section), least(section, "Fastest", Metric::Time)],
        nodes => vec![least(section, &format!("Least {}", nodes.word()), nodes), most_solved(section)],
    };
    answers.extend(against_baseline(section));
    answers.extend(section.sweeps.iter().take(1).filter_map(|sweep| best_family(section, sweep)));
    if section.measure != Metric::Time {
        answers.push(least(section, "Fastest", Metric::Time));
    }
    answers.push(least(section, "Least memory", Metric::Memory));
    answers.extend(top_1(section));
    answers.push(hardest(section));
    answers
}

/// As many as fit, with more room for a pair. A family stands for its members if it has them all.
fn names(section: &Section, members: &[usize]) -> String {
    let families = || section.sweeps.iter().take(1).flat_map(|sweep| &sweep.families);
    let is_whole = |family: &&Family| family.members.iter().all(|(_, member)| members.contains(member));
    let room = if members.len() == 2 { 2 * ROOM } else { ROOM };
    let (mut text, mut named) = (String::new(), Vec::new());
    for &member in members {
        let (name, covered) =
            match families().filter(is_whole).find(|it| it.members.iter().any(|own| own.1 == member)) {
                _ if named.contains(&member) => continue,
                Some(family) => (
                    format!("{} (any {})", family.name(), section.sweeps[0].option),
                    family.members.iter().map(|it| it.1).collect(),
                ),
                None => (section.series[member].name.clone(), vec![member]),
            };
        if !text.is_empty() && text.chars().count() + name.chars().count() > room {
            return format!("{text} and {} more", members.len() - named.len());
        }
        text += &format!("{}{name}", if text.is_empty() { "" } else { "; " });
        named.extend(covered);
    }
    text
}

fn most_solved(section: &Section) -> Answer {
    let question = "Solved most";
    let counts: Vec<_> = section.series.iter().map(|series| series.solved()).collect();
    let most = counts.iter().copied().max().unwrap_or(0);
    if section.has_unlike_limits {
        return Answer::unclear(question, NOT_RANKED, "the runs had different limits");
    } else if section.series.iter().any(|it| it.solved() < most && it.solved() + it.not_run >= most) {
        return Answer::unclear(question, NOT_RANKED, "the missing runs could change it");
    } else if most == 0 {
        return Answer::unclear(question, "None", "no instance was solved");
    }
    let winners: Vec<_> = (0..counts.len()).filter(|&place| counts[place] == most).collect();
    let share = format!("{} of {}", grouped(most as u64), grouped(section.instances as u64));
    if winners.len() == counts.len() && winners.len() > 2 {
        return Answer::unclear(question, &format!("A tie of all {}", winners.len()), &(share + " each"));
    }
    let each = if winners.len() > 1 { " each" } else { "" };
    Answer::new(question, names(section, &winners), share + each)
}

fn least(section: &Section, question: &str, metric: Metric) -> Answer {
    let standings = section.standings(metric);
    let mut leaders = match standings.leaders {
        Ok(leaders) => leaders,
        Err(reason) => return Answer::unclear(question, NOT_RANKED, reason),
    };
    let mut figures: Vec<_> = leaders.iter().filter_map(|&it| standings.figures[it]).collect();
    figures.sort_by(|a, b| a.value.total_cmp(&b.value));
    let (best, worst) = (figures.first().copied(), figures.last().copied());
    let [figure, last] = [best, worst].map(|figure| Cell::figure(figure, Quantity::Metric(metric)).text);
    if let [winner] = leaders[..] {
        let solved = section.series[winner].solved_at(&section.complete);
        let coverage =
            format!(", with {} of {} solved", grouped(solved as u64), grouped(section.complete.len() as u64));
        let detail = figure + if best.is_some_and(|best| best.is_cut) { &coverage } else { "" };
        return Answer::new(question, names(section, &leaders), detail);
    }
    if metric != Metric::Time {
        // Tied times keep the config's order, which noise cannot change.
        let value = |&place: &usize| standings.figures[place].map_or(f64::MAX, |figure| figure.value);
        leaders.sort_by(|a, b| value(a).total_cmp(&value(b)));
    }
    let is_all = leaders.len() == section.series.len() && leaders.len() > 2;
    let tied = if is_all { format!("all {}", leaders.len()) } else { names(section, &leaders) };
    let noise = if metric == Metric::Time { ", within noise" } else { "" };
    let range = if figure == last { figure } else { format!("{figure} to {last}") };
    Answer::unclear(question, &format!("A tie of {tied}"), &(range + noise))
}

fn against_baseline(section: &Section) -> Vec<Answer> {
    let baseline = &section.baseline().name;
    let side = |(question, verdict, relation): (_, _, &str)| {
        let rivals = section.rivals_that_are(verdict);
        (!rivals.is_empty())
            .then(|| Answer::new(question, names(section, &rivals), format!("{relation} {baseline}")))
    };
    let total = if tables::goes_on(section) { "total " } else { "" };
    let than = format!("in {total}{} than", if section.measure == Metric::Time { "time" } else { "nodes" });
    let sides = [
        ("Significantly better", Verdict::Better, &*than),
        ("Significantly worse", Verdict::Worse, &than),
        ("Mixed", Verdict::Mixed, "effort and answers disagree against"),
    ];
    let mut answers: Vec<_> = sides.into_iter().filter_map(side).collect();
    let (question, ties) = ("Significant differences", section.rivals_that_are(Verdict::Tie).len());
    if answers.is_empty() && ties > 0 {
        answers.push(match is_hopeless(section.complete.len(), ties) {
            true => Answer::unclear(question, "Not known", TOO_FEW),
            false => Answer::unclear(question, "None", &format!("from {baseline}")),
        });
    }
    answers
}

/// The families that beat all the others at some value of the option.
fn best_family(section: &Section, sweep: &Sweep) -> Option<Answer> {
    let contested: Vec<_> = (0..sweep.values.len()).filter(|&step| sweep.at(step).len() > 1).collect();
    let leaders = |&step: &usize| {
        let standings =
            section.standings_of(&sweep.at(step), Quantity::Metric(section.measure), &section.complete);
        Some((step, standings.leaders.ok()?))
    };
    let ranked: Vec<_> = contested.iter().filter_map(leaders).collect();
    let wins = |family: &Family| {
        let won =
            ranked.iter().filter(|(step, leaders)| family.at(*step).is_some_and(|own| *leaders == [own]));
        let values: Vec<_> = won.map(|&(step, _)| printable(&sweep.values[step])).collect();
        (!values.is_empty()).then(|| format!("{} at {}", family.name(), values.join(", ")))
    };
    let wins: Vec<_> = sweep.families.iter().filter_map(wins).collect();
    let ties = ranked.iter().filter(|(_, leaders)| leaders.len() > 1).count();
    let (question, values) = (format!("Best at equal {}", sweep.option), plural(ranked.len(), "value"));
    (!ranked.is_empty()).then(|| match ties {
        _ if wins.is_empty() => Answer::unclear(&question, "A tie", &format!("at {values}")),
        0 => Answer::new(&question, wins.join("; "), "with no tie".into()),
        _ => Answer::new(&question, wins.join("; "), format!("a tie at {ties} of {values}")),
    })
}

fn top_1(section: &Section) -> Option<Answer> {
    let comparison = section.ranker?.comparison.as_ref()?;
    let [model, bound, _] = comparison.scorers.each_ref().map(|accuracy| percent(accuracy.top1.value));
    let is_clear = !(comparison.lead.low..=comparison.lead.high).contains(&0.0);
    let detail = format!("{} the lower bound's {bound}", if is_clear { "against" } else { "a tie with" });
    Some(Answer { is_clear, ..Answer::new("Ranker's top-1", model, detail) })
}

/// The fewest answers make an instance hard, then the most expansions until anyone's first answer, and then the
/// longest solution. Times are left out, since they would name another on each run.
fn hardest(section: &Section) -> Answer {
    let hardness = |&place: &usize| {
        let trials = section.series.iter().filter_map(|series| series.trials[place].as_ref());
        let nodes = |trial: &Trial| trial.value(Metric::FirstExpanded).or(trial.value(Metric::Expanded));
        let least = trials.clone().filter_map(nodes).map(|nodes| nodes as u64).min();
        let length = trials.clone().find_map(|trial| trial.best_known);
        (trials.filter(|trial| trial.is_answered()).count(), std::cmp::Reverse((least, length)), place)
    };
    let instances: Vec<_> = section.complete.iter().map(hardness).collect();
    let Some(&(answers, _, place)) = instances.iter().min() else {
        return Answer::unclear("Hardest", "Not known", "no instance has been run by all");
    };
    let title = section.title_of(place).map_or_else(String::new, |title| format!(" “{title}”"));
    let name = format!("instance {}{title}", printable(section.seen[place]));
    let unanswered = instances.iter().filter(|instance| instance.0 == 0).count() as u64;
    let more = if unanswered > 1 { format!(" and {} more", grouped(unanswered - 1)) } else { String::new() };
    let by = if answers == 0 { "none".into() } else { format!("{answers} of {}", section.series.len()) };
    Answer::new("Hardest", name + &more, format!("answered by {by}"))
}
