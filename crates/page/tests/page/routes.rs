use quatre_engine::NotationError;
use quatre_page::{
    Language,
    route::{ReviewPage, ReviewPlace, Route, View},
};

fn read(address: &str) -> Route {
    let Ok(route) = address.parse();
    route
}

#[test]
fn every_released_address_is_written_as_it_was_read() {
    for address in [
        "",
        "?pos=4453",
        "?pos=&vs=human",
        "?pos=4453&vs=apprentice&lang=en&debug#/help",
        "?pos=4&vs=human&game=4503599627370495",
        "#/play/4453/hard",
        "#/play/-/human",
        "#/resume/12",
        "#/review/4453/red",
        "#/review/-/both/0",
        "#/review/4453/yellow/3/44111",
        "#/review/4453/both/best/",
        "#/review/4453/red/retry/3",
        "#/learn",
        "#/learn/open-two",
        "#/learn/open-two/3",
        "#/learn/mistakes/2",
        "#/learn/practice/yellow-9",
        "#/learn/start/43",
        "#/learn/placement",
        "#/puzzles",
        "#/puzzles/mixed",
        "#/puzzles/daily",
        "#/puzzles/open-two",
        "#/puzzles/four/121212",
        "#/puzzles/centre",
        "#/puzzles/zugzwang",
        "#/puzzles/yellow-opening/443",
        "#/history",
        "#/history/7001/all/wins",
        "#/history/all/human/all/12",
        "#/apprentice",
    ] {
        assert_eq!(read(address).to_string(), address);
        assert_eq!(
            read(&format!("https://example.org/a/index.html{address}")),
            read(address)
        );
    }
}

#[test]
fn escapes_and_separators_read_the_same_everywhere() {
    let moves = |address| read(address).link.unwrap().moves.0;
    for address in [
        "?pos=4%3B453",
        "?x=1&pos=4,+4-5%203&y",
        "?pos=%EF%BB%BF4453#/",
    ] {
        assert_eq!(moves(address), Ok("4453".parse().unwrap()), "{address}");
    }
    assert_eq!(read("#/review/4%2C453/red"), read("#/review/4453/red"));
    assert_eq!(
        moves("?pos=44%3C"),
        Err(NotationError::NotAColumn {
            number: 3,
            found: '<'
        }
        .into())
    );
    assert_eq!(read("?lang=FR-ca").language, Some(Language::French));
}

#[test]
fn nonsense_leads_somewhere_sensible() {
    for address in ["#", "#/nowhere/4", "#/resume/x", "?%&=&vs=hard&lang=%ff"] {
        assert_eq!(read(address), Route::default(), "{address}");
    }
    let place = |address| match read(address).view {
        View::Review(ReviewPage { place, .. }) => place,
        other => panic!("{other} is no review"),
    };
    assert_eq!(place("#/review/4453/red/-1"), ReviewPlace::Story(0));
    assert_eq!(place("#/review/4453/red/2/448"), ReviewPlace::Step(2));
}

#[test]
fn the_opening_trainers_address_leads_to_practice_against_hard() {
    let Ok(route) = "#/learn/openings/yellow".parse::<Route>();
    assert_eq!(route.to_string(), "#/learn/practice/yellow-9");
}
