//! Cook Hearty Meal.

use crate::rules::expanded::meals::by_need;
use crate::rules::expanded::{CampActivity, Chore, Expanded, ExpandedEvent, RestPlan, Work};
use crate::rules::{
    Adjustment, Edge, Factor, HitDice, Member, MemberId, Refusal, RuleSet, Skill, Source, Switch, Task, Turn,
    World,
};
use serde::{Deserialize, Serialize};

pub const COOK_DC: i16 = 15;
const SPOILED_AT: i16 = 5;

pub const CAMP: CampActivity = CampActivity {
    check: Some((Task::Cook, Skill::CooksUtensils)),
    start: |_, _, _| Work::Cook,
    objection: |world, plan, _| {
        (!plan.has(&Work::Forage) && plan.pot(world).is_none()).then_some(Refusal::TooLittleToCook)
    },
    outcome: Expanded::cook,
    ..CampActivity::USUAL
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dish {
    Spoiled,
    Plain,
    Hearty,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Meal {
    pub dish: Dish,
    pub rations: u16,
    /// Those who need no other food today.
    pub fed: Vec<MemberId>,
    /// Those who gain by it, and how many hit dice each may take back.
    pub refreshed: Vec<(MemberId, u16)>,
}

/// How so many fresh rations serve so many diners; none if they are too few to cook.
pub fn cooking_edge(rations: u16, diners: u16) -> Option<Edge> {
    let (twice, diners) = (2 * u32::from(rations), u32::from(diners));
    match twice {
        _ if diners == 0 || twice < diners => None,
        _ if twice >= 3 * diners => Some(Edge::Advantage),
        _ if twice >= 2 * diners => Some(Edge::Plain),
        _ => Some(Edge::Disadvantage),
    }
}

/// The hit dice that a hearty meal gives back.
fn refreshment(member: &Member) -> u16 {
    (member.sheet.level() / 4).max(1)
}

impl RestPlan {
    /// The hit dice that a member can spend in this rest, if its meal turns out well.
    pub fn spendable(&self, member: &Member) -> HitDice {
        let dines = self.has(&Work::Cook) && !member.is_animal() && !self.not_dining.contains(&member.id);
        member.hit_dice_left().plus(member.spent.largest(if dines { refreshment(member) } else { 0 }))
    }

    pub fn diners<'a>(&'a self, world: &'a World) -> impl Iterator<Item = &'a Member> {
        world.people().filter(|member| !self.not_dining.contains(&member.id))
    }

    /// The rations that would go into the pot now, and how they would serve.
    pub fn pot(&self, world: &World) -> Option<(u16, Edge)> {
        let (diners, fresh) = (self.diners(world).count() as u16, world.supplies.fresh_rations());
        if world.on(Switch::NoFood) {
            return (diners > 0).then_some((0, Edge::Plain));
        }
        let ample = (3 * diners).div_ceil(2);
        let rations = self.pot.unwrap_or(if fresh >= ample { ample } else { diners }).min(fresh);
        Some((rations, cooking_edge(rations, diners)?))
    }
}

impl Expanded {
    fn cook(&mut self, turn: &mut Turn, plan: &RestPlan, chores: &[&Chore]) {
        // A preview cannot know yet what the foragers will bring.
        let hoped_for = turn.is_preview().then_some((0, Edge::Plain));
        let Some((rations, edge)) = plan.pot(turn.world()).or(hoped_for) else {
            return self.emit(turn, ExpandedEvent::NothingToCook);
        };
        let source = if edge == Edge::Advantage { Source::AmpleFood } else { Source::ScantFood };
        let factor = (edge != Edge::Plain).then_some(Factor { source, adjustment: Adjustment::Edge(edge) });
        let Some(roll) = turn.work_together(chores, factor, &|_| Some(COOK_DC)) else {
            return;
        };
        let dish = match roll {
            _ if roll.grade.passes() => Dish::Hearty,
            _ if roll.total <= SPOILED_AT && !roll.ruled => Dish::Spoiled,
            _ => Dish::Plain,
        };
        let diners = || plan.diners(turn.world());
        let mut fed = by_need(diners().filter(|member| !self.today.fed.contains(&member.id)), &plan.eat_last);
        fed.truncate(if dish == Dish::Spoiled { 0 } else { rations.into() });
        let gaining = diners().filter(|member| dish == Dish::Hearty && !self.refreshed.contains(&member.id));
        let refreshed = gaining.map(|member| (member.id, refreshment(member))).collect();
        self.emit(turn, ExpandedEvent::Cooked(Meal { dish, rations, fed, refreshed }));
    }
}
