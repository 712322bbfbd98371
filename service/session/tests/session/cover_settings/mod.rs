//! Every setting of cover has its default, and changes what happens.

mod measures;
mod plays;
mod table;

use std::path::Path;

use defilade_document::same_name;
use defilade_gameplay::cover::CoverSettings;
use defilade_gameplay::setting::{Settings, Value};

use self::table::{Change, TABLE};
use crate::support::Mode;

/// The smallest difference that counts as an effect: more than one tick, 2 cm, or a flipped
/// boolean.
const NOTICEABLE: f64 = 0.02;

#[test]
fn the_table_has_every_setting_with_its_default() {
    let defaults = CoverSettings::default();
    let settings = CoverSettings::SETTINGS.iter();
    let mut declared: Vec<_> =
        settings.map(|setting| (setting.key, (setting.get)(&defaults).to_string())).collect();
    let mut listed: Vec<_> = TABLE.iter().map(|row| (row.0, row.1.to_owned())).collect();
    declared.sort();
    listed.sort();
    assert_eq!(listed, declared);
}

#[test]
fn each_setting_changes_what_happens() {
    let failures = TABLE.iter().filter_map(|&(key, default, other, play, measure, change)| {
        // Only an engine knows paths.
        let mode = if key == "run_path_tolerance_cm" { Mode::Engine } else { Mode::Hosted };
        let [before, after] = [default, other]
            .map(|value| measure(&play().watch(mode, &format!("cover: {{{key}: {value}}}"))));
        let gain = if change == Change::Rises { after - before } else { before - after };
        let is_noticed = gain > NOTICEABLE;
        (!is_noticed).then(|| format!("{key}: {default} gives {before}, {other} gives {after}"))
    });
    assert_eq!(failures.collect::<Vec<_>>(), [""; 0]);
}

#[test]
#[ignore = "needs ../shared"]
fn shared_defaults_hold_under_their_aliases() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/facts");
    let text = std::fs::read_to_string(path.join("cover-settings.json")).unwrap();
    let facts: serde_json::Map<_, _> = serde_json::from_str(&text).unwrap();
    assert_eq!(facts.len(), 74);
    for (name, wanted) in facts {
        let mut settings = CoverSettings::SETTINGS.iter();
        let setting = settings.find(|setting| setting.aliases.contains(&name.as_str()));
        let default = (setting.expect(&name).get)(&CoverSettings::default());
        let is_same = match &default {
            Value::Switch(on) => wanted == *on,
            Value::Number(number) => wanted.as_f64() == Some(*number),
            Value::Text(text) => wanted.as_str().is_some_and(|wanted| same_name(wanted, text)),
        };
        assert!(is_same, "{name} is {default}, not {wanted}");
    }
}
