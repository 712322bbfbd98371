//! Measures the service beside the least that its transport can cost. `tests/bench` runs it.

mod echo;
mod play;
mod process;
mod round;
mod walls;

use std::path::PathBuf;
use std::process::Command;

use clap::Parser;
use defilade_sdk::Client;
use serde_json::json;

use play::{ACTORS, Recording, WARM_UP_TICKS};
use process::ServerProcess;
use round::Round;

/// Measures the service beside the least that its transport can cost.
#[derive(Parser)]
enum Job {
    /// Measure both, and print the figures.
    Measure(Arguments),
    /// Be the bare echo server.
    Echo,
}

#[derive(clap::Args)]
struct Arguments {
    /// The `defilade` binary to measure.
    #[arg(long)]
    binary: PathBuf,
    /// The level to play in, in metres with Y up.
    #[arg(long)]
    level: PathBuf,
    /// How often each side is measured, in turns.
    #[arg(long, default_value_t = 9, value_parser = clap::value_parser!(u16).range(1..))]
    rounds: u16,
    /// The ticks of a round. A rifle's ammo lasts for 3,500.
    #[arg(long, default_value_t = 2000, value_parser = clap::value_parser!(u16).range(200..=3500))]
    ticks: u16,
    /// End with the figures as one line of JSON.
    #[arg(long)]
    json: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    match Job::parse() {
        Job::Echo => echo::serve().await,
        Job::Measure(arguments) => {
            let (tick, echo) = tick_and_echo(&arguments).await?;
            report(&arguments, tick, echo);
            Ok(())
        }
    }
}

/// The median rounds of the service and of the echo.
async fn tick_and_echo(arguments: &Arguments) -> anyhow::Result<(Round, Round)> {
    let mut serve = Command::new(&arguments.binary);
    serve.args(["serve", "--grpc", "127.0.0.1:0", "--admin", "127.0.0.1:0"]);
    serve.args(["--websocket", "127.0.0.1:0"]);
    let service = ServerProcess::start(&mut serve)?;
    let echo = ServerProcess::start(Command::new(std::env::current_exe()?).arg("echo"))?;
    let client = Client::connect(service.endpoint()).await?;
    let ticks = arguments.ticks.into();
    let recording = Recording::rehearse(&client, &arguments.level, ticks).await?;
    let (mut ours, mut bare) = (Vec::new(), Vec::new());
    for _ in 0..arguments.rounds {
        ours.push(recording.measure(&client, &service).await?);
        bare.push(echo::measure(&echo, ACTORS, WARM_UP_TICKS, ticks).await?);
    }
    Ok((Round::median(ours), Round::median(bare)))
}

fn report(arguments: &Arguments, tick: Round, echo: Round) {
    let Arguments { rounds, ticks, level, .. } = arguments;
    let level = level.file_name().unwrap_or_default().display();
    let ratio = tick.cpu_us / echo.cpu_us;
    println!(
        "{ACTORS} actors in cover in {level}; the median of {rounds} rounds of {ticks} ticks\n"
    );
    println!("{:<12} {:>18} {:>9} {:>10}", "", "server CPU µs/tick", "bytes in", "bytes out");
    for (name, Round { cpu_us, bytes_in, bytes_out }) in [("defilade", tick), ("bare echo", echo)] {
        println!("{name:<12} {cpu_us:>18.1} {bytes_in:>9} {bytes_out:>10}");
    }
    println!("\ntick_vs_echo {ratio:.2} (the target is at most 3)");
    if arguments.json {
        let figures = json!({
            "tick_vs_echo": ratio,
            "tick_cpu_us": tick.cpu_us,
            "tick_bytes_in": tick.bytes_in,
            "tick_bytes_out": tick.bytes_out,
            "echo_cpu_us": echo.cpu_us,
            "echo_bytes_in": echo.bytes_in,
            "echo_bytes_out": echo.bytes_out,
        });
        println!("{figures}");
    }
}
