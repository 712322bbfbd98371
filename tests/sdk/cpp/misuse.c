// What a C program can get wrong gives an error, and no crash or leak.

#include <defilade/defilade.h>
#include <defilade/v1/player_frame.pb-c.h>
#include <defilade/v1/service.pb-c.h>
#include <defilade/v1/session.pb-c.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cases.h"

#define FAILS(kind, call) EXPECT(is_error(call, DEFILADE_ERROR_KIND_##kind))
#define SUCCEEDS(call) EXPECT((call) == NULL)

static const DefiladeBytes EMPTY = {NULL, 0};
static const DefiladeBytes NOT_THERE = {NULL, 5};
static const DefiladeBytes GARBAGE = {(const uint8_t*)"\xff\xff\xff", 3};

static bool is_error(DefiladeError* error, DefiladeErrorKind kind) {
  const bool matches = defilade_error_kind(error) == kind && *defilade_error_message(error);
  defilade_error_free(error);
  return matches;
}

typedef struct Match {
  DefiladeClient* client;
  DefiladeSession* session;
} Match;

static Match open_with_engine_traces(void) {
  Defilade__V1__Spawn hero = DEFILADE__V1__SPAWN__INIT;
  hero.id = "hero";
  hero.cover_target = true;
  Defilade__V1__Open open = DEFILADE__V1__OPEN__INIT;
  open.traces = DEFILADE__V1__TRACES__TRACES_ENGINE;
  open.n_actors = 1;
  open.actors = (Defilade__V1__Spawn*[]){&hero};
  uint8_t wire[64];
  const DefiladeBytes packed = {wire, defilade__v1__open__pack(&open, wire)};
  Match match;
  SUCCEEDS(defilade_connect(NULL, &match.client));
  SUCCEEDS(defilade_open(match.client, packed, &match.session));
  return match;
}

static void free_match(Match match) {
  defilade_session_free(match.session);
  defilade_client_free(match.client);
}

static DefiladeBytes tick_of(double dt) {
  static uint8_t wire[16];
  Defilade__V1__Tick tick = DEFILADE__V1__TICK__INIT;
  tick.dt = dt;
  return (DefiladeBytes){wire, defilade__v1__tick__pack(&tick, wire)};
}

static bool miss(void* user, DefiladeBytes probe, DefiladeAnswer* answer) {
  (void)user, (void)probe, (void)answer;
  return true;
}

static void expect_a_fresh_frame(DefiladeSession* session, DefiladeProbeCallback callback,
                                 void* user) {
  DefiladeFrame frame;
  SUCCEEDS(defilade_session_tick(session, tick_of(0.016), -1, callback, user, &frame));
  EXPECT(frame.kind == DEFILADE_FRAME_KIND_FRESH && frame.result.size > 0);
  defilade_buffer_free(&frame.result);
  EXPECT(!frame.result.data && frame.result.size == 0);
  defilade_buffer_free(&frame.result);
}

CASE(a_null_object_is_an_error_or_an_empty_answer) {
  DefiladeBuffer reply;
  DefiladeFrame frame;
  DefiladeSession* session;
  DefiladeWatcher* watcher;
  FAILS(MISUSE, defilade_upload_level(NULL, EMPTY, &reply));
  FAILS(MISUSE, defilade_list_sessions(NULL, &reply));
  FAILS(MISUSE, defilade_get_session(NULL, "id", &reply));
  FAILS(MISUSE, defilade_check_permission(NULL, "id", "hero", "Action", &reply));
  FAILS(MISUSE, defilade_export_snapshot(NULL, "id", &reply));
  FAILS(MISUSE, defilade_save_recording(NULL, "id", &reply));
  FAILS(MISUSE, defilade_retune(NULL, "id", "{}"));
  FAILS(MISUSE, defilade_close_session(NULL, "id"));
  FAILS(MISUSE, defilade_open(NULL, EMPTY, &session));
  FAILS(MISUSE, defilade_take_over(NULL, "id", "token", &session));
  FAILS(MISUSE, defilade_watch(NULL, EMPTY, &watcher));
  FAILS(MISUSE, defilade_watcher_next(NULL, 0, &reply));
  FAILS(MISUSE, defilade_session_submit(NULL, EMPTY));
  FAILS(MISUSE, defilade_session_poll(NULL, NULL, NULL, &frame));
  FAILS(MISUSE, defilade_session_tick(NULL, EMPTY, 0, NULL, NULL, &frame));
  FAILS(MISUSE, defilade_session_close(NULL, NULL));
  FAILS(MISUSE, defilade_claim_batcher_follow(NULL, EMPTY));
  FAILS(MISUSE, defilade_claim_batcher_push(NULL, EMPTY, 0));

  EXPECT(!defilade_session_opened(NULL).data && !defilade_session_resume_token(NULL).data);
  EXPECT(!defilade_session_is_durable(NULL) && !defilade_session_permitted(NULL, "hero", "Action"));
  EXPECT(!defilade_session_name(NULL, 1, 1).data && !defilade_watcher_name(NULL, 1, 1).data);
  EXPECT(defilade_session_number(NULL, 1, "hero") == -1);
  EXPECT(defilade_watcher_number(NULL, 1, "hero") == -1);
  EXPECT(!defilade_session_has_tag(NULL, "hero", "State"));
  EXPECT(!defilade_claim_batcher_poll(NULL, 0).data && !defilade_claim_batcher_flush(NULL).data);
  EXPECT(defilade_claim_batcher_next_shot_id(NULL) == 0);
  EXPECT(!*defilade_error_message(NULL) && defilade_error_refusal(NULL).size == 0);
  EXPECT(defilade_error_close_reason(NULL) == 0 && defilade_should_play_cue(1, true, NULL, 0));

  defilade_answer_set(NULL, EMPTY);
  defilade_buffer_free(NULL);
  defilade_error_free(NULL);
  defilade_watcher_free(NULL);
  defilade_claim_batcher_free(NULL);
  free_match((Match){NULL, NULL});
}

CASE(a_bad_argument_is_an_error_and_the_session_goes_on) {
  const Match match = open_with_engine_traces();
  DefiladeBuffer reply;
  DefiladeClaimBatcher* batcher;
  FAILS(MISUSE, defilade_connect(NULL, NULL));
  FAILS(MISUSE, defilade_open(match.client, EMPTY, NULL));
  FAILS(MISUSE, defilade_list_sessions(match.client, NULL));
  FAILS(MISUSE, defilade_get_session(match.client, NULL, &reply));
  FAILS(MISUSE, defilade_get_session(match.client, "\xff", &reply));
  FAILS(MISUSE, defilade_upload_level(match.client, NOT_THERE, &reply));
  FAILS(REFUSED, defilade_upload_level(match.client, GARBAGE, &reply));
  FAILS(MISUSE, defilade_session_submit(match.session, GARBAGE));
  FAILS(MISUSE, defilade_session_submit(match.session, NOT_THERE));
  FAILS(MISUSE, defilade_session_tick(match.session, EMPTY, -1, miss, NULL, NULL));
  FAILS(MISUSE, defilade_claim_batcher_new(NULL, EMPTY, &batcher));
  FAILS(MISUSE, defilade_claim_batcher_new("hero", GARBAGE, &batcher));
  EXPECT(!defilade_session_permitted(match.session, NULL, NULL));
  EXPECT(!defilade_session_name(match.session, -7, 1).data);
  EXPECT(defilade_session_number(match.session, 999, "hero") == -1);
  expect_a_fresh_frame(match.session, miss, NULL);
  free_match(match);
}

CASE(a_null_player_or_carrier_is_an_error_or_an_empty_answer) {
  DefiladeBuffer reply;
  DefiladeCarrier* carrier;
  DefiladeLinkAction action;
  FAILS(MISUSE, defilade_issue_ticket(NULL, "id", "hero", 0, &reply));
  FAILS(MISUSE, defilade_session_take_player_change(NULL, &reply));
  FAILS(MISUSE, defilade_player_advance(NULL, EMPTY, &reply));
  FAILS(MISUSE, defilade_player_leave(NULL));
  FAILS(MISUSE, defilade_carried_player_poll_link(NULL, 0, &action));
  FAILS(MISUSE, defilade_carried_player_handle_message(NULL, EMPTY, 0));
  FAILS(MISUSE, defilade_carried_player_handle_link_lost(NULL, "cause", 0));
  FAILS(MISUSE, defilade_carried_player_advance(NULL, EMPTY, 0, &reply));
  FAILS(MISUSE, defilade_carried_player_poll_message(NULL, &reply));
  FAILS(MISUSE, defilade_carried_player_leave(NULL));
  FAILS(MISUSE, defilade_carry(NULL, &carrier));
  FAILS(MISUSE, defilade_carrier_send(NULL, EMPTY));
  FAILS(MISUSE, defilade_carrier_poll(NULL, &reply));

  EXPECT(!defilade_session_player(NULL, 0).data);
  EXPECT(!defilade_player_name(NULL, 1, 1).data && !defilade_carried_player_name(NULL, 1, 1).data);
  EXPECT(defilade_player_number(NULL, 1, "hero") == -1);
  EXPECT(defilade_carried_player_number(NULL, 1, "hero") == -1);

  defilade_player_free(NULL);
  defilade_carried_player_free(NULL);
  defilade_carrier_free(NULL);
}

static Defilade__V1__JoinEndReason take_end_reason(DefiladeBuffer* wire) {
  Defilade__V1__PlayerFrame* frame =
      defilade__v1__player_frame__unpack(NULL, wire->size, wire->data);
  EXPECT(frame && frame->ended);
  const Defilade__V1__JoinEndReason reason = frame->ended->reason;
  defilade__v1__player_frame__free_unpacked(frame, NULL);
  defilade_buffer_free(wire);
  return reason;
}

CASE(sidecar_a_bad_argument_is_an_error_and_the_player_goes_on) {
  char link[128];
  snprintf(link, sizeof link, "%s/#ticket", getenv("DEFILADE_ENDPOINT"));
  DefiladePlayer* player;
  DefiladeBuffer frame;
  const DefiladeJoinOptions without_size = {.size = 0};
  FAILS(MISUSE, defilade_join(NULL, NULL, &player));
  FAILS(MISUSE, defilade_join("", NULL, &player));
  FAILS(MISUSE, defilade_join("embedded:", NULL, &player));
  FAILS(MISUSE, defilade_join("ws://127.0.0.1:0/#ticket", NULL, &player));
  FAILS(MISUSE, defilade_join("no address#ticket", NULL, &player));
  FAILS(MISUSE, defilade_join(link, &without_size, &player));
  FAILS(MISUSE, defilade_join(link, NULL, NULL));
  EXPECT(!player);

  SUCCEEDS(defilade_join(link, NULL, &player));
  FAILS(MISUSE, defilade_player_advance(player, GARBAGE, &frame));
  FAILS(MISUSE, defilade_player_advance(player, NOT_THERE, &frame));
  FAILS(MISUSE, defilade_player_advance(player, EMPTY, NULL));
  EXPECT(defilade_player_number(player, 1, NULL) == -1);
  SUCCEEDS(defilade_player_leave(player));
  SUCCEEDS(defilade_player_advance(player, EMPTY, &frame));
  EXPECT(take_end_reason(&frame) == DEFILADE__V1__JOIN_END_REASON__JOIN_END_REASON_LEFT);
  defilade_player_free(player);
}

CASE(a_bad_argument_is_an_error_and_the_carried_player_goes_on) {
  DefiladeCarriedPlayer* player;
  DefiladeLinkAction action;
  DefiladeBuffer reply;
  FAILS(MISUSE, defilade_carried_player_new(GARBAGE, false, &player));
  FAILS(MISUSE, defilade_carried_player_new(EMPTY, false, NULL));
  SUCCEEDS(defilade_carried_player_new(EMPTY, false, &player));
  FAILS(MISUSE, defilade_carried_player_poll_link(player, NAN, &action));
  FAILS(MISUSE, defilade_carried_player_poll_link(player, 0, NULL));
  SUCCEEDS(defilade_carried_player_poll_link(player, 0, &action));
  EXPECT(action == DEFILADE_LINK_ACTION_DIAL);
  FAILS(MISUSE, defilade_carried_player_handle_message(player, NOT_THERE, 0));
  FAILS(MISUSE, defilade_carried_player_handle_message(player, EMPTY, INFINITY));
  FAILS(MISUSE, defilade_carried_player_handle_link_lost(player, NULL, 0));
  FAILS(MISUSE, defilade_carried_player_handle_link_lost(player, "cause", NAN));
  FAILS(MISUSE, defilade_carried_player_advance(player, GARBAGE, 0, &reply));
  FAILS(MISUSE, defilade_carried_player_advance(player, EMPTY, NAN, &reply));
  FAILS(MISUSE, defilade_carried_player_poll_message(player, NULL));

  SUCCEEDS(defilade_carried_player_poll_message(player, &reply));
  EXPECT(reply.size > 0);
  defilade_buffer_free(&reply);
  // After a second of silence, it shows that it is there with an empty message.
  SUCCEEDS(defilade_carried_player_poll_link(player, 1, &action));
  SUCCEEDS(defilade_carried_player_poll_message(player, &reply));
  EXPECT(action == DEFILADE_LINK_ACTION_NONE && reply.data && reply.size == 0);
  defilade_buffer_free(&reply);
  SUCCEEDS(defilade_carried_player_poll_message(player, &reply));
  EXPECT(!reply.data);

  SUCCEEDS(defilade_carried_player_handle_message(player, GARBAGE, 1));
  SUCCEEDS(defilade_carried_player_advance(player, EMPTY, 1, &reply));
  EXPECT(take_end_reason(&reply) == DEFILADE__V1__JOIN_END_REASON__JOIN_END_REASON_BAD_MESSAGE);
  defilade_carried_player_free(player);
}

CASE(options_need_their_size_and_nothing_else) {
  DefiladeClient* client;
  DefiladeOptions options = {.size = 0};
  FAILS(MISUSE, defilade_connect(&options, &client));
  options.size = sizeof options + 8;
  FAILS(MISUSE, defilade_connect(&options, &client));
  options.size = sizeof options;
  SUCCEEDS(defilade_connect(&options, &client));
  defilade_client_free(client);
}

CASE(outputs_are_empty_after_a_failure) {
  const Match match = open_with_engine_traces();
  Match failed = match;
  DefiladeFrame frame;
  memset(&frame, 0xab, sizeof frame);
  const DefiladeOptions nowhere = {.size = sizeof nowhere, .endpoint = ""};
  FAILS(MISUSE, defilade_connect(&nowhere, &failed.client));
  FAILS(MISUSE, defilade_open(match.client, GARBAGE, &failed.session));
  FAILS(MISUSE, defilade_session_tick(match.session, GARBAGE, -1, miss, NULL, &frame));
  EXPECT(!failed.client && !failed.session);
  EXPECT(frame.kind == DEFILADE_FRAME_KIND_NONE && !frame.result.data && frame.result.size == 0);
  free_match(match);
}

CASE(a_refusal_outlives_its_session) {
  const Match match = open_with_engine_traces();
  DefiladeFrame frame;
  DefiladeError* error = defilade_session_tick(match.session, tick_of(-1), -1, miss, NULL, &frame);
  free_match(match);
  const DefiladeBytes bytes = defilade_error_refusal(error);
  Defilade__V1__Refusal* refusal = defilade__v1__refusal__unpack(NULL, bytes.size, bytes.data);
  EXPECT(refusal && strcmp(refusal->field, "dt") == 0);
  defilade__v1__refusal__free_unpacked(refusal, NULL);
  FAILS(REFUSED, error);
}

CASE(a_closed_session_says_so) {
  const Match match = open_with_engine_traces();
  uint64_t hash;
  DefiladeFrame frame;
  SUCCEEDS(defilade_session_close(match.session, &hash));
  EXPECT(hash != 0);
  FAILS(CLOSED, defilade_session_submit(match.session, EMPTY));
  FAILS(CLOSED, defilade_session_poll(match.session, miss, NULL, &frame));
  DefiladeError* error = defilade_session_tick(match.session, EMPTY, -1, miss, NULL, &frame);
  EXPECT(defilade_error_close_reason(error) == DEFILADE__V1__CLOSE_REASON__CLOSE_REASON_HOST);
  FAILS(CLOSED, error);
  SUCCEEDS(defilade_session_close(match.session, &hash));
  EXPECT(hash == 0);
  free_match(match);
}

typedef struct Reentry {
  Match match;
  int calls;
} Reentry;

static bool reenter(void* user, DefiladeBytes probe, DefiladeAnswer* answer) {
  Reentry* reentry = user;
  DefiladeSession* session = reentry->match.session;
  DefiladeFrame frame;
  DefiladeBuffer sessions;
  FAILS(MISUSE, defilade_session_tick(session, EMPTY, -1, miss, NULL, &frame));
  FAILS(MISUSE, defilade_session_poll(session, miss, NULL, &frame));
  FAILS(MISUSE, defilade_session_submit(session, EMPTY));
  FAILS(MISUSE, defilade_session_close(session, NULL));
  EXPECT(defilade_session_number(session, 1, "hero") == 1);
  SUCCEEDS(defilade_list_sessions(reentry->match.client, &sessions));
  defilade_buffer_free(&sessions);
  ++reentry->calls;
  return miss(user, probe, answer);
}

CASE(the_callback_may_use_the_client_but_not_drive_its_session) {
  Reentry reentry = {open_with_engine_traces(), 0};
  expect_a_fresh_frame(reentry.match.session, reenter, &reentry);
  EXPECT(reentry.calls > 0);
  free_match(reentry.match);
}

static bool give_up(void* user, DefiladeBytes probe, DefiladeAnswer* answer) {
  return !miss(user, probe, answer);
}

static bool answer_garbage(void* user, DefiladeBytes probe, DefiladeAnswer* answer) {
  defilade_answer_set(answer, GARBAGE);
  return miss(user, probe, answer);
}

CASE(probes_without_a_sound_answer_are_asked_again) {
  const Match match = open_with_engine_traces();
  DefiladeSession* session = match.session;
  DefiladeFrame frame;
  FAILS(PROBES_UNANSWERED, defilade_session_tick(session, tick_of(0.016), -1, NULL, NULL, &frame));
  FAILS(PROBES_UNANSWERED, defilade_session_poll(session, give_up, NULL, &frame));
  FAILS(MISUSE, defilade_session_poll(session, answer_garbage, NULL, &frame));
  expect_a_fresh_frame(session, miss, NULL);
  free_match(match);
}

CASE(objects_can_be_freed_in_any_order) {
  static const char* const orders[] = {"csw", "cws", "scw", "swc", "wcs", "wsc"};
  for (size_t index = 0; index < sizeof orders / sizeof *orders; ++index) {
    Match match = open_with_engine_traces();
    DefiladeBuffer name = defilade_session_name(match.session, 1, 1);
    DefiladeBuffer wire = defilade_session_opened(match.session);
    Defilade__V1__Opened* opened = defilade__v1__opened__unpack(NULL, wire.size, wire.data);
    DefiladeWatcher* watcher;
    Defilade__V1__WatchRequest request = DEFILADE__V1__WATCH_REQUEST__INIT;
    request.session_id = opened->session_id;
    uint8_t room[64];
    const DefiladeBytes packed = {room, defilade__v1__watch_request__pack(&request, room)};
    DefiladeError* error = defilade_watch(match.client, packed, &watcher);
    // `embedded:` has no watchers.
    if (error) FAILS(MISUSE, error);

    for (const char* next = orders[index]; *next; ++next) {
      if (*next == 'c') defilade_client_free(match.client);
      if (*next == 'w') defilade_watcher_free(watcher);
      if (*next == 's') defilade_session_free(match.session);
      if (strchr(next + 1, 's')) expect_a_fresh_frame(match.session, miss, NULL);
    }
    EXPECT(strcmp((const char*)name.data, "hero") == 0);
    defilade__v1__opened__free_unpacked(opened, NULL);
    defilade_buffer_free(&wire);
    defilade_buffer_free(&name);
  }
}
