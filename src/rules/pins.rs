//! Events that wait for the party: pinned by the DM, or rolled from an encounter table.

use super::limits::{self, require};
use super::{Change, Distance, Interruption, Limit, Minutes, Refusal, Secret, Switch, Turn};
use rand::Rng;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Trigger {
    Place(Distance),
    Day(u16),
    Night(u16),
    /// A random encounter in the leg or night under way.
    At(Minutes),
    /// It was pinned to that place, which is no longer ahead of the party.
    Stranded(Distance),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pin {
    pub id: u8,
    pub trigger: Trigger,
    pub text: String,
}

impl Pin {
    /// The id kept for the one random encounter that can be waiting.
    pub const ENCOUNTER: u8 = u8::MAX;

    pub fn line(id: u8, trigger: Trigger, text: &str) -> Self {
        Self { id, trigger, text: text.to_owned() }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EncounterTable {
    pub name: String,
    /// Each row's weight and text.
    pub rows: Vec<(u16, String)>,
}

impl EncounterTable {
    pub(super) fn validate(&self) -> Result<(), Refusal> {
        limits::name(&self.name)?;
        require(self.rows.len() <= limits::TABLE_ROWS, Limit::TableRows)?;
        self.rows.iter().try_for_each(|row| limits::note(&row.1))
    }

    fn pick(&self, dice: &mut impl Rng) -> Option<&str> {
        let total: u32 = self.rows.iter().map(|row| u32::from(row.0)).sum();
        let mut roll = dice.random_range(0..total.max(1));
        let row = self.rows.iter().find(|row| match roll.checked_sub(row.0.into()) {
            Some(rest) => {
                roll = rest;
                false
            }
            None => true,
        });
        row.map(|row| row.1.as_str())
    }
}

/// The stretch of time that a leg or a rest still has to run.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    /// When a day's or a night's pinned event springs; never, in a short rest.
    pub middle: Option<Minutes>,
    pub end: Minutes,
    pub night: bool,
}

/// A moment at which the step under way must stop, and the pin that stops it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop {
    pub at: Minutes,
    pub pin: Option<u8>,
}

impl Turn<'_> {
    /// Refuses a trigger that could never spring when it says.
    pub(super) fn check_trigger(&self, trigger: Trigger) -> Result<(), Refusal> {
        match trigger {
            Trigger::Place(place) if place < self.position().at => Err(Refusal::PinBehind),
            Trigger::Place(place) if place > self.world().route.end() => Err(Refusal::PinBeyond),
            Trigger::Day(day) | Trigger::Night(day) if day < self.world().day => Err(Refusal::PinBehind),
            _ => Ok(()),
        }
    }

    /// Rolls for an encounter somewhere in the `length` that follows `from`.
    pub(super) fn roll_encounter(&mut self, stage: usize, night: bool, from: Minutes, length: Minutes) {
        let world = self.world();
        let Some(stage) = world.stage(stage).filter(|_| world.on(Switch::Encounters)) else {
            return;
        };
        let mut dice = self.lots(b'E');
        let chance = if night { stage.danger.by_night } else { stage.danger.by_day };
        if dice.random_range(0..100u32) >= chance.into() {
            return;
        }
        // On a quarter hour, since a table says "about ten" rather than 09:53.
        let offset = Minutes(dice.random_range(0..(length.0 / 15).max(1)) * 15);
        let tables = &self.secrets().tables;
        let table = tables.get(usize::from(stage.danger.table)).or(tables.first());
        if let Some(text) =
            table.and_then(|table| table.pick(&mut dice)).filter(|text| !text.trim().is_empty())
        {
            let trigger = Trigger::At(from + offset);
            self.hide(Secret::Pinned(Pin { id: Pin::ENCOUNTER, trigger, text: text.to_owned() }));
        }
    }

    /// The first thing that stops the step. `reaches` says when the party passes a place.
    pub(super) fn next_stop(
        &self,
        span: Span,
        reaches: &dyn Fn(Distance) -> Option<Minutes>,
    ) -> Option<Stop> {
        let (now, today) = (self.world().clock, self.world().day);
        let pins = self.secrets().pins.iter().filter(|_| !self.is_preview()).filter_map(|pin| {
            let at = match pin.trigger {
                Trigger::Place(place) => reaches(place),
                Trigger::Day(day) => span.middle.filter(|_| day <= today),
                Trigger::Night(day) => span.middle.filter(|_| day < today || day == today && span.night),
                Trigger::Stranded(_) => None,
                Trigger::At(moment) => span.middle.and(Some(moment)),
            };
            at.map(|at| Stop { at: at.max(now), pin: Some(pin.id) })
        });
        let asked = self.asked_stop().map(|at| Stop { at: at.max(now), pin: None });
        pins.chain(asked).filter(|stop| stop.at <= span.end).min_by_key(|stop| stop.at)
    }

    pub(super) fn interrupt(&mut self, stop: Stop) {
        let pin = self.secrets().pins.iter().find(|pin| Some(pin.id) == stop.pin);
        let event = pin.map(|pin| pin.text.clone()).unwrap_or_default();
        if let Some(id) = stop.pin {
            self.hide(Secret::Unpinned(id));
        }
        self.change(Change::Interrupted(Interruption { event }));
    }

    /// Lets the clock run in one place. Returns whether it reached the span's end unbroken.
    pub(super) fn wait(&mut self, span: Span) -> bool {
        let stop = self.next_stop(span, &|_| None);
        self.set_clock(stop.map_or(span.end, |stop| stop.at));
        if let Some(stop) = stop {
            self.interrupt(stop);
        }
        stop.is_none()
    }
}
