//! The grammar of one move. All notations have the same parts, and differ in which are required:
//!
//! ```text
//! move = [verb] [disk [remark]] ["from"] [peg [remark]] [separator] peg [remark]
//! ```

use super::keywords::{
    DISK, FROM, MIDDLE, NEGATION, PEG, SIZES, THE, TO, TOP, VERB, VERB_AFTER_DISK,
};
use super::peg::PegName;
use super::{ParseOptions, RawError};
use crate::hanoi::Notation;
use crate::hanoi::towers::PartialMove;
use crate::parse::lexer::{Cursor, Token, strip_prefix_ignore_case};
use crate::parse::list::Separator;
use crate::parse_error::{Ambiguity, Cause, Expected};

/// Returns whether a remark contains a move. It is a parameter because it runs this grammar itself.
type MoveDetector = fn(Cursor<'_>, ParseOptions) -> bool;

/// The parts of a move that have been parsed. After an error, they show how far the text matched.
#[derive(Clone, Copy)]
pub(super) struct MoveParts {
    options: ParseOptions,
    contains_move: MoveDetector,
    pub(super) has_verb: bool,
    /// Whether words refer to the disk, as in `disk 1` or `the top disk`.
    pub(super) has_noun: bool,
    disk: Option<u32>,
    /// The offset of a size that matches several disks, as `small` does among five.
    ambiguous_size_offset: Option<usize>,
    pub(super) has_from: bool,
    pub(super) source: Option<PegName>,
    pub(super) separator: Separator,
    pub(super) target: Option<PegName>,
    /// The first ambiguity and its offset. It does not stop the parser, so that the text is still
    /// detected as a move.
    ambiguity: Option<(usize, Ambiguity)>,
}

impl MoveParts {
    pub(super) const fn new(options: ParseOptions, contains_move: MoveDetector) -> Self {
        Self {
            options,
            contains_move,
            has_verb: false,
            has_noun: false,
            disk: None,
            ambiguous_size_offset: None,
            has_from: false,
            source: None,
            separator: None,
            target: None,
            ambiguity: None,
        }
    }

    /// Parses all parts. The move can span lines only if `is_bracketed`.
    pub(super) fn parse_move(
        &mut self,
        cursor: &mut Cursor<'_>,
        is_bracketed: bool,
    ) -> Result<(), RawError> {
        self.parse_parts(cursor, is_bracketed).map_err(|error| match error.cause {
            Cause::UnexpectedToken(expected) if is_at_truncated_keyword(cursor) => {
                cursor.build_error(Cause::UnexpectedEnd(expected))
            }
            _ => error,
        })
    }

    /// Checks the parts of a complete move, and converts them to indexes.
    pub(super) fn resolve_move(&self) -> Result<PartialMove, RawError> {
        debug_assert!(self.target.is_some(), "the move is incomplete");
        let Some(target) = self.target else {
            return Err(RawError::new(0, Cause::UnexpectedToken(Expected::TargetPeg)));
        };
        let from = self.source.map(|name| name.resolve_index(self.options)).transpose()?;
        let to = target.resolve_index(self.options)?;
        let (offset, ambiguity) = match (self.ambiguity, self.ambiguous_size_offset) {
            (Some(offset_and_ambiguity), _) => offset_and_ambiguity,
            (_, Some(offset)) if self.disk.is_none() => (offset, Ambiguity::DiskSize),
            _ if self.mixes_letter_and_number() => (target.offset, Ambiguity::MixedPegNames),
            _ => return Ok(PartialMove { disk: self.disk, from, to }),
        };
        Err(RawError::new(offset, Cause::Ambiguous(ambiguity)))
    }

    pub(super) fn iter_pegs(&self) -> impl Iterator<Item = PegName> {
        self.source.into_iter().chain(self.target)
    }

    pub(super) fn mixes_letter_and_number(&self) -> bool {
        self.iter_pegs().any(PegName::is_letter) && self.iter_pegs().any(PegName::is_number)
    }

    pub(super) const fn names_single_disk(&self) -> bool {
        self.disk.is_some() || self.ambiguous_size_offset.is_some()
    }

    fn parse_parts(&mut self, cursor: &mut Cursor<'_>, is_bracketed: bool) -> Result<(), RawError> {
        let notation = self.options.notation;
        self.has_verb = cursor.eat_keyword(VERB);
        self.parse_disk(cursor)?;
        self.has_verb |= self.has_noun && cursor.eat_keyword(VERB_AFTER_DISK);
        let has_delimiter =
            (self.has_noun || self.disk.is_some()) && cursor.eat_symbol(&[':', ',', ';']);
        if is_bracketed {
            cursor.skip_line_breaks();
        }

        self.has_from = notation != Notation::Triples && cursor.eat_keyword(FROM);
        if notation == Notation::Sentences && !(self.has_verb || self.has_noun || self.has_from) {
            return Err(cursor.build_syntax_error(Expected::Sentence));
        }
        // In `Move disk A to C`, the letter can be a disk.
        if self.has_noun && !self.has_from && !self.names_single_disk() && !has_delimiter {
            return Err(cursor.build_syntax_error(Expected::Literal("from")));
        }
        let omits_source = notation != Notation::Triples
            && !self.has_from
            && self.has_noun
            && self.names_single_disk()
            && (cursor.is_at_keyword(TO) || cursor.is_at(Token::Arrow));
        if !omits_source {
            self.source = Some(self.parse_peg(cursor, Expected::SourcePeg)?);
        }

        self.parse_separator(cursor)?;
        if is_bracketed {
            cursor.skip_line_breaks();
        }
        // In `a larger disk onto a smaller one`, the `a` is an article.
        if omits_source && cursor.get_token_text() == "a" && cursor.peek_next().is_at(Token::Word) {
            return Err(cursor.build_syntax_error(Expected::TargetPeg));
        }
        self.target = Some(self.parse_peg(cursor, Expected::TargetPeg)?);
        Ok(())
    }

    fn parse_separator(&mut self, cursor: &mut Cursor<'_>) -> Result<(), RawError> {
        let is_sentence = self.options.notation == Notation::Sentences;
        let is_separator = match cursor.get_token() {
            Token::Arrow | Token::Dash => true,
            Token::Symbol(',' | ';') => !is_sentence,
            _ => cursor.is_at_keyword(TO),
        };
        if is_separator {
            self.separator = Some(cursor.get_token());
            cursor.advance();
        } else if is_sentence {
            return Err(cursor.build_syntax_error(Expected::Literal("to")));
        }
        Ok(())
    }

    /// Parses the description of the disk, such as `disk 1 (smallest)`. It can be empty.
    pub(super) fn parse_disk(&mut self, cursor: &mut Cursor<'_>) -> Result<(), RawError> {
        self.parse_noun(cursor);
        let is_worded = self.has_verb || self.has_noun;
        let is_number = cursor.is_at(Token::Number);
        let precedes_from = || is_number && cursor.peek_next().is_at_keyword(FROM);
        let is_disk_number = match self.options.notation {
            _ if self.names_single_disk() => precedes_from(),
            Notation::Triples => true,
            Notation::Sentences => is_worded && is_number,
            // `Move 1 to 3` has two pegs, and `Move 1 from 1 to 3` has a disk as well.
            Notation::Pairs => self.has_noun && is_number || is_worded && precedes_from(),
        };
        if is_disk_number {
            let offset = cursor.get_offset();
            self.set_disk(offset, cursor.expect_number(Expected::DiskNumber)?);
        }
        if self.has_noun || self.disk.is_some() {
            self.parse_remark(cursor, None);
            self.has_noun |= cursor.eat_keyword(DISK);
        }
        Ok(())
    }

    /// Parses words such as `the top disk` or `smallest`, and the `#` of `disk #1`.
    fn parse_noun(&mut self, cursor: &mut Cursor<'_>) {
        // `a` is also a peg, so an article is consumed only together with a noun.
        let mut lookahead = *cursor;
        let is_indefinite = !lookahead.eat_keyword(THE) && lookahead.eat_keyword(&["a"]);
        let has_adjective =
            !is_indefinite && self.eat_size(&mut lookahead) || lookahead.eat_keyword(TOP);
        if lookahead.eat_keyword(DISK) || has_adjective {
            if lookahead.is_at_symbol(&['#']) && lookahead.peek_next().is_at(Token::Number) {
                lookahead.advance();
            }
            self.has_noun = true;
            *cursor = lookahead;
        }
    }

    fn eat_size(&mut self, cursor: &mut Cursor<'_>) -> bool {
        let Some((_, resolve_size)) = SIZES.iter().find(|(size, _)| cursor.is_at_keyword(size))
        else {
            return false;
        };
        // `middle` is also a peg, as in `middle to right`.
        let next = cursor.peek_next();
        if cursor.is_at_keyword(MIDDLE)
            && !(next.is_at_keyword(DISK) || next.is_at_keyword(FROM) || next.is_at(Token::End))
        {
            return false;
        }
        match resolve_size(self.options.disk_count) {
            Some(disk) => self.set_disk(cursor.get_offset(), disk),
            None => self.ambiguous_size_offset = Some(cursor.get_offset()),
        }
        *cursor = next;
        true
    }

    fn set_disk(&mut self, offset: usize, disk: u32) {
        if *self.disk.get_or_insert(disk) != disk {
            self.ambiguity.get_or_insert((offset, Ambiguity::ConflictingDisks));
        }
    }

    /// Parses a peg and any remark after it.
    pub(super) fn parse_peg(
        &mut self,
        cursor: &mut Cursor<'_>,
        expected: Expected,
    ) -> Result<PegName, RawError> {
        let name = PegName::parse(cursor, expected)?;
        self.parse_remark(cursor, Some(name));
        Ok(name)
    }

    /// Parses a remark in parentheses after `peg`, or after the disk if `peg` is `None`. A remark
    /// that names either of them again must agree with it.
    fn parse_remark(&mut self, cursor: &mut Cursor<'_>, peg: Option<PegName>) {
        let Some((open, close)) = find_parentheses(*cursor) else { return };
        let remark = open.peek_next().slice_until(close);
        if peg.is_some() && remark.is_at(Token::Number) && remark.peek_next().is_at(Token::End) {
            // This is the list number of the next move.
            return;
        }
        // A remark has no inner parentheses, so the recursion through `contains_move` ends here.
        let can_change_move = remark.has_keyword(NEGATION)
            || remark.has_keyword(&["then"])
            || remark.iter_line_tokens().any(|cursor| cursor.is_at(Token::Ellipsis))
            || (self.contains_move)(open.peek_next().slice_until(close.peek_next()), self.options);
        if can_change_move {
            self.ambiguity.get_or_insert((open.get_offset(), Ambiguity::MoveInRemark));
            return;
        }
        *cursor = close.peek_next();

        if let Some(peg) = peg
            && let Some((alias, end)) = PegName::match_at(remark)
            && end.is_at(Token::End)
        {
            if peg.resolve_index(self.options).ok() != alias.resolve_index(self.options).ok() {
                self.ambiguity.get_or_insert((alias.offset, Ambiguity::ConflictingPegs));
            }
        } else {
            self.parse_disk_in_remark(remark);
        }
    }

    fn parse_disk_in_remark(&mut self, remark: Cursor<'_>) {
        let mut parts = *self;
        let mut cursor = remark;
        if !cursor.eat_keyword(VERB) {
            cursor.eat_keyword(VERB_AFTER_DISK);
        }
        parts.parse_noun(&mut cursor);
        if let Some(disk) = cursor.to_number() {
            parts.set_disk(remark.get_offset(), disk);
            cursor.advance();
        }
        // In `(disk 2 is free now)`, the disk is not the one that moves.
        if cursor.is_at(Token::End) || cursor.is_at_symbol(&[',']) {
            self.disk = parts.disk;
            self.ambiguity = parts.ambiguity;
        }
    }
}

/// Skips a list number such as `2:`. Returns it if it can also be the disk.
pub(super) fn skip_step_number<'a>(
    cursor: &mut Cursor<'a>,
    notation: Notation,
) -> Option<Cursor<'a>> {
    let number = *cursor;
    let mut lookahead = number;
    if !lookahead.eat_token(Token::Number) || !lookahead.eat_symbol(&[':']) {
        return None;
    }
    let precedes_words = lookahead.is_at_keyword(VERB) || lookahead.is_at_keyword(DISK);
    let can_be_disk = !precedes_words && notation == Notation::Pairs;
    if precedes_words || can_be_disk {
        *cursor = lookahead;
    }
    can_be_disk.then_some(number)
}

/// Returns the `(` at `cursor`, which a full stop can precede, and its `)` on the same line.
fn find_parentheses(mut cursor: Cursor<'_>) -> Option<(Cursor<'_>, Cursor<'_>)> {
    cursor.eat_symbol(&['.']);
    if !cursor.is_at_symbol(&['(']) {
        return None;
    }
    let next = cursor.peek_next().iter_line_tokens().find(|next| next.is_at_symbol(&['(', ')']))?;
    next.is_at_symbol(&[')']).then_some((cursor, next))
}

/// Whether the input ends in a proper prefix of a keyword, as `Move disk 1 fr` does.
fn is_at_truncated_keyword(cursor: &Cursor<'_>) -> bool {
    let prefix = cursor.get_token_text();
    let is_completion = |keyword: &&str| {
        strip_prefix_ignore_case(keyword, prefix).is_some_and(|suffix| !suffix.is_empty())
    };
    cursor.is_at(Token::Word)
        && cursor.get_remainder().len() == prefix.len()
        && [VERB, DISK, FROM, TO, THE, PEG].into_iter().flatten().any(is_completion)
}
