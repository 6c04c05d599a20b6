//! Draw a Map.

use crate::rules::expanded::{Expanded, ExpandedEvent, PaceColumn, Traits, TravelActivity};
use crate::rules::{
    Difficulty, Directions, Grade, RuleSet, Secret, Skill, Switch, Task, Turn, Working, World,
};
use serde::{Deserialize, Serialize};

pub const TRAVEL: TravelActivity = TravelActivity {
    task: Task::DrawMap,
    skills: &[Skill::CartographersTools],
    traits: Traits::DISTRACTING_FOCUSED,
    column: PaceColumn::Leisurely,
    dc: |_, _| None,
    outcome: |turn, rolling, _, roll| {
        let value = |total| MapQuality::of(roll.grade, total, rolling.terms.ground.difficulty) as u8;
        let unnoticed = if rolling.map_is_skewed() { GUIDE_MISSED } else { 0 };
        let (believed, real) = (value(roll.total - i16::from(unnoticed)), value(roll.total));
        turn.explain_both(Working::Earned(believed.into()), Working::Earned(real.into()));
        rolling.map = rolling.map.max(Some((believed, real)));
    },
};

/// The mapper's penalty when the guide fails by less than 5.
pub(in crate::rules::expanded) const GUIDE_MISSED: i8 = -5;

/// As a number, the map's value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MapQuality {
    WastedEffort,
    Crude,
    Simple,
    Detailed,
}

impl MapQuality {
    pub const ALL: [Self; 4] = [Self::WastedEffort, Self::Crude, Self::Simple, Self::Detailed];

    /// Severe terrain uses the Hard column.
    pub fn dc(self, difficulty: Difficulty) -> i16 {
        5 * (self as i16 + difficulty.min(Difficulty::Hard) as i16)
    }

    pub fn of(grade: Grade, total: i16, difficulty: Difficulty) -> Self {
        let total = grade.reach(total, Self::Crude.dc(difficulty));
        Self::ALL.into_iter().rfind(|quality| total >= quality.dc(difficulty)).unwrap_or(Self::WastedEffort)
    }

    /// What a finished map of this quality is worth on a later journey.
    pub fn directions(self) -> Option<Directions> {
        [None, Some(Directions::CrudeMap), Some(Directions::SimpleMap), Some(Directions::DetailedMap)]
            [self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MapTally {
    pub legs: u16,
    pub mapped: u16,
    /// As the party rates them.
    pub points: u16,
}

impl MapTally {
    /// The legs that the points are divided by.
    pub fn divisor(&self, world: &World) -> u16 {
        if world.on(Switch::MappedLegsOnly) { self.mapped } else { self.legs }
    }

    /// The grade so far, less the points that the party is wrong about. None if nobody has mapped.
    pub fn quality(&self, world: &World, error: u16) -> Option<MapQuality> {
        let value = self.points.saturating_sub(error).checked_div(self.divisor(world))?;
        MapQuality::ALL.get(usize::from(value)).copied().filter(|_| self.mapped > 0)
    }

    pub(in crate::rules::expanded) fn is_sound(&self) -> bool {
        self.mapped <= self.legs && self.points <= self.mapped.saturating_mul(3)
    }
}

impl Expanded {
    /// Tells the party what its map is really worth.
    pub(in crate::rules::expanded) fn correct_map(&mut self, turn: &mut Turn) {
        let error = turn.secrets().map_error;
        if error > 0 {
            self.emit(turn, ExpandedEvent::MapCorrected(error));
            turn.hide(Secret::MapError(0));
        }
    }
}
