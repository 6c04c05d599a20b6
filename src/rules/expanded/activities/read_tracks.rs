//! Track, to learn what roams nearby. The DM says what the total tells.

use crate::rules::Working;
use crate::rules::expanded::{PaceColumn, Traits, TravelActivity};
use crate::rules::{Skill, Task};

pub const TRAVEL: TravelActivity = TravelActivity {
    task: Task::ReadTracks,
    skills: &[Skill::Survival],
    traits: Traits { focused: true, ..Traits::NONE },
    column: PaceColumn::Tracking,
    dc: |_, _| None,
    outcome: |turn, _, _, roll| turn.explain(Working::Earned((!roll.grade.fails()).into())),
};
