//! Inputs for the slice tests. `tests/cpu_levels` compiles those tests too, without proptest.

use onestep::gray::Lane;

/// Makes a module with one test for each `Lane` type, from a function that is generic over it.
macro_rules! for_each_lane {
    ($test:ident) => {
        for_each_lane!($test: u8, u16, u32, u64, u128, usize);
    };
    ($test:ident: $($lane:ident),*) => {
        mod $test {$(
            #[test]
            fn $lane() {
                super::$test::<$lane>();
            }
        )*}
    };
}

/// The number of elements in a cache line, which is also the widest vector.
pub fn get_line_len<T>() -> usize {
    64 / size_of::<T>()
}

pub fn get_lane_width<T>() -> u32 {
    8 * size_of::<T>() as u32
}

/// Seeded random values below 2^`bit_count`.
pub fn generate_values<T: Lane>(len: usize, bit_count: u32) -> Vec<T> {
    let mut rng = fastrand::Rng::with_seed(1);
    let generate_value = |_| rng.u128(..).unbounded_shr(128 - bit_count);
    (0..len).map(generate_value).map(|value| T::from_u128(value).unwrap()).collect()
}

/// Checks `convert` on each of `lengths`, at each alignment of the destination. It must write the
/// matching part of `expected`, and nothing else. The source's alignment varies with the length.
pub fn assert_converts_subslices<S, D: Copy + PartialEq + std::fmt::Debug>(
    source: &[S],
    expected: &[D],
    lengths: impl Iterator<Item = usize>,
    convert: impl Fn(&[S], &mut [D]),
) {
    let line_len = get_line_len::<D>();
    let filler = vec![expected[expected.len() - 1]; expected.len()];
    let mut buffer = filler.clone();
    for len in lengths {
        for offset in 0..line_len {
            let source_range = (offset + len) % line_len..(offset + len) % line_len + len;
            let destination = &mut buffer[offset..][..len];
            convert(&source[source_range.clone()], destination);
            assert_eq!(destination, &expected[source_range], "length {len}, offset {offset}");
            destination.copy_from_slice(&filler[..len]);
            assert!(buffer == filler, "write outside length {len}, offset {offset}");
        }
    }
}
