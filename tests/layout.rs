//! Imports between the crate's top-level modules point one way, and no files import each other in a circle.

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

/// `a::b::C` as its words.
type Words<'a> = Vec<&'a str>;

/// Each file's module, such as `search/open`, with the modules whose definitions it uses.
type Imports = BTreeMap<PathBuf, BTreeSet<PathBuf>>;

#[derive(Default)]
struct File<'a> {
    /// What each name that a `use` brings in stands for.
    names: BTreeMap<&'a str, Words<'a>>,
    /// The modules whose names it exports with `*`.
    globs: Vec<Words<'a>>,
    /// Every path in the code. To export a name is not to use it.
    used: Vec<Words<'a>>,
}

fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
}

/// Takes the paths that `text` starts with, each with the name that it would bring in: `a::b` as `b` and
/// `a::c` as `d`, for `a::{b, c as d}`.
fn take_paths<'a>(text: &mut &'a str, mut path: Words<'a>) -> Vec<(&'a str, Words<'a>)> {
    if text.starts_with('{') {
        let mut paths = Vec::new();
        while text.starts_with(['{', ',']) {
            *text = text[1..].trim_start();
            paths.extend(take_paths(text, path.clone()));
            *text = text.trim_start_matches(|c| c != ',' && c != '}');
        }
        *text = text.strip_prefix('}').unwrap_or(text);
        return paths;
    }
    let word = first_word(text);
    *text = &text[word.len()..];
    if !["", "self"].contains(&word) {
        path.push(word);
    }
    if let Some(rest) = text.strip_prefix("::") {
        *text = rest;
        return take_paths(text, path);
    }
    let name = text.strip_prefix(" as ").map(first_word).or(path.last().copied());
    let ends_a_list = word.is_empty() && text.starts_with('}');
    name.filter(|_| !ends_a_list).map(|name| (name, path)).into_iter().collect()
}

fn read(code: &str) -> File<'_> {
    let (mut file, mut rest) = (File::default(), code);
    while let Some(start) = rest.find(|c: char| c.is_alphabetic() || c == '_') {
        let line = code[..code.len() - rest.len() + start].rsplit('\n').next().unwrap_or_default().trim();
        rest = &rest[start..];
        let is_export = line.starts_with("pub") && line.ends_with(" use");
        for (name, path) in take_paths(&mut rest, Vec::new()) {
            if is_export && rest.starts_with('*') {
                file.globs.push(path.clone());
            } else if is_export || line == "use" {
                file.names.insert(name, path.clone());
            }
            if !is_export && !line.ends_with("pub(in") {
                file.used.push(path);
            }
        }
        if is_export {
            rest = rest.trim_start_matches(|c| c != ';');
        }
    }
    file
}

/// The module that defines what `path` means in `module`, through any number of exports.
fn definer(files: &BTreeMap<&Path, File>, module: &Path, path: &[&str]) -> PathBuf {
    let mut reached = module.to_owned();
    for (at, &word) in path.iter().enumerate() {
        let (rest, child) = (&path[at + 1..], reached.join(word));
        let is_child = files.contains_key(&*child);
        match (word, files[&*reached].names.get(word)) {
            ("crate" | "searchlab", _) if path.len() > 1 => reached.clear(),
            ("super", _) if path.len() > 1 => _ = reached.pop(),
            // A function may have the name of its module, and so may a variable.
            _ if is_child && !rest.is_empty() => reached = child,
            (_, Some(meant)) if meant[0] != word || is_child => {
                return definer(files, &reached, &[meant, rest].concat());
            }
            _ if is_child && at > 0 => reached = child,
            _ => {
                let mut children = files[&*reached].globs.iter().map(|glob| reached.join(glob.join("/")));
                let has_it =
                    |child: &PathBuf| files.get(&**child).is_some_and(|it| it.names.contains_key(word));
                let Some(child) = children.find(has_it) else { break };
                return definer(files, &child, &path[at..]);
            }
        }
    }
    reached
}

fn imports(code: &BTreeMap<PathBuf, String>) -> Imports {
    let files: BTreeMap<_, _> = code.iter().map(|(module, code)| (module.as_path(), read(code))).collect();
    let of = |module: &Path| {
        let definers = files[module].used.iter().map(|path| definer(&files, module, path));
        definers.filter(|other| other != module).collect()
    };
    code.keys().map(|module| (module.clone(), of(module))).collect()
}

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

fn imports_of_the_library() -> Imports {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut code = BTreeMap::new();
    for file in files_in(&source).iter().filter(|file| file.extension().is_some_and(|end| end == "rs")) {
        let path = file.strip_prefix(&source).unwrap().with_extension("");
        if path != Path::new("main") && path.iter().all(|part| part != "tests") {
            let is_folder = path.ends_with("mod") || path == Path::new("lib");
            code.insert(if is_folder { path.parent().unwrap().into() } else { path }, code_of(file));
        }
    }
    let imports = imports(&code);
    let found = pairs(&imports).count();
    assert!(found > 1000, "only {found} imports were found");
    imports
}

fn pairs(imports: &Imports) -> impl Iterator<Item = (&PathBuf, &PathBuf)> {
    imports.iter().flat_map(|(from, all)| all.iter().map(move |to| (from, to)))
}

fn describe((from, to): (&PathBuf, &PathBuf)) -> String {
    format!("{} imports {}", from.display(), to.display())
}

/// The imports that are part of a circle.
fn in_circles(imports: &Imports) -> Vec<String> {
    let leads_back = |&(from, to): &(&PathBuf, &PathBuf)| {
        let (mut seen, mut open) = (BTreeSet::from([to]), vec![to]);
        while let Some(module) = open.pop() {
            open.extend(imports[module].iter().filter(|next| seen.insert(next)));
        }
        seen.contains(from)
    };
    pairs(imports).filter(leads_back).map(describe).collect()
}

#[test]
fn a_circle_is_found_through_every_form_of_import() {
    let code = [
        ("", "mod r;\npub use r::*;"),
        (
            "r",
            "mod a;\npub use self::c::Item as Exported;\npub(crate) use d::Unused;\nfn f(d: u8) { a::g() }",
        ),
        ("r/a", "use super::{e::{self, E},\n b as other,};"),
        ("r/b", "fn f() { searchlab::Exported::new() }"),
        ("r/c", "use crate::r::f;"),
        ("r/d", "use super::f;"),
        ("r/e", "pub(in crate::r) struct E(std::r::a);"),
    ];
    let code = code.into_iter().map(|(module, code)| (module.into(), code.into())).collect();
    let circle = ["r imports r/a", "r/a imports r/b", "r/b imports r/c", "r/c imports r"];
    assert_eq!(in_circles(&imports(&code)), circle);
}

#[test]
fn imports_point_down_the_order_of_modules() {
    let place = |module: &Path| {
        let place = ORDER.iter().position(|listed| module.starts_with(listed));
        place.unwrap_or_else(|| panic!("`{}` has no place in ORDER", module.display()))
    };
    let imports = imports_of_the_library();
    let upward: Vec<_> = pairs(&imports).filter(|(from, to)| place(to) < place(from)).map(describe).collect();
    assert!(upward.is_empty(), "imports point up:\n{}", upward.join("\n"));
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = in_circles(&imports_of_the_library());
    assert!(circles.is_empty(), "imports go round:\n{}", circles.join("\n"));
}
