//! What the players are called.

use quatre_club::{
    Name, Opponent, Seat, Seats,
    game::Forfeit,
    people::{EMBLEMS, Profile},
};
use quatre_engine::{Level, Player, Position, ladder::Rung};
use quatre_page::draft::Place;

use super::{Text, common, plural_s, text};
use crate::prelude::*;

/// The name of a level.
pub const fn level(level: Level) -> Text {
    match level {
        Level::Easy => text("Facile", "Easy"),
        Level::Medium => text("Moyen", "Medium"),
        Level::Hard => text("Difficile", "Hard"),
        Level::Perfect => text("Parfait", "Perfect"),
        Level::Apprentice => text("Apprenti", "Apprentice"),
    }
}

/// The name of a computer opponent.
pub fn opponent(opponent: Opponent) -> String {
    character(opponent).0.to_string()
}

/// One line on how `opponent` plays.
pub const fn manner(opponent: Opponent) -> Text {
    character(opponent).1
}

const fn character(opponent: Opponent) -> (Text, Text) {
    match opponent {
        Opponent::Rung(rung) => RUNGS[rung.index()],
        Opponent::Apprentice => (
            level(Level::Apprentice),
            text(
                "Il part de zéro et apprend à chaque partie.",
                "It starts from nothing and learns from every game.",
            ),
        ),
    }
}

/// The name and the manner of each rung, from the weakest.
const RUNGS: [(Text, Text); Rung::COUNT] = [
    (
        text("Poussin", "Chick"),
        text(
            "Il oublie très souvent de bloquer.",
            "It very often forgets to block.",
        ),
    ),
    (
        text("Lapin", "Bunny"),
        text(
            "Il a la tête ailleurs une fois sur deux.",
            "Its mind wanders half the time.",
        ),
    ),
    (
        level(Level::Easy),
        text(
            "Il joue au hasard une fois sur trois.",
            "It plays at random one time in three.",
        ),
    ),
    (
        text("Chaton", "Kitten"),
        text(
            "Il bloque souvent, mais pas toujours.",
            "It usually blocks, but not always.",
        ),
    ),
    (
        text("Ourson", "Cub"),
        text(
            "Il bloque toujours, mais ne voit pas les pièges.",
            "It always blocks, but never sees a trap coming.",
        ),
    ),
    (
        text("Renard", "Fox"),
        text(
            "Il voit les pièges, quand il prend son temps.",
            "It sees traps, when it takes its time.",
        ),
    ),
    (
        level(Level::Medium),
        text(
            "Il voit quatre coups à l’avance.",
            "It looks four moves ahead.",
        ),
    ),
    (
        text("Hibou", "Owl"),
        text("Il voit six coups à l’avance.", "It looks six moves ahead."),
    ),
    (
        level(Level::Hard),
        text(
            "Il voit huit coups à l’avance.",
            "It looks eight moves ahead.",
        ),
    ),
    (
        text("Loup", "Wolf"),
        text(
            "Une fois sur deux, il voit jusqu’à la fin.",
            "Half the time, it sees to the end.",
        ),
    ),
    (
        text("Dragon", "Dragon"),
        text(
            "Il voit presque toujours jusqu’à la fin.",
            "It nearly always sees to the end.",
        ),
    ),
    (
        level(Level::Perfect),
        text("Il ne se trompe jamais.", "It never makes a mistake."),
    ),
];

/// The sentence that lists the threats of `side`, or nothing if it has none.
pub fn threats(position: Position, side: Player) -> String {
    let cells: Vec<_> = position.threats(side).iter().map(common::cell).collect();
    let (side, s, list) = (
        common::player(side),
        plural_s(cells.len()),
        cells.join(text("\u{a0}; ", "; ").get()),
    );
    if cells.is_empty() {
        return String::new();
    }
    tr!(
        "Menace{s} de {side}\u{a0}: {list}.",
        "{side}’s threat{s}: {list}."
    )
}

/// Who plays `side`, for a sentence: their name, or else their colour.
pub fn name(seats: &Seats, side: Player) -> String {
    match &seats[side] {
        Seat::Here(name) | Seat::Elsewhere(name) if !name.is_empty() => {
            match seats[side.opponent()].name().map(Name::key) == Some(name.key()) {
                true => format!("{name} ({})", common::player(side)),
                false => name.to_string(),
            }
        }
        // Two computers may have the same name.
        Seat::Computer(computer) if seats[side] != seats[side.opponent()] => opponent(*computer),
        _ => common::player(side).to_string(),
    }
}

/// Why a game ended with no four on the board.
pub fn forfeit(seats: &Seats, forfeit: Forfeit) -> String {
    let is_own = seats.own_side() == Some(forfeit.loser());
    let loser = name(seats, forfeit.loser());
    match forfeit {
        Forfeit::Resigned(_) if is_own => tr!("Vous avez abandonné.", "You resigned."),
        Forfeit::Resigned(_) => tr!("{loser} a abandonné.", "{loser} resigned."),
        Forfeit::OutOfTime(_) => tr!("Temps écoulé pour {loser}.", "{loser} ran out of time."),
    }
}

/// What a person is called in a list of people. Their emblem tells them from a namesake.
pub fn person(profile: &Profile) -> String {
    let name = name_or_none(&profile.name);
    match profile.has_namesake {
        true => format!("{name} ({})", emblem(profile.emblem)),
        false => name,
    }
}

pub fn name_or_none(name: &Name) -> String {
    if name.is_empty() {
        tr!("Sans prénom", "No name")
    } else {
        name.to_string()
    }
}

/// The button that undoes the merge with the person who was called `name`.
pub fn undo_merge(name: &Name) -> String {
    if name.is_empty() {
        return tr!(
            "Annuler la fusion avec le joueur sans prénom",
            "Undo the merge with the unnamed player"
        );
    }
    tr!(
        "Annuler la fusion avec {name}",
        "Undo the merge with {name}"
    )
}

pub const MERGE_UNDONE: Text = text(
    "La fusion est annulée\u{a0}: chacun retrouve ses parties.",
    "The merge is undone, and each has their own games again.",
);

pub fn merged(kept: &Name) -> String {
    let kept = name_or_none(kept);
    tr!(
        "Deux joueurs n’en font plus qu’un\u{a0}: {kept}.",
        "Two players are now one: {kept}."
    )
}

pub const fn emblem(number: u8) -> Text {
    const NAMES: [Text; EMBLEMS as usize] = [
        text("Panda", "Panda"),
        text("Grenouille", "Frog"),
        text("Cochon", "Pig"),
        text("Lion", "Lion"),
        text("Singe", "Monkey"),
        text("Chien", "Dog"),
        text("Koala", "Koala"),
        text("Tigre", "Tiger"),
        text("Souris", "Mouse"),
        text("Vache", "Cow"),
        text("Pingouin", "Penguin"),
        text("Éléphant", "Elephant"),
    ];
    NAMES[number as usize]
}

pub const fn place(place: Place) -> Text {
    match place {
        Place::Alone => text("Joueur", "Player"),
        Place::One => text("Joueur 1", "Player 1"),
        Place::Two => text("Joueur 2", "Player 2"),
    }
}
