//! The vector instructions that hot loops use, chosen at run time. Every level gives the same results.

use std::sync::LazyLock;

use fearless_simd::Level;

/// Names a lower level to use in place of the processor's own.
const VARIABLE: &str = "SEARCHLAB_SIMD";

/// Evaluates an expression that is compiled for each level, and may name that level's [`fearless_simd::Simd`].
/// Only code that is inlined into it gains, so what its loops call must be `#[inline(always)]`.
macro_rules! vectorised {
    ($simd:ident => $work:expr) => {
        fearless_simd::dispatch!($crate::search::Instructions::chosen().level(), $simd => $work)
    };
    ($work:expr) => {
        $crate::search::vectorised!(_simd => $work)
    };
}

pub(crate) use vectorised;

/// Instructions that this processor has.
#[derive(Clone, Copy)]
pub(crate) struct Instructions {
    level: Level,
    has_vnni: bool,
}

impl Instructions {
    /// The best that the user allows.
    #[inline]
    pub fn chosen() -> Self {
        static CHOSEN: LazyLock<Instructions> =
            LazyLock::new(|| Instructions::up_to(&std::env::var(VARIABLE).unwrap_or_default()));
        *CHOSEN
    }

    /// The best, unless `limit` is `avx2` or `portable`.
    pub fn up_to(limit: &str) -> Self {
        let best = Level::new();
        let (level, has_vnni) = match limit {
            "portable" => (Level::baseline(), false),
            #[cfg(target_arch = "x86_64")]
            "avx2" => (best.as_avx2().map_or(best, Level::Avx2), false),
            #[cfg(target_arch = "x86_64")]
            _ => (best, is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vnni")),
            #[cfg(not(target_arch = "x86_64"))]
            _ => (best, false),
        };
        Self { level, has_vnni }
    }

    #[inline]
    pub fn level(self) -> Level {
        self.level
    }

    /// AVX-512 with its dot products of bytes. Cascade Lake has these, though its [`Level`] is AVX2.
    #[cfg_attr(not(target_arch = "x86_64"), allow(dead_code))]
    pub fn has_vnni(self) -> bool {
        self.has_vnni
    }
}
