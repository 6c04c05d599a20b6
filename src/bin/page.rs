//! The app's page.

fn main() {
    #[cfg(target_arch = "wasm32")]
    wayfare::ui::start();
}
