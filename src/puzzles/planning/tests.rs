use super::samples::{least_cost, random_task};
use super::{Task, draw, parse, replay, write};
use crate::puzzles::dice::Dice;
use crate::puzzles::tests::{assert_refused, guess, solve};
use crate::{Registry, Source};

/// A lamp that `press` toggles, and a walk of two steps to the goal.
const LAMP: &str = "begin_version|3|end_version|begin_metric|1|end_metric|2|\
    begin_variable|var0|-1|2|Atom lit()|NegatedAtom lit()|end_variable|\
    begin_variable|var1|-1|3|Atom at(a)|Atom at(b)|Atom at(c)|end_variable|\
    1|begin_mutex_group|2|1 0|1 1|end_mutex_group|begin_state|1|0|end_state|begin_goal|2|1 2|0 0|end_goal|3|\
    begin_operator|press |0|2|1 0 0 0 -1 1|1 0 1 0 -1 0|0|end_operator|\
    begin_operator|go a b|1|0 0|1|0 1 0 1|5|end_operator|\
    begin_operator|go b c|0|1|0 1 1 2|2|end_operator|0|";

fn read(text: &str) -> Result<Task, String> {
    let records = parse::parse(&Source::new("a.sas", text.replace('|', "\n")));
    records.map(|mut records| records.remove(0).instance).map_err(|error| error.to_string())
}

/// [`LAMP`] with more operators, each as its lines.
fn with_operators(operators: &[&str]) -> Task {
    let added: String =
        operators.iter().map(|lines| format!("begin_operator|{lines}|end_operator|")).collect();
    read(&LAMP.replace("end_goal|3|", &format!("end_goal|{}|{added}", 3 + operators.len()))).unwrap()
}

fn replayed(task: &Task, plan: &str) -> Result<u32, String> {
    replay::replay(task, plan).map_err(|rejection| rejection.to_string())
}

#[test]
fn costs_count_only_under_the_metric() {
    let plan = "(press) (go a b) (go b c)";
    let (costed, plain) = (read(LAMP).unwrap(), read(&LAMP.replace("metric|1", "metric|0")).unwrap());
    assert_eq!(write::plan(&costed, plan), "(press)\n(go a b)\n(go b c)\n; cost = 7 (general cost)\n");
    assert!(write::plan(&plain, plan).ends_with("(go b c)\n; cost = 3 (unit cost)\n"));
}

#[test]
fn a_faulty_task_is_refused_with_its_line_and_cause() {
    for (old, new, cause) in [
        ("version|3", "version|2", "line 2: the format's version is 2"),
        ("metric|1", "metric|7", "line 5: the metric is 7"),
        ("end_metric|2", "end_metric|0", "line 7: the task has no variable"),
        ("end_metric|2", "end_metric|9000000000000", "line 23: expected `begin_variable`, but found \"1\""),
        ("end_metric|2", "end_metric|-2", "line 7: expected the number of variables"),
        ("var0|-1", "var0|0", "line 10: the task has axioms"),
        ("end_operator|0|", "end_operator|1|", "the task has axioms"),
        ("var0|-1|2", "var0|-1|0", "the variable has no value"),
        ("state|1|0", "state|1|3", "variable 1 has no value 3, only 0 to 2"),
        ("goal|2|1 2", "goal|2|2 2", "there is no variable 2, only 0 to 1"),
        ("goal|2|1 2", "goal|2|0 1", "the goal needs variable 0 to be both 0 and 1"),
        ("go a b|1|0 0", "go a b|1|1 2", "the operator needs variable 1 to be both 0 and 2"),
        ("1 0 0 0 -1 1", "2 0 0 0 1 0 -1 1", "the effect needs variable 0 to be both"),
        ("1 0 0 0 -1 1", "9223372036854775807 0 -1 1", "expected an effect"),
        ("0 1 1 2", "0 1 -2 2", "variable 1 has no value -2"),
        ("|5|", "|-5|", "the cost is negative"),
        ("|5|", "|1073741824|", "the cost is 2³⁰ or more"),
        ("go a b", "go (a) b", "has a bracket"),
        ("go a b", "go a; b", "has a bracket"),
        ("go a b", "go \u{7}", "control character"),
        ("end_operator|0|", "end_operator|0|begin_version", "comes after the task's end"),
    ] {
        assert_refused(read(&LAMP.replacen(old, new, 1)), cause);
    }
    assert_refused(read("; Lamps|(define (domain lamps))"), "it is a PDDL domain");
    assert_refused(read("( DEFINE|(problem one))"), "it is a PDDL problem");
}

#[test]
fn a_task_that_is_cut_short_anywhere_is_refused() {
    for end in 0..LAMP.len() - 1 {
        assert_refused(read(&LAMP[..end]), "a.sas, line ");
    }
}

#[test]
fn no_other_puzzle_takes_a_task_or_pddl() {
    let (registry, lamp) = (Registry::default(), LAMP.replace('|', "\n"));
    let shipped = [
        include_str!("../../../datasets/planning/towers/p01.sas"),
        include_str!("../../../datasets/planning/towers/p01.pddl"),
        include_str!("../../../datasets/planning/towers/domain.pddl"),
    ];
    for text in shipped.into_iter().chain([&*lamp, &lamp[..16], &lamp[28..]]) {
        assert_eq!(guess(text), Some("planning"));
        for other in registry.puzzles().iter().filter(|puzzle| puzzle.name() != "planning") {
            assert!(other.clone().instances(&Source::new("a", text)).is_err(), "{}: {text}", other.name());
        }
    }
    assert_eq!(registry.guess(&Source::new("a.SAS", "1 4 2 3 0 5 6 7 8")).unwrap().name(), "planning");
}

#[test]
fn an_exported_task_reads_back_the_same() {
    let mut dice = Dice::new(2);
    for task in (0..50).map(|_| random_task(&mut dice, true)).chain(read(LAMP)) {
        assert_eq!(read(&write::sas(&task)), Ok(task));
    }
}

#[test]
fn a_plan_is_read_as_planners_write_it_and_its_first_bad_action_is_named() {
    let task = read(LAMP).unwrap();
    assert_eq!(replayed(&task, "; A plan (of three)\r\n(PRESS )\n( Go  A b)(go b c) ; cost = 7"), Ok(7));
    for (plan, cause) in [
        ("(go a b)", "move 1: (go a b) needs lit()"),
        ("(press) (press) (go a b)", "move 3: (go a b) needs lit()"),
        ("(press) (go a c)", "move 2: the task has no operator \"go a c\""),
        ("(press) go a b", "move 2: \"go a b\" is no action"),
        ("(press) (go a b) (go b c) (", "move 4: \"(\" is no action"),
        ("(press) (go a b)", "it ends without the goal at(c)"),
    ] {
        assert_refused(replayed(&task, plan), cause);
    }
}

#[test]
fn a_shared_name_stands_for_the_operator_that_makes_the_whole_plan_cheapest() {
    let task = with_operators(&["go|0|1|0 1 0 1|1", "go|0|1|0 1 0 2|3", "go|0|1|0 1 1 2|9", "go|1|1 2|0|0"]);
    assert_eq!(replayed(&task, "(press) (go)"), Ok(3));
    assert_eq!(replayed(&task, "(press) (go) (go)"), Ok(3));
    assert_eq!(replayed(&task, "(press) (go) (go b c)"), Ok(3));
    assert_refused(replayed(&task, "(go) (go b c) (stop)"), "move 3");
}

#[test]
fn a_name_that_matches_exactly_stands_for_no_other_spelling() {
    let task = with_operators(&["GO B C|0|1|0 1 1 2|1"]);
    let costs =
        ["go b c", "GO B C", "Go b c"].map(|name| replayed(&task, &format!("(press)(go a b)({name})")));
    assert_eq!(costs, [Ok(7), Ok(6), Ok(6)]);
}

#[test]
fn searches_agree_with_the_replay_on_tasks_with_conditional_effects() {
    let mut dice = Dice::new(3);
    for task in (0..150).map(|_| random_task(&mut dice, true)) {
        let (text, least) = (write::sas(&task), least_cost(&task));
        for spec in ["astar(h=blind)", "astar(h=hmax)", "first"] {
            let attempt = solve("planning", spec, &text);
            assert!(attempt.outcome.is_answered(), "{spec}: {}\n{text}", attempt.note);
            assert_eq!(attempt.length.is_some(), least.is_some(), "{spec}\n{text}");
            assert!(spec == "first" || attempt.length == least, "{spec}\n{text}");
        }
    }
}

#[test]
fn a_drawing_lists_what_is_true_and_each_action_with_its_cost() {
    let task = read(LAMP).unwrap();
    let drawn =
        "2 variables and 3 operators, with action costs\n\nStart\n  at(a)\n\nGoal\n  lit()\n  at(c)\n";
    assert_eq!(draw::task(&task), drawn);
    let plan = "(press) (go a b) (go b c)";
    assert_eq!(draw::plan(&task, plan), "Plan\n  1. press, for 0\n  2. go a b, for 5\n  3. go b c, for 2\n");
    assert!(draw::plan(&task, &("(press)".repeat(100) + plan)).ends_with("and 44 more\n"));
    assert_eq!(write::first_actions(plan, 2), "(press) (go a b)");
}
