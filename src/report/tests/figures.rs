use super::*;
use crate::results::Dataset;

fn repeated(rows: impl IntoIterator<Item = Row>) -> Vec<Row> {
    (1..).zip(rows).map(|(repeat, row)| Row { repeat, ..row }).collect()
}

#[test]
fn the_summarys_averages_cover_only_the_instances_that_every_strategy_solved() {
    let written = Written::from_rows(vec![
        solved("1", "a", 10, 1.0),
        solved("2", "a", 20, 4.0),
        solved("3", "a", 30, 16.0),
        solved("4", "a", 99, 5000.0),
        solved("1", "b", 15, 2.0),
        solved("2", "b", 18, 2.0),
        solved("3", "b", 54, 2.0),
        ended("4", "b", Outcome::TimeLimit),
    ]);
    let columns = ["solved", "common", "time_ms_median", "time_ms_geomean", "time_ms_mean", "length_ratio"];
    // The best lengths add up to 10 + 18 + 30 = 58; those of a to 60, and those of b to 87.
    assert_eq!(written.summary("a", columns), ["4", "3", "4", "4", "7", "1.0345"]);
    assert_eq!(written.summary("b", columns), ["3", "3", "2", "2", "2", "1.5"]);
}

#[test]
fn coverage_counts_each_way_of_ending_apart() {
    let mut rows = vec![Row { optimal: true, ..solved("0", "a", 1, 1.0) }, solved("1", "a", 1, 1.0)];
    for (count, &outcome) in (1..).zip(&Outcome::ALL[1..]) {
        rows.extend((0..count).map(|number| ended(&format!("{outcome}-{number}"), "a", outcome)));
    }
    let datasets = vec![Dataset { name: "set".into(), instances: 38, ..Dataset::default() }];
    let written = Written::of(Manifest { datasets, ..Manifest::default() }, rows);
    assert_eq!(written.summary("a", ["instances", "optimal", "not_run"]), ["38", "1", "8"]);
    assert_eq!(
        written.summary("a", Outcome::ALL.map(Outcome::name)),
        ["2", "1", "2", "3", "4", "5", "6", "7"]
    );
    assert_eq!(written.report.problems.len(), 6 + 7);
}

#[test]
fn repeats_fold_into_medians_in_which_a_failure_ranks_last_and_a_fault_spoils_all() {
    let late = |strategy| ended("1", strategy, Outcome::TimeLimit);
    let written = Written::from_rows(
        [
            repeated([1.0, 90.0, 3.0].map(|time| solved("1", "steady", 5, time))),
            repeated([solved("1", "mostly", 5, 1.0), solved("1", "mostly", 5, 7.0), late("mostly")]),
            repeated([solved("1", "half", 5, 1.0), late("half")]),
            repeated([solved("1", "a", 5, 1.0), solved("1", "a", 5, 1.0), ended("1", "a", Outcome::Invalid)]),
        ]
        .concat(),
    );
    let columns = ["solved", "time_limit", "time_ms_mean"];
    assert_eq!(written.summary("steady", columns), ["1", "0", "3"]);
    assert_eq!(written.summary("mostly", columns), ["1", "0", "7"]);
    assert_eq!(written.summary("half", columns), ["0", "1", ""]);
    assert_eq!(written.summary("a", ["solved", "invalid"]), ["0", "1"]);
    assert_eq!(written.report.problems, ["a on 1 (puzzle / set, repeat 3) gave an invalid solution"]);
}

#[test]
fn contradicted_claims_lead_the_report_and_earn_no_credit() {
    let written = Written::from_rows(vec![
        Row { optimal: true, lower_bound: Some(5.into()), ..solved("1", "honest", 5, 1.0) },
        Row { lower_bound: Some(6.into()), ..ended("1", "bound", Outcome::TimeLimit) },
        Row { optimal: true, ..solved("1", "long", 7, 1.0) },
        ended("1", "never", Outcome::Unsolvable),
        Row { suboptimality: Some(1.2), ..solved("1", "kept", 6, 1.0) },
        Row { suboptimality: Some(1.2), ..solved("1", "broke", 7, 1.0) },
        Row { dataset: "other".into(), ..ended("1", "elsewhere", Outcome::Unsolvable) },
    ]);
    assert_eq!(
        written.report.problems,
        [
            "bound on 1 (puzzle / set) claims a lower bound of 6, but honest solved it in 5",
            "broke on 1 (puzzle / set) claims that length 7 is at most 1.2 times the shortest, but honest solved it in 5",
            "long on 1 (puzzle / set) claims that length 7 is shortest, but honest solved it in 5",
            "never on 1 (puzzle / set) claims that it is unsolvable, but honest solved it in 5",
        ]
    );
    assert_eq!(written.summary("long", ["solved", "optimal"]), ["1", "0"]);
    assert_eq!(written.summary("broke", ["solved", "optimal"]), ["1", "0"]);
    assert_eq!(written.summary("never", ["unsolvable", "invalid"]), ["0", "1"]);
    for page in ["index.html", "report.md"].map(|name| written.file(name)) {
        assert!(page.find("a lower bound of 6").unwrap() < page.find("Coverage").unwrap());
    }
}

#[test]
fn with_no_common_instance_there_are_no_averages() {
    let written = Written::from_rows(vec![solved("1", "a", 5, 1.0), solved("2", "b", 5, 1.0)]);
    assert_eq!(written.summary("a", ["common", "time_ms_mean"]), ["0", ""]);
    assert!(written.report.summary.contains("Fastest: Not ranked – no instance has been run by all."));
    let drawn = ["cactus-length", "cactus-memory", "cactus-nodes", "cactus", "coverage"]
        .map(|name| format!("charts/puzzle-set.{name}.svg"));
    assert_eq!(written.charts(), drawn);
}

#[test]
fn a_strategy_that_solved_nothing_leaves_the_others_their_averages_and_cannot_lead() {
    let written = Written::from_rows(vec![solved("1", "a", 5, 2.0), ended("1", "b", Outcome::GaveUp)]);
    assert_eq!(written.summary("a", ["common", "time_ms_mean"]), ["1", "2"]);
    assert_eq!(written.summary("b", ["common", "time_ms_mean"]), ["0", ""]);
    assert!(written.report.summary.contains("Least memory: a – 0 B."));
}
