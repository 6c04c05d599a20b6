//! The day's food and water, hunger, and the turn of the day.

use super::{Expanded, ExpandedEvent, stuck_on};
use crate::rules::{
    Abundance, Boon, Cause, Climate, EffectName, Feature, Member, MemberId, RollKey, RuleSet, Skill, Switch,
    Task, Turn, Weather, World,
};
use serde::{Deserialize, Serialize};

pub const THIRST_DC: i16 = 15;
/// The people that conjured food would feed in the place of one animal.
const A_STEED_EATS: u16 = 3;

/// What the party ate and drank in a day, apart from a cooked meal.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Supper {
    /// Those fed by an inn or by magic.
    pub provided: u16,
    pub fresh: u16,
    pub packed: u16,
    pub feed: u16,
    pub half_gallons: u16,
    pub hungry: Vec<MemberId>,
    /// Those with too little water, and whether they had half.
    pub thirsty: Vec<(MemberId, bool)>,
}

/// The days that a member can go without food before it tires them.
pub fn days_without_harm(world: &World, member: &Member) -> u16 {
    if world.on(Switch::Edition2024) {
        return 4;
    }
    (3 + i16::from(member.sheet.modifier(Skill::Constitution).unwrap_or(0))).max(1) as u16
}

/// The order in which they are served: the hungriest first, and those who offered last.
pub(super) fn by_need<'a>(members: impl Iterator<Item = &'a Member>, last: &[MemberId]) -> Vec<MemberId> {
    let mut queue: Vec<(bool, u16, MemberId)> = Vec::new();
    for member in members {
        let place = (last.contains(&member.id), u16::MAX - member.hungry_days, member.id);
        queue.insert(queue.partition_point(|other| *other < place), place);
    }
    queue.into_iter().map(|place| place.2).collect()
}

/// Takes one from `stock` and counts it in `used`, if there is one to take.
fn take(stock: u16, used: &mut u16) -> bool {
    let there = *used < stock;
    *used += u16::from(there);
    there
}

impl Expanded {
    /// Serves the day's ration, unless that has been done. `board`: somebody else provides it.
    pub(super) fn eat(&mut self, turn: &mut Turn, board: bool, last: &[MemberId]) {
        if self.today.unfed.is_some() {
            return;
        }
        if turn.world().route.has_water_between(turn.world().at, turn.world().at) {
            turn.refill();
        }
        let supper = self.share_out(turn, board, last);
        let (hungry, thirsty) = (supper.hungry.clone(), supper.thirsty.clone());
        self.emit(turn, ExpandedEvent::Ate(supper));
        let is_revised = turn.world().on(Switch::Edition2024);
        for (who, had_half) in thirsty {
            if is_revised {
                if !had_half {
                    self.deprive(turn, who, Cause::Thirst);
                }
                continue;
            }
            let save = turn.camp_check(
                RollKey::nth(who, Task::Thirst, turn.world().day as u8),
                Skill::ConstitutionSave,
                Some(THIRST_DC),
            );
            if !had_half || turn.roll(save).grade.fails() {
                let already = turn.world().member(who).is_some_and(|member| member.exhaustion > 0);
                turn.tire(who, 1 + i8::from(already), Cause::Thirst);
            }
        }
        for who in hungry {
            if turn
                .world()
                .member(who)
                .is_some_and(|member| member.hungry_days > days_without_harm(turn.world(), member))
            {
                self.deprive(turn, who, Cause::Hunger);
            }
        }
    }

    fn deprive(&mut self, turn: &mut Turn, who: MemberId, want: Cause) {
        turn.tire(who, 1, want);
        if turn.world().on(Switch::Edition2024) {
            self.emit(turn, ExpandedEvent::Deprived(who, want));
        }
    }

    fn share_out(&self, turn: &Turn, board: bool, last: &[MemberId]) -> Supper {
        let world = turn.world();
        let (ground, stores) = (world.ground(turn.stage()), &world.supplies);
        let (mut provided, mut conjured_water) = if board { (u16::MAX, u16::MAX) } else { (0, 0) };
        // A berry feeds a creature of any size.
        let is_berry =
            |id| world.effect(id).is_some_and(|effect| effect.name == EffectName::Ready(Feature::Goodberry));
        let mut berries: u16 = 0;
        for (id, boon) in world.boons(ground.land) {
            match boon {
                Boon::Feeds(mouths) if is_berry(id) => berries = berries.saturating_add(mouths.into()),
                Boon::Feeds(mouths) => provided = provided.saturating_add(mouths.into()),
                Boon::Gallons(gallons) => {
                    conjured_water = conjured_water.saturating_add(2 * u16::from(gallons))
                }
                _ => {}
            }
        }
        let mut supper = Supper::default();
        let people = by_need(world.people(), last);
        let mut provide = |portions: u16, meals: &mut u16| {
            let (stock, portions) =
                if provided >= portions { (&mut provided, portions) } else { (&mut berries, 1) };
            let left = stock.checked_sub(portions).inspect(|&left| (*stock, *meals) = (left, *meals + 1));
            left.is_some()
        };
        if !world.on(Switch::NoFood) {
            for &who in people.iter().filter(|who| !self.today.fed.contains(who)) {
                let mut eat_one = |_| {
                    provide(1, &mut supper.provided)
                        || take(stores.fresh_rations(), &mut supper.fresh)
                        || take(stores.packed, &mut supper.packed)
                };
                let ate = (0..world.appetite(who, ground.land)).all(&mut eat_one);
                supper.hungry.extend((!ate).then_some(who));
            }
            for who in by_need(world.animals().filter(|_| ground.abundance == Abundance::Barren), last) {
                let ate = provide(A_STEED_EATS, &mut supper.provided) || take(stores.feed, &mut supper.feed);
                supper.hungry.extend((!ate).then_some(who));
            }
        }
        if world.on(Switch::Water) {
            // Everyone gets half a share before anyone gets a whole one.
            let is_scorching =
                world.stage(turn.stage()).is_some_and(|stage| stage.climate == Climate::Scorching);
            let half_share = 1 + u16::from(world.weather == Weather::Heat || is_scorching);
            let people: Vec<_> = people
                .into_iter()
                .filter(|&who| world.own_boon(who, Boon::NeedsNoWater, ground.land).is_none())
                .collect();
            let mouths = people.len() as u16;
            let halves = (stores.half_gallons.saturating_add(conjured_water) / half_share).min(2 * mouths);
            supper.half_gallons = (halves * half_share).saturating_sub(conjured_water);
            let short = (0..).zip(people).filter(|(place, _)| mouths + place >= halves);
            supper.thirsty = short.map(|(place, who)| (who, place < halves)).collect();
        }
        supper
    }

    /// Starts a new day for each sunrise that the clock has passed. A party that made no camp eats now.
    /// The day waits for a leg or a rest to end, so that interrupting one changes nothing.
    pub(super) fn turn_days(&mut self, turn: &mut Turn) {
        while !self.is_under_way()
            && turn.world().day < u16::MAX
            && turn.world().clock >= turn.world().sunrise(turn.world().day + 1)
        {
            self.eat(turn, false, &[]);
            self.new_day(turn, true);
        }
    }

    pub(super) fn new_day(&mut self, turn: &mut Turn, on_the_road: bool) {
        let tried = on_the_road && (self.today.legs > 0 || stuck_on(turn.world(), turn.stage()).is_some());
        turn.dawn(tried);
        let spoiled = turn.world().supplies.spoiled_by(turn.world().day);
        self.emit(turn, ExpandedEvent::NewDay { spoiled });
    }
}
