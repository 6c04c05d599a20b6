//! What can happen under the Middle-earth rules, and what each happening does to the state.

use super::{MiddleEarth, Night, Shift, ShiftDay, Tracks};
use crate::rules::{Cause, Minutes, Task, World};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum MiddleEarthEvent {
    /// One of a shift's four checks, the group check counting as one.
    Checked {
        task: Task,
        passed: bool,
    },
    ShiftBegun(Shift),
    Marched(Minutes),
    ShiftEnded,
    Morale {
        from: u8,
        to: u8,
        cause: Cause,
    },
    Exhaustion {
        from: u8,
        to: u8,
        cause: Cause,
    },
    NightBegun(Night),
    /// `restored`: the night was a long rest that gave something back.
    DayEnded {
        hungry_days: u8,
        nights_out: u16,
        restored: bool,
    },
    /// A long rest off the road that did not end the day.
    Rested,
    TracksSet(Tracks),
    /// A scene gave the party food, or took what it had found today.
    Provisioned(bool),
}

impl MiddleEarthEvent {
    pub(super) fn apply(&self, rules: &mut MiddleEarth, world: &mut World) {
        if matches!(self, Self::Rested | Self::DayEnded { restored: true, .. }) {
            world.rested_at = Some(world.clock);
        }
        match self {
            Self::Rested => {}
            Self::Provisioned(is_fed) => rules.today.found_food = Some(*is_fed),
            Self::Checked { task, passed } => {
                let today = &mut rules.today;
                today.failures = today.failures.saturating_add(u8::from(!passed));
                if *task == Task::Foraging {
                    today.found_food = today.found_food.max(Some(*passed));
                }
            }
            Self::ShiftBegun(shift) => {
                rules.habit = Some((shift.plan.clone(), shift.stage));
                rules.shift = Some(shift.clone());
            }
            Self::Marched(time) => {
                rules.today.travelled += *time;
                if let Some(shift) = &mut rules.shift {
                    shift.march.elapsed += *time;
                }
            }
            Self::ShiftEnded => {
                let march = rules.shift.take().map(|shift| shift.march);
                rules.today.cut_short =
                    march.is_some_and(|march| march.elapsed < march.length && march.until != Some(world.at));
                rules.today.shifts = rules.today.shifts.saturating_add(1);
            }
            Self::Morale { to, .. } => rules.tracks.morale_lost = *to,
            Self::Exhaustion { to, .. } => rules.tracks.exhaustion = *to,
            Self::NightBegun(night) => rules.night = Some(*night),
            Self::DayEnded { hungry_days, nights_out, .. } => {
                rules.tracks = Tracks { hungry_days: *hungry_days, nights_out: *nights_out, ..rules.tracks };
                rules.today = ShiftDay::default();
                rules.night = None;
            }
            Self::TracksSet(tracks) => rules.tracks = *tracks,
        }
    }
}
