//! The rules reference: its shape, and the entries that both rule sets share.

use super::units::percent;
use super::{Voice, names};
use crate::rules::{Detail, Difficulty, RuleSetId, Season, Speed, Task, Weather};

/// Where a rule comes from, so that nothing of ours passes as an author's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Text,
    Adapted,
    Srd,
    Ruling,
    Departure,
}

impl Origin {
    pub const ALL: [Self; 5] = [Self::Text, Self::Adapted, Self::Srd, Self::Ruling, Self::Departure];

    pub fn name(self) -> &'static str {
        ["Text", "Adapted", "SRD", "Ruling", "Departure"][self as usize]
    }

    pub fn meaning(self) -> &'static str {
        [
            "from the rule set itself.",
            "from the Realistic Travel chapter by Apostol Apostolov and Kyle Taylor, where our copy of the text is silent.",
            "from the System Reference Document.",
            "ours, to fill a gap.",
            "ours, and bends the letter of the text.",
        ][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Topic {
    pub id: &'static str,
    pub title: &'static str,
    pub rules: Vec<(Origin, String)>,
    /// The first row holds the headings.
    pub table: Vec<Vec<String>>,
}

impl Topic {
    /// Each line of `text` is one rule, and starts with the first letter of its origin and a space.
    pub(super) fn new(id: &'static str, title: &'static str, text: &str) -> Self {
        let rule = |line: &str| {
            let (mark, rule) = line.trim().split_once(' ')?;
            Some((Origin::ALL.into_iter().find(|origin| origin.name().starts_with(mark))?, rule.to_owned()))
        };
        Self { id, title, rules: text.lines().filter_map(rule).collect(), table: Vec::new() }
    }

    /// The cells of `headings` and of each row are divided by a tab.
    pub(super) fn table(mut self, headings: &str, rows: &mut dyn Iterator<Item = String>) -> Self {
        let cells = |row: &str| row.split('\t').map(str::to_owned).collect();
        self.table.push(cells(headings));
        self.table.extend(rows.map(|row| cells(&row)));
        self
    }
}

pub fn topic_of(task: Task) -> &'static str {
    names::task_and_topic(task).1
}

pub(super) fn shared(voice: Voice, rule_set: RuleSetId) -> Vec<Topic> {
    let (rules, units) = (&voice.world.rules, voice.units);
    let slowed = rule_set.profile().uses(Detail::Slowing);
    let speed =
        |slows: Speed| if slowed { format!("\t{}", units.speed(Speed::ZERO - slows)) } else { String::new() };
    let terrain = |id| {
        let ground = rules.ground(id);
        let abundance =
            if slowed { format!("\t{}", names::abundance(ground.abundance)) } else { String::new() };
        format!(
            "{}\t{}\t{}{}{abundance}",
            names::terrain(rules, id),
            names::difficulty(ground.difficulty),
            ground.dc,
            speed(ground.slows)
        )
    };
    let weather = |weather: Weather| {
        let chance = |season: Season| percent(f64::from(season.climate()[weather as usize]) / 20.0);
        format!(
            "{}\t+{}{}\t{}",
            names::weather(weather),
            weather.visibility().dc(),
            speed(weather.visibility().slows()),
            chance(voice.world.season)
        )
    };
    vec![
        Topic::new("terrain", "Terrain", &format!(
            "A Each terrain has a difficulty, which sets the DC. Any trail is Easy, at DC {}.
             R A road or a followed river is Easy too.
             R Travel that crosses into another stage is rolled once, against the stage where it would spend the most time, and the harder on a tie. Each part goes at its own stage’s speed.",
            Difficulty::Easy.dc(),
        ))
        .table(if slowed { "Terrain\tDifficulty\tDC\tSpeed\tFood" } else { "Terrain\tDifficulty\tDC" }, &mut rules.terrain_ids().into_iter().map(terrain)),
        Topic::new("weather", "Weather", &format!(
            "A Poor visibility raises the DC. Only the worst condition counts.
             R The DM sets the weather, or has it rolled at dawn. A day keeps yesterday’s weather {}% of the time, and otherwise takes this season’s chances.",
            Weather::PERSISTENCE,
        ))
        .table(if slowed { "Weather\tDC\tSpeed\tChance" } else { "Weather\tDC\tChance" }, &mut Weather::ALL.into_iter().map(weather)),
        Topic::new("checks", "Checks and dice",
            "D A total that equals the DC succeeds. A natural 1 or 20 is nothing special.
             S Any advantage and any disadvantage cancel.
             R A player calls the total from their own sheet, rolling with advantage or disadvantage as the row says, and Wayfare adds what the journey adds. A blank is rolled by the app. A modifier that nobody entered counts as +0.
             R The DM can change any check’s DC, skill, advantage, bonus or outcome, and allow what is forbidden. A ruled failure finds no food or site, maps nothing, adds 0 to Sneak, and leaves a watcher unaware. A ruled success earns at least the least result.
             R A member at 0 hit points takes no job or watch, notices nothing, and is carried.
             D A long rest counts once in a calendar day, and only if it ends 16 hours or more after the last one. Otherwise it is a short rest.
            R With the house rule for havens, so is any night outside a town, an inn or a stage marked as one.
            R A ruling can be kept, for one member or for anyone, to the end of the stage or from then on."),
        Topic::new("effects", "Features, spells and items",
            "S The ready-made effects follow the System Reference Document, as far as they touch travel.
             R An effect’s bonus or die is added to a called total, so leave it out of the number that you call. Rerolls and least rolls apply only to dice that the app sees.
             R A spell of an hour or so lasts for one stretch of travel. Natural Explorer turns going the wrong way into going slowly.
             S Natural Explorer adds the proficiency bonus to a proficient Intelligence or Wisdom skill that has no Expertise. Create Food and Water feeds 15, a steed counting as three. Tiny Hut holds ten people and no steed."),
        Topic::new("events", "Events and interruptions",
            "R Travel or rest can stop at any hour, and go on with its rolls standing.
             R An event pinned to a place springs as the party reaches it. One pinned to a day or a night springs halfway through the next stretch of it.
             R A watcher rolls when something comes, and not before."),
super::scenes::topic(),
super::hexes::topic(),
        super::pursuit::topic(rule_set),
        super::dates::topic(),
    ]
}

/// Who made the rules, and the notices that their licences ask for.
pub const CREDITS: [&str; 5] = [
    "The Expanded Travel Rules 1.8 are by DracoDruid, who credits u/zmobie’s Braving the Wilds. Terrain, Navigate and the Hidden property are adapted from the Realistic Travel chapter of a GM Binder compendium by Apostol Apostolov and Kyle Taylor.",
    "The Middle-earth shift rules come from a blog post whose author we could not identify.",
    "This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.",
    "This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.",
    "Wayfare is free software under the MIT licence. Its display font is Alegreya, under the SIL Open Font License.",
];
