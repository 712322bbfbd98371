//! Replicas on one store, and the unreliable way to them.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::pin::pin;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use bytes::Bytes;
use defilade_proto::v1::{PlayRequest, PlayResponse, play_request};
use defilade_sdk::{Error, Replies, Requests, Transport};
use futures_util::StreamExt;
use prost::Message;
use tokio::sync::mpsc;
use tokio::time::sleep;
use tokio_stream::wrappers::UnboundedReceiverStream;
use tokio_util::sync::CancellationToken;

use super::store::Memory;
use crate::host::converse;
use crate::service::Service;
use crate::{Config, lock};

/// A third would be taken for the tick's own doing, and have it quarantined.
const MOST_MISHAPS_IN_A_TICK: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mishap {
    LostRequest,
    /// The host gives up on it, and it arrives all the same.
    LateRequest,
    LostReply,
    /// The same, and the service does not notice for a while.
    HalfOpen,
    Kill,
    Drain,
    /// A kill that tears the latest checkpoint.
    Tear,
}

const MISHAPS: [Mishap; 7] = {
    use Mishap::*;
    [LostRequest, LateRequest, LostReply, HalfOpen, Kill, Drain, Tear]
};

#[derive(Clone)]
pub(super) struct Cluster(Arc<Shared>);

struct Shared {
    store: Arc<Memory>,
    replicas: Mutex<Vec<Replica>>,
    luck: Mutex<Luck>,
}

#[derive(Default)]
struct Luck {
    random: fastrand::Rng,
    /// Of a mishap, for each message.
    chance: f64,
    in_this_tick: u32,
    /// A drain lets the tick end, so it is the next that finds its session gone.
    has_drained: bool,
    seen: BTreeMap<Mishap, u32>,
}

#[derive(Clone)]
struct Replica {
    service: Arc<Service>,
    killed: CancellationToken,
}

impl Replica {
    fn start(store: &Arc<Memory>) -> Self {
        let service = Service::new(&Config::loopback(), Some(store.clone()), None);
        let replica = Self { service: service.clone(), killed: CancellationToken::new() };
        let life = async move {
            let control = async {
                service.stopping.run_until_cancelled(service.sweep()).await;
                service.drain().await;
            };
            tokio::join!(service.keep(), control);
        };
        tokio::spawn(until_killed(replica.killed.clone(), life));
        replica
    }
}

impl Cluster {
    pub(super) fn start(replicas: usize, seed: u64) -> Self {
        let store = Arc::<Memory>::default();
        let replicas = Mutex::new((0..replicas).map(|_| Replica::start(&store)).collect());
        let random = fastrand::Rng::with_seed(seed);
        let luck = Mutex::new(Luck { random, ..Luck::default() });
        Self(Arc::new(Shared { store, replicas, luck }))
    }

    pub(super) fn store(&self) -> &Memory {
        &self.0.store
    }

    pub(super) fn services(&self) -> Vec<Arc<Service>> {
        lock(&self.0.replicas).iter().map(|replica| replica.service.clone()).collect()
    }

    /// Sets the chance of a mishap for each message of the next tick.
    pub(super) fn risk(&self, chance: f64) {
        let mut luck = lock(&self.0.luck);
        (luck.chance, luck.in_this_tick) = (chance, std::mem::take(&mut luck.has_drained).into());
    }

    pub(super) fn mishaps(&self) -> BTreeMap<Mishap, u32> {
        lock(&self.0.luck).seen.clone()
    }

    pub(super) fn kill(&self, index: usize) {
        self.replace(index).killed.cancel();
    }

    pub(super) fn drain(&self, index: usize) {
        self.replace(index).service.stopping.cancel();
    }

    fn replace(&self, index: usize) -> Replica {
        std::mem::replace(&mut lock(&self.0.replicas)[index], Replica::start(&self.0.store))
    }

    fn draw(&self, request: &PlayRequest) -> (Option<Mishap>, f64) {
        let luck = &mut *lock(&self.0.luck);
        // Trouble likes company: most of what can go wrong does so while resuming.
        let is_resume = matches!(request.kind, Some(play_request::Kind::Resume(_)));
        let chance = if is_resume { (luck.chance * 8.0).min(0.4) } else { luck.chance };
        let is_due = luck.random.f64() < chance;
        if !is_due || (!is_resume && luck.in_this_tick == MOST_MISHAPS_IN_A_TICK) {
            return (None, 0.0);
        }
        luck.in_this_tick += u32::from(!is_resume);
        let mishap = MISHAPS[luck.random.usize(..MISHAPS.len())];
        luck.has_drained |= mishap == Mishap::Drain;
        *luck.seen.entry(mishap).or_default() += 1;
        (Some(mishap), luck.random.f64())
    }

    /// Carries messages both ways until the stream ends or is cut.
    async fn carry(
        self,
        (index, service): (usize, Arc<Service>),
        mut requests: Requests,
        to_host: mpsc::UnboundedSender<Result<PlayResponse, Error>>,
    ) -> Option<()> {
        let (to_service, arrivals) = mpsc::unbounded_channel::<Result<Bytes, Infallible>>();
        let mut replies = pin!(converse(service, UnboundedReceiverStream::new(arrivals)));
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
            let (mishap, share) = self.draw(&request);
            let deliver = || to_service.send(Ok(request.encode_to_vec().into())).ok();
            let a_while = || sleep(Duration::from_secs_f64(share * share * 5.0));
            match mishap {
                None => {}
                Some(Mishap::Drain) => self.drain(index),
                Some(Mishap::LostRequest) => return None,
                Some(Mishap::LateRequest) => {
                    cut();
                    a_while().await;
                }
                Some(mishap) => {
                    deliver();
                    tokio::time::timeout(Duration::from_secs(1), replies.next()).await.ok();
                    match mishap {
                        Mishap::HalfOpen => drop((cut(), a_while().await)),
                        // Time for a checkpoint of what the host has not heard.
                        _ => a_while().await,
                    }
                    if matches!(mishap, Mishap::Kill | Mishap::Tear) {
                        self.kill(index);
                    }
                    if mishap == Mishap::Tear {
                        self.store().tear(share);
                    }
                    return None;
                }
            }
            deliver();
            let reply = replies.next().await;
            if mishap == Some(Mishap::LateRequest) {
                return None;
            }
            pass_on(reply)?;
        }
    }
}

impl Transport for Cluster {
    fn play(&self, requests: Requests) -> Replies {
        let replicas = lock(&self.0.replicas);
        let index = lock(&self.0.luck).random.usize(..replicas.len());
        let Replica { service, killed } = replicas[index].clone();
        let (to_host, replies) = mpsc::unbounded_channel();
        tokio::spawn(until_killed(killed, self.clone().carry((index, service), requests, to_host)));
        UnboundedReceiverStream::new(replies).boxed()
    }
}

/// What is killed does not take one more step, even if it is ready to.
async fn until_killed(killed: CancellationToken, life: impl Future) {
    tokio::select! {
        biased;
        () = killed.cancelled() => {}
        _ = life => {}
    }
}
