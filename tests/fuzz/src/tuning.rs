//! The reader of tunings, and with it that of all YAML and JSON.

use defilade_proto::v1::{Open, Tuning};
use defilade_session::Session;

use crate::play;

/// The input is a tuning's text.
pub fn run(input: &[u8]) -> bool {
    let Ok(text) = String::from_utf8(input.to_vec()) else { return false };
    let (open, environment) =
        (Open { tuning: Some(Tuning { text }), ..play::duel() }, play::environment());
    let Ok((session, _)) = Session::open(open, &environment) else { return false };
    session.tuning().warnings();
    play::exercise(session, &environment);
    true
}
