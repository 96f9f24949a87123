//! No text from a relay, a link or storage upsets live play, and no statement from the guest moves
//! for the host.

#![no_main]

use std::sync::LazyLock;

use quatre_room::{Action, Arrival, Author, Event, Frame, Invitation, Room, Saved, Statement};

static ROOM: LazyLock<(Invitation, Author)> = LazyLock::new(|| {
    let (invitation, saved) = Saved::host(Default::default(), [1; 32]);
    (invitation, saved.key().author())
});

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (invitation, host) = *ROOM;
    if let Ok(Frame::Event(event)) = Frame::parse(text) {
        _ = event.open(&invitation);
    }
    if let Ok(event) = Event::from_letter(text, &invitation) {
        assert_eq!(event.to_letter(), text);
    }
    if let Ok(read) = text.parse::<Invitation>() {
        assert_eq!(read.to_string(), text.to_lowercase());
    }
    _ = quatre_club::records::decode::<Saved>(text);

    // Whoever has the link can encrypt and sign anything, so statements are fuzzed in the clear.
    if let Ok(statement) = Statement::from_json(text.as_bytes()) {
        assert_eq!(
            Statement::from_json(&statement.to_json()).as_ref(),
            Ok(&statement)
        );
        let guest = Author([2; 32]);
        for (me, author, most_moves) in [(host, guest, 0), (guest, host, 1)] {
            let mut room = Room::new(invitation, me);
            room.act(Action::Join(Default::default()), 0);
            _ = room.hear(author, &statement, Arrival::Live, 0);
            let table = room.view(0).table;
            assert!(
                room.role().is_none() || (table.number() == 1 && table.game.ply() <= most_moves)
            );
        }
    }
});
