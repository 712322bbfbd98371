// Plays a tick on the stock gRPC stubs, without the SDK. Its argument is HOST:PORT.

#include <grpcpp/create_channel.h>

#include <cstdio>

#include "defilade/v1/service.grpc.pb.h"

int main(int, char** argv) {
  namespace v1 = defilade::v1;
  const auto channel = grpc::CreateChannel(argv[1], grpc::InsecureChannelCredentials());
  const auto stub = v1::DefiladeService::NewStub(channel);
  grpc::ClientContext context;
  const auto stream = stub->Play(&context);

  v1::PlayRequest open, tick, close;
  open.mutable_open()->add_actors()->set_id("hero");
  tick.mutable_tick()->set_dt(1.0 / 60);
  close.mutable_close();
  for (const auto& request : {open, tick, close}) {
    v1::PlayResponse reply;
    if (!stream->Write(request) || !stream->Read(&reply)) return 1;
    if (reply.has_result()) {
      const auto& result = reply.result();
      std::printf("tick %d has %d actor\n", static_cast<int>(result.tick()), result.actors_size());
    }
  }
  return stream->Finish().ok() ? 0 : 1;
}
