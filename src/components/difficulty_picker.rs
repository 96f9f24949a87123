use leptos::prelude::*;
use quatre_engine::Level;
use quatre_web::{
    Live,
    components::Choices,
    i18n::{Text, common},
};

#[component]
pub fn DifficultyPicker(
    name: &'static str,
    legend: Text,
    chosen: Live<Level>,
    on_choose: Callback<Level>,
) -> impl IntoView {
    view! { <Choices name legend options=&Level::ALL label=common::level chosen on_choose /> }
}
