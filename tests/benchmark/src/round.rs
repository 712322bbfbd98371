//! What some back-to-back ticks cost a server.

use std::time::Duration;

use defilade::bench::{Script, WARM_UP_TICKS};
use defilade_proto::LastOutputs;
use defilade_sdk::Client;
use prost::Message;

use crate::echo::EchoStream;
use crate::figures::Figures;
use crate::process::ServerProcess;

/// One side of a ratio.
pub(crate) enum Play<'a> {
    Script(&'a ServerProcess, &'a Client, &'a Script),
    /// With as many actors and ticks as the script.
    Echo(&'a ServerProcess, &'a Script),
}

/// The means of one round, for a tick.
#[derive(Clone, Copy)]
pub(crate) struct Round {
    pub(crate) cpu_us: f64,
    bytes_in: f64,
    bytes_out: f64,
}

/// Plays both sides in turns, and gives the median of each.
pub(crate) async fn in_turns(plays: [Play<'_>; 2], rounds: usize) -> anyhow::Result<[Round; 2]> {
    let mut measured = [const { Vec::new() }; 2];
    for _ in 0..rounds {
        for (play, measured) in plays.iter().zip(&mut measured) {
            measured.push(play.round().await?);
        }
    }
    Ok(measured
        .map(|all| Round { cpu_us: median(all.iter().map(|it| it.cpu_us).collect()), ..all[0] }))
}

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

impl Play<'_> {
    async fn round(&self) -> anyhow::Result<Round> {
        match *self {
            Self::Script(server, client, script) => {
                let (mut session, ticks) =
                    (script.begin(client).await?, script.measured().to_vec());
                let (mut meter, mut last) = (Meter::start(server)?, LastOutputs::default());
                for tick in ticks {
                    let (sent, mut result) = (tick.encoded_len(), session.tick(tick).await?);
                    // The SDK has made the result whole, and this gives it as it came.
                    last.leave_out_unchanged(&mut result.actors);
                    meter.count([sent, result.encoded_len()]);
                    last.keep(result.actors);
                }
                let round = meter.stop();
                script.end(session).await.and(round)
            }
            Self::Echo(server, script) => {
                let mut stream = EchoStream::open(server, script.open.actors.len()).await?;
                for _ in 0..WARM_UP_TICKS {
                    stream.tick().await?;
                }
                let mut meter = Meter::start(server)?;
                for _ in script.measured() {
                    meter.count(stream.tick().await?);
                }
                meter.stop()
            }
        }
    }
}

impl Round {
    pub(crate) fn note(&self, name: &str, figures: &mut Figures) {
        figures.note(&format!("{name}_cpu_us"), self.cpu_us);
        figures.note(&format!("{name}_bytes_in"), self.bytes_in);
        figures.note(&format!("{name}_bytes_out"), self.bytes_out);
    }
}

/// A round that is under way.
struct Meter<'a> {
    server: &'a ServerProcess,
    started: Duration,
    ticks: u32,
    bytes: [usize; 2],
}

impl<'a> Meter<'a> {
    fn start(server: &'a ServerProcess) -> anyhow::Result<Self> {
        Ok(Self { server, started: server.cpu_time()?, ticks: 0, bytes: [0; 2] })
    }

    fn count(&mut self, [sent, received]: [usize; 2]) {
        self.ticks += 1;
        self.bytes = [self.bytes[0] + sent, self.bytes[1] + received];
    }

    fn stop(self) -> anyhow::Result<Round> {
        let (spent, ticks) = (self.server.cpu_time()? - self.started, f64::from(self.ticks));
        let [bytes_in, bytes_out] = self.bytes.map(|bytes| (bytes as f64 / ticks).round());
        Ok(Round { cpu_us: spent.as_secs_f64() * 1e6 / ticks, bytes_in, bytes_out })
    }
}
