//! `defilade level`.

mod listing;
mod nodes;
mod picture;

use std::path::PathBuf;
use std::process::ExitCode;

use defilade_scenario::read_mesh_file;
use defilade_world::Summary;
use glam::DVec3;
use serde_json::json;

use crate::console;

/// The subcommands of `defilade level`.
#[derive(clap::Subcommand)]
pub enum Command {
    /// Print a level's triangle count, area and bounds, in the file's own unit and axes.
    Inspect {
        /// An OBJ, glTF or GLB file, which may be gzipped.
        file: PathBuf,
        /// Print one JSON object.
        #[arg(long)]
        json: bool,
    },
    /// Find a level's cover nodes, print them as YAML, and draw them.
    Nodes(nodes::Arguments),
}

/// Carries out a subcommand.
pub fn run(command: Command) -> anyhow::Result<ExitCode> {
    match command {
        Command::Inspect { file, json } => {
            let summary = read_mesh_file(&file)?.1.summary();
            let text = if json { as_json(summary) } else { as_text(summary) };
            console::print_lines(text.lines())?;
        }
        Command::Nodes(arguments) => nodes::run(&arguments)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn as_json(Summary { triangles, area, bounds }: Summary) -> String {
    let (min, max) = bounds.map(|(min, max)| (min.to_array(), max.to_array())).unzip();
    json!({ "triangles": triangles, "area": area, "min": min, "max": max }).to_string()
}

fn as_text(Summary { triangles, area, bounds }: Summary) -> String {
    // Past six decimals, a file's single precision shows.
    let shown = |number| rounded(number, 6);
    let mut text = format!("triangles  {triangles}\narea       {}", shown(area));
    if let Some((min, max)) = bounds {
        let corner = |corner: DVec3| corner.to_array().map(shown).join(", ");
        text += &format!("\nmin        [{}]\nmax        [{}]", corner(min), corner(max));
    }
    text
}

/// Without trailing zeros, or a sign on zero.
fn rounded(number: f64, decimals: u32) -> String {
    let factor = f64::from(10_u32.pow(decimals));
    ((number * factor).round() / factor + 0.0).to_string()
}
