//! Imports between the crate's top-level modules point one way.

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
