//! The casts of a play, by the service's own code and by rapier's query pipeline.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{bail, ensure};
use defilade::bench::{Script, Stage};
use defilade::engine::Engine;
use defilade_gameplay::probe::{Cast, Purpose};
use defilade_sdk::Client;
use defilade_sdk::v1::{Tick, probe};
use defilade_world::{Coordinates, Geometry, World};
use glam::{DVec3, Vec3};
use rapier3d::parry::query::ShapeCastOptions;
use rapier3d::prelude::{Ball, ColliderBuilder, PhysicsWorld, Pose, QueryPipeline, Ray};

use crate::round::median;

/// The ticks whose casts are timed.
const TICKS: usize = 300;
/// Grazes aside, the two must find the same distances.
const TOLERANCE_M: f64 = 1e-3;
const MOST_GRAZES: f64 = 0.02;

/// The nanoseconds of a cast: ours, and rapier's.
pub(crate) async fn measure(
    client: &Client,
    (stage, script): (&Stage, &Script),
    rounds: usize,
) -> anyhow::Result<[f64; 2]> {
    let casts = casts(client, script).await?;
    let engine = Engine::open(client, stage.open.clone(), &stage.meshes).await?;
    let world = engine.level().world();
    let physics = physics(world)?;
    let pipeline = physics.query_pipeline();
    let ours = |cast: &Cast| black_box(world.cast(*cast)).map(|hit| hit.distance_m);
    let theirs = |cast: &Cast| by_rapier(&pipeline, cast);
    let differs = |cast: &&Cast| {
        let [ours, theirs] = [ours(cast), theirs(cast)].map(|it| it.unwrap_or(cast.length_m));
        (ours - theirs).abs() > TOLERANCE_M
    };
    let differing = casts.iter().filter(differs).count();
    ensure!(
        differing as f64 <= casts.len() as f64 * MOST_GRAZES,
        "{differing} of {} casts differ",
        casts.len()
    );
    let time = |cast: &dyn Fn(&Cast) -> Option<f64>| {
        let started = Instant::now();
        black_box(casts.iter().filter_map(cast).sum::<f64>());
        started.elapsed().as_secs_f64() * 1e9 / casts.len() as f64
    };
    let (ours, theirs): (Vec<_>, Vec<_>) =
        (0..rounds).map(|_| (time(&ours), time(&theirs))).unzip();
    engine.close().await?;
    Ok([median(ours), median(theirs)])
}

async fn casts(client: &Client, script: &Script) -> anyhow::Result<Vec<Cast>> {
    let (mut session, mut casts) = (script.begin(client).await?, Vec::new());
    let vector =
        |wire: Option<_>| DVec3::from_array(defilade_sdk::v1::Vec3::into(wire.unwrap_or_default()));
    for tick in script.measured().iter().take(TICKS) {
        let records = session.tick(Tick { return_probes: true, ..tick.clone() }).await?.probes;
        casts.extend(records.into_iter().filter_map(|record| match record.probe?.query? {
            probe::Query::Cast(cast) => Some(Cast {
                purpose: Purpose::Cover,
                origin: Coordinates::Godot.point_in(vector(cast.origin)),
                direction: Coordinates::Godot.direction_in(vector(cast.direction)),
                length_m: cast.length,
                radius_m: cast.radius,
            }),
            probe::Query::Path(_) => None,
        }));
    }
    session.close().await?;
    Ok(casts)
}

fn physics(world: &World) -> anyhow::Result<PhysicsWorld> {
    let mut physics = PhysicsWorld::new();
    for (_, shape) in world.shapes() {
        let collider = match &shape.geometry {
            Geometry::Box { size } => {
                let half = size.as_vec3() / 2.0;
                ColliderBuilder::cuboid(half.x, half.y, half.z)
            }
            Geometry::Mesh { mesh, coordinates, scale } => {
                let (vertices, corners) = mesh.triangles().indexed();
                let place = |point: &DVec3| coordinates.point_in(point * scale).as_vec3();
                ColliderBuilder::trimesh(vertices.iter().map(place).collect(), corners.to_vec())?
            }
            _ => bail!("the benchmark's levels have only boxes and meshes"),
        };
        let pose = Pose::from_parts(shape.pose.position.as_vec3(), shape.pose.rotation.as_quat());
        physics.insert_collider(collider.position(pose), None);
    }
    physics.step();
    Ok(physics)
}

/// It asks for the normal and the point too, as the rules do.
fn by_rapier(pipeline: &QueryPipeline, cast: &Cast) -> Option<f64> {
    let (origin, direction): (Vec3, Vec3) = (cast.origin.as_vec3(), cast.direction.as_vec3());
    let length = cast.length_m as f32;
    let distance = if cast.radius_m == 0.0 {
        let hit = pipeline.cast_ray_and_get_normal(&Ray::new(origin, direction), length, true);
        black_box(hit)?.1.time_of_impact
    } else {
        let (from, ball) = (Pose::from_translation(origin), Ball::new(cast.radius_m as f32));
        let options = ShapeCastOptions::with_max_time_of_impact(length);
        black_box(pipeline.cast_shape(&from, direction, &ball, options))?.1.time_of_impact
    };
    Some(distance.into())
}
