//! The texts of live play.

pub mod friends;
pub mod seats;

use quatre_engine::rules::Rules;
use quatre_room::{
    Connection, InvitationError, Presence, Reaction, Refusal, Role, Standing, TakeBack,
};

use super::{requests::LinkFault, snapshot::RoomSnapshot};
use crate::{
    i18n::{Text, common, rules, text},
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
    "Tant qu’une partie est en cours, le jeu contacte des relais publics. Ils voient les adresses IP, mais pas la partie.",
    "While a game is in progress, this site contacts public relays. They see IP addresses, but not the game.",
);
pub const NEW_LINK: Text = text(
    "Ces règles ont un nouveau lien, à envoyer à votre ami.",
    "These rules have a new link, to send to your friend.",
);
pub const WHO_INVITES: Text = text("Qui invite\u{202f}?", "Who is inviting?");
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
pub const WITHDRAW: Text = text("Retirer ma demande", "Withdraw");
pub const WITHDRAWN: Text = text("Demande retirée.", "Request withdrawn.");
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

fn rules_name(rules: Rules) -> String {
    match rules.is_classic() {
        true => tr!("jeu classique", "classic game"),
        false => rules::name(rules),
    }
}

/// The name of `next` in brackets, unless those are the rules on the board.
fn if_other(shown: &RoomSnapshot, next: Rules) -> String {
    let name = rules_name(next);
    match next == shown.view.table.game.rules() {
        true => String::new(),
        false => format!(" ({name})"),
    }
}

/// The button that offers or accepts a rematch under `next`.
pub fn rematch(shown: &RoomSnapshot, next: Rules) -> String {
    let rules = if_other(shown, next);
    tr!("Revanche{rules}", "Rematch{rules}")
}

pub fn rather(next: Rules) -> String {
    let name = rules_name(next);
    tr!("Proposer plutôt\u{a0}: {name}", "Offer instead: {name}")
}

/// What to call a player without their name, at the start of a sentence.
fn unnamed(shown: &RoomSnapshot, role: Role) -> String {
    match shown.view.role() {
        Some(own) if own == role => tr!("Vous", "You"),
        Some(_) => tr!("Votre ami", "Your friend"),
        None => common::player(shown.view.table.colour(role)).to_string(),
    }
}

/// What to call a player, at the start of a sentence.
fn name(shown: &RoomSnapshot, role: Role) -> String {
    match &shown.view.names[role as usize] {
        name if name.is_empty() => unnamed(shown, role),
        name => name.to_string(),
    }
}

fn friend(shown: &RoomSnapshot) -> String {
    match shown.view.standing {
        Standing::Seated(role) | Standing::Asking(role) => name(shown, role.other()),
        _ => name(shown, Role::Host),
    }
}

/// What takes the place of the status line, since it matters more for now than whose turn it is.
/// It holds no name: on two lines it would push the board down.
pub fn headline(shown: &RoomSnapshot) -> Option<String> {
    let (view, is_on) = (&shown.view, shown.round().outcome().is_none());
    Some(if shown.is_invited() {
        seats::invitation(shown)
    } else if view.standing == Standing::Invited {
        tr!("En attente de votre ami…", "Waiting for your friend…")
    } else if view.seat_request.is_some() {
        tr!("Changement d’appareil\u{202f}?", "Change of device?")
    } else if view.take_back == TakeBack::ToAnswer {
        tr!("Annuler son coup\u{202f}?", "Undo their move?")
    } else if let Some((role, said)) = view.reaction {
        let (who, said) = (unnamed(shown, role), reaction(said));
        tr!("{who}\u{a0}: {said}", "{who}: {said}")
    } else if !is_on && view.may_withdraw() && view.offer_to_answer().is_none() {
        tr!("Revanche proposée…", "Rematch offered…")
    } else if is_on && shown.connection.is_down() && shown.needs_letter() {
        tr!(
            "Aucun relais\u{a0}: jeu par lien",
            "No relay: playing by link"
        )
    } else if is_on && shown.is_unsent && shown.has_just_moved() {
        tr!("Coup pas encore envoyé…", "Move not sent yet…")
    } else if !shown.connection.is_down() && view.awaits_guest() {
        tr!("Envoyez le lien à votre ami", "Send your friend the link")
    } else {
        return None;
    })
}

/// What the friend wants the person to notice, in the tab's title and in other views.
pub fn call(shown: &RoomSnapshot, has_arrived: bool) -> Option<String> {
    let (view, friend) = (&shown.view, friend(shown));
    Some(if view.seat_request.is_some() {
        tr!("{friend} change d’appareil", "{friend} is changing devices")
    } else if view.take_back == TakeBack::ToAnswer {
        tr!(
            "{friend} veut annuler son coup",
            "{friend} wants to undo a move"
        )
    } else if view.offer_to_answer().is_some() {
        tr!("{friend} propose une revanche", "{friend} wants a rematch")
    } else if has_arrived {
        tr!("{friend} est là", "{friend} is here")
    } else {
        return None;
    })
}

/// What the friend's card says of them, when there is something to say.
pub fn presence(shown: &RoomSnapshot) -> Option<String> {
    let friend = shown.view.role()?.other();
    match shown.view.presence {
        Presence::Away if shown.view.friend_known => Some(tr!("hors ligne", "offline")),
        _ if shown.view.rematch_asked_by == Some(friend) => {
            Some(tr!("revanche\u{202f}?", "rematch?"))
        }
        presence => (presence == Presence::Here).then(|| tr!("en ligne", "online")),
    }
}

/// Where a request for a take-back or a rematch stands.
pub fn request(shown: &RoomSnapshot) -> Option<String> {
    let (view, friend) = (&shown.view, friend(shown));
    let rules = if_other(shown, view.friends_offer.unwrap_or(view.next_rules));
    Some(match (view.take_back, view.rematch_asked_by) {
        _ if view.seat_request.is_some() => seats::REQUEST.to_string(),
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
        _ if view.offer_to_answer().is_some() => tr!(
            "{friend} propose une revanche{rules}\u{202f}!",
            "{friend} wants a rematch{rules}!"
        ),
        (_, Some(_)) => tr!(
            "{friend} doit accepter votre proposition{rules}.",
            "{friend} has to accept your offer{rules}."
        ),
        _ if !rules.is_empty() && view.table.outcome().is_none() => tr!(
            "Après cette partie, vous pourrez proposer une revanche sous ces règles{rules}.",
            "After this game, you can offer a rematch under those rules{rules}."
        ),
        _ => return None,
    })
}

/// How the moves travel, and whether anyone is there to see them.
pub fn connection(shown: &RoomSnapshot) -> String {
    let (view, friend) = (&shown.view, friend(shown));
    match (shown.connection, view.presence) {
        (Connection::WrongClock, _) => tr!(
            "L’heure de cet appareil est fausse, et les relais refusent ses coups. Corrigez-la dans ses réglages.",
            "This device’s clock is wrong, so the relays refuse its moves. Correct it in the device’s settings."
        ),
        (Connection::Offline, _) if view.role().is_none() => tr!(
            "Aucun relais ne répond\u{a0}: la partie a pu avancer sans vous.",
            "No relay answers, so the game may have moved on."
        ),
        (Connection::Offline, _) if view.role() == Some(Role::Guest) && !view.friend_known => tr!(
            "Aucun relais ne répond. Demandez à votre ami de jouer son coup, puis de vous renvoyer le lien.",
            "No relay answers. Ask your friend to make their move, then send you the link again."
        ),
        (Connection::Offline, _) => tr!(
            "Aucun relais ne répond. La partie continue par lien\u{a0}: envoyez chacun de vos coups.",
            "No relay answers. The game goes on by link: send each of your moves."
        ),
        (Connection::Connecting, _) => tr!("Connexion…", "Connecting…"),
        (Connection::Waiting, _) if shown.is_unsent => tr!(
            "Le relais demande de patienter. L’envoi reprend tout seul dans 30 secondes au plus.",
            "The relay asks for a short wait. Sending resumes by itself within 30 seconds."
        ),
        (_, Presence::Here) => tr!("{friend} est en ligne.", "{friend} is online."),
        _ if view.awaits_guest() => tr!(
            "En attente de votre ami. Vous êtes Rouge.",
            "Waiting for your friend. You are Red."
        ),
        (_, Presence::Away) if view.role().is_some() => tr!(
            "{friend} est hors ligne. La partie l’attend.",
            "{friend} is offline. The game will wait."
        ),
        _ => tr!("Connexion établie.", "Connected."),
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
