//! Levenshtein distance by Myers's bit-vector algorithm (1999).
//!
//! The table is filled in strips of 64 rows. Only the differences along a strip's lower edge are kept for
//! the next strip, so memory is linear whatever the size of the alphabet.

use std::hash::Hash;

use hashbrown::HashMap;

/// The fewest insertions, deletions and substitutions that turn one sequence into the other.
pub fn edit_distance<T: Eq + Hash>(a: &[T], b: &[T]) -> usize {
    let (a, b) = without_common_ends(a, b);
    let (rows, columns) = if a.len() <= b.len() { (a, b) } else { (b, a) };

    // Symbol 0 stands for all that no row has.
    let mut symbols = HashMap::with_capacity(rows.len().min(64));
    let rows = rows.iter().map(|item| {
        let unused = symbols.len() + 1;
        *symbols.entry(item).or_insert(unused)
    });
    let rows: Vec<usize> = rows.collect();
    let columns: Vec<usize> = columns.iter().map(|item| symbols.get(item).copied().unwrap_or(0)).collect();

    let mut rows_with = vec![0u64; symbols.len() + 1];
    let mut edge = vec![1i8; columns.len()];
    for strip in rows.chunks(64) {
        strip.iter().enumerate().for_each(|(row, &symbol)| rows_with[symbol] |= 1 << row);
        cross_strip(columns.iter().map(|&symbol| rows_with[symbol]), strip.len() - 1, &mut edge);
        strip.iter().for_each(|&symbol| rows_with[symbol] = 0);
    }
    rows.len().saturating_add_signed(edge.iter().map(|&step| isize::from(step)).sum())
}

fn without_common_ends<'a, T: Eq>(a: &'a [T], b: &'a [T]) -> (&'a [T], &'a [T]) {
    let prefix = a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (a, b) = (&a[prefix..], &b[prefix..]);
    let suffix = a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count();
    (&a[..a.len() - suffix], &b[..b.len() - suffix])
}

/// Turns the steps between columns (-1, 0 or 1) above a strip into those along its last row.
/// `matches` has, for each column, a bit for each row that holds the same symbol.
fn cross_strip(matches: impl Iterator<Item = u64>, last_row: usize, edge: &mut [i8]) {
    let (mut down_plus, mut down_minus) = (u64::MAX, 0);
    for (matches, step) in matches.zip(edge) {
        let (above_plus, above_minus) = (u64::from(*step > 0), u64::from(*step < 0));
        let vertical = matches | down_minus;
        let matches = matches | above_minus;
        let horizontal = ((matches & down_plus).wrapping_add(down_plus) ^ down_plus) | matches;
        let (plus, minus) = (down_minus | !(horizontal | down_plus), down_plus & horizontal);
        *step = (plus >> last_row & 1) as i8 - (minus >> last_row & 1) as i8;
        let (plus, minus) = (plus << 1 | above_plus, minus << 1 | above_minus);
        (down_plus, down_minus) = (minus | !(vertical | plus), plus & vertical);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn full_table(a: &[u8], b: &[u8]) -> usize {
        let mut table = vec![vec![0; b.len() + 1]; a.len() + 1];
        for i in 0..=a.len() {
            for j in 0..=b.len() {
                table[i][j] = if i == 0 || j == 0 {
                    i + j
                } else {
                    let diagonal = table[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
                    diagonal.min(table[i - 1][j] + 1).min(table[i][j - 1] + 1)
                };
            }
        }
        table[a.len()][b.len()]
    }

    #[test]
    fn equals_the_full_table_on_random_sequences() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..600 {
            let (alphabet, longest) = (random.u8(1..12), [3, 70, 200][random.usize(..3)]);
            let [a, b] = [(); 2]
                .map(|()| (0..random.usize(..longest)).map(|_| random.u8(..alphabet)).collect::<Vec<_>>());
            assert_eq!(edit_distance(&a, &b), full_table(&a, &b), "{a:?} {b:?}");
        }
    }
}
