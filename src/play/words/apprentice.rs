use quatre_engine::{Column, apprentice::Reason};

use crate::{
    i18n::{Text, text},
    prelude::*,
};

pub const GREETING: Text = text(
    "J’apprends à chaque partie. Montrez-moi\u{202f}!",
    "I learn from every game. Show me!",
);
pub const PANEL: Text = text("Ses progrès", "Its progress");
pub const NOT_LEARNED: Text = text(
    "L’Apprenti n’a pas pu enregistrer cette partie. Il réessaiera à la prochaine.",
    "The Apprentice could not save this game. It will try again at the next one.",
);

pub const WON: Text = text(
    "Je retiens ce qui a marché.",
    "I will remember what worked.",
);
pub const DRAW: Text = text(
    "Même un nul m’apprend quelque chose.",
    "Even a draw teaches me something.",
);
pub const LOST: Text = text(
    "Bien joué\u{202f}! Je m’en souviendrai.",
    "Well played! I will remember that.",
);
pub const TRAP_KEY: Text = text(
    "La croix, c’est mon erreur. La prochaine fois, je joue sur la coche verte.",
    "The cross is my mistake. Next time I play on the green tick.",
);

/// It tells how it feels once it expects this much of a win, or of a loss.
pub const STRONG_FEELING: f32 = 0.75;

/// Something worth saying about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    Trap,
    Block,
    Imitation,
    Statistics,
    Ignorance,
    Confidence,
    Worry,
}

impl Remark {
    /// Most moves call for none.
    pub fn about(reason: Reason, expected: f32) -> Option<Self> {
        Some(match reason {
            Reason::AvoidsLoss => Self::Trap,
            Reason::Blocks => Self::Block,
            Reason::RepeatsWin => Self::Imitation,
            Reason::BestValue | Reason::MostOpenOfBest => Self::Statistics,
            Reason::MostOpen => Self::Ignorance,
            _ if expected > STRONG_FEELING => Self::Confidence,
            _ if expected < -STRONG_FEELING => Self::Worry,
            _ => return None,
        })
    }

    pub const fn text(self) -> Text {
        match self {
            Self::Trap => text(
                "Je connais ce piège\u{202f}! Cette fois, je joue ailleurs.",
                "I know this trap! This time I play elsewhere.",
            ),
            Self::Block => text(
                "Je bloque un coup gagnant.",
                "I am blocking a winning move.",
            ),
            Self::Imitation => text(
                "J’ai déjà vu ce coup gagner ici.",
                "I have seen this move win here.",
            ),
            Self::Statistics => text(
                "D’après mes parties, c’est un bon coup.",
                "Going by my games, this is a good move.",
            ),
            Self::Ignorance => text(
                "Je ne sais rien ici, alors je joue le coup le plus ouvert.",
                "I know nothing here, so I play the most open move.",
            ),
            Self::Confidence => text("Je crois que je vais gagner.", "I think I am going to win."),
            Self::Worry => text(
                "Aïe, je crois que vous me tenez.",
                "Oh dear, I think you have got me.",
            ),
        }
    }
}

/// What it has learned from a loss. In a watched game, it was not the player who beat it.
pub fn regret(is_watched: bool, ply: usize, mistake: Column, column: Column) -> String {
    let opening = if is_watched {
        text("J’ai compris.", "I see.")
    } else {
        text("Vous m’avez eu\u{202f}!", "You got me!")
    };
    let number = ply + 1;
    tr!(
        "{opening} Au coup {number}, j’ai joué colonne {mistake}. La prochaine fois, colonne {column}.",
        "{opening} At move {number} I played column {mistake}. Next time, column {column}."
    )
}

/// For `?debug`: the rule used, and `table` under its headings.
pub fn reasoning(reason: Reason, table: &str) -> String {
    let rule = match reason {
        Reason::Wins => text("1, victoire", "1, win"),
        Reason::Blocks => text("2, blocage", "2, block"),
        Reason::OnlyMove => text("coup forcé", "only move"),
        Reason::BestValue => text("4, meilleure valeur", "4, best value"),
        Reason::MostOpen => text("5, ouverture", "5, openness"),
        Reason::MostOpenOfBest => text("6, valeur puis ouverture", "6, value then openness"),
        Reason::RepeatsWin | Reason::AvoidsLoss | Reason::KeepsItsLine => {
            text("expérience", "experience")
        }
        Reason::Trusted => text("forme", "form"),
        Reason::Intuition => text("intuition", "intuition"),
    };
    tr!(
        "Règle\u{a0}: {rule}\n  col. valeur ouverture   joué forme intuition  attendu\n{table}",
        "Rule: {rule}\ncolumn  value  openness played  form intuition expected\n{table}"
    )
}
