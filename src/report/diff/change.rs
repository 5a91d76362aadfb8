//! What can differ between an old and a new result.

use crate::report::comparison::trial::Class;
use crate::results::{Length, Metric};
use crate::text::{decimal, grouped, plural};

/// In the order of the lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Kind {
    Missing,
    Lost,
    LostProof,
    Longer,
    Slower,
    Gained,
    GainedProof,
    Shorter,
    Faster,
    MoreNodes,
    FewerNodes,
    NearLimit,
}

impl Kind {
    pub fn is_regression(self) -> bool {
        self <= Self::Slower
    }

    /// Its name in diff.csv, and its heading.
    pub fn names(self) -> (&'static str, &'static str) {
        match self {
            Self::Missing => ("missing", "Missing from the new folder"),
            Self::Lost => ("lost", "Lost coverage"),
            Self::LostProof => ("lost_proof", "No longer proven shortest"),
            Self::Longer => ("longer", "Longer solutions"),
            Self::Slower => ("slower", "Slower"),
            Self::Gained => ("gained", "Gained coverage"),
            Self::GainedProof => ("gained_proof", "Newly proven shortest"),
            Self::Shorter => ("shorter", "Shorter solutions"),
            Self::Faster => ("faster", "Faster"),
            Self::MoreNodes => ("more_nodes", "More nodes"),
            Self::FewerNodes => ("fewer_nodes", "Fewer nodes"),
            Self::NearLimit => ("near_limit", "Within noise of the time limit"),
        }
    }
}

pub(super) struct Change<'a> {
    pub kind: Kind,
    pub domain: &'a str,
    pub dataset: &'a str,
    pub strategy: &'a str,
    /// None for a change in a strategy's total.
    pub instance: Option<&'a str>,
    pub values: Values,
}

/// Old and new.
#[derive(Clone, Copy)]
pub(super) enum Values {
    Classes([Class; 2]),
    /// The new folder's `ids` no longer select the instance.
    LeftOut(Class),
    Repeats([usize; 2]),
    Measures(Metric, [f64; 2]),
}

impl Values {
    /// The factor between them, from 1 up.
    pub fn size(self) -> f64 {
        match self {
            Self::Classes(_) | Self::LeftOut(_) | Self::Repeats(_) => 1.0,
            Self::Measures(metric, [old, new]) => {
                old.max(new) / old.min(new).max(metric.floor_among(&[old, new]))
            }
        }
    }

    /// For people. Counts are exact, since they may differ by one.
    pub fn shown(self) -> [String; 2] {
        match self {
            Self::Classes(classes) => classes.map(|class| class.label().to_lowercase()),
            Self::LeftOut(class) => [class.label().to_lowercase(), "outside `ids`".into()],
            Self::Repeats(counts) => counts.map(|count| plural(count, "repeat")),
            Self::Measures(Metric::Time, times) => times.map(|time| Metric::Time.show(time)),
            Self::Measures(Metric::Length, lengths) => {
                lengths.map(|length| format!("length {}", decimal(length, Length::DECIMALS)))
            }
            Self::Measures(metric, counts) => {
                counts.map(|count| format!("{} {}", grouped(count as u64), metric.column()))
            }
        }
    }

    /// For diff.csv: the column of runs.csv, and the two values.
    pub fn cells(self) -> [String; 3] {
        let (column, [old, new]) = match self {
            Self::Classes(classes) => ("outcome", classes.map(Class::name)),
            Self::LeftOut(class) => ("outcome", [class.name(), "outside_ids".into()]),
            Self::Repeats(counts) => ("repeat", counts.map(|count| count.to_string())),
            Self::Measures(metric, values) => {
                let decimals = if metric == Metric::Length { Length::DECIMALS } else { 4 };
                (metric.column(), values.map(|value| decimal(value, decimals)))
            }
        };
        [column.into(), old, new]
    }
}
