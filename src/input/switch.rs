//! What a file cannot say of itself, and its user must.

use std::collections::BTreeSet;

/// The names of the switches that are on.
pub(crate) type Switches = BTreeSet<String>;

/// A choice of how to read a puzzle's files. One named `top_first` becomes the flag `--top-first` and the config's
/// key `top_first`, and the reader asks [`Source::has_switch`](crate::Source::has_switch).
///
/// Puzzles that declare the same name share one switch.
#[derive(Clone, Copy, Debug)]
pub struct Switch {
    pub(crate) name: &'static str,
    pub(crate) help: &'static str,
    group: Option<&'static str>,
    pub(crate) changes_instances: bool,
}

impl Switch {
    /// A switch that is off unless the user turns it on. Its name has lower-case letters, digits and `_`.
    pub const fn new(name: &'static str, help: &'static str) -> Self {
        Self { name, help, group: None, changes_instances: true }
    }

    /// At most one switch of a group is on. A flag overrides what a config says of its group.
    #[must_use]
    pub const fn in_group(self, group: &'static str) -> Self {
        Self { group: Some(group), ..self }
    }

    /// What reads without it reads the same with it, so an experiment may resume after it has changed.
    #[must_use]
    pub const fn only_lifting_a_refusal(self) -> Self {
        Self { changes_instances: false, ..self }
    }

    pub(crate) fn excludes(&self, other: &Self) -> bool {
        self.name != other.name && self.group.is_some() && self.group == other.group
    }
}
