use qrcodegen::QrCodeEcc;

use crate::{friend::words, prelude::*};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

/// `text` as a QR code. It is black on white in both themes, since some scanners read nothing else.
#[component]
pub fn QrCode(text: String) -> impl IntoView {
    let code = qrcodegen::QrCode::encode_text(&text, QrCodeEcc::Medium).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let squares: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE))
        .collect();
    let side = code.size() + 2 * QUIET_ZONE;
    Some(view! {
        <svg
            class="qr-code"
            role="img"
            aria-label=words::INVITATION.tracked()
            viewBox=format!("0 0 {side} {side}")
        >
            <path d=squares></path>
        </svg>
    })
}
