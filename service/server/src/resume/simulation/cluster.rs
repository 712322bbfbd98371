//! Replicas that share a store, behind a simulated TCP load balancer that injects faults.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::ops::Range;
use std::path::Path;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bytes::Bytes;
use defilade_proto::v1::{CloseReason, Open, PlayRequest, PlayResponse, play_request};
use defilade_sdk::{Error, Replies, Requests, Transport};
use futures_util::StreamExt;
use prost::Message;
use tokio::sync::mpsc;
use tokio::time::sleep;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tokio_util::sync::CancellationToken;

use super::disk::{DiskCondition, MemoryDisk, ROOT};
use crate::host::serve_play_stream;
use crate::resume::Attached;
use crate::service::Service;
use crate::sessions::SessionLease;
use crate::store::directory::{Directory, Disk, Flush, Location};
use crate::{Config, lock};

/// Files that somebody keeps in the store's folder.
const USERS_FILES: [&str; 2] = ["levels/arena.obj", "sessions/monday/0"];

/// A third fault in one tick would be blamed on the tick, and the session would be quarantined.
const MAX_FAULTS_IN_A_TICK: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fault {
    LostRequest,
    /// The request arrives after the host has given up on it.
    LateRequest,
    LostReply,
    /// The reply is lost, and the service does not notice the broken link for a while.
    HalfOpen,
    Kill,
    Drain,
    /// A kill that also truncates the latest checkpoint.
    Tear,
}

const FAULTS: [Fault; 7] = {
    use Fault::*;
    [LostRequest, LateRequest, LostReply, HalfOpen, Kill, Drain, Tear]
};

#[derive(Clone)]
pub(super) struct Cluster(Arc<Shared>);

struct Shared {
    disk: Arc<MemoryDisk>,
    replicas: Mutex<Vec<Replica>>,
    /// The number of the host's connection, and the replica that the balancer chose for it.
    connection: Mutex<(u64, usize)>,
    /// The sessions that fill replicas, each with its replica's index.
    fillers: Mutex<Vec<(usize, SessionLease)>>,
    injector: Mutex<FaultInjector>,
}

#[derive(Default)]
struct FaultInjector {
    random: fastrand::Rng,
    /// The probability of a fault for each message.
    chance: f64,
    in_this_tick: u32,
    /// A drain lets the current tick finish, so it counts as a fault of the next tick.
    has_drained: bool,
    seen: BTreeMap<Fault, u32>,
}

#[derive(Clone)]
struct Replica {
    service: Arc<Service>,
    killed: CancellationToken,
}

impl Replica {
    /// Replicas of one address count as one service in the store.
    fn start(disk: &Arc<MemoryDisk>, address: &str) -> Self {
        let mut config = Config::loopback();
        config.limits.max_sessions = 2;
        let place =
            Location { root: ROOT.into(), scope: String::new(), address: address.to_owned() };
        let store = Directory::new(disk.clone(), place, &config.limits);
        let service = Service::new(&config, Some(Arc::new(store)), None);
        let replica = Self { service: service.clone(), killed: CancellationToken::new() };
        let task = async move {
            let control = async {
                service.stopping.run_until_cancelled(service.sweep()).await;
                service.drain().await;
            };
            tokio::join!(service.run_store_tasks(), control);
        };
        tokio::spawn(until_killed(replica.killed.clone(), task));
        replica
    }
}

impl Cluster {
    pub(super) fn start(replicas: usize, seed: u64) -> Self {
        let disk = Arc::new(MemoryDisk::new());
        let replicas = Mutex::new((0..replicas).map(|_| Replica::start(&disk, "ours")).collect());
        Replica::start(&disk, "another service's");
        let random = fastrand::Rng::with_seed(seed);
        let injector = Mutex::new(FaultInjector { random, ..FaultInjector::default() });
        let (connection, fillers) = Default::default();
        let cluster = Self(Arc::new(Shared { disk, replicas, connection, fillers, injector }));
        cluster.write_users_files();
        cluster
    }

    pub(super) fn disk(&self) -> &MemoryDisk {
        &self.0.disk
    }

    pub(super) fn set_disk_condition(&self, condition: DiskCondition) {
        *lock(&self.disk().condition) = condition;
    }

    pub(super) fn write_users_files(&self) {
        for path in USERS_FILES.map(|name| Path::new(ROOT).join(name)) {
            self.disk().create_folder(path.parent().unwrap()).unwrap();
            self.disk().replace(&path, b"a user's", Flush::Now).unwrap();
        }
    }

    pub(super) fn has_users_files(&self) -> bool {
        USERS_FILES.iter().all(|name| self.disk().read(&Path::new(ROOT).join(name)).is_ok())
    }

    pub(super) fn indices(&self) -> Range<usize> {
        0..lock(&self.0.replicas).len()
    }

    /// Opens sessions until no replica takes another.
    pub(super) async fn fill(&self) {
        let disconnect = CancellationToken::new();
        for (index, service) in self.services().iter().enumerate() {
            while let Ok(Attached { lease, .. }) =
                crate::resume::open(service, Open::default(), &disconnect).await
            {
                lock(&self.0.fillers).push((index, lease));
            }
        }
    }

    pub(super) fn make_room(&self, index: usize) {
        let service = self.services().remove(index);
        for (_, lease) in lock(&self.0.fillers).extract_if(.., |(at, _)| *at == index) {
            service.sessions.end(&lease.live, CloseReason::Host);
        }
    }

    /// Kills all replicas, and starts none in their place.
    pub(super) fn switch_off(&self) {
        lock(&self.0.replicas).iter().for_each(|replica| replica.killed.cancel());
    }

    pub(super) fn services(&self) -> Vec<Arc<Service>> {
        lock(&self.0.replicas).iter().map(|replica| replica.service.clone()).collect()
    }

    /// Sets the probability of a fault for each message of the next tick.
    pub(super) fn set_fault_chance(&self, chance: f64) {
        let mut injector = lock(&self.0.injector);
        (injector.chance, injector.in_this_tick) =
            (chance, std::mem::take(&mut injector.has_drained).into());
    }

    pub(super) fn faults(&self) -> BTreeMap<Fault, u32> {
        lock(&self.0.injector).seen.clone()
    }

    pub(super) fn kill(&self, index: usize) {
        self.replace(index).killed.cancel();
    }

    pub(super) fn drain(&self, index: usize) {
        self.replace(index).service.stopping.cancel();
    }

    fn replace(&self, index: usize) -> Replica {
        std::mem::replace(&mut lock(&self.0.replicas)[index], Replica::start(&self.0.disk, "ours"))
    }

    fn draw_fault(&self, request: &PlayRequest) -> (Option<Fault>, f64) {
        let injector = &mut *lock(&self.0.injector);
        // Faults are made more likely during a resume, because that is where most can go wrong.
        let is_resume = matches!(request.kind, Some(play_request::Kind::Resume(_)));
        let chance = if is_resume { (injector.chance * 8.0).min(0.4) } else { injector.chance };
        let is_due = injector.random.f64() < chance;
        if !is_due || (!is_resume && injector.in_this_tick == MAX_FAULTS_IN_A_TICK) {
            return (None, 0.0);
        }
        injector.in_this_tick += u32::from(!is_resume);
        let fault = FAULTS[injector.random.usize(..FAULTS.len())];
        injector.has_drained |= fault == Fault::Drain;
        *injector.seen.entry(fault).or_default() += 1;
        (Some(fault), injector.random.f64())
    }

    /// Carries messages both ways until the stream ends or is cut.
    async fn relay(
        self,
        index: usize,
        service: Arc<Service>,
        mut requests: Requests,
        to_host: mpsc::UnboundedSender<Result<PlayResponse, Error>>,
    ) -> Option<()> {
        let (to_service, arrivals) = mpsc::unbounded_channel::<Result<Bytes, Infallible>>();
        let mut replies = pin!(serve_play_stream(service, UnboundedReceiverStream::new(arrivals)));
        let pass_on = |reply: Option<Result<crate::reply::Reply, Infallible>>| {
            let mut wire = Vec::new();
            reply?.ok()?.encode(&mut wire);
            to_host.send(Ok(PlayResponse::decode(&*wire).unwrap())).ok()
        };
        let cut = || to_host.send(Err(Error::LinkLost("cut".to_owned()))).ok();
        loop {
            let request = tokio::select! {
                biased;
                reply = replies.next() => { pass_on(reply)?; continue }
                request = requests.next() => request?,
            };
            let (fault, share) = self.draw_fault(&request);
            let deliver = || to_service.send(Ok(request.encode_to_vec().into())).ok();
            let a_while = || sleep(Duration::from_secs_f64(share * share * 5.0));
            match fault {
                None => {}
                Some(Fault::Drain) => self.drain(index),
                Some(Fault::LostRequest) => return None,
                Some(Fault::LateRequest) => {
                    cut();
                    a_while().await;
                }
                Some(fault) => {
                    deliver();
                    tokio::time::timeout(Duration::from_secs(1), replies.next()).await.ok();
                    match fault {
                        Fault::HalfOpen => drop((cut(), a_while().await)),
                        // This leaves time to checkpoint a tick whose reply the host never got.
                        _ => a_while().await,
                    }
                    if matches!(fault, Fault::Kill | Fault::Tear) {
                        self.kill(index);
                    }
                    if fault == Fault::Tear {
                        self.disk().tear("match", share);
                    }
                    return None;
                }
            }
            deliver();
            let reply = replies.next().await;
            if fault == Some(Fault::LateRequest) {
                return None;
            }
            pass_on(reply)?;
        }
    }
}

impl Transport for Cluster {
    fn play(&self, requests: Requests) -> Replies {
        let (_, index) = *lock(&self.0.connection);
        let Replica { service, killed } = lock(&self.0.replicas)[index].clone();
        let (to_host, replies) = mpsc::unbounded_channel();
        tokio::spawn(until_killed(killed, self.clone().relay(index, service, requests, to_host)));
        UnboundedReceiverStream::new(replies).boxed()
    }

    fn connection(&self) -> u64 {
        lock(&self.0.connection).0
    }

    fn redial(&self, failed: u64) {
        let indices = self.indices();
        *lock(&self.0.connection) = (failed + 1, lock(&self.0.injector).random.usize(indices));
    }
}

/// Runs a future until `killed` is cancelled. It is never polled after that, even if it is ready.
async fn until_killed(killed: CancellationToken, task: impl Future) {
    tokio::select! {
        biased;
        () = killed.cancelled() => {}
        _ = task => {}
    }
}
