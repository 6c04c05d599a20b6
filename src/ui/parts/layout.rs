//! Elements that only hold things.

use leptos::prelude::*;

/// A piece of a screen. It is one pointer wide, since screens are mostly code that moves nodes about.
pub struct Node(Box<AnyView>);

impl Node {
    pub fn view(self) -> AnyView {
        *self.0
    }
}

pub(super) trait Boxed: IntoAny + Sized {
    fn boxed(self) -> Node {
        Node(Box::new(self.into_any()))
    }
}

impl<T: IntoAny> Boxed for T {}

pub(super) fn views(nodes: Vec<Node>) -> Vec<AnyView> {
    nodes.into_iter().map(Node::view).collect()
}

/// Something that takes one place among its siblings, even when it is absent or many. Screens are
/// redrawn place by place, so this is what keeps a field's focus while a warning appears above it.
pub trait Child {
    fn node(self) -> Node;
}

impl Child for Node {
    fn node(self) -> Node {
        self
    }
}

impl Child for Option<Node> {
    fn node(self) -> Node {
        self.unwrap_or_else(|| ().boxed())
    }
}

impl Child for Vec<Node> {
    fn node(self) -> Node {
        views(self).boxed()
    }
}

impl Child for &str {
    fn node(self) -> Node {
        self.to_owned().boxed()
    }
}

/// `tag` is in capitals, as the DOM reports it; otherwise Leptos would replace the element each time.
pub fn element(tag: &'static str, class: &'static str, children: Vec<Node>) -> Node {
    leptos::html::custom(tag).class(class).child(views(children)).boxed()
}

pub fn text(tag: &'static str, class: &'static str, text: &str) -> Node {
    leptos::html::custom(tag).class(class).child(text.to_owned()).boxed()
}

pub fn div(class: &'static str, children: Vec<Node>) -> Node {
    element("DIV", class, children)
}

pub fn span(class: &'static str, words: &str) -> Node {
    text("SPAN", class, words)
}

/// A user's own text, which may run right to left.
pub fn name(class: &'static str, words: &str) -> Node {
    text("BDI", class, words)
}

pub fn para(words: &str) -> Node {
    text("P", "", words)
}

pub fn hint(words: &str) -> Node {
    text("P", "soft", words)
}

pub fn card(children: Vec<Node>) -> Node {
    div("card", children)
}

/// A card whose children are rows, with a line between each.
pub fn rows(children: Vec<Node>) -> Node {
    div("card rows", children)
}

/// Side by side, wrapping where there is no room.
pub fn cluster(children: Vec<Node>) -> Node {
    div("cluster", children)
}

/// Fields in as many columns as fit.
pub fn grid(children: Vec<Node>) -> Node {
    div("grid", children)
}

pub fn subheading(words: &str) -> Node {
    text("H3", "", words)
}

/// A screen's heading, which takes the focus after each step, and something to stand beside it.
pub fn heading(words: &str, beside: Option<Node>) -> Node {
    let words = words.to_owned();
    view! { <div class="heading"><h2 tabindex="-1">{words}</h2>{beside.node().view()}</div> }.boxed()
}

/// An element with a role and a name for assistive technology, and an inline style.
pub fn labelled(
    class: &'static str,
    role: Option<&'static str>,
    label: Option<String>,
    style: String,
    children: Vec<Node>,
) -> Node {
    view! { <div class=class role=role aria-label=label style=style>{views(children)}</div> }.boxed()
}

pub fn group(class: &'static str, label: &str, children: Vec<Node>) -> Node {
    labelled(class, Some("group"), Some(label.to_owned()), String::new(), children)
}

pub fn styled(class: &'static str, style: String, children: Vec<Node>) -> Node {
    labelled(class, None, None, style, children)
}

/// A region that screen readers announce as it changes: `role` is "status" or "alert".
pub fn live(class: &'static str, role: &'static str, children: Vec<Node>) -> Node {
    labelled(class, Some(role), None, String::new(), children)
}

/// `markup` must be the app's own, and never hold a user's text.
pub fn drawing(class: &'static str, markup: String) -> Node {
    view! { <span class=class aria-hidden="true" inner_html=markup></span> }.boxed()
}

/// The first row holds the headings. It scrolls sideways by itself on a narrow screen.
pub fn table(caption: &str, cells: &[Vec<String>]) -> Node {
    let row = |(index, row): (usize, &Vec<String>)| {
        element(
            "TR",
            "",
            row.iter().map(|cell| text(if index == 0 { "TH" } else { "TD" }, "", cell)).collect(),
        )
    };
    let table = element("TABLE", "", vec![element("TBODY", "", cells.iter().enumerate().map(row).collect())]);
    let caption = caption.to_owned();
    view! { <div class="table" tabindex="0" role="group" aria-label=caption>{table.view()}</div> }.boxed()
}

/// Words that a screen reader already gets from the control beside them.
pub fn echo(words: &str) -> Node {
    let words = words.to_owned();
    view! { <span aria-hidden="true">{words}</span> }.boxed()
}
