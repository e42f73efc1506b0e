//! A time that repeats from one run to the next.

use std::time::{Duration, Instant};

use crate::progress::Cancelled;

/// A time is steady once so many laps in a row have not beaten it by 2%, and all have taken [`LEAST_TIMING`].
const STEADY_LAPS: u32 = 5;
const LEAST_TIMING: Duration = Duration::from_millis(20);
/// Laps that have taken this long together are enough, since a long lap evens out its own noise.
const MOST_TIMING: Duration = Duration::from_millis(500);

/// The shortest of enough laps: whatever else the machine does can only lengthen one.
pub fn steady(mut lap: impl FnMut() -> Result<Duration, Cancelled>) -> Result<Duration, Cancelled> {
    let start = Instant::now();
    let mut best = lap()?;
    let mut unbeaten = 0;
    while start.elapsed() < if unbeaten < STEADY_LAPS { MOST_TIMING } else { LEAST_TIMING } {
        let time = lap()?;
        unbeaten = if time < best.mul_f64(0.98) { 0 } else { unbeaten + 1 };
        best = best.min(time);
    }
    Ok(best)
}
