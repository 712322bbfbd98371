//! The state manager: the one authority on what an actor is doing and what it may do.
//!
//! A session has one table of [`Rules`], in its tuning, and one [`TagTable`]. Each actor has a
//! [`StateManager`], which reaches both through a [`StateContext`].
//!
//! An actor's state is *derived* each tick from its [`Activity`], until the engine requests or
//! forces one. That state is then *held* until the engine changes it, and `idle` hands control back.

mod abilities;
mod bits;
mod context;
mod error;
mod event;
mod flags;
mod force;
mod health;
mod ids;
mod life;
mod manager;
mod movement;
mod names;
mod permission;
mod rules;
mod settings;
mod tags;
mod transition;
mod vitals;

pub use abilities::Abilities;
pub use bits::ActionSet;
pub use context::{Activity, Armed, GamePhase, Limits, StateContext, StateProfiles};
pub use error::StateError;
pub use event::{Cause, Events, StateEvent, Transition};
pub use health::{Credit, HealthOwner};
pub use ids::{Action, Id, Overlay, State};
pub use life::Downed;
pub use manager::{Spawn, StateManager};
pub use movement::{FreeLook, Movement};
pub use names::Names;
pub use permission::{Permission, PermissionResult};
pub use rules::Rules;
pub(crate) use rules::{DEFAULT_TABLES, TABLE_FIELDS};
pub use settings::StateSettings;
pub use tags::{LaterTags, Tag, TagTable};
pub use transition::Request;
pub use vitals::{VitalSignal, VitalsReport};
