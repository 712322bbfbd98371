//! A physics frame in the real Godot, with the add-on and without.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};

use crate::round::median;

const PROJECT: [(&str, &str); 4] = [
    ("project.godot", include_str!("../godot/project.godot")),
    ("frames.gd", include_str!("../godot/frames.gd")),
    ("plain_body.gd", include_str!("../godot/plain_body.gd")),
    (".godot/extension_list.cfg", "res://defilade.gdextension\n"),
];

/// The median time of a frame in µs: with 16 actors in cover on engine traces, with those on hosted
/// traces, and with 16 plain bodies.
pub(crate) fn measure(library: &Path, rounds: usize) -> anyhow::Result<[f64; 3]> {
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join(".godot"))?;
    for (name, text) in PROJECT {
        fs::write(folder.path().join(name), text)?;
    }
    let extension = include_str!("../../../sdk/godot/addon/defilade.gdextension");
    let extension = format!("{extension}linux = \"{}\"\n", library.canonicalize()?.display());
    fs::write(folder.path().join("defilade.gdextension"), extension)?;

    let run = Command::new("godot")
        .args(["--headless", "--fixed-fps", "60", "--script", "frames.gd", "--"])
        .arg(rounds.to_string())
        .current_dir(folder.path())
        .env("GODOT_SILENCE_ROOT_WARNING", "1")
        .env("XDG_DATA_HOME", folder.path())
        .env_remove("DEFILADE_ENDPOINT")
        .output()
        .context("cannot run `godot`")?;
    let complaints = String::from_utf8_lossy(&run.stderr);
    // Frames that follow each other without a pause now and then outrun Jolt's worker threads.
    let is_sound =
        complaints.lines().all(|it| it.contains("job system") || it.contains("CreateJob"));
    ensure!(run.status.success() && is_sound, "Godot failed:\n{complaints}");
    let said = String::from_utf8(run.stdout)?;
    let frames: Vec<[f64; 3]> = said.lines().flat_map(serde_json::from_str).collect();
    ensure!(frames.len() == rounds, "Godot did not finish:\n{said}");
    Ok([0, 1, 2].map(|kind| median(frames.iter().map(|it| it[kind]).collect())))
}
