//! What is said under each board of an attack or a plan.

use quatre_engine::{
    Column, Player,
    coach::{Attack, Gain, Tactic},
    rules::Rules,
};

use crate::{
    coach::words::sides::player,
    i18n::{Text, plural_s, rules, text},
    prelude::*,
};

pub fn from_move(ply: usize) -> String {
    let number = ply + 1;
    tr!(
        "Voici la grille avant le coup {number}.",
        "Here is the board before move {number}."
    )
}

/// A move of `attacker` on the way.
pub fn advance(attacker: Player, threatens: bool, is_yours: bool) -> String {
    let them = player(attacker);
    match (threatens, is_yours) {
        (true, true) => tr!(
            "Avec ce pion, vous menacez de gagner sur le «\u{a0}!\u{a0}».",
            "With that disc, you threaten to win on the “!”."
        ),
        (true, false) => tr!(
            "{them} menace de gagner sur le «\u{a0}!\u{a0}».",
            "{them} threatens to win on the “!”."
        ),
        (false, true) => tr!(
            "Vous jouez ici, pour préparer vos lignes.",
            "You play here, to prepare your lines."
        ),
        (false, false) => tr!(
            "{them} joue ici, pour arriver au bout des lignes entourées.",
            "{them} plays here, on the way to finishing the circled lines."
        ),
    }
}

/// A forced block that lands under a cell of the attack.
pub const fn block_opens(is_yours: bool) -> Text {
    match is_yours {
        true => text(
            "L’adversaire est obligé de bloquer, ce qui vous ouvre la case du dessus.",
            "Your opponent has to block, which opens the cell above for you.",
        ),
        false => text(
            "Vous êtes obligé de bloquer, ce qui ouvre la case du dessus.",
            "You have to block, and that opens the cell right above.",
        ),
    }
}

/// A move of the defender. Once the attack `is_set_up`, nothing helps.
pub const fn reply(is_a_block: bool, is_set_up: bool, is_yours: bool) -> Text {
    match (is_a_block, is_set_up, is_yours) {
        (true, false, false) => text("Vous êtes obligé de bloquer.", "You have to block."),
        (true, false, true) => text(
            "L’adversaire est obligé de bloquer.",
            "Your opponent has to block.",
        ),
        (true, true, false) => text(
            "Quoi que vous jouiez, il reste une case gagnante…",
            "Whatever you play, one winning cell is left…",
        ),
        (true, true, true) => text(
            "Avec un seul pion, l’adversaire ne peut pas tout bloquer…",
            "With one disc, your opponent cannot block everything…",
        ),
        (false, true, false) => text(
            "Vous êtes obligé de jouer dessous…",
            "You have to play underneath…",
        ),
        (false, true, true) => text(
            "L’adversaire est obligé de jouer dessous…",
            "Your opponent has to play underneath…",
        ),
        (false, false, false) => text(
            "Vous répondez du mieux possible.",
            "You answer as well as you can.",
        ),
        (false, false, true) => text(
            "L’adversaire répond, mais il est trop tard.",
            "Your opponent answers, but it is too late.",
        ),
    }
}

/// The move that completes `attack`.
pub fn climax(attack: &Attack, is_yours: bool) -> String {
    let row = attack
        .threats
        .iter()
        .next()
        .map_or(0, |cell| cell.row() + 1);
    let them = player(attack.attacker);
    let who = match is_yours {
        true => tr!("Vous avez", "You have"),
        false => tr!("{them} a", "{them} has"),
    };
    match (attack.gain(), attack.tactic) {
        (Gain::Win, Tactic::Zugzwang) => tr!(
            "Il ne reste plus que des cases sous un «\u{a0}!\u{a0}».",
            "The only cells left are under a “!”."
        ),
        (Gain::Win, _) if !attack.threats.share_a_column() => tr!(
            "{who} maintenant plusieurs cases pour gagner\u{a0}: les «\u{a0}!\u{a0}».",
            "{who} more than one cell to win on now: the “!” signs."
        ),
        (Gain::Win | Gain::StackedThreats, _) => tr!(
            "{who} deux cases pour gagner, l’une sur l’autre. Bloquer celle du bas ouvre celle du haut.",
            "{who} two cells to win on, one above the other. Blocking the lower opens the upper."
        ),
        (Gain::OwnRowThreat, _) => tr!(
            "Il ne manque à {them} que le «\u{a0}!\u{a0}», en rangée {row}. Quand le reste sera plein, vous devrez sans doute jouer dessous.",
            "All that {them} lacks is the “!”, on row {row}. Once the rest is full, you will most likely have to play under it."
        ),
        (Gain::Plan, _) => tr!(
            "Désormais, il suffit à {them} de toujours jouer sur votre pion pour finir cette ligne.",
            "From now on, {them} only has to play on top of your disc every time to finish that line."
        ),
    }
}

pub fn four(rules: Rules, winner: Player, is_yours: bool) -> String {
    let (four, them) = (rules::discs(rules, 0), player(winner));
    match is_yours {
        true => tr!(
            "Vous alignez {four} pions, et vous gagnez\u{202f}!",
            "You make {four} in a row, and win!"
        ),
        false => tr!(
            "{them} aligne {four} pions, et gagne.",
            "{them} makes {four} in a row, and wins."
        ),
    }
}

/// The `count` safe moves that are left, of which `winner` has the last.
pub fn safe_cells(count: usize, winner: Player, is_yours: bool) -> String {
    let (s, [winner, loser]) = (plural_s(count), [winner, winner.opponent()].map(player));
    let left = tr!(
        "Il reste {count}\u{a0}coup{s} sans danger.",
        "That leaves {count}\u{a0}safe move{s}."
    );
    match is_yours {
        true => tr!(
            "{left} Le dernier est pour vous\u{a0}: ensuite, {loser} n’en a plus.",
            "{left} The last is yours, and then {loser} has none."
        ),
        false => tr!(
            "{left} Le dernier est pour {winner}\u{a0}: ensuite, vous n’en avez plus.",
            "{left} The last is {winner}’s, and then you have none."
        ),
    }
}

/// The safe moves make some of the threats that are marked beside them.
pub const THREATS_TO_COME: Text = text(
    "Les «\u{a0}!\u{a0}» seront alors gagnants.",
    "By then, each “!” is a winning cell.",
);

pub fn played_under(winner: Player, is_yours: bool) -> String {
    let [winner, loser] = [winner, winner.opponent()].map(player);
    match is_yours {
        true => tr!(
            "{loser} doit jouer sous votre case gagnante, et vous gagnez\u{202f}!",
            "{loser} has to play under your winning cell, and you win!"
        ),
        false => tr!(
            "Vous devez jouer sous un «\u{a0}!\u{a0}», et {winner} gagne.",
            "You have to play under a “!”, and {winner} wins."
        ),
    }
}

pub fn plan(ply: usize) -> String {
    let number = ply + 1;
    tr!(
        "Dès le coup {number}, il suffit de répondre à chaque pion pour finir la ligne entourée.",
        "From move {number}, answering each disc is enough to finish the circled line."
    )
}

/// The loser's move in `tried`, and the plan's `answer`.
pub fn pair(tried: Column, answer: Column, is_yours: bool) -> String {
    let (attempt, reply) = match is_yours {
        true => (
            tr!(
                "Si l’adversaire joue colonne {tried}",
                "If your opponent plays column {tried}"
            ),
            text("vous répondez", "you answer"),
        ),
        false => (
            tr!(
                "Si vous jouez colonne {tried}",
                "If you play column {tried}"
            ),
            text("il répond", "your opponent answers"),
        ),
    };
    match tried == answer {
        true => tr!(
            "{attempt}, {reply} juste au-dessus.",
            "{attempt}, {reply} right on top."
        ),
        false => tr!(
            "{attempt}, {reply} colonne {answer}\u{a0}: ces deux colonnes avaient une case en trop.",
            "{attempt}, {reply} in column {answer}: those two columns each had a cell left over."
        ),
    }
}

/// The last pair of a plan, which may come after some that were `skipped`.
pub fn plan_ends(skipped: bool, winner: Player, is_yours: bool) -> String {
    let so_on = text(
        "Et ainsi de suite, jusqu’à la case qui manque. ",
        "And so on, up to the missing cell. ",
    );
    [
        if skipped { so_on.get() } else { "" },
        &four(Rules::CLASSIC, winner, is_yours),
    ]
    .concat()
}
