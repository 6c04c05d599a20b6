//! House rules: how a table's game differs from the defaults.

use super::limits::{self, require};
use super::{Distance, Ground, Limit, Minutes, Refusal, Speed, Terrain, TerrainId};
use serde::{Deserialize, Serialize};

/// Every switch is off by default.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Switch {
    Encounters,
    RolledWeather,
    Edition2024,
    IgnoreSlowest,
    HalveExactly,
    NoDaylight,
    RidersDoNotSave,
    PassiveStealth,
    MappedLegsOnly,
    RolledProperties,
    FreeWatches,
    InterruptedSleep,
    NoFood,
    Water,
    PathfindingCostsNothing,
    PaceShiftsDc,
    EveryThirdFailure,
    HardCamps,
    ManyScenes,
    Montage,
    Havens,
    HourlyExposure,
}

/// A quantity in the rules that a table can change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Figure {
    /// The speed of the slow, normal or fast pace.
    PaceSpeed(u8),
    BreakCamp,
    Leg,
    MiddayBreak,
    SetUpCamp,
    /// A full day's distance, by row (pace) and column (mode) of the Middle-earth table.
    DailyDistance(u8, u8),
    MontageScenes,
}

impl Figure {
    /// The default, in the units of [`Speed`], [`Minutes`] or [`Distance`].
    pub fn standard(self) -> i64 {
        match self {
            Self::PaceSpeed(pace) => Speed::mph(2 + i32::from(pace)).0.into(),
            Self::Leg => Minutes::hours(4).0.into(),
            Self::MontageScenes => 3,
            Self::BreakCamp | Self::MiddayBreak | Self::SetUpCamp => Minutes::HOUR.0.into(),
            Self::DailyDistance(pace, mode) => {
                Distance::miles((16 + 4 * i64::from(pace)) * 4_i64.pow(mode.min(2).into())).0
            }
        }
    }

    fn validate(self, value: i64) -> Result<(), Refusal> {
        let (range, limit) = match self {
            Self::PaceSpeed(_) => (Speed::CRAWL.0.into()..=limits::SPEED.0.into(), Limit::Speed),
            Self::MontageScenes => (1..=limits::MONTAGE_SCENES.into(), Limit::Number),
            Self::Leg => (15..=Minutes::hours(12).0.into(), Limit::Time),
            Self::DailyDistance(..) => (Distance::MILE.0..=Distance::miles(3000).0, Limit::Distance),
            _ => (0..=Minutes::hours(4).0.into(), Limit::Time),
        };
        require(range.contains(&value), limit)
    }
}

/// Holds only what differs from the default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HouseRules {
    pub switches: Vec<Switch>,
    pub figures: Vec<(Figure, i64)>,
    pub terrains: Vec<Terrain>,
    #[serde(default)]
    pub calendar: Option<super::Calendar>,
    #[serde(default)]
    pub activities: Vec<super::expanded::OwnActivity>,
}

impl HouseRules {
    pub fn on(&self, switch: Switch) -> bool {
        self.switches.contains(&switch)
    }

    pub fn set_switch(&mut self, switch: Switch, on: bool) {
        self.switches.retain(|&other| other != switch);
        self.switches.extend(on.then_some(switch));
    }

    pub fn figure(&self, figure: Figure) -> i64 {
        let changed = self.figures.iter().find(|entry| entry.0 == figure);
        changed.map_or_else(|| figure.standard(), |entry| entry.1)
    }

    pub fn time(&self, figure: Figure) -> Minutes {
        Minutes(self.figure(figure) as i32)
    }

    pub fn set_figure(&mut self, figure: Figure, value: i64) {
        self.figures.retain(|entry| entry.0 != figure);
        self.figures.extend((value != figure.standard()).then_some((figure, value)));
    }

    pub fn terrain(&self, id: TerrainId) -> Option<&Terrain> {
        self.terrains.iter().find(|terrain| terrain.id == id)
    }

    pub fn ground(&self, id: TerrainId) -> Ground {
        self.terrain(id).map_or_else(|| Ground::standard(id), |terrain| terrain.ground)
    }

    pub fn set_terrain(&mut self, terrain: Terrain) {
        self.terrains.retain(|other| other.id != terrain.id);
        if !terrain.name.is_empty() || terrain.ground != Ground::standard(terrain.id) {
            self.terrains.push(terrain);
        }
    }

    pub fn own_terrains(&self) -> impl Iterator<Item = &Terrain> {
        self.terrains.iter().filter(|terrain| terrain.id.0 >= TerrainId::FIRST_CUSTOM.0)
    }

    /// The standard terrains, then the table's own.
    pub fn terrain_ids(&self) -> Vec<TerrainId> {
        let own = self.own_terrains().map(|terrain| terrain.id);
        (0..Terrain::STANDARD_COUNT as u8).map(TerrainId).chain(own).collect()
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        let longest =
            self.switches.len().max(self.figures.len()).max(self.terrains.len()).max(self.activities.len());
        self.calendar.iter().try_for_each(|calendar| calendar.validate())?;
        self.activities.iter().try_for_each(|own| own.validate())?;
        require(longest <= limits::LIST, Limit::List)?;
        self.figures.iter().try_for_each(|&(figure, value)| figure.validate(value))?;
        self.terrains.iter().try_for_each(|Terrain { name, ground, .. }| {
            limits::name(name)?;
            require((0..=limits::DC).contains(&ground.dc), Limit::Number)?;
            require((Speed::ZERO..=limits::SPEED).contains(&ground.slows), Limit::Speed)
        })
    }
}
