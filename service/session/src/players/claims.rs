//! From a player's claim to a `ClaimShot`.

use defilade_gameplay::actor::Actor;
use defilade_gameplay::space::DVec3;
use defilade_gameplay::weapon::reaimed;
use defilade_proto::v1::claim_shot::{Fired, Seen};
use defilade_proto::v1::{self, PlayerClaim};

use super::report::TickReport;
use crate::roster::Member;
use crate::wire::{Space, numbered_weapon};

/// A client that is wrong about its place by more than this has missed a teleport. Its round is not
/// moved, and it shows the correction at once.
pub const LARGEST_ERROR_M: f64 = 1.5;

/// The command for a claim of the coming step. There is none if its weapon does not exist.
pub(super) fn claim_shot(
    claim: &PlayerClaim,
    shooter: &Member,
    tick: &TickReport,
) -> Option<v1::ClaimShot> {
    let arsenal = tick.cx.tuning.weapons();
    let moved = error_m(claim, &shooter.actor, tick)
        .and_then(|error_m| moved_by(claim, error_m, tick.session.space));
    let claim = moved.as_ref().unwrap_or(claim);
    let pellets = claim.pellets.iter().map(|pellet| v1::ClaimedPellet {
        direction: pellet.direction,
        target: tick.session.actor_id(pellet.target).unwrap_or_default().to_owned(),
    });
    Some(v1::ClaimShot {
        actor: shooter.id.clone(),
        shot_id: claim.shot_id,
        weapon: arsenal.get(numbered_weapon(claim.weapon, arsenal)?).name.clone(),
        trigger: claim.trigger,
        fired: Some(Fired::FiredTime(claim.fired_time)),
        seen: Some(Seen::SeenTime(claim.seen_time)),
        origin: claim.origin,
        pellets: pellets.collect(),
        ..v1::ClaimShot::default()
    })
}

/// From where the client had its actor to where that is, if the claim might be refused for it. A
/// client cannot foresee where an enemy will block it.
fn error_m(claim: &PlayerClaim, shooter: &Actor, tick: &TickReport) -> Option<DVec3> {
    let error_m = shooter.body.position - tick.session.space.point_in("", claim.feet?).ok()?;
    let tolerance_m = shooter.profile(&tick.cx).combat.origin_side_tolerance_m;
    (tolerance_m..LARGEST_ERROR_M).contains(&error_m.length()).then_some(error_m)
}

/// The same round from another place, at the same point. It is checked as any claim is, so a client
/// gains nothing by a lie.
fn moved_by(claim: &PlayerClaim, way: DVec3, space: Space) -> Option<PlayerClaim> {
    let origin = space.point_in("", claim.origin?).ok()?;
    let to_aimed = space.point_in("", claim.aimed_at?).ok()? - origin;
    let (from, to) = (to_aimed.try_normalize()?, (to_aimed - way).try_normalize()?);
    let pellets = claim.pellets.iter().map(|pellet| {
        let direction = space.direction_in("", pellet.direction?).ok()?;
        Some(v1::PlayerPellet {
            direction: space.direction(reaimed(direction, from, to)),
            ..*pellet
        })
    });
    let pellets = pellets.collect::<Option<_>>()?;
    let moved = space.point(origin + way).filter(|it| space.point_in("", *it).is_ok())?;
    Some(PlayerClaim { origin: Some(moved), pellets, ..*claim })
}
