//! Which screen is showing, as the address's fragment has it.

use super::{Draft, Focus, Model, Panel};
use crate::browser::device;
use crate::formats::link;

#[derive(Clone, Copy, PartialEq, Eq)]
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

#[derive(Clone, Default, PartialEq, Eq)]
pub enum Address {
    #[default]
    Home,
    New,
    Journey(String, Tab),
    /// The table display of a journey.
    Display(String),
}

impl Address {
    fn parse(fragment: &str) -> Self {
        match *fragment.split('/').collect::<Vec<_>>() {
            ["#", "new"] => Self::New,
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
            Self::Journey(id, tab) => format!("#/journey/{id}/{}", tab.name().to_ascii_lowercase()),
            Self::Display(id) => format!("#/display/{id}"),
        }
    }

    pub fn journey(&self) -> Option<&str> {
        if let Self::Journey(id, _) | Self::Display(id) = self { Some(id) } else { None }
    }
}

impl Model {
    /// Goes where the address bar says. At the same address, that means the back button closed a panel.
    pub fn follow_fragment(&mut self, fragment: &str) {
        let address = Address::parse(fragment);
        if fragment.starts_with(link::MARK) {
            self.go(Address::Home);
            self.open_panel(Panel::Import(super::Importing::Journeys, String::new()));
            self.import_link(fragment);
        } else if address == self.address && !self.panels.is_empty() {
            self.close_panel();
        } else {
            self.go(address);
        }
        self.replaces_address.set(true);
    }

    pub fn go(&mut self, address: Address) {
        let same_journey = address.journey().is_some() && address.journey() == self.address.journey();
        self.close_panels();
        self.persist();
        (self.error, self.journal_page) = (None, 0);
        self.unfolded.retain(|fold| !fold.starts_with("whole "));
        self.focus.set(Some(Focus::Heading));
        self.address = address;
        if !same_journey {
            self.put_away();
            self.unfolded.clear();
            if let Some(id) = self.address.journey().map(str::to_owned)
                && !self.take_out(&id)
            {
                self.address = Address::Home;
                self.replaces_address.set(true);
            }
            if self.address == Address::New && self.draft.is_none() {
                self.draft = Some(Draft::blank(&self.prefs));
            }
            self.recall_desk();
            self.relist();
            device::keep_awake(self.prefs.keep_awake && self.open.is_some());
        }
        self.fit_form();
    }

    pub fn go_to_tab(&mut self, tab: Tab) {
        if let Some(id) = self.address.journey() {
            self.go(Address::Journey(id.to_owned(), tab));
        }
    }
}
