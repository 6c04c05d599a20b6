//! Carries out the app's requests, and tells it what came of them.

use super::{address, crew, device, files, line, locks, offline, storage};
use crate::app::{Handover, News, Request};

pub fn carry_out(request: Request, tell: fn(News)) {
    match request {
        Request::Errand(ticket, errand) => crew::send(ticket, errand, tell),
        Request::HandOver(way, name, text) => {
            let report = move |done| tell(News::HandedOver(way, done));
            match way {
                Handover::Download => {
                    files::download(&name, &text);
                    report(true);
                }
                Handover::ShareFile => files::share_file(&name, &text, report),
                Handover::ShareLink => files::share_link(&text),
                Handover::Copy => files::copy(&text, report),
            }
        }
        Request::OpenWindow(fragment) => address::open_window(&fragment),
        Request::Lock(name) => locks::take(name, move |name| tell(News::Locked(name))),
        Request::KeepAwake(wanted) => device::keep_awake(wanted),
        Request::Persist => device::ask_to_persist(),
        Request::RememberAudience(audience) => storage::set_tab_audience(audience),
        Request::TakeUpdate => offline::take_update(),
        Request::Darkroom(order) => super::darkroom::develop(order, tell),
        Request::Dial(dial) => line::dial(dial, tell),
        // These are for the screens: they wait for the page to be drawn, or load more of it.
        Request::Focus(_) | Request::ReplaceAddress | Request::LoadSeats | Request::LoadMaps => {}
    }
}
