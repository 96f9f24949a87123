use quatre_club::route::{Route, Versus, View};
use quatre_engine::{
    Column, Game,
    reader::{self, Form, ReadError},
};
use web_sys::{KeyboardEvent, SubmitEvent};

use super::words::paste as words;
use crate::{
    coach::words::marks,
    i18n::common,
    prelude::*,
    state::address,
    ui::{Button, Diagram, Scene, Switch},
};

/// The text is read again at each keystroke, and a person can choose among only so many games.
const MAX_BYTES: usize = 10_000;
const MOST_FAULTS_SHOWN: usize = 3;

/// What a pasted text holds.
#[derive(Clone, Default, PartialEq)]
struct Pasted {
    /// Each game, and each other way to read one.
    games: Vec<(Game, Form)>,
    /// The lines that could not be read.
    faults: Vec<(usize, ReadError)>,
    is_too_long: bool,
}

impl Pasted {
    fn read(text: &str) -> Self {
        let mut pasted = Self {
            is_too_long: text.len() > MAX_BYTES,
            ..Self::default()
        };
        for entry in if pasted.is_too_long {
            Vec::new()
        } else {
            reader::read(text)
        } {
            match entry.reading {
                Ok(reading) => {
                    pasted.games.push((reading.game, reading.form));
                    pasted
                        .games
                        .extend(reading.alternative.map(|game| (game, Form::Columns)));
                }
                Err(cause) => pasted.faults.push((entry.line, cause)),
            }
        }
        pasted
    }

    fn complaint(&self) -> String {
        match &self.faults[..] {
            _ if self.is_too_long => words::TOO_LONG.to_string(),
            [(_, cause)] if self.games.is_empty() => words::read_error(*cause),
            faults => {
                let mut faults = faults.to_vec();
                faults.sort_by_key(|(_, cause)| *cause == ReadError::NotAGame);
                let told = faults
                    .into_iter()
                    .take(MOST_FAULTS_SHOWN)
                    .map(|(line, cause)| words::on_line(line, cause));
                told.collect::<Vec<_>>().join(" ")
            }
        }
    }
}

/// The game that `game` stands for if its columns were counted from 0.
fn shifted(game: &Game) -> Option<Game> {
    let mut shifted = Game::new();
    for column in game.moves() {
        shifted.play(Column::from_index(column.index() + 1)?).ok()?;
    }
    Some(shifted)
}

/// A field for a game in any notation, with a preview. It leads to the analysis board, or to play.
#[component]
pub fn PasteForm(
    /// Called just before it leads away.
    #[prop(optional)]
    on_open: Option<Callback<()>>,
) -> impl IntoView {
    let (text, choice, from_zero) = (
        RwSignal::new(String::new()),
        RwSignal::new(0),
        RwSignal::new(false),
    );
    let was_submitted = RwSignal::new(false);
    let invitation = memo(move || {
        let views = text
            .get()
            .split_whitespace()
            .flat_map(str::parse::<Route>)
            .map(|route| route.view)
            .collect::<Vec<_>>();
        views.into_iter().find(|view| matches!(view, View::Room(_)))
    });
    let pasted = memo(move || match invitation.get() {
        Some(_) => Pasted::default(),
        None => Pasted::read(&text.read()),
    });
    let as_written = memo(move || pasted.read().games.get(choice.get()).cloned());
    let as_shifted = move || {
        let is_digits = !text.read().contains(char::is_alphabetic);
        as_written
            .get()
            .filter(|&(_, form)| form == Form::Columns && is_digits)
            .and_then(|(game, _)| shifted(&game))
    };
    let chosen = memo(move || match as_shifted().filter(|_| from_zero.get()) {
        Some(game) => Some((game, Form::FromZero)),
        None => as_written.get(),
    });
    // The reader gives a link's game. A link to this site may say more.
    let route = move || {
        let text = text.read_untracked();
        let mut routes = text.split_whitespace().flat_map(str::parse::<Route>);
        routes
            .find(|route| *route != Route::default())
            .unwrap_or_default()
    };
    let leave = move |view: View| {
        on_open.inspect(|on_open| on_open.run(()));
        address::go(&view);
    };
    let analyse = move || match (chosen.get_untracked(), route().view) {
        // A link to an analysis keeps its side and its variations.
        (Some((game, _)), View::Analysis(page)) if page.moves.0.as_ref() == Ok(&game) => {
            leave(View::Analysis(page));
        }
        (Some((game, _)), _) => leave(View::analysis(game)),
        (None, _) => invitation
            .get_untracked()
            .map_or_else(|| was_submitted.set(true), leave),
    };
    let play = move |()| {
        let route = route();
        let versus: Option<Versus> = match route.view {
            View::PlayFrom(link) => link.versus,
            _ => route.link.and_then(|link| link.versus),
        };
        chosen
            .get_untracked()
            .into_iter()
            .for_each(|(game, _)| leave(View::play_from(game, versus)));
    };
    let on_enter = move |event: KeyboardEvent| {
        // While a grid is being typed there is no game yet, and Enter starts its next row.
        if event.key() == "Enter" && !event.shift_key() && pasted.read_untracked().games.len() == 1
        {
            event.prevent_default();
            analyse();
        }
    };
    let complaint = move || match pasted.read().complaint() {
        none if none.is_empty() && was_submitted.get() => words::NOTHING.to_string(),
        complaint => complaint,
    };
    let option = move |(index, (game, _)): (usize, (Game, Form))| {
        view! {
            <label>
                <input
                    type="radio"
                    name="pasted-game"
                    prop:checked=tracked(move || choice.get() == index)
                    on:change=move |_| choice.set(index)
                />
                <span>{words::choice(&game)}</span>
            </label>
        }
    };
    let picture = move || {
        let scene = Scene::of(&chosen.get().map(|(game, _)| game).unwrap_or_default());
        let description = marks::describe(&scene);
        view! { <Diagram scene description=tracked(move || description.clone()) /> }
    };
    view! {
        <form
            class="paste"
            on:submit=move |event: SubmitEvent| {
                event.prevent_default();
                analyse();
            }
        >
            <label for="pasted">{words::LABEL.tracked()}</label>
            <textarea
                id="pasted"
                rows="2"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                aria-describedby="pasted-notation"
                on:keydown=on_enter
                on:input=move |event| {
                    text.set(event_target_value(&event));
                    choice.set(0);
                    was_submitted.set(false);
                }
            ></textarea>
            <div class="actions">
                <button type="submit" class="button primary">
                    {tracked(move || {
                        invitation
                            .get()
                            .map_or(common::ANALYSE, |_| words::OPEN_INVITATION)
                            .to_string()
                    })}
                </button>
                <Button
                    label=words::PLAY_FROM_HERE
                    on_press=Callback::new(play)
                    enabled=tracked(move || {
                        chosen.get().is_some_and(|(game, _)| game.outcome().is_none())
                    })
                />
            </div>
            <p class="error" role="alert">
                {tracked(complaint)}
            </p>
            <fieldset class="pasted-games" hidden=tracked(move || pasted.read().games.len() < 2)>
                <legend>{words::WHICH.tracked()}</legend>
                {tracked(move || {
                    pasted.get().games.into_iter().enumerate().map(option).collect_view()
                })}
            </fieldset>
            <div class="pasted-preview" hidden=tracked(move || chosen.read().is_none())>
                {tracked(picture)}
                <p aria-live="polite">
                    {tracked(move || {
                        chosen
                            .get()
                            .map(|(game, form)| words::preview(&game, form))
                            .unwrap_or_default()
                    })}
                </p>
            </div>
            <div hidden=tracked(move || as_shifted().is_none())>
                <Switch
                    label=words::FROM_ZERO
                    on=tracked(move || from_zero.get())
                    on_toggle=Callback::new(move |on| from_zero.set(on))
                />
            </div>
            <p class="aside" id="pasted-notation">
                {words::NOTATION.tracked()}
            </p>
        </form>
    }
}
