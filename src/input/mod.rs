//! Bytes to text and records, for every reader.
