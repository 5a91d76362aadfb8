//! A section's tables that have a row for each strategy, or for each pair of them.

use super::table::{Cell, Column};
use crate::harness::Outcome;
use crate::report::comparison::contest::{Contest, Verdict};
use crate::report::comparison::names::Name;
use crate::report::comparison::section::Section;
use crate::report::comparison::series::Series;
use crate::report::comparison::standings::Mark;
use crate::report::comparison::trial::Class;
use crate::report::statistics::sample::Sample;
use crate::results::{Metric, Quantity, Row};
use crate::text::{self, distinct, figures};

pub(crate) const SPACE: &str = "Space";

pub(crate) const SPEED_UP_KEY: &str =
    "Where runs were cut, ≥ and ≤ mark a speed-up that is a bound, and ≈ one that is none.";

/// Counts of instances. A way of not solving that never occurred gets no column.
pub(crate) fn coverage(section: &Section) -> Vec<Column> {
    let occurs = |&class: &Class| class == Class::Optimal || section.has_any(class);
    let classes = Class::all().filter(|&class| class != Class::Ended(Outcome::Solved)).filter(occurs);
    [None].into_iter().chain(classes.map(Some)).map(|class| counts(section, class)).collect()
}

/// The instances of a class, or all solved ones.
pub(crate) fn counts(section: &Section, class: Option<Class>) -> Column {
    let count = |series: &Series| class.map_or_else(|| series.solved(), |class| series.count(class));
    let counts: Vec<_> = section.series.iter().map(count).collect();
    let (least, most) = (counts.iter().min(), counts.iter().max());
    let ranked = !section.has_unlike_limits
        && matches!(class, None | Some(Class::Optimal | Class::Ended(Outcome::Unsolvable)));
    let fault = matches!(class, Some(Class::Ended(outcome)) if outcome.is_fault());
    let cells = counts.iter().map(|&count| match Cell::count(count) {
        cell if fault && count > 0 => Cell { mark: Mark::Fault, ..cell },
        cell if ranked && least != most && Some(&count) == most => Cell { mark: Mark::Best, ..cell },
        cell => cell,
    });
    Column::new(class.map_or("Solved", Class::label), cells)
}

/// Of the instances that the capped means cover.
pub(crate) fn solved(section: &Section) -> Column {
    if section.complete.len() == section.seen.len() {
        return counts(section, None);
    }
    let cells = section.series.iter().map(|series| Cell::count(series.solved_at(&section.complete)));
    Column::new("Solved", cells)
}

/// Capped means, with the measure's first.
pub(crate) fn effort(section: &Section) -> Vec<Column> {
    let mut columns = Vec::new();
    for metric in distinct([section.measure, Metric::Time, Metric::Expanded]) {
        columns.push(capped(section, metric));
        if metric == section.measure && goes_on(section) {
            columns.push(capped(section, metric.to_first()));
        }
    }
    if section.spaces.differ() {
        let letters = section.series.iter().map(|series| section.spaces.letter(series.strategy));
        columns.push(Column::new(SPACE, letters.map(|it| Cell::or_dash((!it.is_empty()).then_some(it)))));
    }
    columns.push(capped(section, Metric::Memory));
    let tables = section.series.iter().map(|series| Some(series.table_bytes() as f64).filter(|&it| it > 0.0));
    if tables.clone().any(|bytes| bytes.is_some()) {
        columns.push(Column::new("Shared tables", tables.map(|bytes| Cell::or_dash(bytes.map(text::bytes)))));
    }
    columns
}

pub(crate) fn capped(section: &Section, metric: Metric) -> Column {
    let standings = section.standings(metric);
    let cell = |(place, &figure): (usize, &Option<_>)| {
        let is_own = metric.counts_nodes() && figure.is_some() && section.series[place].counts_itself(metric);
        let note = if is_own { "own count".into() } else { String::new() };
        Cell { mark: standings.mark(place, figure), note, ..Cell::figure(figure, Quantity::Metric(metric)) }
    };
    let (first, rest) = metric.word().split_at(1);
    let heading = Name::label(first.to_uppercase() + rest);
    Column::named(heading, Some(metric), standings.figures.iter().enumerate().map(cell))
}

/// Each over the instances that the strategy solved, so none is the best.
pub(crate) fn lengths(section: &Section) -> Column {
    let all = Vec::from_iter(0..section.seen.len());
    let cells =
        section.series.iter().map(|series| Cell::figure(series.length_ratio(&all), Quantity::LengthRatio));
    Column::new(&section.heading(Quantity::LengthRatio), cells)
}

/// What goes with the effort table wherever it is shown.
pub(crate) fn effort_notes(section: &Section) -> Vec<String> {
    let means = format!("{} Effort is a capped geometric mean.", section.scope());
    let cut = section.cap_note(section.measure).map(|_| {
        "≥ marks a mean with an unanswered run, counted as the limit or else as the greatest on its instance.".into()
    });
    let lengths =
        format!("{} is over those that the strategy solved.", section.heading(Quantity::LengthRatio));
    [Some(means), cut, Some(lengths), section.shared.note()].into_iter().flatten().collect()
}

/// The same for what makes its columns hard to compare.
pub(crate) fn effort_cautions(section: &Section) -> Vec<String> {
    distinct(
        [section.measure, Metric::Expanded, Metric::Memory].into_iter().flat_map(|it| section.cautions(it)),
    )
}

/// Scores over solved and unsolved instances alike, with a last row for the virtual best if there is one.
pub(crate) fn scores(section: &Section) -> Vec<Column> {
    let score = |heading: &str, metric, value: &dyn Fn(&Series) -> Option<f64>, show: fn(f64) -> String| {
        let values = section.series.iter().chain(&section.virtual_best).map(value);
        let cells = values.map(|value| Cell { value, ..Cell::or_dash(value.map(show)) });
        Column::named(Name::label(heading.into()), metric, cells)
    };
    let answered = |series: &Series| Some(series.answered_at(&section.complete) as f64);
    let mut columns = vec![score("Answered", None, &answered, |count| count.to_string())];
    if section.caps.time.is_some() {
        columns.push(score("PAR2", Some(Metric::Time), &|series| section.par2(series), text::time));
    }
    columns.push(score("IPC quality", None, &|series| section.ipc_quality(series), |x| format!("{x:.2}")));
    columns
}

/// The verdict, the speed-up and p, and then what they rest on.
pub(crate) fn contests(section: &Section, contests: &[Option<&Contest>]) -> Vec<Column> {
    let column = |heading: &str, cell: &dyn Fn(&Contest) -> Cell| {
        Column::new(heading, contests.iter().map(|contest| contest.map_or_else(|| Cell::or_dash(None), cell)))
    };
    let on_both = |contest: &Contest, metric| {
        let [own, base] = contest.sides.map(|side| &section.series[side]);
        let ratios = Sample::new(own.speed_ups(base, metric));
        let note = ratios.as_ref().map_or_else(String::new, |ratios| format!("on {}", ratios.values().len()));
        Cell { note, ..Cell::or_dash(ratios.map(|ratios| figures(ratios.geometric_mean(0.0)) + "×")) }
    };
    let mut columns = vec![
        column("Verdict", &verdict),
        column("Capped speed-up", &speed_up),
        column("p (Holm)", &|contest| Cell::new(contest.test.show())),
        column("Pairs", &|contest| Cell::count(contest.test.pairs)),
        column("Only it answered", &|contest| Cell::count(contest.only[0])),
        column("Only the other", &|contest| Cell::count(contest.only[1])),
        column("Where both answered", &|contest| on_both(contest, section.measure)),
    ];
    if goes_on(section) {
        columns
            .push(column("To the first solution", &|contest| on_both(contest, section.measure.to_first())));
    }
    columns
}

fn verdict(contest: &Contest) -> Cell {
    let verdict = contest.verdict();
    let (note, mark) = match verdict {
        Verdict::Better => ("", Mark::Best),
        Verdict::Worse => ("", Mark::Plain),
        Verdict::Mixed if contest.only[0] < contest.only[1] => ("answers fewer", Mark::Plain),
        Verdict::Mixed => ("answers more", Mark::Plain),
        Verdict::Tie if contest.test.is_significant() => ("within noise", Mark::Faint),
        Verdict::Tie | Verdict::Unlike => ("", Mark::Faint),
    };
    Cell { note: note.into(), mark, ..Cell::new(verdict.word().into()) }
}

pub(crate) fn speed_up(Contest { speed_up, is_cut, .. }: &Contest) -> Cell {
    let sign = Cell::SIGNS[2 * usize::from(is_cut[0]) + usize::from(is_cut[1])];
    let note = speed_up.show_interval().unwrap_or_default();
    Cell { note, ..Cell::new(format!("{sign}{}×", figures(speed_up.value))) }
}

pub(crate) fn goes_on(section: &Section) -> bool {
    section.series.iter().flat_map(Series::rows).any(Row::goes_on)
}
