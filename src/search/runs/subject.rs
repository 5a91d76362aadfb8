//! What a run may ask of the harness about its instance.

use crate::search::{Cost, Features, Limit, Meter, Planes, Scale, Space};

/// One setting of the puzzle's options, among those that a strategy, its members and its evaluators have.
/// The default is the run's own.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct GraphId(pub usize);

/// The instance that a run is about. What its puzzle has not declared is `None`.
pub(crate) trait Subject: Sync {
    /// The puzzle's independent judge: a solution's length, or why it is none.
    fn judge(&self, solution: &str) -> Result<Cost, String>;
    fn scale(&self) -> Scale;
    fn space(&self, graph: GraphId, meter: &Meter) -> Result<Space, Limit>;
    fn reversed(&self, graph: GraphId, meter: &Meter) -> Result<Option<Space>, Limit>;
    fn features(&self, graph: GraphId, wanted: &[bool], meter: &Meter) -> Result<Option<Features>, Limit>;
    fn planes(&self, graph: GraphId, meter: &Meter) -> Result<Option<Box<dyn Planes>>, Limit>;
}

/// How to build a graph again. Keeping the graph itself would keep its tables charged to the run after the
/// search has let go of them.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Recipe {
    pub graph: GraphId,
    pub is_abstract: bool,
    pub is_reversed: bool,
}

impl Recipe {
    /// `built` is the graph of these options, if it is at hand.
    pub fn build(self, built: Option<Space>, subject: &dyn Subject, meter: &Meter) -> Option<Space> {
        let space = match built {
            _ if self.is_reversed => subject.reversed(self.graph, meter).ok()??,
            Some(space) => space,
            None => subject.space(self.graph, meter).ok()?,
        };
        if self.is_abstract { space.abstraction() } else { Some(space) }
    }
}
