//! The words of the analysis board.

use quatre_engine::{
    Player,
    coach::{Critique, Hint, Judgement, Outlook, Timeline},
    rules::{AnyGame, AnyPosition, Move, Rules},
};
use quatre_page::{Branch, route::AnalysisPage};

use crate::{
    coach::words::{
        critiques, hints,
        sides::{self, player},
    },
    i18n::{Text, common, plural_s, rules, text},
    prelude::*,
    state::address,
};

pub const HEADING: Text = text("Analyse", "Analysis");
pub const FIRST: Text = text("Début de la partie", "Start of the game");
pub const PREVIOUS: Text = text("Coup précédent", "Previous move");
pub const NEXT: Text = text("Coup suivant", "Next move");
pub const LAST: Text = text("Dernier coup", "Last move");
pub const BEST_LINE: Text = text("Meilleure suite", "Best line");
pub const ADVISED_MOVE: Text = text("Jouer le conseil", "Play the advice");
pub const SEE_THE_REVIEW: Text = text("Voir le bilan", "See the review");
pub const MOVES: Text = text("Les coups", "The moves");
pub const VARIATIONS: Text = text("Variantes", "Variations");
pub const MAKE_MAIN: Text = text("En faire la ligne principale", "Make it the main line");
pub const REMOVE_VARIATION: Text = text("Supprimer cette variante", "Remove this variation");
pub const TOO_MANY_LINES: Text = text(
    "Il y a trop de variantes\u{a0}: supprimez-en une pour en essayer une autre.",
    "There are too many variations: remove one to try another.",
);
pub const GRAPH: Text = text("Qui pouvait gagner\u{202f}?", "Who stood to win?");
pub const SHOW_LINES: Text = text("Montrer les lignes", "Show the lines");
pub const HIDE_COACH: Text = text("Cacher le coach", "Hide the coach");
pub const COACH_IS_HIDDEN: Text = text(
    "Le coach est caché\u{a0}: à vous de chercher.",
    "The coach is hidden: it is up to you.",
);
pub const YOUR_SIDE: Text = text("Votre camp", "Your side");

pub const OPEN: Text = text("Ouvrir", "Open");
pub const GAME_IN_PROGRESS: Text = text("Ma partie en cours", "My game in progress");
pub const LAST_GAME: Text = text("Ma dernière partie", "My last game");
pub const WILL_BE_ASSISTED: Text = text(
    "Elle comptera alors comme jouée avec de l’aide.",
    "It will then count as played with help.",
);
pub const EMPTY_BOARD: Text = text("Grille vide", "Empty board");
pub const CLASSIC_BOARD: Text = text("Grille classique", "Classic board");
pub const RECENT: Text = text("Mes analyses précédentes", "My earlier analyses");

pub const SET_UP: Text = text("Placer", "Set up");
pub const SET_UP_TITLE: Text = text("Placer les pions", "Set up a position");
pub const BRUSH: Text = text("Dans la colonne touchée", "In the column you press");
pub const TO_MOVE: Text = text("À qui de jouer\u{202f}?", "Who is to move?");
pub const ERASE: Text = text("Retirer", "Remove");
pub const CLEAR: Text = text("Tout retirer", "Remove all");

pub const SHARE_LINK: Text = text("Lien vers cette analyse", "Link to this analysis");
pub const COPY_MOVES: Text = text("Copier les coups", "Copy the moves");
pub const COPY_GRID: Text = text("Copier la grille en texte", "Copy the grid as text");
pub const COPY_EMOJI: Text = text("Copier la grille en émojis", "Copy the grid as emoji");
pub const COPY_PICTURE: Text = text("Copier l’image", "Copy a picture");
pub const SAVE_PICTURE: Text = text("Enregistrer l’image", "Save a picture");
pub const COPIED: Text = text("C’est copié\u{202f}!", "Copied!");
pub const COPY_BY_HAND: Text = text(
    "Sélectionnez ce texte pour le copier.",
    "Select this text to copy it.",
);
pub const PICTURE_REFUSED: Text = text(
    "Ce navigateur ne copie pas les images\u{a0}: enregistrez plutôt celle-ci.",
    "This browser does not copy pictures: save it instead.",
);

pub fn how_to(rules: Rules) -> String {
    let how = tr!(
        "Au-dessus de chaque colonne\u{a0}: ce qu’elle donne à celui qui doit jouer, et en combien de coups. Choisissez-en une pour l’essayer\u{a0}: les autres variantes sont conservées.",
        "Above each column: what it gives the player to move, and in how many moves. Choose one to try it: the other lines are kept."
    );
    let name = rules::name(rules);
    match rules.is_classic() {
        true => how,
        false => tr!(
            "{name}. {how} Un «\u{a0}?\u{a0}» veut dire que rien n’est prouvé.",
            "{name}. {how} A “?” means that nothing is proved."
        ),
    }
}

/// A move in a list.
pub fn short(play: Move) -> String {
    match play {
        Move::Drop(_) => play.to_string(),
        Move::Pop(index) => format!("↓{}", index + 1),
        Move::Draw => "½".to_owned(),
    }
}

/// The first of `moves`.
fn first_few(moves: &[Move]) -> String {
    const SHOWN: usize = 6;
    let first = Vec::from_iter(moves.iter().take(SHOWN).copied().map(short));
    first.join(" ") + if moves.len() > SHOWN { "…" } else { "" }
}

/// An earlier analysis in a list.
pub fn kept(page: &AnalysisPage) -> String {
    let (game, others) = (page.lines.main(), page.lines.branches().len() - 1);
    let (count, s, moves) = (game.ply(), plural_s(game.ply()), first_few(game.moves()));
    let board = (!game.rules().is_classic()).then(|| rules::name(game.rules()));
    let line = match page.start.given {
        0 => tr!(
            "{count}\u{a0}coup{s}\u{a0}: {moves}",
            "{count}\u{a0}move{s}: {moves}"
        ),
        given => {
            let s = plural_s(given);
            tr!(
                "Position à {given}\u{a0}pion{s}",
                "Position with {given}\u{a0}disc{s}"
            )
        }
    };
    let s = plural_s(others);
    let others =
        (others > 0).then(|| tr!("{others}\u{a0}variante{s}", "{others}\u{a0}variation{s}"));
    Vec::from_iter([board, Some(line), others].into_iter().flatten()).join(" · ")
}

pub fn side(side: Option<Player>) -> String {
    side.map_or(text("Les deux", "Both"), common::player)
        .to_string()
}

pub fn brush(side: Option<Player>) -> String {
    side.map_or(ERASE, common::player).to_string()
}

/// A line of the tree, by its first moves after its fork.
pub fn branch(branch: &Branch) -> String {
    let (number, columns) = (
        branch.fork + 1,
        first_few(&branch.line.moves()[branch.fork..]),
    );
    match branch.depth {
        0 => tr!("Ligne principale", "Main line"),
        _ => tr!(
            "Au coup {number}\u{a0}: {columns}",
            "At move {number}: {columns}"
        ),
    }
}

/// What the coach says of the move to play in `game`: a title, and the rest once it is known.
pub fn comment(
    game: &AnyGame,
    next: Option<Move>,
    critique: Option<Critique>,
    hint: Option<Hint>,
) -> (String, Option<String>) {
    let (side, number) = (game.position().turn(), game.ply() + 1);
    let name = player(side);
    match (game.outcome(), next.map(rules::a_move)) {
        (Some(outcome), _) if game.ply() <= address::start().given => (
            sides::outcome(outcome),
            Some(tr!(
                "L’ordre des coups n’est pas connu. Retirez des pions avec «\u{a0}Placer\u{a0}» pour revenir en arrière.",
                "The order of the moves is not known. Remove discs with “Set up” to go back."
            )),
        ),
        (Some(outcome), _) => (
            sides::outcome(outcome),
            Some(
                rules::ending(game)
                    .map(|why| format!("{why} "))
                    .unwrap_or_default()
                    + &tr!(
                        "Le bilan en tire une règle à retenir. Vous pouvez aussi revenir en arrière, et essayer d’autres coups.",
                        "The review draws a rule from it. You can also step back, and try other moves."
                    ),
            ),
        ),
        (None, Some(column)) => (
            tr!(
                "Coup {number}\u{a0}: {name} va jouer {column}",
                "Move {number}: {name} is about to play {column}"
            ),
            critique.map(|critique| {
                format!(
                    "{}. {}",
                    critiques::grade(critique.judgement),
                    critiques::explanation(&critique)
                )
            }),
        ),
        (None, None) => (
            tr!(
                "Coup {number}\u{a0}: à {name} de jouer",
                "Move {number}: {name} to play"
            ),
            hint.map(|hint| hints::advice(game.position(), &hint)),
        ),
    }
}

pub const fn result(outlook: Outlook) -> Text {
    match outlook {
        Outlook::Win(_) => text("gagne", "wins"),
        Outlook::Draw => text("nul", "draw"),
        Outlook::Loss(_) => text("perd", "loses"),
        Outlook::Unproved(_) => text("?", "?"),
    }
}

pub fn in_moves(moves: u8) -> String {
    tr!("en {moves}", "in {moves}")
}

/// What a screen reader adds to a move's name: its outlook, then its threats if they are shown.
pub fn move_note(
    position: AnyPosition,
    play: Move,
    outlook: Option<Outlook>,
    show_threats: bool,
) -> Option<String> {
    let outlook = outlook.map(|outlook| match outlook.moves() {
        None if outlook.is_proved() => tr!("Match nul", "Draw"),
        None => tr!("Rien n’est prouvé", "Nothing is proved"),
        Some(0) => tr!("Fait gagner l’adversaire", "Wins for the opponent"),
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
            (position.threats(side).iter())
                .filter(move |cell| play == cell.column().into())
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

pub fn move_label(ply: usize, play: Move, judgement: Option<Judgement>) -> String {
    let column = rules::a_move(play);
    let (number, side) = (ply + 1, player(Player::at_ply(ply)));
    let grade = judgement
        .map(|judgement| format!(". {}", critiques::grade(judgement)))
        .unwrap_or_default();
    tr!(
        "Coup {number}, {side}, {column}{grade}",
        "Move {number}, {side}, {column}{grade}"
    )
}

/// The graph as sentences, one for each run of moves with the same leader.
pub fn graph_in_words(timeline: &Timeline) -> String {
    let leader = |ply: usize| {
        timeline
            .outlook(ply)
            .map(|outlook| (outlook.is_proved(), outlook.winner(Player::at_ply(ply))))
    };
    let plies: Vec<_> = (address::start().given.max(1)..=timeline.game().ply()).collect();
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
            match leader(first) {
                Some((false, _)) => tr!("{when}, rien n’est prouvé.", "{when}, nothing is proved."),
                Some((_, Some(side))) => {
                    let side = player(side);
                    tr!("{when}, {side} peut gagner.", "{when}, {side} can win.")
                }
                Some((_, None)) => tr!("{when}, c’est match nul.", "{when}, it is a draw."),
                None => tr!(
                    "{when}, le coach réfléchit encore.",
                    "{when}, the coach is still thinking."
                ),
            }
        });
    runs.collect::<Vec<_>>().join(" ")
}

/// A column of the editor, whose `discs` are listed from the bottom up.
pub fn stack(index: usize, discs: &str) -> String {
    let column = index + 1;
    match discs {
        "" => tr!("Colonne {column}, vide", "Column {column}, empty"),
        _ => tr!(
            "Colonne {column}, de bas en haut\u{a0}: {discs}",
            "Column {column}, from the bottom up: {discs}"
        ),
    }
}
