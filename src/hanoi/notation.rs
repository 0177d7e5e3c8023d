//! The notations of Hanoi moves, and the numbering of their pegs.

/// How a list of moves is written. A disk that the text names is checked in every notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Notation {
    /// `Move disk 1 from A to C`, one per line.
    Sentences,
    /// The two pegs: `A->C, A->B`, or `[[1, 3], [1, 2]]`, or `A C` one per line.
    Pairs,
    /// The disk and the two pegs: `[[1, 0, 2], [2, 0, 1]]`, or `1 : 1 -> 3` one per line.
    Triples,
}

/// How a text numbers its pegs. Letters always work, and so do left, middle and right for three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum PegNumbers {
    /// The first peg is 0.
    FromZero,
    /// The first peg is 1.
    FromOne,
}

impl PegNumbers {
    pub(crate) const fn get_first_number(self) -> u32 {
        match self {
            Self::FromZero => 0,
            Self::FromOne => 1,
        }
    }
}
