//! What each lesson says. The engine's `tests/course` proves each claim on the lesson's positions.

use quatre_engine::course::Topic;

use crate::i18n::{Text, text};

pub const fn title(topic: Topic) -> Text {
    match topic {
        Topic::Four => text("Aligner quatre pions", "Four in a row"),
        Topic::Block => text("Voir les menaces", "Seeing threats"),
        Topic::OpenTwo => text("Deux pions libres", "The open two"),
        Topic::DoubleThreat => text("Double menace", "Double threats"),
        Topic::StackedThreats => text("Menaces empilées", "Stacked threats"),
        Topic::UnderThreat => text("Colonnes piégées", "Trapped columns"),
        Topic::ForcedSequence => text("Coups forcés", "Forced moves"),
        Topic::Rows => text("À chacun ses rangées", "Odd and even rows"),
        Topic::FollowUp => text(
            "Répondre dans la même colonne",
            "Answering in the same column",
        ),
        Topic::GoodThreat => text("Bâtir une bonne menace", "Building a good threat"),
        Topic::Spoil => text("Empêcher une bonne menace", "Spoiling their threat"),
        Topic::YellowOpening => text("Bien commencer avec Jaune", "Opening as Yellow"),
        Topic::RedOpening => text("Bien commencer avec Rouge", "Opening as Red"),
    }
}

/// The idea, in a sentence or two.
pub const fn idea(topic: Topic) -> Text {
    match topic {
        Topic::Four => text(
            "Pour gagner, alignez quatre pions\u{a0}: côte à côte, l’un sur l’autre ou en diagonale. Avant chaque coup, cherchez s’il ne vous en manque qu’un.",
            "To win, line up four discs: side by side, one on top of another, or diagonally. Before every move, see if you need just one more.",
        ),
        Topic::Block => text(
            "Une menace, c’est une case vide qui ferait gagner. Si l’adversaire peut y jouer tout de suite, prenez-la avant lui\u{202f}!",
            "A threat is an empty cell that would win the game. If your opponent can play there right now, take it first!",
        ),
        Topic::OpenTwo => text(
            "Deux pions sur une rangée, de la place des deux côtés\u{a0}: un troisième, et on ne peut plus bloquer. Faites-le, et ne le laissez pas faire.",
            "Two discs on a row, with room on both sides: add a third, and it is too late to block. Do it yourself, and never allow it.",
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
            "Avant de jouer, regardez la case juste au-dessus. Si elle fait gagner l’adversaire, choisissez une autre colonne.",
            "Before you play, look at the cell just above. If it wins for your opponent, pick another column.",
        ),
        Topic::ForcedSequence => text(
            "Quand vous menacez de gagner, l’adversaire doit bloquer\u{a0}: vous savez donc où il va jouer. Enchaînez les menaces jusqu’à en avoir deux.",
            "When you threaten to win, your opponent has to block, so you know where they will play. Keep making threats until you have two.",
        ),
        Topic::Rows => text(
            "On ne peut pas passer son tour. Quand la grille se remplit, les rangées 1, 3 et 5 vont souvent à Rouge, et 2, 4 et 6 à Jaune\u{a0}: gardez votre menace, et attendez.",
            "Nobody can skip a turn. As the board fills up, rows 1, 3 and 5 tend to go to Red, and 2, 4 and 6 to Yellow: keep your threat, and wait.",
        ),
        Topic::FollowUp => text(
            "Avec Jaune, si chaque colonne a 0, 2, 4 ou 6 pions après votre coup, jouez ensuite toujours sur le pion de Rouge. Toutes les cases vides des rangées 2, 4 et 6 seront à vous.",
            "As Yellow, if every column holds 0, 2, 4 or 6 discs after your move, keep playing on top of Red’s disc. Every empty cell of rows 2, 4 and 6 will be yours.",
        ),
        Topic::GoodThreat => text(
            "Une bonne menace attend sur l’une de vos rangées\u{a0}: 3 ou 5 pour Rouge, 2, 4 ou 6 pour Jaune. Et il n’y a pas de menace adverse en dessous.",
            "A good threat waits on one of your rows: 3 or 5 for Red, and 2, 4 or 6 for Yellow. And your opponent has no threat below it.",
        ),
        Topic::Spoil => text(
            "L’adversaire aussi cherche une bonne menace. Trouvez la case qui la lui donnerait, et prenez-la d’abord.",
            "Your opponent wants a good threat too. Find the cell that would give them one, and take it first.",
        ),
        Topic::YellowOpening => text(
            "Si Rouge commence au milieu, jouez dessus\u{a0}: c’est ce qui résiste le mieux. S’il commence ailleurs, jouez vers le milieu. Et gare aux deux pions libres\u{202f}!",
            "If Red starts in the middle, play on top: that holds out longest. If Red starts elsewhere, play near the middle. And watch out for the open two!",
        ),
        Topic::RedOpening => text(
            "C’est par la colonne du milieu que passent le plus de lignes. Commencez-y, et continuez tant que Jaune y répond\u{a0}: rien d’autre ne bat une défense parfaite.",
            "The most lines run through the middle column. Start there, and keep going as long as Yellow answers there: nothing else beats a perfect defence.",
        ),
    }
}
