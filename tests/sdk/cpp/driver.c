// The C ABI's driver for the conformance suite, whose README has the protocol.

#include <defilade/defilade.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "lines.h"

typedef struct Driver {
  DefiladeClient* client;
  DefiladeSession* session;
  DefiladeWatcher* watcher;
  Line answer;
} Driver;

static bool ask_the_suite(void* user, DefiladeBytes probe, DefiladeAnswer* answer) {
  Line* line = user;
  write_bytes("probe", probe);
  if (!read_line(line)) return false;
  defilade_answer_set(answer, decode_word(line->words[0]));
  return true;
}

static void write_buffer(const char* start, DefiladeBuffer buffer) {
  write_bytes(start, (DefiladeBytes){buffer.data, buffer.size});
  defilade_buffer_free(&buffer);
}

static void write_frame(DefiladeFrame frame) {
  if (frame.kind == DEFILADE_FRAME_KIND_NONE) {
    write_text("none");
  } else {
    write_buffer(frame.kind == DEFILADE_FRAME_KIND_STALE ? "stale" : "fresh", frame.result);
  }
}

// The hash is a summary's first field, after a byte for its tag and one for its length.
static void write_level_hash(DefiladeBuffer summary) {
  write_text("ok %.*s", summary.data[1], (const char*)summary.data + 2);
  defilade_buffer_free(&summary);
}

static void write_error(const DefiladeError* error) {
  switch (defilade_error_kind(error)) {
    case DEFILADE_ERROR_KIND_REFUSED:
      write_bytes("error refused", defilade_error_refusal(error));
      break;
    case DEFILADE_ERROR_KIND_CLOSED:
      write_text("error closed %" PRId32, defilade_error_close_reason(error));
      break;
    default:
      write_text("error other %s", defilade_error_message(error));
  }
}

static bool is(const char* word, const char* other) { return strcmp(word, other) == 0; }

static DefiladeError* obey(Driver* driver, char** words) {
  DefiladeError* error = NULL;
  DefiladeBuffer reply;
  DefiladeFrame frame;
  if (is(words[0], "connect")) {
    defilade_client_free(driver->client);
    error = defilade_connect(NULL, &driver->client);
    if (!error) write_text("ok");
  } else if (is(words[0], "upload")) {
    error = defilade_upload_level(driver->client, decode_word(words[1]), &reply);
    if (!error) write_level_hash(reply);
  } else if (is(words[0], "open")) {
    DefiladeSession* session;
    error = defilade_open(driver->client, decode_word(words[1]), &session);
    if (error) return error;
    defilade_session_free(driver->session);
    driver->session = session;
    write_buffer("ok", defilade_session_opened(session));
  } else if (is(words[0], "tick")) {
    const double deadline = is(words[2], "-") ? -1 : strtod(words[2], NULL) / 1000;
    error = defilade_session_tick(driver->session, decode_word(words[1]), deadline, ask_the_suite,
                                  &driver->answer, &frame);
    if (!error) write_frame(frame);
  } else if (is(words[0], "submit")) {
    error = defilade_session_submit(driver->session, decode_word(words[1]));
    if (!error) write_text("ok");
  } else if (is(words[0], "poll")) {
    error = defilade_session_poll(driver->session, ask_the_suite, &driver->answer, &frame);
    if (!error) write_frame(frame);
  } else if (is(words[0], "permitted")) {
    const bool is_permitted = defilade_session_permitted(driver->session, words[1], words[2]);
    write_text("ok %s", is_permitted ? "yes" : "no");
  } else if (is(words[0], "has_tag")) {
    const bool has_tag = defilade_session_has_tag(driver->session, words[1], words[2]);
    write_text("ok %s", has_tag ? "yes" : "no");
  } else if (is(words[0], "watch")) {
    defilade_watcher_free(driver->watcher);
    error = defilade_watch(driver->client, decode_word(words[1]), &driver->watcher);
    if (!error) write_text("ok");
  } else if (is(words[0], "next")) {
    error = defilade_watcher_next(driver->watcher, -1, &reply);
    if (!error) write_buffer("ok", reply);
  } else if (is(words[0], "close")) {
    uint64_t hash;
    error = defilade_session_close(driver->session, &hash);
    if (!error) write_text("ok %" PRIu64, hash);
  } else {
    fprintf(stderr, "unknown line: %s\n", words[0]);
    exit(1);
  }
  return error;
}

int main(void) {
  Driver driver = {0};
  Line line = {0};
  while (read_line(&line)) {
    DefiladeError* error = obey(&driver, line.words);
    if (error) write_error(error);
    defilade_error_free(error);
  }
  free_line(&line);
  free_line(&driver.answer);
  defilade_watcher_free(driver.watcher);
  defilade_session_free(driver.session);
  defilade_client_free(driver.client);
}
