//! The crate's tests, in one binary so that they link once.

mod capsule;
mod casts;
mod empties;
mod files;
mod navigation;
mod nodes;
mod oracle;
mod roaming;
mod shapes;
mod shared;
mod support;
mod vicinity;
