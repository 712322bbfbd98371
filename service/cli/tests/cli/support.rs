use std::fs;
use std::path::Path;

use serde_json::Value;
use tempfile::TempDir;

use crate::binary::defilade;

/// A scenario that passes.
pub(crate) const WALL: &str = include_str!("fixtures/wall.yaml");

/// The flags of the three ways to play.
pub(crate) const MODES: [&[&str]; 3] = [&[], &["--movement", "engine"], &["--traces", "engine"]];

/// The folders of the acceptance scenarios that must pass, from the top of the checkout.
pub(crate) fn acceptance_folders() -> impl Iterator<Item = String> {
    let groups = include_str!("../../../../tests/acceptance-groups").lines();
    groups.map(|group| format!("../shared/acceptance/{group}"))
}

/// A scenario with `hero` on a floor. Its steps start on line 5.
pub(crate) fn on_a_floor(steps: &str) -> String {
    let start = "level:
  shapes: [{id: floor, box: {min: [-3000, -3000, -20], max: [3000, 3000, 0]}}]
actors: [{id: hero, position: [0, 0, 0], look: [1, 0, 0], weapons: [rifle]}]
steps:";
    steps.trim().lines().fold(start.to_owned(), |text, line| format!("{text}\n  - {}", line.trim()))
}

/// A directory to run the command in.
pub(crate) struct Folder(TempDir);

impl Folder {
    pub(crate) fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub(crate) fn with(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path().join(name)).unwrap()
    }

    pub(crate) fn run(&self, arguments: &[&str]) -> Outcome {
        let output = defilade().current_dir(self.path()).args(arguments).output().unwrap();
        Outcome {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

/// Plays a scenario from a file named `s.yaml`.
pub(crate) fn play(scenario: impl AsRef<[u8]>, flags: &[&str]) -> Outcome {
    Folder::new().with("s.yaml", scenario).run(&[&["run", "s.yaml"], flags].concat())
}

#[derive(Debug, PartialEq)]
pub(crate) struct Outcome {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Outcome {
    /// Insists on the exit status, and on some text in either output.
    #[track_caller]
    pub(crate) fn assert(&self, status: i32, parts: &[&str]) -> &Self {
        let all = format!("{}{}", self.stdout, self.stderr);
        let end = &all[all.floor_char_boundary(all.len().saturating_sub(2000))..];
        assert_eq!(self.status, Some(status), "wanted {parts:?} in:\n{end}");
        for part in parts {
            assert!(all.contains(part), "wanted `{part}` in:\n{end}");
        }
        self
    }

    pub(crate) fn json_lines(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
