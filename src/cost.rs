//! Costs: negative natural logarithms of probabilities.

use std::ops::{Add, AddAssign, Mul, Sub};

/// A negative natural logarithm. Costs add along a path, and the least one wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd, serde::Serialize, serde::Deserialize)]
pub struct Cost(pub f32);

impl Cost {
    /// The cost of a certain event.
    pub const ZERO: Cost = Cost(0.0);
    /// The cost of an impossible event.
    pub const INFINITY: Cost = Cost(f32::INFINITY);
}

impl Add for Cost {
    type Output = Cost;
    fn add(self, other: Cost) -> Cost {
        Cost(self.0 + other.0)
    }
}

impl AddAssign for Cost {
    fn add_assign(&mut self, other: Cost) {
        self.0 += other.0;
    }
}

impl Sub for Cost {
    type Output = Cost;
    fn sub(self, other: Cost) -> Cost {
        Cost(self.0 - other.0)
    }
}

impl Mul<f32> for Cost {
    type Output = Cost;
    fn mul(self, weight: f32) -> Cost {
        Cost(self.0 * weight)
    }
}
