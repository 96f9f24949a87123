//! Taking a seat, and moving one to another browser.

use quatre_room::{Role, Standing};

use super::name;
use crate::{
    friend::snapshot::RoomSnapshot,
    i18n::{Text, text},
    prelude::*,
};

pub const JOIN: Text = text("Rejoindre", "Join");
pub const FREE: Text = text("Libérer sa place", "Free their seat");
pub const FREE_QUESTION: Text = text(
    "Ce n’est pas la bonne personne\u{202f}?",
    "Not the right person?",
);
pub const FREE_DETAIL: Text = text(
    "Sa place redevient libre, et votre ami pourra la prendre avec le même lien.",
    "Their seat becomes free, and your friend can take it with the same link.",
);
pub const FREE_YES: Text = text("Oui, libérer la place", "Yes, free the seat");

pub const IN_INSTALLED_GAME: Text = text(
    "Votre place est dans le jeu installé\u{202f}?",
    "Is your seat in the installed game?",
);
pub const TO_INSTALLED_GAME: Text = text(
    "Copiez le lien que vous avez reçu. Ouvrez le jeu depuis son icône, puis «\u{a0}Parties\u{a0}» et «\u{a0}Coller un lien\u{a0}».",
    "Copy the link that you were sent. Open the game from its icon, then press “Games” and “Paste a link”.",
);

pub fn invitation(shown: &RoomSnapshot) -> String {
    let host = &shown.view.names[Role::Host as usize];
    match host.is_empty() {
        true => tr!(
            "Un ami vous invite à jouer\u{202f}!",
            "A friend invites you to play!"
        ),
        false => tr!(
            "{host} vous invite à jouer\u{202f}!",
            "{host} invites you to play!"
        ),
    }
}

/// What a browser with no seat is told, unless the status line invites it.
pub fn for_visitor(shown: &RoomSnapshot) -> String {
    match shown.view.standing {
        Standing::Seated(_) => String::new(),
        Standing::Invited if shown.is_invited() => String::new(),
        Standing::Invited => tr!(
            "Les relais n’ont aucune nouvelle de cette partie. Dès que votre ami l’ouvrira, vous pourrez redemander votre place.",
            "The relays have no news of this game. As soon as your friend opens it, you can ask for your seat back."
        ),
        Standing::Watching if shown.view.has_lost_seat => tr!(
            "Votre place est passée sur un autre appareil\u{a0}: vous regardez. Pour jouer ici, redemandez-la.",
            "Your seat has moved to another device, so you are watching. To play here, ask for it back."
        ),
        Standing::Watching => tr!(
            "Les deux places sont prises\u{a0}: vous regardez. Pour jouer ici, redemandez la vôtre.",
            "Both seats are taken, so you are watching. To play here, ask for yours back."
        ),
        Standing::Asking(role) => {
            let other = name(shown, role.other());
            tr!(
                "Place demandée. {other} doit accepter sur son appareil.",
                "Seat asked for. {other} has to accept on their device."
            )
        }
        Standing::Refused => tr!(
            "Votre demande a été refusée\u{a0}: vous regardez.",
            "Your request was declined, so you are watching."
        ),
    }
}

pub fn i_am(shown: &RoomSnapshot, role: Role) -> String {
    let name = name(shown, role);
    tr!("Je suis {name}", "I am {name}")
}

/// It holds no name, since anyone with the link can ask.
pub const REQUEST: Text = text(
    "Un autre appareil demande la place de votre ami. N’acceptez que si c’est le sien.",
    "Another device is asking for your friend’s seat. Accept only if it is theirs.",
);
