//! The settings that generated nodes depend on.

use defilade_gameplay::body::BodySettings;
use defilade_gameplay::cover::CoverSettings;
use defilade_gameplay::saved::InvalidState;
use defilade_gameplay::setting::validate_settings;
use serde::{Deserialize, Serialize};

/// An actor's settings, with the defaults in place of all that do not affect nodes. So two of them
/// are equal if they give the same nodes, and a change of a speed finds none anew.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NodeSettings {
    pub(super) body: BodySettings,
    pub(super) cover: CoverSettings,
}

impl NodeSettings {
    /// For actors with these settings.
    pub fn new(body: &BodySettings, cover: &CoverSettings) -> Self {
        let body = BodySettings {
            radius_m: body.radius_m,
            standing_height_m: body.standing_height_m,
            crouched_height_m: body.crouched_height_m,
            eye_drop_m: body.eye_drop_m,
            step_height_m: body.step_height_m,
            max_slope_deg: body.max_slope_deg,
            ..BodySettings::default()
        };
        Self { body, cover: cover.for_nodes() }
    }

    /// Checks settings that were read from a snapshot.
    pub fn validate(&self) -> Result<(), InvalidState> {
        validate_settings(&self.body, "node_settings.body")?;
        validate_settings(&self.cover, "node_settings.cover")
    }
}
