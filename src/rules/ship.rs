//! A stage by water, and a crewed ship that sails on while its passengers rest.

use super::{
    Astray, Change, Distance, Minutes, Position, Secret, Speed, SpeedTerm, Stride, Turn, Walk, World, walk,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vessel {
    Rowboat,
    Keelboat,
    SailingShip,
    Warship,
    Longship,
    Galley,
    /// The table's own, which has oars.
    Own,
    /// The same, with sails alone.
    OwnUnderSail,
}

impl Vessel {
    pub const ALL: [Self; 8] = {
        use Vessel::*;
        [Rowboat, Keelboat, SailingShip, Warship, Longship, Galley, Own, OwnUnderSail]
    };

    /// None for the table's own.
    pub fn speed(self) -> Option<Speed> {
        [3, 2, 4, 5, 6, 8].get(self as usize).map(|&halves| Speed::mph(halves).half())
    }

    pub fn is_a_riverboat(self) -> bool {
        matches!(self, Self::Rowboat | Self::Keelboat)
    }

    pub fn has_sails(self) -> bool {
        self != Self::Rowboat
    }

    pub fn has_oars(self) -> bool {
        !matches!(self, Self::SailingShip | Self::OwnUnderSail)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Wind {
    Fair,
    Head,
    Calm,
}

impl Wind {
    pub const ALL: [Self; 3] = [Self::Fair, Self::Head, Self::Calm];
}

/// Its speed is its stage's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ship {
    pub vessel: Vessel,
    pub is_crewed: bool,
    pub is_at_sea: bool,
    /// What it gains downstream. Upstream it is towed at its own speed.
    pub current: Speed,
    pub wind: Wind,
}

impl Ship {
    pub const USUAL_CURRENT: Speed = Speed::mph(3);
    pub const OPEN_SEA_DC: i16 = 10;

    pub fn of(vessel: Vessel) -> Self {
        Self {
            vessel,
            is_crewed: !vessel.is_a_riverboat(),
            is_at_sea: false,
            current: Speed::ZERO,
            wind: Wind::Fair,
        }
    }

    /// What the wind and the current do to its speed.
    pub fn terms(self) -> impl Iterator<Item = SpeedTerm> {
        let wind = match self.wind {
            Wind::Head if self.vessel.has_sails() => Some(SpeedTerm::Headwind),
            Wind::Calm if !self.vessel.has_oars() => Some(SpeedTerm::Becalmed),
            _ => None,
        };
        wind.into_iter().chain((self.current > Speed::ZERO).then_some(SpeedTerm::Current(self.current)))
    }
}

impl World {
    pub fn ship(&self, stage: usize) -> Option<Ship> {
        self.stage(stage).filter(|stage| stage.mode == super::Mode::Boat)?.ship
    }

    /// The one that the party is on just now.
    pub fn ship_here(&self) -> Option<Ship> {
        self.ship(self.route.locate(self.at).0)
    }

    pub fn is_with_a_crew(&self) -> bool {
        self.ship_here().is_some_and(|ship| ship.is_crewed)
    }

    /// How far a crew takes a resting party. It holds its course, and stops where its stages end.
    pub(super) fn sailing(&self, from: Position, time: Minutes, limit: Distance) -> Walk {
        let stride = |stage| {
            let (ship, own) = (
                self.ship(stage).filter(|ship| ship.is_crewed),
                self.stage(stage).map(|stage| stage.conveyance_speed),
            );
            let speed = ship.zip(own).map(|(ship, own)| {
                ship.terms().fold(own + self.haste(stage), |speed, term| term.after(speed))
            });
            Stride { speed: speed.unwrap_or_default(), wrong_way: false }
        };
        walk(&self.route, from, time, limit.min(self.route.end()), &stride)
    }
}

impl Turn<'_> {
    /// At sea, a crew whose guide has failed lies to until the next success.
    pub(super) fn is_under_sail(&self) -> bool {
        self.world().ship_here().is_some_and(|ship| {
            ship.is_crewed && !(ship.is_at_sea && self.secrets().guidance != super::Guidance::True)
        })
    }

    /// Lets the clock run while the party does not march.
    pub(super) fn idle_until(&mut self, moment: Minutes) {
        let world = self.world();
        if self.is_under_sail() && moment > world.clock {
            let [real, believed] = [self.position(), world.belief().position]
                .map(|from| world.sailing(from, moment - world.clock, world.route.end()));
            // A ship that comes to land, or should have, knows where it is.
            let lands = |way: Walk| way.took < moment - world.clock;
            let (way, lost) = if lands(real) || lands(believed) {
                (real, false)
            } else {
                (believed, self.secrets().is_lost())
            };
            let astray = (lost || real.to != way.to).then_some(Astray { position: real.to, lost });
            let passes_water = world.route.has_water_between(world.at, way.to.at);
            self.change(Change::Sailed(way.to, way.walked));
            if passes_water {
                self.refill();
            }
            if astray != self.secrets().astray {
                self.hide(Secret::Astray(astray));
            }
        }
        self.set_clock(moment);
    }
}
