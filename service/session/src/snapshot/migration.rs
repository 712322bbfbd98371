//! The one place that turns a snapshot of an earlier format into one of the present format.
//!
//! Each step takes an envelope of one format, and gives the same match in the next. So the code that
//! restores a session knows only the present format. A field that was only added needs no step: it has
//! a serde default. Nothing here can cast, so such state starts as unknown, and the first tick feels it.

use defilade_gameplay::tuning::{OwnKeys, Tuning};
use defilade_proto::v1::Refusal;

use super::MAX_SNAPSHOT_BYTES;
use super::envelope::{Envelope, FORMAT_VERSION, Part};
use super::part::unpack;
use super::scan::Bounds;
use crate::packed::Packed;

type Step = fn(&mut Envelope, &Tuning) -> Result<(), Refusal>;

/// The first step is for format 1. A new format does not compile without a step of its own.
const STEPS: [Step; FORMAT_VERSION as usize - 1] = [from_format_1];

/// `service_tuning` is the tuning file of the service that restores the snapshot.
pub(super) fn migrate(
    mut envelope: Envelope,
    service_tuning: &Tuning,
) -> Result<Envelope, Refusal> {
    while envelope.format_version < FORMAT_VERSION {
        STEPS[envelope.format_version as usize - 1](&mut envelope, service_tuning)?;
        envelope.format_version += 1;
    }
    Ok(envelope)
}

/// Format 1 does not say which keys of its tuning the session has set for itself. They are taken to
/// be all that differ from the service's, so the match keeps every value that it had. Only the
/// default rules that have been corrected change.
fn from_format_1(envelope: &mut Envelope, service_tuning: &Tuning) -> Result<(), Refusal> {
    let bounds = Bounds::loose(MAX_SNAPSHOT_BYTES);
    let mut tuning: Tuning = unpack("tuning", envelope.tuning.as_ref(), bounds)?;
    tuning.migrate_from_version_1();
    envelope.tuning = Some(Part::from(&Packed::of(&tuning)));
    let mut own_keys = OwnKeys::default();
    tuning.own_differences(service_tuning, &mut own_keys);
    envelope.own_keys = Some(Part::from(&Packed::of(&own_keys)));
    Ok(())
}
