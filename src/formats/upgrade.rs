//! Reading format 1: by its recorded schema into JSON, which is then brought up to date.
//! This runs in the worker.

use super::link::{packed_part, stock_mark, swapping_tables};
use super::packing::{MOST_BYTES, Unreadable, inflate};
use super::parcel::Parcel;
use super::save::{Head, OlderSave, STEPS_IN_A_PART, head_key, part_key};
use super::shelf::Shelf;
use crate::journey::Step;
use crate::rules::EncounterTable;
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

/// Each struct that has changed is known by a field that no other has. Users' text is never a key.
fn renew(value: &mut Value) {
    match value {
        Value::Array(list) => list.iter_mut().for_each(renew),
        Value::Object(fields) => {
            fields.values_mut().for_each(renew);
            if let Some(twist) = fields.remove("twist") {
                fields.insert("adjustment".to_owned(), twist);
            }
            for (known_by, added) in [("fixed_watches", "idle"), ("steps", "waiting")] {
                if fields.contains_key(known_by) {
                    fields.insert(added.to_owned(), json!([]));
                }
            }
            if fields.contains_key("joined") {
                fields.insert("by_orders".to_owned(), json!(false));
            }
        }
        _ => {}
    }
}

/// In format 1, only standing orders joined one move to another.
fn mark_runs(mut parcel: Parcel) -> Parcel {
    for at in 1..parcel.steps.len() {
        if parcel.steps[at].joined && parcel.steps[at].kind().is_some() {
            parcel.steps[at - 1..=at].iter_mut().for_each(|step| Arc::make_mut(step).by_orders = true);
        }
    }
    parcel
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
    let parcel = mark_runs(Parcel {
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
    let parcel = swapping_tables(read(&packed_part(text)?, Root::Link)?, &stock_mark(), &stock);
    parcel.open().map(|_| mark_runs(parcel))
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
        Ok(mark_runs(Parcel { steps: steps.into_iter().map(|old| old.0).collect(), ..renewed(rest.into())? }))
    };
    serde_json::from_str::<File>(text)?.journeys.into_iter().map(parcel).collect()
}
