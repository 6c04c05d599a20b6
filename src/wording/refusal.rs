//! Why something cannot be done.

use super::units::duration;
use super::{Units, Voice, names};
use crate::planner::{Halt, Halted};
use crate::rules::chart::Wayfinder;
use crate::rules::expanded::{MOST_PATIENTS, Traits, stuck_on};
use crate::rules::{Limit, Refusal, Wind, limits};

/// The refusals that name nobody, and so need no journey to explain.
pub fn limit(refusal: Refusal, units: Units) -> String {
    let text = match refusal {
        Refusal::Beyond(limit) => return beyond(limit, units),
        Refusal::Arrived => "The party has arrived. Add a stage to the route to travel on.",
        Refusal::NoHeading => "Pick the hex to head for first.",
        Refusal::NoWayThere => "No way leads there.",
        Refusal::NoSuchThing => "That is no longer there.",
        Refusal::Nameless => "That needs a name, or some text.",
        Refusal::NobodyLeft => "The party needs at least one person who can travel.",
        Refusal::NoRoute => "The route needs at least one stage.",
        Refusal::RouteTooShort => {
            "The route cannot be shorter than the way already travelled, nor a stage than the party’s way into it."
        }
        Refusal::PartyIsThere => "The party is in that stage. Move it first, with Adjust place and time.",
        Refusal::PinBehind => {
            "The party is already past that. Pin the event to a place or a day still to come."
        }
        Refusal::PinBeyond => "That lies beyond the end of the route.",
        Refusal::NotAMount => "Only another member who is an animal can be ridden.",
        Refusal::NotAtTown => "There is no town here.",
        Refusal::NobodySearches => "Somebody must search: a scout, or by daylight a watcher.",
        Refusal::SearchedToday => "A party that stays put searches where it is once a day.",
        Refusal::NoSite => "No campsite has been found here.",
        Refusal::TooManyProperties => "That is more properties than the search found.",
        Refusal::TooLittleToCook => "Cooking takes at least half a fresh ration for each diner.",
        Refusal::NoAnimals => "The party has no animals.",
        Refusal::Unconscious => "The party is unconscious. It can only rest.",
        Refusal::TooShortToRest => "A long rest takes at least 8 hours.",
        _ => "That cannot be done at this moment.",
    };
    text.to_owned()
}

fn beyond(limit: Limit, units: Units) -> String {
    match limit {
        Limit::Members => format!(
            "A party holds at most {} members at once, and {} over a journey.",
            limits::MEMBERS,
            limits::ROSTER
        ),
        Limit::Hexes => format!("A way crosses at most {} hexes. Pick a nearer one.", Wayfinder::MOST_HEXES),
        Limit::Stages => format!("A route holds at most {} stages.", limits::STAGES),
        Limit::Days => format!(
            "A journey runs from day 1 to day {}. Continue with this party in a new one.",
            limits::LAST_DAY
        ),
        Limit::List => format!("That list holds at most {} entries.", limits::LIST),
        Limit::TableRows => format!("A table holds at most {} rows.", limits::TABLE_ROWS),
        Limit::Name => format!("A name holds at most {} characters.", limits::NAME_CHARACTERS),
        Limit::Note => format!("A note holds at most {} characters.", limits::NOTE_CHARACTERS),
        Limit::Scene => format!("A scene holds at most {} characters.", limits::SCENE_CHARACTERS),
        Limit::Stock => format!("The party carries at most {} of any one supply.", limits::STOCK),
        Limit::Distance => format!(
            "A stage needs a distance above 0 and at most {}, and a place must lie on the route.",
            units.distance(limits::STAGE_LENGTH)
        ),
        Limit::Speed => format!("A speed must be above 0 and at most {}.", units.speed(limits::SPEED)),
        Limit::Time => format!(
            "That time is out of range. A leg or a rest lasts at most {}, and a long rest at least 8 h.",
            duration(limits::STEP_LENGTH)
        ),
        Limit::Number => "One of those numbers is out of range.".to_owned(),
    }
}

impl Voice<'_> {
    pub fn refusal(&self, refusal: Refusal) -> String {
        let name = |who| self.name(who);
        match refusal {
            Refusal::CannotAct(who) => format!("{} is not there to do that.", name(who)),
            Refusal::Down(who) => format!("{} is at 0 hit points, and can do nothing.", name(who)),
            Refusal::NoSuchTotal(key) => format!(
                "{}’s total for {} is more than a d{} gives.",
                name(key.who),
                self.job(key),
                key.sides()
            ),
            Refusal::CannotMove(who) => {
                format!("{} cannot walk at exhaustion 5, and must ride, be carried or be left.", name(who))
            }
            Refusal::TooTiredForPace(who) => {
                format!("{} is too exhausted for any pace but a slow one.", name(who))
            }
            Refusal::ForbiddenAtPace(who, task) => {
                format!("{} is forbidden to {} at this pace.", names::task(task), name(who))
            }
            Refusal::Crowded(task) => format!(
                "{} is Focused: at most {} can do it at once.",
                names::task(task),
                Traits::FOCUSED_PLACES
            ),
            Refusal::CannotBeHelped(who) => format!(
                "{} cannot take that scout’s bonus: it goes once to each, and never to a scout.",
                name(who)
            ),
            Refusal::NoTimeLeft(who) => format!("{} has no time left for that.", name(who)),
            Refusal::TooManyWatches(who) => {
                format!("{} would not get enough sleep with so many watches.", name(who))
            }
            Refusal::OncePerRest(who, task) => {
                format!("{} can try {} only once in a rest.", name(who), names::task(task))
            }
            Refusal::TooManyPatients(who) => {
                format!("{} can tend up to {MOST_PATIENTS} others in an hour.", name(who))
            }
            Refusal::NotIdentified(item) => format!("{} must be identified first.", self.item(item)),
            Refusal::NoHitDice(who) => format!(
                "{} cannot spend those hit dice: it takes an hour’s rest, and dice to spend.",
                name(who)
            ),
            Refusal::NotAboard(task) => format!("{} cannot be done on a vessel.", names::task(task)),
            Refusal::NoSuchFace(who) => format!("{}’s die has no such face.", name(who)),
            other => limit(other, self.units),
        }
    }

    pub fn halt(&self, halt: Halt) -> String {
        match halt {
            Halt::NoHeading => "The party has reached its hex. Pick where to go next.".to_owned(),
Halt::Arrived => "The party has arrived.".to_owned(),
            Halt::NobodyLeft => {
                "Nobody is left who can travel. Under Party, lower someone’s exhaustion, heal them or add a member."
                    .to_owned()
            }
            Halt::InPeril(who) => format!(
                "{} is close to death from hunger or thirst. Find supplies, or choose what happens next.",
                self.name(who)
            ),
            Halt::BeyondRest => {
                "The party is unconscious, and a camp no longer restores it. The DM must decide its fate."
                    .to_owned()
            }
            Halt::NoHeadway if self.world.ship_here().is_some_and(|ship| ship.wind == Wind::Calm) => "For three days the ship has lain becalmed. Under Route, open its stage to bring the wind back.".to_owned(),
Halt::NoHeadway => match stuck_on(self.world, self.world.route.locate(self.world.at).0) {
Some(who) => format!("For three days the party has not moved, since {} cannot walk. Under Party, have them ride or be carried, or leave them.", self.name(who)),
None => "The way is too hard for its guides. If a slow pace and a second guide have not helped, a better map would help, or a guide with more Survival. Under Route the party can turn back, or the DM can put it on its way.".to_owned(),
},
Halt::LastDay => beyond(Limit::Days, self.units),
        }
    }

    pub fn halted(&self, halted: Halted) -> String {
        let text = match halted {
            Halted::Halt(halt) => return self.halt(halt),
            Halted::Refused(refusal) => return self.refusal(refusal),
            Halted::Done => "The days have passed.",
            Halted::AtTown => "The party has reached a town.",
            Halted::Event => "Stopped for an event.",
            Halted::Lost => "Stopped: the party is lost.",
            Halted::LowFood => "Stopped: food is running low.",
            Halted::FoodAlreadyLow => "Food is low already. Find or buy more first, or untick Low food.",
            Halted::Exhaustion => "Stopped: exhaustion has risen.",
            Halted::NewTerrain => "Stopped: the country changes.",
        };
        text.to_owned()
    }
}
