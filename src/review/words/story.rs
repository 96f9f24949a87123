//! The words of a review's cards.

use quatre_engine::{
    Column, Player, Position,
    coach::{Attack, Cause, Chance, Fault, Means, Moment, Outlook, Plan, Slip, Turn},
};

use super::advice::{forced_blocks, habit, sentences};
use crate::{
    coach::words::{hints::deed, lessons, marks::either},
    i18n::{
        Text,
        common::{self, player},
        plural_s, text,
    },
    prelude::*,
};

pub const HEADING: Text = text("Bilan", "Review");
pub const PREVIOUS: Text = text("Précédent", "Previous");
pub const NEXT: Text = text("Suivant", "Next");
pub const NEXT_TIME: Text = text("La prochaine fois\u{a0}: ", "Next time: ");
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
        let blocks = forced_blocks(moment.game.position(), &moment.played_line(), side);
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
            best if best.sign() >= 0 && best.sign() == chance.judgement.played.sign() => tr!(
                "{mover} n’y perdait rien.",
                "That would have cost {mover} nothing."
            ),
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
            forced_blocks(start, &attack.moves, attack.attacker.opponent()),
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

pub const THE_END: Text = text("La fin", "The end");
pub const STOPPING_IT: Text = text("Pour l’éviter", "Stopping it");

pub fn chance_title(chance: &Chance) -> String {
    let number = chance.ply + 1;
    tr!(
        "Retour au coup {number}\u{a0}: la ligne qui gagnera",
        "Back to move {number}: the line that will win"
    )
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
