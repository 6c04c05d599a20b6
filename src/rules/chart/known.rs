//! The map as far as the party has seen it.

use super::{Chart, Frame, Hex, Landmark, Point, Tile};
use crate::rules::limits::{self, require};
use crate::rules::{Directions, Distance, Limit, Refusal, Route, World};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sighting {
    pub hex: Hex,
    pub tile: Tile,
    /// What the party's own map of it is worth.
    pub mapped: Option<Directions>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Known {
    pub frame: Frame,
    /// In the order of their hexes.
    pub seen: Vec<Sighting>,
    pub landmarks: Vec<Landmark>,
    /// In a hexcrawl, the way walked and the camps made before the present heading.
    pub trail: Vec<Point>,
    pub camps: Vec<Point>,
}

impl Known {
    pub fn sighting(&self, hex: Hex) -> Option<&Sighting> {
        self.seen.get(self.seen.binary_search_by_key(&hex, |sighting| sighting.hex).ok()?)
    }

    pub fn landmark(&self, hex: Hex) -> Option<&Landmark> {
        self.landmarks.iter().find(|landmark| landmark.hex == hex)
    }

    /// What a look at those hexes would add or put right. `visited` are those whose hidden landmark is found.
    pub fn news(&self, chart: &Chart, hexes: &[Hex], visited: &[Hex]) -> (Vec<Sighting>, Vec<Landmark>) {
        let mut fresh = Self::default();
        for &hex in hexes {
            let (Some(tile), old) = (chart.tile(hex), self.sighting(hex)) else { continue };
            let sighting = Sighting { hex, tile, mapped: old.and_then(|old| old.mapped) };
            let is_open =
                |landmark: &&Landmark| !landmark.is_hidden || landmark.was_visited || visited.contains(&hex);
            let landmark = chart.landmark(hex).filter(is_open).map(Landmark::for_players);
            let landmark = landmark.filter(|new| !new.name.is_empty() && Some(new) != self.landmark(hex));
            fresh.take_in(Some(sighting).filter(|new| Some(new) != old).as_slice(), landmark.as_slice());
        }
        (fresh.seen, fresh.landmarks)
    }

    pub fn take_in(&mut self, seen: &[Sighting], landmarks: &[Landmark]) {
        for &sighting in seen {
            match self.seen.binary_search_by_key(&sighting.hex, |other| other.hex) {
                Ok(place) => self.seen[place] = sighting,
                Err(place) => self.seen.insert(place, sighting),
            }
        }
        for landmark in landmarks {
            crate::rules::change::put(&mut self.landmarks, landmark.clone(), |other| {
                other.hex == landmark.hex
            });
        }
    }

    /// The same hexes, on a chart that has changed.
    pub fn redrawn(&self, chart: &Chart, visited: &[Hex]) -> Self {
        let seen = self
            .seen
            .iter()
            .filter_map(|old| Some(Sighting { tile: chart.tile(old.hex)?, ..*old }))
            .collect();
        let mut known = Self { frame: chart.frame.clone(), seen, landmarks: Vec::new(), ..self.clone() };
        let hexes: Vec<_> = chart
            .landmarks
            .iter()
            .map(|landmark| landmark.hex)
            .filter(|&hex| known.sighting(hex).is_some())
            .collect();
        known.landmarks = known.news(chart, &hexes, visited).1;
        known
    }

    pub(in crate::rules) fn validate(&self) -> Result<(), Refusal> {
        self.frame.validate()?;
        require(self.seen.len() <= limits::HEXES && self.landmarks.len() <= limits::LANDMARKS, Limit::List)
    }
}

impl Route {
    /// Where a place lies on the map, if its stage is traced there.
    pub fn point_at(&self, at: Distance) -> Option<Point> {
        let (stage, end) = self.ends().find(|(_, end)| *end > at).or(self.ends().last())?;
        stage
            .course
            .map(|course| course.from.towards(course.to, (stage.length - (end - at)).0, stage.length.0))
    }

    pub fn hex_of(&self, stage: usize) -> Option<Hex> {
        self.stages.get(stage)?.course?.hex
    }
}

impl World {
    /// The hex that the party believes it is in.
    pub fn hex(&self) -> Option<Hex> {
        self.route.hex_of(self.route.locate(self.at).0)
    }

    /// Whether it has come to the hex that it was making for.
    pub fn awaits_a_heading(&self) -> bool {
        self.route.is_a_hexcrawl && self.at >= self.route.end()
    }

    /// The better of the party's directions and its own map of that stage's hex.
    pub fn directions_in(&self, stage: usize) -> Directions {
        let own = || self.known.as_ref()?.sighting(self.route.hex_of(stage)?)?.mapped;
        own().filter(|own| own.dc() < self.directions.dc()).unwrap_or(self.directions)
    }
}
