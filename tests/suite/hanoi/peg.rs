//! The three pegs.

use onestep::Peg;

#[test]
fn pegs_convert_to_and_from_indexes() {
    for (index, peg) in [Peg::Left, Peg::Middle, Peg::Right].into_iter().enumerate() {
        assert_eq!((peg.index(), Peg::try_from(index), Peg::ALL[index]), (index, Ok(peg), peg));
    }
    assert_eq!(Peg::try_from(3).unwrap_err().index, 3);
}

#[test]
fn display_applies_format_width() {
    assert_eq!(format!("{:>3}", Peg::Middle), "  B");
}
