use std::ops::RangeInclusive;

use quatre_engine::rules::Rules;

use crate::{
    i18n::{Text, rules, text},
    play::words::settings as words,
    prelude::*,
    state::drafting::Drafting,
    ui::Switch,
};

const NAMED: [(Text, &str); 6] = [
    (text("Petite", "Small"), "5x4"),
    (text("Classique", "Classic"), "7x6"),
    (text("Grande", "Large"), "8x7"),
    (text("Géante", "Giant"), "9x7"),
    (text("Cinq en ligne", "Five in a row"), "9x7c5"),
    (text("PopOut", "PopOut"), "7x6p"),
];

fn named() -> impl Iterator<Item = (Text, Rules)> {
    NAMED
        .into_iter()
        .filter_map(|(name, rules)| Some((name, rules.parse().ok()?)))
}

/// The board and the rules. It stays folded for whoever plays the classic game.
#[component]
pub fn RulesPicker(drafting: Drafting) -> impl IntoView {
    let chosen = memo(move || drafting.setup.read().rules);
    let choose = drafting.setter(|setup, rules| setup.rules = rules);
    let name = move || {
        named()
            .find(|&(_, rules)| rules == chosen.get())
            .map(|(name, _)| name.to_string())
    };
    let radio = move |(name, rules): (Text, Rules)| {
        view! {
            <label>
                <input
                    type="radio"
                    name="rules"
                    prop:checked=tracked(move || chosen.get() == rules)
                    on:change=move |_| choose.run(rules)
                />
                <span>
                    <Picture rules />
                    {name.tracked()}
                    " "
                    <small>{format!("{}×{}", rules.width(), rules.height())}</small>
                </span>
            </label>
        }
    };
    view! {
        <details class="rules-picker fold" open=!chosen.get_untracked().is_classic()>
            <summary>
                {tracked(move || view! { <Picture rules=chosen.get() /> }.into_any())}
                {tracked(move || words::board(
                    &name().unwrap_or_else(|| rules::name(chosen.get())),
                ))}
            </summary>
            <fieldset class="choices">
                <legend class="visually-hidden">{words::RULES.tracked()}</legend>
                <div>{named().map(radio).collect_view()}</div>
            </fieldset>
            <details class="fold" open=untrack(name).is_none()>
                <summary>{words::CUSTOM.tracked()}</summary>
                <Custom chosen choose />
            </details>
            <p class="aside" hidden=tracked(move || chosen.get().is_classic())>
                {tracked(move || {
                    format!("{} {}", rules::how_to_play(chosen.get()), words::CLASSIC_ONLY)
                })}
            </p>
        </details>
    }
}

#[component]
fn Custom(chosen: Memo<Rules>, choose: Callback<Rules>) -> impl IntoView {
    let parts = move || {
        chosen.with(|rules| {
            [
                rules.width(),
                rules.height(),
                rules.line(),
                rules.has_pops().into(),
            ]
        })
    };
    let change = move |index: usize, value| {
        let mut parts = untrack(parts);
        parts[index] = value;
        let [width, height, line, pops] = parts;
        // Five in a row gives way where it no longer fits.
        let rules =
            Rules::new(width, height, line, pops == 1).or(Rules::new(width, height, 4, pops == 1));
        rules.into_iter().for_each(|rules| choose.run(rules));
    };
    let menu = move |label: Text, index: usize, range: RangeInclusive<usize>| {
        let option = move |value: usize| {
            view! {
                <option prop:selected=tracked(move || {
                    parts()[index] == value
                })>{value.to_string()}</option>
            }
        };
        view! {
            <label>
                <span>{label.tracked()}</span>
                <select on:change=move |event| {
                    event_target_value(&event)
                        .parse()
                        .into_iter()
                        .for_each(|value| change(index, value));
                }>{range.map(option).collect_view()}</select>
            </label>
        }
    };
    view! {
        <div class="sizes">
            {menu(words::COLUMNS, 0, Rules::WIDTHS)} {menu(words::ROWS, 1, Rules::HEIGHTS)}
        </div>
        <When is=tracked(move || parts()[0].max(parts()[1]) >= 5)>
            <Switch
                label=words::FIVE
                on=tracked(move || parts()[2] == 5)
                on_toggle=Callback::new(move |on| change(2, 4 + usize::from(on)))
            />
        </When>
        <Switch
            label=words::POPS
            on=tracked(move || parts()[3] == 1)
            on_toggle=Callback::new(move |on: bool| change(3, on.into()))
        />
    }
}

/// The board to scale with a winning line on it and, in PopOut, a disc on its way out.
#[component]
fn Picture(rules: Rules) -> impl IntoView {
    let (left, bottom) = ((10 - rules.width()) as f32 / 2.0, 7.5);
    let dot = |column: usize, row: f32| {
        format!("M{} {}h0", left + column as f32 + 0.5, bottom - row - 0.5)
    };
    let holes =
        (0..rules.cells()).map(|index| dot(index % rules.width(), (index / rules.width()) as f32));
    let line = (0..rules.line()).map(|nth| dot(nth, nth as f32));
    let frame = format!(
        "M{left} {bottom}h{0}v-{1}h-{0}z",
        rules.width(),
        rules.height()
    );
    view! {
        <svg viewBox="0 0 10 9" aria-hidden="true">
            <path class="frame" d=frame />
            <path class="holes" d=String::from_iter(holes) />
            <path class="red" d=String::from_iter(line) />
            <path
                class="yellow"
                d=if rules.has_pops() { dot(5, -1.1) + &dot(5, 0.0) } else { String::new() }
            />
        </svg>
    }
}
