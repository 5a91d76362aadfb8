//! How far a win is without the Xs, and how much each X alone delays it.

use crate::puzzles::tic_tac_go::graph::deadlock;
use crate::puzzles::tic_tac_go::heuristics::no_xs::NoXs;
use crate::puzzles::tic_tac_go::heuristics::pattern_database::{Layout, PatternDatabase};
use crate::puzzles::tic_tac_go::rules::{Cell, Cells, Position};
use crate::search::{Cost, Limit, Meter};

/// Stands for the delay where a table knows no win.
const NEVER: Cost = 30;

/// The tables of `no-xs` and `one-x`. They are the features' own, so that a model means the same under every `h`.
pub(super) struct Tables {
    no_xs: NoXs,
    /// `None` if no X can move or no feature in use reads it. Then no X causes a delay.
    one_x: Option<PatternDatabase>,
}

/// All zero for a position that is won.
#[derive(Default)]
pub(super) struct Delays {
    /// The two Os that are nearest to a win, and the keys that it takes without the Xs.
    pub os: Cells,
    pub keys: Cost,
    /// The longest delay by one X, the next longest, and the sum of all.
    pub longest: Cost,
    pub second: Cost,
    pub total: Cost,
    /// The Xs that cause any delay, and those that cause the longest.
    pub delaying: Cells,
    pub worst: Cells,
}

impl Delays {
    pub fn one_x_bound(&self) -> Cost {
        self.keys + self.longest
    }
}

impl Tables {
    pub fn new(floor: Cells, start: &Position, with_one_x: bool, meter: &Meter) -> Result<Self, Limit> {
        let no_xs = NoXs::new(deadlock::bare_floor(floor, start), meter)?;
        let layout =
            with_one_x.then(|| Layout::new(no_xs.floor(), start.xs, 1, &no_xs.placings(start))).flatten();
        Ok(Self {
            one_x: layout.map(|layout| PatternDatabase::new(layout, None, 1, meter)).transpose()?,
            no_xs,
        })
    }

    #[inline]
    pub fn delays(&self, position: &Position) -> Delays {
        if position.is_won() {
            return Delays::default();
        }
        let pairs = position.os.twos().filter_map(|os| Some((self.no_xs.distance(os, position.player)?, os)));
        let Some((keys, os)) = pairs.min_by_key(|&(keys, _)| keys) else {
            return Delays { keys: 4 * NEVER, ..Delays::default() };
        };
        let mut delays = Delays { os, keys, ..Delays::default() };
        if self.one_x.is_none() {
            return delays;
        }
        for x in (position.xs & self.no_xs.floor()).singles() {
            let delay = self.keys_with(os, position.player, x) - keys;
            if delay == 0 {
                continue;
            } else if delay >= delays.longest {
                delays.worst = if delay == delays.longest { delays.worst | x } else { x };
            }
            delays.second = delays.second.max(delay.min(delays.longest));
            delays.longest = delays.longest.max(delay);
            delays.total += delay;
            delays.delaying |= x;
        }
        delays
    }

    /// The keys to a win for two Os and the player, with the worst one of `xs` on the board.
    #[inline]
    pub fn keys_with(&self, os: Cells, player: Cell, xs: Cells) -> Cost {
        let Some(keys) = self.no_xs.distance(os, player) else { return 4 * NEVER };
        let Some(one_x) = &self.one_x else { return keys };
        one_x.distance(os, player, xs).map_or(keys + NEVER, |with_x| with_x.max(keys))
    }

    /// The mean delay, up to 6 keys, that an X on the cell `x` is to a player on one of `players`.
    #[inline]
    pub fn mean_delay(&self, os: Cells, players: Cells, x: Cells) -> f32 {
        if self.one_x.is_none() {
            return 0.0;
        }
        let delay = |player| (self.keys_with(os, player, x) - self.keys_with(os, player, Cells::NONE)).min(6);
        let players = players & self.no_xs.floor();
        players.iter().map(delay).sum::<Cost>() as f32 / players.len().max(1) as f32
    }
}
