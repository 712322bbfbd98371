//! What is wrong with a document, and where.

use std::fmt;

/// What is wrong with a document, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The file's name, if the caller gave one.
    pub file: Option<String>,
    /// The line, counted from 1.
    pub line: usize,
    /// The keys that lead to the fault, as in `actors[0].id`. Empty at the top.
    pub path: String,
    /// What is wrong.
    pub message: String,
}

impl Error {
    pub(crate) fn at_line(line: usize, message: impl Into<String>) -> Self {
        Self { file: None, line, path: String::new(), message: message.into() }
    }

    /// The same error, shown with the name of its file.
    #[must_use]
    pub fn in_file(self, file: impl fmt::Display) -> Self {
        Self { file: Some(file.to_string()), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.file {
            Some(file) => write!(f, "{file}:{}: ", self.line)?,
            None => write!(f, "line {}: ", self.line)?,
        }
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
