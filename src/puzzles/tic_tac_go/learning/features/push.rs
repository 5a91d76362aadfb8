//! The built-in features of a walk and a push.

use super::access::Access;
use super::delays::{Delays, Tables};
use crate::puzzles::tic_tac_go::graph::deadlock;
use crate::puzzles::tic_tac_go::rules::{Cells, Position};
use crate::search::Cost;

/// The features that depend on the `one-x` table, if only through which Xs delay a win.
pub(super) const READ_ONE_X: [&str; 14] = [
    "one_x_cost",
    "one_x_bound_root",
    "one_x_slack_root",
    "second_delay",
    "total_delay",
    "delaying_xs",
    "x_still_delays",
    "x_hindered_os",
    "x_hinders_os",
    "worst_x_stuck",
    "steps_to_delaying_x",
    "walk_to_delaying_x",
    "walk_gain",
    "walk_detour",
];

/// What the features are counted from. Unless it says otherwise, a field describes the position after.
#[derive(Default)]
pub(super) struct Push {
    keys: Cost,
    before: Delays,
    after: Delays,
    access: Access,
    old_player: Cells,
    old_region: Cells,
    /// The piece's old and new cell. A plain walk has none.
    left: Cells,
    entered: Cells,
    /// How much a pushed X delays a player who stands by an O: from its old cell, and from its new one.
    hindrance: [f32; 2],
    player: Cells,
    xs: Cells,
    os: Cells,
    free: Cells,
    frozen: Cells,
}

impl Push {
    #[inline]
    pub fn new(floor: Cells, tables: &Tables, from: &Position, to: &Position, keys: Cost) -> Self {
        let (left, entered) = (from.pieces() - to.pieces(), to.pieces() - from.pieces());
        let after = tables.delays(to);
        let by_os = if (entered & to.xs).any() {
            after.os.neighbours() - after.os - left - entered
        } else {
            Cells::NONE
        };
        Self {
            keys,
            before: tables.delays(from),
            access: Access::new(floor, tables, to, &after),
            old_player: Cells::only(from.player),
            old_region: from.region(floor),
            left,
            entered,
            hindrance: [left, entered].map(|x| tables.mean_delay(after.os, by_os, x)),
            after,
            player: Cells::only(to.player),
            xs: to.xs,
            os: to.os,
            free: floor - to.pieces(),
            frozen: deadlock::frozen(floor, to),
        }
    }

    #[inline]
    pub fn features(&self) -> [(&'static str, f32); 33] {
        let Self { keys, before, after, access, .. } = self;
        let &Self { old_region, left, entered, player, xs, os, free, .. } = self;
        let (count, is) = (|cells: Cells| cells.len() as f32, f32::from);
        let (x, o) = (entered & xs, entered & os);
        // As the crow flies, and 6 at most.
        let steps_to = |cells: Cells| {
            let rings = player.rings(Cells(u64::MAX)).take(if cells.any() { 6 } else { 0 });
            rings.take_while(|&ring| !(ring & cells).any()).count() as f32
        };
        let slack = (keys + after.one_x_bound()).saturating_sub(before.one_x_bound());
        [
            ("keys_root", (*keys as f32).sqrt()),
            ("same_piece", is((self.old_player.neighbours() & left).any())),
            ("pushes_o", count(o)),
            ("o_strays", is(o.any() && keys + after.keys > before.keys)),
            ("no_xs_bound", after.keys as f32),
            ("one_x_cost", (keys + after.one_x_bound()) as f32),
            ("one_x_bound_root", (after.one_x_bound() as f32).sqrt()),
            ("one_x_slack_root", (slack as f32).sqrt()),
            ("second_delay", after.second as f32),
            ("total_delay", after.total as f32),
            ("delaying_xs", count(after.delaying)),
            ("x_still_delays", count(x & after.delaying)),
            ("x_hindered_os", self.hindrance[0]),
            ("x_hinders_os", self.hindrance[1]),
            ("worst_x_stuck", is(after.worst.any() && !(after.worst & access.pushable).any())),
            ("steps_to_delaying_x", steps_to(after.delaying)),
            ("steps_to_o", steps_to(after.os)),
            ("walk_to_push", access.walk_to_push as f32),
            ("walk_to_delaying_x", access.walk_to_delaying_x as f32),
            ("walk_gain", access.gain as f32),
            ("walk_detour", access.detour as f32),
            ("region", count(access.region)),
            ("opens_cells", is((access.region - old_region - left).any())),
            ("cuts_off_cells", is((old_region - access.region - entered).any())),
            ("os_in_reach", count(access.region.neighbours() & os)),
            ("o_pushes", access.o_pushes as f32),
            ("xs_pushable", count(access.pushable & xs)),
            ("frozen_xs", count(self.frozen & xs)),
            ("x_threats", count(xs.completions() & free)),
            ("free_by_x", count((x.neighbours() & free) - player)),
            ("free_by_o", count((o.neighbours() & free) - player)),
            ("xs_by_o", count(o.neighbours() & xs)),
            ("free_by_old_x", if x.any() { count(left.neighbours() & free) } else { 0.0 }),
        ]
    }
}
