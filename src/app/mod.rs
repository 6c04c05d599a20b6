//! The open journey, its drafts, the library, and who may do what.
//!
//! An [`Actor`] sends an [`Intent`] to [`App::act`], and the browser sends [`News`] to
//! [`App::hear`]. Either returns [`Request`]s for the browser to carry out. Screens read the app,
//! and the [`forms`] that it offers.

pub mod errand;
pub mod forms;
pub mod maps;
pub mod seats;

mod address;
mod campaign_field;
mod correcting;
mod desk;
mod draft;
mod field;
mod first_visit;
mod forecast;
mod importing;
mod intent;
mod keeping;
mod library;
mod new_journey;
mod older;
mod panel;
mod panel_field;
mod permission;
mod play;
mod provision;
mod request;
mod scene_field;
mod sharing;
mod tables;
mod typing;
mod upgrading;
mod worker;
mod writing;

pub use address::{Address, Tab};
pub use campaign_field::CalendarField;
pub use desk::Desk;
pub use draft::{Draft, Pick};
pub use field::Field;
pub use forecast::Outlooks;
pub use intent::{Intent, Moment, Preference, Stretch};
pub use keeping::Preferences;
pub use library::{Listed, Shelving};
pub use new_journey::{NewJourney, Preparation, SetupField};
pub use panel::{Chase, Exporting, Importing, OpenPanel, Panel, Whereabouts};
pub use panel_field::{PanelField, Stock};
pub use permission::Actor;
pub use request::{Device, Focus, News, Request};
pub use scene_field::{SceneField, SceneHome};
pub use seats::{Dial, Heard, Seating};
pub use sharing::{Handover, Sharing};
pub use typing::Typed;
pub use worker::Reply;

use crate::formats::parcel::Holds;
use crate::journey::{Audience, View};
use crate::planner::Halt;
use crate::rules::{Refusal, RuleSetId, World};
use crate::wording::Voice;

/// What a screen reader is told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Announcement {
    LastMove,
    Undone,
}

/// The screens read its public fields, and change nothing but by [`App::act`].
pub struct App {
    device: std::rc::Rc<dyn Device>,
    pub address: Address,
    pub preferences: Preferences,
    library: library::Library,
    pub desk: Desk,
    /// The step on screen, or why there is none to offer.
    draft: Result<Draft, Halt>,
    pub new_journey: Option<NewJourney>,
    /// The last one is on top.
    pub panels: Vec<OpenPanel>,
    typing: typing::Typing,
    pub notice: Option<String>,
    /// Why the last thing asked for was not done.
    pub error: Option<String>,
    pub announcement: Option<Announcement>,
    /// Minutes since the open journey was last played, while that is long enough for a reminder.
    pub time_away: Option<u32>,
    /// How many days back the journal starts.
    pub journal_page: u16,
    /// Moves on whenever the open journey, or the way it is shown, changes.
    pub edition: u32,
    /// The link that the Send panel offers, if the journey fits in one.
    pub link: Option<String>,
    pub worker: worker::Worker,
    pub forecast: forecast::Forecasting,
    pub seats: seats::Seats,
    pub maps: maps::Maps,
    upgrading: upgrading::Upgrading,
    kept: keeping::Kept,
    writing: writing::Writing,
    /// Whether the screen has room for the forecast beside the step.
    pub is_wide: bool,
    pub works_offline: bool,
    pub update_waits: bool,
    requests: Vec<Request>,
}

impl App {
    /// A tab keeps its own `audience` across a reload. A new tab starts with the last one chosen.
    pub fn new(device: std::rc::Rc<dyn Device>, audience: Option<Audience>) -> Self {
        let mut app = Self::blank(device);
        app.recall_device(audience);
        app
    }

    fn blank(device: std::rc::Rc<dyn Device>) -> Self {
        Self {
            device,
            address: Address::Home,
            preferences: Preferences::default(),
            library: Default::default(),
            desk: Desk::default(),
            draft: Err(Halt::Arrived),
            new_journey: None,
            panels: Vec::new(),
            typing: Default::default(),
            notice: None,
            error: None,
            announcement: None,
            time_away: None,
            journal_page: 0,
            edition: 0,
            link: None,
            worker: Default::default(),
            forecast: Default::default(),
            seats: Default::default(),
            maps: Default::default(),
            upgrading: Default::default(),
            kept: Default::default(),
            writing: Default::default(),
            is_wide: false,
            works_offline: false,
            update_waits: false,
            requests: Vec::new(),
        }
    }

    /// The one way in for what a person does.
    pub fn act(&mut self, actor: Actor, intent: Intent) -> Vec<Request> {
        self.seats.is_quiet = false;
        self.attempt(actor, intent);
        self.settle()
    }

    pub fn hear(&mut self, news: News) -> Vec<Request> {
        self.seats.is_quiet = false;
        match news {
            News::Address(fragment) => self.follow_fragment(&fragment),
            News::Stored(key) => self.follow_storage(&key),
            News::Returned => {
                self.catch_up();
                self.keep_awake();
                self.look_for_a_table();
                self.hear_on_the_line(Heard::Woken);
            }
            News::SeatCode(code) => self.take_seat_code(code),
            News::MapCode(code) => self.take_map_code(code),
            News::Developed(developed) => self.take_developed(developed),
            News::Line(heard) => self.hear_on_the_line(heard),
            News::Loaded => self.end_the_first_visit(),
            News::RetryDue => self.write_unsaved(),
            News::Locked(lock) => self.write(writing::Leave::Lock(&lock)),
            News::Leaving => self.write(writing::Leave::All),
            News::Answer(ticket, answer) => self.take_answer(ticket, answer),
            News::WorkerFailed => self.do_without_worker(),
            News::Picked(files) => self.read_files(files),
            News::HandedOver(way, done) => self.handed_over(way, done),
            News::Wide(is_wide) => self.is_wide = is_wide,
            News::WorksOffline => self.works_offline = true,
            News::UpdateWaits => self.update_waits = true,
        }
        self.upgrade_next();
        self.settle()
    }

    fn settle(&mut self) -> Vec<Request> {
        self.settle_maps();
        self.settle_seats();
        self.persist();
        self.keep_provision_fresh();
        self.keep_forecast_fresh();
        std::mem::take(&mut self.requests)
    }

    fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn now(&self) -> u32 {
        self.device.now()
    }

    pub fn audience(&self) -> Audience {
        if matches!(self.address, Address::Display(_)) || self.is_players_copy() {
            Audience::Players
        } else {
            self.preferences.audience
        }
    }

    pub fn is_players_copy(&self) -> bool {
        self.label().is_some_and(|label| label.holds == Holds::PlayersCopy)
    }

    /// A new journey's form has no secrets yet, so it is always the DM's.
    pub fn is_dm(&self) -> bool {
        self.library.open.is_none() || self.audience() == Audience::Dm
    }

    /// Whoever holds this device.
    pub fn actor(&self) -> Actor {
        if self.is_dm() { Actor::Dm } else { Actor::Players }
    }

    /// The open journey, as this device's audience may see it.
    pub fn view(&self) -> Option<View<'_>> {
        self.journey().map(|journey| journey.view(self.audience()))
    }

    /// What drafts are made from. Seats see the draft, so at a table with seats no secret goes into it.
    fn planning_view(&self) -> Option<View<'_>> {
        self.journey().map(|journey| journey.view(self.planning_audience()))
    }

    fn planning_audience(&self) -> Audience {
        if self.seats.is_hosting { Audience::Players } else { self.audience() }
    }

    pub fn draft(&self) -> Result<&Draft, Halt> {
        self.draft.as_ref().map_err(|halt| *halt)
    }

    fn being_entered(&self) -> Option<&NewJourney> {
        self.new_journey.as_ref().filter(|_| self.address == Address::New)
    }

    /// The world of the open journey, or of the one being entered.
    pub fn world(&self) -> Option<World> {
        let open = self.view().map(|view| view.state().world.clone());
        open.or_else(|| Some(self.being_entered()?.setup.world()))
    }

    pub fn rule_set(&self) -> Option<RuleSetId> {
        let open = self.journey().map(|journey| journey.state().game.id());
        open.or_else(|| Some(self.being_entered()?.setup.opening.id()))
    }

    pub fn voice<'a>(&self, world: &'a World) -> Voice<'a> {
        Voice { world, units: self.preferences.units, dm: self.is_dm() }
    }

    pub fn offline_status(&self) -> &'static str {
        if self.works_offline {
            "Ready to use offline. Journeys stay on this device."
        } else {
            "Journeys stay on this device."
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.error = self.world().map(|world| self.voice(&world).refusal(refusal));
    }

    fn tell(&mut self, notice: &str) {
        self.notice = Some(notice.to_owned());
    }
}
