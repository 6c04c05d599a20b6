//! The forecast: the day of arrival at each pace, and what may go wrong on the way.

use crate::planner::Outlook;
use crate::rules::{RuleSetId, Switch, World};
use crate::ui::model::Outlooks;
use crate::ui::parts::*;
use crate::ui::shell::Table;
use crate::wording::names;
use crate::wording::units::percent;

const MOST_COLUMNS: usize = 8;

/// What the three charts share. The last column takes all the later days.
#[derive(Clone, Copy)]
struct Axis {
    /// In days from today.
    first: usize,
    /// The days in each column.
    width: usize,
    columns: usize,
}

fn axis(outlooks: &[Outlook; 3]) -> Axis {
    let first = outlooks.iter().filter_map(|outlook| outlook.days_for(0.005)).min().unwrap_or(0);
    let last = outlooks
        .iter()
        .filter_map(|outlook| outlook.days_for(0.85).or(outlook.days_for(0.3)))
        .max()
        .unwrap_or(first);
    let days = last + 1 - first.min(last);
    Axis { first, width: days.div_ceil(MOST_COLUMNS), columns: (days + 2).clamp(4, MOST_COLUMNS) }
}

fn chart(outlook: &Outlook, today: usize, Axis { first, width, columns }: Axis) -> Node {
    let mut counts = vec![0; columns];
    for (days, count) in outlook.arrivals.iter().enumerate() {
        counts[(days.saturating_sub(first) / width).min(columns - 1)] += count;
    }
    let most = counts.iter().copied().max().unwrap_or(0).max(1);
    let mut spoken = Vec::new();
    let column = |(index, count): (usize, u32)| {
        let day = today + first + index * width;
        let days = if index + 1 == columns { format!("{day}+") } else { day.to_string() };
        let share = if count * 200 >= outlook.runs {
            percent(f64::from(count) / f64::from(outlook.runs))
        } else {
            String::new()
        };
        spoken.extend((!share.is_empty()).then(|| format!("day {days}: {share}")));
        let bar = styled(
            if count == most { "bar top" } else { "bar" },
            format!("height:{}px", count * 40 / most),
            Vec::new(),
        );
        div("", kids![span("", &share), bar, span("", &days)])
    };
    let bars = counts.into_iter().enumerate().map(column).collect();
    labelled(
        "chart",
        Some("img"),
        Some(format!("Day of arrival. {}", spoken.join(", "))),
        String::new(),
        bars,
    )
}

fn outlooks(world: &World, rule_set: RuleSetId, Outlooks { by_pace, is_final }: &Outlooks) -> Vec<Node> {
    let (today, axis) = (usize::from(world.day), axis(by_pace));
    let counts_food = rule_set.profile().supplies && !world.on(Switch::NoFood);
    let pace = |(name, outlook): (&str, &Outlook)| {
        let share = |count: u32| percent(f64::from(count) / f64::from(outlook.runs.max(1)));
        let arrival = match (outlook.days_for(0.5), outlook.days_for(0.9)) {
            (Some(half), Some(most)) if half == most => format!("day {}", today + half),
            (Some(half), Some(most)) => {
                format!("day {}, and 90% by day {}", today + half, today + most)
            }
            (Some(half), None) => format!("day {}, if at all", today + half),
            _ => "unlikely to arrive".to_owned(),
        };
        let risks = [
            counts_food.then(|| format!("Food runs out {}", share(outlook.hungry))),
            (!rule_set.profile().supplies).then(|| format!("Hunger bites {}", share(outlook.hungry))),
            rule_set.profile().navigation.then(|| format!("lost {}", share(outlook.lost))),
            Some(format!("exhaustion {}+ {}", Outlook::SERIOUS, share(outlook.exhausted))),
            (outlook.never_arrive() > 0).then(|| format!("never arrives {}", share(outlook.never_arrive()))),
            outlook.rations_for(0.9).filter(|_| counts_food).map(|rations| {
                format!("with foraging, needs {} of {} packed rations", rations, world.supplies.packed)
            }),
        ];
        div(
            "outlook",
            kids![
                element("P", "", kids![text("B", "", name), ": ", arrival.as_str()]),
                chart(outlook, today, axis),
                text("P", "detail", &risks.into_iter().flatten().collect::<Vec<_>>().join(" · ")),
            ],
        )
    };
    let method = format!(
        "{} runs at each pace{}, with the party’s usual jobs and no encounters.{}{}",
        by_pace[0].runs,
        if *is_final { "" } else { " so far" },
        if axis.width > 1 { format!(" Each bar covers {} days.", axis.width) } else { String::new() },
        if counts_food { " That many rations are enough in nine runs out of ten." } else { "" },
    );
    kids![
        rows(names::paces(rule_set).into_iter().zip(by_pace.iter()).map(pace).collect()),
        text("P", "detail", &method)
    ]
}

fn body(model: &Model, rule_set: RuleSetId) -> Vec<Node> {
    match (model.state_to_forecast(), &model.errands.outlooks) {
        (None, _) => kids![hint("A forecast needs a party, and a route with some miles still ahead.")],
        (Some(state), Some(found)) => kids![div(
            if model.errands.outlooks_are_old { "stack old" } else { "stack" },
            outlooks(&state.world, rule_set, found)
        )],
        _ if model.errands.worker_failed => {
            kids![hint("The forecast did not load. It needs one visit online.")]
        }
        _ => kids![hint("Playing the route…")],
    }
}

pub fn forecast_sheet(model: &Model, rule_set: RuleSetId) -> Sheet {
    Sheet::new("Forecast", body(model, rule_set))
}

/// The forecast in a laptop's side column.
pub fn beside(Table { model, view, .. }: Table) -> Option<Node> {
    let rule_set = view.state().game.id();
    (!view.state().world.has_arrived())
        .then(|| div("stack", kids![subheading("If you carry on like this"), body(model, rule_set)]))
}
