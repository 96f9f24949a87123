//! Where the program is cut between its features. Each is downloaded when it is first opened.

use crate::{
    analysis, apprentice, friend, help, history, learn, people, platform::chunk::chunks,
    prelude::*, review, ui::Draw,
};

chunks! {
    friend: ROOM: Draw = || view! { <friend::RoomControls /> }.into_any();
    friend: FRIENDS: Draw = || view! { <friend::Friends /> }.into_any();
    friend: OPEN_ROOM: fn() = || _ = friend::live_room();
    review: REVIEW: Draw = || view! { <review::Review /> }.into_any();
    tools: ANALYSIS: Draw = || view! { <learn::BackToPuzzle /> <analysis::Analysis /> }.into_any();
    learn: LEARN: Draw = || view! { <learn::Learn /> }.into_any();
    learn: PUZZLES: Draw = || view! { <learn::Puzzles /> }.into_any();
    tools: HISTORY: Draw = || view! { <history::History friends=FRIENDS paste=analysis::paste_form /> }.into_any();
    tools: APPRENTICE: Draw = || view! { <apprentice::Apprentice /> }.into_any();
    tools: OPEN_TRAINER: fn() = || _ = apprentice::trainer();
    learn: PEOPLE: Draw = || view! { <people::PeoplePage /> }.into_any();
    learn: HELP: Draw = || view! { <help::Help /> }.into_any();
}
