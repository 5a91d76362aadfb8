use super::*;
use crate::report::{Improvements, Merged, Section, Shortest};
use crate::results::{Dataset, Length, Progress};

fn limited(rows: Vec<Row>) -> Written {
    let limits = Limits { time_ms: Some(100.0), ..Limits::default() };
    let datasets = vec![Dataset { name: "set".into(), instances: 4, ..Dataset::default() }];
    Written::of(Manifest { limits, datasets, ..Manifest::default() }, rows)
}

fn two_strategies() -> Vec<Row> {
    vec![
        solved("1", "a", 10, 10.0),
        solved("2", "a", 0, 30.0),
        ended("3", "a", Outcome::GaveUp),
        solved("1", "b", 20, 1.0),
        ended("2", "b", Outcome::TimeLimit),
        Row { time_ms: 2.0, ..ended("3", "b", Outcome::Unsolvable) },
    ]
}

#[test]
fn par2_charges_twice_the_limit_and_quality_is_best_over_own_length() {
    let written = limited(two_strategies());
    let columns = ["par2_ms", "ipc_quality", "virtual_best_solved", "virtual_best_par2_ms"];
    // (10 + 30 + 200) / 3, (1 + 200 + 2) / 3, and at best (1 + 30 + 2) / 3.
    assert_eq!(written.summary("a", columns), ["80", "2", "2", "11"]);
    assert_eq!(written.summary("b", columns), ["67.6667", "0.5", "2", "11"]);
    assert!(written.file("report.md").contains("| Virtual best | 3 | 11 ms | 2.00 |"));
    assert_eq!(Written::from_rows(two_strategies()).summary("a", ["par2_ms"]), [""]);
}

#[test]
fn lengths_below_1_keep_their_mean_and_a_shortest_of_0_gives_no_ratio() {
    let cost = |id, strategy, cost| Row { length: Length::near(cost), ..solved(id, strategy, 0, 1.0) };
    let small = Written::from_rows(vec![cost("1", "a", 0.02), cost("2", "a", 0.5)]);
    assert_eq!(small.summary("a", ["length_geomean"]), ["0.1"]);
    let free = Written::from_rows(vec![cost("1", "a", 0.0), cost("1", "b", 0.5)]);
    let scores = |strategy| free.summary(strategy, ["length_ratio", "ipc_quality"]);
    assert_eq!([scores("a"), scores("b")], [["1", "1"], ["", "0"]]);
}

#[test]
fn an_instance_that_a_strategy_has_yet_to_run_is_not_scored() {
    let written = limited([two_strategies(), vec![solved("4", "a", 1, 1.0)]].concat());
    assert_eq!(written.summary("a", ["scored", "ipc_quality"]), ["3", "2"]);
    assert_eq!(written.summary("b", ["par2_ms"]), ["67.6667"]);
    assert!(written.file("report.md").contains("Over the 3 of 4 instances that every strategy has run."));
}

#[test]
fn a_speed_up_is_paired_so_the_spread_of_instances_does_not_widen_it() {
    let rows = (1..=20).flat_map(|number| {
        let (instance, time) = (number.to_string(), f64::from(1 << number));
        [solved(&instance, "a", 5, time), solved(&instance, "b", 5, time / 4.0)]
    });
    let unpaired = [solved("21", "a", 5, 1.0), ended("21", "b", Outcome::TimeLimit)];
    let written = Written::from_rows(rows.chain(unpaired).collect());
    let columns = ["baseline", "speedup", "speedup_low", "speedup_high", "speedup_instances"];
    assert_eq!(written.summary("b", columns), ["a", "4", "4", "4", "20"]);
    assert_eq!(written.summary("a", columns), ["a", "", "", "", ""]);
}

#[test]
fn the_measurements_of_an_unanswered_run_reach_no_chart_and_a_scatter_plot_has_it_in_the_band() {
    let [quick, slow] = [3.0, 7777.0].map(|time_ms| {
        let unsolved = Row { time_ms, expanded: time_ms as u64, ..ended("2", "b", Outcome::MemoryLimit) };
        Written::from_rows(vec![
            solved("1", "a", 5, 1.0),
            solved("2", "a", 5, 9.0),
            solved("1", "b", 5, 0.5),
            unsolved,
        ])
    });
    // A capped mean charges the run by design.
    for chart in quick.charts().iter().filter(|chart| !chart.contains("speed-up")) {
        assert_eq!(quick.file(chart), slow.file(chart), "{chart}");
    }
    let scatter = quick.chart("scatter-time.2-b");
    assert_eq!(scatter.matches("<polygon").count(), 2);
    assert_has(&scatter, &["unsolved", "Lower than the baseline on 1 of 2 instances."]);
}

#[test]
fn quality_over_time_follows_each_better_solution() {
    let rows = vec![solved("1", "a", 10, 50.0), solved("2", "a", 4, 8.0)];
    assert!(!Written::from_rows(rows.clone()).charts().concat().contains("quality"));

    let event = |(time_ms, length): (f64, Option<u32>)| {
        let length = length.map(Into::into);
        let Row { domain, dataset, instance, strategy, repeat, .. } = rows[0].clone();
        Progress { domain, dataset, instance, strategy, repeat, time_ms, length, ..Progress::default() }
    };
    let progress = [(1.0, None), (2.0, Some(40)), (3.0, Some(40)), (16.0, Some(10))].map(event).to_vec();
    let folder = tempdir().unwrap();
    Results { rows, progress, ..Results::default() }.write(folder.path()).unwrap();
    assert!(Written::from_folders(&[&folder]).unwrap().chart("quality").contains("IPC quality"));

    let (merged, shown) = (Merged::read(&[folder]).unwrap(), Presentation::default());
    let sections = Section::split(&merged, &Shortest::of(&merged.rows, &[]), &shown);
    let curves = Improvements::of(&merged.progress, shown.measure).curves(&sections[0]).unwrap();
    assert_eq!(curves, [[(2.0, 0.25), (8.0, 1.25), (16.0, 2.0)]]);
}
