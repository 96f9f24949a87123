//! The words of a review's cards.

use quatre_engine::{
    Cell, Column, Player, Position,
    coach::{
        Attack, Cause, Chance, Fault, Means, Moment, Outlook, Plan, Remedy, SIGHT, Slip, Turn,
    },
};
use quatre_web::{
    tr,
    ui::{
        hints::deed,
        i18n::{
            Text,
            common::{self, player},
            plural_s, text,
        },
    },
};

use super::{lessons, marks::either};

pub const HEADING: Text = text("Bilan", "Review");
pub const PREVIOUS: Text = text("Précédent", "Previous");
pub const NEXT: Text = text("Suivant", "Next");
pub const TRY_IT: Text = text("Essayer", "Try it");
pub const THE_PLAN: Text = text("Le plan", "The plan");
pub const EVERY_MOVE: Text = text("Voir tous les coups", "See every move");
pub const BACK_TO_REVIEW: Text = text("Revenir au bilan", "Back to the review");

/// Names the sides for the player who reads the story, if it is known which was theirs.
#[derive(Clone, Copy)]
pub struct Voice(pub Option<Player>);

impl Voice {
    fn name(self, side: Player) -> String {
        let name = player(side);
        if self.0 == Some(side) {
            tr!("{name} (vous)", "{name} (you)")
        } else {
            name.to_string()
        }
    }

    /// Whether advice to `side` is for the reader.
    fn advises(self, side: Player) -> bool {
        self.0.is_none_or(|own| own == side)
    }

    fn plays(self, side: Player, column: Column) -> String {
        let name = self.name(side);
        tr!(
            "{name} joue colonne {column}.",
            "{name} plays column {column}."
        )
    }

    pub fn played_tab(self, moment: &Moment) -> Text {
        match self.0 == Some(moment.side()) {
            true => text("Votre coup", "Your move"),
            false => text("Le coup joué", "The move played"),
        }
    }

    pub fn turn_title(self, turn: &Turn) -> String {
        let what = match turn.judgement.played.sign() {
            _ if !self.advises(Player::at_ply(turn.ply)) => text("votre chance", "your chance"),
            0 => text("la victoire s’échappe", "the win slips away"),
            _ => text("la partie bascule", "where the game turned"),
        };
        title(turn.ply, what)
    }

    /// A turning point whose reason is not shown move by move.
    pub fn turn(self, turn: &Turn) -> String {
        let side = Player::at_ply(turn.ply);
        let (opponent, good) = (player(side.opponent()), either(&turn.good));
        let result = match turn.judgement.played.sign() {
            0 => tr!(
                "Ce coup laisse passer la victoire.",
                "That lets the win go."
            ),
            _ => tr!(
                "Dès lors, {opponent} peut gagner en jouant parfaitement.",
                "From then on, {opponent} can win with perfect play."
            ),
        };
        let why = match &turn.cause {
            Cause::Seen(moment) => lessons::fault(side, &moment.fault),
            Cause::Opening => tr!(
                "Cela ne se voit pas sur la grille\u{a0}: c’est une ouverture, qui s’apprend par cœur.",
                "Nothing on the board shows why: this is an opening, which players learn by heart."
            ),
            Cause::Deep => tr!(
                "La raison est trop lointaine pour être montrée\u{a0}: ce coup était très dur à juger.",
                "The reason is too far ahead to show: this move was very hard to judge."
            ),
        };
        let better = match turn.judgement.best.sign() {
            1 => tr!(
                "La colonne {good} gagnait.",
                "Column {good} would have won."
            ),
            _ => tr!(
                "La colonne {good} gardait le match nul.",
                "Column {good} would have kept the draw."
            ),
        };
        sentences([self.plays(side, turn.played.column()), result, why, better])
    }

    pub fn opening_tip(self, turn: &Turn) -> Option<String> {
        let good = either(&turn.good);
        // Past the first few moves, the same position is unlikely to come up again.
        let is_wanted =
            turn.cause == Cause::Opening && turn.ply < 6 && self.advises(Player::at_ply(turn.ply));
        is_wanted.then(|| match turn.ply {
            0 => tr!("commencez colonne {good}.", "start in column {good}."),
            _ => tr!(
                "dans cette position, jouez colonne {good}.",
                "in this position, play column {good}."
            ),
        })
    }

    /// The worse move of `moment`, and what comes of it.
    pub fn mistake(self, moment: &Moment) -> String {
        let (side, attack) = (moment.side(), moment.fault.attack());
        let played = self.plays(side, moment.played.column());
        let (mover, opponent) = (player(side), player(side.opponent()));
        let what = match (&moment.fault, attack.moves.len().div_ceil(2)) {
            (Fault::Misses(_), _) => {
                return sentences([played, lessons::fault(side, &moment.fault)]);
            }
            (fault, ..=1) => lessons::fault(side, fault),
            (_, moves) => {
                let deed = deed(attack);
                tr!(
                    "Quoi que {mover} réponde ensuite, {opponent} peut en {moves}\u{a0}coups {deed}",
                    "Whatever {mover} answers then, in {moves}\u{a0}moves {opponent} can {deed}"
                )
            }
        };
        let blocks = forced_blocks(moment.game.position(), &moment.played_line());
        sentences([played, what, lessons::consequence(attack), blocks])
    }

    /// How the loser could have kept the winner from a cell of its four.
    pub fn chance(self, chance: &Chance) -> String {
        let side = Player::at_ply(chance.ply);
        let (mover, winner) = (player(side), player(side.opponent()));
        let (place, better) = (common::cell(chance.needed), chance.better.column());
        let how = match chance.better == chance.needed {
            true => tr!(
                "Mais {winner} gagnera grâce à la ligne tracée, et un pion de {mover} ({place}) la coupait pour de bon.",
                "But {winner} will win thanks to the line shown, and a {mover} disc ({place}) would have cut it for good."
            ),
            false => tr!(
                "Ce pion ouvre à {winner} une case de la ligne qui le fera gagner ({place}). La colonne {better} ne l’ouvrait pas.",
                "That disc opens a cell of the line that will win for {winner} ({place}). Column {better} would not have."
            ),
        };
        let result = match chance.judgement.best {
            Outlook::Win(_) => tr!(
                "{mover} pouvait alors gagner.",
                "{mover} could then have won."
            ),
            Outlook::Draw => tr!(
                "{mover} pouvait alors faire match nul.",
                "{mover} could then have drawn."
            ),
            Outlook::Loss(_) => tr!(
                "{winner} pouvait encore gagner, mais devait trouver comment.",
                "{winner} could still have won, but would have had to find how."
            ),
        };
        sentences([self.plays(side, chance.played.column()), how, result])
    }

    /// The danger that the player saw in `feat`.
    pub fn feat(self, feat: &Moment) -> String {
        let (opponent, deed) = (player(feat.side().opponent()), deed(feat.fault.attack()));
        let other = feat.played.column();
        let danger = tr!(
            "Un coup comme la colonne {other} laissait {opponent} {deed}",
            "A move such as column {other} would have let {opponent} {deed}"
        );
        sentences([self.plays(feat.side(), feat.better.column()), danger])
    }

    /// The `attack` that ended the game, from `start`.
    pub fn attack(self, start: Position, attack: &Attack) -> String {
        let (winner, deed) = (self.name(attack.attacker), deed(attack));
        let column = attack
            .first_column()
            .map(|column| column.to_string())
            .unwrap_or_default();
        let how = tr!(
            "{winner} joue colonne {column} pour {deed}",
            "{winner} plays column {column} to {deed}"
        );
        sentences([
            how,
            lessons::consequence(attack),
            forced_blocks(start, &attack.moves),
        ])
    }

    pub fn plan(self, plan: &Plan) -> String {
        let (name, winner) = (self.name(plan.winner), player(plan.winner));
        let (loser, rule) = (player(plan.winner.opponent()), lessons::instructions(plan));
        tr!(
            "{name} a un plan sûr\u{a0}: {rule} Tôt ou tard, {loser} devra jouer sous les cases vides de la ligne tracée, et {winner} les prendra.",
            "{name} has a sure plan: {rule} Sooner or later {loser} has to play under the empty cells of the line shown, and {winner} takes them."
        )
    }

    /// What to take from the `means` by which the reader was beaten.
    pub fn victory_tip(self, means: &Means) -> Option<String> {
        let (slip, winner) = match means {
            Means::Attack(attack) if lessons::is_stacked(attack) => {
                (Slip::StackedThreats, attack.attacker)
            }
            Means::Attack(attack) => (Slip::allowing(attack), attack.attacker),
            Means::Plan(plan) => (Slip::Plan, plan.winner),
        };
        self.advises(winner.opponent()).then(|| habit(slip, winner))
    }

    pub fn victory_title(self, ply: usize) -> String {
        let winner = player(Player::at_ply(ply));
        match self.0 == Some(Player::at_ply(ply)) {
            true => title(ply, text("comment vous gagnez", "how you won")),
            false => title(ply, tr!("comment {winner} gagne", "how {winner} won")),
        }
    }

    /// The first card of a game in which no move changed the result.
    pub fn faultless(self) -> (String, String) {
        let (red, yellow) = (self.name(Player::Red), self.name(Player::Yellow));
        (
            tr!("Rouge n’a fait aucune erreur", "Red made no mistake"),
            tr!(
                "{red} commence au centre, ce qui gagne si l’on joue parfaitement, et ne se trompe jamais. Aucun coup de {yellow} ne pouvait sauver la partie.",
                "{red} starts in the centre, which wins with perfect play, and never slips. No move by {yellow} could have saved the game."
            ),
        )
    }
}

fn title(ply: usize, what: impl std::fmt::Display) -> String {
    let number = ply + 1;
    tr!("Coup {number}\u{a0}: {what}", "Move {number}: {what}")
}

fn sentences<const N: usize>(parts: [String; N]) -> String {
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(" ")
}

/// Names the numbered moves of `line`, played from `position`, that block a four and so are forced.
fn forced_blocks(mut position: Position, line: &[Cell]) -> String {
    let mut forced = Vec::new();
    for (&cell, number) in line.iter().zip(1..) {
        if number > 1
            && position
                .winning_moves(position.turn().opponent())
                .contains(cell)
        {
            forced.push(u8::to_string(&number));
        }
        position = position.play(cell.column()).unwrap_or(position);
    }
    let numbers = forced.join(", ");
    match forced.len() {
        0 => String::new(),
        1 => tr!(
            "Le pion n°\u{a0}{numbers} est forcé\u{a0}: il bloque une ligne de trois.",
            "Disc {numbers} is forced: it blocks a line of three."
        ),
        _ => tr!(
            "Les pions n°\u{a0}{numbers} sont forcés\u{a0}: chacun bloque une ligne de trois.",
            "Discs {numbers} are forced: each blocks a line of three."
        ),
    }
}

pub const THE_END: Text = text("La fin", "The end");
pub const STOPPING_IT: Text = text("Pour l’éviter", "Stopping it");

pub fn chance_title(chance: &Chance) -> String {
    title(
        chance.ply,
        text("la ligne qui gagnera", "the line that will win"),
    )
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

pub fn moment_title(moment: &Moment) -> String {
    title(
        moment.game.ply(),
        text("le moment à retenir", "the moment to learn from"),
    )
}

pub fn feat_title(feat: &Moment) -> String {
    title(feat.game.ply(), text("bien vu\u{202f}!", "well spotted!"))
}

pub const BETTER: Text = text("Mieux", "Better");

/// How the better move of `moment` works, and what it leads to.
pub fn remedy(moment: &Moment) -> String {
    let (side, opponent) = (player(moment.side()), player(moment.side().opponent()));
    let (better, played, attack) = (
        moment.better.column(),
        moment.played.column(),
        moment.fault.attack(),
    );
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
            "En colonne {better}, {side} prend une case de la ligne de {opponent}, qui ne peut plus la finir.",
            "In column {better}, {side} takes a cell of {opponent}’s line, which can no longer be completed."
        ),
        Remedy::Forestalls => {
            let how = purpose(moment, moment.better);
            tr!(
                "{opponent} comptait jouer dans cette case de la colonne {better} pour {how}. {side} la prend avant.",
                "{opponent} meant to play that cell of column {better} to {how}. {side} takes it first."
            )
        }
        Remedy::Undercuts(cell) => {
            let place = common::cell(cell);
            tr!(
                "Avec la colonne {better}, {side} obtient sa propre menace ({place}), plus bas que celle de {opponent}. Dans une colonne, c’est la plus basse qui arrive en premier.",
                "With column {better}, {side} gets a threat of its own ({place}), lower than {opponent}’s. In a column, the lower threat comes first."
            )
        }
        Remedy::KeepsClosed(cell) => {
            let (row, aim) = (cell.row() + 1, purpose(moment, cell));
            tr!(
                "Jouer colonne {played} offre à {opponent} la case du dessus (rangée {row}), qu’il veut pour {aim}. La colonne {better} ne la lui ouvre pas.",
                "Playing column {played} hands {opponent} the cell above (row {row}), which it wants in order to {aim}. Column {better} keeps it closed."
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

pub const NEXT_TIME: Text = text("La prochaine fois\u{a0}: ", "Next time: ");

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

fn habit(slip: Slip, opponent: Player) -> String {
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
            "coupez tôt une ligne de {name} qui a une case vide sur les rangées {rows}.",
            "cut a line of {name}’s early if it has an empty cell on rows {rows}."
        ),
    }
}

pub fn card_number(number: usize, count: usize) -> String {
    format!("{HEADING} {number}/{count}")
}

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
