//! Splits players into two balanced teams, in parallel: `cargo run --release --example fair_teams`.
//!
//! In revolving door order, consecutive teams differ by one exchange of players, so updating a
//! team's total rating takes two additions at any team size. Each range of steps is independent.

use std::ops::Range;

use onestep::gray::{Combinations, Exchange, OrderError};
use rayon::prelude::*;

const RATINGS: [i64; 22] = [
    28_417, 19_306, 24_752, 11_893, 30_268, 17_541, 22_039, 26_984, 13_675, 20_812, 15_127, 29_553,
    12_460, 27_198, 18_734, 23_381, 16_049, 25_926, 14_205, 21_677, 10_348, 31_590,
];
const CHUNK_LEN: u64 = 10_000;

/// Iterates over the ratings of the players in the bit mask `team`.
fn iter_ratings(team: u64) -> impl Iterator<Item = i64> {
    (0..RATINGS.len()).filter(move |player| (team >> player) & 1 == 1).map(|player| RATINGS[player])
}

/// Returns the minimum rating difference and its index, for the teams at `steps.start..=steps.end`.
fn find_fairest_split(teams: &Combinations, steps: Range<u64>) -> Result<(i64, u64), OrderError> {
    let total_rating: i64 = RATINGS.iter().sum();
    let get_difference = |team_rating: i64| (total_rating - 2 * team_rating).abs();
    let mut team_rating = iter_ratings(teams.encode(steps.start)?).sum();
    let mut best = (get_difference(team_rating), steps.start);
    for (index, Exchange { removed, added }) in (steps.start + 1..).zip(teams.changes(steps)) {
        team_rating += RATINGS[added as usize] - RATINGS[removed as usize];
        best = best.min((get_difference(team_rating), index));
    }
    Ok(best)
}

fn main() -> Result<(), OrderError> {
    let player_count = RATINGS.len() as u32;
    let teams = Combinations::new(player_count, player_count / 2)?;
    let (difference, index) = (0..=teams.last_index() / CHUNK_LEN)
        .into_par_iter()
        .map(|chunk| find_fairest_split(&teams, chunk * CHUNK_LEN..(chunk + 1) * CHUNK_LEN))
        .try_reduce(|| (i64::MAX, 0), |left, right| Ok(left.min(right)))?;

    println!("The fairest of {} teams leaves a gap of {difference}:", teams.last_index() + 1);
    let team = teams.encode(index)?;
    for members in [team, !team] {
        let ratings: Vec<i64> = iter_ratings(members).collect();
        println!("{} = {ratings:?}", ratings.iter().sum::<i64>());
    }
    Ok(())
}
