//! A journey in storage: parts that never change, and a head that names them and is written last.

use super::packing::{Unreadable, pack, unpack};
use super::parcel::{Holds, Parcel};
use super::shelf::{PREFIX, Shelf};
use crate::journey::{Journey, Step};
use crate::rules::{Distance, RuleSetId, Setup, limits};
use serde::{Deserialize, Serialize};
use std::rc::Rc;

/// A tap rewrites only the part that it falls in.
const STEPS_IN_A_PART: usize = 32;

/// What the library knows of a save without opening it. Times are minutes since 1970.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Label {
    pub name: String,
    pub holds: Holds,
    /// Deleted, but not yet for good.
    pub binned: bool,
    pub played_at: u32,
    pub backed_up_at: Option<u32>,
    /// The travelling day on which a backup was last made or declined.
    pub backup_day: u16,
    pub rule_set: RuleSetId,
    pub day: u16,
    /// None on an open-ended route.
    pub to_go: Option<Distance>,
    pub travellers: u8,
}

impl Label {
    /// The name of a copy: "Millbrook to Highwatch (copy)".
    pub fn name_with(&self, remark: &str) -> String {
        let name: String = self.name.chars().take(limits::TITLE_CHARACTERS - remark.len() - 3).collect();
        format!("{} ({remark})", if name.is_empty() { "A journey" } else { &name })
    }
}

#[derive(Serialize, Deserialize)]
struct Head {
    revision: u32,
    seed: u64,
    cursor: u32,
    /// The stamp in each part's key. Part 0 is the set-up, and the others hold steps.
    stamps: Vec<u32>,
    label: Label,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NotSaved {
    /// Storage is full or blocked. The last good save stands.
    NoRoom,
    /// Another tab has written since this one last read.
    Stale,
}

/// A part in storage, known by its last step: if that step is still in place, so are those before.
#[derive(Clone, Debug)]
struct Part {
    stamp: u32,
    last: Option<Rc<Step>>,
}

/// An open journey, and what this tab last saw of it in storage.
#[derive(Clone, Debug)]
pub struct Save {
    pub id: String,
    pub label: Label,
    pub journey: Journey,
    head: Option<String>,
    revision: u32,
    parts: Vec<Part>,
}

/// What every key of a save starts with.
pub fn prefix(id: &str) -> String {
    format!("{PREFIX}{id}:")
}

pub fn head_key(id: &str) -> String {
    prefix(id) + "head"
}

fn part_key(id: &str, index: usize, stamp: u32) -> String {
    format!("{PREFIX}{id}:{index}-{stamp}")
}

/// The save and the part that a key belongs to.
fn part_of(key: &str) -> Option<(&str, usize)> {
    let (id, rest) = key.strip_prefix(PREFIX)?.split_once(':')?;
    Some((id, rest.split_once('-')?.0.parse().ok()?))
}

fn read_head(shelf: &dyn Shelf, id: &str) -> Result<(Head, String), Unreadable> {
    let text = shelf.get(&head_key(id)).ok_or(Unreadable::Damaged)?;
    Ok((unpack(&text)?, text))
}

/// Every save on the shelf, the last played first. One that cannot be read stops no other.
pub fn list(shelf: &dyn Shelf) -> Vec<(String, Result<Label, Unreadable>)> {
    let mut saves: Vec<(String, Result<Label, Unreadable>)> = Vec::new();
    let played_at = |label: &Result<Label, _>| label.as_ref().map_or(0, |label| label.played_at);
    for key in shelf.keys() {
        let headed = key.strip_prefix(PREFIX).and_then(|rest| rest.strip_suffix(":head"));
        let Some(id) = headed.or(part_of(&key).map(|part| part.0)) else { continue };
        if saves.iter().all(|save| save.0 != id) {
            let label = read_head(shelf, id).map(|(head, _)| head.label);
            let later =
                |other: &(String, _)| (played_at(&other.1), other.0.as_str()) > (played_at(&label), id);
            saves.insert(saves.partition_point(later), (id.to_owned(), label));
        }
    }
    saves
}

/// Removes a save for good.
pub fn erase(shelf: &dyn Shelf, id: &str) {
    let prefix = prefix(id);
    shelf.keys().iter().filter(|key| key.starts_with(&prefix)).for_each(|key| shelf.remove(key));
}

/// As much of a damaged save as can be read, from its start. The save itself is not touched.
pub fn recover(shelf: &dyn Shelf, id: &str) -> Option<Parcel> {
    let (head, keys) = (read_head(shelf, id).ok().map(|read| read.0), shelf.keys());
    let text = |index: usize| match &head {
        Some(head) => shelf.get(&part_key(id, index, *head.stamps.get(index)?)),
        None => shelf.get(keys.iter().find(|key| part_of(key) == Some((id, index)))?),
    };
    let seed = head.as_ref().map_or(u64::from_str_radix(id, 16).unwrap_or_default(), |head| head.seed);
    let mut journey = Journey::begin(unpack(&text(0)?).ok()?, seed).ok()?;
    let parts = (1..).map_while(|index| unpack::<Vec<Rc<Step>>>(&text(index)?).ok());
    let _ = parts.flatten().try_for_each(|step| journey.append(step));
    journey.seek(head.as_ref().map_or(usize::MAX, |head| head.cursor as usize));
    let label = head.map(|head| head.label).unwrap_or_default();
    Some(Parcel::of(&label.name, label.holds, &journey))
}

impl Save {
    /// A save that is not in storage yet.
    pub fn new(id: String, name: String, holds: Holds, journey: Journey) -> Self {
        let label = Label { name, holds, backup_day: journey.state().world.day, ..Label::default() };
        let mut save = Self { id, label, journey, head: None, revision: 0, parts: Vec::new() };
        save.relabel();
        save
    }

    pub fn load(shelf: &dyn Shelf, id: &str) -> Result<Self, Unreadable> {
        let (head, text) = read_head(shelf, id)?;
        let read = |index| shelf.get(&part_key(id, index, *head.stamps.get(index)?));
        let setup: Setup = unpack(&read(0).ok_or(Unreadable::Damaged)?)?;
        let mut parts = vec![Part { stamp: head.stamps[0], last: None }];
        let mut steps: Vec<Rc<Step>> = Vec::new();
        for (index, &stamp) in head.stamps.iter().enumerate().skip(1) {
            if steps.len() != (index - 1) * STEPS_IN_A_PART {
                return Err(Unreadable::Damaged);
            }
            steps.extend(unpack::<Vec<Rc<Step>>>(&read(index).ok_or(Unreadable::Damaged)?)?);
            parts.push(Part { stamp, last: steps.last().cloned() });
        }
        let Head { revision, seed, cursor, label, .. } = head;
        let parcel = Parcel {
            name: label.name.clone(),
            holds: label.holds,
            seed,
            cursor,
            setup: Rc::new(setup),
            steps,
        };
        Ok(Self { id: id.to_owned(), label, journey: parcel.open()?, head: Some(text), revision, parts })
    }

    pub fn parcel(&self) -> Parcel {
        Parcel::of(&self.label.name, self.label.holds, &self.journey)
    }

    /// Whether storage holds something other than what this tab last read or wrote. A save that
    /// has vanished is not stale: writing it back loses nothing.
    pub fn is_stale(&self, shelf: &dyn Shelf) -> bool {
        shelf.get(&head_key(&self.id)).is_some_and(|head| Some(head) != self.head)
    }

    pub fn relabel(&mut self) {
        let state = self.journey.state();
        let (world, label) = (&state.world, &mut self.label);
        label.rule_set = state.game.id();
        label.day = world.day;
        label.to_go = (!world.route.open_ended).then(|| world.route.end() - world.at);
        label.travellers = world.travellers().count() as u8;
    }

    /// Writes the parts that changed under new keys, then the head, and only then drops the old
    /// parts. `stamp` must be new each time, so that two tabs never write one key.
    pub fn write(&mut self, shelf: &dyn Shelf, stamp: u32) -> Result<(), NotSaved> {
        match shelf.get(&head_key(&self.id)) {
            None => self.parts.clear(),
            head if head != self.head => return Err(NotSaved::Stale),
            _ => {}
        }
        self.relabel();
        let runs = self.journey.steps().chunks(STEPS_IN_A_PART);
        let wanted = [None].into_iter().chain(runs.map(Some));
        let (mut parts, mut written) = (Vec::new(), Vec::new());
        let mut fits = true;
        for (index, steps) in wanted.enumerate() {
            let last = steps.and_then(|steps| steps.last()).cloned();
            let same = |part: &&Part| part.last.as_ref().map(Rc::as_ptr) == last.as_ref().map(Rc::as_ptr);
            if let Some(part) = self.parts.get(index).filter(same) {
                parts.push(part.clone());
            } else if fits {
                let key = part_key(&self.id, index, stamp);
                fits = shelf.set(&key, &steps.map_or_else(|| pack(self.journey.setup()), pack)).is_ok();
                written.push(key);
                parts.push(Part { stamp, last });
            }
        }
        let revision = self.revision.wrapping_add(1);
        let head = pack(&Head {
            revision,
            seed: self.journey.seed(),
            cursor: self.journey.cursor() as u32,
            stamps: parts.iter().map(|part| part.stamp).collect(),
            label: self.label.clone(),
        });
        if !fits || shelf.set(&head_key(&self.id), &head).is_err() {
            written.iter().for_each(|key| shelf.remove(key));
            return Err(NotSaved::NoRoom);
        }
        for (index, old) in self.parts.iter().enumerate() {
            if parts.get(index).is_none_or(|new| new.stamp != old.stamp) {
                shelf.remove(&part_key(&self.id, index, old.stamp));
            }
        }
        (self.head, self.revision, self.parts) = (Some(head), revision, parts);
        Ok(())
    }
}
