//! A draft with what would come of it, and the rows of its rolls.

use super::part::parts;
use super::{Action, BoxStyle, Part, RollEnd, RollRow, Viewing};
use crate::app::{Field, Intent, Panel, Pick};
use crate::journey::{Preview, Step};
use crate::planner::Totals;
use crate::rules::{Call, Foresee, Input, Refusal, Roll, RollKey, Source, State, Task, Thrown};
use crate::wording::units::{clock, percent, plain};
use crate::wording::{Line, Phrase, reference, rest_warning};
use std::sync::Arc;

pub struct Filling<'a> {
    pub viewing: Viewing<'a>,
    pub input: &'a Input,
    /// What the table has said of the rolls, as far as this audience may know.
    pub calls: Vec<Call>,
    /// The rolls that a change of pace must not take from their rollers.
    pub rolled: Vec<RollKey>,
    /// Made with the DM's leave if need be, so that a form with one fault still shows its rolls.
    pub preview: Option<Preview>,
    pub refusal: Option<Refusal>,
}

impl<'a> Filling<'a> {
    pub fn of(viewing: Viewing<'a>) -> Option<Self> {
        Self::by(State::after, viewing, viewing.app.replaced_step())
    }

    /// `old` is the step that the draft stands for.
    pub fn by(foresee: Foresee, viewing: Viewing<'a>, old: Option<&Step>) -> Option<Self> {
        let Viewing { app, view, .. } = viewing;
        let (input, rolled) = app.draft().map(|draft| (&draft.input, draft.rolled(old))).ok()?;
        // The rolls after a stop can be called beforehand too.
        let preview =
            |allowed| view.preview_by(foresee, &Input { allowed, stop: None, ..input.clone() }, old);
        let (preview, refusal) = match preview(input.allowed) {
            Ok(preview) => (Some(preview), None),
            Err(refusal) => (preview(true).ok(), Some(refusal)),
        };
        let calls = if view.is_dm() { input.calls.clone() } else { input.for_players()?.calls };
        Some(Self { viewing, input, calls, rolled, preview, refusal })
    }

    /// Why the form cannot be played, and the DM's way round it; and where it will stop.
    pub fn caveats(&self) -> Option<Part> {
        let Viewing { view, voice, .. } = self.viewing;
        let allowed = self.input.allowed;
        let may_allow = view.is_dm() && (allowed || self.refusal.is_some_and(Refusal::can_be_allowed));
        let stop = |at| {
            Part::toggle(
                &format!("Stop at {}", clock(at)),
                "It was interrupted then",
                true,
                Intent::Pick(Pick::Stop(None)),
            )
        };
        Part::card(parts![
            self.refusal.map(|refusal| Part::line(Phrase::bad(voice.refusal(refusal)))),
            may_allow.then(|| Part::toggle(
                "Allow it anyway",
                "The DM’s ruling",
                allowed,
                Intent::Pick(Pick::Allow(!allowed))
            )),
            self.input.stop.map(stop),
        ])
    }

    pub fn rest_warning(&self) -> Option<Part> {
        Part::card(vec![Part::line(rest_warning(&self.preview.as_ref()?.events)?)])
    }

    /// The chances of making the deadline and of winning the chase at that pace, each on a new line.
    pub fn stakes(&self, pace: usize) -> String {
        let Viewing { app, view, .. } = self.viewing;
        let outlook = app.forecast.outlooks.as_ref().and_then(|outlooks| outlooks.by_pace.get(pace));
        outlook
            .iter()
            .flat_map(|outlook| crate::wording::pursuit::stakes(view.state(), outlook))
            .fold(String::new(), |lines, line| lines + "\n" + &line)
    }

    pub fn rolls(&self) -> impl Iterator<Item = &Roll> {
        self.preview.iter().flat_map(|preview| &preview.events).filter_map(|event| event.roll())
    }

    pub fn roll(&self, key: RollKey) -> Option<&Roll> {
        self.rolls().find(|roll| roll.check.key == key)
    }

    /// A check in words. `chance` replaces the plain chance to pass, where another roll bears on it.
    pub fn explain(&self, roll: &Roll, chance: Option<f64>) -> Line {
        let (voice, check) = (self.viewing.voice, &roll.check);
        let mut line = voice.check(check);
        for factor in &check.factors {
            if let Source::Scout(scout) = factor.source
                && self
                    .roll(RollKey::new(scout, Task::Scout))
                    .is_some_and(|roll| roll.thrown == Thrown::Pending)
            {
                let promise = voice.factor(*factor);
                line.0
                    .iter_mut()
                    .filter(|phrase| **phrase == promise)
                    .for_each(|phrase| phrase.text.insert_str(0, "maybe "));
            }
        }
        if let Thrown::Total(total) = roll.thrown {
            // A total that is too low may be only the first digit.
            let is_typing = self.viewing.app.typed(Field::Call(check.key)).is_some() && total < 10;
            voice.doubt(check, total).filter(|_| !is_typing).into_iter().for_each(|doubt| line.add(doubt));
        }
        if check.dc.is_some() && roll.thrown == Thrown::Pending {
            line.say(&percent(chance.unwrap_or_else(|| Totals::chance_to_pass(check, &[]))));
        }
        line
    }

    fn end(&self, roll: &Roll) -> RollEnd {
        let Viewing { app, view, voice } = self.viewing;
        let key = roll.check.key;
        if key.task.is_blind() && !view.is_dm() {
            return RollEnd::Blind;
        }
        let bare = voice.world.member(key.who).is_some_and(|member| member.sheet.gives_bare_die);
        let called = Call::find(&self.calls, key)
            .and_then(|call| call.entry)
            .map(|entry| plain(entry.as_read_out().0));
        // The app's dice, which an undo brought back, show as the number that a player would have called.
        let kept = roll.as_called(bare).filter(|_| matches!(roll.thrown, Thrown::App { .. })).map(plain);
        let (roller, job) = (voice.name(key.who), voice.job(key));
        let label = format!("{roller}: {job}, {}", if bare { "die" } else { "total" });
        let style = if kept.is_some() { BoxStyle::KeptDie } else { BoxStyle::Die };
        let text_box = app.text_box(Field::Call(key), style, &label, &called.unwrap_or_default());
        let ruling = || {
            Action::open("", Panel::Ruling(key, roll.check.skill))
                .named(format!("Ruling on {roller}’s {job}"))
        };
        RollEnd::Call(
            Box::new(text_box.or(kept.as_deref().unwrap_or(if bare { "die" } else { "roll" }))),
            view.is_dm().then(ruling),
        )
    }

    pub fn row(
        &self,
        who: String,
        job: Option<Part>,
        detail: Line,
        within: Vec<Part>,
        roll: Option<&Roll>,
    ) -> Part {
        let key = roll.map(|roll| roll.check.key);
        let holder = |option: &Action| {
            if let Some(Intent::Pick(pick)) = &option.intent { pick.member() } else { None }
        };
        let options = if let Some(Part::Choice(job)) = &job { &job.options[..] } else { &[] };
        let member = key
            .map(|key| key.who)
            .or_else(|| options.iter().filter(|option| option.is_on).chain(options).find_map(holder));
        Part::Roll(Arc::new(RollRow {
            member,
            key,
            seat: None,
            who,
            job,
            detail,
            within,
            end: roll.map_or(RollEnd::Nothing, |roll| self.end(roll)),
        }))
    }

    /// A row for each roll that `wanted` picks out, with whatever `note` says of it.
    pub fn roll_card(
        &self,
        wanted: &dyn Fn(RollKey) -> bool,
        note: &dyn Fn(&Roll) -> Option<String>,
    ) -> Option<Part> {
        let voice = self.viewing.voice;
        let row = |roll: &Roll| {
            let key = roll.check.key;
            let mut words = self.explain(roll, None);
            note(roll).inspect(|note| words.say(note));
            let job = Some(Part::line(Phrase::plain(voice.job(key)).about(reference::topic_of(key.task))));
            self.row(voice.name(key.who), job, words, Vec::new(), Some(roll))
        };
        Part::rows(self.rolls().filter(|roll| wanted(roll.check.key)).map(row).collect())
    }

    pub fn all_rolls(&self) -> Option<Part> {
        self.roll_card(&|_| true, &|_| None)
    }
}
