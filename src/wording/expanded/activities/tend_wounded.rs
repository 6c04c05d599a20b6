//! Tend to the Wounded.

use super::*;
use crate::rules::expanded::{Band, MOST_PATIENTS, WITHOUT_KIT};
use crate::wording::names;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Tend to the Wounded";
    const TASK: &str = "Dress Wounds";
    const BRIEF: &str = "Tend";
    const TOPIC: &str = "wounds";

    fn entry(_: Voice) -> Option<Topic> {
        Some(Topic::new(Self::TOPIC, "Dressing wounds and hit dice", &format!(
            "T Rest and Recuperate dresses one’s own wounds, and Tend to the Wounded those of up to {MOST_PATIENTS} others. Each takes a use of a healer’s kit and a Medicine check. After a success, the patient rolls each hit die twice in this rest and keeps the better.
             A Without a kit the DC is {WITHOUT_KIT} higher.
             S A spent hit die heals its roll plus the Constitution modifier."))
        .table("Hit points\tDC", &mut Band::ALL.into_iter().map(|band| format!("{}\t{}", names::band(band), band.dc()))))
    }
}
