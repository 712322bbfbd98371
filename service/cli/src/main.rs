//! The `defilade` command.

fn main() {}
