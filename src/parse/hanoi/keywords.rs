//! The keywords of Hanoi text.

use crate::parse::lexer::Keywords;

pub(super) const VERB: Keywords =
    &["move", "moving", "moved", "take", "transfer", "shift", "put", "place"];
/// The verb in `Disk 1 moved from A to B`.
pub(super) const VERB_AFTER_DISK: Keywords = &["moved", "moves", "goes"];
pub(super) const FROM: Keywords = &["from"];
pub(super) const TO: Keywords = &["to", "onto"];
pub(super) const THE: Keywords = &["the"];
pub(super) const TOP: Keywords = &["top", "topmost"];

pub(super) const DISK: Keywords = &["disk", "disc"];
pub(super) const MULTIPLE_DISKS: Keywords = &["disks", "discs", "tower", "towers", "stack"];
/// A reference to one disk, as in `move it from A to C`.
pub(super) const PRONOUN: Keywords = &["one", "it"];
pub(super) const SUPERLATIVE_SIZE: Keywords = &["smallest", "largest", "biggest"];

/// Maps the disk count to the disk that a size names, or to `None` if the size is ambiguous.
type SizeResolver = fn(u32) -> Option<u32>;

pub(super) const SIZES: [(Keywords, SizeResolver); 7] = [
    (&["smallest"], |_| Some(1)),
    (&["largest", "biggest"], |disk_count| (disk_count > 0).then_some(disk_count)),
    (&["small"], |disk_count| matches!(disk_count, 1..=3).then_some(1)),
    (&["medium", "middle"], |disk_count| (disk_count == 3).then_some(2)),
    (&["large", "big"], |disk_count| matches!(disk_count, 1..=3).then_some(disk_count)),
    (&["smaller"], |disk_count| (disk_count == 2).then_some(1)),
    (&["larger", "bigger"], |disk_count| (disk_count == 2).then_some(2)),
];

pub(super) const PEG: Keywords = &["peg", "rod", "pole", "post", "tower", "stick", "column"];
/// The role of a peg, as in `from source A`.
pub(super) const PEG_ROLE: Keywords = &["source", "destination", "target", "auxiliary", "spare"];
pub(super) const MIDDLE: Keywords = &["middle", "mid", "center", "centre"];
/// The names of three pegs, from left to right.
pub(super) const SIDES: [Keywords; 3] = [&["left", "leftmost"], MIDDLE, &["right", "rightmost"]];

/// Words that can negate or repeat an adjacent move.
#[rustfmt::skip]
pub(super) const NEGATION: Keywords = &[
    "no", "not", "never", "don", "cannot", "impossible", "wrong", "incorrect", "illegal", "invalid",
    "skip", "undo", "cancel", "instead", "back", "reverse", "repeat", "twice", "times",
];
