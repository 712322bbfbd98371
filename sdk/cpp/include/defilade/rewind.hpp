// One actor's save and load, with which a server corrects a client that predicts.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "defilade/result.hpp"
#include "defilade/v1/session.pb.h"

namespace defilade {

/// Has the tick save the state that an actor has at its end.
inline void save_actor(v1::Tick& tick, std::string actor) {
  tick.add_commands()->mutable_save_actor()->set_actor(std::move(actor));
}

/// Has the tick start by putting an actor into a saved state, which may be of another session.
inline void load_actor(v1::Tick& tick, std::string actor, std::string saved) {
  auto* load = tick.add_commands()->mutable_load_actor();
  load->set_actor(std::move(actor));
  load->set_saved(std::move(saved));
}

/// The states that a result carries, in the order of their saves. A refused save has none.
inline std::vector<std::string> saved_actors(const v1::TickResult& result) {
  std::vector<std::string> saved;
  for (const auto& command : result.results()) {
    if (command.outcome_case() == v1::CommandResult::kSaved) saved.push_back(command.saved());
  }
  return saved;
}

/// The first refused command of a result as an error, such as a load that does not fit.
inline Result<> check_commands(const v1::TickResult& result) {
  for (const auto& command : result.results()) {
    if (!command.has_refusal()) continue;
    const auto& refusal = command.refusal();
    return Error{ErrorKind::Refused, refusal.field() + ": " + refusal.rule(), refusal};
  }
  return {};
}

}  // namespace defilade
