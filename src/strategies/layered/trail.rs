//! The expanded states of a sweep, at six bytes each: a parent and a fingerprint. That is enough to
//! find any of them again by walking from the start.

use searchlab::search::{Cost, Lease, Limit, Meter, Path, Run, Successors, Word, key};

const CHUNK: usize = 4096;

/// An expanded state's place among the trails of all the workers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Step(pub Word);

impl Step {
    /// The parent of the start.
    pub const NONE: Self = Self(Word::MAX);
}

#[derive(Clone, Copy)]
#[repr(C, packed(2))]
struct Mark {
    parent: Step,
    fingerprint: u16,
}

/// One worker's expanded states. Worker `w` of `n` numbers its steps `w`, `w + n`, `w + 2n`, ….
pub(super) struct Trail {
    chunks: Vec<Vec<Mark>>,
    len: usize,
    worker: usize,
    workers: usize,
    lease: Lease,
}

impl Trail {
    pub fn new(worker: usize, workers: usize, meter: &Meter) -> Self {
        Self { chunks: Vec::new(), len: 0, worker, workers, lease: meter.empty_lease() }
    }

    #[inline]
    pub fn push(&mut self, parent: Step, key: &[Word]) -> Result<Step, Limit> {
        let number = self.len * self.workers + self.worker;
        if number >= Step::NONE.0 as usize {
            return Err(Limit::Memory);
        } else if self.len.is_multiple_of(CHUNK) {
            self.lease.resize((self.len + CHUNK) * size_of::<Mark>())?;
            self.chunks.push(Vec::with_capacity(CHUNK));
        }
        self.chunks[self.len / CHUNK].push(Mark { parent, fingerprint: fingerprint(key) });
        self.len += 1;
        Ok(Step(number as Word))
    }

    /// Brings the run's count of stored states up to date.
    pub fn report(&mut self) {
        self.lease.hold_states(self.len);
    }
}

/// The cheapest path to a goal through states with the fingerprints of `last` and its ancestors.
///
/// The path that the sweep took is one of them. Any other is a true path too, so a clash of
/// fingerprints costs a few expansions and nothing else.
pub(super) fn retrace(run: &mut Run<'_>, trails: &[&Trail], last: Step) -> Result<Path, Limit> {
    let mark = |step: Step| {
        let (trail, index) = (trails[step.0 as usize % trails.len()], step.0 as usize / trails.len());
        (step != Step::NONE).then(|| trail.chunks[index / CHUNK][index % CHUNK])
    };
    let marks: Vec<Mark> = std::iter::successors(mark(last), |child| mark(child.parent)).collect();
    let wanted = marks.iter().rev().skip(1).map(|mark| Some(mark.fingerprint)).chain([None]);

    // Every state reached, with its cost and its parent's place in this list.
    let mut tree: Vec<(Vec<Word>, Cost, usize)> = vec![(run.start(), 0, 0)];
    let (mut tips, mut successors) = (0..1, Successors::default());
    for wanted in wanted {
        for tip in tips.clone() {
            run.expand(&tree[tip].0, &mut successors)?;
            let fitting =
                successors.iter().filter(|next| (!next.goal).then(|| fingerprint(next.key)) == wanted);
            for next in fitting {
                let entry = (next.key.to_vec(), tree[tip].1.saturating_add(next.cost), tip);
                match tree[tips.end..].iter_mut().find(|twin| twin.0 == entry.0) {
                    Some(twin) if entry.1 < twin.1 => *twin = entry,
                    Some(_) => {}
                    None => tree.push(entry),
                }
            }
        }
        tips = tips.end..tree.len();
    }
    let goal = tips.min_by_key(|&goal| tree[goal].1).expect("a state has the same successors every time");
    let back = std::iter::successors(Some(goal), |&at| (at != 0).then(|| tree[at].2));
    let mut path: Path = back.map(|at| tree[at].0.clone()).collect();
    path.reverse();
    Ok(path)
}

#[inline(always)]
fn fingerprint(key: &[Word]) -> u16 {
    (key::hash(key) >> 16) as u16
}
