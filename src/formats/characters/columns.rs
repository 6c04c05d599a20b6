//! The headings that a spreadsheet's columns go by.

use super::key;
use crate::rules::Skill;
use serde::{Deserialize, Serialize};

/// A heading, and what its column holds.
pub type Meaning = (String, Option<Column>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Column {
    Name,
    /// Stands in for the name where there is none.
    Player,
    Kind,
    Class,
    Level,
    HitDice,
    /// The maximum, or the current number where the maximum has a column too.
    HitPoints,
    MaxHitPoints,
    CurrentHitPoints,
    Exhaustion,
    Passive,
    /// Headed by the skill alone, so it may hold a score instead.
    Bare(Skill),
    Modifier(Skill),
    ConstitutionScore,
    Proficient,
    Features,
    Terrain,
    FastTracker,
}

impl Column {
    /// Those that the DM can give a column.
    pub fn by_hand() -> impl Iterator<Item = Self> {
        use Column::*;
        let own = [
            Name,
            Kind,
            Class,
            Level,
            HitDice,
            MaxHitPoints,
            CurrentHitPoints,
            Exhaustion,
            Passive,
            ConstitutionScore,
        ];
        own.into_iter().chain(Skill::ALL.map(Modifier)).chain([Proficient, Features, Terrain, FastTracker])
    }
}

const HEADINGS: [(Column, &str); 16] = [
    (
        Column::Name,
        "name names character characters charactername charname char pc pcname hero member partymember",
    ),
    (Column::Player, "player players playername"),
    (Column::Kind, "kind type"),
    (Column::Class, "class classes classlevel classandlevel"),
    (Column::Level, "level lvl lv lev characterlevel totallevel"),
    (Column::HitDice, "hitdice hitdie hd"),
    (Column::HitPoints, "hp hitpoints health"),
    (
        Column::MaxHitPoints,
        "maxhp hpmax maximumhp hpmaximum maxhitpoints hitpointsmax maximumhitpoints hitpointmaximum totalhp",
    ),
    (Column::CurrentHitPoints, "currenthp hpcurrent curhp currhp currenthitpoints hitpointscurrent hpnow"),
    (Column::Exhaustion, "exhaustion exhaustionlevel exh"),
    (
        Column::Passive,
        "passive passiveperception perceptionpassive passiveperc passperc passivewisdom passivewisdomperception pp",
    ),
    (Column::ConstitutionScore, "conscore constitutionscore"),
    (Column::Proficient, "proficient proficientin proficiencies skillproficiencies"),
    (Column::Features, "features feature spells traits featuresandspells featuresspells featurestraits"),
    (Column::Terrain, "favoredterrain favouredterrain favoredterrains favouredterrains naturalexplorer"),
    (Column::FastTracker, "fasttracker"),
];

const SHORT: [(Skill, &str); 16] = [
    (Skill::Survival, "surv sur"),
    (Skill::Perception, "perc percep prc"),
    (Skill::Investigation, "inv invest"),
    (Skill::Stealth, "ste stl"),
    (Skill::Athletics, "ath athl"),
    (Skill::ConstitutionSave, "consave consaves consv consavingthrow constitutionsavingthrow savecon"),
    (Skill::Constitution, "con concheck"),
    (Skill::Medicine, "med"),
    (Skill::AnimalHandling, "animal animals handling"),
    (Skill::Arcana, "arc"),
    (Skill::Nature, "nat"),
    (Skill::CartographersTools, "cartographer cartographers cartographertools cartography"),
    (Skill::NavigatorsTools, "navigator navigators navigatortools"),
    (Skill::CooksUtensils, "cook cooks cooking cookutensils cookingutensils cookstools"),
    (Skill::Acrobatics, "acr acro"),
    (Skill::History, "hist"),
];

pub fn among(label: &str, labels: &str) -> bool {
    labels.split(' ').any(|known| known == label)
}

pub fn skill(text: &str) -> Option<Skill> {
    let label = key(text);
    let short = SHORT.iter().find(|entry| among(&label, entry.1)).map(|entry| entry.0);
    short.or(Skill::ALL.into_iter().find(|&skill| key(skill.name()) == label))
}

fn exactly(heading: &str) -> Option<Column> {
    let label = key(heading);
    let plain = HEADINGS.iter().find(|entry| among(&label, entry.1)).map(|entry| entry.0);
    let marked =
        || ["modifier", "mod", "bonus", "check"].iter().find_map(|end| skill(label.strip_suffix(end)?));
    plain.or_else(|| skill(&label).map(Column::Bare)).or_else(|| marked().map(Column::Modifier))
}

/// For a heading of several words, in any order and with any marks between them.
fn by_its_words(heading: &str) -> Option<Column> {
    // "maxHealth" is two words.
    let pairs = heading.chars().zip(heading.chars().skip(1).chain([' ']));
    let spaced: String = pairs
        .flat_map(|(c, next)| [Some(c), (c.is_lowercase() && next.is_uppercase()).then_some(' ')])
        .flatten()
        .collect();
    let words: Vec<_> = spaced
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect();
    let has = |labels| words.iter().any(|word| among(word, labels));
    let only = |labels| {
        words
            .iter()
            .all(|word| among(word, labels) || among(word, "and the of s character char pc total current"))
    };
    let (is_max, is_now) = (has("max maximum total full"), has("current cur curr now remaining left"));
    let named = || words.iter().find_map(|word| skill(word));
    Some(match () {
        _ if has("hp health hit hitpoints hits")
            && only(
                "hp health hit hitpoints hits point points pts max maximum full cur curr now remaining left value",
            ) =>
        {
            match (is_max, is_now) {
                (true, false) => Column::MaxHitPoints,
                (false, true) => Column::CurrentHitPoints,
                _ => Column::HitPoints,
            }
        }
        _ if has("name names")
            && only("name names party member members hero adventurer player full first") =>
        {
            if has("player") && !has("character char pc") { Column::Player } else { Column::Name }
        }
        _ if has("passive pass pas psv p")
            && only("passive pass pas psv p perception perc percep per prc wis wisdom score") =>
        {
            Column::Passive
        }
        _ if has("class classes")
            && only("class classes race species ancestry lineage level levels lvl subclass main es") =>
        {
            Column::Class
        }
        _ if has("level lvl") && only("level lvl") => Column::Level,
        _ if has("con constitution")
            && has("save saves saving st sv")
            && only("con constitution save saves saving st sv throw throws mod modifier bonus") =>
        {
            Column::Modifier(Skill::ConstitutionSave)
        }
        _ if has("skill skills mod modifier bonus")
            && words.iter().filter(|word| !among(word, "skill skills mod modifier bonus total")).count()
                == 1 =>
        {
            Column::Modifier(named()?)
        }
        _ => return None,
    })
}

pub fn column(heading: &str) -> Option<Column> {
    if heading.len() > 60 {
        return None;
    }
    // "Survival (Wis)", "Wisdom (Survival)" and "Name (required)"
    exactly(heading)
        .or_else(|| {
            let (outside, inside) = heading.split_once(['(', '['])?;
            let remark = among(
                &key(inside),
                "str dex con int wis strength dexterity intelligence wisdom required optional s",
            );
            match among(&key(outside), "str dex int wis strength dexterity intelligence wisdom") {
                true => skill(inside).map(Column::Bare),
                false => exactly(outside).filter(|_| remark),
            }
        })
        .or_else(|| by_its_words(heading))
}
