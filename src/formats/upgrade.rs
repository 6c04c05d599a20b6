//! Reading format 1: by its recorded schema into JSON, which is then brought up to date.
//! This runs in the worker.

use super::link::unpacked;
use super::packing::{MOST_BYTES, Unreadable, inflate};
use super::parcel::Parcel;
use super::save::{Head, OlderSave, STEPS_IN_A_PART, head_key, part_key};
use super::shelf::Shelf;
use crate::journey::Step;
use crate::rules::{Command, Dice, Edit, EncounterTable, Input, Roll, Working};
use serde::Deserialize;
use serde::de::{DeserializeOwned, DeserializeSeed};
use serde_json::{Value, json};
use serde_reflection::json_converter::{DeserializationContext, EmptyEnvironment};
use serde_reflection::{Format, Registry};
use std::sync::Arc;

thread_local! {
    static SCHEMA: Registry = serde_json::from_str(include_str!("schemas/format-1.json")).unwrap_or_default();
}

/// What a text in format 1 holds.
#[derive(Clone, Copy, Debug)]
pub enum Root {
    Head,
    Setup,
    Steps,
    Link,
    Form,
    Panels,
    NewJourney,
    Preferences,
}

impl Root {
    pub fn format(self) -> Format {
        let named = |name: &str| Format::TypeName(name.to_owned());
        let list = |name| Format::Seq(Box::new(named(name)));
        match self {
            Self::Head => named("Head"),
            Self::Setup => named("Setup"),
            Self::Steps => list("Step"),
            Self::Link => named("Parcel"),
            Self::Form => named("Form"),
            Self::Panels => Format::Tuple(vec![Format::U64, list("Panel"), list("Typed")]),
            Self::NewJourney => Format::Option(Box::new(named("Draft"))),
            Self::Preferences => named("Prefs"),
        }
    }
}

/// A packed text as JSON, just as format 1 had it.
pub fn as_json(text: &str, root: Root) -> Result<Value, Unreadable> {
    let bytes = inflate(text, 1, MOST_BYTES)?;
    let mut reader = postcard::Deserializer::from_bytes(&bytes);
    let value = SCHEMA.with(|registry| {
        let context =
            DeserializationContext { format: root.format(), registry, environment: &EmptyEnvironment };
        context.deserialize(&mut reader).map_err(|_| Unreadable::Damaged)
    })?;
    if reader.finalize().is_ok_and(<[u8]>::is_empty) { Ok(value) } else { Err(Unreadable::Damaged) }
}

/// A packed text in today's types.
pub fn read<T: DeserializeOwned>(text: &str, root: Root) -> Result<T, Unreadable> {
    renewed(as_json(text, root)?).map_err(|_| Unreadable::Damaged)
}

/// A piece of format 1's JSON in today's types.
pub fn renewed<T: DeserializeOwned>(mut value: Value) -> serde_json::Result<T> {
    renew(&mut value);
    serde_json::from_value(value)
}

/// An export has the bare name, and the schema gives it as a key.
fn is_variant(value: Option<&Value>, name: &str) -> bool {
    value.is_some_and(|value| value == name || value.get(name).is_some())
}

/// Each struct that has changed is known by a field that no other has. Users' text is never a key.
fn renew(value: &mut Value) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(renew),
        Value::Object(fields) => {
            fields.values_mut().for_each(renew);
            if let Some(twist) = fields.remove("twist") {
                fields.insert("adjustment".to_owned(), twist);
            }
            for (known_by, added) in
                [("fixed_watches", "idle"), ("steps", "waiting"), ("proficient", "expert")]
            {
                if fields.contains_key(known_by) {
                    fields.insert(added.to_owned(), json!([]));
                }
            }
            for (known_by, added) in [("joined", "by_orders"), ("new_terrain", "town")] {
                if fields.contains_key(known_by) {
                    fields.insert(added.to_owned(), json!(false));
                }
            }
            // A plan's default aim was called Safe.
            if fields.contains_key("length") && is_variant(fields.get("aim"), "Safe") {
                fields.insert("aim".to_owned(), json!("Usual"));
            }
            if is_variant(fields.get("name").and_then(|name| name.get("Ready")), "NaturalExplorer")
                && let Some(Value::Array(boons)) = fields.get_mut("boons")
            {
                boons
                    .iter_mut()
                    .filter(|boon| boon.get("Roll").is_some())
                    .for_each(|boon| *boon = json!("Proficiency"));
            }
        }
        _ => {}
    }
}

/// Adds what format 1 left unsaid.
pub(super) fn completed(mut parcel: Parcel) -> Parcel {
    add_workings(&mut parcel);
    // Only standing orders joined one move to another.
    for at in 1..parcel.steps.len() {
        if parcel.steps[at].joined && parcel.steps[at].kind().is_some() {
            parcel.steps[at - 1..=at].iter_mut().for_each(|step| Arc::make_mut(step).by_orders = true);
        }
    }
    parcel
}

/// Format 1 kept no workings. Each step is played again with its own dice, and a working is taken
/// over if the event that it explains has come out just as it was recorded.
fn add_workings(parcel: &mut Parcel) -> Option<()> {
    let mut state = parcel.setup.begin().ok()?;
    for step in &mut parcel.steps {
        if let Command::Edit(edit) = &step.input.command
            && let Some(edit @ Edit::Dangers(_)) = edit.as_secret(&state.world)
        {
            // A change of nothing but the chances of an encounter was an open step.
            let input = Input { command: Command::Edit(edit), ..step.input.clone() };
            let events = state.after(&input, Dice::seeded(0)).ok()?.1;
            *step = Arc::new(Step { input, events, ..**step });
        }
        let kept: Vec<&Roll> = step.rolls().collect();
        let again = state
            .after(&step.input, Dice::seeded(parcel.seed).keeping(&kept))
            .map(|(_, events)| events)
            .unwrap_or_default();
        state.replay(&step.events).ok()?;
        if step.events.iter().any(|event| event.working().is_some()) {
            continue;
        }
        let (events, mut next, mut is_as_recorded) = (&mut Arc::make_mut(step).events, 0, false);
        for event in again {
            match event.working() {
                Some(Working::Allowed(_)) => events.push(event),
                Some(_) if is_as_recorded => {
                    events.insert(next, event);
                    next += 1;
                }
                Some(_) => {}
                None => {
                    let found = events[next..].iter().position(|recorded| *recorded == event);
                    is_as_recorded = found.is_some();
                    next += found.map_or(0, |skipped| skipped + 1);
                }
            }
        }
    }
    Some(())
}

pub fn save(shelf: &dyn Shelf, id: &str) -> Result<OlderSave, Unreadable> {
    let text = |key: String| shelf.get(&key).ok_or(Unreadable::Damaged);
    let head = text(head_key(id))?;
    let Head { seed, cursor, stamps, label, .. } = read(&head, Root::Head)?;
    let setup = read(&text(part_key(id, 0, *stamps.first().ok_or(Unreadable::Damaged)?))?, Root::Setup)?;
    let mut steps = Vec::new();
    for (index, &stamp) in stamps.iter().enumerate().skip(1) {
        if steps.len() != (index - 1) * STEPS_IN_A_PART {
            return Err(Unreadable::Damaged);
        }
        steps.extend(read::<Vec<Arc<Step>>>(&text(part_key(id, index, stamp))?, Root::Steps)?);
    }
    let parcel = completed(Parcel {
        name: label.name.clone(),
        holds: label.holds,
        seed,
        cursor,
        setup,
        steps,
        waiting: Vec::new(),
    });
    parcel.open().map(|_| OlderSave { head, label, parcel })
}

/// A link left out the ready-made encounter tables, so it gets them as they were then.
pub fn link(text: &str) -> Result<Parcel, Unreadable> {
    let stock: Vec<EncounterTable> =
        serde_json::from_str(include_str!("schemas/format-1-tables.json")).unwrap_or_default();
    let mut parcel: Parcel = unpacked(text, |packed| read(packed, Root::Link))?;
    if parcel.setup.tables == [EncounterTable { name: String::new(), rows: Vec::new() }] {
        Arc::make_mut(&mut parcel.setup).tables = stock;
    }
    parcel.open().map(|_| completed(parcel))
}

pub fn export(text: &str) -> serde_json::Result<Vec<Parcel>> {
    /// A value that is upgraded as soon as it is read, so that a long journey is never JSON all at once.
    #[derive(Deserialize)]
    #[serde(try_from = "Value", bound = "T: DeserializeOwned")]
    struct Old<T>(T);

    impl<T: DeserializeOwned> TryFrom<Value> for Old<T> {
        type Error = serde_json::Error;

        fn try_from(value: Value) -> serde_json::Result<Self> {
            renewed(value).map(Self)
        }
    }

    #[derive(Deserialize)]
    struct Journey {
        steps: Vec<Old<Arc<Step>>>,
        #[serde(flatten)]
        rest: serde_json::Map<String, Value>,
    }

    #[derive(Deserialize)]
    struct File {
        journeys: Vec<Journey>,
    }

    let parcel = |Journey { steps, mut rest }| {
        rest.insert("steps".to_owned(), json!([]));
        Ok(completed(Parcel { steps: steps.into_iter().map(|old| old.0).collect(), ..renewed(rest.into())? }))
    };
    serde_json::from_str::<File>(text)?.journeys.into_iter().map(parcel).collect()
}
