//! What things are called on screen.

use crate::rules::expanded::{self, Activity, Band, MapQuality, Work};
use crate::rules::{
    Abundance, Aim, Difficulty, Directions, Feature, HouseRules, Kind, Land, Mode, Rarity, RuleSetId, Season,
    Skill, Task, Terrain, TerrainId, Way, Weather, middle_earth,
};

pub fn rule_set(id: RuleSetId) -> &'static str {
    ["Expanded Travel Rules", "Middle-earth shifts"][id as usize]
}

pub fn rule_set_blurb(id: RuleSetId) -> &'static str {
    match id {
        RuleSetId::Expanded => "A job for everyone on each leg, campsites, food and watches.",
        RuleSetId::MiddleEarth => "Lighter: four checks a shift, and one morale and exhaustion for all.",
    }
}

/// The rule set's three paces, slowest first.
pub fn paces(id: RuleSetId) -> [&'static str; 3] {
    match id {
        RuleSetId::Expanded => ["Slow", "Normal", "Fast"],
        RuleSetId::MiddleEarth => ["Careful", "Normal", "Rushed"],
    }
}

pub fn pace(pace: expanded::Pace) -> &'static str {
    paces(RuleSetId::Expanded)[pace as usize]
}

pub fn shift_pace(pace: middle_earth::Pace) -> &'static str {
    paces(RuleSetId::MiddleEarth)[pace as usize]
}

pub fn kind(kind: Kind) -> &'static str {
    ["Character", "Companion", "Animal"][kind as usize]
}

pub fn skill(skill: Skill) -> &'static str {
    match skill {
        Skill::Survival => "Survival",
        Skill::Perception => "Perception",
        Skill::Investigation => "Investigation",
        Skill::Stealth => "Stealth",
        Skill::Athletics => "Athletics",
        Skill::ConstitutionSave => "Constitution save",
        Skill::Constitution => "Constitution",
        Skill::Medicine => "Medicine",
        Skill::AnimalHandling => "Animal Handling",
        Skill::Arcana => "Arcana",
        Skill::Nature => "Nature",
        Skill::CartographersTools => "Cartographer’s tools",
        Skill::NavigatorsTools => "Navigator’s tools",
        Skill::CooksUtensils => "Cook’s utensils",
        Skill::Acrobatics => "Acrobatics",
        Skill::History => "History",
        Skill::Insight => "Insight",
    }
}

pub fn task(task: Task) -> &'static str {
    match task {
        Task::DrawMap => "Draw a Map",
        Task::Forage => "Hunt & Forage",
        Task::KeepWatch => "Keep Watch",
        Task::Navigate => "Navigate",
        Task::Scout => "Scout",
        Task::Sneak => "Sneak",
        Task::FollowQuarry => "Track a quarry",
        Task::ReadTracks => "Read tracks",
        Task::Trailblaze => "Trailblaze",
        Task::ForcedMarch => "Forced march",
        Task::Search => "Campsite search",
        Task::Camouflage => "Camouflage Camp",
        Task::Cook => "Cook Hearty Meal",
        Task::Fortify => "Fortify Camp",
        Task::Identify => "Identify Magic Item",
        Task::SetTraps => "Set up Traps",
        Task::DressWounds => "Dress Wounds",
        Task::TendAnimals => "Tend to your Animals",
        Task::AnimalRest => "Save to rest",
        Task::HitDie => "Hit die",
        Task::Thirst => "Thirst",
        Task::Pathfinding => "Pathfinding",
        Task::Tracking => "Tracking",
        Task::Stealth => "Stealth",
        Task::Foraging => "Foraging",
    }
}

pub fn activity(activity: Activity) -> &'static str {
    activity
        .task()
        .map_or(if activity == Activity::SitOut { "Sit this leg out" } else { "Just travel" }, task)
}

pub fn work(work: &Work) -> &'static str {
    match (work, work.task()) {
        (Work::TendWounded(_), _) => "Tend to the Wounded",
        (Work::Recuperate, _) => "Rest and Recuperate",
        (_, Some(check)) => task(check),
        (_, None) => "Attune Magic Item",
    }
}

/// One word, for a cell of the night's rota.
pub fn work_briefly(work: &Work) -> &'static str {
    match work {
        Work::Forage => "Forage",
        Work::Cook => "Cook",
        Work::Camouflage => "Camouflage",
        Work::Fortify => "Fortify",
        Work::SetTraps => "Traps",
        Work::TendAnimals { .. } => "Animals",
        Work::TendWounded(_) => "Tend",
        Work::Recuperate => "Rest",
        Work::Identify(_) => "Identify",
        Work::Attune(_) => "Attune",
        Work::KeepWatch => "Watch",
    }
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

pub fn band(band: Band) -> &'static str {
    ["Above 75%", "Above 50%", "Above 25%", "25% or less"][band as usize]
}

pub fn aim(aim: Aim) -> &'static str {
    ["Fast", "Safe", "Fed", "Unseen"][aim as usize]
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
