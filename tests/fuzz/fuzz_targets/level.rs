//! Fuzzes [`defilade_fuzz::level`].

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    defilade_fuzz::level::run(input);
});
