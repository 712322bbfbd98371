//! Eight scripted players in a match: how often they are corrected, how many of their hits count, and
//! how much traffic they get.

use std::collections::BTreeMap;
use std::fs;
use std::sync::Arc;

use defilade::demo;
use defilade_gameplay::probe::{Cast, Purpose};
use defilade_player::Prediction;
use defilade_scenario::MeshFiles;
use defilade_sdk::v1::command::Kind as Command;
use defilade_sdk::v1::event::Kind;
use defilade_sdk::v1::{self, ActorOutput, Controls, Open, Spawn, Tuning};
use defilade_session::{HostedLevel, Limits, Meshes};
use defilade_world::{Coordinates, World};
use glam::DVec3;

use crate::brawler::Brawler;
use crate::rig::{Remote, Rig, field, soldier, vector};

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
