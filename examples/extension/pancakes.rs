//! The pancake puzzle, up to 32 pancakes. A file has a stack a line, top first, as in `3 1 2`. A solution
//! is how many pancakes each flip turns over, as in `3 2`.

use searchlab::{
    Cost, Domain, Guarantees, InputError, Limit, Meter, Moves, OptionError, Options, Puzzle, Record,
    Rejection, Source, Space, Word,
};

const MOST: usize = 32;

pub struct Pancakes;

/// Their sizes from 1, top first.
#[derive(Clone)]
pub struct Stack(Vec<u8>);

impl Puzzle for Pancakes {
    type Instance = Stack;
    type Settings = ();

    fn name(&self) -> &'static str {
        "pancakes"
    }

    fn summary(&self) -> &'static str {
        "Flip the top of a stack until the pancakes are in order of size"
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Stack>>, InputError> {
        let lines = (1..).zip(source.text().lines()).filter(|(_, text)| !text.trim().is_empty());
        let record = |(line, text)| match Stack::read(text) {
            Some(stack) => Ok(Record::new(line, stack)),
            None => Err(source.error(line, "write each size from 1 to at most 32 once, as in 3 1 2")),
        };
        lines.map(record).collect()
    }

    fn configure(&self, _: &mut Options) -> Result<(), OptionError> {
        Ok(())
    }

    fn space(&self, stack: &Stack, _: &(), _: &Meter) -> Result<Space, Limit> {
        Ok(Space::new(stack.clone()))
    }

    fn replay(&self, stack: &Stack, solution: &str) -> Result<Cost, Rejection> {
        let (mut sizes, mut length) = (stack.0.clone(), 0);
        for text in solution.split_whitespace() {
            length += 1;
            match text.parse().ok().filter(|count| (2..=sizes.len()).contains(count)) {
                Some(count) => sizes[..count].reverse(),
                None => {
                    return Err(Rejection::at_move(
                        length,
                        format!("{text:?} is no number of pancakes to flip"),
                    ));
                }
            }
        }
        if sizes.is_sorted() {
            Ok(length as Cost)
        } else {
            Err(Rejection::new("the pancakes end out of order"))
        }
    }

    fn samples(&self) -> Vec<(String, Option<Cost>)> {
        let known = [("1 2 3", 0), ("3 1 2", 2), ("1 3 2", 3), ("2 4 1 3", 4), ("5 3 6 1 4 2", 7)];
        known.map(|(text, fewest)| (text.to_owned(), Some(fewest))).into()
    }
}

impl Stack {
    fn read(text: &str) -> Option<Self> {
        let sizes: Vec<u8> = text.split_whitespace().map(|size| size.parse().ok()).collect::<Option<_>>()?;
        (sizes.len() <= MOST && (1..=sizes.len() as u8).all(|size| sizes.contains(&size)))
            .then_some(Self(sizes))
    }
}

impl Domain for Stack {
    /// The stack on a plate of larger pancakes that are in order and never move.
    type State = [u8; MOST + 1];

    fn guarantees(&self) -> Guarantees {
        Guarantees::NONE.solvability(true).shortest(true).unit_costs(true).admissible(true).consistent(true)
    }

    fn key_words(&self) -> usize {
        self.0.len().div_ceil(4)
    }

    fn pack(&self, sizes: &Self::State, key: &mut [Word]) {
        key.iter_mut().zip(sizes.as_chunks().0).for_each(|(word, &bytes)| *word = Word::from_le_bytes(bytes));
    }

    fn unpack(&self, key: &[Word]) -> Self::State {
        std::array::from_fn(|place| {
            key.get(place / 4).map_or(place as u8 + 1, |word| word.to_le_bytes()[place % 4])
        })
    }

    fn start(&self) -> Self::State {
        std::array::from_fn(|place| self.0.get(place).copied().unwrap_or(place as u8 + 1))
    }

    fn is_goal(&self, sizes: &Self::State) -> bool {
        sizes.is_sorted()
    }

    fn successors(&self, sizes: &Self::State, moves: &mut Moves<'_, Self>) {
        for count in 2..=self.0.len() {
            let mut next = *sizes;
            next[..count].reverse();
            moves.add(&next, 1);
        }
    }

    /// The gap heuristic: neighbours that differ in size by more than 1. A flip parts only one pair.
    fn estimate(&self, sizes: &Self::State) -> Option<Cost> {
        Some(sizes.array_windows().filter(|[upper, lower]| upper.abs_diff(*lower) > 1).count() as Cost)
    }

    fn solution(&self, path: &[Self::State]) -> String {
        let flipped =
            |[from, to]: &[Self::State; 2]| (1..=MOST).rfind(|count| from[count - 1] != to[count - 1]);
        path.array_windows().filter_map(flipped).map(|count| count.to_string()).collect::<Vec<_>>().join(" ")
    }
}
