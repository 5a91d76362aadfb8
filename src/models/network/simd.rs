//! The kernels for each processor.

use std::array::from_fn;

use super::kernel::Job;
use super::rows::LANES;
use crate::search::Instructions;

pub(super) fn run(job: Job<'_>) {
    run_with(Instructions::chosen(), job);
}

#[allow(unsafe_code, reason = "no safe call reaches instructions that are detected at run time")]
pub(super) fn run_with(instructions: Instructions, job: Job<'_>) {
    // SAFETY: `Instructions` names only what the processor has, and its AVX2 includes FMA.
    match instructions {
        #[cfg(target_arch = "x86_64")]
        _ if instructions.has_vnni() => unsafe { x86::avx512(job) },
        #[cfg(target_arch = "x86_64")]
        _ if instructions.level().as_avx2().is_some() => unsafe { x86::avx2(job) },
        _ => portable(job),
    }
}

fn portable(job: Job<'_>) {
    let dot = |a: i32, b: i32| {
        let (a, b) = (a.to_ne_bytes(), b.to_ne_bytes());
        (0..4).map(|byte| i32::from(i16::from(a[byte]) * i16::from(b[byte] as i8))).sum::<i32>()
    };
    job.run::<1, 1, [f32; LANES], [i32; LANES]>(
        |sum, word, vector| from_fn(|lane| word.mul_add(vector[lane], sum[lane])),
        |sum, word, vector| from_fn(|lane| sum[lane] + dot(word, vector[lane])),
    );
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::*;

    use crate::models::network::kernel::Job;

    #[target_feature(enable = "avx512f,avx512vnni")]
    pub(super) fn avx512(job: Job<'_>) {
        job.run::<8, 8, [__m512; 2], [__m512i; 2]>(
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
    pub(super) fn avx2(job: Job<'_>) {
        // One row of integers keeps the multipliers busy, and a row by itself can skip its walls.
        job.run::<2, 1, [__m256; 4], [__m256i; 4]>(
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
