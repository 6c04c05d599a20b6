//! Scout.

use super::*;
use crate::rules::expanded::SCOUT_BONUS;
use crate::wording::units::list;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Scout";
    const TOPIC: &str = "scout";

    fn entry(_: Voice) -> Option<Topic> {
        Some(Topic::new(Self::TOPIC, "Scout", &format!(
            "T A scout rolls Investigation to find what lies ahead. Making the Navigation DC gives one companion +{SCOUT_BONUS} on their activity.
             R The companion is named beforehand and is not a scout. Nobody gets the bonus twice, nor on a save or a search.")))
    }

    fn result(voice: Voice, _: &Roll, helped: i16) -> Option<Phrase> {
        Some(Phrase::good(format!("{} gets +{SCOUT_BONUS}", voice.name(MemberId(helped as u8)))))
    }

    fn job_reason(voice: Voice, plan: &LegPlan, job: &Job) -> String {
        let helps = job.helps.map(|who| format!("gives {} +{SCOUT_BONUS}", voice.name(who)));
        let searches = plan.search.then(|| "searches best for a campsite".to_owned());
        list(&helps.into_iter().chain(searches).collect::<Vec<_>>())
    }
}
