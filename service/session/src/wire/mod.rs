//! Conversions between the protobuf messages and the rules' own types.

mod ai;
mod cover;
mod event;
mod output;
mod probe;
mod space;
mod state_detail;
mod weapon;
mod weapon_event;

use std::fmt::Display;

use defilade_document::unknown_name;
use defilade_gameplay::saved::InvalidState;
use defilade_gameplay::state::StateError;
use defilade_proto::v1::{Name, NameTable, Refusal, RefusalCode};

pub(crate) use ai::{ai_event, ai_output, handle, layers_in, nodes_ranked};
pub(crate) use cover::{cover_output, side_in};
pub(crate) use event::{aim_log, cover_event, state_event};
pub(crate) use output::{after_unspecified, permission, state_number, state_output};
pub(crate) use probe::Query;
pub(crate) use space::{FURTHEST_M, Space};
pub use space::{coordinates_in, coordinates_out};
pub(crate) use state_detail::state_detail;
pub(crate) use weapon::{
    numbered_weapon, pickup, subject, weapon_description, weapon_descriptions, weapon_number,
    weapon_output,
};
pub(crate) use weapon_event::{cue, trigger, weapon_event, zone};

/// An entry of a name table.
pub(crate) fn name(table: NameTable, number: u32, text: &str) -> Name {
    Name { table: table.into(), number, text: text.to_owned() }
}

pub(crate) fn invalid(field: &str, value: impl Display, rule: impl Into<String>) -> Refusal {
    Refusal::new(RefusalCode::Invalid, field, value, rule)
}

pub(crate) fn unknown(field: &str, value: impl Display, rule: impl Into<String>) -> Refusal {
    Refusal::new(RefusalCode::Unknown, field, value, rule)
}

/// Refuses an id that names no `what`, and suggests a similar one among `known`.
pub(crate) fn unknown_id<'a>(
    field: &str,
    what: &str,
    id: &str,
    known: impl Iterator<Item = &'a str>,
) -> Refusal {
    // A suggestion compares the id with each candidate, so only the first few ids are candidates.
    const MOST_CANDIDATES: usize = 32;
    unknown(field, id, unknown_name(what, id, known.take(MOST_CANDIDATES)))
}

pub(crate) fn unexpected(field: &str, rule: impl Into<String>) -> Refusal {
    Refusal::new(RefusalCode::Unexpected, field, "", rule)
}

/// Reads points of health or of damage.
pub(crate) fn points_in(field: &str, points: f64) -> Result<f64, Refusal> {
    match (0.0..f64::INFINITY).contains(&points) {
        true => Ok(points),
        false => Err(invalid(field, points, "it must be finite and at least 0")),
    }
}

/// Reads an enum's number. prost's getters would take an unknown one for the default.
pub(crate) fn choice<E: TryFrom<i32>>(field: &str, number: i32) -> Result<E, Refusal> {
    E::try_from(number).map_err(|_| invalid(field, number, "the enum has no such value"))
}

/// Turns an error of the state manager into a refusal of `field`. An error that names its own field
/// or value keeps those.
pub(crate) fn state_refusal(field: &str, value: impl Display, error: StateError) -> Refusal {
    let rule = error.to_string();
    match error {
        StateError::Unknown(_) => unknown(field, value, rule),
        StateError::BadName { .. } => invalid(field, value, rule),
        StateError::OutOfRange { field, value, least, most } => {
            let field = if field.starts_with("duration") { "seconds" } else { field };
            invalid(field, value, format!("it must be from {least} to {most}"))
        }
        StateError::TooLong { field, .. } => Refusal::new(RefusalCode::Limit, field, "", rule),
        StateError::Full { .. } => Refusal::new(RefusalCode::Limit, field, value, rule),
    }
}

/// Turns a refusal into a snapshot error, for the checks that messages and snapshots share.
pub(crate) fn invalid_state(refusal: Refusal) -> InvalidState {
    let is_over_limit = refusal.code() == RefusalCode::Limit;
    InvalidState { field: refusal.field, rule: refusal.rule, is_over_limit }
}
