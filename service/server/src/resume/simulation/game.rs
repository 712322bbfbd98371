//! Plays a small match twice: through the cluster, and in a local reference session that sees no
//! faults.

use std::sync::Arc;
use std::time::Duration;

use defilade_proto::v1::{self, Answer, Open, Probe, Tick, TickResult, Traces, command};
use defilade_sdk::{Error, ResumePolicy};
use defilade_session::{Environment, Meshes, Progress, Session};
use defilade_world::{LevelLimits, Mesh, level};
use prost::Message;

use super::cluster::Cluster;
use crate::levels::Upload;

const FLOOR: &[u8] = b"v -3 0 -3\nv -3 0 3\nv 3 0 3\nv 3 0 -3\nf 1 2 3 4\n";
const RAMP: &[u8] = b"v 2 0 -1\nv 2 0 1\nv 3 1 1\nv 3 1 -1\nf 1 2 3 4\n";
const ACTORS: [&str; 2] = ["hero", "villain"];

pub(super) struct Game {
    pub(super) session: defilade_sdk::Session,
    reference: Session,
    traces: Traces,
}

struct Files;

impl Meshes for Files {
    fn get(&self, hash: &str) -> Option<Arc<Mesh>> {
        let file = [FLOOR, RAMP].into_iter().find(|file| crate::sha256(file) == hash)?;
        Some(Arc::new(Mesh::new(level::parse(file, &LevelLimits::default()).unwrap())))
    }
}

impl Game {
    pub(super) async fn open(cluster: &Cluster, traces: Traces) -> Self {
        for file in [FLOOR, RAMP].into_iter().filter(|_| traces == Traces::Hosted) {
            upload(cluster, file).await;
        }
        let environment = Environment {
            meshes: Arc::new(Files),
            survey_cache: Arc::default(),
            tuning: Arc::default(),
            limits: Default::default(),
        };
        let open = opening(traces);
        let (reference, opened) = Session::open(open.clone(), &environment).unwrap();
        let policy = Some(ResumePolicy::default().with_timeout(Duration::from_secs(600)));
        let session = defilade_sdk::Session::open_over(Arc::new(cluster.clone()), open, policy);
        let session = session.await.unwrap();
        assert_eq!(session.opened(), &opened);
        Self { session, reference, traces }
    }

    /// Uploads the ramp again after the store has lost its levels. No replica has to keep a level
    /// that no session has placed.
    pub(super) async fn upload_unplaced_level(&self, cluster: &Cluster) {
        if self.traces == Traces::Hosted {
            upload(cluster, RAMP).await;
        }
    }

    /// Plays a tick in both sessions, and asserts that the host gets the same bytes as the
    /// reference session gives.
    pub(super) async fn play(&mut self, tick: Tick) -> Result<TickResult, Error> {
        let mut asked = Vec::new();
        let note_and_answer = |probe: &Probe| {
            asked.push(*probe);
            answer(probe)
        };
        let result = self.session.tick_with(tick.clone(), note_and_answer).await?;
        let mut progress = self.reference.repeat(tick, result.retunes.clone()).unwrap();
        let mut due = Vec::new();
        while let Progress::Probes(batch) = progress {
            let answers = batch.probes.iter().map(answer).collect();
            progress = self.reference.answer(v1::AnswerBatch { answers }).unwrap();
            due.extend(batch.probes);
        }
        let Progress::Done(expected) = progress else { unreachable!() };
        assert_eq!(asked, due);
        assert!(result.encode_to_vec() == expected.encode_to_vec(), "{result:?}\n{expected:?}");
        Ok(result)
    }

    pub(super) fn random_tick(&self, random: &mut fastrand::Rng) -> Tick {
        let input = |actor: &str| v1::Input {
            who: Some(v1::input::Who::Actor(actor.to_owned())),
            r#move: Some([random.f64() - 0.5, random.f64() - 0.5, 0.0].into()),
            buttons: Some(v1::Buttons {
                fire: random.bool(),
                aim: random.bool(),
                ..Default::default()
            }),
            ..Default::default()
        };
        let inputs = ACTORS.map(input).into();
        let ramp = (self.traces == Traces::Hosted && random.u8(..40) == 0).then(|| v1::Shape {
            id: format!("ramp{}", random.u8(..2)),
            geometry: Some(v1::shape::Geometry::Mesh(mesh(RAMP))),
            ..Default::default()
        });
        let commands = ramp.map(|ramp| v1::Command { kind: Some(command::Kind::AddShape(ramp)) });
        Tick { dt: 0.1, inputs, commands: Vec::from_iter(commands), ..Default::default() }
    }

    /// Closes the session. Returns whether the service gave a state hash, and asserts that any hash
    /// matches the reference session's.
    pub(super) async fn close(self) -> bool {
        let expected = self.reference.snapshot().unwrap().state_hash();
        let hash = self.session.close().await.unwrap();
        hash.inspect(|&hash| assert_eq!(hash, expected)).is_some()
    }
}

pub(super) fn opening(traces: Traces) -> Open {
    let is_hosted = traces == Traces::Hosted;
    let spawn = |(index, id): (usize, &str)| v1::Spawn {
        id: id.to_owned(),
        position: Some([index as f64 * 150.0, 0.0, 0.0].into()),
        movement: if is_hosted { v1::MovementMode::Hosted } else { v1::MovementMode::Engine }
            .into(),
        weapons: Some(v1::Loadout { names: vec!["rifle".to_owned()] }),
        ..Default::default()
    };
    Open {
        session_id: "match".to_owned(),
        traces: traces.into(),
        level: is_hosted.then(|| v1::Level { mesh: Some(mesh(FLOOR)), ..Default::default() }),
        actors: ACTORS.into_iter().enumerate().map(spawn).collect(),
        ..Default::default()
    }
}

async fn upload(cluster: &Cluster, file: &[u8]) {
    let mut upload = Upload::new(cluster.services()[0].levels.clone());
    upload.push(file).unwrap();
    upload.store().await.unwrap().unwrap();
}

fn mesh(file: &[u8]) -> v1::Mesh {
    v1::Mesh { hash: crate::sha256(file), ..Default::default() }
}

/// The engine's world is empty.
fn answer(_: &Probe) -> Answer {
    Answer::default()
}
