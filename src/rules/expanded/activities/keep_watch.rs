//! Keep Watch.

use crate::rules::expanded::{
    CampActivity, Expanded, ExpandedEvent, Hours, Pace, PaceColumn, Traits, TravelActivity, Work,
    passive_perception,
};
use crate::rules::turn::Outcome;
use crate::rules::{Check, MemberId, RollKey, RuleSet, Skill, Task, Turn};

pub const TRAVEL: TravelActivity = TravelActivity {
    task: Task::KeepWatch,
    skills: &[Skill::Perception],
    traits: Traits::NONE,
    column: PaceColumn::Brisk,
    dc: |_, _| None,
    outcome: |turn, rolling, job, roll| {
        let (fast, land) = (rolling.terms.gait.pace == Pace::Fast, rolling.terms.ground.land);
        let (passive, _) = passive_perception(turn.world(), job.who, false, fast, land);
        rolling.leg.watch.push((job.who, score(roll, passive)));
    },
};

pub const CAMP: CampActivity = CampActivity {
    check: Some((Task::KeepWatch, Skill::Perception)),
    traits: TRAVEL.traits,
    // A night's watches are kept on the rota.
    hours: Hours::ShortRestOnly,
    start: |_, _, _| Work::KeepWatch,
    outcome: |rules, turn, _, chores| chores.iter().for_each(|one| rules.keep_watch(turn, one.who, one.hour)),
    ..CampActivity::USUAL
};

fn score(roll: Outcome, passive: i16) -> Option<i16> {
    (!roll.grade.fails()).then_some(roll.total.max(passive))
}

impl Expanded {
    pub(in crate::rules::expanded) fn keep_watch(&mut self, turn: &mut Turn, who: MemberId, nth: u8) {
        if !turn.is_at_the_table() {
            self.roll_watch(
                turn,
                turn.camp_check(RollKey::nth(who, Task::KeepWatch, nth), Skill::Perception, None),
            );
        }
    }

    pub(in crate::rules::expanded) fn roll_watch(&mut self, turn: &mut Turn, check: Check) {
        let (RollKey { who, nth, .. }, land) = (check.key, turn.world().ground(turn.stage()).land);
        let fast = self.rest.is_none() && self.leg.as_ref().is_some_and(|leg| leg.gait.pace == Pace::Fast);
        let roll = turn.roll(check);
        let (passive, _) = passive_perception(turn.world(), who, false, fast, land);
        self.emit(turn, ExpandedEvent::Watched { who, nth, score: score(roll, passive) });
    }
}
