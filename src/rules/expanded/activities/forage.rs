//! Hunt & Forage.

use crate::rules::expanded::{
    CampActivity, Expanded, ExpandedEvent, Hours, PaceColumn, Traits, TravelActivity, Work,
};
use crate::rules::{
    Abundance, Adjustment, Boon, Factor, Grade, Ground, MemberId, Refusal, RuleSet, Skill, Source, Switch,
    Task, Turn, Water, World,
};

pub const TRAVEL: TravelActivity = TravelActivity {
    task: Task::Forage,
    skills: &[Skill::Survival],
    traits: Traits { dangerous: true, ..Traits::NONE },
    column: PaceColumn::Leisurely,
    dc: |_, _| None,
    outcome: |turn, rolling, job, roll| {
        rolling
            .leg
            .foraged
            .push((job.who, foraged(turn.world(), job.who, rolling.terms.ground, roll.grade, roll.total)));
    },
};

pub const CAMP: CampActivity = CampActivity {
    check: Some((Task::Forage, Skill::Survival)),
    traits: TRAVEL.traits,
    // So that a cook has what the foragers bring.
    hours: Hours::First,
    start: |_, _, _| Work::Forage,
    objection: |_, plan, chore| {
        let again = plan.beside(chore).any(|other| other.who == chore.who && other.work == Work::Forage);
        again.then_some(Refusal::OncePerRest(chore.who, Task::Forage))
    },
    outcome: |rules, turn, _, chores| {
        let in_camp = Factor { source: Source::InCamp, adjustment: Adjustment::ADVANTAGE };
        for &chore in chores {
            let Some(roll) = turn.work_together(&[chore], Some(in_camp), &|_| None) else { continue };
            let rations =
                foraged(turn.world(), chore.who, turn.world().ground(turn.stage()), roll.grade, roll.total);
            rules.bring_in(turn, chore.who, rations);
        }
    },
    ..CampActivity::USUAL
};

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

/// What that member brings in with that roll, effects included.
pub fn foraged(world: &World, who: MemberId, ground: Ground, grade: Grade, total: i16) -> u16 {
    let total = grade.reach(total, forage_thresholds(ground.abundance).next().unwrap_or(0));
    let doubled = world.own_boon(who, Boon::DoubleForage, ground.land).is_some();
    rations_found(ground.abundance, total) << u8::from(doubled)
}

impl Expanded {
    pub(in crate::rules::expanded) fn bring_in(&mut self, turn: &mut Turn, who: MemberId, rations: u16) {
        let (world, stage) = (turn.world(), turn.world().route.locate(turn.world().at).0);
        let is_dry = world.stage(stage).is_some_and(|stage| stage.water == Water::Dry)
            || world.ship(stage).is_some_and(|ship| ship.is_at_sea);
        let gallons = if turn.world().on(Switch::Water) && !is_dry { rations } else { 0 };
        self.emit(turn, ExpandedEvent::Foraged { who, rations, gallons });
    }
}
