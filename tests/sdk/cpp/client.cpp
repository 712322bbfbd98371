// The calls of a client. A case that starts with `sidecar_` is not run on `embedded:`.

#include <csignal>

#include "arena.hpp"

CASE(a_session_is_listed_shown_retuned_and_closed_from_outside) {
  const auto client = Client::connect().value();
  auto session = client.open(arena()).value();
  const auto& id = session.id();
  EXPECT(client.list_sessions()->at(0).session_id() == id);
  EXPECT(client.get_session(id)->details(0).id() == "hero");
  const auto permission = client.check_permission(id, "hero", "Action.Weapon.Fire").value();
  EXPECT(permission.result() == v1::PERMISSION_RESULT_PERMITTED);

  EXPECT(client.retune(id, "cover: {enabled: false}"));
  EXPECT(fails(client.retune(id, "cover: {enabled: 7}"), ErrorKind::Refused));
  EXPECT(session.tick(one_frame())->result().retunes_size() == 1);

  EXPECT(client.close_session(id));
  EXPECT(session.tick(one_frame()).error().close_reason == v1::CLOSE_REASON_ADMIN);
  EXPECT(client.get_session(id).error().refusal.code() == v1::REFUSAL_CODE_UNKNOWN);
}

CASE(a_snapshot_opens_in_the_same_state) {
  const auto client = Client::connect().value();
  auto session = client.open(arena()).value();
  EXPECT(session.tick(one_frame()));
  const auto exported = client.export_snapshot(session.id()).value();
  v1::Open open;
  open.set_snapshot(exported.snapshot());
  auto copy = client.open(open).value();
  EXPECT(copy.opened().tick() == 1);
  EXPECT(copy.close().value() == exported.state_hash());
  EXPECT(copy.close().value() == std::nullopt);
}

CASE(a_level_is_uploaded) {
  const auto client = Client::connect().value();
  EXPECT(client.upload_level("v 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 3\n")->triangles() == 1);
}

CASE(sidecar_options_override_the_environment) {
  const auto list_with = [](const Options& options) -> Result<std::vector<v1::SessionSummary>> {
    const auto client = Client::connect(options);
    return client ? client->list_sessions() : client.error();
  };
  EXPECT(fails(list_with({{}, "a-token-that-is-wrong"}), ErrorKind::Unauthenticated));
  EXPECT(fails(list_with({"https://127.0.0.1:0", {}, "absent.pem", 0s}), ErrorKind::Misuse));
  const auto before = std::chrono::steady_clock::now();
  EXPECT(fails(list_with({"unix:absent.sock", {}, {}, 0s}), ErrorKind::Connect));
  EXPECT(std::chrono::steady_clock::now() - before < 9s);

  const auto reader = Client::connect(Options{{}, std::getenv("DEFILADE_READ_TOKEN")}).value();
  EXPECT(fails(reader.open(arena()), ErrorKind::Denied));
  EXPECT(fails(Client::connect("embedded:")->watch("any"), ErrorKind::Misuse));
}

CASE(sidecar_the_resume_policy_is_obeyed) {
  Options brief, never;
  brief.resume->timeout = 50ms;
  never.resume.reset();
  auto session = Client::connect(brief)->open(arena()).value();
  EXPECT(session.resume_token() && !Client::connect(never)->open(arena())->resume_token());

  EXPECT(kill(std::stoi(std::getenv("SERVER_PID")), SIGKILL) == 0);
  EXPECT(fails(session.tick(one_frame(), 30s), ErrorKind::LinkLost));
}

CASE(sidecar_a_session_is_taken_over) {
  auto old_host = start(arena());
  EXPECT(old_host.tick(one_frame()) && old_host.is_durable());
  const auto token = old_host.resume_token().value();
  auto new_host = Client::connect()->take_over(old_host.id(), token).value();
  EXPECT(new_host.id() == old_host.id() && new_host.actor("hero"));
  EXPECT(new_host.tick(one_frame())->result().tick() == 2);
  EXPECT(old_host.tick(one_frame()).error().close_reason == v1::CLOSE_REASON_SUPERSEDED);
}

CASE(sidecar_a_recording_is_saved) {
  const auto client = Client::connect().value();
  auto session = client.open(arena()).value();
  const auto size_at_first = client.save_recording(session.id())->size();
  for (int frame = 0; frame < 10; ++frame) EXPECT(session.tick(one_frame()));
  EXPECT(client.save_recording(session.id())->size() > size_at_first);
}

CASE(sidecar_a_watcher_follows_to_the_end_and_keeps_its_deadline) {
  auto session = start(arena());
  auto watcher = Client::connect()->watch(session.id()).value();
  EXPECT(watcher.next().value()->has_baseline());
  EXPECT(watcher.names().text(v1::NAME_TABLE_ACTORS, 1) == "hero");
  EXPECT(watcher.names().number(v1::NAME_TABLE_ACTORS, "hero") == 1U);
  EXPECT(!watcher.next(1ms).value());
  EXPECT(!watcher.next(-1ms).value());

  EXPECT(session.tick({}));
  EXPECT(watcher.next(60s).value()->update().tick() == 1);
  EXPECT(session.close());
  EXPECT(watcher.next().value()->closed().reason() == v1::CLOSE_REASON_HOST);
  EXPECT(!watcher.next().value());
}
