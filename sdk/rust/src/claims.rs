//! The client's side of claimed shots.

use crate::v1::command::Kind;
use crate::v1::{ClaimShot, ClaimTerms, Command};

/// Numbers one actor's rounds, and gathers their claims until it is time to send them.
///
/// A claim holds all pellets of its round, so a trigger pull is never split over two messages.
#[derive(Clone, Debug)]
pub struct ClaimBatcher {
    actor: String,
    terms: ClaimTerms,
    waiting: Vec<Command>,
    /// The time at which the oldest waiting claim was pushed.
    first_s: f64,
}

impl ClaimBatcher {
    /// A batcher for the actor with this id. The terms are in its output's `weapon.claims`.
    pub fn new(actor: impl Into<String>, terms: ClaimTerms) -> Self {
        Self { actor: actor.into(), terms, waiting: Vec::new(), first_s: 0.0 }
    }

    /// Applies the terms from a later output, so that a retune reaches the client.
    pub fn follow(&mut self, terms: ClaimTerms) {
        let last_shot_id = terms.last_shot_id.max(self.terms.last_shot_id);
        self.terms = ClaimTerms { last_shot_id, ..terms };
    }

    /// The id that the next claim gets, from which its spread is predicted.
    pub fn next_shot_id(&self) -> u64 {
        self.terms.last_shot_id.saturating_add(1)
    }

    /// Queues the claim of a round at `now_s`, on any monotonic clock, and fills in its actor and
    /// id. Set its `fired_time` rather than `seconds_ago`, which would not include the time spent
    /// in the queue.
    pub fn push(&mut self, claim: ClaimShot, now_s: f64) {
        if self.waiting.is_empty() {
            self.first_s = now_s;
        }
        let shot_id = self.next_shot_id();
        self.terms.last_shot_id = shot_id;
        let claim = ClaimShot { actor: self.actor.clone(), shot_id, ..claim };
        self.waiting.push(Command { kind: Some(Kind::ClaimShot(claim)) });
    }

    /// The commands to send now. These are all the waiting claims if the batch is full or its
    /// oldest has waited long enough, and otherwise none. Call it once per frame, after pushing
    /// that frame's rounds.
    pub fn poll(&mut self, now_s: f64) -> Vec<Command> {
        let is_full = self.waiting.len() >= self.terms.max_unvalidated_shots as usize;
        let is_late = now_s - self.first_s >= self.terms.validation_interval;
        if is_full || is_late { self.flush() } else { Vec::new() }
    }

    /// Returns all waiting claims at once. Call it before the weapon is dropped, for example.
    pub fn flush(&mut self) -> Vec<Command> {
        std::mem::take(&mut self.waiting)
    }
}

/// Where a pellet goes, as `[right, up]` across the aim. Its direction is that of
/// `aim + right * R + up * U`, where `aim` is a unit vector, `R` is the level unit vector to its
/// right, and `U` is the upward one across both.
///
/// `seed` is the session's, `handle` is the shooter's, and `spread_deg` is the weapon's at the time.
pub fn pellet_offset(
    seed: u64,
    handle: u32,
    shot_id: u64,
    pellet: u32,
    spread_deg: f64,
) -> [f64; 2] {
    const SPREAD: u64 = 1;
    let roll = |index: u64| {
        let words = [handle.into(), SPREAD, shot_id, 2 * u64::from(pellet) + index];
        let hash = words.into_iter().fold(split_mix(seed), |hash, word| split_mix(hash ^ word));
        (hash >> 11) as f64 / (1_u64 << 53) as f64
    };
    let off = spread_deg.to_radians().tan() * roll(0).sqrt();
    let (sin, cos) = (std::f64::consts::TAU * roll(1)).sin_cos();
    [off * cos, off * sin]
}

/// One step of SplitMix64.
fn split_mix(state: u64) -> u64 {
    let mixed = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ (mixed >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ (mixed >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TERMS: ClaimTerms =
        ClaimTerms { last_shot_id: 7, max_unvalidated_shots: 3, validation_interval: 0.15 };

    fn ids(commands: Vec<Command>) -> Vec<u64> {
        let id = |command: Command| match command.kind {
            Some(Kind::ClaimShot(claim)) if claim.actor == "hero" => claim.shot_id,
            other => panic!("{other:?}"),
        };
        commands.into_iter().map(id).collect()
    }

    #[test]
    fn a_batch_leaves_when_it_is_full_or_its_first_claim_has_waited() {
        let mut batcher = ClaimBatcher::new("hero", TERMS);
        let frames: [(f64, bool, &[u64]); 7] = [
            (1.00, true, &[]),
            (1.02, true, &[]),
            (1.04, true, &[8, 9, 10]),
            (2.00, true, &[]),
            (2.10, true, &[]),
            (2.16, false, &[11, 12]),
            (3.00, false, &[]),
        ];
        for (now_s, fires, sent) in frames {
            if fires {
                batcher.push(ClaimShot::default(), now_s);
            }
            assert_eq!(ids(batcher.poll(now_s)), sent, "at {now_s} s");
        }
    }

    #[test]
    fn late_terms_change_the_batch_size_and_never_reuse_an_id() {
        let mut batcher = ClaimBatcher::new("hero", TERMS);
        batcher.push(ClaimShot::default(), 0.0);
        batcher.follow(ClaimTerms { max_unvalidated_shots: 1, ..TERMS });
        assert_eq!(ids(batcher.poll(0.0)), [8]);
        assert_eq!(batcher.next_shot_id(), 9);
    }
}
