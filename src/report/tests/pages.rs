use super::*;

const FIXTURE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/results-v1");

#[test]
fn the_terminal_summary_is_an_aligned_table_in_the_configs_order() {
    insta::assert_snapshot!(Written::from_folders(&[FIXTURE]).unwrap().report.summary);
}

#[test]
fn the_markdown_page_has_every_table_and_chart() {
    insta::assert_snapshot!(Written::from_folders(&[FIXTURE]).unwrap().file("report.md"));
}

#[test]
fn the_same_rows_in_any_order_and_folder_give_the_same_bytes() {
    let copy = tempdir().unwrap();
    Results::read(FIXTURE.as_ref()).unwrap().write(copy.path()).unwrap();
    let runs = fs::read_to_string(copy.path().join("runs.csv")).unwrap();
    let mut lines: Vec<_> = runs.split_inclusive('\n').collect();
    lines[1..].reverse();
    fs::write(copy.path().join("runs.csv"), lines.concat()).unwrap();

    let (first, second) =
        (Written::from_folders(&[FIXTURE]).unwrap(), Written::from_folders(&[copy]).unwrap());
    for name in first.charts().iter().map(String::as_str).chain(["index.html", "report.md", "summary.csv"]) {
        assert_eq!(first.file(name), second.file(name), "{name}");
    }
}

#[test]
fn users_text_stays_text_in_every_output() {
    let name = "=<b>|*[x]\u{1b}\u{ffff}\n&";
    let row = |row| Row {
        dataset: "../<b>".into(),
        options: format!("space={name}").into(),
        note: name.into(),
        ..row
    };
    let rows = vec![row(solved("1", name, 5, 1.0)), row(ended(name, name, Outcome::Error))];
    let manifest = Manifest { name: name.into(), cpu: name.into(), ..Manifest::default() };
    let written = Written::of(manifest, rows);

    assert_eq!(written.charts()[0], "charts/puzzle-b.cactus-length.svg");
    for file in written.charts().iter().map(String::as_str).chain(["index.html"]) {
        let text = written.file(file);
        assert!(text.contains("=&lt;b&gt;|*[x] &amp;"), "{file}");
        assert!(!text.contains("<b>") && !text.contains(['\u{1b}', '\u{ffff}']), "{file}");
    }
    assert!(written.file("report.md").contains(r"| =\<b\>\|\*\[x\] \& | 1 |"));
    assert!(!written.file("report.md").contains("<b>"));
    assert!(written.file("summary.csv").contains("\"'=<b>"));
    assert!(!(written.report.summary + &written.report.problems.concat()).contains('\u{1b}'));
}

#[test]
fn node_charts_say_when_the_spaces_differ() {
    let report = |other: &str| {
        let with = |strategy, options: &str| Row { options: options.into(), ..solved("1", strategy, 5, 1.0) };
        Written::from_rows(vec![with("a", "h=x; space=keys; macros=false"), with("b", other)])
    };
    let differing = report("h=x; space=keys; macros=true");
    assert!(differing.chart("cactus-nodes").contains("A: macros=false. B: macros=true."));
    assert!(differing.chart("cactus-nodes").contains("different spaces"));
    assert!(!differing.chart("cactus").contains("different spaces"));
    assert!(!report("h=y; space=keys; macros=false").chart("cactus-nodes").contains("different spaces"));
}

#[test]
fn datasets_whose_names_look_alike_get_charts_of_their_own() {
    let rows = ["a b", "A-B", "a_b"].map(|name| Row { dataset: name.into(), ..solved("1", "a", 0, 0.0) });
    assert_eq!(Written::from_rows(rows.to_vec()).charts().len(), 3 * 5);
}

#[test]
fn rebuilding_removes_stale_charts_but_not_the_users_copies() {
    let written = Written::from_rows(vec![solved("1", "a", 5, 1.0)]);
    fs::write(written.out.path().join("charts/kept.svg"), written.chart("cactus")).unwrap();
    let empty = stored(Manifest::default(), Vec::new());
    let report = crate::report::write(&[empty], written.out.path()).unwrap();
    assert_eq!(written.charts(), ["charts/kept.svg"]);
    assert_eq!(report.summary, "No run has finished yet.\n");
}

#[test]
fn charts_stay_small_however_many_instances_there_are() {
    let rows = (1..=2000).flat_map(|instance: u32| {
        (1..=12).map(move |strategy| {
            solved(&instance.to_string(), &format!("s{strategy}"), instance, f64::from(instance * strategy))
        })
    });
    let written = Written::from_rows(rows.collect());
    assert!(written.charts().iter().all(|chart| written.file(chart).len() < 40_000));
}
