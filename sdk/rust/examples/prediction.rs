//! A client that predicts its own actor with `embedded:`, 100 ms away from its server.
//!
//! The server plays on a sidecar, and knows things that the client does not: it shoves the actor
//! once, and webs it once. Each correction rewinds the client, which then replays its later inputs.
//!
//! With `defilade serve` running: `cargo run -p defilade-sdk --features embedded --example prediction`

use std::collections::VecDeque;

use defilade_sdk::blocking::{Client, Session};
use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::command_result::Outcome;
use defilade_sdk::v1::{self, ActorOutput, Command, Input, Tick, TickResult};
use defilade_sdk::{EMBEDDED, Error, no_physics};

const HERO: &str = "hero";
const DT: f64 = 1.0 / 60.0;
/// Each way: 100 ms.
const DELAY_FRAMES: u32 = 6;
const FRAMES: u32 = 300;
/// Twenty corrections a second.
const CORRECTION_PERIOD: u32 = 3;

/// A network that delivers everything in order, and late.
struct Wire<T>(VecDeque<(u32, T)>);

impl<T> Wire<T> {
    fn send(&mut self, frame: u32, message: T) {
        self.0.push_back((frame + DELAY_FRAMES, message));
    }

    fn receive(&mut self, frame: u32) -> Option<T> {
        self.0.pop_front_if(|(due, _)| *due <= frame).map(|(_, message)| message)
    }
}

/// The server's word on the actor, after the input with this sequence number.
struct Correction {
    sequence: u32,
    saved: Vec<u8>,
}

struct Player {
    session: Session,
    /// The inputs that the server has not confirmed yet.
    unconfirmed: VecDeque<Input>,
}

impl Player {
    fn predict(&mut self, input: Input) -> Result<(), Error> {
        self.unconfirmed.push_back(input.clone());
        play(&mut self.session, DT, Some(input), []).map(drop)
    }

    /// Returns how far the correction has moved the actor, in centimetres.
    fn correct(&mut self, Correction { sequence, saved }: Correction) -> Result<f64, Error> {
        let predicted = hero(&self.session).clone();
        self.unconfirmed.retain(|input| input.sequence > sequence);
        let load = Kind::LoadActor(v1::LoadActor { actor: HERO.into(), saved });
        play(&mut self.session, 0.0, None, [load])?;
        for input in &self.unconfirmed {
            // The game has shown these events already, so it drops them.
            play(&mut self.session, DT, Some(input.clone()), [])?;
        }
        Ok(distance(&predicted, hero(&self.session)))
    }
}

fn serve(session: &mut Session, input: Input) -> Result<Option<Correction>, Error> {
    let (sequence, actor) = (input.sequence, || HERO.to_owned());
    let surprise = match sequence {
        20 => {
            let position = Some([0.0, -120.0, 0.0].into());
            Some(Kind::Teleport(v1::Teleport { actor: actor(), position }))
        }
        150 => {
            let (tag, duration) = ("Status.Webbed".into(), v1::set_flag::Duration::Seconds(1.0));
            Some(Kind::SetFlag(v1::SetFlag { actor: actor(), tag, duration: Some(duration) }))
        }
        _ => None,
    };
    let is_due = sequence.is_multiple_of(CORRECTION_PERIOD);
    let save = is_due.then(|| Kind::SaveActor(v1::SaveActor { actor: actor() }));
    let mut result = play(session, DT, Some(input), surprise.into_iter().chain(save))?;
    Ok(match result.results.pop().and_then(|result| result.outcome) {
        Some(Outcome::Saved(saved)) => Some(Correction { sequence, saved }),
        _ => None,
    })
}

/// Runs to the wall, takes cover, slides along it, and fires over it.
fn controls(frame: u32) -> Input {
    let way = if frame < 70 { [1.0, 0.0, 0.0] } else { [0.0, f64::from(frame < 120), 0.0] };
    let (cover, aim, fire) = (frame == 50, frame >= 120, frame >= 135);
    Input {
        who: Some(v1::input::Who::Actor(HERO.into())),
        sequence: frame,
        r#move: Some(way.into()),
        buttons: Some(v1::Buttons { cover, aim, fire, ..Default::default() }),
        ..Input::default()
    }
}

fn main() -> Result<(), Error> {
    let mut server = Client::from_env()?.open(arena())?;
    let session = Client::connect(EMBEDDED)?.open(arena())?;
    let mut player = Player { session, unconfirmed: VecDeque::new() };
    let (mut up, mut down) = (Wire(VecDeque::new()), Wire(VecDeque::new()));
    let mut mispredictions = 0;

    for frame in 1..=FRAMES + 2 * DELAY_FRAMES {
        if let Some(correction) = down.receive(frame) {
            let ammo = |session: &Session| hero(session).weapon.as_ref().map(|it| it.ammo);
            let predicted_ammo = ammo(&player.session);
            let error_cm = player.correct(correction)?;
            let refunded =
                ammo(&player.session).zip(predicted_ammo).map_or(0, |(is, was)| is - was);
            if error_cm > 0.01 || refunded != 0 {
                println!("frame {frame}: corrected by {error_cm:.1} cm and {refunded} rounds");
                mispredictions += 1;
            }
        }
        if frame <= FRAMES {
            player.predict(controls(frame))?;
            up.send(frame, controls(frame));
        }
        if let Some(input) = up.receive(frame)
            && let Some(correction) = serve(&mut server, input)?
        {
            down.send(frame, correction);
        }
    }

    let apart_cm = distance(hero(&player.session), hero(&server));
    println!("{mispredictions} mispredictions; the two end {apart_cm:.3} cm apart");
    server.close().map(drop)
}

fn play(
    session: &mut Session,
    dt: f64,
    input: Option<Input>,
    commands: impl IntoIterator<Item = Kind>,
) -> Result<TickResult, Error> {
    let commands = commands.into_iter().map(|kind| Command { kind: Some(kind) }).collect();
    let tick = Tick { dt, inputs: Vec::from_iter(input), commands, ..Tick::default() };
    let result = session.tick(tick, None, no_physics)?.result;
    let refusal = result.results.iter().find_map(|result| match &result.outcome {
        Some(Outcome::Refusal(refusal)) => Some(refusal.clone()),
        _ => None,
    });
    refusal.map_or(Ok(result), |refusal| Err(Error::Refused(refusal)))
}

fn hero(session: &Session) -> &ActorOutput {
    session.actor(HERO).expect("it is never despawned")
}

fn distance(one: &ActorOutput, other: &ActorOutput) -> f64 {
    let [one, other] = [one, other].map(|actor| actor.position.unwrap_or_default());
    (one.x - other.x).hypot(one.y - other.y).hypot(one.z - other.z)
}

/// Both sides need the same level and the same tuning.
fn arena() -> v1::Open {
    let floor = v1::Shape::block("floor", [-900.0, -900.0, -20.0], [900.0, 900.0, 0.0]);
    let wall = v1::Shape::block("wall", [300.0, -400.0, 0.0], [340.0, 400.0, 110.0]);
    let hero = v1::Spawn {
        id: HERO.into(),
        movement: v1::MovementMode::Hosted.into(),
        weapons: Some(v1::Loadout { names: vec!["rifle".into()] }),
        ..Default::default()
    };
    let text =
        "state: {rules: {webbed: {actions: [Action.Weapon.Fire], blocked_tags: [Status.Webbed]}}}";
    v1::Open {
        level: Some(v1::Level { shapes: vec![floor, wall], ..Default::default() }),
        tuning: Some(v1::Tuning { text: text.into() }),
        actors: vec![hero],
        ..Default::default()
    }
}
