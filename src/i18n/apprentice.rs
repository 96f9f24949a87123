use quatre_engine::apprentice::Reason;
use quatre_web::{
    tr,
    ui::i18n::{Text, text},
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

pub const fn reason(reason: Reason) -> Text {
    match reason {
        Reason::Wins => text(
            "Ce coup en aligne quatre\u{202f}!",
            "That makes four in a row!",
        ),
        Reason::Blocks => text(
            "Je bloque un coup gagnant.",
            "I am blocking a winning move.",
        ),
        Reason::OnlyMove => text(
            "C’est la seule colonne libre.",
            "It is the only free column.",
        ),
        Reason::BestValue => text(
            "D’après mes parties, c’est le meilleur coup.",
            "Going by my games, this is the best move.",
        ),
        Reason::MostOpen => text(
            "Je ne sais rien ici, alors je joue le coup le plus ouvert.",
            "I know nothing here, so I play the most open move.",
        ),
        Reason::MostOpenOfBest => text(
            "Parmi mes meilleurs coups, c’est le plus ouvert.",
            "Of my best moves, this is the most open.",
        ),
        Reason::RepeatsWin => text(
            "J’ai déjà vu ce coup gagner ici.",
            "I have seen this move win here.",
        ),
        Reason::AvoidsLoss => text(
            "J’évite un coup qui a déjà perdu ici.",
            "I am avoiding a move that lost here.",
        ),
        Reason::Trusted => text(
            "À l’entraînement, ce coup gagne presque toujours.",
            "In training, this move nearly always wins.",
        ),
        Reason::Intuition => text(
            "Mon intuition me dit de jouer là.",
            "My intuition tells me to play there.",
        ),
    }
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
        Reason::RepeatsWin | Reason::AvoidsLoss => text("leçon", "lesson"),
        Reason::Trusted => text("forme", "form"),
        Reason::Intuition => text("intuition", "intuition"),
    };
    tr!(
        "Règle\u{a0}: {rule}\n  col. valeur ouverture  leçon forme intuition\n{table}",
        "Rule: {rule}\ncolumn  value  openness lesson  form intuition\n{table}"
    )
}
