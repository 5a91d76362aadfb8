//! A board as a planning task.

use super::rules::board::{Board, Cell};

pub(super) const DOMAIN: &str = include_str!("domain.pddl");

/// Each key, with its step down and to the right.
const KEYS: [(&str, isize, isize); 4] = [("u", -1, 0), ("d", 1, 0), ("l", 0, -1), ("r", 0, 1)];
const WALL: &str = "wall";

pub(super) fn problem(board: &Board) -> String {
    let rows = board.rows();
    let (mut cells, mut facts) = (vec![WALL.to_owned()], Vec::new());
    for (row, column) in (0..rows.len()).flat_map(|row| (0..rows[row].len()).map(move |column| (row, column)))
    {
        let name = |down: isize, right: isize| {
            let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
            match rows.get(row).and_then(|cells| cells.get(column)) {
                None | Some(Cell::Wall) => WALL.into(),
                Some(_) => format!("r{}c{}", row + 1, column + 1),
            }
        };
        let here = name(0, 0);
        facts.push(match rows[row][column] {
            Cell::Wall => continue,
            Cell::Floor => format!("(free {here})"),
            Cell::X => format!("(x {here})"),
            Cell::O => format!("(o {here})"),
            Cell::Player => format!("(o {here}) (player {here})"),
        });
        for (key, down, right) in KEYS {
            let two_steps = |(down, right)| [name(down, right), name(2 * down, 2 * right)];
            let around = [(down, right), (-right, down), (right, -down)].map(two_steps);
            facts.push(format!("(around {key} {here} {})", around.as_flattened().join(" ")));
            let [first, second] = &around[0];
            if first != WALL {
                facts.push(format!("(next {key} {here} {first})"));
            }
            if first != WALL && second != WALL && down + right > 0 {
                facts.push(format!("(line {here} {first} {second})"));
            }
        }
        cells.push(here);
    }
    let (cells, facts) = (cells.join(" "), facts.join("\n    "));
    format!(include_str!("problem.pddl"), cells = cells, facts = facts)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_problem_has_the_pieces_and_stops_at_walls() {
        let text = problem(&Board::from_grid("PO- -WX --O"));
        for fact in [
            "(o r1c1) (player r1c1)",
            "(x r2c3)",
            "(next r r1c1 r1c2)",
            "(around d r1c3 r2c3 r3c3 wall wall r1c2 r1c1)",
        ] {
            assert!(text.contains(fact), "{fact} is not in {text}");
        }
        assert_eq!(text.matches("(line ").count(), 4);
        assert!(!text.contains("r2c2"));
    }
}
