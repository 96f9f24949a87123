use quatre_engine::{
    Column, Game, Player, Position,
    coach::{Judgement, Lesson, Outlook, Review},
};
use quatre_web::{
    tr,
    ui::{
        hints,
        i18n::{Text, common::player, plural_s, text},
    },
};

use super::lessons;

pub const HEADING: Text = text("Analyse", "Review");
pub const FIRST: Text = text("Début de la partie", "Start of the game");
pub const PREVIOUS: Text = text("Coup précédent", "Previous move");
pub const NEXT: Text = text("Coup suivant", "Next move");
pub const LAST: Text = text("Dernier coup", "Last move");
pub const MOVES: Text = text("Les coups", "The moves");
pub const GRAPH: Text = text("Qui pouvait gagner\u{202f}?", "Who stood to win?");
pub const SHOW_THREATS: Text = text("Voir les menaces", "Show threats");
pub const SEE_THE_TURNING_POINT: Text = text("Voir le tournant", "See the turning point");
pub const RETRY_THIS_MOVE: Text = text("Rejouer ce coup", "Retry this move");
pub const END_VARIATION: Text = text("Annuler l’essai", "Undo the try");
pub const BACK_TO_REVIEW: Text = text("Revenir à l’analyse", "Back to the review");
pub const HOW_TO: Text = text(
    "Au-dessus de chaque colonne\u{a0}: ce qu’elle donne à celui qui doit jouer, et en combien de coups. Choisissez-en une pour l’essayer\u{a0}: la partie jouée ne change pas.",
    "Above each column: what it gives the player to move, and in how many moves. Choose one to try it: the game as played does not change.",
);

pub fn retry_heading(rank: Option<(usize, usize)>) -> String {
    match rank {
        Some((rank, count)) => tr!("À rejouer\u{a0}: {rank}/{count}", "Retry {rank} of {count}"),
        None => tr!("À rejouer", "Retry"),
    }
}

pub fn retry_all(count: usize) -> String {
    let s = plural_s(count);
    tr!("Rejouer {count}\u{a0}coup{s}", "Retry {count}\u{a0}move{s}")
}

pub const fn result(outlook: Outlook) -> Text {
    match outlook {
        Outlook::Win(_) => text("gagne", "wins"),
        Outlook::Draw => text("nul", "draw"),
        Outlook::Loss(_) => text("perd", "loses"),
    }
}

pub fn in_moves(moves: u8) -> String {
    tr!("en {moves}", "in {moves}")
}

/// What a screen reader adds to a column's name: its outlook, then its threats if they are shown.
pub fn column_note(
    position: Position,
    column: Column,
    outlook: Option<Outlook>,
    show_threats: bool,
) -> Option<String> {
    let outlook = outlook.map(|outlook| match outlook.moves() {
        None => tr!("Match nul", "Draw"),
        Some(moves) => {
            let (side, result, s) = (
                player(position.turn()),
                result(outlook),
                plural_s(moves.into()),
            );
            tr!(
                "{side} {result} en {moves} coup{s}",
                "{side} {result} in {moves} move{s}"
            )
        }
    });
    let threats = Player::BOTH
        .into_iter()
        .filter(|_| show_threats)
        .flat_map(|side| {
            (position.threats(side) & column.cells())
                .iter()
                .map(move |cell| {
                    let (side, row) = (player(side), cell.row() + 1);
                    tr!(
                        "Menace de {side}, rangée {row}",
                        "{side} threat on row {row}"
                    )
                })
        });
    outlook
        .into_iter()
        .chain(threats)
        .reduce(|note, more| note + ". " + &more)
}

pub fn move_label(ply: usize, column: Column, judgement: Option<Judgement>) -> String {
    let (number, side) = (ply + 1, player(Player::at_ply(ply)));
    let grade = judgement
        .map(|judgement| format!(". {}", lessons::grade(judgement)))
        .unwrap_or_default();
    tr!(
        "Coup {number}, {side}, colonne {column}{grade}",
        "Move {number}, {side}, column {column}{grade}"
    )
}

/// What the coach says of the last move of `game`: a title, and the rest.
pub fn comment(
    game: &Game,
    lesson: Option<&Lesson>,
    in_variation: bool,
    is_turning_point: bool,
) -> (String, String) {
    let number = game.ply();
    if number == 0 {
        return (
            FIRST.to_string(),
            tr!(
                "Avancez coup par coup, ou essayez une colonne.",
                "Step through the moves, or try a column."
            ),
        );
    }
    let title = match (in_variation, is_turning_point) {
        (true, _) => tr!("Essai, coup {number}", "Trying move {number}"),
        (_, true) => tr!("Le tournant, coup {number}", "Turning point, move {number}"),
        _ => tr!("Coup {number}", "Move {number}"),
    };
    let Some(lesson) = lesson else {
        return (title, hints::THINKING.to_string());
    };
    let grade = lessons::grade(lesson.judgement).get().to_lowercase();
    (
        tr!("{title}\u{a0}: {grade}", "{title}: {grade}"),
        lessons::explanation(game.position().turn().opponent(), lesson),
    )
}

/// The story of the game for the player of `side`: a title, and the rest.
pub fn summary(review: &Review, side: Option<Player>) -> (String, String) {
    let is_complete = review.next_unsolved().is_none();
    let Some((ply, judgement)) = review
        .turning_point()
        .and_then(|ply| Some((ply, review.judgement(ply)?)))
    else {
        let ply = review.game().ply();
        return match review.outlook(ply).filter(|_| is_complete) {
            None => (hints::THINKING.to_string(), String::new()),
            Some(Outlook::Loss(0)) => (
                tr!("Aucune erreur", "No mistakes"),
                tr!(
                    "Jaune s’est défendu le plus longtemps possible.",
                    "Yellow held out as long as possible."
                ),
            ),
            Some(outlook) => (
                tr!("Aucune erreur", "No mistakes"),
                hints::outlook(Player::at_ply(ply), outlook),
            ),
        };
    };
    let (number, mover) = (ply + 1, player(Player::at_ply(ply)));
    let mut story = match (judgement.best.sign(), judgement.played.sign()) {
        (1, 0) => tr!(
            "{mover} pouvait gagner, et a laissé passer sa chance.",
            "{mover} could have won, and let the chance go."
        ),
        (1, _) => tr!(
            "{mover} pouvait gagner, mais a joué un coup perdant.",
            "{mover} could have won, but played a losing move."
        ),
        (0, _) => tr!(
            "{mover} pouvait faire match nul, mais a joué un coup perdant.",
            "{mover} could have drawn, but played a losing move."
        ),
        _ => tr!(
            "Rouge pouvait gagner depuis le début, mais c’est là que Jaune a le plus raccourci sa défense.",
            "Red could win from the start, but this is where Yellow cut its defence shortest."
        ),
    };
    if is_complete && side.is_some_and(|side| review.moments(side).is_empty()) {
        story += &tr!(
            " Vous n’avez fait aucune erreur\u{202f}!",
            " You made no mistakes!"
        );
    }
    (
        tr!(
            "Le tournant\u{a0}: coup {number}",
            "The turning point: move {number}"
        ),
        story,
    )
}

/// The graph as sentences, one for each run of moves with the same leader.
pub fn graph_in_words(review: &Review) -> String {
    let leader = |ply: usize| {
        review
            .outlook(ply)
            .map(|outlook| outlook.winner(Player::at_ply(ply)))
    };
    let plies: Vec<_> = (1..=review.game().ply()).collect();
    let runs = plies
        .chunk_by(|&one, &next| leader(one) == leader(next))
        .map(|run| {
            let (first, last) = (run[0], run[run.len() - 1]);
            let when = if first == last {
                tr!("Après le coup {first}", "After move {first}")
            } else {
                tr!(
                    "Du coup {first} au coup {last}",
                    "From move {first} to move {last}"
                )
            };
            match leader(first).map(|leader| leader.map(player)) {
                Some(Some(side)) => tr!("{when}, {side} peut gagner.", "{when}, {side} can win."),
                Some(None) => tr!("{when}, c’est match nul.", "{when}, it is a draw."),
                None => tr!(
                    "{when}, le coach réfléchit encore.",
                    "{when}, the coach is still thinking."
                ),
            }
        });
    runs.collect::<Vec<_>>().join(" ")
}
