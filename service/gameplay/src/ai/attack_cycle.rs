//! A bot at its node: taking cover there, and alternating between hiding and attacking.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::event::BotActivity;
use super::node::{Node, NodeKind};
use super::path::is_within;
use super::rating::{NodeCover, attack_spot};
use super::route::approach;
use super::situation::BotSituation;
use super::targeting::Targeting;
use crate::cover::{AimPose, CoverPhase};
use crate::input::{Button, Input, View};
use crate::random::RandomStream;
use crate::space::{DVec3, Side, right_of};

/// How long a bot attacks without seeing a target before it counts its view as blocked. The short
/// time applies when the level is in the way, and the long one when the targets may only be hiding.
const BLOCKED_PATIENCE_S: f64 = 1.0;
const HIDING_PATIENCE_S: f64 = 4.0;

/// Hits within this time after it starts to hide were taken while it ducked. They do not show that
/// its cover has failed.
const DUCKING_S: f64 = 0.7;

/// The time between two tries at taking the cover.
const RETAKE_S: f64 = 1.0;

/// It tries to take cover only within this distance of its node.
const ON_NODE_M: f64 = 0.3;

/// It does not take cover that would pull it further off its node than this.
const MOST_PULL_M: f64 = 0.35;

/// An aim from cover has found its pose within this time. If it has not, the bot cannot aim.
const POSING_S: f64 = 0.3;

/// When it is not in cover, it walks back to its spot once it is further away than this.
const SLACK_M: f64 = 0.08;

/// In cover, it moves at most this far from its node to get to the edge.
const EDGE_SEARCH_M: f64 = 1.0;

pub(super) const TAP: Button = Button { held: false, presses: 1 };

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct AttackCycle {
    #[serde(rename = "stage")]
    phase: CyclePhase,
    /// A number for this visit to a node, which seeds its random durations.
    stay: u64,
    attacks_done: u32,
    /// The time for which it has attacked since it last saw a target.
    blind_s: f64,
    /// When it last came out of hiding.
    emerged_s: Option<f64>,
    /// The most health that it has had in this phase. Damage is measured from here.
    health: f64,
    retake_s: f64,
    /// The cover here would keep it crouched during an attack, so it fights without taking cover.
    keeps_off_wall: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum CyclePhase {
    Hiding {
        since_s: f64,
        until_s: f64,
    },
    Attacking {
        until_s: f64,
        #[serde(default)]
        since_s: f64,
    },
    /// The last attack is over, and goes on only while the bot looks for another node.
    Done,
}

impl AttackCycle {
    pub(super) fn new(node: &Node, stay: u64, now: &BotSituation) -> Self {
        let cycle = Self {
            phase: CyclePhase::Done,
            stay,
            attacks_done: 0,
            blind_s: 0.0,
            emerged_s: None,
            health: now.health,
            retake_s: 0.0,
            keeps_off_wall: false,
        };
        cycle.restart(node, stay, now)
    }

    /// Restarts the cycle at the same node.
    pub(super) fn restart(self, node: &Node, stay: u64, now: &BotSituation) -> Self {
        let cycle = Self { stay, attacks_done: 0, health: now.health, ..self };
        Self { phase: if can_hide_at(node) { cycle.hide(now) } else { cycle.attack(now) }, ..cycle }
    }

    fn is_hiding(&self) -> bool {
        matches!(self.phase, CyclePhase::Hiding { .. })
    }

    pub(super) fn is_done(&self) -> bool {
        self.phase == CyclePhase::Done
    }

    pub(super) fn is_view_blocked(&self, node_cover: Option<NodeCover>) -> bool {
        let may_see = node_cover.is_none_or(|node_cover| node_cover.may_see);
        self.blind_s >= if may_see { HIDING_PATIENCE_S } else { BLOCKED_PATIENCE_S }
    }

    /// Plays one tick of the cycle. The cycle is paused while there is no target.
    pub(super) fn fight(
        &mut self,
        node: &Node,
        node_cover: Option<NodeCover>,
        targeting: &Targeting,
        input: &mut Input,
        now: &BotSituation,
    ) -> BotActivity {
        if !now.has_ammo() && can_hide_at(node) {
            self.phase = self.hide(now);
        } else if targeting.target.is_some() && now.has_ammo() {
            self.advance(node, targeting.has_shot(), now);
        }
        let activity = match targeting.target {
            _ if self.is_hiding() => BotActivity::Hiding,
            Some(_) if now.has_ammo() => BotActivity::Attacking,
            _ => BotActivity::Idle,
        };
        input.view = View::Along(node.forward);
        targeting.watch(input, now);
        if activity == BotActivity::Attacking {
            self.keeps_off_wall |= self.is_kept_down(node, now);
            // Aiming would lock it in the cover that it is trying to leave, so wait until it is
            // out.
            if !self.keeps_off_wall || now.cover.phase == CoverPhase::Normal {
                targeting.attack(self.emerged_s, input, now);
            }
        }
        self.control(node, node_cover, input, now);
        activity
    }

    /// Whether low cover keeps it crouched during an attack. That happens when cover picks a pose
    /// other than standing up, or when the bot has no weapon and so cannot aim.
    fn is_kept_down(&self, node: &Node, now: &BotSituation) -> bool {
        let cannot_aim = now.weapon.is_none()
            && now.may_walk
            && self.emerged_s.is_some_and(|emerged_s| now.is_past(emerged_s + POSING_S));
        node.edge.is_none()
            && now.cover.height.is_some_and(|height| height.low)
            && now.cover.aim_pose.map_or(cannot_aim, |pose| pose != AimPose::Over)
    }

    fn advance(&mut self, node: &Node, sees_target: bool, now: &BotSituation) {
        if !self.is_hiding() {
            self.blind_s = if sees_target { 0.0 } else { self.blind_s + now.dt };
        }
        let (lost, flinch) = (self.health - now.health, now.settings.flinch_damage);
        let can_duck = can_hide_at(node) && node.kind != NodeKind::CrouchOnce;
        let flinches = flinch > 0.0 && lost >= flinch && can_duck;
        let is_hit_while_hiding = flinch > 0.0 && lost > 0.0 && sees_target;
        self.health = self.health.max(now.health);
        self.phase = match self.phase {
            CyclePhase::Hiding { since_s, until_s }
                if !now.is_past(until_s.min(since_s + DUCKING_S)) =>
            {
                self.phase
            }
            CyclePhase::Hiding { since_s, .. }
                if now.is_suppressed
                    && !is_hit_while_hiding
                    && !now.is_past(since_s + now.settings.hide_max_s) =>
            {
                return;
            }
            CyclePhase::Hiding { until_s, .. } if now.is_past(until_s) || is_hit_while_hiding => {
                self.emerged_s = Some(now.now_s);
                self.attack(now)
            }
            CyclePhase::Attacking { until_s, since_s }
                if now.is_past(until_s)
                    || (now.is_suppressed
                        && can_duck
                        && now.is_past(since_s + now.settings.attack_min_s)) =>
            {
                self.attacks_done = self.attacks_done.saturating_add(1);
                if self.attacks_done < self.attacks(node, now) {
                    self.hide(now)
                } else {
                    CyclePhase::Done
                }
            }
            // An attack that is cut short by damage does not count. Counting it could end the
            // cycle, and send the bot running to another node while it is under fire.
            CyclePhase::Attacking { .. } if flinches => self.hide(now),
            _ => return,
        };
        self.health = now.health;
    }

    fn attacks(&self, node: &Node, now: &BotSituation) -> u32 {
        if node.kind != NodeKind::CrouchAndPeek {
            return 1;
        }
        let (least, most) = (now.settings.peeks_min, now.settings.peeks_max);
        least
            + (now.rng.sample(RandomStream::Peeks, self.stay, 0) * f64::from(most - least + 1))
                as u32
    }

    fn hide(&self, now: &BotSituation) -> CyclePhase {
        let range_s = now.settings.hide_min_s..now.settings.hide_max_s;
        CyclePhase::Hiding {
            since_s: now.now_s,
            until_s: self.end_s(RandomStream::Hiding, range_s, now),
        }
    }

    fn attack(&self, now: &BotSituation) -> CyclePhase {
        let range_s = now.settings.attack_min_s..now.settings.attack_max_s;
        CyclePhase::Attacking {
            until_s: self.end_s(RandomStream::Attack, range_s, now),
            since_s: now.now_s,
        }
    }

    /// When a phase that starts now ends, after a random time within `range_s`.
    fn end_s(&self, stream: RandomStream, range_s: Range<f64>, now: &BotSituation) -> f64 {
        let share = now.rng.sample(stream, self.stay, self.attacks_done);
        now.now_s + range_s.start + share * (range_s.end - range_s.start)
    }

    /// Sets the posture, the movement and the cover button. If the wall can be taken as player
    /// cover, the cover system picks the aim pose. Otherwise the bot stands up or steps out by
    /// itself.
    fn control(
        &mut self,
        node: &Node,
        node_cover: Option<NodeCover>,
        input: &mut Input,
        now: &BotSituation,
    ) {
        input.crouch = self.is_hiding() && node.kind != NodeKind::Stand;
        if now.cover.kind.is_sticky() && self.keeps_off_wall {
            input.cover = TAP;
        } else if now.cover.kind.is_sticky() {
            input.movement =
                input_toward_edge(node, now).filter(|_| !input.aim).unwrap_or_default();
        } else if node_cover.is_some_and(|node_cover| self.should_take_cover(node, node_cover, now))
        {
            self.retake_s = now.now_s + RETAKE_S;
            let (camera, crouch) = (Some(now.waist()), input.crouch);
            *input = Input { camera, crouch, cover: TAP, ..Input::looking(node.forward) };
        } else {
            let spot = if self.is_hiding() { node.position } else { attack_spot(node, now) };
            if !is_within(SLACK_M, now.feet(), spot) {
                input.movement = approach(spot, 0.0, now);
            }
        }
    }

    fn should_take_cover(&self, node: &Node, node_cover: NodeCover, now: &BotSituation) -> bool {
        // Low cover would make it crouch.
        let suits_node = node.kind != NodeKind::Stand || node_cover.is_high;
        let reach_m = now.cover_settings.enter_distance_m.min(now.radius_m() + MOST_PULL_M);
        suits_node
            && !self.keeps_off_wall
            && self.attacks_done == 0
            && now.is_past(self.retake_s)
            && (self.is_hiding() || self.retake_s == 0.0)
            && node_cover.distance_m <= reach_m
            && is_within(ON_NODE_M, now.feet(), node.position)
    }
}

fn can_hide_at(node: &Node) -> bool {
    node.kind != NodeKind::Stand || node.edge.is_some()
}

/// The move input that brings a bot in cover to its node's edge, if it is not there.
fn input_toward_edge(node: &Node, now: &BotSituation) -> Option<DVec3> {
    let side = node.edge?;
    let is_there = if side == Side::Left { now.cover.edge_left } else { now.cover.edge_right };
    let is_free = now.cover.phase == CoverPhase::Cover
        && now.cover.animation.step_out_target.is_none()
        && is_within(EDGE_SEARCH_M, now.feet(), node.position);
    (is_free && !is_there).then(|| right_of(node.forward) * side.sign() * 0.5)
}
