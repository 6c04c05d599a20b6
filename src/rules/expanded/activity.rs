//! What a character can do during a leg.

use crate::rules::{Sheet, Skill, Task};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Activity {
    #[default]
    Nothing,
    /// Not with the party for this leg.
    SitOut,
    Scout,
    Navigate,
    FollowQuarry,
    Trailblaze,
    DrawMap,
    Forage,
    KeepWatch,
    ReadTracks,
    Sneak,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits {
    pub dangerous: bool,
    pub distracting: bool,
    pub exhausting: bool,
    pub focused: bool,
}

impl Traits {
    /// How many can share a Focused activity.
    pub const FOCUSED_PLACES: usize = 2;

    pub fn of(task: Task) -> Self {
        use Task::*;
        let busywork = matches!(
            task,
            DrawMap | Navigate | Trailblaze | Camouflage | Cook | Fortify | SetTraps | TendAnimals
        );
        Self {
            dangerous: matches!(task, Forage | Scout),
            distracting: busywork || task == Identify,
            exhausting: matches!(task, Scout | Trailblaze),
            focused: busywork || matches!(task, FollowQuarry | ReadTracks),
        }
    }
}

impl Activity {
    /// Those with a check, in the order in which they are rolled.
    pub const ROLLED: [Self; 9] = {
        use Activity::*;
        [Scout, Navigate, FollowQuarry, Trailblaze, DrawMap, Forage, KeepWatch, ReadTracks, Sneak]
    };

    pub fn task(self) -> Option<Task> {
        Some(match self {
            Self::Nothing | Self::SitOut => return None,
            Self::Scout => Task::Scout,
            Self::Navigate => Task::Navigate,
            Self::FollowQuarry => Task::FollowQuarry,
            Self::Trailblaze => Task::Trailblaze,
            Self::DrawMap => Task::DrawMap,
            Self::Forage => Task::Forage,
            Self::KeepWatch => Task::KeepWatch,
            Self::ReadTracks => Task::ReadTracks,
            Self::Sneak => Task::Sneak,
        })
    }

    pub fn traits(self) -> Traits {
        self.task().map(Traits::of).unwrap_or_default()
    }

    /// The skill rolled. A navigator uses the better of the two that serve.
    pub fn skill(self, sheet: &Sheet) -> Skill {
        let tools_are_better =
            || sheet.modifier(Skill::NavigatorsTools) > Some(sheet.modifier(Skill::Survival).unwrap_or(0));
        match self {
            Self::Navigate if tools_are_better() => Skill::NavigatorsTools,
            Self::Scout => Skill::Investigation,
            Self::Trailblaze => Skill::Athletics,
            Self::DrawMap => Skill::CartographersTools,
            Self::KeepWatch => Skill::Perception,
            Self::Sneak => Skill::Stealth,
            _ => Skill::Survival,
        }
    }
}
