//! The maps that a scenario names, each read once.

use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use super::{map, scenario};
use crate::input::{InputError, Source};
use crate::puzzles::grid::map::Map;

/// The maps in use, by their files. A report reads each of its queries back from an export of its own, and they
/// must share their map as a scenario's do. Any other text has its maps read afresh, since they may have been edited.
static IN_USE: Mutex<BTreeMap<PathBuf, Weak<Map>>> = Mutex::new(BTreeMap::new());

pub(super) struct Maps<'a> {
    scenario: &'a Source,
    by_name: HashMap<&'a str, Arc<Map>>,
    by_file: HashMap<PathBuf, Arc<Map>>,
}

impl<'a> Maps<'a> {
    pub fn new(scenario: &'a Source) -> Self {
        Self { scenario, by_name: HashMap::new(), by_file: HashMap::new() }
    }

    /// A map that cannot be found is the fault of one query, and one that cannot be read refuses them all.
    pub fn get(&mut self, name: &'a str) -> Result<Result<Arc<Map>, String>, InputError> {
        if let Some(map) = self.by_name.get(name) {
            return Ok(Ok(map.clone()));
        }
        let Some(path) = self.scenario.locate(name) else {
            let has_more_fields =
                name.rsplit_once(".map").is_some_and(|(_, rest)| rest.contains([' ', '\t', ';', ',']));
            return Ok(Err(match has_more_fields {
                true => "it has more than nine fields; remove those after its length".into(),
                false => format!(
                    "its map `{name:.200}` is neither there nor beside the scenario; put it beside it"
                ),
            }));
        };
        let file = path.canonicalize().unwrap_or_else(|_| path.clone());
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        let exported = || in_use.get(&file).filter(|_| self.scenario.is_export())?.upgrade();
        let map = match self.by_file.get(&file).cloned().or_else(exported) {
            Some(map) => map,
            None => Arc::new(read(&Source::read(&path)?)?.kept_in(&file)),
        };
        in_use.insert(file.clone(), Arc::downgrade(&map));
        self.by_file.insert(file, map.clone());
        self.by_name.insert(name, map.clone());
        Ok(Ok(map))
    }
}

/// Any queries below the map are not the ones that were asked for.
fn read(source: &Source) -> Result<Map, InputError> {
    map::read(source, &mut source.lines().filter(|(_, line)| scenario::has_content(line)))
}
