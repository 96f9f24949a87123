//! What the opponents say. No line names a column, or is longer than a phone's bubble.

use quatre_club::Opponent;
use quatre_engine::ladder::Rung;

use crate::{
    i18n::{Text, text},
    ui::Species,
};

/// A reason to speak. The first five index an opponent's own lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Preamble,
    /// It has set a trap from which there is no way out.
    Trap,
    /// It has fallen into one.
    Trapped,
    Won,
    Lost,
    Drawn,
    /// It leaves a line by which this person has beaten it.
    Remembers,
}

/// What `opponent` may say at `cue`: its own line, then those of its kind. The Apprentice has
/// remarks of its own, about what it learns.
pub fn lines(opponent: Opponent, cue: Cue) -> impl Iterator<Item = Text> {
    let (own, shared) = match opponent {
        Opponent::Apprentice => (None, &[][..]),
        Opponent::Rung(rung) => {
            let shared = match Species::of(opponent) {
                Species::Robot => of_robots(cue),
                Species::Animal | Species::Bird => of_creatures(cue),
            };
            (OWN[rung.index()].get(cue as usize), shared)
        }
    };
    own.into_iter().chain(shared).copied()
}

static OWN: [[Text; 5]; Rung::COUNT] = [
    // Chick
    [
        text(
            "Piou\u{202f}! Je sors tout juste de l’œuf.",
            "Cheep! I only just hatched.",
        ),
        text(
            "Piou\u{202f}? J’ai fait un piège, moi\u{202f}?",
            "Cheep? Did I make a trap?",
        ),
        text("Piou piou… Au secours\u{202f}!", "Cheep cheep… Help!"),
        text(
            "J’ai gagné\u{202f}? Maman, viens voir\u{202f}!",
            "I won? Mum, come and see!",
        ),
        text(
            "Piou\u{202f}! Vous m’apprendrez\u{202f}?",
            "Cheep! Will you teach me?",
        ),
    ],
    // Bunny
    [
        text(
            "Vite, j’ai des carottes sur le feu\u{202f}!",
            "Quick, my carrots are cooking!",
        ),
        text("Hop, hop, et hop\u{202f}!", "Hop, hop and hop!"),
        text(
            "J’en ai les oreilles qui tremblent.",
            "My ears are trembling.",
        ),
        text("Ça mérite une carotte\u{202f}!", "That calls for a carrot!"),
        text(
            "Oups, je pensais à mon goûter.",
            "Oops, I was thinking about tea.",
        ),
    ],
    // Easy
    [
        text(
            "Bip boup\u{202f}! J’adore les pions.",
            "Beep boop! I love discs.",
        ),
        text(
            "Bip\u{202f}! C’était presque exprès.",
            "Beep! I almost meant that.",
        ),
        text("Boup… Ça sent le fil grillé.", "Boop… I smell hot wires."),
        text("Bip bip, hourra\u{202f}!", "Beep beep, hooray!"),
        text(
            "Boup\u{202f}! Perdre, c’est rigolo aussi.",
            "Boop! Losing is fun too.",
        ),
    ],
    // Kitten
    [
        text(
            "Miaou\u{202f}! Ça roule, ces trucs\u{202f}?",
            "Miaow! Do these things roll?",
        ),
        text("Patte de velours…", "Softly, on velvet paws…"),
        text(
            "J’ai les moustaches qui frisent.",
            "My whiskers are curling.",
        ),
        text("Ronron. Et maintenant, la sieste.", "Purr. And now, a nap."),
        text(
            "Miaou… Je retombe sur mes pattes.",
            "Miaow… I’ll land on my feet.",
        ),
    ],
    // Cub
    [
        text(
            "Je bloque tout. Enfin, j’essaie.",
            "I block everything. Well, I try.",
        ),
        text("Mmm, ça sent le miel.", "Mmm, I smell honey."),
        text(
            "Je n’ai pas assez de pattes\u{202f}!",
            "I haven’t got enough paws!",
        ),
        text(
            "Un câlin pour vous consoler\u{202f}?",
            "Would a bear hug help?",
        ),
        text("Grrr… Bien joué quand même.", "Grrr… Well played, though."),
    ],
    // Fox
    [
        text(
            "Moi, rusé\u{202f}? Quelle idée\u{202f}!",
            "Me, sly? What an idea!",
        ),
        text(
            "Tiens, tiens… un petit piège.",
            "Well, well… a little trap.",
        ),
        text(
            "Eh\u{202f}! Les pièges, c’est mon métier\u{202f}!",
            "Hey! Traps are my job!",
        ),
        text("Un vieux tour de renard.", "An old fox’s trick."),
        text("J’ai trouvé plus rusé que moi.", "I have been outfoxed."),
    ],
    // Medium
    [
        text("Circuits chauds. Allons-y.", "Circuits warm. Let’s go."),
        text("Tout se passe comme prévu.", "All is going to plan."),
        text(
            "Ce n’était pas dans mon manuel.",
            "That was not in my manual.",
        ),
        text(
            "Mission accomplie. Merci\u{202f}!",
            "Mission complete. Thank you!",
        ),
        text(
            "Je note\u{a0}: adversaire coriace.",
            "Note to self: tough opponent.",
        ),
    ],
    // Owl
    [
        text(
            "Hou hou. Prenons notre temps.",
            "Hoo hoo. Let us take our time.",
        ),
        text(
            "La nuit, je vois très loin.",
            "I see a long way in the dark.",
        ),
        text("J’en perds mes plumes.", "My feathers are ruffled."),
        text("La patience paie toujours.", "Patience always pays."),
        text(
            "Chouette partie. Je m’incline.",
            "What a hoot. I bow to you.",
        ),
    ],
    // Hard
    [
        text(
            "Je ne vous ferai aucun cadeau.",
            "I will not go easy on you.",
        ),
        text("Le piège est refermé.", "The trap is shut."),
        text("Impossible. Je recalcule…", "Impossible. Recalculating…"),
        text(
            "Revenez quand vous voudrez.",
            "Come back whenever you like.",
        ),
        text(
            "Respect. Je m’en souviendrai.",
            "Respect. I will remember this.",
        ),
    ],
    // Wolf
    [
        text("J’ai une faim de loup.", "I am as hungry as a wolf."),
        text("Vous voilà dans ma forêt.", "You are in my forest now."),
        text("J’ai perdu votre trace…", "I have lost your trail…"),
        text("Aouuuh\u{202f}!", "Awoooo!"),
        text("La meute parlera de vous.", "The pack will hear of you."),
    ],
    // Dragon
    [
        text("Qui ose me réveiller\u{202f}?", "Who dares to wake me?"),
        text("Ça sent le roussi, non\u{202f}?", "Do you smell smoke?"),
        text("Mes écailles se hérissent…", "My scales are bristling…"),
        text("Mon trésor reste à moi.", "My treasure stays with me."),
        text("Le trésor est à vous.", "The treasure is yours."),
    ],
    // Perfect
    [
        text(
            "J’ai déjà vu toutes les parties.",
            "I have seen every game there is.",
        ),
        text("La fin est écrite.", "The ending is written."),
        text("Pas une erreur. Remarquable.", "Not one slip. Remarkable."),
        text("Ce fut un honneur.", "It was an honour."),
        text("Une partie parfaite. Bravo.", "A perfect game. Bravo."),
    ],
];

/// What any animal or bird may say.
const fn of_creatures(cue: Cue) -> &'static [Text] {
    match cue {
        Cue::Preamble => {
            const {
                &[
                    text(
                        "On joue\u{202f}? On joue\u{202f}!",
                        "Shall we play? Let’s play!",
                    ),
                    text(
                        "Cette fois, je me concentre.",
                        "This time, I’ll concentrate.",
                    ),
                    text("Je suis en pleine forme\u{202f}!", "I feel great today!"),
                ]
            }
        }
        Cue::Trap => {
            const {
                &[
                    text("Hé hé…", "Hee hee…"),
                    text("Je crois que je vous tiens.", "I think I’ve got you."),
                ]
            }
        }
        Cue::Trapped => {
            const {
                &[
                    text("Oh oh…", "Uh-oh…"),
                    text("Aïe, je n’avais pas vu ça.", "Ouch, I didn’t see that."),
                ]
            }
        }
        Cue::Remembers => {
            const {
                &[
                    text(
                        "Je connais ce chemin. J’en change\u{202f}!",
                        "I know this path. I’ll take another!",
                    ),
                    text(
                        "On ne m’y prend pas deux fois.",
                        "You won’t catch me twice.",
                    ),
                ]
            }
        }
        Cue::Won => {
            const {
                &[
                    text(
                        "Youpi\u{202f}! On en refait une\u{202f}?",
                        "Yippee! Shall we play again?",
                    ),
                    text("Merci pour la partie\u{202f}!", "Thanks for the game!"),
                    text(
                        "Quatre à la suite, et voilà\u{202f}!",
                        "Four in a row, and there we are!",
                    ),
                ]
            }
        }
        Cue::Lost => {
            const {
                &[
                    text("Oh, le joli coup\u{202f}!", "Oh, what a lovely move!"),
                    text("Vous m’avez bien eu.", "You got me there."),
                    text(
                        "Bravo\u{202f}! J’aurai ma revanche.",
                        "Well done! I’ll get you next time.",
                    ),
                ]
            }
        }
        Cue::Drawn => {
            const {
                &[text(
                    "Plus une seule place\u{202f}!",
                    "Not a single space left!",
                )]
            }
        }
    }
}

/// What any robot may say.
const fn of_robots(cue: Cue) -> &'static [Text] {
    match cue {
        Cue::Preamble => {
            const {
                &[
                    text(
                        "Grille vide. Batterie pleine.",
                        "Board empty. Battery full.",
                    ),
                    text("Nouvelle partie chargée.", "New game loaded."),
                    text(
                        "Mes boulons sont bien serrés.",
                        "My bolts are good and tight.",
                    ),
                ]
            }
        }
        Cue::Trap => {
            const {
                &[
                    text("Victoire en vue.", "Victory in sight."),
                    text("Calcul terminé.", "Calculation complete."),
                ]
            }
        }
        Cue::Trapped => {
            const {
                &[
                    text("Alerte\u{202f}! Alerte\u{202f}!", "Alert! Alert!"),
                    text("Mon ventilateur s’emballe.", "My fan is racing."),
                ]
            }
        }
        Cue::Remembers => {
            const {
                &[
                    text("Déjà vu. Je change de plan.", "Seen this before. New plan."),
                    text(
                        "Cette partie est dans ma mémoire.",
                        "I have this game on file.",
                    ),
                    text("Pas deux fois la même\u{202f}!", "Not the same way twice!"),
                ]
            }
        }
        Cue::Won => {
            const {
                &[
                    text(
                        "Quatre pions. Le compte est bon.",
                        "Four discs. It all adds up.",
                    ),
                    text("Belle résistance.", "You put up a good fight."),
                    text(
                        "Partie rangée dans mes favoris.",
                        "Game saved to my favourites.",
                    ),
                ]
            }
        }
        Cue::Lost => {
            const {
                &[
                    text("Erreur système. Bien joué.", "System error. Well played."),
                    text("Il me faut une mise à jour.", "I need an update."),
                    text("Un point pour les humains.", "One point to the humans."),
                ]
            }
        }
        Cue::Drawn => {
            const {
                &[text(
                    "Égalité. Calcul impeccable.",
                    "A tie. Neatly worked out.",
                )]
            }
        }
    }
}
