//! A puzzle whose costs are fractions, large or 0.

use searchlab::{
    Capabilities, Cost, Domain, Guarantees, InputError, Limit, Meter, Moves, OptionError, Options, Puzzle,
    Record, Rejection, Scale, Source, Space, Switch, Word,
};

const TO_FIRST: Switch = Switch::new("to_first", "A road is written from its end");

/// A line has one-way roads as in `0 1 2.5, 1 9 0`: from, to and cost. A solution is the towns on the way from 0 to 9.
#[derive(Clone, Default)]
pub struct Roads(Vec<(Word, Word, Cost)>, Scale, Option<String>);

impl Puzzle for Roads {
    type Instance = Self;
    type Settings = ();

    fn name(&self) -> &'static str {
        "roads"
    }

    fn summary(&self) -> &'static str {
        "Drive from town 0 to town 9"
    }

    fn parse(&self, source: &Source) -> Result<Vec<Record<Self>>, InputError> {
        let from = usize::from(source.has_switch(TO_FIRST));
        let record = |(line, text): (usize, &str)| {
            let scale = Scale::new(if text.contains('.') { 13_860 } else { 1 });
            let numbers: Vec<f64> = text.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
            let roads =
                numbers.chunks(3).map(|it| (it[from] as Word, it[1 - from] as Word, scale.edge(it[2])));
            Record::new(line, Self(roads.collect(), scale, (from == 0).then(|| text.into())))
        };
        Ok((1..).zip(source.text().lines()).map(record).collect())
    }

    fn configure(&self, _: &mut Options) -> Result<(), OptionError> {
        Ok(())
    }

    fn space(&self, roads: &Self, _: &(), _: &Meter) -> Result<Space, Limit> {
        Ok(Space::new(roads.clone()))
    }

    fn capabilities(&self) -> Capabilities<Self, ()> {
        // Nothing is exported under the switch, so that an isolated run reads its file again.
        let export = |roads: &Self, _: &str| roads.2.iter().map(|text| ("instance", text.clone())).collect();
        Capabilities::default()
            .switches(&[TO_FIRST])
            .folders(&["roads"])
            .export(export)
            .scale(|roads| roads.1)
    }

    fn replay(&self, roads: &Self, solution: &str) -> Result<Cost, Rejection> {
        let end = solution.split_whitespace().try_fold((0, 0), |(town, spent), next| {
            let road = roads.0.iter().find(|road| road.0 == town && road.1.to_string() == next)?;
            Some((road.1, spent + road.2))
        });
        end.filter(|end| end.0 == 9).map(|end| end.1).ok_or_else(|| Rejection::new("it does not lead to 9"))
    }
}

impl Domain for Roads {
    type State = Word;

    fn guarantees(&self) -> Guarantees {
        Guarantees::NONE.solvability(true).shortest(true).admissible(true).consistent(true)
    }

    fn key_words(&self) -> usize {
        1
    }

    fn pack(&self, &town: &Word, key: &mut [Word]) {
        key[0] = town;
    }

    fn unpack(&self, key: &[Word]) -> Word {
        key[0]
    }

    fn start(&self) -> Word {
        0
    }

    fn is_goal(&self, &town: &Word) -> bool {
        town == 9
    }

    fn successors(&self, &town: &Word, moves: &mut Moves<'_, Self>) {
        self.0.iter().filter(|road| road.0 == town).for_each(|road| moves.by(road.1).add(&road.1, road.2));
    }

    fn estimate(&self, &town: &Word) -> Option<Cost> {
        Some(self.0.iter().filter(|road| road.0 == town).map(|road| road.2).min().unwrap_or(0))
    }

    fn solution(&self, path: &[Word]) -> String {
        let towns =
            path.array_windows().filter_map(|[from, to]| searchlab::search::action_between(self, from, to));
        towns.map(|town| town.to_string()).collect::<Vec<_>>().join(" ")
    }
}
