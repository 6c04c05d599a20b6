//! A check and its roll, with every number explained.

use super::units::{plain, signed};
use super::{Line, Phrase, Tone, Voice, names};
use crate::rules::{
    Adjustment, Check, Climate, Edge, Factor, ItemId, Keeping, MemberId, Roll, RollKey, Ruling, Source, Task,
    Thrown,
};

/// Where a sheet gives none, a total that needs more than this is probably a slip.
const HIGH_MODIFIER: i16 = 12;

/// "17 + 9 − 1, shared among 4 and rounded down"
pub(super) fn shared(parts: &[i16], people: u8) -> String {
    let mut sum = parts.first().map(|&first| plain(first)).unwrap_or_default();
    parts.iter().skip(1).for_each(|&part| sum += &term(part));
    format!("{sum}, shared among {people} and rounded down")
}

/// ": Nature, DC 12, succeeds by 5 or more"
pub(super) fn ruled(check: &Check, ruling: Ruling) -> String {
    let parts = [
        ruling.skill.map(|skill| skill.name().to_owned()),
        ruling.dc.map(|dc| format!("DC {dc}")),
        check.ruled.map(|outcome| names::outcome(outcome).to_ascii_lowercase()),
    ];
    let parts: Vec<String> = parts.into_iter().flatten().collect();
    if parts.is_empty() { String::new() } else { format!(": {}", parts.join(", ")) }
}

fn term(value: i16) -> String {
    format!(" {} {}", if value < 0 { "−" } else { "+" }, value.unsigned_abs())
}

impl Voice<'_> {
    /// A question about a called total that the die and the sheet cannot give.
    pub fn doubt(&self, check: &Check, total: i16) -> Option<Phrase> {
        let needed = total.saturating_sub(check.sides().into());
        if check.modifier.is_none() && needed > HIGH_MODIFIER {
            return Some(Phrase::bad(format!(
                "Is {} right? That takes {} or more.",
                plain(total),
                signed(needed)
            )));
        }
        let (least, most) = check.callable().filter(|totals| !totals.contains(&total))?.into_inner();
        let (modifier, sides) = (signed(check.modifier?), check.sides());
        Some(Phrase::bad(format!(
            "Is {} right? A d{sides} with {modifier} gives {} to {}.",
            plain(total),
            plain(least),
            plain(most)
        )))
    }

    fn source(&self, source: Source) -> (String, &'static str) {
        let (text, topic) = match source {
            Source::Exhaustion(level) => return (format!("exhaustion {level}"), "exhaustion"),
            Source::Scout(who) => return (self.name(who), "scout"),
            Source::Effect(id) => return (self.effect(id), "effects"),
            Source::SlowPace => ("slow pace", "pace"),
            Source::NormalPace => ("normal pace", "pace"),
            Source::FastPace => ("fast pace", "pace"),
            Source::Dm => ("the DM", "checks"),
            Source::Night => ("night", "campsite"),
            Source::WatchingNotScouting => ("searching from the watch", "campsite"),
            Source::InCamp => ("in camp", "forage"),
            Source::GuideMissed => ("the guide’s miss", "map"),
            Source::AmpleFood => ("ample food", "cook"),
            Source::ScantFood => ("scant food", "cook"),
            Source::DressedWounds => ("dressed wounds", "wounds"),
            Source::Surprised => ("surprise", "scenes"),
            Source::Distracted => ("being distracted", "traits"),
        };
        (text.to_owned(), topic)
    }

    pub fn factor(&self, factor: Factor) -> Phrase {
        let (source, topic) = self.source(factor.source);
        let (tone, text) = match factor.adjustment {
            Adjustment::Bonus(bonus) => {
                (if bonus < 0 { Tone::Bad } else { Tone::Good }, format!("{} from {source}", signed(bonus)))
            }
            Adjustment::Die(sides) => (Tone::Good, format!("+d{sides} from {source}")),
            Adjustment::Edge(Edge::Advantage) => (Tone::Good, format!("advantage: {source}")),
            Adjustment::Edge(Edge::Disadvantage) => (Tone::Bad, format!("disadvantage: {source}")),
            Adjustment::Edge(Edge::Plain) => (Tone::Plain, format!("plain roll: {source}")),
            Adjustment::LeastRoll(least) => (Tone::Good, format!("die at least {least}: {source}")),
            Adjustment::RerollOnes => (Tone::Good, format!("rerolls a 1: {source}")),
            Adjustment::Overruled => (Tone::Plain, "the DM’s ruling".to_owned()),
        };
        Phrase::new(if factor.source == Source::GuideMissed { Tone::Secret } else { tone }, text).about(topic)
    }

    fn add_factors(&self, line: &mut Line, check: &Check) {
        check.factors.iter().for_each(|&factor| line.add(self.factor(factor)));
        let has = |edge| check.factors.iter().any(|factor| factor.adjustment == Adjustment::Edge(edge));
        if check.edge() == Edge::Plain && has(Edge::Advantage) && has(Edge::Disadvantage) {
            line.add(Phrase::plain("they cancel").about("checks"));
        }
    }

    fn dc(check: &Check, before: &str) -> Option<Phrase> {
        let tone = if check.key.task.has_open_dc() { Tone::Plain } else { Tone::Secret };
        check.dc.map(|dc| Phrase::new(tone, format!("{before}DC {}", plain(dc))))
    }

    /// What a check is, before it is rolled.
    pub fn check(&self, check: &Check) -> Line {
        // A player adds their own modifier to a check, but a hit die's is easily forgotten.
        let unknown = if check.key.task == Task::HitDie { " assumed +0" } else { "" };
        let modifier =
            check.modifier.map_or_else(|| unknown.to_owned(), |modifier| format!(" {}", signed(modifier)));
        let die =
            if check.key.task == Task::HitDie { format!("d{} + ", check.sides()) } else { String::new() };
        let mut line = Line::from(Phrase::plain(format!("{die}{}{modifier}", check.skill.name())));
        self.add_factors(&mut line, check);
        Self::dc(check, "").into_iter().for_each(|dc| line.add(dc));
        line
    }

    /// How a roll came to its total.
    pub fn sum(&self, roll: &Roll) -> Line {
        let (check, mut line) = (&roll.check, Line::default());
        let (keeping, die) = (check.keeping(), format!("d{}: ", check.sides()));
        let mut strike =
            |face: u8| line.0.extend([Phrase::new(Tone::Struck, face.to_string()), Phrase::plain(" ")]);
        let mut text = match roll.thrown {
            Thrown::App { pair, spare } => {
                let [first, second] = keeping.rerolled(pair, spare);
                let face = keeping.face(pair, spare);
                if first != pair[0] || keeping.edge != Edge::Plain && second != pair[1] {
                    strike(1);
                }
                let kept = Keeping { least_roll: 1, ..keeping }.face(pair, spare);
                if keeping.edge != Edge::Plain {
                    strike(if kept == first { second } else { first });
                }
                if kept != face {
                    strike(kept);
                }
                face.to_string()
            }
            Thrown::Die(face) => {
                if face < keeping.least_roll {
                    strike(face);
                }
                face.max(keeping.least_roll).to_string()
            }
            Thrown::Total(total) => format!("Called {}", plain(total)),
            Thrown::Pending => return self.check(check),
        };
        let mut add = |value: i16| text += &term(value);
        let called = matches!(roll.thrown, Thrown::Total(_));
        if !called {
            line.0.insert(0, Phrase::plain(die));
            check.modifier.into_iter().for_each(|modifier| add(modifier.into()));
        }
        for factor in &check.factors {
            if let Adjustment::Bonus(bonus) = factor.adjustment {
                add(bonus.into());
            }
        }
        roll.extras.iter().for_each(|&extra| add(extra.into()));
        if !called && check.modifier.is_none() && check.key.task == Task::HitDie {
            text += " (assumed +0)";
        }
        line.0.push(Phrase::plain(text));
        line.0.extend(Self::dc(check, " against "));
        self.add_factors(&mut line, check);
        line
    }

    /// A roll's task, with whom or what it is about.
    pub fn job(&self, key: RollKey) -> String {
        match key.task {
            Task::DressWounds if key.about != key.who.0 => {
                format!("Tend {}", self.name(MemberId(key.about)))
            }
            Task::DressWounds => "Rest and Recuperate".to_owned(),
            Task::Identify => format!("Identify {}", self.item(ItemId(key.about))),
            Task::Own => super::isolated(self.own_activity(key.about)),
            Task::Exposure if key.about == Climate::Cold as u8 => "Bitter cold".to_owned(),
            Task::Exposure => format!("Scorching heat, hour {}", key.nth),
            Task::ForcedMarch => format!("Forced march, hour {}", key.nth),
            task => names::task(task).to_owned(),
        }
    }
}
