//! Players who do not keep to the protocol. It costs only them.

use std::time::Duration;

use defilade_player::Prediction;
use defilade_sdk::v1::defilade_service_client::DefiladeServiceClient;
use defilade_sdk::v1::event::Kind;
use defilade_sdk::v1::join_request::Kind as Request;
use defilade_sdk::v1::join_response::Kind as Response;
use defilade_sdk::v1::{
    self, Controls, Hello, JoinEndReason as Reason, JoinEnded, JoinRequest, JoinResponse,
    PlayerClaim, PlayerInput, PlayerUpdate, Shape,
};
use futures_util::{SinkExt, StreamExt};
use prost::Message as _;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::{WebSocketStream, client_async};

use crate::rig::{Rig, TICK_RATE, field, soldier, walking};
use crate::support::{PATIENCE, Served};

/// Two enemies in the open.
pub(crate) async fn pair() -> Rig {
    Rig::open(field(
        [],
        vec![soldier("hero", "blue", [0.0; 3]), soldier("foe", "red", [0.0, 9.0, 0.0])],
    ))
    .await
}

/// A WebSocket on the players' port, from a page of any origin.
pub(crate) struct Stranger(WebSocketStream<TcpStream>);

impl Stranger {
    async fn connect(server: &Served, method: &str) -> Option<Self> {
        let url = format!("ws://{}/defilade.v1.DefiladeService/{method}", server.players);
        let mut request = url.into_client_request().unwrap();
        request.headers_mut().insert("origin", "https://game.example".parse().unwrap());
        let socket = TcpStream::connect(&server.players).await.unwrap();
        socket.set_nodelay(true).unwrap();
        client_async(request, socket).await.ok().map(|(socket, _)| Self(socket))
    }

    pub(crate) async fn join_with(rig: &Rig, hello: Hello) -> Self {
        let mut stranger = Self::connect(&rig.server, "Join").await.unwrap();
        stranger.send(Request::Hello(hello), 0).await;
        stranger
    }

    /// Joins as a client that predicts, and plays until the host knows of it.
    pub(crate) async fn join(rig: &mut Rig, actor: &str) -> Self {
        let (ticket, rules_version) = (rig.ticket(actor).await, defilade_session::RULES_VERSION);
        let stranger =
            Self::join_with(rig, Hello { ticket, rules_version, ..Hello::default() }).await;
        while !rig.host.take_player_changes().iter().any(|it| it.actor == actor && it.gone == 0) {
            assert!(rig.latest.time < PATIENCE.as_secs_f64());
            rig.hold(1.0 / f64::from(TICK_RATE), Controls::default()).await;
        }
        stranger
    }

    async fn send(&mut self, kind: Request, seen_step: u32) {
        self.send_bytes(JoinRequest { kind: Some(kind), seen_step }.encode_to_vec()).await;
    }

    async fn send_bytes(&mut self, bytes: Vec<u8>) {
        self.0.send(Message::binary(bytes)).await.ok();
    }

    async fn next(&mut self) -> Message {
        timeout(PATIENCE, self.0.next()).await.unwrap().unwrap().unwrap()
    }

    async fn response(&mut self) -> Response {
        loop {
            if let Message::Binary(bytes) = self.next().await
                && let Some(kind) = JoinResponse::decode(bytes).unwrap().kind
            {
                return kind;
            }
        }
    }

    async fn update(&mut self) -> PlayerUpdate {
        let Response::Update(update) = self.response().await else { panic!("expected an update") };
        update
    }

    /// The last message, whose reason the close frame repeats.
    pub(crate) async fn ending(&mut self) -> JoinEnded {
        loop {
            if let Response::Ended(ended) = self.response().await {
                let Message::Close(Some(frame)) = self.next().await else { panic!("it goes on") };
                assert_eq!(frame.reason.as_str(), ended.reason().as_str_name());
                return ended;
            }
        }
    }

    /// The same, while the match goes on.
    pub(crate) async fn until_ended(&mut self, rig: &mut Rig) -> JoinEnded {
        let mut ending = std::pin::pin!(self.ending());
        loop {
            rig.hold(0.1, Controls::default()).await;
            if let Ok(ended) = timeout(Duration::from_millis(10), &mut ending).await {
                return ended;
            }
        }
    }
}

fn step_of(rig: &Rig) -> u32 {
    (rig.latest.time * f64::from(TICK_RATE)).round() as u32
}

fn input(step: u32, controls: Controls) -> PlayerInput {
    PlayerInput { step, controls: Some(controls), ..PlayerInput::default() }
}

async fn until_inputs(rig: &Rig, outcome: &str, count: u32) {
    let series = format!(r#"player_inputs_total{{outcome="{outcome}"}}"#);
    rig.server.until_metric(&series, count.into()).await;
}

#[tokio::test]
async fn twice_the_inputs_make_nobody_faster() {
    let mut rig = pair().await;
    rig.add("foe", 0, Prediction::On).await;
    rig.settle().await;
    let mut cheat = Stranger::join(&mut rig, "hero").await;
    let (east, mut step) = (walking([5.0, 0.0, 0.0]), step_of(&rig) + 1);
    for _ in 0..4 * TICK_RATE {
        for _ in 0..2 {
            step += 1;
            cheat.send(Request::Input(input(step, east)), step_of(&rig)).await;
        }
        rig.step(|_, _| east, |_, _| {}).await;
    }
    let [cheats, honest] = ["hero", "foe"].map(|actor| rig.position(actor).x);
    assert!(honest > 18.0 && cheats > 5.0 && cheats <= 4.0 * 5.0, "{cheats} {honest}");
    assert_eq!(rig.players[0].stats().corrections, 0);
}

#[tokio::test]
async fn a_player_who_stops_reading_slows_nobody_and_catches_up_at_once() {
    let mut rig = pair().await;
    rig.add("foe", 0, Prediction::On).await;
    rig.settle().await;
    let mut deaf = Stranger::join(&mut rig, "hero").await;
    for second in 0..10 {
        rig.command(v1::command::Kind::AddShape(Shape::block(
            &format!("crate{second}"),
            [9.0; 3],
            [10.0; 3],
        )));
        rig.hold(1.0, walking([1.0, 0.0, 0.0])).await;
        deaf.send_bytes(Vec::new()).await;
    }
    assert!(rig.position("foe").x > 48.0 && rig.players[0].stats().corrections == 0);
    assert_eq!(rig.server.metric("player_merged_updates_total"), 271.0);

    let mut last = PlayerUpdate::default();
    for _ in 0..TICK_RATE {
        last = deaf.update().await;
    }
    deaf.send(Request::Input(input(1, Controls::default())), last.step).await;
    until_inputs(&rig, "ignored", 1).await;
    rig.hold(0.04, Controls::default()).await;
    let next = deaf.update().await;
    assert_eq!(next.step, step_of(&rig));
    assert_eq!(next.baseline.unwrap().level.unwrap().shapes.len(), 11);
}

fn claim(rig: &Rig, shot_id: u64, target: u32) -> PlayerClaim {
    let pellets = vec![v1::PlayerPellet { direction: Some([0.0, 1.0, 0.0].into()), target }];
    let weapon = rig.host.names().number(v1::NameTable::Weapons, "rifle").unwrap();
    let (fired_time, origin) = (rig.latest.time, Some([0.0, 0.0, 1.4].into()));
    PlayerClaim {
        shot_id,
        weapon,
        fired_time,
        seen_time: fired_time,
        origin,
        pellets,
        ..Default::default()
    }
}

#[tokio::test]
async fn a_replayed_message_fires_no_second_round() {
    let mut rig = pair().await;
    let mut cheat = Stranger::join(&mut rig, "hero").await;
    rig.hold(0.2, Controls::default()).await;
    let step = step_of(&rig) + 2;
    let shot = PlayerInput { claims: vec![claim(&rig, 1, 2)], ..input(step, Controls::default()) };
    for step in [step, step, step + 1] {
        cheat.send(Request::Input(PlayerInput { step, ..shot.clone() }), 0).await;
    }
    until_inputs(&rig, "on_time", 2).await;
    let events = rig.hold(0.3, Controls::default()).await;
    let count = |is_it: fn(&Kind) -> bool| {
        events.iter().filter(|it| it.kind.as_ref().is_some_and(is_it)).count()
    };
    assert_eq!(count(|it| matches!(it, Kind::ShotConfirmed(_))), 1);
    assert_eq!(count(|it| matches!(it, Kind::ShotRejected(_))), 1);
}

#[tokio::test]
async fn a_round_is_not_moved_from_far_off_or_for_a_late_input() {
    for (wrong_by_m, is_late, counts) in
        [(1.4, false, true), (1.6, false, false), (1.4, true, false)]
    {
        let mut rig = pair().await;
        let mut player = Stranger::join(&mut rig, "hero").await;
        rig.hold(0.2, Controls::default()).await;
        let direction = Some([-wrong_by_m, 9.0, 0.0].into());
        let claims = vec![PlayerClaim {
            feet: Some([wrong_by_m, 0.0, 0.0].into()),
            origin: Some([wrong_by_m, 0.0, 1.4].into()),
            aimed_at: Some([0.0, 9.0, 1.4].into()),
            pellets: vec![v1::PlayerPellet { direction, target: 2 }],
            ..claim(&rig, 1, 2)
        }];
        let (step, outcome) =
            if is_late { (step_of(&rig), "late") } else { (step_of(&rig) + 2, "on_time") };
        let shot = PlayerInput { claims, ..input(step, Controls::default()) };
        player.send(Request::Input(shot), step_of(&rig)).await;
        until_inputs(&rig, outcome, 1).await;
        let events = rig.hold(0.3, Controls::default()).await;
        let verdicts = events.iter().filter_map(|event| match event.kind {
            Some(Kind::ShotConfirmed(_)) => Some(true),
            Some(Kind::ShotRejected(_)) => Some(false),
            _ => None,
        });
        assert_eq!(verdicts.collect::<Vec<_>>(), [counts], "{wrong_by_m} m, {outcome}");
    }
}

#[tokio::test]
async fn a_claim_on_a_hidden_enemy_says_nothing_of_where_it_is() {
    let wall = Shape::block("wall", [-30.0, 4.0, 0.0], [30.0, 4.4, 6.0]);
    let actors = [
        ("hero", "blue", [0.0; 3]),
        ("ahead", "red", [0.0, 9.0, 0.0]),
        ("aside", "red", [5.0, 9.0, 0.0]),
    ];
    let mut rig = Rig::open(field([wall], actors.map(|it| soldier(it.0, it.1, it.2)).into())).await;
    let mut cheat = Stranger::join(&mut rig, "hero").await;
    for (count, target) in [(1, 2), (2, 3)] {
        rig.hold(0.2, Controls::default()).await;
        let claims = vec![claim(&rig, count.into(), target)];
        let shot = PlayerInput { claims, ..input(step_of(&rig) + 2, Controls::default()) };
        cheat.send(Request::Input(shot), step_of(&rig)).await;
        until_inputs(&rig, "on_time", count).await;
    }
    rig.hold(0.2, Controls::default()).await;
    let mut answers = Vec::new();
    while answers.len() < 2 {
        answers.extend(cheat.update().await.events.into_iter().filter_map(
            |event| match event.kind {
                Some(Kind::ShotRejected(it)) => {
                    Some((it.reason(), it.reason_value, it.reason_limit))
                }
                _ => None,
            },
        ));
    }
    assert_eq!(answers, [(v1::ShotReason::NoHit, 0.0, 0.0); 2]);
}

#[tokio::test]
async fn a_bad_message_or_a_flood_ends_only_its_senders_stream() {
    let cheats = (0..8).map(|number| soldier(&format!("cheat{number}"), "blue", [0.0; 3]));
    let mut rig =
        Rig::open(field([], cheats.chain([soldier("honest", "red", [0.0, 9.0, 0.0])]).collect()))
            .await;
    rig.add("honest", 0, Prediction::On).await;
    rig.settle().await;
    let encode = |kind| JoinRequest { kind: Some(kind), seen_step: 0 }.encode_to_vec();
    let claiming = |claims| encode(Request::Input(PlayerInput { claims, ..Default::default() }));
    let (sound, nowhere) = (claim(&rig, 1, 0), Some([f64::NAN; 3].into()));
    let seen_target = Some(v1::player_input::SeenTarget::SeenTargetDistance(-1.0));
    let sees_behind = PlayerInput { seen_target, ..PlayerInput::default() };
    let offences = [
        (vec![0xff; 9], 1, Reason::BadMessage),
        (encode(Request::Input(input(1, walking([f64::NAN, 0.0, 0.0])))), 1, Reason::BadMessage),
        (encode(Request::Input(sees_behind)), 1, Reason::BadMessage),
        (claiming(vec![PlayerClaim { feet: nowhere, ..sound.clone() }]), 1, Reason::BadMessage),
        (claiming(vec![PlayerClaim { aimed_at: nowhere, ..sound.clone() }]), 1, Reason::BadMessage),
        (claiming(vec![sound; 17]), 1, Reason::BadMessage),
        (encode(Request::Hello(Hello::default())), 1, Reason::BadMessage),
        (Vec::new(), 1000, Reason::TooFrequent),
    ];
    for (number, (message, count, reason)) in offences.into_iter().enumerate() {
        let mut cheat = Stranger::join(&mut rig, &format!("cheat{number}")).await;
        for _ in 0..count {
            cheat.send_bytes(message.clone()).await;
        }
        assert_eq!(cheat.ending().await.reason(), reason);
        rig.hold(0.1, Controls::default()).await;
        assert_eq!(rig.host.take_player_changes()[0].gone(), reason);
        assert_eq!(rig.latest.refusals, []);
    }
    assert_eq!((rig.players[0].stats().rejoins, rig.players[0].stats().corrections), (0, 0));
}

#[tokio::test]
async fn an_oversized_message_is_refused_on_both_transports() {
    let rig = pair().await;
    let hello = Hello { ticket: "x".repeat(17 << 10), ..Hello::default() };
    let Message::Text(status) = Stranger::join_with(&rig, hello.clone()).await.next().await else {
        panic!()
    };
    assert!(status.contains("16384"), "{status}");

    let mut client =
        DefiladeServiceClient::connect(format!("http://{}", rig.server.players)).await.unwrap();
    let request = JoinRequest { kind: Some(Request::Hello(hello)), seen_step: 0 };
    let mut responses = client.join(tokio_stream::iter([request])).await.unwrap().into_inner();
    let Some(Response::Ended(ended)) = responses.message().await.unwrap().unwrap().kind else {
        panic!()
    };
    assert!(ended.reason() == Reason::BadMessage && ended.message.contains("16384"), "{ended:?}");
}

#[tokio::test]
async fn the_players_port_has_nothing_but_join_and_its_page() {
    let rig = pair().await;
    for (path, status) in [
        ("/", 200),
        ("/assets/player.wasm", 200),
        ("/assets/view.js", 404),
        ("/metrics", 404),
        ("/api/v1/sessions", 404),
    ] {
        let mut socket = TcpStream::connect(&rig.server.players).await.unwrap();
        let request =
            format!("GET {path} HTTP/1.1\r\nHost: game.example\r\nConnection: close\r\n\r\n");
        socket.write_all(request.as_bytes()).await.unwrap();
        let mut start = [0; 12];
        socket.read_exact(&mut start).await.unwrap();
        assert_eq!(start, format!("HTTP/1.1 {status}").as_bytes(), "{path}");
    }
    for method in ["Play", "Watch", "IssueTicket", "Join/../Watch"] {
        assert!(Stranger::connect(&rig.server, method).await.is_none(), "{method}");
    }
    let mut client =
        DefiladeServiceClient::connect(format!("http://{}", rig.server.players)).await.unwrap();
    let status = client.list_sessions(v1::ListSessionsRequest {}).await.unwrap_err();
    assert_eq!(status.code(), tonic::Code::Unimplemented);
}
