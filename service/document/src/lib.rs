//! Parses YAML and JSON files into a tree in which every node has its line number.
//!
//! A scalar stays text until the caller asks for a type, so `on` can be read as a boolean or as a
//! name. Every error has the line and the path of its node.
//!
//! ```
//! let root = defilade_document::parse("body:\n  radius_cm: wide\n")?;
//! let error = root.require("body")?.require("radius_cm")?.as_f64().unwrap_err();
//! assert_eq!(
//!     error.in_file("game.yaml").to_string(),
//!     "game.yaml:2: body.radius_cm: expected a number, found `wide`",
//! );
//! # Ok::<(), defilade_document::Error>(())
//! ```

mod error;
mod escape;
mod json;
mod names;
mod node;
mod parse;
mod raw;
mod text;
mod yaml;

pub use error::Error;
pub use escape::{escape, is_unsafe};
pub use names::{nearest, same_name, unknown_name};
pub use node::{Entry, Node};
pub use parse::{decode_text, parse};
pub use text::{Decoded, NOT_UTF_8, decode};
