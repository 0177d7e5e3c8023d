//! The permanent of a matrix by Ryser's formula, in parallel: `cargo run --example permanent`.
//!
//! The formula sums over all subsets of the columns. In Gray code order, consecutive subsets differ
//! by one column, so each term takes O(n) operations. Each range of steps is independent, so the
//! same partition also works across the machines of a cluster.

use std::ops::Range;

use onestep::gray::{self, Flip};
use rayon::prelude::*;

/// Sums the terms of the subsets after each of `steps`. The empty set, at index 0, contributes 0.
fn compute_partial_sum(matrix: &[Vec<i64>], steps: Range<u64>) -> i128 {
    let first_subset = gray::encode(steps.start);
    let is_in_subset = |column: &usize| (first_subset >> column) & 1 == 1;
    let sum_row =
        |row: &Vec<i64>| (0..row.len()).filter(is_in_subset).map(|column| row[column]).sum();
    let mut row_sums: Vec<i64> = matrix.iter().map(sum_row).collect();
    let mut sign = (-1i128).pow(matrix.len() as u32 - first_subset.count_ones());

    let terms = gray::flips(steps).map(|Flip { bit, on }| {
        for (sum, row) in row_sums.iter_mut().zip(matrix) {
            *sum += if on { row[bit as usize] } else { -row[bit as usize] };
        }
        sign = -sign;
        sign * row_sums.iter().map(|&sum| i128::from(sum)).product::<i128>()
    });
    terms.sum()
}

fn compute_permanent(matrix: &[Vec<i64>], chunk_count: u64) -> i128 {
    let step_count: u64 = (1 << matrix.len()) - 1;
    let get_chunk_start = |chunk: u64| step_count * chunk / chunk_count;
    (0..chunk_count)
        .into_par_iter()
        .map(|chunk| {
            compute_partial_sum(matrix, get_chunk_start(chunk)..get_chunk_start(chunk + 1))
        })
        .sum()
}

fn main() {
    for size in [6, 16] {
        let all_ones = vec![vec![1; size]; size];
        for chunk_count in [1, 4, 8, 100] {
            let result = compute_permanent(&all_ones, chunk_count);
            println!("{size} by {size}, all ones, in {chunk_count:3} chunks: {result}");
            assert_eq!(
                result,
                (1..=size as i128).product(),
                "the permanent must be {size} factorial"
            );
        }
    }
}
