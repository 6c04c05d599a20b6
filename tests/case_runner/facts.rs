//! All that a case can expect, in the game's words.

use super::fields::Outcome;
use serde_json::{Map, Value, json};
use wayfare::rules::expanded::{self, Expanded};
use wayfare::rules::middle_earth::MiddleEarth;
use wayfare::rules::*;

/// Checks what the case names, and nothing else.
pub fn compare(path: &str, expected: &Value, found: &Value) -> Outcome {
    match (expected, found) {
        (Value::Object(expected), _) if expected.is_empty() => Err(format!("{path} expects nothing")),
        (Value::Object(expected), Value::Object(found)) => expected.iter().try_for_each(|(key, value)| {
            let known = || format!("unknown field `{key}`; there are {:?}", found.keys().collect::<Vec<_>>());
            compare(&format!("{path} {key}"), value, found.get(key).ok_or_else(known)?)
        }),
        (Value::Number(one), Value::Number(other)) if one.as_f64() == other.as_f64() => Ok(()),
        _ if expected == found || (expected == "none" && found.is_null()) => Ok(()),
        _ => Err(format!("{} is {found}, not {expected}", path.trim())),
    }
}

/// The state, and what the events of the last step add to it.
pub fn of(state: &State, events: &[Event]) -> Value {
    let own = match &state.game {
        Game::Expanded(rules) => expanded(state, rules, events),
        Game::MiddleEarth(rules) => middle_earth(rules),
    };
    let parts = [
        journey(state, events),
        rolls(&state.world, events),
        alert(state),
        scene(state, events),
        super::campaign::facts(state, events),
        super::hexes::facts(state),
        own,
    ];
    Value::Object(
        parts
            .iter()
            .filter_map(Value::as_object)
            .flatten()
            .map(|(key, value)| (key.clone(), value.clone()))
            .collect(),
    )
}

fn name(world: &World, who: MemberId) -> String {
    world.party[usize::from(who.0)].sheet.name.clone()
}

fn each(world: &World, fact: impl Fn(&Member) -> Value) -> Value {
    Value::Object(world.party.iter().map(|member| (member.sheet.name.clone(), fact(member))).collect())
}

fn journey(state: &State, events: &[Event]) -> Value {
    let (world, position) = (&state.world, state.secrets.position(&state.world));
    let mut walks = Vec::new();
    for event in events {
        match event {
            Event::Table(Change::Walked { walked, .. }) => walks.push(walked.in_miles()),
            Event::Secret(Secret::Walked(really)) => *walks.last_mut().unwrap() = really.in_miles(),
            _ => {}
        }
    }
    let time = world.clock.time_of_day().0;
    let effects = world.effects.iter().map(|effect| match &effect.name {
        EffectName::Ready(feature) => format!("{feature:?}"),
        EffectName::Own(name) => name.clone(),
    });
    json!({
        "miles": position.at.in_miles(),
        "walked": walks.iter().sum::<f64>(),
        "off_course": position.off_course.in_miles(),
        "lost": state.secrets.is_lost(),
        "believed": world.at.in_miles(),
        "route_miles": world.route.length().in_miles(),
        "town": world.town(),
        "arrived": state.is_over(),
        "day": world.day,
        "clock": format!("{:02}:{:02}", time / 60, time % 60),
        "weather": world.weather,
    "weather_changed": events.iter().any(|event| matches!(event, Event::Table(Change::Weather(_)))),
        "interrupted": world.interruption.is_some(),
        "event": world.interruption.as_ref().map(|stop| &stop.event),
        "pins": state.secrets.pins.len(),
        "effects": effects.collect::<Vec<_>>(),
        "hit_points": each(world, |member| json!(world.hit_points(member).map(|points| points.0))),
    })
}

fn rolls(world: &World, events: &[Event]) -> Value {
    let (mut order, mut by_name) = (Vec::new(), Map::new());
    for Roll { check, total, grade, .. } in events.iter().filter_map(Event::roll) {
        let (who, task) = (name(world, check.key.who), format!("{:?}", check.key.task));
        order.push(format!("{who} {task}"));
        let nth = order.iter().filter(|&other| Some(other) == order.last()).count();
        let facts = json!({ "dc": check.dc, "total": total, "edge": check.edge(), "skill": check.skill, "passes": grade.passes() });
        by_name.entry(who).or_insert(json!({}))[if nth == 1 { task } else { format!("{task}{nth}") }] = facts;
    }
    json!({ "rolled": order, "roll": by_name })
}

fn alert(state: &State) -> Value {
    let (world, alert) = (&state.world, state.alert());
    let lookout = |member: &Member| alert.lookouts.iter().find(|lookout| lookout.who == member.id);
    json!({
        "perception": each(world, |member| json!(lookout(member).and_then(|lookout| lookout.perception))),
        "stance": each(world, |member| json!(lookout(member).map(|lookout| format!("{:?}", lookout.stance)))),
        "dark": alert.dark,
        "sneak": alert.sneak,
        "unseen": alert.unseen,
        "find_dc": alert.find_dc,
        "enter_dc": alert.enter_dc,
        "traps_dc": alert.traps_dc,
    })
}

fn scene(state: &State, events: &[Event]) -> Value {
    use scenes::Circumstance::*;
    let (world, open) = (&state.world, state.scene());
    let circumstance = |circumstance: &scenes::Circumstance| match circumstance {
        Scouted(who) => format!("scouted by {}", name(world, *who)),
        Found(who) => format!("found by {}", name(world, *who)),
        Alone(who) => format!("{} alone", name(world, *who)),
        Noticed(who) => {
            format!("noticed by {}", who.iter().map(|&who| name(world, who)).collect::<Vec<_>>().join(", "))
        }
        Unseen(unseen) => if *unseen { "unseen" } else { "seen" }.to_owned(),
        KeptOut => "kept out".to_owned(),
        other => format!("{other:?}").to_lowercase(),
    };
    let foretold = events.iter().find_map(|event| match event {
        Event::Table(Change::Foretold(_, sign)) => Some(sign.as_deref().unwrap_or("nothing")),
        _ => None,
    });
    json!({
        "scene": open.as_ref().map(|open| &open.1.title),
        "opening": open.as_ref().map(|open| open.0.circumstances.iter().map(circumstance).collect::<Vec<_>>()),
        "approaches": open.as_ref().map(|open| open.0.approaches(&open.1).iter().map(|one| format!("{one:?}")).collect::<Vec<_>>()),
        "missed": events.iter().any(|event| matches!(event, Event::Secret(Secret::Missed(_)))),
        "fight": world.interruption.as_ref().is_some_and(|stop| stop.is_a_fight == Some(true)),
        "foretold": foretold,
    })
}

fn expanded(state: &State, rules: &Expanded, events: &[Event]) -> Value {
    let (world, stores) = (&state.world, &state.world.supplies);
    let map = |error| rules.map.quality(world, error).map(|quality| format!("{quality:?}"));
    let dice = |dice: HitDice| {
        dice.sizes().map(|(count, sides)| format!("{count}d{sides}")).collect::<Vec<_>>().join(" ")
    };
    let meal = events.iter().rev().find_map(|event| match event {
        Event::Expanded(expanded::ExpandedEvent::Cooked(meal)) => Some(meal.dish),
        _ => None,
    });
    let items = world.items.iter().map(|item| {
        (
            item.name.clone(),
            json!({ "rarity": item.rarity, "attuned": item.attuned.map(|who| name(world, who)) }),
        )
    });
    let site = rules.found.map(|found| found.site);
    json!({
        "exhaustion": each(world, |member| json!(member.exhaustion)),
        "travels": each(world, |member| json!(member.travels())),
        "hungry_days": each(world, |member| json!(member.hungry_days)),
        "hit_dice": each(world, |member| json!(member.hit_dice_left().total())),
        "spent": each(world, |member| json!(dice(member.spent))),
        "packed": stores.packed,
        "fresh": stores.fresh_rations(),
        "feed": stores.feed,
        "gallons": f64::from(stores.half_gallons) / 2.0,
        "kit_uses": stores.kit_uses,
        "map": map(state.secrets.map_error),
        "believed_map": map(0),
        "properties": rules.found.map(|found| found.properties),
        "site": site.map(|site| json!({ "Comfortable": site.comfortable, "Defendable": site.defendable, "Hidden": site.hidden })),
        "meal": meal,
        "items": items.collect::<Map<_, _>>(),
    })
}

fn middle_earth(rules: &MiddleEarth) -> Value {
    json!({
        "morale": -i16::from(rules.tracks.morale_lost),
        "exhaustion": rules.tracks.exhaustion,
        "counts_as": rules.tracks.level(),
        "hungry_days": rules.tracks.hungry_days,
        "nights_out": rules.tracks.nights_out,
        "failures": rules.today.failures,
    })
}
