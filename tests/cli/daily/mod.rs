//! `daily`, always with an archive in the lab and a server on the loopback interface.

mod archive;
mod fetch;
mod import;
mod server;
mod solve;

use crate::lab::{Lab, Printed, Row, rows};

const ARCHIVE: &str = "days.sqlite";
const DAYS: &str = r#"{"id": "20250101", "name": "Near", "puzzle": "P---/-OO-/----"}
{"id": "20250102", "name": "=Far", "puzzle": "----/PO--/--O-/----"}
{"id": "2025-01-03", "puzzle": "PWO/WWW/O--"}
"#;

impl Lab {
    /// Holds `days.jsonl`, and an archive of its three boards.
    fn with_archive() -> Self {
        let lab = Self::empty();
        lab.write("days.jsonl", DAYS);
        lab.daily(0, &["import", "days.jsonl"]);
        lab
    }

    #[track_caller]
    fn daily(&self, status: i32, args: &[&str]) -> Printed {
        self.exits(status, &[&["daily"], args, &["--archive", ARCHIVE]].concat())
    }

    fn listed(&self) -> Vec<Row> {
        rows(&self.daily(0, &["list", "--format", "csv"]).out)
    }

    /// The message of a command that must be refused, and leave the archive as it was.
    #[track_caller]
    fn harmless_refusal(&self, args: &[&str]) -> String {
        let before = self.bytes(ARCHIVE);
        let printed = self.daily(2, args);
        assert!(self.bytes(ARCHIVE) == before, "the archive changed");
        printed.err
    }
}
