// The C++ SDK's driver for the conformance suite, whose README has the protocol.

#include <defilade/defilade.hpp>

#include "lines.h"

namespace {

using namespace defilade;

std::string_view bytes_of(char* word) {
  const auto bytes = decode_word(word);
  return {reinterpret_cast<const char*>(bytes.data), bytes.size};
}

template <class Message>
Message parse(char* word) {
  Message message;
  if (!message.ParseFromString(std::string(bytes_of(word)))) std::abort();
  return message;
}

void write_message(const char* start, const google::protobuf::MessageLite& message) {
  const auto encoded = message.SerializeAsString();
  write_bytes(start, {reinterpret_cast<const std::uint8_t*>(encoded.data()), encoded.size()});
}

void write_frame(const std::optional<Frame>& frame) {
  if (!frame) return write_text("none");
  write_message(frame->is_stale() ? "stale" : "fresh", frame->result());
}

void write_error(const Error& error) {
  switch (error.kind) {
    case ErrorKind::Refused:
      return write_message("error refused", error.refusal);
    case ErrorKind::Closed:
      return write_text("error closed %d", error.close_reason);
    default:
      return write_text("error other %s", error.message.c_str());
  }
}

template <class T, class Write>
void reply(Result<T> result, Write write) {
  result ? write(*std::move(result)) : write_error(result.error());
}

std::optional<v1::Answer> ask_the_suite(const v1::Probe& probe) {
  write_message("probe", probe);
  Line line{};
  std::optional<v1::Answer> answer;
  if (read_line(&line)) answer = parse<v1::Answer>(line.words[0]);
  free_line(&line);
  return answer;
}

class Driver {
 public:
  void obey(std::string_view verb, char* first, char* second) {
    if (verb == "connect") {
      reply(Client::connect(), [&](Client client) {
        client_ = std::move(client);
        write_text("ok");
      });
    } else if (verb == "upload") {
      reply(client_->upload_level(bytes_of(first)),
            [](const v1::LevelSummary& level) { write_text("ok %s", level.hash().c_str()); });
    } else if (verb == "open") {
      reply(client_->open(parse<v1::Open>(first)), [&](Session session) {
        session_ = std::move(session);
        write_message("ok", session_->opened());
      });
    } else if (verb == "tick") {
      Deadline deadline;
      if (*second != '-') deadline = std::chrono::milliseconds(std::stoi(second));
      reply(session_->tick(parse<v1::Tick>(first), deadline, ask_the_suite), write_frame);
    } else if (verb == "submit") {
      const auto submitted = session_->submit(parse<v1::Tick>(first));
      submitted ? write_text("ok") : write_error(submitted.error());
    } else if (verb == "poll") {
      reply(session_->poll(ask_the_suite), write_frame);
    } else if (verb == "permitted") {
      write_text("ok %s", session_->permitted(first, second) ? "yes" : "no");
    } else if (verb == "has_tag") {
      write_text("ok %s", session_->has_tag(first, second) ? "yes" : "no");
    } else if (verb == "watch") {
      reply(client_->watch(parse<v1::WatchRequest>(first)), [&](Watcher watcher) {
        watcher_ = std::move(watcher);
        write_text("ok");
      });
    } else if (verb == "next") {
      reply(watcher_->next(), [](const auto& message) { write_message("ok", message.value()); });
    } else if (verb == "close") {
      reply(session_->close(),
            [](auto hash) { write_text("ok %s", std::to_string(hash.value_or(0)).c_str()); });
    } else {
      std::abort();
    }
  }

 private:
  std::optional<Client> client_;
  std::optional<Session> session_;
  std::optional<Watcher> watcher_;
};

}  // namespace

int main() {
  Driver driver;
  Line line{};
  while (read_line(&line)) driver.obey(line.words[0], line.words[1], line.words[2]);
  free_line(&line);
}
