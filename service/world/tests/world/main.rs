//! The crate's tests, in one binary so that they link once.

mod capsule;
mod casts;
mod files;
mod navigation;
mod oracle;
mod roaming;
mod shapes;
mod shared;
mod support;
