//! What a review advises: how the better move works, and the habit to take away.

use quatre_engine::{
    Cell, Player, Position,
    coach::{Chance, Moment, Outlook, Remedy, SIGHT, Slip, blocks_in},
};

use crate::{
    coach::words::{
        hints::{aim, deed},
        lessons,
    },
    i18n::{
        common::{self, player},
        text,
    },
    prelude::*,
};

/// How the better move of `moment` works, and what it leads to.
pub fn remedy(moment: &Moment) -> String {
    let (side, opponent) = (player(moment.side()), player(moment.side().opponent()));
    let (better, played, attack) = (
        moment.better.column(),
        moment.played.column(),
        moment.fault.attack(),
    );
    let goal = aim(attack);
    let how = match moment.remedy {
        Remedy::Attacks => {
            let deed = deed(attack);
            let how = tr!(
                "En colonne {better}, {side} peut {deed}",
                "In column {better}, {side} can {deed}"
            );
            return sentences([how, lessons::consequence(attack)]);
        }
        Remedy::Blocks => tr!(
            "En colonne {better}, {side} coupe une ligne dont {opponent} avait besoin pour {goal}.",
            "In column {better}, {side} cuts a line that {opponent} needed in order to {goal}."
        ),
        Remedy::Forestalls => {
            let how = purpose(moment, moment.better);
            let taken = tr!(
                "{opponent} comptait jouer dans cette case de la colonne {better} pour {how}. {side} la prend avant.",
                "{opponent} meant to play that cell of column {better} to {how}. {side} takes it first."
            );
            sentences([taken, sequel(moment)])
        }
        Remedy::Undercuts(cell) => {
            let place = common::cell(cell);
            tr!(
                "Avec la colonne {better}, {side} obtient sa propre menace ({place}), plus bas que celle de {opponent}. Dans une colonne, c’est la plus basse qui arrive en premier.",
                "With column {better}, {side} gets a threat of its own ({place}), lower than {opponent}’s. In a column, the lower threat comes first."
            )
        }
        Remedy::KeepsClosed(cell) => {
            let (row, purpose) = (cell.row() + 1, purpose(moment, cell));
            let gift = tr!(
                "Jouer colonne {played} offre à {opponent} la case du dessus (rangée {row}), qu’il veut pour {purpose}.",
                "Playing column {played} hands {opponent} the cell above (row {row}), which it wants in order to {purpose}."
            );
            let instead = match moment.better_line.len() {
                1 => tr!(
                    "En jouant ailleurs, comme colonne {better}, {side} la laisse hors d’atteinte.",
                    "Play elsewhere, as in column {better}, and it stays out of reach."
                ),
                _ => tr!(
                    "Mieux vaut la colonne {better}\u{a0}: si {opponent} joue dessous, cette case revient à {side}.",
                    "Column {better} is better: if {opponent} plays under that cell, {side} gets it."
                ),
            };
            sentences([gift, instead])
        }
        Remedy::BlocksLater(_) | Remedy::Holds if blocks_early(moment) => tr!(
            "{opponent} comptait forcer {side} à bloquer colonne {better}, pour gagner du temps. En y jouant dès maintenant, {side} reste libre de lui répondre\u{a0}: suivez les numéros.",
            "{opponent} meant to gain time by forcing {side} to block in column {better}. By playing there now, {side} stays free to answer it: follow the numbers."
        ),
        Remedy::BlocksLater(cell) if cell.column() == better => {
            let row = cell.row() + 1;
            tr!(
                "En jouant colonne {better} maintenant, c’est {side} qui y obtient la case de la rangée {row}, et qui coupe la ligne de {opponent}.",
                "By playing column {better} now, it is {side} who gets its cell on row {row}, and cuts {opponent}’s line."
            )
        }
        Remedy::BlocksLater(cell) => {
            let place = common::cell(cell);
            tr!(
                "Après la colonne {better}, si {opponent} tente la même chose, {side} coupe sa ligne juste à temps ({place}).",
                "After column {better}, if {opponent} tries the same, {side} cuts its line just in time ({place})."
            )
        }
        Remedy::Threatens => tr!(
            "En colonne {better}, {side} menace de gagner\u{a0}: {opponent} doit bloquer, et son attaque ne marche plus.",
            "In column {better}, {side} threatens to win: {opponent} has to block, and its attack no longer works."
        ),
        Remedy::Holds if moment.better_line.len() == 1 => tr!(
            "Après la colonne {better}, cette attaque ne marche plus tout de suite.",
            "After column {better}, that attack no longer works at once."
        ),
        Remedy::Holds => tr!(
            "Après la colonne {better}, si {opponent} tente la même attaque, {side} a une réponse\u{a0}: suivez les numéros.",
            "After column {better}, if {opponent} tries the same attack, {side} has an answer: follow the numbers."
        ),
    };
    let result = match moment.judgement.best {
        Outlook::Win(_) => tr!(
            "C’est alors {side} qui peut gagner.",
            "Then it is {side} who can win."
        ),
        Outlook::Draw => tr!(
            "{side} peut alors faire match nul.",
            "Then {side} can hold the draw."
        ),
        Outlook::Loss(_) => {
            let gain = match moment.safe_for >= SIGHT {
                true => text("Ce piège est évité", "That trap is avoided"),
                false => text("Ce piège est retardé", "That trap is put off"),
            };
            tr!(
                "{gain}. Déjà perdue en théorie, la partie continue.",
                "{gain}. The game, already lost in theory, goes on."
            )
        }
    };
    sentences([how, result])
}

/// Where the line of the better move of `moment` ends, if that is in the attacker's way.
fn sequel(moment: &Moment) -> String {
    let side = player(moment.side());
    match moment.better_line[1..].last() {
        Some(&last) if moment.fault.attack().fours().contains(last) => {
            let number = moment.better_line.len();
            tr!(
                "{side} a alors le temps de couper la ligne (pion n°\u{a0}{number}).",
                "{side} then has time to cut the line (disc {number})."
            )
        }
        _ => String::new(),
    }
}

/// What the attacker of `moment` wants with `cell`, as an infinitive.
fn purpose(moment: &Moment, cell: Cell) -> String {
    let (defender, attacker) = (player(moment.side()), moment.side().opponent());
    let (line, attack) = (moment.played_line(), moment.fault.attack());
    let mut moves = line
        .iter()
        .take_while(|&&other| other != cell)
        .chain([&cell]);
    let end = moves.try_fold(moment.game.position(), |position, cell| {
        position.play(cell.column())
    });
    let above = Cell::new(cell.column(), cell.row() + 2);
    if attack.fours().contains(cell) {
        tr!("construire la ligne tracée", "build the line shown")
    } else if end.is_ok_and(|end| !end.winning_moves(attacker).is_empty()) {
        tr!(
            "menacer de gagner, et forcer {defender} à bloquer",
            "threaten to win, and force {defender} to block"
        )
    } else if above.is_some_and(|cell| attack.needs().contains(cell)) {
        tr!("monter jusqu’à sa ligne", "climb up to its line")
    } else {
        tr!(
            "passer son tour sans danger, et obliger {defender} à jouer près des lignes tracées",
            "wait safely, so that {defender} has to play next to the lines shown"
        )
    }
}

/// The habit that would have avoided the mistake of `moment`.
pub fn tip(moment: &Moment) -> String {
    let (opponent, attack) = (moment.side().opponent(), moment.fault.attack());
    let name = player(opponent);
    match (moment.remedy, moment.slip()) {
        (Remedy::KeepsClosed(_), _) => habit(Slip::PlayedUnder, opponent),
        (Remedy::Undercuts(_), _) => tr!(
            "si {name} vise une case en hauteur, cherchez une menace plus bas dans la même colonne.",
            "if {name} is after a cell high up, look for a threat lower in the same column."
        ),
        (Remedy::Threatens, _) => tr!(
            "si vous ne pouvez pas couper une ligne, cherchez une menace qui force {name} à jouer ailleurs.",
            "if you cannot cut a line, look for a threat that forces {name} to play elsewhere."
        ),
        (Remedy::Forestalls, _) => tr!(
            "demandez-vous où {name} aimerait jouer, et si vous pouvez prendre sa place.",
            "ask yourself where {name} would like to play, and whether you can take its place."
        ),
        (Remedy::BlocksLater(_) | Remedy::Holds, _) if blocks_early(moment) => tr!(
            "si {name} peut vous forcer à bloquer quelque part, jouez-y avant d’y être obligé.",
            "if {name} can force you to block somewhere, play there before you have to."
        ),
        (Remedy::BlocksLater(_), _) => tr!(
            "repérez la case qui manque à la ligne de {name}, et comptez qui y arrivera le premier.",
            "find the cell that {name}’s line lacks, and count who will get there first."
        ),
        (Remedy::Holds, _) => tr!(
            "quand {name} a une ligne commencée, jouez de tête les coups qui y mènent avant de choisir.",
            "when {name} has a line under way, play the moves that lead to it in your head before you choose."
        ),
        (_, Slip::DoubleThreat) if lessons::is_stacked(attack) => {
            habit(Slip::StackedThreats, opponent)
        }
        (_, slip) => habit(slip, opponent),
    }
}

/// The habit that would have taken `chance`.
pub fn chance_tip(chance: &Chance) -> String {
    let winner = Player::at_ply(chance.ply + 1);
    let name = player(winner);
    match chance.better == chance.needed {
        true => tr!(
            "quand vous pouvez jouer dans une ligne que {name} a commencée, pensez à la couper.",
            "when you can play in a line that {name} has started, think of cutting it."
        ),
        false => habit(Slip::PlayedUnder, winner),
    }
}

pub fn habit(slip: Slip, opponent: Player) -> String {
    let (name, rows) = (player(opponent), lessons::own_rows(opponent));
    match slip {
        Slip::PlayedUnder => tr!(
            "avant de jouer, regardez si la case du dessus sert à {name}.",
            "before you play, check whether the cell above would help {name}."
        ),
        Slip::MissedFour => tr!(
            "cherchez d’abord si vous pouvez gagner tout de suite.",
            "first check whether you can win at once."
        ),
        Slip::MissedWin => tr!(
            "essayez de tête chaque coup qui vous donne trois pions sur une ligne.",
            "try in your head each move that gives you three discs in a line."
        ),
        Slip::Unblocked => tr!(
            "après chaque coup de {name}, cherchez ses lignes de trois pions.",
            "after each move by {name}, look for its lines of three."
        ),
        Slip::OpenTwo => tr!(
            "quand {name} a deux pions sur une rangée, avec de la place des deux côtés, bloquez tout de suite.",
            "when {name} has two discs on a row with room on both sides, block at once."
        ),
        Slip::DoubleThreat => tr!(
            "cherchez le coup qui donnerait deux cases gagnantes à {name}, et empêchez-le.",
            "look for the move that would give {name} two winning cells, and prevent it."
        ),
        Slip::ForcedSequence => tr!(
            "quand {name} a plusieurs lignes de deux pions, coupez-en une avant qu’il enchaîne les menaces.",
            "when {name} has several lines of two, cut one before it strings threats together."
        ),
        Slip::Zugzwang => tr!(
            "en fin de partie, comptez les coups sans danger qui restent à chacun.",
            "late in the game, count the safe moves that each side has left."
        ),
        Slip::StackedThreats => tr!(
            "si deux lignes de {name} finissent l’une au-dessus de l’autre, coupez-en une tout de suite.",
            "if two of {name}’s lines end one above the other, cut one of them at once."
        ),
        Slip::OwnRowThreat | Slip::Plan => tr!(
            "coupez la ligne de {name} avant qu’il ne lui manque plus qu’une case sur les rangées {rows}.",
            "cut {name}’s line before all it lacks is one cell on rows {rows}."
        ),
    }
}

/// Names the numbered moves of `line` in which `defender` has no choice.
pub fn forced_blocks(position: Position, line: &[Cell], defender: Player) -> String {
    let blocks = blocks_in(position, line, defender);
    let numbers: Vec<_> = blocks
        .iter()
        .map(|block| block.number.to_string())
        .collect();
    let (name, numbers) = (player(defender), numbers.join(", "));
    match blocks.len() {
        0 => String::new(),
        1 => tr!(
            "Au pion n°\u{a0}{numbers}, {name} doit bloquer (pointillés).",
            "With disc {numbers}, {name} has to block the dotted three."
        ),
        _ => tr!(
            "Aux pions n°\u{a0}{numbers}, {name} doit bloquer (pointillés).",
            "With discs {numbers}, {name} has to block the dotted three."
        ),
    }
}

/// Whether the better move of `moment` is a block that the attack would have forced later.
fn blocks_early(moment: &Moment) -> bool {
    let blocks = blocks_in(moment.game.position(), &moment.played_line(), moment.side());
    blocks.iter().any(|block| block.cell == moment.better)
}

/// The parts that are not empty, as one paragraph.
pub fn sentences<const N: usize>(parts: [String; N]) -> String {
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(" ")
}
