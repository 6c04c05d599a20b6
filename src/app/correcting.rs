//! Corrections to the open journey, or to the one being entered.

use super::{App, Panel, Tab};
use crate::formats::packing::to_bytes;
use crate::rules::{Command, Dice, Edit, Input};

impl App {
    /// Makes corrections as one step: all of them, or none. Returns whether it did.
    pub(super) fn correct(&mut self, mut commands: Vec<Command>) -> bool {
        let changes_tables = commands.iter().any(|command| matches!(command, Command::Edit(Edit::Tables(_))));
        let tables = changes_tables.then(|| self.tables());
        commands.extend(commands.iter().find_map(|command| self.water_to_pack(command)));
        let is_made = self.make_corrections(commands);
        tables.inspect(|before| self.keep_tables(before));
        is_made
    }

    fn make_corrections(&mut self, commands: Vec<Command>) -> bool {
        let Some(before) = self.journey().map(|journey| journey.state()) else {
            return self.correct_new_journey(commands);
        };
        let by_players = !self.is_dm();
        let hushed = |command| match command {
            Command::Edit(edit) if !by_players => {
                Command::Edit(edit.as_secret(&before.world).unwrap_or(edit))
            }
            other => other,
        };
        let inputs: Vec<Input> =
            commands.into_iter().map(hushed).map(|command| Input { by_players, ..command.into() }).collect();
        if !inputs.iter().all(|input| input.command.is_correction()) {
            return false;
        }
        let mut after = before.clone();
        if let Err(refusal) = inputs.iter().try_for_each(|input| after.play(input, Dice::seeded(0)).map(drop))
        {
            self.refuse(refusal);
            return false;
        }
        // What changes nothing is not worth a step.
        let is_told = |input: &Input| {
            matches!(input.command, Command::Edit(Edit::Note(_) | Edit::SecretNote(_) | Edit::Reveal))
        };
        after.secrets.headway = before.secrets.headway;
        if to_bytes(before) == to_bytes(&after) && !inputs.iter().any(is_told) {
            return true;
        }
        self.try_on_journey(&mut |journey, _| {
            inputs
                .iter()
                .enumerate()
                .try_for_each(|(index, input)| journey.play_step(input.clone(), index > 0))
        })
    }

    /// A correction from a control that has no panel to close.
    pub(super) fn correct_at_once(&mut self, command: Command) {
        let leads_to_travel = matches!(command, Command::Edit(Edit::TurnBack | Edit::EndHere));
        let turns = matches!(command, Command::Edit(Edit::Head(_) | Edit::PutAt(_)));
        if self.correct(vec![command]) && (leads_to_travel || turns) {
            self.desk.result_seen |= turns;
            self.go_to_tab(Tab::Travel);
        }
    }

    pub(super) fn save_panel(&mut self, edits: Vec<Edit>, next: Option<Panel>) {
        let was_a_review = matches!(self.panel(), Some(Panel::Import(..)));
        // A second tap on Save finds the panel gone.
        if !self.panels.is_empty() && self.correct(edits.into_iter().map(Command::Edit).collect()) {
            self.close_panel();
            // The box that led to a table's review has done its work.
            if was_a_review && matches!(self.panel(), Some(Panel::Table(..))) {
                self.close_panel();
            }
            next.into_iter().for_each(|panel| self.open_panel(panel));
        }
    }
}
