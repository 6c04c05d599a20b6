//! A leg or a rest that has stopped for an encounter, and what the DM needs to run it.

use super::limits::{self, require};
use super::scenes::Showing;
use super::{Change, Check, EffectId, Factor, Limit, MemberId, Minutes, Refusal, Secret, Turn};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Interruption {
    /// The plain line that sprang; empty when the table asked to stop.
    pub event: String,
    /// The scene that waits for the party's answer.
    #[serde(default)]
    pub scene: Option<Showing>,
    /// Once a scene has been answered: whether it came to blows.
    #[serde(default)]
    pub is_a_fight: Option<bool>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Then {
    #[default]
    GoOn,
    ShortRest,
    /// End the leg where the party stands.
    StopHere,
}

/// What the table notes once the encounter is over.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Aftermath {
    pub lost_time: Minutes,
    pub fought: bool,
    /// Hit points lost, by those whose hit points the app tracks.
    pub wounds: Vec<(MemberId, u16)>,
    pub then: Then,
    /// The threat's Stealth, which only the DM knows.
    pub stealth: Option<i16>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    Watching,
    Awake,
    Distracted,
    Away,
    Asleep,
    /// A watcher whose roll the DM has ruled a failure.
    Unaware,
    /// At 0 hit points.
    Down,
    /// In a rest that has no rota, so the table says whether they are awake.
    Resting,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lookout {
    pub who: MemberId,
    pub stance: Stance,
    /// None for one who notices nothing.
    pub perception: Option<i16>,
    /// Whether that score is a Keep Watch roll rather than the passive score.
    pub rolled: bool,
    /// What is in the passive score, beyond the sheet.
    pub factors: Vec<Factor>,
}

impl Lookout {
    pub fn notices(&self, stealth: i16) -> bool {
        self.perception.is_some_and(|perception| perception >= stealth)
    }
}

/// Somebody whose roll can turn up what lies along the way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scout {
    pub who: MemberId,
    pub total: i16,
    /// Whether it made the Navigation DC.
    pub passed: bool,
    /// They see threats and obstacles first, and do not only discover finds.
    pub ranges_ahead: bool,
}

impl Scout {
    pub(super) fn of(who: MemberId, roll: super::turn::Outcome, ranges_ahead: bool) -> Self {
        let total = match roll.grade.passes() {
            true if roll.ruled => limits::DC,
            false if roll.ruled => i16::MIN,
            _ => roll.total,
        };
        Self { who, total, passed: roll.grade.passes(), ranges_ahead }
    }

    pub fn reaches(&self, dc: Option<i16>) -> bool {
        dc.map_or(self.passed, |dc| self.total >= dc)
    }
}

/// How ready the party is at this moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Alert {
    pub lookouts: Vec<Lookout>,
    /// The checks of the watchers who have yet to roll.
    pub unrolled: Vec<Check>,
    pub scouts: Vec<Scout>,
    /// Whoever has read the tracks.
    pub tracker: Option<MemberId>,
    pub resting: bool,
    pub dark: bool,
    pub sneak: Option<i16>,
    /// Whether a group Stealth check passed.
    pub unseen: Option<bool>,
    pub find_dc: Option<i16>,
    pub enter_dc: Option<i16>,
    pub traps_dc: Option<i16>,
    pub alarm: Option<EffectId>,
    /// What the table can do afterwards.
    pub choices: Vec<Then>,
}

impl Turn<'_> {
    pub(super) fn close_scene(&mut self) {
        if self.secrets().scene.is_some() {
            self.hide(Secret::SceneClosed);
        }
    }

    /// Ends the interruption, with its wounds and its lost time.
    pub(super) fn settle(&mut self, aftermath: &Aftermath) -> Result<(), Refusal> {
        require((Minutes::ZERO..=limits::STEP_LENGTH).contains(&aftermath.lost_time), Limit::Time)?;
        self.change(Change::Resumed);
        self.close_scene();
        for &(who, lost) in &aftermath.wounds {
            self.change_hit_points(who, -i32::from(lost));
        }
        self.set_clock(self.world().clock + aftermath.lost_time);
        Ok(())
    }
}
