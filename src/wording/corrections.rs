//! The journal's words for what the DM changed.

use super::report::Reporter;
use super::units::{clock, count, dice, list};
use super::{Phrase, Voice, effect_name, house, isolated, names};
use crate::rules::{Change, Command, Edit, Ride, Secret, Supplies, Trigger};

impl Voice<'_> {
    pub fn trigger(&self, trigger: Trigger) -> String {
        match trigger {
            Trigger::Place(place) => format!("at {} along the route", self.units.distance(place)),
            Trigger::Day(day) => format!("on day {day}"),
            Trigger::Night(day) => format!("in the night of day {day}"),
            Trigger::Stranded(place) => {
                format!("at {}, which is not on the way ahead", self.units.distance(place))
            }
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
            Change::Season(season) => format!("Season: {}.", names::season(*season)),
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
                Command::Edit(Edit::TurnBack) => format!("The party turns back for {}.", voice.destination()),
                Command::Edit(Edit::EndHere) => "The journey ends here.".to_owned(),
                _ => format!(
                    "The route changes: {}, {}.",
                    count(route.stages.len() as i64, "stage"),
                    units.distance(route.length())
                ),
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
            _ => return,
        };
        self.note(Phrase::plain(text));
    }

    pub fn secret_correction(&mut self, secret: &Secret) {
        let text = match secret {
            Secret::Note(text) => text.clone(),
            Secret::Pinned(pin) => format!("Pinned {}: {}", self.voice.trigger(pin.trigger), pin.text),
            Secret::Unpinned(_) => "An event is unpinned.".to_owned(),
            Secret::Tables(_) => "The encounter tables change.".to_owned(),
            Secret::QuarrySneak(result) => format!("The quarry’s Sneak result is {result}."),
            Secret::Rarity(_, Some(rarity)) => format!("It is {}.", names::rarity(*rarity)),
            Secret::Astray(None) => "The party is on course.".to_owned(),
            _ => return,
        };
        self.note(Phrase::secret(text));
    }
}
