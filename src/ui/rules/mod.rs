//! The Rules tab: the reference, and the table's house rules.

mod house;

pub use house::{house_rules, switch_toggle, terrain};

use super::parts::*;
use super::shell::Table;
use crate::rules::RuleSetId;
use crate::wording::reference::{Origin, Topic};
use crate::wording::{self, Voice, names};

fn entry(topic: &Topic) -> Vec<Node> {
    let rule = |(origin, words): &(Origin, String)| {
        element("P", "", kids![span("badge", origin.name()), " ", words.as_str()])
    };
    kids![
        topic.rules.iter().map(rule).collect::<Vec<_>>(),
        (!topic.table.is_empty()).then(|| table(topic.title, &topic.table))
    ]
}

pub fn topic(voice: Voice, rule_set: RuleSetId, id: &str) -> Sheet {
    let topics = wording::topics(voice, rule_set);
    // A term that only the other rule set explains falls back on the entry about checks.
    let topic =
        topics.iter().find(|topic| topic.id == id).or(topics.iter().find(|topic| topic.id == "checks"));
    Sheet::new(topic.map_or("", |topic| topic.title), topic.map(entry).unwrap_or_default())
}

pub fn screen(Table { model, view, voice }: Table) -> Node {
    let rule_set = view.state().game.id();
    let differences = wording::house::differences(&voice.world.rules, &Default::default(), voice.units);
    let summary = if differences.is_empty() {
        "The rules as written, with no changes".to_owned()
    } else {
        differences.join("; ")
    };
    let topics = wording::topics(voice, rule_set);
    let origin =
        |origin: Origin| element("P", "", kids![span("badge", origin.name()), " ", origin.meaning()]);
    div(
        "page stack",
        kids![
            heading(names::rule_set(rule_set), None),
            rows(kids![menu_row("House rules", &summary, opens(Panel::HouseRules))]),
            div(
                "card rows topics",
                topics.iter().map(|topic| fold(model, topic.id, topic.title, &|| entry(topic))).collect()
            ),
            fold(model, "origins", "Where each rule comes from", &|| Origin::ALL
                .into_iter()
                .map(origin)
                .collect()),
            opener("quiet", "About and credits", Panel::About),
        ],
    )
}
