//! Rows folded into trials, series and sections, and the verdicts on those.

pub(super) mod anytime;
pub(super) mod capped;
pub(super) mod checks;
pub(super) mod contest;
pub(super) mod names;
pub(super) mod scores;
pub(super) mod section;
pub(super) mod series;
pub(super) mod spaces;
pub(super) mod standings;
pub(super) mod sweep;
pub(super) mod trial;
