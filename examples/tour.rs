//! A tour of the crate: `cargo run --example tour`.

use std::error::Error;

use onestep::{HanoiPosition, RingState, gray, hanoi};

fn main() -> Result<(), Box<dyn Error>> {
    println!("The eight positions of the optimal path for three disks are the numbers 0 to 7.\n");
    for index in 0..8 {
        println!("index {index} = {index:03b}");
        println!("{}\n", HanoiPosition::from_index(3, index)?.diagram());
    }

    let position: HanoiPosition = "[[1], [2], [3]]".parse()?;
    println!("Read back, {position} is {}.\n", position.to_index()?);

    println!("number  binary  Gray code");
    for number in 0..8u8 {
        println!("{number:6}     {number:03b}        {:03b}", gray::encode(number));
    }

    let rings = RingState::all_on(9)?;
    println!("\n{}\nNine rings take {} moves.\n", rings.diagram(), rings.solve().distance());

    let text = "Hà Nội";
    println!("{text:?} as UTF-16, one position of 16 disks for each unit:");
    let units: Vec<u16> = text.encode_utf16().collect();
    let mut positions: Vec<[u16; 2]> = vec![[0; 2]; units.len()];
    hanoi::encode_slice_into(16, &units, &mut positions)?;
    for (unit, &bits) in units.iter().zip(&positions) {
        println!("{unit:04X}  {}", hanoi::Position::from_bits(16, bits)?);
    }
    let mut decoded_units: Vec<u16> = vec![0; positions.len()];
    hanoi::decode_slice_into(16, &positions, &mut decoded_units)?;
    println!("And back: {:?}", String::from_utf16(&decoded_units)?);
    Ok(())
}
