// A player's end of a multiplayer session.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "defilade/detail/abi.hpp"
#include "defilade/names.hpp"
#include "defilade/v1/player_frame.pb.h"

namespace defilade {

/// Whether a player's own actor runs ahead of the service.
enum class Prediction {
  /// It does, wherever the session allows it.
  On,
  /// It is shown as the service has it, a round trip late.
  Off,
};

/// How to join.
struct JoinOptions {
  /// The PEM certificates to trust, in place of the usual ones. Default: `DEFILADE_CA_FILE`.
  std::optional<std::string> ca_file{};
  Prediction prediction = Prediction::On;
};

/// One actor of a multiplayer session, played from this program. It joins again by itself when its
/// link breaks.
///
/// It takes one call at a time. Without `leave`, its destructor is a lost link.
class Player {
 public:
  /// Starts to join by a link, `http[s]://HOST:PORT/#TICKET`. It never waits: the frames say how
  /// that goes, and why a ticket was refused.
  static Result<Player> join(const std::string& link, const JoinOptions& options = {}) {
    DefiladeJoinOptions lent{};
    lent.size = sizeof lent;
    lent.ca_file = options.ca_file ? options.ca_file->c_str() : nullptr;
    lent.no_prediction = options.prediction == Prediction::Off;
    DefiladePlayer* raw = nullptr;
    if (auto* error = defilade_join(link.c_str(), &lent, &raw)) return detail::adopt(error);
    return Player(raw);
  }

  /// Plays up to now with these controls, and gives what to draw. Call it once a frame, at any
  /// frame rate. It never waits.
  Result<v1::PlayerFrame> advance(const v1::Controls& controls) {
    const auto encoded = controls.SerializeAsString();
    return detail::ask<v1::PlayerFrame>(defilade_player_advance, raw_.get(), detail::lend(encoded));
  }

  /// Gives up the actor, and waits for up to a second until the service has heard of that.
  Result<> leave() { return detail::outcome(defilade_player_leave(raw_.get())); }

  /// The name tables, as of the latest frame.
  Names names() const { return Names(raw_.get()); }

 private:
  explicit Player(DefiladePlayer* raw) : raw_(raw) {}

  detail::Owned<DefiladePlayer> raw_;
};

/// What to do with the stream that carries a player's messages. defilade.h describes each.
enum class LinkAction {
  None = DEFILADE_LINK_ACTION_NONE,
  Dial = DEFILADE_LINK_ACTION_DIAL,
  HangUp = DEFILADE_LINK_ACTION_HANG_UP,
};

/// A player with no socket, thread or clock, whose messages the game carries to and from a
/// `Carrier`. Its times are on any one steady clock. It takes one call at a time.
class CarriedPlayer {
 public:
  static Result<CarriedPlayer> create(const std::string& ticket,
                                      Prediction prediction = Prediction::On) {
    v1::Hello hello;
    hello.set_ticket(ticket);
    return create(hello, prediction);
  }

  /// The same, for a player who has more to say, such as that it needs no meshes.
  static Result<CarriedPlayer> create(const v1::Hello& hello,
                                      Prediction prediction = Prediction::On) {
    DefiladeCarriedPlayer* raw = nullptr;
    auto* error = defilade_carried_player_new(detail::lend(hello.SerializeAsString()),
                                              prediction == Prediction::Off, &raw);
    if (error) return detail::adopt(error);
    return CarriedPlayer(raw);
  }

  /// Says what to do with the stream. Call it in each frame, after the messages that have arrived,
  /// and about once a second while no frames are drawn.
  Result<LinkAction> poll_link(Seconds now) {
    DefiladeLinkAction action{};
    auto* error = defilade_carried_player_poll_link(raw_.get(), now.count(), &action);
    if (error) return detail::adopt(error);
    return static_cast<LinkAction>(action);
  }

  /// Takes one message from the carrier. One that it cannot use ends the player, as its frames then
  /// say.
  Result<> handle_message(std::string_view message, Seconds now) {
    return detail::outcome(
        defilade_carried_player_handle_message(raw_.get(), detail::lend(message), now.count()));
  }

  /// Notes that the stream has failed or ended. `cause` is for the player to read, if it cannot
  /// join again.
  Result<> handle_link_lost(const std::string& cause, Seconds now) {
    return detail::outcome(
        defilade_carried_player_handle_link_lost(raw_.get(), cause.c_str(), now.count()));
  }

  /// As `Player::advance`.
  Result<v1::PlayerFrame> advance(const v1::Controls& controls, Seconds now) {
    const auto encoded = controls.SerializeAsString();
    return detail::ask<v1::PlayerFrame>(defilade_carried_player_advance, raw_.get(),
                                        detail::lend(encoded), now.count());
  }

  /// The next message for the carrier. Call it at the end of each frame, until there is none. An
  /// empty message must be sent too.
  Result<std::optional<std::string>> poll_message() {
    return detail::ask_for_bytes(defilade_carried_player_poll_message, raw_.get());
  }

  /// Gives up the actor. Send the messages that are left to poll.
  Result<> leave() { return detail::outcome(defilade_carried_player_leave(raw_.get())); }

  /// The name tables, as of the latest frame.
  Names names() const { return Names(raw_.get()); }

 private:
  explicit CarriedPlayer(DefiladeCarriedPlayer* raw) : raw_(raw) {}

  detail::Owned<DefiladeCarriedPlayer> raw_;
};

}  // namespace defilade
