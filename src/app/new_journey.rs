//! A new journey, while it is being entered.

use super::field::{count, name, title};
use super::panel_field::stage_length;
use super::{Address, App, Field, Focus, Panel, Preferences, Request, Tab, Typed};
use crate::formats::parcel::Holds;
use crate::formats::typed::{self, Read};
use crate::journey::Journey;
use crate::planner::Provision;
use crate::rules::{
    Command, Distance, Edit, EncounterTable, HouseRules, Member, MemberId, Minutes, Opening, Refusal, Route,
    RuleSetId, Setup, Sheet, Stage, Style, TerrainId, Way, limits,
};
use crate::wording::Units;
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewJourney {
    pub name: String,
    /// Rows without a name, and stages without a distance, are simply empty rows.
    pub setup: Setup,
    /// Until the table says how many rations it packs, it packs enough.
    pub rations_given: bool,
    /// How many that is, and the checksum of the set-up that it was worked out for.
    #[serde(default)]
    pub provision: Provision,
    pub provided_for: Option<u32>,
    /// The last stage's town was typed as the destination, and so moves on to any stage added after it.
    pub destination_given: bool,

    #[serde(default)]
    pub typed: Vec<Typed>,
    /// Scenes that were closed unsaved.
    #[serde(default)]
    pub unsent: Vec<Panel>,
}

/// A step on the way to a journey. Stages are counted from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Preparation {
    Title(String),
    RuleSet(RuleSetId),
    Opening(Opening),
    Name(MemberId, String),
    Remove(MemberId),
    From(String),
    To(String),
    Length(u16, Distance),
    Terrain(u16, TerrainId),
    Way(u16, Way),
    AddStage,
    OpenEnded(bool),
    Rations(Option<u16>),
    Day(u16),
    Hour(Option<Minutes>),
    StartAgain,
    /// Gives up what was entered, for the new journey that the open panel holds.
    Discard,
    SetOut,
    Sample(RuleSetId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SetupField {
    Title,
    Name(MemberId),
    From,
    To,
    Length(u16),
    Rations,
    Day,
    Hour,
}

impl SetupField {
    pub(super) fn read(self, text: &str, units: Units) -> Read<Preparation> {
        Ok(match self {
            Self::Title => Preparation::Title(title(text)?),
            Self::Name(who) => Preparation::Name(who, name(text)?),
            Self::From => Preparation::From(name(text)?),
            Self::To => Preparation::To(name(text)?),
            Self::Length(stage) => Preparation::Length(stage, stage_length(text, units)?),
            Self::Rations => Preparation::Rations(
                typed::whole(text, 0..=limits::STOCK.into())?.map(|rations| rations as u16),
            ),
            Self::Day => Preparation::Day(count(text, 1..=limits::LAST_DAY.into())? as u16),
            Self::Hour => {
                Preparation::Hour((!text.trim().is_empty()).then(|| typed::clock_setting(text)).transpose()?)
            }
        })
    }
}

impl NewJourney {
    pub(super) fn blank(preferences: &Preferences) -> Self {
        let rules = Some(preferences.kept_rules.clone())
            .filter(|kept| *kept != HouseRules::default())
            .unwrap_or_else(HouseRules::usual);
        Self::of(
            Setup { rules, tables: vec![EncounterTable::ready_made()], ..Setup::new(RuleSetId::default()) },
            false,
        )
    }

    pub(super) fn of(mut setup: Setup, continues: bool) -> Self {
        setup.route.stages = vec![Stage::new(Distance::ZERO, TerrainId::GRASSLAND)];
        (setup.route.open_ended, setup.route.is_a_hexcrawl) = (false, false);
        Self {
            name: String::new(),
            setup,
            rations_given: continues,
            provision: Provision::default(),
            provided_for: None,
            destination_given: false,
            typed: Vec::new(),
            unsent: Vec::new(),
        }
    }

    /// Whether anything has been entered that would be a pity to lose.
    pub fn has_content(&self) -> bool {
        !self.setup.party.is_empty()
            || !self.setup.pins.is_empty()
            || self.setup.route.length() > Distance::ZERO
    }

    /// The set-up without its empty rows.
    pub fn finished(&self) -> Setup {
        let mut setup = self.setup.clone();
        setup.retain_members(&|member| !member.sheet.name.trim().is_empty());
        // An empty last row may still hold the destination.
        let stages = &mut setup.route.stages;
        while let [.., before, last] = stages.as_mut_slice()
            && last.length == Distance::ZERO
            && last.name.is_empty()
        {
            if !last.town.is_empty() {
                before.town = last.town.clone();
            }
            stages.pop();
        }
        if !self.rations_given {
            setup.supplies.packed = self.provision.rations;
        }
        if self.packs_water() {
            (setup.supplies.half_gallons, setup.supplies.containers) =
                (self.provision.half_gallons, self.provision.half_gallons);
        }
        // What only the other rule set knows of was kept until now, in case the table changed back.
        setup.fit_to_rule_set();
        setup
    }

    fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        let goal = |route: &Route| route.stages.last().map(|last| last.town.clone());
        match &edit {
            Edit::Route(route) => self.destination_given &= goal(route) == goal(&self.setup.route),
            Edit::Supplies(supplies) => {
                self.rations_given |= supplies.packed != self.finished().supplies.packed
            }
            _ => {}
        }
        self.setup.edit(edit)
    }

    fn change_stage(&mut self, index: usize, change: &dyn Fn(&mut Stage)) {
        self.setup.route.stages.get_mut(index).into_iter().for_each(change);
    }

    fn prepare(&mut self, preparation: Preparation) {
        let setup = &mut self.setup;
        let last = setup.route.stages.len().saturating_sub(1);
        match preparation {
            Preparation::Title(title) => self.name = title,
            Preparation::RuleSet(id) if id != setup.opening.id() => {
                let style = Style::of(&setup.rules, setup.opening.id().profile());
                (setup.opening, setup.rules) =
                    (id.opening(), style.applied(setup.rules.clone(), id.profile()));
            }
            Preparation::Opening(opening) => setup.opening = opening,
            Preparation::Name(who, name) => {
                if usize::from(who.0) == setup.party.len() && setup.party.len() < limits::MEMBERS {
                    setup.party.push(Member::new(who, Sheet::default()));
                }
                if let Some(member) = setup.party.get_mut(usize::from(who.0)) {
                    Arc::make_mut(&mut member.sheet).name = name;
                }
            }
            Preparation::Remove(who) => setup.retain_members(&|member| member.id != who),
            Preparation::From(town) => setup.route.origin = town,
            Preparation::To(town) => {
                self.change_stage(last, &|stage| stage.town.clone_from(&town));
                self.destination_given = true;
            }
            Preparation::Length(index, length) => {
                self.change_stage(index.into(), &|stage| stage.length = length)
            }
            Preparation::Terrain(index, terrain) => {
                self.change_stage(index.into(), &|stage| stage.terrain = terrain)
            }
            Preparation::Way(index, way) => self.change_stage(index.into(), &|stage| stage.way = way),
            Preparation::AddStage if last + 1 < limits::STAGES => {
                let moving_on = setup.route.stages.last_mut().filter(|_| self.destination_given);
                let town = moving_on.map(|last| std::mem::take(&mut last.town)).unwrap_or_default();
                setup.route.stages.push(Stage { town, ..Stage::new(Distance::ZERO, TerrainId::GRASSLAND) });
            }
            Preparation::OpenEnded(on) => setup.route.open_ended = on,
            Preparation::Rations(rations) => {
                (setup.supplies.packed, self.rations_given) = (rations.unwrap_or(0), rations.is_some())
            }
            Preparation::Day(day) => setup.day = day,
            Preparation::Hour(hour) => setup.hour = hour,
            _ => {}
        }
    }
}

impl App {
    pub(super) fn prepare(&mut self, preparation: Preparation) {
        match (&preparation, self.panel()) {
            (Preparation::Sample(rule_set), _) if self.address == Address::Home => {
                _ = self.set_out(crate::wording::samples::sample(*rule_set), "")
            }
            (Preparation::StartAgain, _) => self.start_entering(NewJourney::blank(&self.preferences)),
            (Preparation::Discard, Some(Panel::Replace(new))) => self.replace_new_journey((**new).clone()),
            (Preparation::SetOut, _) => {
                if let Some(new) = self.being_entered().cloned()
                    && self.has_every_distance(&new)
                    && let new = new.provided()
                    && self.set_out(new.finished(), new.name.trim())
                {
                    self.new_journey = None;
                    self.ask(Request::ReplaceAddress);
                }
            }
            _ => {
                if matches!(preparation, Preparation::Remove(_)) {
                    self.close_panel();
                }
                self.new_journey.iter_mut().for_each(|new| new.prepare(preparation.clone()));
            }
        }
    }

    /// Points to the first stage that has none.
    fn has_every_distance(&mut self, new: &NewJourney) -> bool {
        let stages = new.finished().route.stages;
        let Some(place) = stages.iter().position(|stage| stage.length <= Distance::ZERO) else { return true };
        let (field, lack) = (
            Field::Setup(SetupField::Length(place as u16)),
            format!("Stage {} needs a distance above 0.", place + 1),
        );
        self.note_typed(field, String::new(), Some(lack.clone()));
        self.leave_fields(None);
        self.ask(Request::Focus(Focus::Mistake));
        self.error = Some(lack);
        false
    }

    /// Lets the panels that correct a journey change a new one as well. Returns whether they did.
    pub(super) fn correct_new_journey(&mut self, commands: Vec<Command>) -> bool {
        let Some(mut new) = self.being_entered().cloned() else { return false };
        let edit =
            |command| if let Command::Edit(edit) = command { new.edit(edit) } else { Err(Refusal::NotNow) };
        let edited = commands.into_iter().try_for_each(edit);
        match edited {
            Ok(()) => self.new_journey = Some(new),
            Err(refusal) => self.refuse(refusal),
        }
        edited.is_ok()
    }

    /// Asks first if another new journey is half entered.
    pub(super) fn start_entering(&mut self, new: NewJourney) {
        if self.new_journey.as_ref().is_some_and(NewJourney::has_content) {
            self.open_panel(Panel::Replace(Box::new(new)));
        } else {
            self.replace_new_journey(new);
        }
    }

    fn replace_new_journey(&mut self, new: NewJourney) {
        self.new_journey = Some(new);
        self.go(Address::New);
        self.close_panels();
    }

    pub(super) fn set_out(&mut self, setup: Setup, name: &str) -> bool {
        let begun = Journey::begin(setup, self.device.random());
        let Ok(journey) = begun.inspect_err(|&refusal| self.refuse(refusal)) else { return false };
        let name = if name.is_empty() { self.voice(&journey.state().world).title() } else { name.to_owned() };
        let id = self.add(&name, Holds::Journey, journey);

        self.go(Address::Journey(id, Tab::Travel));
        true
    }
}
