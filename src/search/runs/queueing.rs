//! The options that every best-first strategy has.

/// The order among equal priorities.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum Ties {
    #[default]
    Default,
    LowH,
    HighH,
    Fifo,
    Lifo,
    Random,
}

/// They reach the engine through the run, so that a strategy need not pass them on.
#[derive(Clone, Copy)]
pub(crate) struct Queueing {
    pub ties: Ties,
    /// The expansions whose successors are estimated together.
    pub batch: usize,
    /// That share the search.
    pub threads: usize,
    /// Whether no member or shortener searches beside the strategy.
    pub is_alone: bool,
    pub is_member: bool,
}

impl Default for Queueing {
    fn default() -> Self {
        Self { ties: Ties::Default, batch: 1, threads: 1, is_alone: false, is_member: false }
    }
}
