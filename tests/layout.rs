//! Imports between the crate's top-level modules point one way, and so do those between the files of the report.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// A module may import only those after it.
const ORDER: [&str; 21] = [
    "cli",
    "site",
    "daily",
    "experiment",
    "report",
    "results",
    "process",
    "learn",
    "conformance",
    "play",
    "registry",
    "harness",
    "models",
    "puzzles",
    "strategies",
    "search",
    "error",
    "options",
    "atomic",
    "text",
    "input",
];

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// Without comments and the tests at its end, which may use the whole crate.
fn code_of(file: &Path) -> String {
    let text = fs::read_to_string(file).unwrap();
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    code.lines().map(|line| line.split("//").next().unwrap_or_default()).collect::<Vec<_>>().join("\n")
}

fn first_word(text: &str) -> &str {
    text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
}

/// The names directly after `root`: `a` and `c` for `crate::{a::{B, D}, c}`.
fn names_under<'a>(root: &str, code: &'a str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for path in code.split(root).skip(1) {
        names.push(first_word(path));
        let mut depth = 0;
        for (at, character) in path.char_indices() {
            depth += i32::from(character == '{') - i32::from(character == '}');
            match (depth, character) {
                (..=0, _) => break,
                (1, '{' | ',') => names.push(first_word(&path[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

#[test]
fn every_name_of_a_grouped_import_is_seen() {
    let code = "use crate::{a::{B, D},\n c,}; fn f() { crate::e::g(x, y) }";
    assert_eq!(names_under("crate::", code), ["a", "c", "e"]);
}

#[test]
fn imports_point_down_the_order_of_modules() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let root = code_of(&source.join("lib.rs"));
    let exports: Vec<_> = root.split("pub use ").skip(1).filter_map(|rest| rest.split(';').next()).collect();
    // A name at the crate's root is a module, or belongs to the module that exports it.
    let place = |name: &str| {
        let exports_it = |export: &&&str| export.split([':', '{', ',']).any(|item| first_word(item) == name);
        let module = exports.iter().find(exports_it).map_or(name, |export| first_word(export));
        let find = |name| ORDER.iter().position(|&listed| listed == name);
        find(name).or(find(module)).unwrap_or_else(|| panic!("`{name}` has no place in ORDER"))
    };

    let (mut imports, mut upward) = (0, Vec::new());
    for file in files_in(&source).iter().filter(|file| file.extension().is_some_and(|end| end == "rs")) {
        let path = file.strip_prefix(&source).unwrap().with_extension("");
        let module = path.iter().next().unwrap().to_str().unwrap();
        if ["lib", "main"].contains(&module) || path.iter().any(|part| part == "tests") {
            continue;
        }
        let code = code_of(file);
        for name in [names_under("crate::", &code), names_under("searchlab::", &code)].concat() {
            imports += 1;
            if place(name) < place(module) {
                upward.push(format!("src/{}.rs imports {name} of {}", path.display(), ORDER[place(name)]));
            }
        }
    }
    assert!(imports > 100, "only {imports} imports were found");
    assert!(upward.is_empty(), "imports point up:\n{}", upward.join("\n"));
}

/// The paths that a text starts with: `a::b` and `a::c::D` for `a::{b, c::D}`. It returns the rest.
fn read_paths<'a>(mut text: &'a str, mut path: Vec<&'a str>, paths: &mut Vec<Vec<&'a str>>) -> &'a str {
    loop {
        text = text.trim_start();
        if text.starts_with('{') {
            while text.starts_with(['{', ',']) {
                text = read_paths(&text[1..], path.clone(), paths);
                text = text.trim_start_matches(|c| c != ',' && c != '}');
            }
            return text.strip_prefix('}').unwrap_or(text);
        }
        let word = first_word(text);
        path.push(word);
        text = &text[word.len()..];
        let Some(rest) = text.strip_prefix("::") else {
            paths.extend((!word.is_empty()).then_some(path));
            return text;
        };
        text = rest;
    }
}

/// The modules that one names in its code. What a folder's `mod.rs` defines or exports is that file's.
fn imports_of(module: &Path, code: &str, modules: &BTreeSet<&PathBuf>) -> BTreeSet<PathBuf> {
    let code = code.replace("pub(in crate::", "");
    let (mut rest, mut paths) = (code.as_str(), Vec::new());
    while let Some(start) = rest.find(|c: char| c.is_alphabetic() || c == '_') {
        rest = read_paths(&rest[start..], Vec::new(), &mut paths);
    }
    let resolve = |path: Vec<&str>| {
        let mut reached = module.to_owned();
        for word in path {
            match word {
                "crate" => reached.clear(),
                "super" => _ = reached.pop(),
                _ if reached.as_os_str().is_empty() || modules.contains(&reached.join(word)) => {
                    reached.push(word)
                }
                _ => break,
            }
        }
        reached
    };
    let paths = paths.into_iter().filter(|path| path.len() > 1);
    paths.map(resolve).filter(|other| other != module && modules.contains(other)).collect()
}

/// The modules that are in a circle, or on a way from one circle to another.
fn in_circles(code: &BTreeMap<PathBuf, String>) -> Vec<String> {
    let modules = code.keys().collect();
    let mut imports: Vec<_> = (code.iter())
        .flat_map(|(module, code)| imports_of(module, code, &modules).into_iter().map(move |to| (module, to)))
        .collect();
    loop {
        let all = imports.clone();
        imports.retain(|(from, to)| all.iter().any(|it| it.0 == to) && all.iter().any(|it| it.1 == **from));
        if imports.len() == all.len() {
            return all
                .iter()
                .map(|(from, to)| format!("{} imports {}", from.display(), to.display()))
                .collect();
        }
    }
}

#[test]
fn a_circle_is_found_through_every_form_of_import() {
    let code = [
        ("r", "mod a; fn f() { a::g() }"),
        ("r/a", "use super::{c::{self, C}, b as other,};"),
        ("r/b", "fn f() { crate::r::Item::new() }"),
        ("r/c", "use crate::text::b;"),
    ];
    let code = code.into_iter().map(|(module, code)| (module.into(), code.into())).collect();
    assert_eq!(in_circles(&code), ["r imports r/a", "r/a imports r/b", "r/b imports r"]);
}

#[test]
fn no_files_of_the_report_import_each_other_in_a_circle() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut code = BTreeMap::new();
    for file in files_in(&source.join("report")) {
        let path = file.strip_prefix(&source).unwrap().with_extension("");
        if file.extension().is_some_and(|end| end == "rs") && path.iter().all(|part| part != "tests") {
            let module = if path.ends_with("mod") { path.parent().unwrap() } else { &path };
            code.insert(module.to_owned(), code_of(&file));
        }
    }
    assert!(code.len() > 50, "only {} files were found", code.len());
    let circles = in_circles(&code);
    assert!(circles.is_empty(), "imports go round:\n{}", circles.join("\n"));
}
