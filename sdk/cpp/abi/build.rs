//! Names the shared library, so that a program that links it by path still finds it by name.

fn main() {
    match std::env::var("CARGO_CFG_TARGET_OS").unwrap_or_default().as_str() {
        "macos" => {
            println!("cargo::rustc-link-arg-cdylib=-Wl,-install_name,@rpath/libdefilade_c.dylib")
        }
        "linux" | "android" => {
            println!("cargo::rustc-link-arg-cdylib=-Wl,-soname,libdefilade_c.so")
        }
        _ => {}
    }
}
