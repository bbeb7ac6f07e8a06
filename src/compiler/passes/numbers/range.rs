//! The values that a number can have.

/// The smallest number above zero.
pub const STEP: f64 = 1.0 / 65536.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    pub low: f64,
    pub high: f64,
    pub is_whole: bool,
}

impl Range {
    pub const ANY: Self = Self { low: -32768.0, high: 32768.0 - STEP, is_whole: false };
    pub const WHOLE: Self = Self::whole(-32768.0, 32767.0);

    pub const fn whole(low: f64, high: f64) -> Self {
        Self { low, high, is_whole: true }
    }

    pub const fn full(is_whole: bool) -> Self {
        if is_whole { Self::WHOLE } else { Self::ANY }
    }

    pub fn fits(self) -> bool {
        self.low >= Self::ANY.low && self.high <= Self::ANY.high
    }

    pub fn wrapped(self) -> Self {
        if self.fits() { self } else { Self::full(self.is_whole) }
    }

    pub fn magnitude(self) -> f64 {
        self.high.max(-self.low)
    }

    pub fn times(self, other: Self) -> Self {
        let corners = [
            self.low * other.low,
            self.low * other.high,
            self.high * other.low,
            self.high * other.high,
        ];
        Self {
            low: corners.into_iter().fold(f64::MAX, f64::min),
            high: corners.into_iter().fold(f64::MIN, f64::max),
            is_whole: self.is_whole && other.is_whole,
        }
    }

    /// Wide enough for any rounding of the values in it.
    pub fn rounded(self, is_whole: bool) -> Self {
        Self { low: self.low.floor(), high: self.high.ceil(), is_whole }
    }
}
