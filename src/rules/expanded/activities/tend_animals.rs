//! Tend to your Animals.

use crate::rules::expanded::{CampActivity, Expanded, ExpandedEvent, Work};
use crate::rules::{Refusal, RollKey, RuleSet, Skill, Task, Turn};

/// What animals of a strange kind add to the DC.
const UNFAMILIAR: i16 = 5;

pub const CAMP: CampActivity = CampActivity {
    check: Some((Task::TendAnimals, Skill::AnimalHandling)),
    start: |_, _, _| Work::TendAnimals { unfamiliar: false },
    objection: |world, _, _| world.animals().next().is_none().then_some(Refusal::NoAnimals),
    outcome: |rules, turn, _, chores| {
        let usual = camp_dc(turn);
        let best = turn.work_together(chores, None, &|chore| {
            Some(usual + if chore.work == (Work::TendAnimals { unfamiliar: true }) { UNFAMILIAR } else { 0 })
        });
        rules.emit(turn, ExpandedEvent::AnimalsTended(best.is_some_and(|roll| roll.grade.passes())));
    },
    ..CampActivity::USUAL
};

/// The Navigation DC in camp, where the dark does not count.
fn camp_dc(turn: &Turn) -> i16 {
    turn.world().navigation_dc(turn.stage())
}

impl Expanded {
    /// Animals that were not well tended must save to get anything from the night.
    pub(in crate::rules::expanded) fn settle_animals(&mut self, turn: &mut Turn) {
        let untended = turn.world().animals().filter(|_| !self.animals_tended);
        for who in untended.map(|animal| animal.id).collect::<Vec<_>>() {
            let key = RollKey::new(who, Task::AnimalRest);
            if turn.roll(turn.camp_check(key, Skill::ConstitutionSave, Some(camp_dc(turn)))).grade.fails() {
                self.emit(turn, ExpandedEvent::AnimalRestless(who));
            }
        }
    }
}
