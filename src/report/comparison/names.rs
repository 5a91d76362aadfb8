//! What readers see in place of a strategy's label.

use std::collections::BTreeMap;

use crate::options::Spec;
use crate::report::maths;
use crate::results::{Presentation, Row};
use crate::text::{distinct, printable};

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Name {
    pub text: String,
    /// Only a name that the user has chosen can hold maths.
    pub is_given: bool,
}

impl Name {
    pub fn label(text: String) -> Self {
        Self { text, is_given: false }
    }

    pub fn given(text: &str) -> Self {
        Self { text: text.into(), is_given: true }
    }

    /// A family's name, followed by the options of a label.
    pub fn with_options(family: &str, label: &str) -> Self {
        Self::given(&label.find('(').map_or_else(|| family.into(), |at| format!("{family} {}", &label[at..])))
    }

    /// For pages and charts.
    pub fn plain(&self) -> String {
        printable(&if self.is_given { maths::plain(&self.text) } else { self.text.clone() })
    }
}

/// The options that the labels of several built-in strategies all spell out alike. They tell none apart, so they are said once.
pub(crate) struct Shared {
    /// Each as `name=value`.
    options: Vec<String>,
    /// Those of a `[[dataset]]` table, which no label shows.
    pub of_dataset: BTreeMap<String, String>,
}

impl Shared {
    /// From at least one row of each strategy.
    pub fn of<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Self {
        let labels =
            distinct(rows.into_iter().filter(|row| !row.is_outside()).map(|row| row.strategy.as_str()));
        let options = |label: &str| {
            let options = label.parse().map_or_else(|_| Vec::new(), |spec: Spec| spec.options);
            options.into_iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>()
        };
        let mut all: Vec<_> = labels.into_iter().map(options).collect();
        let mut shared = all.pop().unwrap_or_default();
        shared.retain(|option| !all.is_empty() && all.iter().all(|others| others.contains(option)));
        Self { options: shared, of_dataset: BTreeMap::new() }
    }

    pub fn removed_from(&self, label: &str) -> String {
        let Ok(mut spec) = label.parse::<Spec>() else { return label.into() };
        let before = spec.options.len();
        spec.options.retain(|(name, value)| !self.options.contains(&format!("{name}={value}")));
        if spec.options.len() < before { spec.to_string() } else { label.into() }
    }

    /// The name of the strategy that has this label.
    pub fn name(&self, label: &str, shown: &Presentation) -> Name {
        match (shown.names.get(label), shown.families.get(label)) {
            (Some(name), _) => Name::given(name),
            (_, Some(family)) => Name::with_options(family, &self.removed_from(label)),
            _ => Name::label(self.removed_from(label)),
        }
    }

    pub fn note(&self) -> Option<String> {
        let defaults: Vec<_> =
            self.of_dataset.iter().map(|(name, value)| format!("{name}={value}")).collect();
        let mut sentences = Vec::new();
        for (start, options) in [("Names leave out", &self.options), ("The dataset sets", &defaults)] {
            sentences.extend((!options.is_empty()).then(|| format!("{start} {}.", options.join(", "))));
        }
        (!sentences.is_empty()).then(|| printable(&sentences.join(" ")))
    }
}

/// What a report calls the strategies of these rows, where they stand side by side.
pub(crate) fn names_of(rows: &[Row], shown: &Presentation) -> Vec<String> {
    let shared = Shared::of(rows);
    rows.iter().map(|row| shared.name(&row.strategy, shown).plain()).collect()
}
