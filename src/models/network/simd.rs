//! The kernels for each processor, chosen at run time.

use std::array::from_fn;
use std::sync::LazyLock;

use super::kernel::Job;
use super::rows::LANES;
use crate::search::simd_limit;

/// A set of instructions that this processor has.
#[derive(Clone, Copy)]
pub(super) struct Unit {
    pub name: &'static str,
    pub run: fn(Job<'_>),
}

pub(super) fn run(job: Job<'_>) {
    static CHOSEN: LazyLock<Unit> = LazyLock::new(|| {
        let (units, named) = (units(), simd_limit());
        *units.iter().find(|unit| unit.name == named).unwrap_or(&units[0])
    });
    (CHOSEN.run)(job);
}

/// Fastest first.
pub(super) fn units() -> Vec<Unit> {
    let mut units = Vec::new();
    #[cfg(target_arch = "x86_64")]
    units.extend(x86::units());
    units.extend([Unit { name: "portable", run: portable }]);
    units
}

fn portable(job: Job<'_>) {
    let dot = |a: i32, b: i32| {
        let (a, b) = (a.to_ne_bytes(), b.to_ne_bytes());
        (0..4).map(|byte| i32::from(i16::from(a[byte]) * i16::from(b[byte] as i8))).sum::<i32>()
    };
    job.run::<1, [f32; LANES], [i32; LANES]>(
        |sum, word, vector| from_fn(|lane| word.mul_add(vector[lane], sum[lane])),
        |sum, word, vector| from_fn(|lane| sum[lane] + dot(word, vector[lane])),
    );
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use super::{Job, Unit};

    #[allow(unsafe_code, reason = "no safe call reaches instructions that are detected at run time")]
    pub(super) fn units() -> impl Iterator<Item = Unit> {
        let has_avx512 = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vnni");
        let has_avx2 = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma");
        // SAFETY: each function needs only its instructions, and is listed only if the processor has them.
        let units = [
            has_avx512.then_some(Unit { name: "avx512", run: |job| unsafe { avx512(job) } }),
            has_avx2.then_some(Unit { name: "avx2", run: |job| unsafe { avx2(job) } }),
        ];
        units.into_iter().flatten()
    }

    #[target_feature(enable = "avx512f,avx512vnni")]
    fn avx512(job: Job<'_>) {
        job.run::<8, [__m512; 2], [__m512i; 2]>(
            |sum, word, vector| {
                let step = |at: usize| _mm512_fmadd_ps(_mm512_set1_ps(word), vector[at], sum[at]);
                [step(0), step(1)]
            },
            |sum, word, vector| {
                let step = |at: usize| _mm512_dpbusd_epi32(sum[at], _mm512_set1_epi32(word), vector[at]);
                [step(0), step(1)]
            },
        );
    }

    #[target_feature(enable = "avx2,fma")]
    fn avx2(job: Job<'_>) {
        job.run::<2, [__m256; 4], [__m256i; 4]>(
            |sum, word, vector| {
                let step = |at: usize| _mm256_fmadd_ps(_mm256_set1_ps(word), vector[at], sum[at]);
                [step(0), step(1), step(2), step(3)]
            },
            |sum, word, vector| {
                let step = |at: usize| {
                    let pairs = _mm256_maddubs_epi16(_mm256_set1_epi32(word), vector[at]);
                    _mm256_add_epi32(sum[at], _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)))
                };
                [step(0), step(1), step(2), step(3)]
            },
        );
    }
}
