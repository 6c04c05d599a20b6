//! How a journey begins. A [`Setup`] is unchecked; a [`State`] made from it is valid.

use super::change::put;
use super::chart::{Chart, Known};
use super::limits::{self, require};
use super::{
    Change, Detail, Directions, Distance, Edit, Effect, EncounterTable, HouseRules, Item, ItemId, Limit,
    Member, MemberId, Minutes, Mode, Opening, Pin, Rarity, Refusal, Ride, Route, RuleSetId, Season, Secret,
    Secrets, State, Supplies, Trigger, Weather, When, World,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub opening: Opening,
    pub party: Vec<Member>,
    pub route: Route,
    pub season: Season,
    pub directions: Directions,
    pub supplies: Supplies,
    pub day: u16,
    /// The time of day at which the party takes the road; the rule set's usual one, unless set.
    pub hour: Option<Minutes>,
    pub rules: HouseRules,
    pub effects: Vec<Effect>,
    pub items: Vec<Item>,
    pub rarities: Vec<(ItemId, Rarity)>,
    pub tables: Vec<EncounterTable>,
    #[serde(default)]
    pub pins: Vec<Pin>,
    /// The map, and what the players know of it.
    #[serde(default)]
    pub chart: Option<Arc<Chart>>,
    #[serde(default)]
    pub known: Option<Arc<Known>>,
    /// The date of day 0. Unless it is set, the journey starts in the middle of its season.
    #[serde(default)]
    pub eve: Option<i32>,
    #[serde(default)]
    pub deadline: Option<u16>,
    #[serde(default)]
    pub rival: Option<Arc<super::Rival>>,
    #[serde(default)]
    pub spoor: Option<Arc<super::Spoor>>,
    /// Those for the whole journey are kept for the next.
    #[serde(default)]
    pub rulings: Arc<Vec<super::KeptRuling>>,
}

impl Setup {
    pub fn new(rule_set: RuleSetId) -> Self {
        Self {
            opening: rule_set.opening(),
            party: Vec::new(),
            route: Route::default(),
            season: Season::default(),
            directions: Directions::default(),
            supplies: Supplies::default(),
            day: 1,
            hour: None,
            rules: HouseRules::default(),
            effects: Vec::new(),
            items: Vec::new(),
            rarities: Vec::new(),
            tables: Vec::new(),
            pins: Vec::new(),
            chart: None,
            known: None,
            eve: None,
            deadline: None,
            rival: None,
            spoor: None,
            rulings: Arc::default(),
        }
    }

    /// A journey that starts where `state` ends, with its tiredness and supplies, and no route yet.
    pub fn continuing(state: &State) -> Self {
        let world = &state.world;
        let mut supplies = world.supplies.clone();
        let mut setup = Self::new(state.game.id());
        // The new journey starts on the next morning, and fresh food ages with it.
        setup.day = world.day.saturating_add(1).min(limits::LAST_DAY);
        supplies.take_fresh(supplies.spoiled_by(setup.day));
        setup.route.origin = world.town().unwrap_or_default().to_owned();
        let lasting = |effect: &&Effect| matches!(effect.when, When::Always | When::In(_));
        setup = Self {
            opening: state.game.opening(),
            party: world.party.clone(),
            season: world.season,
            eve: Some(world.eve),
            rulings: Arc::new(world.rulings.iter().copied().filter(|kept| kept.until.is_none()).collect()),
            supplies,
            rules: (*world.rules).clone(),
            effects: world.effects.iter().filter(lasting).cloned().collect(),
            items: world.items.to_vec(),
            rarities: state.secrets.rarities.clone(),
            tables: state.secrets.tables.to_vec(),
            ..setup
        };
        setup.retain_members(&|member| member.travels());
        setup
    }

    /// Drops members, and renumbers the others along with all that refers to them.
    pub fn retain_members(&mut self, keep: &dyn Fn(&Member) -> bool) {
        self.party.retain(keep);
        let kept: Vec<MemberId> = self.party.iter().map(|member| member.id).collect();
        let renumber = |old| kept.iter().position(|&id| id == old).map(|index| MemberId(index as u8));
        for (index, member) in self.party.iter_mut().enumerate() {
            member.id = MemberId(index as u8);
            if let Ride::Riding(mount) = member.ride {
                member.ride = renumber(mount).map_or(Ride::OnFoot, Ride::Riding);
            }
        }
        self.effects.retain_mut(|effect| {
            let personal = effect.who.is_some();
            effect.who = effect.who.and_then(renumber);
            effect.who.is_some() == personal
        });
        Arc::make_mut(&mut self.rulings).retain_mut(|kept| {
            let personal = kept.who.is_some();
            kept.who = kept.who.and_then(renumber);
            kept.who.is_some() == personal
        });
        for item in &mut self.items {
            item.attuned = item.attuned.and_then(renumber);
        }
    }

    /// Makes a correction before the journey has begun. Those that need a road behind them are refused.
    pub fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        match edit {
            Edit::Member(member) => {
                member.sheet.validate()?;
                let id = member.id;
                put(&mut self.party, member, |other| other.id == id);
            }
            Edit::Rules(rules) => {
                rules.validate()?;
                if !rules.counts_days_as(&self.rules) {
                    (self.season, self.eve) = (self.world().season, None);
                }
                self.rules = Arc::unwrap_or_clone(rules);
            }
            Edit::Effect(effect) => {
                effect.validate()?;
                let id = effect.id;
                put(&mut self.effects, effect, |other| other.id == id);
            }
            Edit::EndEffect(id) => self.effects.retain(|effect| effect.id != id),
            Edit::Route(route) => self.route = Arc::unwrap_or_clone(route),
            Edit::Supplies(supplies) => self.supplies = supplies,
            Edit::Season(season) => (self.season, self.eve) = (season, None),
            Edit::Eve(eve) => self.eve = Some(eve),
            Edit::Deadline(day) => self.deadline = day,
            Edit::Rival(rival) => {
                Secret::Rival(rival.clone()).validate()?;
                self.rival = rival;
            }
            Edit::Spoor(spoor) => self.spoor = spoor,
            Edit::Rulings(rulings) => self.rulings = rulings,
            Edit::Pin(pin) => {
                Secret::Pinned(pin.clone()).validate()?;
                let id = pin.id;
                put(&mut self.pins, pin, |other| other.id == id);
            }
            Edit::Unpin(id) => self.pins.retain(|pin| pin.id != id),
            Edit::Tables(tables) => {
                Secret::Tables(tables.clone()).validate()?;
                self.tables = Arc::unwrap_or_clone(tables);
            }
            Edit::Directions(directions) => self.directions = directions,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    /// Drops what the set-up's rule set has no use for.
    pub fn fit_to_rule_set(&mut self) {
        let profile = self.opening.id().profile();
        self.rules
            .switches
            .retain(|switch| profile.switches.contains(switch) || super::Style::SWITCHES.contains(switch));
        if !profile.uses(Detail::Exhaustion) {
            self.party.iter_mut().for_each(|member| member.exhaustion = 0);
        }
        let unknown = self.route.stages.iter_mut().filter(|stage| !profile.modes.contains(&stage.mode));
        unknown.for_each(|stage| stage.mode = Mode::Foot);
        if !profile.uses(Detail::ConveyanceSpeed) {
            self.route
                .stages
                .iter_mut()
                .for_each(|stage| (stage.ship, stage.water, stage.climate) = Default::default());
        }
    }

    pub fn for_players(&self) -> Self {
        let route = Arc::unwrap_or_clone(Arc::new(self.route.clone()).for_players());
        Self {
            route,
            rarities: Vec::new(),
            tables: Vec::new(),
            pins: Vec::new(),
            chart: None,
            rival: None,
            rulings: super::KeptRuling::for_players(&self.rulings),
            ..self.clone()
        }
    }

    /// Its place is that before the first day's sunrise, whichever day that has become.
    fn setting_out(&self, rival: &super::Rival) -> super::Rival {
        super::Rival {
            trail: super::Trail::new(rival.trail.at, Minutes::on_day(self.day, Minutes::ZERO)),
            ..rival.clone()
        }
    }

    /// The world as entered so far, valid or not.
    pub fn world(&self) -> World {
        let mut world = World {
            party: self.party.clone(),
            route: Arc::new(self.route.clone()),
            rules: Arc::new(self.rules.clone()),
            effects: Arc::new(self.effects.clone()),
            items: Arc::new(self.items.clone()),
            supplies: self.supplies.clone(),
            season: self.season,
            directions: self.directions,
            weather: Weather::default(),
            at: if self.route.is_a_hexcrawl { Route::STANDING } else { Distance::ZERO },
            known: self.known.clone(),
            clock: Minutes::ZERO,
            day: self.day,
            turn: 0,
            interruption: None,
            camps: Vec::new(),
            off_course: Distance::ZERO,
            knows_it_is_lost: false,
            rested_at: None,
            is_stalled: false,
            has_caught_a_quarry: false,
            eve: self.eve.unwrap_or(self.rules.eve_for(self.season, self.day)),
            deadline: self.deadline,
            spoor: self
                .spoor
                .as_deref()
                .map(|spoor| Arc::new(super::Spoor { rival: self.setting_out(&spoor.rival), ..*spoor })),
            rulings: self.rulings.clone(),
        };
        world.season = world.dated_season().unwrap_or(self.season);
        let usual = self.opening.id().first_step(&world, self.day);
        world.clock = self.hour.map_or(usual, |hour| Minutes::on_day(self.day, hour));
        world
    }

    pub fn begin(&self) -> Result<State, Refusal> {
        require((1..=limits::LAST_DAY).contains(&self.day), Limit::Days)?;
        require(self.hour.is_none_or(|hour| hour == hour.time_of_day()), Limit::Time)?;
        self.rules.validate()?;
        let world = self.world();
        if world.people().next().is_none() {
            return Err(Refusal::NobodyLeft);
        }
        self.party.iter().try_for_each(|member| member.sheet.validate())?;
        self.route.validate()?;
        self.chart.iter().try_for_each(|chart| chart.validate())?;
        self.known.iter().try_for_each(|known| known.validate())?;
        self.effects.iter().try_for_each(Effect::validate)?;
        [
            Change::Deadline(self.deadline),
            Change::Spoor(self.spoor.clone()),
            Change::Rulings(self.rulings.clone()),
        ]
        .iter()
        .try_for_each(Change::validate)?;
        let rival = self.rival.as_deref().map(|rival| Arc::new(self.setting_out(rival)));
        Secret::Rival(rival.clone()).validate()?;
        self.items.iter().try_for_each(|item| Change::Item(item.clone()).validate())?;
        let tables = Arc::new(self.tables.clone());
        Secret::Tables(tables.clone()).validate()?;
        let mut pins = self.pins.clone();
        for pin in &mut pins {
            Secret::Pinned(pin.clone()).validate()?;
            if let Trigger::Place(place) = pin.trigger
                && place > self.route.end()
            {
                pin.trigger = Trigger::Stranded(place);
            }
        }
        let secrets = Secrets {
            rarities: self.rarities.clone(),
            tables,
            pins,
            chart: self.chart.clone(),
            rival,
            ..Secrets::default()
        };
        let state = State { world, secrets, game: self.opening.game() };
        state.validate()?;
        Ok(state)
    }
}
