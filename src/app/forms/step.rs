//! The Travel tab's step: the last result or the next form, and one main button.

use super::filling::Filling;
use super::part::parts;
use super::result::{LastMove, Place};
use super::sets::{Forms, StepBody};
use super::{Action, Layout, Part, Telling, Viewing, interruption, scene};
use crate::app::{App, Exporting, Intent, Panel, Pick, Preference, Sharing, Shelving, Tab};
use crate::formats::save::Label;
use crate::planner::{Halt, Halted, StandingOrder};
use crate::rules::expanded::Expanded;
use crate::rules::{Command, Interruption, RuleSet, State, StepKind, Switch, Then, with_rules};
use crate::wording::units::{ago, clock, count, list};
use crate::wording::{self, Line, Phrase, scenes, story};
use std::sync::Arc;

/// A backup is offered at most once in so many travelling days.
const DAYS_BETWEEN_OFFERS: u16 = 5;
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

/// The same as [`step_form`], for the sample's first leg. It needs no word of any result, so it is all
/// that a first visit waits for.
pub fn first_step_form(viewing: Viewing) -> StepForm {
    let form = Filling::by(State::after_a_leg, viewing, None).and_then(|filling| {
        let rules = Expanded::of(&viewing.view.state().game)?;
        let body = rules.travel_form(&filling, rules.own(&filling.input.command)?)?;
        let main = Action::new(&body.main, Intent::Play(viewing.app.desk.follows));
        Some(framed(viewing, parts![body.parts, filling.caveats()], Some(main)))
    });
    form.unwrap_or_default()
}

pub fn step_form(viewing: Viewing) -> StepForm {
    let form = on_one_device(viewing);
    match viewing.app.seats.code {
        Some(seats) => (seats.step_form)(viewing, form),
        None => form,
    }
}

fn on_one_device(viewing: Viewing) -> StepForm {
    let Viewing { app, view, voice } = viewing;
    let (last, state) = (LastMove::of(viewing), view.state());
    if state.is_over() {
        return arrival(viewing, last);
    }
    let is_shown = |last: &&LastMove| last.place != Place::OwnScreen || last.fills_the_screen(app);
    let advice = advice(viewing, last.as_ref().filter(is_shown).map_or(&[], |last| &last.report.changes));
    let is_montage =
        voice.world.on(Switch::Montage) && app.tables_own_draft().is_none() && app.draft().is_ok();
    // A halt that the table asked for after a scene gets its form.
    let is_a_halt = view.last_passage().is_some_and(
        |last| matches!(&last.step.input.command, Command::Resume(aftermath) if aftermath.then == Then::ShortRest),
    );
    if is_montage && voice.world.interruption.is_none() && !is_a_halt {
        return montage(viewing, last, advice);
    } else if let Some(last) = last.as_ref().filter(|last| last.fills_the_screen(app)) {
        return result(viewing, last, advice);
    }
    let filling = Filling::of(viewing);
    let body = filling.as_ref().and_then(|filling| match &filling.input.command {
        Command::Resume(aftermath) => Some(interruption::form(filling, aftermath)),
        Command::Watch => Some(scene::watch(filling)),
        Command::Scene(answer) => scene::form(filling, answer),
        command => with_rules!(&state.game, rules => {
            let own = rules.own(command)?;
            rules.travel_form(filling, own).or_else(|| rules.other_form(filling, own))
        }),
    });
    let goes_on = app.draft().is_ok_and(
        |draft| matches!(&draft.input.command, Command::Resume(aftermath) if aftermath.then == Then::GoOn),
    );
    let (main, body) = match body {
        Some(body) if goes_on && voice.world.on(Switch::Montage) => (Some(onward_in_a_montage()), body.parts),
        Some(StepBody { parts, main }) => (Some(Action::new(&main, Intent::Play(app.desk.follows))), parts),
        None if app.draft() == Err(Halt::NoHeading) => {
            let other = Part::link("Rest or camp here", Intent::open(Panel::OtherSteps));
            (None, parts![Part::heading("Where next?", None), super::headings::where_next(viewing), other])
        }
        None => {
            let halt = app.draft().err().map(|halt| Part::card(vec![Part::para(&voice.halt(halt))]));
            (None, parts![Part::heading("What now?", None), halt, choices(viewing)])
        }
    };
    let is_after_a_scene =
        voice.world.interruption.as_ref().is_some_and(|stop| stop.is_a_fight == Some(false));
    let [before, after] = match last {
        Some(last) if is_after_a_scene => [Some(last.told(Telling::Full)), None],
        last => last.map(|last| last.beside_a_form()).unwrap_or_default(),
    };
    let caveats = filling.and_then(|filling| filling.caveats());
    let (advice_before, advice_after) =
        if voice.world.interruption.is_some() { (None, advice) } else { (advice, None) };
    let opening = parts![previously(viewing), waiting(viewing), before, advice_before, earlier_dice(viewing)];
    // Once there is a heading, the dice come before the map.
    let map = voice.world.route.is_a_hexcrawl.then_some(Part::Map);
    let [map_above, map_below] = match app.draft().map(|draft| draft.kind()) {
        Err(_) | Ok(Some(StepKind::GoOn)) => [map, None],
        Ok(Some(StepKind::Travel)) => [None, map],
        Ok(_) => [None, None],
    };
    let parts = parts![map_above, opening, body, caveats, map_below, advice_after, after, backup(viewing)];
    let mut form = framed(viewing, parts, main);
    form.parts.extend(Part::group(Layout::Onward, scene::links(viewing)));
    form
}

fn halted(Viewing { app, view, voice }: Viewing) -> Option<Part> {
    let halted = app.desk.halted.filter(|&halted| view.is_dm() || halted != Halted::Lost)?;
    Part::card(vec![Part::para(&voice.halted(halted))])
}

/// A result with a screen of its own. A break that needs nothing of the table is taken straight from it.
fn result(viewing: Viewing, last: &LastMove, advice: Option<Part>) -> StepForm {
    let Viewing { app, view, .. } = viewing;
    let command =
        app.draft().ok().filter(|_| app.tables_own_draft().is_none()).map(|draft| &draft.input.command);
    let quiet = command.and_then(|command| with_rules!(&view.state().game, rules => rules.quiet_step(view.state(), rules.own(command)?)));
    let links = parts![
        quiet.as_ref().map(|_| Part::link("Stop for the break", Intent::ReadOn)),
        (app.draft() != Err(Halt::NoHeading))
            .then(|| Part::link("Travel on", Intent::open(Panel::TravelOn(app.desk.order)))),
    ];
    let main = match quiet {
        Some(words) => Action::new(&words, Intent::Play(app.desk.follows)),
        None => Action::new(next_step_name(viewing), Intent::ReadOn),
    };
    let parts = parts![
        view.state().world.route.is_a_hexcrawl.then_some(Part::Map),
        previously(viewing),
        last.told(Telling::Full),
        halted(viewing),
        advice,
        Part::group(Layout::Onward, links)
    ];
    with_buttons(viewing, parts, Some(main))
}

fn onward_in_a_montage() -> Action {
    Action::new("Travel until something happens", Intent::TravelOn(StandingOrder::MONTAGE))
}

/// Between a montage's scenes there is nothing to fill in.
fn montage(viewing: Viewing, last: Option<LastMove>, advice: Option<Part>) -> StepForm {
    let Viewing { app, voice, .. } = viewing;
    let opening = || {
        let plan = "The party travels by standing orders, sleeps in the towns on its way, and stops only for the scenes.";
        parts![Part::heading(&format!("On to {}", voice.destination()), None), Part::hint(plan)]
    };
    let by_hand = app
        .draft()
        .ok()
        .and_then(|draft| draft.kind())
        .map(|kind| Part::link("Play a step by hand", Intent::Choose(kind, None)));
    let links = parts![by_hand, forecast_link(app), Part::link("More", Intent::open(Panel::OtherSteps))];
    let story = last.map_or_else(opening, |last| vec![last.told(Telling::Full)]);
    let parts = parts![
        previously(viewing),
        waiting(viewing),
        story,
        halted(viewing),
        advice,
        Part::group(Layout::Onward, links)
    ];
    with_buttons(viewing, parts, Some(onward_in_a_montage()))
}

fn forecast_link(app: &App) -> Part {
    let column = Intent::Prefer(Preference::ShowsForecast(!app.preferences.shows_forecast));
    Part::link("Forecast", if app.is_wide { column } else { Intent::open(Panel::Forecast) })
}

/// What is wrong with the party, but for what a result has just `said`.
fn advice(Viewing { view, voice, .. }: Viewing, said: &[Line]) -> Option<Part> {
    Part::lines(
        Layout::Notes,
        wording::advice(voice, view.state()).into_iter().filter(|line| !said.contains(line)).collect(),
    )
}

/// A draft's form, with the ways out of it.
fn framed(viewing: Viewing, mut parts: Vec<Part>, main: Option<Action>) -> StepForm {
    let Viewing { app, view, .. } = viewing;
    let command = app.draft().ok().map(|draft| &draft.input.command);
    if view.state().world.interruption.is_none() && app.draft() != Err(Halt::NoHeading) {
        let has_jobs = command
            .is_some_and(|command| with_rules!(&view.state().game, rules => has_jobs(&**rules, command)));
        let playing = |action: Action| Part::Link(Arc::new(action.once_readable(&parts)));
        let back = app
            .desk
            .left
            .map(|kind| Part::link(&format!("Back to {}", kind_name(kind)), Intent::Choose(kind, None)));
        let links = parts![
            playing(Action::open("Travel on", Panel::TravelOn(app.desk.order))),
            has_jobs.then(|| Part::link("Suggest jobs", Intent::open(Panel::Suggest(None)))),
            forecast_link(app),
            Part::link("More", Intent::open(Panel::OtherSteps)),
        ];
        parts.extend(back.into_iter().chain(Part::group(Layout::Onward, links)));
    }
    with_buttons(viewing, parts, main)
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
        _ => "the leg",
    }
}

pub(super) fn choices(Viewing { view, .. }: Viewing) -> Option<Part> {
    let mut choices = with_rules!(&view.state().game, rules => rules.choices(view.state()));
    if view.state().world.awaits_a_heading() {
        choices.retain(|choice| {
            !matches!(choice.intent, Some(Intent::Choose(StepKind::Travel | StepKind::GoOn, _)))
        });
    }
    Part::rows(choices.into_iter().map(|choice| Part::Entry(Arc::new(choice))).collect())
}

/// The words on the button that leads from a result to the next form.
fn next_step_name(Viewing { app, view, .. }: Viewing) -> &'static str {
    let command = app.draft().ok().map(|draft| &draft.input.command);
    let name = command.and_then(
        |command| with_rules!(&view.state().game, rules => Some(rules.step_name(rules.own(command)?))),
    );
    name.unwrap_or(if app.draft() == Err(Halt::NoHeading) {
        "Choose a heading"
    } else {
        "See what can be done"
    })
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
        draft.replaces.is_none()
            && draft.kind() != Some(StepKind::Scene)
            && draft.turn < voice.world.turn
            && !draft.input.calls.is_empty()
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
            Some(Interruption { scene: Some(showing), .. }) => {
                format!("Waiting: {}.", scenes::name(&showing.text))
            }
            Some(interruption) => format!("Waiting: an interruption. {}", interruption.event),
            None => format!("Next: {}.", next_step_name(viewing).to_ascii_lowercase()),
        }),
    ];
    let pins = state.secrets.pins.iter().take(3);
    lines.extend(pins.map(|pin| {
        Phrase::secret(format!("Pinned {}: {}", voice.trigger(pin.trigger), scenes::name(&pin.text)))
    }));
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
fn arrival(viewing: Viewing, last: Option<LastMove>) -> StepForm {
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
        Part::button("Extend the route", Intent::GoToTab(Tab::Route)),
    ];
    let parts = parts![
        Part::heading(&format!("Arrived at {}", voice.destination()), None),
        Part::Gauges(story::closing_gauges(view, voice.units).into()),
        map,
        last.map(|last| last.told(Telling::Brief)),
        waiting(viewing),
        Part::group(Layout::Buttons, onward),
        backup(viewing),
    ];
    with_buttons(viewing, parts, Some(Action::new("Read the chronicle", Intent::GoToTab(Tab::Chronicle))))
}
