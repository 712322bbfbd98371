//! Registers members that are known only at run time. The crate `godot` has macros for those that
//! are written out, so these go through Godot's C interface.
#![allow(unsafe_code)]

use godot::prelude::*;
use godot::register::info::PropertyInfo;
use godot::sys;

/// Adds a signal that has one argument to a class.
pub(crate) fn add_signal<C: GodotClass>(name: &str, argument: &PropertyInfo) {
    let (class, name) = (C::class_id().to_string_name(), StringName::from(name));
    let argument = argument.property_sys();
    // SAFETY: The extension is initialised, and Godot copies all that the pointers lead to.
    unsafe {
        sys::interface_fn!(classdb_register_extension_class_signal)(
            sys::get_library(),
            class.string_sys(),
            name.string_sys(),
            &raw const argument,
            1,
        );
    }
}

/// Adds a property whose getter and setter take `index` as their first argument.
pub(crate) fn add_indexed_property<C: GodotClass>(
    property: &PropertyInfo,
    [getter, setter]: [&str; 2],
    index: usize,
) {
    let (class, property) = (C::class_id().to_string_name(), property.property_sys());
    let (getter, setter) = (StringName::from(getter), StringName::from(setter));
    // SAFETY: As in `add_signal`.
    unsafe {
        sys::interface_fn!(classdb_register_extension_class_property_indexed)(
            sys::get_library(),
            class.string_sys(),
            &raw const property,
            setter.string_sys(),
            getter.string_sys(),
            index as i64,
        );
    }
}

/// Gives the editor the reference of a class. Only the editor has this call.
pub(crate) fn add_help(xml: &str) {
    // SAFETY: Godot reads that many bytes of UTF-8, and keeps no pointer.
    unsafe {
        sys::interface_fn!(editor_help_load_xml_from_utf8_chars_and_len)(
            xml.as_ptr().cast(),
            xml.len() as i64,
        );
    }
}
