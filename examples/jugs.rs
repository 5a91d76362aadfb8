//! A new domain. Try `solve '3 5 4' --domain jugs --strategy astar`.

use searchlab::{Problem, Registry, Steps};

/// Measure out `goal` litres with two jugs.
pub(crate) struct Jugs {
    sizes: [u16; 2],
    goal: u16,
}

impl Problem for Jugs {
    type State = [u16; 2];

    fn start(&self) -> [u16; 2] {
        [0, 0]
    }

    fn is_goal(&self, litres: &[u16; 2]) -> bool {
        litres.contains(&self.goal)
    }

    fn successors(&self, &[a, b]: &[u16; 2], moves: &mut Steps<[u16; 2]>) {
        moves.add("fill-a", [self.sizes[0], b], 1);
        moves.add("empty-b", [a, 0], 1);
        let poured = a.min(self.sizes[1] - b);
        moves.add("pour", [a - poured, b + poured], 1);
    }
}

pub(crate) fn read(line: &str) -> Result<Jugs, &'static str> {
    match line.split_whitespace().map(str::parse).collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[a, b, goal]) => Ok(Jugs { sizes: [a, b], goal }),
        _ => Err("write the two sizes and the goal, as in 3 5 4"),
    }
}

fn main() -> std::process::ExitCode {
    searchlab::main(Registry::default().problem("jugs", "Measure out some litres with two jugs", read))
}
