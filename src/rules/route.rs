//! A route: stages laid end to end.

use super::chart::Course;
use super::limits::{self, require};
use super::{Abundance, Distance, Limit, Refusal, Speed, TerrainId};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Way {
    #[default]
    Wild,
    Trail,
    Road,
    River,
}

impl Way {
    pub const ALL: [Self; 4] = [Self::Wild, Self::Trail, Self::Road, Self::River];

    /// Whether it can be followed without a guide.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Road | Self::River)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    #[default]
    Foot,
    Horse,
    Boat,
    Wagon,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Water {
    #[default]
    Usual,
    /// It fills the party's containers.
    Plenty,
    /// Foragers find none.
    Dry,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Climate {
    #[default]
    Mild,
    Scorching,
    Cold,
}

/// What the party has to find its way by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Directions {
    DetailedMap,
    #[default]
    SimpleMap,
    CrudeMap,
    ObscureHints,
}

impl Directions {
    pub const ALL: [Self; 4] = [Self::DetailedMap, Self::SimpleMap, Self::CrudeMap, Self::ObscureHints];

    pub fn dc(self) -> i16 {
        5 * self as i16 - 5
    }
}

/// The chance in a hundred of a random encounter, and the table it comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Danger {
    pub by_day: u8,
    pub by_night: u8,
    pub table: u8,
    /// The same as by day, unless set.
    #[serde(default)]
    pub night_table: Option<u8>,
}

impl Danger {
    pub const USUAL: Self = Self { by_day: 15, by_night: 15, table: 0, night_table: None };
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stage {
    pub name: String,
    pub length: Distance,
    pub terrain: TerrainId,
    pub way: Way,
    /// The terrain's own, unless set.
    pub abundance: Option<Abundance>,
    /// The town at its end; empty for none.
    pub town: String,
    pub mode: Mode,
    /// Of a boat or wagon, where the rule set gives it none.
    pub conveyance_speed: Speed,
    /// For the DM alone: the players' route has the usual one everywhere.
    pub danger: Danger,
    #[serde(default)]
    pub course: Option<Course>,
    /// Of a stage by boat.
    #[serde(default)]
    pub ship: Option<super::Ship>,
    #[serde(default)]
    pub water: Water,
    #[serde(default)]
    pub climate: Climate,
    /// Where long rests need a haven, any night in this stage has one.
    #[serde(default)]
    pub is_haven: bool,
}

impl Stage {
    pub fn new(length: Distance, terrain: TerrainId) -> Self {
        Self {
            name: String::new(),
            length,
            terrain,
            way: Way::Wild,
            abundance: None,
            town: String::new(),
            mode: Mode::Foot,
            conveyance_speed: Speed::mph(3),
            danger: Danger::USUAL,
            course: None,
            ship: None,
            water: Water::Usual,
            climate: Climate::Mild,
            is_haven: false,
        }
    }

    fn validate(&self) -> Result<(), Refusal> {
        limits::name(&self.name)?;
        limits::name(&self.town)?;
        require(
            self.course.is_none_or(|course| course.from.is_sound() && course.to.is_sound()),
            Limit::Number,
        )?;
        require(self.length > Distance::ZERO && self.length <= limits::STAGE_LENGTH, Limit::Distance)?;
        require((Speed(1)..=limits::SPEED).contains(&self.conveyance_speed), Limit::Speed)?;
        require(
            self.ship.is_none_or(|ship| (Speed::ZERO..=limits::SPEED).contains(&ship.current)),
            Limit::Speed,
        )?;
        require(self.danger.by_day.max(self.danger.by_night) <= 100, Limit::Number)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Route {
    /// The town that the party sets out from; empty for none.
    pub origin: String,
    pub stages: Vec<Stage>,
    /// The last stage goes on until the table ends the journey.
    pub open_ended: bool,
    /// Its end is only the hex that the party is making for.
    #[serde(default)]
    pub is_a_hexcrawl: bool,
}

impl Route {
    /// Further than any journey within the limits can go.
    pub const HORIZON: Distance = Distance::miles(100_000_000);

    /// The length of a stage that only says where a party stands.
    pub const STANDING: Distance = Distance(1);

    /// Each stage with the distance at which it ends, as entered.
    pub fn ends(&self) -> impl Iterator<Item = (&Stage, Distance)> {
        self.stages.iter().scan(Distance::ZERO, |end, stage| {
            *end += stage.length;
            Some((stage, *end))
        })
    }

    pub fn for_players(self: &Arc<Self>) -> Arc<Self> {
        let mut route = self.clone();
        if self.stages.iter().any(|stage| stage.danger != Danger::USUAL) {
            Arc::make_mut(&mut route).stages.iter_mut().for_each(|stage| stage.danger = Danger::USUAL);
        }
        route
    }

    pub fn length(&self) -> Distance {
        self.ends().last().map_or(Distance::ZERO, |(_, end)| end)
    }

    /// Where travel must stop.
    pub fn end(&self) -> Distance {
        if self.open_ended { Self::HORIZON } else { self.length() }
    }

    /// The stage that a party at `at` walks next, and where it ends.
    pub fn locate(&self, at: Distance) -> (usize, Distance) {
        let last = self.stages.len().saturating_sub(1);
        let ahead = self.ends().enumerate().take(last).find(|(_, (_, end))| *end > at);
        ahead.map_or_else(|| (last, self.end()), |(index, (_, end))| (index, end))
    }

    pub fn town_at(&self, at: Distance) -> Option<&str> {
        let town = if at == Distance::ZERO {
            &self.origin
        } else {
            &self.ends().find(|(_, end)| *end == at)?.0.town
        };
        (!town.is_empty()).then_some(town)
    }

    pub fn next_town(&self, at: Distance) -> Option<(&str, Distance)> {
        let mut towns = self.ends().filter(|(stage, end)| *end > at && !stage.town.is_empty());
        towns.next().map(|(stage, end)| (stage.town.as_str(), end))
    }

    /// Whether a party that goes from one place to the other comes by a town or a river.
    pub fn has_water_between(&self, from: Distance, to: Distance) -> bool {
        let is_on_the_way = |(stage, end): (&Stage, Distance)| {
            let is_wet = (stage.way == Way::River && stage.water != Water::Dry
                || stage.water == Water::Plenty)
                && end - stage.length <= to
                && from <= end;
            is_wet || !stage.town.is_empty() && (from..=to).contains(&end)
        };
        self.town_at(from).is_some() || self.ends().any(is_on_the_way)
    }

    /// Lengthens the last stage, if need be, so that the route reaches `at`.
    pub fn stretch_to(&mut self, at: Distance) {
        let short = (at - self.length()).max(Distance::ZERO);
        self.stages.last_mut().into_iter().for_each(|last| last.length += short);
    }

    /// The part travelled by a party at `at`, as a route that ends there.
    pub fn cut_at(&self, at: Distance) -> Self {
        let (current, _) = self.locate(at - Distance(1));
        let mut stages: Vec<Stage> = self.stages.iter().take(current + 1).cloned().collect();
        let end = stages.iter().fold(Distance::ZERO, |sum, stage| sum + stage.length);
        if let Some(last) = stages.last_mut().filter(|_| end != at) {
            let reached = last.length + (at - end);
            last.course
                .iter_mut()
                .for_each(|course| course.to = course.from.towards(course.to, reached.0, last.length.0));
            last.length = reached;
            last.town.clear();
        }
        Self { origin: self.origin.clone(), stages, ..Self::default() }
    }

    /// The way out as far as `at`, followed by the same way home.
    pub fn turned_back_at(&self, at: Distance) -> Self {
        let mut route = self.cut_at(at);
        for index in (0..route.stages.len()).rev() {
            let town = index.checked_sub(1).map_or(&route.origin, |before| &route.stages[before].town);
            let course = route.stages[index].course.map(|out| Course { from: out.to, to: out.from, ..out });
            // What ran with the boat on the way out tows it home.
            let ship = route.stages[index].ship.map(|out| super::Ship { current: Speed::ZERO, ..out });
            route.stages.push(Stage { town: town.clone(), course, ship, ..route.stages[index].clone() });
        }
        route
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        if self.stages.is_empty() {
            return Err(Refusal::NoRoute);
        }
        require(self.stages.len() <= limits::STAGES, Limit::Stages)?;
        limits::name(&self.origin)?;
        self.stages.iter().try_for_each(Stage::validate)
    }
}
