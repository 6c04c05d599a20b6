//! The forms of the panels in which something is entered.

mod activity;
mod calendar;
mod chase;
mod effects;
mod events;
mod house;
mod import;
mod import_party;
mod import_tables;
mod invitation;
mod keeping;
mod maps;
mod party;
mod rulings;
mod scene;
mod stage;
mod steps;
mod style;
mod tables;
mod voyage;

pub use effects::effect_entries;
pub use events::events;
pub use invitation::lobby;
pub use party::new_item;
pub use stage::{conditions, stage_action};

pub(super) use events::own_scenes;
use house::switch_toggle;
pub(super) use keeping::units_toggle;
pub(super) use scene::new_pin;
pub(super) use stage::{directions_choice, season_choice, stage_detail, terrain_choice, way_choice};
pub(super) use style::style;

use super::part::options;
use super::{Action, Look, Part, interruption};
use crate::app::{App, Intent, Panel};
use crate::rules::Profile;
use crate::wording::Voice;

/// What a panel shows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sheet {
    pub title: String,
    pub parts: Vec<Part>,
    pub main: Option<Action>,
}

impl Sheet {
    pub fn new(title: &str, parts: Vec<Part>) -> Self {
        Self { title: title.to_owned(), parts, main: None }
    }

    pub fn main(mut self, words: &str, intent: Intent) -> Self {
        self.main = Some(Action::new(words, intent).once_readable(&self.parts));
        self
    }

    pub fn done(self) -> Self {
        self.main("Done", Intent::Close)
    }
}

/// The open journey or the one being entered, for the panels that serve both.
#[derive(Clone, Copy)]
pub(super) struct Editing<'a> {
    pub app: &'a App,
    pub voice: Voice<'a>,
    pub profile: &'static Profile,
}

impl<'a> From<super::Viewing<'a>> for Editing<'a> {
    fn from(super::Viewing { app, view, voice }: super::Viewing<'a>) -> Self {
        Self { app, voice, profile: view.state().game.id().profile() }
    }
}

/// A list in a panel. `revised` gives an option's words, and the panel as it would be with that option.
fn revising<T: Clone + PartialEq>(
    label: &str,
    values: &[T],
    chosen: &T,
    revised: &dyn Fn(T) -> (String, Panel),
) -> Part {
    let option = |value| {
        let (words, panel) = revised(value);
        Action::new(&words, Intent::revise(panel))
    };
    Part::choice(Look::List, label, options(values, chosen, &option))
}

/// What ties a journey to its campaign.
pub(super) fn campaign(editing: Editing) -> Option<Part> {
    Part::rows(
        [calendar::entry(editing), calendar::deadline_entry(editing)]
            .into_iter()
            .chain(chase::entry(editing))
            .collect(),
    )
}

/// The lowest id that is not taken.
fn free_id(taken: &dyn Fn(u8) -> bool) -> u8 {
    (0..u8::MAX).find(|&id| !taken(id)).unwrap_or(u8::MAX)
}

/// The form of the panel on top. A panel that only shows something has a title, and its screen adds the rest.
pub fn sheet(app: &App) -> Option<Sheet> {
    let (panel, world, view) = (app.panel()?, app.world(), app.view());
    let editing = world.as_ref().zip(app.rule_set()).map(|(world, id)| Editing {
        app,
        voice: app.voice(world),
        profile: id.profile(),
    });
    let viewing =
        view.as_ref().map(|view| super::Viewing { app, view, voice: app.voice(&view.state().world) });
    let sheet = || {
        Some(match panel {
            Panel::About => keeping::about(),
            Panel::Replace(_) => keeping::replace(),
            Panel::Manage(id, name) => keeping::manage(app, id, name),
            Panel::Menu => keeping::menu(viewing?),
            Panel::Export(_) => Sheet::new("Export", Vec::new()),
            Panel::Send(_) => Sheet::new("Send to another device", Vec::new()),
            Panel::Seats | Panel::Whisper(..) => invitation::seats(app),
            Panel::Maps => maps::maps(app),
            Panel::Forecast => Sheet::new("Forecast", Vec::new()),
            Panel::Topic(id) => {
                Sheet::new(crate::wording::topic(editing?.voice, app.rule_set()?, id)?.title, Vec::new())
            }
            Panel::Import(what, pasted) => import::sheet(app, *what, pasted),
            Panel::Member(member) => party::member(editing?, member),
            Panel::Supplies(supplies, buying) => party::supplies(editing?, supplies, *buying),
            Panel::Item(item, rarity) => party::item(editing?, item, *rarity),
            Panel::Features => effects::features(editing?),
            Panel::Effect(effect) => effects::effect(editing?, effect),
            Panel::Stage(place, is_new, stage) => stage::sheet(editing?, *place, *is_new, stage),
            Panel::HouseRules => house::rules(editing?),
            Panel::Terrain(terrain) => house::terrain(editing?, terrain),
            Panel::Calendar(almanac) => calendar::sheet(editing?, almanac),
            Panel::Deadline(last) => calendar::deadline(editing?, *last),
            Panel::Chase(chase) => chase::sheet(editing?, chase),
            Panel::Activity(own) => activity::sheet(editing?, own),
            Panel::Pin(pin) => scene::pin(editing?, pin),
            Panel::Scene(home, text) => scene::scene(editing?, *home, text)?,
            Panel::Table(place, name, lines) => tables::table(editing?, *place, name, lines),
            Panel::Adjust(entered) => events::whereabouts(viewing?, *entered),
            Panel::Note(text, is_secret) => events::note(app, text, *is_secret),
            Panel::Ruling(key, skill) => steps::ruling(viewing?, *key, *skill),
            Panel::Chores(who) => steps::evening(viewing?, *who)?,
            Panel::OtherSteps => steps::other_steps(viewing?),
            Panel::Interrupt(time) => interruption::sheet(viewing?, *time),
            Panel::Suggest(aim) => steps::suggest(viewing?, *aim)?,
            Panel::TravelOn(order) => steps::travel_on(viewing?, *order),
            Panel::Mend(step, key, entry) => steps::mend(viewing?, *step, *key, *entry)?,
        })
    };
    Some(sheet().unwrap_or_else(|| Sheet::new("That has moved on", Vec::new()).done()))
}
