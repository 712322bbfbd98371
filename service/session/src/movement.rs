//! Moving the shapes of a hosted level, and the bodies that the service moves.

use defilade_gameplay::actor::Context;
use defilade_gameplay::presence::Crowd;
use defilade_gameplay::space::DVec3;
use defilade_world::reach_m;

use crate::level::HostedLevel;
use crate::roster::{Member, MovementMode, Roster};

/// Moves the shapes, and the bodies that stand on them. This comes before cover runs, so that cover
/// sees shapes and bodies at the same moment.
pub(crate) fn move_shapes(level: &mut HostedLevel, roster: &mut Roster, dt: f64, cx: &Context) {
    level.advance(dt);
    for (_, actor) in roster.hosted_actors_mut() {
        actor.body = level.world().carry(&actor.body, &actor.profile(cx).body);
    }
    level.follow(roster.members().iter().map(|member| member.actor.body.position));
}

/// Moves each hosted body as its cover has decided. They move in turn, so that each is stopped by its
/// enemies where those are by then. `crowd` has everyone as they were before.
pub(crate) fn move_bodies(
    level: &mut HostedLevel,
    roster: &mut Roster,
    crowd: &Crowd,
    dt: f64,
    cx: &Context,
) {
    let (world, caches) = level.cached_world();
    let (mut enemies, mut furthest_m) = (Vec::new(), 0.0);
    for (index, cache) in caches.iter_mut().enumerate() {
        let Member { actor, movement: MovementMode::Hosted, .. } = &roster.members()[index] else {
            continue;
        };
        let (body, drive, me) = (actor.body, actor.cover.output().drive, &crowd[index]);
        enemies.clear();
        if me.alive && (drive.velocity != DVec3::ZERO || body.velocity != DVec3::ZERO) {
            let near = crowd.around(body.position, reach_m(&body, &drive, dt) + furthest_m);
            let mut near: Vec<_> = near.filter(|it| me.is_enemy_of(it)).map(|it| it.id).collect();
            near.sort_unstable();
            let places = near.into_iter().filter_map(|id| crowd.index_of(id));
            enemies.extend(places.map(|place| roster.members()[place].actor.body));
        }
        let moved = cache.move_capsule(world, &enemies, &body, &drive, &actor.profile(cx).body, dt);
        furthest_m = f64::max(furthest_m, (moved.position - body.position).abs().max_element());
        roster.members_mut()[index].actor.body = moved;
    }
}
