//! `DefiladeTuning`: a tuning as a resource. It stores the text of a tuning file, and shows each
//! setting as a property that edits this text.

mod properties;
mod text;

use std::io::Write;
use std::rc::Rc;

use defilade_gameplay::tuning::Tuning;
use godot::classes::FileAccess;
use godot::classes::file_access::ModeFlags;
use godot::global::{Error, error_string};
use godot::prelude::*;
use godot::register::info::PropertyInfo;
use serde_json::Value as Json;

use self::properties::{Property, file_pickers, table_properties};
pub(crate) use self::properties::{section_settings, type_name, weapon_settings};
use crate::class_db;
use crate::problems::Source;

const LOAD_FROM: &str = "load_from";
const SAVE_TO: &str = "save_to";

/// A text that was accepted, and what it means.
#[derive(Default)]
pub(crate) struct Valid {
    pub(crate) text: String,
    pub(crate) tuning: Tuning,
}

#[derive(GodotClass)]
#[class(tool, init, base = Resource)]
pub(crate) struct DefiladeTuning {
    #[export(multiline)]
    #[var(set = set_text)]
    text: GString,
    /// It stays while `text` has a problem, as it does in the middle of an edit.
    pub(crate) valid: Rc<Valid>,
    /// Every setting of `valid`, in the shape of a file.
    #[init(val = Tuning::default().settings())]
    values: Json,
    pub(crate) problem: Option<String>,
    base: Base<Resource>,
}

/// Makes the sections' settings properties of the class. Only those get a description in the
/// inspector. Weapons and profiles differ from one resource to the next.
pub(crate) fn register_settings() {
    for (index, (path, setting)) in section_settings().iter().enumerate() {
        let info = properties::info(path, setting);
        class_db::add_indexed_property::<DefiladeTuning>(
            &info,
            ["_get_setting", "_set_setting"],
            index,
        );
    }
}

#[godot_api]
impl IResource for DefiladeTuning {
    fn on_get_property_list(&mut self) -> Vec<PropertyInfo> {
        let mut list = table_properties(&self.values);
        list.extend(file_pickers(LOAD_FROM, SAVE_TO));
        list
    }

    fn on_get(&self, property: StringName) -> Option<Variant> {
        match property.to_string().as_str() {
            LOAD_FROM | SAVE_TO => Some("".to_variant()),
            path => {
                let property = Property::find(path)?;
                // A value that conflicts with another is in the text, but not among the valid ones.
                let edited = self
                    .problem
                    .as_ref()
                    .and_then(|_| text::get(&self.text.to_string(), &property));
                property.variant(edited.as_ref().or(property.value_in(&self.values))?)
            }
        }
    }

    fn on_set(&mut self, property: StringName, value: Variant) -> bool {
        match property.to_string().as_str() {
            LOAD_FROM | SAVE_TO if value.to_string().is_empty() => {}
            LOAD_FROM => _ = self.load_file(value.stringify()),
            SAVE_TO => _ = self.save_file(value.stringify()),
            path => {
                let Some(property) = Property::find(path) else {
                    let cause = properties::misspelling(path, &self.values);
                    return cause.map(|it| self.source().error(it)).is_some();
                };
                if let Err(cause) = self.edit(&property, &value) {
                    self.source().error(format_args!("{path}: {cause}"));
                }
            }
        }
        true
    }

    fn on_property_get_revert(&self, property: StringName) -> Option<Variant> {
        let path = property.to_string();
        let property = Property::find(&path)?;
        property.variant(&property.inherited(&self.values))
    }
}

#[godot_api]
impl DefiladeTuning {
    #[func]
    fn set_text(&mut self, text: GString) {
        let names = |values: &Json| table_properties(values).into_iter().map(|it| it.property_name);
        let before: Vec<_> = names(&self.values).collect();
        match Tuning::from_text(&text.to_string()) {
            Ok(tuning) => {
                (self.values, self.problem) = (tuning.settings(), None);
                self.valid = Rc::new(Valid { text: text.to_string(), tuning });
            }
            Err(error) => self.problem = Some(error.to_string()),
        }
        self.text = text;
        // This rebuilds the inspector, which would take the cursor out of the text at every key.
        if !names(&self.values).eq(before) {
            self.base_mut().notify_property_list_changed();
        }
        self.base_mut().emit_changed();
    }

    #[func]
    fn get_problem(&self) -> GString {
        self.problem.as_deref().unwrap_or_default().into()
    }

    #[func]
    fn load_file(&mut self, path: GString) -> Error {
        let bytes = FileAccess::get_file_as_bytes(&path);
        if let error = FileAccess::get_open_error()
            && error != Error::OK
        {
            self.source()
                .error(format_args!("cannot read {path}: {}", error_string(error.ord().into())));
            return error;
        }
        let text = defilade_document::decode_text(bytes.as_slice());
        match text.and_then(|text| Tuning::from_text(&text).map(|_| text)) {
            Ok(text) => {
                self.set_text(GString::from(&*text));
                Error::OK
            }
            Err(error) => {
                self.source().error(error.in_file(&path));
                Error::ERR_PARSE_ERROR
            }
        }
    }

    #[func]
    fn save_file(&self, path: GString) -> Error {
        if let Some(problem) = &self.problem {
            self.source().error(format_args!("{path} is not written: {problem}"));
            return Error::ERR_INVALID_DATA;
        }
        let text = match path.get_extension().to_lower().to_string().as_str() {
            "yaml" | "yml" => self.valid.text.clone(),
            "json" => text::as_json(&self.valid.text),
            _ => {
                let rule = "a tuning file's name ends in .yaml, .yml or .json";
                self.source().error(format_args!("{path} is not written: {rule}"));
                return Error::ERR_FILE_UNRECOGNIZED;
            }
        };
        let file = GFile::open(&path, ModeFlags::WRITE);
        match file.and_then(|mut it| it.write_all(text.as_bytes()).and_then(|()| it.flush())) {
            Ok(()) => Error::OK,
            Err(error) => {
                self.source().error(format_args!("cannot write {path}: {error}"));
                Error::ERR_FILE_CANT_WRITE
            }
        }
    }

    #[func]
    fn _get_setting(&self, index: u32) -> Variant {
        let path = section_settings().get(index as usize).map(|(path, _)| StringName::from(path));
        path.and_then(|path| self.on_get(path)).unwrap_or_default()
    }

    #[func]
    fn _set_setting(&mut self, index: u32, value: Variant) {
        if let Some((path, _)) = section_settings().get(index as usize) {
            self.on_set(path.into(), value);
        }
    }
}

impl DefiladeTuning {
    fn edit(&mut self, property: &Property, value: &Variant) -> Result<(), String> {
        let value = property.json(value)?;
        let own = (value != property.inherited(&self.values)).then_some(value);
        let text =
            text::with(&self.text.to_string(), property, own).map_err(|it| it.to_string())?;
        self.set_text(GString::from(&text));
        Ok(())
    }

    fn source(&self) -> Source {
        Source::of_resource(&self.to_gd().upcast())
    }
}
