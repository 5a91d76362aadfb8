use tempfile::tempdir;

use super::*;
use crate::Outcome;

fn expansion(index: usize, member: Option<usize>) -> Expansion {
    let node = index as u32;
    let (g, h) = (node % 37, node.wrapping_mul(2_654_435_761) % 53);
    Expansion {
        node,
        parent: node.checked_sub(1),
        g,
        h,
        priority: Some(f64::from(g) + 1.5 * f64::from(h)),
        member,
    }
}

fn run(row: &Row, steps: usize) -> TracedRun<'_> {
    TracedRun {
        row,
        verdict: "Not solved.".into(),
        start: "P . O".into(),
        recorded: steps,
        total: steps as u64,
        limit: steps,
        members: Vec::new(),
    }
}

/// The table and the page.
fn written(
    run: &TracedRun,
    mut expansions: impl Iterator<Item = Expansion>,
    closest: Option<ClosestState>,
) -> [String; 2] {
    let folder = tempdir().unwrap();
    TraceFolder::claim(folder.path())
        .unwrap()
        .write(run, |take| expansions.try_for_each(take).map(|()| closest))
        .unwrap();
    [TABLE_FILE, PAGE_FILE].map(|name| fs::read_to_string(folder.path().join(name)).unwrap())
}

fn plainly_written(run: &TracedRun) -> [String; 2] {
    written(run, (0..run.recorded).map(|index| expansion(index, None)), None)
}

#[test]
fn the_page_stays_small_however_long_the_trace() {
    let [_, page] = plainly_written(&run(&Row::default(), 1_000_000));
    assert!(page.len() < 60_000, "{} bytes", page.len());
    assert!(page.contains("the mean of every 2500 steps"));
}

#[test]
fn the_page_says_how_much_of_the_run_it_has() {
    let row = Row::default();
    for (total, limit, expected) in [
        (3, 3, "The trace is whole: the run made 3 expansions."),
        (4, 3, "The trace was cut: it has the first 3 of 4 expansions."),
        (4, 9, "The trace has 3 of 4 expansions."),
    ] {
        assert!(plainly_written(&TracedRun { total, limit, ..run(&row, 3) })[1].contains(expected));
    }
}

#[test]
fn a_run_with_no_expansion_has_a_header_and_a_page() {
    let [table, page] = plainly_written(&run(&Row { outcome: Outcome::Error, ..Row::default() }, 0));
    assert_eq!(table, "step,node,parent,g,h,priority,member\n");
    assert!(page.contains("notice failed") && page.contains("reached no state") && !page.contains("<svg"));
}

#[test]
fn each_member_has_its_own_plots_and_users_text_stays_text() {
    let text = "=<script>, \"x\"";
    let row = Row { instance: text.into(), strategy: text.into(), note: text.into(), ..Row::default() };
    let closest =
        ClosestState { step: 2, h: 1, is_goal: false, drawing: Some(text.into()), moves: Some(text.into()) };
    let run = TracedRun { members: vec!["greedy".into(), text.into(), "idle".into()], ..run(&row, 2) };
    let expansions = [expansion(0, Some(0)), Expansion { priority: None, ..expansion(1, Some(1)) }];
    let [table, page] = written(&run, expansions.into_iter(), Some(closest));
    assert!(
        table.lines().skip(1).eq(["1,0,,0,0,0,greedy", "2,1,0,1,32,,\"'=<script>, \"\"x\"\"\""]),
        "{table}"
    );
    assert!(!page.contains("<script") && page.contains("idle <small>0 steps"));
    assert_eq!([page.matches("line g").count(), page.matches("line priority").count()], [2, 1]);
}

#[test]
fn extreme_priorities_are_kept_in_the_table_and_spoil_no_plot() {
    let row = Row::default();
    let priorities = [f64::NAN, f64::INFINITY, f64::MIN, -1e90, 1e-300].map(Some).into_iter().enumerate();
    let expansions = priorities.map(|(index, priority)| Expansion { priority, ..expansion(index, None) });
    let [table, page] = written(&run(&row, 5), expansions, None);
    assert!(table.contains(",NaN,") && table.contains(",inf,"));
    assert!(page.contains("line priority\" d=\"M3 1000h1V") && !page.contains("NaN"), "{page}");
}
