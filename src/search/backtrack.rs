//! Depth-first search of a tree. No state comes twice, so it keeps only the path and the siblings along it.

use super::memory::Arena;
use super::{Ending, Limit, Run, Successors, Word};

/// A record of the stack is a key, and then this mark once the state is expanded. Marked states are the path.
const ON_PATH: Word = 1;

pub(super) fn backtrack(run: &mut Run<'_>) -> Result<Ending, Limit> {
    let start = run.start();
    let words = start.len();
    let (mut stack, mut held) = (Arena::new(words + 1, run.meter()), run.meter().empty_lease());
    let push = |stack: &mut Arena, key: &[Word]| {
        let top = stack.push()?;
        let record = stack.get_mut(top);
        record[..words].copy_from_slice(key);
        record[words] = 0;
        Ok(())
    };
    push(&mut stack, &start)?;
    let mut successors = Successors::default();
    while let Some(top) = stack.len().checked_sub(1) {
        if std::mem::replace(&mut stack.get_mut(top)[words], ON_PATH) == ON_PATH {
            stack.pop();
            continue;
        }
        held.hold_states(stack.len());
        run.expand(&stack.get(top)[..words], &mut successors)?;
        if let Some(goal) = successors.iter().find(|next| next.goal) {
            let path = (0..=top).map(|index| stack.get(index)).filter(|record| record[words] == ON_PATH);
            run.found(path.map(|record| &record[..words]).chain([goal.key]).map(<[Word]>::to_vec).collect());
            return Ok(Ending::Stopped);
        }
        successors.sort_by_estimate();
        successors.iter().rev().try_for_each(|next| push(&mut stack, next.key))?;
    }
    Ok(Ending::Exhausted)
}
