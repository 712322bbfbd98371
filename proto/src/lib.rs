//! The messages and gRPC stubs of defilade.v1.
