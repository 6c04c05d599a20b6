//! What a scene does to the journey.

use super::notation::among;
use super::text_dice::rolled;
use crate::rules::{
    Adjustment, Astray, Boon, Cause, Change, Detail, Distance, Effect, EffectId, EffectName, MemberId,
    Minutes, Position, Profile, Scope, Secret, Switch, Turn, Weather, When, Working, World, limits,
};
use serde::{Deserialize, Serialize};

/// A scene never kills.
const MOST_EXHAUSTION: u8 = 5;
const WEATHERS: [&str; 7] = ["clear", "cloudy", "fog", "rain", "storm", "snow", "heat"];

/// A gain is above 0, and a loss below.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Consequence {
    TimeLost(Minutes),
    Miles(Distance),
    Rations(i16),
    Gallons(i16),
    KitUses(i16),
    HitPoints(i16),
    Exhaustion(i8),
    Morale(i8),
    Weather(Weather),
    Fight,
    /// On checks and saves, for so many days; with none, on the next one.
    Effect(String, Adjustment, u8),
}

/// "1.5 hours" as 150 and "hours".
fn hundredths(text: &str) -> Option<(i32, &str)> {
    let text = text.trim();
    let Some(unit) = ["an ", "a "].iter().find_map(|article| text.strip_prefix(article)) else {
        let unit = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.' || c == ',');
        let number = &text[..text.len() - unit.len()];
        let (whole, part) = number.split_once(['.', ',']).unwrap_or((number, ""));
        let part: i32 = format!("{part}00").get(..2).filter(|_| part.len() <= 2)?.parse().ok()?;
        let whole: u16 = if number.is_empty() { 1 } else { whole.parse().ok()? };
        return Some((i32::from(whole) * 100 + part, unit.trim()));
    };
    Some((100, unit.trim()))
}

fn effect(text: &str) -> Option<Consequence> {
    let (name, terms) = text.rsplit_once(':')?;
    let terms = terms.trim().to_ascii_lowercase().replace('−', "-");
    let (gift, span) = terms.split_once(' ').unwrap_or((&terms, "next"));
    let adjustment = match (gift, gift.strip_prefix("+d").or(gift.strip_prefix("+1d"))) {
        ("advantage", _) => Adjustment::ADVANTAGE,
        ("disadvantage", _) => Adjustment::DISADVANTAGE,
        (_, Some(sides)) => Adjustment::Die(sides.parse().ok().filter(|sides| (2..=20).contains(sides))?),
        _ => Adjustment::Bonus(
            gift.parse().ok().filter(|bonus: &i8| bonus.unsigned_abs() <= limits::MODIFIER as u8)?,
        ),
    };
    let days = match hundredths(span.trim_start_matches("for ")) {
        _ if span.contains("next") => 0,
        Some((days @ 100.., "day" | "days")) if days % 100 == 0 => u8::try_from(days / 100).ok()?,
        _ => return None,
    };
    let is_named = !name.trim().is_empty() && limits::name(name).is_ok();
    is_named.then(|| Consequence::Effect(name.trim().to_owned(), adjustment, days))
}

/// A comma between digits is a decimal one.
fn items(list: &str) -> impl Iterator<Item = &str> {
    let mut before = ' ';
    let divides = move |c: char| {
        let after_a_digit = std::mem::replace(&mut before, c).is_ascii_digit();
        c == ';' || c == '\n' || c == ',' && !after_a_digit
    };
    list.split(divides).map(|item| item.trim().trim_end_matches('.')).filter(|item| !item.is_empty())
}

impl Consequence {
    pub(super) fn time(text: &str) -> Option<Minutes> {
        let (amount, unit) = hundredths(text)?;
        let minutes = match among(&["h", "hour", "hours", "min", "minute", "minutes"], unit)? {
            ..3 => Minutes(amount * 60 / 100),
            _ => Minutes(amount / 100),
        };
        (minutes <= limits::STEP_LENGTH).then_some(minutes)
    }

    fn read(text: &str) -> Option<Self> {
        let (verb, rest) = text.split_once(' ').unwrap_or((text, ""));
        let sign = match among(&["gain", "lose", "fight", "weather", "effect", "find"], verb)? {
            0 | 5 => 1,
            1 => -1,
            2 => return rest.is_empty().then_some(Self::Fight),
            3 => return Some(Self::Weather(Weather::ALL[among(&WEATHERS, rest)?])),
            _ => return effect(rest),
        };
        if let Some(time) = Self::time(rest) {
            return (sign < 0).then_some(Self::TimeLost(time));
        }
        let (amount, unit) = hundredths(rest)?;
        let count = i16::try_from(sign * amount / 100).ok().filter(|_| amount % 100 == 0);
        let levels = count.filter(|count| count.abs() <= 6).map(|count| count as i8);
        let miles = Distance(Distance::MILE.0 * i64::from(sign * amount) / 100);
        let unit = unit
            .to_ascii_lowercase()
            .replace("levels of ", "")
            .replace("level of ", "")
            .replace(" of water", "");
        Some(match unit.trim_end_matches('s') {
            "mile" | "mi" => Self::Miles(miles),
            "km" => Self::Miles(Distance(miles.0 * 1000 / 1609)),
            "ration" => Self::Rations(count?),
            "gallon" => Self::Gallons(count?),
            "kit use" => Self::KitUses(count?),
            "hit point" | "hp" => Self::HitPoints(count?),
            "exhaustion" => Self::Exhaustion(levels?),
            "morale" => Self::Morale(levels?),
            _ => return None,
        })
    }

    /// Those of a list that mean something in this journey. Its dice must have been rolled.
    pub fn all_in(list: &str, world: &World, profile: &Profile) -> Vec<Self> {
        let counts = |consequence: &Self| match consequence {
            Self::Rations(_) => !world.on(Switch::NoFood),
            Self::Gallons(_) => world.on(Switch::Water),
            Self::KitUses(_) => profile.uses(Detail::Supplies),
            _ => true,
        };
        items(list).filter_map(Self::read).filter(counts).collect()
    }

    /// The first item of a list that is no consequence.
    pub fn fault_in(list: &str) -> Option<String> {
        items(list).find(|item| Self::read(&rolled(item, &mut |_| 1)).is_none()).map(str::to_owned)
    }

    /// Whether it falls on members, rather than on the party as a whole.
    pub fn is_personal(&self) -> bool {
        matches!(self, Self::HitPoints(_) | Self::Exhaustion(_) | Self::Effect(..))
    }

    /// For so many who each suffer it.
    pub(super) fn times(self, count: usize) -> Self {
        let times = |amount: i16| amount.saturating_mul(count as i16);
        match self {
            Self::Rations(amount) => Self::Rations(times(amount)),
            Self::Gallons(amount) => Self::Gallons(times(amount)),
            Self::KitUses(amount) => Self::KitUses(times(amount)),
            other => other,
        }
    }
}

fn shifted(stock: u16, by: i32) -> u16 {
    (i32::from(stock) + by).clamp(0, limits::STOCK.into()) as u16
}

impl Turn<'_> {
    /// Makes a consequence so, as far as it can be, and writes down what it came to.
    pub(in crate::rules) fn befall(&mut self, consequence: &Consequence, who: &[MemberId]) {
        let (before, mut stores) = (self.world().supplies.clone(), self.world().supplies.clone());
        let change = |was: u16, is: u16| (i32::from(is) - i32::from(was)) as i16;
        let came_to = match *consequence {
            Consequence::Rations(amount @ 0..) => {
                stores.add_fresh(self.world().day, amount as u16);
                Consequence::Rations(change(before.rations(), stores.rations()))
            }
            Consequence::Rations(amount) => {
                stores.take_fresh(amount.unsigned_abs());
                stores.packed = stores
                    .packed
                    .saturating_sub(amount.unsigned_abs().saturating_sub(before.fresh_rations()));
                Consequence::Rations(change(before.rations(), stores.rations()))
            }
            Consequence::Gallons(amount) => {
                stores.half_gallons = shifted(stores.half_gallons, 2 * i32::from(amount));
                Consequence::Gallons(change(before.half_gallons, stores.half_gallons) / 2)
            }
            Consequence::KitUses(amount) => {
                stores.kit_uses = shifted(stores.kit_uses, amount.into());
                Consequence::KitUses(change(before.kit_uses, stores.kit_uses))
            }
            Consequence::TimeLost(time) => {
                self.set_clock(self.world().clock + time);
                consequence.clone()
            }
            Consequence::Miles(miles) => Consequence::Miles(self.shift_along(miles)),
            Consequence::HitPoints(amount) => {
                return who.iter().for_each(|&who| self.hurt_or_heal(who, amount));
            }
            Consequence::Exhaustion(levels) => {
                for &who in who {
                    let level = self.world().member(who).map_or(0, |member| member.exhaustion);
                    self.tire(who, levels.min(MOST_EXHAUSTION.saturating_sub(level) as i8), Cause::Scene);
                }
                return;
            }
            Consequence::Morale(levels) => {
                self.lend("Spirits", Adjustment::Bonus(levels), 1, None);
                consequence.clone()
            }
            Consequence::Weather(weather) => return self.change(Change::Weather(weather)),
            Consequence::Fight => Consequence::Fight,
            Consequence::Effect(ref name, adjustment, days) => {
                // One for each would be used up one by one; one that lasts can be shared.
                match days > 0 && who.len() > 1 && who.len() == self.world().hands().count() {
                    true => self.lend(name, adjustment, days, None),
                    false => who.iter().for_each(|&who| self.lend(name, adjustment, days, Some(who))),
                }
                return self.explain(Working::Befell(who.to_vec(), consequence.clone()));
            }
        };
        if stores != before {
            self.change(Change::Supplies(stores));
        }
        self.explain(Working::Befell(Vec::new(), came_to));
    }

    /// A scene leaves everyone their last hit point.
    fn hurt_or_heal(&mut self, who: MemberId, amount: i16) {
        let points = self.world().member(who).and_then(|member| self.world().hit_points(member));
        let within = |(now, max): (u16, u16)| amount.clamp(1 - now.max(1) as i16, (max - now) as i16);
        let amount = points.map_or(amount, within);
        self.change_hit_points(who, amount.into());
        self.explain(Working::Befell(vec![who], Consequence::HitPoints(amount)));
    }

    fn lend(&mut self, name: &str, adjustment: Adjustment, days: u8, who: Option<MemberId>) {
        let (world, name) = (self.world(), EffectName::Own(name.to_owned()));
        let is_passing = |effect: &Effect| matches!(effect.when, When::NextCheck | When::Through(_));
        let same = world
            .effects
            .iter()
            .find(|effect| (&effect.name, effect.who) == (&name, who) && is_passing(effect));
        let free = || (0..limits::LIST as u8).map(EffectId).find(|&id| world.effect(id).is_none());
        let Some(id) =
            same.map(|effect| effect.id).or_else(|| free().filter(|_| world.effects.len() < limits::LIST))
        else {
            return;
        };
        // After dark, a day is the one to come.
        let first = world.day + u16::from(world.clock >= world.sunset());
        let when = if days == 0 { When::NextCheck } else { When::Through(first + u16::from(days) - 1) };
        let boons = vec![Boon::Roll(adjustment)];
        self.change(Change::Effect(Effect { id, name, who, scope: Scope::ChecksAndSaves, when, boons }));
    }

    /// Moves the party within its stage, and returns how far it believes that to be.
    fn shift_along(&mut self, miles: Distance) -> Distance {
        let (world, truth) = (self.world(), self.secrets().astray);
        let shift = |at: Distance| {
            let (stage, end) = world.route.locate(at);
            let start = world.route.ends().take(stage).last().map_or(Distance::ZERO, |(_, end)| end);
            (at + miles)
                .min(end - Distance(Distance::MILE.0 / 10))
                .max(if miles > Distance::ZERO { at } else { start })
                .min(at.max(at + miles))
        };
        let (from, to, off_course) = (world.at, shift(world.at), world.off_course);
        let truth = truth.map(|truth| Astray {
            position: Position { at: shift(truth.position.at), ..truth.position },
            ..truth
        });
        if world.has_arrived() || to == from {
            return Distance::ZERO;
        }
        self.change(Change::Placed(to));
        self.know_off_course(off_course);
        truth.inspect(|&truth| self.hide(Secret::Astray(Some(truth))));
        to - from
    }
}

/// What a table's own activity does. A camp stays where it is.
pub(super) fn bring_about(turn: &mut Turn, list: &str, who: MemberId, is_on_the_way: bool) {
    let mut dice = turn.nth_lots(b'B', who.0.into());
    let list = rolled(list, &mut |wanted| wanted.total(&mut dice));
    for consequence in Consequence::all_in(&list, turn.world(), turn.profile) {
        if is_on_the_way || !matches!(consequence, Consequence::Miles(_)) {
            turn.befall(&consequence, &[who]);
        }
    }
}
