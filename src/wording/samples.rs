//! The sample journeys.

use crate::rules::Skill::*;
use crate::rules::{
    Distance, EffectId, EncounterTable, Feature, HitDice, HouseRules, Item, ItemId, Kind, Land, Member,
    MemberId, Mode, Rarity, Route, RuleSetId, Setup, Sheet, Skill, Stage, TerrainId, Way,
};
use std::sync::Arc;

const SKILLS: [Skill; 9] =
    [Survival, Perception, Investigation, Stealth, Athletics, Constitution, Medicine, AnimalHandling, Arcana];

/// A name, a hit die, and a modifier for each of [`SKILLS`].
type Character = (&'static str, u8, [i8; 9]);

fn party(characters: &[Character]) -> Vec<Member> {
    let member = |(id, &(name, die, modifiers)): (u8, &Character)| {
        let modifiers: Vec<_> = SKILLS.into_iter().zip(modifiers).collect();
        let proficient = modifiers.iter().filter(|entry| entry.1 >= 4).map(|entry| entry.0).collect();
        let sheet = Sheet {
            modifiers,
            proficient,
            hit_dice: HitDice::of(5, die),
            ..Sheet::named(name, Kind::Character)
        };
        Member::new(MemberId(id), sheet)
    };
    (0..).zip(characters).map(member).collect()
}

fn stage(name: &str, miles: i64, terrain: TerrainId, way: Way, town: &str) -> Stage {
    Stage { name: name.to_owned(), way, town: town.to_owned(), ..Stage::new(Distance::miles(miles), terrain) }
}

fn blank(rule_set: RuleSetId) -> Setup {
    Setup { tables: vec![EncounterTable::ready_made()], rules: HouseRules::usual(), ..Setup::new(rule_set) }
}

pub fn sample(rule_set: RuleSetId) -> Setup {
    match rule_set {
        RuleSetId::Expanded => to_highwatch(),
        RuleSetId::MiddleEarth => down_the_river(blank(rule_set)),
    }
}

pub fn to_highwatch() -> Setup {
    let mut setup = blank(RuleSetId::Expanded);
    setup.party = party(&[
        ("Ilyas", 6, [1, 1, 7, 2, -1, 1, 1, 0, 7]),
        ("Maren", 10, [6, 5, 0, 6, 2, 2, 2, 2, 0]),
        ("Torvald", 12, [1, 1, -1, 1, 7, 3, 1, 4, -1]),
        ("Brunna", 8, [4, 4, 0, -1, 2, 2, 7, 4, 0]),
        ("Pip", 8, [0, 3, 4, 10, 0, 1, 0, 0, 1]),
    ]);
    for (who, skill, modifier) in [
        (3, CooksUtensils, 7),
        (4, CartographersTools, 7),
        (2, ConstitutionSave, 6),
        (0, History, 7),
        (1, Nature, 3),
        (2, Intimidation, 4),
        (3, Insight, 7),
        (3, Religion, 3),
        (4, Acrobatics, 7),
        (4, Deception, 5),
        (4, Persuasion, 5),
    ] {
        Arc::make_mut(&mut setup.party[who].sheet).set_modifier(skill, Some(modifier));
    }
    Arc::make_mut(&mut setup.party[1].sheet).fast_tracker = true;
    let mule = Sheet { modifiers: vec![(Constitution, 1)], ..Sheet::named("Thistle", Kind::Animal) };
    setup.party.push(Member::new(MemberId(5), mule));
    setup.effects.push(Feature::Trance.effect(EffectId(0), &setup.party[0], Land::Forest));
    setup.items.push(Item { id: ItemId(0), name: "Tarnished ring".to_owned(), rarity: None, attuned: None });
    setup.rarities.push((ItemId(0), Rarity::Rare));
    setup.supplies.packed = 25;
    setup.supplies.kit_uses = 10;
    let stages = vec![
        stage("King’s Road", 24, TerrainId::FARMLAND, Way::Road, ""),
        stage("Greywood", 32, TerrainId::LIGHT_FOREST, Way::Wild, ""),
        stage("Raven Pass", 18, TerrainId::MOUNTAINS, Way::Wild, "Highwatch"),
    ];
    Setup { route: Route { origin: "Millbrook".to_owned(), stages, ..Route::default() }, ..setup }
}

fn down_the_river(setup: Setup) -> Setup {
    let party = party(&[
        ("Halbeth", 10, [6, 5, 0, 5, 3, 2, 2, 2, 0]),
        ("Orrin", 10, [1, 1, 1, 0, 6, 3, 1, 0, 0]),
        ("Tansy", 8, [4, 2, 1, 7, -1, 1, 2, 2, 0]),
        ("Celwen", 8, [3, 6, 2, 4, 0, 1, 4, 3, 4]),
    ]);
    let stages = vec![
        stage("The Old Road", 36, TerrainId::GRASSLAND, Way::Road, "Stonebridge"),
        stage("The Weathered Hills", 70, TerrainId::HILLS, Way::Wild, ""),
        stage("Blackeaves", 18, TerrainId::DENSE_FOREST, Way::Wild, "Woodmen’s Landing"),
        Stage {
            mode: Mode::Boat,
            ..stage("The Great River", 200, TerrainId::GRASSLAND, Way::River, "Southhaven")
        },
    ];
    Setup { party, route: Route { origin: "Westmarch".to_owned(), stages, ..Route::default() }, ..setup }
}
