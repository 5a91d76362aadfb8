//! What is wrong with a file, and where.

use std::fmt;

use super::printable;

/// A refusal of input, shown as `boards.csv, line 14 (board 7): cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    file: String,
    line: Option<usize>,
    record: Option<String>,
    id: Option<String>,
    cause: String,
}

impl InputError {
    pub(super) fn new(file: &str, line: Option<usize>, cause: impl fmt::Display) -> Self {
        Self { file: file.to_owned(), line, record: None, id: None, cause: cause.to_string() }
    }

    /// Adds a sentence after the cause.
    #[must_use]
    pub(crate) fn with_note(self, note: impl fmt::Display) -> Self {
        Self { cause: format!("{}. {note}", self.cause), ..self }
    }

    /// Names the record at fault, if it has an id. `noun` is what the puzzle calls an instance.
    #[must_use]
    pub fn in_record(self, noun: &str, id: Option<&str>) -> Self {
        Self { id: id.map(Into::into), ..self.titled(noun, id) }
    }

    /// Gives the record at fault an id, which the message need not repeat.
    #[must_use]
    pub(crate) fn with_id(self, id: &str) -> Self {
        Self { id: Some(id.into()), ..self }
    }

    /// Names the record at fault by a title, which is no id.
    #[must_use]
    pub(crate) fn titled(self, noun: &str, title: Option<&str>) -> Self {
        Self { record: title.map(|title| format!("{noun} {title}")).or(self.record), ..self }
    }

    /// The id of the record at fault, which is at this `position` in its file.
    pub(super) fn id(&self, position: u32) -> String {
        self.id.clone().unwrap_or_else(|| position.to_string())
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", printable(&self.file))?;
        if let Some(line) = self.line {
            write!(f, ", line {line}")?;
        }
        if let Some(record) = &self.record {
            write!(f, " ({})", printable(record))?;
        }
        write!(f, ": {}", printable(&self.cause))
    }
}

impl std::error::Error for InputError {}

#[cfg(test)]
mod tests {
    use crate::input::Source;

    #[test]
    fn an_error_names_file_line_and_record_without_control_characters() {
        let error = Source::new("a.csv", "").error(14, "too small").in_record("board", Some("x\u{1b}[2J"));
        assert_eq!(error.to_string(), "a.csv, line 14 (board x[2J): too small");
    }
}
