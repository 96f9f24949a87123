//! The page's colours.

use quatre_page::Theme;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(raw_module = "./site/theme.js")]
extern "C" {
    #[wasm_bindgen(js_name = showTheme)]
    fn show_theme(choice: &str);
}

pub fn show(theme: Theme) {
    show_theme(match theme {
        Theme::Auto => "auto",
        Theme::Light => "light",
        Theme::Dark => "dark",
    });
}
