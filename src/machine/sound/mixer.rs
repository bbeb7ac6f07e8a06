//! Sums the channels as PICO-8 does: in pairs, compressing each sum.

use super::TICK;
use super::data::CHANNELS;

/// Sums pass unchanged up to three quarters of full scale.
const KNEE: f32 = 24_576.0;

/// What passes the knee rises at a fifth of the rate in each of three stages. Exports show 1/125
/// for one channel alone, and recordings 1/25 for four whose pairs stay under the knee.
pub fn mix(channels: &[[f32; TICK]; CHANNELS], out: &mut [i16; TICK]) {
    for (index, sample) in out.iter_mut().enumerate() {
        let pair =
            |first: usize| compress(channels[first][index] + channels[first + 1][index], 0.2);
        *sample = round(compress(pair(0) + pair(2), 0.2 * 0.2));
    }
}

fn compress(sum: f32, slope: f32) -> f32 {
    let linear = sum.clamp(-KNEE, KNEE);
    linear + (sum - linear) * slope
}

/// `as i16` does not vectorise.
fn round(sample: f32) -> i16 {
    // Adding this leaves the nearest whole number in the low bits.
    const ROUNDER: f32 = 12_582_912.0;
    (sample.clamp(-32_767.0, 32_767.0) + ROUNDER).to_bits() as i16
}
