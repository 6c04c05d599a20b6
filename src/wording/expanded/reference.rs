//! The Expanded Travel Rules in our own words, with the figures that the engine uses.

use crate::rules::expanded::{
    Activity, Band, COOK_DC, Defences, FREE_HOURS, MOST_PATIENTS, MapQuality, Pace, SCOUT_BONUS, Site,
    THIRST_DC, WITHOUT_KIT, cleared_by, forage_thresholds,
};
use crate::rules::{
    Abundance, Batch, Difficulty, Directions, Figure, Grade, Minutes, Rarity, Season, Sheet, Speed,
};
use crate::wording::reference::Topic;
use crate::wording::units::{clock, duration, signed};
use crate::wording::{Voice, names};

pub fn topics(voice: Voice) -> Vec<Topic> {
    let mut topics = the_day(voice);
    topics.extend(on_the_march(voice));
    topics.extend(in_camp());
    topics
}

fn the_day(voice: Voice) -> Vec<Topic> {
    let (rules, units) = (&voice.world.rules, voice.units);
    let time = |figure| duration(rules.time(figure));
    let standing = |activity| {
        let cells = Pace::ALL.map(|pace| {
            ["Advantage", "Plain", "Disadvantage", "Forbidden"]
                [pace.standing(activity, &Sheet::default()) as usize]
        });
        format!("{}\t{}", names::activity(activity), cells.join("\t"))
    };
    let speeds = Pace::ALL.map(|pace| units.speed(pace.speed(rules))).join("\t");
    let days = Pace::ALL.map(|pace| units.brief(pace.speed(rules) * Minutes::hours(FREE_HOURS))).join("\t");
    let traits = |activity: Activity| {
        let traits = activity.traits();
        let all = [
            (traits.dangerous, "Dangerous"),
            (traits.distracting, "Distracting"),
            (traits.exhausting, "Exhausting"),
            (traits.focused, "Focused"),
        ];
        let held: Vec<_> = all.into_iter().filter(|entry| entry.0).map(|entry| entry.1).collect();
        format!(
            "{}\t{}\t{}",
            names::activity(activity),
            names::skill(activity.skill(&Sheet::default())),
            held.join(", ")
        )
    };
    vec![
        Topic::new("day", "The travelling day", &format!(
            "T A day holds two legs of 3 to 5 hours, a break between them, and a camp. Daylight depends on the season.
             R The party wakes at sunrise and takes {} to break camp. A leg lasts {}, the midday break {}, and setting up camp {}. The next day starts at sunrise, or 8 hours after camp is set if that is later.
             R Night begins at sunset. A leg that starts after it has the visibility of a storm.",
            time(Figure::BreakCamp), time(Figure::Leg), time(Figure::MiddayBreak), time(Figure::SetUpCamp),
        ))
        .table("Season\tSunrise\tSunset", &mut Season::ALL.into_iter().map(|season| format!("{}\t{}\t{}", names::season(season), clock(season.sunrise()), clock(season.sunset())))),
        Topic::new("pace", "Pace",
            "T The pace sets the speed, and makes each activity favored, associated, hindered or forbidden. A ranger tracks as easily as others navigate.
             A Favored means advantage, and hindered means disadvantage.")
        .table("Activity\tSlow\tNormal\tFast", &mut [format!("Speed\t{speeds}"), format!("In a day\t{days}")].into_iter().chain(Activity::ROLLED.map(standing))),
        Topic::new("speed", "Speed and distance", &format!(
            "A Start from the pace. Take off what the terrain costs after Trailblaze, and what poor visibility costs, down to {crawl} at least.
             R The slowest member on their own feet sets the pace: half at exhaustion 2, and none at 5. A rider goes by the mount. A boat or a wagon has its own speed instead.
             T A guide who fails halves the speed, rounded down.
             D A party that can move at all makes at least {crawl}.
             R Speed and modifiers are fixed as a leg starts.",
            crawl = units.speed(Speed::CRAWL),
        )),
        Topic::new("march", "Forced march", &format!(
            "T After {FREE_HOURS} hours of travel, everyone makes a Constitution save at the end of each further hour, at DC 10 plus 1 for each hour over. A failure is a level of exhaustion. A slow pace gives {}, and a fast one {}.
             R The hours count from the last long rest, and animals save too.",
            signed(Pace::Slow.march_bonus()), signed(Pace::Fast.march_bonus()),
        )),
        Topic::new("traits", "Dangerous, Distracting, Exhausting, Focused",
            "T A Dangerous activity takes a character away from the group. A Distracting one costs 5 passive Perception. A second Exhausting one in a day costs a level of exhaustion. At most two share a Focused one, and the higher result counts.
             R Each further Exhausting activity costs another level, failed or not. There is no Help action: the second Focused place is the help.")
        .table("Activity\tSkill\tTraits", &mut Activity::ROLLED.into_iter().map(traits)),
        Topic::new("exhaustion", "Exhaustion",
            "S In the 2014 rules the levels add up: 1, disadvantage on checks; 2, half speed; 3, disadvantage on attacks and saves; 4, half maximum hit points; 5, no speed; 6, death.
             S In the 2024 rules each level is −2 on every d20, and 6 is death.
             R Under the 2024 rules a walker at level 3 or more holds the party to a slow pace. At level 6 a member leaves the march, and the DM decides the rest."),
    ]
}

fn on_the_march(voice: Voice) -> Vec<Topic> {
    let cleared = |grade| voice.units.speed(cleared_by(grade));
    let map_row = |&quality: &MapQuality| {
        let dcs = [Difficulty::Easy, Difficulty::Moderate, Difficulty::Hard]
            .map(|difficulty| quality.dc(difficulty).to_string());
        format!("{}\t{}\t{}", names::map_quality(quality), dcs.join("\t"), quality as u8)
    };
    let forage_row = |rations: usize| {
        let cells = Abundance::ALL.map(|abundance| {
            forage_thresholds(abundance)
                .nth(rations - 1)
                .map_or_else(|| "–".to_owned(), |total| total.to_string())
        });
        format!("{rations}\t{}", cells.join("\t"))
    };
    vec![
        Topic::new("navigate", "Navigate",
            "A The guide rolls Survival or navigator’s tools against the Navigation DC, which is terrain plus visibility, changed by the party’s directions. A miss by 1 to 4 halves the speed. A miss by 5 or more also leads the wrong way. A total of 5 or less gets the party lost.
             R Miles the wrong way must be walked back, but one leg never leaves the party further off than twice its own distance. The next success ends being lost.
             R After any failure the party believes that it went forward. Roads and rivers need no guide. Elsewhere, no guide means the wrong way at half speed.")
        .table("Directions\tDC", &mut Directions::ALL.into_iter().map(|directions| format!("{}\t{}", names::directions(directions), signed(directions.dc())))),
        Topic::new("scout", "Scout", &format!(
            "T A scout rolls Investigation to find what lies ahead. Making the Navigation DC gives one companion +{SCOUT_BONUS} on their activity.
             R The companion is named beforehand and is not a scout. Nobody gets the bonus twice, nor on a save or a search.")),
        Topic::new("trailblaze", "Trailblaze", &format!(
            "T Athletics against the Navigation DC takes {} off the terrain’s penalty, or {} when it succeeds by 5. A miss by 1 to 4 still takes off {}, and costs a level of exhaustion. The penalty never goes below 0.
             R A miss by 5 or more gains nothing and costs nothing.",
            cleared(Grade::Success), cleared(Grade::Triumph), cleared(Grade::NearMiss),
        )),
        Topic::new("track", "Track",
            "T Following a quarry takes the place of Navigate, with the same outcomes. The DC is the Navigation DC, or the quarry’s Sneak if that is higher. Reading tracks tells the party what roams nearby, at a DC that the DM sets.
             R A quarry must be tracked on roads too, and directions do not help. The two uses are separate Focused groups."),
        Topic::new("forage", "Hunt & Forage",
            "T A Survival total brings in fresh rations by the land’s abundance. In camp the roll has advantage.
             R Foragers add up, and the food arrives at the end of the leg. In camp each can forage once a rest, before the cooking.")
        .table("Rations\tPlenty\tAverage\tScarce\tBarren", &mut (1..=8).map(forage_row)),
        Topic::new("watch", "Keep Watch",
            "T A watcher uses a Perception roll or their passive score, whichever is higher. A fast pace costs everyone 5 passive Perception.
             S Exhaustion under the 2014 rules costs another 5.
             R The penalties add up."),
        Topic::new("sneak", "Sneak",
            "T The sneakers’ Stealth totals are added, and divided by the size of the group, rounding down.
             R The group is the people who are with it: not animals, nor those who are away."),
        Topic::new("map", "Draw a Map",
            "T Each leg’s roll with cartographer’s tools earns a value. The mapper takes −5 if the guide missed by less than 5, and fails if the guide missed by more. The map’s grade is the average over all legs, rounded down.
             R A leg with no mapper, or no guide, is worth 0. Severe terrain uses the Hard column. A finished map can serve as the directions of a later journey.")
        .table("Map\tEasy\tModerate\tHard\tValue", &mut MapQuality::ALL[1..].iter().rev().map(map_row)),
    ]
}

fn in_camp() -> Vec<Topic> {
    let (once, twice) = (Site::dc(1).unwrap_or_default(), Site::dc(2).unwrap_or_default());
    vec![
        Topic::new("campsite", "Finding a campsite", &format!(
            "T After the last leg its scouts search with Investigation, and its watchers with Perception at a disadvantage. At night only scouts search, at a disadvantage. To search again, travel another hour.
             T A site can be Comfortable, and Defendable at DC {once}, or {twice} if taken twice.
             A It can be Hidden in the same way.
             R The best roll is offered, and under 5 finds nothing. A party that stays put searches once a day, and makes do with bare ground if it finds nothing. An inn needs no search, and is Comfortable."))
        .table("Search\tProperties", &mut (5..=30).step_by(5).map(|total| format!("{total}\t{}", Site::properties_for(total).unwrap_or(0)))),
        Topic::new("rota", "Camp activities and watches",
            "T Each activity takes about an hour: one for each hour of a short rest, and two in a long rest. Those who are awake and busy give their passive Perception.
             R Trance allows four, and each hour added to the rest one more. A night has 2-hour watches, and a watch takes an activity. Each keeps one watch, or two with Trance. Sleepers notice nothing.
             T When a Focused activity is repeated, the last result stands."),
        Topic::new("rest", "The long rest",
            "T A Comfortable camp gives back half of a character’s hit dice, at least 1, and one level of exhaustion. Any other gives a quarter of the hit dice, and no exhaustion.
             S All hit points come back to anyone who has at least 1. Exhaustion drops only for those who have eaten.
             R Under the 2024 rules a Comfortable camp gives back all hit dice, and any other half.
             T With Interrupted Sleep, exhaustion drops only after 6 unbroken hours. A watch, a fight or more than 10 minutes awake breaks a sleep."),
        Topic::new("defences", "Camouflage, Fortify and Traps", &format!(
            "T Stealth at DC {0} hides a camp, and Athletics at DC {0} makes it Defendable. The total becomes the DC to find or to enter it. For traps, the Survival total is the DC to find them and to save against them.
             D Work never makes a site worse than it was found.",
            Defences::DC,
        )),
        Topic::new("cook", "Cook Hearty Meal", &format!(
            "T Roll cook’s utensils at DC {COOK_DC}, with one fresh ration a diner. Half as much again gives advantage, and as little as half gives disadvantage. A success gives each diner a quarter of their hit dice, at least 1, once between long rests. A total of 5 or less wastes the food.
             R All the rations go into the pot. The meal feeds as many for the day as it had rations, and the others eat from the packs.")),
        Topic::new("wounds", "Dressing wounds and hit dice", &format!(
            "T Rest and Recuperate dresses one’s own wounds, and Tend to the Wounded those of up to {MOST_PATIENTS} others. Each takes a use of a healer’s kit and a Medicine check. After a success, the patient rolls each hit die twice in this rest and keeps the better.
             A Without a kit the DC is {WITHOUT_KIT} higher.
             S A spent hit die heals its roll plus the Constitution modifier."))
        .table("Hit points\tDC", &mut Band::ALL.into_iter().map(|band| format!("{}\t{}", names::band(band), band.dc()))),
        Topic::new("items", "Identify and Attune",
            "T An Arcana check identifies a magic item, at a DC set by its rarity. An identified item can be attuned in an hour.
             R The DC for Very Rare is ours. Each item can be tried once a rest.")
        .table("Rarity\tDC", &mut Rarity::ALL.into_iter().map(|rarity| format!("{}\t{}", names::rarity(rarity), rarity.identify_dc()))),
        Topic::new("animals", "Tend to your Animals",
            "T Roll Animal Handling against the Navigation DC, 5 higher for animals of a strange kind. After a failure each animal must make a Constitution save to get its long rest.
             R They save as well if nobody has tended them since the last long rest. The dark does not count toward the DC."),
        Topic::new("food", "Food and water", &format!(
            "T Each person needs one ration a day, water included.
             R It is eaten at the long rest, or at sunrise if there was none: fresh first, and the hungriest first. Fresh food keeps for {} days after it is found. Animals graze, but need a feed a day in Barren land.
             S After 3 days plus the Constitution modifier without food, each further day is a level of exhaustion.
             S Where water is tracked, each needs a gallon, and two in heat. Half calls for a DC {THIRST_DC} Constitution save, and less costs a level outright. It costs two for someone already exhausted.",
            Batch::KEEPS_DAYS,
        )),
    ]
}
