//! Ids from labels that a file may repeat.

use std::borrow::Cow;
use std::collections::HashMap;

/// The ids so far, each with the number of its last use.
#[derive(Default)]
pub(crate) struct Labels<'a>(HashMap<Cow<'a, str>, u32>);

impl<'a> Labels<'a> {
    /// `easy`, then `easy-2` and so on. An id rests only on the labels before it, so it stays when the file grows.
    pub(crate) fn id(&mut self, label: impl Into<Cow<'a, str>>) -> String {
        let label = label.into();
        match *self.0.entry(label.clone()).and_modify(|count| *count += 1).or_insert(1) {
            1 => label.into_owned(),
            // The file may have that label too.
            count => self.id(format!("{label}-{count}")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_label_is_numbered_and_never_meets_another() {
        let mut labels = Labels::default();
        let ids = ["a", "a-2", "a", "a", "a-3"].map(|label| labels.id(label));
        assert_eq!(ids, ["a", "a-2", "a-2-2", "a-3", "a-3-2"]);
    }
}
