//! What things are called on screen.

use super::sets::Wording;
use crate::rules::expanded::{self, Activity, Band, MapQuality};
use crate::rules::{
    Abundance, Aim, Difficulty, Directions, Feature, Grade, HouseRules, Kind, Land, Mode, Rarity, RuleSetId,
    Season, Task, Terrain, TerrainId, Way, Weather, middle_earth, with_rule_set,
};

pub fn rule_set(id: RuleSetId) -> &'static str {
    with_rule_set!(id, Set => Set::NAME)
}

pub fn rule_set_blurb(id: RuleSetId) -> &'static str {
    with_rule_set!(id, Set => Set::BLURB)
}

/// The rule set's three paces, slowest first.
pub fn paces(id: RuleSetId) -> [&'static str; 3] {
    with_rule_set!(id, Set => Set::PACES)
}

pub fn pace(pace: expanded::Pace) -> &'static str {
    paces(RuleSetId::Expanded)[pace as usize]
}

pub fn shift_pace(pace: middle_earth::ShiftPace) -> &'static str {
    paces(RuleSetId::MiddleEarth)[pace as usize]
}

pub fn kind(kind: Kind) -> &'static str {
    ["Character", "Companion", "Animal"][kind as usize]
}

pub fn task(task: Task) -> &'static str {
    task_and_topic(task).0
}

/// A task's name, and the entry of the reference that explains it.
pub(super) fn task_and_topic(task: Task) -> (&'static str, &'static str) {
    match task {
        Task::ForcedMarch => ("Forced march", "march"),
        Task::Search => ("Campsite search", "campsite"),
        Task::AnimalRest => ("Save to rest", "animals"),
        Task::HitDie => ("Hit die", "wounds"),
        Task::Thirst => ("Thirst", "food"),
        Task::Exposure => ("Exposure", "climate"),
        Task::Own => ("That activity", "own"),
        Task::Scene => ("Scene", "scenes"),
        Task::Pathfinding => ("Pathfinding", "shift"),
        Task::Tracking => ("Tracking", "shift"),
        Task::Stealth => ("Stealth", "shift"),
        Task::Foraging => ("Foraging", "shift"),
        of_an_activity => super::expanded::activities::task_and_topic(of_an_activity),
    }
}

impl<'a> super::Voice<'a> {
    pub(super) fn own_activity(&self, id: u8) -> &'a str {
        self.world.rules.activity(id).map_or("An activity", |own| &own.name)
    }

    pub fn activity(&self, activity: Activity) -> &'a str {
        match activity {
            Activity::Own(own) => self.own_activity(own.id),
            Activity::SitOut => "Sit this leg out",
            _ => activity.task().map_or("Just travel", task),
        }
    }
}

pub fn standing(standing: expanded::Standing) -> &'static str {
    ["Advantage", "Plain", "Disadvantage", "Forbidden"][standing as usize]
}

const TERRAINS: [&str; Terrain::STANDARD_COUNT] = [
    "Farmland",
    "Grassland",
    "Foothills",
    "Light forest",
    "Hills",
    "Scrub",
    "Rocky desert",
    "Wasteland",
    "Glacier",
    "Dense forest",
    "Jungle",
    "Moor",
    "Tundra",
    "Sand desert",
    "Mountains",
    "Swamp",
    "Dense jungle",
    "High mountains",
];

pub fn terrain(rules: &HouseRules, id: TerrainId) -> &str {
    let own = rules.terrain(id).map(|terrain| terrain.name.as_str()).filter(|name| !name.is_empty());
    own.or(TERRAINS.get(usize::from(id.0)).copied()).unwrap_or(TERRAINS[1])
}

pub fn difficulty(difficulty: Difficulty) -> &'static str {
    ["Easy", "Moderate", "Hard", "Severe"][difficulty as usize]
}

pub fn abundance(abundance: Abundance) -> &'static str {
    ["Plenty", "Average", "Scarce", "Barren"][abundance as usize]
}

pub fn land(land: Land) -> &'static str {
    ["Grassland", "Forest", "Hills", "Mountain", "Desert", "Swamp", "Arctic", "Coast"][land as usize]
}

pub fn way(way: Way) -> &'static str {
    ["No path", "Trail", "Road", "River"][way as usize]
}

pub fn mode(mode: Mode) -> &'static str {
    ["On foot", "On horse", "By boat", "By wagon"][mode as usize]
}

pub fn directions(directions: Directions) -> &'static str {
    ["Detailed map", "Simple or outdated map", "Crude map or general directions", "Obscure hints"]
        [directions as usize]
}

pub fn season(season: Season) -> &'static str {
    ["Spring", "Summer", "Autumn", "Winter"][season as usize]
}

pub fn weather(weather: Weather) -> &'static str {
    ["Clear", "Cloudy", "Fog", "Rain", "Storm", "Snowfall", "Heat"][weather as usize]
}

pub fn rarity(rarity: Rarity) -> &'static str {
    ["Common", "Uncommon", "Rare", "Very Rare", "Legendary", "Artifact"][rarity as usize]
}

pub fn map_quality(quality: MapQuality) -> &'static str {
    ["Wasted Effort", "Crude Map", "Simple Map", "Detailed Map"][quality as usize]
}

pub fn outcome(grade: Grade) -> &'static str {
    ["Fails by 5 or more", "Fails by less than 5", "As rolled", "Succeeds", "Succeeds by 5 or more"]
        [grade as usize]
}

pub fn band(band: Band) -> &'static str {
    ["Above 75%", "Above 50%", "Above 25%", "25% or less"][band as usize]
}

pub fn aim(aim: Aim) -> &'static str {
    ["Fast", "Safe", "Fed", "Unseen", "Usual"][aim as usize]
}

pub fn feature(feature: Feature) -> &'static str {
    match feature {
        Feature::NaturalExplorer => "Natural Explorer",
        Feature::Trance => "Trance",
        Feature::HalflingLucky => "Halfling Lucky",
        Feature::ReliableTalent => "Reliable Talent",
        Feature::BardicInspiration => "Bardic Inspiration",
        Feature::Guidance => "Guidance",
        Feature::PassWithoutTrace => "Pass without Trace",
        Feature::Goodberry => "Goodberry",
        Feature::CreateFoodAndWater => "Create Food and Water",
        Feature::TinyHut => "Tiny Hut",
        Feature::Alarm => "Alarm",
    }
}
