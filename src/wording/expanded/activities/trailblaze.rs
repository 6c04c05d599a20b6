//! Trailblaze.

use super::*;
use crate::rules::Speed;
use crate::rules::expanded::cleared_by;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Trailblaze";
    const TOPIC: &str = "trailblaze";

    fn entry(voice: Voice) -> Option<Topic> {
        let cleared = |grade| voice.units.speed(cleared_by(grade));
        Some(Topic::new(Self::TOPIC, "Trailblaze", &format!(
            "T Athletics against the Navigation DC takes {} off the terrain’s penalty, or {} when it succeeds by 5. A miss by 1 to 4 still takes off {}, and costs a level of exhaustion. The penalty never goes below 0.
             R A miss by 5 or more gains nothing and costs nothing.",
            cleared(Grade::Success), cleared(Grade::Triumph), cleared(Grade::NearMiss),
        )))
    }

    fn result(voice: Voice, _: &Roll, cleared: i16) -> Option<Phrase> {
        Some(match cleared {
            0 => Phrase::bad("clears nothing"),
            _ => Phrase::good(format!("clears up to {}", voice.units.speed(Speed(cleared.into())))),
        })
    }

    fn job_reason(_: Voice, _: &LegPlan, _: &Job) -> String {
        "the miles gained are worth the risk of exhaustion".to_owned()
    }
}
