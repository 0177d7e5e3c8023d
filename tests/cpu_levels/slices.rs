//! The suite's slice tests as a small program, which `.ci/run` runs on each emulated CPU.
//!
//! It is built for release, since only then does the compiler vectorize the Hanoi loops.

#[macro_use]
#[path = "../suite/lanes.rs"]
mod lanes;
#[path = "../suite/gray/bulk.rs"]
mod gray;
#[path = "../suite/hanoi/bulk.rs"]
mod hanoi;

/// Guards against an emulated CPU that selects other kernels than intended.
#[test]
fn cpu_has_expected_level() {
    let expected = std::env::var("EXPECTED_LEVEL").expect("EXPECTED_LEVEL is set");
    let level = format!("{:?}", fearless_simd::Level::new());
    assert!(level.starts_with(&format!("{expected}(")), "level is {level}, expected {expected}");
}
