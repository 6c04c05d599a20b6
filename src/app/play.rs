//! Filling in the open draft, playing it, and going back on it.

use super::desk::replaced_by;
use super::{Announcement, App, Desk, Draft, Focus, Panel, Pick, Request, Stretch, Tab};
use crate::journey::{Journey, Step};
use crate::planner::{Halt, Halted, StandingOrder, Stops, travel_on_with};
use crate::rules::{Command, Edit, Entry, Input, Minutes, Refusal, RollKey, StepKind};
use crate::wording::mending;
use crate::wording::units::plain;
use std::sync::Arc;

impl App {
    /// Makes sure that the desk and the open draft belong to this moment of the journey.
    pub(super) fn fit_desk(&mut self) {
        self.edition += 1;
        if self.is_seated() {
            return;
        }
        let audience = self.planning_audience();
        self.draft = self.library.open.as_ref().map_or(Err(Halt::Arrived), |save| {
            self.desk.follow(&save.journey.view(audience));
            self.desk.bring_forward(&save.journey);
            self.desk.open(&save.journey, audience)
        });
        self.forecast.forget();
    }

    /// The undone or waiting step that the open draft stands for, whose dice it keeps.
    pub(super) fn replaced_step(&self) -> Option<&Step> {
        replaced_by(self.journey()?, self.draft().ok()?).map(|step| &**step)
    }

    /// The open draft, if the table has filled it in or turned to it.
    pub(super) fn tables_own_draft(&self) -> Option<&Draft> {
        self.draft()
            .ok()
            .filter(|draft| draft.is_filled() || !draft.input.calls.is_empty() || self.desk.chosen.is_some())
    }

    pub(super) fn pick(&mut self, pick: Pick) {
        let Some(state) = self.planning_view().map(|view| view.state().clone()) else { return };
        let old = self.replaced_step().cloned();
        if let Ok(draft) = &mut self.draft {
            draft.pick(&state, pick, old.as_ref());
            self.desk.chosen = draft.kind();
            self.desk.keep(draft.clone(), state.world.turn);
            self.forecast.forget();
        }
    }

    pub(super) fn choose(&mut self, kind: StepKind, pick: Option<Pick>) {
        let open = self.draft().ok().and_then(Draft::kind);
        if open != Some(kind) {
            self.desk.left = open.filter(|_| self.desk.left != Some(kind));
        }
        self.desk.chosen = Some(kind);
        self.close_panels();
        self.fit_desk();
        self.read_on();
        pick.into_iter().for_each(|pick| self.pick(pick));
    }

    pub(super) fn read_on(&mut self) {
        self.desk.result_seen = true;
        self.ask(Request::Focus(Focus::Heading));
    }

    /// Changes the journey and its desk together, or says why not. Returns whether it did.
    pub(super) fn try_on_journey(
        &mut self,
        act: &mut dyn FnMut(&mut Journey, &mut Desk) -> Result<(), Refusal>,
    ) -> bool {
        let mut refusal = None;
        let done = self.change_journey(&mut |journey, desk| {
            refusal = act(journey, desk).err();
            refusal.is_none()
        });
        refusal.inspect(|&refusal| self.refuse(refusal));
        done
    }

    /// Shows what came of a move.
    fn moved(&mut self) {
        self.close_panels();
        self.desk.begin(self.desk.follows);
        self.fit_desk();
        self.announcement = Some(Announcement::LastMove);
        self.ask(Request::Focus(Focus::Heading));
    }

    /// Plays the open draft, up to `stop` if one is given. Returns whether it did.
    pub(super) fn play(&mut self, stop: Option<Minutes>) -> bool {
        let Ok(draft) = self.draft.clone() else { return false };
        let played = self.try_on_journey(&mut |journey, desk| desk.play(journey, &draft, stop, false));
        if played {
            self.moved();
        }
        played
    }

    pub(super) fn interrupt(&mut self, stretch: Stretch, at: Minutes) {
        match stretch {
            Stretch::Coming => drop(self.play(Some(at))),
            // The camp has to be made before its night can be broken.
            Stretch::ComingNight => drop(self.play(None) && self.play(Some(at))),
            Stretch::JustPassed => {
                if self.try_on_journey(&mut |journey, _| journey.interrupt_last(at)) {
                    self.moved();
                }
            }
        }
    }

    /// The open draft is played first, and any other as its turn comes. The order fills in the rest.
    pub(super) fn travel_on(&mut self, order: StandingOrder) {
        if order != StandingOrder::MONTAGE {
            self.desk.order = order;
        }
        let (audience, mut first, mut halted) =
            (self.audience(), self.tables_own_draft().cloned(), Halted::Done);
        let order =
            StandingOrder { stops: Stops { lost: order.stops.lost && self.is_dm(), ..order.stops }, ..order };
        let travelled = self.change_journey(&mut |journey, desk| {
            let before = journey.cursor();
            halted = travel_on_with(journey, audience, order, &mut |journey, offer, joined| {
                let filled =
                    || desk.filled(journey, &journey.view(audience), offer.as_ref().ok()?.command.kind()?);
                if let Some(draft) = first.take().or_else(filled) {
                    return desk.play(journey, &draft, None, joined).map_err(Halted::Refused);
                }
                let input = Input {
                    at_the_table: false,
                    ..desk.offered(journey, offer.map_err(Halted::Halt)?).input
                };
                journey.take_step(input, None, joined, true).map_err(Halted::Refused)?;
                desk.pass(journey, false, true);
                Ok(())
            });
            journey.cursor() != before
        });
        if travelled {
            self.moved();
            self.desk.halted = Some(halted);
        } else if halted != Halted::Done {
            self.error = self.world().map(|world| self.voice(&world).halted(halted));
        }
    }

    pub(super) fn mend(&mut self, place: usize, key: RollKey, entry: Entry) {
        let Some(index) = self.view().and_then(|view| view.index_of(place)) else { return };
        let Some(before) = self.view().map(|view| view.state().clone()) else { return };
        let old = self
            .journey()
            .and_then(|journey| journey.done().get(index)?.rolls().find(|roll| roll.check.key == key));
        let (number, is_bare) = entry.as_read_out();
        let was = old.and_then(|roll| roll.as_called(is_bare)).map(plain).unwrap_or_default();
        let (mut outcome, seen) = (None, self.desk.result_seen);
        self.try_on_journey(&mut |journey, desk| {
            outcome = Some(journey.mend(index, key, entry)?);
            desk.passes = 0;
            Ok(())
        });
        let (Some(mended), Some(after)) = (outcome, self.view().map(|view| view.state().clone())) else {
            return;
        };
        let voice = self.voice(&after.world);
        let what =
            format!("{}’s {} is now {}, not {was}.", voice.name(key.who), voice.job(key), plain(number));
        self.close_panels();
        self.tell(&format!("{what} {}", mending::outcome(&before, &after, &mended, self.preferences.units)));
        self.desk.result_seen = seen || mended.misfit.is_some();
        // In the journal the reader keeps their place.
        if self.address.tab() == Some(Tab::Travel) {
            self.ask(Request::Focus(Focus::Heading));
        }
    }

    /// Takes back the last thing done. A step's form comes back with its dice.
    pub(super) fn undo(&mut self) {
        let Some(journey) = self.journey().filter(|journey| journey.view(self.audience()).can_undo()) else {
            return;
        };
        let (audience, had_dropped) = (self.audience(), journey.has_just_dropped(self.audience()));
        let undone = journey.to_undo(audience).map_or(Vec::new(), |steps| journey.done()[steps].to_vec());
        if !self.change_journey(&mut |journey, desk| {
            desk.passes = 0;
            journey.undo_as(audience)
        }) {
            return;
        }
        self.announcement = Some(Announcement::Undone);
        self.ask(Request::Focus(Focus::Heading));
        let corrections = undone.iter().take_while(|step| step.kind().is_none());
        let notes: Vec<(&str, bool)> = corrections.filter_map(|step| step.note()).collect();
        match undone.first() {
            None if had_dropped => self.tell("What was dropped is kept again."),
            None => self.tell("The mend was undone."),
            Some(step) if step.kind().is_some() => self.desk.result_seen = true,
            Some(step) if let Command::Edit(Edit::Member(member)) = &step.input.command => {
                self.tell(&format!("The change to {} was undone. Redo brings it back.", member.sheet.name))
            }
            _ if notes.is_empty() => self.tell("The last change was undone."),
            _ => self.tell("The note was undone. Its text waits under Add a note."),
        }
        notes
            .into_iter()
            .for_each(|(text, is_secret)| self.keep_unsent(Panel::Note(text.to_owned(), is_secret)));
    }

    /// Brings back what was undone; or, where the past has changed since, plays it again as it was.
    pub(super) fn redo(&mut self) {
        let (before, audience) = (self.desk.follows, self.audience());
        let is_redone = self.view().is_some_and(|view| view.can_redo())
            && self.try_on_journey(&mut |journey, desk| {
                if !journey.redo_as(audience) {
                    journey.play_waiting()?;
                    journey.make_due_corrections(false);
                }
                desk.passes = 0;
                Ok(())
            });
        if is_redone && self.desk.follows != before {
            self.moved();
            // The table had gone on from this result before.
            self.desk.result_seen = self.draft().is_ok_and(|draft| self.desk.drafts.contains(draft));
        } else if is_redone {
            self.ask(Request::Focus(Focus::Heading));
        }
    }

    pub(super) fn drop_waiting(&mut self) {
        // What the table has changed on screen since is no longer from before.
        let touched = self.draft().ok().filter(|draft| !draft.picks.is_empty()).cloned();
        let audience = self.audience();
        let is_dropped = self.change_journey(&mut |journey, desk| {
            journey.drop_waiting(audience);
            (desk.passes, desk.chosen, desk.left) = (0, touched.as_ref().and_then(Draft::kind), None);
            touched.iter().for_each(|draft| desk.keep(Draft { replaces: None, ..draft.clone() }, draft.turn));
            true
        });
        if is_dropped {
            self.tell("What was kept from before is dropped. Undo brings it back.");
        }
    }

    /// The steps that wait to be played again, as this audience may know of them.
    pub fn waiting(&self) -> Vec<Arc<Step>> {
        let Some((journey, view)) = self.journey().zip(self.view()) else { return Vec::new() };
        // A secret step turns the undone ones into waiting ones, so the players are shown both alike.
        let steps: Vec<_> =
            if view.is_dm() { journey.waiting().collect() } else { journey.ahead().collect() };
        steps.into_iter().filter_map(|step| view.step(step)).collect()
    }
}
