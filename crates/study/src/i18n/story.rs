//! The words of a review's cards.

use quatre_engine::{
    Column, Player,
    coach::{Attack, Cause, Fault, Means, Moment, Outlook, Plan, Remedy, SIGHT, Slip, Turn},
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
        let is_wanted = turn.cause == Cause::Opening && self.advises(Player::at_ply(turn.ply));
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
        let already_lost = (moment.judgement.best.sign() < 0).then(|| {
            tr!(
                "La partie est déjà perdue en théorie, mais on peut résister.",
                "The game is already lost in theory, but there is a tougher defence."
            )
        });
        let consequence = match moment.fault {
            Fault::Misses(_) => String::new(),
            _ => lessons::consequence(attack),
        };
        let played = self.plays(side, moment.played.column());
        sentences([
            already_lost.unwrap_or_default(),
            played,
            lessons::fault(side, &moment.fault),
            consequence,
        ])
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

    pub fn attack(self, attack: &Attack) -> String {
        let (winner, deed) = (self.name(attack.attacker), deed(attack));
        let column = attack
            .first_column()
            .map(|column| column.to_string())
            .unwrap_or_default();
        let how = tr!(
            "{winner} joue colonne {column} pour {deed}",
            "{winner} plays column {column} to {deed}"
        );
        sentences([how, lessons::consequence(attack)])
    }

    pub fn plan(self, plan: &Plan) -> String {
        let (name, winner) = (self.name(plan.winner), player(plan.winner));
        let (loser, rule) = (player(plan.winner.opponent()), lessons::instructions(plan));
        tr!(
            "{name} a maintenant un plan sûr\u{a0}: {rule} Chacun obtient alors les cases de sa couleur\u{a0}: {winner} complète la ligne tracée, et {loser} n’en a aucune.",
            "{name} now has a sure plan: {rule} Each side then gets the cells of its colour: {winner} completes the line shown, and {loser} has none."
        )
    }

    /// What to take from the `means` by which the reader was beaten.
    pub fn victory_tip(self, means: &Means) -> Option<String> {
        let (slip, winner) = match means {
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
            "En colonne {better}, {side} prend une case dont {opponent} a besoin.",
            "In column {better}, {side} takes a cell that {opponent} needs."
        ),
        Remedy::KeepsClosed(cell) => {
            let row = cell.row() + 1;
            tr!(
                "{opponent} a besoin de la case de la colonne {played}, rangée {row}, et jouer juste en dessous la lui offre. La colonne {better} ne lui donne pas cette marche.",
                "{opponent} needs the cell in column {played}, row {row}, and playing just below hands it over. Column {better} does not give it that step."
            )
        }
        Remedy::BlocksLater(cell) => {
            let place = common::cell(cell);
            tr!(
                "Après la colonne {better}, si {opponent} tente la même chose, {side} prend à temps une case dont {opponent} a besoin ({place}).",
                "After column {better}, if {opponent} tries the same, {side} is in time to take a cell that {opponent} needs ({place})."
            )
        }
        Remedy::Threatens => tr!(
            "En colonne {better}, {side} menace de gagner\u{a0}: {opponent} doit bloquer, et son attaque ne marche plus.",
            "In column {better}, {side} threatens to win: {opponent} has to block, and its attack no longer works."
        ),
        Remedy::Holds => tr!(
            "Après la colonne {better}, la même attaque de {opponent} ne donne rien.",
            "After column {better}, the same attack by {opponent} comes to nothing."
        ),
    };
    let moves = moment.safe_for;
    let s = plural_s(moves.into());
    let result = match moment.judgement.best {
        Outlook::Win(_) => tr!(
            "C’est alors {side} qui peut gagner.",
            "Then it is {side} who can win."
        ),
        Outlook::Draw => tr!(
            "{side} peut alors faire match nul.",
            "Then {side} can hold the draw."
        ),
        Outlook::Loss(_) if moves >= SIGHT => tr!(
            "{opponent} doit alors trouver une autre idée, plus longue.",
            "{opponent} then has to find another, longer way."
        ),
        Outlook::Loss(_) => tr!(
            "{opponent} n’y arrive plus en {moves}\u{a0}coup{s}\u{a0}: c’est du temps gagné.",
            "{opponent} can no longer do it in {moves}\u{a0}move{s}, which buys time."
        ),
    };
    sentences([how, result])
}

pub const NEXT_TIME: Text = text("La prochaine fois\u{a0}: ", "Next time: ");

/// The habit that would have avoided the mistake of `moment`.
pub fn tip(moment: &Moment) -> String {
    let slip = match moment.remedy {
        Remedy::KeepsClosed(_) => Slip::PlayedUnder,
        _ => moment.slip(),
    };
    habit(slip, moment.side().opponent())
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
            "cherchez la case où deux lignes de {name} se croisent, et coupez-en une.",
            "look for the cell where two of {name}’s lines cross, and cut one of them."
        ),
        Slip::ForcedSequence => tr!(
            "si {name} peut vous forcer à bloquer, regardez quelle case votre pion lui ouvrirait.",
            "if {name} can force you to block, look at which cell your block would open up."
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
            "coupez une ligne de {name} avant son troisième pion si elle finit sur les rangées {rows}.",
            "cut a line of {name}’s before its third disc if it ends on rows {rows}."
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
