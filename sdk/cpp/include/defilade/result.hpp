// Failures as values.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "defilade/defilade.h"
#include "defilade/v1/session.pb.h"

namespace defilade {

/// defilade.h describes each kind. Later releases may add some.
enum class ErrorKind {
  Other = DEFILADE_ERROR_KIND_OTHER,
  Misuse = DEFILADE_ERROR_KIND_MISUSE,
  Connect = DEFILADE_ERROR_KIND_CONNECT,
  Unauthenticated = DEFILADE_ERROR_KIND_UNAUTHENTICATED,
  Denied = DEFILADE_ERROR_KIND_DENIED,
  Refused = DEFILADE_ERROR_KIND_REFUSED,
  Closed = DEFILADE_ERROR_KIND_CLOSED,
  LinkLost = DEFILADE_ERROR_KIND_LINK_LOST,
  ProbesUnanswered = DEFILADE_ERROR_KIND_PROBES_UNANSWERED,
  Panic = DEFILADE_ERROR_KIND_PANIC,
};

/// Why a call failed.
struct Error {
  ErrorKind kind = ErrorKind::Other;
  std::string message;
  /// For `Refused`: the field, its value and the rule.
  v1::Refusal refusal{};
  /// For `Closed`.
  v1::CloseReason close_reason = v1::CLOSE_REASON_UNSPECIFIED;
};

namespace detail {

[[noreturn]] inline void abort_with(const char* why) {
  std::fprintf(stderr, "defilade: %s\n", why);
  std::abort();
}

}  // namespace detail

/// A value or an error, read like `std::expected`. To take the one that is not there prints why,
/// and aborts.
template <class T = void>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
  Result(Error error) : state_(std::in_place_index<1>, std::move(error)) {}

  bool has_value() const { return state_.index() == 0; }
  explicit operator bool() const { return has_value(); }

  T& value() & { return value_of(*this); }
  const T& value() const& { return value_of(*this); }
  /// By value, so that it outlives a temporary result.
  T value() && { return std::move(value_of(*this)); }

  T& operator*() & { return value(); }
  const T& operator*() const& { return value(); }
  T operator*() && { return std::move(value()); }
  T* operator->() { return &value(); }
  const T* operator->() const { return &value(); }

  const Error& error() const {
    if (has_value()) detail::abort_with("a call that succeeded has no error");
    return *std::get_if<1>(&state_);
  }

 private:
  template <class Self>
  static auto& value_of(Self& self) {
    if (!self.has_value()) detail::abort_with(self.error().message.c_str());
    return *std::get_if<0>(&self.state_);
  }

  std::variant<T, Error> state_;
};

template <>
class [[nodiscard]] Result<void> {
 public:
  Result() = default;
  Result(Error error) : result_(std::move(error)) {}

  bool has_value() const { return result_.has_value(); }
  explicit operator bool() const { return has_value(); }
  void value() const { result_.value(); }
  const Error& error() const { return result_.error(); }

 private:
  Result<std::monostate> result_{std::monostate{}};
};

}  // namespace defilade
