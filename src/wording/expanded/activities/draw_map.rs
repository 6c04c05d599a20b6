//! Draw a Map.

use super::*;
use crate::rules::Difficulty;
use crate::rules::expanded::MapQuality;
use crate::wording::names;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Draw a Map";
    const TOPIC: &str = "map";

    fn entry(_: Voice) -> Option<Topic> {
        let map_row = |&quality: &MapQuality| {
            let dcs = [Difficulty::Easy, Difficulty::Moderate, Difficulty::Hard]
                .map(|difficulty| quality.dc(difficulty).to_string());
            format!("{}\t{}\t{}", names::map_quality(quality), dcs.join("\t"), quality as u8)
        };
        Some(Topic::new(Self::TOPIC, "Draw a Map",
            "T Each leg’s roll with cartographer’s tools earns a value. The mapper takes −5 if the guide missed by less than 5, and fails if the guide missed by more. The map’s grade is the average over all legs, rounded down.
             R A leg with no mapper, or no guide, is worth 0. Severe terrain uses the Hard column. A finished map can serve as the directions of a later journey.")
        .table("Map\tEasy\tModerate\tHard\tValue", &mut MapQuality::ALL[1..].iter().rev().map(map_row)))
    }

    fn result(_: Voice, _: &Roll, value: i16) -> Option<Phrase> {
        MapQuality::ALL.get(value as usize).map(|&quality| Phrase::plain(names::map_quality(quality)))
    }

    fn job_reason(_: Voice, _: &LegPlan, _: &Job) -> String {
        "has the tools for it".to_owned()
    }
}
