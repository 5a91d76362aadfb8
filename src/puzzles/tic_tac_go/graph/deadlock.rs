//! Positions that provably cannot be won.

use crate::puzzles::tic_tac_go::rules::{Cells, Direction, Position};

/// The pieces that can never move again.
///
/// Each of them has a wall or another of them beside it in its row, and in its column too. A push
/// needs both neighbours on one axis free of pieces, so none of them can be the first to move.
#[inline(always)]
pub(crate) fn frozen(floor: Cells, position: &Position) -> Cells {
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
pub(crate) fn bare_floor(floor: Cells, position: &Position) -> Cells {
    floor - (frozen(floor, position) & position.xs)
}

/// Whether no line of Os can ever be made, even if every piece that is not frozen stood aside.
///
/// The player stays within a flood over the cells without a frozen piece, and an O only ever moves
/// away from such a cell onto another. A win puts two Os and one more O or the player in line, each
/// on a cell that it can reach; a frozen O reaches its own cell, and may well be one of them.
#[inline(always)]
pub(crate) fn is_dead(floor: Cells, position: &Position) -> bool {
    let open = Cells::only(position.player).flood(floor - frozen(floor, position));
    if !position.os.without_first().without_first().any() {
        // Most positions are alive, which shows long before all that the Os can reach is known.
        let mut reaches = [Cells::only(position.os.first()), position.os.without_first()];
        loop {
            let wider = [slide(reaches[0], open), slide(reaches[1], open)];
            if (thirds_of(wider[0], wider[1]) & open).any() {
                return false;
            } else if wider == reaches {
                return true;
            }
            reaches = wider;
        }
    }
    let (mut earlier, mut thirds) = (Cells::NONE, Cells::NONE);
    for o in position.os.singles() {
        let widths =
            std::iter::successors(Some(o), |&reach| Some(slide(reach, open)).filter(|&it| it != reach));
        let reach = widths.last().unwrap_or(o);
        thirds |= thirds_of(reach, earlier);
        earlier |= reach;
    }
    !(thirds & (open | earlier)).any()
}

/// These cells, and some that a piece can be pushed to from them when the player may stand on any of the
/// `open` cells. It adds none only if there is none to add.
#[inline(always)]
fn slide(mut reach: Cells, open: Cells) -> Cells {
    for direction in Direction::ALL {
        let entered = (open & open.step(direction)).step(direction) & open;
        reach |= reach.step(direction) & entered;
        reach |= reach.step(direction) & entered;
    }
    reach
}

/// The cells that make a line with one cell of `a` and one of `b`.
#[inline(always)]
fn thirds_of(a: Cells, b: Cells) -> Cells {
    Direction::ALL.into_iter().fold(Cells::NONE, |thirds, direction| {
        let in_parallel = (a & b.step(direction)) | (b & a.step(direction));
        thirds | in_parallel.step(direction) | (a.step(direction) & b.step(direction.opposite()))
    })
}
