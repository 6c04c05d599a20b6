//! As much of the app as a first visit needs: a sample journey, and filling in its first leg.
//! None of it reads storage, so the code that does can load afterwards.

use super::Draft;
use super::field::entry;
use super::{Address, App, Device, Field, Focus, Intent, Pick, Preparation, Request, Tab};
use crate::formats::parcel::Holds;
use crate::journey::Journey;
use crate::planner::first_travel;
use crate::rules::Input;
use crate::rules::RuleSetId;
use crate::wording::samples::sample;
use std::rc::Rc;

impl App {
    /// The app on a device that has stored nothing.
    pub fn on_first_visit(device: Rc<dyn Device>, is_wide: bool) -> Self {
        let mut app = Self { is_wide, ..Self::blank(device) };
        app.note_defaults();
        app
    }

    /// Does what [`Self::act`] would, or else hands the intent back untouched.
    pub fn act_on_first_visit(&mut self, intent: Intent) -> Result<Vec<Request>, Intent> {
        match intent {
            Intent::Prepare(Preparation::Sample(rule_set)) => self.try_sample(rule_set),
            Intent::Pick(pick) => self.pick(pick),
            Intent::Leave(field) => self.leave_fields(Some(field)),
            Intent::Type(field @ Field::Call(key), text) => {
                let read = self.world().map(|world| entry(&text, &world, key));
                if let Some(Ok(entry)) = read {
                    self.pick(Pick::Call(key, entry));
                }
                self.note_typed(field, text, read.and_then(Result::err));
            }
            other => return Err(other),
        }
        self.persist();
        Ok(std::mem::take(&mut self.requests))
    }

    pub(super) fn try_sample(&mut self, rule_set: RuleSetId) {
        let begun = Journey::begin(sample(rule_set), self.device.random());
        let Some(journey) = begun.ok().filter(|_| self.address == Address::Home) else { return };
        let name = self.voice(&journey.state().world).title();
        self.draft = Ok(Draft::offered(
            Input { at_the_table: true, ..first_travel(journey.state()).into() },
            journey.state(),
        ));
        let id = self.add_and_open(&name, Holds::Journey, journey);
        self.address = Address::Journey(id, Tab::Travel);
        (self.desk, self.time_away, self.announcement) = Default::default();

        self.forecast.forget();
        self.edition += 1;
        self.keep_awake();
        self.ask(Request::Focus(Focus::Heading));
    }
}
