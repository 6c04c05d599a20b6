//! Exact time, speed and distance. Sums saturate, so that no input can overflow them.

use serde::{Deserialize, Serialize};
use std::ops::{Add, AddAssign, Mul, Sub};

macro_rules! quantity {
    ($(#[$doc:meta])* $name:ident($int:ty)) => {
        $(#[$doc])*
        #[derive(
            Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
        )]
        pub struct $name(pub $int);

        impl $name {
            pub const ZERO: Self = Self(0);
        }

        impl Add for $name {
            type Output = Self;
            fn add(self, other: Self) -> Self {
                Self(self.0.saturating_add(other.0))
            }
        }

        impl AddAssign for $name {
            fn add_assign(&mut self, other: Self) {
                *self = *self + other;
            }
        }

        impl Sub for $name {
            type Output = Self;
            fn sub(self, other: Self) -> Self {
                Self(self.0.saturating_sub(other.0))
            }
        }
    };
}

quantity! {
    /// A length of time, or a moment counted from the midnight that begins day 1.
    Minutes(i32)
}
quantity! {
    /// 1,280 to the mile an hour, so that a tenth of one can be halved seven times.
    Speed(i32)
}
quantity! {
    /// What one unit of [`Speed`] covers in a minute: 76,800 to the mile.
    Distance(i64)
}

impl Minutes {
    pub const HOUR: Self = Self(60);
    pub const DAY: Self = Self(24 * 60);

    pub const fn hours(hours: i32) -> Self {
        Self(hours.saturating_mul(60))
    }

    /// The moment at which a clock shows `time` on `day`.
    pub fn on_day(day: u16, time: Self) -> Self {
        Self((i32::from(day) - 1) * Self::DAY.0) + time
    }

    pub fn whole_hours(self) -> i32 {
        self.0.div_euclid(60)
    }

    pub fn time_of_day(self) -> Self {
        Self(self.0.rem_euclid(Self::DAY.0))
    }

    pub fn calendar_day(self) -> u16 {
        u16::try_from(self.0 / Self::DAY.0 + 1).unwrap_or(u16::MAX)
    }

    pub fn half(self) -> Self {
        Self(self.0 / 2)
    }
}

impl Speed {
    pub const MPH: Self = Self(1280);
    pub const CRAWL: Self = Self(Self::MPH.0 / 2);

    pub const fn mph(miles: i32) -> Self {
        Self(miles.saturating_mul(Self::MPH.0))
    }

    pub fn half(self) -> Self {
        Self(self.0 / 2)
    }

    pub fn rounded_down(self) -> Self {
        Self::mph(self.0 / Self::MPH.0)
    }
}

impl Mul<Minutes> for Speed {
    type Output = Distance;
    fn mul(self, time: Minutes) -> Distance {
        Distance(i64::from(self.0) * i64::from(time.0))
    }
}

impl Distance {
    pub const MILE: Self = Self(Speed::MPH.0 as i64 * 60);

    pub const fn miles(miles: i64) -> Self {
        Self(miles.saturating_mul(Self::MILE.0))
    }

    pub fn in_miles(self) -> f64 {
        self.0 as f64 / Self::MILE.0 as f64
    }

    /// The speed that covers this distance in `time`.
    pub fn per(self, time: Minutes) -> Speed {
        Speed(i32::try_from(self.0 / i64::from(time.0.max(1))).unwrap_or(i32::MAX))
    }
}
