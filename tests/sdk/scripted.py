"""A gRPC service on loopback that says what a real one cannot be made to say on cue."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import grpc
from defilade.v1 import service_pb2_grpc


@contextmanager
def scripted_service(**methods: object) -> Iterator[str]:
    """Gives the endpoint of a service that has only these methods."""
    service = service_pb2_grpc.DefiladeServiceServicer()
    vars(service).update(methods)
    options = [("grpc.max_receive_message_length", -1)]
    server = grpc.server(ThreadPoolExecutor(16), options=options)
    service_pb2_grpc.add_DefiladeServiceServicer_to_server(service, server)  # type: ignore[no-untyped-call]
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        server.stop(None).wait()
