//! Queues and merges the ticks that are submitted while another is in flight, and remembers the
//! latest inputs.

use std::collections::{BTreeMap, VecDeque};

use prost::Message;

use crate::Names;
use crate::v1::command::Kind;
use crate::v1::input::{SeenTarget, View, Viewpoint, Who};
use crate::v1::{ActorOutput, Body, Buttons, Input, NameTable, Presses, Tick, Vec3};

/// Merged commands stay far below the smallest message limit that a service can have.
const MAX_MERGED_COMMAND_BYTES: usize = 8 << 10;

#[derive(Debug, Default)]
pub(crate) struct Outbox {
    /// The queued ticks. There is at most one, unless some could not be merged.
    waiting: VecDeque<Tick>,
    /// By actor id: the latest move input, and the buttons that the service knows to be down.
    moves: BTreeMap<String, Vec3>,
    held: BTreeMap<String, Buttons>,
}

impl Outbox {
    pub(crate) fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    pub(crate) fn put(&mut self, tick: Tick, names: &Names) {
        remember(&mut self.moves, &tick, names, |input| input.r#move);
        let Some(waiting) = self.waiting.back_mut().filter(|it| can_merge(it, &tick)) else {
            return self.waiting.push_back(tick);
        };
        waiting.dt += tick.dt;
        waiting.commands.extend(tick.commands);
        waiting.return_probes |= tick.return_probes;
        for later in tick.inputs {
            let id = actor_id(&later, names);
            let is_same = |it: &&mut Input| id.is_some() && actor_id(it, names) == id;
            match waiting.inputs.iter_mut().rfind(is_same) {
                Some(earlier) => {
                    let held = id.and_then(|id| self.held.get(id)).copied().unwrap_or_default();
                    *earlier = merge_inputs(std::mem::take(earlier), later, held);
                }
                None => waiting.inputs.push(later),
            }
        }
    }

    pub(crate) fn take(&mut self, names: &Names) -> Option<Tick> {
        let tick = self.waiting.pop_front()?;
        if has_valid_dt(&tick) {
            remember(&mut self.held, &tick, names, |input| input.buttons);
        }
        Some(tick)
    }

    /// Adapts an old output for a stale frame: the actor moves by its raw input, and does not
    /// repeat a jump.
    pub(crate) fn apply_raw_input(&self, actor: &mut ActorOutput, names: &Names) {
        let Some(cover) = &mut actor.cover else { return };
        cover.jump = false;
        let raw = names.text(NameTable::Actors, actor.handle).and_then(|id| self.moves.get(id));
        let Some(&Vec3 { x, y, z }) = raw.filter(|_| actor.ai.is_none()) else { return };
        let length = x.hypot(y).hypot(z);
        let way =
            [x, y, z].map(|part| if length.is_finite() { part / length.max(1.0) } else { 0.0 });
        cover.move_input = Some(way.into());
        cover.desired_velocity = Some(way.map(|part| part * cover.max_speed).into());
        cover.guided = false;
    }
}

/// Notes one field of each of the tick's inputs, after forgetting the actors that it despawns.
fn remember<T>(
    known: &mut BTreeMap<String, T>,
    tick: &Tick,
    names: &Names,
    field: fn(&Input) -> Option<T>,
) {
    for command in &tick.commands {
        if let Some(Kind::Despawn(despawn)) = &command.kind {
            known.remove(&despawn.actor);
        }
    }
    for (id, value) in tick.inputs.iter().filter_map(|it| actor_id(it, names).zip(field(it))) {
        match known.get_mut(id) {
            Some(entry) => *entry = value,
            None => drop(known.insert(id.to_owned(), value)),
        }
    }
}

pub(crate) fn actor_id<'a>(input: &'a Input, names: &'a Names) -> Option<&'a str> {
    match input.who.as_ref()? {
        Who::Actor(id) => Some(id),
        Who::Handle(handle) => names.text(NameTable::Actors, *handle),
    }
}

fn has_valid_dt(tick: &Tick) -> bool {
    (0.0..f64::INFINITY).contains(&tick.dt)
}

/// Whether two ticks may be merged. A tick that the service might refuse is kept separate, so that
/// the refusal does not affect the other.
fn can_merge(earlier: &Tick, later: &Tick) -> bool {
    let is_plain = |tick: &Tick| {
        let has_tuning = tick.commands.iter().any(|it| matches!(it.kind, Some(Kind::SetTuning(_))));
        has_valid_dt(tick) && !has_tuning && tick.inputs.iter().all(is_finite)
    };
    let commands = earlier.commands.iter().chain(&later.commands);
    let bytes: usize = commands.map(Message::encoded_len).sum();
    is_plain(earlier) && is_plain(later) && bytes <= MAX_MERGED_COMMAND_BYTES
}

fn is_finite(input: &Input) -> bool {
    let view = input.view.map(|(View::Look(it) | View::LookAt(it) | View::Cursor(it))| it);
    let camera = if let Some(Viewpoint::Camera(it)) = input.viewpoint { Some(it) } else { None };
    let Body { position, velocity, facing, muzzle, capsule, .. } = input.body.unwrap_or_default();
    let boxes = || input.hit_boxes.iter().flat_map(|all| &all.boxes);
    let vectors = [input.r#move, view, camera, position, velocity, facing, muzzle].into_iter();
    let vectors = vectors.chain(boxes().flat_map(|it| [it.start, it.end])).flatten();
    let sizes =
        capsule.into_iter().flat_map(|it| [it.radius, it.standing_height, it.crouched_height]);
    let seen_target = input.seen_target.map(|SeenTarget::SeenTargetDistance(it)| it);
    let sizes = sizes.chain(boxes().map(|it| it.radius)).chain(seen_target);
    vectors.flat_map(<[f64; 3]>::from).chain(sizes).all(f64::is_finite)
}

/// Merges two inputs of one actor into one that loses no press. `held` is what was down before both.
// Every field is listed, so that adding one to `Input` forces a decision on how it merges.
pub fn merge_inputs(earlier: Input, later: Input, held: Buttons) -> Input {
    let was_down = earlier.buttons.unwrap_or(held);
    let presses = Presses::default().plus(earlier.presses, held, was_down);
    let presses = presses.plus(later.presses, was_down, later.buttons.unwrap_or(was_down));
    let body = match (earlier.body, later.body) {
        (Some(earlier), Some(later)) => Some(Body {
            position: later.position.or(earlier.position),
            velocity: later.velocity.or(earlier.velocity),
            facing: later.facing.or(earlier.facing),
            capsule: later.capsule.or(earlier.capsule),
            teleported: later.teleported || earlier.teleported,
            ..later
        }),
        (earlier, later) => later.or(earlier),
    };
    Input {
        who: later.who,
        sequence: if later.sequence == 0 { earlier.sequence } else { later.sequence },
        r#move: later.r#move.or(earlier.r#move),
        view: later.view.or(earlier.view),
        viewpoint: later.viewpoint.or(earlier.viewpoint),
        shoulder: if later.shoulder == 0 { earlier.shoulder } else { later.shoulder },
        perspective: later.perspective.or(earlier.perspective),
        buttons: later.buttons.or(earlier.buttons),
        presses: Some(presses).filter(|presses| *presses != Presses::default()),
        body,
        report: later.report.or(earlier.report),
        hit_boxes: later.hit_boxes.or(earlier.hit_boxes),
        seen_target: later.seen_target.or(earlier.seen_target),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::v1::{Command, Despawn};

    fn firing(dt: f64, fire: bool) -> Tick {
        let buttons = Some(Buttons { fire, ..Buttons::default() });
        let input = Input { who: Some(Who::Actor("hero".into())), buttons, ..Input::default() };
        Tick { dt, inputs: vec![input], ..Tick::default() }
    }

    /// The `dt` and the presses of what is sent, once the service knows the trigger to be `held`.
    fn sent(held: bool, ticks: &[(f64, bool)]) -> Vec<(f64, u32)> {
        let (mut outbox, names) = (Outbox::default(), Names::default());
        outbox.put(firing(1.0, held), &names);
        outbox.take(&names);
        ticks.iter().for_each(|&(dt, fire)| outbox.put(firing(dt, fire), &names));
        let ticks = std::iter::from_fn(|| outbox.take(&names));
        ticks.map(|tick| (tick.dt, tick.inputs[0].presses.unwrap_or_default().fire)).collect()
    }

    #[test]
    fn merged_ticks_count_each_pull_of_a_trigger_once() {
        assert_eq!(sent(false, &[(1.0, true), (1.0, false)]), [(2.0, 1)]);
        assert_eq!(sent(false, &[(1.0, true), (1.0, true), (1.0, true)]), [(3.0, 1)]);
        assert_eq!(sent(false, &[(1.0, true), (1.0, false), (1.0, true)]), [(3.0, 2)]);
        assert_eq!(sent(true, &[(1.0, true), (1.0, false)]), [(2.0, 0)]);
        assert_eq!(sent(true, &[(1.0, false), (1.0, true)]), [(2.0, 1)]);
    }

    #[test]
    fn what_might_be_refused_stays_apart() {
        let doing =
            |kind| Tick { commands: vec![Command { kind: Some(kind) }], ..firing(1.0, true) };
        let mut lost = firing(1.0, true);
        lost.inputs[0].view = Some(View::Look([f64::NAN; 3].into()));
        let despawn = |bytes| doing(Kind::Despawn(Despawn { actor: "x".repeat(bytes) }));
        let tuning = doing(Kind::SetTuning(Default::default()));
        for (tick, waiting) in [(lost, 3), (tuning, 3), (despawn(3000), 2), (despawn(9), 1)] {
            let mut outbox = Outbox::default();
            (0..3).for_each(|_| outbox.put(tick.clone(), &Names::default()));
            assert_eq!(outbox.waiting.len(), waiting);
        }
    }

    #[test]
    fn a_bad_dt_spoils_no_other_tick() {
        let ticks = [(1.0, false), (-1.0, false), (2.0, false), (3.0, false)];
        assert_eq!(sent(false, &ticks), [(1.0, 0), (-1.0, 0), (5.0, 0)]);
    }
}
