//! Shapes that have health, and break when shots and blasts have worn it down.

use defilade_gameplay::probe::{Cast, ObjectId, Purpose};
use defilade_proto::v1::event::Kind;
use defilade_proto::v1::{self, Event, RemoveShape, ShapeDamage, TickResult};

use super::HostedLevel;

/// Less than this is no health. Ten hits of a tenth must break it, even if rounding leaves a remainder.
const ROUNDING: f64 = 1e-9;

/// A line to a shape ends this short of it, so that what only touches the shape does not shield it.
const SHORT_M: f64 = 0.01;

/// Damage to a shape, by whom and with what.
struct Wear {
    object: ObjectId,
    amount: f64,
    actor: u32,
    weapon: u32,
}

impl HostedLevel {
    /// Wears down the shapes that a tick's impacts and blasts have hit, and adds the events of that.
    pub fn wear_down(&mut self, result: &mut TickResult) {
        if self.healths.is_empty() {
            return;
        }
        let wears: Vec<_> = result.events.iter().flat_map(|event| self.wear_of(event)).collect();
        for Wear { object, amount, actor, weapon } in wears {
            let Some(health) = self.healths.get_mut(&object).filter(|_| amount > 0.0) else {
                continue;
            };
            *health = Some(*health - amount).filter(|left| *left > ROUNDING).unwrap_or(0.0);
            let (health, id) = (*health, self.id_of(object).unwrap_or_default().to_owned());
            let mut push = |actor, kind| {
                let (tick, index) = (result.tick, result.events.len() as u32);
                result.events.push(Event { tick, index, actor, kind: Some(kind) });
            };
            let damage = ShapeDamage { id: id.clone(), amount, health, weapon };
            push(actor, Kind::ShapeDamaged(damage.clone()));
            if health == 0.0 && self.remove(&id).is_ok() {
                push(actor, Kind::ShapeBroken(damage));
                push(0, Kind::ShapeRemoved(RemoveShape { id }));
            }
        }
    }

    fn wear_of(&self, &Event { actor, ref kind, .. }: &Event) -> Vec<Wear> {
        match *kind {
            Some(Kind::Impact(v1::Impact { target: 0, object, damage, weapon, .. })) => {
                vec![Wear { object: ObjectId(object), amount: damage, actor, weapon }]
            }
            Some(Kind::Exploded(blast)) => {
                let reached = self
                    .healths
                    .keys()
                    .filter_map(|&object| Some((object, self.blasted(object, &blast)?)));
                reached
                    .map(|(object, amount)| Wear { object, amount, actor, weapon: blast.weapon })
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// What a blast takes from a shape, if it has a clear line to the shape's nearest point.
    fn blasted(&self, object: ObjectId, blast: &v1::Exploded) -> Option<f64> {
        let centre = self.space.required_point_in("position", blast.position).ok()?;
        let radius_m = self.space.0.length_in(blast.radius);
        let line = Cast::line(
            Purpose::Bullet,
            centre,
            self.world.nearest_point(object, centre, radius_m)?,
        );
        let wall = self.world.cast(Cast { length_m: (line.length_m - SHORT_M).max(0.0), ..line });
        let is_reached = line.length_m <= SHORT_M || wall.is_none_or(|wall| wall.object == object);
        is_reached.then(|| blast.damage * (1.0 - line.length_m / radius_m).max(0.0))
    }
}
