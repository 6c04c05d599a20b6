//! Standing orders for travelling on.

use crate::planner::{Goal, Orders, Stops};
use crate::rules::Aim;
use crate::ui::parts::*;
use crate::ui::shell::Table;
use crate::wording::names;
use std::rc::Rc;

pub fn standing_orders(
    Table { model, view, voice }: Table,
    orders: Orders,
    goal: Goal,
    stops: Stops,
) -> Sheet {
    let (world, rule_set) = (voice.world, view.state().game.id());
    let town = world.route.next_town(world.at).map_or("none ahead", |town| town.0);
    let goals = [Goal::Days(3), Goal::NextTown, Goal::End];
    let chosen =
        goals.iter().position(|other| std::mem::discriminant(other) == std::mem::discriminant(&goal));
    let set_goal = |model: &mut Model, new| on_panel!(model, Panel::TravelOn(_, goal, _) => *goal = new);
    let stop = |title, on, which: fn(&mut Stops) -> &mut bool| {
        toggle(
            title,
            "",
            on,
            move |model, on| on_panel!(model, Panel::TravelOn(.., stops) => *which(stops) = on),
        )
    };
    let pace = |pace: Option<u8>| {
        pace.map_or(if orders.aim.is_some() { "To suit the jobs" } else { "As before" }, |pace| {
            names::paces(rule_set)[usize::from(pace)]
        })
        .to_owned()
    };
    let aims = [None, Some(Aim::Fast), Some(Aim::Safe), Some(Aim::Fed), Some(Aim::Unseen)];
    let profile = rule_set.profile();
    let body = kids![
        segments(
            "segments",
            "How far",
            &[("Some days", ""), ("Next town", town), ("To the end", "")],
            chosen,
            Rc::new(move |model, index| set_goal(model, goals[index]))
        ),
        grid(kids![
            if let Goal::Days(days) = goal {
                Some(counter(model, "Days", days.into(), 1..=365, move |model, days| {
                    set_goal(model, Goal::Days(days as u16))
                }))
            } else {
                None
            },
            select(
                "Pace",
                &[None, Some(0), Some(1), Some(2)],
                pace,
                orders.pace,
                |model, pace| on_panel!(model, Panel::TravelOn(orders, ..) => orders.pace = pace)
            ),
            profile.jobs.then(|| select(
                "Jobs",
                &aims,
                |aim| aim.map_or("As before", names::aim).to_owned(),
                orders.aim,
                |model, aim| on_panel!(model, Panel::TravelOn(orders, ..) => orders.aim = aim)
            )),
        ]),
        subheading("Stop for"),
        card(kids![
            (profile.navigation && view.is_dm())
                .then(|| stop("Getting lost", stops.lost, |stops| &mut stops.lost)),
            stop("Low food", stops.low_food, |stops| &mut stops.low_food),
            stop("Exhaustion", stops.exhaustion, |stops| &mut stops.exhaustion),
            stop("New terrain", stops.new_terrain, |stops| &mut stops.new_terrain),
        ]),
        hint(
            "An event and the arrival always stop it. The app rolls, every roll goes into the journal, and one Undo takes it all back."
        ),
    ];
    Sheet::new("Travel on", body).main("Travel on", move |model| model.travel_on(orders, goal, stops))
}
