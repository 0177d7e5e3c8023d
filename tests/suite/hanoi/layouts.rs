//! Bit planes and peg bytes. Both are stored forms (format version 3), so their layouts are pinned.

use onestep::hanoi::{Position, PositionError};
use onestep::{HanoiPosition, Word};

use crate::random::{
    build_position, check_property, generate_pegs, get_case_count, get_width, pack_bits,
};

fn build_pinned_position() -> HanoiPosition {
    HanoiPosition::from_stacks([&[10, 7, 3], &[9, 4, 1], &[8, 6, 5, 2]]).unwrap()
}

#[test]
fn bit_plane_layout_is_pinned() {
    let bits = [0b01_0000_1001, 0b00_1011_0010];
    assert_eq!(build_pinned_position().to_bits(), bits);
    assert_eq!(Position::from_bits(10, bits), Ok(build_pinned_position()));
}

#[test]
fn peg_byte_layout_is_pinned() {
    let expected = [1, 2, 0, 1, 2, 2, 0, 2, 1, 0];
    let mut peg_bytes = [9; 10];
    build_pinned_position().write_peg_bytes(&mut peg_bytes).unwrap();
    assert_eq!(peg_bytes, expected);
    assert_eq!(Position::from_peg_bytes(&expected), Ok(build_pinned_position()));
}

fn assert_layouts_match_pegs<W: Word>(pegs: &[u8]) {
    let position = build_position::<W>(pegs);
    let bits = [1, 2].map(|peg| {
        pack_bits(&pegs.iter().map(|&other| u8::from(other == peg)).collect::<Vec<_>>())
    });
    assert_eq!(position.to_bits(), bits);
    assert_eq!(Position::from_bits(pegs.len() as u32, bits), Ok(position));

    let mut peg_bytes = vec![9; pegs.len()];
    position.write_peg_bytes(&mut peg_bytes).unwrap();
    assert_eq!(peg_bytes, pegs);
    assert_eq!(Position::from_peg_bytes(pegs), Ok(position));
}

at_every_width!(layouts_match_random_pegs);
fn layouts_match_random_pegs<W: Word>() {
    check_property(get_case_count::<W>(), generate_pegs::<W>(), |pegs| {
        assert_layouts_match_pegs::<W>(&pegs);
    });
}

#[test]
fn layouts_match_pegs_at_each_disk_count() {
    let mut rng = fastrand::Rng::with_seed(1);
    for disk_count in (0..=128).flat_map(|disk_count| [disk_count; 8]) {
        let pegs: Vec<u8> = (0..disk_count).map(|_| rng.u8(..3)).collect();
        assert_layouts_match_pegs::<u128>(&pegs);
        assert_layouts_match_pegs::<u64>(&pegs[..disk_count.min(64)]);
    }
}

#[test]
fn from_peg_bytes_reports_first_invalid_byte() {
    for disk_count in 1..=128 {
        for disk in 1..=disk_count {
            for byte in [3, 4, 8, 16, 32, b'0', 64, 128, 255] {
                let mut peg_bytes = vec![1; disk_count as usize];
                peg_bytes[disk as usize - 1] = byte;
                let expected = Err(PositionError::InvalidPegByte { disk, byte });
                assert_eq!(Position::<u128>::from_peg_bytes(&peg_bytes), expected);
                peg_bytes[disk as usize..].fill(7);
                assert_eq!(Position::<u128>::from_peg_bytes(&peg_bytes), expected);
            }
        }
    }
}

#[test]
fn write_peg_bytes_rejects_other_buffer_lengths() {
    for buffer_len in [0, 9, 11] {
        let mut buffer = vec![9; buffer_len];
        let error = PositionError::BufferLengthMismatch { buffer_len, disk_count: 10 };
        assert_eq!(build_pinned_position().write_peg_bytes(&mut buffer), Err(error));
        assert_eq!(buffer, vec![9; buffer_len]);
    }
}

at_every_width!(from_bits_rejects_invalid_planes);
fn from_bits_rejects_invalid_planes<W: Word>() {
    for disk in 1..=get_width::<W>() {
        let bit = W::one() << (disk - 1) as usize;
        let error = PositionError::DiskOnTwoPegs { disk };
        assert_eq!(Position::from_bits(disk, [bit, bit]), Err(error));
        for bits in [[bit, W::zero()], [W::zero(), bit]] {
            let error = PositionError::BitOutOfRange { disk, disk_count: disk - 1 };
            assert_eq!(Position::from_bits(disk - 1, bits), Err(error));
        }
    }
}
