//! Fuzzes [`defilade_fuzz::stream`].

#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    defilade_fuzz::stream::run(input);
});

libfuzzer_sys::fuzz_mutator!(|room: &mut [u8], size: usize, most: usize, seed: u32| {
    // One in four changes is to the bytes, so that the decoder meets damage too.
    let changed = (!seed.is_multiple_of(4)).then(|| defilade_fuzz::mutate(&room[..size], seed));
    match changed.filter(|changed| changed.len() <= most) {
        Some(changed) => {
            room[..changed.len()].copy_from_slice(&changed);
            changed.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(room, size, most),
    }
});
