//! Moving the shapes of a hosted level, and the bodies that the service moves.

use defilade_gameplay::actor::Context;

use crate::level::HostedLevel;
use crate::roster::Roster;

/// Moves the shapes, and the bodies that stand on them. This comes before cover runs, so that cover
/// sees shapes and bodies at the same moment.
pub(crate) fn move_shapes(level: &mut HostedLevel, roster: &mut Roster, dt: f64, cx: &Context) {
    level.advance(dt);
    for (_, actor) in roster.hosted_actors_mut() {
        actor.body = level.world().carry(&actor.body, &actor.profile(cx).body);
    }
    level.follow(roster.members().iter().map(|member| member.actor.body.position));
}

/// Moves each hosted body as its cover has decided.
pub(crate) fn move_bodies(level: &mut HostedLevel, roster: &mut Roster, dt: f64, cx: &Context) {
    let (world, caches) = level.cached_world();
    for (index, actor) in roster.hosted_actors_mut() {
        let (drive, settings) = (&actor.cover.output().drive, &actor.profile(cx).body);
        actor.body = caches[index].move_capsule(world, &actor.body, drive, settings, dt);
    }
}
