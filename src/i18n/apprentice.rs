//! Why the Apprentice's memory is not being saved.

use quatre_messages::apprentice::MemoryFault;

use crate::i18n::{Text, text};

/// Tells the player that the memory is not being saved, and why.
pub const fn memory_fault(fault: MemoryFault) -> Text {
    match fault {
        MemoryFault::Blocked => text(
            "Ce navigateur bloque le stockage\u{a0}: ce que l’Apprenti apprend n’est pas enregistré.",
            "This browser blocks storage: what the Apprentice learns is not saved.",
        ),
        MemoryFault::Full => text(
            "Il n’y a plus de place\u{a0}: ce que l’Apprenti vient d’apprendre n’est pas enregistré.",
            "There is no room left: what the Apprentice has just learned is not saved.",
        ),
        MemoryFault::Damaged => text(
            "La mémoire de l’Apprenti est abîmée. Rien n’y sera enregistré avant qu’elle soit remplacée ou effacée.",
            "The Apprentice’s memory is damaged. Nothing will be saved to it until it is replaced or erased.",
        ),
        MemoryFault::Newer => text(
            "La mémoire de l’Apprenti vient d’une version plus récente du jeu. Rien n’y sera enregistré avant la mise à jour.",
            "The Apprentice’s memory comes from a newer version of the game. Nothing will be saved to it until you update.",
        ),
    }
}
