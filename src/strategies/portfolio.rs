//! A portfolio: strategies take turns on one instance, and share the best solution and bound.

use std::collections::VecDeque;

use searchlab::search::{About, Ending, Limit, Member, Model, Pausable, Run, Search, Started};
use searchlab::{OptionError, Options};

/// `portfolio`
pub struct Portfolio {
    members: Vec<(Member, u64)>,
    /// The expansions of the first member before the others join it.
    head_start: u64,
    sharpen: bool,
    until: Until,
}

/// Strategies with their default shares and head start.
pub(super) struct Mix {
    pub members: &'static [(&'static str, u64)],
    pub head_start: u64,
}

impl Mix {
    pub fn specs(&self) -> Vec<&'static str> {
        self.members.iter().map(|member| member.0).collect()
    }

    /// The shares and head start of the mix that has these strategies, whatever their options. Without one, the
    /// shares are equal and there is no head start.
    fn defaults(mixes: &[Self], members: &[Member]) -> (Vec<u64>, u64) {
        let name = |spec: &str| spec.split('(').next().map(str::to_owned);
        let names: Vec<_> = members.iter().map(|member| name(&member.to_string())).collect();
        match mixes.iter().find(|mix| mix.specs().into_iter().map(name).eq(names.iter().cloned())) {
            Some(mix) => (mix.members.iter().map(|member| member.1).collect(), mix.head_start),
            None => (vec![1; members.len()], 0),
        }
    }
}

#[derive(Clone, Copy)]
enum Until {
    Solution,
    Factor,
    Proof,
}

impl Pausable for Portfolio {
    fn about() -> About {
        About::new("portfolio", "Strategies that can be paused take turns; the note names the one that won")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        let members =
            &[("wastar(weight=2)", 1), ("wastar(weight=5, reopen=false)", 1), ("focused", 1), ("novelty", 1)];
        let portfolio = Self::read(options, &[Mix { members, head_start: 0 }], false)?;
        let choices = [
            ("solution", "Any member has seen a solution", Until::Solution),
            (
                "factor",
                "A member has promised its factor for the solution, or every member has ended",
                Until::Factor,
            ),
            ("proof", "The solution is proven shortest, or every member has ended", Until::Proof),
        ];
        Ok(Self { until: options.choice("until", "solution", &choices, "When to stop")?, ..portfolio })
    }

    fn start(&self, _: &mut Run<'_>) -> Started<'_> {
        let mut waiting = VecDeque::new();
        for (number, (member, share)) in (1..).zip(&self.members) {
            let counter = (self.members.len() > 1).then(|| format!("member_{number}"));
            waiting.push_back(Entrant { member, share: *share, search: None, counter });
        }
        Ok(Box::new(Turns { portfolio: self, waiting, winner: None, expanded: 0 }))
    }
}

impl Portfolio {
    /// Expansions in a turn, for each share.
    pub const TURN: u64 = 128;

    /// A portfolio that stops at its first solution, with its members' default shares.
    pub(super) fn of(members: Vec<Member>, mixes: &[Mix], sharpen: bool) -> Self {
        let (shares, head_start) = Mix::defaults(mixes, &members);
        Self {
            members: members.into_iter().zip(shares).collect(),
            head_start,
            sharpen,
            until: Until::Solution,
        }
    }

    /// Whether no member searches the run's own graph.
    pub(super) fn is_apart(&self) -> bool {
        self.members.iter().all(|(member, _)| member.has_own_graph())
    }

    /// Declares and reads the options of such a portfolio. The first mix is the default.
    pub(super) fn read(options: &mut Options, mixes: &[Mix], sharpen: bool) -> Result<Self, OptionError> {
        let help = "The strategies that take turns, each with its own options and the puzzle's";
        let members = Member::read_list(options, "members", &mixes[0].specs(), help)?;
        let (shares, head_start) = Mix::defaults(mixes, &members);
        let shares: Vec<_> = shares.iter().map(u64::to_string).collect();
        let shares: Vec<_> = shares.iter().map(String::as_str).collect();
        let help = "Each member's share of the expansions, or one for all; equal unless the strategies are a known mix";
        let mut shares = options.list("shares", &shares, help, |text| {
            let refusal =
                || OptionError::new(format!("a share is a whole number from 1 to 1000, not `{text}`"));
            text.parse().ok().filter(|share| (1..=1000).contains(share)).ok_or_else(refusal)
        })?;
        if let [share] = shares[..] {
            shares.resize(members.len().max(1), share);
        }
        if members.is_empty() || shares.len() != members.len() {
            let (members, shares) = (members.len(), shares.len());
            return Err(OptionError::new(format!(
                "it has {members} members and {shares} shares; give at least one member, and a share for each"
            )));
        }
        read_inherited_model(options, &members)?;
        let help = "Expansions before the first member is joined";
        let head_start = options.number("head_start", head_start, 0..=1_000_000_000, help)?;
        let sharpen = read_sharpen(options, sharpen)?;
        Ok(Self {
            members: members.into_iter().zip(shares).collect(),
            head_start,
            sharpen,
            until: Until::Solution,
        })
    }
}

/// Declares and reads the `sharpen` option, which says whether to call [`Run::sharpen`].
pub(super) fn read_sharpen(options: &mut Options, default: bool) -> Result<bool, OptionError> {
    options.flag("sharpen", default, "Move up from the estimate `h` to costlier ones as the search grows")
}

/// Members that name no model inherit this option. Left out, it is the first that any of them has.
fn read_inherited_model(options: &mut Options, members: &[Member]) -> Result<(), OptionError> {
    let is_none = |model: &&str| model.eq_ignore_ascii_case(Model::NONE);
    let used: Vec<_> = members.iter().filter_map(Member::model).filter(|model| !is_none(model)).collect();
    let help = "The model of each member that takes one and names none";
    let model = options.text(Model::OPTION, used.first().unwrap_or(&Model::NONE), help)?;
    if is_none(&&*model) || used.contains(&&*model) {
        return Ok(());
    }
    Err(OptionError::new("no member uses the model; add `ranked` to `members`"))
}

struct Turns<'a> {
    portfolio: &'a Portfolio,
    /// The members that have not ended, with the next one first.
    waiting: VecDeque<Entrant<'a>>,
    /// Who found the best solution, or the proof that there is none.
    winner: Option<&'a Member>,
    expanded: u64,
}

struct Entrant<'a> {
    member: &'a Member,
    share: u64,
    /// It starts on its first turn, so that no table is built for a member that is never needed.
    search: Option<Box<dyn Search + 'a>>,
    /// The name under which its expansions and its own counters appear.
    counter: Option<String>,
}

impl Entrant<'_> {
    fn take_turn(&mut self, run: &mut Run<'_>, most: u64) -> Result<Option<Ending>, Limit> {
        let mut turn = |run: &mut Run<'_>| {
            let search = match &mut self.search {
                Some(search) => search,
                unstarted => unstarted.insert(self.member.start(run)?),
            };
            search.resume(run, most.min(self.share * Portfolio::TURN))
        };
        let Some(counter) = &self.counter else { return turn(run) };
        let before = run.expanded();
        let ending = run.counting_under(counter, turn);
        run.count(counter, run.expanded() - before);
        ending
    }
}

impl Search for Turns<'_> {
    /// One member's turn.
    fn resume(&mut self, run: &mut Run<'_>, expansions: u64) -> Result<Option<Ending>, Limit> {
        let Some(mut entrant) = self.waiting.pop_front() else { return Ok(Some(Ending::Stopped)) };
        let (before, incumbent, ending) =
            (run.expanded(), run.incumbent(), entrant.take_turn(run, expansions));
        self.expanded += run.expanded() - before;
        let is_solved = run.incumbent().is_some();
        let is_unsolvable = !is_solved && ending == Ok(Some(Ending::Exhausted));
        if run.incumbent() != incumbent || is_unsolvable {
            self.winner = Some(entrant.member);
        }
        self.winner.iter().for_each(|winner| run.note(format!("won by {winner}")));
        let ending = ending?;
        let is_done = match self.portfolio.until {
            Until::Solution => is_solved,
            Until::Factor => run.factor().is_some(),
            Until::Proof => run.is_optimal(),
        };
        if is_done || is_unsolvable {
            return Ok(Some(ending.unwrap_or(Ending::Stopped)));
        } else if ending.is_none() && self.expanded < self.portfolio.head_start {
            self.waiting.push_front(entrant);
        } else if ending.is_none() {
            self.waiting.push_back(entrant);
        }
        let has_use =
            self.portfolio.sharpen && self.waiting.iter().any(|entrant| !entrant.member.has_own_graph());
        // A sharper estimate saves a search for any solution about a quarter of as much again.
        Ok((has_use && run.sharpen(self.expanded / 4, 1)? && run.is_refuted()).then_some(Ending::Exhausted))
    }
}
