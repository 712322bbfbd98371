# shellcheck shell=bash
# The Rust SDK. tests/run sources this; `lint` and `rust` have its lints and its other tests.

step_with venv 'Rust SDK' pytest_with tests/sdk/rust
conformance rust
