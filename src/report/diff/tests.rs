use std::fs;

use tempfile::tempdir;

use super::{Diff, Leeway, write};
use crate::harness::Outcome;
use crate::report::tests::{assert_has, ended, solved, stored};
use crate::results::{Dataset, Limits, Manifest, Row};

const USUAL: Leeway = Leeway { tolerance_percent: 25.0, ignore_time: false, allow_missing: false };

/// The comparison, and the lines of diff.csv without the domain and dataset.
fn compare(
    manifests: [Manifest; 2],
    old: Vec<Row>,
    new: Vec<Row>,
    leeway: Leeway,
) -> anyhow::Result<(Diff, Vec<String>)> {
    let [before, after] = manifests;
    let (old, new, out) = (stored(before, old), stored(after, new), tempdir()?);
    let diff = write(old.path(), new.path(), out.path(), leeway)?;
    let table = fs::read_to_string(out.path().join("diff.csv"))?.replace("puzzle,set,", "");
    Ok((diff, table.lines().skip(1).map(String::from).collect()))
}

fn changes(old: Vec<Row>, new: Vec<Row>) -> (Diff, Vec<String>) {
    compare(Default::default(), old, new, USUAL).unwrap()
}

fn timed(times: impl IntoIterator<Item = f64>) -> Vec<Row> {
    (1..).zip(times).map(|(instance, time)| solved(&format!("{instance}"), "a", 5, time)).collect()
}

#[test]
fn each_kind_of_change_is_listed_and_only_the_worse_ones_count() {
    let plain = |instance| solved(instance, "a", 5, 1.0);
    let pairs = [
        (plain("1"), ended("1", "a", Outcome::GaveUp)),
        (Row { optimal: true, ..plain("2") }, plain("2")),
        (plain("3"), solved("3", "a", 6, 1.0)),
        (plain("4"), Row { expanded: 1, ..plain("4") }),
        (plain("5"), plain("5")),
    ];
    let (old, new): (Vec<_>, Vec<_>) = pairs.into_iter().unzip();
    let (diff, lines) = changes(old.clone(), new.clone());
    let expected = [
        "lost,true,1,a,outcome,solved,gave_up",
        "lost_proof,true,2,a,outcome,optimal,solved",
        "longer,true,3,a,length,5,6",
        "more_nodes,false,4,a,expanded,0,1",
    ];
    assert_eq!((diff.regressions, lines), (3, expected.map(String::from).to_vec()));
    insta::assert_snapshot!(diff.summary);

    let (diff, lines) = changes(new, old);
    let kinds: Vec<_> = lines.iter().filter_map(|line| line.split(',').next()).collect();
    assert_eq!((diff.regressions, kinds), (0, vec!["gained", "gained_proof", "shorter", "fewer_nodes"]));
}

#[test]
fn a_steady_change_in_time_or_one_large_one_counts_and_jitter_or_repeats_that_overlap_do_not() {
    let repeats = |times: [f64; 3]| {
        (1..).zip(times).map(|(repeat, time)| Row { repeat, ..solved("1", "a", 5, time) }).collect()
    };
    for (old, new, expected) in [
        (timed([20.0; 20]), timed([30.0; 20]), "slower,true,,a,time_ms,400,600"),
        (timed([30.0; 20]), timed([20.0; 20]), "faster,false,,a,time_ms,600,400"),
        (timed([5.0, 100.0]), timed([5.0, 900.0]), "slower,true,2,a,time_ms,100,900"),
        (timed([0.01; 50]), timed([0.1; 50]), ""),
        (timed([500.0; 50]), timed([600.0; 50]), ""),
        (timed([100.0; 6]), timed([190.0, 60.0, 190.0, 190.0, 70.0, 190.0]), ""),
        (timed([1.0]), timed([60.0]), ""),
        (repeats([100.0, 100.0, 800.0]), repeats([700.0, 900.0, 900.0]), ""),
    ] {
        assert_eq!(changes(old, new).1.concat(), expected);
    }
}

#[test]
fn times_are_not_judged_across_cpus_or_when_told_not_to() {
    let regressions = |cpu: &str, leeway| {
        let manifests = [Manifest::default(), Manifest { cpu: cpu.into(), ..Manifest::default() }];
        compare(manifests, timed([20.0; 20]), timed([30.0; 20]), leeway).unwrap().0.regressions
    };
    assert_eq!(regressions("", USUAL), 1);
    assert_eq!(regressions("other", USUAL), 0);
    assert_eq!(regressions("", Leeway { ignore_time: true, ..USUAL }), 0);
    assert_eq!(regressions("", Leeway { tolerance_percent: 60.0, ..USUAL }), 0);
}

#[test]
fn losing_an_instance_that_only_just_made_the_time_limit_is_noise() {
    let manifest =
        Manifest { limits: Limits { time_ms: Some(9000.0), ..Limits::default() }, ..Manifest::default() };
    let new = ["1", "2"].map(|instance| ended(instance, "a", Outcome::TimeLimit)).to_vec();
    let (_, lines) = compare([manifest.clone(), manifest], timed([8900.0, 100.0]), new, USUAL).unwrap();
    assert_eq!(
        lines,
        ["lost,true,2,a,outcome,solved,time_limit", "near_limit,false,1,a,outcome,solved,time_limit"]
    );
}

#[test]
fn a_claim_that_the_other_folder_refutes_is_a_regression_in_the_new_one_and_a_warning_in_the_old() {
    let claiming = || vec![Row { lower_bound: Some(6.into()), ..solved("1", "a", 7, 1.0) }];
    let (diff, _) = changes(timed([1.0]), claiming());
    assert_eq!(diff.regressions, 2);
    assert_has(&diff.summary, &["claims a lower bound of 6, but a solved it in 5"]);
    let (diff, _) = changes(claiming(), timed([1.0]));
    assert_eq!(diff.regressions, 0);
    assert_eq!(diff.warnings, ["A solution refutes the claims of 1 run in the old folder."]);
}

#[test]
fn an_instance_a_strategy_or_a_dataset_that_the_new_folder_lacks_is_a_regression() {
    let others = [
        solved("2", "a", 5, 1.0),
        ended("1", "b", Outcome::GaveUp),
        Row { dataset: "more".into(), ..solved("1", "a", 5, 1.0) },
    ];
    let expected = ["2,a,outcome,solved", "1,b,outcome,gave_up", "puzzle,more,1,a,outcome,solved"];
    for (other, expected) in others.into_iter().zip(expected) {
        let both = [timed([1.0]), vec![other]].concat();
        let (diff, lines) = changes(both.clone(), timed([1.0]));
        assert_eq!((diff.regressions, lines), (1, vec![format!("missing,true,{expected},not_run")]));
        assert!(diff.summary.ends_with("--allow-missing.\n\n1 regression.\n"), "{}", diff.summary);
        assert_eq!(changes(timed([1.0]), both).0.regressions, 0);
    }
}

#[test]
fn a_repeat_is_missing_only_if_the_new_folder_asked_for_it() {
    let lines = |asked| {
        let rows = |repeats| (1..=repeats).map(|repeat| Row { repeat, ..solved("1", "a", 5, 1.0) }).collect();
        let manifests = [3, asked].map(|repeats| Manifest { repeats, ..Manifest::default() });
        compare(manifests, rows(3), rows(2), USUAL).unwrap().1
    };
    assert_eq!(lines(3), ["missing,true,1,a,repeat,3,2"]);
    assert_eq!(lines(2), [""; 0]);
}

#[test]
fn a_run_that_may_be_missing_is_named_and_not_lost() {
    let leeway = Leeway { allow_missing: true, ..USUAL };
    let (diff, _) = compare(Default::default(), timed([1.0; 3]), timed([1.0]), leeway).unwrap();
    assert_eq!(diff.regressions, 0);
    assert_eq!(diff.warnings, ["Not compared: 2 runs only in the old folder, of a."]);
}

#[test]
fn folders_with_nothing_to_compare_are_refused() {
    let refusal = |manifests, new| compare(manifests, timed([1.0]), new, USUAL).unwrap_err().to_string();
    assert!(refusal(Default::default(), vec![solved("1", "b", 5, 1.0)]).contains("no run in common"));
    let dataset = |hash: &str| Dataset { name: "set".into(), sha256: hash.into(), ..Dataset::default() };
    let manifests = ["x", "y"].map(|hash| Manifest { datasets: vec![dataset(hash)], ..Manifest::default() });
    assert!(refusal(manifests, timed([1.0])).contains("different datasets, both named \"set\""));
}
