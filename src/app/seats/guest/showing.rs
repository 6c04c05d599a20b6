//! Bringing a seat's screen into line with what the DM's device has sent.

use super::Guest;
use crate::app::errand::Answer;
use crate::app::seats::message::{Board, FromSeat, SeatIntent};
use crate::app::seats::title_key;
use crate::app::{Announcement, App, Draft, Field, Focus, Intent, Pick, Reply, Request, Tab, Typed};
use crate::formats::characters;
use crate::formats::parcel::Holds;
use crate::formats::save::Save;
use crate::rules::Call;

impl Guest {
    pub(super) fn show(&mut self, app: &mut App, board: Board, has_changed: bool) -> Option<()> {
        let refusal = board
            .refusal
            .clone()
            .filter(|refusal| self.kept.slips.iter().any(|slip| slip.number == refusal.0));
        let waiting = self.kept.slips.len();
        self.kept.slips.retain(|slip| slip.number > board.answered);
        self.kept.last_number = self.kept.last_number.max(board.answered);
        self.is_due_to_send |= waiting > FromSeat::MOST_SLIPS && self.kept.slips.len() < waiting;
        let (before, last) = (app.world(), self.board.replace(board.clone()));
        if has_changed || last.as_ref().is_none_or(|last| last.title != board.title) {
            let journey = self.transcript.journey.clone()?;
            app.library.open =
                Some(Save::new(self.id.clone(), board.title.clone(), Holds::PlayersCopy, journey));
            app.put(&title_key(&self.id), &board.title);
            match &before {
                Some(before) => app.refresh_member_panels(before),
                None => {
                    app.recall_desk();
                    app.keep_awake();
                }
            }
        }
        let screen = |board: &Board| (board.occasion, board.result_seen, board.own.members.is_empty());
        if last.as_ref().is_some_and(|last| screen(last) != screen(&board)) {
            (app.error, app.announcement) = (None, has_changed.then_some(Announcement::LastMove));
            app.draft.iter_mut().for_each(|draft| draft.typed.clear());
            if app.address.tab() == Some(Tab::Travel) && app.panels.is_empty() {
                app.ask(Request::Focus(Focus::Heading));
            }
        }
        if has_changed
            || refusal.is_some()
            || last.as_ref() != Some(&board)
            || self.kept.slips.len() < waiting
        {
            app.error = refusal.map(|refusal| refusal.1).or(app.error.take());
            app.edition +=
                u32::from(has_changed || last.is_none_or(|last| last.own.members != board.own.members));
            app.forecast.forget();
            app.stop_typing();
        }
        Some(())
    }

    /// The DM's form, with this seat's unanswered picks on top.
    pub(super) fn draft(&self, app: &App) -> Option<Draft> {
        let (board, journey) = (self.board.as_ref()?, app.journey()?);
        let mut draft = Draft::offered(board.input.clone()?, journey.state());
        for slip in self.kept.slips.iter().filter(|slip| slip.occasion == board.occasion) {
            if let SeatIntent::Pick(pick) = &slip.intent {
                draft.pick(journey.state(), pick.clone(), None);
            }
        }
        // A box shows what the DM's device holds, once that differs from what was typed.
        let still_holds = |typed: &&Typed| match (typed.field, app.read(typed.field, &typed.text)) {
            (Field::Call(key), Ok(Intent::Pick(Pick::Call(_, entry)))) => {
                Call::find(&draft.input.calls, key).and_then(|call| call.entry) == entry
            }
            _ => true,
        };
        draft.typed =
            app.draft().iter().flat_map(|shown| &shown.typed).filter(still_holds).cloned().collect();
        Some(Draft { picks: Vec::new(), ..draft })
    }

    /// A player imports their own character, whatever its file calls it, and nobody else's.
    pub(super) fn fit_review(app: &mut App) -> Option<()> {
        let (world, mine) = (app.world()?, app.seats.mine.clone()?);
        let Reply::Done(Answer::Characters(read, problems, _)) = &mut app.worker.reply else { return None };
        let is_mine = |one: &characters::Imported| {
            characters::existing(&world, one).is_some_and(|who| mine.contains(&who))
        };
        match (&mut read[..], &mine[..]) {
            ([], _) => return None,
            ([only], &[who]) => only.sheet.name.clone_from(&world.member(who)?.sheet.name),
            _ => read.retain(is_mine),
        }
        problems
            .extend(read.is_empty().then(|| "Nobody in it has the name of a character of yours.".to_owned()));
        Some(())
    }
}
