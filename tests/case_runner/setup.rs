//! A case's set-up, and the edits that change the same things on the way.

use super::fields::{Fields, Outcome, line, member, term};
use std::sync::Arc;
use wayfare::rules::*;

const TERRAINS: [&str; Terrain::STANDARD_COUNT] = [
    "farmland",
    "grassland",
    "foothills",
    "light forest",
    "hills",
    "scrub",
    "rocky desert",
    "wasteland",
    "glacier",
    "dense forest",
    "jungle",
    "moor",
    "tundra",
    "sand desert",
    "mountains",
    "swamp",
    "dense jungle",
    "high mountains",
];

pub fn begin(mut fields: Fields) -> Outcome<State> {
    let mut setup = Setup::new(fields.or_default("rules")?);
    let names: Vec<String> =
        fields.take("party")?.unwrap_or(["Ada", "Bo", "Cy", "Di", "Ed"].map(Into::into).into());
    let named = |(id, name): (u8, &String)| Member::new(MemberId(id), Sheet::named(name, Kind::Character));
    setup.party = (0..).zip(&names).map(named).collect();
    setup
        .route
        .stages
        .push(Stage { way: Way::Road, ..Stage::new(Distance::miles(5000), TerrainId::GRASSLAND) });
    setup.supplies.packed = 100;
    fields.set("season", &mut setup.season)?;
    fields.set("day", &mut setup.day)?;
    setup.hour = fields.time("clock")?;
    house_rules(&mut fields, &mut setup.rules)?;
    if let Some(map) = fields.take("map")? {
        super::hexes::lay_out(map, &mut setup)?;
    }
    super::campaign::set_out(&mut fields, &mut setup)?;
    let refused = |refusal| format!("the set-up is refused: {refusal:?}");
    let mut state = setup.begin().map_err(refused)?;
    for input in edits(&mut fields, &state)? {
        state.play(&input, Dice::seeded(0)).map_err(refused)?;
    }
    fields.finish().map(|()| state)
}

/// The corrections that the fields ask for.
pub fn edits(fields: &mut Fields, state: &State) -> Outcome<Vec<Input>> {
    let (mut world, mut edits) = (state.world.clone(), Vec::new());
    house_rules(fields, Arc::make_mut(&mut world.rules))?;
    edits.extend((world.rules != state.world.rules).then(|| Edit::Rules(world.rules.clone())));
    sheets(fields, &mut world)?;
    // Animals first, since a rider needs a mount.
    for animals in [true, false] {
        let changed = world.party.iter().filter(|new| state.world.member(new.id) != Some(new));
        edits.extend(changed.filter(|new| new.is_animal() == animals).cloned().map(Edit::Member));
    }
    let mut route = (*world.route).clone();
    if let Some(stages) = fields.take::<Vec<Fields>>("route")? {
        route.stages = stages.into_iter().map(stage).collect::<Outcome<_>>()?;
    }
    fields.set("origin", &mut route.origin)?;
    fields.set("open_ended", &mut route.open_ended)?;
    edits.extend((route != *world.route).then(|| Edit::Route(Arc::new(route))));
    let stores = supplies(fields, &world)?;
    edits.extend((stores != world.supplies).then_some(Edit::Supplies(stores)));
    edits.extend(fields.take("season")?.map(Edit::Season));
    edits.extend(fields.take("directions")?.map(Edit::Directions));
    edits.extend(fields.take("weather")?.map(Edit::Weather));
    edits.extend(fields.miles("place")?.map(Edit::Place));
    if let Some(miles) = fields.miles("off_course")? {
        edits.push(Edit::Stray(miles, fields.or_default("lost")?));
    }
    edits.extend(fields.time("clock")?.map(|time| Edit::Clock(Minutes::on_day(world.day, time))));
    edits.extend(fields.take("quarry_sneak")?.map(Edit::QuarrySneak));
    edits.extend(effects(fields, &world)?.into_iter().map(Edit::Effect));
    for (id, mut item) in (world.items.len() as u8..).zip(fields.or_default::<Vec<Fields>>("items")?) {
        let (rarity, known): (Rarity, bool) = (item.need("rarity")?, item.or_default("identified")?);
        let found =
            Item { id: ItemId(id), name: item.need("name")?, rarity: known.then_some(rarity), attuned: None };
        edits.push(Edit::Item(found, (!known).then_some(rarity)));
        item.finish()?;
    }
    for (id, mut pin) in (state.secrets.pins.len() as u8..).zip(fields.or_default::<Vec<Fields>>("pins")?) {
        let trigger = pin.miles("mile")?.map(Trigger::Place).or(pin.take("day")?.map(Trigger::Day));
        let trigger =
            trigger.or(pin.take("night")?.map(Trigger::Night)).ok_or("a pin needs a mile, day or night")?;
        edits.push(Edit::Pin(Pin { id, trigger, text: pin.need("text")? }));
        pin.finish()?;
    }
    if let Some(rows) = fields.take("encounters")? {
        edits.push(Edit::Tables(Arc::new(vec![EncounterTable { name: "Table".to_owned(), rows }])));
    }
    edits.extend(super::campaign::edits(fields, &world)?);
    let mut inputs: Vec<Input> = edits.into_iter().map(Input::from).collect();
    if let Game::MiddleEarth(rules) = &state.game {
        let mut tracks = rules.tracks;
        tracks.morale_lost = fields.take("morale")?.map_or(tracks.morale_lost, i8::unsigned_abs);
        fields.set("exhaustion", &mut tracks.exhaustion)?;
        fields.set("hungry_days", &mut tracks.hungry_days)?;
        fields.set("nights_out", &mut tracks.nights_out)?;
        inputs.extend(
            (tracks != rules.tracks).then(|| middle_earth::MiddleEarthCommand::SetTracks(tracks).into()),
        );
    }
    Ok(inputs)
}

fn house_rules(fields: &mut Fields, rules: &mut HouseRules) -> Outcome {
    fields.set("switches", &mut rules.switches)?;
    let mut house: Fields = fields.or_default("house")?;
    for (key, figure) in [
        ("break_camp", Figure::BreakCamp),
        ("leg", Figure::Leg),
        ("midday_break", Figure::MiddayBreak),
        ("set_up_camp", Figure::SetUpCamp),
    ] {
        house.hours(key)?.into_iter().for_each(|time| rules.set_figure(figure, time.0.into()));
    }
    for (pace, key) in (0..).zip(["slow_mph", "normal_mph", "fast_mph"]) {
        speed(&mut house, key)?
            .into_iter()
            .for_each(|speed| rules.set_figure(Figure::PaceSpeed(pace), speed.0.into()));
    }
    for (row, pace) in (0..).zip(["careful", "normal", "rushed"]) {
        for (column, mode) in (0..).zip(["foot", "horse", "boat"]) {
            let miles = house.miles(&format!("{pace}_{mode}"))?;
            miles.into_iter().for_each(|miles| rules.set_figure(Figure::DailyDistance(row, column), miles.0));
        }
    }
    for mut own in house.or_default::<Vec<Fields>>("terrains")? {
        let id = terrain(&own.need::<String>("terrain")?)?;
        let mut ground = rules.ground(id);
        own.set("dc", &mut ground.dc)?;
        ground.slows = speed(&mut own, "slows_mph")?.unwrap_or(ground.slows);
        rules.set_terrain(Terrain { id, name: String::new(), ground });
        own.finish()?;
    }
    house.finish()
}

pub fn speed(fields: &mut Fields, key: &str) -> Outcome<Option<Speed>> {
    Ok(fields.miles(key)?.map(|miles| miles.per(Minutes::HOUR)))
}

pub fn terrain(name: &str) -> Outcome<TerrainId> {
    let name = match name {
        "Easy" => "grassland",
        "Moderate" => "hills",
        "Hard" => "dense forest",
        "Severe" => "swamp",
        "custom" => return Ok(TerrainId::FIRST_CUSTOM),
        name => name,
    };
    let index = TERRAINS.iter().position(|&other| other == name);
    index.map(|index| TerrainId(index as u8)).ok_or(format!("no terrain is called {name}"))
}

fn stage(mut fields: Fields) -> Outcome<Stage> {
    let country = terrain(&fields.take("terrain")?.unwrap_or("Easy".to_owned()))?;
    let mut stage = Stage::new(fields.miles("miles")?.unwrap_or(Distance::miles(5000)), country);
    fields.set("way", &mut stage.way)?;
    fields.set("abundance", &mut stage.abundance)?;
    fields.set("town", &mut stage.town)?;
    fields.set("by", &mut stage.mode)?;
    fields.set("danger_by_day", &mut stage.danger.by_day)?;
    fields.set("danger_by_night", &mut stage.danger.by_night)?;
    super::campaign::voyage(&mut fields, &mut stage)?;
    stage.conveyance_speed = speed(&mut fields, "mph")?.unwrap_or(stage.conveyance_speed);
    fields.finish().map(|()| stage)
}

fn supplies(fields: &mut Fields, world: &World) -> Outcome<Supplies> {
    let mut stores = world.supplies.clone();
    fields.set("packed", &mut stores.packed)?;
    fields.set("feed", &mut stores.feed)?;
    fields.set("kit_uses", &mut stores.kit_uses)?;
    stores.add_fresh(world.day, fields.or_default("fresh")?);
    stores.half_gallons =
        fields.take::<f64>("gallons")?.map_or(stores.half_gallons, |all| (2.0 * all) as u16);
    stores.containers = fields.take::<f64>("containers")?.map_or(stores.containers, |all| (2.0 * all) as u16);
    Ok(stores)
}

/// Reads "3d8 2d10".
pub fn hit_dice(text: &str) -> Outcome<HitDice> {
    text.split_whitespace().try_fold(HitDice::default(), |sum, part| {
        let dice = part
            .split_once('d')
            .and_then(|(count, sides)| Some(HitDice::of(count.parse().ok()?, sides.parse().ok()?)));
        dice.map(|dice| sum.plus(dice)).ok_or(format!("`{part}` are no hit dice"))
    })
}

fn sheets(fields: &mut Fields, world: &mut World) -> Outcome {
    for name in fields.or_default::<Vec<String>>("joins")? {
        world
            .party
            .push(Member::new(MemberId(world.party.len() as u8), Sheet::named(&name, Kind::Character)));
    }
    for (who, mut entry) in fields.by_member::<Fields>("sheets", world)? {
        let mount = entry.take::<String>("rides")?.map(|name| member(world, &name)).transpose()?;
        let member = &mut world.party[usize::from(who.0)];
        let sheet = Arc::make_mut(&mut member.sheet);
        for skill in Skill::ALL {
            entry
                .take(&format!("{skill:?}"))?
                .into_iter()
                .for_each(|value| sheet.set_modifier(skill, Some(value)));
        }
        entry.set("kind", &mut sheet.kind)?;
        entry.set("proficient", &mut sheet.proficient)?;
        entry.set("expert", &mut sheet.expert)?;
        entry.set("passive", &mut sheet.passive_perception)?;
        entry.set("ranger", &mut sheet.fast_tracker)?;
        entry.set("max_hit_points", &mut sheet.max_hit_points)?;
        for (key, dice) in [("hit_dice", &mut sheet.hit_dice), ("spent", &mut member.spent)] {
            *dice = entry.take::<String>(key)?.map_or(Ok(*dice), |text| hit_dice(&text))?;
        }
        if let Some(now) = entry.take::<u16>("hit_points")? {
            member.damage =
                sheet.max_hit_points.and_then(|max| max.checked_sub(now)).ok_or("too many hit points")?;
        }
        entry.set("exhaustion", &mut member.exhaustion)?;
        entry.set("left", &mut member.left)?;
        member.ride = if entry.or_default("carried")? {
            Ride::Carried
        } else {
            mount.map_or(member.ride, Ride::Riding)
        };
        entry.finish()?;
    }
    Ok(())
}

fn effects(fields: &mut Fields, world: &World) -> Outcome<Vec<Effect>> {
    let mut ids = (0..u8::MAX).map(EffectId).filter(|&id| world.effect(id).is_none());
    let mut effects = Vec::new();
    for (text, id) in fields.or_default::<Vec<String>>("features")?.iter().zip(&mut ids) {
        let (who, feature, mut words) = line(world, text)?;
        let land = words.take("in")?.unwrap_or(Land::Forest);
        effects.push(term::<Feature>(&feature)?.effect(id, &world.party[usize::from(who.0)], land));
        words.finish()?;
    }
    for (mut own, id) in fields.or_default::<Vec<Fields>>("effects")?.into_iter().zip(ids) {
        let adjustments = [
            own.take("bonus")?.map(Adjustment::Bonus),
            own.take("die")?.map(Adjustment::Die),
            own.take("edge")?.map(Adjustment::Edge),
        ];
        let differences: Vec<Boon> = own.or_default("differs")?;
        let faster = speed(&mut own, "faster_mph")?.map(Boon::Faster);
        effects.push(Effect {
            id,
            name: EffectName::Own(own.need("name")?),
            who: own.take::<String>("who")?.map(|name| member(world, &name)).transpose()?,
            scope: own.take("skills")?.map_or(Scope::AbilityChecks, Scope::Skills),
            when: own.take("when")?.unwrap_or(When::Always),
            boons: adjustments
                .into_iter()
                .flatten()
                .map(Boon::Roll)
                .chain(faster)
                .chain(differences)
                .collect(),
        });
        own.finish()?;
    }
    Ok(effects)
}
