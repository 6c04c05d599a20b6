//! Hunt & Forage.

use super::{Event, Expanded};
use crate::rules::{Abundance, Boon, Ground, MemberId, RuleSet, Switch, Turn, World};

/// The totals needed for one ration, two, and so on.
pub fn forage_thresholds(abundance: Abundance) -> impl Iterator<Item = i16> {
    let (first, step, columns) = match abundance {
        Abundance::Plenty => (10, 2, 8),
        Abundance::Average => (11, 3, 8),
        Abundance::Scarce => (12, 4, 8),
        Abundance::Barren => (15, 5, 6),
    };
    (0..columns).map(move |column| first + step * column)
}

pub fn rations_found(abundance: Abundance, total: i16) -> u16 {
    forage_thresholds(abundance).take_while(|&needed| total >= needed).count() as u16
}

/// What that member brings in with that total, effects included.
pub fn foraged(world: &World, who: MemberId, ground: Ground, total: i16) -> u16 {
    let doubled = world.own_boon(who, Boon::DoubleForage, ground.land).is_some();
    rations_found(ground.abundance, total) << u8::from(doubled)
}

impl Expanded {
    pub(super) fn bring_in(&mut self, turn: &mut Turn, who: MemberId, rations: u16) {
        let gallons = if turn.world().on(Switch::Water) { rations } else { 0 };
        self.emit(turn, Event::Foraged { who, rations, gallons });
    }
}
