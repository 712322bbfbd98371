//! Generates the Rust of the file formats in `schema`.

use std::error::Error;

const SCHEMAS: &[&str] =
    &["defilade/snapshot/v1/snapshot.proto", "defilade/recording/v1/recording.proto"];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=schema");
    prost_build::compile_fds(protox::compile(SCHEMAS, ["schema"])?)?;
    Ok(())
}
