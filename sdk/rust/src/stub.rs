//! The generated gRPC client, set up to send the token with each call.

use tonic::metadata::AsciiMetadataValue;
use tonic::service::Interceptor;
use tonic::service::interceptor::InterceptedService;
use tonic::transport::Channel;
use tonic::{Request, Status};

use crate::v1::defilade_service_client::DefiladeServiceClient;

/// A snapshot or the view of a session can be very large, and the service limits them itself.
const MAX_REPLY_BYTES: usize = usize::MAX;

pub(crate) type Stub = DefiladeServiceClient<InterceptedService<Channel, Bearer>>;

/// Adds the token to each call.
#[derive(Clone, Default)]
pub(crate) struct Bearer(pub(crate) Option<AsciiMetadataValue>);

impl Interceptor for Bearer {
    fn call(&mut self, mut request: Request<()>) -> Result<Request<()>, Status> {
        if let Some(value) = &self.0 {
            request.metadata_mut().insert("authorization", value.clone());
        }
        Ok(request)
    }
}

pub(crate) fn stub(channel: Channel, bearer: Bearer) -> Stub {
    DefiladeServiceClient::with_interceptor(channel, bearer)
        .max_decoding_message_size(MAX_REPLY_BYTES)
}
