// Claims, spread and cues, held against the rules themselves.

#include <cmath>

#include "arena.hpp"

namespace {

std::vector<std::uint64_t> shot_ids(const std::vector<v1::Command>& commands) {
  std::vector<std::uint64_t> ids;
  for (const auto& command : commands) {
    EXPECT(command.claim_shot().actor() == "hero");
    ids.push_back(command.claim_shot().shot_id());
  }
  return ids;
}

Frame fire_once(Session& session) {
  auto tick = one_frame();
  tick.add_inputs()->set_actor("hero");
  tick.mutable_inputs(0)->mutable_presses()->set_fire(1);
  return session.tick(tick).value();
}

const v1::Event& first_of(const Frame& frame, v1::Event::KindCase kind) {
  for (const auto& event : frame.result().events()) {
    if (event.kind_case() == kind) return event;
  }
  fail_case(__FILE__, __LINE__, "an event of this kind");
}

}  // namespace

CASE(a_batch_leaves_when_it_is_full_or_has_waited) {
  using Ids = std::vector<std::uint64_t>;
  v1::ClaimTerms terms;
  terms.set_last_shot_id(7);
  terms.set_max_unvalidated_shots(2);
  terms.set_validation_interval(0.15);
  auto batcher = ClaimBatcher::create("hero", terms).value();
  EXPECT(batcher.push({}, 1000ms) && batcher.poll(1000ms).empty());
  EXPECT(batcher.push({}, 1020ms) && shot_ids(batcher.poll(1020ms)) == Ids{8, 9});
  EXPECT(batcher.push({}, 2s) && batcher.poll(2100ms).empty());
  EXPECT(shot_ids(batcher.poll(2160ms)) == Ids{10});
  EXPECT(batcher.push({}, 3s) && shot_ids(batcher.flush()) == Ids{11});

  terms.set_max_unvalidated_shots(1);
  EXPECT(batcher.follow(terms) && batcher.next_shot_id() == 12);
  EXPECT(batcher.push({}, 4s) && shot_ids(batcher.poll(4s)) == Ids{12});
}

CASE(a_batched_claim_is_confirmed) {
  auto open = arena();
  open.mutable_actors(0)->set_shots(v1::SHOT_MODE_CLAIMED);
  auto* target = open.add_actors();
  target->set_id("target");
  *target->mutable_position() = vec3(200, 0, 0);
  auto session = start(open);
  const auto now = session.tick(one_frame())->result().time();

  v1::ClaimShot claim;
  claim.set_fired_time(now);
  claim.set_target("target");
  *claim.mutable_origin() = vec3(0, 0, 140);
  *claim.mutable_direction() = vec3(1, 0, 0);
  auto batcher = ClaimBatcher::create("hero", session.actor("hero")->weapon().claims()).value();
  EXPECT(batcher.push(claim, Seconds(now)));
  auto tick = one_frame();
  for (auto& command : batcher.flush()) *tick.add_commands() = std::move(command);
  const auto frame = session.tick(tick).value();
  const auto& confirmed = first_of(frame, v1::Event::kShotConfirmed).shot_confirmed();
  EXPECT(confirmed.shot_id() == 1 && confirmed.target() == session.actor("target")->handle());
}

CASE(a_predicted_pellet_lands_where_the_real_one_does) {
  auto open = arena();
  open.set_seed(42);
  open.mutable_tuning()->set_text("weapons: {rifle: {primary: {spread_deg: 1.5}}}");
  *open.mutable_level()->add_shapes() = block("far", vec3(800, -900, 0), vec3(840, 900, 900));
  auto session = start(open);
  const auto frame = fire_once(session);
  const auto& shot = first_of(frame, v1::Event::kShotFired).shot_fired();
  const auto& point = first_of(frame, v1::Event::kImpact).impact().point();

  const auto offset = pellet_offset(42, 1, shot.shot_id(), 0, shot.spread());
  const double range = point.x() - shot.origin().x();
  const double aim_slope = shot.direction().z() / shot.direction().x();
  EXPECT(std::hypot(offset.right, offset.up) * range > 1);
  EXPECT(std::abs(shot.origin().y() + offset.right * range - point.y()) < 0.1);
  EXPECT(std::abs(shot.origin().z() + (aim_slope + offset.up) * range - point.z()) < 0.1);
}

CASE(only_what_a_local_actor_has_predicted_is_left_out) {
  v1::Event event;
  event.set_actor(2);
  EXPECT(!should_play_cue(event, {}));
  event.mutable_cue()->set_predicted(false);
  EXPECT(should_play_cue(event, {1, 2}));
  event.mutable_cue()->set_predicted(true);
  EXPECT(!should_play_cue(event, {1, 2}));
  EXPECT(should_play_cue(event, {1}) && should_play_cue(event, {}));
}
