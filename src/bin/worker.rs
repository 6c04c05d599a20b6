//! The web worker, for the forecast and other heavy or rarely used code.

fn main() {
    #[cfg(target_arch = "wasm32")]
    wayfare::browser::worker::serve();
}
