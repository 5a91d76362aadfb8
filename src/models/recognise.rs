//! Telling a model from other files, so that no command writes over one by mistake.

use super::network::Stored;
use crate::input::Source;

/// Whether a file is a model of any kind, or a checkpoint. A damaged one counts, since it may be mended.
pub(crate) fn is_model(bytes: &[u8]) -> bool {
    let is_linear =
        |source: Source| ["\"format_version\"", "\"weights\""].iter().all(|key| source.text().contains(key));
    Stored::is_ours(bytes) || Source::from_bytes("", bytes).is_ok_and(is_linear)
}
