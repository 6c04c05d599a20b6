//! The headings that a spreadsheet's columns go by.

use super::key;
use crate::rules::Skill;

#[derive(Clone, Copy, Debug, PartialEq)]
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

fn among(label: &str, labels: &str) -> bool {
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

pub fn column(heading: &str) -> Option<Column> {
    if heading.len() > 60 {
        return None;
    }
    // "Survival (Wis)", "Wisdom (Survival)" and "Name (required)"
    exactly(heading).or_else(|| {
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
}
