//! The command that gives a bot an order.

use defilade_gameplay::ai::{Area, MOST_PATROL_POINTS, Order};
use defilade_proto::v1::order::Task;
use defilade_proto::v1::{self, Refusal};

use super::{CommandOutcome, CommandRunner};
use crate::outbox::Outbox;
use crate::wire::{invalid, unexpected};

const WIDEST_HOLD_M: f64 = 1000.0;

impl CommandRunner<'_> {
    pub(super) fn order(&mut self, command: &v1::Order, outbox: &mut Outbox) -> CommandOutcome {
        let order =
            command.task.as_ref().map(|task| self.task(&command.actor, task)).transpose()?;
        let actor = self.roster.actor(&command.actor)?;
        let bot =
            actor.bot.as_mut().ok_or_else(|| unexpected("actor", "only a bot takes orders"))?;
        bot.set_order(order, &mut outbox.ai_events(actor.id));
        // A node that the host has reserved is an order too.
        let is_posted = bot.is_posted_at(self.nodes.table.held_by(actor.id));
        if is_posted { self.release_node(&command.actor, outbox) } else { Ok(None) }
    }

    fn task(&self, own: &str, task: &Task) -> Result<Order, Refusal> {
        let other = |field, id: &str| match id == own {
            true => Err(invalid(field, id, "it must be another actor than the bot")),
            false => self.roster.handle(field, id),
        };
        Ok(match task {
            Task::MoveTo(goal) => Order::MoveTo(self.space.point_in("move_to", *goal)?),
            Task::Hold(hold) => Order::Hold(Area {
                centre: self.space.required_point_in("hold.position", hold.position)?,
                radius_m: self.space.distance_in("hold.radius", hold.radius, WIDEST_HOLD_M)?,
            }),
            Task::Follow(leader) => Order::Follow(other("follow", leader)?),
            Task::Assault(quarry) => {
                let id = other("assault", quarry)?;
                let team = |id| {
                    self.roster
                        .index_of_id(id)
                        .and_then(|it| self.roster.members()[it].actor.team.as_ref())
                };
                if team(own).is_some() && team(own) == team(quarry) {
                    return Err(invalid("assault", quarry, "it must not be of the bot's own team"));
                }
                Order::Assault(id)
            }
            Task::Patrol(v1::Patrol { points }) => {
                if !(1..=MOST_PATROL_POINTS).contains(&points.len()) {
                    let rule = format!("a patrol has from 1 to {MOST_PATROL_POINTS} points");
                    return Err(invalid("patrol.points", points.len(), rule));
                }
                let point = |(index, it): (usize, &v1::Vec3)| {
                    self.space.point_in(&format!("patrol.points[{index}]"), *it)
                };
                let points = points.iter().enumerate().map(point).collect::<Result<_, _>>()?;
                Order::Patrol { points, next: 0 }
            }
        })
    }
}
