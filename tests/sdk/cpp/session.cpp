// Frames, names and the probe callback.

#include <csignal>
#include <thread>

#include "arena.hpp"

CASE(actors_are_found_by_id_as_they_come_and_go) {
  auto session = start(arena());
  EXPECT(session.actor("hero")->handle() == 1 && !session.actor("guest"));
  EXPECT(session.permitted("hero", "Action.Weapon.Fire") && !session.permitted("hero", "Fly"));

  v1::Tick swap;
  swap.add_commands()->mutable_spawn()->set_id("guest");
  const auto with_both = session.tick(swap).value();
  swap.mutable_commands(0)->mutable_despawn()->set_actor("hero");
  EXPECT(session.tick(swap));
  EXPECT(!session.actor("hero") && session.actor("guest")->handle() == 2);
  EXPECT(with_both.actor(1) && with_both.actor(2) && !with_both.actor(3));
  EXPECT(session.names().text(v1::NAME_TABLE_ACTORS, 2) == "guest");
  EXPECT(!session.names().text(v1::NAME_TABLE_ACTORS, 3));
  EXPECT(!session.names().number(v1::NAME_TABLE_ACTORS, "x"));
}

CASE(a_refused_tick_names_its_field_and_the_session_goes_on) {
  auto session = start(arena());
  v1::Tick backwards;
  backwards.set_dt(-1);
  const auto refused = session.tick(backwards);
  EXPECT(fails(refused, ErrorKind::Refused) && refused.error().refusal.field() == "dt");
  EXPECT(session.tick(one_frame())->result().tick() == 1);
}

CASE(a_moved_session_goes_on_and_leaves_an_empty_one) {
  auto session = start(arena());
  auto moved = std::move(session);
  EXPECT(fails(session.tick(one_frame()), ErrorKind::Misuse) && !session.actor("hero"));
  EXPECT(moved.tick(one_frame()) && moved.actor("hero"));
}

CASE(probes_are_answered_on_the_thread_that_polls) {
  auto session = start(with_engine_traces());
  EXPECT(fails(session.tick(one_frame()), ErrorKind::ProbesUnanswered));
  const auto give_up = [](const v1::Probe&) { return std::nullopt; };
  EXPECT(fails(session.poll(give_up), ErrorKind::ProbesUnanswered));

  int casts = 0;
  const auto count = [&, caller = std::this_thread::get_id()](const v1::Probe& probe) {
    EXPECT(std::this_thread::get_id() == caller && probe.actor() == 1);
    casts += probe.has_cast();
    return v1::Answer();
  };
  std::optional<Frame> frame;
  while (!(frame = session.poll(count).value())) std::this_thread::yield();
  EXPECT(casts > 0 && frame->result().tick() == 1 && !frame->is_stale());
  EXPECT(!session.poll(count).value());
}

CASE(sidecar_a_stale_frame_moves_an_actor_by_its_raw_input) {
  auto session = start(with_engine_traces());
  EXPECT(session.tick(one_frame(), {}, miss));
  EXPECT(kill(std::stoi(std::getenv("SERVER_PID")), SIGSTOP) == 0);
  auto tick = one_frame();
  tick.add_inputs()->set_actor("hero");
  *tick.mutable_inputs(0)->mutable_move() = vec3(0, 1, 0);
  // A budget that is overrun already must not mean "wait".
  EXPECT(session.tick(tick, -1ms, miss)->is_stale());
  EXPECT(session.actor("hero")->cover().move_input().y() == 1);
}
