//! Fuzzes [`defilade_fuzz::snapshot`].

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    defilade_fuzz::snapshot::run(input);
});
