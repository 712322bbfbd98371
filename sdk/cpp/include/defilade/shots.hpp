// The client's side of shots: claims, spread and cues.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "defilade/detail/abi.hpp"
#include "defilade/v1/session.pb.h"

namespace defilade {

/// Numbers one actor's rounds, and gathers their claims until it is time to send them. Its times
/// are on any one steady clock.
class ClaimBatcher {
 public:
  /// The terms are in the actor's output, as `weapon().claims()`.
  static Result<ClaimBatcher> create(const std::string& actor, const v1::ClaimTerms& terms) {
    DefiladeClaimBatcher* raw = nullptr;
    const auto encoded = terms.SerializeAsString();
    auto* error = defilade_claim_batcher_new(actor.c_str(), detail::lend(encoded), &raw);
    if (error) return detail::adopt(error);
    return ClaimBatcher(raw);
  }

  /// Takes up the terms of a later output, so that a retune reaches the client.
  Result<> follow(const v1::ClaimTerms& terms) {
    const auto encoded = terms.SerializeAsString();
    return detail::outcome(defilade_claim_batcher_follow(raw_.get(), detail::lend(encoded)));
  }

  /// The id that the next claim gets, from which its spread is predicted.
  std::uint64_t next_shot_id() const { return defilade_claim_batcher_next_shot_id(raw_.get()); }

  /// Adds a round, and fills in its actor and its id. Give it a `fired_time`: `seconds_ago` would
  /// not count the wait.
  Result<> push(const v1::ClaimShot& claim, Seconds now) {
    const auto encoded = claim.SerializeAsString();
    return detail::outcome(
        defilade_claim_batcher_push(raw_.get(), detail::lend(encoded), now.count()));
  }

  /// The commands to send now, if any are due. Call it once a frame, after that frame's rounds.
  [[nodiscard]] std::vector<v1::Command> poll(Seconds now) {
    return commands(defilade_claim_batcher_poll(raw_.get(), now.count()));
  }

  /// All that wait, as before the weapon is dropped.
  [[nodiscard]] std::vector<v1::Command> flush() {
    return commands(defilade_claim_batcher_flush(raw_.get()));
  }

 private:
  explicit ClaimBatcher(DefiladeClaimBatcher* raw) : raw_(raw) {}

  static std::vector<v1::Command> commands(DefiladeBuffer encoded) {
    // The library has decoded each claim, so what it encodes is sound.
    const auto tick = detail::decode<v1::Tick>(detail::Buffer(encoded).bytes()).value();
    return {tick.commands().begin(), tick.commands().end()};
  }

  detail::Owned<DefiladeClaimBatcher> raw_;
};

/// `right` and `up` across the aim, as defilade.h describes them.
using PelletOffset = DefiladePelletOffset;

/// Predicts a pellet from the session's seed, the shooter's handle and the weapon's present spread.
inline PelletOffset pellet_offset(std::uint64_t seed, std::uint32_t handle, std::uint64_t shot_id,
                                  std::uint32_t pellet, double spread_deg) {
  return defilade_pellet_offset(seed, handle, shot_id, pellet, spread_deg);
}

/// Whether an event is a cue that this machine is to play. `local` has the handles of the actors
/// that are controlled here, which have played their predicted cues already.
inline bool should_play_cue(const v1::Event& event, const std::vector<std::uint32_t>& local) {
  return event.has_cue() && defilade_should_play_cue(event.actor(), event.cue().predicted(),
                                                     local.data(), local.size());
}

}  // namespace defilade
