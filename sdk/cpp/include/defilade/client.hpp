// Connecting, and the calls that need no open session.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "defilade/detail/abi.hpp"
#include "defilade/session.hpp"
#include "defilade/v1/service.pb.h"
#include "defilade/watcher.hpp"

namespace defilade {

/// How to connect. A text that is left out comes from the environment.
struct Options {
  /// `http://HOST:PORT`, `https://HOST:PORT`, `HOST:PORT`, `unix:PATH` or `embedded:`.
  std::optional<std::string> endpoint{};
  std::optional<std::string> token{};
  /// The PEM certificates to trust, in place of the usual ones.
  std::optional<std::string> ca_file{};
  /// How long the first connection is retried. Default: 10 s.
  std::optional<Seconds> retry{};
};

/// A connection to the service; or with `embedded:`, the rules themselves. Many threads may use it
/// at once, and its sessions and watchers may outlive it.
class Client {
 public:
  static Result<Client> connect(const Options& options = {}) {
    const auto text = [](const auto& option) { return option ? option->c_str() : nullptr; };
    DefiladeClient* raw = nullptr;
    auto* error = defilade_connect(text(options.endpoint), text(options.token),
                                   text(options.ca_file), detail::abi_seconds(options.retry), &raw);
    if (error) return detail::adopt(error);
    return Client(raw);
  }

  static Result<Client> connect(const std::string& endpoint) { return connect(Options{endpoint}); }

  Result<Session> open(const v1::Open& open) const {
    DefiladeSession* raw = nullptr;
    auto* error = defilade_open(raw_.get(), detail::lend(open.SerializeAsString()), &raw);
    if (error) return detail::adopt(error);
    return Session::adopt(raw);
  }

  /// Becomes the host of a session that another program opened. That one is told it is superseded.
  Result<Session> take_over(const std::string& session_id, const std::string& resume_token) const {
    DefiladeSession* raw = nullptr;
    auto* error = defilade_take_over(raw_.get(), session_id.c_str(), resume_token.c_str(), &raw);
    if (error) return detail::adopt(error);
    return Session::adopt(raw);
  }

  /// It needs a sidecar.
  Result<Watcher> watch(const std::string& session_id) const {
    DefiladeWatcher* raw = nullptr;
    auto* error = defilade_watch(raw_.get(), session_id.c_str(), &raw);
    if (error) return detail::adopt(error);
    return Watcher(raw);
  }

  /// Stores the bytes of an OBJ, glTF or GLB file, unless the service has them.
  Result<v1::LevelSummary> upload_level(std::string_view file) const {
    return detail::ask<v1::LevelSummary>(defilade_upload_level, raw_.get(), detail::lend(file));
  }

  Result<v1::ListSessionsResponse> list_sessions() const {
    return detail::ask<v1::ListSessionsResponse>(defilade_list_sessions, raw_.get());
  }

  Result<v1::SessionView> get_session(const std::string& session_id) const {
    return detail::ask<v1::SessionView>(defilade_get_session, raw_.get(), session_id.c_str());
  }

  /// Asks whether an actor may do something now, and why not.
  Result<v1::Permission> check_permission(const std::string& session_id, const std::string& actor,
                                          const std::string& action) const {
    return detail::ask<v1::Permission>(defilade_check_permission, raw_.get(), session_id.c_str(),
                                       actor.c_str(), action.c_str());
  }

  Result<v1::ExportSnapshotResponse> export_snapshot(const std::string& session_id) const {
    return detail::ask<v1::ExportSnapshotResponse>(defilade_export_snapshot, raw_.get(),
                                                   session_id.c_str());
  }

  /// A session's last minute, as the bytes of the file that `defilade replay` takes.
  Result<std::string> save_recording(const std::string& session_id) const {
    detail::Buffer file;
    auto* error = defilade_save_recording(raw_.get(), session_id.c_str(), file.output());
    if (error) return detail::adopt(error);
    return file.text().value_or("");
  }

  /// Changes the settings that `tuning` (YAML or JSON) names, from the session's next tick.
  Result<> retune(const std::string& session_id, const std::string& tuning) const {
    return detail::outcome(defilade_retune(raw_.get(), session_id.c_str(), tuning.c_str()));
  }

  /// Ends a session, whoever hosts it. Ending one that is not there is no error.
  Result<> close_session(const std::string& session_id) const {
    return detail::outcome(defilade_close_session(raw_.get(), session_id.c_str()));
  }

 private:
  explicit Client(DefiladeClient* raw) : raw_(raw) {}

  detail::Owned<DefiladeClient> raw_;
};

}  // namespace defilade
