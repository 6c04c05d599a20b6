//! Seasons, daylight, weather and what they do to sight.

use super::{Climate, Minutes, Speed, Stage, Water};
use rand::RngExt;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Season {
    #[default]
    Spring,
    Summer,
    Autumn,
    Winter,
}

impl Season {
    pub const ALL: [Self; 4] = [Self::Spring, Self::Summer, Self::Autumn, Self::Winter];

    pub fn sunrise(self) -> Minutes {
        Minutes::hours(match self {
            Self::Spring | Self::Autumn => 6,
            Self::Summer => 4,
            Self::Winter => 8,
        })
    }

    pub fn sunset(self) -> Minutes {
        Minutes::DAY - self.sunrise()
    }

    /// Chances in twenty of each of [`Weather::ALL`] when the weather turns.
    pub fn climate(self) -> [u32; 7] {
        match self {
            Self::Spring => [8, 5, 2, 4, 1, 0, 0],
            Self::Summer => [10, 3, 0, 2, 1, 0, 4],
            Self::Autumn => [5, 6, 3, 4, 2, 0, 0],
            Self::Winter => [5, 6, 2, 1, 1, 5, 0],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Weather {
    #[default]
    Clear,
    Cloudy,
    Fog,
    Rain,
    Storm,
    Snow,
    Heat,
}

impl Weather {
    pub const ALL: [Self; 7] = {
        use Weather::*;
        [Clear, Cloudy, Fog, Rain, Storm, Snow, Heat]
    };
    /// The chance in a hundred that a day keeps yesterday's weather.
    pub const PERSISTENCE: u32 = 40;

    pub fn visibility(self) -> Visibility {
        match self {
            Self::Clear | Self::Cloudy | Self::Heat => Visibility::Good,
            Self::Fog | Self::Rain => Visibility::Poor,
            Self::Storm | Self::Snow => Visibility::Bad,
        }
    }

    /// What rolled weather comes to in a harsh stage.
    pub(super) fn over(self, stage: &Stage) -> Self {
        match (self, stage.climate) {
            (Self::Clear, _) => self,
            (_, Climate::Scorching) => Self::Heat,
            (Self::Rain, Climate::Cold) => Self::Snow,
            (Self::Heat, Climate::Cold) => Self::Clear,
            (Self::Rain, _) if stage.water == Water::Dry => Self::Cloudy,
            _ => self,
        }
    }

    pub(super) fn tomorrow(self, season: Season, dice: &mut impl RngExt) -> Self {
        if dice.random_range(0..100u32) < Self::PERSISTENCE {
            return self;
        }
        let mut roll = dice.random_range(0..20u32);
        for (weather, chance) in Self::ALL.into_iter().zip(season.climate()) {
            if roll < chance {
                return weather;
            }
            roll -= chance;
        }
        self
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Visibility {
    Good,
    Poor,
    Bad,
}

impl Visibility {
    pub fn dc(self) -> i16 {
        match self {
            Self::Good => 0,
            Self::Poor => 3,
            Self::Bad => 5,
        }
    }

    pub fn slows(self) -> Speed {
        Speed::mph(i32::from(self == Self::Bad))
    }
}
