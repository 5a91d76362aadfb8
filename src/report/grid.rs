//! A sweep as tables: a row for each value of the option, and a column for each family.

use serde::Serialize;

use super::section::Section;
use super::sweep::Sweep;
use super::tables::{self, Best, Column};
use crate::results::Quantity;
use crate::text::printable;

#[derive(Serialize)]
pub(super) struct Grid {
    pub option: String,
    pub families: Vec<String>,
    pub panels: Vec<Panel>,
}

#[derive(Serialize)]
pub(super) struct Panel {
    pub title: String,
    /// Each is headed by its value, and has a cell for each family.
    pub rows: Vec<Column>,
}

/// Coverage, effort and solution quality.
pub(super) fn quantities(section: &Section) -> [Quantity; 3] {
    [Quantity::Solved, Quantity::Metric(section.measure), Quantity::LengthRatio]
}

/// What a quantity is called where it is averaged as [`Section::figure`] does.
pub(super) fn title(section: &Section, quantity: Quantity) -> String {
    match quantity {
        Quantity::Metric(metric) => metric.title().into(),
        Quantity::Solved if section.complete.len() < section.instances => {
            format!("Solved, of the {} that all ran", section.complete.len())
        }
        Quantity::Solved => "Instances solved".into(),
        Quantity::LengthRatio => section.length_ratio_name().into(),
    }
}

impl Grid {
    pub fn of(section: &Section, sweep: &Sweep) -> Self {
        let panel = |quantity| {
            let row = |(step, value): (usize, &String)| {
                let (heading, figures) = (
                    printable(value),
                    sweep.families.iter().map(|family| {
                        let &(_, place) = family.members.iter().find(|member| member.0 == step)?;
                        section.figure(&section.series[place], quantity)
                    }),
                );
                match quantity {
                    Quantity::Metric(metric) if section.is_ranked(metric) => {
                        tables::of_metric(&heading, metric, Best::Least, figures)
                    }
                    Quantity::Metric(metric) => tables::of_metric(&heading, metric, Best::Neither, figures),
                    Quantity::Solved => {
                        tables::measures(&heading, Best::Most, figures, |count| count.to_string())
                    }
                    Quantity::LengthRatio => {
                        tables::measures(&heading, Best::Least, figures, tables::show_ratio)
                    }
                }
            };
            let title = title(section, quantity) + quantity.metric().map_or("", |_| ", geometric mean");
            Panel { title, rows: sweep.values.iter().enumerate().map(row).collect() }
        };
        let has_figures = |&quantity: &Quantity| quantity == Quantity::Solved || !section.common.is_empty();
        Self {
            option: sweep.option.clone(),
            families: sweep.families.iter().map(|family| family.name()).collect(),
            panels: quantities(section).into_iter().filter(has_figures).map(panel).collect(),
        }
    }
}
