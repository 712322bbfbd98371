// What the C++ cases play on.
#pragma once

#include <defilade/defilade.hpp>

#include "cases.h"

using namespace defilade;
using namespace std::chrono_literals;

/// A floor, a low wall 3 m ahead, and `hero` with a rifle.
inline v1::Open arena() {
  v1::Open open;
  *open.mutable_level()->add_shapes() = block("floor", vec3(-900, -900, -20), vec3(900, 900, 0));
  *open.mutable_level()->add_shapes() = block("wall", vec3(300, -400, 0), vec3(340, 400, 110));
  auto* hero = open.add_actors();
  hero->set_id("hero");
  hero->set_movement(v1::MOVEMENT_MODE_HOSTED);
  hero->mutable_weapons()->add_names("rifle");
  return open;
}

/// Its `hero` asks for probes in every tick.
inline v1::Open with_engine_traces() {
  v1::Open open;
  open.set_traces(v1::TRACES_ENGINE);
  auto* hero = open.add_actors();
  hero->set_id("hero");
  hero->set_cover_target(true);
  return open;
}

inline Session start(const v1::Open& open) { return Client::connect().value().open(open).value(); }

inline v1::Tick one_frame() {
  v1::Tick tick;
  tick.set_dt(1.0 / 60);
  return tick;
}

inline v1::Answer miss(const v1::Probe&) { return {}; }

template <class T>
bool fails(const Result<T>& result, ErrorKind kind) {
  return !result && result.error().kind == kind && !result.error().message.empty();
}
