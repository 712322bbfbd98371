//! One Defilade session as a state machine: a message in, messages out.
