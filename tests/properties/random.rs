//! Set-ups and edits that use everything a table can enter, now and then far out of range.

use crate::setups::Lots;
use std::sync::Arc;
use wayfare::rules::*;

/// Its note and its sign are never to reach the players before their time.
pub const AMBUSH: &str = "# An ambush
kind: threat
read: 1d4+1 shapes rise from the grass.
note: PLOT: 1d4+1 shapes, and 2d6 more behind.
threat: Stealth 14, Perception 11
choice: Run
check: Athletics 12, everyone
success: {name} gets clear. => gain 2 miles, effect Fleet: +d4 for 2 days
failure: {name} falls. => lose 2d6 hit points, lose 1 ration, gain 1 exhaustion, lose 3 miles, lose 1 hour, fight
choice: Pay
then: They take it. => lose 1d6 rations, lose 2 gallons, gain 1 kit use, lose morale, weather fog";

fn encounter_tables() -> Vec<EncounterTable> {
    let rows = [(6, scenes::READY_MADE), (2, AMBUSH), (1, "2d4 [Beasts]"), (1, "")];
    let table = |name: &str, rows: &[(u16, &str)]| EncounterTable {
        name: name.to_owned(),
        rows: rows.iter().map(|row| (row.0, row.1.to_owned())).collect(),
    };
    vec![table("Wilds", &rows), table("Beasts", &[(1, "wolves"), (1, "[Beasts]")])]
}

impl Lots {
    /// Mostly within `usual`, and sometimes an extreme.
    pub fn wild(&mut self, usual: std::ops::RangeInclusive<i32>) -> i32 {
        if self.one_in(25) {
            self.pick(&[i32::MIN, -1, 0, 127, 255, 32_767, 65_535, i32::MAX])
        } else {
            self.between(usual)
        }
    }

    pub fn some<T>(&mut self, one_in: i32, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.one_in(one_in).then(|| make(self))
    }

    pub fn anyone(&mut self, world: &World) -> MemberId {
        MemberId(self.wild(0..=world.party.len() as i32 - 1) as u8)
    }

    pub fn setup(&mut self, rule_set: RuleSetId) -> Setup {
        let people = self.between(1..=6) as u8;
        let mut setup = self.plain_setup(rule_set, people);
        for member in &mut setup.party {
            if self.one_in(5) {
                member.sheet = Arc::new(Sheet::named(&member.sheet.name, Kind::Companion));
            }
            member.exhaustion = self.pick(&[0, 0, 0, 0, 0, 1, 1, 2, 4]);
            member.spent = member.sheet.hit_dice.largest(self.between(0..=5) as u16);
        }
        if self.one_in(2) {
            setup.party.push(Member::new(MemberId(people), Sheet::named("Mule", Kind::Animal)));
            setup.party[0].ride = self.pick(&[Ride::OnFoot, Ride::Riding(MemberId(people))]);
        }
        setup.route = self.route(rule_set);
        setup.rules = self.house_rules(rule_set);
        setup.supplies = self.supplies(1);
        setup.season = self.pick(&Season::ALL);
        setup.directions = self.pick(&Directions::ALL);
        setup.hour = self.some(5, |lots| Minutes(lots.between(0..=1439)));
        setup.tables = encounter_tables();
        setup.rival = self.some(3, |lots| Arc::new(lots.rival(Distance::miles(8))));
        for id in 0..self.between(0..=3) as u8 {
            setup.effects.push(self.feature(id, &setup.party));
        }
        setup.items.push(Item { id: ItemId(0), name: "Ring".to_owned(), rarity: None, attuned: None });
        setup.rarities.push((ItemId(0), self.pick(&Rarity::ALL)));
        setup
    }

    fn feature(&mut self, id: u8, party: &[Member]) -> Effect {
        self.pick(&Feature::ALL).effect(EffectId(id), &self.pick(party), self.pick(&Land::ALL))
    }

    fn route(&mut self, rule_set: RuleSetId) -> Route {
        let count = self.between(1..=8);
        let mut stage = || Stage {
            town: self.pick(&["", "", "Ash"]).to_owned(),
            mode: self.pick(&[
                Mode::Foot,
                Mode::Foot,
                Mode::Foot,
                Mode::Foot,
                Mode::Horse,
                Mode::Boat,
                Mode::Wagon,
            ]),
            conveyance_speed: Speed(self.between(500..=8000)),
            length: Distance(self.between(1000..=3_000_000).into()),
            ..self.stage(1..=1)
        };
        let stages: Vec<_> = (0..count).map(|_| stage()).collect();
        let stages = stages
            .into_iter()
            .map(|stage| if rule_set == RuleSetId::Expanded { self.voyage(stage) } else { stage })
            .collect();
        Route {
            origin: self.pick(&["", "Home"]).to_owned(),
            stages,
            open_ended: self.one_in(3),
            is_a_hexcrawl: false,
        }
    }

    fn house_rules(&mut self, rule_set: RuleSetId) -> HouseRules {
        let mut rules = HouseRules::default();
        rule_set.profile().switches.iter().for_each(|&switch| rules.set_switch(switch, self.one_in(4)));
        Style::SWITCHES.into_iter().for_each(|switch| {
            rules.set_switch(switch, self.one_in(if switch == Switch::Montage { 6 } else { 2 }))
        });
        self.customs(&mut rules);
        let figures = [
            (Figure::PaceSpeed(1), 640..=9000),
            (Figure::Leg, 15..=720),
            (Figure::BreakCamp, 0..=240),
            (Figure::MiddayBreak, 0..=240),
            (Figure::SetUpCamp, 0..=240),
            (Figure::DailyDistance(1, 0), 76_800..=4_000_000),
        ];
        for (figure, range) in figures {
            if self.one_in(6) {
                rules.set_figure(figure, self.between(range).into());
            }
        }
        rules
    }

    fn supplies(&mut self, day: u16) -> Supplies {
        let mut stock = || self.pick(&[0, 0, 3, 20, 200]);
        let mut supplies = Supplies {
            packed: stock(),
            fresh: Vec::new(),
            feed: stock(),
            half_gallons: stock(),
            kit_uses: stock(),
            containers: stock(),
        };
        supplies.add_fresh(day, stock());
        supplies
    }

    fn miles(&mut self) -> Distance {
        if self.one_in(25) {
            Distance(self.pick(&[i64::MIN, -1, i64::MAX]))
        } else {
            Distance(self.between(0..=4_000_000).into())
        }
    }

    fn changed_member(&mut self, world: &World) -> Member {
        let mut member = self.pick(&world.party);
        match self.between(0..=7) {
            0 => member = self.character(world.party.len() as u8),
            1 => member = Member { id: self.anyone(world), ..self.character(0) },
            2 => member.left ^= true,
            3 => member.ride = self.some(2, |lots| Ride::Riding(lots.anyone(world))).unwrap_or(Ride::Carried),
            4 => member.damage = self.wild(0..=60) as u16,
            5 => Arc::make_mut(&mut member.sheet).kind = self.pick(&[Kind::Animal, Kind::Character]),
            6 => Arc::make_mut(&mut member.sheet)
                .set_modifier(self.pick(&Skill::ALL), Some(self.wild(-30..=30) as i8)),
            _ => member.exhaustion = self.wild(0..=6) as u8,
        }
        member
    }

    fn own_effect(&mut self, world: &World) -> Effect {
        let boons = [
            Boon::Roll(Adjustment::Bonus(self.wild(-5..=5) as i8)),
            Boon::Roll(Adjustment::Die(self.wild(1..=12) as u8)),
            Boon::Roll(Adjustment::DISADVANTAGE),
            Boon::Faster(Speed(self.wild(-3000..=3000))),
            Boon::EatsFor(self.wild(0..=4) as u8),
            Boon::NeedsNoWater,
            Boon::NeedsNoSleep,
            Boon::Tireless,
            Boon::SureFooted,
        ];
        Effect {
            id: EffectId(self.between(0..=5) as u8),
            name: EffectName::Own("Charm".to_owned()),
            who: self.some(2, |lots| lots.anyone(world)),
            scope: Scope::ChecksAndSaves,
            when: self.pick(&[When::Always, When::ThisLeg, When::Today, When::NextCheck]),
            boons: vec![self.pick(&boons)],
        }
    }

    pub fn edit(&mut self, state: &State) -> Edit {
        let world = &state.world;
        let item = ItemId(self.between(0..=1) as u8);
        match self.between(0..=34) {
            31.. => self.campaign_edit(world),
            29 => Edit::AnotherScene,
            30 => Edit::Scene(AMBUSH.to_owned()),
            0..=5 => Edit::Member(self.changed_member(world)),
            6 => Edit::Route(Arc::new(self.route(state.game.id()))),
            7 => self.pick(&[Edit::TurnBack, Edit::TurnBack, Edit::TurnBack, Edit::EndHere]),
            8 => Edit::Rules(Arc::new(self.house_rules(state.game.id()))),
            9 => Edit::Supplies(Supplies { packed: self.wild(0..=30) as u16, ..self.supplies(world.day) }),
            10 => Edit::Season(self.pick(&Season::ALL)),
            11 => Edit::Directions(self.pick(&Directions::ALL)),
            12 => Edit::Weather(self.pick(&Weather::ALL)),
            13 => Edit::Effect(self.own_effect(world)),
            14 => Edit::Effect(self.feature(3, &world.party)),
            15 => Edit::EndEffect(EffectId(self.between(0..=5) as u8)),
            16 => Edit::Item(
                Item { id: item, name: "Rod".to_owned(), rarity: None, attuned: None },
                Some(Rarity::Rare),
            ),
            17 => Edit::DropItem(item),
            18 => Edit::Place(self.miles()),
            19 => Edit::Stray(self.miles(), self.one_in(2)),
            20 => Edit::Reveal,
            21 => Edit::Clock(Minutes::on_day(world.day, Minutes(self.wild(0..=2100)))),
            22 => Edit::Note("<b>A note</b> 🐺 שלום".to_owned()),
            23 => Edit::SecretNote("A secret".to_owned()),
            24 => Edit::Unpin(self.between(0..=3) as u8),
            25 => Edit::Tables(Arc::new(encounter_tables().split_off(self.between(1..=2) as usize))),
            26 => Edit::QuarrySneak(self.wild(0..=25) as i16),
            _ => {
                let day = world.day + self.between(0..=1) as u16;
                let triggers = [Trigger::Place(self.miles()), Trigger::Day(day), Trigger::Night(day)];
                Edit::Pin(Pin {
                    id: self.between(0..=3) as u8,
                    trigger: self.pick(&triggers),
                    text: self.pick(&["A pin", AMBUSH, scenes::READY_MADE]).to_owned(),
                })
            }
        }
    }
}
