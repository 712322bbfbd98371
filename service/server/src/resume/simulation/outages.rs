//! Trouble that lasts, or that comes from outside the service, between two ticks of a match.

use std::time::Duration;

use tokio::time::sleep;

use super::cluster::Cluster;
use super::disk::{Image, Weather};
use super::game::Game;
use crate::lock;

/// Long enough for a keeper to renew its session, and for a slow call of the store to end.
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

    /// Brings it about, and plays a tick through it. Nothing else goes wrong meanwhile: a match
    /// cannot outlast the loss of its store and of its replica at once. `backup` is an earlier disk.
    pub(super) async fn survive(
        self,
        cluster: &Cluster,
        game: &mut Game,
        backup: &Image,
        random: &mut fastrand::Rng,
    ) {
        cluster.risk(0.0);
        cluster.set_weather(Weather::Fine);
        // Drains and bad spells that have begun come to their end, and the host resumes.
        sleep(A_WHILE).await;
        game.play(game.random_tick(random)).await.unwrap();
        sleep(A_WHILE).await;

        // It may well be over twice `keep_lost_session`, after which a sweep is sure to have come.
        let length = Duration::from_secs(random.u64(1..200));
        let (later, lucky) = (cluster.clone(), random.usize(cluster.indices()));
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
                    // The match is paused, so no change of its own has a checkpoint written.
                    sleep(A_WHILE).await;
                    restart();
                }
            }
            Self::FullDisk | Self::AbsentStore => {
                let is_full = matches!(self, Self::FullDisk);
                cluster.set_weather(if is_full { Weather::Full } else { Weather::Down });
                restart();
                after(length, move || later.set_weather(Weather::Fine));
            }
            Self::AbsentService => {
                cluster.switch_off();
                after(length, move || later.indices().for_each(|index| later.kill(index)));
            }
            Self::FullReplicas => {
                restart();
                cluster.fill().await;
                after(length, move || later.make_room(lucky));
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
