//! The open list of focal search (Pearl and Kim, 1982) and explicit estimation search (Thayer and Ruml, 2011).

use super::list::OpenList;
use super::min_heap::MinHeap;
use crate::search::{Cost, Limit, Meter, Node, NodeMap, Weight};

/// A node's place in a [`Focal`] list.
#[derive(Clone, Copy, Debug, Default)]
pub struct FocalPriority {
    f: Cost,
    expected: f32,
    preference: f32,
    /// Among equal preferences in the focal list.
    tie: u32,
}

impl FocalPriority {
    /// `f` is g + h. Of the nodes in the focal list, that with the lowest `preference` goes first.
    #[inline]
    pub fn new(f: Cost, preference: f32) -> Self {
        Self { f, expected: f as f32, preference, tie: bits(f as f32) }
    }

    /// Gives f̂: the cost that a solution through this node is expected to have. It is `f` at least, and by default.
    #[inline]
    #[must_use]
    pub fn expecting(self, expected: f32) -> Self {
        let expected = expected.max(self.expected);
        Self { expected, tie: bits(expected), ..self }
    }
}

/// Takes only nodes whose f is within a weight of the least f, which is its front.
///
/// The focal list holds the nodes whose f̂ is within the weight of the least f̂. The next node is the
/// first of these three whose f̂ is within the weight of the least f: the one that the focal list
/// prefers, the one with the least f̂, and the one with the least f. Where f̂ is f, that is always the first.
pub struct Focal {
    weight: Weight,
    /// Each open node's priority and ticket. An entry of a heap with another ticket is out of date.
    open: NodeMap<(FocalPriority, u32)>,
    tickets: u32,
    by_f: MinHeap<Entry>,
    by_expected: MinHeap<Entry>,
    /// Every open node is in one of these two. They are sorted out when a node is taken.
    focal: MinHeap<Entry>,
    outside: MinHeap<Entry>,
    least_expected: f64,
    chosen_by: f64,
}

/// Two keys of 32 bits, a ticket and a node, from the high bits down.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Entry(u128);

impl Entry {
    #[inline]
    fn new(first: u32, second: u32, ticket: u32, node: Node) -> Self {
        Self([first, second, ticket, node.0].into_iter().fold(0, |bits, part| bits << 32 | u128::from(part)))
    }

    #[inline]
    fn node(self) -> Node {
        Node(self.0 as u32)
    }

    #[inline]
    fn ticket(self) -> u32 {
        (self.0 >> 32) as u32
    }
}

/// The ticket of a node that is not open.
const TAKEN: u32 = 0;

/// Bits that are ordered as the numbers are, with NaN last.
#[inline]
fn bits(value: f32) -> u32 {
    let bits = (value + 0.0).to_bits();
    if value.is_nan() { u32::MAX } else { bits ^ ((bits as i32 >> 31) as u32 | 1 << 31) }
}

impl Focal {
    /// An empty list.
    pub fn new(weight: Weight, meter: &Meter) -> Self {
        let [by_f, by_expected, focal, outside] = [(); 4].map(|()| MinHeap::new(meter));
        let open = NodeMap::new(meter);
        let (least_expected, chosen_by) = (0.0, 0.0);
        Self { weight, open, tickets: TAKEN, by_f, by_expected, focal, outside, least_expected, chosen_by }
    }

    /// The first entry of a heap that is not out of date.
    #[inline]
    fn first(
        heap: &mut MinHeap<Entry>,
        open: &NodeMap<(FocalPriority, u32)>,
    ) -> Option<(Node, FocalPriority)> {
        loop {
            let entry = heap.peek()?;
            match open.get(entry.node()) {
                (priority, ticket) if ticket == entry.ticket() => return Some((entry.node(), priority)),
                _ => heap.pop(),
            }
        }
    }

    #[inline]
    fn belongs_in_focal(&self, priority: FocalPriority) -> bool {
        self.weight.allows(priority.expected.into(), self.least_expected)
    }

    #[inline]
    fn sort_in(&mut self, node: Node) -> Result<(), Limit> {
        let (priority, ticket) = self.open.get(node);
        let (expected, preference) = (bits(priority.expected), bits(priority.preference));
        if self.belongs_in_focal(priority) {
            self.focal.push(Entry::new(preference, priority.tie, ticket, node))
        } else {
            self.outside.push(Entry::new(expected, preference, ticket, node))
        }
    }

    /// The node that the focal list prefers, once those that belong in it have joined.
    fn preferred(&mut self) -> Result<Option<(Node, FocalPriority)>, Limit> {
        while let Some((node, priority)) = Self::first(&mut self.outside, &self.open)
            && self.belongs_in_focal(priority)
        {
            self.outside.pop();
            self.sort_in(node)?;
        }
        while let Some((node, priority)) = Self::first(&mut self.focal, &self.open) {
            if self.belongs_in_focal(priority) {
                return Ok(Some((node, priority)));
            }
            self.focal.pop();
            self.sort_in(node)?;
        }
        Ok(None)
    }
}

impl OpenList for Focal {
    type Priority = FocalPriority;

    #[inline]
    fn push(&mut self, priority: FocalPriority, node: Node) -> Result<(), Limit> {
        self.tickets = self.tickets.checked_add(1).ok_or(Limit::Memory)?;
        self.open.set(node, (priority, self.tickets))?;
        let preference = bits(priority.preference);
        self.by_f.push(Entry::new(priority.f, preference, self.tickets, node))?;
        self.by_expected.push(Entry::new(bits(priority.expected), preference, self.tickets, node))?;
        self.sort_in(node)
    }

    fn pop(&mut self) -> Result<Option<(f64, Node)>, Limit> {
        let (cheapest, likeliest) =
            (Self::first(&mut self.by_f, &self.open), Self::first(&mut self.by_expected, &self.open));
        let (Some(cheapest), Some(likeliest)) = (cheapest, likeliest) else { return Ok(None) };
        self.least_expected = likeliest.1.expected.into();
        let least_f = f64::from(cheapest.1.f);
        let preferred = self.preferred()?;
        let is_safe = |priority: FocalPriority| self.weight.allows(priority.expected.into(), least_f);
        let (node, chosen_by) = match preferred {
            Some((node, priority)) if is_safe(priority) => (node, priority.preference.into()),
            _ if is_safe(likeliest.1) => (likeliest.0, self.least_expected),
            _ => (cheapest.0, least_f),
        };
        self.chosen_by = chosen_by;
        self.open.set(node, Default::default())?;
        Ok(Some((least_f, node)))
    }

    fn with_tie(priority: FocalPriority, tie: Cost) -> FocalPriority {
        FocalPriority { tie, ..priority }
    }

    /// The start is not evaluated, so its preference says nothing. It is taken for its f.
    fn chosen_by(&self) -> Option<f64> {
        (self.tickets > 1).then_some(self.chosen_by)
    }

    /// A goal has nothing left to go, so it is preferred as soon as its cost is within the weight.
    fn front_of_goal(&self, priority: FocalPriority) -> f64 {
        self.weight.divide(priority.f).into()
    }
}
