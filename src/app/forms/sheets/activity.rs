//! An activity of the table's own.

use super::house::changed;
use super::{Editing, Sheet, free_id, revising};
use crate::app::forms::part::parts;
use crate::app::forms::{Action, Layout, Look, Part};
use crate::app::{Field, Intent, Panel, PanelField};
use crate::rules::expanded::{Activity, OwnActivity, OwnJob, Pace, Standing, Traits};
use crate::rules::{HouseRules, Skill};
use crate::wording::{expanded as words, isolated, names};

pub fn list(rules: &HouseRules) -> Vec<Part> {
    let entry = |own: &OwnActivity| {
        Part::entry(&isolated(&own.name), &words::own_terms(own), Intent::open(Panel::Activity(own.clone())))
    };
    let blank = OwnActivity::blank(free_id(&|id| rules.activity(id).is_some()));
    parts![
        Part::rows(rules.activities.iter().map(entry).collect()),
        Part::group(
            Layout::Buttons,
            vec![Part::button("Add an activity", Intent::open(Panel::Activity(blank)))]
        ),
    ]
}

pub fn sheet(Editing { app, voice, .. }: Editing, own: &OwnActivity) -> Sheet {
    let (rules, job, field) = (&*voice.world.rules, own.job, Field::Panel);
    let with_job = |job| Panel::Activity(OwnActivity { job, ..own.clone() });
    let chip = |name, is_on: bool, other| Action::new(name, Intent::revise(other)).on(is_on);
    let places = vec![
        chip(
            "On the way",
            own.on_the_way,
            Panel::Activity(OwnActivity { on_the_way: !own.on_the_way, ..own.clone() }),
        ),
        chip("In camp", own.in_camp, Panel::Activity(OwnActivity { in_camp: !own.in_camp, ..own.clone() })),
    ];
    let ([first, second], Traits { dangerous, distracting, exhausting, focused }) = (job.skills, job.traits);
    let with_traits = |traits| with_job(OwnJob { traits, ..job });
    let traits = vec![
        chip("Dangerous", dangerous, with_traits(Traits { dangerous: !dangerous, ..job.traits })),
        chip("Distracting", distracting, with_traits(Traits { distracting: !distracting, ..job.traits })),
        chip("Exhausting", exhausting, with_traits(Traits { exhausting: !exhausting, ..job.traits })),
        chip("Focused", focused, with_traits(Traits { focused: !focused, ..job.traits })),
    ];
    let standing = |pace: Pace| {
        revising(
            &format!("{} pace", names::pace(pace)),
            &Standing::ALL,
            &job.standings[pace as usize],
            &|standing| {
                let mut standings = job.standings;
                standings[pace as usize] = standing;
                (names::standing(standing).to_owned(), with_job(OwnJob { standings, ..job }))
            },
        )
    };
    let outcome = |fails: bool, label: &str| {
        let text = &own.outcomes[usize::from(fails)];
        let adding = |list| {
            let mut revised = own.clone();
            revised.outcomes[usize::from(fails)] = list;
            Intent::revise(Panel::Activity(revised))
        };
        parts![
            app.words_box(field(PanelField::Outcome(fails)), label, text).or("Nothing"),
            super::scene::consequences(
                &format!("Add to the {}", if fails { "failure" } else { "success" }),
                text,
                &adding
            )
        ]
    };
    let others = |rules: &mut HouseRules| rules.activities.retain(|other| other.job.id != job.id);
    let parts = parts![
        app.words_box(field(PanelField::Name), "Name", &own.name).or("Gather herbs"),
        Part::choice(Look::Chips, "Where", places),
        Part::grid(parts![
            revising("Skill", &Skill::ALL, &first, &|skill| (
                skill.name().to_owned(),
                with_job(OwnJob { skills: [skill, if second == first { skill } else { second }], ..job })
            )),
            revising("Or else", &Skill::ALL, &second, &|skill| (
                if skill == first { "No other" } else { skill.name() }.to_owned(),
                with_job(OwnJob { skills: [first, skill], ..job })
            )),
            app.number_box(field(PanelField::Dc), "DC", job.dc.map(i32::from), 10).or("Terrain’s"),
        ]),
        Part::choice(Look::Chips, "Traits", traits),
        Part::grid(Pace::ALL.map(standing).into()).filter(|_| own.on_the_way),
        outcome(false, "A success"),
        outcome(true, "A failure"),
        rules.activity(job.id).map(|_| Part::link("Remove", Intent::save(changed(rules, &others)))),
    ];
    let is_taken = rules
        .activities
        .iter()
        .filter(|other| other.job.id != job.id)
        .map(|other| other.name.as_str())
        .chain(Activity::ROLLED.map(|activity| voice.activity(activity)))
        .any(|name| name.eq_ignore_ascii_case(&own.name));
    let save = match () {
        _ if own.name.is_empty() => Intent::Explain("The activity needs a name.".to_owned()),
        _ if is_taken => Intent::Explain("Another activity has that name.".to_owned()),
        _ if !own.on_the_way && !own.in_camp => {
            Intent::Explain("Say where it is done: on the way, in camp, or both.".to_owned())
        }
        _ => Intent::save(changed(rules, &|rules| rules.set_activity(own.clone()))),
    };
    Sheet::new("Your own activity", parts).main("Save", save)
}
