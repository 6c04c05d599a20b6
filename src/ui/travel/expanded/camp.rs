//! The night: the site, the rota, and going to sleep.

use super::rest::{expected_rations, hit_dice, length};
use super::{change, change_rest, land};
use crate::planner::expanded::{days_of_food, push_on, search};
use crate::rules::expanded::{Command, Expanded, Lodging, Rest, RestPlan, Site};
use crate::rules::{Dice, Input, Member, Minutes, Task};
use crate::ui::parts::*;
use crate::ui::shell::Table;
use crate::ui::travel::{Filling, Step, last_report};
use crate::wording::units::{clock, count};
use crate::wording::{expanded as words, names};
use std::rc::Rc;

pub fn step(filling: &Filling, rules: &Expanded, plan: &RestPlan, lodging: Lodging) -> Step {
    let table = filling.table;
    let Table { model, view, voice } = table;
    let (state, world) = (view.state(), voice.world);
    let (_, starts) = Rest::night_times(world, plan.length, lodging);
    let lodge = |model: &mut Model, new| {
        change(model, &|command| {
            if let Command::Camp(_, lodging) = command {
                *lodging = new;
            }
        });
    };
    let (title, beside, place) = match lodging {
        Lodging::Inn { board } => {
            let fed = days_of_food(world).map(|_| {
                toggle("The inn feeds us", "No rations are eaten tonight", board, move |model, board| {
                    lodge(model, Lodging::Inn { board })
                })
            });
            ("A night at the inn", "Comfortable".to_owned(), fed.node())
        }
        Lodging::Camp(site) => {
            let found = rules.found.map_or_else(
                || "No site found".to_owned(),
                |found| format!("Found: {}", count(found.properties, "property")),
            );
            (
                "Make camp",
                found,
                properties(site, Rc::new(move |model, site| lodge(model, Lodging::Camp(site)))),
            )
        }
    };
    let onward = search(state, rules);
    let could_do_better = matches!(lodging, Lodging::Camp(_))
        && rules.found.is_none_or(|found| found.properties < Site::MOST_PROPERTIES)
        && !onward.in_place;
    let push = could_do_better.then(|| {
        let odds = words::push_on(push_on(state, rules, &onward), rules.found.is_some());
        rows(kids![menu_row(
            "Push on an hour?",
            &odds,
            Rc::new(move |model| model.choose_step(Command::Search(onward.clone()).into()))
        )])
    });
    let night = filling.preview.as_ref().and_then(|evening| {
        let (_, events) = evening.after.after(&Command::GoOn.into(), Dice::preview(0, &[])).ok()?;
        Some(line(
            "soft",
            &words::night_outlook(voice, plan, matches!(lodging, Lodging::Inn { .. }), starts, &events),
        ))
    });
    let when = |roll: &crate::rules::Roll| match roll.check.key {
        key if key.task == Task::KeepWatch => {
            Some(format!("from {}", clock(starts + Minutes::hours(2 * i32::from(key.nth)))))
        }
        _ => expected_rations(table, roll),
    };
    let body = kids![
        heading(title, Some(span("soft", &beside))),
        place,
        push,
        rota(table, plan, starts),
        night,
        short_rations(table, rules, plan),
        filling.roll_card(&|_| true, &when),
        fold(model, "night", "Length and hit dice", &|| kids![card(kids![
            length(model, plan, RestPlan::LONG),
            hit_dice(table, plan)
        ])]),
    ];
    Step { body, main: filling.main_words("Roll the camp", "Settle in") }
}

/// A tap takes a property once, twice where it can be, and then not at all.
fn properties(site: Site, set: Set<Site>) -> Node {
    let property = |name: &str, times: u8, next: Site| {
        let (words, set) = (
            Site::dc(times)
                .filter(|_| name != "Comfortable")
                .map_or_else(|| name.to_owned(), |dc| format!("{name} · DC {dc}")),
            set.clone(),
        );
        chip(&words, times > 0, Rc::new(move |model| set(model, next)))
    };
    group(
        "cluster",
        "The site’s properties",
        kids![
            property("Comfortable", site.comfortable.into(), Site { comfortable: !site.comfortable, ..site }),
            property("Defendable", site.defendable, Site { defendable: (site.defendable + 1) % 3, ..site }),
            property("Hidden", site.hidden, Site { hidden: (site.hidden + 1) % 3, ..site }),
        ],
    )
}

fn rota(table: Table, plan: &RestPlan, starts: Minutes) -> Node {
    let (voice, watches) = (table.voice, plan.watch_count());
    let (world, land) = (voice.world, land(table.view.state()));
    let from = |watch: u8| starts + Minutes::hours(2 * i32::from(watch));
    let hour = |moment: Minutes| {
        if moment.0 % 60 == 0 { format!("{:02}", moment.time_of_day().whole_hours()) } else { clock(moment) }
    };
    let heads = (0..watches)
        .map(|watch| span("head", &format!("{}–\u{200b}{}", hour(from(watch)), hour(from(watch + 1)))));
    let mut cells: Vec<Node> = [span("head", "Evening activities")].into_iter().chain(heads).collect();
    for member in world.people() {
        let (who, name) = (member.id, voice.name(member.id));
        let mut evening: Vec<String> =
            plan.chores_of(who).map(|chore| names::work_briefly(&chore.work).to_owned()).collect();
        let left = plan.time_left(world, who, true, land);
        evening.extend(
            (left != 0).then(|| if left > 0 { format!("{left} free") } else { "too much".to_owned() }),
        );
        let detail = span(
            if left < 0 { "inline-select bad" } else { "inline-select" },
            &if evening.is_empty() { "No time left".to_owned() } else { evening.join(", ") },
        );
        cells.push(
            Button {
                class: "evening",
                content: kids![crate::ui::parts::name("title", &name), detail],
                action: Some(opens(Panel::Chores(who))),
                ..Button::default()
            }
            .draw(),
        );
        for watch in 0..watches {
            let on = plan.watches.contains(&(who, watch));
            let keep = move |model: &mut Model| {
                change_rest(model, &|plan| {
                    flip(&mut plan.watches, (who, watch));
                    plan.fixed_watches = true;
                });
            };
            let cell = Button {
                pressed: Some(on),
                ..Button::new("cell", if on { "watch" } else { "·" }, Rc::new(keep))
            };
            cells.push(cell.named(&format!("{name}: watch from {}", clock(from(watch)))).draw());
        }
    }
    labelled(
        "card rota",
        Some("group"),
        Some("The night’s rota".to_owned()),
        format!("--watches:{watches}"),
        cells,
    )
}

/// When the food may not go round, the table says who goes without.
fn short_rations(Table { voice, .. }: Table, rules: &Expanded, plan: &RestPlan) -> Option<Node> {
    let world = voice.world;
    let offer = |member: &Member| {
        let who = member.id;
        chip(
            &voice.name(who),
            plan.eat_last.contains(&who),
            Rc::new(move |model| change_rest(model, &|plan| flip(&mut plan.eat_last, who))),
        )
    };
    let dry = world.on(crate::rules::Switch::Water)
        && usize::from(world.supplies.half_gallons) < 4 * world.people().count();
    let is_short = days_of_food(world) == Some(0)
        && world.supplies.rations() + u16::from(plan.has(&crate::rules::expanded::Work::Forage)) > 0
        || dry;
    (is_short && rules.today.unfed.is_none()).then(|| {
        card(kids![
            chips("Who goes without, if it does not go round?", world.people().map(offer).collect()),
            hint("Otherwise the hungriest are served first."),
        ])
    })
}

/// The evening's result, and who will recover.
pub fn sleep(filling: &Filling, night: &Rest) -> Step {
    let Table { model, view, voice } = filling.table;
    let outlook = filling.preview.as_ref().map(|preview| {
        card(kids![line(
            "",
            &words::night_outlook(
                voice,
                &night.plan,
                matches!(night.lodging, Some(Lodging::Inn { .. })),
                night.starts,
                &preview.events
            )
        )])
    });
    let site = match night.lodging {
        Some(Lodging::Camp(site)) if view.is_dm() => Some(site),
        _ => None,
    };
    let reset = |model: &mut Model, site| model.amend(Input::from(Command::SetSite(site)));
    let body = kids![
        last_report(filling.table)
            .map_or_else(|| kids![heading("The night", None)], |(report, _)| full_report(&report)),
        outlook,
        filling.roll_card(&|_| true, &|_| None),
        site.map(|site| fold(model, "site", "Change the site", &|| kids![properties(site, Rc::new(reset))])),
    ];
    Step { body, main: "Sleep".to_owned() }
}
