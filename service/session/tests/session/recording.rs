//! The recorder, and the files that it leads to.

use std::collections::BTreeMap;
use std::io::{self, Cursor};
use std::sync::{Arc, Mutex};

use defilade_proto::v1::command::Kind;
use defilade_proto::v1::play_request::Kind as Request;
use defilade_proto::v1::{self, Command, MovementMode, Open, PlayRequest, Tick, shape};
use defilade_session::recording::{
    Budget, Difference, MemoryPool, Part, Recorder, Recording, Unreadable, Writer,
};
use defilade_session::{Environment, Limits, Meshes, Progress, Session, hash};
use defilade_world::{LevelLimits, Mesh, level};
use prost::Message;

use crate::support::{Controls, Setup, armed, block, input, spawn, tuning};

const RAMP: &[u8] = b"v 0 0 0\nv 4 0 0\nv 0 2 4\nf 1 2 3\n";
const ROOMY: usize = 16 << 20;

/// A service's levels, which come and go. Each is a ramp.
#[derive(Default)]
struct Uploads(Mutex<BTreeMap<String, Arc<Mesh>>>);

impl Uploads {
    fn add(&self, hash: &str) {
        let mesh = Mesh::new(level::parse(RAMP, &LevelLimits::default()).unwrap());
        self.0.lock().unwrap().insert(hash.to_owned(), Arc::new(mesh));
    }
}

impl Meshes for Uploads {
    fn get(&self, hash: &str) -> Option<Arc<Mesh>> {
        self.0.lock().unwrap().get(hash).cloned()
    }
}

/// A session, and a recorder that is told what a server would tell it.
struct Taped {
    session: Session,
    recorder: Recorder,
    uploads: Arc<Uploads>,
}

impl Taped {
    fn new(budget_bytes: usize) -> Self {
        Self::with(Budget::new(budget_bytes, &MemoryPool::default()), Limits::default())
    }

    fn with(budget: Budget, limits: Limits) -> Self {
        let mut hero = armed("hero", [0.0; 3], &["rifle"]);
        hero.set_movement(MovementMode::Hosted);
        let setup = Setup::on_floor().shapes([block("wall", [-9.0, 2.0, 0.0], [9.0, 3.0, 1.1])]);
        let setup = setup.actors([hero]);
        let uploads = Arc::new(Uploads::default());
        let environment = Environment { meshes: uploads.clone(), limits, ..setup.environment() };
        let open = Open { resume_token: "a secret of sixteen bytes".into(), ..setup.open };
        let (session, _) = Session::open(open.clone(), &environment).unwrap();
        let recorder = Recorder::new(&session, Some(&open), uploads.clone(), budget, true);
        Self { session, recorder, uploads }
    }

    fn begin(&mut self, tick: &Tick) {
        let wire = PlayRequest { kind: Some(Request::Tick(tick.clone())) }.encode_to_vec();
        self.recorder.begin(&wire, Some(tick), self.session.queued_retunes());
    }

    fn send(&mut self, tick: Tick) {
        self.begin(&tick);
        match self.session.tick(tick) {
            Ok(Progress::Done(result)) => {
                self.recorder.accept(hash(&result.encode_to_vec()), &self.session);
            }
            Ok(Progress::Probes(_)) => unreachable!(),
            Err(_) => self.recorder.refuse(),
        }
    }

    fn command(&mut self, kind: Kind) {
        self.send(Tick {
            dt: 0.1,
            commands: vec![Command { kind: Some(kind) }],
            ..Tick::default()
        });
    }

    /// Ten ticks a second, in which the hero walks in circles and fires now and then.
    fn play(&mut self, ticks: u32) {
        for tick in 0..ticks {
            let (x, y) = libm::sincos(f64::from(tick) / 7.0);
            let input = input("hero").moving([x, y, 0.0]).holding(|down| down.fire = x > 0.9);
            self.send(Tick { dt: 0.1, inputs: vec![input], ..Tick::default() });
        }
    }

    fn recent(&self) -> Vec<Part> {
        self.recorder.recent(Some(&self.session))
    }

    fn whole(&mut self) -> Vec<Part> {
        self.recorder.take_last(Some(&self.session))
    }
}

fn unfinished(parts: &[Part]) -> Writer<Cursor<Vec<u8>>> {
    let mut writer = Writer::new(Cursor::new(Vec::new())).unwrap();
    for part in parts {
        writer.part(part, |_| io::Result::Ok(RAMP.to_vec())).unwrap();
    }
    writer
}

fn file(parts: &[Part]) -> Vec<u8> {
    unfinished(parts).finish().unwrap().into_inner()
}

/// The numbers of a file's ticks, all of which must play as they did.
fn replay(file: &[u8]) -> Result<Vec<u64>, Unreadable> {
    let mut recording = Recording::read(file)?;
    let (mut session, mut numbers) = (recording.start().unwrap(), Vec::new());
    while let Some(tick) = recording.next_tick()? {
        assert_eq!(tick.replay(&mut session, |_, _| {}).unwrap().unwrap().tick, tick.number);
        numbers.push(tick.number);
    }
    Ok(numbers)
}

fn add_ramp(id: &str) -> Kind {
    let geometry = shape::Geometry::Mesh(v1::Mesh { hash: "ramp".into(), ..Default::default() });
    Kind::AddShape(v1::Shape { id: id.into(), geometry: Some(geometry), ..Default::default() })
}

#[test]
fn the_recent_past_is_the_last_minute_and_the_whole_is_everything() {
    let mut taped = Taped::new(ROOMY);
    taped.play(2000);
    let recent = replay(&file(&taped.recent())).unwrap();
    assert_eq!(recent.last(), Some(&2000));
    assert!((600..=780).contains(&recent.len()), "{}", recent.len());
    assert_eq!(replay(&file(&taped.whole())).unwrap(), (1..=2000).collect::<Vec<_>>());
}

#[test]
fn a_small_budget_keeps_less_and_none_keeps_nothing() {
    const BUDGET: usize = 40 << 10;
    let (mut small, mut none) = (Taped::new(BUDGET), Taped::new(0));
    for _ in 0..20 {
        small.play(50);
        let parts = small.recorder.recent(None);
        let kept: usize = parts[..parts.len() - 1].iter().map(Part::size_bytes).sum();
        assert!(kept <= BUDGET, "{kept}");
    }
    let ticks = replay(&file(&small.recent())).unwrap();
    assert!((50..600).contains(&ticks.len()), "{}", ticks.len());

    none.play(50);
    assert!(none.recent().is_empty());
    assert_eq!(replay(&file(&none.whole())).unwrap().len(), 50);
}

#[test]
fn sessions_borrow_no_more_than_the_pool_has_and_give_it_back() {
    const OWN: usize = 40 << 10;
    const POOL: usize = 60 << 10;
    let pool = MemoryPool::new(POOL);
    let [mut first, mut second] =
        [(); 2].map(|()| Taped::with(Budget::new(OWN, &pool), Limits::default()));
    let borrowed = |taped: &Taped| {
        let parts = taped.recorder.recent(None);
        let kept: usize = parts[..parts.len() - 1].iter().map(Part::size_bytes).sum();
        kept.saturating_sub(OWN)
    };
    first.play(700);
    assert!(borrowed(&first) > POOL / 2, "{}", borrowed(&first));
    for _ in 0..14 {
        second.play(50);
        assert!(borrowed(&first) + borrowed(&second) <= POOL);
    }
    drop(first);
    second.play(700);
    assert!(borrowed(&second) > POOL / 2, "{}", borrowed(&second));
}

#[test]
fn a_message_larger_than_the_budget_costs_only_the_past_before_it() {
    let mut taped = Taped::new(64 << 10);
    taped.play(10);
    taped.command(Kind::SetTuning(tuning(&format!("# {}", "x".repeat(100_000)))));
    assert!(taped.recent().is_empty(), "a past without a tick is not offered");
    taped.play(3);
    assert_eq!(replay(&file(&taped.recent())).unwrap(), [12, 13, 14]);
}

#[test]
fn retunes_and_limits_are_kept_and_refused_messages_and_the_token_are_not() {
    let budget = Budget::new(ROOMY, &MemoryPool::default());
    let mut taped = Taped::with(budget, Limits { max_actors: 1, ..Limits::default() });
    taped.session.retune(tuning("body: {run_speed_cm_s: 77}")).unwrap();
    taped.send(Tick { dt: f64::NAN, ..Tick::default() });
    taped.play(10);
    taped.command(Kind::Spawn(spawn("one too many", [0.0; 3])));
    let file = file(&taped.recent());
    assert_eq!(replay(&file).unwrap().len(), 11);
    assert!(!file.windows(8).any(|bytes| bytes == b"a secret"));
    assert_eq!(Recording::read(&file[..]).unwrap().opening().unwrap().actors.len(), 1);
}

#[test]
fn a_replay_has_a_mesh_just_when_the_service_had_it() {
    let mut taped = Taped::new(ROOMY);
    taped.command(add_ramp("too early"));
    taped.uploads.add("ramp");
    taped.command(add_ramp("in time"));
    taped.play(20);
    taped.command(Kind::RemoveShape(v1::RemoveShape { id: "in time".into() }));
    taped.play(50);
    taped.uploads.0.lock().unwrap().clear();
    taped.command(add_ramp("too late"));
    taped.uploads.add("ramp");
    taped.command(add_ramp("again"));
    taped.play(900);
    assert_eq!(taped.session.view().level.unwrap().shapes.len(), 3);
    assert!(replay(&file(&taped.recent())).unwrap()[0] > 100);
    assert_eq!(replay(&file(&taped.whole())).unwrap().len(), 975);
}

#[test]
fn a_message_that_was_never_answered_is_the_last_of_the_recording() {
    let mut taped = Taped::new(ROOMY);
    taped.play(5);
    let fatal = Tick { dt: 0.0123, ..Tick::default() };
    taped.begin(&fatal);
    for parts in [taped.recorder.recent(None), taped.recorder.take_last(None)] {
        let file = file(&parts);
        let mut recording = Recording::read(&file[..]).unwrap();
        let ticks: Vec<_> = std::iter::from_fn(|| recording.next_tick().unwrap()).collect();
        let unanswered: Vec<_> = ticks.iter().filter(|tick| tick.is_unanswered()).collect();
        assert_eq!(unanswered.len(), 1);
        assert_eq!((unanswered[0].number, &unanswered[0].tick), (6, &fatal));
    }
}

#[test]
fn other_play_shows_in_the_reply_and_what_does_not_show_there_in_the_state() {
    let mut taped = Taped::new(ROOMY);
    taped.play(1);
    let file = file(&taped.recent());
    for (change, difference) in [
        ("body: {run_speed_cm_s: 1}", Difference::Result),
        ("cover: {CornerTurnHoldTime: 0.77}", Difference::State),
    ] {
        let mut recording = Recording::read(&file[..]).unwrap();
        let mut open = recording.opening().unwrap().clone();
        open.tuning = Some(tuning(change));
        let (mut other, _) = Session::open(open, &Setup::empty().environment()).unwrap();
        let tick = recording.next_tick().unwrap().unwrap();
        assert_eq!(tick.replay(&mut other, |_, _| {}), Err(difference));
    }
}

/// Reads a file to its end without playing it.
fn count_ticks(file: &[u8]) -> Result<usize, Unreadable> {
    let mut recording = Recording::read(file)?;
    std::iter::from_fn(|| recording.next_tick().transpose()).try_fold(0, |n, it| it.map(|_| n + 1))
}

#[test]
fn a_finished_file_is_damaged_by_any_cut_change_or_addition() {
    let mut taped = Taped::new(ROOMY);
    taped.play(25);
    let file = file(&taped.whole());
    assert_eq!(count_ticks(&file).unwrap(), 25);
    for at in 0..file.len() {
        let mut changed = file.clone();
        changed[at] ^= 1 << (at % 8);
        assert!(count_ticks(&changed).is_err(), "a change at {at}");
        assert!(count_ticks(&file[..at]).is_err(), "a cut at {at}");
    }
    assert!(count_ticks(&[&file[..], &[0]].concat()).is_err());
}

#[test]
fn a_file_whose_writer_crashed_has_its_whole_records() {
    let mut taped = Taped::new(ROOMY);
    taped.play(25);
    let parts = taped.whole();
    let start = unfinished(&parts[..1]).size_bytes() as usize;
    let file = unfinished(&parts).file().get_ref().clone();
    assert!(!Recording::read(&file[..]).unwrap().is_finished());
    assert!(count_ticks(&file[..start - 1]).is_err());
    let mut counts: Vec<_> =
        (start..=file.len()).map(|at| count_ticks(&file[..at]).unwrap()).collect();
    counts.dedup();
    assert!(counts.is_sorted() && counts.len() == 4 && counts[3] == 25, "{counts:?}");

    let mut changed = file.clone();
    changed[start + 20] ^= 1;
    assert!(count_ticks(&changed).is_err());
}
