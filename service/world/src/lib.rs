//! Levels, casts and the hosted capsule of Defilade.
