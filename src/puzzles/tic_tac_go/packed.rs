//! A board as bytes: its size and its player, then a byte a row for the floor, the Xs and the Os.

use super::rules::Board;

pub(super) fn pack(board: &Board, bytes: &mut Vec<u8>) {
    bytes.extend([board.width, board.height, board.player]);
    for cells in [board.floor, board.xs, board.os] {
        bytes.extend(&cells.to_le_bytes()[..board.height.into()]);
    }
}

pub(super) fn unpack(bytes: &[u8]) -> Board {
    let (width, height, player, rows) = (bytes[0], bytes[1], bytes[2], usize::from(bytes[1]));
    let cells = |nth: usize| {
        bytes[3 + nth * rows..][..rows].iter().rfold(0, |cells, &row| cells << 8 | u64::from(row))
    };
    Board { width, height, floor: cells(0), xs: cells(1), os: cells(2), player }
}
