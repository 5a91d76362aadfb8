//! The result files, read and written in one place.
