//! Passive scores.

use super::{Adjustment, Edge, Factor, Fatigue, Land, Member, Scope, Skill, Source, When, World};

/// What advantage adds to a passive score, and disadvantage takes off.
pub const EDGE: i8 = 5;

impl World {
    /// A member's score, and all that is in it: `factors`, then exhaustion and effects.
    pub fn passive(
        &self,
        member: &Member,
        skill: Skill,
        land: Land,
        fatigue: Fatigue,
        mut factors: Vec<Factor>,
    ) -> (i16, Vec<Factor>) {
        let mut favored = None;
        let mut hindered = match fatigue {
            Fatigue::Classic(level @ 1..) => Some(Source::Exhaustion(level)),
            _ => None,
        };
        let lasting = self.effects.iter().filter(|effect| match &effect.scope {
            _ if effect.when == When::NextCheck => false,
            Scope::AbilityChecks | Scope::ChecksAndSaves => true,
            Scope::Skills(skills) => skills.contains(&skill),
            Scope::Task(_) => false,
        });
        for factor in lasting.flat_map(|effect| effect.factors(member, skill, land)) {
            match factor.adjustment {
                Adjustment::Bonus(_) => factors.push(factor),
                Adjustment::Edge(Edge::Advantage) => favored = favored.or(Some(factor.source)),
                Adjustment::Edge(Edge::Disadvantage) => hindered = hindered.or(Some(factor.source)),
                _ => {}
            }
        }
        let edge = favored.map(|source| (source, EDGE)).xor(hindered.map(|source| (source, -EDGE)));
        factors.extend(edge.map(|(source, by)| Factor { source, adjustment: Adjustment::Bonus(by) }));
        let sheet = match skill {
            Skill::Perception => member.sheet.passive(),
            _ => 10 + i16::from(member.sheet.modifier(skill).unwrap_or(0)),
        };
        (factors.iter().fold(sheet, |score, factor| score + factor.adjustment.bonus()), factors)
    }
}
