//! A `u64` whose bits are functions of the input variables. It implements [`Word`](crate::Word).
//!
//! Like a `u64` in a debug build, it panics on overflow, on division by zero and on a shift by 64
//! or more, so a proof also shows that none of those can happen.

extern crate std;

use core::array;
use core::cell::RefCell;
use core::cmp::Ordering;
use core::fmt::{self, Debug, Display, Formatter};
use core::hash::{Hash, Hasher};
use core::num::ParseIntError;
use core::ops::{Add, BitAnd, BitOr, BitXor, Div, Mul, Not, Rem, Shl, Shr, Sub};
use std::thread_local;

use num_traits::{
    Bounded, CheckedAdd, CheckedDiv, CheckedMul, CheckedSub, FromPrimitive, Num, NumCast, One,
    PrimInt, Saturating, ToPrimitive, Unsigned, WrappingSub, Zero,
};
use rustc_hash::FxHashMap;

use super::bit::Bit;
use super::cases::decide_bit;

/// A symbolic `u64`, least significant bit first.
#[derive(Clone, Copy)]
pub struct SymbolicWord([Bit; 64]);

/// Returns the word that is `value` for every input.
pub fn build_constant(value: u64) -> SymbolicWord {
    SymbolicWord::from_fn(|bit| Bit::from_bool(value >> bit & 1 == 1))
}

impl SymbolicWord {
    pub(super) fn from_fn(mut get_bit: impl FnMut(u32) -> Bit) -> Self {
        Self(array::from_fn(|bit| get_bit(bit as u32)))
    }

    /// Returns the concrete value. This creates one case for each possible value, so operations
    /// that call it are correct, but practical only on words with few symbolic bits.
    pub(super) fn to_concrete(self) -> u64 {
        self.0.into_iter().rfold(0, |value, bit| value << 1 | decide_bit(bit) as u64)
    }

    fn zip_bits(self, other: Self, mut combine: impl FnMut(Bit, Bit) -> Bit) -> Self {
        Self(array::from_fn(|bit| combine(self.0[bit], other.0[bit])))
    }

    /// Returns the wrapped sum and the carry out, from a ripple-carry adder.
    fn add_with_carry(self, other: Self, mut carry: Bit) -> (Self, Bit) {
        let sum = self.zip_bits(other, |left, right| {
            let half_sum = left ^ right;
            let sum = half_sum ^ carry;
            carry = half_sum.select(carry, left);
            sum
        });
        (sum, carry)
    }

    /// Returns the wrapped difference, and whether `self` is at least `other`.
    fn subtract_with_carry(self, other: Self) -> (Self, Bit) {
        self.add_with_carry(!other, Bit::TRUE)
    }

    /// Returns the quotient and the remainder, or `None` if `divisor` is 0.
    fn divide_with_remainder(self, divisor: Self) -> Option<(Self, Self)> {
        // Each case of a claim repeats the same divisions, which would take most of its time.
        type Divisions = FxHashMap<[[Bit; 64]; 2], (SymbolicWord, SymbolicWord)>;
        thread_local!(static DIVISION_CACHE: RefCell<Divisions> = RefCell::default());
        if divisor.is_zero() {
            return None;
        }
        Some(DIVISION_CACHE.with_borrow_mut(|cache| {
            *cache.entry([self.0, divisor.0]).or_insert_with(|| self.run_long_division(divisor))
        }))
    }

    fn run_long_division(self, divisor: Self) -> (Self, Self) {
        let mut quotient = build_constant(0);
        let mut remainder = build_constant(0);
        for bit in (0..64).rev() {
            // The remainder has at most 63 bits so far, so the shift discards none.
            remainder = remainder << 1;
            remainder.0[0] = self.0[bit];
            let (reduced, is_nonnegative) = remainder.subtract_with_carry(divisor);
            remainder =
                reduced.zip_bits(remainder, |reduced, kept| is_nonnegative.select(reduced, kept));
            quotient.0[bit] = is_nonnegative;
        }
        (quotient, remainder)
    }
}

/// Implements operators from the expression for each.
macro_rules! impl_operators {
    ($($trait:ident::$method:ident($left:ident, $right:ident: $type:ty) = $result:expr;)*) => {$(
        impl $trait<$type> for SymbolicWord {
            type Output = Self;

            fn $method(self, $right: $type) -> Self {
                let $left = self;
                $result
            }
        }
    )*};
}

impl_operators! {
    BitAnd::bitand(left, right: SymbolicWord) = left.zip_bits(right, Bit::bitand);
    BitOr::bitor(left, right: SymbolicWord) = left.zip_bits(right, Bit::bitor);
    BitXor::bitxor(left, right: SymbolicWord) = left.zip_bits(right, Bit::bitxor);
    Add::add(left, right: SymbolicWord) = left.checked_add(&right).expect("overflow in `+`");
    Sub::sub(left, right: SymbolicWord) = left.checked_sub(&right).expect("overflow in `-`");
    Mul::mul(left, right: SymbolicWord) = left.checked_mul(&right).expect("overflow in `*`");
    Div::div(left, right: SymbolicWord) = left.checked_div(&right).expect("division by zero");
    Rem::rem(left, right: SymbolicWord) =
        left.divide_with_remainder(right).expect("division by zero").1;
    Shl::shl(bits, shift: usize) = {
        assert!(shift < 64, "overflow in `<<`");
        let get_bit = |bit: usize| if bit >= shift { bits.0[bit - shift] } else { Bit::FALSE };
        SymbolicWord(array::from_fn(get_bit))
    };
    Shr::shr(bits, shift: usize) = {
        assert!(shift < 64, "overflow in `>>`");
        let get_bit = |bit: usize| if bit + shift < 64 { bits.0[bit + shift] } else { Bit::FALSE };
        SymbolicWord(array::from_fn(get_bit))
    };
}

impl Not for SymbolicWord {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0.map(Bit::not))
    }
}

impl CheckedAdd for SymbolicWord {
    fn checked_add(&self, other: &Self) -> Option<Self> {
        let (sum, overflows) = self.add_with_carry(*other, Bit::FALSE);
        (!decide_bit(overflows)).then_some(sum)
    }
}

impl CheckedSub for SymbolicWord {
    fn checked_sub(&self, other: &Self) -> Option<Self> {
        let (difference, is_nonnegative) = self.subtract_with_carry(*other);
        decide_bit(is_nonnegative).then_some(difference)
    }
}

impl CheckedMul for SymbolicWord {
    fn checked_mul(&self, other: &Self) -> Option<Self> {
        self.to_concrete().checked_mul(other.to_concrete()).map(build_constant)
    }
}

impl CheckedDiv for SymbolicWord {
    fn checked_div(&self, divisor: &Self) -> Option<Self> {
        self.divide_with_remainder(*divisor).map(|(quotient, _)| quotient)
    }
}

impl WrappingSub for SymbolicWord {
    fn wrapping_sub(&self, other: &Self) -> Self {
        self.subtract_with_carry(*other).0
    }
}

impl Saturating for SymbolicWord {
    fn saturating_add(self, other: Self) -> Self {
        self.checked_add(&other).unwrap_or(build_constant(u64::MAX))
    }

    fn saturating_sub(self, other: Self) -> Self {
        self.checked_sub(&other).unwrap_or(build_constant(0))
    }
}

impl PartialEq for SymbolicWord {
    fn eq(&self, other: &Self) -> bool {
        (*self ^ *other).is_zero()
    }
}

impl Eq for SymbolicWord {}

impl PartialOrd for SymbolicWord {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for SymbolicWord {
    fn cmp(&self, other: &Self) -> Ordering {
        match self.checked_sub(other) {
            None => Ordering::Less,
            Some(_) if self == other => Ordering::Equal,
            Some(_) => Ordering::Greater,
        }
    }
}

impl Zero for SymbolicWord {
    fn zero() -> Self {
        build_constant(0)
    }

    fn is_zero(&self) -> bool {
        !decide_bit(self.0.into_iter().fold(Bit::FALSE, Bit::bitor))
    }
}

impl One for SymbolicWord {
    fn one() -> Self {
        build_constant(1)
    }
}

impl Bounded for SymbolicWord {
    fn min_value() -> Self {
        build_constant(0)
    }

    fn max_value() -> Self {
        build_constant(u64::MAX)
    }
}

/// Implements methods that the conversions do not use, by calling those of `u64` on the
/// concrete value.
macro_rules! delegate_to_u64 {
    ($($method:ident($($argument:ident)?)),*) => {$(
        fn $method(self $(, $argument: u32)?) -> Self {
            build_constant(PrimInt::$method(self.to_concrete() $(, $argument)?))
        }
    )*};
}

impl PrimInt for SymbolicWord {
    fn count_ones(self) -> u32 {
        self.0.into_iter().filter(|&bit| decide_bit(bit)).count() as u32
    }

    fn count_zeros(self) -> u32 {
        64 - self.count_ones()
    }

    fn leading_zeros(self) -> u32 {
        self.0.into_iter().rev().position(decide_bit).unwrap_or(64) as u32
    }

    fn trailing_zeros(self) -> u32 {
        self.0.into_iter().position(decide_bit).unwrap_or(64) as u32
    }

    fn unsigned_shl(self, shift: u32) -> Self {
        self << shift as usize
    }

    fn unsigned_shr(self, shift: u32) -> Self {
        self >> shift as usize
    }

    delegate_to_u64!(
        rotate_left(shift),
        rotate_right(shift),
        signed_shl(shift),
        signed_shr(shift),
        pow(exponent),
        swap_bytes(),
        to_be(),
        to_le()
    );

    fn from_be(big_endian: Self) -> Self {
        big_endian.to_be()
    }

    fn from_le(little_endian: Self) -> Self {
        little_endian.to_le()
    }
}

impl Unsigned for SymbolicWord {}

impl Num for SymbolicWord {
    type FromStrRadixErr = ParseIntError;

    fn from_str_radix(text: &str, radix: u32) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, radix).map(build_constant)
    }
}

impl NumCast for SymbolicWord {
    fn from<T: ToPrimitive>(number: T) -> Option<Self> {
        number.to_u64().map(build_constant)
    }
}

impl FromPrimitive for SymbolicWord {
    fn from_i64(number: i64) -> Option<Self> {
        number.to_u64().map(build_constant)
    }

    fn from_u64(number: u64) -> Option<Self> {
        Some(build_constant(number))
    }
}

impl ToPrimitive for SymbolicWord {
    fn to_i64(&self) -> Option<i64> {
        self.to_concrete().to_i64()
    }

    fn to_u64(&self) -> Option<u64> {
        Some(self.to_concrete())
    }
}

impl Hash for SymbolicWord {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.to_concrete().hash(hasher);
    }
}

impl Debug for SymbolicWord {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(&self.to_concrete(), f)
    }
}

impl Display for SymbolicWord {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.to_concrete(), f)
    }
}
