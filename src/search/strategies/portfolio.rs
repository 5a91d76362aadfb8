//! A portfolio: best-first schedules take turns on one move generator until one of them succeeds.

use super::{AStar, Curious, Focused, Greedy, NoveltySearch, Ranked, Scheduled, UniformCost, WeightedAStar};
use crate::options::{OptionError, Options, Spec};
use crate::search::best_first::BestFirst;
use crate::search::ranking::read_model;
use crate::search::run::read_sharpen;
use crate::search::{About, BUILT_IN, Ending, Limit, MODEL, NO_MODEL, Order, Run, Schedule, Strategy};

/// Expansions in a turn, for each share.
const TURN: u64 = 128;

pub(crate) struct Portfolio {
    members: Vec<Member>,
    sharpen: bool,
}

struct Member {
    name: String,
    schedule: Schedule,
    share: u64,
}

impl Strategy for Portfolio {
    fn about() -> About {
        About::new("portfolio", "Best-first schedules take turns; the note names the one that won")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let members = ["wastar(weight=2)", "wastar(weight=5, reopen=false)", "focused", "novelty"];
        Self::read(options, &members, false)
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        let mut turns = std::collections::VecDeque::new();
        for member in &self.members {
            turns.push_back((member, BestFirst::new(member.schedule, run)?));
        }
        while let Some((member, mut search)) = turns.pop_front() {
            let ending = search.resume(run, member.share * TURN);
            if run.findings().solution.is_some() || ending == Ok(Some(Ending::Exhausted)) {
                run.note(format!("won by {}", member.name));
                return Ok(ending?.unwrap_or(Ending::Stopped));
            } else if ending?.is_none() {
                turns.push_back((member, search));
            }
            if self.sharpen {
                // With nothing to tell how far off a solution is, it is taken to be as far again.
                run.sharpen(run.expanded(), 1)?;
            }
        }
        Ok(Ending::Stopped)
    }
}

impl Portfolio {
    /// Declares and reads a portfolio's options, with these defaults.
    pub(super) fn read(options: &mut Options, members: &[&str], sharpen: bool) -> Result<Self, OptionError> {
        let members =
            options.list("members", members, "The best-first strategies that take turns", |text| {
                let (schedule, name) = read_member(&text.parse()?)?;
                Ok(((schedule, name.clone()), name))
            })?;
        let equal = vec!["1"; members.len()];
        let shares = options.list("shares", &equal, "Each member's share of the expansions", |text| {
            match text.parse::<u64>() {
                Ok(share @ 1..=1000) => Ok((share, share.to_string())),
                _ => Err(OptionError::new(format!("a share is a whole number from 1 to 1000, not `{text}`"))),
            }
        })?;
        if members.is_empty() || shares.len() != members.len() {
            let (members, shares) = (members.len(), shares.len());
            let cause = format!(
                "it has {members} members and {shares} shares; give at least one member, and a share for each"
            );
            return Err(OptionError::new(cause));
        }
        read_shared_model(options, &members)?;
        let members =
            members.into_iter().zip(shares).map(|((schedule, name), share)| Member { name, schedule, share });
        Ok(Self { members: members.collect(), sharpen: read_sharpen(options, sharpen)? })
    }
}

/// A run has one model. The portfolio may name it, or its members.
fn read_shared_model(options: &mut Options, members: &[(Schedule, String)]) -> Result<(), OptionError> {
    let given =
        members.iter().filter_map(|(_, name)| name.parse::<Spec>().ok()).flat_map(|spec| spec.options);
    let named: Vec<_> = given.filter(|(key, _)| key == MODEL).map(|(_, model)| model.to_string()).collect();
    let is_wanted = members.iter().any(|(schedule, _)| matches!(schedule.order, Order::Policy(_)));
    let default = named.first().map_or(if is_wanted { BUILT_IN } else { NO_MODEL }, String::as_str);
    let model = read_model(options, default)?;
    if named.iter().any(|other| *other != model) {
        Err(OptionError::new(
            "it names several models, and its members share one; set `model` on the portfolio alone",
        ))
    } else if !is_wanted && model != NO_MODEL {
        Err(OptionError::new("no member uses the model; add `ranked` to `members`"))
    } else {
        Ok(())
    }
}

/// A member's schedule and its canonical name.
fn read_member(spec: &Spec) -> Result<(Schedule, String), OptionError> {
    type Read = fn(&mut Options) -> Result<Schedule, OptionError>;
    fn entry<S: Scheduled>() -> (&'static str, Read) {
        (S::ABOUT.name, S::schedule)
    }
    let kinds = [
        entry::<AStar>(),
        entry::<Curious>(),
        entry::<Focused>(),
        entry::<Greedy>(),
        entry::<NoveltySearch>(),
        entry::<Ranked>(),
        entry::<UniformCost>(),
        entry::<WeightedAStar>(),
    ];
    let Some((_, read)) = kinds.iter().find(|(name, _)| name.eq_ignore_ascii_case(&spec.name)) else {
        return Err(OptionError::unknown("member", &spec.name, kinds.map(|(name, _)| name)));
    };
    let mut options = Options::new(spec.options.clone());
    let schedule = read(&mut options)?;
    let canonical = spec.canonical(options.declared()).map_err(|error| {
        OptionError::new(format!(
            "{spec}: {error}. Members share the puzzle's options: set those on the portfolio"
        ))
    })?;
    Ok((schedule, canonical.to_string()))
}
