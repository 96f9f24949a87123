//! The texts of live play.

use quatre_room::{Connection, InvitationError, Reaction, Refusal, Role, TakeBack};

use super::{line::LinkFault, shown::Shown};
use crate::{
    i18n::{Text, common, text},
    prelude::*,
};

pub const SEND_INVITATION: Text = text("Envoyer le lien", "Send the link");
pub const COPY: Text = text("Copier", "Copy");
pub const INVITATION: Text = text("Lien d’invitation", "Invitation link");
pub const QR_CODE: Text = text("Code QR", "QR code");
pub const SCAN: Text = text(
    "À scanner avec l’appareil photo de l’autre téléphone.",
    "Scan this with the other phone’s camera.",
);
pub const INVITE_WATCHER: Text = text("Inviter un spectateur", "Invite someone to watch");
pub const PRIVACY: Text = text(
    "Les relais qui transmettent les coups voient les adresses IP, mais pas la partie.",
    "The relays that carry the moves see IP addresses, but not the game.",
);
pub const YOUR_NAME: Text = text("Votre prénom", "Your name");
pub const OPTIONAL: Text = text("facultatif", "optional");
pub const LEAVE: Text = text("Quitter", "Leave");
pub const TAKE_BACK: Text = text("Annuler le coup", "Undo move");
pub const RESIGN: Text = text("Abandonner", "Resign");
pub const RESIGN_QUESTION: Text = text("Abandonner la partie\u{202f}?", "Resign this game?");
pub const RESIGN_DETAIL: Text = text(
    "Elle comptera comme une défaite.",
    "It will count as a loss.",
);
pub const RESIGN_YES: Text = text("Oui, abandonner", "Yes, resign");
pub const REACT: Text = text("Réagir", "React");
pub const ACCEPT: Text = text("Accepter", "Accept");
pub const DECLINE: Text = text("Refuser", "Decline");
pub const REMATCH: Text = text("Revanche", "Rematch");
pub const REVIEW: Text = text("Revoir la partie", "Review game");
pub const SEND_MOVE: Text = text("Envoyer votre coup", "Send your move");
pub const SEND_NEWS: Text = text("Prévenir votre ami", "Tell your friend");

pub const fn reaction(reaction: Reaction) -> Text {
    match reaction {
        Reaction::Hello => text("Salut\u{202f}!", "Hello!"),
        Reaction::WellPlayed => text("Bien joué\u{202f}!", "Well played!"),
        Reaction::Oops => text("Oups\u{202f}!", "Oops!"),
        Reaction::Thanks => text("Merci\u{202f}!", "Thanks!"),
    }
}

/// What to call a player without their name, at the start of a sentence.
fn unnamed(shown: &Shown, role: Role) -> String {
    match shown.view.role {
        Some(own) if own == role => tr!("Vous", "You"),
        Some(_) => tr!("Votre ami", "Your friend"),
        None => common::player(shown.view.table.colour(role)).to_string(),
    }
}

/// What to call the other player, at the start of a sentence.
fn friend(shown: &Shown) -> String {
    let role = shown.view.role.map_or(Role::Host, Role::other);
    match &shown.view.names[role as usize] {
        name if name.is_empty() => unnamed(shown, role),
        name => name.to_string(),
    }
}

/// What takes the place of the status line, since it matters more for now than whose turn it is.
/// It holds no name: on two lines it would push the board down.
pub fn headline(shown: &Shown) -> Option<String> {
    let (view, is_offline) = (&shown.view, shown.connection == Connection::Offline);
    if view.take_back == TakeBack::ToAnswer {
        Some(tr!("Annuler son coup\u{202f}?", "Undo their move?"))
    } else if let Some((role, said)) = view.reaction {
        let (who, said) = (unnamed(shown, role), reaction(said));
        Some(tr!("{who}\u{a0}: {said}", "{who}: {said}"))
    } else if view.resigning {
        Some(tr!("Vous abandonnez", "You are resigning"))
    } else if is_offline && shown.needs_letter() && view.table.outcome().is_none() {
        Some(tr!(
            "Aucun relais\u{a0}: jeu par lien",
            "No relay: playing by link"
        ))
    } else if !is_offline && shown.awaits_guest() {
        Some(tr!(
            "Envoyez le lien à votre ami",
            "Send your friend the link"
        ))
    } else {
        None
    }
}

/// What the friend's card says of them, when there is something to say.
pub fn presence(shown: &Shown) -> Option<String> {
    let friend = shown.view.role?.other();
    match shown.connection {
        Connection::Online if !shown.view.friend_here && !shown.awaits_guest() => {
            Some(tr!("hors ligne", "offline"))
        }
        _ if shown.view.rematch_asked_by == Some(friend) => {
            Some(tr!("revanche\u{202f}?", "rematch?"))
        }
        _ => shown.view.friend_here.then(|| tr!("en ligne", "online")),
    }
}

/// Where a request for a take-back or a rematch stands.
pub fn request(shown: &Shown) -> Option<String> {
    let (view, friend) = (&shown.view, friend(shown));
    Some(match (view.take_back, view.rematch_asked_by) {
        (TakeBack::Asked, _) => tr!(
            "Annulation demandée. {friend} doit l’accepter.",
            "You asked to undo. {friend} has to accept."
        ),
        (TakeBack::Declined, _) => tr!(
            "{friend} refuse d’annuler le coup.",
            "{friend} said no to the undo."
        ),
        (TakeBack::ToAnswer, _) => tr!(
            "{friend} demande à reprendre son dernier coup.",
            "{friend} asks to take back their last move."
        ),
        (TakeBack::Granted, _) => tr!(
            "Vous avez accepté d’annuler le coup.",
            "You accepted the undo."
        ),
        (_, Some(role)) if view.role == Some(role) => tr!(
            "Revanche proposée. {friend} doit l’accepter.",
            "You offered a rematch. {friend} has to accept."
        ),
        (_, Some(_)) => tr!(
            "{friend} propose une revanche\u{202f}!",
            "{friend} wants a rematch!"
        ),
        _ => return None,
    })
}

/// How the moves travel, and whether anyone is there to see them.
pub fn connection(shown: &Shown) -> String {
    let (view, friend) = (&shown.view, friend(shown));
    match shown.connection {
        Connection::Offline if view.role.is_none() => tr!(
            "Aucun relais ne répond\u{a0}: la partie a pu avancer sans vous.",
            "No relay answers, so the game may have moved on."
        ),
        Connection::Offline if view.role == Some(Role::Guest) && !view.friend_known => tr!(
            "Aucun relais ne répond. Demandez à votre ami de jouer son coup, puis de vous renvoyer le lien.",
            "No relay answers. Ask your friend to make their move, then send you the link again."
        ),
        Connection::Offline => tr!(
            "Aucun relais ne répond. La partie continue par lien\u{a0}: envoyez chacun de vos coups.",
            "No relay answers. The game goes on by link: send each of your moves."
        ),
        _ if view.role.is_none() => tr!(
            "Les deux places sont prises\u{a0}: vous regardez la partie.",
            "Both seats are taken, so you are watching."
        ),
        _ if view.friend_here => tr!("{friend} est en ligne.", "{friend} is online."),
        Connection::Connecting => tr!("Connexion…", "Connecting…"),
        Connection::Online if shown.awaits_guest() => tr!(
            "En attente de votre ami. Vous êtes Rouge.",
            "Waiting for your friend. You are Red."
        ),
        Connection::Online => tr!(
            "{friend} est hors ligne. La partie l’attend.",
            "{friend} is offline. The game will wait."
        ),
    }
}

const NEWER: Text = text(
    "Votre ami a une version plus récente du jeu. Rechargez la page, et acceptez la mise à jour si elle est proposée.",
    "Your friend has a newer version of the game. Reload the page, and accept the update if one is offered.",
);

pub fn friend_fault(refusal: Refusal) -> Text {
    match refusal {
        Refusal::Newer => NEWER,
        _ => text(
            "Un message contraire aux règles est arrivé. Il a été ignoré.",
            "A message that breaks the rules arrived. It was ignored.",
        ),
    }
}

pub fn link_fault(fault: LinkFault) -> Text {
    match fault {
        LinkFault::Invitation(InvitationError::Newer) | LinkFault::Letter(Refusal::Newer) => NEWER,
        LinkFault::Invitation(InvitationError::Damaged) => text(
            "Cette invitation est incomplète ou abîmée. Demandez à votre ami de la renvoyer.",
            "This invitation is incomplete or damaged. Ask your friend to send it again.",
        ),
        LinkFault::Letter(Refusal::NoSeat | Refusal::Illegal) => text(
            "Le coup de ce lien a été ignoré\u{a0}: son auteur ne pouvait pas le jouer dans cette partie.",
            "The move in this link was ignored: its author could not play it in this game.",
        ),
        LinkFault::Letter(_) => text(
            "Le coup de ce lien est illisible. Demandez à votre ami de renvoyer le lien entier.",
            "The move in this link cannot be read. Ask your friend to send the whole link again.",
        ),
    }
}
