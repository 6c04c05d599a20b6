//! The table's own activities in words.

use crate::rules::expanded::{Activity, OwnActivity};
use crate::wording::reference::Topic;
use crate::wording::{Phrase, Voice, isolated};

/// "Nature or Survival, DC 12, on the way"
pub fn own_terms(own: &OwnActivity) -> String {
    let skills: Vec<_> = Activity::Own(own.job).skills().iter().map(|skill| skill.name()).collect();
    let dc = own.job.dc.map_or_else(|| "the terrain’s DC".to_owned(), |dc| format!("DC {dc}"));
    let place = match (own.on_the_way, own.in_camp) {
        (true, true) => "on the way or in camp",
        (true, false) => "on the way",
        _ => "in camp",
    };
    format!("{}, {dc}, {place}", skills.join(" or "))
}

pub(super) fn stakes(own: &OwnActivity) -> Option<Phrase> {
    let outcomes =
        ["success", "failure"].into_iter().zip(&own.outcomes).filter(|(_, text)| !text.trim().is_empty());
    let stakes: Vec<_> = outcomes.map(|(side, text)| format!("{side}: {}", text.trim())).collect();
    (!stakes.is_empty()).then(|| Phrase::plain(stakes.join(" · ")))
}

pub(super) fn topic(voice: Voice) -> Topic {
    let topic = Topic::new(
        "own",
        "The table’s own activities",
        "R A table makes its own under House rules. Each is one check, for a leg or for an hour in camp, with traits and a standing at each pace like any other. What its success and its failure do is written as a scene’s consequences are.",
    );
    let row = |own: &OwnActivity| {
        format!(
            "{}\t{}\t{}",
            isolated(&own.name),
            own_terms(own),
            stakes(own).unwrap_or_default().text.replace('\t', " ")
        )
    };
    let all = &voice.world.rules.activities;
    if all.is_empty() {
        topic
    } else {
        topic.table("Activity\tCheck\tWhat it does", &mut all.iter().map(row))
    }
}
