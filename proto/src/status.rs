//! A [`Refusal`] as the status of a gRPC call.

use prost::Message;
use tonic::metadata::MetadataValue;
use tonic::{Code, Status};

use crate::v1::{Refusal, RefusalCode};

/// The trailer that holds the encoded refusal.
const TRAILER: &str = "defilade-refusal-bin";

impl From<Refusal> for Status {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal.code() {
            RefusalCode::Invalid | RefusalCode::Unspecified => Code::InvalidArgument,
            RefusalCode::Unknown => Code::NotFound,
            RefusalCode::Duplicate => Code::AlreadyExists,
            RefusalCode::Limit => Code::ResourceExhausted,
            RefusalCode::Unexpected | RefusalCode::NotPermitted => Code::FailedPrecondition,
        };
        let mut status = Status::new(code, refusal.to_string());
        let encoded = MetadataValue::from_bytes(&refusal.encode_to_vec());
        status.metadata_mut().insert_bin(TRAILER, encoded);
        status
    }
}

impl Refusal {
    /// The refusal that a failed call carries, if it carries one.
    pub fn from_status(status: &Status) -> Option<Self> {
        Self::decode(status.metadata().get_bin(TRAILER)?.to_bytes().ok()?).ok()
    }
}
