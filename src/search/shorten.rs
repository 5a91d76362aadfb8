//! The shortener: looks for a better solution among the moves of the one in hand.

use super::{Limit, Run};

pub(crate) fn shorten(_run: &mut Run<'_>) -> Result<(), Limit> {
    Ok(())
}
