//! Input past each limit, at a server with little memory and a match going on.

#![cfg(target_os = "linux")]

use std::io::Write;

use defilade_sdk::v1::command::Kind;
use defilade_sdk::v1::command_result::Outcome;
use defilade_sdk::v1::{self, Refusal, RefusalCode, Tick, TickResult};
use defilade_sdk::{Client, Session};
use flate2::Compression;
use flate2::write::GzEncoder;
use rustix::process::{Resource, Rlimit, prlimit};
use tokio::io::AsyncWriteExt;

use crate::socket::Socket;
use crate::support::messages::{actor, check, open, spawn, tick, tick_doing};
use crate::support::{Served, refusal};

const MEMORY_BYTES: u64 = 192 << 20;
/// The defaults of these would take a test too long to reach. All others are as they come.
const FLAGS: [&str; 3] = ["--max-sessions=4", "--max-level-size=8MiB", "--max-level-triangles=999"];

/// The same match on the server under test and on one that nobody disturbs.
struct Bystander([Session; 2]);

impl Bystander {
    async fn sees(&mut self, refusal: Refusal, figure: &str) {
        assert!(refusal.code() == RefusalCode::Limit && refusal.rule.contains(figure), "{refusal}");
        let who = Some(v1::input::Who::Actor("hero".to_owned()));
        let buttons = Some(v1::Buttons { fire: true, ..Default::default() });
        let inputs = vec![v1::Input { who, buttons, ..Default::default() }];
        let [disturbed, calm] = &mut self.0;
        let tick = Tick { inputs, ..tick(0.1) };
        assert_eq!(disturbed.tick(tick.clone()).await.unwrap(), calm.tick(tick).await.unwrap());
    }
}

fn first_refusal(result: TickResult) -> Refusal {
    let refusal = result.results.into_iter().find_map(|result| match result.outcome {
        Some(Outcome::Refusal(refusal)) => Some(refusal),
        _ => None,
    });
    refusal.expect("a command should be refused")
}

/// A gzip file that would unpack to more than all the memory.
fn packed_level() -> Vec<u8> {
    let mut member = GzEncoder::new(Vec::new(), Compression::fast());
    member.write_all(&vec![b'\n'; 1 << 20]).unwrap();
    member.finish().unwrap().repeat(256)
}

#[tokio::test]
async fn each_limit_refuses_by_its_figure_and_another_match_does_not_notice() {
    let (served, calm) = (Served::start(&FLAGS), Served::start(&FLAGS));
    let cap = Rlimit { current: Some(MEMORY_BYTES), maximum: Some(MEMORY_BYTES) };
    prlimit(Some(served.pid()), Resource::Data, cap).unwrap();
    let client = served.client().await;
    let mut bystander = Bystander([
        client.open(open("match")).await.unwrap(),
        calm.client().await.open(open("match")).await.unwrap(),
    ]);

    exceed_messages(&served, &client, &mut bystander).await;
    exceed_a_session(&client, &mut bystander).await;

    let many_triangles = format!("v 0 0 0\nv 1 0 0\nv 0 0 1\n{}", "f 1 2 3\n".repeat(1000));
    for (file, figure) in [
        (vec![b'\n'; 9 << 20], "8388608 bytes"),
        (packed_level(), "8388608 bytes"),
        (many_triangles.into_bytes(), "999 triangles"),
    ] {
        bystander.sees(refusal(client.upload_level(&file).await), figure).await;
    }
    let mut sessions = Vec::new();
    for id in ["second", "third", "fourth"] {
        sessions.push(client.open(open(id)).await.unwrap());
    }
    bystander.sees(refusal(client.open(open("fifth")).await), "4 sessions").await;
    assert_eq!(served.metric("panics_total"), 0.0);
}

async fn exceed_messages(served: &Served, client: &Client, bystander: &mut Bystander) {
    let too_long = "#".repeat(5 << 20);
    bystander.sees(refusal(client.retune("match", &too_long).await), "4194304 bytes").await;
    bystander.sees(refusal(client.retune("match", &too_long[..1 << 20]).await), "262144").await;
    bystander.sees(refusal(client.get_session(&too_long[..1 << 20]).await), "65536 bytes").await;

    let mut socket = Socket::call(served, "").await;
    socket.send(too_long).await;
    bystander.sees(socket.ending().await.refusal.unwrap(), "4194304 bytes").await;
    // The head of a masked binary frame that claims to hold a terabyte.
    let head = [&[0x82, 0xff][..], &(1_u64 << 40).to_be_bytes(), &[0; 4]].concat();
    let mut socket = Socket::call(served, "").await;
    socket.0.get_mut().write_all(&head).await.unwrap();
    bystander.sees(socket.ending().await.refusal.unwrap(), "4194304 bytes").await;

    // A tick of two million empty inputs: field 2 of a request, and field 2 of that, many times.
    let mut hollow = Vec::new();
    prost::encoding::bytes::encode(2, &[0x12, 0].repeat(2_000_000), &mut hollow);
    let mut socket = Socket::call(served, "").await;
    futures_util::SinkExt::send(&mut socket.0, hollow.into()).await.unwrap();
    let reply = socket.receive::<v1::PlayResponse>().await.unwrap().kind;
    let Some(v1::play_response::Kind::Refusal(refusal)) = reply else { panic!("{reply:?}") };
    bystander.sees(refusal, "once decoded").await;
}

async fn exceed_a_session(client: &Client, bystander: &mut Bystander) {
    let actors = (0..1025).map(|number| actor(&number.to_string())).collect();
    let crowd = v1::Open { actors, ..open("greedy") };
    bystander.sees(refusal(client.open(crowd).await), "1024").await;

    let mut greedy = client.open(open("greedy")).await.unwrap();
    let busy = tick_doing(0.1, vec![check("Action.Weapon.Fire"); 4097]);
    bystander.sees(refusal(greedy.tick(busy).await), "4096").await;
    let actor = || "hero".to_owned();
    let force =
        |state: &str| v1::ForceState { actor: actor(), state: state.into(), reason: "".into() };
    let flag =
        |number| v1::SetFlag { actor: actor(), tag: format!("Flag.F{number}"), duration: None };
    for (commands, figure) in [
        (vec![spawn(&"x".repeat(257))], "256"),
        (
            ["sitting", "dead"].repeat(33).into_iter().map(force).map(Kind::ForceState).collect(),
            "64",
        ),
        ((0..257).map(flag).map(Kind::SetFlag).collect(), "256"),
    ] {
        let result = greedy.tick(tick_doing(0.1, commands)).await.unwrap();
        bystander.sees(first_refusal(result), figure).await;
    }
    greedy.close().await.unwrap();
}
