//! Hunt & Forage.

use super::*;
use crate::rules::Abundance;
use crate::rules::expanded::{forage_thresholds, foraged};
use crate::wording::expanded::expected_rations;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Hunt & Forage";
    const BRIEF: &str = "Forage";
    const TOPIC: &str = "forage";
    const CHORE_REASON: &str = "has advantage in camp, and makes the rations last";

    fn entry(_: Voice) -> Option<Topic> {
        let forage_row = |rations: usize| {
            let needed = |abundance| {
                forage_thresholds(abundance)
                    .nth(rations - 1)
                    .map_or_else(|| "–".to_owned(), |total| total.to_string())
            };
            format!("{rations}\t{}", Abundance::ALL.map(needed).join("\t"))
        };
        Some(Topic::new(Self::TOPIC, "Hunt & Forage",
            "T A Survival total brings in fresh rations by the land’s abundance. In camp the roll has advantage.
             R Foragers add up, and the food arrives at the end of the leg. In camp each can forage once a rest, before the cooking.")
        .table("Rations\tPlenty\tAverage\tScarce\tBarren", &mut (1..=8).map(forage_row)))
    }

    fn hint(row: &JobRow) -> Option<Phrase> {
        let mean =
            (row.mean)(&|grade, total| foraged(row.world, row.who, row.terms.ground, grade, total).into());
        Some(Phrase::plain(expected_rations(mean)))
    }

    fn job_reason(_: Voice, _: &LegPlan, _: &Job) -> String {
        "makes the rations last".to_owned()
    }
}
