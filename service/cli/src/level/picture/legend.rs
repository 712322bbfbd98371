//! What the picture's marks mean, and its scale.

use std::ops::RangeInclusive;

use defilade_gameplay::ai::NodeKind;

use super::{HEADER, LEAST_RISE_M, Listed, MARGIN, View, floor_colour, symbol};

/// The room that the legend takes under the map.
pub(super) const HEIGHT: f64 = 100.0;

const COLUMN: f64 = 228.0;
const ROW: f64 = 24.0;

pub(super) fn svg(nodes: &[&Listed], heights: &RangeInclusive<f64>, view: &View) -> String {
    let (lowest_m, highest_m) = (*heights.start(), *heights.end());
    let node =
        |kind, edge, generated| symbol(kind, edge, generated, "translate(8 -5) scale(28)", "");
    let kind = |kind, edge, label: &str| {
        let count = nodes.iter().filter(|listed| listed.node.kind == kind).count();
        (node(kind, edge, true), format!("{label}: {count}"))
    };
    let swatch = |paint: &str, label: &str| {
        (format!(r#"<path {paint} d="M0-12h20v14H0z"/>"#), label.to_owned())
    };
    let floor = |share| format!(r#"fill="{}""#, floor_colour(share));
    let rise_m = highest_m - lowest_m;
    let mut floors = vec![swatch(&floor(0.0), "navmesh")];
    if rise_m > 1.0 {
        floors.push(swatch(
            &floor(rise_m / rise_m.max(LEAST_RISE_M)),
            &format!("navmesh, {rise_m:.1} m higher"),
        ));
    }
    let placed = nodes.iter().filter(|listed| !listed.generated).count();
    let columns = [
        vec![
            kind(NodeKind::CrouchAndPeek, None, "crouch and peek"),
            kind(NodeKind::CrouchOnce, None, "crouch once"),
            kind(NodeKind::Stand, Some(1.0), "stand, with its step out"),
        ],
        vec![
            (node(NodeKind::CrouchAndPeek, None, false), format!("placed by hand: {placed}")),
            (String::new(), "A tip points at the threat.".to_owned()),
        ],
        floors,
        vec![
            swatch(r#"class="high""#, "high solid, or a mesh's wall"),
            swatch(r#"class="low""#, "low solid"),
            swatch(r#"class="no-cover""#, "marked as no cover"),
        ],
    ];
    let mut lines = vec![scale_bar(view)];
    for (column, entries) in (0..).zip(columns) {
        for (row, (mark, label)) in (0..).zip(entries) {
            let x = MARGIN + f64::from(column) * COLUMN;
            let y = HEADER + view.size.y + 32.0 + f64::from(row) * ROW;
            let text = format!(r#"<text x="32">{label}</text>"#);
            lines.push(format!(r#"<g transform="translate({x} {y:.0})">{mark}{text}</g>"#));
        }
    }
    lines.join("\n")
}

fn scale_bar(view: &View) -> String {
    let round_lengths = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u32.pow(power)));
    let fitting = round_lengths.take_while(|metres| f64::from(*metres) * view.per_metre <= 160.0);
    let metres = fitting.last().unwrap_or(1);
    let length = f64::from(metres) * view.per_metre;
    let start = MARGIN + view.size.x - length;
    format!(
        r#"<path class="wall" d="M{start:.1} 26v6h{length:.1}v-6"/><text x="{:.1}" y="33" text-anchor="end">{metres} m</text>"#,
        start - 8.0
    )
}
