//! Events that wait for the party: pinned by the DM, or rolled from an encounter table.

use super::limits::{self, require};
use super::{Alert, Change, Distance, Interruption, Limit, Minutes, Refusal, Secret, Secrets, Turn, World};
use rand::RngExt;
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
    /// These two hold what a tracker has foretold.
    NextMarch,
    NextCamp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pin {
    pub id: u8,
    pub trigger: Trigger,
    /// A scene, in its notation.
    pub text: String,
}

impl Pin {
    /// The id kept for the one random encounter that can be waiting.
    pub const ENCOUNTER: u8 = u8::MAX;
    pub const FORETOLD: u8 = u8::MAX - 1;
    /// A montage's next scene.
    pub const MONTAGE: u8 = u8::MAX - 2;

    /// The next keyed hex on the way.
    pub const KEYED: u8 = u8::MAX - 4;
    /// The meeting with a quarry or a pursuer.
    pub const RIVAL: u8 = u8::MAX - 5;
    /// A hidden place that the DM has let the party find.
    pub const DISCOVERED: u8 = u8::MAX - 6;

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
    /// The table that a new journey starts with.
    pub fn ready_made() -> Self {
        Self { name: "Ready-made scenes".to_owned(), rows: vec![(1, super::scenes::READY_MADE.to_owned())] }
    }

    pub fn validate(&self) -> Result<(), Refusal> {
        limits::name(&self.name)?;
        require(self.rows.len() <= limits::TABLE_ROWS, Limit::TableRows)?;
        self.rows.iter().try_for_each(|row| limits::scene(&row.1))
    }

    pub(super) fn pick(&self, dice: &mut impl RngExt) -> Option<&str> {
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
#[derive(Clone, Copy)]
pub(super) struct Span<'a> {
    /// When a day's or a night's pinned event springs; never, in a short rest.
    pub middle: Option<Minutes>,
    pub end: Minutes,
    pub night: bool,
    /// Where the party is after so long.
    pub place: &'a dyn Fn(&World, Minutes) -> Distance,
}

pub(super) type Reaches<'a> = &'a dyn Fn(&World, Distance) -> Option<Minutes>;

/// A rule set's word on how ready the party is.
pub(super) type Readiness<'a> = &'a dyn Fn(&World, &Secrets) -> Alert;

/// A moment at which the step under way must stop, and the pin that stops it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop {
    pub at: Minutes,
    pub pin: Option<u8>,
    /// Where along the route, as near as is known beforehand.
    pub place: Distance,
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

    /// Rolls for a scene somewhere in the `length` that follows `from`.
    pub(super) fn roll_encounter(&mut self, stage: usize, night: bool, from: Minutes, length: Minutes) {
        self.director.inspect(|director| (director.schedule)(self, stage, night, from, length));
    }

    /// Tells a party whose tracker has read the ground what lies ahead.
    pub(super) fn foretell(&mut self, alert: Readiness) {
        self.director.inspect(|director| (director.foretell)(self, alert));
    }

    /// The first thing that may stop the step. `reaches` says when the party passes a place.
    fn next_stop(&self, span: Span, reaches: Reaches) -> Option<Stop> {
        let (world, here) = (self.world(), self.position().at);
        let (now, today) = (world.clock, world.day);
        let pins = self.secrets().pins.iter().filter(|_| self.director.is_some()).filter_map(|pin| {
            let at = match pin.trigger {
                Trigger::Place(place) => reaches(world, place),
                Trigger::Day(day) => span.middle.filter(|_| day <= today),
                Trigger::Night(day) => span.middle.filter(|_| day < today || day == today && span.night),
                Trigger::Stranded(_) => None,
                Trigger::At(moment) => span.middle.and(Some(moment)),
                Trigger::NextMarch | Trigger::NextCamp => {
                    span.middle.filter(|_| span.night == (pin.trigger == Trigger::NextCamp))
                }
            };
            let place =
                if let Trigger::Place(place) = pin.trigger { place } else { (span.place)(world, at? - now) };
            at.map(|at| Stop { at: at.max(now), pin: Some(pin.id), place })
        });
        let asked = self.asked_stop().map(|at| Stop { at: at.max(now), pin: None, place: here });
        let meeting = self
            .director
            .filter(|_| self.secrets().rival.is_some())
            .and_then(|director| (director.meets)(self, span, reaches));
        let meeting =
            meeting.map(|at| Stop { at, pin: Some(Pin::RIVAL), place: (span.place)(world, at - now) });
        meeting
            .into_iter()
            .chain(pins)
            .chain(asked)
            .filter(|stop| stop.at <= span.end)
            .min_by_key(|stop| stop.at)
    }

    /// The first thing that does stop it. What the party misses passes by without a trace.
    pub(super) fn find_stop(&mut self, span: Span, reaches: Reaches, alert: Readiness) -> Option<Stop> {
        loop {
            if let Some(director) = self.director.filter(|_| {
                self.world().route.is_a_hexcrawl && reaches(self.world(), self.world().at).is_some()
            }) {
                (director.pin_keyed)(self);
            }
            let stop = self.next_stop(span, reaches)?;
            let then = World { clock: stop.at, ..self.world().clone() };
            if self
                .director
                .is_none_or(|director| (director.spring)(self, stop, &alert(&then, self.secrets())))
            {
                return Some(stop);
            }
        }
    }

    pub(super) fn interrupt(&mut self, alert: Readiness) {
        match self.director {
            Some(director) => (director.open)(self, &alert(self.world(), self.secrets())),
            None => self.change(Change::Interrupted(Interruption::default())),
        }
    }

    /// Lets the clock run in one place. Returns whether it reached `end` unbroken.
    pub(super) fn wait(&mut self, middle: Option<Minutes>, end: Minutes, alert: Readiness) -> bool {
        let (here, now, sails) = (self.position(), self.world().clock, self.is_under_sail());
        let sailed = |world: &World, time, limit| sails.then(|| world.sailing(here, time, limit));
        let place =
            |world: &World, time| sailed(world, time, super::Route::HORIZON).map_or(here.at, |way| way.to.at);
        let reaches = |world: &World, place| {
            sailed(world, end - now, place).filter(|way| way.to.at >= place).map(|way| now + way.took)
        };
        let stop =
            self.find_stop(Span { middle, end, night: middle.is_some(), place: &place }, &reaches, alert);
        self.idle_until(stop.map_or(end, |stop| stop.at));
        if stop.is_some() {
            self.interrupt(alert);
        }
        stop.is_none()
    }

    /// What was foretold for the night does not follow the party under a roof.
    pub(super) fn go_indoors(&mut self) {
        if self.secrets().pins.iter().any(|pin| pin.trigger == Trigger::NextCamp) {
            self.hide(Secret::Unpinned(Pin::FORETOLD));
        }
    }
}
