//! Strategies that differ in one option only, as families along that option.

use std::collections::HashSet;

use super::names::{Name, Shared};
use super::series::Series;
use crate::options::Spec;
use crate::results::Presentation;
use crate::text::{distinct, printable};

pub(crate) struct Sweep {
    pub option: String,
    /// Rising if they are all numbers, and otherwise as they first came.
    pub values: Vec<String>,
    pub families: Vec<Family>,
}

pub(crate) struct Family {
    /// A label without the option.
    pub label: String,
    pub written: Name,
    /// Each member's place in `values` and among the section's series, in the order of the values.
    pub members: Vec<(usize, usize)>,
}

impl Sweep {
    /// Every numeric option along which some strategies form a family, the one with the largest family first.
    pub fn all(series: &[Series], shown: &Presentation) -> Vec<Self> {
        let options = distinct(series.iter().flat_map(|series| series.options().map(|(name, _)| name)));
        let sweeps = options.into_iter().filter_map(|option| Self::along(option, series, 2, shown));
        let mut sweeps: Vec<_> = sweeps.filter(|sweep| sweep.numbers().is_some()).collect();
        sweeps.sort_by_key(|sweep| std::cmp::Reverse(sweep.families.iter().map(|it| it.members.len()).max()));
        sweeps
    }

    /// The families of at least `least` members, if there are any.
    pub fn along(option: &str, series: &[Series], least: usize, shown: &Presentation) -> Option<Self> {
        let value =
            |place: usize| series[place].options().find(|(name, _)| *name == option).map(|(_, value)| value);
        let others = |place: usize| series[place].options().filter(|(name, _)| *name != option);
        let mut groups: Vec<Vec<(&str, usize)>> = Vec::new();
        for (value, place) in (0..series.len()).filter_map(|place| Some((value(place)?, place))) {
            // The same search under a second label starts a family of its own.
            let admits = |group: &&mut Vec<(&str, usize)>| {
                others(group[0].1).eq(others(place)) && group.iter().all(|member| member.0 != value)
            };
            match groups.iter_mut().find(admits) {
                Some(group) => group.push((value, place)),
                None => groups.push(vec![(value, place)]),
            }
        }
        groups.retain(|group| group.len() >= least);
        let mut values = distinct(groups.iter().flatten().map(|&(value, _)| value.to_owned()));
        if values.iter().all(|value| number(value).is_some()) {
            values.sort_by(|a, b| number(a).partial_cmp(&number(b)).expect("they are finite"));
        }
        let mut taken = HashSet::new();
        let shared = Shared::of(series.iter().filter_map(|series| series.rows().next()));
        let family = |group: &Vec<(&str, usize)>| {
            let labels = distinct(group.iter().map(|&(_, place)| without(series[place].strategy, option)));
            let label = if labels.len() == 1 && taken.insert(labels[0].clone()) {
                labels.concat()
            } else {
                group.iter().map(|&(_, place)| series[place].strategy).collect::<Vec<_>>().join(" / ")
            };
            let step = |value| values.iter().position(|known| known == value).expect("it was listed");
            let mut members: Vec<_> = group.iter().map(|&(value, place)| (step(value), place)).collect();
            members.sort();
            let given = distinct(group.iter().map(|&(_, place)| shown.families.get(series[place].strategy)));
            let written = match given[..] {
                [Some(name)] => Name::given(name),
                _ if label == labels[0] => Name::label(shared.removed_from(&label)),
                _ => Name::label(
                    group.iter().map(|&(_, place)| &*series[place].name).collect::<Vec<_>>().join(" / "),
                ),
            };
            Family { label, written, members }
        };
        let mut families: Vec<_> = groups.iter().map(family).collect();
        // A name that covers several families would not tell them apart without their other options.
        let names: Vec<_> = families.iter().map(|family| family.written.clone()).collect();
        for Family { label, written, .. } in &mut families {
            if written.is_given && names.iter().filter(|&other| other == written).count() > 1 {
                *written = Name::with_options(&written.text, &shared.removed_from(label));
            }
        }
        (!families.is_empty()).then(|| Self { option: printable(option), values, families })
    }

    /// The places among the series of the strategies that have the value at `step`.
    pub fn at(&self, step: usize) -> Vec<usize> {
        self.families.iter().filter_map(|family| family.at(step)).collect()
    }

    /// For each value, each two of those that have it, with the later family first.
    pub fn pairs(&self) -> impl Iterator<Item = Vec<[usize; 2]>> {
        (0..self.values.len()).map(|step| self.at(step)).map(|members| {
            let with_later =
                |(at, &own): (usize, &usize)| members[at + 1..].iter().map(move |&later| [later, own]);
            members.iter().enumerate().flat_map(with_later).collect()
        })
    }

    /// The values, if they are all numbers.
    pub fn numbers(&self) -> Option<Vec<f64>> {
        self.values.iter().map(|value| number(value)).collect()
    }
}

impl Family {
    /// What readers see.
    pub fn name(&self) -> String {
        self.written.plain()
    }

    /// The place among the series of its member with the value at `step`.
    pub fn at(&self, step: usize) -> Option<usize> {
        self.members.iter().find(|member| member.0 == step).map(|member| member.1)
    }
}

fn number(value: &str) -> Option<f64> {
    value.parse().ok().filter(|number: &f64| number.is_finite())
}

fn without(label: &str, option: &str) -> String {
    label.parse().map_or_else(|_| label.into(), |spec: Spec| spec.without(option).to_string())
}

/// Gives each family one colour and its members a marker each. A strategy keeps to its largest family.
pub(crate) fn colour(sweeps: &[Sweep], series: &mut [Series]) {
    let mut heads: Vec<_> = (0..series.len()).collect();
    for family in sweeps.iter().flat_map(|sweep| &sweep.families) {
        let places = || family.members.iter().map(|&(_, place)| place);
        if places().all(|place| series[place].rank.is_none()) {
            for (rank, place) in places().enumerate() {
                (heads[place], series[place].rank) = (places().min().unwrap_or(place), Some(rank));
            }
        }
    }
    for (place, &head) in heads.iter().enumerate() {
        let merged_before = (0..head).filter(|&earlier| heads[earlier] != earlier).count();
        series[place].colour = series[head].position.map(|position| position - merged_before);
    }
}
