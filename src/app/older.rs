//! The small values of format 1, as today's. This runs in the worker.

use super::forms::{ExpandedField, OwnField, Track};
use super::keeping::{NEW_JOURNEY, NEW_JOURNEY_PANELS, PREFERENCES, StoredPanels, desk_key, panels_key};
use super::{
    Desk, Draft, Field, Moment, NewJourney, OpenPanel, Panel, PanelField, Preferences, SetupField, Typed,
};
use crate::formats::packing::{Unreadable, checksum, from_bytes, pack, unpack};
use crate::formats::save::{OlderSave, head_key, prefix};
use crate::formats::shelf::{MemoryShelf, Shelf};
use crate::formats::upgrade::{self, Root};
use crate::planner::Halted;
use crate::rules::{Command, HitDice, Input, MemberId, RollKey, RuleSetId, Skill, StepKind, Task};
use crate::wording::house;
use serde::{Deserialize, Serialize};
use serde_json::json;

pub(super) const DEVICE_KEYS: [&str; 3] = ["wayfare:prefs", "wayfare:draft", "wayfare:draft-panels"];

pub(super) fn journey_keys(id: &str) -> [String; 2] {
    [prefix(id) + "form", prefix(id) + "panels"]
}

/// The key and the text that take the place of an old value; none if it held nothing.
type Renewed = Result<Option<(String, String)>, Unreadable>;

#[derive(Clone, Serialize, Deserialize)]
pub struct UpgradedValue {
    pub old_key: String,
    pub old_text: String,
    pub new: Renewed,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Upgraded {
    /// None for the device's own values.
    pub id: Option<String>,
    /// None if the journey itself needed no upgrade.
    pub save: Option<Result<OlderSave, Unreadable>>,
    pub values: Vec<UpgradedValue>,
}

#[derive(Deserialize)]
struct Form {
    follows: (u32, u32),
    result_seen: bool,
    input: Option<Input>,
    touched: bool,
    halted: Option<Halted>,
    stealth: Option<i16>,
}

#[derive(Deserialize)]
struct TypedByLabel {
    field: String,
    depth: usize,
    text: String,
    mistake: Option<String>,
}

/// `shelf` holds the old keys, and any new ones: an old tab may write again after an upgrade.
pub(super) fn upgrade(id: Option<String>, shelf: &MemoryShelf) -> Upgraded {
    let value = |old_key: &str, renew: &dyn Fn(&str) -> Renewed| {
        shelf.get(old_key).map(|old_text| UpgradedValue {
            old_key: old_key.to_owned(),
            new: renew(&old_text),
            old_text,
        })
    };
    let panels_at = id.as_ref().map_or_else(|| DEVICE_KEYS[2].to_owned(), |id| journey_keys(id)[1].clone());
    let typed = shelf
        .get(&panels_at)
        .and_then(|text| panels(&text, id.is_none()).ok())
        .map(|read| read.1)
        .unwrap_or_default();
    let open = value(&panels_at, &|text| {
        let key = id.as_ref().map_or_else(|| NEW_JOURNEY_PANELS.to_owned(), |id| panels_key(id));
        panels(text, id.is_none()).map(|(stored, _)| (!stored.1.is_empty()).then(|| (key, pack(&stored))))
    });
    let Some(id) = id else {
        let preferences = value(DEVICE_KEYS[0], &|text| {
            Ok(Some((PREFERENCES.to_owned(), pack(&preferences(text, shelf)?))))
        });
        let new_journey = value(DEVICE_KEYS[1], &|text| {
            let new = upgrade::read::<Option<NewJourney>>(text, Root::NewJourney)?;
            let new = new.filter(|new| new.has_content() || shelf.get(NEW_JOURNEY).is_none());
            Ok(new
                .map(|new| (NEW_JOURNEY.to_owned(), pack(&Some(NewJourney { typed: typed.clone(), ..new })))))
        });
        return Upgraded {
            id: None,
            save: None,
            values: [preferences, new_journey, open].into_iter().flatten().collect(),
        };
    };
    let save = shelf.get(&head_key(&id)).map(|_| upgrade::save(shelf, &id));
    let form = value(&journey_keys(&id)[0], &|text| {
        let kept = shelf.get(&desk_key(&id)).and_then(|text| unpack(&text).ok());
        let older = save.as_ref().and_then(|save| save.as_ref().ok());
        Ok(Some((desk_key(&id), pack(&desk(upgrade::read(text, Root::Form)?, typed.clone(), kept, older)))))
    });
    Upgraded { values: [form, open].into_iter().flatten().collect(), id: Some(id), save }
}

/// An old tab starts again from the defaults once its key is gone, so only what differs from them counts.
fn preferences(text: &str, shelf: &dyn Shelf) -> Result<Preferences, Unreadable> {
    fn set_or<T: Default + PartialEq>(old: T, kept: T) -> T {
        if old == T::default() { kept } else { old }
    }
    let old: Preferences = upgrade::read(text, Root::Preferences)?;
    let kept: Preferences = shelf.get(PREFERENCES).and_then(|text| unpack(&text).ok()).unwrap_or_default();
    Ok(Preferences {
        audience: set_or(old.audience, kept.audience),
        units: set_or(old.units, kept.units),
        keep_awake: old.keep_awake || kept.keep_awake,
        kept_rules: set_or(old.kept_rules, kept.kept_rules),
        knows_of_home_screen: old.knows_of_home_screen || kept.knows_of_home_screen,
        ..kept
    })
}

fn desk(form: Form, mut typed: Vec<Typed>, kept: Option<Desk>, save: Option<&OlderSave>) -> Desk {
    let follows = Moment { steps: form.follows.0, turn: form.follows.1 };
    let is_camp = form.input.as_ref().is_some_and(|input| input.command.kind() == Some(StepKind::Night));
    for typed in typed.iter_mut().filter(|typed| is_camp && typed.field == ExpandedField::RestLength.into()) {
        typed.field = ExpandedField::NightLength.into();
    }
    let mut desk = kept.unwrap_or(Desk {
        follows,
        result_seen: form.result_seen,
        halted: form.halted,
        ..Desk::default()
    });
    let is_filled = form.touched || form.stealth.is_some();
    let Some(mut input) = form.input.filter(|_| desk.follows == follows && (is_filled || !typed.is_empty()))
    else {
        return desk;
    };
    if let Command::Resume(aftermath) = &mut input.command {
        aftermath.stealth = form.stealth;
    }
    let (kind, journey) = (input.command.kind(), save.and_then(|save| save.parcel.open().ok()));
    // It stands for the next step of its kind that was undone, as any draft does.
    let ahead = journey.iter().flat_map(|journey| journey.ahead()).filter(|step| step.kind().is_some());
    let replaces = ahead.take(Desk::MOST_PASSES.into()).find(|step| step.kind() == kind).map(checksum);
    desk.chosen = kind.filter(|_| is_filled);
    desk.keep(
        Draft { input, picks: Vec::new(), is_whole: is_filled, replaces, typed, turn: follows.turn, fits: 0 },
        follows.turn,
    );
    desk
}

/// The panels, and the mistakes in the form under them.
fn panels(text: &str, is_new_journey: bool) -> Result<(StoredPanels, Vec<Typed>), Unreadable> {
    let mut value = upgrade::as_json(text, Root::Panels)?;
    for order in value[1].as_array_mut().into_iter().flatten().filter_map(|panel| panel.get_mut("TravelOn")) {
        *order = json!({ "orders": order[0], "goal": order[1], "stops": order[2] });
    }
    let (cursor, panels, typed): (u32, Vec<Panel>, Vec<TypedByLabel>) =
        upgrade::renewed(value).map_err(|_| Unreadable::Damaged)?;
    let at_depth = |depth: usize| {
        let panel = depth.checked_sub(1).and_then(|index| panels.get(index));
        let mistakes = typed.iter().filter(|typed| typed.depth == depth && typed.mistake.is_some());
        let renewed = mistakes.filter_map(|TypedByLabel { field, text, mistake, .. }| {
            let (label, key) = field.rsplit_once('#')?;
            let field = match panel {
                Some(panel) => panel_field(panel, label),
                None if is_new_journey => setup_field(label, key.parse().ok()?),
                None => step_field(label, key.parse().ok()?),
            };
            Some(Typed { field: field?, text: text.clone(), mistake: mistake.clone(), left: true })
        });
        renewed.collect::<Vec<_>>()
    };
    let open =
        (1..).zip(&panels).map(|(depth, panel)| OpenPanel { panel: panel.clone(), typed: at_depth(depth) });
    Ok(((cursor, open.collect()), at_depth(0)))
}

/// Format 1 knew a field by its label, which may end in a unit or a name.
fn by_label<T: Copy>(label: &str, fields: &[(&str, T)]) -> Option<T> {
    fields.iter().find(|field| label.starts_with(field.0)).map(|field| field.1)
}

fn track(label: &str) -> Option<Field> {
    let tracks = [
        ("Morale", Track::Morale),
        ("Exhaustion", Track::Exhaustion),
        ("Hungry", Track::HungryDays),
        ("Nights", Track::NightsOut),
    ];
    by_label(label, &tracks).map(|track| Field::Own(OwnField::MiddleEarth(track)))
}

fn step_field(label: &str, key: u32) -> Option<Field> {
    let ([who, task, nth, about], own) = (key.to_le_bytes(), |field| Field::Own(OwnField::Expanded(field)));
    let who = MemberId(who);
    if label.ends_with(", total") || label.ends_with(", die") {
        // A task's number is its place in format 1's list.
        let task = (0..=u8::MAX)
            .map_while(|place| from_bytes::<Task>(&[place]).ok())
            .find(|&other| other as u8 == task)?;
        return Some(Field::Call(RollKey { who, task, nth, about }));
    }
    let spent = HitDice::SIDES.iter().position(|sides| label.contains(&format!(" spends d{sides} (")));
    let fields = [
        ("Length of the leg", own(ExpandedField::LegLength)),
        ("Length of the rest", own(ExpandedField::RestLength)),
        ("Fresh rations in the pot", own(ExpandedField::Pot)),
        ("The quarry’s", own(ExpandedField::QuarrySneak)),
        ("The threat’s", Field::ThreatStealth),
        ("Time lost", Field::TimeLost),
        ("Damage to", Field::Wound(who)),
        ("Days", Field::DaysAway),
        ("Hours", Field::HoursAway),
    ];
    spent
        .map(|size| own(ExpandedField::HitDice(who, size as u8)))
        .or(by_label(label, &fields))
        .or(track(label))
}

fn setup_field(label: &str, key: u16) -> Option<Field> {
    let row = label.strip_prefix("Name ").and_then(|row| row.parse::<u8>().ok()?.checked_sub(1));
    use SetupField::*;
    let fields = [
        ("Name", Title),
        ("From", From),
        ("To", To),
        ("Distance", Length(key)),
        ("Rations", Rations),
        ("Day", Day),
        ("Hour", Hour),
    ];
    row.map(|row| Name(MemberId(row))).or(by_label(label, &fields)).map(Field::Setup).or(track(label))
}

fn panel_field(panel: &Panel, label: &str) -> Option<Field> {
    use PanelField::*;
    match panel {
        Panel::Ruling(key, _) => {
            return by_label(label, &[("DC", Field::RuledDc(*key)), ("Bonus", Field::RuledBonus(*key))]);
        }
        Panel::Chores(_) => return step_field(label, 0),
        _ => {}
    }
    let mut figures = RuleSetId::ALL.into_iter().flat_map(|id| id.profile().figures).copied();
    let figure = figures.find(|&figure| house::figure_name(figure) == label).map(Figure);
    let modifier = Skill::ALL.into_iter().find(|&skill| skill.name() == label).map(Modifier);
    let fields = [
        ("Name", Name),
        ("Exhaustion", Exhaustion),
        ("Passive", PassivePerception),
        ("Level", Level),
        ("Hit dice spent", HitDiceSpent),
        ("Hit dice", HitDice),
        ("Maximum", MaxHitPoints),
        ("Hit points", HitPoints),
        ("Bonus", Bonus),
        ("Packed", Stock(super::Stock::Packed)),
        ("Fresh", Stock(super::Stock::Fresh)),
        ("Feed", Stock(super::Stock::Feed)),
        ("Healer", Stock(super::Stock::KitUses)),
        ("Gallons", Stock(super::Stock::Gallons)),
        ("Distance", Distance),
        ("Along", Distance),
        ("Off course", OffCourse),
        ("Its speed", Speed),
        ("Slows", Speed),
        ("Town", Town),
        ("Encounter by day", DangerByDay),
        ("Encounter by night", DangerByNight),
        ("Day", Day),
        ("Time", Time),
        ("DC", Dc),
    ];
    figure.or(modifier).or(by_label(label, &fields)).map(Field::Panel)
}
