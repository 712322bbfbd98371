//! The parts of the `defilade` command that tests and benchmarks use too.

pub mod bench;
pub mod console;
pub mod demo;
pub mod engine;
pub mod level;
pub mod meshes;
pub mod replay;
pub mod run;
pub mod save;
pub mod scenario;
pub mod tuning;
pub mod vectors;

mod output;
mod text;
