//! Navigate.

use super::*;
use crate::rules::{Directions, Guidance};
use crate::wording::names;
use crate::wording::units::signed;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Navigate";
    const TOPIC: &str = "navigate";

    fn entry(_: Voice) -> Option<Topic> {
        Some(Topic::new(Self::TOPIC, "Navigate",
            "A The guide rolls Survival or navigator’s tools against the Navigation DC, which is terrain plus visibility, changed by the party’s directions. A miss by 1 to 4 halves the speed. A miss by 5 or more also leads the wrong way. A total of 5 or less gets the party lost.
             R Miles the wrong way must be walked back, but one leg never leaves the party further off than twice its own distance. The next success ends being lost.
             R After any failure the party believes that it went forward. Roads and rivers need no guide. Elsewhere, no guide means the wrong way at half speed.")
        .table("Directions\tDC", &mut Directions::ALL.into_iter().map(|directions| format!("{}\t{}", names::directions(directions), signed(directions.dc())))))
    }

    fn hint(row: &JobRow) -> Option<Phrase> {
        if row.terms.guide != Some(Activity::Navigate) {
            return Some(Phrase::plain("No check is needed on this leg"));
        }
        let change = row.world.directions_in(row.terms.stage).dc();
        (change != 0).then(|| Phrase::plain(format!("directions: DC {}", signed(change))).about(Self::TOPIC))
    }

    fn result(_: Voice, _: &Roll, led: i16) -> Option<Phrase> {
        Some(Phrase::secret(match Guidance::ALL.get(led as usize)? {
            Guidance::True => "on course",
            Guidance::Slowed => "on course at half speed",
            Guidance::WrongWay => "the wrong way at half speed",
            Guidance::Lost => "lost, the wrong way at half speed",
        }))
    }

    fn job_reason(_: Voice, plan: &LegPlan, _: &Job) -> String {
        let is_shared = plan.doing(Activity::Navigate).count() > 1;
        if is_shared {
            "a second guide is worth more than another job"
        } else {
            "the likeliest to hold the course"
        }
        .to_owned()
    }
}
