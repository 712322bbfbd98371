//! Settings, and the files that change them.

mod setting;

pub use setting::{Choice, Kind, Setting, SettingType, Settings, Value};
#[allow(unused_imports)]
pub(crate) use setting::{choices, settings};
