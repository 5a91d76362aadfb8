use super::*;
use crate::results::Dataset;

/// Two folders, each with a time limit and a CPU of its own. Each has a strategy, and one of `datasets`.
fn unlike_folders(datasets: [&str; 2]) -> [TempDir; 2] {
    [("a", 1000.0, datasets[0]), ("b", 2000.0, datasets[1])].map(|(name, time, dataset)| {
        let limits = Limits { time_ms: Some(time), ..Limits::default() };
        let datasets = vec![Dataset { name: dataset.into(), instances: 1, ..Dataset::default() }];
        let row = Row { dataset: dataset.into(), ..solved("1", name, 5, 1.0) };
        stored(Manifest { limits, datasets, cpu: name.into(), ..Manifest::default() }, vec![row])
    })
}

#[test]
fn two_strategies_under_one_name_are_refused() {
    let folders = ["1", "2"].map(|number| {
        let row = Row { options: format!("weight={number}").into(), ..solved(number, "mine", 5, 1.0) };
        stored(Manifest::default(), vec![row])
    });
    let message = Written::from_folders(&folders).err().unwrap().to_string();
    assert!(message.contains("`mine` has other options in one folder"), "{message}");
}

#[test]
fn different_limits_and_cpus_are_warned_of_everywhere_and_have_no_winner() {
    let written = Written::from_folders(&unlike_folders(["set"; 2])).unwrap();
    for text in [written.report.warnings.concat(), written.file("index.html"), written.file("report.md")] {
        assert!(text.contains("different limits") && text.contains("different CPUs"));
    }
    assert!(!written.chart("cactus").contains("time limit"));
    assert_has(&written.report.summary, &["Solved most: Not ranked", "Fastest: Not ranked"]);
}

#[test]
fn limits_and_cpus_may_differ_between_datasets() {
    let merged = crate::report::merge(&unlike_folders(["one", "other"])).unwrap();
    let report = Written::of(merged.manifest, merged.rows).report;
    assert!(report.warnings.is_empty() && !report.summary.contains("Not ranked"), "{report:?}");
}

#[test]
fn one_name_never_stands_for_two_strategies_on_a_dataset() {
    let folders = [("a", "set"), ("b", "set"), ("c", "other")].map(|(label, dataset)| {
        let mut manifest = Manifest::default();
        manifest.report.names.insert(label.into(), "Ours".into());
        stored(manifest, vec![Row { dataset: dataset.into(), ..solved("1", label, 5, 1.0) }])
    });
    let merged = crate::report::merge(&folders).unwrap();
    assert_eq!(Vec::from_iter(merged.manifest.report.names.keys()), ["c"]);
    assert_eq!(merged.warnings[0], "a loses its name Ours, which another strategy has too.");
}
