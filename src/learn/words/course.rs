//! What each lesson says. The engine's `tests/course` proves each claim on the lesson's positions.

use quatre_engine::course::Topic;

use crate::i18n::{Text, text};

/// The name of the idea, which the coach uses too.
pub const fn title(topic: Topic) -> Text {
    match topic {
        Topic::RedOpening => text("La colonne du milieu", "The middle column"),
        Topic::Four => text("Aligner quatre pions", "Four in a row"),
        Topic::Block => text("Voir les menaces", "Seeing threats"),
        Topic::OpenTwo => text("Deux pions libres", "The open two"),
        Topic::DoubleThreat => text("Deux menaces à la fois", "Two threats at once"),
        Topic::StackedThreats => text(
            "Deux menaces l’une sur l’autre",
            "One threat on top of another",
        ),
        Topic::UnderThreat => text("Les cases piégées", "Trapped cells"),
        Topic::ForcedSequence => text("Menace sur menace", "Threat after threat"),
        Topic::Rows => text("À chacun ses rangées", "Each side has its rows"),
        Topic::FollowUp => text(
            "Répondre dans la même colonne",
            "Answering in the same column",
        ),
        Topic::GoodThreat => text("Viser une bonne rangée", "Aiming for a good row"),
        Topic::Spoil => text("Couper une ligne à temps", "Cutting a line in time"),
        Topic::YellowOpening => text("Bien commencer avec Jaune", "Starting well as Yellow"),
    }
}

/// The idea, in a sentence or two.
pub const fn idea(topic: Topic) -> Text {
    match topic {
        Topic::RedOpening => text(
            "Pour gagner, il faut une ligne de quatre pions. C’est par la colonne du milieu que passent le plus de lignes\u{a0}: tant que rien ne presse, jouez-y.",
            "To win, you need a line of four discs. The most lines run through the middle column: while nothing is urgent, play there.",
        ),
        Topic::Four => text(
            "Alignez quatre pions\u{a0}: côte à côte, l’un sur l’autre ou en diagonale. Avant chaque coup, regardez s’il ne vous en manque qu’un.",
            "Line up four discs: side by side, one on top of another, or diagonally. Before every move, see if you need just one more.",
        ),
        Topic::Block => text(
            "Une menace, c’est une case vide qui ferait gagner. Si l’adversaire peut y jouer tout de suite, bloquez-le\u{a0}: prenez-la avant lui\u{202f}!",
            "A threat is an empty cell that would win the game. If your opponent can play there right now, block it: take it first!",
        ),
        Topic::OpenTwo => text(
            "Deux pions sur une rangée sont libres s’il y a de la place des deux côtés. Les vôtres\u{202f}? Ajoutez-en un troisième. Ceux de l’adversaire\u{202f}? Bloquez tout de suite.",
            "Two discs on a row are open if there is room on both sides. Yours? Add a third. Your opponent’s? Block at once.",
        ),
        Topic::DoubleThreat => text(
            "Faites deux menaces avec un seul pion. L’adversaire en bloque une, et vous gagnez avec l’autre.",
            "Make two threats with one disc. Your opponent blocks one, and you win with the other.",
        ),
        Topic::StackedThreats => text(
            "Faites deux menaces l’une sur l’autre. Quand l’adversaire bloque celle du bas, vous gagnez juste au-dessus.",
            "Make two threats, one on top of the other. When your opponent blocks the lower one, you win right above it.",
        ),
        Topic::UnderThreat => text(
            "Avant de jouer, regardez la case juste au-dessus. Si elle fait gagner l’adversaire, votre case est piégée\u{a0}: jouez ailleurs.",
            "Before you play, look at the cell just above. If it wins for your opponent, your cell is trapped: play elsewhere.",
        ),
        Topic::ForcedSequence => text(
            "Quand vous faites une menace, l’adversaire doit la bloquer\u{a0}: vous savez où il va jouer. Faites menace sur menace, puis deux à la fois.",
            "When you make a threat, your opponent has to block it, so you know where they will play. Make threat after threat, then two at once.",
        ),
        Topic::Rows => text(
            "On ne peut pas passer son tour. Quand la grille se remplit, les rangées 1, 3 et 5 sont souvent pour Rouge, et 2, 4 et 6 pour Jaune. Gardez votre menace, et attendez.",
            "Nobody can skip a turn. As the board fills up, rows 1, 3 and 5 often go to Red, and 2, 4 and 6 to Yellow. Keep your threat, and wait.",
        ),
        Topic::FollowUp => text(
            "Avec Jaune, comptez les pions après votre coup. Chaque colonne en a 0, 2, 4 ou 6\u{202f}? Répondez toujours dans la même colonne que Rouge\u{a0}: les rangées 2, 4 et 6 seront pour vous.",
            "As Yellow, count the discs after your move. Does every column hold 0, 2, 4 or 6? Always answer in the same column as Red: rows 2, 4 and 6 will go to you.",
        ),
        Topic::GoodThreat => text(
            "Les bonnes rangées sont 3 et 5 pour Rouge, 2, 4 et 6 pour Jaune. Faites-y une menace, là où l’adversaire n’en a pas en dessous.",
            "The good rows are 3 and 5 for Red, and 2, 4 and 6 for Yellow. Make a threat there, where your opponent has none below it.",
        ),
        Topic::Spoil => text(
            "L’adversaire aussi veut une menace sur une bonne rangée. Trouvez la case qui la lui donnerait, et prenez-la\u{a0}: sa ligne est coupée.",
            "Your opponent wants a threat on a good row too. Find the cell that would give them one, and take it: their line is cut.",
        ),
        Topic::YellowOpening => text(
            "Avec Jaune aussi, commencez par la colonne du milieu. Mais si Rouge a deux pions libres, bloquez-les d’abord\u{202f}!",
            "As Yellow too, start in the middle column. But if Red has an open two, block it first!",
        ),
    }
}
