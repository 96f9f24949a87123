//! The rules that a player takes away, each in one sentence that holds in any game.

use quatre_engine::coach::{Critique, Habit, Rule};

use super::attacks::own_rows;
use crate::{coach::words::sides::player, i18n::rules::discs, prelude::*};

/// The rule of `critique`. It says if it is only a habit, so that two habits do not seem to clash.
pub fn advice(critique: &Critique) -> String {
    let rule = rule(critique);
    match critique.rule {
        _ if critique.is_proved => rule,
        Rule::LookAhead if !critique.game.rules().is_classic() => tr!(
            "Aucune règle simple ne le montre\u{a0}: la raison ne se voit que bien plus tard.",
            "No simple rule shows it: the reason only appears much later."
        ),
        Rule::LookAhead => tr!(
            "Aucune règle simple ne donne le bon coup\u{a0}: il est à savoir par cœur.",
            "No simple rule gives the right move: it is one to learn by heart."
        ),
        _ => tr!(
            "Une habitude, qui marche ici\u{a0}: «\u{a0}{rule}\u{a0}»",
            "A habit that works here: “{rule}”"
        ),
    }
}

/// The rule of `critique`, addressed to its player.
pub fn rule(critique: &Critique) -> String {
    let position = critique.game.position();
    let side = position.turn();
    let [four, three, two] = [0, 1, 2].map(|missing| discs(position.rules(), missing));
    let last = match position.rules().line() {
        4 => tr!("quatrième", "fourth"),
        _ => tr!("cinquième", "fifth"),
    };
    let (colour, rows) = (player(side), own_rows(side));
    let (opponent, their_rows) = (player(side.opponent()), own_rows(side.opponent()));
    match critique.rule {
        Rule::TakeFour => tr!(
            "Avant chaque coup, regardez s’il ne vous manque qu’un pion pour en aligner {four}.",
            "Before every move, see if you need just one more disc to make {four}."
        ),
        Rule::Block => tr!(
            "Quand l’adversaire a {three} pions sur une ligne et peut poser le {last}, bloquez-le.",
            "When your opponent has {three} discs in a line and can drop the {last}, block it."
        ),
        Rule::NotUnder => tr!(
            "Ne jouez jamais juste sous une case qui ferait gagner l’adversaire.",
            "Never play right under a cell that would win for your opponent."
        ),
        Rule::CloseOpenTwo => tr!(
            "Quand l’adversaire a {two} pions sur une ligne, avec de la place des deux côtés, bloquez tout de suite.",
            "When your opponent has {two} discs in a line, with room on both sides, block at once."
        ),
        Rule::UseOpenTwo => tr!(
            "Quand vous avez {two} pions sur une rangée, avec de la place des deux côtés, alignez-en {three} en gardant les deux bouts libres.",
            "When you have {two} discs on a row, with room on both sides, make {three} and keep both ends free."
        ),
        Rule::TakeCrossing => tr!(
            "Quand deux lignes de l’adversaire se croisent sur une case vide, prenez-la avant lui.",
            "When two of your opponent’s lines cross on an empty cell, take it first."
        ),
        Rule::MakeTwoThreats => tr!(
            "Quand deux de vos lignes se touchent, cherchez le pion qui en laisse deux à finir\u{a0}: on ne peut en bloquer qu’une.",
            "When two of your lines meet, look for the disc that leaves two to finish: only one can be blocked."
        ),
        Rule::ChainThreats => tr!(
            "Alignez {three} pions pour forcer l’adversaire à bloquer, si son pion vous aide à préparer une autre ligne.",
            "Make {three} in a line to force a block, if that helps you build another line."
        ),
        Rule::CutStacked => tr!(
            "Ne laissez pas l’adversaire obtenir deux cases gagnantes l’une sur l’autre\u{a0}: coupez une des deux lignes avant.",
            "Do not let your opponent get two winning cells, one above the other: cut one of the two lines first."
        ),
        Rule::CutChain if critique.is_opened_by_block() => tr!(
            "Si l’adversaire peut vous forcer à bloquer juste sous une case dont il a besoin, coupez une de ses lignes avant.",
            "If your opponent can force you to block right under a cell that it needs, cut one of its lines first."
        ),
        Rule::CutChain => tr!(
            "Si l’adversaire peut aligner {three} pions tout en préparant une autre ligne, coupez-en une avant\u{a0}: ensuite, vous ne ferez que bloquer.",
            "If your opponent can make {three} while building another line, cut one first: after that, you will only be blocking."
        ),
        Rule::CutWaiting => tr!(
            "On ne peut pas bloquer trois pions dont la dernière case est hors de portée. Empêchez donc le troisième.",
            "You cannot block three in a line while its last cell is out of reach. So stop your opponent’s third disc."
        ),
        Rule::EvenRow if critique.opens_key_cell() => tr!(
            "Si Jaune a le milieu de la rangée 2, 4 ou 6, ne jouez pas sous les cases de cette rangée\u{a0}: il les prendrait une à une.",
            "When Yellow has the middle of row 2, 4 or 6, do not play under that row’s cells: it would take them one by one."
        ),
        Rule::EvenRow => tr!(
            "Si Jaune a le milieu de la rangée 2, 4 ou 6, coupez cette rangée. Sinon, il la remplit en jouant sur vos pions.",
            "When Yellow has the middle of row 2, 4 or 6, cut that row. If not, it fills the row by playing on top of you."
        ),
        Rule::CutGoodRow => tr!(
            "Coupez une ligne de {opponent} si sa dernière case serait en rangée {their_rows}\u{a0}: à la fin, ces cases lui reviennent souvent.",
            "Cut a line of {opponent}’s if its last cell would be on row {their_rows}: in the end, those cells often go to {opponent}."
        ),
        Rule::NearMiddle => tr!(
            "Tant que rien ne presse, restez dans les trois colonnes du milieu\u{a0}: peu de lignes passent par les côtés.",
            "While nothing is urgent, keep to the three middle columns: few lines run through the sides."
        ),
        Rule::KeepClosed if critique.key_cell_makes_three() => tr!(
            "Ne jouez pas juste sous une case qui donnerait à l’adversaire {three} pions sur une ligne.",
            "Do not play right under a cell that would give your opponent {three} in a line."
        ),
        Rule::KeepClosed => tr!(
            "Avant de jouer, regardez la case juste au-dessus. Si elle prolonge une ligne de l’adversaire, jouez ailleurs.",
            "Before you play, look at the cell just above. If it would add to a line of your opponent’s, play elsewhere."
        ),
        Rule::StayOut => tr!(
            "Quand une case gagnante attend l’adversaire dans une colonne, n’y jouez pas\u{a0}: chaque pion l’en rapproche.",
            "When a winning cell is waiting for your opponent in a column, keep out of it: each disc brings that cell nearer."
        ),
        Rule::KeepThreat => tr!(
            "Ne jouez pas juste sous une case qui vous ferait gagner\u{a0}: l’adversaire la prendrait.",
            "Do not play right under a cell that would win for you: your opponent would take it."
        ),
        Rule::KeepSafeMove => tr!(
            "Quand la grille est presque pleine, comptez les cases où l’on peut jouer sans perdre, et gardez la dernière pour vous.",
            "When the board is nearly full, count the cells that are safe to play, and keep the last one for yourself."
        ),
        Rule::MindThePops => tr!(
            "Une éjection fait descendre toute une colonne\u{a0}: avant de jouer, regardez ce que les vôtres et celles de l’adversaire aligneraient.",
            "A pop brings a whole column down: before you play, see what your pops and your opponent’s would line up."
        ),
        Rule::LookAhead => tr!(
            "Avant de jouer, cherchez où l’adversaire pourrait aligner {three} pions, et ce qui suivrait.",
            "Before you play, find where your opponent could make {three} in a line, and what would follow."
        ),
        Rule::Habit(Habit::GoodRow) => tr!(
            "Avec {colour}, alignez trois pions dont la case manquante est en rangée {rows}\u{a0}: à la fin, ces cases vous reviennent souvent.",
            "As {colour}, make three whose missing cell is on row {rows}: in the end, those cells often go to you."
        ),
        Rule::Habit(Habit::Centre) => tr!(
            "Tant que rien ne presse, jouez dans la colonne du milieu\u{a0}: c’est là que passent le plus de lignes.",
            "While nothing is urgent, play in the middle column: the most lines run through it."
        ),
        Rule::Habit(Habit::OpenLines) => tr!(
            "Tant que rien ne presse, prenez la case où vous pouvez encore faire le plus de lignes.",
            "While nothing is urgent, take the cell where you can still make the most lines."
        ),
        Rule::Habit(Habit::OnTop) => tr!(
            "Tant que rien ne presse, jouez sur le pion que l’adversaire vient de poser, pour qu’il ne prenne pas aussi cette case.",
            "While nothing is urgent, play on top of your opponent’s last disc, so that it does not take that cell too."
        ),
        Rule::Habit(Habit::Build) => tr!(
            "Quand vous avez deux pions sur une ligne encore libre, pensez à y mettre le troisième.",
            "When you have two discs in a line that is still open, think of adding the third."
        ),
        Rule::Habit(Habit::SideBySide) => tr!(
            "Tant que rien ne presse, jouez à côté d’un de vos pions, sur une rangée où il reste de la place pour quatre.",
            "While nothing is urgent, play beside one of your discs, on a row that still has room for four."
        ),
        Rule::Habit(Habit::Cut) => tr!(
            "Quand l’adversaire a deux pions sur une ligne encore libre, coupez-la sans attendre le troisième.",
            "When your opponent has two discs in a line that is still open, cut it before the third comes."
        ),
    }
}
