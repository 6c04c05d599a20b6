//! A new journey, while it is being entered.

use super::{Address, Model, Panel, Prefs, put};
use crate::browser::device;
use crate::formats::parcel::Holds;
use crate::journey::Journey;
use crate::rules::expanded::Pace;
use crate::rules::{
    Command, Directions, Distance, Edit, Input, Member, Minutes, Mode, Route, RuleSetId, Setup, Speed, Stage,
    Switch, TerrainId, limits,
};
use crate::wording::refusal::limit;
use crate::wording::samples::encounter_tables;
use serde::{Deserialize, Serialize};

#[derive(Clone, Serialize, Deserialize)]
pub struct Draft {
    pub name: String,
    /// Rows without a name, and stages without a distance, are simply empty rows.
    pub setup: Setup,
    /// Until the table says how many rations it packs, it packs enough.
    pub rations_given: bool,
    /// The last stage's town was typed as the destination, and so moves on to any stage added after it.
    pub destination_given: bool,
    /// The party comes from another journey.
    pub continues: bool,
}

impl Draft {
    pub fn blank(prefs: &Prefs) -> Self {
        let setup = Setup {
            rules: prefs.kept_rules.clone(),
            tables: encounter_tables(),
            ..Setup::new(RuleSetId::Expanded)
        };
        Self::of(setup, false)
    }

    fn of(mut setup: Setup, continues: bool) -> Self {
        setup.route.stages = vec![Stage::new(Distance::ZERO, TerrainId::GRASSLAND)];
        setup.route.open_ended = false;
        Self { name: String::new(), setup, rations_given: continues, destination_given: false, continues }
    }

    /// Whether anything has been entered that would be a pity to lose.
    pub fn has_content(&self) -> bool {
        !self.setup.party.is_empty() || self.setup.route.length() > Distance::ZERO
    }

    /// A ration each for the days that the route takes at a normal pace, and a quarter more.
    pub fn enough_rations(&self) -> u16 {
        let world = self.setup.world();
        let hours = (0..).zip(&world.route.stages).map(|(index, stage)| {
            let speed = (Pace::Normal.speed(&world.rules) - world.ground(index).slows).max(Speed::MPH);
            stage.length.0 / (speed * Minutes::HOUR).0
        });
        let people = world.people().filter(|member| !member.sheet.name.trim().is_empty()).count() as i64;
        (people * (hours.sum::<i64>() * 5 / 32 + 1)).min(limits::STOCK.into()) as u16
    }

    /// The set-up without its empty rows.
    pub fn finished(&self) -> Setup {
        let mut setup = self.setup.clone();
        setup.retain_members(&|member| !member.sheet.name.trim().is_empty());
        for member in &mut setup.party {
            let name = member.sheet.name.trim().to_owned();
            std::rc::Rc::make_mut(&mut member.sheet).name = name;
        }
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
            setup.supplies.packed = self.enough_rations();
        }
        // What only the other rule set knows of was kept until now, in case the table changed back.
        let profile = setup.opening.id().profile();
        setup.rules.switches.retain(|switch: &Switch| profile.switches.contains(switch));
        setup.party.iter_mut().filter(|_| !profile.personal_wear).for_each(|member| member.exhaustion = 0);
        let unknown = setup.route.stages.iter_mut().filter(|stage| !profile.modes.contains(&stage.mode));
        unknown.for_each(|stage| stage.mode = Mode::Foot);
        setup
    }
}

impl Model {
    pub fn change_draft(&mut self, change: &dyn Fn(&mut Setup)) {
        if let Some(draft) = &mut self.draft {
            change(&mut draft.setup);
        }
    }

    /// Lets the panels that edit a journey edit a draft as well.
    pub(super) fn edit_draft(&mut self, inputs: Vec<Input>) -> bool {
        let Some(mut draft) = self.draft.clone() else { return false };
        let enough = draft.enough_rations();
        let setup = &mut draft.setup;
        for input in inputs {
            let Command::Edit(edit) = input.command else { continue };
            let checked = match edit {
                Edit::Member(member) => {
                    let Member { id, sheet, .. } = member.clone();
                    put(&mut setup.party, Some(id.0.into()), member);
                    sheet.validate()
                }
                Edit::Rules(rules) => {
                    setup.rules = (*rules).clone();
                    rules.validate()
                }
                Edit::Route(route) => {
                    let goal = |route: &Route| route.stages.last().map(|last| last.town.clone());
                    draft.destination_given &= goal(&route) == goal(&setup.route);
                    setup.route = (*route).clone();
                    Ok(())
                }
                Edit::Supplies(supplies) => {
                    draft.rations_given |= supplies.packed != enough;
                    setup.supplies = supplies;
                    Ok(())
                }
                Edit::Effect(effect) => {
                    let index = setup.effects.iter().position(|other| other.id == effect.id);
                    put(&mut setup.effects, index, effect);
                    Ok(())
                }
                Edit::EndEffect(id) => {
                    setup.effects.retain(|effect| effect.id != id);
                    Ok(())
                }
                _ => Ok(()),
            };
            if let Err(refusal) = checked {
                self.refuse(refusal);
                return false;
            }
        }
        self.draft = Some(draft);
        self.errands.forget_forecast();
        true
    }

    /// Asks first if another new journey is half entered.
    pub fn start_draft(&mut self, draft: Draft) {
        if self.draft.as_ref().is_some_and(Draft::has_content) {
            self.open_panel(Panel::Replace(Box::new(draft)));
        } else {
            self.replace_draft(draft);
        }
    }

    pub fn replace_draft(&mut self, draft: Draft) {
        self.draft = Some(draft);
        self.go(Address::New);
        self.close_panels();
        self.typed.clear();
    }

    pub fn set_out(&mut self) {
        let Some(draft) = self.draft.clone() else { return };
        match Journey::begin(draft.finished(), device::random()) {
            Ok(journey) => {
                let name = match draft.name.trim() {
                    "" => self.voice(&journey.state().world).title(),
                    given => given.to_owned(),
                };
                self.typed.clear();
                self.begin(&name, journey, draft.continues);
                self.draft = None;
                self.replaces_address.set(true);
            }
            Err(refusal) => self.refuse(refusal),
        }
    }

    /// Keeps a journey's party in the library, as the road has left it.
    pub fn save_party(&mut self, id: &str) {
        let Some(save) = self.fetch(id) else { return };
        let mut setup = Setup::continuing(save.journey.state());
        setup.route.stages.push(Stage::new(Distance::MILE, TerrainId::GRASSLAND));
        match Journey::begin(setup, device::random()) {
            Ok(party) => {
                self.add(&format!("The party of {}", save.label.name), Holds::Party, party);
                self.tell("The party is saved, on the first screen.");
            }
            Err(refusal) => self.error = Some(limit(refusal, self.prefs.units)),
        }
    }

    /// Opens a new journey's form with the party of a saved one, as the road has left it.
    pub fn continue_with(&mut self, id: &str, directions: Option<Directions>) {
        let Some(save) = self.fetch(id) else { return };
        let mut setup = Setup::continuing(save.journey.state());
        setup.directions = directions.unwrap_or_default();
        if save.label.holds == Holds::Party {
            (setup.day, setup.supplies) = (save.journey.setup().day, save.journey.setup().supplies.clone());
        }
        self.start_draft(Draft::of(setup, true));
    }
}
