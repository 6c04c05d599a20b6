//! A paragraph on many days of travel. It speaks only of what the players know.

use super::units::{count, list};
use super::{Voice, isolated, scenery};
use crate::journey::View;
use crate::rules::{Change, Distance, Event, Member, MemberId, Milestone, Roll, Task, Weather, World};
use std::ops::Range;

/// More stages or towns than this are not named one by one.
const MOST_NAMED: usize = 4;
const OPENINGS: [&str; 4] =
    ["The party travels on", "The party presses on", "Mile follows mile", "The party makes its way"];
const HALTS: [&str; 3] = ["the party comes to a halt", "somebody calls a stop", "the march breaks off"];

#[derive(Default)]
struct Stretch {
    at: Distance,
    days: u16,
    inns: Vec<String>,
    camps: u16,
    /// The worst weather, and the day of the stretch on which it came.
    weather: Option<(Weather, u16)>,
    /// For each task, the first who did it very well, and the first who did it very badly.
    deeds: [Vec<(MemberId, Task)>; 2],
}

/// What somebody is remembered for, after a good roll and after a bad one.
fn deed(task: Task) -> Option<[&'static str; 2]> {
    Some(match task {
        Task::Scout => [
            "always seems to be waiting at the next bend, with the way worked out",
            "scouts a short cut that nobody mentions again",
        ],
        Task::Forage | Task::Foraging => {
            ["keeps turning up with something for the pot", "comes back from the hunt with nothing but burrs"]
        }
        Task::Trailblaze => {
            ["goes through the worst of the ground like a plough", "picks a fight with a thicket, and loses"]
        }
        Task::KeepWatch => ["misses nothing, by day or by night", "raises the alarm over a tree stump"],
        Task::Pathfinding => {
            ["hardly needs to look at the way", "has the map upside down for most of a morning"]
        }
        Task::Tracking | Task::ReadTracks => [
            "reads a whole story in every patch of mud",
            "follows some very promising tracks, which prove to be the party’s own",
        ],
        Task::Sneak | Task::Stealth => {
            ["is so quiet that the others keep counting heads", "finds every dry stick in the country"]
        }
        Task::Cook => {
            ["cooks a supper that is still being talked about", "cooks something that is buried with honours"]
        }
        Task::Camouflage => {
            ["hides one camp so well that it takes some finding again", "hides the camp behind a single fern"]
        }
        Task::SetTraps => [
            "rings the camp with snares that nobody cares to test",
            "sets a snare, and is the first to find it",
        ],
        _ => return None,
    })
}

fn nth(day: u16) -> String {
    let words = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh"];
    words
        .get(usize::from(day))
        .map_or_else(|| format!("On day {} of it", day + 1), |word| format!("On the {word} day"))
}

impl Stretch {
    fn note(&mut self, world: &World, event: &Event) {
        match (event, event.milestone()) {
            (Event::Table(Change::Walked { to, .. } | Change::Placed(to)), _) => self.at = *to,
            (Event::Table(Change::Dawn(_)), _) => self.days += 1,
            (Event::Table(Change::Weather(weather)), _)
                if self.weather.is_none_or(|worst| *weather as u8 > worst.0 as u8) =>
            {
                self.weather = Some((*weather, self.days))
            }
            (Event::Table(Change::Rolled(Roll { check, total, .. })), _)
                if deed(check.key.task).is_some() =>
            {
                let deeds = &mut self.deeds[usize::from(*total <= 5)];
                if !(6..17).contains(total) && deeds.iter().all(|deed| deed.1 != check.key.task) {
                    deeds.push((check.key.who, check.key.task));
                }
            }
            (_, Some(Milestone::Night { indoors: true })) => {
                self.inns.extend(world.route.town_at(self.at).map(isolated))
            }
            (_, Some(Milestone::Night { indoors: false })) => self.camps += 1,
            _ => {}
        }
    }

    fn weather(&self) -> Option<String> {
        let (weather, day) = self.weather?;
        let words = match weather {
            Weather::Clear | Weather::Cloudy => return None,
            Weather::Fog => "fog shrinks the world to a few paces",
            Weather::Rain => "the rain sets in, and finds every seam",
            Weather::Storm => "a storm breaks, and nobody can hear anybody",
            Weather::Snow => "snow covers the way",
            Weather::Heat => "the heat comes down like a lid",
        };
        Some(format!("{} {words}.", nth(day)))
    }

    fn nights(&mut self) -> Option<String> {
        self.inns.dedup();
        let open = format!("{} in the open", count(self.camps, "night"));
        let towns = if self.inns.len() > MOST_NAMED {
            format!("{} towns", self.inns.len())
        } else {
            list(&self.inns)
        };
        match (self.inns.is_empty(), self.camps) {
            (true, 0) => None,
            (true, _) => Some(format!("The party spends {open}.")),
            (false, 0) => Some(format!("There are beds at {towns}.")),
            (false, _) => Some(format!("There are beds at {towns}, and {open}.")),
        }
    }
}

/// `before` is the world as those steps begin, and `voice` speaks of it as they end.
pub(super) fn paragraph(view: &View, steps: Range<usize>, before: &World, voice: Voice) -> String {
    let (after, mut stretch) = (voice.world, Stretch { at: before.at, ..Stretch::default() });
    view.each_event(steps, &mut |event| stretch.note(after, event));
    let (first, last) = (after.route.locate(before.at).0, after.route.locate(after.at - Distance(1)).0);
    let mut ways: Vec<_> = (first..=last.max(first)).map(|stage| voice.by_way_of(stage)).collect();
    ways.dedup();
    if ways.len() > MOST_NAMED {
        ways.drain(MOST_NAMED - 1..ways.len() - 1);
    }
    // Each paragraph starts from another task, and one that would only say the same again says nothing.
    let nth_paragraph = (before.turn + u32::from(before.day)) as usize;
    let deed = |side: usize| {
        let deeds = &stretch.deeds[side];
        let &(who, task) =
            deeds.get((nth_paragraph + side) % deeds.len().max(3)).filter(|_| stretch.days > 0)?;
        Some(format!("{} {}.", voice.name(who), deed(task)?[side]))
    };
    let is_tired =
        |member: &&Member| before.member(member.id).is_some_and(|was| was.exhaustion < member.exhaustion);
    let tired: Vec<_> = after.travellers().filter(is_tired).map(|member| member.id).collect();
    let sentences = [
        Some(format!("{} {}.", OPENINGS[nth_paragraph % OPENINGS.len()], ways.join(", then "))),
        Some(scenery::country(after, last, after.turn).to_owned()),
        stretch.weather(),
        deed(0),
        deed(1),
        stretch.nights(),
        (!tired.is_empty()).then(|| format!("The road has begun to tell on {}.", voice.names(&tired))),
        match after.town() {
            _ if after.interruption.is_some() => Some(format!(
                "At {}, {}.",
                super::units::clock(after.clock),
                HALTS[nth_paragraph % HALTS.len()]
            )),
            _ if after.has_arrived() => Some(format!("At last the party comes to {}.", voice.destination())),
            Some(_) if stretch.inns.last() != Some(&voice.place()) => {
                Some(format!("The party comes to {}.", voice.place()))
            }
            _ => None,
        },
    ];
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
