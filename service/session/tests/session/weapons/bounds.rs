//! What one message can cause is bounded, and a bad one is refused by its field.

use defilade_proto::v1::claim_shot::{Fired, Seen};
use defilade_proto::v1::command::Kind;
use defilade_proto::v1::{self, ClaimShot, ClaimedPellet, RefusalCode, SpawnPickup};

use super::{DT, claimant, events, verdicts};
use crate::support::{Controls, Match, Mode, Setup, armed, command, input, refusal, tuning, wire};

fn start(tuning: &str) -> Match {
    let actors =
        [claimant("hero", [0.0; 3], &["rifle"]), armed("other", [9.0, 0.0, 0.0], &["launcher"])];
    Setup::on_floor().tuning(tuning).actors(actors).start(Mode::Hosted)
}

fn claim(change: impl FnOnce(&mut ClaimShot)) -> Kind {
    let (origin, direction) = (wire([0.0, 0.0, 1.0]), wire([0.0, 1.0, 0.0]));
    let mut claim = ClaimShot { actor: "hero".into(), origin, direction, ..Default::default() };
    change(&mut claim);
    Kind::ClaimShot(claim)
}

fn pickup(id: impl ToString) -> Kind {
    let (id, position) = (id.to_string(), wire([50.0, 0.0, 0.0]));
    Kind::SpawnPickup(SpawnPickup { id, weapon: "rifle".into(), position, load: None })
}

#[test]
fn a_bad_command_is_refused_by_its_field() {
    let cases = [
        (claim(|it| it.origin = None), "claim_shot.origin"),
        (claim(|it| it.direction = wire([0.0; 3])), "claim_shot.direction"),
        (claim(|it| it.fired = Some(Fired::SecondsAgo(f64::NAN))), "claim_shot.seconds_ago"),
        (claim(|it| it.seen = Some(Seen::SeenTime(f64::INFINITY))), "claim_shot.seen_time"),
        (claim(|it| it.weapon = "rifel".into()), "claim_shot.weapon"),
        (claim(|it| it.trigger = 9), "claim_shot.trigger"),
        (claim(|it| it.pellets = vec![ClaimedPellet::default()]), "claim_shot.pellets"),
        (claim(|it| it.actor = "other".into()), "claim_shot.actor"),
        (pickup("taken"), "spawn_pickup.id"),
        (
            command!(DropWeapon "hero", weapon: "rifle".into(), pickup: "taken".into()),
            "drop_weapon.pickup",
        ),
        (Kind::RemovePickup(v1::RemovePickup { id: "none".into() }), "remove_pickup.id"),
        (command!(Notify "hero", seconds: -1.0), "notify.seconds"),
        (command!(SetLeftHand "hero", weight: 2.0), "set_left_hand.weight"),
        (command!(SetLeftHand "hero", weight: 1.0), "set_left_hand.actor"),
        (Kind::SetTuning(tuning("weapons: {rifle: {equip_cue: Equip}}")), "set_tuning.text"),
        (
            Kind::SetTuning(tuning("weapons: {shotgun: {primary: {RoundsPerMinute: 60000}}}")),
            "set_tuning.text",
        ),
    ];
    let mut game = start("");
    game.command(pickup("taken"));
    for (command, field) in cases {
        let result = game.tick(DT, [], [command]);
        assert_eq!(refusal(&result.results[0]).unwrap().field, format!("commands[0].{field}"));
        assert_eq!(
            (verdicts(&result.events), super::weapon(&result.actors[0]).ammo),
            (vec![], 600)
        );
    }
}

#[test]
fn claims_and_pickups_beyond_their_limits_are_refused() {
    let floods: [(Vec<Kind>, usize); 2] =
        [(vec![claim(|_| {}); 200], 128), ((0..1100).map(pickup).collect(), 1024)];
    for (commands, limit) in floods {
        let results = start("").tick(DT, [], commands).results;
        let codes: Vec<_> =
            results.iter().map(|result| refusal(result).map(|it| it.code())).collect();
        assert!(codes[..limit].iter().all(Option::is_none));
        assert!(codes[limit..].iter().all(|code| *code == Some(RefusalCode::Limit)));
    }
}

#[test]
fn the_oldest_projectile_makes_room_for_a_new_one() {
    let mut game = start(
        "weapons: {launcher: {primary: {FireMode: full_auto, RoundsPerMinute: 60000, ammo_cost: 0}}}",
    );
    game.input(input("other").looking([0.0, 0.0, 1.0]).holding(|down| down.fire = true));
    let events = game.play(1.25, 4.0);
    let landed: Vec<_> = events!(ProjectileLanded in events).iter().map(|it| it.shot_id).collect();
    assert_eq!(events!(ProjectileSpawned in events).len(), 1250);
    assert_eq!(landed, (1..=1250 - 1024).collect::<Vec<_>>());
}

#[test]
fn cosmetics_are_opt_in_and_a_weapon_is_described_only_when_it_changes() {
    let mut game = start("");
    game.input(input("other").holding(|down| down.fire = true));
    assert_eq!(events!(WeaponDefined in game.play(0.1, 60.0)), []);
    let output = super::weapon(game.actor("other"));
    assert_eq!((output.ammo, output.recoil_pitch, output.feel), (11, 0.0, None));

    let change = "weapons: {pistol: {FirstPersonSkeletalMeshData: {WeaponMesh: SK_Pistol}}}";
    game.session.retune(tuning(change)).unwrap();
    let [pistol] = &events!(WeaponDefined in game.play(0.1, 60.0))[..] else { panic!() };
    let mesh = pistol.settings.iter().find(|setting| setting.key == "first_person.mesh");
    assert_eq!(mesh.unwrap().value, Some(v1::weapon_setting::Value::Text("SK_Pistol".into())));
    assert!(game.session.view().weapons.contains(pistol));
}
