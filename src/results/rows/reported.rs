//! The node counts that an outside program gives of itself.

/// Nobody has checked them, and either may be absent.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Reported {
    pub expanded: Option<u64>,
    pub generated: Option<u64>,
}

impl Reported {
    /// In the program's output, and as columns.
    pub(crate) const NAMES: [&str; 2] = ["expanded", "generated"];
    /// What the note of a run says if such a line had a bad value.
    pub(crate) const UNREAD: &str = "cannot read the count";
    /// How that remark ends.
    pub(crate) const REMEDY: &str = "print a whole number in digits alone";

    /// The part of a run's note that is about its counts.
    pub(crate) fn complaint(note: &str) -> &str {
        let rest = &note[note.find(Self::UNREAD).unwrap_or(0)..];
        rest.rfind(Self::REMEDY).map_or(rest, |at| &rest[..at + Self::REMEDY.len()])
    }

    pub(crate) fn among(counters: &[(String, u64)]) -> Self {
        let count = |name| counters.iter().find(|(counted, _)| counted == name).map(|&(_, count)| count);
        let [expanded, generated] = Self::NAMES.map(count);
        Self { expanded, generated }
    }
}
