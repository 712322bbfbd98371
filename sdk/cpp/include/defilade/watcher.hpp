// A spectator's end of a session.
#pragma once

#include <optional>
#include <utility>

#include "defilade/detail/abi.hpp"
#include "defilade/names.hpp"
#include "defilade/v1/service.pb.h"

namespace defilade {

/// Follows a session: a baseline, then updates. If it is slow, it gets a gap and a new baseline.
class Watcher {
 public:
  /// The next message. There is none if the deadline passes first, and after `closed`.
  Result<std::optional<v1::WatchResponse>> next(Deadline deadline = {}) {
    detail::Buffer encoded;
    const auto seconds = detail::abi_seconds(deadline);
    if (auto* error = defilade_watcher_next(raw_.get(), seconds, encoded.output())) {
      return detail::adopt(error);
    }
    if (encoded.is_null()) return std::optional<v1::WatchResponse>();
    auto message = detail::decode<v1::WatchResponse>(encoded.bytes());
    if (!message) return message.error();
    return std::optional(*std::move(message));
  }

  /// The name tables, as of the latest message.
  Names names() const { return Names(raw_.get()); }

 private:
  friend class Client;

  explicit Watcher(DefiladeWatcher* raw) : raw_(raw) {}

  detail::Owned<DefiladeWatcher> raw_;
};

}  // namespace defilade
