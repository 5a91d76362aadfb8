//! Expands several states at a time, for heuristics and evaluators that are quicker on many.

use std::ops::ControlFlow::{self, Break, Continue};

use super::engine::BestFirstSearch;
use super::rules::Order;
use crate::search::graph::added::List;
use crate::search::graph::successors::Listing;
use crate::search::{Ending, Limit, Node, OpenList, Run, Space};

impl<L: OpenList, O: Order<L>> BestFirstSearch<'_, L, O> {
    /// Expands a batch of states, with one call of the heuristic and of each evaluator. Only the first moves
    /// the front, since the successors of the others are not yet in the open list.
    fn expand_batch(&mut self, run: &mut Run<'_>) -> Result<ControlFlow<Ending, usize>, Limit> {
        let mut nodes = match self.next_node(run)? {
            Continue((node, front)) => vec![(node, self.open.chosen_by().unwrap_or(front))],
            Break(ending) => return Ok(Break(ending)),
        };
        let mut popped = Vec::with_capacity(self.rules.batch - 1);
        loop {
            // The nodes are taken first and read afterwards, so that their waits for memory overlap.
            while nodes.len() + popped.len() < self.rules.batch
                && let Some((front, node)) = self.open.pop()?
            {
                self.table.prefetch_node(node);
                popped.push((node, self.open.chosen_by().unwrap_or(front)));
            }
            if popped.is_empty() {
                break;
            }
            for (node, priority) in popped.drain(..) {
                if self.table.close(node) && self.evaluation.admit(run, &self.table, node, self.best)? {
                    nodes.push((node, priority));
                }
            }
        }
        let mut listings = std::mem::take(&mut self.listings);
        listings.resize_with(nodes.len().max(listings.len()), Listing::default);
        for (listing, &(node, _)) in listings.iter_mut().zip(&nodes) {
            self.table.key(node).clone_into(&mut listing.key);
            listing.cutoff = self.cutoff(node)?;
        }
        // Estimating needs the table to itself.
        let announced = nodes.iter().filter(|_| run.is_traced()).map(|&(node, priority)| {
            let (parent, g, priority) = self.table.announcement(node, priority);
            (parent.map(<[_]>::to_vec), g, priority)
        });
        let announced = Vec::from_iter(announced);
        run.expander.expand_all(
            &mut listings[..nodes.len()],
            |space, lists| self.estimate_batch(space, nodes.iter().map(|&(node, _)| node), lists),
            |tracer, place| {
                tracer.announce(announced[place].0.as_deref(), announced[place].1, announced[place].2)
            },
        )?;
        for (listing, &(node, _)) in listings.iter_mut().zip(&nodes) {
            if let Break(ending) = self.absorb(run, node, &mut listing.successors)? {
                return Ok(Break(ending));
            }
        }
        self.listings = listings;
        self.flush(run).map(|()| Continue(nodes.len()))
    }

    fn estimate_batch(&mut self, space: &Space, parents: impl Iterator<Item = Node>, lists: &mut [List<'_>]) {
        lists.iter().for_each(|(.., successors)| self.table.prefetch(successors));
        for next in
            lists.iter().filter(|_| self.table.is_large()).flat_map(|(.., successors)| successors.iter())
        {
            let twin = self.table.prefetch_twin(self.table.hash(next.key));
            self.estimates.iter().for_each(|estimates| estimates.prefetch(twin));
        }
        match &mut self.estimates {
            Some(estimates) => estimates.give(space, &mut self.table, parents, lists),
            None => space.estimate_all(lists),
        }
    }

    /// A batch is never cut short by the end of a turn, so that a member searches as it would alone.
    pub(super) fn resume_in_batches(
        &mut self,
        run: &mut Run<'_>,
        mut expansions: u64,
    ) -> Result<Option<Ending>, Limit> {
        while expansions > 0 {
            match self.expand_batch(run)? {
                Continue(expanded) => expansions = expansions.saturating_sub(expanded as u64),
                Break(ending) => return Ok(Some(ending)),
            }
        }
        Ok(None)
    }
}
