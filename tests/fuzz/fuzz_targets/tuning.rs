//! Fuzzes [`defilade_fuzz::tuning`].

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    defilade_fuzz::tuning::run(input);
});
