//! Lists and maps from several folders as one, in which the earlier folder comes first.

use std::collections::BTreeMap;

pub(crate) fn add_new<T: Clone + PartialEq>(list: &mut Vec<T>, items: &[T]) {
    for item in items {
        if !list.contains(item) {
            list.push(item.clone());
        }
    }
}

/// Returns the keys for which `own` keeps another value.
pub(crate) fn add_missing<T: PartialEq>(
    own: &mut BTreeMap<String, T>,
    others: BTreeMap<String, T>,
) -> Vec<String> {
    let mut differing = Vec::new();
    for (key, value) in others {
        match own.get(&key) {
            Some(kept) => differing.extend((*kept != value).then_some(key)),
            None => _ = own.insert(key, value),
        }
    }
    differing
}
