//! The Rust client of Defilade.
