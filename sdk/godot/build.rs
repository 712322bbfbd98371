//! Keeps the library loaded until the game ends. Godot unloads it a moment before, when a thread that
//! waits for a sidecar may still be running its code.

fn main() {
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        println!("cargo::rustc-link-arg-cdylib=-Wl,-z,nodelete");
    }
}
