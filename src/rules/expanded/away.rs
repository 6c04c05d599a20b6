//! Hours or days spent off the road, in a dungeon or a town.

use super::{Due, Expanded, ExpandedEvent, RestPlan};
use crate::rules::{Absence, Refusal, RuleSet, Turn};

impl Expanded {
    /// A party that comes back rested has had a Comfortable long rest each night, or else one that
    /// ends as it returns, as far as they count.
    pub(super) fn stay_away(&mut self, turn: &mut Turn, absence: Absence) -> Result<(), Refusal> {
        let back = absence.begin(turn, RestPlan::LONG)?;
        let (first_day, mut is_owed) = (turn.world().day, absence.rested);
        loop {
            let sunrise = turn.world().sunrise(turn.world().day + 1);
            if sunrise > back {
                break;
            }
            turn.set_clock(sunrise);
            self.eat(turn, !absence.own_food, &[]);
            if absence.rested && turn.world().is_rest_due() {
                self.recover(turn, true);
                is_owed = false;
            }
            self.new_day(turn, false);
        }
        turn.set_clock(back);
        if is_owed && turn.rest_counts() {
            if turn.world().day == first_day {
                self.eat(turn, !absence.own_food, &[]);
            }
            self.recover(turn, true);
        }
        self.emit(turn, ExpandedEvent::Due(Due::Leg));
        Ok(())
    }
}
