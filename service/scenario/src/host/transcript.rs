//! A tick as it goes over the wire, written down for a recording.

use defilade_sdk::v1::play_request::Kind as Request;
use defilade_sdk::v1::{AnswerBatch, CloseReason, PlayRequest, Tick, TickResult};
use defilade_sdk::{Error, Session};
use defilade_session::hash;
use defilade_session::recording::Log;
use prost::Message;

use crate::engine::Engine;

/// Plays a tick, and adds its messages and the hashes of the service's replies to `log`.
pub(super) async fn play(
    session: &mut Session,
    tick: Tick,
    engine: &Engine,
    log: &mut Log,
) -> Result<TickResult, Error> {
    // A request is written when its reply has come, since that tells of the retunes.
    let mut unanswered = encode(Request::Tick(tick.clone()));
    let played = session.tick_with_batches(tick, |batch| {
        log.request(&unanswered, &batch.retunes);
        log.reply(hash(&batch.encode_to_vec()));
        let answers: Vec<_> = batch.probes.iter().map(|probe| engine.answer(probe)).collect();
        unanswered = encode(Request::Answers(AnswerBatch { answers: answers.clone() }));
        answers
    });
    let played = played.await;
    match &played {
        Ok(result) => {
            log.request(&unanswered, if result.probe_rounds == 0 { &result.retunes } else { &[] });
            log.reply(hash(&result.encode_to_vec()));
        }
        Err(Error::Closed(CloseReason::Fault | CloseReason::Quarantined)) => {
            log.request(&unanswered, &[]);
        }
        Err(_) => {}
    }
    played
}

fn encode(request: Request) -> Vec<u8> {
    PlayRequest { kind: Some(request) }.encode_to_vec()
}
