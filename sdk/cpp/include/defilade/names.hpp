// A session's name tables.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "defilade/detail/abi.hpp"
#include "defilade/v1/common.pb.h"

namespace defilade {

/// The names behind the numbers in outputs and events. It is a view, which must not outlive its
/// session or watcher.
class Names {
 public:
  /// The name that has this number.
  std::optional<std::string> text(v1::NameTable table, std::uint32_t number) const {
    const detail::Buffer name(session_ ? defilade_session_name(session_, table, number)
                                       : defilade_watcher_name(watcher_, table, number));
    return name.text();
  }

  /// The number that has this name. For an actor id that was used again, it is the latest handle.
  std::optional<std::uint32_t> number(v1::NameTable table, const std::string& text) const {
    const auto number = session_ ? defilade_session_number(session_, table, text.c_str())
                                 : defilade_watcher_number(watcher_, table, text.c_str());
    return number < 0 ? std::nullopt : std::optional(static_cast<std::uint32_t>(number));
  }

 private:
  friend class Session;
  friend class Watcher;

  explicit Names(const DefiladeSession* session) : session_(session) {}
  explicit Names(const DefiladeWatcher* watcher) : watcher_(watcher) {}

  const DefiladeSession* session_ = nullptr;
  const DefiladeWatcher* watcher_ = nullptr;
};

}  // namespace defilade
