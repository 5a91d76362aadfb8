//! Tables with capped means in two directions: a sweep's values by its families, and strategies by datasets.

use super::table::{Cell, Column, Head, Table};
use crate::report::comparison::names::Name;
use crate::report::comparison::section::Section;
use crate::report::comparison::series::Series;
use crate::report::comparison::sweep::Sweep;
use crate::report::statistics::estimate::Estimate;
use crate::results::Quantity;
use crate::text::{distinct, grouped};

/// Effort with coverage beside it, and then solution quality.
pub(crate) fn sweep(section: &Section, sweep: &Sweep) -> [Table; 2] {
    [Quantity::Metric(section.measure), Quantity::LengthRatio].map(|quantity| {
        let empty = |written: &Name| Column::named(written.clone(), quantity.metric(), []);
        let mut columns: Vec<_> = sweep.families.iter().map(|family| empty(&family.written)).collect();
        let mut sizes = Vec::new();
        for step in 0..sweep.values.len() {
            let places = section.places(sweep, step, quantity);
            let standings = section.standings_of(&sweep.at(step), quantity, &places);
            let mut figures = standings.figures.iter();
            for (family, column) in sweep.families.iter().zip(&mut columns) {
                let cell = |member: usize| {
                    let figure = figures.next().copied().flatten();
                    let cell = match quantity {
                        Quantity::LengthRatio => Cell::figure(figure, quantity),
                        _ => with_coverage(section, &section.series[member], figure),
                    };
                    Cell { mark: standings.mark(member, figure), ..cell }
                };
                column.cells.push(family.at(step).map_or_else(|| Cell::or_dash(None), cell));
            }
            sizes.push(Cell::count(places.len()));
        }
        if quantity == Quantity::LengthRatio {
            columns.push(Column::new("Common instances", sizes));
        }
        let rows = sweep.values.iter().map(|value| Head::new(Name::label(value.clone()))).collect();
        Table { title: section.heading(quantity), corner: sweep.option.clone(), rows, columns }
    })
}

pub(crate) fn sweep_notes(section: &Section) -> Vec<String> {
    let key = "In brackets, how many were solved. Lengths are over the instances that all of a row solved.";
    let notes =
        [Some(section.scope()), section.cap_note(section.measure), Some(key.into()), section.shared.note()];
    notes.into_iter().flatten().collect()
}

/// A row for each name, so that a strategy keeps its row where only the shared options differ.
pub(crate) fn overview(sections: &[Section]) -> Option<Table> {
    let measure = sections.first()?.measure;
    let mut sections: Vec<_> = sections.iter().collect();
    sections.sort_by_key(|section| section.listed_at);
    let all = || sections.iter().flat_map(|section| &section.series);
    let names = distinct(all().map(|series| &series.name));
    let column = |section: &Section| {
        let standings = section.standings(measure);
        let cell = |name: &&String| match section.series.iter().position(|series| series.name == **name) {
            Some(place) => Cell {
                mark: standings.mark(place, standings.figures[place]),
                ..with_coverage(section, &section.series[place], standings.figures[place])
            },
            None => Cell::or_dash(None),
        };
        let heading = format!("{} ({})", section.title(), grouped(section.complete.len() as u64));
        Column::named(Name::label(heading), Some(measure), names.iter().map(cell))
    };
    let first = |name: &&String| all().find(|series| series.name == **name);
    Some(Table {
        title: sections[0].heading(Quantity::Metric(measure)),
        corner: "Strategy".into(),
        rows: names.iter().filter_map(first).map(|series| Head::new(series.written.clone())).collect(),
        columns: sections.iter().copied().map(column).collect(),
    })
}

pub(crate) fn overview_notes(sections: &[Section]) -> Vec<String> {
    let key =
        "In brackets, how many instances were solved, and in a heading, how many all strategies have run.";
    let caps = distinct(sections.iter().filter_map(|section| section.cap_note(section.measure)));
    let own = sections.iter().flat_map(|section| {
        let notes = section.shared.note().into_iter().chain(section.cautions(section.measure));
        notes.map(|note| format!("{}: {note}", section.title()))
    });
    [key.into()].into_iter().chain(caps).chain(own).collect()
}

fn with_coverage(section: &Section, series: &Series, figure: Option<Estimate>) -> Cell {
    let note = grouped(series.solved_at(&section.complete) as u64);
    Cell { note, ..Cell::figure(figure, Quantity::Metric(section.measure)) }
}
