//! What cart authors run: headless plays, checks, tests, the fuzzer and the profiler.

pub mod check;
pub mod fuzz;
pub mod headless;
pub mod info;
pub mod profile;
pub mod subject;
pub mod test;
pub mod threads;
