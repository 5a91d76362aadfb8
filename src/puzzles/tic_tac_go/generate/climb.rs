//! Placing the pieces on a floor: at random first, and then one at a time to make it harder.

use super::outline;
use super::probe::{Breadth, Probe, Win};
use crate::puzzles::dice::Dice;
use crate::puzzles::tic_tac_go::rules::{Cell, Cells, Direction, Position};

/// The random placings to try before a floor is given up.
const PLACINGS: usize = 60;

/// The changes to try since the effort last grew by an eighth before a floor is given up.
const STALE: usize = 60;

/// The pieces that a board is to have, and how hard it is to be.
pub(super) struct Aim {
    pub os: usize,
    pub xs: usize,
    /// The Os and the player start as the furthest from a win of this many placings.
    pub spread: usize,
    pub breadth: Breadth,
    /// The probe is to need this many expansions, and at most three times as many.
    pub expansions: usize,
}

/// A start that the probe has won with the effort aimed at.
pub(super) fn climb(probe: &mut Probe, aim: &Aim, dice: &mut Dice) -> Option<Position> {
    // Many changes leave no win, and each such search uses up its patience. So patience grows with
    // the board, and only the last few steps are dear.
    let patience = |expanded: usize| (3 * expanded + 500).min(3 * aim.expansions);
    let (mut start, mut win) = (0..PLACINGS).find_map(|_| {
        let start = scatter(probe, aim, dice)?;
        Some((start, probe.search(start, aim.breadth, patience(0))?))
    })?;
    let mut stale = 0;
    while win.expanded < aim.expansions {
        stale += 1;
        if stale > STALE {
            return None;
        }
        let Some(changed) = change(probe, start, win, dice) else { continue };
        let Some(next) = probe.search(changed, aim.breadth, patience(win.expanded)) else { continue };
        // Effort alone would reward loose Xs that matter to nobody, so the solution must stay long.
        if next.expanded > win.expanded && next.keys + 2 >= win.keys {
            stale = if next.expanded > win.expanded + win.expanded / 8 { 0 } else { stale };
            (start, win) = (changed, next);
        }
    }
    Some(start)
}

/// Os and a player that are far from a win, with Xs strewn about them.
fn scatter(probe: &Probe, aim: &Aim, dice: &mut Dice) -> Option<Position> {
    let mut bare = || {
        let player = any_cell(probe.floor, dice)?;
        let empty = Position { xs: Cells::NONE, os: Cells::NONE, player };
        let position = (0..aim.os).try_fold(empty, |position, _| with_o(probe.floor, position, dice))?;
        Some((probe.distance(&position)?, position))
    };
    let (_, position) = (0..aim.spread).filter_map(|_| bare()).max_by_key(|&(distance, _)| distance)?;
    (0..aim.xs).try_fold(position, |position, _| with_x(probe.floor, position, dice))
}

/// Moves an X into the solution's way, or an O or the player to where a win is no nearer.
fn change(probe: &Probe, start: Position, win: Win, dice: &mut Dice) -> Option<Position> {
    let changed = match dice.between(1, 6) {
        1 => start.walked_to(any_cell(vacant(probe.floor, start), dice)?),
        2 => with_o(
            probe.floor,
            Position { os: start.os - Cells::only(any_cell(start.os, dice)?), ..start },
            dice,
        )?,
        roll => {
            let idle = start.xs - win.trail;
            let x = Cells::only(any_cell(if roll > 4 && idle.any() { idle } else { start.xs }, dice)?);
            let cells = if roll == 3 { probe.floor } else { win.trail };
            with_x(cells - x, Position { xs: start.xs - x, ..start }, dice)?
        }
    };
    // Two keys of slack let the pieces drift.
    (!changed.is_won() && probe.distance(&changed)? + 2 >= probe.distance(&start)?).then_some(changed)
}

/// Adds an O that makes no line. It is seldom on the edge, which it could never leave.
fn with_o(floor: Cells, position: Position, dice: &mut Dice) -> Option<Position> {
    let cells = vacant(floor, position) - (position.os | Cells::only(position.player)).completions();
    let inner = cells & outline::interior(floor);
    let cells = if inner.any() && !dice.one_in(8) { inner } else { cells };
    Some(Position { os: position.os | Cells::only(any_cell(cells, dice)?), ..position })
}

/// Adds an X on one of `cells`, in no line and seldom beside two others: clumps play like walls.
fn with_x(cells: Cells, position: Position, dice: &mut Dice) -> Option<Position> {
    let xs = position.xs;
    let beside = |direction: Direction| xs.step(direction) | xs.step(direction.opposite());
    let paired = xs & xs.neighbours();
    let clumping = (beside(Direction::Up) & beside(Direction::Left)) | paired.neighbours();
    let cells = vacant(cells, position) - xs.completions();
    let cells = if (cells - clumping).any() && !dice.one_in(4) { cells - clumping } else { cells };
    Some(Position { xs: xs | Cells::only(any_cell(cells, dice)?), ..position })
}

fn vacant(cells: Cells, position: Position) -> Cells {
    cells - position.pieces() - Cells::only(position.player)
}

fn any_cell(cells: Cells, dice: &mut Dice) -> Option<Cell> {
    cells.iter().nth(dice.between(0, cells.len().checked_sub(1)?))
}
