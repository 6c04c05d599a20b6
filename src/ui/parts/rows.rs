//! The parts of a form that are laid out as rows.

use super::buttons::more;
use super::choices::group;
use super::fields::{Input, Mistake, Sign};
use super::prose::{Total, phrase};
use super::{Button, Para, Pips, Text, draw, each, maybe};
use crate::app::forms::{Action, Look, Meter, NameRow, Part, RollEnd, RollRow, Rota, RotaRow, StageRow};
use crate::wording::Phrase;
use leptos::prelude::*;

/// A row that ends in a number: who, what and why, and then the total or the box to type it in.
#[component]
pub fn NumberRow<'a>(who: &'a str, job: AnyView, end: AnyView, children: Children) -> AnyView {
    view! {
        <div class="row">
            <div class="grow">
                <div class="who">
                    <bdi class="title">{who.to_owned()}</bdi>
                    {job}
                </div>
                {children()}
            </div>
            {end}
        </div>
    }
    .into_any()
}

pub fn job_name(phrases: &[Phrase]) -> AnyView {
    view! { <span class="job">{each(phrases, phrase)}</span> }.into_any()
}

#[component]
pub fn Roll<'a>(row: &'a RollRow) -> AnyView {
    let job =
        row.job.as_ref().map(|job| if let Part::Text(_, name) = job { job_name(&name.0) } else { draw(job) });
    let (end, mistake) = match &row.end {
        RollEnd::Nothing => (None, None),
        RollEnd::Blind => (Some(view! { <Text class="die blind" text="blind" /> }.into_any()), None),
        RollEnd::Score(value) => (Some(view! { <Total value /> }.into_any()), None),
        RollEnd::Call(text_box, ruling) => {
            let ruling = maybe(ruling.as_ref().map(|ruling| more("icon-button slim", ruling)));
            (
                Some(
                    view! {
                        <div class="end">
                            <Sign text_box />
                            {ruling}
                            <Input text_box />
                        </div>
                    }
                    .into_any(),
                ),
                Some(view! { <Mistake text_box /> }.into_any()),
            )
        }
    };
    let within = (!row.within.is_empty()).then(|| each(&row.within, draw).into_any());
    let (beside, below) = match &row.within[..] {
        [Part::Choice(choice)] if choice.look == Look::Inline => {
            (within.map(|choice| view! { <span class="within">{choice}</span> }.into_any()), None)
        }
        _ => (None, within.map(|parts| view! { <div class="stack particulars">{parts}</div> }.into_any())),
    };
    let seat = row.seat.map(|seat| {
        let (class, label) =
            [("seat ready", "ready"), ("seat", "choosing"), ("seat away", "away")][seat as usize];
        view! { <span class=class role="img" aria-label=label title=label></span> }.into_any()
    });
    let job = vec![maybe(seat), maybe(job), maybe(beside)].into_any();
    let inside =
        vec![view! { <Para class="detail" line=&row.detail /> }.into_any(), maybe(below), maybe(mistake)];
    view! {
        <NumberRow who=&row.who job end=maybe(end)>
            {inside}
        </NumberRow>
    }
    .into_any()
}

#[component]
pub fn Track<'a>(meter: &'a Meter) -> AnyView {
    view! {
        <div class="row">
            <div class="grow">
                <span class="title">{phrase(&meter.title)}</span>
                <Text class=if meter.level == 0 { "detail" } else { "detail bad" } text=&meter.effects />
            </div>
            <Pips label=meter.label level=meter.level />
        </div>
    }
    .into_any()
}

#[component]
pub fn NightRota<'a>(rota: &'a Rota) -> AnyView {
    let head = |text: &str| view! { <Text class="head" text /> }.into_any();
    let watch = |watch: &Action| {
        let words = watch.words.clone();
        view! {
            <Button class="cell" pressed=watch.is_on label=watch.label.clone() intent=watch.intent.clone()>
                {words}
            </Button>
        }
        .into_any()
    };
    let row = |row: &RotaRow| {
        let Action { words, detail, intent, .. } = row.evening.clone();
        let class = if row.is_overworked { "inline-select bad" } else { "inline-select" };
        view! {
            <Button class="evening" intent>
                <bdi class="title">{words}</bdi>
                <Text class text=&detail />
            </Button>
            {each(&row.watches, watch)}
        }
        .into_any()
    };
    view! {
        <div class="rota-frame">
            <div
                class="card rota"
                role="group"
                aria-label="The night’s rota"
                style=format!("--watches:{}", rota.watches.len())
            >
                {head("Evening activities")}
                {each(&rota.watches, |hours| head(hours))}
                {each(&rota.rows, row)}
            </div>
        </div>
    }
    .into_any()
}

#[component]
pub fn MemberName<'a>(row: &'a NameRow) -> AnyView {
    let kind = row.kind.map(|text| view! { <Text class="soft" text /> }.into_any());
    view! {
        <div>
            <div class="split">
                <Input text_box=&row.name />
                {maybe(kind)}
                {more("icon-button", &row.details)}
            </div>
            <Mistake text_box=&row.name />
        </div>
    }
    .into_any()
}

#[component]
pub fn OpenStage<'a>(row: &'a StageRow) -> AnyView {
    let Action { words, detail, .. } = &row.details;
    let inside = view! {
        <div class="heading">
            <span class="grow">
                <Text class="title" text=words />
                <Text class="detail" text=detail />
            </span>
            {more("icon-button", &row.details)}
        </div>
        <div class="grid three">{each(&row.fields, draw)}</div>
    };
    group("outlook", words, vec![inside.into_any()])
}
