//! Measures the service, each figure beside its yardstick. `tests/bench` runs it, and
//! `docs/performance.md` has the method.

mod echo;
mod figures;
mod godot;
mod memory;
mod pace;
mod players;
mod probes;
mod process;
mod round;
mod stages;
mod stalls;

use std::path::PathBuf;
use std::process::Command;

use clap::{Parser, ValueEnum};
use defilade::bench::{Arena, Script, cover, fight, throughput};
use defilade_sdk::Client;

use self::figures::Figures;
use self::figures::Target::{AtLeast, AtMost};
use self::process::ServerProcess;
use self::round::{Play, Round, in_turns, median};

const ACTORS: usize = 16;
const CROWD: usize = 64;
const SESSIONS_AT_ONCE: usize = 64;

/// Measures the service, each figure beside its yardstick.
#[derive(Parser)]
enum Job {
    /// Measure, and print the figures.
    Measure(Arguments),
    /// Be the bare echo server.
    Echo,
}

#[derive(clap::Args)]
struct Arguments {
    /// What to measure; all if none is named.
    parts: Vec<Part>,
    /// The `defilade` binary to measure.
    #[arg(long)]
    binary: PathBuf,
    /// The library of the Godot add-on.
    #[arg(long)]
    godot_library: PathBuf,
    /// The level to play in, in metres with Y up.
    #[arg(long)]
    level: PathBuf,
    /// How often each side of a ratio is measured, in turns.
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// End with the figures as one line of JSON.
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Tick,
    Bots,
    Players,
    Probes,
    Actors,
    Triangles,
    Memory,
    Pace,
    Stalls,
    Sessions,
    Godot,
}

struct Bench {
    arguments: Arguments,
    service: ServerProcess,
    echo: ServerProcess,
    client: Client,
    arena: Arena,
    /// 16 actors in cover in the level.
    script: Script,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    let Job::Measure(arguments) = Job::parse() else { return echo::serve().await };
    let service = ServerProcess::service(&arguments.binary, &[])?;
    let echo = ServerProcess::start(Command::new(std::env::current_exe()?).arg("echo"))?;
    let client = Client::connect(service.endpoint()).await?;
    let arena = Arena::of_file(&arguments.level, Default::default())?;
    let script = cover::rehearse(&client, &arena, ACTORS, 2000).await?;
    let bench = Bench { arguments, service, echo, client, arena, script };

    let (named, mut figures) = (&bench.arguments.parts, Figures::default());
    for &part in if named.is_empty() { Part::value_variants() } else { named } {
        bench.measure(part, &mut figures).await?;
    }
    if bench.arguments.json {
        println!("{}", figures.into_json());
    }
    Ok(())
}

impl Bench {
    async fn measure(&self, part: Part, figures: &mut Figures) -> anyhow::Result<()> {
        let Self { client, arena, script, .. } = self;
        match part {
            Part::Tick => {
                let [tick, echo] = self.in_turns([self.play(script), self.echo(script)]).await?;
                figures.judge("tick_vs_echo", tick.cpu_us / echo.cpu_us, AtMost(3.0));
                tick.note("tick", figures);
                echo.note("echo", figures);
            }
            Part::Bots => {
                let fight = fight::rehearse(client, arena, CROWD, 900).await?;
                let [bots, echo] = self.in_turns([self.play(&fight), self.echo(&fight)]).await?;
                figures.judge("bots_vs_echo", bots.cpu_us / echo.cpu_us, AtMost(12.0));
                bots.note("bots", figures);
                echo.note("echo_64", figures);

                let few = fight::rehearse(client, arena, 102, 150).await?;
                let many = fight::rehearse(client, arena, 1024, 150).await?;
                let [few, many] = self.in_turns([self.play(&few), self.play(&many)]).await?;
                figures.judge("bots_x10", many.cpu_us / few.cpu_us, AtMost(12.0));
                figures.note("bots_102_cpu_us", few.cpu_us);
                figures.note("bots_1024_cpu_us", many.cpu_us);
            }
            Part::Players => {
                let [player, echo] =
                    players::measure(&self.service, &self.echo, script, self.rounds()).await?;
                figures.judge("player_tick_vs_echo", player / echo, AtMost(2.0));
                figures.note("player_cpu_us", player);
                figures.note("echo_1_cpu_us", echo);
            }
            Part::Probes => {
                let boxes = stages::boxes();
                let among_boxes = cover::rehearse(client, &boxes, ACTORS, 300).await?;
                let plays = [("mesh", (arena, script), 5.0), ("box", (&boxes, &among_boxes), 10.0)];
                for (name, play, least) in plays {
                    let [ours, rapier] = probes::measure(client, play, self.rounds()).await?;
                    figures.judge(
                        &format!("{name}_probes_vs_rapier"),
                        rapier / ours,
                        AtLeast(least),
                    );
                    figures.note(&format!("{name}_probe_ns"), ours);
                    figures.note(&format!("{name}_probe_rapier_ns"), rapier);
                }
            }
            Part::Actors => {
                let boxes = stages::boxes();
                let few = cover::rehearse(client, &boxes, CROWD, 300).await?;
                let many = cover::rehearse(client, &boxes, 10 * CROWD, 300).await?;
                let [few, many] = self.in_turns([self.play(&few), self.play(&many)]).await?;
                figures.judge("actors_x10", many.cpu_us / few.cpu_us, AtMost(12.0));
                figures.note("actors_64_cpu_us", few.cpu_us);
                figures.note("actors_640_cpu_us", many.cpu_us);
            }
            Part::Triangles => {
                let tenfold = stages::tenfold(&self.arguments.level, tempfile::tempdir()?.path())?;
                let large = cover::rehearse(client, &tenfold, ACTORS, 2000).await?;
                let [small, large] = self.in_turns([self.play(script), self.play(&large)]).await?;
                figures.judge("triangles_x10", large.cpu_us / small.cpu_us, AtMost(2.0));
            }
            Part::Memory => {
                let [sidecar, session] = memory::measure(client, &self.arguments.binary).await?;
                figures.judge("sidecar_rss_mib", sidecar, AtMost(20.0));
                figures.judge("session_kib", session, AtMost(256.0));
            }
            Part::Pace => {
                let trips = pace::measure(client, &self.echo, (arena, script)).await?;
                let [[echo_us, _], _, [engine_us, _], _] = trips;
                figures.judge("engine_trip_vs_echo", engine_us / echo_us, AtMost(4.0));
                for (way, [p50, p99]) in pace::WAYS.into_iter().zip(trips) {
                    figures.note(&format!("{way}_p50_us"), p50);
                    figures.note(&format!("{way}_p99_us"), p99);
                }
            }
            Part::Stalls => self.measure_stalls(figures).await?,
            Part::Sessions => {
                println!("sessions of 16 actors at 30 Hz");
                let short = cover::rehearse(client, arena, ACTORS, 600).await?;
                let ticks_per_s = throughput(client, &short, SESSIONS_AT_ONCE).await?;
                figures.note("sessions_per_core", ticks_per_s / 30.0);
            }
            Part::Godot => {
                let [actors, hosted, bare] =
                    godot::measure(&self.arguments.godot_library, self.rounds())?;
                figures.judge("godot_frame_vs_bare", actors / bare, AtMost(3.0));
                figures.judge("godot_hosted_frame_vs_bare", hosted / bare, AtMost(3.0));
                figures.note("godot_frame_us", actors);
                figures.note("godot_hosted_frame_us", hosted);
                figures.note("godot_bare_frame_us", bare);
            }
        }
        Ok(())
    }

    async fn measure_stalls(&self, figures: &mut Figures) -> anyhow::Result<()> {
        let Self { client, arena, service, arguments, .. } = self;
        let fight = fight::rehearse(client, arena, ACTORS, 150).await?;
        let (mut waits, mut crates) = (Vec::new(), Vec::new());
        for round in 0..self.rounds() {
            waits.push(stalls::neighbour_wait(&arguments.binary, (arena, &fight)).await?);
            crates.push(stalls::crate_tick(service, client, &fight, round).await?);
        }
        let medians =
            |all: &[[f64; 2]]| [0, 1].map(|at| median(all.iter().map(|it| it[at]).collect()));
        let ([wait_ms, open_ms], [worst_us, median_us]) = (medians(&waits), medians(&crates));
        figures.judge("neighbour_wait_vs_open", wait_ms / open_ms, AtMost(0.04));
        figures.note("neighbour_wait_ms", wait_ms);
        figures.note("open_ms", open_ms);
        figures.judge("crate_tick_vs_median", worst_us / median_us, AtMost(10.0));
        figures.note("crate_tick_us", worst_us);
        figures.note("median_tick_us", median_us);
        Ok(())
    }

    fn play<'a>(&'a self, script: &'a Script) -> Play<'a> {
        Play::Script(&self.service, &self.client, script)
    }

    /// With as many actors and ticks as `script`.
    fn echo<'a>(&'a self, script: &'a Script) -> Play<'a> {
        Play::Echo(&self.echo, script)
    }

    async fn in_turns(&self, plays: [Play<'_>; 2]) -> anyhow::Result<[Round; 2]> {
        in_turns(plays, self.rounds()).await
    }

    fn rounds(&self) -> usize {
        self.arguments.rounds.into()
    }
}
