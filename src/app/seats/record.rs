//! The players' journey as a chain of marks, by which two devices find how much of it they share.

use super::message::{Landmark, Page, PageStart};
use crate::formats::packing::to_bytes;
use crate::journey::{Journey, Step};
use crate::rules::Setup;
use serde::Serialize;
use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;

const STEPS_ON_A_PAGE: usize = 400;

/// Both ends are of one release, so they have the same hasher.
fn mark<T: Serialize>(before: u64, value: &T) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(&before.to_le_bytes());
    hasher.write(&to_bytes(value));
    hasher.finish()
}

/// That of the set-up, and one for each step.
#[derive(Default)]
pub struct Marks(Vec<u64>);

impl Marks {
    fn of(setup: &Setup) -> Self {
        Self(vec![mark(0, setup)])
    }

    fn push(&mut self, step: &Step) {
        self.0.push(mark(self.0.last().copied().unwrap_or(0), step));
    }

    fn has(&self, (count, mark): Landmark) -> bool {
        self.0.get(count as usize) == Some(&mark)
    }

    pub fn last(&self) -> Option<Landmark> {
        self.0.last().map(|&mark| (self.0.len() as u32 - 1, mark))
    }

    /// Ever further apart towards the start, so that a few find any parting of ways near enough.
    pub fn landmarks(&self) -> Vec<Landmark> {
        let Some((last, _)) = self.last() else { return Vec::new() };
        let back = [0].into_iter().chain((0..31).map(|power| 1 << power)).take_while(|&back| back < last);
        back.map(|back| last - back).chain([0]).map(|count| (count, self.0[count as usize])).collect()
    }
}

/// On the DM's device.
#[derive(Default)]
pub struct Original {
    setup: Option<(Arc<Setup>, Setup)>,
    /// Each of the DM's steps, and how many the players know of up to it.
    sources: Vec<(Arc<Step>, usize)>,
    steps: Vec<Arc<Step>>,
    pub marks: Marks,
}

impl Original {
    /// Works only on the steps that have changed.
    pub fn follow(&mut self, journey: &Journey) {
        if self.setup.as_ref().is_none_or(|setup| !Arc::ptr_eq(&setup.0, journey.setup())) {
            let open = journey.setup().for_players();
            *self = Self {
                marks: Marks::of(&open),
                setup: Some((journey.setup().clone(), open)),
                ..Self::default()
            };
        }
        let done = journey.done();
        let same =
            self.sources.iter().zip(done).take_while(|(source, step)| Arc::ptr_eq(&source.0, step)).count();
        self.sources.truncate(same);
        self.steps.truncate(self.sources.last().map_or(0, |source| source.1));
        self.marks.0.truncate(self.steps.len() + 1);
        for (index, step) in done.iter().enumerate().skip(same) {
            if let Some(seen) = journey.step_for_players(index) {
                self.marks.push(&seen);
                self.steps.push(Arc::new(seen));
            }
            self.sources.push((step.clone(), self.steps.len()));
        }
    }

    pub fn moves(&self) -> u32 {
        self.steps.iter().filter(|step| step.kind().is_some()).count() as u32
    }

    /// What comes next for a seat that has those landmarks.
    pub fn page(&self, has: &[Landmark]) -> Option<Page> {
        let shared = has.iter().copied().find(|&landmark| self.marks.has(landmark));
        let setup = &self.setup.as_ref()?.1;
        Some(Page {
            start: shared.map_or_else(|| PageStart::Setup(Box::new(setup.clone())), PageStart::After),
            steps: self
                .steps
                .iter()
                .skip(shared.map_or(0, |shared| shared.0 as usize))
                .take(STEPS_ON_A_PAGE)
                .cloned()
                .collect(),
            of: self.steps.len() as u32,
        })
    }
}

impl Page {
    pub fn end(&self) -> u32 {
        self.steps.len() as u32 + if let PageStart::After((count, _)) = self.start { count } else { 0 }
    }
}

/// On a seat. Its dice are never rolled, so it needs no seed.
#[derive(Default)]
pub struct Transcript {
    pub journey: Option<Journey>,
    pub marks: Marks,
}

impl Transcript {
    /// None if the page does not follow on from what is here.
    pub fn take(&mut self, page: Page) -> Option<()> {
        match page.start {
            PageStart::Setup(setup) => {
                *self = Self { marks: Marks::of(&setup), journey: Journey::begin(*setup, 0).ok() };
            }
            PageStart::After(landmark) if self.marks.has(landmark) => {
                self.journey.as_mut()?.seek(landmark.0 as usize);
                self.marks.0.truncate(landmark.0 as usize + 1);
            }
            PageStart::After(_) => return None,
        }
        let journey = self.journey.as_mut()?;
        journey.forget_undone();
        page.steps
            .into_iter()
            .try_for_each(|step| journey.append(step.clone()).ok().map(|()| self.marks.push(&step)))
    }
}
