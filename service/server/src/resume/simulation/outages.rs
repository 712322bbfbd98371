//! Long outages and outside interference, which happen between two ticks of a match.

use std::time::Duration;

use tokio::time::sleep;

use super::cluster::Cluster;
use super::disk::{DiskCondition, Image};
use super::game::Game;
use crate::lock;

/// Long enough for a checkpoint writer to renew its session, and for a slow call to the store to
/// end.
const A_WHILE: Duration = Duration::from_secs(4);

#[derive(Clone, Copy, Debug)]
pub(super) enum Outage {
    EmptiedStore,
    RolledBackStore,
    /// The replicas restart on a disk that stays full.
    FullDisk,
    /// The replicas restart, and their store does not answer.
    AbsentStore,
    /// The replicas are down, while another service sweeps the folder that they share.
    AbsentService,
    /// The replicas restart and fill up with other sessions. In the end one of them has room.
    FullReplicas,
}

impl Outage {
    pub(super) const ALL: [Self; 6] = [
        Self::EmptiedStore,
        Self::RolledBackStore,
        Self::FullDisk,
        Self::AbsentStore,
        Self::AbsentService,
        Self::FullReplicas,
    ];

    /// Causes the outage, and plays a tick through it. No other fault is injected meanwhile,
    /// because a match cannot survive losing its store and its replica at once. `backup` is an
    /// earlier image of the disk.
    pub(super) async fn play_through(
        self,
        cluster: &Cluster,
        game: &mut Game,
        backup: &Image,
        random: &mut fastrand::Rng,
    ) {
        cluster.set_fault_chance(0.0);
        cluster.set_disk_condition(DiskCondition::Healthy);
        // Let any drain or disk fault that has begun come to an end, and let the host resume.
        sleep(A_WHILE).await;
        game.play(game.random_tick(random)).await.unwrap();
        sleep(A_WHILE).await;

        // The outage is often longer than twice `keep_lost_session`, by which time a sweep has
        // certainly run.
        let length = Duration::from_secs(random.u64(1..200));
        let (later, with_room) = (cluster.clone(), random.usize(cluster.indices()));
        let restart = || cluster.indices().for_each(|index| cluster.kill(index));
        match self {
            Self::EmptiedStore | Self::RolledBackStore => {
                let is_emptied = matches!(self, Self::EmptiedStore);
                *lock(&cluster.disk().image) =
                    if is_emptied { Image::default() } else { backup.clone() };
                cluster.write_users_files();
                game.upload_unplaced_level(cluster).await;
                if random.bool() {
                    cluster.indices().for_each(|index| cluster.drain(index));
                } else {
                    // The match is paused, so the writer must notice the loss without any change in
                    // the session.
                    sleep(A_WHILE).await;
                    restart();
                }
            }
            Self::FullDisk | Self::AbsentStore => {
                let is_full = matches!(self, Self::FullDisk);
                cluster.set_disk_condition(if is_full {
                    DiskCondition::Full
                } else {
                    DiskCondition::Down
                });
                restart();
                after(length, move || later.set_disk_condition(DiskCondition::Healthy));
            }
            Self::AbsentService => {
                cluster.switch_off();
                after(length, move || later.indices().for_each(|index| later.kill(index)));
            }
            Self::FullReplicas => {
                restart();
                cluster.fill().await;
                after(length, move || later.make_room(with_room));
            }
        }
        game.play(game.random_tick(random)).await.unwrap();

        if matches!(self, Self::FullDisk) {
            sleep(length).await;
            restart();
            game.play(game.random_tick(random)).await.unwrap();
        }
        cluster.indices().for_each(|index| cluster.make_room(index));
    }
}

fn after(delay: Duration, action: impl FnOnce() + Send + 'static) {
    tokio::spawn(async move {
        sleep(delay).await;
        action();
    });
}
