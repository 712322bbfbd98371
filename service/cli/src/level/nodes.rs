//! `defilade level nodes`.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::{anyhow, ensure};
use defilade_gameplay::setting::Choice;
use defilade_proto::v1::{self, Level, mesh};
use defilade_scenario::{LevelFile, MeshFiles};
use defilade_session::{HostedLevel, Limits, Navigation, coordinates_out};
use defilade_world::Coordinates;
use defilade_world::nav::Navmesh;
use defilade_world::nodes::reachability;

use super::listing::{self, Listed};
use super::picture::{self, Floor, checksum};
use crate::arguments::convention;
use crate::console;
use crate::output::{self, Existing, Output};

/// A bake that takes longer says how far it has got, this often.
const PROGRESS_EVERY: Duration = Duration::from_secs(1);

/// The arguments of `defilade level nodes`.
#[derive(clap::Args)]
pub struct Arguments {
    /// An OBJ, glTF or GLB file; or a scenario or a level, in a `.yaml`, `.yml` or `.json` file.
    file: PathBuf,
    /// Write the YAML here, and not to standard output.
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Draw the level, its navmesh and its nodes from above.
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Replace a list of nodes that differs, and a picture that was edited.
    #[arg(long)]
    force: bool,
    /// Draw only what is under this height, in the unit of the YAML. It takes roofs off.
    #[arg(long, value_name = "HEIGHT", requires = "svg", allow_negative_numbers = true)]
    below: Option<f64>,
    /// The file's axes and unit, if it names none [default: godot for a mesh, or else unreal]
    #[arg(long, value_parser = convention())]
    coordinates: Option<Coordinates>,
    /// A factor on the lengths of a mesh file.
    #[arg(long)]
    scale: Option<f64>,
    /// The axes and unit of the YAML [default: those of the file]
    #[arg(long, value_name = "COORDINATES", value_parser = convention())]
    to: Option<Coordinates>,
}

pub(super) fn run(arguments: &Arguments) -> anyhow::Result<()> {
    let Arguments { file, out, svg, below, force, .. } = arguments;
    for output in [out, svg].into_iter().flatten() {
        let is_input = output.canonicalize().is_ok_and(|it| file.canonicalize().ok() == Some(it));
        ensure!(!is_input, "{} is the level itself; write to another file", output.display());
    }
    let (source, coordinates) = load(arguments)?;
    let to = arguments.to.unwrap_or(coordinates);
    let refused = |refusal| anyhow!("{}: {refusal}", file.display());
    let level = Level { generate_cover_nodes: true, ..source.level };
    let limits = Limits { max_shapes: usize::MAX, max_nodes: usize::MAX, ..Limits::default() };
    let mut hosted =
        HostedLevel::new(&level, coordinates, Arc::new(source.meshes), &limits).map_err(refused)?;
    let navigation = Navigation::new(&hosted, &source.tuning, std::iter::empty(), Arc::default());
    let navmesh = navigation.navmesh(progress()).map_err(refused)?;

    let placed = level.cover_nodes.iter().map(|wire| {
        let refused =
            |refusal| anyhow!("{}: the cover node `{}`: {refusal}", file.display(), wire.id);
        Ok(Listed {
            id: wire.id.clone(),
            node: hosted.read_node(wire).map_err(refused)?,
            generated: false,
        })
    });
    let mut nodes = placed.collect::<anyhow::Result<Vec<_>>>()?;
    for (id, node) in navigation.nodes(&mut hosted).map_err(refused)?.iter() {
        if !level.cover_nodes.iter().any(|placed| placed.id == **id) {
            // Only a generated node knows the height of its cover.
            nodes.push(Listed {
                id: id.to_string(),
                node: *node,
                generated: node.height_m.is_some(),
            });
        }
    }

    let floors = floors(navmesh);
    let drawing = svg.as_deref().map(|path| {
        let ceiling_m = below.map_or(f64::INFINITY, |height| to.length_in(height));
        let title = file.file_name().unwrap_or_default().to_string_lossy();
        (path, checksum::append(picture::svg(&title, hosted.world(), &floors, &nodes, ceiling_m)))
    });
    let yaml = listing::yaml(&nodes, to) + "\n";
    let mut outputs = Vec::new();
    if let Some(path) = out {
        let existing = Existing::replace_if(*force);
        outputs.push(Output { path, kind: listing::KIND, existing, content: yaml.as_bytes() });
    }
    if let Some((path, text)) = &drawing {
        let existing = Existing::replace_if(*force || checksum::is_unedited(path));
        outputs.push(Output { path, kind: picture::KIND, existing, content: text.as_bytes() });
    }
    output::write_all(&outputs)?;
    if out.is_none() {
        console::print_lines(yaml.lines())?;
    }
    console::print_aside(summary(&nodes, &floors, coordinates));
    Ok(())
}

fn load(arguments: &Arguments) -> anyhow::Result<(LevelFile, Coordinates)> {
    let Arguments { file, coordinates, scale, .. } = arguments;
    let extension = file.extension().unwrap_or_default();
    if ["yaml", "yml", "json"].iter().any(|known| extension.eq_ignore_ascii_case(known)) {
        ensure!(scale.is_none(), "--scale is for a mesh file; a level sets `mesh.scale` itself");
        let source = LevelFile::load(file)?;
        let Level { mesh, shapes, .. } = &source.level;
        ensure!(
            mesh.is_some() || !shapes.is_empty(),
            "{} has no `mesh` or `shapes`",
            file.display()
        );
        if let Some((named, given)) = source.coordinates.zip(*coordinates) {
            ensure!(
                named == given,
                "the file is in `{}`; --to sets the output's coordinates",
                named.name()
            );
        }
        let coordinates = source.coordinates.or(*coordinates).unwrap_or(Coordinates::Unreal);
        return Ok((source, coordinates));
    }
    let (coordinates, mut meshes) =
        (coordinates.unwrap_or(Coordinates::Godot), MeshFiles::default());
    let mesh = v1::Mesh {
        hash: meshes.load(file)?,
        coordinates: coordinates_out(coordinates).into(),
        scaling: scale.map(mesh::Scaling::Scale),
        ..Default::default()
    };
    let level = Level { mesh: Some(mesh), ..Level::default() };
    Ok((LevelFile { level, meshes, ..LevelFile::default() }, coordinates))
}

fn progress() -> impl FnMut(usize, usize) {
    let mut said = Instant::now();
    move |done, all| {
        if said.elapsed() >= PROGRESS_EVERY {
            console::print_aside(format_args!("baking the navmesh: {done} of {all} tiles"));
            said = Instant::now();
        }
    }
}

/// The navmesh without its small islands.
fn floors(navmesh: &Navmesh) -> Vec<Floor> {
    let is_reachable = reachability(navmesh);
    let polygons = navmesh.tiles().iter().flat_map(|tile| tile.polygons());
    polygons.filter(|corners| corners.iter().any(|corner| is_reachable(*corner))).collect()
}

fn summary(nodes: &[Listed], floors: &[Floor], coordinates: Coordinates) -> String {
    if floors.is_empty() {
        let name = coordinates.name();
        return format!(
            "read as `{name}`, the level has nowhere to stand; check --coordinates and --scale"
        );
    }
    let generated = || nodes.iter().filter(|listed| listed.generated);
    let (all, edges) =
        (generated().count(), generated().filter(|it| it.node.edge.is_some()).count());
    format!("found {all} nodes: {} at low cover, {edges} at high edges", all - edges)
}
