use std::sync::LazyLock;

use leptos::prelude::*;
use quatre_club::Opponent;
use quatre_web::{
    Live,
    ui::{
        Choices,
        i18n::{Text, players},
    },
};

static OFFERED: LazyLock<Vec<Opponent>> = LazyLock::new(|| {
    Opponent::all()
        .filter(|opponent| opponent.level().is_some())
        .collect()
});

#[component]
pub fn DifficultyPicker(
    name: &'static str,
    legend: Text,
    chosen: Live<Opponent>,
    on_choose: Callback<Opponent>,
) -> impl IntoView {
    view! {
        <Choices name legend options=OFFERED.as_slice() label=players::opponent chosen on_choose />
    }
}
