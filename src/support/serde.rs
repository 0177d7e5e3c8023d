//! The serde forms that cannot be derived. Users store them, so they must not change.

use core::fmt;
use core::marker::PhantomData;

use serde::de::{self, DeserializeSeed, SeqAccess, Visitor};
use serde::ser;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::gray::Gray;
use crate::hanoi::{BitboardBuilder, Position, iter_disks, multi};
use crate::rings::State;
use crate::word::{Bits, Word};

/// The bits of the code, as a `W`. Needs the `serde` feature.
impl<W: Word + Serialize> Serialize for Gray<W> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_bits().serialize(serializer)
    }
}

/// Needs the `serde` feature.
impl<'de, W: Word + Deserialize<'de>> Deserialize<'de> for Gray<W> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        W::deserialize(deserializer).map(Self::from_bits)
    }
}

/// The string that `Display` prints. Needs the `serde` feature.
impl<W: Word> Serialize for State<W> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Some formats have no `collect_str` without an allocator, so a short state is a `str`.
        if self.ring_count() > u128::BITS {
            return serializer.collect_str(self);
        }
        let mut buffer = [b'0'; u128::BITS as usize];
        let digits = &mut buffer[..self.ring_count() as usize];
        for (digit, bit) in digits.iter_mut().rev().zip(0..) {
            *digit += u8::from(self.to_bits().has_bit(bit));
        }
        serializer.serialize_str(str::from_utf8(digits).map_err(ser::Error::custom)?)
    }
}

/// Needs the `serde` feature.
impl<'de, W: Word> Deserialize<'de> for State<W> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(StateVisitor(PhantomData))
    }
}

struct StateVisitor<W>(PhantomData<W>);

impl<W: Word> Visitor<'_> for StateVisitor<W> {
    type Value = State<W>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a string with a 0 or a 1 for each ring")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<State<W>, E> {
        State::from_digits(text).map_err(E::custom)
    }
}

/// Three lists of disks, from left to right, each bottom first. Needs the `serde` feature.
impl<W: Word> Serialize for Position<W> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.to_bitboards().map(Stack).serialize(serializer)
    }
}

/// A list of the stacks, from left to right, each bottom first. Needs the `serde` feature.
impl<W: Word> Serialize for multi::Position<W> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.as_bitboards().iter().copied().map(Stack))
    }
}

/// A bitboard, which is serialized as a list, bottom first.
struct Stack<W>(W);

impl<W: Word> Serialize for Stack<W> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(iter_disks(self.0))
    }
}

/// Needs the `serde` feature.
impl<'de, W: Word> Deserialize<'de> for Position<W> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let visitor = StacksVisitor::<W, 3>(PhantomData);
        let (bitboards, _) = deserializer.deserialize_tuple(3, visitor)?;
        Self::from_bitboards(bitboards).map_err(de::Error::custom)
    }
}

/// Needs the `serde` feature.
impl<'de, W: Word> Deserialize<'de> for multi::Position<W> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let visitor = StacksVisitor(PhantomData);
        let (bitboards, peg_count) = deserializer.deserialize_seq(visitor)?;
        Self::from_bitboards(bitboards, peg_count).map_err(de::Error::custom)
    }
}

/// Deserializes 3 to `MAX_PEG_COUNT` stacks into their bitboards and their number.
struct StacksVisitor<W, const MAX_PEG_COUNT: usize>(PhantomData<W>);

impl<'de, W: Word, const MAX_PEG_COUNT: usize> Visitor<'de> for StacksVisitor<W, MAX_PEG_COUNT> {
    type Value = ([W; MAX_PEG_COUNT], u32);

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match MAX_PEG_COUNT {
            3 => f.write_str("three lists of disks"),
            _ => f.write_str("three to eight lists of disks"),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut stacks: A) -> Result<Self::Value, A::Error> {
        let mut builder = BitboardBuilder::new();
        let mut bitboards = [W::zero(); MAX_PEG_COUNT];
        let mut peg_count = 0;
        while peg_count < MAX_PEG_COUNT
            && let Some(bitboard) = stacks.next_element_seed(StackVisitor(&mut builder))?
        {
            bitboards[peg_count] = bitboard;
            peg_count += 1;
        }
        if peg_count == MAX_PEG_COUNT && stacks.next_element::<de::IgnoredAny>()?.is_some() {
            peg_count += 1;
        }
        if !(3..=MAX_PEG_COUNT).contains(&peg_count) {
            return Err(de::Error::invalid_length(peg_count, &self));
        }
        Ok((bitboards, peg_count as u32))
    }
}

/// Deserializes one stack into its bitboard.
struct StackVisitor<'a, W>(&'a mut BitboardBuilder<W>);

impl<'de, W: Word> DeserializeSeed<'de> for StackVisitor<'_, W> {
    type Value = W;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<W, D::Error> {
        deserializer.deserialize_seq(self)
    }
}

impl<'de, W: Word> Visitor<'de> for StackVisitor<'_, W> {
    type Value = W;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of disks, bottom first")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut disks: A) -> Result<W, A::Error> {
        while let Some(disk) = disks.next_element()? {
            self.0.push(disk).map_err(de::Error::custom)?;
        }
        Ok(self.0.end_stack())
    }
}
