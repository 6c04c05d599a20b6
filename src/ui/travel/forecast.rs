//! The forecast: the day of arrival at each pace, and what may go wrong on the way.

use crate::app::{App, Intent, Outlooks};
use crate::planner::Outlook;
use crate::rules::{Detail, RuleSetId, Switch};
use crate::ui::parts::{Text, TextButton, each, maybe};
use crate::ui::store::{watch, watch_journey};
use crate::wording::names;
use crate::wording::units::percent;
use leptos::prelude::*;

const MOST_COLUMNS: usize = 8;
/// A range of days needs a wider column.
const MOST_RANGES: usize = 6;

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
    match days <= MOST_COLUMNS {
        true => Axis { first, width: 1, columns: (days + 2).clamp(4, MOST_COLUMNS) },
        false => Axis { first, width: days.div_ceil(MOST_RANGES), columns: MOST_RANGES },
    }
}

#[derive(Clone, PartialEq)]
enum Shown {
    Nothing(&'static str),
    Failed,
    /// With what is at stake at each pace.
    Runs(Outlooks, Start, [String; 3]),
}

/// What the runs set out from.
#[derive(Clone, Copy, PartialEq)]
struct Start {
    rule_set: RuleSetId,
    today: usize,
    has_scenes: bool,
    counts_water: bool,
    /// None where rations are not counted.
    packed: Option<u16>,
}

fn shown(app: &App) -> Shown {
    match (app.state_to_forecast(), &app.forecast.outlooks) {
        (None, _) => Shown::Nothing("A forecast needs a party, and a route with some miles still ahead."),
        (Some(state), Some(outlooks)) => {
            let (rule_set, world) = (state.game.id(), &state.world);
            let counts_food = rule_set.profile().uses(Detail::Supplies) && !world.on(Switch::NoFood);
            Shown::Runs(
                outlooks.clone(),
                Start {
                    rule_set,
                    today: world.day.into(),
                    has_scenes: world.has_scenes(),
                    counts_water: world.on(Switch::Water),
                    packed: counts_food.then_some(world.supplies.packed),
                },
                outlooks
                    .by_pace
                    .each_ref()
                    .map(|outlook| crate::wording::pursuit::stakes(&state, outlook).join(" · ")),
            )
        }
        _ if app.worker.has_failed => Shown::Failed,
        _ => Shown::Nothing("Playing the route…"),
    }
}

#[component]
pub fn Forecast() -> AnyView {
    let (shown, is_old) = (watch(shown), watch(|app| app.forecast.is_old));
    let inside = move || match shown.get() {
        Shown::Nothing(why) => view! { <p class="soft">{why}</p> }.into_any(),
        Shown::Failed => view! {
            <p class="soft">"The forecast did not load. It needs one visit online."</p>
            <TextButton class="quiet" words="Try again" intent=Some(Intent::Retry) />
        }
        .into_any(),
        Shown::Runs(outlooks, start, stakes) => view! { <Runs outlooks start stakes /> }.into_any(),
    };
    view! { <div class=move || if is_old.get() { "stack old" } else { "stack" }>{inside}</div> }.into_any()
}

/// The forecast in a laptop's side column.
#[component]
pub fn ForecastColumn() -> AnyView {
    let is_under_way = watch_journey(|viewing| !viewing.voice.world.has_arrived());
    let is_wanted = watch(|app| app.preferences.shows_forecast);
    let column = || {
        view! {
            <div class="stack">
                <h3>"If you carry on like this"</h3>
                <Forecast />
            </div>
        }
        .into_any()
    };
    (move || maybe((is_wanted.get() && is_under_way.get()).then(column))).into_any()
}

#[component]
fn Runs(outlooks: Outlooks, start: Start, stakes: [String; 3]) -> AnyView {
    let (axis, today) = (axis(&outlooks.by_pace), start.today);
    let pace = |((name, outlook), stakes): ((&'static str, &Outlook), String)| {
        let arrival = match (outlook.days_for(0.5), outlook.days_for(0.9)) {
            (Some(half), Some(most)) if half == most => format!(": day {}", today + half),
            (Some(half), Some(most)) => format!(": day {}, and 90% by day {}", today + half, today + most),
            (Some(half), None) => format!(": day {}, if at all", today + half),
            _ => ": unlikely to arrive".to_owned(),
        };
        let arrival = if stakes.is_empty() { arrival } else { format!("{arrival} · {stakes}") };
        view! {
            <div class="outlook">
                <p>
                    <b>{name}</b>
                    {arrival}
                </p>
                <Chart outlook today axis />
                <p class="detail">{risks(outlook, start)}</p>
            </div>
        }
        .into_any()
    };
    let method = format!(
        "{} runs at each pace{}, {}with the party’s usual jobs and {}.{}",
        outlooks.by_pace[0].runs,
        if outlooks.is_final { "" } else { " so far" },
        if outlooks.starts_with_draft { "first with the step as it is filled in, and then " } else { "" },
        if start.has_scenes {
            "what scenes cost on average, each played by its first choice, but no fights"
        } else {
            "no scenes"
        },
        if start.packed.is_some() { " That many rations are enough in nine runs out of ten." } else { "" },
    );
    let paces = each(names::paces(start.rule_set).into_iter().zip(outlooks.by_pace.iter()).zip(stakes), pace);
    view! {
        <div class="card rows">{paces}</div>
        <p class="detail">{method}</p>
    }
    .into_any()
}

fn risks(outlook: &Outlook, Start { rule_set, packed, counts_water, .. }: Start) -> String {
    let (profile, share) =
        (rule_set.profile(), |count: u32| percent(f64::from(count) / f64::from(outlook.runs.max(1))));
    let risks = [
        packed.map(|_| format!("Food runs out {}", share(outlook.hungry))),
        (!profile.uses(Detail::Supplies)).then(|| format!("Hunger bites {}", share(outlook.hungry))),
        counts_water.then(|| format!("water runs short {}", share(outlook.thirsty))),
        profile.uses(Detail::Straying).then(|| format!("lost {}", share(outlook.lost))),
        Some(format!("exhaustion {}+ {}", Outlook::SERIOUS, share(outlook.exhausted))),
        (outlook.never_arrive() > 0).then(|| format!("never arrives {}", share(outlook.never_arrive()))),
        packed.map(|packed| match outlook.rations_for(0.9) {
            Some(needed) if needed <= packed.into() => {
                format!("needs {needed} packed rations, and has {packed}")
            }
            Some(needed) => format!("needs {needed} packed rations; with {packed}, more hands must forage"),
            None => "no amount of rations will do".to_owned(),
        }),
    ];
    risks.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

#[component]
fn Chart<'a>(outlook: &'a Outlook, today: usize, axis: Axis) -> AnyView {
    let Axis { first, width, columns } = axis;
    let mut counts = vec![0; columns];
    for (days, count) in outlook.arrivals.iter().enumerate() {
        counts[(days.saturating_sub(first) / width).min(columns - 1)] += count;
    }
    let (most, mut spoken) = (counts.iter().copied().max().unwrap_or(0).max(1), Vec::new());
    let bars = each(counts.into_iter().enumerate(), |(place, count)| {
        let day = today + first + place * width;
        let days = match width {
            _ if place + 1 == columns => format!("{day}+"),
            1 => day.to_string(),
            _ => format!("{day}–\u{200b}{}", day + width - 1),
        };
        let share = if count * 200 >= outlook.runs {
            percent(f64::from(count) / f64::from(outlook.runs))
        } else {
            String::new()
        };
        spoken.extend((!share.is_empty()).then(|| format!("day {days}: {share}")));
        let (class, style) =
            (if count == most { "bar top" } else { "bar" }, format!("height:{}px", count * 40 / most));
        view! {
            <div>
                <Text class="" text=&share />
                <div class=class style=style></div>
                <Text class="" text=&days />
            </div>
        }
        .into_any()
    });
    view! {
        <div class="chart" role="img" aria-label=format!("Day of arrival. {}", spoken.join(", "))>
            {bars}
        </div>
    }
    .into_any()
}
