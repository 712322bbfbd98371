//! What has been measured, printed as it comes.

use serde_json::{Map, Value};

/// What a figure should be.
#[derive(Clone, Copy)]
pub(crate) enum Target {
    AtMost(f64),
    AtLeast(f64),
}

#[derive(Default)]
pub(crate) struct Figures(Map<String, Value>);

impl Figures {
    pub(crate) fn note(&mut self, key: &str, value: f64) {
        println!("  {key:<24}{value:>10.1}");
        self.0.insert(key.to_owned(), value.into());
    }

    pub(crate) fn judge(&mut self, key: &str, value: f64, target: Target) {
        let (words, bound, is_met) = match target {
            Target::AtMost(most) => ("at most", most, value <= most),
            Target::AtLeast(least) => ("at least", least, value >= least),
        };
        println!("{key:<26}{value:>10.3}  {words} {bound}{}", if is_met { "" } else { ": MISSED" });
        self.0.insert(key.to_owned(), value.into());
    }

    pub(crate) fn into_json(self) -> Value {
        self.0.into()
    }
}
