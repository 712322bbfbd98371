//! A bad input or command is refused with its field and changes nothing, and the rest of the tick
//! runs.

use defilade_proto::v1::RefusalCode::{
    Duplicate, Invalid, Limit, NotPermitted, Unexpected, Unknown,
};
use defilade_proto::v1::command::Kind;
use defilade_proto::v1::input::{Report, View, Viewpoint, Who};
use defilade_proto::v1::{
    self, Body, Command, Input, MovementMode, Refusal, RefusalCode, Shape, Spawn, Tick, TickResult,
    set_flag, set_vitals, shape,
};
use defilade_session::{Limits, Progress};

use crate::support::{
    Controls, Match, Mode, Setup, armed, block, command, input, is_finite, refusal, spawn, tuning,
    wire,
};

const DT: f64 = 1.0 / 60.0;
const NAN: f64 = f64::NAN;
const INFINITY: f64 = f64::INFINITY;
const HERE: [f64; 3] = [0.0; 3];

/// The code, the end of the field's path, a part of the value, and a part of the rule.
type Wanted = (RefusalCode, &'static str, &'static str, &'static str);

/// `hero` is about to take cover. The engine moves `statue` in every mode, and keeps its weapons.
fn setup() -> Setup {
    let statue =
        Spawn { movement: MovementMode::Engine.into(), ..spawn("statue", [9.0, 0.0, 0.0]) };
    Setup::on_floor()
        .shapes([block("wall", [-3.0, 1.5, 0.0], [3.0, 1.9, 1.1])])
        .actors([armed("hero", HERE, &["rifle"]), statue])
}

#[track_caller]
fn check(refusal: Option<&Refusal>, (code, field, value, rule): Wanted) {
    let refusal = refusal.unwrap_or_else(|| panic!("`{field}` was taken as `{value}`"));
    let fits = refusal.code() == code
        && refusal.field.ends_with(field)
        && refusal.value.contains(value)
        && refusal.rule.contains(rule);
    assert!(fits, "{refusal:?} is not {:?}", (code, field, value, rule));
}

/// A match that gets bad messages, and one that gets only the rest.
struct Twins {
    game: Match,
    twin: Match,
}

impl Twins {
    fn new(setup: &Setup, mode: Mode) -> Self {
        Self { game: setup.start(mode), twin: setup.start(mode) }
    }

    fn both(&mut self, command: &Kind) {
        self.game.command(command.clone());
        self.twin.command(command.clone());
    }

    /// Plays a tick with bad parts ahead of good ones, and then checks that nothing came of them.
    fn play(mut self, bad_input: Option<Input>, bad_command: Option<Kind>) -> TickResult {
        let good_input = input("hero").tapping(|presses| presses.cover = 1);
        let good_command = flag("Good", None);
        let inputs = bad_input.into_iter().chain([good_input.clone()]);
        let result =
            self.game.tick(DT, inputs, bad_command.into_iter().chain([good_command.clone()]));
        let clean = self.twin.tick(DT, [good_input], [good_command]);

        let (refusals, results) = (Vec::new(), clean.results.clone());
        assert_eq!(TickResult { refusals, results, ..result.clone() }, clean);
        self.check_alike();
        result
    }

    fn check_alike(&mut self) {
        for _ in 0..8 {
            assert_eq!(self.game.tick(0.1, [], []), self.twin.tick(0.1, [], []));
        }
        assert_eq!(self.game.session.view(), self.twin.session.view());
    }

    #[track_caller]
    fn refuse(self, command: Kind, wanted: Wanted) {
        check(refusal(&self.play(None, Some(command)).results[0]), wanted);
    }
}

fn flag(tag: &str, seconds: Option<f64>) -> Kind {
    command!(SetFlag "hero", tag: tag.into(), duration: seconds.map(set_flag::Duration::Seconds))
}

fn force(state: &str) -> Kind {
    command!(ForceState "hero", state: state.into())
}

#[rustfmt::skip]
fn bad_inputs() -> Vec<(Input, Wanted)> {
    // Each has good parts too, which must not be taken either.
    let hero = || Input { sequence: 9, ..input("hero").moving([1.0, 0.0, 0.0]).holding(|down| down.fire = true) };
    let body = |body| Input { body: Some(body), ..input("statue").moving([1.0, 0.0, 0.0]) };
    let moved = Body { position: wire([5.0, 5.0, 0.0]), grounded: true, ..Body::default() };
    let capsule = Some(v1::Capsule { radius: 0.3, standing_height: 50.0, crouched_height: 1.0 });
    vec![
        (hero().moving([NAN, 0.0, 0.0]), (Invalid, "inputs[0].move", "NaN", "finite")),
        (hero().moving([0.0, 1e300, 0.0]), (Invalid, "inputs[0].move", "1e300", "within")),
        (hero().looking(HERE), (Invalid, "look", "[0.0, 0.0, 0.0]", "zero")),
        (hero().looking([0.0, 0.0, -INFINITY]), (Invalid, "look", "-inf", "finite")),
        (hero().looking_at([INFINITY; 3]), (Invalid, "look_at", "inf", "finite")),
        (Input { view: wire([NAN; 3]).map(View::Cursor), ..hero() }, (Invalid, "cursor", "NaN", "finite")),
        (Input { viewpoint: wire([2e7; 3]).map(Viewpoint::Camera), ..hero() }, (Invalid, "camera", "20000000", "1e7")),
        (Input { seen_target: Some(v1::input::SeenTarget::SeenTargetDistance(-1.0)), ..hero() }, (Invalid, "seen_target_distance", "-1", "from 0")),
        (Input { shoulder: 7, ..hero() }, (Invalid, "shoulder", "7", "no such value")),
        (Input { report: Some(Report::ReportedCover(0)), ..hero() }, (Unexpected, "reported_cover", "", "not reported")),
        (Input { who: None, ..hero() }, (Invalid, "actor", "", "an actor or a handle")),
        (Input { who: Some(Who::Handle(77)), ..hero() }, (Unknown, "handle", "77", "no actor")),
        (input("heron"), (Unknown, "actor", "heron", "did you mean `hero`")),
        (body(Body { position: wire([NAN; 3]), ..moved }), (Invalid, "body.position", "NaN", "finite")),
        (body(Body { velocity: wire([1e30; 3]), ..moved }), (Invalid, "body.velocity", "1e30", "within")),
        (body(Body { facing: wire(HERE), ..moved }), (Invalid, "body.facing", "0.0", "zero")),
        (body(Body { muzzle: wire([INFINITY; 3]), ..moved }), (Invalid, "body.muzzle", "inf", "finite")),
        (body(Body { capsule, ..moved }), (Invalid, "body.capsule.standing_height", "50", "0.01 to 10")),
    ]
}

#[rustfmt::skip]
fn bad_commands() -> Vec<(Kind, Wanted)> {
    let guest = || spawn("guest", HERE);
    let ai = || Some(v1::Ai { targets: vec!["ghost".into()], layers: vec![] });
    let (health, stamina) = (set_vitals::NewHealth::Health, set_vitals::NewStamina::Stamina);
    let half_good = "body:\n  run_speed_cm_s: 100\n  radius_cm: 9000";
    vec![
        (Kind::Spawn(spawn("", HERE)), (Invalid, "commands[0].spawn.id", "", "empty")),
        (Kind::Spawn(spawn("hero", HERE)), (Duplicate, "spawn.id", "hero", "already")),
        (Kind::Spawn(spawn(&"x".repeat(257), HERE)), (Limit, "spawn.id", "xxx", "256")),
        (Kind::Spawn(spawn("guest", [NAN; 3])), (Invalid, "spawn.position", "NaN", "finite")),
        (Kind::Spawn(armed("guest", HERE, &["rifle", "pistle"])), (Unknown, "spawn.weapons", "pistle", "pistol")),
        (Kind::Spawn(Spawn { look: wire(HERE), ..guest() }), (Invalid, "spawn.look", "0.0", "zero")),
        (Kind::Spawn(Spawn { cover: 9, ..guest() }), (Invalid, "spawn.cover", "9", "no such value")),
        (Kind::Spawn(Spawn { shots: -1, ..guest() }), (Invalid, "spawn.shots", "-1", "no such value")),
        (Kind::Spawn(Spawn { health: 9, ..guest() }), (Invalid, "spawn.health", "9", "no such value")),
        (Kind::Spawn(Spawn { profile: "tank".into(), ..guest() }), (Unknown, "spawn.profile", "tank", "profile")),
        (Kind::Spawn(Spawn { ai: ai(), ..guest() }), (Unknown, "spawn.ai.targets", "ghost", "actor")),
        (command!(Despawn "ghost"), (Unknown, "despawn.actor", "ghost", "actor")),
        (command!(Teleport "hero"), (Invalid, "teleport.position", "", "given")),
        (command!(Teleport "hero", position: wire([1e9; 3])), (Invalid, "teleport.position", "1000000000", "within")),
        (command!(SetControl "hero", ai: ai()), (Unknown, "set_control.ai.targets", "ghost", "actor")),
        (command!(SetTeam "hero", team: "x".repeat(300)), (Limit, "set_team.team", "xxx", "256")),
        (command!(SetTargets "hero"), (Unexpected, "set_targets.actor", "", "bot")),
        (command!(SetProfile "hero", profile: "tank".into()), (Unknown, "set_profile.profile", "tank", "profile")),
        (command!(ApplyDamage "hero", amount: NAN), (Invalid, "apply_damage.amount", "NaN", "finite")),
        (command!(ApplyDamage "hero", amount: -5.0), (Invalid, "apply_damage.amount", "-5", "at least 0")),
        (command!(ApplyDamage "hero", amount: 5.0, instigator: "ghost".into()), (Unknown, "instigator", "ghost", "actor")),
        (command!(SetVitals "hero", new_health: Some(health(INFINITY))), (Invalid, "set_vitals.health", "inf", "from 0")),
        (command!(SetVitals "hero", new_health: Some(health(5.0)), new_stamina: Some(stamina(2.0))), (Invalid, "set_vitals.stamina", "2", "0 to 1")),
        (command!(RequestState "hero", state: "siting".into()), (Unknown, "request_state.state", "siting", "sitting")),
        (command!(RequestState "hero", state: "sitting".into(), priority: 101), (Invalid, "priority", "101", "0 to 100")),
        (command!(RequestState "hero", state: "sitting".into(), seconds: NAN), (Invalid, "seconds", "NaN", "from 0")),
        (force("asleep"), (Unknown, "force_state.state", "asleep", "state")),
        (command!(RestoreState ""), (Unknown, "restore_state.actor", "", "actor")),
        (command!(CheckAction "hero", action: "x".repeat(300)), (Limit, "check_action.action", "xxx", "256")),
        (command!(SetOverlay "hero", overlay: "riffle".into()), (Unknown, "set_overlay.overlay", "riffle", "rifle")),
        (flag("", None), (Invalid, "set_flag.tag", "", "empty")),
        (flag("Two..Dots", None), (Invalid, "set_flag.tag", "Two..Dots", "valid")),
        (flag("Lit", Some(-2.0)), (Invalid, "set_flag.seconds", "-2", "from 0")),
        (flag("Lit", Some(NAN)), (Invalid, "set_flag.seconds", "NaN", "from 0")),
        (command!(ClearFlag "hero"), (Invalid, "clear_flag.tag", "", "empty")),
        (Kind::SetPhase(v1::SetPhase { phase: 99 }), (Invalid, "set_phase.phase", "99", "phases")),
        (command!(GiveWeapon "hero", weapon: "spoon".into()), (Unknown, "give_weapon.weapon", "spoon", "weapon")),
        (command!(DropWeapon "hero", weapon: "pistol".into()), (Unknown, "drop_weapon.weapon", "pistol", "carry")),
        (command!(Equip "hero", weapon: "pistol".into()), (Unknown, "equip.weapon", "pistol", "carry")),
        (command!(Equip "statue"), (Unexpected, "equip.actor", "", "engine keeps")),
        (Kind::SetTuning(tuning(half_good)), (Invalid, "set_tuning.text", "", "radius_cm")),
        (Kind::SetTuning(tuning("body: {run_sped_cm_s: 1}")), (Invalid, "set_tuning.text", "", "run_speed_cm_s")),
        (Kind::SetTuning(tuning("body: {radius_cm: .nan}")), (Invalid, "set_tuning.text", "", "radius_cm")),
        (Kind::SetTuning(tuning("body: [")), (Invalid, "set_tuning.text", "", "line")),
    ]
}

#[rustfmt::skip]
fn bad_level_changes() -> Vec<(Kind, Wanted)> {
    use shape::Geometry::{Cylinder, Hull, Mesh};
    let add = |geometry| Kind::AddShape(Shape { id: "new".into(), geometry, ..Shape::default() });
    let flat = [HERE, [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [1.0, 1.0, 0.0]].map(Into::into).into();
    let shift = v1::MoveShape { id: "wall".into(), position: wire([0.0, 9.0, 0.0]), ..Default::default() };
    vec![
        (Kind::AddShape(block("wall", HERE, [1.0; 3])), (Duplicate, "add_shape.id", "wall", "")),
        (Kind::AddShape(block("new", [NAN; 3], [1.0; 3])), (Invalid, "box.min", "NaN", "finite")),
        (Kind::AddShape(block("new", HERE, [1.0, -2.0, 1.0])), (Invalid, "box.max", "", "-2")),
        (add(None), (Invalid, "add_shape.geometry", "", "a box")),
        (add(Some(Cylinder(v1::Cylinder { height: 1.0, ..Default::default() }))), (Invalid, "cylinder.radius", "0", "above 0")),
        (add(Some(Hull(v1::Hull { points: flat, ..Default::default() }))), (Invalid, "add_shape.id", "new", "plane")),
        (add(Some(Mesh(v1::Mesh { hash: "abc".into(), ..Default::default() }))), (Unknown, "mesh.hash", "abc", "upload")),
        (Kind::MoveShape(v1::MoveShape { id: "door".into(), ..shift.clone() }), (Unknown, "move_shape.id", "door", "unknown shape")),
        (Kind::MoveShape(v1::MoveShape { velocity: wire([NAN; 3]), ..shift.clone() }), (Invalid, "velocity", "NaN", "finite")),
        (Kind::MoveShape(v1::MoveShape { forward: wire([0.0, 0.0, 1.0]), ..shift }), (Invalid, "forward", "", "up axis")),
        (Kind::RemoveShape(v1::RemoveShape { id: "door".into() }), (Unknown, "remove_shape.id", "door", "unknown shape")),
    ]
}

#[test]
fn a_bad_input_is_refused_whole_and_alone() {
    for mode in Mode::ALL {
        for (bad, wanted) in bad_inputs() {
            let refusals = Twins::new(&setup(), mode).play(Some(bad), None).refusals;
            check(refusals.first(), wanted);
            assert_eq!(refusals.len(), 1);
        }
    }
    let body = Input { body: Some(Body::default()), ..input("hero") };
    let result = Twins::new(&setup(), Mode::Hosted).play(Some(body), None);
    check(result.refusals.first(), (Unexpected, "inputs[0].body", "", "the service moves"));
}

#[test]
fn a_bad_command_is_refused_whole_and_alone() {
    for mode in Mode::ALL {
        for (bad, wanted) in bad_commands() {
            Twins::new(&setup(), mode).refuse(bad, wanted);
        }
    }
    for (bad, wanted) in bad_level_changes() {
        Twins::new(&setup(), Mode::Hosted).refuse(bad, wanted);
    }
}

#[test]
fn a_command_that_the_modes_or_the_rules_exclude_is_refused() {
    let hosted = Spawn { movement: MovementMode::Hosted.into(), ..spawn("guest", HERE) };
    Twins::new(&setup(), Mode::Engine)
        .refuse(Kind::Spawn(hosted), (Unexpected, "spawn.movement", "", "hosted traces"));

    let mut twins = Twins::new(&setup(), Mode::Hosted);
    twins.both(&force("dead"));
    twins.refuse(command!(Equip "hero"), (NotPermitted, "equip.actor", "hero", ""));

    let shape = Kind::AddShape(block("new", HERE, [1.0; 3]));
    let commands = vec![Command { kind: Some(shape) }, Command { kind: None }];
    let mut game = setup().start(Mode::Engine);
    let progress = game.session.tick(Tick { commands, ..Tick::default() }).unwrap();
    let Progress::Done(result) = progress else { panic!("{progress:?}") };
    check(refusal(&result.results[0]), (Unexpected, "add_shape", "", "engine keeps the level"));
    check(refusal(&result.results[1]), (Invalid, "commands[1].kind", "", "empty"));
}

#[test]
fn each_limit_admits_its_figure_and_no_more() {
    let limits = Limits {
        max_actors: 3,
        max_shapes: 3,
        max_force_depth: 1,
        max_flags: 1,
        max_id_bytes: 7,
        ..Limits::default()
    };
    let guest = |id| Kind::Spawn(spawn(id, [5.0, 0.0, 0.0]));
    let shape = |id| Kind::AddShape(block(id, [7.0; 3], [8.0; 3]));
    for (last, too_many, wanted) in [
        (guest("third"), guest("fourth"), (Limit, "spawn.id", "fourth", "3 actors")),
        (shape("third"), shape("fourth"), (Limit, "add_shape.id", "fourth", "3 shapes")),
        (force("hiding"), force("sitting"), (Limit, "force_state.state", "sitting", "limit is 1")),
        (flag("Good", None), flag("More", None), (Limit, "set_flag.tag", "More", "limit is 1")),
        (
            shape("seventh"),
            flag("Eighteen", None),
            (Limit, "set_flag.tag", "Eighteen", "limit is 7"),
        ),
    ] {
        let mut setup = setup();
        setup.limits = limits;
        let mut twins = Twins::new(&setup, Mode::Hosted);
        twins.both(&last);
        twins.refuse(too_many, wanted);
    }
}

#[test]
fn a_tick_with_a_bad_dt_is_refused_whole() {
    for (dt, shown) in [(NAN, "NaN"), (INFINITY, "inf"), (-0.1, "-0.1"), (1e-9, "0.000000001")] {
        let mut twins = Twins::new(&setup(), Mode::Hosted);
        let inputs = vec![input("hero").moving([1.0, 0.0, 0.0])];
        let commands = vec![Command { kind: Some(force("dead")) }];
        let refused = twins.game.send(Tick { dt, inputs, commands, ..Tick::default() });
        check(refused.as_ref().err(), (Invalid, "dt", shown, "finite"));
        twins.check_alike();
    }
}

#[test]
fn a_bad_retune_is_refused_and_the_host_hears_nothing_of_it() {
    let mut twins = Twins::new(&setup(), Mode::Hosted);
    let refused = twins.game.session.retune(tuning("state: {max_health: 5, max_helth: 6}"));
    check(refused.as_ref().err(), (Invalid, "tuning.text", "", "max_helth"));
    twins.play(None, None);
}

#[test]
#[rustfmt::skip]
fn a_bad_opening_is_refused_with_the_path_of_its_fault() {
    let with = |change: fn(&mut v1::Open)| {
        let mut setup = setup();
        change(&mut setup.open);
        setup
    };
    for (setup, wanted) in [
        (with(|open| open.coordinates = 9), (Invalid, "coordinates", "9", "no such value")),
        (with(|open| open.traces = 9), (Invalid, "traces", "9", "no such value")),
        (with(|open| open.session_id = "x".repeat(300)), (Limit, "session_id", "xxx", "256")),
        (setup().tuning("covr: {}"), (Invalid, "tuning.text", "", "did you mean `cover`")),
        (setup().actors([spawn("hero", HERE)]), (Duplicate, "actors[2].id", "hero", "already")),
        (setup().shapes([block("new", HERE, [NAN; 3])]), (Invalid, "level.shapes[2].box.max", "NaN", "finite")),
    ] {
        check(setup.try_start(Mode::Hosted).err().as_ref(), wanted);
    }
}

#[test]
fn the_largest_values_that_are_taken_do_no_harm() {
    for mode in Mode::ALL {
        let mut game = setup().start(mode);
        let most = u32::MAX;
        let hero = input("hero").moving([1e7; 3]).looking_at([-1e7; 3]).tapping(|presses| {
            (presses.cover, presses.jump, presses.fire, presses.alt_fire) =
                (most, most, most, most);
        });
        let far = command!(Teleport "hero", position: wire([9e6; 3]));
        let blow = command!(ApplyDamage "hero", amount: f64::MAX);
        let results = [game.tick(f64::MAX, [hero], []), game.tick(1e-6, [], [far, blow])];
        for result in results {
            assert!(result.refusals.is_empty() && is_finite(&result), "{result:?}");
        }
        assert_eq!(game.actor("hero").health, 0.0);
    }
}
