//! What a player asks of the DM's device.

use super::Guest;
use crate::app::errand::Answer;
use crate::app::seats::Seating;
use crate::app::seats::message::{Board, SeatIntent, Slip};
use crate::app::{App, Intent, Reply, Sharing};
use crate::formats::characters;
use crate::rules::Edit;

const MOST_UNANSWERED: usize = 100;

impl Guest {
    /// The board as it will be if the DM's device takes all that is on its way.
    pub fn hoped_for(&self) -> Option<Board> {
        let mut board = self.board.clone()?;
        for slip in &self.kept.slips {
            match &slip.intent {
                intent if intent.is_for_one_step() && slip.occasion != board.occasion => {}
                SeatIntent::Vote(pick) => board.own.vote = Some(pick.clone()),
                SeatIntent::Ready(is_ready) => board.own.is_ready = *is_ready,
                SeatIntent::Noted(last) => {
                    board.whispers.iter_mut().for_each(|whisper| whisper.is_noted |= whisper.number <= *last)
                }
                _ => {}
            }
        }
        Some(board)
    }

    pub(super) fn post(&mut self, app: &mut App, intent: SeatIntent) {
        let Some(occasion) = self.board.as_ref().filter(|_| !self.kept.has_ended).map(|board| board.occasion)
        else {
            return;
        };
        // Only the last of a number's keystrokes matters.
        self.kept.slips.pop_if(|last| match (&last.intent, &intent) {
            (SeatIntent::Pick(last_pick), SeatIntent::Pick(pick)) => {
                last.occasion == occasion && last_pick.sets_the_same_as(pick)
            }
            _ => false,
        });
        if self.kept.slips.len() >= MOST_UNANSWERED {
            return app.error = Some("Too much is waiting to be sent. Tell the DM instead.".to_owned());
        }
        self.kept.last_number += 1;
        self.kept.slips.push(Slip { number: self.kept.last_number, occasion, intent });
        self.is_due_to_send = true;
    }

    /// Sends on what belongs to the DM's device, and gives back what stays here.
    pub(in crate::app::seats) fn intercept(&mut self, app: &mut App, intent: Intent) -> Option<Intent> {
        let (world, is_a_save) = (app.world(), matches!(intent, Intent::Save(..) | Intent::Share(_)));
        let sent = match (intent, &world, &app.worker.reply) {
            (Intent::Seats(Seating::Send(intent)), ..) => vec![*intent],
            (Intent::Pick(pick), ..) => vec![SeatIntent::Pick(pick)],
            (Intent::Save(edits, _), Some(world), _) if app.panel().is_some() => {
                let rewrite = |edit| match edit {
                    Edit::Member(wanted) => {
                        Some(SeatIntent::Rewrite(world.member(wanted.id)?.clone(), wanted))
                    }
                    _ => None,
                };
                let intents: Vec<_> = edits.iter().cloned().filter_map(rewrite).collect();
                if let [SeatIntent::Rewrite(_, wanted)] = &intents[..]
                    && let Err(refusal) = wanted.sheet.validate()
                {
                    app.refuse(refusal);
                    return None;
                }
                intents
            }
            (Intent::Share(Sharing::Accept), Some(world), Reply::Done(Answer::Characters(read, ..))) => {
                let import = |one: &characters::Imported| {
                    Some(SeatIntent::Import(characters::existing(world, one)?, one.clone()))
                };
                read.iter().filter_map(import).collect()
            }
            (Intent::Save(..) | Intent::Share(Sharing::Accept), ..) => return None,
            (Intent::Seats(Seating::Leave), ..) => {
                self.leave(app);
                return None;
            }
            (Intent::Seats(_), ..) => {
                self.redial(app);
                return None;
            }
            (other, ..) => return Some(other),
        };
        sent.into_iter().for_each(|intent| self.post(app, intent));
        if is_a_save {
            app.close_panel();
        }
        None
    }
}
