//! The form of the next step, and playing it.

use super::{Focus, Model};
use crate::formats::packing::to_bytes;
use crate::journey::Audience;
use crate::planner::{Goal, Halt, Halted, Orders, Planner, Stops, travel_on};
use crate::rules::{Call, Command, Dice, Edit, Input, Minutes, Refusal, RollKey, Thrown};
use crate::wording::report;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Form {
    /// The step count and turn of the move that it follows. At any other, it is out of date.
    follows: (u32, u32),
    /// The table has gone on from that move's result.
    pub result_seen: bool,
    /// None when there is no sensible next step; `halt` then says why.
    pub input: Option<Input>,
    pub halt: Option<Halt>,
    /// The table has changed it, so it is no longer simply what was offered.
    pub touched: bool,
    /// The app's dice that an undo brought back.
    pub shown: Vec<RollKey>,
    /// Why the last run under standing orders stopped.
    pub halted: Option<Halted>,
    /// In an interruption, the threat's Stealth.
    pub stealth: Option<i16>,
}

impl Model {
    fn last_move(&self) -> (u32, u32) {
        self.view().map(|view| (view.last_move().end as u32, view.state().world.turn)).unwrap_or_default()
    }

    /// Makes sure that the form belongs to this moment of the journey, and is filled in.
    pub(super) fn fit_form(&mut self) {
        let follows = self.last_move();
        if self.form.follows != follows {
            self.form = Form { follows, ..Form::default() };
            self.typed.retain(|typed| typed.depth > 0);
        }
        if (!self.form.touched || self.form.input.is_none())
            && let Some(offer) = self.view().map(|view| Planner::default().offer(view.state()))
        {
            (self.form.halt, self.form.input) = (offer.as_ref().err().copied(), offer.ok());
        }
    }

    /// Keeps what the table has filled in, as far as it fits the journey as corrected.
    fn refit_form(&mut self) {
        let refitted = self.view().zip(self.form.input.as_ref()).and_then(|(view, input)| {
            let command = Planner::refit(view.state(), &input.command).filter(|_| !view.state().is_over())?;
            Some(Input { command, ..input.clone() })
        });
        self.form.input = refitted;
        self.fit_form();
    }

    pub fn change_form(&mut self, change: &dyn Fn(&mut Input)) {
        if let Some(input) = &mut self.form.input {
            change(input);
            self.form.touched = true;
        }
    }

    /// Swaps the form for another kind of step.
    pub fn choose_step(&mut self, input: Input) {
        self.close_panels();
        self.typed.clear();
        self.form = Form {
            input: Some(input),
            touched: true,
            result_seen: true,
            follows: self.form.follows,
            ..Form::default()
        };
        self.focus.set(Some(Focus::Heading));
    }

    pub fn change_call(&mut self, key: RollKey, change: &dyn Fn(&mut Call)) {
        self.change_form(&|input| {
            let mut call = Call::find(&input.calls, key).copied().unwrap_or(Call::blank(key));
            change(&mut call);
            input.calls.retain(|other| other.key != key);
            input.calls.extend((call != Call::blank(key)).then_some(call));
        });
    }

    fn attempt(&mut self, act: &dyn Fn(&mut crate::journey::Journey) -> Result<(), Refusal>) -> bool {
        let mut refusal = None;
        let done = self.change_journey(&mut |journey| {
            refusal = act(journey).err();
            refusal.is_none()
        });
        refusal.inspect(|&refusal| self.refuse(refusal));
        done
    }

    /// Shows what came of a move.
    fn moved(&mut self) {
        self.undone_forms.clear();
        self.close_panels();
        self.typed.clear();
        self.form = Form::default();
        self.fit_form();
        self.focus.set(Some(Focus::Heading));
        let told =
            self.view().and_then(|view| Some(report(&view.last_passage()?, self.prefs.units, view.is_dm())));
        self.announcement = told.map(|told| format!("{}. {}", told.title, told.aloud)).unwrap_or_default();
    }

    /// Plays the form, up to `stop` if one is given.
    pub fn submit(&mut self, stop: Option<Minutes>) {
        let Some(input) = self.form.input.clone() else { return };
        if self.attempt(&|journey| journey.play(Input { stop, ..input.clone() })) {
            self.moved();
        }
    }

    pub fn interrupt_last(&mut self, at: Minutes) {
        if self.attempt(&|journey| journey.interrupt_last(at)) {
            self.moved();
        }
    }

    pub fn go_on(&mut self) {
        self.form.result_seen = true;
        self.focus.set(Some(Focus::Heading));
    }

    pub fn travel_on(&mut self, orders: Orders, goal: Goal, stops: Stops) {
        let (audience, mut halted) = (self.audience(), Halted::Done);
        let travelled = self.change_journey(&mut |journey| {
            let before = journey.cursor();
            halted = travel_on(journey, audience, orders, goal, stops);
            journey.cursor() != before
        });
        if travelled {
            self.moved();
            self.form.halted = Some(halted);
        } else if halted != Halted::Done {
            self.error = self.world().map(|world| self.voice(&world).halted(halted));
        }
    }

    /// Makes corrections as one step: all of them, or none. Returns whether it did.
    pub fn correct(&mut self, inputs: Vec<Input>) -> bool {
        if self.open.is_none() {
            return self.edit_draft(inputs);
        }
        let by_players = !self.is_dm();
        let inputs: Vec<Input> = inputs.into_iter().map(|input| Input { by_players, ..input }).collect();
        let Some(before) = self.open.as_ref().map(|save| save.journey.state()) else { return false };
        let mut after = before.clone();
        if let Err(refusal) = inputs.iter().try_for_each(|input| after.play(input, Dice::seeded(0)).map(drop))
        {
            self.refuse(refusal);
            return false;
        }
        // What changes nothing is not worth a step, nor the loss of Redo.
        let is_note = |input: &Input| {
            matches!(input.command, Command::Edit(Edit::Note(_) | Edit::SecretNote(_) | Edit::Reveal))
        };
        if to_bytes(before) == to_bytes(&after) && !inputs.iter().any(is_note) {
            return true;
        }
        let done = self.attempt(&|journey| {
            inputs
                .iter()
                .enumerate()
                .try_for_each(|(index, input)| journey.play_step(input.clone(), index > 0))
        });
        if done {
            self.refit_form();
        }
        done
    }

    /// A correction from a control that acts at once, with no panel to close.
    pub fn amend(&mut self, input: Input) {
        self.correct(vec![input]);
    }

    pub fn edit(&mut self, edit: Edit) -> bool {
        self.correct(vec![edit.into()])
    }

    /// Makes the edit and, if it is accepted, closes the panel that asked for it.
    pub fn edit_and_close(&mut self, edit: Edit) {
        if self.edit(edit) {
            self.close_panel();
        }
    }

    /// Takes back the last step, and brings back its form with its dice.
    pub fn undo(&mut self) {
        let (mut undone, mut was_a_run) = (None, false);
        self.change_journey(&mut |journey| {
            let before = journey.cursor();
            undone = journey.undo();
            was_a_run = before > journey.cursor() + 1;
            undone.is_some()
        });
        let Some(step) = undone else { return };
        self.announcement = "Undone.".to_owned();
        self.focus.set(Some(Focus::Heading));
        if step.input.command.is_correction() {
            self.tell("The last change was undone.");
            return self.refit_form();
        }
        let by_the_app = step
            .events
            .iter()
            .filter_map(|event| event.roll())
            .filter(|roll| matches!(roll.thrown, Thrown::App { .. }));
        self.typed.clear();
        let form = Form { follows: self.last_move(), result_seen: true, ..Form::default() };
        self.undone_forms.push(std::mem::replace(&mut self.form, form));
        if !was_a_run {
            self.form.shown = by_the_app.map(|roll| roll.check.key).collect();
            (self.form.input, self.form.touched) = (Some(Input { stop: None, ..step.input.clone() }), true);
        }
        self.fit_form();
    }

    pub fn redo(&mut self) {
        let before = self.last_move();
        if self.change_journey(&mut |journey| journey.redo()) {
            self.focus.set(Some(Focus::Heading));
            if self.last_move() == before {
                return self.refit_form();
            }
            let mut set_aside = std::mem::take(&mut self.undone_forms);
            self.moved();
            if let Some(form) =
                set_aside.pop().filter(|form| form.touched && form.follows == self.form.follows)
            {
                self.form = form;
            }
            self.undone_forms = set_aside;
        }
    }

    pub fn switch_audience(&mut self) {
        self.set_audience(if self.is_dm() { Audience::Players } else { Audience::Dm });
        self.close_panels();
        self.announcement.clear();
        self.typed.clear();
        self.errands.forget_forecast();
        self.fit_form();
    }

    /// The form's command, if it is a resumption after an interruption.
    pub fn change_aftermath(&mut self, change: &dyn Fn(&mut crate::rules::Aftermath)) {
        self.change_form(&|input| {
            if let Command::Resume(aftermath) = &mut input.command {
                change(aftermath);
            }
        });
    }
}
