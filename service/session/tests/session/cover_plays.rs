//! Short plays of one actor at a wall, and what was seen in them.
//!
//! The wall's face is 2 m ahead of the origin, and runs 3 m to each side.

use defilade_proto::v1::command::Kind;
use defilade_proto::v1::{
    self, ActorOutput, CoverOutput, CoverPhase, Input, NameTable, Shape, Spawn, TickResult, shape,
};
use glam::DVec3;

use crate::support::{Controls, Match, Mode, Output, Setup, block, input, spawn, tuning, wire};

pub(crate) const HERO: &str = "hero";
pub(crate) const DT: f64 = 1.0 / 60.0;
pub(crate) const FACE_M: f64 = 2.0;
pub(crate) const HIGH_M: f64 = 2.5;
pub(crate) const LOW_M: f64 = 1.1;

/// Within reach of the wall's right end.
pub(crate) const AT_EDGE: [f64; 3] = [2.65, 1.5, 0.0];

/// A level, and what the hero does in it.
#[derive(Clone)]
pub(crate) struct Play {
    pub(crate) setup: Setup,
    pub(crate) hero: Spawn,
    /// One for each tick.
    pub(crate) inputs: Vec<Input>,
    /// The ticks before this one only set the scene.
    watched_from: usize,
}

/// One tick of a play.
pub(crate) struct Frame {
    pub(crate) result: TickResult,
    pub(crate) movement_mode: String,
}

impl Play {
    pub(crate) fn among(shapes: impl IntoIterator<Item = Shape>) -> Self {
        let (setup, hero) = (Setup::on_floor().shapes(shapes), spawn(HERO, DVec3::ZERO));
        Self { setup, hero, inputs: Vec::new(), watched_from: 0 }
    }

    /// Too thin to go round.
    pub(crate) fn wall(top_m: f64) -> Self {
        Self::solid(top_m, 0.4)
    }

    pub(crate) fn solid(top_m: f64, depth_m: f64) -> Self {
        Self::among([block("wall", [-3.0, FACE_M, 0.0], [3.0, FACE_M + depth_m, top_m])])
    }

    /// A high wall that bends away by 30 degrees, 1 m to the right.
    pub(crate) fn bend() -> Self {
        let plan = [[-3.0, FACE_M], [1.0, FACE_M], [6.2, 5.0], [-3.0, 5.0]];
        Self::among([hull(plan.into_iter().flat_map(|[x, y]| [[x, y, 0.0], [x, y, HIGH_M]]))])
    }

    /// A wall whose top falls back by 20 degrees.
    pub(crate) fn slope() -> Self {
        let section = [[FACE_M, 0.0], [2.91, HIGH_M], [4.0, 0.0]];
        Self::among([hull(section.into_iter().flat_map(|[y, z]| [[-3.0, y, z], [3.0, y, z]]))])
    }

    pub(crate) fn with(self, shape: Shape) -> Self {
        Self { setup: self.setup.shapes([shape]), ..self }
    }

    pub(crate) fn tuned(self, text: &str) -> Self {
        Self { setup: self.setup.tuning(text), ..self }
    }

    pub(crate) fn from(self, position: [f64; 3]) -> Self {
        Self { hero: Spawn { position: wire(position), ..self.hero }, ..self }
    }

    /// Asks for the cover under the crosshair.
    pub(crate) fn targeting(self) -> Self {
        Self { hero: Spawn { cover_target: true, ..self.hero }, ..self }
    }

    /// Changes the input, lets time pass, and watches only that.
    pub(crate) fn then(self, change: Input, seconds: f64) -> Self {
        Self { watched_from: self.inputs.len(), ..self }.and(change, seconds)
    }

    /// As [`Self::then`], and goes on watching.
    pub(crate) fn and(mut self, change: Input, seconds: f64) -> Self {
        let end = self.inputs.len() + (seconds / DT).round().max(1.0) as usize;
        self.inputs.push(change);
        self.inputs.resize(end, hero());
        self
    }

    /// Takes sticky cover.
    pub(crate) fn slide(self) -> Self {
        self.then(tap(), 1.0)
    }

    /// Takes soft cover.
    pub(crate) fn walk_in(self) -> Self {
        self.then(go(0.0, 1.0), 1.0)
    }

    pub(crate) fn start(&self, mode: Mode) -> Match {
        self.setup.clone().actors([self.hero.clone()]).start(mode)
    }

    /// The watched ticks, with `change` laid over the play's own tuning.
    pub(crate) fn watch(&self, mode: Mode, change: &str) -> Vec<Frame> {
        let mut game = self.start(mode);
        game.command(Kind::SetTuning(tuning(change)));
        let frames = self.inputs.iter().map(|input| {
            let result = game.tick(DT, [input.clone()], []);
            assert_eq!(result.refusals, []);
            let label = game.actor(HERO).cover().movement_mode;
            Frame { result, movement_mode: game.text(NameTable::Labels, label).to_owned() }
        });
        frames.collect::<Vec<_>>().split_off(self.watched_from)
    }
}

impl Frame {
    pub(crate) fn hero(&self) -> &ActorOutput {
        &self.result.actors[0]
    }

    pub(crate) fn cover(&self) -> &CoverOutput {
        self.hero().cover()
    }

    pub(crate) fn is_in_cover(&self) -> bool {
        self.cover().phase() == CoverPhase::Cover
    }
}

fn hull(points: impl Iterator<Item = [f64; 3]>) -> Shape {
    let hull = v1::Hull { points: points.map(Into::into).collect(), ..v1::Hull::default() };
    Shape { id: "wall".into(), geometry: Some(shape::Geometry::Hull(hull)), ..Shape::default() }
}

/// Changes nothing.
pub(crate) fn hero() -> Input {
    input(HERO)
}

pub(crate) fn go(right: f64, forward: f64) -> Input {
    hero().moving([right, forward, 0.0])
}

pub(crate) fn tap() -> Input {
    hero().tapping(|presses| presses.cover = 1)
}

pub(crate) fn hold_cover() -> Input {
    hero().holding(|down| down.cover = true)
}

pub(crate) fn crouch() -> Input {
    hero().holding(|down| down.crouch = true)
}

pub(crate) fn aim(right: f64, forward: f64) -> Input {
    hero().looking([right, forward, 0.0]).holding(|down| down.aim = true)
}

/// Lets go of every button.
pub(crate) fn release() -> Input {
    hero().holding(|_| {})
}
