use crate::i18n::{Text, text};

pub const HEADING: Text = text("Aide", "Help");

pub const RULES_HEADING: Text = text("Comment jouer", "How to play");
pub const RULES: [Text; 5] = [
    text(
        "Chacun son tour, on laisse tomber un pion dans une colonne. Rouge commence toujours.",
        "Take turns dropping a disc into a column. Red always starts.",
    ),
    text(
        "Le premier qui aligne quatre pions gagne\u{a0}: côte à côte, l’un sur l’autre ou en diagonale.",
        "The first to line up four discs wins: side by side, one on top of another, or diagonally.",
    ),
    text(
        "Si la grille est pleine sans ligne de quatre, c’est un match nul.",
        "If the board fills up with no line of four, it is a draw.",
    ),
    text(
        "Pour une autre grille, cinq en ligne ou PopOut, appuyez sur le nom d’un joueur, puis sur «\u{a0}Grille\u{a0}».",
        "For another board, five in a row or PopOut, press a player’s name, then “Board”.",
    ),
    text(
        "Pour jouer à distance, appuyez sur le nom d’un joueur, puis sur «\u{a0}Inviter un ami\u{a0}», et envoyez le lien. Votre ami l’ouvre et appuie sur «\u{a0}Rejoindre\u{a0}».",
        "To play at a distance, press a player’s name, then “Invite a friend”, and send the link. Your friend opens it and presses “Join”.",
    ),
];
pub const RULES_PICTURE: Text = text(
    "Rouge a aligné quatre pions en diagonale, de la colonne 2 à la colonne 5.",
    "Red has four discs on a diagonal, from column 2 to column 5.",
);

pub const OTHER_RULES: Text = text(
    "En PopOut, on peut éjecter un de ses pions du bas au lieu d’en poser un. Si cela aligne les deux couleurs, celui qui a éjecté gagne. La partie est nulle si une position revient trois fois, ou au 400e coup.",
    "In PopOut you may pop one of your bottom discs instead of dropping one. If that lines up both colours, the popper wins. The game is a draw if a position comes up three times, or at move 400.",
);

pub const TIPS_HEADING: Text = text("Comment gagner", "How to win");
pub const TIPS: Text = text(
    "De courtes leçons, à jouer sur la grille, vous mènent de votre première ligne de quatre à la victoire contre Difficile.",
    "Short lessons, played on the board, take you from your first four in a row to beating Hard.",
);
pub const LEVEL: Text = text(
    "Avec «\u{a0}À mon niveau\u{a0}», l’adversaire change selon vos résultats. Chaque joueur peut aussi avoir de l’aide\u{a0}: appuyez sur son nom pour la régler.",
    "With “At my level”, your opponent changes with your results. Each player can also have help: press their name to set it.",
);

pub const TOUR_HEADING: Text = text("Pour progresser", "To get better");
pub const REVIEW: Text = text("Bilan", "Review");
pub const ABOUT_REVIEW: Text = text(
    "Après une partie, le coach vous montre une règle à retenir, pion par pion. Puis c’est à vous d’essayer. Chaque partie finie a son bilan.",
    "After a game, the coach shows you one rule to remember, disc by disc. Then it is your turn to try. Every finished game has its review.",
);
pub const ABOUT_PRACTICE: Text = text(
    "Jouez une partie entière avec le coach. Si un coup gâche vos chances, il vous arrête et vous réessayez.",
    "Play a whole game with the coach. If a move spoils your chances, the coach stops you and you try again.",
);
pub const ABOUT_PUZZLES: Text = text(
    "Trouvez le coup qui gagne, ou celui qui sauve. Il y a un nouveau défi chaque jour.",
    "Find the move that wins, or the one that saves you. There is a new puzzle every day.",
);
pub const ABOUT_ANALYSIS: Text = text(
    "Posez les pions des deux couleurs comme vous voulez, et voyez qui peut gagner.",
    "Drop the discs of both colours as you like, and see who can win.",
);
pub const ABOUT_PEOPLE: Text = text(
    "Vous êtes plusieurs sur cet appareil\u{202f}? Chacun a son prénom, sa cote, ses leçons et ses défis.",
    "Do several of you share this device? Each has their own name, rating, lessons and puzzles.",
);

pub const KEYS_HEADING: Text = text("Au clavier", "With the keyboard");
pub const KEYS: [(Text, Text); 10] = [
    (
        text("Tab", "Tab"),
        text("Aller à la grille", "Go to the board"),
    ),
    (
        text("← →", "← →"),
        text("Changer de colonne", "Move between columns"),
    ),
    (
        text("↑ ↓", "↑ ↓"),
        text(
            "Faire lire la grille par rangées",
            "Have the board read out by rows",
        ),
    ),
    (
        text("Début, Fin", "Home, End"),
        text("Première ou dernière colonne", "First or last column"),
    ),
    (
        text("Entrée, Espace", "Enter, Space"),
        text("Lâcher le pion", "Drop the disc"),
    ),
    (
        text("1, 2, 3…", "1, 2, 3…"),
        text("Jouer dans cette colonne", "Play in that column"),
    ),
    (text("N", "N"), text("Nouvelle partie", "New game")),
    (text("U", "U"), text("Annuler le coup", "Undo move")),
    (text("R", "R"), text("Rétablir le coup", "Redo move")),
    (text("H", "H"), text("Demander un indice", "Ask for a hint")),
];
pub const KEYS_NOTE: Text = text(
    "Pour désactiver les chiffres et les lettres, décochez «\u{a0}Raccourcis clavier\u{a0}» dans le menu «\u{a0}Plus\u{a0}».",
    "To switch off the digits and letters, untick “Keyboard shortcuts” under “More”.",
);

pub const COMPUTER_HEADING: Text =
    text("Comment l’ordinateur réfléchit", "How the computer thinks");
pub const COMPUTER: Text = text(
    "Il essaie chaque coup dans sa tête, puis chacune de vos réponses, et ainsi de suite. Quand il ne voit pas plus loin, il compte les lignes commencées et les pions du milieu. Il choisit le meilleur coup pour lui, en supposant que vous jouerez bien. À partir de Moyen, il se souvient des parties que vous avez gagnées, et ne les rejoue pas.",
    "It tries each move in its head, then each of your replies, and so on. When it can see no further, it counts the lines begun and the discs in the middle. It picks the move that is best for it, supposing that you will play well. From Medium up, it remembers the games that you won, and does not play them again.",
);

pub const PRIVACY: Text = text(
    "Vos parties et vos scores restent sur cet appareil. Seules les parties en direct passent, chiffrées, par des relais.",
    "Your games and scores stay on this device. Only live games pass through relays, encrypted.",
);
pub const NOTICES: Text = text("Licences et remerciements", "Licences and credits");
