//! Ball Sort.
