//! What players see of their own actors, and how their shots count.

use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;

use defilade::demo;
use defilade_gameplay::probe::{Cast, Purpose};
use defilade_player::Prediction;
use defilade_scenario::MeshFiles;
use defilade_sdk::v1::command::Kind as Command;
use defilade_sdk::v1::controls::View;
use defilade_sdk::v1::event::Kind;
use defilade_sdk::v1::{self, ActorOutput, Buttons, Controls, Open, Shape, Spawn, Tuning};
use defilade_session::{HostedLevel, Limits, Meshes};
use defilade_world::{Coordinates, World};
use glam::DVec3;

use crate::brawler::Brawler;
use crate::rig::{Remote, Rig, field, soldier, vector, walking, wire};

const PLAYERS: usize = 8;
/// Nobody dies or runs dry, since neither can be predicted. The rifle has to be reloaded.
const ENDLESS: &str = "
state: {max_health: 1000000}
weapons:
  rifle: {magazine_size: 30, reload_s: 1.5, primary: {max_ammo: 100000}}
  shotgun: {primary: {max_ammo: 100000}}
";
/// HTTP/2's frame and gRPC's own, around each message.
const FRAMING_BYTES: usize = 14;

#[derive(Debug, Default)]
struct Figures {
    steps: u64,
    corrections: u64,
    /// Corrections of over 5 cm: all, and those with nobody near.
    large: u64,
    large_alone: u64,
    hits: u64,
    /// The pellets that a client had seen hit, and that were rejected, by the reason.
    lost_hits: BTreeMap<String, u64>,
    /// Rounds that were rejected whole, whether they hit or not.
    lost_rounds: u64,
    covers: u64,
    corners: u64,
    vaults: u64,
    /// The frames in which an enemy was in view, and those in which it was not drawn.
    in_view: u64,
    missing: u64,
    /// The share of all enemies in all frames that were hidden.
    hidden: [u64; 2],
    most_bytes_per_s: f64,
}

struct Brawl {
    open: Open,
    mesh_file: Option<Vec<u8>>,
    meshes: Arc<dyn Meshes>,
    /// Where the players start, and run to.
    places: Vec<DVec3>,
    bots: usize,
    round_trip_ms: u32,
    seconds: u32,
}

impl Brawl {
    fn in_arena(round_trip_ms: u32, seconds: u32) -> Self {
        let open = demo::opening();
        let places = [[0.0, 6.6], [1.0, 7.8], [6.5, 2.5], [6.0, 3.9], [-11.0, 5.2], [11.0, 6.5]];
        let places =
            places.into_iter().flat_map(|[x, y]| [1.0, -1.0].map(|it| DVec3::new(x, y, 0.0) * it));
        let meshes = MeshFiles::default().environment().meshes;
        Self {
            open,
            mesh_file: None,
            meshes,
            places: places.collect(),
            bots: 0,
            round_trip_ms,
            seconds,
        }
    }

    async fn in_level(name: &str, scale: f64, seconds: u32) -> Self {
        let path = format!("{}/../../../shared/levels/{name}", env!("CARGO_MANIFEST_DIR"));
        let mut meshes = MeshFiles::default();
        let scaling = Some(v1::mesh::Scaling::Scale(scale));
        let mesh = Some(v1::Mesh {
            hash: meshes.load(path.as_ref()).unwrap(),
            scaling,
            ..Default::default()
        });
        let level = Some(v1::Level { mesh, generate_cover_nodes: true, ..Default::default() });
        let open = Open { level, ..field([], Vec::new()) };
        let mesh_file = fs::read(path).unwrap();
        let mut scout = Rig::open_with(open.clone(), Some(&mesh_file)).await;
        scout.hold(0.1, Controls::default()).await;
        let nodes = scout.client.get_session("match").await.unwrap().nodes;
        let mut places: Vec<_> =
            nodes.into_iter().map(|it| vector(it.description.unwrap().position)).collect();
        let middle = places[places.len() / 2];
        places.sort_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle)));
        places.truncate(40);
        fastrand::Rng::with_seed(1).shuffle(&mut places);
        let (mesh_file, meshes) = (Some(mesh_file), meshes.environment().meshes);
        let open = Open { tuning: demo::opening().tuning, ..open };
        Self { open, mesh_file, meshes, places, bots: 0, round_trip_ms: 100, seconds }
    }

    async fn play(self) -> Figures {
        let spawn = |number: usize| {
            let place = self.places[number % self.places.len()] + DVec3::Z * 0.05;
            let ai = (number >= PLAYERS).then(v1::Ai::default);
            Spawn {
                ai,
                ..soldier(&format!("p{number}"), ["blue", "red"][number % 2], place.into())
            }
        };
        let open = Open {
            session_id: "match".into(),
            seed: 7,
            actors: (0..PLAYERS + self.bots).map(spawn).collect(),
            multiplayer: self.open.multiplayer.or(field([], Vec::new()).multiplayer),
            ..self.open
        };
        let (level, tick_rate) = (open.level.clone().unwrap(), open.multiplayer.unwrap().tick_rate);
        let level =
            HostedLevel::new(&level, Coordinates::ZUp, self.meshes, &Limits::default()).unwrap();
        let mut rig = Rig::open_with(open, self.mesh_file.as_deref()).await;
        rig.command(Command::SetTuning(Tuning { text: ENDLESS.into() }));
        for number in 0..PLAYERS + self.bots {
            rig.command(Command::Respawn(v1::Respawn {
                actor: format!("p{number}"),
                ..Default::default()
            }));
        }
        for number in 0..PLAYERS {
            rig.add(&format!("p{number}"), self.round_trip_ms, Prediction::On).await;
        }
        let camera_offset = Some([-2.2, -0.5, 1.7].into());
        rig.hold(3.0, Controls { camera_offset, ..Controls::default() }).await;

        let brawlers = (0..PLAYERS as u64).map(|seed| Brawler::new(seed, self.places.clone()));
        let brawlers = std::cell::RefCell::new(brawlers.collect::<Vec<_>>());
        let before: Vec<_> = rig.players.iter().map(|it| (it.stats(), it.received.len())).collect();
        let (mut figures, mut past) = (Figures::default(), BTreeMap::new());
        for _ in 0..self.seconds * tick_rate {
            past.insert(
                (rig.latest.time * f64::from(tick_rate)).round() as u32,
                rig.latest.actors.clone(),
            );
            let script =
                |index: usize, it: &Remote| brawlers.borrow_mut()[index].controls(&it.frame);
            let watch = |index: usize, player: &Remote| {
                let step = (player.frame.seen_time * f64::from(tick_rate)).round() as u32;
                figures.count_correction(player, &past, step);
                let camera_offset = brawlers.borrow()[index].camera_offset();
                past.get(&step)
                    .into_iter()
                    .for_each(|all| figures.count_views(player, camera_offset, all, level.world()));
            };
            let relayed = rig.host.relayed_mut().clone();
            rig.step(script, watch).await;
            rig.latest.events.iter().for_each(|event| figures.count_event(event, &relayed));
        }
        for (player, (stats, messages)) in rig.players.iter().zip(before) {
            figures.steps += player.stats().steps - stats.steps;
            figures.corrections += player.stats().corrections - stats.corrections;
            let bytes: usize =
                player.received[messages..].iter().map(|it| it.len() + FRAMING_BYTES).sum();
            figures.most_bytes_per_s =
                figures.most_bytes_per_s.max(bytes as f64 / f64::from(self.seconds));
        }
        println!("{} ms: {figures:?}", self.round_trip_ms);
        figures
    }
}

impl Figures {
    fn count_correction(
        &mut self,
        player: &Remote,
        past: &BTreeMap<u32, Vec<ActorOutput>>,
        step: u32,
    ) {
        if player.stats().corrected_by <= 0.05 {
            return;
        }
        let touches = |all: &Vec<ActorOutput>| {
            let own = all.iter().find(|it| it.handle == player.frame.handle).unwrap();
            let mut others = all.iter().filter(|it| it.handle != own.handle);
            // A client has the others where they were a third of a second ago.
            others.any(|other| vector(other.position).distance(vector(own.position)) < 2.0)
        };
        self.large += 1;
        self.large_alone +=
            u64::from(!past.range(step.saturating_sub(10)..).any(|it| touches(it.1)));
    }

    /// Counts the enemies that a player's camera has a line to, in a view of 110 degrees.
    fn count_views(
        &mut self,
        player: &Remote,
        camera_offset: DVec3,
        truth: &[ActorOutput],
        world: &World,
    ) {
        let own = player.own();
        let eyes = vector(own.position) + DVec3::Z * (own.height - 0.12);
        let boom = Cast::line(Purpose::Sight, eyes, vector(own.position) + camera_offset);
        let camera =
            boom.at(world.cast(boom).map_or(boom.length_m, |hit| (hit.distance_m - 0.05).max(0.0)));
        for (seen, actor) in
            player.frame.actors.iter().zip(truth).filter(|it| it.0.team != own.team)
        {
            let (feet, height) = (vector(actor.position), if actor.crouched { 1.2 } else { 1.72 });
            let aside = (feet - camera).cross(DVec3::Z).normalize_or_zero() * 0.29;
            let points = [
                (DVec3::ZERO, height - 0.01),
                (aside, height - 0.3),
                (-aside, height - 0.3),
                (DVec3::ZERO, 0.6),
            ];
            let mut points = points.into_iter().map(|(out, up)| feet + out + DVec3::Z * up);
            let is_ahead =
                (feet + DVec3::Z - camera).angle_between(vector(own.look)) < 55_f64.to_radians();
            let is_in_view = is_ahead
                && points.any(|it| world.cast(Cast::line(Purpose::Sight, camera, it)).is_none());
            self.in_view += u64::from(is_in_view);
            self.missing += u64::from(is_in_view && !seen.located);
            self.hidden = [self.hidden[0] + u64::from(!seen.located), self.hidden[1] + 1];
        }
    }

    fn count_event(&mut self, event: &v1::Event, relayed: &[v1::RelayedPlayer]) {
        match event.kind.as_ref().filter(|_| event.actor as usize <= PLAYERS) {
            Some(Kind::CoverEntered(_)) => self.covers += 1,
            Some(Kind::CornerTurned(_)) => self.corners += 1,
            Some(Kind::VaultReady(_)) => self.vaults += 1,
            Some(Kind::ShotConfirmed(_)) => self.hits += 1,
            Some(Kind::ShotRejected(rejected)) => {
                let own = relayed.iter().filter(|it| it.handle == event.actor);
                let claim = own.flat_map(|it| &it.commands).find_map(|it| match &it.kind {
                    Some(Command::ClaimShot(it)) if it.shot_id == rejected.shot_id => Some(it),
                    _ => None,
                });
                let hits = claim.unwrap().pellets.iter().filter(|it| !it.target.is_empty()).count();
                let is_whole = rejected.target == 0;
                self.lost_rounds += u64::from(is_whole);
                *self.lost_hits.entry(format!("{:?}", rejected.reason())).or_default() +=
                    if is_whole { hits as u64 } else { 1 };
            }
            _ => {}
        }
    }

    #[track_caller]
    fn check(&self) {
        assert!(
            self.covers > 20 && self.corners > 2 && self.vaults > 5 && self.hits > 300,
            "{self:?}"
        );
        assert!(self.large_alone * 100 < self.steps, "{self:?}");
        assert!(self.lost_rounds * 100 <= self.hits, "{self:?}");
        assert!(self.lost_hits.values().sum::<u64>() * 1000 <= self.hits, "{self:?}");
        assert_eq!(self.missing, 0, "{self:?}");
        assert!(self.most_bytes_per_s <= 10_000.0, "{self:?}");
    }
}

#[tokio::test]
async fn eight_players_next_door_are_predicted_and_their_hits_count() {
    Brawl::in_arena(0, 40).play().await.check();
}

#[tokio::test]
async fn eight_players_100_ms_away_among_eight_bots_get_little_traffic() {
    Brawl { bots: 8, ..Brawl::in_arena(100, 40) }.play().await.check();
}

#[tokio::test]
async fn eight_players_200_ms_away_are_predicted_and_their_hits_count() {
    Brawl::in_arena(200, 40).play().await.check();
}

#[tokio::test]
#[ignore = "needs ../shared"]
async fn shared_players_get_a_real_level_and_are_predicted_in_it() {
    let figures = Brawl::in_level("zdm2.glb", 1.0, 20).await.play().await;
    assert!(figures.covers > 10 && figures.large_alone * 100 < figures.steps, "{figures:?}");
    assert!(figures.hidden[0] > 0 && figures.missing == 0, "{figures:?}");
}

#[tokio::test]
#[ignore = "plays for minutes"]
async fn long_players_meet_their_targets_at_any_delay_and_tick_rate() {
    let mut all = Vec::new();
    for (round_trip_ms, tick_rate) in [(0, 30), (100, 30), (200, 30), (200, 20), (100, 60)] {
        let mut brawl = Brawl { bots: 8, ..Brawl::in_arena(round_trip_ms, 300) };
        brawl.open.multiplayer = Some(v1::Multiplayer { tick_rate, ..Default::default() });
        let figures = brawl.play().await;
        let per_30_steps = figures.most_bytes_per_s * 30.0 / f64::from(tick_rate.max(30));
        all.push(Figures { most_bytes_per_s: per_30_steps, ..figures });
    }
    all.iter().for_each(Figures::check);
}

/// A predicting player at the origin, and `others` whom the host plays.
async fn among(others: Vec<Spawn>, shapes: Vec<Shape>, round_trip_ms: u32) -> Rig {
    let actors = [vec![soldier("hero", "blue", [0.0; 3])], others].concat();
    let mut rig = Rig::open(field(shapes, actors)).await;
    rig.add("hero", round_trip_ms, Prediction::On).await;
    rig.settle().await;
    rig
}

async fn alone(shapes: Vec<Shape>, round_trip_ms: u32) -> Rig {
    among(Vec::new(), shapes, round_trip_ms).await
}

/// The player's next frame, if it has these controls.
async fn next_frame(rig: &mut Rig, controls: Controls) -> v1::PlayerFrame {
    let mut frames = Vec::new();
    rig.step(|_, _| controls, |_, player| frames.push(player.frame.clone())).await;
    frames.swap_remove(0)
}

#[tokio::test]
async fn input_shows_in_the_same_frame() {
    let mut rig = alone(Vec::new(), 200).await;
    for _ in 0..7 {
        let at_rest = vector(rig.players[0].own().position);
        let frame = next_frame(&mut rig, walking([1.0, 0.0, 0.0])).await;
        assert!(vector(frame.predicted.unwrap().position).x > at_rest.x);
        rig.hold(1.0, Controls::default()).await;

        let buttons = Some(Buttons { fire: true, ..Buttons::default() });
        let frame = next_frame(&mut rig, Controls { buttons, ..Controls::default() }).await;
        assert_eq!(frame.shots.iter().map(|it| it.actor).collect::<Vec<_>>(), [frame.handle]);
        rig.hold(1.1, Controls::default()).await;
    }
    assert_eq!(rig.players[0].stats().corrections, 0);
}

#[tokio::test]
async fn a_push_a_retune_and_a_new_wall_reach_the_prediction() {
    let mut rig = alone(Vec::new(), 100).await;
    let velocity = Some([0.0, 4.0, 3.0].into());
    rig.command(Command::Push(v1::Push { actor: "hero".into(), velocity }));
    rig.hold(2.0, Controls::default()).await;
    assert_eq!(rig.players[0].stats().corrections, 1);
    assert!(rig.position("hero").y > 1.0);

    rig.command(Command::SetTuning(Tuning { text: "body: {run_speed_cm_s: 300}".into() }));
    rig.command(Command::AddShape(Shape::block("wall", [4.0, -9.0, 0.0], [5.0, 9.0, 3.0])));
    rig.hold(1.0, Controls::default()).await;
    rig.hold(3.0, walking([1.0, 0.0, 0.0])).await;
    rig.hold(1.0, Controls::default()).await;
    assert!(rig.position("hero").x < 4.0);
    assert!(vector(rig.players[0].own().position).distance(rig.position("hero")) < 0.001);
    assert_eq!(rig.players[0].stats().corrections, 1);
}

#[tokio::test]
async fn a_ride_on_a_moving_shape_needs_no_correction() {
    let velocity = Some([1.0, 0.0, 0.2].into());
    let lift = Shape { velocity, ..Shape::block("lift", [-4.0, -4.0, -0.5], [4.0, 4.0, 0.1]) };
    let mut rig = Rig::open(field([lift], vec![soldier("hero", "blue", [0.0, 0.0, 0.1])])).await;
    rig.add("hero", 200, Prediction::On).await;
    rig.settle().await;
    rig.hold(2.0, walking([0.0, 0.2, 0.0])).await;
    let (player, feet) = (&rig.players[0], vector(rig.players[0].own().position));
    assert!(feet.z > 1.0 && player.stats().corrections == 0, "{feet} {:?}", player.stats());
    let Some(v1::shape::Geometry::Box(lift)) = &player.frame.moving_shapes[0].geometry else {
        panic!()
    };
    assert!((vector(lift.center).x - feet.x).abs() < 0.01);
}

#[tokio::test]
async fn a_stall_loses_no_round_and_uses_no_shot_id_twice() {
    let mut rig = alone(Vec::new(), 100).await;
    let firing = Controls {
        buttons: Some(Buttons { fire: true, ..Default::default() }),
        ..walking([1.0, 0.0, 0.0])
    };
    let mut events = rig.hold(1.0, firing).await;
    rig.players[0].is_stalled = true;
    events.extend(rig.hold(0.2, Controls { r#move: Some([0.7, 0.0, 0.0].into()), ..firing }).await);
    rig.players[0].is_stalled = false;
    events.extend(rig.hold(1.0, firing).await);
    events.extend(rig.hold(1.0, Controls::default()).await);
    let ids = events.iter().filter_map(|event| match &event.kind {
        Some(Kind::ShotFired(fired)) => Some(fired.shot_id),
        Some(Kind::ShotRejected(rejected)) => panic!("{rejected:?}"),
        _ => None,
    });
    let (ids, player) = (ids.collect::<Vec<_>>(), &rig.players[0]);
    assert!(ids.len() >= 21 && ids.iter().copied().eq(1..=ids.len() as u64), "{ids:?}");
    assert!(player.stats().corrections > 0);
    assert_eq!(player.own().ammo, rig.host.actor("hero").unwrap().weapon.as_ref().unwrap().ammo);
}

fn looking(way: DVec3, buttons: Buttons) -> Controls {
    Controls { view: wire(way).map(View::Look), buttons: Some(buttons), ..Controls::default() }
}

#[tokio::test]
async fn a_round_counts_although_its_client_was_wrong_about_where_it_stood() {
    let tuning =
        "weapons: {rifle: {primary: {fire_type: projectile, projectile_speed_cm_s: 3000}}}";
    for (weapon, least_hits) in [("shotgun", 6), ("rifle", 1)] {
        let mut rig = among(vec![soldier("foe", "red", [0.0, 3.0, 0.0])], Vec::new(), 200).await;
        rig.command(Command::SetTuning(Tuning { text: tuning.into() }));
        rig.hold(0.04, Controls::default()).await;
        assert_eq!(rig.latest.results[0].outcome, None);
        let equip = rig.host.names().number(v1::NameTable::Weapons, weapon).unwrap();
        let (look, fire) =
            (DVec3::new(0.0, 3.0, -0.5), Buttons { fire: true, ..Buttons::default() });
        rig.hold(2.0, Controls { equip, ..looking(look, Buttons::default()) }).await;

        // The client hears of the push only after it has fired.
        let velocity = Some([6.0, 0.0, 2.0].into());
        rig.command(Command::Push(v1::Push { actor: "hero".into(), velocity }));
        let mut events = rig.hold(0.04, looking(look, fire)).await;
        events.extend(rig.hold(1.0, Controls::default()).await);
        let (mut hits, mut origins) = (0, Vec::new());
        for event in events {
            match event.kind {
                Some(Kind::ShotFired(fired)) => origins.push(vector(fired.origin)),
                Some(Kind::Impact(impact)) => hits += u32::from(impact.target == 2),
                Some(Kind::ShotRejected(rejected)) => panic!("{rejected:?}"),
                _ => {}
            }
        }
        assert!(hits >= least_hits, "{weapon}: {hits}");
        assert!(origins.len() == 1 && origins[0].x > 0.7, "{weapon}: {origins:?}");
    }
}

#[tokio::test]
async fn an_aim_from_cover_is_at_the_enemy_as_its_player_sees_it() {
    let wall = Shape::block("wall", [-3.0, 0.6, 0.0], [3.0, 1.0, 1.1]);
    let mut rig = among(vec![soldier("foe", "red", [-6.0, 9.0, 0.0])], vec![wall], 200).await;
    rig.hold(1.0, looking(DVec3::Y, Buttons { cover: true, ..Buttons::default() })).await;
    let who = Some(v1::input::Who::Actor("foe".into()));
    rig.next.inputs.push(v1::Input { who, r#move: wire(DVec3::X), ..Default::default() });
    let tracking = |_, player: &Remote| {
        let way = vector(player.sees("foe").position) - vector(player.own().position);
        looking(way - DVec3::Z * 0.3, Buttons { aim: true, ..Buttons::default() })
    };
    for step in 0..75 {
        rig.step(tracking, |_, _| {}).await;
        let target = vector(rig.host.actor("hero").unwrap().cover.as_ref().unwrap().aim_target);
        let behind_m = rig.position("foe").x - target.x;
        assert!(step < 30 || ((target.y - 9.0).abs() < 0.31 && behind_m > 1.0), "{step} {target}");
    }
}

#[tokio::test]
async fn the_clocks_recover_from_a_frozen_game_and_from_a_paused_host() {
    let mut rig = alone(Vec::new(), 100).await;
    let usual = rig.players[0].stats();
    for (seconds, is_host) in
        [0.1, 0.3, 0.45, 0.7, 1.6].into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        if is_host {
            rig.pause_host(seconds);
        } else {
            rig.players[0].is_frozen = true;
            rig.hold(seconds, Controls::default()).await;
            rig.players[0].is_frozen = false;
        }
        rig.hold(1.5, Controls::default()).await;
        let (before, from) = (rig.players[0].stats(), rig.position("hero"));
        rig.hold(1.0, walking([1.0, 0.0, 0.0])).await;
        rig.hold(2.0, Controls::default()).await;
        let (after, case) = (rig.players[0].stats(), format!("{seconds} s, {is_host}"));
        assert!(rig.position("hero").distance(from) > 4.5, "{case}");
        assert_eq!((after.corrections, after.rejoins), (before.corrections, 0), "{case}");
        assert!(after.lead + after.delay < usual.lead + usual.delay + 0.1, "{case}: {after:?}");
    }
}

#[tokio::test]
async fn a_client_that_does_not_predict_plays_too() {
    let actors = vec![soldier("hero", "blue", [0.0; 3]), soldier("foe", "red", [0.0, 9.0, 0.0])];
    let mut rig = Rig::open(field([], actors)).await;
    rig.add("hero", 100, Prediction::Off).await;
    rig.settle().await;
    let buttons = Some(Buttons { fire: true, ..Buttons::default() });
    rig.hold(0.3, Controls { buttons, ..walking([0.0, 1.0, 0.0]) }).await;
    rig.hold(1.0, Controls::default()).await;
    let player = &rig.players[0];
    assert!(player.frame.predicted.is_none() && rig.host.actor("foe").unwrap().health < 100.0);
    assert!(rig.position("hero").y > 1.0);
    assert!(vector(player.own().position).distance(rig.position("hero")) < 0.01);
}

#[tokio::test]
async fn a_game_mode_overrules_a_player_and_sees_only_its_own_results() {
    let mut rig = alone(Vec::new(), 0).await;
    let buttons = Some(Buttons { fire: true, ..Buttons::default() });
    let running = Controls { buttons, ..walking([1.0, 0.0, 0.0]) };
    for _ in 0..30 {
        let who = Some(v1::input::Who::Actor("hero".into()));
        rig.next.inputs.push(v1::Input {
            who,
            r#move: Some(Default::default()),
            ..Default::default()
        });
        rig.step(|_, _| running, |_, _| {}).await;
    }
    assert_eq!(rig.position("hero").x, 0.0);
    for _ in 0..30 {
        rig.command(Command::SetBulletin(v1::Bulletin { text: "<b>3</b> : 1".into() }));
        rig.step(|_, _| running, |_, _| {}).await;
        assert_eq!(rig.latest.results.len(), 1);
    }
    assert!(rig.position("hero").x > 3.0);
    assert_eq!(rig.players[0].frame.bulletin, "<b>3</b> : 1");
}
