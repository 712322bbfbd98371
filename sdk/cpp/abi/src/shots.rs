//! The client's side of shots: claims, spread and cues.

use std::mem::MaybeUninit;
use std::slice;
use std::sync::Mutex;

use defilade_sdk::v1::event::Kind;
use defilade_sdk::v1::{Command, Cue, Event, Tick};
use defilade_sdk::{ClaimBatcher, cues_to_play, pellet_offset};

use crate::arguments::{exclusive, output};
use crate::error::{DefiladeError, Outcome, catch_errors};
use crate::memory::{DefiladeBuffer, DefiladeBytes, DefiladeText};

/// Numbers one actor's rounds, and gathers their claims until it is time to send them.
pub struct DefiladeClaimBatcher(Mutex<ClaimBatcher>);

/// Where a pellet goes: along `aim + right * R + up * U`, where `aim` is a unit vector, `R` is the
/// level unit vector to its right, and `U` is the upward one across both.
#[repr(C)]
pub struct DefiladePelletOffset {
    /// The part of `R`.
    pub right: f64,
    /// The part of `U`.
    pub up: f64,
}

fn with_batcher<T>(
    batcher: Option<&DefiladeClaimBatcher>,
    call: impl FnOnce(&mut ClaimBatcher) -> T,
) -> Outcome<T> {
    Ok(call(&mut *exclusive("batcher", batcher.map(|batcher| &batcher.0))?))
}

fn as_tick(commands: Outcome<Vec<Command>>) -> DefiladeBuffer {
    let commands = commands.ok().filter(|commands| !commands.is_empty());
    let tick = commands.map(|commands| Tick { commands, ..Tick::default() });
    tick.as_ref().map(DefiladeBuffer::encode).unwrap_or_default()
}

/// Makes a batcher for the actor with this id. The `ClaimTerms` are in its output's `weapon.claims`.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_claim_batcher_new(
    actor: DefiladeText,
    terms: DefiladeBytes,
    batcher: Option<&mut MaybeUninit<Option<Box<DefiladeClaimBatcher>>>>,
) -> Option<Box<DefiladeError>> {
    catch_errors(|| {
        let batcher = output("batcher", batcher)?;
        let made = ClaimBatcher::new(actor.get("actor")?, terms.decode("terms")?);
        *batcher = Some(Box::new(DefiladeClaimBatcher(made.into())));
        Ok(())
    })
}

/// Takes up the `ClaimTerms` of a later output, so that a retune reaches the client.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_claim_batcher_follow(
    batcher: Option<&DefiladeClaimBatcher>,
    terms: DefiladeBytes,
) -> Option<Box<DefiladeError>> {
    catch_errors(|| {
        terms.decode("terms").and_then(|terms| with_batcher(batcher, |it| it.follow(terms)))
    })
}

/// The id that the next claim gets, from which its spread is predicted.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_claim_batcher_next_shot_id(
    batcher: Option<&DefiladeClaimBatcher>,
) -> u64 {
    with_batcher(batcher, |it| it.next_shot_id()).unwrap_or_default()
}

/// Adds a `ClaimShot` at a time on any steady clock, and fills in its actor and its id.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_claim_batcher_push(
    batcher: Option<&DefiladeClaimBatcher>,
    claim: DefiladeBytes,
    now_seconds: f64,
) -> Option<Box<DefiladeError>> {
    catch_errors(|| {
        claim
            .decode("claim")
            .and_then(|claim| with_batcher(batcher, |it| it.push(claim, now_seconds)))
    })
}

/// The commands to send now, as a `Tick` with nothing else; empty if none are due. Call it once a
/// frame. Bytes that are appended to an encoded `Tick` add their commands to it.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_claim_batcher_poll(
    batcher: Option<&DefiladeClaimBatcher>,
    now_seconds: f64,
) -> DefiladeBuffer {
    as_tick(with_batcher(batcher, |it| it.poll(now_seconds)))
}

/// The same with all that wait, as before the weapon is dropped.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_claim_batcher_flush(
    batcher: Option<&DefiladeClaimBatcher>,
) -> DefiladeBuffer {
    as_tick(with_batcher(batcher, ClaimBatcher::flush))
}

/// Frees a batcher, with the claims that wait in it.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_claim_batcher_free(batcher: Option<Box<DefiladeClaimBatcher>>) {
    drop(batcher);
}

/// Predicts a pellet from the session's seed, the shooter's handle and the weapon's present spread.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_pellet_offset(
    seed: u64,
    handle: u32,
    shot_id: u64,
    pellet: u32,
    spread_deg: f64,
) -> DefiladePelletOffset {
    let [right, up] = pellet_offset(seed, handle, shot_id, pellet, spread_deg);
    DefiladePelletOffset { right, up }
}

/// Whether this machine is to play a cue, given its event's `actor` and its `predicted`. The actors
/// that are controlled here have played their predicted cues already.
///
/// # Safety
///
/// `local` has the handles of `local_count` such actors. It may be NULL if there are none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn defilade_should_play_cue(
    actor: u32,
    predicted: bool,
    local: *const u32,
    local_count: usize,
) -> bool {
    // SAFETY: the caller lends that many.
    let local =
        if local.is_null() { &[] } else { unsafe { slice::from_raw_parts(local, local_count) } };
    let kind = Some(Kind::Cue(Cue { predicted, ..Cue::default() }));
    cues_to_play(&[Event { actor, kind, ..Event::default() }], local).next().is_some()
}
