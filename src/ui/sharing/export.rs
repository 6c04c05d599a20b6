//! Export, by file, share sheet or clipboard.

use super::{feedback, file_name};
use crate::browser::{device, files};
use crate::formats::errand::{Answer, Errand};
use crate::ui::app::update;
use crate::ui::model::{Exporting, Job};
use crate::ui::parts::*;

/// Opens the panel, and has the worker write the file meanwhile: a share sheet must open within the tap.
pub fn export(model: &mut Model, what: Exporting) {
    let errand = match &what {
        Exporting::Journeys(ids) => {
            Errand::Export(ids.iter().filter_map(|id| model.fetch(id)).map(|save| save.parcel()).collect())
        }
        Exporting::PlayersCopy => Errand::Export(model.parcel_to_send(false).into_iter().collect()),
        Exporting::Rules => {
            Errand::ExportRules(model.world().map(|world| (*world.rules).clone()).unwrap_or_default())
        }
    };
    model.open_panel(Panel::Export(what));
    model.errands.ask(&errand);
}

fn file(model: &Model) -> Option<(String, &str)> {
    let (Some(Panel::Export(what)), Job::Done(Answer::File(text))) =
        (model.panels.last(), &model.errands.job)
    else {
        return None;
    };
    let listed = |id: &String| model.listing.saves.iter().find(|save| save.0 == *id)?.1.as_ref().ok();
    let title = match what {
        Exporting::Rules => "Wayfare house rules",
        Exporting::Journeys(ids) if ids.len() != 1 => "Wayfare journeys",
        Exporting::Journeys(ids) => model.label().or(listed(&ids[0])).map_or("", |label| &label.name),
        Exporting::PlayersCopy => model.label().map_or("", |label| &label.name),
    };
    Some((file_name(title, "json"), text))
}

fn exported(model: &mut Model, done: bool, words: &str) {
    if let (Some(Panel::Export(Exporting::Journeys(ids))), true) = (model.panels.last().cloned(), done) {
        for id in &ids {
            model.relabel(id, &|label| {
                (label.backed_up_at, label.backup_day) = (Some(device::now()), label.day)
            });
        }
    }
    model.tell(if done { words } else { "That did not go through. Try the download." });
}

pub fn export_sheet(model: &Model, what: &Exporting) -> Sheet {
    let download = |model: &mut Model| {
        let done = file(model).inspect(|(name, text)| files::download(name, text)).is_some();
        exported(model, done, "Downloaded.");
    };
    let share = |model: &mut Model| {
        drop(file(model).inspect(|(name, text)| {
            files::share_file(name, text, |done| update(|model| exported(model, done, "Shared.")))
        }))
    };
    let copy =
        |model: &mut Model| {
            drop(file(model).inspect(|(_, text)| {
                files::copy(text, |done| update(|model| exported(model, done, "Copied.")))
            }))
        };
    let about = match what {
        Exporting::Journeys(_) => {
            "The file holds everything, history and the DM’s secrets included. Import reads it on any device."
        }
        Exporting::PlayersCopy => "The file holds the journey as the players know it.",
        Exporting::Rules => "The file holds these house rules. Import reads it into any journey.",
    };
    let ready = match (file(model), &model.errands.job) {
        (Some((name, text)), _) => div(
            "stack",
            kids![
                hint(&format!("{name}, {} kB", text.len().div_ceil(1000))),
                cluster(kids![
                    button("Download", download),
                    files::can_share().then(|| button("Share", share)),
                    button("Copy", copy)
                ]),
            ],
        ),
        (_, Job::Done(Answer::Refused(problem))) => div(
            "stack",
            kids![
                text("P", "bad", problem),
                button("Download the raw saves", |_| crate::browser::crash::download_saves())
            ],
        ),
        _ => hint("Writing the file…"),
    };
    Sheet::new("Export", kids![para(about), ready, feedback(model)])
}
