//! All that a search asks of the operating system: clocks, threads and pages. WebAssembly has a
//! clock but neither of the others, so there workers take turns and every block is on the heap.

#[cfg(games_module)]
pub(crate) use page::Instant;
pub(crate) use system::CpuClock;
pub(crate) use system::{Pages, run_workers};
#[cfg(not(games_module))]
pub(crate) use web_time::Instant;

pub(crate) const HAS_THREADS: bool = cfg!(not(target_family = "wasm"));

/// The games' worker lends its clock. web-time's would need the module to go through wasm-bindgen.
#[cfg(games_module)]
mod page {
    use std::time::Duration;

    // SAFETY: an import has no other form. The function takes nothing and returns a number, so no call is unsound.
    #[allow(unsafe_code)]
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        safe fn milliseconds() -> f64;
    }

    pub(crate) struct Instant(f64);

    impl Instant {
        pub fn now() -> Self {
            Self(milliseconds())
        }

        pub fn elapsed(&self) -> Duration {
            Duration::from_secs_f64((milliseconds() - self.0).max(0.0) / 1000.0)
        }
    }
}

#[cfg(not(target_family = "wasm"))]
mod system {
    use std::panic::resume_unwind;
    use std::time::Duration;

    pub(crate) use cpu_time::ThreadTime as CpuClock;
    use memmap2::MmapMut;

    /// Zeroed memory straight from the system, on huge pages where it has them.
    pub(crate) struct Pages(MmapMut);

    impl Pages {
        pub fn new(bytes: usize) -> Option<Self> {
            let map = MmapMut::map_anon(bytes).ok()?;
            // Only a hint: a kernel without huge pages refuses it, and nothing else changes.
            #[cfg(target_os = "linux")]
            let _ = map.advise(memmap2::Advice::HugePage);
            Some(Self(map))
        }

        #[inline]
        pub fn bytes(&self) -> &[u8] {
            &self.0
        }

        #[inline]
        pub fn bytes_mut(&mut self) -> &mut [u8] {
            &mut self.0
        }
    }

    /// Calls `own` here, and `work` on each of `others` on a new thread. Their results come with their CPU time.
    pub(crate) fn run_workers<T, W: Send, R: Send>(
        own: impl FnOnce() -> T,
        others: &mut [W],
        work: impl Fn(&mut W) -> R + Sync,
    ) -> (T, Vec<(R, Duration)>) {
        let timed = |worker| {
            let cpu = CpuClock::now();
            (work(worker), cpu.elapsed())
        };
        std::thread::scope(|scope| {
            let threads: Vec<_> = others.iter_mut().map(|worker| scope.spawn(|| timed(worker))).collect();
            let joined =
                threads.into_iter().map(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
            (own(), joined.collect())
        })
    }
}

#[cfg(target_family = "wasm")]
mod system {
    use std::time::Duration;

    pub(crate) use super::Instant as CpuClock;

    pub(crate) struct Pages(Vec<u64>);

    impl Pages {
        pub fn new(bytes: usize) -> Option<Self> {
            let mut words = Vec::new();
            words.try_reserve_exact(bytes / 8).ok()?;
            words.resize(bytes / 8, 0);
            Some(Self(words))
        }

        #[inline]
        pub fn bytes(&self) -> &[u8] {
            bytemuck::cast_slice(&self.0)
        }

        #[inline]
        pub fn bytes_mut(&mut self) -> &mut [u8] {
            bytemuck::cast_slice_mut(&mut self.0)
        }
    }

    pub(crate) fn run_workers<T, W: Send, R: Send>(
        own: impl FnOnce() -> T,
        others: &mut [W],
        work: impl Fn(&mut W) -> R + Sync,
    ) -> (T, Vec<(R, Duration)>) {
        (own(), others.iter_mut().map(|worker| (work(worker), Duration::ZERO)).collect())
    }
}
