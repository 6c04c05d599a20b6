//! The Expanded Travel Rules in our own words, with the figures that the engine uses.

use crate::rules::expanded::{Activity, FREE_HOURS, Pace, Site, THIRST_DC};
use crate::rules::{Batch, Figure, Minutes, Season, Sheet, Speed};
use crate::wording::reference::Topic;
use crate::wording::units::{clock, duration, signed};
use crate::wording::{Voice, names};

pub fn topics(voice: Voice) -> Vec<Topic> {
    let mut topics = the_day(voice);
    topics.extend(super::activities::entries(voice));
    topics.extend(in_camp());
    topics.extend(crate::wording::voyage::topics(voice));
    topics.push(super::own::topic(voice));
    topics
}

fn the_day(voice: Voice) -> Vec<Topic> {
    let (rules, units) = (&voice.world.rules, voice.units);
    let time = |figure| duration(rules.time(figure));
    let standing = |activity| {
        let cells = Pace::ALL.map(|pace| names::standing(pace.standing(activity, &Sheet::default())));
        format!("{}\t{}", voice.activity(activity), cells.join("\t"))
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
            voice.activity(activity),
            activity.skill(&Sheet::default()).name(),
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
        .table("Activity\tSlow\tNormal\tFast", &mut [format!("Speed\t{speeds}"), format!("In a day\t{days}")].into_iter().chain(rules.jobs().map(standing))),
        Topic::new("speed", "Speed and distance", &format!(
            "A Start from the pace. Take off what the terrain costs after Trailblaze, and what poor visibility costs, down to {crawl} at least.
             R The slowest member on their own feet sets the pace: half at exhaustion 2, and none at 5. A rider goes by the mount. A boat or a wagon has its own speed instead.
             T A guide who fails halves the speed, rounded down.
             D A party that can move at all makes at least {crawl}.
             R Speed and modifiers are fixed as a leg starts. Ignoring difficult ground speeds the party only if every walker does.",
            crawl = units.speed(Speed::CRAWL),
        )),
        Topic::new("march", "Forced march", &format!(
            "T After {FREE_HOURS} hours of travel, everyone makes a Constitution save at the end of each further hour, at DC 10 plus 1 for each hour over. A failure is a level of exhaustion. A slow pace gives {}, and a fast one {}.
             R The hours count from the last long rest or night outside a haven, and animals save too.",
            signed(Pace::Slow.march_bonus()), signed(Pace::Fast.march_bonus()),
        )),
        Topic::new("traits", "Dangerous, Distracting, Exhausting, Focused",
            "T A Dangerous activity takes a character away from the group. A Distracting one costs 5 passive Perception. A second Exhausting one in a day costs a level of exhaustion. At most two share a Focused one, and the higher result counts.
             R Each further Exhausting activity costs another level, failed or not. There is no Help action: the second Focused place is the help.")
        .table("Activity\tSkill\tTraits", &mut rules.jobs().map(traits)),
        Topic::new("exhaustion", "Exhaustion",
            "S In the 2014 rules the levels add up: 1, disadvantage on checks; 2, half speed; 3, disadvantage on attacks and saves; 4, half maximum hit points; 5, no speed; 6, death.
             S In the 2024 rules each level is −2 on every d20, and 6 is death. The fifth day without food and each one after it cost a level, as does a day with less than half the water. Such a level stays until a full day’s food or water is taken.
             R Under the 2024 rules a walker at level 3 or more holds the party to a slow pace. At level 6 a member leaves the march, and the DM decides the rest."),
    ]
}

fn in_camp() -> Vec<Topic> {
    let (once, twice) = (Site::dc(1).unwrap_or_default(), Site::dc(2).unwrap_or_default());
    vec![
        Topic::new("campsite", "Finding a campsite", &format!(
            "T After the last leg its scouts search with Investigation, and its watchers with Perception at a disadvantage. At night only scouts search, at a disadvantage. To search again, travel another hour.
             T A site can be Comfortable, and Defendable at DC {once}, or {twice} if taken twice.
             A It can be Hidden in the same way.
             R The best roll is offered, and under 5 finds nothing. A party that stays put searches once a day, and makes do with bare ground if it finds nothing. So does one that has searched for an extra hour, by the DM’s leave. An inn needs no search, and is Comfortable."))
        .table("Search\tProperties", &mut (5..=30).step_by(5).map(|total| format!("{total}\t{}", Site::properties_for(total).unwrap_or(0)))),
        Topic::new("rota", "Camp activities and watches",
            "T Each activity takes about an hour: one for each hour of a short rest, and two in a long rest. Those who are awake and busy give their passive Perception.
             R Trance allows four, and each hour added to the rest one more. A night has 2-hour watches, and a watch takes an activity. Each keeps one watch, or two with Trance. One who needs no sleep has six more hours. Sleepers notice nothing.
             T When a Focused activity is repeated, the last result stands."),
        Topic::new("rest", "The long rest",
            "T A Comfortable camp gives back half of a character’s hit dice, at least 1, and one level of exhaustion. Any other gives a quarter of the hit dice, and no exhaustion.
             S All hit points come back to anyone who has at least 1. Exhaustion drops only for those who have eaten.
             R Under the 2024 rules a Comfortable camp gives back all hit dice, and any other half.
             S A spent hit die heals its roll plus the Constitution modifier: at least 0, or 1 under the 2024 rules.
             T With Interrupted Sleep, exhaustion drops only after 6 unbroken hours. A watch, a fight or more than 10 minutes awake breaks a sleep."),
        Topic::new("food", "Food and water", &format!(
            "T Each person needs one ration a day, water included.
             R It is eaten at the long rest, or at sunrise if there was none: fresh first, and the hungriest first. Fresh food keeps for {} days after it is found. Animals graze, but need a feed a day in Barren land.
             S After 3 days plus the Constitution modifier without food, each further day is a level of exhaustion.
             S Where water is tracked, each needs a gallon, and two in heat. Half calls for a DC {THIRST_DC} Constitution save, and less costs a level outright. It costs two for someone already exhausted.",
            Batch::KEEPS_DAYS,
        )),
    ]
}
