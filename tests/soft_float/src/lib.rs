//! The bulk calls for every lane type, to build for targets that may not use vector registers.
//!
//! Generic code is compiled only for a caller, so building the library alone would prove nothing.

#![no_std]

use core::hint::black_box;

use onestep::gray::{self, Cycle, Lane};
use onestep::hanoi::{self, Position};

#[inline(never)]
pub fn keep_all() {
    black_box::<[fn(&mut [u64]); 2]>([gray::encode_limbs, gray::decode_limbs]);
    keep_lane::<u8>();
    keep_lane::<u16>();
    keep_lane::<u32>();
    keep_lane::<u64>();
    keep_lane::<u128>();
    keep_lane::<usize>();
}

fn keep_lane<T: Lane>() {
    black_box::<[fn(&mut [T]); 2]>([gray::encode_slice, gray::decode_slice]);
    black_box::<fn(&Cycle, &mut [T]) -> _>(Cycle::decode_slice);
    black_box::<[fn(&[T], &mut [T]) -> _; 2]>([gray::encode_slice_into, gray::decode_slice_into]);
    black_box::<fn(u32, &[T], &mut [[T; 2]]) -> _>(hanoi::encode_slice_into);
    black_box::<fn(u32, &[[T; 2]], &mut [T]) -> _>(hanoi::decode_slice_into);
    black_box::<fn(&[u8]) -> _>(Position::<T>::from_peg_bytes);
    black_box::<fn(&Position<T>, &mut [u8]) -> _>(Position::write_peg_bytes);
}
