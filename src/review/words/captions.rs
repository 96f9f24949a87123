//! What is said under each board of a review.

use quatre_engine::{
    Column,
    coach::{Attack, Critique, Fault, Finding, Gain, Habit, Outlook, Rule, Tactic},
    rules::{Move, Rules},
};

use crate::{
    i18n::{
        Text, plural_s,
        rules::{self, a_move},
        text,
    },
    prelude::*,
};

pub fn from_move(ply: usize) -> String {
    let number = ply + 1;
    tr!(
        "Voici la grille avant le coup {number}.",
        "Here is the board before move {number}."
    )
}

/// What to notice before the move.
pub fn look(critique: &Critique) -> String {
    let (position, number) = (critique.game.position(), critique.game.ply() + 1);
    let is_own = matches!(critique.fault, Some(Fault::Misses(_)))
        || matches!(
            critique.rule,
            Rule::KeepThreat | Rule::Habit(Habit::GoodRow | Habit::Build | Habit::SideBySide)
        );
    let owner = if is_own {
        position.turn()
    } else {
        position.turn().opponent()
    };
    let discs = critique
        .lines
        .first()
        .map_or(0, |&line| (line & position.discs(owner)).len());
    let is_begun = critique
        .lines
        .iter()
        .all(|&line| !(line & position.discs(owner)).is_empty());
    let (s, two) = (plural_s(discs), rules::discs(position.rules(), 2));
    let notice = match (critique.lines.len(), is_own) {
        (0, _) if !position.rules().is_classic() => tr!("C’est à vous.", "It is your turn."),
        (count, _) if count == 0 || critique.rule.counts_lines() => tr!(
            "Rien ne presse, et c’est à vous.",
            "Nothing is urgent, and it is your turn."
        ),
        _ if critique.rule == Rule::StayOut => tr!(
            "L’adversaire a trois pions sur la ligne entourée. Il ne peut pas encore atteindre le «\u{a0}!\u{a0}».",
            "Your opponent has three discs in the circled line. It cannot reach the “!” yet."
        ),
        _ if critique.rule == Rule::CutStacked => {
            let threat = critique
                .proof()
                .and_then(|fault| fault.attack().threats.iter().next());
            let column = threat
                .map(|cell| cell.column().to_string())
                .unwrap_or_default();
            tr!(
                "Les lignes entourées de l’adversaire passent colonne {column}, l’une juste au-dessus de l’autre.",
                "Your opponent’s circled lines run through column {column}, one right above the other."
            )
        }
        _ if critique.rule == Rule::CloseOpenTwo => tr!(
            "L’adversaire a {two} pions sur la ligne entourée, et de la place autour.",
            "Your opponent has {two} discs in the circled line, with room around them."
        ),
        _ if !is_begun => tr!(
            "Regardez les lignes entourées.",
            "Look at the circled lines."
        ),
        (1, true) => tr!(
            "Vous avez déjà {discs}\u{a0}pion{s} sur la ligne entourée.",
            "You already have {discs}\u{a0}disc{s} in the circled line."
        ),
        (1, false) => tr!(
            "L’adversaire a déjà {discs}\u{a0}pion{s} sur la ligne entourée.",
            "Your opponent already has {discs}\u{a0}disc{s} in the circled line."
        ),
        (_, true) => tr!(
            "Vous construisez les lignes entourées.",
            "You are building the circled lines."
        ),
        (_, false) => tr!(
            "L’adversaire construit les lignes entourées.",
            "Your opponent is building the circled lines."
        ),
    };
    tr!("Coup {number}. {notice}", "Move {number}. {notice}")
}

/// What the move played did.
pub fn played(critique: &Critique) -> String {
    let column = a_move(critique.game.position().move_at(critique.played));
    let effect = match critique.rule {
        _ if matches!(critique.fault, Some(Fault::Misses(_))) => tr!(
            ", alors que vous pouviez gagner.",
            ", when you could have won."
        ),
        Rule::NotUnder | Rule::KeepClosed | Rule::KeepThreat => tr!(
            "\u{a0}: l’adversaire peut maintenant jouer juste au-dessus.",
            ": your opponent can now play right on top."
        ),
        Rule::StayOut => tr!(
            "\u{a0}: la colonne monte vers le «\u{a0}!\u{a0}».",
            ", which brings that column nearer to the “!”."
        ),
        Rule::Habit(Habit::Centre) => tr!(
            ", et laissé libre la case du milieu.",
            ", and left the middle cell free."
        ),
        Rule::Habit(habit @ Habit::OpenLines) => {
            let count = habit.lines(&critique.game, critique.played).len();
            let s = plural_s(count);
            tr!(
                ". Par cette case, vous pouvez faire {count}\u{a0}ligne{s}.",
                ". Through that cell you can make {count}\u{a0}line{s}."
            )
        }
        Rule::Habit(Habit::GoodRow | Habit::Build | Habit::SideBySide) => tr!(
            ", sans prolonger cette ligne.",
            ", which adds nothing to that line."
        ),
        Rule::Habit(Habit::OnTop) => tr!(
            ", et laissé libre la case au-dessus de son pion.",
            ", and left the cell above its disc free."
        ),
        Rule::KeepSafeMove | Rule::LookAhead | Rule::MindThePops => ".".to_owned(),
        _ => tr!(", sans couper sa ligne.", ", without cutting its line."),
    };
    tr!(
        "Vous avez joué {column}{effect}",
        "You played {column}{effect}"
    )
}

/// How the better move follows the rule, and what it was worth. It may be one that `stops_the_four`.
pub fn better(finding: &Finding, stops_the_four: bool) -> String {
    let critique = &finding.critique;
    let column = critique
        .better
        .map(|cell| a_move(critique.game.position().move_at(cell)))
        .unwrap_or_default();
    let count = critique.lines.len();
    let s = plural_s(count);
    let how = match critique.rule {
        Rule::TakeFour => {
            return tr!(
                "Revenons en arrière. En jouant {column}, vous gagniez\u{202f}!",
                "Let’s go back. With {column}, you had won!"
            );
        }
        Rule::UseOpenTwo | Rule::MakeTwoThreats | Rule::ChainThreats => {
            tr!("vous lancez l’attaque", "you start the attack")
        }
        Rule::NotUnder | Rule::KeepClosed | Rule::StayOut => tr!(
            "la case reste hors de sa portée",
            "the cell stays out of its reach"
        ),
        Rule::KeepThreat => tr!("vous gardez votre ligne", "you keep your line"),
        Rule::TakeCrossing => tr!(
            "vous coupez ses deux lignes d’un coup",
            "you cut both its lines at once"
        ),
        Rule::Block | Rule::CloseOpenTwo => tr!("vous bloquez sa ligne", "you block its line"),
        Rule::CutStacked | Rule::CutChain | Rule::CutGoodRow | Rule::Habit(Habit::Cut) => {
            tr!("vous coupez sa ligne", "you cut its line")
        }
        Rule::KeepSafeMove => tr!("vous gardez un coup d’avance", "you keep a move in hand"),
        Rule::LookAhead if critique.is_proved => {
            tr!(
                "cette attaque ne marche plus",
                "that attack no longer works"
            )
        }
        Rule::LookAhead | Rule::MindThePops => tr!("vous faites mieux", "you do better"),
        Rule::Habit(Habit::GoodRow) => tr!(
            "il ne vous manque qu’une case, sur l’une de vos rangées",
            "you lack just one cell, on one of your rows"
        ),
        Rule::Habit(Habit::Centre) => {
            tr!("la case du milieu est à vous", "the middle cell is yours")
        }
        Rule::Habit(Habit::OpenLines) => tr!(
            "vous pouvez faire {count}\u{a0}ligne{s}",
            "you can make {count}\u{a0}line{s}"
        ),
        Rule::Habit(Habit::Build | Habit::SideBySide) => {
            tr!("votre ligne grandit", "your line grows")
        }
        Rule::Habit(Habit::OnTop) => tr!("cette case est à vous", "that cell is yours"),
    };
    let worth = match finding.outlook {
        _ if matches!(critique.fault, Some(Fault::Misses(_))) => String::new(),
        Outlook::Unproved(_) => tr!(
            " Vous tenez plus longtemps, mais rien ne prouve que cela sauve la partie.",
            " You last longer, but nothing proves that it saves the game."
        ),
        _ if stops_the_four => tr!(
            " La ligne qui vous a battu devient impossible.",
            " The line that beat you can never be made."
        ),
        _ if !finding.is_improvement() => String::new(),
        Outlook::Win(_) => tr!(" Vous pouvez encore gagner.", " You can still win."),
        Outlook::Draw => tr!(
            " Vous pouvez encore faire match nul.",
            " You can still draw."
        ),
        Outlook::Loss(_) => tr!(
            " Un adversaire parfait gagnerait encore, mais plus tard.",
            " A perfect opponent would still win, but later."
        ),
    };
    tr!(
        "Revenons en arrière. En jouant {column}, {how}.{worth}",
        "Let’s go back. With {column}, {how}.{worth}"
    )
}

/// The two moves that follow the better one.
pub fn goes_on(moves: [Move; 2], finding: &Finding) -> String {
    let [reply, next] = moves.map(a_move);
    let outlook = match finding.outlook {
        Outlook::Win(_) => tr!("Vous pouvez gagner.", "You can win."),
        Outlook::Draw => tr!(
            "Il ne peut plus forcer la victoire.",
            "It cannot force a win."
        ),
        Outlook::Unproved(_) => String::new(),
        Outlook::Loss(_) => tr!(
            "Il ne gagnera que s’il continue à bien jouer.",
            "It will only win if it keeps playing well."
        ),
    };
    tr!(
        "Sa meilleure réponse est de jouer {reply}, puis vous jouez {next}. {outlook}",
        "Your opponent’s best answer is {reply}, then you play {next}. {outlook}"
    )
}

pub fn best_end(outlook: Outlook) -> String {
    match outlook {
        Outlook::Draw => tr!(
            "Si chacun joue au mieux, la partie finit ainsi\u{a0}: match nul.",
            "With best play on both sides, the game ends like this: a draw."
        ),
        _ => tr!(
            "Si chacun joue au mieux, la partie finit ainsi\u{a0}: c’est vous qui gagnez.",
            "With best play on both sides, the game ends like this: you win."
        ),
    }
}

/// A move of the attacker on the way.
pub const fn advance(threatens: bool, is_yours: bool) -> Text {
    match (threatens, is_yours) {
        (true, true) => text(
            "Avec ce pion, vous menacez de gagner sur le «\u{a0}!\u{a0}».",
            "With that disc, you threaten to win on the “!”.",
        ),
        (true, false) => text(
            "Avec ce pion, l’adversaire menace de gagner sur le «\u{a0}!\u{a0}».",
            "With that disc, your opponent threatens to win on the “!”.",
        ),
        (false, true) => text(
            "Vous jouez ici, pour préparer vos lignes.",
            "You play here, to prepare your lines.",
        ),
        (false, false) => text(
            "L’adversaire peut jouer ici, pour préparer ses lignes.",
            "Your opponent can play here, to prepare its lines.",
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
            "Un seul pion ne peut pas tout bloquer…",
            "One disc cannot block everything…",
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
            "Vous répondez au mieux, mais il est trop tard.",
            "You answer as well as you can, but it is too late.",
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
    let who = if is_yours {
        text("Vous avez", "You have")
    } else {
        text("L’adversaire a", "Your opponent has")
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
            "Il ne lui manque que le «\u{a0}!\u{a0}», en rangée {row}. Quand le reste sera plein, vous devrez sans doute jouer dessous.",
            "All it lacks is the “!”, on row {row}. Once the rest is full, you will most likely have to play under it."
        ),
        (Gain::Plan, _) => tr!(
            "Désormais, il lui suffit de toujours jouer sur votre pion pour finir cette ligne.",
            "From now on, it only has to play on top of your disc every time to finish that line."
        ),
    }
}

pub fn four(rules: Rules, is_yours: bool) -> String {
    let four = rules::discs(rules, 0);
    match is_yours {
        true => tr!(
            "Vous alignez {four} pions, et vous gagnez\u{202f}!",
            "You make {four} in a row, and win!"
        ),
        false => tr!(
            "L’adversaire aligne {four} pions, et gagne.",
            "Your opponent makes {four} in a row, and wins."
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
            text("il répond", "it answers"),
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
pub fn plan_ends(skipped: bool, is_yours: bool) -> String {
    let so_on = text(
        "Et ainsi de suite, jusqu’à la case qui manque. ",
        "And so on, up to the missing cell. ",
    );
    [
        if skipped { so_on.get() } else { "" },
        &four(Rules::CLASSIC, is_yours),
    ]
    .concat()
}
