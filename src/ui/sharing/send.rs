//! Sending a journey to another device, in a link or a QR code.

use super::{copy, export, feedback};
use crate::browser::{address, files};
use crate::formats::errand::{Answer, Errand};
use crate::formats::link;
use crate::ui::model::{Exporting, Job};
use crate::ui::parts::*;
use crate::ui::shell::Table;
use std::rc::Rc;

pub fn prepare(model: &mut Model, for_dm: bool) {
    model.swap_panel(Panel::Send(for_dm));
    let may_fit = model.view().is_some_and(|view| view.last_move().end <= link::MOST_STEPS);
    let link = may_fit
        .then(|| model.parcel_to_send(for_dm))
        .flatten()
        .and_then(|parcel| link::write(&address::base(), &parcel));
    if let Some(link) = link.clone().filter(|link| link.len() <= link::SCANS_EASILY) {
        model.errands.ask(&Errand::QrCode(link));
    }
    model.errands.link = link;
}

pub fn send_sheet(Table { model, view, .. }: Table, for_dm: bool) -> Sheet {
    let copies = [("The DM’s copy", "with its secrets"), ("Players’ copy", "without secrets")];
    let code = match &model.errands.job {
        Job::Done(Answer::QrCode(size, path)) => {
            let side = size + 8;
            let svg = format!(
                r##"<svg viewBox="-4 -4 {side} {side}" shape-rendering="crispEdges"><path fill="#fff" d="M-4 -4h{side}v{side}h-{side}z"/><path d="{path}"/></svg>"##
            );
            labelled(
                "qr",
                Some("img"),
                Some("QR code of the link".to_owned()),
                String::new(),
                kids![drawing("", svg)],
            )
        }
        Job::Waiting => hint("Drawing the code…"),
        _ => hint("This journey is too long for a QR code that scans easily."),
    };
    let file = move |model: &mut Model| {
        export(
            model,
            if for_dm {
                Exporting::Journeys(model.address.journey().map(str::to_owned).into_iter().collect())
            } else {
                Exporting::PlayersCopy
            },
        )
    };
    let ways = match model.errands.link.clone() {
        Some(link) => {
            let (shared, shown) = (link.clone(), link.clone());
            div(
                "stack",
                kids![
                    code,
                    cluster(kids![
                        button("Copy the link", move |_| copy(&link)),
                        files::can_share()
                            .then(|| button("Share the link", move |_| files::share_link(&shared))),
                        button("As a file", file)
                    ]),
                    fold(model, "link", "Show the link", &|| kids![text("P", "link-text", &shown)]),
                ],
            )
        }
        None => div(
            "stack",
            kids![
                para("This journey is too long for a link. Send it as a file instead."),
                cluster(kids![button("As a file", file)])
            ],
        ),
    };
    Sheet::new(
        "Send to another device",
        kids![
            para(
                "One device runs a journey. The other gets a copy of it as it is now, and the two do not stay in step."
            ),
            view.is_dm().then(|| segments(
                "segments",
                "Which copy",
                &copies,
                Some(usize::from(!for_dm)),
                Rc::new(|model, index| prepare(model, index == 0))
            )),
            ways,
            feedback(model),
        ],
    )
}
