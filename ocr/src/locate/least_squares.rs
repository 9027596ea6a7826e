/// The weights that best fit `terms · weights = value` over the rows, drawn towards zero by `ridge`.
///
/// The systems here have at most 15 well-scaled unknowns, so the normal equations are accurate enough.
pub fn fit<const N: usize>(rows: impl Iterator<Item = ([f32; N], f32)>, ridge: f64) -> Option<[f32; N]> {
    let mut system = [([0.0_f64; N], 0.0_f64); N];
    for (terms, value) in rows {
        for ((sums, right), term) in system.iter_mut().zip(terms.map(f64::from)) {
            sums.iter_mut().zip(terms).for_each(|(sum, other)| *sum += term * f64::from(other));
            *right += term * f64::from(value);
        }
    }
    system.iter_mut().enumerate().for_each(|(index, (sums, _))| sums[index] += ridge);

    // The matrix is symmetric and positive, so elimination needs no pivoting.
    for column in 0..N {
        let (pivot, pivot_right) = system[column];
        if pivot[column].is_nan() || pivot[column] < 1e-9 {
            return None;
        }
        for (_, (sums, right)) in system.iter_mut().enumerate().filter(|&(index, _)| index != column) {
            let factor = sums[column] / pivot[column];
            sums.iter_mut().zip(pivot).for_each(|(sum, other)| *sum -= factor * other);
            *right -= factor * pivot_right;
        }
    }
    Some(std::array::from_fn(|index| (system[index].1 / system[index].0[index]) as f32))
}
