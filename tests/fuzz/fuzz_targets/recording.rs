//! Fuzzes [`defilade_fuzz::recording`].

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    defilade_fuzz::recording::run(input);
});
