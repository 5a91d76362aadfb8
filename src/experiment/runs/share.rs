//! The runs of a plan that are one process's to make. They are counted by arithmetic and listed as they are
//! needed, so that neither time nor memory grows with the runs of other shards.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::num::NonZeroU32;

use crate::experiment::{Dataset, Plan, Task};
use crate::puzzles::Instance;
use crate::results::{Deal, Key, Planned, Shard};

pub(crate) struct Share<'a> {
    plan: &'a Plan,
    shard: Shard,
    /// One for each of the plan's datasets.
    decks: Vec<Deck<'a>>,
    /// The places of the decks by domain and dataset.
    deck_places: HashMap<[&'a str; 2], usize>,
    /// The deck, position, solver and repeat of each of its runs that has a row.
    finished: HashSet<(usize, usize, usize, u32)>,
}

/// A dataset's instances in the order in which they are dealt.
struct Deck<'a> {
    dataset: &'a Dataset,
    deal: Deal,
    /// An instance that has been removed leaves a gap.
    instances: Vec<Option<&'a Instance>>,
    gaps: Vec<usize>,
    /// Where the removed ones stood.
    absent: BTreeMap<String, usize>,
    positions: HashMap<&'a str, usize>,
    /// The places in the plan of its solvers, by label.
    solvers: HashMap<&'a str, usize>,
}

impl<'a> Share<'a> {
    /// Instances keep their positions in `earlier`, so that a new one moves no run to another shard.
    pub fn new(plan: &'a Plan, shard: Option<Shard>, earlier: &[Planned]) -> Self {
        let decks: Vec<_> = plan.datasets.iter().map(|dataset| Deck::new(plan, dataset, earlier)).collect();
        let names = plan.datasets.iter().map(|dataset| [dataset.puzzle.name(), &dataset.name]);
        Self {
            plan,
            shard: shard.unwrap_or(Shard::WHOLE),
            decks,
            deck_places: names.zip(0..).collect(),
            finished: HashSet::new(),
        }
    }

    /// Whether the plan has this run, in any shard.
    pub fn is_planned(&self, key: Key) -> bool {
        self.locate(key).is_some()
    }

    /// The run of this key, if it is this process's to make.
    pub fn task(&self, key: Key) -> Option<Task<'a>> {
        let (deck, position, solver, repeat) = self.locate_own(key)?;
        let Deck { dataset, instances, .. } = &self.decks[deck];
        Some(Task { dataset, instance: instances[position]?, solver: &self.plan.solvers[solver], repeat })
    }

    pub fn mark_finished(&mut self, key: Key) {
        self.finished.extend(self.locate_own(key));
    }

    pub fn total(&self) -> usize {
        self.runs_of(self.shard)
    }

    pub fn missing(&self) -> usize {
        self.total() - self.finished.len()
    }

    /// The runs that have no row, in the plan's order.
    pub fn missing_tasks(&self) -> impl Iterator<Item = Task<'a>> + Send {
        let rounds = (1..=self.plan.repeats).flat_map(move |repeat| {
            self.decks.iter().flat_map(move |deck| {
                let positions = deck.deal.positions(self.shard, repeat, deck.instances.len());
                let instances = positions.filter_map(|position| deck.instances[position]);
                instances.flat_map(move |instance| self.plan.tasks_on(deck.dataset, instance, repeat))
            })
        });
        rounds.filter(|task| self.locate(task.key()).is_none_or(|place| !self.finished.contains(&place)))
    }

    /// If the whole plan were split into `count` shards, those that would have a run to make.
    pub fn unfinished_shards(&self, count: NonZeroU32) -> impl Iterator<Item = u32> {
        let mut finished = HashMap::new();
        for &(deck, position, _, repeat) in &self.finished {
            *finished.entry(self.decks[deck].deal.shard(position, repeat, count).index).or_insert(0) += 1;
        }
        (1..=count.get())
            .filter(move |&index| self.runs_of(Shard { index, count }) > *finished.get(&index).unwrap_or(&0))
    }

    /// The whole plan, as a shard's manifest keeps it.
    pub fn planned(&self) -> Vec<Planned> {
        let planned = self.decks.iter().map(|Deck { dataset, instances, gaps, absent, .. }| Planned {
            domain: dataset.puzzle.name().into(),
            dataset: dataset.name.clone(),
            instances: instances.iter().flatten().map(|instance| instance.id().to_owned()).collect(),
            gaps: gaps.clone(),
            absent: absent.clone(),
            strategies: self.plan.labels().into_iter().map(String::from).collect(),
            repeats: self.plan.repeats,
            shards: self.shard.count,
        });
        planned.collect()
    }

    fn runs_of(&self, shard: Shard) -> usize {
        let runs = self.decks.iter().map(|deck| {
            let turns = |positions| deck.deal.turns(shard, positions, self.plan.repeats);
            let unused: usize = deck.gaps.iter().map(|&gap| turns(gap..gap + 1)).sum();
            (turns(0..deck.instances.len()) - unused) * deck.solvers.len()
        });
        runs.sum()
    }

    fn locate_own(&self, key: Key) -> Option<(usize, usize, usize, u32)> {
        self.locate(key).filter(|&(deck, position, ..)| {
            self.decks[deck].deal.shard(position, key.repeat, self.shard.count) == self.shard
        })
    }

    fn locate(&self, key: Key) -> Option<(usize, usize, usize, u32)> {
        let deck = *self.deck_places.get(&[key.domain, key.dataset])?;
        let position = *self.decks[deck].positions.get(key.instance)?;
        let solver = *self.decks[deck].solvers.get(key.strategy)?;
        (1..=self.plan.repeats).contains(&key.repeat).then_some((deck, position, solver, key.repeat))
    }
}

impl<'a> Deck<'a> {
    fn new(plan: &'a Plan, dataset: &'a Dataset, earlier: &[Planned]) -> Self {
        let domain = dataset.puzzle.name();
        let earlier =
            earlier.iter().find(|planned| planned.domain == domain && planned.dataset == dataset.name);
        let absent = earlier.iter().flat_map(|planned| &planned.absent).map(|(id, &at)| (id.as_str(), at));
        let mut dealt: HashMap<_, _> =
            earlier.into_iter().flat_map(Planned::positions).chain(absent).collect();
        let mut instances =
            vec![None; earlier.map_or(0, |planned| planned.instances.len() + planned.gaps.len())];
        for instance in &dataset.instances {
            match dealt.remove(instance.id()).and_then(|position| instances.get_mut(position)) {
                Some(place) => *place = Some(instance),
                None => instances.push(Some(instance)),
            }
        }
        let placed =
            instances.iter().zip(0..).filter_map(|(&instance, position)| Some((instance?.id(), position)));
        Self {
            dataset,
            deal: Deal::of(domain, &dataset.name),
            positions: placed.collect(),
            gaps: (0..instances.len()).filter(|&position| instances[position].is_none()).collect(),
            absent: dealt.into_iter().map(|(id, position)| (id.to_owned(), position)).collect(),
            instances,
            solvers: (plan.solvers.iter().zip(0..))
                .filter(|(solver, _)| solver.runs_on(dataset))
                .map(|(solver, place)| (solver.label.as_str(), place))
                .collect(),
        }
    }
}
