//! What the seats have said about one step, and which of it the DM's draft takes.

use super::envelope::Key;
use super::message::{Occasion, SeatIntent};
use crate::app::{Actor, App, Field, Intent, Pick};
use crate::journey::{Audience, Preview, View};
use crate::rules::scenes::Approach;
use crate::rules::{Call, Change, Check, Entry, Event, Input, MemberId, Refusal, RollKey, Thrown};
use crate::wording::Voice;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub occasion: Occasion,
    /// Those of the draft's picks that came from seats. Any other is the DM's.
    picks: Vec<Pick>,
    /// The dice that the app has rolled at a seat's asking.
    rolled: Vec<(RollKey, Entry)>,
    pub votes: Vec<(Key, Pick)>,
    /// Each seat that is ready, and the rolls that were its own when it said so.
    ready: Vec<(Key, Vec<RollKey>)>,
    /// The seats that were ready until their part changed.
    pub unsettled: Vec<Key>,
    /// The leading vote that the form did not follow, and why not.
    pub outvoted: Option<(Pick, String)>,
}

impl App {
    pub(super) fn tell_the_players(&self, refusal: Refusal) -> String {
        let words = |view: View| Voice { dm: false, ..self.voice(&view.state().world) }.refusal(refusal);
        self.planning_view().map(words).unwrap_or_default()
    }

    /// As the players would see it, so that no answer to a seat rests on a secret.
    fn preview_for_seats(&self, input: &Input) -> Result<Preview, Refusal> {
        let view = self.journey().ok_or(Refusal::NotNow)?.view(Audience::Players);
        view.preview(&Input { stop: None, ..input.clone() }, self.replaced_step())
    }

    fn asked_checks(&self, input: &Input) -> Vec<Check> {
        let events =
            self.preview_for_seats(&Input { allowed: true, ..input.clone() }).map(|preview| preview.events);
        events.iter().flatten().filter_map(|event| Some(event.roll()?.check.clone())).collect()
    }

    fn asked_rolls(&self, input: &Input) -> Vec<RollKey> {
        self.asked_checks(input).iter().map(|check| check.key).collect()
    }

    fn rolls_of(&self, mine: &[MemberId]) -> Vec<RollKey> {
        let mut asked = self.draft().map(|draft| self.asked_rolls(&draft.input)).unwrap_or_default();
        asked.retain(|key| mine.contains(&key.who));
        asked
    }

    /// The number that the app's die gives for each roll on the form, and whether an undone step has shown it.
    pub(super) fn app_dice(&self) -> Vec<(RollKey, Entry, bool)> {
        let Some((journey, draft)) = self.journey().zip(self.draft().ok()) else { return Vec::new() };
        let calls = draft.input.calls.iter().map(|call| Call { entry: None, ..*call }).collect();
        let uncalled = Input { calls, allowed: true, ..draft.input.clone() };
        let (world, mut dice) = (&journey.state().world, Vec::new());
        let mut turn = world.turn;
        for event in self.preview_for_seats(&uncalled).iter().flat_map(|preview| &preview.events) {
            turn += u32::from(*event == Event::Table(Change::TurnBegun));
            let Some(roll) = event.roll().filter(|roll| !roll.check.key.task.is_blind()) else { continue };
            let (key, is_shown) = (roll.check.key, roll.thrown != Thrown::Pending);
            let is_bare = world.member(key.who).is_some_and(|member| member.sheet.gives_bare_die);
            let thrown = if is_shown { roll.clone() } else { journey.throw(turn, roll.check.clone()) };
            let entry = |number: i16| if is_bare { Entry::Die(number as u8) } else { Entry::Shown(number) };
            dice.extend(thrown.as_called(is_bare).map(|number| (key, entry(number), is_shown)));
        }
        dice
    }

    fn entry_for(&self, key: RollKey) -> Option<Entry> {
        Call::find(&self.draft().ok()?.input.calls, key)?.entry
    }

    /// Whether the DM has the keyboard in a box of that member's, or with none, in any box of the step.
    fn is_typing_for(&self, who: Option<MemberId>) -> bool {
        let is_theirs = |field| match field {
            Field::Call(RollKey { who: whose, .. }) | Field::Wound(whose) => {
                who.is_none_or(|who| who == whose)
            }
            _ => who.is_none(),
        };
        self.draft().is_ok_and(|draft| draft.typed.iter().any(|typed| !typed.left && is_theirs(typed.field)))
    }
}

impl Round {
    pub fn of(occasion: Occasion) -> Self {
        Self { occasion, ..Self::default() }
    }

    /// Whether the number in that box is one that a seat typed, and so may take back.
    pub fn is_typed_at_a_seat(&self, call: &Call) -> bool {
        self.picks.contains(&Pick::Call(call.key, call.entry)) && !self.is_rolled(call)
    }

    fn is_rolled(&self, call: &Call) -> bool {
        call.entry.is_some_and(|entry| self.rolled.contains(&(call.key, entry)))
    }

    fn is_the_dms(&self, app: &App, pick: &Pick) -> bool {
        let is_set = |set: &Pick| set.sets_the_same_as(pick) && !self.picks.contains(set);
        app.draft().is_ok_and(|draft| draft.picks.iter().any(is_set))
    }

    fn make(&mut self, app: &mut App, pick: Pick) {
        self.picks.retain(|earlier| !earlier.sets_the_same_as(&pick));
        self.picks.push(pick.clone());
        app.stop_typing();
        app.pick(pick);
        app.edition += 1;
    }

    /// Tries a pick on a copy. Returns whether it changes the form, or why it may not be made.
    fn weigh(&self, app: &App, mine: &[MemberId], pick: &Pick) -> Result<bool, String> {
        let (Some(view), Ok(draft)) = (app.planning_view(), app.draft()) else { return Ok(false) };
        let mut tried = draft.clone();
        tried.pick(view.state(), pick.clone(), app.replaced_step());
        if let Some(refusal) = app.preview_for_seats(&tried.input).err()
            && app.preview_for_seats(&draft.input).err() != Some(refusal)
        {
            return Err(app.tell_the_players(refusal));
        }
        let (before, after) = (app.asked_rolls(&draft.input), app.asked_rolls(&tried.input));
        let stands = |call: &&Call| {
            call.entry.is_some()
                && !call.key.task.is_blind()
                && !(mine.contains(&call.key.who) && self.is_typed_at_a_seat(call))
        };
        let is_dropped = |call: &Call| before.contains(&call.key) && !after.contains(&call.key);
        // A typed number already holds its advantage, and a die that has been seen is not to be voted away.
        let changes_edge = |call: &Call| {
            let edge =
                |input| app.asked_checks(input).iter().find(|check| check.key == call.key).map(Check::edge);
            matches!(pick, Pick::Pace(_)) && edge(&draft.input) != edge(&tried.input)
        };
        match pick {
            Pick::Call(key, _) if !before.contains(key) => {
                Err("That roll is no longer asked for.".to_owned())
            }
            Pick::Call(key, _)
                if Call::find(&draft.input.calls, *key).filter(stands).is_some()
                    || app.app_dice().iter().any(|die| die.0 == *key && die.2) =>
            {
                Err("That die has been rolled. Only the DM can change it.".to_owned())
            }
            Pick::Call(..) => Ok(tried.input != draft.input),
            _ => match draft
                .input
                .calls
                .iter()
                .filter(stands)
                .find(|call| is_dropped(call) || changes_edge(call))
            {
                Some(call) => {
                    let name = app.voice(&view.state().world).name(call.key.who);
                    Err(format!("{name} has rolled for that. Only the DM can change it now."))
                }
                None => Ok(tried.input != draft.input),
            },
        }
    }

    fn pick(&mut self, app: &mut App, mine: &[MemberId], pick: &Pick) -> Result<(), String> {
        let intent = Intent::Pick(pick.clone());
        let who = mine
            .iter()
            .copied()
            .find(|&who| Actor::Seat(who).may(&intent))
            .ok_or("That is not yours to say.")?;
        if !matches!(pick, Pick::Call(..)) && self.is_the_dms(app, pick) {
            return Err("The DM has decided that.".to_owned());
        } else if app.is_typing_for(Some(who)) {
            return Err("The DM is entering that for you.".to_owned());
        } else if self.weigh(app, mine, pick)? {
            self.make(app, pick.clone());
        }
        Ok(())
    }

    /// The form follows a clear lead.
    fn vote(&mut self, app: &mut App, seat: Key, pick: &Pick) -> Result<(), String> {
        let (view, draft) = (app.planning_view().ok_or("")?, app.draft().map_err(|_| "")?);
        let is_offered = match *pick {
            Pick::Pace(pace) => {
                crate::planner::at_pace(view.state(), &draft.input.command, pace, &[]).is_some() && pace < 3
            }
            Pick::Approach(Approach::Skip) => false,
            Pick::Approach(approach) => view
                .state()
                .scene()
                .is_some_and(|(showing, scene)| showing.approaches(&scene).contains(&approach)),
            _ => false,
        };
        if !is_offered {
            return Err("That is not put to the vote.".to_owned());
        }
        self.votes.retain(|vote| vote.0 != seat);
        self.votes.push((seat, pick.clone()));
        let count = |pick: &Pick| self.votes.iter().filter(|vote| vote.1 == *pick).count();
        let leads =
            |pick: &&Pick| self.votes.iter().all(|vote| vote.1 == **pick || count(&vote.1) < count(pick));
        let leader = self.votes.iter().map(|vote| &vote.1).find(leads).cloned();
        self.outvoted =
            leader.and_then(|leader| self.follow_the_vote(app, &leader).err().map(|why| (leader, why)));
        Ok(())
    }

    fn follow_the_vote(&mut self, app: &mut App, leader: &Pick) -> Result<(), String> {
        let has_dice =
            app.draft().is_ok_and(|draft| draft.input.calls.iter().any(|call| call.entry.is_some()));
        if self.is_the_dms(app, leader) {
            return Err("The DM has decided that.".to_owned());
        } else if app.is_typing_for(None) {
            return Err("The DM was typing, so ask them to change it.".to_owned());
        } else if has_dice && matches!(leader, Pick::Approach(_)) {
            return Err("A die has been rolled. Only the DM can change it now.".to_owned());
        } else if self.weigh(app, &[], leader)? {
            self.make(app, leader.clone());
        }
        Ok(())
    }

    pub fn is_ready(&self, seat: Key) -> bool {
        self.ready.iter().any(|ready| ready.0 == seat)
    }

    /// A seat is no longer ready once somebody else's choice has changed what it rolls.
    pub fn check_readiness(&mut self, app: &App, seat: Key, mine: &[MemberId]) {
        if let Some(place) =
            self.ready.iter().position(|ready| ready.0 == seat && ready.1 != app.rolls_of(mine))
        {
            self.ready.remove(place);
            self.unsettled.push(seat);
        }
    }

    fn roll(&mut self, app: &mut App, key: RollKey, entry: Entry) {
        self.rolled.retain(|rolled| rolled.0 != key);
        self.rolled.push((key, entry));
        self.make(app, Pick::Call(key, Some(entry)));
    }

    /// Once a step has been played, its dice stand, although it is undone.
    pub fn settle_played_dice(&mut self, app: &App) {
        let was_played = |key| {
            app.replaced_step().is_some_and(|step| {
                Call::find(&step.input.calls, key).is_some_and(|call| call.entry.is_some())
            })
        };
        self.picks.retain(|pick| !matches!(*pick, Pick::Call(key, _) if was_played(key)));
    }

    /// A die stays the same, but the number that it gives follows advantage and the sheet.
    pub fn keep_dice_true(&mut self, app: &mut App) {
        for (key, entry, _) in if self.rolled.is_empty() { Vec::new() } else { app.app_dice() } {
            if app.entry_for(key).is_some_and(|shown| shown != entry && self.rolled.contains(&(key, shown))) {
                self.roll(app, key, entry);
            }
        }
    }

    /// Carries out an intent that is meant for this step, or says why not.
    pub fn take(
        &mut self,
        app: &mut App,
        seat: Key,
        mine: &[MemberId],
        intent: &SeatIntent,
    ) -> Result<(), String> {
        match intent {
            _ if mine.is_empty() => return Err("Pick your character first.".to_owned()),
            SeatIntent::Pick(pick) => {
                self.pick(app, mine, pick)?;
                self.ready
                    .iter_mut()
                    .filter(|ready| ready.0 == seat)
                    .for_each(|ready| ready.1 = app.rolls_of(mine));
            }
            SeatIntent::Vote(pick) => return self.vote(app, seat, pick),
            SeatIntent::Roll => {
                for (key, entry, is_shown) in app.app_dice() {
                    if mine.contains(&key.who)
                        && !is_shown
                        && app.entry_for(key).is_none()
                        && !app.is_typing_for(Some(key.who))
                    {
                        self.roll(app, key, entry);
                    }
                }
            }
            SeatIntent::Ready(is_ready) => {
                self.ready.retain(|other| other.0 != seat);
                self.unsettled.retain(|other| *other != seat);
                self.ready.extend(is_ready.then(|| (seat, app.rolls_of(mine))));
            }
            _ => {}
        }
        Ok(())
    }
}
