//! Instances as bytes.

/// How to keep an instance as a few bytes until it is used, for one that takes far more room than its text.
pub struct Packing<I> {
    /// Appends the instance's bytes.
    pub(crate) pack: fn(&I, &mut Vec<u8>),
    /// Reads the instance that the bytes start with.
    pub(crate) unpack: fn(&[u8]) -> I,
}
