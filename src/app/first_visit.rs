//! As much of the app as a first visit needs: the Expanded sample, and filling in its first leg.
//! None of it touches storage, so the code that does can load afterwards. It then saves the sample.

use super::field::entry;
use super::forms::pick_on_a_leg;
use super::{Address, App, Device, Draft, Field, Focus, Intent, Pick, Preparation, Request, Tab};
use crate::formats::parcel::Holds;
use crate::journey::Journey;
use crate::planner::Planning;
use crate::rules::expanded::Expanded;
use crate::rules::{Input, RuleSet, RuleSetId};
use crate::wording::samples::to_highwatch;
use std::rc::Rc;

impl App {
    /// The app on a device that has stored nothing.
    pub fn on_first_visit(device: Rc<dyn Device>, is_wide: bool) -> Self {
        Self { is_wide, ..Self::blank(device) }
    }

    /// Does what [`Self::act`] would, or else hands the intent back untouched.
    pub fn act_on_first_visit(&mut self, intent: Intent) -> Result<Vec<Request>, Intent> {
        match intent {
            Intent::Prepare(Preparation::Sample(RuleSetId::Expanded)) => _ = self.open_the_sample(),
            Intent::Pick(pick @ (Pick::Pace(_) | Pick::Own(_))) => self.pick_on_the_first_leg(pick),
            Intent::Leave(field) => self.leave_fields(Some(field)),
            Intent::Type(field @ Field::Call(key), text) => {
                let read = self.journey().map(|journey| entry(&text, &journey.state().world, key));
                if let Some(Ok(entry)) = read {
                    self.pick_on_the_first_leg(Pick::Call(key, entry));
                }
                self.note_typed(field, text, read.and_then(Result::err));
            }
            other => return Err(other),
        }
        Ok(std::mem::take(&mut self.requests))
    }

    /// Stores what a first visit has done so far.
    pub(super) fn end_the_first_visit(&mut self) {
        self.note_defaults();
        if self.journey().is_some() {
            self.ask(Request::Persist);
            self.write_unsaved();
            self.keep_awake();
        }
    }

    fn pick_on_the_first_leg(&mut self, pick: Pick) {
        if let (Some(save), Ok(draft)) = (&self.library.open, &mut self.draft) {
            let rolled = draft.rolled(None);
            draft.make(pick, &|command, pick, _| pick_on_a_leg(save.journey.state(), command, pick, &rolled));
            self.desk.chosen = draft.kind();
            self.desk.keep(draft.clone(), draft.turn);
        }
    }

    fn open_the_sample(&mut self) -> Option<()> {
        let journey = Journey::begin(to_highwatch(), self.device.random())
            .ok()
            .filter(|_| self.address == Address::Home)?;
        let (state, name) = (journey.state(), self.voice(&journey.state().world).title());
        self.draft = Ok(Draft::offered(
            Input { at_the_table: true, ..Expanded::of(&state.game)?.next_travel(state).into() },
            state,
        ));
        let save = self.new_save(&name, Holds::Journey, journey);
        self.address = Address::Journey(save.id.clone(), Tab::Travel);
        (self.library.open, self.library.open_is_unsaved) = (Some(save), true);
        self.edition += 1;
        self.ask(Request::Focus(Focus::Heading));
        Some(())
    }
}
