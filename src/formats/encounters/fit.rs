//! The stages that an imported table is offered to. This part runs in the page.

use super::headings::{DAY, NIGHT, PLACES, has_word};
use crate::rules::{EncounterTable, Mode, Way, World};

pub struct Fit {
    pub stages: Vec<usize>,
    pub by_night: bool,
    /// Its name says where it belongs, so it goes before one whose name does not.
    pub is_particular: bool,
}

/// None for a table that another of `all` rolls on, or that suits no stage.
pub fn fit(world: &World, table: &EncounterTable, all: &[&EncounterTable]) -> Option<Fit> {
    let (name, mark) = (&table.name, format!("[{}]", table.name));
    // In "Forest: Swamp" the column's own word counts.
    let own = name.rsplit(':').find(|part| PLACES.iter().any(|words| has_word(part, words)));
    let suits = |&index: &usize| {
        let (stage, says) =
            (&world.route.stages[index], |place: usize| own.is_none_or(|own| has_word(own, PLACES[place])));
        let is_named =
            !stage.name.is_empty() && name.to_ascii_lowercase().contains(&stage.name.to_ascii_lowercase());
        let by_land = stage.mode != Mode::Boat
            && (says(world.ground(index).land as usize) || stage.way == Way::Road && says(8));
        is_named || by_land || (stage.mode == Mode::Boat || stage.way == Way::River) && says(9)
    };
    let stages: Vec<_> = (0..world.route.stages.len()).filter(suits).collect();
    let is_rolled_on = all.iter().flat_map(|other| &other.rows).any(|row| row.1.contains(&mark));
    let by_night = has_word(name, NIGHT) && !has_word(name, DAY);
    (!is_rolled_on && !stages.is_empty()).then_some(Fit { stages, by_night, is_particular: own.is_some() })
}
