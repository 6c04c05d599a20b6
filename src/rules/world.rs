//! Everything about a journey that the players know and that no single rule set owns.

use super::limits::{self, require};
use super::{
    Astray, Boon, Difficulty, Directions, Distance, Effect, EffectId, Ground, HouseRules, Interruption, Item,
    ItemId, Land, Limit, Member, MemberId, Minutes, Position, Refusal, Ride, Route, Season, Speed, Stage,
    Supplies, Switch, TerrainId, Way, Weather,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct World {
    /// Indexed by [`MemberId`].
    pub party: Vec<Member>,
    pub route: Arc<Route>,
    pub rules: Arc<HouseRules>,
    pub effects: Arc<Vec<Effect>>,
    pub items: Arc<Vec<Item>>,
    pub supplies: Supplies,
    pub season: Season,
    pub directions: Directions,
    pub weather: Weather,
    /// Where the party believes it is.
    pub at: Distance,
    /// The miles that it knows it must walk back first.
    pub off_course: Distance,
    pub knows_it_is_lost: bool,
    pub clock: Minutes,
    /// The travelling day, which turns at dawn rather than at midnight.
    pub day: u16,
    /// Counts legs and rests, so that each has dice of its own.
    pub turn: u32,
    pub interruption: Option<Interruption>,
    /// The most recent camps, oldest first.
    pub camps: Vec<Distance>,
    /// When the last long rest that counted ended.
    pub rested_at: Option<Minutes>,
    /// The party has just noticed that it is getting nowhere, and nothing has been done about it.
    pub is_stalled: bool,
    pub has_caught_a_quarry: bool,
    /// The map, as far as the party has seen it.
    pub known: Option<Arc<super::chart::Known>>,
    /// The date of day 0.
    pub eve: i32,
    /// The day by whose end the party must arrive.
    pub deadline: Option<u16>,
    pub spoor: Option<Arc<super::Spoor>>,
    pub rulings: Arc<Vec<super::KeptRuling>>,
}

impl World {
    pub fn on(&self, switch: Switch) -> bool {
        self.rules.on(switch)
    }

    pub fn has_scenes(&self) -> bool {
        self.on(Switch::Encounters) || self.on(Switch::Montage)
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.party.get(usize::from(id.0))
    }

    pub(super) fn update(&mut self, id: MemberId, change: impl FnOnce(&mut Member)) {
        if let Some(member) = self.party.get_mut(usize::from(id.0)) {
            change(member);
        }
    }

    pub fn travellers(&self) -> impl Iterator<Item = &Member> {
        self.party.iter().filter(|member| member.travels())
    }

    pub fn people(&self) -> impl Iterator<Item = &Member> {
        self.travellers().filter(|member| !member.is_animal())
    }

    /// The people who can take a job or keep a watch.
    pub fn hands(&self) -> impl Iterator<Item = &Member> {
        self.people().filter(|member| !member.is_down())
    }

    pub fn animals(&self) -> impl Iterator<Item = &Member> {
        self.travellers().filter(|member| member.is_animal())
    }

    /// The member, if they are there to take a job.
    pub fn person(&self, id: MemberId) -> Result<&Member, Refusal> {
        let able = self.member(id).filter(|member| member.travels() && !member.is_animal());
        Some(able.ok_or(Refusal::CannotAct(id))?).filter(|member| !member.is_down()).ok_or(Refusal::Down(id))
    }

    /// A rider whose mount is gone or down walks. Anyone at 0 hit points is carried.
    pub fn walks(&self, member: &Member) -> bool {
        match member.ride {
            _ if member.is_down() => false,
            Ride::OnFoot => true,
            Ride::Riding(mount) => self.member(mount).is_none_or(|mount| !mount.travels() || mount.is_down()),
            Ride::Carried => false,
        }
    }

    /// Current and maximum hit points, where they are tracked. 2014 exhaustion 4 halves the maximum.
    pub fn hit_points(&self, member: &Member) -> Option<(u16, u16)> {
        let full = member.sheet.max_hit_points?;
        let max =
            if member.exhaustion >= 4 && !self.on(Switch::Edition2024) { (full / 2).max(1) } else { full };
        Some((full.saturating_sub(member.damage).min(max), max))
    }

    pub fn item(&self, id: ItemId) -> Option<&Item> {
        self.items.iter().find(|item| item.id == id)
    }

    pub fn effect(&self, id: EffectId) -> Option<&Effect> {
        self.effects.iter().find(|effect| effect.id == id)
    }

    /// The boons in force for the party as a whole, each with its effect.
    pub fn boons(&self, land: Land) -> impl Iterator<Item = (EffectId, Boon)> {
        let present = |who| self.member(who).is_some_and(|member| member.travels() && !member.is_down());
        let in_force = self.effects.iter().filter(move |e| e.holds_in(land) && e.who.is_none_or(present));
        in_force.flat_map(|effect| effect.boons.iter().map(|&boon| (effect.id, boon)))
    }

    pub fn party_boon(&self, boon: Boon, land: Land) -> Option<EffectId> {
        self.boons(land).find(|found| found.1 == boon).map(|found| found.0)
    }

    pub fn own_boon(&self, who: MemberId, boon: Boon, land: Land) -> Option<EffectId> {
        let mut own = self.effects.iter().filter(|effect| effect.is_on(who) && effect.holds_in(land));
        own.find(|effect| effect.boons.contains(&boon)).map(|effect| effect.id)
    }

    /// The effect that spares the party the terrain's penalty: one for all, or one on every walker.
    pub fn spared_terrain(&self, land: Land) -> Option<EffectId> {
        let each_walker = || {
            let first = self.party_boon(Boon::SureFooted, land)?;
            let mut walkers = self.travellers().filter(|member| self.walks(member));
            walkers.all(|member| self.own_boon(member.id, Boon::SureFooted, land).is_some()).then_some(first)
        };
        self.party_boon(Boon::IgnoresTerrain, land).or_else(each_walker)
    }

    /// The rations that a person eats in a day.
    pub fn appetite(&self, who: MemberId, land: Land) -> u16 {
        let own = self
            .effects
            .iter()
            .filter(|effect| effect.is_on(who) && effect.holds_in(land))
            .flat_map(|effect| &effect.boons);
        own.filter_map(|boon| if let Boon::EatsFor(mouths) = boon { Some(u16::from(*mouths)) } else { None })
            .min()
            .unwrap_or(1)
    }

    /// Whether a night here can be a long rest.
    pub fn can_rest_long(&self, is_lodged: bool) -> bool {
        !self.on(Switch::Havens)
            || is_lodged
            || self.town().is_some()
            || self.stage(self.route.locate(self.at).0).is_some_and(|stage| stage.is_haven)
    }

    /// What effects add to the party's speed in a stage.
    pub fn haste(&self, stage: usize) -> Speed {
        self.boons(self.ground(stage).land).fold(Speed::ZERO, |sum, (_, boon)| match boon {
            Boon::Faster(speed) => sum + speed,
            _ => sum,
        })
    }

    pub fn stage(&self, index: usize) -> Option<&Stage> {
        self.route.stages.get(index)
    }

    pub fn is_plain(&self, stage: usize) -> bool {
        self.ship(stage).map_or_else(
            || self.stage(stage).is_some_and(|stage| stage.way.is_plain()),
            |ship| !ship.is_at_sea,
        )
    }

    /// A stage's terrain, made Easy by a trail, road or river.
    pub fn ground(&self, stage: usize) -> Ground {
        let ship = self.ship(stage);
        let Some(stage) = self.stage(stage) else {
            return Ground::standard(TerrainId::GRASSLAND);
        };
        let mut ground = self.rules.ground(stage.terrain);
        if let Some(ship) = ship {
            let (dc, land) = if ship.is_at_sea {
                (super::Ship::OPEN_SEA_DC, Land::Coast)
            } else {
                (Difficulty::Easy.dc(), ground.land)
            };
            return Ground {
                dc,
                land,
                abundance: stage.abundance.unwrap_or(super::Abundance::Scarce),
                ..ground.rated(Difficulty::Easy)
            };
        }
        ground.abundance = stage.abundance.unwrap_or(ground.abundance);
        if stage.way == Way::Wild { ground } else { ground.rated(Difficulty::Easy) }
    }

    /// The terrain's DC in today's weather.
    pub fn navigation_dc(&self, stage: usize) -> i16 {
        self.ground(stage).dc + self.weather.visibility().dc()
    }

    pub fn belief(&self) -> Astray {
        Astray {
            position: Position { at: self.at, off_course: self.off_course },
            lost: self.knows_it_is_lost,
        }
    }

    pub fn has_arrived(&self) -> bool {
        self.at >= self.route.end() && !self.route.is_a_hexcrawl
    }

    pub fn town(&self) -> Option<&str> {
        self.route.town_at(self.at)
    }

    fn daylight(&self) -> Season {
        if self.on(Switch::NoDaylight) { Season::Spring } else { self.season }
    }

    pub fn sunrise(&self, day: u16) -> Minutes {
        Minutes::on_day(day, self.daylight().sunrise())
    }

    pub fn sunset(&self) -> Minutes {
        Minutes::on_day(self.day, self.daylight().sunset())
    }

    pub fn sun_is_down(&self, moment: Minutes) -> bool {
        let season = self.daylight();
        !(season.sunrise()..season.sunset()).contains(&moment.time_of_day())
    }

    /// The moment that a time of day means: on this travelling day, or in the small hours after its evening.
    pub fn moment_of(&self, time: Minutes) -> Minutes {
        let midnight = Minutes::on_day(self.day, Minutes::ZERO);
        let is_tomorrow = self.clock >= midnight + Minutes::hours(16) && time < self.sunrise(1);
        midnight + time + if is_tomorrow { Minutes::DAY } else { Minutes::ZERO }
    }

    /// Whether the rules count it as night without the DM's word.
    pub fn is_night(&self, moment: Minutes) -> bool {
        !self.on(Switch::NoDaylight) && self.sun_is_down(moment)
    }

    /// The part of validation that is cheap enough to follow every step.
    pub(super) fn validate_progress(&self) -> Result<(), Refusal> {
        require(self.party.len() <= limits::ROSTER, Limit::Members)?;
        require(self.party.iter().filter(|m| !m.left).count() <= limits::MEMBERS, Limit::Members)?;
        require(self.effects.len().max(self.items.len()) <= limits::LIST, Limit::List)?;
        // A step that begins on the last day may end a little after it.
        let last = limits::LAST_DAY + 10;
        require((1..=last).contains(&self.day), Limit::Days)?;
        require((Minutes::ZERO..=self.sunrise(last)).contains(&self.clock), Limit::Days)?;
        require((Distance::ZERO..=self.route.end()).contains(&self.at), Limit::Distance)?;
        require((Distance::ZERO..=Route::HORIZON).contains(&self.off_course), Limit::Distance)?;
        for (index, member) in self.party.iter().enumerate() {
            if usize::from(member.id.0) != index {
                return Err(Refusal::NoSuchThing);
            }
            member.validate_condition()?;
        }
        self.supplies.validate()
    }
}
