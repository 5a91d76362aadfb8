//! How strategies look and what they are called on a chart, also where there is little room.

use super::kit::colours::MUTED;
use super::kit::{Curve, Look, Marks, Subject};
use crate::report::comparison::section::Section;
use crate::report::comparison::series::Series;
use crate::report::comparison::sweep::{Family, Sweep};
use crate::results::Presentation;
use crate::text::printable;

pub(super) type Entry = (Look, String);

pub(super) fn subject<'a>(section: &'a Section, shown: &'a Presentation) -> Subject<'a> {
    Subject { title: section.title(), slug: &section.slug, note: section.shared.note(), shown }
}

pub(in crate::report) fn look(series: &Series) -> Look {
    match (series.colour, series.rank) {
        (Some(family), Some(rank)) => Look::of_member(family, rank),
        (Some(position), None) => Look::of(position),
        (None, _) => Look::VIRTUAL_BEST,
    }
}

pub(super) fn entry(series: &Series) -> Entry {
    (look(series), series.name.clone())
}

pub(super) fn curve(series: &Series, points: Vec<(f64, f64)>) -> Curve {
    Curve { look: look(series), name: series.name.clone(), points, marks: Marks::Some }
}

/// The look of a family as one curve.
pub(super) fn of_family(section: &Section, family: &Family) -> Look {
    Look::of(section.series[family.members[0].1].colour.unwrap_or(0))
}

/// A strategy's family in a sweep, and its value there.
pub(super) fn membership<'a>(
    section: &Section,
    sweep: &'a Sweep,
    series: &Series,
) -> Option<(&'a Family, String)> {
    sweep.families.iter().find_map(|family| {
        let (step, _) = family.members.iter().find(|it| section.series[it.1].strategy == series.strategy)?;
        Some((family, printable(&sweep.values[*step])))
    })
}

/// Each member of a family as `wastar, 2`, and a heading that says so.
pub(super) fn brief(section: &Section, series: &[&Series]) -> (Vec<Entry>, String) {
    let sweep = section.sweeps.first();
    let brief = |series: &&Series| {
        let member = sweep.and_then(|sweep| membership(section, sweep, series));
        let name = member.map(|(family, value)| format!("{}, {value}", family.name()));
        (
            look(series),
            name.filter(|name| name.len() < series.name.len()).unwrap_or_else(|| series.name.clone()),
        )
    };
    (series.iter().map(brief).collect(), sweep.map_or_else(String::new, |it| format!("name, {}", it.option)))
}

/// A line for each family and a marker for each value of their option, unless a marker would stand for two
/// values or a line for two families. `note` follows a name.
pub(super) fn by_family(
    section: &Section,
    series: &[&Series],
    note: impl Fn(&Series) -> String,
) -> Option<Vec<Vec<Entry>>> {
    let sweep = section.sweeps.first()?;
    let (mut names, mut values) = (Vec::new(), Vec::new());
    let add = |entries: &mut Vec<Entry>, entry: Entry| match entries.iter().find(|known| known.0 == entry.0) {
        Some(known) => (*known == entry).then_some(()),
        None => {
            entries.push(entry);
            Some(())
        }
    };
    let mut series = series.to_vec();
    series.sort_by_key(|series| (series.colour, series.rank));
    for series in series {
        if let Some((family, value)) = membership(section, sweep, series) {
            add(&mut names, (look(series).line_only(), family.name() + &note(series)))?;
            add(&mut values, (look(series).marker_in(MUTED), value))?;
        } else {
            names.push((look(series), series.name.clone() + &note(series)));
        }
    }
    values.first_mut()?.1.insert_str(0, &format!("{} ", sweep.option));
    Some(vec![names, values])
}
