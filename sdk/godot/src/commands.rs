//! A command on its way from a script to the session.

use defilade_sdk::v1::{self, command::Kind};
use godot::prelude::*;

use crate::convert;
use crate::problems::Source;

pub(crate) struct Request {
    pub(crate) command: Kind,
    /// Who is told if it is refused.
    pub(crate) source: Source,
    pub(crate) on_result: Option<Callable>,
}

impl Request {
    pub(crate) fn new(command: Kind, source: Source) -> Self {
        Self { command, source, on_result: None }
    }

    /// A script's command. If it is malformed, the log says why.
    pub(crate) fn read(
        kind: &GString,
        fields: &AnyDictionary,
        on_result: Option<Callable>,
        source: Source,
    ) -> Option<Self> {
        let whole = vdict! { kind => &fields.to_variant() };
        let read = convert::read::<v1::Command>("Command", &whole).and_then(|it| match it.kind {
            Some(Kind::Spawn(_) | Kind::Despawn(_)) | None => {
                Err(format!("`{kind}` is not sent by hand: add or free a DefiladeActor"))
            }
            Some(command) => Ok(command),
        });
        let command = read.inspect_err(|cause| source.error(cause)).ok()?;
        Some(Self { command, source, on_result })
    }
}
