//! Magic items that wait to be identified or attuned.

use super::MemberId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ItemId(pub u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Rarity {
    Common,
    #[default]
    Uncommon,
    Rare,
    VeryRare,
    Legendary,
    Artifact,
}

impl Rarity {
    pub const ALL: [Self; 6] = {
        use Rarity::*;
        [Common, Uncommon, Rare, VeryRare, Legendary, Artifact]
    };

    pub fn identify_dc(self) -> i16 {
        [10, 15, 20, 23, 25, 30][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub id: ItemId,
    pub name: String,
    /// Known once the item is identified; until then it is among the secrets.
    pub rarity: Option<Rarity>,
    pub attuned: Option<MemberId>,
}
