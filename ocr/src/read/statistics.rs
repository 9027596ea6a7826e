//! Averages that a few wild values do not move.

/// The median, and the median distance from it.
pub fn middle_and_spread(values: impl Iterator<Item = f32> + Clone) -> (f32, f32) {
    let middle = median(values.clone());
    (middle, median(values.map(|value| (value - middle).abs())))
}

/// 0 for no values.
pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    let middle = values.len() / 2;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(middle, f32::total_cmp).1 }
}
