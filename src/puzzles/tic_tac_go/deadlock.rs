//! Positions that provably cannot be won.

use super::Position;
use super::cells::{Cells, Direction};

/// The pieces that can never move again.
///
/// Each of them has a wall or another of them beside it in its row, and in its column too. A push
/// needs both neighbours on one axis free of pieces, so none of them can be the first to move.
#[inline(always)]
pub(super) fn frozen(floor: Cells, position: &Position) -> Cells {
    let mut frozen = position.pieces();
    loop {
        let loose = frozen & (floor - frozen).flanked();
        if !loose.any() {
            return frozen;
        }
        frozen = frozen - loose;
    }
}

/// The floor without the frozen Xs, which are as good as wall.
pub(super) fn bare_floor(floor: Cells, position: &Position) -> Cells {
    floor - (frozen(floor, position) & position.xs)
}

/// Whether no line of Os can ever be made, even if every piece that is not frozen stood aside.
///
/// The player stays within a flood over the cells without a frozen piece, and an O only ever moves
/// away from such a cell onto another. A win puts two Os and one more O or the player in line, each
/// on a cell that it can reach; a frozen O reaches its own cell, and may well be one of them.
#[inline(always)]
pub(super) fn is_dead(floor: Cells, position: &Position) -> bool {
    let open = Cells::only(position.player).flood(floor - frozen(floor, position));
    let (mut earlier, mut thirds) = (Cells::NONE, Cells::NONE);
    for o in position.os.iter() {
        let reach = push_closure(Cells::only(o), open);
        thirds |= thirds_of(reach, earlier);
        earlier |= reach;
    }
    let third_player_or_o =
        if position.os.without_first().without_first().any() { open | earlier } else { open };
    !(thirds & third_player_or_o).any()
}

/// Where a piece can be pushed when the player may stand on any of the `open` cells.
#[inline(always)]
fn push_closure(mut reach: Cells, open: Cells) -> Cells {
    loop {
        let mut wider = reach;
        for direction in Direction::ALL {
            wider |= (wider & open & open.step(direction)).step(direction) & open;
        }
        if wider == reach {
            return reach;
        }
        reach = wider;
    }
}

/// The cells that make a line with one cell of `a` and one of `b`.
#[inline(always)]
fn thirds_of(a: Cells, b: Cells) -> Cells {
    Direction::ALL.into_iter().fold(Cells::NONE, |thirds, direction| {
        let side_by_side = (a & b.step(direction)) | (b & a.step(direction));
        thirds | side_by_side.step(direction) | (a.step(direction) & b.step(direction.opposite()))
    })
}
