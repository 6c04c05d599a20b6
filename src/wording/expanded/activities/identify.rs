//! Identify Magic Item.

use super::*;
use crate::rules::Rarity;
use crate::wording::names;

pub struct Words;

impl ActivityWords for Words {
    const NAME: &str = "Identify Magic Item";
    const BRIEF: &str = "Identify";
    const TOPIC: &str = "items";
    const CHORE_REASON: &str = "the best Arcana with time to spare";

    fn entry(_: Voice) -> Option<Topic> {
        Some(Topic::new(Self::TOPIC, "Identify and Attune",
            "T An Arcana check identifies a magic item, at a DC set by its rarity. An identified item can be attuned in an hour.
             R The DC for Very Rare is ours. Each item can be tried once a rest.")
        .table("Rarity\tDC", &mut Rarity::ALL.into_iter().map(|rarity| format!("{}\t{}", names::rarity(rarity), rarity.identify_dc()))))
    }
}
