//! Statistics, charts and pages, made from stored results.
