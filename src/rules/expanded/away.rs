//! Hours or days spent off the road, in a dungeon or a town.

use super::{Due, Expanded, ExpandedEvent, RestPlan};
use crate::rules::{Absence, Refusal, RuleSet, Turn};

impl Expanded {
    /// A party that comes back rested has had a Comfortable long rest each night, and at least one.
    pub(super) fn stay_away(&mut self, turn: &mut Turn, absence: Absence) -> Result<(), Refusal> {
        let back = absence.begin(turn, RestPlan::LONG)?;
        let mut slept = false;
        loop {
            let sunrise = turn.world().sunrise(turn.world().day + 1);
            if sunrise > back {
                break;
            }
            turn.set_clock(sunrise);
            self.spend_night(turn, absence);
            self.new_day(turn);
            slept = true;
        }
        turn.set_clock(back);
        if absence.rested && !slept {
            self.spend_night(turn, absence);
        }
        self.emit(turn, ExpandedEvent::Due(Due::Leg));
        Ok(())
    }

    fn spend_night(&mut self, turn: &mut Turn, absence: Absence) {
        self.eat(turn, !absence.own_food, &[]);
        if absence.rested {
            self.recover(turn, true);
        }
    }
}
