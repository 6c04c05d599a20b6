//! Which scene comes, and when.

use super::text_dice::rolled;
use super::{BOOK, Drawn, Page, READY_MADE, Scene, SceneKind, foretelling, opening};
use crate::rules::chart::{self, Pacing};
use crate::rules::pins::{Reaches, Readiness, Span, Stop};
use crate::rules::{
    Alert, Distance, EncounterTable, Figure, March, MemberId, Minutes, Pin, Refusal, Secret, Switch, Trigger,
    Turn, limits, pursuit,
};
use rand::RngExt;

/// A party that has met nothing by its second day meets something then.
const SECOND_DAY: u32 = 3;
const TRIES: usize = 8;
/// How many tables deep a row can roll.
const DEEPEST: usize = 4;
/// On a road without an end, the miles between a montage's scenes.
const OPEN_STRIDE: Distance = Distance::miles(30);

/// The ways from the march into the scenes. They are handed to a turn that is really played, so
/// that a form's preview needs none of this code to have loaded.
pub(in crate::rules) struct Director {
    /// Rolls for a scene in that stage, by night or not, in the length of time that follows a moment.
    pub schedule: fn(&mut Turn, usize, bool, Minutes, Minutes),
    /// Springs a pin, and returns whether it stops the party.
    pub spring: fn(&mut Turn, Stop, &Alert) -> bool,
    /// Shows what has sprung, now that the party has stopped.
    pub open: fn(&mut Turn, &Alert),
    pub foretell: fn(&mut Turn, Readiness),
    /// These three are for a hexcrawl.
    pub cross: fn(&mut Turn, March, Pacing) -> (Minutes, Distance, bool),
    pub look_around: fn(&mut Turn),
    pub pin_keyed: fn(&mut Turn),
    /// These two are for a chase.
    pub stalk: fn(&mut Turn, pursuit::Stalking),
    pub meets: fn(&Turn, Span, Reaches) -> Option<Minutes>,
    /// Makes a list of consequences so for one member, who is on the way or in camp.
    pub bring_about: fn(&mut Turn, &str, MemberId, bool),
}

pub(in crate::rules) static DIRECTOR: Director = Director {
    schedule,
    spring,
    open: opening::open,
    foretell: foretelling::foretell,
    cross: chart::cross,
    look_around: chart::look_around,
    pin_keyed: chart::pin_keyed,
    stalk: pursuit::stalk,
    meets: pursuit::meets,
    bring_about: super::consequence::bring_about,
};

/// What a scene is wanted for.
pub(super) struct Wanted<'a> {
    /// It must suit both.
    pub stages: [usize; 2],
    pub by_night: bool,
    pub kind: &'a dyn Fn(SceneKind) -> bool,
}

impl Turn<'_> {
    /// Whether a scene comes in one stretch of that stage.
    pub(super) fn chance_comes_up(&self, stage: usize, by_night: bool, dice: &mut impl RngExt) -> bool {
        dice.random_range(0..100) < self.chance(stage, by_night)
    }

    fn chance(&self, stage: usize, by_night: bool) -> u32 {
        let world = self.world();
        let danger = world.stage(stage).map(|stage| stage.danger).filter(|_| world.on(Switch::Encounters));
        let chance = danger.map_or(0, |danger| if by_night { danger.by_night } else { danger.by_day });
        u32::from(chance) << u8::from(world.on(Switch::ManyScenes))
    }

    fn table(&self, stage: usize, by_night: bool) -> Option<&EncounterTable> {
        let (tables, danger) = (&self.secrets().tables, self.world().stage(stage)?.danger);
        tables
            .get(usize::from(danger.night_table.filter(|_| by_night).unwrap_or(danger.table)))
            .or(tables.first())
    }

    /// A row of that stage's table, unless it says that nothing happens.
    pub(super) fn row(&self, stage: usize, by_night: bool, dice: &mut impl RngExt) -> Option<String> {
        let is_spent = |text: &str| {
            text.starts_with('#')
                && Scene::headline(text)
                    .is_some_and(|title| self.secrets().met.contains(&Drawn::mark_of(title)))
        };
        let table = self.table(stage, by_night)?;
        // A written scene is worth telling once, so a table tries for another first.
        let fresh = (0..TRIES).filter_map(|_| table.pick(dice)).find(|text| !is_spent(text));
        fresh.or_else(|| table.pick(dice)).filter(|text| !text.trim().is_empty()).map(str::to_owned)
    }

    /// Of the ready-made scenes that fit, one of those met longest ago, or never.
    fn ready_made(&self, wanted: &Wanted, dice: &mut impl RngExt) -> Option<&'static Page> {
        let suits = |page: &Page, stage| page.places.iter().any(|place| place.holds(self.world(), stage));
        let fits = |page: &&Page| {
            page.by_night == wanted.by_night
                && (wanted.kind)(page.kind)
                && wanted.stages.iter().all(|&stage| suits(page, stage))
        };
        let last_met = |page: &Page| {
            let mark = Drawn::mark_of(page.title);
            self.secrets().met.iter().rposition(|&other| other == mark)
        };
        let pages: Vec<_> = BOOK.iter().filter(fits).map(|page| (last_met(page), page)).collect();
        let stalest = pages.iter().map(|page| page.0).min()?;
        let pages: Vec<_> = pages.into_iter().filter(|page| page.0 == stalest).collect();
        Some(pages[dice.random_range(0..pages.len() as u32) as usize].1)
    }

    /// A row or a pin as one scene's text: each `[table]` in it rolled on, and a ready-made one drawn.
    pub(super) fn settled(&self, text: &str, wanted: &Wanted, dice: &mut impl RngExt) -> Option<String> {
        let mut text = text.to_owned();
        for _ in 0..DEEPEST {
            if !text.contains('[') {
                break;
            }
            for table in self.secrets().tables.iter().filter(|table| !table.name.is_empty()) {
                let mark = format!("[{}]", table.name.to_ascii_lowercase());
                let Some(at) = text.to_ascii_lowercase().find(&mark) else { continue };
                let row = table.pick(dice).unwrap_or_default();
                let is_whole = text.trim().len() == mark.len();
                let words = if is_whole { row.to_owned() } else { Scene::read(row).read.replace('\n', " ") };
                if text.len() + words.len() <= limits::SCENE_CHARACTERS {
                    text.replace_range(at..at + mark.len(), &words);
                }
            }
        }
        if text == READY_MADE {
            self.ready_made(wanted, dice).map(Page::heading)
        } else {
            Some(text).filter(|text| !text.trim().is_empty())
        }
    }

    /// Dice that differ for each scene of a leg or a night.
    pub(super) fn scene_lots(&self, label: u8) -> impl RngExt + use<> {
        self.nth_lots(label, self.secrets().met.len() as u16)
    }
}

fn schedule(turn: &mut Turn, stage: usize, by_night: bool, from: Minutes, length: Minutes) {
    plan_montage(turn);
    if turn.chance(stage, by_night) == 0 {
        return;
    }
    let mut dice = turn.lots(b'E');
    let comes = turn.chance_comes_up(stage, by_night, &mut dice);
    // On a quarter hour, since a table says "about ten" rather than 09:53.
    let moment = from + Minutes(dice.random_range(0..(length.0 / 15).max(1)) * 15);
    let Some(row) = turn.row(stage, by_night, &mut dice) else { return };
    if comes || !by_night && is_overdue(turn) && row == READY_MADE {
        turn.hide(Secret::Pinned(Pin { id: Pin::ENCOUNTER, trigger: Trigger::At(moment), text: row }));
    }
}

fn is_overdue(turn: &Turn) -> bool {
    let secrets = turn.secrets();
    secrets.met.is_empty()
        && turn.world().turn > SECOND_DAY
        && secrets.pins.iter().all(|pin| pin.id != Pin::FORETOLD)
}

/// Keeps a montage's next scene pinned, so that those to come divide the way that is left evenly.
fn plan_montage(turn: &mut Turn) {
    let (world, secrets, at) = (turn.world(), turn.secrets(), turn.position().at);
    let asked = if world.on(Switch::Montage) { world.rules.figure(Figure::MontageScenes) } else { 0 };
    let (left, ahead) = (asked - i64::from(secrets.montage_scenes), world.route.end() - at);
    let stride = if world.route.open_ended || world.route.is_a_hexcrawl {
        OPEN_STRIDE
    } else {
        Distance(ahead.0 / (left.max(0) + 1))
    };
    let pinned = secrets.pins.iter().find(|pin| pin.id == Pin::MONTAGE).map(|pin| pin.trigger);
    let is_wanted = left > 0 && ahead > Distance::ZERO;
    match pinned {
        Some(_) if !is_wanted => turn.hide(Secret::Unpinned(Pin::MONTAGE)),
        // It stays put, unless the route or the count has changed so that it would crowd the others.
        Some(Trigger::Place(place)) if place <= at + stride + stride => {}
        _ if is_wanted => {
            let stage = world.route.locate(at + stride).0;
            let text =
                turn.row(stage, false, &mut turn.scene_lots(b'M')).unwrap_or_else(|| READY_MADE.to_owned());
            turn.hide(Secret::Pinned(Pin { id: Pin::MONTAGE, trigger: Trigger::Place(at + stride), text }));
        }
        _ => {}
    }
}

impl Drawn {
    /// Rolls the dice in its text. A ready-made scene keeps only its heading and the numbers.
    fn new(text: String, dice: &mut impl RngExt) -> Self {
        let (page, mut numbers) = (Page::named(&text), Vec::new());
        let whole = rolled(page.map_or(&text, |page| page.text), &mut |wanted| {
            let total = wanted.total(dice);
            numbers.push(total);
            total
        });
        match page {
            Some(_) => Self { text, numbers, siege: Vec::new() },
            None => Self { text: whole, numbers: Vec::new(), siege: Vec::new() },
        }
    }
}

fn spring(turn: &mut Turn, stop: Stop, alert: &Alert) -> bool {
    let stops = draw(turn, stop, alert);
    if stop.pin == Some(Pin::KEYED) {
        chart::come_upon(turn, stops);
    }
    stops
}

fn draw(turn: &mut Turn, stop: Stop, alert: &Alert) -> bool {
    let pin = match (stop.pin, turn.secrets().pins.iter().find(|pin| Some(pin.id) == stop.pin).cloned()) {
        (Some(Pin::RIVAL), _) => {
            pursuit::meet(turn).map(|text| Pin { id: Pin::RIVAL, trigger: Trigger::At(stop.at), text })
        }
        (_, pin) => pin.inspect(|pin| turn.hide(Secret::Unpinned(pin.id))),
    };
    let Some(pin) = pin else { return true };
    let is_random = pin.id == Pin::ENCOUNTER;
    let is_awaited = turn.secrets().pins.iter().any(|pin| pin.id == Pin::FORETOLD);
    let is_calm = is_random && (is_awaited || stop.at < turn.secrets().foretold_until);
    // A scene that somebody asked for must not be one that can be missed.
    let must_show = [Pin::MONTAGE, Pin::RIVAL, Pin::DISCOVERED].contains(&pin.id)
        || pin.text == READY_MADE && (!is_random || is_overdue(turn));
    let kind = |kind: SceneKind| !(must_show && (kind == SceneKind::Find || is_calm && kind.leaves_tracks()));
    let stage = turn.world().route.locate(stop.place).0;
    let mut dice = turn.scene_lots(b'S');
    let wanted = Wanted { stages: [stage; 2], by_night: alert.resting, kind: &kind };
    let Some(text) = turn.settled(&pin.text, &wanted, &mut dice) else { return false };
    let mut drawn = Drawn::new(text, &mut dice);
    let scene = drawn.scene();
    // The tracker has already said whether one of these would come.
    if is_calm && scene.kind.leaves_tracks() {
        return false;
    }
    drawn.siege = opening::siege(&scene, alert, &mut dice);
    if !must_show && opening::is_missed(turn, &scene, &drawn, alert) {
        turn.hide(Secret::Missed(drawn));
        return false;
    }
    turn.hide(Secret::Drawn(drawn));
    if pin.id == Pin::MONTAGE {
        turn.hide(Secret::MontageScenes(turn.secrets().montage_scenes.saturating_add(1)));
    }
    true
}

/// Puts another scene in the place of the one that is open.
pub(in crate::rules) fn redraw(turn: &mut Turn, alert: &Alert) -> Result<(), Refusal> {
    let old = turn.secrets().scene.as_ref().ok_or(Refusal::NotNow)?.text.clone();
    let (stage, mut dice) = (turn.stage(), turn.scene_lots(b'A'));
    let wanted = Wanted { stages: [stage; 2], by_night: alert.resting, kind: &|_| true };
    let mut rows = (0..TRIES).filter_map(|_| turn.row(stage, alert.resting, &mut dice));
    let row = rows.find(|row| *row != old).unwrap_or_else(|| READY_MADE.to_owned());
    let text =
        turn.settled(&row, &wanted, &mut dice).or_else(|| turn.settled(READY_MADE, &wanted, &mut dice));
    show(turn, text.ok_or(Refusal::NoSuchThing)?, alert);
    Ok(())
}

/// Opens that scene at once, whether or not the party would have missed it.
pub(super) fn show(turn: &mut Turn, text: String, alert: &Alert) {
    let mut dice = turn.scene_lots(b'S');
    let mut drawn = Drawn::new(text, &mut dice);
    let same = turn
        .secrets()
        .scene
        .as_ref()
        .filter(|old| old.mark() == drawn.mark() && old.scene().threat() == drawn.scene().threat());
    drawn.siege =
        same.map_or_else(|| opening::siege(&drawn.scene(), alert, &mut dice), |old| old.siege.clone());
    turn.hide(Secret::Drawn(drawn));
    opening::open(turn, alert);
}

pub(super) fn after_opening(turn: &mut Turn) {
    if turn.world().on(Switch::Montage) && turn.secrets().scene.is_some() {
        plan_montage(turn);
    }
}
