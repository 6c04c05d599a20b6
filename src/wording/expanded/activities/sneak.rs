//! Sneak.

use super::*;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Sneak";
    const TOPIC: &str = "sneak";

    fn entry(_: Voice) -> Option<Topic> {
        Some(Topic::new(
            Self::TOPIC,
            "Sneak",
            "T The sneakers’ Stealth totals are added, and divided by the size of the group, rounding down.
             R The group is the people who are with it: not animals, nor those who are away.",
        ))
    }

    fn job_reason(_: Voice, _: &LegPlan, _: &Job) -> String {
        "everyone who sneaks raises the party’s result".to_owned()
    }
}
