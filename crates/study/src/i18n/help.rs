use quatre_web::ui::i18n::{Text, text};

pub const HEADING: Text = text("Aide", "Help");

pub const RULES_HEADING: Text = text("Comment jouer", "How to play");
pub const RULES: [Text; 4] = [
    text(
        "Chacun son tour, on laisse tomber un pion dans une colonne. Rouge commence toujours.",
        "Take turns dropping a disc into a column. Red always starts.",
    ),
    text(
        "Le premier qui aligne quatre pions gagne\u{a0}: à l’horizontale, à la verticale ou en diagonale.",
        "The first to line up four discs wins: across, up and down, or diagonally.",
    ),
    text(
        "Si la grille est pleine sans aucun alignement, c’est un match nul.",
        "If the board fills up with no line of four, it is a draw.",
    ),
    text(
        "Pour jouer à distance, choisissez «\u{a0}À deux joueurs\u{a0}», jouez, puis envoyez le lien avec «\u{a0}Partager\u{a0}». L’autre personne joue et vous renvoie le sien.",
        "To play at a distance, choose “Two players”, make a move, then send the link with “Share”. The other person moves and sends theirs back.",
    ),
];
pub const RULES_PICTURE: Text = text(
    "Rouge a aligné quatre pions en diagonale, de la colonne 2 à la colonne 5.",
    "Red has four discs on a diagonal, from column 2 to column 5.",
);

pub const TIPS_HEADING: Text = text("Cinq astuces pour gagner", "Five tips for winning");
pub const PRACTISE: Text = text("S’entraîner", "Practise");

/// What is said about one of the five tips.
pub struct TipTexts {
    pub title: Text,
    pub advice: Text,
    pub picture: Text,
}

pub const CENTRE: TipTexts = TipTexts {
    title: text("Prenez le centre", "Take the centre"),
    advice: text(
        "Un alignement horizontal ou en diagonale passe toujours par la colonne du milieu. Plus vous y avez de pions, plus vous avez de façons de gagner.",
        "Every line across or on a diagonal goes through the middle column. The more discs you have there, the more ways you have to win.",
    ),
    picture: text(
        "Rouge a deux pions dans la colonne 4 et va en jouer un troisième.",
        "Red has two discs in column 4 and is about to play a third.",
    ),
};

pub const DOUBLE_THREAT: TipTexts = TipTexts {
    title: text("Faites une double menace", "Make a double threat"),
    advice: text(
        "Une menace, c’est une case libre qui vous ferait gagner. Créez-en deux d’un coup\u{a0}: l’adversaire ne peut en bloquer qu’une.",
        "A threat is a free cell that would win you the game. Make two at once: your opponent can only block one.",
    ),
    picture: text(
        "Rouge a trois pions côte à côte sur la rangée du bas, et menace de gagner colonne 2 et colonne 6.",
        "Red has three discs side by side on the bottom row, and threatens to win in columns 2 and 6.",
    ),
};

pub const UNDER_THREAT: TipTexts = TipTexts {
    title: text(
        "Attention à la case sous une menace",
        "Watch the cell under a threat",
    ),
    advice: text(
        "Avant de jouer, regardez la case juste au-dessus. Si elle fait gagner l’adversaire, votre pion lui servirait de marchepied\u{202f}!",
        "Before you play, look at the cell just above. If it wins for your opponent, your disc would give them a leg up!",
    ),
    picture: text(
        "Jaune menace de gagner colonne 5, rangée 2. Rouge ne doit pas jouer juste en dessous.",
        "Yellow threatens to win at column 5, row 2. Red must not play just below it.",
    ),
};

pub const ZUGZWANG: TipTexts = TipTexts {
    title: text("Comptez les rangées", "Count the rows"),
    advice: text(
        "Quand la grille se remplit, quelqu’un finit par devoir jouer un coup perdant\u{a0}: c’est le «\u{a0}zugzwang\u{a0}». Il profite aux menaces de Rouge sur les rangées impaires (3 et 5, en partant du bas), et à celles de Jaune sur les rangées paires (2, 4 et 6).",
        "As the board fills up, someone ends up having to make a losing move: that is “zugzwang”. It favours Red’s threats on odd rows (3 and 5, counting from the bottom) and Yellow’s on even rows (2, 4 and 6).",
    ),
    picture: text(
        "Seule la colonne 7 est encore libre. Rouge y joue la rangée 1, Jaune doit jouer la rangée 2, et Rouge gagne sur la rangée 3.",
        "Only column 7 is left. Red plays its row 1, Yellow has to play row 2, and Red wins on row 3.",
    ),
};

pub const OPEN_TWO: TipTexts = TipTexts {
    title: text("Bloquez tôt un duo ouvert", "Block an open two early"),
    advice: text(
        "Deux pions côte à côte, avec de la place de chaque côté, deviennent une double menace au coup suivant. Jouez tout de suite à côté.",
        "Two discs side by side, with room at both ends, become a double threat on the next move. Play right next to them at once.",
    ),
    picture: text(
        "Rouge a deux pions sur la rangée du bas, colonnes 4 et 5. Jaune doit jouer colonne 3 ou colonne 6.",
        "Red has two discs on the bottom row, in columns 4 and 5. Yellow must play column 3 or column 6.",
    ),
};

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
        text("1 à 7", "1 to 7"),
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
    "Il essaie chaque coup dans sa tête, puis chacune de vos réponses, et ainsi de suite. Quand il ne voit pas plus loin, il compte les débuts d’alignement et les pions du centre. Il garde le coup qui le laisse le mieux placé si vous répondez au mieux, et tire au sort en cas d’égalité.",
    "It tries each move in its head, then each of your replies, and so on. When it can see no further, it counts the beginnings of lines and the discs in the centre. It keeps the move that leaves it best off if you reply well, and picks at random between equals.",
);
/// In the order of `Level::ALL`.
pub const LEVELS: [Text; 5] = [
    text(
        "Il voit 2 coups à l’avance, et joue au hasard une fois sur trois.",
        "It sees 2 moves ahead, and plays at random one time in three.",
    ),
    text("Il voit 4 coups à l’avance.", "It sees 4 moves ahead."),
    text("Il voit 8 coups à l’avance.", "It sees 8 moves ahead."),
    text(
        "Il voit jusqu’à la fin de la partie. On ne peut le battre qu’avec Rouge, en commençant au centre et sans aucune erreur.",
        "It sees to the end of the game. You can only beat it as Red, starting in the centre and making no mistake.",
    ),
    text(
        "Il ne calcule pas\u{a0}: il retient ce qui a fait gagner ou perdre, et progresse avec vous.",
        "It does not look ahead: it remembers what won and what lost, and improves along with you.",
    ),
];

pub const PRIVACY: Text = text(
    "Vos parties et vos scores restent sur cet appareil\u{a0}: rien n’est envoyé à personne.",
    "Your games and scores stay on this device: nothing is sent to anyone.",
);
pub const NOTICES: Text = text("Licences et remerciements", "Licences and credits");
