//! Random commands and inputs.

use std::collections::BTreeSet;

use defilade_gameplay::setting::Choice;
use defilade_gameplay::state::*;
use fastrand::Rng;

use crate::play::GRAPPLING;
use crate::rig::{Rig, request};

fn act(rig: &mut Rig, rng: &mut Rng) {
    let states: Vec<_> = rig.cx().rules.states().iter().map(|(state, _)| state).collect();
    let any = states[rng.usize(..states.len())];
    let state = [any, any, any, State::IDLE, State::DEAD][rng.usize(..5)];
    let tag = ["Gear.Hook.Long", "State.Airborne", "State.Cutscene.Skippable"][rng.usize(..3)];
    match rng.u8(..12) {
        0..=2 => {
            let (priority, duration_s) = (rng.i32(0..110), rng.bool().then(|| rng.f64()));
            let request = Request { priority, duration_s, ..request(state) };
            let foreseen = rig.actor.can_transition_to(&request, &rig.cx()).result;
            assert_eq!(rig.send(request), foreseen);
        }
        3 => drop(rig.with(|actor, cx, events| actor.force(state, "", cx, events))),
        4 => _ = rig.restore(),
        5 => rig.set_health([0.0, 20.0, 100.0][rng.usize(..3)]),
        6 => rig.report(|report| report.stamina = Some(f64::from(rng.u8(..2)))),
        7 => rig.set_flag(tag, Some(rng.f64() * 3.0)).unwrap(),
        8 => rig.shared.phase = *GamePhase::ALL.get(rng.usize(..20)).unwrap_or(&GamePhase::InGame),
        9 => rig.with(|actor, cx, _| actor.action_done(Action::from_number(43), cx)),
        _ => {
            let activity = &mut rig.activity;
            (activity.crouched, activity.airborne) = (rng.bool(), rng.bool());
            (activity.aiming, activity.speed_m_s) = (rng.bool(), rng.f64() * 5.0);
            activity.armed = if rng.bool() { Armed::Armed } else { Armed::Unarmed };
            rig.dt_s = 0.004 + rng.f64() * 0.2;
            rig.run(0.2);
        }
    }
}

#[test]
fn the_bit_set_agrees_with_the_reasons_and_nobody_gets_stuck() {
    let mut seen = BTreeSet::new();
    for seed in 0..20 {
        let (mut rig, mut rng) = (Rig::new(GRAPPLING), Rng::with_seed(seed));
        rig.shared.limits.force_depth = 3;
        for _ in 0..200 {
            act(&mut rig, &mut rng);
            rig.events.clear();
            let permitted = rig.actor.permitted(&rig.cx());
            for (action, name) in rig.cx().rules.actions().iter() {
                let verdict = rig.check(action);
                assert_eq!(
                    permitted.contains(action),
                    verdict == PermissionResult::Permitted,
                    "{seed} {name}"
                );
                seen.insert(verdict);
            }
            assert!(!rig.movement().sprint || permitted.contains(Action::SPRINT));
            assert!(rig.actor.force_depth() <= 4, "seed {seed}");

            let mut freed = Rig { activity: Activity::default(), ..rig.clone() };
            for _ in 0..=rig.actor.force_depth() {
                freed.restore();
            }
            assert!(freed.actor.is_alive(), "seed {seed}");
            assert!([State::IDLE, State::INJURED].contains(&freed.run(0.0)), "seed {seed}");
        }
    }
    assert!(seen.iter().eq(PermissionResult::ALL));
}
