//! The parts of the `defilade` command that tests and benchmarks use too.

pub mod bench;
pub mod console;
pub mod demo;
pub mod level;
pub mod replay;
pub mod run;
pub mod save;
pub mod tuning;

mod arguments;
mod output;
