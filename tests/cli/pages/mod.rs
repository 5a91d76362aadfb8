//! What is written for people to read: reports, traces and the site.

mod games;
mod report;
mod serve;
mod site;
mod trace;
