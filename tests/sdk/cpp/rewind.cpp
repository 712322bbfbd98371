// A client on `embedded:` that is corrected by its server.

#include "arena.hpp"

namespace {

/// Runs to the wall, takes cover, and fires over it.
v1::Tick controls(std::uint32_t frame) {
  auto tick = one_frame();
  auto* input = tick.add_inputs();
  input->set_actor("hero");
  input->set_sequence(frame);
  *input->mutable_move() = vec3(frame < 70, 0, 0);
  input->mutable_buttons()->set_cover(frame == 50);
  input->mutable_buttons()->set_aim(frame >= 90);
  input->mutable_buttons()->set_fire(frame >= 105);
  return tick;
}

std::string hero_of(const Session& session) { return session.actor("hero")->SerializeAsString(); }

}  // namespace

CASE(a_client_that_loads_and_replays_ends_as_its_server_does) {
  constexpr std::uint32_t kShoved = 20, kSaved = 110, kLast = 130;
  auto server = start(arena());
  auto client = Client::connect("embedded:")->open(arena()).value();
  std::vector<std::string> saved;
  for (std::uint32_t frame = 1; frame <= kLast; ++frame) {
    auto tick = controls(frame);
    EXPECT(client.tick(tick));
    if (frame == kShoved) {
      auto* shove = tick.add_commands()->mutable_teleport();
      shove->set_actor("hero");
      *shove->mutable_position() = vec3(0, -120, 0);
    }
    if (frame == kSaved) save_actor(tick, "hero");
    const auto served = server.tick(tick).value();
    for (auto& state : saved_actors(served.result())) saved.push_back(std::move(state));
  }
  EXPECT(saved.size() == 1 && hero_of(client) != hero_of(server));

  v1::Tick rewind;
  load_actor(rewind, "hero", saved[0]);
  EXPECT(check_commands(client.tick(rewind)->result()));
  for (auto frame = kSaved + 1; frame <= kLast; ++frame) EXPECT(client.tick(controls(frame)));
  EXPECT(client.actor("hero")->cover().aim_pose() == v1::AIM_POSE_OVER);
  EXPECT(hero_of(client) == hero_of(server));
}

CASE(a_bad_save_or_load_is_an_error) {
  auto session = start(arena());
  v1::Tick save, load;
  save_actor(save, "nobody");
  const auto frame = session.tick(save).value();
  EXPECT(saved_actors(frame.result()).empty());
  EXPECT(check_commands(frame.result()).error().refusal.code() == v1::REFUSAL_CODE_UNKNOWN);
  load_actor(load, "hero", "no state");
  EXPECT(fails(check_commands(session.tick(load)->result()), ErrorKind::Refused));
}
