//! The vector instructions that hot loops use, chosen at run time. Every level gives the same results.

use std::sync::LazyLock;

use fearless_simd::Level;

/// Names a lower level to use in place of the processor's own.
const VARIABLE: &str = "SEARCHLAB_SIMD";

/// Evaluates an expression that is compiled for each level, and may name that level's [`fearless_simd::Simd`].
/// Only code that is inlined into it gains, so what its loops call must be `#[inline(always)]`.
macro_rules! vectorised {
    ($simd:ident => $work:expr) => {
        fearless_simd::dispatch!($crate::search::simd_level(), $simd => $work)
    };
    ($work:expr) => {
        $crate::search::vectorised!(_simd => $work)
    };
}

pub(crate) use vectorised;

/// The best level that the processor has and the user allows.
#[inline]
pub(crate) fn simd_level() -> Level {
    static CHOSEN: LazyLock<Level> = LazyLock::new(|| match simd_limit().as_str() {
        "portable" => Level::baseline(),
        #[cfg(target_arch = "x86_64")]
        "avx2" => Level::new().as_avx2().map_or(Level::new(), Level::Avx2),
        _ => Level::new(),
    });
    *CHOSEN
}

/// `avx2` or `portable`, if the user has asked for no more than that.
pub(crate) fn simd_limit() -> String {
    std::env::var(VARIABLE).unwrap_or_default()
}
