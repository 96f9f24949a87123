use quatre_club::{
    Name, Opponent,
    learning::{NextStep, Notebook},
};
use quatre_engine::{
    Game, Player,
    course::Topic,
    ladder::{Rating, Rung},
};

use super::course::title;
use crate::{
    i18n::{Text, common, players, plural_s, text},
    prelude::*,
};

pub const NEXT_STEP: Text = text("À faire en 5 minutes", "Your next 5 minutes");
pub const GO: Text = text("C’est parti", "Let’s go");
pub const MISTAKES: Text = text("Mes erreurs", "My mistakes");
pub const PRACTICE_DETAIL: Text = text(
    "Contre Difficile, avec le coach",
    "Against Hard, with the coach",
);
pub const PUZZLES_DETAIL: Text = text("Un nouveau chaque jour", "A new one every day");
pub const START: Text = text("Commencer", "Start");
pub const RESUME: Text = text("Reprendre", "Carry on");
pub const MORE_PUZZLES: Text = text("Défis sur ce thème", "Puzzles on this idea");
pub const SEE_THE_LESSON: Text = text("Voir la leçon", "See the lesson");
pub const FROM_YOUR_GAME: Text = text(
    "Cette position vient d’une de vos parties\u{a0}: il y avait mieux à jouer.",
    "This position is from one of your games: there was a better move.",
);
pub const WEAKNESS: Text = text(
    "Cette leçon corrige une de vos erreurs\u{a0}:",
    "This lesson puts right one of your mistakes:",
);
pub const WHAT_COUNTS: Text = text(
    "Une victoire avec de l’aide (indice, coup annulé, aide de la grille) rapporte un tiers des points. Quitter une partie que vous êtes en train de perdre compte comme une défaite.",
    "A win with help (a hint, an undo, or the board’s warnings) earns a third of the points. A game left while you are behind counts as lost.",
);

fn name_of(rung: Rung) -> String {
    players::opponent(Opponent::Rung(rung))
}

pub fn next_step(step: NextStep) -> String {
    match step {
        NextStep::Mistakes(count) => {
            let s = plural_s(count);
            tr!(
                "Corrigez {count}\u{a0}erreur{s} de vos parties",
                "Put right {count}\u{a0}mistake{s} from your games"
            )
        }
        NextStep::Lesson(topic) => lesson(topic),
        NextStep::Daily => tr!("Relevez le défi du jour", "Take on the daily puzzle"),
        NextStep::Rung(rung) => {
            let name = name_of(rung);
            tr!("Jouez contre {name}", "Play against {name}")
        }
    }
}

pub fn course(done: usize) -> String {
    let count = Topic::ALL.len();
    tr!(
        "Leçons\u{a0}: {done} sur {count}",
        "Lessons: {done} of {count}"
    )
}

pub fn lesson(topic: Topic) -> String {
    let (number, title) = (topic.number(), title(topic));
    tr!("Leçon {number}\u{a0}: {title}", "Lesson {number}: {title}")
}

pub fn lesson_label(topic: Topic, is_done: bool) -> String {
    lesson(topic)
        + if is_done {
            text(", terminée", ", done").get()
        } else {
            ""
        }
}

pub fn step(topic: Topic, step: usize, steps: usize) -> String {
    format!("{} ({step}/{steps})", title(topic))
}

/// A lesson's example, for those who cannot see it: the last move, the four or the threats.
pub fn picture(game: &Game) -> String {
    let (position, mut sentences) = (game.position(), vec![common::last_move(game)]);
    match game.outcome() {
        Some(outcome) => sentences.push(common::outcome(outcome)),
        None => sentences.extend(Player::BOTH.map(|side| players::threats(position, side))),
    }
    sentences.join(" ")
}

pub fn mistake(number: usize, count: usize) -> String {
    tr!(
        "Mes erreurs ({number}/{count})",
        "My mistakes ({number}/{count})"
    )
}

pub fn due(notebook: Option<&Notebook>) -> String {
    match notebook.map(|notebook| notebook.due.len()) {
        None => common::LOADING.to_string(),
        Some(0) => tr!("Rien à revoir", "Nothing to go over"),
        Some(count) => tr!("{count} à revoir", "{count} to go over"),
    }
}

pub fn notebook(notebook: Option<&Notebook>) -> String {
    match notebook.map(|notebook| (notebook.due.len(), notebook.waiting)) {
        None | Some((0, 0)) => tr!(
            "Rien à revoir. Jouez une partie\u{a0}: vos erreurs reviendront ici sous forme de défis.",
            "Nothing to go over. Play a game: your mistakes will come back here as puzzles."
        ),
        Some((0, waiting)) => {
            let s = plural_s(waiting);
            tr!(
                "C’est tout pour aujourd’hui\u{202f}! Vous reverrez {waiting}\u{a0}position{s} dans les jours qui viennent, parfois en miroir.",
                "That’s all for today! You will see {waiting}\u{a0}position{s} again in the coming days, sometimes mirrored."
            )
        }
        Some((due, _)) => {
            let s = plural_s(due);
            tr!(
                "Il vous reste {due}\u{a0}position{s} à revoir.",
                "You have {due}\u{a0}position{s} left to go over."
            )
        }
    }
}

pub fn level_of(who: &Name) -> String {
    if who.is_empty() {
        tr!("Votre niveau", "Your level")
    } else {
        tr!("{who}, voici votre niveau", "{who}, here is your level")
    }
}

pub fn rating(rating: Rating) -> String {
    let (points, name) = (rating.points(), name_of(rating.opponent()));
    match rating.games() {
        0 => tr!(
            "Jouez contre l’ordinateur pour le découvrir.",
            "Play the computer to find out."
        ),
        _ => tr!(
            "{points}\u{a0}points. {name} est un adversaire de votre niveau.",
            "{points}\u{a0}points. {name} is a good match for you."
        ),
    }
}

pub fn rung_label(rung: Rung, is_beaten: bool) -> String {
    let (name, points) = (name_of(rung), rung.rating());
    let state = if is_beaten {
        text(", déjà battu", ", beaten").get()
    } else {
        ""
    };
    tr!(
        "Jouer contre {name}, {points} points{state}",
        "Play against {name}, {points} points{state}"
    )
}

pub fn curve(curve: &[u16]) -> String {
    let (games, best) = (curve.len(), curve.iter().max().unwrap_or(&0));
    let s = plural_s(games);
    tr!(
        "Vos points sur {games}\u{a0}partie{s}. Au plus haut\u{a0}: {best}.",
        "Your points over {games}\u{a0}game{s}. Highest: {best}."
    )
}
