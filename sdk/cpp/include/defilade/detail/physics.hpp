// The engine's probe callback, as one that C can call.
#pragma once

#include <exception>
#include <optional>

#include "defilade/detail/abi.hpp"
#include "defilade/v1/probe.pb.h"

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define DEFILADE_HAS_EXCEPTIONS 1
#else
#define DEFILADE_HAS_EXCEPTIONS 0
#endif

namespace defilade::detail {

/// `HasExceptions` gives each kind of build its own symbols, as one program may hold both.
template <class Callback, bool HasExceptions>
class Physics {
 public:
  explicit Physics(Callback& callback) : callback_(callback) {}

  static bool answer(void* self, DefiladeBytes probe, DefiladeAnswer* answer) noexcept {
    auto& physics = *static_cast<Physics*>(self);
#if DEFILADE_HAS_EXCEPTIONS
    try {
      return physics.ask(probe, answer);
    } catch (...) {
      physics.thrown_ = std::current_exception();
      return false;
    }
#else
    return physics.ask(probe, answer);
#endif
  }

  /// Throws what the callback threw, now that no frame of the library is on the stack.
  void rethrow() const {
#if DEFILADE_HAS_EXCEPTIONS
    if (thrown_) std::rethrow_exception(thrown_);
#endif
  }

 private:
  bool ask(DefiladeBytes encoded, DefiladeAnswer* answer) {
    const auto probe = decode<v1::Probe>(encoded);
    if (!probe) return false;
    const std::optional<v1::Answer> found = callback_(*probe);
    if (found) defilade_answer_set(answer, lend(found->SerializeAsString()));
    return found.has_value();
  }

  Callback& callback_;
  std::exception_ptr thrown_;
};

}  // namespace defilade::detail
