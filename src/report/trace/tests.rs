use tempfile::tempdir;

use super::*;
use crate::Outcome;
use crate::results::Row;
use crate::search::Terrain;

const HOSTILE: &str = "=</script><b>, \"x\" <!-- steps -->";

fn step(index: usize, member: Option<usize>) -> Step {
    let node = index as u32;
    let (g, h) = (node % 37, node.wrapping_mul(2_654_435_761) % 53);
    let priority = Some(f64::from(g) + 1.5 * f64::from(h));
    Step {
        node,
        parent: node.checked_sub(1),
        g,
        h,
        priority,
        member,
        bound: None,
        on_path: false,
        place: None,
    }
}

fn scene(step: Step) -> Scene {
    let (drawing, moves) = (Ok(HOSTILE.into()), Some(HOSTILE.into()));
    let parent = step.parent.map(|node| node + 1);
    Scene { state: step.node, parent, is_on_a_solution: false, drawing, moves, successors: Vec::new() }
}

fn run(row: &Row, steps: usize) -> TracedRun<'_> {
    TracedRun {
        row,
        scale: Scale::WHOLE,
        verdict: "Not solved.".into(),
        start: "P . O".into(),
        terrain: None,
        recorded: steps,
        total: steps as u64,
        limit: steps,
        members: Vec::new(),
        factors: Default::default(),
    }
}

/// The table and the page, which steps through at most 100 steps.
fn written(run: &TracedRun, mut steps: impl Iterator<Item = Step>, closest: Option<Closest>) -> [String; 2] {
    let folder = tempdir().unwrap();
    TraceFolder::claim(folder.path())
        .unwrap()
        .write(run, |take| {
            steps.try_for_each(|step| take(step, (step.node < 100).then(|| scene(step)))).map(|()| closest)
        })
        .unwrap();
    [TABLE_FILE, PAGE_FILE].map(|name| fs::read_to_string(folder.path().join(name)).unwrap())
}

fn plainly_written(run: &TracedRun) -> [String; 2] {
    written(run, (0..run.recorded).map(|index| step(index, None)), None)
}

#[test]
fn steps_without_a_scene_are_plotted_and_do_not_lengthen_the_page() {
    let [short, long] =
        [10_000, 1_000_000].map(|steps| plainly_written(&run(&Row::default(), steps))[1].clone());
    assert!(long.len() < short.len() * 11 / 10, "{} and {} bytes", short.len(), long.len());
    assert!(
        long.contains("steps through the first 100 of the trace’s 1,000,000 steps")
            && long.contains("\n1,000,000\n")
    );
}

#[test]
fn the_map_is_cropped_to_the_search_and_has_the_steps_without_a_scene_too() {
    let row = Row::default();
    let terrain = Some(Terrain::new([4096, 4096], |[x, y]| x == y).between([1000, 500], [1010, 500]));
    let placed = |index| Step {
        place: Some([1000 + index as u32 % 40, 500 + index as u32 / 40]),
        ..step(index, None)
    };
    let [_, page] = written(&TracedRun { terrain, ..run(&row, 400) }, (0..400).map(placed), None);
    assert!(
        page.contains("From 992,492 to 1047,517 of its 4096 × 4096 cells. The trace expands 400 of them.")
    );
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
    assert_eq!(table, "step,node,parent,g,h,priority,member,bound,on_path\n");
    assert!(page.contains("notice failed") && page.contains("reached no state") && !page.contains("<svg"));
}

#[test]
fn a_trace_without_the_last_columns_is_replaced_and_one_with_a_users_column_is_not() {
    for (header, is_replaced) in [
        ("step,node,parent,g,h,priority,member\n", true),
        ("step,node,parent,g,h,priority,member,mine\n", false),
    ] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join(TABLE_FILE), header).unwrap();
        assert_eq!(TraceFolder::claim(folder.path()).is_ok(), is_replaced);
    }
}

#[test]
fn each_member_has_its_own_plots_and_users_text_stays_text() {
    let text = HOSTILE;
    let row = Row { instance: text.into(), strategy: text.into(), note: text.into(), ..Row::default() };
    let closest =
        Closest { step: 2, h: 1, goal: false, drawing: Some(text.into()), moves: Some(text.into()) };
    let run = TracedRun { members: vec!["greedy".into(), text.into(), "idle".into()], ..run(&row, 2) };
    let steps = [step(0, Some(0)), Step { priority: None, ..step(1, Some(1)) }];
    let [table, page] = written(&run, steps.into_iter(), Some(closest));
    let second = "2,1,0,1,32,,\"'=</script><b>, \"\"x\"\" <!-- steps -->\",,false";
    assert!(table.lines().skip(1).eq(["1,0,,0,0,0,greedy,,false", second]), "{table}");
    assert!(!page.contains("<b>") && !page.contains(page::STEPS) && page.contains("idle <small>0 steps"));
    assert_eq!(["g and h over", "Priority over"].map(|title| page.matches(title).count()), [2, 1]);
}

#[test]
fn extreme_priorities_are_kept_in_the_table_and_spoil_no_plot() {
    let row = Row::default();
    let priorities = [f64::NAN, f64::INFINITY, f64::MIN, -1e90, 1e-300].map(Some).into_iter().enumerate();
    let steps = priorities.map(|(index, priority)| Step { priority, ..step(index, None) });
    let [table, page] = written(&run(&row, 5), steps, None);
    assert!(table.contains(",NaN,") && table.contains(",inf,"));
    let (visible, _) = page.split_once("<script").unwrap();
    assert!(visible.contains("\n-1e90\n") && !visible.contains("NaN"), "{visible}");
}

#[test]
fn the_weight_times_the_bound_is_plotted_only_if_f_nears_it() {
    let row = Row::default();
    let run = TracedRun { factors: [(None, 3.0)].into(), ..run(&row, 2) };
    for (h, is_plotted) in [(79, false), (80, true)] {
        let steps = [h, 40].into_iter().enumerate();
        let steps = steps.map(|(index, h)| Step { g: 0, h, bound: Some(40), ..step(index, None) });
        let [_, page] = written(&run, steps, None);
        assert!(page.contains("Lower bound"));
        assert_eq!(page.contains("3 × lower bound"), is_plotted);
    }
}
