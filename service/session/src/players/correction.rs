//! How a wrong prediction is noticed, and the state that mends it.

use defilade_gameplay::actor::{Actor, Context};
use defilade_gameplay::state::{GamePhase, Id, LaterTags, TagTable};
use defilade_proto::v1::Refusal;
use lz4_flex::block::{compress_prepend_size_with_dict, decompress_with_dict, uncompressed_size};
use serde::{Deserialize, Serialize};

use crate::labels::Labels;
use crate::packed::hash;
use crate::roster::Member;
use crate::session::Session;
use crate::wire::invalid;

/// Far more than an actor and the largest tables of tags and labels take.
const MOST_BYTES: usize = 16 << 20;

/// A hash of what a player would notice of a wrong prediction. Health is left out, since updates
/// carry it, and each hit would otherwise cost a correction.
pub(super) fn digest(actor: &Actor, cx: &Context) -> u32 {
    let (presence, body, state) = (actor.presence(), &actor.body, &actor.state);
    let millimetres = (body.position * 1000.0).round().as_i64vec3().to_array();
    let centimetres_a_second = (body.velocity * 100.0).round().as_i64vec3().to_array();
    let arms = actor.arms.as_ref();
    let carried = arms.into_iter().flat_map(|arms| arms.inventory.carried());
    let ammo = carried.fold(0_i64, |sum, it| {
        let parts = [it.weapon.index() as i64, it.ammo.into(), it.ready().into()];
        parts.into_iter().fold(sum, |sum, part| sum.wrapping_mul(1_000_003).wrapping_add(part))
    });
    let permitted = state.abilities(cx).permitted;
    let others = [
        actor.cover.output().phase as i64,
        actor.cover.output().kind.is_sticky().into(),
        cx.tuning.profile_ids().position(|it| it == actor.profile_id()).unwrap_or_default() as i64,
        body.crouched.into(),
        presence.teleports.into(),
        presence.alive.into(),
        state.downed().map_or(0, |downed| 1 + i64::from(downed.help.is_some())),
        state.current().number().into(),
        state.overlay().number().into(),
        state.is_injured().into(),
        state.flag_tags().fold(0, |sum, tag| sum + 1 + i64::from(tag.number())),
        permitted.words().iter().fold(0, |all, word| all.rotate_left(7) ^ *word as i64),
        ammo,
        arms.and_then(|arms| arms.prompt).map_or(0, |pickup| pickup.0.into()),
        actor.notice.is_some().into(),
        actor.team.as_ref().map_or(0, |team| hash(team.as_bytes()) as i64),
    ];
    let all = millimetres.into_iter().chain(centimetres_a_second).chain(others);
    hash(&all.flat_map(i64::to_le_bytes).collect::<Vec<_>>()) as u32
}

/// All that a client needs to go on predicting an actor, apart from the level and the tuning.
#[derive(Serialize, Deserialize)]
pub(super) struct Correction {
    pub(super) member: Member,
    pub(super) phase: GamePhase,
    pub(super) tags: TagTable,
    pub(super) later_tags: LaterTags,
    pub(super) labels: Labels,
}

impl Correction {
    pub(super) fn of(member: &Member, session: &Session) -> Self {
        let globals = &session.globals;
        let actor = member.actor.as_predicted(&globals.context());
        Self {
            member: Member {
                actor,
                id: member.id.clone(),
                deferred_casts: Vec::new(),
                node_query: None,
                ..*member
            },
            phase: globals.phase,
            tags: globals.tags.clone(),
            later_tags: globals.tags.later(),
            labels: session.labels.clone(),
        }
    }
}

/// Compresses each correction against the one before, which has the same keys and most of the same
/// values. Each end of a link has one.
#[derive(Default)]
pub(super) struct CorrectionCodec {
    last: Vec<u8>,
}

impl CorrectionCodec {
    pub(super) fn encode(&mut self, correction: &Correction) -> Vec<u8> {
        let plain = rmp_serde::to_vec_named(correction).expect("MessagePack can hold any state");
        let compressed = compress_prepend_size_with_dict(&plain, &self.last);
        self.last = plain;
        compressed
    }

    pub(super) fn decode(&mut self, bytes: &[u8]) -> Result<Correction, Refusal> {
        let damaged = |error: &dyn ToString| invalid("correction", "", error.to_string());
        let (length, block) = uncompressed_size(bytes).map_err(|error| damaged(&error))?;
        let plain = decompress_with_dict(block, length.min(MOST_BYTES), &self.last);
        self.last = plain.map_err(|error| damaged(&error))?;
        rmp_serde::from_slice(&self.last).map_err(|error| damaged(&error))
    }
}
