//! A* with partial expansion, held against breadth-first search.

use searchlab::search::{
    About, BestFirst, Crew, Ending, Limit, Novelty, Run, Search, Strategy, read_threads,
};
use searchlab::{OptionError, Options, Registry};

use crate::lab::{boards, hard_board, solve};

/// Takes a poor solution first, since successors are held back only once there is one to beat.
struct Partial(usize);

impl Strategy for Partial {
    fn about() -> About {
        About::new("partial", "Novelty search, then A* with partial expansion")
    }

    fn configure(options: &mut Options) -> Result<Self, OptionError> {
        read_threads(options).map(Self)
    }

    fn search(&self, run: &mut Run<'_>) -> Result<Ending, Limit> {
        let novelty = Novelty::new(run.meter());
        BestFirst::by(run, |_, h, seen| h + f64::from(seen[0]))
            .with(novelty)
            .satisficing()
            .build(run)?
            .finish(run)?;
        let start = |run: &mut Run<'_>| BestFirst::partial_a_star(run).start(run);
        Crew::of(run, self.0, start, |run, crew| {
            let mut search = crew.start(run)?;
            loop {
                // An odd number ends a turn in the middle of a round.
                if let Some(ending) = search.resume(run, 777)? {
                    return Ok(ending);
                }
            }
        })
    }
}

#[test]
fn it_proves_what_breadth_first_search_finds_on_any_number_of_threads() {
    let registry = Registry::default().strategy::<Partial>();
    let mut large = 0;
    for board in boards(&registry, "easy", 12).iter().chain(&boards(&registry, "medium", 6)) {
        let Some(fewest) = solve(&registry, "bfs(space=keys)", board).length else { continue };
        for spec in
            ["partial", "partial(h=lines)", "partial(h=lines, threads=3)", "partial(h=blind, threads=2)"]
        {
            let attempt = solve(&registry, spec, board);
            assert_eq!((attempt.length, attempt.optimal), (Some(fewest), true), "{spec} on {}", board.id());
            large += usize::from(attempt.stored > 20_000);
        }
    }
    assert!(large >= 2, "only {large} searches were large enough for a second thread");
}

#[test]
fn it_stores_fewer_states_than_a_star() {
    let registry = Registry::default().strategy::<Partial>();
    let [partial, whole] = ["partial", "astar"].map(|spec| solve(&registry, spec, &hard_board(&registry)));
    assert_eq!(partial.length, whole.length);
    assert!(partial.stored < whole.stored * 3 / 4, "{partial:?} {whole:?}");
}
