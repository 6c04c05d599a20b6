//! Keeping a new journey's default rations in step with its party and route. The worker works them out.

use super::errand::Errand;
use super::{App, NewJourney};
use crate::formats::packing::checksum;
use crate::planner::{Provision, provision};
use crate::rules::{Command, Detail, Edit, State, Supplies, Switch};

impl NewJourney {
    /// The journey as it would start, and its checksum, if its rations have yet to be worked out.
    fn unprovided(&self) -> Option<(State, u32)> {
        let counts_rations = self.setup.opening.id().profile().uses(Detail::Supplies);
        let mut setup =
            (counts_rations && (!self.rations_given || self.packs_water())).then_some(self)?.finished();
        (setup.supplies.packed, setup.supplies.half_gallons, setup.supplies.containers) = (0, 0, 0);
        let mark = checksum(&setup);
        Some((setup.begin().ok().filter(|_| self.provided_for != Some(mark))?, mark))
    }

    /// Whether the water is left to the app.
    pub(super) fn packs_water(&self) -> bool {
        self.setup.rules.on(Switch::Water) && self.setup.supplies.half_gallons == 0
    }

    /// None while it is being worked out, or cannot be.
    pub fn provision(&self) -> Option<Provision> {
        self.provided_for.filter(|_| self.unprovided().is_none()).map(|_| self.provision)
    }

    /// For a table that sets out before the worker has answered.
    pub(super) fn provided(mut self) -> Self {
        self.unprovided().into_iter().for_each(|(state, _)| self.provision = provision(state));
        self
    }
}

impl App {
    pub(super) fn keep_provision_fresh(&mut self) {
        let is_free = self.worker.provision_under_way.is_none() && !self.worker.has_failed;
        if let Some((state, mark)) = self.being_entered().filter(|_| is_free).and_then(NewJourney::unprovided)
        {
            self.worker.provision_under_way = Some(mark);
            self.send(Errand::Provision(Box::new(state)));
        }
    }

    /// A party that begins to count its water has not been without any until then.
    pub(super) fn water_to_pack(&self, correction: &Command) -> Option<Command> {
        let (Command::Edit(Edit::Rules(rules)), mut state) = (correction, self.view()?.state().clone())
        else {
            return None;
        };
        let stores = state.world.supplies.clone();
        (rules.on(Switch::Water) && !state.world.on(Switch::Water) && stores.half_gallons == 0)
            .then_some(())?;
        state.world.rules = rules.clone();
        let half_gallons = provision(state).half_gallons;
        Some(Command::Edit(Edit::Supplies(Supplies { half_gallons, containers: half_gallons, ..stores })))
    }

    pub(super) fn take_provision(&mut self, provision: Provision) {
        if let Some((new, mark)) = self.new_journey.as_mut().zip(self.worker.provision_under_way.take()) {
            (new.provision, new.provided_for) = (provision, Some(mark));
            self.forecast.forget();
        }
    }
}
