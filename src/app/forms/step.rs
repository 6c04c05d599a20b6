//! The Travel tab's step: the last result or the next form, and one main button.

use super::filling::Filling;
use super::part::parts;
use super::sets::{Forms, StepBody};
use super::{Action, Layout, Part, Viewing, interruption};
use crate::app::{Announcement, App, Exporting, Intent, Panel, Pick, Sharing, Shelving};
use crate::formats::save::Label;
use crate::planner::Halted;
use crate::rules::{Change, Command, Event, RuleSet, StepKind, with_rules};
use crate::wording::units::{ago, clock, count, list};
use crate::wording::{self, Line, Phrase, Report, story};
use std::sync::Arc;

/// A backup is offered at most once in so many travelling days.
const DAYS_BETWEEN_OFFERS: u16 = 5;
/// The lines that a table display has room for, and the characters in each.
const MOST_NEWS: usize = 11;
const LINE_LENGTH: usize = 60;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct StepForm {
    pub parts: Vec<Part>,
    /// None when there is no sensible next step.
    pub main: Option<Action>,
    /// None once the journey is over.
    pub interrupt: Option<Action>,
    pub can_undo: bool,
    pub can_redo: bool,
}

fn has_jobs<Set: Forms>(rules: &Set, command: &Command) -> bool {
    rules.own(command).is_some_and(Set::has_jobs)
}

/// The same as [`step_form`], for a journey that has yet to take its first leg or shift. It needs no
/// word of any result, so it is all that a first visit waits for.
pub fn first_step_form(viewing: Viewing) -> StepForm {
    let form = Filling::by(crate::rules::State::after_travel, viewing).and_then(|filling| {
        let body = with_rules!(&viewing.view.state().game, rules => rules.travel_form(&filling, rules.own(&filling.input.command)?))?;
        Some(framed(viewing, parts![advice(viewing, &[]), body.parts, filling.caveats()], Some(body.main)))
    });
    form.unwrap_or_default()
}

pub fn step_form(viewing: Viewing) -> StepForm {
    let Viewing { app, view, voice } = viewing;
    let (last, state) = (last_report(viewing), view.state());
    if state.is_over() {
        return arrival(viewing, last.map(|last| last.0));
    }
    let shown = last.as_ref().filter(|(_, own_screen)| !own_screen || !app.desk.result_seen);
    let advice = advice(viewing, shown.map_or(&[], |(report, _)| &report.changes));
    if let Some((report, true)) = shown {
        let halted = app.desk.halted.filter(|&halted| view.is_dm() || halted != Halted::Lost);
        let halted = halted.map(|halted| Part::card(vec![Part::para(&voice.halted(halted))]));
        let parts = parts![previously(viewing), Part::Report(Arc::new(report.clone()), true), halted, advice];
        return with_buttons(viewing, parts, Some(Action::new(next_step_name(viewing), Intent::ReadOn)));
    }
    let filling = Filling::of(viewing);
    let body = filling.as_ref().and_then(|filling| match &filling.input.command {
        Command::Resume(aftermath) => Some(interruption::form(filling, aftermath)),
        command => with_rules!(&state.game, rules => {
            let own = rules.own(command)?;
            rules.travel_form(filling, own).or_else(|| rules.other_form(filling, own))
        }),
    });
    let (main, body) = match body {
        Some(StepBody { parts, main }) => (Some(main), parts),
        None => {
            let halt = app.draft().err().map(|halt| Part::card(vec![Part::para(&voice.halt(halt))]));
            (None, parts![Part::heading("What now?", None), halt, choices(viewing)])
        }
    };
    // The form on which the party goes to sleep is the evening's result, in full.
    let is_sleep = state.game.night_ends().is_some() && state.world.interruption.is_none();
    let brief = shown.filter(|_| !is_sleep).map(|(report, _)| Part::Report(Arc::new(report.clone()), false));
    let caveats = filling.and_then(|filling| filling.caveats());
    // In an interruption the DM needs the party's readiness first, and how it got there after.
    let parts = match state.world.interruption.is_some() || is_sleep {
        true => parts![previously(viewing), waiting(viewing), body, caveats, advice, brief],
        false => {
            parts![previously(viewing), waiting(viewing), brief, advice, earlier_dice(viewing), body, caveats]
        }
    };
    let mut form = framed(viewing, parts, main);
    form.parts.extend(backup(viewing));
    form
}

/// What is wrong with the party, but for what a result has just `said`.
fn advice(Viewing { view, voice, .. }: Viewing, said: &[Line]) -> Option<Part> {
    Part::lines(
        Layout::Notes,
        wording::advice(voice, view.state()).into_iter().filter(|line| !said.contains(line)).collect(),
    )
}

/// A draft's form, with the ways out of it.
fn framed(viewing: Viewing, mut parts: Vec<Part>, main: Option<&str>) -> StepForm {
    let Viewing { app, view, .. } = viewing;
    let command = app.draft().ok().map(|draft| &draft.input.command);
    if command.and_then(Command::kind) != Some(StepKind::Resume) {
        let has_jobs = command
            .is_some_and(|command| with_rules!(&view.state().game, rules => has_jobs(&**rules, command)));
        let playing = |action: Action| Part::Link(Arc::new(action.once_readable(&parts)));
        let links = parts![
            app.desk
                .left
                .map(|kind| Part::link(&format!("Back to {}", kind_name(kind)), Intent::Choose(kind, None))),
            has_jobs.then(|| Part::link("Suggest jobs", Intent::open(Panel::Suggest(None)))),
            Part::link("Forecast", Intent::open(Panel::Forecast)),
            playing(Action::open("Travel on", Panel::TravelOn(app.desk.order))),
            Part::link("More", Intent::open(Panel::OtherSteps)),
        ];
        parts.extend(Part::group(Layout::Links, links));
    }
    with_buttons(viewing, parts, main.map(|words| Action::new(words, Intent::Play(app.desk.follows))))
}

fn with_buttons(Viewing { view, .. }: Viewing, parts: Vec<Part>, main: Option<Action>) -> StepForm {
    let can_interrupt = view.state().world.interruption.is_none() || view.last_move_is_latest();
    let interrupt = Action::open("Interrupt", Panel::Interrupt(None)).only_if(can_interrupt);
    StepForm {
        main: main.map(|main| main.once_readable(&parts)),
        interrupt: (!view.state().is_over()).then(|| interrupt.once_readable(&parts)),
        can_undo: view.can_undo(),
        can_redo: view.can_redo(),
        parts,
    }
}

fn kind_name(kind: StepKind) -> &'static str {
    match kind {
        StepKind::Travel => "the road",
        StepKind::Search => "the search",
        StepKind::ShortRest => "the rest",
        StepKind::Night => "the camp",
        StepKind::Away => "the time off the road",
        StepKind::GoOn | StepKind::StopHere | StepKind::Resume => "the leg",
    }
}

pub(super) fn choices(Viewing { view, .. }: Viewing) -> Option<Part> {
    let choices = with_rules!(&view.state().game, rules => rules.choices(view.state()));
    Part::rows(choices.into_iter().map(|choice| Part::Entry(Arc::new(choice))).collect())
}

/// The words on the button that leads from a result to the next form.
pub fn next_step_name(Viewing { app, view, .. }: Viewing) -> &'static str {
    let command = app.draft().ok().map(|draft| &draft.input.command);
    let name = command.and_then(
        |command| with_rules!(&view.state().game, rules => Some(rules.step_name(rules.own(command)?))),
    );
    name.unwrap_or("Go on")
}

/// The last move's report, and whether it has a screen of its own: travel does, and a rest tops the next form.
pub fn last_report(Viewing { view, voice, .. }: Viewing) -> Option<(Report, bool)> {
    let (steps, passage) = (view.last_move(), view.last_passage()?);
    if steps.len() > 1 {
        return Some((story::summary(view, steps, voice.units), true));
    }
    let walked = passage.step.events.iter().any(|event| matches!(event, Event::Table(Change::Walked { .. })));
    Some((
        wording::report(&passage, voice.units, view.is_dm()),
        walked && passage.after.world.interruption.is_none(),
    ))
}

/// What the table display shows: the last move, and all that has been said and corrected since.
pub fn news(viewing: Viewing) -> Report {
    let Viewing { app, view, voice } = viewing;
    let mut news = last_report(viewing)
        .map_or_else(|| Report { title: "Ready to set out".to_owned(), ..Report::default() }, |last| last.0);
    let halted =
        app.desk.halted.filter(|halted| !matches!(halted, Halted::Lost | Halted::Event | Halted::Done));
    news.changes.extend(halted.map(|halted| Phrase::plain(voice.halted(halted)).into()));
    for passage in view.since_last_move() {
        if passage.before.world.at != passage.after.world.at {
            news = Report { title: voice.place(), ..Report::default() };
        }
        news.changes.extend(wording::report(&passage, voice.units, false).changes);
    }
    let height = |line: &Line| line.text().chars().count().div_ceil(LINE_LENGTH);
    while news.changes.len() > 1
        && news.changes.iter().chain(&news.sheets).map(height).sum::<usize>() > MOST_NEWS
    {
        news.changes.remove(0);
    }
    if view.state().is_over() {
        news.title = format!("Arrived at {}", voice.destination());
    }
    news
}

/// What a screen reader is told of the last thing done.
pub fn announcement(app: &App) -> Option<String> {
    if app.announcement? == Announcement::Undone {
        return Some("Undone.".to_owned());
    }
    let view = app.view()?;
    let told = wording::report(&view.last_passage()?, app.preferences.units, view.is_dm());
    Some(format!("{}. {}", told.title, told.aloud))
}

fn waiting(Viewing { app, .. }: Viewing) -> Option<Part> {
    let steps = app.waiting();
    let moves = steps.iter().filter(|step| step.kind().is_some()).count() as i64;
    let notes = steps.iter().filter(|step| step.note().is_some()).count() as i64;
    let kinds = [(moves, "step"), (notes, "note"), (steps.len() as i64 - moves - notes, "change")];
    let kept: Vec<_> =
        kinds.into_iter().filter(|kind| kind.0 > 0).map(|(number, noun)| count(number, noun)).collect();
    let words = format!("Kept from before: {}. Each comes back in its turn, as it was entered.", list(&kept));
    let drop = Part::link(if steps.len() == 1 { "Drop it" } else { "Drop them" }, Intent::DropWaiting);
    Part::group(Layout::Banner, vec![Part::para(&words), drop]).filter(|_| !steps.is_empty())
}

fn earlier_dice(Viewing { app, voice, .. }: Viewing) -> Option<Part> {
    app.draft().ok().filter(|draft| {
        draft.replaces.is_none() && draft.turn < voice.world.turn && !draft.input.calls.is_empty()
    })?;
    let words = "The dice below were typed earlier, for a step that was then not played.";
    Part::group(
        Layout::Banner,
        vec![Part::para(words), Part::link("Clear them", Intent::Pick(Pick::ClearCalls))],
    )
}

/// Where the table left off.
fn previously(viewing: Viewing) -> Option<Part> {
    let Viewing { app, view, voice } = viewing;
    let (away, world, state) = (app.time_away?, voice.world, view.state());
    let tired = world.travellers().filter(|member| member.exhaustion > 0);
    let tired: Vec<_> =
        tired.map(|member| format!("{} at {}", voice.name(member.id), member.exhaustion)).collect();
    let (day, time, gone) = (world.clock.calendar_day(), clock(world.clock), voice.units.distance(world.at));
    let mut lines = vec![
        Phrase::plain(format!("{}, on day {day} at {time}, {gone} from the start.", voice.place())),
        match state.worst_exhaustion() {
            0 => Phrase::plain("Nobody is exhausted."),
            level if tired.is_empty() => Phrase::bad(format!("The party is at exhaustion {level}.")),
            _ => Phrase::bad(format!("Exhaustion: {}.", list(&tired))),
        },
        Phrase::plain(match &world.interruption {
            Some(interruption) => format!("Waiting: an interruption. {}", interruption.event),
            None => format!("Next: {}.", next_step_name(viewing).to_ascii_lowercase()),
        }),
    ];
    let pins = state.secrets.pins.iter().take(3);
    lines.extend(
        pins.map(|pin| Phrase::secret(format!("Pinned {}: {}", voice.trigger(pin.trigger), pin.text))),
    );
    Part::card(parts![
        Part::Subheading("Previously".to_owned(), Some(format!("Played {}", ago(away)))),
        Part::lines(Layout::Asides, lines.into_iter().map(Line::from).collect()),
        Part::link("Carry on", Intent::DismissReminder),
    ])
}

pub fn last_backup(app: &App, label: &Label) -> String {
    label.backed_up_at.map_or_else(
        || "No backup yet.".to_owned(),
        |at| format!("Last backup: {}.", ago(app.now().saturating_sub(at))),
    )
}

/// Offered in the morning and on arrival, once some days have gone by since the last offer.
fn backup(Viewing { app, view, voice }: Viewing) -> Option<Part> {
    let (label, id, day) = (app.label()?, app.address.journey()?.to_owned(), voice.world.day);
    let is_morning = view.last_move().end <= view.first_step_of(day);
    let is_due = if view.state().is_over() {
        day > label.backup_day
    } else {
        is_morning && day >= label.backup_day + DAYS_BETWEEN_OFFERS
    };
    let offer = vec![
        Part::para(&format!("{} A browser can lose its storage.", last_backup(app, label))),
        Part::button("Back up", Intent::Share(Sharing::Export(Exporting::One(id.clone())))),
        Part::link("Not now", Intent::Shelve(id, Shelving::DeclineBackup)),
    ];
    Part::group(Layout::Banner, offer).filter(|_| is_due && view.is_dm())
}

/// The closing screen.
fn arrival(viewing: Viewing, last: Option<Report>) -> StepForm {
    let Viewing { app, view, voice } = viewing;
    let carry_on = |directions| {
        Intent::Shelve(app.address.journey().unwrap_or_default().to_owned(), Shelving::Continue(directions))
    };
    let map = wording::map(voice, view.state()).map(|(words, directions)| {
        let again = directions.map(|_| Part::link("Set out again with this map", carry_on(directions)));
        Part::card(parts![Part::subheading("The party’s map"), Part::para(&words), again])
    });
    let onward = vec![
        Part::button("Continue with this party", carry_on(None)),
        Part::button("Extend the route", Intent::GoToTab(crate::app::Tab::Route)),
    ];
    let parts = parts![
        Part::heading(&format!("Arrived at {}", voice.destination()), None),
        Part::Gauges(story::closing_gauges(view, voice.units).into()),
        map,
        last.map(|report| Part::Report(Arc::new(report), false)),
        waiting(viewing),
        Part::group(Layout::Buttons, onward),
        backup(viewing),
    ];
    with_buttons(
        viewing,
        parts,
        Some(Action::new("Read the chronicle", Intent::GoToTab(crate::app::Tab::Chronicle))),
    )
}
