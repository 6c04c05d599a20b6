//! Which screen is showing, as the address's fragment has it.

use super::{App, Focus, NewJourney, Request};
use crate::formats::{invitation, link};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tab {
    Travel,
    Party,
    Route,
    Journal,
    Rules,
    Chronicle,
}

impl Tab {
    /// Those in the bar come first.
    pub const ALL: [Self; 6] =
        [Self::Travel, Self::Party, Self::Route, Self::Journal, Self::Rules, Self::Chronicle];

    pub fn name(self) -> &'static str {
        ["Travel", "Party", "Route", "Journal", "Rules", "Chronicle"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Address {
    Home,
    New,
    Journey(String, Tab),
    /// The table display of a journey.
    Display(String),
    /// An invitation, packed.
    Join(String),
    /// A map in the editor, and the journey to go back to.
    Map(String, Option<String>),
}

impl Address {
    fn parse(fragment: &str) -> Self {
        match *fragment.split('/').collect::<Vec<_>>() {
            ["#", "new"] => Self::New,
            ["#", "map", id] => Self::Map(id.to_owned(), None),
            ["#", "map", id, journey] => Self::Map(id.to_owned(), Some(journey.to_owned())),
            ["#", "join", packed, ..] => Self::Join(packed.to_owned()),
            ["#", "display", id] => Self::Display(id.to_owned()),
            ["#", "journey", id] => Self::Journey(id.to_owned(), Tab::Travel),
            ["#", "journey", id, name] => {
                let tab = Tab::ALL.into_iter().find(|tab| tab.name().eq_ignore_ascii_case(name));
                Self::Journey(id.to_owned(), tab.unwrap_or(Tab::Travel))
            }
            _ => Self::Home,
        }
    }

    pub fn fragment(&self) -> String {
        match self {
            Self::Home => "#/".to_owned(),
            Self::New => "#/new".to_owned(),
            Self::Map(id, None) => format!("#/map/{id}"),
            Self::Map(id, Some(journey)) => format!("#/map/{id}/{journey}"),
            Self::Join(packed) => format!("{}{packed}", invitation::MARK),
            Self::Journey(id, tab) => format!("#/journey/{id}/{}", tab.name().to_ascii_lowercase()),
            Self::Display(id) => format!("#/display/{id}"),
        }
    }

    pub fn journey(&self) -> Option<&str> {
        if let Self::Journey(id, _) | Self::Display(id) = self { Some(id) } else { None }
    }

    pub fn tab(&self) -> Option<Tab> {
        if let Self::Journey(_, tab) = self { Some(*tab) } else { None }
    }
}

impl App {
    /// Goes where the address bar says. At the same address, that means the back button closed a panel.
    pub(super) fn follow_fragment(&mut self, fragment: &str) {
        let address = Address::parse(fragment);
        self.stop_typing();
        if fragment.starts_with(link::MARK) {
            self.go(Address::Home);
            self.open_link(fragment);
        } else if address == self.address && !self.panels.is_empty() {
            self.dismiss_panel();
        } else {
            self.go(address);
        }
        self.ask(Request::ReplaceAddress);
    }

    pub(super) fn go(&mut self, address: Address) {
        let same_journey = address.journey().is_some() && address.journey() == self.address.journey();
        self.dismiss_panels();
        self.persist();
        (self.error, self.journal_page) = (None, 0);
        self.typing = Default::default();
        (self.maps.hex, self.maps.place) = (None, None);
        self.maps.rules = self.world().map(|world| (*world.rules).clone());
        self.ask(Request::Focus(Focus::Heading));
        self.address = address;
        if same_journey {
            self.fit_desk();
        } else {
            self.put_away();
            self.arrive();
        }
    }

    /// Takes out what the address names.
    pub(super) fn arrive(&mut self) {
        if let Some(id) = self.address.journey().filter(|id| !super::seats::is_a_seat(id)).map(str::to_owned)
            && !self.awaits_upgrade(&id)
            && !self.take_out(&id)
        {
            self.address = Address::Home;
            self.ask(Request::ReplaceAddress);
        }
        if self.address == Address::New && self.new_journey.is_none() && !self.upgrading.has_device_to_do {
            self.new_journey = Some(NewJourney::blank(&self.preferences));
        }
        self.look_for_a_table();
        self.recall_desk();
        self.relist();
        self.keep_awake();
    }

    pub(super) fn go_to_tab(&mut self, tab: Tab) {
        if let Some(id) = self.address.journey() {
            self.go(Address::Journey(id.to_owned(), tab));
        }
    }

    pub(super) fn keep_awake(&mut self) {
        self.ask(Request::KeepAwake(self.preferences.keep_awake && self.label().is_some()));
    }
}
