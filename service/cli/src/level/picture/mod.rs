//! A level from above, with its navmesh and its nodes, as SVG. Forward is up the page.

pub(super) mod checksum;
mod legend;
mod plan;

use std::ops::RangeInclusive;

use defilade_gameplay::ai::{Node, NodeKind};
use defilade_gameplay::setting::Choice;
use defilade_gameplay::space::{FORWARD, yaw_between_deg};
use defilade_world::World;
use glam::{DVec2, DVec3};

use self::plan::Mark;
use super::listing::Listed;
use crate::output::Kind;

const MARGIN: f64 = 24.0;
const HEADER: f64 = 48.0;
const MAP_WIDTH: f64 = 912.0;

/// A level is drawn larger than the usual width, up to a point, rather than below this scale.
const LEAST_PER_METRE: f64 = 16.0;
const LONGEST_SIDE: f64 = 4000.0;

/// A solid that rises less than this above its base, or above the lowest floor, is drawn as ground
/// or as low cover.
const GROUND_M: f64 = 0.35;
const LOW_M: f64 = 1.46;

/// The colours of the floors span at least this height.
const LEAST_RISE_M: f64 = 6.0;

const STYLE: &str = "<style>
path{stroke-linejoin:round;stroke-linecap:round}
.ground{fill:#f1f3f5}
.low{fill:#c3cad3;stroke:#7b8794}
.high{fill:#3e4c59;stroke:#1f2933}
.no-cover{fill:#f4d9dc;stroke:#b8737b;stroke-dasharray:3 3}
.wall{fill:none;stroke:#3e4c59;stroke-width:1.6}
.walkable{stroke:#fff;stroke-opacity:.6;stroke-width:.6}
.node{stroke:#fff;stroke-width:.06}
.placed{stroke:#1f2933;stroke-width:.09}
.crouch_and_peek{fill:#e8590c}
.crouch_once{fill:#9c36b5}
.stand{fill:#1864ab}
</style>";

/// How the title of every picture ends.
const TITLE_END: &str = " from above, with its navmesh and cover nodes</title>";

pub(super) const KIND: Kind = Kind {
    name: "picture of a level",
    matches: |start| String::from_utf8_lossy(start).contains(TITLE_END),
};

/// The corners of a polygon of the navmesh.
pub(super) type Floor = Vec<DVec3>;

/// From metres to the page.
struct View {
    top_left: DVec2,
    per_metre: f64,
    size: DVec2,
}

impl View {
    fn around(points: impl Iterator<Item = DVec2>) -> Self {
        let bounds = points.map(|point| (point, point));
        let (min, max) = bounds.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
        let extent = (max - min).max(DVec2::ONE);
        let fitting = MAP_WIDTH / extent.max_element();
        let per_metre = fitting.max(LEAST_PER_METRE).min(LONGEST_SIDE / extent.max_element());
        let size = (extent * per_metre).max(DVec2::X * MAP_WIDTH);
        let left = min.x.midpoint(max.x) - size.x / per_metre / 2.0;
        Self { top_left: DVec2::new(left, max.y), per_metre, size }
    }

    fn at(&self, point: DVec2) -> String {
        let offset = (point - self.top_left) * self.per_metre;
        format!("{:.1} {:.1}", MARGIN + offset.x, HEADER - offset.y)
    }

    fn line(&self, points: impl IntoIterator<Item = DVec2>) -> String {
        format!("M{}", points.into_iter().map(|point| self.at(point)).collect::<Vec<_>>().join(" "))
    }
}

/// What lies wholly above `ceiling_m` is left out.
pub(super) fn svg(
    title: &str,
    world: &World,
    floors: &[Floor],
    nodes: &[Listed],
    ceiling_m: f64,
) -> String {
    let marks = world.shapes().flat_map(|(_, shape)| plan::marks(shape));
    let marks: Vec<_> = marks.filter(|(_, [base_m, _])| *base_m < ceiling_m).collect();
    let floors: Vec<_> =
        floors.iter().filter(|floor| floor.iter().any(|it| it.z < ceiling_m)).collect();
    let nodes: Vec<_> = nodes.iter().filter(|listed| listed.node.position.z < ceiling_m).collect();
    let outlines = marks.iter().flat_map(|(mark, _)| mark.points()).copied();
    let corners = floors.iter().copied().flatten();
    let points = corners.chain(nodes.iter().map(|listed| &listed.node.position));
    let view = View::around(outlines.chain(points.map(|point| point.truncate())));
    let heights = floors.iter().map(|floor| (height_m(floor), height_m(floor)));
    let (lowest_m, highest_m) =
        heights.reduce(|a, b| (a.0.min(b.0), a.1.max(b.1))).unwrap_or_default();
    let heights = lowest_m..=highest_m;

    // What is higher is painted later. A floor goes over the solid that it lies on.
    let marks = marks.iter().map(|(mark, span)| (span[1], solid(mark, *span, lowest_m, &view)));
    let floors = floors.iter().map(|floor| {
        let top_m = floor.iter().map(|corner| corner.z).fold(f64::MIN, f64::max);
        (top_m + GROUND_M, walkable(floor, &heights, &view))
    });
    let mut layers: Vec<_> = marks.chain(floors).collect();
    layers.sort_by(|a, b| a.0.total_cmp(&b.0));

    let page = view.size + DVec2::new(2.0 * MARGIN, HEADER + legend::HEIGHT);
    let (DVec2 { x: width, y: height }, title) = (page.ceil(), escaped(title));
    let mut lines = vec![
        format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, DejaVu Sans, sans-serif" font-size="13" fill="#1f2933">"##
        ),
        format!("<title>{title}{TITLE_END}"),
        STYLE.to_owned(),
        format!(r##"<rect width="{width}" height="{height}" fill="#fff"/>"##),
        format!(r#"<text x="{MARGIN}" y="32" font-size="16" font-weight="bold">{title}</text>"#),
    ];
    lines.extend(layers.into_iter().map(|(_, layer)| layer));
    lines.extend(nodes.iter().map(|listed| marker(listed, &view)));
    lines.push(legend::svg(&nodes, &heights, &view));
    lines.join("\n") + "\n</svg>\n"
}

fn height_m(floor: &Floor) -> f64 {
    floor.iter().map(|corner| corner.z).sum::<f64>() / floor.len() as f64
}

fn solid(mark: &Mark, [base_m, top_m]: [f64; 2], lowest_floor_m: f64, view: &View) -> String {
    let rise_m = top_m - base_m.max(lowest_floor_m);
    let (class, close) = match mark {
        Mark::Wall(_) => ("wall", ""),
        Mark::Solid { .. } if rise_m < GROUND_M => ("ground", "z"),
        Mark::Solid { no_cover: true, .. } => ("no-cover", "z"),
        Mark::Solid { .. } => (if rise_m < LOW_M { "low" } else { "high" }, "z"),
    };
    format!(r#"<path class="{class}" d="{}{close}"/>"#, view.line(mark.points().iter().copied()))
}

fn walkable(floor: &Floor, heights: &RangeInclusive<f64>, view: &View) -> String {
    let (lowest_m, highest_m) = (*heights.start(), *heights.end());
    let outline = view.line(floor.iter().map(|corner| corner.truncate()));
    let fill =
        floor_colour((height_m(floor) - lowest_m) / (highest_m - lowest_m).max(LEAST_RISE_M));
    format!(r#"<path class="walkable" fill="{fill}" d="{outline}z"/>"#)
}

/// From green for the lowest floor, at 0, to sand for the highest, at 1.
fn floor_colour(share: f64) -> String {
    let colour = DVec3::new(178.0, 221.0, 205.0).lerp(DVec3::new(250.0, 232.0, 170.0), share);
    let [red, green, blue] = colour.to_array().map(|part| part.round() as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn marker(Listed { id, node, generated }: &Listed, view: &View) -> String {
    let (at, yaw_deg) = (view.at(node.position.truncate()), yaw_between_deg(FORWARD, node.forward));
    let scale = view.per_metre.clamp(14.0, 40.0);
    let place = format!("translate({at}) rotate({:.0}) scale({scale:.1})", yaw_deg.round() + 0.0);
    let Node { kind, edge, .. } = *node;
    symbol(kind, edge.map(|side| side.sign()), *generated, &place, id)
}

/// A drop, a body across, whose tip points up the page at the threat. At an edge, an arrow shows
/// the step out.
fn symbol(kind: NodeKind, edge: Option<f64>, generated: bool, place: &str, title: &str) -> String {
    let (kind, rim) = (kind.name(), if generated { "node" } else { "placed" });
    let arrow = edge.map_or(String::new(), |sign| {
        format!(r#"<path transform="scale({sign} 1)" d="M.3-.09.56.07.3.23z"/>"#)
    });
    let drop = r#"<path d="M0-.34.18-.09A.24.24 0 1 1-.18-.09z"/>"#;
    let title = escaped(title);
    format!(
        r#"<g class="{rim} {kind}" transform="{place}"><title>{title}</title>{drop}{arrow}</g>"#
    )
}

fn escaped(text: &str) -> String {
    let printable = text.replace(char::is_control, " ");
    printable.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
