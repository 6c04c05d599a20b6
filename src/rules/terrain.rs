//! Kinds of country, and what each does to a traveller.

use super::Speed;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Difficulty {
    Easy,
    Moderate,
    Hard,
    Severe,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Moderate, Self::Hard, Self::Severe];

    pub fn dc(self) -> i16 {
        5 + 5 * self as i16
    }

    pub fn slows(self) -> Speed {
        Speed::mph(self as i32)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Abundance {
    Plenty,
    Average,
    Scarce,
    Barren,
}

impl Abundance {
    pub const ALL: [Self; 4] = [Self::Plenty, Self::Average, Self::Scarce, Self::Barren];
}

/// The family of a terrain: how it is drawn, and what a favored terrain covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Land {
    Grassland,
    Forest,
    Hills,
    Mountain,
    Desert,
    Swamp,
    Arctic,
    Coast,
}

impl Land {
    /// How many hexes deep a party sees from it.
    pub fn sight(self) -> u32 {
        match self {
            Self::Mountain => 3,
            Self::Hills => 2,
            _ => 1,
        }
    }

    pub const ALL: [Self; 8] = {
        use Land::*;
        [Grassland, Forest, Hills, Mountain, Desert, Swamp, Arctic, Coast]
    };
}

/// An index into the standard terrains, or a table's own from [`TerrainId::FIRST_CUSTOM`] up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TerrainId(pub u8);

impl TerrainId {
    pub const FARMLAND: Self = Self(0);
    pub const GRASSLAND: Self = Self(1);
    pub const LIGHT_FOREST: Self = Self(3);
    pub const HILLS: Self = Self(4);
    pub const DENSE_FOREST: Self = Self(9);
    pub const MOOR: Self = Self(11);
    pub const SWAMP: Self = Self(15);
    pub const MOUNTAINS: Self = Self(14);
    pub const FIRST_CUSTOM: Self = Self(100);
}

const STANDARD: [(Difficulty, Abundance, Land); Terrain::STANDARD_COUNT] = {
    use Abundance::*;
    use Difficulty::*;
    [
        (Easy, Plenty, Land::Grassland),     // farmland
        (Easy, Average, Land::Grassland),    // grassland
        (Easy, Average, Land::Hills),        // foothills
        (Moderate, Plenty, Land::Forest),    // light forest
        (Moderate, Average, Land::Hills),    // hills
        (Moderate, Scarce, Land::Grassland), // scrub
        (Moderate, Barren, Land::Desert),    // rocky desert
        (Moderate, Barren, Land::Desert),    // wasteland
        (Moderate, Barren, Land::Arctic),    // glacier
        (Hard, Plenty, Land::Forest),        // dense forest
        (Hard, Plenty, Land::Forest),        // jungle
        (Hard, Scarce, Land::Swamp),         // moor
        (Hard, Scarce, Land::Arctic),        // tundra
        (Hard, Barren, Land::Desert),        // sand desert
        (Hard, Scarce, Land::Mountain),      // mountains
        (Severe, Average, Land::Swamp),      // swamp
        (Severe, Plenty, Land::Forest),      // dense jungle
        (Severe, Barren, Land::Mountain),    // high mountains
    ]
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terrain {
    pub id: TerrainId,
    /// Empty for a standard terrain, which the wording names.
    pub name: String,
    pub ground: Ground,
}

/// What the rules need to know of the country underfoot.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ground {
    pub difficulty: Difficulty,
    pub dc: i16,
    pub slows: Speed,
    pub abundance: Abundance,
    pub land: Land,
}

impl Ground {
    /// The same country at the usual figures of another difficulty.
    pub fn rated(self, difficulty: Difficulty) -> Self {
        Self { difficulty, dc: difficulty.dc(), slows: difficulty.slows(), ..self }
    }

    /// The standard terrain of that id; grassland for any other.
    pub fn standard(id: TerrainId) -> Self {
        let (difficulty, abundance, land) = *STANDARD.get(usize::from(id.0)).unwrap_or(&STANDARD[1]);
        Self { difficulty, dc: difficulty.dc(), slows: difficulty.slows(), abundance, land }
    }
}

impl Terrain {
    pub const STANDARD_COUNT: usize = 18;
}
