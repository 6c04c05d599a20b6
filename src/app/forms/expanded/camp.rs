//! The night: the site, the rota, and going to sleep.

use super::ExpandedPick;
use super::rest::{expected_rations, length_and_hit_dice};
use crate::app::forms::filling::Filling;
use crate::app::forms::part::parts;
use crate::app::forms::sets::StepBody;
use crate::app::forms::{Action, Emphasis, Look, Part, Rota, RotaRow, Viewing};
use crate::app::{Intent, Panel};
use crate::planner::expanded::{days_of_food, has_stopped_for_an_inn, lacks_water, push_on, search};
use crate::rules::expanded::{
    Expanded, ExpandedCommand, HUT_HOLDS, Lodging, Rest, RestPlan, Site, Work, left_outside,
};
use crate::rules::{Dice, Member, Minutes, Roll, StepKind, Task};
use crate::wording::units::{clock, count};
use crate::wording::{Phrase, expanded as words};
use std::sync::Arc;

const SLEEP: &str = "Sleep until dawn";

fn watch_starts(night_starts: Minutes, watch: u8) -> Minutes {
    night_starts + Minutes(RestPlan::WATCH.0 * i32::from(watch))
}

pub fn form(filling: &Filling, rules: &Expanded, plan: &RestPlan, lodging: Lodging) -> StepBody {
    let viewing = filling.viewing;
    let (state, voice, world) = (viewing.view.state(), viewing.voice, viewing.voice.world);
    let ((_, starts), indoors) =
        (Rest::night_times(world, plan.length, lodging), !matches!(lodging, Lodging::Camp(_)));
    let (title, beside, place) = match lodging {
        Lodging::Inn { board } => {
            let fed = Part::toggle(
                "The inn feeds us",
                "No rations are eaten tonight",
                board,
                ExpandedPick::Board(!board).into(),
            );
            ("A night at the inn", "Comfortable".to_owned(), days_of_food(world).map(|_| fed))
        }
        Lodging::Aboard => ("A night aboard", "Comfortable".to_owned(), None),
        Lodging::Camp(site) => {
            let found = rules.found.map_or_else(
                || "No site found".to_owned(),
                |found| format!("Found: {}", count(found.properties, "property")),
            );
            ("Make camp", found, Some(properties(site, &|site| ExpandedPick::Site(site).into())))
        }
    };
    let onward = search(state, rules);
    let could_do_better = !indoors
        && !onward.in_place
        && rules.found.is_none_or(|found| found.properties < Site::MOST_PROPERTIES);
    let push = could_do_better
        .then(|| push_on(state, rules, &onward))
        .filter(|odds| odds.better > 0.0)
        .and_then(|odds| {
            let odds = words::push_on(odds, rules.found.is_some());
            Part::rows(vec![Part::entry("Push on an hour?", &odds, Intent::Choose(StepKind::Search, None))])
        });
    let night = filling.preview.as_ref().map(|evening| {
        let later = evening.after.after(&ExpandedCommand::GoOn.into(), Dice::preview(0, &[]));
        let events = later.as_ref().map_or(&evening.events, |later| &later.1);
        Part::Text(Emphasis::Soft, words::night_outlook(voice, plan, indoors, starts, events))
    });
    let when = |roll: &Roll| match roll.check.key {
        key if key.task == Task::KeepWatch => Some(format!("from {}", clock(watch_starts(starts, key.nth)))),
        _ => expected_rations(viewing, roll),
    };
    let parts = parts![
        Part::heading(title, Some(Phrase::plain(beside))),
        place,
        (!indoors && rules.found.is_none() && rules.today.searched_on)
            .then(|| Part::hint("The extra hour found no site, so this is bare ground, by the DM’s leave.")),
        outside(viewing, lodging),
        (indoors && has_stopped_for_an_inn(world, rules)).then(|| Part::rows(vec![Part::entry(
            "Go on today",
            "Leave the inn for another night",
            Intent::Choose(StepKind::Travel, None)
        )])),
        push,
        rota(viewing, plan, starts),
        night,
        short_rations(viewing, rules, plan),
        filling.roll_card(&|_| true, &when),
        length_and_hit_dice(viewing, plan, true),
    ];
    StepBody { parts, main: if filling.input.at_the_table { SLEEP } else { "Settle in" }.to_owned() }
}

/// Whom the party's conjured shelter has no room for.
fn outside(Viewing { view, voice, .. }: Viewing, lodging: Lodging) -> Option<Part> {
    let outside = left_outside(voice.world, view.state().land())
        .filter(|outside| !outside.is_empty() && matches!(lodging, Lodging::Camp(_)))?;
    Some(Part::hint(&format!(
        "The shelter holds {HUT_HOLDS} people and no animal. Left outside: {}.",
        voice.names(&outside)
    )))
}

/// A tap takes a property once, twice where it can be, and then not at all.
fn properties(site: Site, set: &dyn Fn(Site) -> Intent) -> Part {
    let with_dc = |name: &str, times: u8, next: Site| {
        Action::new(
            &Site::dc(times).map_or_else(|| name.to_owned(), |dc| format!("{name} · DC {dc}")),
            set(next),
        )
        .on(times > 0)
    };
    let chips = vec![
        Action::new("Comfortable", set(Site { comfortable: !site.comfortable, ..site })).on(site.comfortable),
        with_dc(
            "Defendable",
            site.defendable,
            Site { defendable: site.defendable.wrapping_add(1) % 3, ..site },
        ),
        with_dc("Hidden", site.hidden, Site { hidden: site.hidden.wrapping_add(1) % 3, ..site }),
    ];
    Part::choice(Look::UnlabelledChips, "The site’s properties", chips)
}

fn rota(Viewing { view, voice, .. }: Viewing, plan: &RestPlan, starts: Minutes) -> Part {
    let hour = |watch| match watch_starts(starts, watch) {
        moment if moment.0 % 60 == 0 => format!("{:02}", moment.time_of_day().whole_hours()),
        moment => clock(moment),
    };
    let row = |member: &Member| {
        let (who, name) = (member.id, voice.name(member.id));
        let mut evening: Vec<String> =
            plan.chores_of(who).map(|chore| voice.work_briefly(&chore.work).to_owned()).collect();
        let left = plan.time_left(voice.world, who, true, view.state().land());
        evening.extend(
            (left != 0).then(|| if left > 0 { format!("{left} free") } else { "too much".to_owned() }),
        );
        let cell = |watch| {
            let on = plan.watches.contains(&(who, watch));
            let cell =
                Action::new(if on { "watch" } else { "·" }, ExpandedPick::Watch(who, watch, !on).into());
            cell.on(on).named(format!("{name}: watch from {}", clock(watch_starts(starts, watch))))
        };
        let doing = if evening.is_empty() { "No time left".to_owned() } else { evening.join(", ") };
        RotaRow {
            member: who,
            evening: Action::open(&name, Panel::Chores(who)).detail(&doing),
            is_overworked: left < 0,
            watches: (0..plan.watch_count()).map(cell).collect(),
        }
    };
    let watches =
        (0..plan.watch_count()).map(|watch| format!("{}–\u{200b}{}", hour(watch), hour(watch + 1))).collect();
    Part::Rota(Arc::new(Rota { watches, rows: voice.world.hands().map(row).collect() }))
}

/// When the food may not go round, the table says who goes without.
fn short_rations(Viewing { voice, .. }: Viewing, rules: &Expanded, plan: &RestPlan) -> Option<Part> {
    let world = voice.world;
    let offer = |member: &Member| {
        let is_last = plan.eat_last.contains(&member.id);
        Action::new(&voice.name(member.id), ExpandedPick::EatsLast(member.id, !is_last).into()).on(is_last)
    };
    let has_some = world.supplies.rations() > 0 || plan.has(&Work::Forage);
    let is_short = days_of_food(world) == Some(0) && has_some || lacks_water(world, 4);
    let who = Part::choice(
        Look::Chips,
        "Who goes without, if it does not go round?",
        world.people().map(offer).collect(),
    );
    Part::card(vec![who, Part::hint("Otherwise the hungriest are served first.")])
        .filter(|_| is_short && rules.today.unfed.is_none())
}

/// A camp that standing orders have made, and who will recover.
pub fn sleep(filling: &Filling, night: &Rest) -> StepBody {
    let Viewing { view, voice, .. } = filling.viewing;
    let indoors = matches!(night.lodging, Some(Lodging::Inn { .. } | Lodging::Aboard));
    let outlook = filling
        .preview
        .as_ref()
        .map(|preview| words::night_outlook(voice, &night.plan, indoors, night.starts, &preview.events));
    let site = if let Some(Lodging::Camp(site)) = night.lodging { Some(site) } else { None };
    let reset = |site| Intent::Correct(Arc::new(ExpandedCommand::SetSite(site).into()));
    let parts = parts![
        Part::heading("The night", None),
        outlook.map(|outlook| Part::card(vec![Part::line(outlook)])),
        filling.all_rolls(),
        site.filter(|_| view.is_dm())
            .map(|site| Part::fold("Change the site", vec![properties(site, &reset)])),
    ];
    StepBody { parts, main: SLEEP.to_owned() }
}
