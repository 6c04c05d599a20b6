//! The journal's words for what the DM changed.

use super::report::Reporter;
use super::units::{clock, count, dice, list};
use super::{Phrase, Voice, effect_name, house, isolated, names, scenes};
use crate::rules::{Change, Command, Edit, Ride, Secret, Supplies, Trigger};

/// A longer route's stages are only counted.
const MOST_NAMED: usize = 6;

impl Voice<'_> {
    pub fn trigger(&self, trigger: Trigger) -> String {
        match trigger {
            Trigger::Place(place) => format!("at {} along the route", self.units.distance(place)),
            Trigger::Day(day) => format!("on day {day}"),
            Trigger::Night(day) => format!("in the night of day {day}"),
            Trigger::Stranded(place) => {
                format!("at {}, which is not on the way ahead", self.units.distance(place))
            }
            Trigger::NextMarch => "on the next march, as foretold".to_owned(),
            Trigger::NextCamp => "in the next camp, as foretold".to_owned(),
            Trigger::At(moment) => format!("at {}", clock(moment)),
        }
    }
}

fn restocked(before: &Supplies, after: &Supplies) -> String {
    let stocks = |of: &Supplies| [of.packed, of.fresh_rations(), of.feed, of.half_gallons / 2, of.kit_uses];
    let nouns = ["packed rations", "fresh rations", "feed", "gallons of water", "healer’s kit uses"];
    let changed = nouns.into_iter().zip(stocks(before)).zip(stocks(after)).filter(|((_, was), is)| was != is);
    let changed: Vec<_> = changed.map(|((noun, was), is)| format!("{noun} {was} → {is}")).collect();
    format!("Supplies: {}.", if changed.is_empty() { "as they were".to_owned() } else { list(&changed) })
}

impl Reporter<'_> {
    pub fn correction(&mut self, change: &Change) {
        let (before, voice) = (self.voice, self.afterwards());
        let (world, units) = (voice.world, voice.units);
        let text = match change {
            Change::Placed(at) => format!("The party is at {} along the route.", units.distance(*at)),
            Change::Revealed(truth) => {
                format!(
                    "The truth comes out. {}",
                    before.astray(*truth).text.replace("thinks it is", "thought it was")
                )
            }
            Change::Clock(time) => format!("The clock is set to {}.", clock(*time)),
            Change::Dangers(dangers) => {
                let changed = before
                    .world
                    .route
                    .stages
                    .iter()
                    .zip(dangers)
                    .filter(|(stage, danger)| stage.danger != **danger);
                let stages: Vec<_> = changed
                    .map(|(stage, danger)| {
                        format!(
                            "{} {}% by day and {}% by night",
                            voice.stage_name(stage),
                            danger.by_day,
                            danger.by_night
                        )
                    })
                    .collect();
                return self.note(Phrase::secret(format!("The encounters change: {}.", stages.join("; "))));
            }
            Change::Eve(_) if matches!(self.passage.step.input.command, Command::Edit(Edit::Eve(_))) => {
                format!("Today is {}.", voice.day(world.day))
            }
            Change::Renumbered(day) => format!("It is now {}.", voice.day(*day)),
            Change::Deadline(Some(day)) => format!("The party must arrive by {}.", voice.day(*day)),
            Change::Deadline(None) => "There is no deadline.".to_owned(),
            Change::Spoor(None) => "The chase is over.".to_owned(),
            Change::Rulings(rulings)
                if matches!(self.passage.step.input.command, Command::Edit(Edit::Rulings(_))) =>
            {
                match rulings.iter().find(|kept| !before.world.rulings.contains(kept)) {
                    Some(kept) => format!("A ruling is kept. {}.", voice.kept_ruling(kept)),
                    None => "A kept ruling is dropped.".to_owned(),
                }
            }
            Change::Directions(directions) => format!("Directions: {}.", names::directions(*directions)),
            Change::Damage(who, _) => match world.member(*who).and_then(|member| world.hit_points(member)) {
                Some((now, max)) => format!("{} has {now} of {max} hit points.", voice.name(*who)),
                None => return,
            },
            Change::Spent(who, spent) if spent.total() == 0 => {
                format!("{} has every hit die.", voice.name(*who))
            }
            Change::Spent(who, spent) => {
                format!("{} has spent {} of hit dice.", voice.name(*who), dice(*spent))
            }
            Change::Joined(member) => format!("{} joins the party.", isolated(&member.sheet.name)),
            Change::Sheet(who, _) => format!("{}’s sheet is brought up to date.", voice.name(*who)),
            Change::Left(who, left) => {
                format!("{} {} the party.", voice.name(*who), if *left { "leaves" } else { "rejoins" })
            }
            Change::Ride(who, Ride::Riding(mount)) => {
                format!("{} rides {}.", voice.name(*who), voice.name(*mount))
            }
            Change::Ride(who, Ride::Carried) => format!("{} is carried.", voice.name(*who)),
            Change::Ride(who, Ride::OnFoot) => format!("{} walks.", voice.name(*who)),
            Change::Route(route) => match self.passage.step.input.command {
                Command::Edit(Edit::TurnBack) if route.origin.is_empty() => {
                    "The party turns back the way it came.".to_owned()
                }
                Command::Edit(Edit::TurnBack) => format!("The party turns back for {}.", voice.destination()),
                Command::Edit(Edit::EndHere) => "The journey ends here.".to_owned(),
                _ => {
                    let named = route.stages.iter().map(|stage| voice.stage_name(stage));
                    let stages = if route.stages.len() > MOST_NAMED {
                        String::new()
                    } else {
                        format!(" {}.", named.collect::<Vec<_>>().join(", then "))
                    };
                    format!(
                        "The route changes: {}, {}.{stages}",
                        count(route.stages.len() as i64, "stage"),
                        units.distance(route.length())
                    )
                }
            },
            Change::Rules(rules) => match house::differences(rules, &before.world.rules, units) {
                changed if changed.is_empty() => return,
                changed => format!("House rules from now on: {}.", changed.join("; ")),
            },
            Change::Supplies(supplies) => restocked(&before.world.supplies, supplies),
            Change::Effect(effect) => format!("{}: {}.", effect_name(&effect.name), voice.describe(effect)),
            Change::EffectEnded(id) => format!("{} ends.", before.effect(*id)),
            Change::Item(item) => format!("Magic item: {}.", isolated(&item.name)),
            Change::ItemGone(id) => format!("{} leaves the list.", before.item(*id)),
            Change::Note(text) => text.clone(),
            Change::Surveyed(known) => format!("The map: {}.", isolated(&known.frame.name)),
            Change::Interrupted(_) => "The scene changes.".to_owned(),
            _ => return,
        };
        let is_a_turn =
            matches!(self.passage.step.input.command, Command::Edit(Edit::TurnBack | Edit::EndHere));
        let is_news = match change {
            Change::Route(_) => is_a_turn,
            Change::Placed(_) => matches!(self.passage.step.input.command, Command::Edit(Edit::Place(_))),
            Change::Damage(who, _) => world.member(*who).is_some_and(|member| member.is_down()),
            other => matches!(
                other,
                Change::Revealed(_)
                    | Change::Joined(_)
                    | Change::Left(..)
                    | Change::Deadline(_)
                    | Change::Item(_)
                    | Change::Note(_)
            ),
        };
        self.note(Phrase { is_news, ..Phrase::plain(text) });
    }

    pub fn secret_correction(&mut self, secret: &Secret) {
        let text = match secret {
            Secret::Note(text) => text.clone(),
            Secret::Pinned(pin) => {
                format!("Pinned {}: {}", self.voice.trigger(pin.trigger), scenes::name(&pin.text))
            }
            Secret::Unpinned(id) => {
                let pin = self.passage.before.secrets.pins.iter().find(|pin| pin.id == *id);
                format!("Unpinned: {}", pin.map_or("an event", |pin| scenes::name(&pin.text)))
            }
            Secret::Drawn(drawn) => format!("The scene is now: {}", scenes::name(&drawn.text)),
            Secret::Rival(Some(rival)) => {
                let after = &self.passage.after;
                format!(
                    "The chase. {}.",
                    self.voice.gap(rival, rival.gap(&after.world, after.secrets.position(&after.world).at))
                )
            }
            Secret::Rival(None) => "The chase is called off.".to_owned(),
            Secret::Tables(_) => "The encounter tables change.".to_owned(),
            Secret::QuarrySneak(result) => format!("The quarry’s Sneak result is {result}."),
            Secret::Rarity(item, Some(rarity)) => {
                format!("{} is {}.", self.afterwards().item(*item), names::rarity(*rarity))
            }
            Secret::Astray(None) => "The party is on course.".to_owned(),
            _ => return,
        };
        self.note(Phrase::secret(text));
    }
}
