//! A journey in storage: parts that never change, and a head that names them and is written last.

use super::packing::{Unreadable, checksum, pack, unpack, unpack_within};
use super::parcel::{Holds, Parcel};
use super::shelf::{PREFIX, Shelf};
use crate::journey::{Asides, Journey, Step};
use crate::rules::{Distance, RuleSetId, Setup, limits};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// A tap rewrites only the part that it falls in.
pub(super) const STEPS_IN_A_PART: usize = 32;
/// The past that a mend replaced can be as long as the journey.
pub(super) const MOST_BYTES_ASIDE: usize = 64 << 20;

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
pub struct Head {
    pub revision: u32,
    pub seed: u64,
    pub cursor: u32,
    /// The stamp in each part's key. Part 0 is the set-up, and the others hold steps.
    pub stamps: Vec<u32>,
    /// The stamp in the key of the journey's [`Asides`], if it has any.
    pub asides: Option<u32>,
    pub label: Label,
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
    last: Option<Arc<Step>>,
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
    asides: Option<(u32, Arc<Asides>)>,
    /// Storage still holds it in an earlier format.
    is_older: bool,
    /// This tab has removed the parts that no head names.
    is_swept: bool,
}

/// Made just before the head is written, on the keys that would be removed again if it fails.
type LastCheck<'a> = &'a dyn Fn(&Save, &mut Vec<String>) -> Result<(), NotSaved>;

/// What every key of a save starts with.
pub fn prefix(id: &str) -> String {
    format!("{PREFIX}{id}:")
}

pub fn head_key(id: &str) -> String {
    prefix(id) + "head"
}

fn asides_key(id: &str, stamp: u32) -> String {
    format!("{PREFIX}{id}:aside-{stamp}")
}

pub(super) fn part_key(id: &str, index: usize, stamp: u32) -> String {
    format!("{PREFIX}{id}:{index}-{stamp}")
}

/// The save and the part that a key belongs to.
pub(super) fn part_of(key: &str) -> Option<(&str, usize)> {
    let (id, rest) = key.strip_prefix(PREFIX)?.split_once(':')?;
    Some((id, rest.split_once('-')?.0.parse().ok()?))
}

fn read_head(shelf: &dyn Shelf, id: &str) -> Result<(Head, String), Unreadable> {
    let text = shelf.get(&head_key(id)).ok_or(Unreadable::Damaged)?;
    Ok((unpack(&text)?, text))
}

pub fn seed_of(shelf: &dyn Shelf, id: &str) -> Option<u64> {
    read_head(shelf, id).ok().map(|(head, _)| head.seed)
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

/// Removes the parts in format 1 that an upgrade had no time to remove, as its tab was closed.
pub fn sweep_older_parts(shelf: &dyn Shelf, id: &str) {
    let Ok((head, _)) = read_head(shelf, id) else { return };
    for key in shelf.keys() {
        let is_unnamed =
            |index: usize| head.stamps.get(index).is_none_or(|&stamp| key != part_key(id, index, stamp));
        if part_of(&key).is_some_and(|(of, index)| of == id && is_unnamed(index))
            && shelf.get(&key).is_some_and(|text| text.starts_with("1."))
        {
            shelf.remove(&key);
        }
    }
}

/// A save in an earlier format, read into today's types.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct OlderSave {
    /// The text of its head, as stored.
    pub head: String,
    pub label: Label,
    pub parcel: Parcel,
}

impl Save {
    /// A save that is not in storage yet.
    pub fn new(id: String, name: String, holds: Holds, journey: Journey) -> Self {
        let label = Label { name, holds, backup_day: journey.state().world.day, ..Label::default() };
        let mut save = Self {
            id,
            label,
            journey,
            head: None,
            revision: 0,
            parts: Vec::new(),
            asides: None,
            is_older: false,
            is_swept: false,
        };
        save.relabel();
        save
    }

    /// The save whose first write takes the place of an older one, if storage still holds just that.
    pub fn in_place_of(id: String, older: &OlderSave) -> Result<Self, Unreadable> {
        let save = Self::new(id, String::new(), older.label.holds, older.parcel.open()?);
        Ok(Self { label: older.label.clone(), head: Some(older.head.clone()), is_older: true, ..save })
    }

    pub fn load(shelf: &dyn Shelf, id: &str) -> Result<Self, Unreadable> {
        let (head, text) = read_head(shelf, id)?;
        // Under today's head, a part in an earlier format is no part of the save.
        Self::load_parts(shelf, id, head, text)
            .map_err(|fault| if fault == Unreadable::Older { Unreadable::Damaged } else { fault })
    }

    fn load_parts(shelf: &dyn Shelf, id: &str, head: Head, text: String) -> Result<Self, Unreadable> {
        let read = |index| shelf.get(&part_key(id, index, *head.stamps.get(index)?));
        let setup: Setup = unpack(&read(0).ok_or(Unreadable::Damaged)?)?;
        let mut parts = vec![Part { stamp: head.stamps[0], last: None }];
        let mut steps: Vec<Arc<Step>> = Vec::new();
        for (index, &stamp) in head.stamps.iter().enumerate().skip(1) {
            if steps.len() != (index - 1) * STEPS_IN_A_PART {
                return Err(Unreadable::Damaged);
            }
            steps.extend(unpack::<Vec<Arc<Step>>>(&read(index).ok_or(Unreadable::Damaged)?)?);
            parts.push(Part { stamp, last: steps.last().cloned() });
        }
        let read_asides = |stamp| {
            let text = shelf.get(&asides_key(id, stamp)).ok_or(Unreadable::Damaged)?;
            unpack_within::<Arc<Asides>>(&text, MOST_BYTES_ASIDE).map(|asides| (stamp, asides))
        };
        let asides = head.asides.map(read_asides).transpose()?;
        let Head { revision, seed, cursor, label, .. } = head;
        let parcel = Parcel {
            name: label.name.clone(),
            holds: label.holds,
            seed,
            cursor,
            setup: Arc::new(setup),
            steps,
            waiting: Vec::new(),
        };
        let journey = parcel.open()?.with_asides(asides.clone().unwrap_or_default().1);
        Ok(Self {
            id: id.to_owned(),
            label,
            journey,
            head: Some(text),
            revision,
            parts,
            asides,
            is_older: false,
            is_swept: false,
        })
    }

    pub fn parcel(&self) -> Parcel {
        Parcel::of(&self.label.name, self.label.holds, &self.journey)
    }

    /// Whether storage holds something other than what this tab last read or wrote. A save that
    /// has vanished is not stale: writing it back loses nothing.
    pub fn is_stale(&self, shelf: &dyn Shelf) -> bool {
        shelf.get(&head_key(&self.id)).is_some_and(|head| Some(head) != self.head)
    }

    /// The name of the lock that a tab must hold to write over the head that it last saw, if it saw one.
    pub fn lock(&self) -> Option<String> {
        self.head.as_ref().map(|head| format!("{}{}-{}", prefix(&self.id), self.revision, checksum(head)))
    }

    /// Removes the parts that a tab left behind when it was closed in the middle of a write.
    fn sweep(&self, shelf: &dyn Shelf) {
        let is_orphan = |key: &String| match part_of(key) {
            Some((id, index)) => {
                id == self.id
                    && self.parts.get(index).is_none_or(|part| *key != part_key(id, index, part.stamp))
            }
            None => {
                key.starts_with(&(prefix(&self.id) + "aside-"))
                    && self.asides.as_ref().is_none_or(|own| *key != asides_key(&self.id, own.0))
            }
        };
        shelf.keys().into_iter().filter(is_orphan).for_each(|key| shelf.remove(&key));
    }

    pub fn relabel(&mut self) {
        let state = self.journey.state();
        let (world, label) = (&state.world, &mut self.label);
        label.rule_set = state.game.id();
        label.day = world.day;
        label.to_go =
            (!world.route.open_ended && !world.route.is_a_hexcrawl).then(|| world.route.end() - world.at);
        label.travellers = world.travellers().count() as u8;
    }

    /// Writes the parts that changed under new keys, then the head, and only then drops the old
    /// parts. `stamp` must be new each time, so that two tabs never write one key, and the
    /// caller must hold the [`lock`](Self::lock).
    pub fn write(&mut self, shelf: &dyn Shelf, stamp: u32) -> Result<(), NotSaved> {
        match shelf.get(&head_key(&self.id)) {
            None => (self.parts, self.asides) = Default::default(),
            head if head != self.head => return Err(NotSaved::Stale),
            _ => {}
        }
        let is_upgrade = self.is_older;
        self.write_checking(shelf, stamp, &|save, written| {
            if is_upgrade && save.is_stale(shelf) {
                // Another tab has just made the same upgrade, under these same keys, or played on in the old format.
                written.retain(|_| read_head(shelf, &save.id).is_err());
                return Err(NotSaved::Stale);
            }
            Ok(())
        })?;
        if std::mem::take(&mut self.is_older) {
            sweep_older_parts(shelf, &self.id);
        } else if !std::mem::replace(&mut self.is_swept, true) {
            self.sweep(shelf);
        }
        Ok(())
    }

    /// The first write of a save under a new id. It reads nothing.
    pub fn write_new(&mut self, shelf: &dyn Shelf, stamp: u32) -> Result<(), NotSaved> {
        self.write_checking(shelf, stamp, &|_, _| Ok(()))
    }

    fn write_checking(
        &mut self,
        shelf: &dyn Shelf,
        stamp: u32,
        last_check: LastCheck,
    ) -> Result<(), NotSaved> {
        self.relabel();
        let mut written = Vec::new();
        let outcome = self.write_parts_and_head(shelf, stamp, &mut written, last_check);
        if outcome.is_err() {
            written.iter().for_each(|key| shelf.remove(key));
        }
        outcome
    }

    /// Stores a save that has not changed since it was read from an earlier format. Every tab gives it
    /// the same keys, so that one which was closed halfway leaves nothing behind.
    pub fn write_upgrade(&mut self, shelf: &dyn Shelf) -> Result<(), NotSaved> {
        self.write(shelf, checksum(&self.head))
    }

    fn write_parts_and_head(
        &mut self,
        shelf: &dyn Shelf,
        stamp: u32,
        written: &mut Vec<String>,
        last_check: LastCheck,
    ) -> Result<(), NotSaved> {
        let mut put = |key: String, text: String| {
            shelf.set(&key, &text).map_err(|_| NotSaved::NoRoom)?;
            // The older copy is about to go, so the new one must read back.
            let reads_back = !self.is_older || shelf.get(&key) == Some(text);
            written.push(key);
            if reads_back { Ok(()) } else { Err(NotSaved::NoRoom) }
        };
        let runs = self.journey.steps().chunks(STEPS_IN_A_PART);
        let mut parts = Vec::new();
        for (index, steps) in [None].into_iter().chain(runs.map(Some)).enumerate() {
            let last = steps.and_then(|steps| steps.last()).cloned();
            let same = |part: &&Part| part.last.as_ref().map(Arc::as_ptr) == last.as_ref().map(Arc::as_ptr);
            let kept = self.parts.get(index).filter(same);
            if kept.is_none() {
                put(
                    part_key(&self.id, index, stamp),
                    steps.map_or_else(|| pack(self.journey.setup()), pack),
                )?;
            }
            parts.push(kept.cloned().unwrap_or(Part { stamp, last }));
        }
        let aside = self.journey.asides();
        let asides = match &self.asides {
            _ if aside.is_empty() => None,
            Some(kept) if Arc::ptr_eq(&kept.1, aside) => Some(kept.clone()),
            _ => {
                // Short of room, the way back from a mend is worth less than the journey.
                let key = asides_key(&self.id, stamp);
                let waiting = || Asides { waiting: aside.waiting.clone(), ..Asides::default() };
                put(key.clone(), pack(aside)).or_else(|_| put(key, pack(&waiting())))?;
                Some((stamp, aside.clone()))
            }
        };
        let revision = self.revision.wrapping_add(1);
        let head = pack(&Head {
            revision,
            seed: self.journey.seed(),
            cursor: self.journey.cursor() as u32,
            stamps: parts.iter().map(|part| part.stamp).collect(),
            asides: asides.as_ref().map(|asides| asides.0),
            label: self.label.clone(),
        });
        last_check(self, written)?;
        shelf.set(&head_key(&self.id), &head).map_err(|_| NotSaved::NoRoom)?;
        for (index, old) in self.parts.iter().enumerate() {
            if parts.get(index).is_none_or(|new| new.stamp != old.stamp) {
                shelf.remove(&part_key(&self.id, index, old.stamp));
            }
        }
        if let Some((old, _)) =
            self.asides.take().filter(|old| asides.as_ref().is_none_or(|new| new.0 != old.0))
        {
            shelf.remove(&asides_key(&self.id, old));
        }
        (self.head, self.revision, self.parts, self.asides) = (Some(head), revision, parts, asides);
        Ok(())
    }
}
