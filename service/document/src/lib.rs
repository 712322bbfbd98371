//! YAML and JSON files as a tree that knows its lines.
//!
//! A scalar stays text until a reader asks for a type, so `on` is a switch to one reader and a name
//! to another. Every reader fails with the line and the path of the node.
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
mod names;
mod node;
mod parse;
mod text;

pub use error::Error;
pub use names::{nearest, same_name, unknown_name};
pub use node::{Entry, Node};
pub use parse::parse;
pub use text::decode_text;
