//! The events of weapons.

use super::blast::Blast;
use super::carried::Carried;
use super::id::{ModeId, WeaponId};
use super::pickup::PickupId;
use super::projectile::Projectile;
use super::round::{Impact, Line, Round, Struck};
use super::settings::WeaponSlot;
use crate::hitbox::Zone;
use crate::input::Trigger;
use crate::presence::ActorId;
use crate::space::DVec3;

/// Takes the events of one actor's weapons.
pub type Emit<'a> = &'a mut dyn FnMut(WeaponEvent);

/// Why a trigger fired nothing, or why a claim does not count.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs, reason = "the fields are the figures that each variant describes")]
pub enum Rejection {
    /// The id has been claimed before, or is too far behind the highest to tell.
    Duplicate { shot_id: u64, highest: u64 },
    /// The actor was not permitted to fire, or had no such weapon and mode in hand.
    NotPermitted,
    /// The weapon has less ammo ready than the round costs.
    NoAmmo { ready: u32, cost: u32 },
    /// The claim is older than the limit, or from the future if its age is negative.
    TooOld { age_s: f64, limit_s: f64 },
    /// The round is this near in time to another, and has to be further.
    FireRate { gap_s: f64, least_s: f64 },
    /// The origin is this far from the shooter's capsule.
    OriginTooFar { distance_m: f64, limit_m: f64 },
    /// The origin is this far from the shooter's axis, and a wall is nearer.
    OriginBehindWall { distance_m: f64, wall_m: f64 },
    /// The round has more pellets than the mode.
    TooManyPellets { pellets: usize, most: u32 },
    /// A pellet is this far from its place in the round's pattern.
    OffPattern { angle_deg: f64, limit_deg: f64 },
    /// A round with a pattern has a higher id than the actor can have reached.
    SkippedIds { shot_id: u64, most: u64 },
    /// The target is this far from the origin, and a wall is nearer.
    Occluded { distance_m: f64, wall_m: f64 },
    /// Nothing of the shooter could be seen from the point that it hit, which is this far away.
    ShooterHidden { distance_m: f64 },
    /// The target of a blow is further off than it reaches, or outside its arc.
    OutOfReach { distance_m: f64, reach_m: f64 },
    /// The pellet missed its target by more than the sweep radius.
    Missed { gap_m: f64, sweep_m: f64 },
    /// The target is dead, gone, in a later life, a team-mate or the shooter.
    CannotBeHurt,
}

/// Why a projectile is gone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FlightEnd {
    /// It hit this.
    Hit(Struck),
    /// Its fuse ended.
    Burst,
    /// Its range or its time ran out.
    Expired,
}

/// How far a reload has come.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ReloadStep {
    /// It has begun, and takes this many seconds.
    Started(f64),
    /// The magazine is filled.
    Finished,
    /// It was broken off, and has moved no ammo.
    Cancelled,
}

/// Something that an actor's weapons did.
#[derive(Clone, Debug, PartialEq)]
pub enum WeaponEvent {
    /// Another weapon is in hand.
    Equipped {
        /// What was in hand.
        from: Option<WeaponId>,
        /// What is in hand now.
        to: Option<WeaponId>,
        /// Where it is held.
        line: Line,
    },
    /// It carries a further weapon.
    Gained(WeaponId),
    /// It no longer carries this one.
    Lost(WeaponId),
    /// A weapon has this ammo now.
    Ammo(Carried),
    /// A reload began or ended.
    Reload(WeaponId, ReloadStep),
    /// It fired a round.
    Fired(Round),
    /// It stopped firing.
    Stopped(ModeId, Line),
    /// A press of a trigger, or of the button of a slot, fired nothing.
    Refused(WeaponSlot, Trigger, Rejection),
    /// A late claim has cost this much of the ammo that was dropped as a pickup.
    SpentFromPickup(PickupId, u32),
    /// A pellet hit something.
    Hit {
        /// What fired it.
        mode: ModeId,
        /// Its round.
        shot_id: u64,
        /// What it hit, and where.
        impact: Impact,
        /// The points that it takes from that.
        damage: f64,
        /// Whether the shooter's client has traced this pellet too.
        predicted: bool,
    },
    /// Someone is to lose health, once all of the tick's shots are fired.
    Hurt {
        /// By what, unless it was by a command.
        weapon: Option<WeaponId>,
        /// Who.
        target: ActorId,
        /// In points.
        amount: f64,
        /// Where it was hit, unless it was by a blast.
        zone: Option<Zone>,
    },
    /// A projectile was launched.
    Launched(Projectile),
    /// A projectile with a fuse has a new course.
    Bounced(Projectile),
    /// A blast went off.
    Exploded(Blast),
    /// A projectile is gone.
    Landed {
        /// As it was at its end.
        projectile: Projectile,
        /// Why.
        end: FlightEnd,
    },
    /// A claimed pellet hit its target.
    Confirmed {
        /// Its round.
        shot_id: u64,
        /// Its place in the claim.
        pellet: u32,
        /// Whom it hit.
        target: ActorId,
        /// Where, at the moment that the shooter saw.
        point: DVec3,
    },
    /// A claim, or one of its pellets, does not count.
    Rejected {
        /// Its round.
        shot_id: u64,
        /// The pellet's place in the claim and its target, unless the whole claim failed.
        pellet: Option<(u32, ActorId)>,
        /// Why.
        reason: Rejection,
    },
}
