// The one file with exceptions. It shares its program with files that have none.

#include <stdexcept>

#include "arena.hpp"

namespace {

v1::Answer break_down(const v1::Probe&) { throw std::runtime_error("no physics"); }

template <class Call>
bool throws_it(Call call) {
  try {
    call();
  } catch (const std::runtime_error& error) {
    return error.what() == std::string("no physics");
  }
  return false;
}

}  // namespace

// It has the type of `miss`, for which session.cpp instantiates `tick` without exceptions.
CASE(what_the_callback_throws_comes_out_of_the_call) {
  auto session = start(with_engine_traces());
  EXPECT(throws_it([&] { (void)session.tick(one_frame(), {}, break_down); }));
  EXPECT(throws_it([&] { (void)session.poll(break_down); }));
  EXPECT(session.tick(one_frame(), {}, miss)->result().tick() == 2);
}
