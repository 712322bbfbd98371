//! The crate's tests, in one binary so that they link once.

mod capsule;
mod cast_cache;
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
