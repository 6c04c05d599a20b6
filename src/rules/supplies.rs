//! What the party carries.

use super::limits::{self, require};
use super::{Limit, Refusal};
use serde::{Deserialize, Serialize};

/// Fresh rations found on one day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Batch {
    pub found: u16,
    pub rations: u16,
}

impl Batch {
    pub const KEEPS_DAYS: u16 = 2;

    pub fn last_good_day(self) -> u16 {
        self.found.saturating_add(Self::KEEPS_DAYS)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Supplies {
    pub packed: u16,
    /// Oldest first.
    pub fresh: Vec<Batch>,
    pub feed: u16,
    pub half_gallons: u16,
    pub kit_uses: u16,
    /// The half gallons that the party can carry.
    #[serde(default)]
    pub containers: u16,
}

impl Supplies {
    pub fn fresh_rations(&self) -> u16 {
        self.fresh.iter().fold(0, |sum, batch| sum.saturating_add(batch.rations))
    }

    pub fn rations(&self) -> u16 {
        self.packed.saturating_add(self.fresh_rations())
    }

    pub fn add_fresh(&mut self, found: u16, rations: u16) {
        let rations = rations.min(limits::STOCK.saturating_sub(self.fresh_rations()));
        match self.fresh.last_mut() {
            Some(batch) if batch.found >= found => batch.rations += rations,
            _ if rations > 0 => self.fresh.push(Batch { found, rations }),
            _ => {}
        }
    }

    pub fn take_fresh(&mut self, mut rations: u16) {
        self.fresh.retain_mut(|batch| {
            let taken = batch.rations.min(rations);
            batch.rations -= taken;
            rations -= taken;
            batch.rations > 0
        });
    }

    /// Brings the fresh rations to that number: the oldest go, or new ones are found on `day`.
    pub fn set_fresh(&mut self, day: u16, rations: u16) {
        self.take_fresh(self.fresh_rations().saturating_sub(rations));
        self.add_fresh(day, rations - self.fresh_rations());
    }

    /// These and `more`, which is bought on `day`.
    pub fn with(&self, more: &Self, day: u16) -> Self {
        let mut all = Self {
            packed: self.packed.saturating_add(more.packed),
            fresh: self.fresh.clone(),
            feed: self.feed.saturating_add(more.feed),
            half_gallons: self.half_gallons.saturating_add(more.half_gallons),
            kit_uses: self.kit_uses.saturating_add(more.kit_uses),
            containers: self.containers.max(self.half_gallons.saturating_add(more.half_gallons)),
        };
        all.add_fresh(day, more.fresh_rations());
        all
    }

    /// The fresh rations that are no longer good on `day`.
    pub fn spoiled_by(&self, day: u16) -> u16 {
        let old = self.fresh.iter().filter(|batch| batch.last_good_day() < day);
        old.fold(0, |sum, batch| sum.saturating_add(batch.rations))
    }

    pub(super) fn validate(&self) -> Result<(), Refusal> {
        let stocks =
            [self.packed, self.fresh_rations(), self.feed, self.half_gallons, self.kit_uses, self.containers];
        require(stocks.iter().all(|&stock| stock <= limits::STOCK), Limit::Stock)
    }
}
