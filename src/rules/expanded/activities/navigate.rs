//! Navigate.

use crate::rules::expanded::{PaceColumn, Traits, TravelActivity};
use crate::rules::{Grade, Guidance, Secret, Skill, Task, Working};

/// A total of this or less gets the party lost, whatever the DC.
const LOST_AT: i16 = 5;

pub const TRAVEL: TravelActivity = TravelActivity {
    task: Task::Navigate,
    skills: &[Skill::Survival, Skill::NavigatorsTools],
    traits: Traits::DISTRACTING_FOCUSED,
    column: PaceColumn::Brisk,
    dc: |terms, world| Some(terms.navigation_dc + world.directions_in(terms.stage).dc()),
    outcome: |turn, rolling, _, roll| {
        let led = guidance(roll.grade, roll.total, roll.ruled, rolling.terms.never_lost);
        turn.hide(Secret::Working(Working::Earned(led as i16)));
        rolling.guide = rolling.guide.max(Some(roll));
    },
};

/// Where a guide's result leads. `ruled` says that the DM chose the grade, which then stands alone;
/// `never_lost`, that an effect keeps the party on its course.
pub fn guidance(grade: Grade, total: i16, ruled: bool, never_lost: bool) -> Guidance {
    let found = match grade {
        _ if total <= LOST_AT && !ruled => Guidance::Lost,
        Grade::Failure => Guidance::WrongWay,
        Grade::NearMiss => Guidance::Slowed,
        _ => Guidance::True,
    };
    match found {
        Guidance::True => found,
        _ if never_lost && !grade.fails() => Guidance::True,
        _ if never_lost => Guidance::Slowed,
        _ => found,
    }
}
