//! A search in rounds: one thread's part of one that a [`Crew`](crate::search::Crew) shares, or the rest of a large A*.

use super::engine::BestFirstSearch;
use super::mail::Mail;
use super::rules::{Order, Until};
use crate::search::threads::parcel::{Arrival, Parcel};
use crate::search::threads::post::{News, Round};
use crate::search::threads::share::{Goal, Report, Share};
use crate::search::{Ending, Limit, MAX_COST, Node, OpenList, Path, Run, StateTable, key};

/// How many successors ahead a state's bucket is fetched. Its record is fetched at half of that.
const AHEAD: usize = 24;

impl<L: OpenList, O: Order<L>> BestFirstSearch<'_, L, O> {
    /// Takes a turn. Only the leader reports what it has found.
    pub(super) fn resume_in_rounds(
        &mut self,
        run: &mut Run<'_>,
        mail: &mut Mail,
        expansions: u64,
    ) -> Result<Option<Ending>, Limit> {
        if let Some(report) = mail.share.begin_turn(expansions, self.best)?.filter(|_| mail.share.thread > 0)
        {
            self.table = report.table;
        }
        let limit = self.work(run, mail).err();
        self.table.count_states();
        run.expander.settle();
        mail.share.hand_in(Report {
            table: std::mem::replace(&mut self.table, StateTable::placeholder(run.meter())),
            goal: mail.goal.take(),
            limit,
            evaluated: std::mem::take(&mut run.findings.evaluated),
            reopened: std::mem::take(&mut run.findings.reopened),
        });
        if mail.share.thread > 0 {
            return Ok(None);
        }
        let (path, limit, news, is_dry) = mail.share.meet(|reports, news, is_dry| {
            run.findings.evaluated = reports.iter().map(|report| report.evaluated).sum();
            run.findings.reopened = reports.iter().map(|report| report.reopened).sum();
            let path = best_path(reports, &mail.share);
            std::mem::swap(&mut self.table, &mut reports[0].table);
            (path, reports.iter().find_map(|report| report.limit), news, is_dry)
        })?;
        let has_found = path.is_some();
        path.into_iter().for_each(|path| run.found(path));
        self.hear(run, mail, news);
        if has_found && self.rules.until == Until::AnyGoal {
            return Ok(Some(Ending::Stopped));
        }
        limit.map_or(Ok(()), Err)?;
        if news.front == f64::INFINITY {
            return Ok(Some(self.run_dry(run)));
        }
        Ok(self.ending_at(run, self.front).or(is_dry.then_some(Ending::Stopped)))
    }

    fn work(&mut self, run: &mut Run<'_>, mail: &mut Mail) -> Result<(), Limit> {
        let mut last = None;
        loop {
            let (allowed, news) = mail.exchange(last, self.rules.batch as u64, run.meter())?;
            self.hear(run, mail, news);
            let Some(allowed) = allowed else { return Ok(()) };
            let store = if self.estimates.is_some() { Self::estimate_and_store } else { Self::store };
            mail.received.iter().try_for_each(|parcel| store(self, run, parcel))?;
            mail.recycle();
            self.flush(run)?;
            let least = self.take(mail, allowed)?;
            // A lone thread knows the front at once, so its bound rises before the first expansion there.
            if mail.share.threads == 1 {
                self.hear(run, mail, News { front: least, ..news });
            }
            let expanded = self.expand_taken(run, mail)?;
            let (is_idle, has_dropped) = (mail.taken.is_empty(), self.evaluation.has_dropped);
            let (waiting, best) = (self.waiting, self.best);
            last = Some(Round { allowed, expanded, least, waiting, is_idle, best, has_dropped });
        }
    }

    fn hear(&mut self, run: &mut Run<'_>, mail: &Mail, news: News) {
        self.improve(news.best);
        self.evaluation.has_dropped |= news.has_dropped;
        if mail.share.thread == 0 && news.front > self.front && news.front < f64::INFINITY {
            self.front = news.front;
            self.report_bound(run);
        }
    }

    /// Stores and queues successors that have their estimates.
    fn store(&mut self, run: &mut Run<'_>, parcel: &Parcel) -> Result<(), Limit> {
        parcel.arrivals.iter().take(AHEAD).for_each(|arrival| self.table.prefetch_hash(arrival.hash));
        for (place, (arrival, key)) in parcel.iter().enumerate() {
            parcel.arrivals.get(place + AHEAD).inspect(|ahead| self.table.prefetch_hash(ahead.hash));
            parcel.arrivals.get(place + AHEAD / 2).inspect(|ahead| _ = self.table.prefetch_twin(ahead.hash));
            let Arrival { hash, parent, g, h } = arrival;
            let (node, is_new) = self.table.insert_hashed(key, hash, parent, g)?;
            if is_new || self.takes_new_path(run, node, parent, g) {
                self.queue(node, g, h, 0)?;
            }
        }
        Ok(())
    }

    /// A costly heuristic is asked by the state's owner, which alone knows whether the state is new.
    fn estimate_and_store(&mut self, run: &mut Run<'_>, parcel: &Parcel) -> Result<(), Limit> {
        let (ceiling, mut estimates) = (self.ceiling(), self.estimates.take().expect("it has been checked"));
        parcel.arrivals.iter().for_each(|arrival| self.table.prefetch_hash(arrival.hash));
        let states = parcel.iter().map(|(arrival, key)| (key, arrival.parent, arrival.g));
        estimates.enter(run.space(), &mut self.table, states)?;
        for &Arrival { parent, g, h, .. } in parcel.arrivals.iter() {
            if let Some((node, h)) = estimates.next_below(run.space(), h, ceiling.saturating_sub(g))
                && (estimates.reach(&mut self.table, node, parent, g, h)?
                    || self.takes_new_path(run, node, parent, g))
            {
                self.queue(node, g, h, 0)?;
            }
        }
        self.estimates = Some(estimates);
        Ok(())
    }

    /// Takes the round's nodes from the open list, and returns the least priority of all that this thread has open.
    fn take(&mut self, mail: &mut Mail, allowed: u64) -> Result<f64, Limit> {
        let mut least = f64::INFINITY;
        mail.taken.clear();
        while (mail.taken.len() as u64) < allowed
            // A lone thread has no other to keep busy, so it only takes ties together.
            && (mail.share.threads > 1 || mail.taken.is_empty() || self.open.has_up_to(least))
            && let Some((front, node)) = self.open.pop()?
        {
            self.waiting = self.waiting.saturating_sub(1);
            if self.rules.until != Until::Proven && self.is_goal_before(front) {
                mail.least_passed = mail.least_passed.min(front);
                break;
            }
            least = least.min(front);
            self.table.prefetch_node(node);
            mail.taken.push((node, front));
        }
        Ok(least.min(mail.least_passed))
    }

    fn expand_taken(&mut self, run: &mut Run<'_>, mail: &mut Mail) -> Result<u64, Limit> {
        let (Mail { share, taken, successors, outgoing, goal, .. }, mut expanded) = (mail, 0);
        // With several threads, a node's parent is seldom in its own table.
        let has_parents = share.threads == 1;
        taken
            .iter()
            .filter(|_| has_parents)
            .for_each(|&(node, _)| self.table.prefetch_node(self.table.parent(node)));
        run.expander.reserve(taken.len() as u64);
        for &(node, front) in taken.iter() {
            if !self.table.close(node) || self.rules.until == Until::Proven && self.cannot_improve(run, node)
            {
                continue;
            }
            self.table.announce(run, node, front);
            self.widen_margin(front);
            let (cutoff, key) = (self.cutoff(node)?, self.table.key(node));
            let back = self.parent_to_tell(node).filter(|_| has_parents).map(|parent| self.table.key(parent));
            run.expander.expand_by(key, successors, |space, out| match self.estimates {
                Some(_) => space.list(key, back, cutoff, out),
                None => space.expand(key, back, cutoff, out),
            })?;
            let way_back = back.and_then(|back| successors.iter().position(|next| key::same(next.key, back)));
            expanded += 1;
            let (parent, parent_g) = (share.among_all(node)?, self.table.cost(node));
            self.observe_rises(parent_g, front, successors);
            for (_, next) in successors.iter().enumerate().filter(|&(place, _)| Some(place) != way_back) {
                let g = (parent_g + next.cost).min(MAX_COST);
                if !next.goal {
                    let hash = key::hash(next.key);
                    outgoing[share.owner(hash)].push(Arrival { hash, parent, g, h: next.h }, next.key)?;
                } else if g < self.best {
                    self.improve(g);
                    *goal = Some(Goal { cost: g, parent, key: next.key.to_vec() });
                }
            }
        }
        Ok(expanded)
    }
}

/// The path to the best goal that any thread has found in this turn. It leads from table to table.
fn best_path(reports: &[&mut Report], share: &Share) -> Option<Path> {
    let goal = reports.iter().filter_map(|report| report.goal.as_ref()).min_by_key(|goal| goal.cost)?;
    let (mut path, mut next) = (vec![goal.key.clone()], Some(goal.parent));
    while let Some((thread, node)) = next.map(|node: Node| share.locate(node)) {
        let table = &reports[thread].table;
        path.push(table.key(node).to_vec());
        next = (node != StateTable::ROOT).then(|| table.parent(node));
    }
    path.reverse();
    Some(path)
}
