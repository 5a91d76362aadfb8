//! A beam search for a path that is cheaper than the solution in hand.
//!
//! Its layers are bands of g and not depths, so the states that compete have paid about the same.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use searchlab::search::{Action, Cost, Limit, Node, Novelty, Run, StateTable, Successors, Word};

use super::omit::actions_played;

/// The layers for each band. Without a limit, edges that cost little or nothing could lead a beam on for ever.
const MOST_LAYERS: usize = 4;

/// What a beam adds to g + h, in moves.
#[derive(Clone, Copy)]
pub(super) struct Guide {
    /// For each doubling of the count of a state's rarest fact.
    pub familiarity: Cost,
    /// Taken off for each move that the solution in hand plays, which is progress even where the estimate sees none.
    pub reward: Cost,
    /// For each other move.
    pub detour: Cost,
}

impl Guide {
    /// Whether it follows the solution in hand.
    pub fn is_nearby(self) -> bool {
        self.reward > 0
    }
}

#[derive(Clone, Copy)]
struct Candidate {
    parent: Node,
    g: Cost,
    h: Cost,
    /// The rewards and detours of its path.
    bias: i32,
}

/// A candidate's turn in its layer: by rank, and then by place. It is one word, so that a heap of them is quick.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ticket(i64);

impl Ticket {
    fn new(rank: i64, place: usize, is_judged: bool) -> Self {
        Self(rank.clamp(i32::MIN.into(), i32::MAX.into()) << 32 | (place as i64) << 1 | i64::from(is_judged))
    }

    fn parts(self) -> (i64, usize, bool) {
        (self.0 >> 32, (self.0 as u32 >> 1) as usize, self.0 & 1 == 1)
    }
}

#[derive(Clone, Default)]
struct Layer {
    candidates: Vec<Candidate>,
    keys: Vec<Word>,
}

struct Beam {
    guide: Guide,
    /// Of the solution in hand, sorted.
    actions: Vec<Action>,
    /// The states that have come up. The others are only in their layers.
    table: StateTable,
    novelty: Novelty,
    layers: Vec<Layer>,
    /// The span of g in a layer.
    band: Cost,
    best: Cost,
    waiting: usize,
    successors: Successors,
}

/// Reports every better solution that it meets in about so many expansions. Says whether it had to leave states out.
pub(super) fn search(run: &mut Run<'_>, guide: Guide, expansions: u64) -> Result<bool, Limit> {
    let (best, edges) = (run.upper_bound(), run.incumbent_path().len() as Cost);
    let band = (best / edges).max(1);
    let mut actions = if guide.is_nearby() { actions_played(run) } else { Vec::new() };
    actions.sort_unstable();
    let mut beam = Beam {
        guide,
        actions,
        table: StateTable::new(run)?,
        novelty: Novelty::new(run.meter()),
        layers: vec![Layer::default(); (best / band) as usize + 1],
        band,
        best,
        waiting: 0,
        successors: Successors::default(),
    };
    // Where edges cost less than a band, each still leads to a later layer.
    let width = (expansions / (beam.layers.len() as u64).max(edges.into())).max(1);
    let bytes = 2 * (size_of::<Candidate>() + size_of_val(beam.table.key(StateTable::ROOT)));
    let (mut lease, mut is_partial) = (run.meter().empty_lease(), false);
    beam.expand(run, StateTable::ROOT, 0, 0)?;
    let (mut number, last) = (0, MOST_LAYERS * beam.layers.len());
    while beam.waiting > 0 && number < last {
        lease.resize(beam.waiting * bytes)?;
        is_partial |= beam.expand_layer(run, number, width)?;
        number += 1;
    }
    Ok(is_partial || beam.waiting > 0)
}

impl Beam {
    /// Expands the best of a layer, and says whether any were left.
    fn expand_layer(&mut self, run: &mut Run<'_>, number: usize, mut room: u64) -> Result<bool, Limit> {
        let Layer { candidates, keys } = std::mem::take(&mut self.layers[number]);
        self.waiting -= candidates.len();
        let (one, words) = (i64::from(run.scale().one()), self.table.key(StateTable::ROOT).len());
        let rank = |it: &Candidate| i64::from(it.g + it.h) + one * i64::from(it.bias);
        let mut queue: BinaryHeap<_> = candidates
            .iter()
            .enumerate()
            .map(|(place, it)| Reverse(Ticket::new(rank(it), place, false)))
            .collect();
        while room > 0
            && let Some((rank, place, is_judged)) = queue.pop().map(|Reverse(ticket)| ticket.parts())
        {
            let Candidate { parent, g, h, bias } = candidates[place];
            if g + h >= self.best {
                continue;
            }
            let key = &keys[place * words..][..words];
            let (node, added) = self.table.insert(key, parent, g)?;
            if !added && !is_judged {
                if g >= self.table.cost(node) {
                    continue;
                }
                self.table.reroute(node, parent, g);
            }
            // Novelty costs more than the rest, so only the states that come up are judged, and then wait again.
            if self.guide.familiarity > 0 && !is_judged {
                let seen = Novelty::doublings(self.novelty.visit(run.atoms(key))?);
                if seen > 0 {
                    queue.push(Reverse(Ticket::new(
                        rank + one * i64::from(self.guide.familiarity * seen),
                        place,
                        true,
                    )));
                    continue;
                }
            }
            room -= 1;
            self.expand(run, node, bias, number + 1)?;
        }
        Ok(!queue.is_empty())
    }

    /// Puts the successors in their layers, from `earliest` on.
    fn expand(&mut self, run: &mut Run<'_>, parent: Node, bias: i32, earliest: usize) -> Result<(), Limit> {
        let (key, g) = (self.table.key(parent), self.table.cost(parent));
        self.table.announce(run, parent, g.into());
        run.expand_below(key, self.best.saturating_sub(g), &mut self.successors)?;
        for next in self.successors.iter() {
            let g = g + next.cost;
            if next.goal {
                self.best = self.best.min(g);
                run.found(self.table.path(parent, next.key));
                continue;
            }
            let is_played =
                self.guide.is_nearby() && self.actions.binary_search(&run.action_of(key, next)).is_ok();
            let bias =
                if is_played { bias - self.guide.reward as i32 } else { bias + self.guide.detour as i32 };
            let number = earliest.max((g / self.band) as usize);
            if number >= self.layers.len() {
                self.layers.resize(number + 1, Layer::default());
            }
            self.layers[number].candidates.push(Candidate { parent, g, h: next.h, bias });
            self.layers[number].keys.extend_from_slice(next.key);
            self.waiting += 1;
        }
        Ok(())
    }
}
