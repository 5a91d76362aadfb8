//! Columns that the user has added to a results file. They stay with their rows, exactly as they were written.

use std::sync::Arc;

use crate::text::distinct;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct UserColumn {
    pub(crate) name: Arc<str>,
    /// How many columns of the same name stand before it.
    twins: usize,
}

impl UserColumn {
    /// The columns of one header.
    pub(crate) fn all(names: &[&str]) -> Vec<Self> {
        let twins = |place: usize| names[..place].iter().filter(|&&name| name == names[place]).count();
        (0..names.len()).map(|place| Self { name: names[place].into(), twins: twins(place) }).collect()
    }
}

/// One row's cells in those columns.
#[derive(Clone, Debug, Default)]
pub(crate) struct UserCells(Vec<(UserColumn, String)>);

impl UserCells {
    /// A separator at the end of each line makes a column with no name and no text, which is nobody's.
    pub(crate) fn new<'a>(cells: impl Iterator<Item = (&'a UserColumn, &'a str)>) -> Self {
        let meant = cells.filter(|(column, text)| !column.name.is_empty() || !text.trim().is_empty());
        Self(meant.map(|(column, text)| (column.clone(), text.into())).collect())
    }

    /// Every column that one of these rows has, in order.
    pub(crate) fn columns<'a>(rows: impl Iterator<Item = &'a Self>) -> Vec<UserColumn> {
        distinct(rows.flat_map(|row| &row.0).map(|(column, _)| column)).into_iter().cloned().collect()
    }

    pub(crate) fn get(&self, column: &UserColumn) -> &str {
        self.0.iter().find(|(own, _)| own == column).map_or("", |(_, text)| text)
    }

    /// Takes in what a copy of the row has, wherever this one has nothing.
    pub(crate) fn complete(&mut self, copy: &Self) {
        for (column, text) in &copy.0 {
            match self.0.iter_mut().find(|(own, _)| own == column) {
                Some((_, own)) if own.is_empty() => own.clone_from(text),
                Some(_) => {}
                None => self.0.push((column.clone(), text.clone())),
            }
        }
    }
}

/// What the user writes beside a run does not make it another run.
impl PartialEq for UserCells {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
