//! `DefiladeActor`: the child of a `CharacterBody3D` that makes it an actor.
//!
//! This file has what scripts and the editor see. `play` has what the session calls in each frame.

mod body;
mod play;
mod walker;

use std::rc::Rc;

use defilade_proto::reflect;
use defilade_sdk::v1::{self, ActorOutput};
use defilade_sdk::{Names, merge_inputs};
use godot::classes::{AnimationTree, Camera3D};
use godot::prelude::*;

use self::body::Body;
use crate::animation::Animator;
use crate::commands::Request;
use crate::controls::{self, Actions};
use crate::convert::{self, Dictionaries};
use crate::problems::{self, Source, Warnings, is_editor};
use crate::scene::{self, alive};

#[derive(Clone, Copy, PartialEq, GodotConvert, Export)]
#[godot(via = i64)]
pub(crate) enum Control {
    Player,
    Bot,
    Script,
}

crate::problems::choice_properties!(Control);

#[derive(GodotClass)]
#[class(tool, base = Node)]
pub(crate) struct DefiladeActor {
    #[export]
    control: Control,
    #[export]
    team: GString,
    #[export]
    profile: GString,
    #[export]
    weapons: PackedStringArray,
    #[export]
    moves_body: bool,

    #[export_group(name = "Player")]
    #[export]
    #[var(get = get_camera)]
    camera: Option<Gd<Camera3D>>,
    #[export]
    actions: Actions,

    #[export_group(name = "Figure")]
    #[export]
    #[var(get = get_figure)]
    figure: Option<Gd<Node3D>>,
    #[export]
    #[var(get = get_animation_tree)]
    animation_tree: Option<Gd<AnimationTree>>,
    #[export(range = (0.0, 1.0, 0.01, suffix = "s"))]
    blend_time: f32,

    #[export_group(name = "Advanced")]
    #[export]
    custom_id: GString,
    #[export]
    spawn_options: VarDictionary,

    #[var(get = get_id, no_set)]
    id: PhantomVar<GString>,
    #[var(get = get_health, no_set)]
    health: PhantomVar<f64>,
    #[var(get = get_shield, no_set)]
    shield: PhantomVar<f64>,
    #[var(get = get_cover, no_set)]
    cover: PhantomVar<VarDictionary>,
    #[var(get = get_state, no_set)]
    state: PhantomVar<VarDictionary>,
    #[var(get = get_weapon, no_set)]
    weapon: PhantomVar<VarDictionary>,
    #[var(get = get_ai, no_set)]
    ai: PhantomVar<VarDictionary>,

    /// It is there from the frame in which a session takes the actor on.
    part: Option<play::Part>,
    /// What `set_input` has given for the next tick.
    given: Vec<v1::Input>,
    requests: Vec<Request>,
    output: ActorOutput,
    names: Rc<Names>,
    dictionaries: Dictionaries,
    warnings: Warnings,
    base: Base<Node>,
}

#[godot_api]
impl INode for DefiladeActor {
    fn init(base: Base<Node>) -> Self {
        base.to_init_gd().add_to_group(scene::ACTORS);
        let (id, health, shield, cover, state, weapon, ai) = Default::default();
        Self {
            control: Control::Player,
            team: GString::new(),
            profile: GString::new(),
            weapons: PackedStringArray::from(&[GString::from("rifle")]),
            moves_body: true,
            camera: None,
            actions: Actions::new(),
            figure: None,
            animation_tree: None,
            blend_time: 0.08,
            custom_id: GString::new(),
            spawn_options: VarDictionary::new(),
            id,
            health,
            shield,
            cover,
            state,
            weapon,
            ai,
            part: None,
            given: Vec::new(),
            requests: Vec::new(),
            output: ActorOutput::default(),
            names: Rc::default(),
            dictionaries: Dictionaries::default(),
            warnings: Warnings::default(),
            base,
        }
    }

    fn ready(&mut self) {
        // Scripts may read the actions before the match starts.
        if !is_editor() && self.control == Control::Player {
            controls::add_missing_actions(&self.actions);
        }
    }

    fn physics_process(&mut self, _: f64) {
        if !is_editor() {
            // The whole scene is in the tree by now. From here on, the session does the work.
            self.base_mut().set_physics_process(false);
            if scene::neighbours(&self.to_gd().upcast(), scene::SESSIONS).is_empty() {
                self.source()
                    .error("The scene has no DefiladeSession, so this actor does nothing.");
            }
        } else if Warnings::are_due() {
            let problems = self.problems();
            if self.warnings.replace(problems) {
                self.base_mut().update_configuration_warnings();
            }
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        problems::packed(&self.problems())
    }
}

#[godot_api(no_typed_signals)]
impl DefiladeActor {
    #[constant]
    const CONTROL_PLAYER: i64 = Control::Player as i64;
    #[constant]
    const CONTROL_BOT: i64 = Control::Bot as i64;
    #[constant]
    const CONTROL_SCRIPT: i64 = Control::Script as i64;

    #[signal]
    fn updated();
    #[signal]
    fn hurt(event: VarDictionary);
    #[signal]
    fn died(event: VarDictionary);

    #[func]
    fn set_input(&mut self, fields: AnyDictionary) {
        match convert::read("Input", &fields) {
            Ok(input) => {
                // No tick takes them from an actor that has not joined, so they must not pile up.
                let input = match self.given.pop_if(|_| self.part.is_none()) {
                    Some(earlier) => merge_inputs(earlier, input, v1::Buttons::default()),
                    None => input,
                };
                self.given.push(input);
            }
            Err(cause) => self.source().error(format_args!("set_input: {cause}")),
        }
    }

    #[func]
    fn command(&mut self, kind: GString, fields: AnyDictionary) {
        self.queue(&kind, &fields, None);
    }

    #[func]
    fn request(&mut self, kind: GString, fields: AnyDictionary, on_result: Callable) {
        self.queue(&kind, &fields, Some(on_result));
    }

    #[func]
    fn is_permitted(&self, action: GString) -> bool {
        self.output.state.as_ref().is_some_and(|it| self.names.permitted(it, &action.to_string()))
    }

    #[func]
    fn is_grounded(&self) -> bool {
        self.stands_on_something()
    }

    #[func]
    fn has_tag(&self, tag: GString) -> bool {
        self.output.state.as_ref().is_some_and(|it| self.names.has_tag(it, &tag.to_string()))
    }

    #[func]
    fn get_output(&self) -> VarDictionary {
        self.dictionaries.of("ActorOutput", Some(&self.output), &self.names)
    }

    #[func]
    fn get_camera(&self) -> Option<Gd<Camera3D>> {
        alive(&self.camera).cloned()
    }

    #[func]
    fn get_figure(&self) -> Option<Gd<Node3D>> {
        alive(&self.figure).cloned()
    }

    #[func]
    fn get_animation_tree(&self) -> Option<Gd<AnimationTree>> {
        alive(&self.animation_tree).cloned()
    }

    #[func]
    fn get_id(&self) -> GString {
        self.part.as_ref().map_or(self.custom_id.clone(), |part| GString::from(&part.spawn.id))
    }

    #[func]
    fn get_health(&self) -> f64 {
        self.output.health
    }

    #[func]
    fn get_shield(&self) -> f64 {
        self.output.shield
    }

    #[func]
    fn get_cover(&self) -> VarDictionary {
        self.dictionaries.of("CoverOutput", self.output.cover.as_ref(), &self.names)
    }

    #[func]
    fn get_state(&self) -> VarDictionary {
        self.dictionaries.of("StateOutput", self.output.state.as_ref(), &self.names)
    }

    #[func]
    fn get_weapon(&self) -> VarDictionary {
        self.dictionaries.of("WeaponOutput", self.output.weapon.as_ref(), &self.names)
    }

    #[func]
    fn get_ai(&self) -> VarDictionary {
        self.dictionaries.of("AiOutput", self.output.ai.as_ref(), &self.names)
    }
}

impl DefiladeActor {
    pub(crate) fn source(&self) -> Source {
        Source::of(&self.to_gd())
    }

    fn queue(&mut self, kind: &GString, fields: &AnyDictionary, on_result: Option<Callable>) {
        let command = reflect::descriptor("Command").get_field_by_name(&kind.to_string());
        if command.is_some_and(|it| {
            it.kind().as_message().is_some_and(|it| it.get_field_by_name("actor").is_none())
        }) {
            return self
                .source()
                .error(format_args!("`{kind}` is about no actor: send it to the DefiladeSession"));
        }
        self.requests.extend(Request::read(kind, fields, on_result, self.source()));
    }

    /// What is wrong with the node, for the editor and for the log.
    fn problems(&self) -> Vec<String> {
        let mut problems = Vec::new();
        problems.extend(Body::find(self.base().get_parent()).err().map(str::to_owned));
        if self.control == Control::Player {
            problems.extend(controls::problems(&self.actions));
        }
        problems
            .extend(alive(&self.animation_tree).and_then(|it| Animator::new(it.clone()).problem()));
        let options = convert::read::<v1::Spawn>("Spawn", &self.spawn_options);
        problems.extend(options.err().map(|cause| format!("In `spawn_options`: {cause}")));
        problems
    }
}
