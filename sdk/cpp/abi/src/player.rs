//! A player's end of a multiplayer session: with a socket of its own, or with none.

use std::mem::MaybeUninit;
use std::sync::Mutex;

use defilade_player::LinkAction;
use defilade_sdk::blocking::Player;
use defilade_sdk::v1::{JoinEndReason, JoinEnded, PlayerFrame, PlayerStatus};
use defilade_sdk::{Names, Options, Prediction};

use crate::arguments::{exclusive, output};
use crate::error::{DefiladeError, Outcome, catch_errors, free};
use crate::memory::{DefiladeBuffer, DefiladeBytes, DefiladeText};
use crate::options::DefiladeJoinOptions;
use crate::session::{name, number};

/// One actor of a multiplayer session, played from this program. It has one thread of its own, and
/// joins again by itself when its link breaks.
pub struct DefiladePlayer(Mutex<Named<Option<Player>>>);

/// A player with no socket, thread or clock, whose messages the game carries to and from a
/// `DefiladeCarrier`. Its times are in seconds on any one steady clock.
pub struct DefiladeCarriedPlayer(Mutex<Named<defilade_player::Player>>);

/// A client, and the names that its frames have brought.
struct Named<T> {
    client: T,
    names: Names,
}

impl<T> Named<T> {
    fn new(client: T) -> Mutex<Self> {
        Mutex::new(Self { client, names: Names::default() })
    }

    fn hand_out(&mut self, frame: &PlayerFrame) -> DefiladeBuffer {
        self.names.learn(&frame.names);
        DefiladeBuffer::encode(frame)
    }
}

/// What to do with the stream that carries a player's messages.
#[repr(C)]
#[derive(Default)]
pub enum DefiladeLinkAction {
    /// Nothing.
    #[default]
    None = 0,
    /// Start a new stream, with a new carrier. No message of an earlier one may reach the player now.
    Dial = 1,
    /// The stream is no longer needed, once the messages that are left to poll have been sent.
    HangUp = 2,
}

/// A time that is no number would spoil the player's clocks for good.
fn finite(now_seconds: f64) -> Outcome<f64> {
    match now_seconds.is_finite() {
        true => Ok(now_seconds),
        false => Err(DefiladeError::misuse(format!("`now_seconds` is {now_seconds}"))),
    }
}

fn frame_after_leaving() -> PlayerFrame {
    let message = "you have left the match".to_owned();
    let ended = JoinEnded { reason: JoinEndReason::Left.into(), message, may_retry: false };
    PlayerFrame { status: PlayerStatus::Ended.into(), ended: Some(ended), ..PlayerFrame::default() }
}

/// Starts to join by a link, `http[s]://HOST:PORT/#TICKET`. It never waits: the frames say how that
/// goes, and why a ticket was refused. `options` may be NULL, for the defaults.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_join(
    link: DefiladeText,
    options: Option<&DefiladeJoinOptions>,
    player: Option<&mut MaybeUninit<Option<Box<DefiladePlayer>>>>,
) -> Option<Box<DefiladeError>> {
    catch_errors(|| {
        let player = output("player", player)?;
        let (options, prediction) = match options {
            Some(options) => options.read()?,
            None => (Options::from_env(), Prediction::On),
        };
        let joining = Player::join_with(link.get("link")?, &options, prediction)?;
        *player = Some(Box::new(DefiladePlayer(Named::new(Some(joining)))));
        Ok(())
    })
}

/// Plays up to now with these `Controls`, and gives the `PlayerFrame` to draw. Call it once a frame,
/// at any frame rate. It never waits.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_player_advance(
    player: Option<&DefiladePlayer>,
    controls: DefiladeBytes,
    frame: Option<&mut MaybeUninit<DefiladeBuffer>>,
) -> Option<Box<DefiladeError>> {
    catch_errors(|| {
        let (frame, controls) = (output("frame", frame)?, controls.decode("controls")?);
        let mut player = exclusive("player", player.map(|player| &player.0))?;
        let played = match &mut player.client {
            Some(client) => client.advance(controls),
            None => frame_after_leaving(),
        };
        *frame = player.hand_out(&played);
        Ok(())
    })
}

/// Gives up the actor, and waits for up to a second until the service has heard of that. The player
/// must still be freed.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_player_leave(
    player: Option<&DefiladePlayer>,
) -> Option<Box<DefiladeError>> {
    catch_errors(|| {
        if let Some(client) = exclusive("player", player.map(|player| &player.0))?.client.take() {
            client.leave();
        }
        Ok(())
    })
}

/// As `defilade_session_name`.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_player_name(
    player: Option<&DefiladePlayer>,
    table: i32,
    number: u32,
) -> DefiladeBuffer {
    let player = exclusive("player", player.map(|player| &player.0));
    player.map(|player| name(&player.names, table, number)).unwrap_or_default()
}

/// As `defilade_session_number`.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_player_number(
    player: Option<&DefiladePlayer>,
    table: i32,
    text: DefiladeText,
) -> i64 {
    let player = exclusive("player", player.map(|player| &player.0));
    player.map_or(-1, |player| number(&player.names, table, &text))
}

/// Frees a player. Unless it has left, that is a lost link.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_player_free(player: Option<Box<DefiladePlayer>>) {
    free(player);
}

fn with_carried<T>(
    player: Option<&DefiladeCarriedPlayer>,
    call: impl FnOnce(&mut defilade_player::Player) -> T,
) -> Outcome<T> {
    Ok(call(&mut exclusive("player", player.map(|player| &player.0))?.client))
}

/// Makes a player that will join with the ticket in a `Hello`. With `no_prediction`, it shows its
/// own actor as the service has it, a round trip late.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_carried_player_new(
    hello: DefiladeBytes,
    no_prediction: bool,
    player: Option<&mut MaybeUninit<Option<Box<DefiladeCarriedPlayer>>>>,
) -> Option<Box<DefiladeError>> {
    catch_errors(|| {
        let player = output("player", player)?;
        let prediction = if no_prediction { Prediction::Off } else { Prediction::On };
        let made = defilade_player::Player::new(hello.decode("hello")?, prediction);
        *player = Some(Box::new(DefiladeCarriedPlayer(Named::new(made))));
        Ok(())
    })
}

/// Says what to do with the stream. Call it in each frame, after the messages that have arrived, and
/// about once a second while no frames are drawn.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_carried_player_poll_link(
    player: Option<&DefiladeCarriedPlayer>,
    now_seconds: f64,
    action: Option<&mut MaybeUninit<DefiladeLinkAction>>,
) -> Option<Box<DefiladeError>> {
    catch_errors(|| {
        let (action, now_s) = (output("action", action)?, finite(now_seconds)?);
        *action = match with_carried(player, |it| it.poll_link(now_s))? {
            None => DefiladeLinkAction::None,
            Some(LinkAction::Dial) => DefiladeLinkAction::Dial,
            Some(LinkAction::HangUp) => DefiladeLinkAction::HangUp,
        };
        Ok(())
    })
}

/// Takes one message from the carrier. One that it cannot use ends the player, as its frames then
/// say.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_carried_player_handle_message(
    player: Option<&DefiladeCarriedPlayer>,
    message: DefiladeBytes,
    now_seconds: f64,
) -> Option<Box<DefiladeError>> {
    catch_errors(|| {
        let (message, now_s) = (message.get("message")?, finite(now_seconds)?);
        with_carried(player, |it| it.handle_message(message, now_s))
    })
}

/// Notes that the stream has failed or ended. `cause` is for the player to read, if it cannot join
/// again.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_carried_player_handle_link_lost(
    player: Option<&DefiladeCarriedPlayer>,
    cause: DefiladeText,
    now_seconds: f64,
) -> Option<Box<DefiladeError>> {
    catch_errors(|| {
        let (cause, now_s) = (cause.get("cause")?, finite(now_seconds)?);
        with_carried(player, |it| it.handle_link_lost(cause, now_s))
    })
}

/// As `defilade_player_advance`.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_carried_player_advance(
    player: Option<&DefiladeCarriedPlayer>,
    controls: DefiladeBytes,
    now_seconds: f64,
    frame: Option<&mut MaybeUninit<DefiladeBuffer>>,
) -> Option<Box<DefiladeError>> {
    catch_errors(|| {
        let (frame, controls) = (output("frame", frame)?, controls.decode("controls")?);
        let mut player = exclusive("player", player.map(|player| &player.0))?;
        let played = player.client.advance(controls, finite(now_seconds)?);
        *frame = player.hand_out(&played);
        Ok(())
    })
}

/// Gives the next message for the carrier. Call it at the end of each frame, until `data` is NULL. A
/// message of size 0 must be sent too.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_carried_player_poll_message(
    player: Option<&DefiladeCarriedPlayer>,
    message: Option<&mut MaybeUninit<DefiladeBuffer>>,
) -> Option<Box<DefiladeError>> {
    catch_errors(|| {
        let message = output("message", message)?;
        *message =
            with_carried(player, |it| it.poll_message())?.map(Into::into).unwrap_or_default();
        Ok(())
    })
}

/// Gives up the actor. Send the messages that are left to poll.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_carried_player_leave(
    player: Option<&DefiladeCarriedPlayer>,
) -> Option<Box<DefiladeError>> {
    catch_errors(|| with_carried(player, defilade_player::Player::leave))
}

/// As `defilade_session_name`.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_carried_player_name(
    player: Option<&DefiladeCarriedPlayer>,
    table: i32,
    number: u32,
) -> DefiladeBuffer {
    let player = exclusive("player", player.map(|player| &player.0));
    player.map(|player| name(&player.names, table, number)).unwrap_or_default()
}

/// As `defilade_session_number`.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_carried_player_number(
    player: Option<&DefiladeCarriedPlayer>,
    table: i32,
    text: DefiladeText,
) -> i64 {
    let player = exclusive("player", player.map(|player| &player.0));
    player.map_or(-1, |player| number(&player.names, table, &text))
}

/// Frees a carried player.
#[unsafe(no_mangle)]
pub extern "C" fn defilade_carried_player_free(player: Option<Box<DefiladeCarriedPlayer>>) {
    free(player);
}
