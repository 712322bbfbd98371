//! The sockets, session registry and metrics of Defilade.
