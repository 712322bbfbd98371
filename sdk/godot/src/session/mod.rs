//! `DefiladeSession`: one match. This file has what scripts and the editor see, and the steps from a
//! scene to an open session. `game` has the work of each frame.

mod drawing;
mod events;
mod game;
mod link;
mod roster;
mod ticker;

use std::io::Write;
use std::mem::take;
use std::rc::Rc;
use std::time::Duration;

use defilade_sdk::v1::command::Kind;
use defilade_sdk::{Error, v1};
use defilade_session::recording::is_recording;
use godot::classes::file_access::ModeFlags;
use godot::classes::{Engine, FileAccess, ProjectSettings};
use godot::global::Error as Status;
use godot::prelude::*;

use self::game::{Context, Game, Scene};
use self::link::Opening;
use self::roster::Roster;
use self::ticker::DefiladeTicker;
use crate::actor::DefiladeActor;
use crate::commands::Request;
use crate::navigation::Navigation;
use crate::news::News;
use crate::probes::Layers;
use crate::problems::{self, Source, Warnings, is_editor};
use crate::scene;
use crate::tuning::{DefiladeTuning, Valid};

#[derive(Default)]
enum Phase {
    #[default]
    Closed,
    /// It has just entered the tree, and lets one frame pass in which CSG builds its collision.
    Entered,
    Ready,
    Opening(Opening, Box<Scene>),
    Open(Box<Game>),
}

/// Who answers the casts.
#[derive(Clone, Copy, PartialEq, GodotConvert, Export)]
#[godot(via = i64)]
pub(crate) enum Traces {
    Engine,
    Hosted,
}

crate::problems::choice_properties!(Traces);

#[derive(GodotClass)]
#[class(tool, base = Node)]
pub(crate) struct DefiladeSession {
    #[export]
    tuning: Option<Gd<DefiladeTuning>>,
    #[export(flags = (Cover = 1, Probes = 2, Nodes = 4, Paths = 8))]
    debug_draw: u32,

    #[export_group(name = "Level")]
    #[export]
    traces: Traces,
    #[export(flags_3d_physics)]
    cover_layers: u32,
    #[export(flags_3d_physics)]
    bullet_layers: u32,
    #[export(flags_3d_physics)]
    sight_layers: u32,
    #[export]
    navigation: bool,
    #[export]
    generate_cover_nodes: bool,

    #[export_group(name = "Match")]
    #[export]
    random_seed: i64,
    #[export]
    record: bool,
    #[export]
    labels: VarDictionary,

    #[export_group(name = "Sidecar")]
    #[export]
    endpoint: GString,
    #[export]
    session_id: GString,
    #[export(range = (0.0, 16.0, 0.1, or_greater, suffix = "ms"))]
    max_wait_ms: f64,

    phase: Phase,
    requests: Vec<Request>,
    /// The tuning of a session without a resource.
    default_tuning: Rc<Valid>,
    /// What the log has last been told is wrong with the resource.
    tuning_problem: Option<String>,
    warnings: Warnings,
    base: Base<Node>,
}

#[godot_api]
impl INode for DefiladeSession {
    fn init(base: Base<Node>) -> Self {
        base.to_init_gd().add_to_group(scene::SESSIONS);
        DefiladeTicker::add_to(&mut base.to_init_gd());
        Self {
            tuning: None,
            debug_draw: 0,
            traces: Traces::Engine,
            cover_layers: 1,
            bullet_layers: 1,
            sight_layers: 1,
            navigation: true,
            generate_cover_nodes: true,
            random_seed: 0,
            record: false,
            labels: VarDictionary::new(),
            endpoint: GString::new(),
            session_id: GString::new(),
            max_wait_ms: 4.0,
            phase: Phase::Closed,
            requests: Vec::new(),
            default_tuning: Rc::default(),
            tuning_problem: None,
            warnings: Warnings::default(),
            base,
        }
    }

    #[func(gd_self)]
    fn physics_process(mut this: Gd<Self>, _: f64) {
        if is_editor() && Warnings::are_due() {
            let problems = this.bind().editor_problems();
            if this.bind_mut().warnings.replace(problems) {
                this.update_configuration_warnings();
            }
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        problems::packed(&self.editor_problems())
    }
}

#[godot_api(no_typed_signals)]
impl DefiladeSession {
    #[constant]
    const DRAW_COVER: u32 = drawing::COVER;
    #[constant]
    const DRAW_PROBES: u32 = drawing::PROBES;
    #[constant]
    const DRAW_NODES: u32 = drawing::NODES;
    #[constant]
    const DRAW_PATHS: u32 = drawing::PATHS;
    #[constant]
    const TRACES_ENGINE: i64 = Traces::Engine as i64;
    #[constant]
    const TRACES_HOSTED: i64 = Traces::Hosted as i64;

    #[signal]
    fn opened();
    #[signal]
    fn ticked();
    #[signal]
    fn failed(cause: GString);
    #[signal]
    fn event(event: VarDictionary);

    #[func]
    fn is_open(&self) -> bool {
        self.game().is_some()
    }

    #[func]
    fn is_sidecar_away(&self) -> bool {
        self.game().is_some_and(|game| game.link.is_away())
    }

    #[func]
    fn get_actor(&self, id: GString) -> Option<Gd<DefiladeActor>> {
        let member = self.game()?.scene.roster.members.iter().find(|it| id == it.id.as_str())?;
        member.actor.is_instance_valid().then(|| member.actor.clone())
    }

    #[func]
    fn command(&mut self, kind: GString, fields: AnyDictionary) {
        self.requests.extend(Request::read(&kind, &fields, None, self.source()));
    }

    #[func]
    fn request(&mut self, kind: GString, fields: AnyDictionary, on_result: Callable) {
        self.requests.extend(Request::read(&kind, &fields, Some(on_result), self.source()));
    }

    #[func]
    fn refresh_navigation(&mut self, node: Option<Gd<Node>>) {
        let navigation = match &mut self.phase {
            Phase::Opening(_, scene) => scene.navigation.as_mut(),
            Phase::Open(game) => game.scene.navigation.as_mut(),
            _ => None,
        };
        navigation.zip(node).into_iter().for_each(|(navigation, node)| navigation.refresh(node));
    }

    #[func]
    fn save_recording(&self, path: GString) -> Status {
        let save = || -> Result<(), Box<dyn std::error::Error>> {
            let link = &self.game().ok_or("the session is not open")?.link;
            let start = FileAccess::open(&path, ModeFlags::READ).map(|mut it| it.get_buffer(64));
            if start.is_some_and(|it| !it.is_empty() && !is_recording(it.as_slice())) {
                return Err("a file of another kind is there".into());
            }
            let bytes = match link.client.save_recording(link.session().id()) {
                Err(Error::Refused(it)) if it.rule.contains("`record`") => {
                    return Err("turn on `record` before the match starts".into());
                }
                bytes => bytes?,
            };
            let mut file = GFile::open(&path, ModeFlags::WRITE)?;
            Ok(file.write_all(&bytes).and_then(|()| file.flush())?)
        };
        let saved =
            save().inspect_err(|it| self.source().error(format_args!("cannot save {path}: {it}")));
        saved.map_or(Status::FAILED, |()| Status::OK)
    }
}

impl DefiladeSession {
    fn source(&self) -> Source {
        Source::of(&self.to_gd())
    }

    fn game(&self) -> Option<&Game> {
        if let Phase::Open(game) = &self.phase { Some(game) } else { None }
    }

    /// Does one physics frame's work. A frame in a pause has no `dt`.
    fn advance(&mut self, dt: Option<f64>) -> News {
        let mut news = News::default();
        let next = match take(&mut self.phase) {
            Phase::Closed => Ok(Phase::Closed),
            Phase::Entered => Ok(Phase::Ready),
            Phase::Ready => self.start_opening(),
            Phase::Opening(mut opening, scene) => match opening.poll() {
                None => Ok(Phase::Opening(opening, scene)),
                Some(opened) => opened.map_err(|it| it.full_message()).map(|opened| {
                    news.signal(&self.to_gd(), "opened", None);
                    Phase::Open(Game::new(opened, *scene, self.source()).into())
                }),
            },
            Phase::Open(mut game) => match self.play(&mut game, dt, &mut news) {
                // The session can go on after these.
                Err(error @ (Error::Refused(_) | Error::LinkLost(_))) => {
                    self.source().error(error);
                    Ok(Phase::Open(game))
                }
                played => played.map(|()| Phase::Open(game)).map_err(|it| it.full_message()),
            },
        };
        self.phase = next.unwrap_or_else(|cause| {
            self.source().error(&cause);
            news.signal(&self.to_gd(), "failed", Some(cause.to_variant()));
            Phase::Closed
        });
        if matches!(self.phase, Phase::Closed) {
            self.requests.clear();
        }
        news
    }

    fn start_opening(&mut self) -> Result<Phase, String> {
        let (node, source) = (self.to_gd().upcast::<Node>(), self.source());
        let world = scene::world_of(&node).ok_or("It is in no 3D world.")?;
        if let Some(rival) = self.rival() {
            return Err(rival);
        }
        self.layer_problem().into_iter().for_each(|problem| source.error(problem));
        self.hosting_problems().iter().for_each(|problem| source.warning(problem));
        let is_hosted = self.traces == Traces::Hosted;
        let has_copy = self.navigation || is_hosted;
        let (resource, mut roster) = (self.valid_tuning(), Roster::default());
        let spawns =
            roster.follow_actors(&node, &source).into_iter().filter_map(|it| match it.command {
                Kind::Spawn(spawn) => Some(spawn),
                _ => None,
            });
        let label = |(name, value): (Variant, Variant)| {
            v1::SessionLabel::new(name.to_string(), value.to_string())
        };
        let open = v1::Open {
            session_id: self.session_id.to_string(),
            client: Some(client()),
            coordinates: v1::Coordinates::Godot.into(),
            traces: if is_hosted { v1::Traces::Hosted } else { v1::Traces::Engine }.into(),
            seed: self.random_seed.cast_unsigned(),
            level: has_copy.then(|| v1::Level {
                generate_cover_nodes: self.generate_cover_nodes,
                ..v1::Level::default()
            }),
            tuning: Some(v1::Tuning { text: resource.text.clone() }),
            actors: spawns.collect(),
            record: self.record,
            labels: self.labels.iter_shared().map(label).collect(),
            ..v1::Open::default()
        };
        for member in &roster.members {
            let problem = member.actor.bind().size_problem(&resource.tuning);
            problem.into_iter().for_each(|problem| Source::of(&member.actor).warning(problem));
        }
        let started =
            has_copy.then(|| Navigation::start(node.get_tree(), world, self.cover_layers));
        let (navigation, pieces) = started.unzip();
        if pieces.as_ref().is_some_and(Vec::is_empty) {
            source.warning("No static collider is in `cover_layers`. CSG needs `use_collision`.");
        }
        let opening = Opening::start(self.endpoint.to_string(), open, pieces.unwrap_or_default());
        Ok(Phase::Opening(opening, Scene { roster, navigation, resource }.into()))
    }

    fn play(&mut self, game: &mut Game, dt: Option<f64>, news: &mut News) -> Result<(), Error> {
        let node = self.to_gd().upcast::<Node>();
        let space = scene::world_of(&node).and_then(|world| world.get_direct_space_state());
        let Some(space) = space else { return Ok(()) };
        let layers = Layers {
            cover: self.cover_layers,
            bullets: self.bullet_layers,
            sight: self.sight_layers,
        };
        let wait = Duration::try_from_secs_f64(self.max_wait_ms / 1000.0).unwrap_or_default();
        let mut context = Context { node, space, layers, wait, debug_draw: self.debug_draw };
        let Some(dt) = dt else { return game.idle(&mut context, news) };
        let retunes = game.follow_resource(self.valid_tuning());
        game.play(dt, [retunes, take(&mut self.requests)], &mut context, news)
    }

    /// The resource's last valid tuning. If it has a new problem, the log says so.
    fn valid_tuning(&mut self) -> Rc<Valid> {
        let Some(resource) = self.tuning.clone() else { return self.default_tuning.clone() };
        let resource = resource.bind();
        if self.tuning_problem != resource.problem {
            self.tuning_problem.clone_from(&resource.problem);
            resource
                .problem
                .iter()
                .for_each(|it| self.source().error(format_args!("In its tuning: {it}")));
        }
        resource.valid.clone()
    }

    /// What is wrong if an earlier session is in the same world.
    fn rival(&self) -> Option<String> {
        let node = self.to_gd().upcast::<Node>();
        let mut sessions = scene::neighbours(&node, scene::SESSIONS).into_iter();
        let first = sessions.find(|it| !it.is_queued_for_deletion()).filter(|it| *it != node)?;
        Some(format!("A world has one DefiladeSession, and \"{}\" is that.", first.get_name()))
    }

    fn layer_problem(&self) -> Option<&'static str> {
        (self.cover_layers == 0)
            .then_some("`cover_layers` is empty, so there is no cover and no floor.")
    }

    /// What hosted traces would get wrong in this scene.
    fn hosting_problems(&self) -> Vec<String> {
        let node = self.to_gd().upcast::<Node>();
        if self.traces == Traces::Engine || !node.is_inside_tree() {
            return Vec::new();
        }
        let layers = [self.bullet_layers, self.sight_layers];
        let differ = (layers != [self.cover_layers; 2]).then(|| {
            "With hosted traces, `cover_layers` also say what stops shots and blocks sight. \
             Give all three the same layers."
                .into()
        });
        let moving = scene::moving_collider(&node, self.cover_layers).map(|it| {
            format!(
                "Hosted traces pass through bodies that can move, such as \"{}\". \
                 Use engine traces, or take it out of `cover_layers`.",
                it.get_name()
            )
        });
        differ.into_iter().chain(moving).collect()
    }

    fn editor_problems(&self) -> Vec<String> {
        let mut problems: Vec<_> = self.rival().into_iter().collect();
        problems.extend(self.hosting_problems());
        problems.extend(self.layer_problem().map(str::to_owned));
        let resource = self.tuning.as_ref().map(Gd::bind);
        let problem = resource.as_ref().and_then(|it| it.problem.as_ref());
        problems.extend(problem.map(|it| format!("In its tuning: {it}")));
        // A sidecar's own tuning file may have further weapons and profiles.
        if self.endpoint.is_empty() {
            let tuning = &resource.as_ref().map_or(&self.default_tuning, |it| &it.valid).tuning;
            let actors = scene::neighbours(&self.to_gd().upcast(), scene::ACTORS).into_iter();
            for actor in actors.filter_map(|it| it.try_cast::<DefiladeActor>().ok()) {
                let (id, _) = actor.bind().wanted_id();
                let own = actor.bind().problems_under(tuning);
                problems.extend(own.iter().map(|problem| format!("The actor \"{id}\": {problem}")));
            }
        }
        problems
    }
}

/// Who is calling, as the admin view shows it.
fn client() -> v1::Peer {
    let game = ProjectSettings::singleton().get_setting("application/config/name");
    let engine = Engine::singleton().get_version_info().at("string");
    v1::Peer {
        name: format!("{:.40} (Godot {:.30})", game.to_string(), engine.to_string()),
        version: env!("CARGO_PKG_VERSION").to_owned(),
        capabilities: Vec::new(),
    }
}
