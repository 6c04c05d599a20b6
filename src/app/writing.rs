//! Writing journeys to storage, so that of two tabs that act at once just one wins.
//!
//! A tab must hold the lock on the head that it means to replace. The winner keeps that lock until
//! every other tab has had time to see the new head.

use super::{Address, App, Panel, Request};
use crate::formats::save::{NotSaved, Save};
use crate::formats::shelf::Shelf;

#[derive(Default)]
pub(super) struct Writing {
    /// The locks that have been asked for.
    asked: Vec<String>,
    /// The ids of the journeys that storage had no room for.
    pub refused: Vec<String>,
}

/// Which of the journeys that exist only in memory may be written.
#[derive(Clone, Copy)]
pub(super) enum Leave<'a> {
    /// Those that have never been stored, which need no lock.
    New,
    Lock(&'a str),
    /// The page may be about to close, and cannot wait.
    All,
}

impl App {
    /// Whether storage has refused a journey.
    pub fn is_unsaved(&self) -> bool {
        self.unsaved().any(|save| self.writing.refused.contains(&save.id))
    }

    /// Stores whatever exists only in memory, now or as soon as it has its lock.
    pub(super) fn write_unsaved(&mut self) {
        self.write(Leave::New);
    }

    pub(super) fn write(&mut self, leave: Leave) {
        if let Leave::Lock(lock) = leave {
            self.writing.asked.retain(|other| other != lock);
        }
        let mut others = std::mem::take(&mut self.library.unsaved);
        others.retain_mut(|save| !self.is_settled(save, leave));
        self.library.unsaved = others;
        if let Some(mut save) = self.library.open.take_if(|_| self.library.open_is_unsaved) {
            self.library.open_is_unsaved = !self.is_settled(&mut save, leave);
            if let Address::Journey(id, _) = &mut self.address {
                id.clone_from(&save.id);
            }
            self.library.open = Some(save);
        }
        if matches!(leave, Leave::Lock(_)) {
            self.give_way();
        }
        if self.unsaved().next().is_none() {
            let held = self
                .kept
                .overflow
                .keys()
                .into_iter()
                .filter_map(|key| Some((self.kept.overflow.get(&key)?, key)));
            held.for_each(|(text, key)| _ = self.put(&key, &text));
        }
        self.relist();
    }

    /// Tries to write a save. Returns whether nothing more need be done about it.
    fn is_settled(&mut self, save: &mut Save, leave: Leave) -> bool {
        match (save.lock(), leave) {
            (None, _) | (_, Leave::All) => {}
            (Some(lock), Leave::Lock(held)) if lock == held => {}
            (Some(lock), _) => {
                if !self.writing.asked.contains(&lock) {
                    self.writing.asked.push(lock.clone());
                    self.ask(Request::Lock(lock));
                }
                return false;
            }
        }
        let device = self.device.clone();
        let mut written = save.write(&*device, device.random() as u32);
        if written == Err(NotSaved::Stale) {
            if self.has_lost_the_race(save) {
                return self.address.journey() != Some(&save.id);
            }
            let name = save.label.name_with("this tab");
            *save = Save::new(format!("{:x}", device.random()), name, save.label.holds, save.journey.clone());
            save.label.played_at = device.now();
            written = save.write(&*device, device.random() as u32);
            self.ask(Request::ReplaceAddress);
            self.tell(
                "The stored journey had changed under this tab, so this tab’s steps are kept in a copy.",
            );
        }
        self.writing.refused.retain(|id| *id != save.id);
        self.writing.refused.extend(written.is_err().then(|| save.id.clone()));
        written.is_ok()
    }

    /// Whether another tab wrote while this one waited for the lock, rather than for room.
    fn has_lost_the_race(&self, save: &Save) -> bool {
        !self.writing.refused.contains(&save.id)
            && save.is_stale(&*self.device)
            && Save::load(&*self.device, &save.id).is_ok()
    }

    /// Follows the other tab, if that has won. Returns whether it had.
    pub(super) fn give_way(&mut self) -> bool {
        let lost = self
            .library
            .open
            .as_ref()
            .filter(|save| self.library.open_is_unsaved && self.has_lost_the_race(save));
        let Some((own, newer)) =
            lost.and_then(|save| Some((save.journey.clone(), Save::load(&*self.device, &save.id).ok()?)))
        else {
            return false;
        };
        let shared =
            own.done().iter().zip(newer.journey.done()).take_while(|(own, other)| own == other).count();
        self.kept.overflow.remove(&super::keeping::desk_key(&newer.id));
        self.library.open_is_unsaved = false;
        self.follow_save(newer);
        for (text, is_secret) in own.done()[shared..].iter().filter_map(|step| step.note()) {
            self.keep_unsent(Panel::Note(text.to_owned(), is_secret));
        }
        self.tell("Another tab had moved this journey on. This one has caught up, and changed nothing.");
        true
    }
}
