//! A seat's step: Player view's form, sorted so that the player's own part comes first.

use super::{is_put_to_the_vote, pick_of, presence, sitting, with_places};
use crate::app::forms::part::parts;
use crate::app::forms::result::LastMove;
use crate::app::forms::sets::Forms;
use crate::app::forms::{
    Action, Choice, Emphasis, Layout, Look, Part, RollEnd, RollRow, Rota, StepForm, Telling, Viewing,
};
use crate::app::seats::SeatIntent;
use crate::app::seats::message::Board;
use crate::app::{Address, Intent, Panel, Pick};
use crate::planner::Totals;
use crate::rules::{Dice, MemberId, Roll, RuleSet, StepKind, Task, Thrown, with_rules};
use crate::wording::units::{list, percent};
use crate::wording::{self, Phrase, Tone, reference};
use std::sync::Arc;

/// These have a chip each, which leaves the player's die in view.
const USUAL_JOBS: [Task; 6] =
    [Task::Scout, Task::Navigate, Task::Trailblaze, Task::Forage, Task::KeepWatch, Task::Own];

struct Sorting<'a> {
    viewing: Viewing<'a>,
    board: &'a Board,
    /// The form's rolls, with the DCs that the party believes in.
    rolls: Vec<Roll>,
    own: Vec<Part>,
    votes: Vec<Part>,
    boxes: Vec<Part>,
    explained: Vec<Part>,
    can_roll: bool,
}

fn words(action: &Action) -> Part {
    Part::line(Phrase::plain(&action.words))
}

/// Its number, without the box.
fn read_only(end: &RollEnd) -> RollEnd {
    match end {
        RollEnd::Call(text_box, _) if text_box.text.is_empty() => RollEnd::Nothing,
        RollEnd::Call(text_box, _) => RollEnd::Score(Phrase::plain(&text_box.text)),
        other => other.clone(),
    }
}

impl Sorting<'_> {
    fn is_mine(&self, who: Option<MemberId>) -> bool {
        who.is_some_and(|who| self.board.own.members.contains(&who))
    }

    fn may(&self, action: &Action) -> bool {
        action.intent.as_ref().is_some_and(|intent| self.viewing.app.may(intent))
    }

    fn limited(&self, options: &[Action]) -> Vec<Action> {
        options.iter().map(|option| option.clone().only_if(self.may(option))).collect()
    }

    /// What a job is for, from the rules reference.
    fn meaning(&self, row: &RollRow) -> Option<Part> {
        let task = row.key.map(|key| key.task).or_else(|| pick_of(row.chosen_job()?)?.task())?;
        let id = (!matches!(task, Task::Scene | Task::HitDie)).then(|| reference::topic_of(task))?;
        let topic = wording::topic(self.viewing.voice, self.viewing.view.state().game.id(), id)?;
        let links =
            vec![Part::link(&format!("More on {}", topic.title), Intent::open(Panel::Topic(id.to_owned())))];
        // Three jobs share the topic of a camp's defences, a rule each.
        let nth = [Task::Camouflage, Task::Fortify, Task::SetTraps].iter().position(|&other| other == task);
        Part::group(
            Layout::Item,
            parts![Part::hint(&topic.rules.get(nth.unwrap_or(0))?.1), Part::group(Layout::Links, links)],
        )
    }

    fn odds(&self, row: &RollRow) -> Option<String> {
        let roll = self
            .rolls
            .iter()
            .find(|roll| Some(roll.check.key) == row.key && roll.thrown == Thrown::Pending)?;
        // The party cannot know an item's rarity, and an open DC has its odds on the row already.
        let task = roll.check.key.task;
        roll.check.dc.filter(|_| !task.has_open_dc() && ![Task::Identify, Task::Scene].contains(&task))?;
        let (state, input) = (self.viewing.view.state(), &self.viewing.app.draft().ok()?.input);
        let chance = with_rules!(&state.game, rules => rules.chance(state, input, roll.check.key));
        Some(format!("about {}", percent(chance.unwrap_or_else(|| Totals::chance_to_pass(&roll.check, &[])))))
    }

    fn own_row(&mut self, row: &RollRow) {
        let is_settled = row.key.is_some_and(|key| self.board.settled.contains(&key));
        self.can_roll |=
            !is_settled && matches!(&row.end, RollEnd::Call(text_box, _) if text_box.text.is_empty());
        let mut detail = row.detail.clone();
        self.odds(row).inspect(|odds| detail.say(odds));
        if row.end == RollEnd::Blind {
            detail.say("the DM rolls this unseen");
        }
        let jobs = match &row.job {
            Some(Part::Choice(job)) if !self.is_a_call_for_volunteers(job) => {
                let open = |option: Action| {
                    let is_open = option.is_on || !is_settled;
                    option.only_if(is_open)
                };
                let is_usual = |option: &Action| {
                    pick_of(option).and_then(Pick::task).is_some_and(|task| USUAL_JOBS.contains(&task))
                };
                let (usual, others): (Vec<_>, Vec<_>) = job.options.iter().cloned().partition(is_usual);
                let look = if usual.is_empty() { Look::Chips } else { Look::FirstChips(usual.len()) };
                let options = self.limited(&[usual, others].concat()).into_iter().map(open).collect();
                Some(Part::choice(look, &job.label, options))
            }
            _ => None,
        };
        let end = if is_settled { read_only(&row.end) } else { row.end.clone() };
        let within = row.within.iter().filter_map(|part| self.within(part)).collect();
        let task = || row.key.map(|key| Part::line(Phrase::plain(self.viewing.voice.job(key))));
        let job = row.chosen_job().map(words).or_else(|| row.job.clone()).or_else(task);
        let meaning = self.meaning(row).filter(|meaning| !self.explained.contains(meaning));
        self.explained.extend(meaning.clone());
        let card = parts![
            Part::Roll(Arc::new(RollRow { job, detail, within, end, seat: None, ..row.clone() })),
            meaning
        ];
        self.own.extend(parts![jobs, Part::rows(card)]);
    }

    fn is_a_call_for_volunteers(&self, job: &Choice) -> bool {
        let mut members = job.options.iter().filter_map(pick_of).map(|pick| pick.member());
        members.next().is_some_and(|first| members.any(|other| other != first))
    }

    /// A particular of an own job, as far as it is this seat's to set.
    fn within(&self, part: &Part) -> Option<Part> {
        match part {
            Part::Choice(choice) => choice
                .options
                .iter()
                .any(|option| self.may(option))
                .then(|| Part::choice(choice.look, &choice.label, self.limited(&choice.options))),
            Part::Toggle(action) => self.may(action).then(|| part.clone()),
            Part::TextBox(_) => None,
            Part::Group(layout, inside) => {
                Part::group(*layout, inside.iter().filter_map(|part| self.within(part)).collect())
            }
            other => Some(other.clone()),
        }
    }

    fn others_row(&self, row: &RollRow) -> Part {
        let is_rolled = read_only(&row.end) != RollEnd::Nothing && matches!(row.end, RollEnd::Call(..));
        let offers = match &row.job {
            Some(Part::Choice(job)) if !is_rolled => {
                job.options.iter().filter(|option| self.may(option)).collect()
            }
            _ => Vec::new(),
        };
        let offer = |option: &Action| {
            let words = format!("{} does this instead", option.words);
            Part::Link(Arc::new(Action {
                label: Some(format!("{words}: {}", row.who)),
                words,
                ..option.clone()
            }))
        };
        Part::Roll(Arc::new(RollRow {
            job: row.chosen_job().map(words).or_else(|| row.job.clone()),
            within: offers.into_iter().map(offer).collect(),
            end: read_only(&row.end),
            ..row.clone()
        }))
    }

    fn vote(&self, choice: &Choice) -> Vec<Part> {
        let vote = |option: &Action| {
            let intent = pick_of(option).map(|pick| Intent::from_a_seat(SeatIntent::Vote(pick.clone())));
            Action { intent, is_on: pick_of(option) == self.board.own.vote.as_ref(), ..option.clone() }
        };
        let chosen = choice.options.iter().find(|option| option.is_on).map_or("", |option| &option.words);
        let is_followed =
            |leader| choice.options.iter().any(|option| option.is_on && pick_of(option) == Some(leader));
        parts![
            Part::text(Emphasis::Label, &format!("Your vote. As it stands: {chosen}")),
            Part::choice(choice.look, &choice.label, choice.options.iter().map(vote).collect()),
            self.board
                .outvoted
                .as_ref()
                .filter(|(leader, _)| !is_followed(leader))
                .map(|(_, why)| Part::hint(&format!("The vote was not followed. {why}"))),
        ]
    }

    /// The player's evening and watch; and for the rest of the form, the others' evenings.
    fn rota(&mut self, rota: &Rota) -> Option<Part> {
        let (Viewing { app, view, .. }, mut others) = (self.viewing, Vec::new());
        let command = &app.draft().ok()?.input.command;
        for row in &rota.rows {
            let (who, name) = (row.member, &row.evening.words);
            if !self.is_mine(Some(who)) {
                let job = Some(Part::line(Phrase::plain(&row.evening.detail)));
                others.push(Part::Roll(Arc::new(RollRow {
                    job,
                    seat: presence(&self.board.others, who),
                    ..RollRow::of(name.clone(), who)
                })));
                continue;
            }
            let evening = with_rules!(&view.state().game, rules => rules.evening(self.viewing, rules.own(command)?, who))?;
            let evening: Vec<_> = evening.iter().filter_map(|part| self.within(part)).collect();
            let watch = |(nth, (hours, cell)): (usize, (&String, &Action))| {
                let keepers = rota
                    .rows
                    .iter()
                    .filter(|row| row.watches[nth].is_on)
                    .map(|row| row.evening.words.clone());
                let keepers = Some(list(&keepers.collect::<Vec<_>>())).filter(|names| !names.is_empty());
                Action { words: hours.clone(), ..cell.clone() }.detail(keepers.as_deref().unwrap_or("nobody"))
            };
            let watches = rota.watches.iter().zip(&row.watches).enumerate().map(watch).collect();
            self.own.extend(parts![
                Part::subheading(&format!("Your evening, {name}")),
                evening,
                Part::text(Emphasis::Label, "Your watch"),
                Part::choice(Look::Segments, &format!("{name}’s watch"), watches),
            ]);
        }
        Part::rows(others)
    }

    /// Takes what is the player's own out of a part, and gives what is left of it to be read.
    fn sort(&mut self, part: &Part) -> Option<Part> {
        let app = self.viewing.app;
        match part {
            Part::Roll(row) if self.is_mine(row.member) => self.own_row(row),
            Part::Roll(row) => return Some(self.others_row(row)),
            Part::Rota(rota) => return self.rota(rota),
            Part::Choice(choice) if choice.options.iter().any(is_put_to_the_vote) => {
                self.votes = self.vote(choice)
            }
            Part::Choice(choice) => {
                let chosen: Vec<_> = choice
                    .options
                    .iter()
                    .filter(|option| option.is_on)
                    .map(|option| option.words.clone())
                    .collect();
                return self.within(part).or_else(|| {
                    (!chosen.is_empty()).then(|| Part::hint(&format!("{}: {}", choice.label, list(&chosen))))
                });
            }
            Part::TextBox(text_box) => self.boxes.extend(
                app.read(text_box.field, "").is_ok_and(|intent| app.may(&intent)).then(|| part.clone()),
            ),
            Part::Fold(_, inside) => inside.iter().for_each(|part| drop(self.sort(part))),
            Part::Group(Layout::Onward | Layout::Banner, _) | Part::Subheading(..) => {}
            Part::Group(layout, inside) => {
                return Part::group(*layout, inside.iter().filter_map(|part| self.sort(part)).collect());
            }
            // The ways out of a hex are there to be talked over.
            Part::Entry(way) if matches!(way.intent, Some(Intent::Correct(_))) => {
                return Some(Part::Entry(Arc::new((**way).clone().only_if(false))));
            }
            Part::Toggle(action) | Part::Button(action) | Part::Link(action) | Part::Entry(action)
                if !self.may(action) => {}
            other => return Some(other.clone()),
        }
        None
    }
}

/// What the DM has told this seat alone: what is new, and what has been read.
fn whispers(Viewing { voice, .. }: Viewing, board: &Board) -> [Option<Part>; 2] {
    let lines = |is_noted: bool| -> Vec<Part> {
        let told = board.whispers.iter().filter(|whisper| whisper.is_noted == is_noted);
        told.map(|whisper| {
            Part::line(Phrase::new(
                Tone::Secret,
                format!("Only {} notices: {}", voice.name(whisper.who), whisper.text),
            ))
        })
        .collect()
    };
    let noted = Intent::from_a_seat(SeatIntent::Noted(
        board.whispers.iter().map(|whisper| whisper.number).max().unwrap_or(0),
    ));
    let (new, read) = (lines(false), lines(true));
    [
        (!new.is_empty())
            .then(|| Part::group(Layout::ForTheDm, parts![new, Part::link("Got it", noted)]))
            .flatten(),
        (!read.is_empty()).then(|| Part::fold("What only you noticed", read)),
    ]
}

fn dawn(viewing: Viewing, mine: &[MemberId]) -> Option<Part> {
    let report = LastMove::of(viewing)?.report;
    let own =
        report.sheets.iter().zip(&report.sheets_of).filter(|(_, of)| of.iter().any(|who| mine.contains(who)));
    let for_mine = |(line, of): (&wording::Line, &Vec<MemberId>)| {
        let whose: Vec<_> = of.iter().copied().filter(|who| mine.contains(who)).collect();
        let gains = Phrase::plain(format!(
            "{} {} back: ",
            viewing.voice.names(&whose),
            if whose.len() == 1 { "gets" } else { "get" }
        ));
        Part::line(wording::Line([gains].into_iter().chain(line.0.iter().skip(1).cloned()).collect()))
    };
    let lines: Vec<_> = own.map(for_mine).collect();
    lines.first()?;
    Part::card(parts![Part::text(Emphasis::Label, "Write on your sheet"), lines])
}

pub fn step_form(viewing: Viewing, board: &Board, form: StepForm) -> StepForm {
    let Viewing { app, view, .. } = viewing;
    if board.own.members.is_empty() {
        let display = Intent::Go(Address::Display(app.address.journey().unwrap_or_default().to_owned()));
        let parts = parts![
            Part::heading("Who do you play?", None),
            sitting::members(viewing, board),
            Part::link("Nobody: this is the table display", display)
        ];
        return StepForm { parts, ..StepForm::default() };
    }
    let foreseen =
        app.draft().ok().and_then(|draft| view.state().after(&draft.input, Dice::preview(0, &[])).ok());
    let rolls =
        foreseen.iter().flat_map(|foreseen| &foreseen.1).filter_map(|event| event.roll().cloned()).collect();
    let (own, votes, boxes, explained) = Default::default();
    let mut sorting = Sorting { viewing, board, rolls, own, votes, boxes, explained, can_roll: false };
    let places: Vec<_> = [&board.own].into_iter().chain(&board.others).cloned().collect();
    let (mut opening, mut rest, mut past) = (Vec::new(), Vec::new(), Vec::new());
    for part in &form.parts {
        let is_words = matches!(
            part,
            Part::Map
                | Part::Heading(..)
                | Part::Text(..)
                | Part::Report(..)
                | Part::Group(Layout::Asides, _)
        );
        let list = match part {
            Part::Report(_, Telling::Strip | Telling::Brief | Telling::Sums)
            | Part::Group(Layout::Notes, _) => &mut past,
            _ if is_words && rest.is_empty() && sorting.own.is_empty() => &mut opening,
            _ => &mut rest,
        };
        list.extend(sorting.sort(&with_places(part, &places)));
    }
    let Sorting { own, votes, boxes, can_roll, .. } = sorting;
    let boxes = Part::grid(boxes).map(|grid| match board.occasion.kind {
        Some(StepKind::Night) => Part::fold("Your hit dice", vec![grid]),
        _ => grid,
    });
    let ([told, read], is_ready) = (whispers(viewing, board), board.own.is_ready);
    let changed = board
        .is_unsettled
        .then(|| Part::text(Emphasis::Status, "Your part has changed since you were ready. Look again."));
    let parts = parts![
        told,
        changed,
        dawn(viewing, &board.own.members),
        opening,
        votes,
        own,
        boxes,
        rest,
        past,
        read
    ];
    let is_a_form = form
        .main
        .as_ref()
        .is_some_and(|main| matches!(main.intent, Some(Intent::Play(_) | Intent::ShowMistake)))
        && !LastMove::of(viewing).is_some_and(|last| last.fills_the_screen(app));
    let ready = Action::new(
        if is_ready { "Not ready yet" } else { "Ready" },
        Intent::from_a_seat(SeatIntent::Ready(!is_ready)),
    );
    StepForm {
        main: is_a_form
            .then(|| ready.once_readable(&parts))
            .or(form.main.filter(|main| main.intent.as_ref().is_some_and(|intent| app.may(intent)))),
        interrupt: can_roll.then(|| Action::new("Roll for me", Intent::from_a_seat(SeatIntent::Roll))),
        parts,
        ..StepForm::default()
    }
}
