//! A speed as a sum. The march and its explanation read the same terms.

use super::{Distance, EffectId, MemberId, Mode, Route, Speed};
use serde::{Deserialize, Serialize};

/// A march that crosses more stages than this is explained only so far.
const MOST_SUMS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SpeedTerm {
    /// The rule set's first, second or third pace.
    Pace(u8, Speed),
    /// The same, where the speed depends on the mode too.
    PaceBy(u8, Mode, Speed),
    Conveyance(Speed),
    Terrain(Speed),
    Trail(Speed),
    /// The terrain's penalty, given back by an effect.
    Spared(EffectId, Speed),
    Visibility(Speed),
    Effects(Speed),
    AtLeast(Speed),
    HalvedFor(MemberId),
    StoppedBy(MemberId),
    /// The party's exhaustion, and what it divides by.
    Tired(u8, u8),
    HalvedForGuide,
    RoundedDown,
    Current(Speed),
    Headwind,
    Becalmed,
}

impl SpeedTerm {
    #[inline]
    pub fn after(self, speed: Speed) -> Speed {
        use SpeedTerm::*;
        match self {
            Pace(_, base) | PaceBy(.., base) | Conveyance(base) => base,
            Terrain(more)
            | Trail(more)
            | Spared(_, more)
            | Visibility(more)
            | Effects(more)
            | Current(more) => speed + more,
            AtLeast(least) => speed.max(least),
            HalvedFor(_) | HalvedForGuide | Headwind => speed.half(),
            StoppedBy(_) | Becalmed => Speed::ZERO,
            Tired(_, divisor) => Speed(speed.0 / i32::from(divisor.max(1))),
            RoundedDown => speed.rounded_down(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpeedSum {
    pub stage: u16,
    pub terms: Vec<SpeedTerm>,
}

impl SpeedSum {
    pub fn speed(&self) -> Speed {
        self.terms.iter().fold(Speed::ZERO, |speed, term| term.after(speed))
    }

    /// A term that changes nothing is left out.
    pub(super) fn add(&mut self, term: SpeedTerm) {
        if term.after(self.speed()) != self.speed() {
            self.terms.push(term);
        }
    }

    /// One for each stage between two places, but for those that go just as the one before.
    pub(super) fn between(
        route: &Route,
        (from, to): (Distance, Distance),
        reckon: &dyn Fn(&mut Self),
    ) -> Vec<Self> {
        let (first, mut sums) = (route.locate(from).0, Vec::<Self>::new());
        for stage in first..=route.locate(to - Distance(1)).0.max(first) {
            let mut sum = Self { stage: stage as u16, terms: Vec::new() };
            reckon(&mut sum);
            if sums.len() < MOST_SUMS && sums.last().is_none_or(|last| last.terms != sum.terms) {
                sums.push(sum);
            }
        }
        sums
    }
}
