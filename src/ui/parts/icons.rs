//! Drawn icons.

use leptos::prelude::*;

#[derive(Clone, Copy)]
pub enum Icon {
    Menu,
    Close,
    More,
    Redo,
    Compass,
    People,
    Signpost,
    Book,
    Scroll,
    Home,
}

impl Icon {
    pub fn drawing(self) -> AnyView {
        let path = match self {
            Self::Menu => "M4 7h16M4 12h16M4 17h16",
            Self::Close => "M6 6l12 12M18 6L6 18",
            Self::More => {
                "M4 8h9m4 0h3M4 16h3m4 0h9M13 8a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 16a2 2 0 1 0 4 0 2 2 0 1 0-4 0"
            }
            Self::Redo => "M15 5l5 5-5 5m5-5H10a5 5 0 0 0 0 10h2",
            Self::Compass => "M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0M16 8l-2.5 5.5L8 16l2.5-5.5z",
            Self::People => {
                "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6m1 3a6 6 0 0 1 4 6"
            }
            Self::Signpost => "M12 3v2m0 5v2m0 5v4M6 5h11l3 2.5-3 2.5H6zM18 12H7l-3 2.5L7 17h11z",
            Self::Book => "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
            Self::Scroll => "M6 3h12v18H6zM9 8h6m-6 4h6m-6 4h3",
            Self::Home => "M15 5l-7 7 7 7",
        };
        view! { <Drawing class="icon" markup=format!(r#"<svg viewBox="0 0 24 24"><path d="{path}"/></svg>"#) /> }.into_any()
    }
}

#[component]
pub fn Drawing(
    class: &'static str,
    /// It must be the app's own, and never hold a user's text.
    markup: String,
) -> AnyView {
    view! { <span class=class aria-hidden="true" inner_html=markup></span> }.into_any()
}
