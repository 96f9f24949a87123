//! A story as the pages that tell it. A card has one page, or two if it sets a move against a
//! better one.

use quatre_club::route::ReviewPlace;
use quatre_engine::{
    Cell, Cells, Game, Player,
    coach::{Cause, Chance, Fault, Means, Moment, Story, Turn, Victory, blocks_in},
};

use super::words::{
    advice,
    story::{self as words, Voice},
};
use crate::{
    coach::{draw_attack, draw_mistake, draw_plan, draw_remedy},
    i18n::Text,
    ui::{Marker, Scene},
};

/// An attack of more moves than this, both sides' together, takes effort to follow.
const PLAIN_LINE: usize = 3;

/// One board, with what is said of it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// The number of its card, from 1.
    pub card: usize,
    /// Its name among the two pages of a card.
    pub tab: Option<Text>,
    pub scene: Scene,
    /// The cells of the fours that it talks about.
    pub fours: Cells,
    /// The fours that are threatened and blocked on the way.
    pub blocked: Vec<Cells>,
    /// The side whose move it is about.
    pub side: Option<Player>,
    pub title: String,
    pub text: String,
    /// What to do next time.
    pub tip: Option<String>,
    /// Where the reader can try it.
    pub practice: Option<ReviewPlace>,
}

/// The pages of `story`, which is that of `game` for the player of `side`: at least one.
pub fn pages(game: &Game, side: Option<Player>, story: &Story) -> Vec<Page> {
    let voice = Voice(side);
    let first = match &story.turn {
        Some(turn) => turn_card(game, turn, voice),
        None => vec![faultless(game, voice)],
    };
    let is_told = |moment: &&Moment| {
        story
            .turn
            .as_ref()
            .is_some_and(|turn| turn.ply == moment.game.ply())
    };
    let moment = story.moment.as_ref().filter(|moment| !is_told(moment));
    let mut cards = [
        Some(first),
        moment.map(|moment| contrast(moment, words::moment_title(moment), voice)),
        story.feat.as_ref().map(|feat| vec![feat_page(feat, voice)]),
        story
            .victory
            .as_ref()
            .map(|victory| victory_card(game, victory, story, voice)),
    ];
    // The cards follow the game.
    if let (Some(turn), Some(moment)) = (&story.turn, moment)
        && moment.game.ply() < turn.ply
    {
        cards.swap(0, 1);
    }
    let numbered = cards.into_iter().flatten().zip(1..);
    numbered
        .flat_map(|(pages, card)| pages.into_iter().map(move |page| Page { card, ..page }))
        .collect()
}

fn faultless(game: &Game, voice: Voice) -> Page {
    let (title, text) = voice.faultless();
    Page {
        scene: Scene::of(&game.prefix(1)),
        side: Some(Player::Red),
        title,
        text,
        ..Page::default()
    }
}

fn turn_card(game: &Game, turn: &Turn, voice: Voice) -> Vec<Page> {
    let (side, before) = (Player::at_ply(turn.ply), game.prefix(turn.ply));
    let is_own = voice.0.is_none_or(|own| own == side);
    let fault = match &turn.cause {
        Cause::Seen(moment) if is_own => return contrast(moment, voice.turn_title(turn), voice),
        Cause::Seen(moment) => Some(&moment.fault),
        Cause::Opening | Cause::Deep => None,
    };
    let good: Cells = turn
        .good
        .iter()
        .filter_map(|&column| before.position().landing(column))
        .collect();
    vec![Page {
        scene: draw_mistake(Scene::of(&before), turn.played, fault).marked(Marker::Target, good),
        side: Some(side),
        title: voice.turn_title(turn),
        fours: fault.map_or(Cells::NONE, |fault| fault.attack().fours()),
        text: voice.turn(turn),
        tip: voice.opening_tip(turn),
        practice: is_own.then_some(ReviewPlace::Retry(turn.ply)),
        ..Page::default()
    }]
}

fn contrast(moment: &Moment, title: String, voice: Voice) -> Vec<Page> {
    let played = Page {
        tab: Some(voice.played_tab(moment)),
        scene: draw_mistake(Scene::of(&moment.game), moment.played, Some(&moment.fault)),
        side: Some(moment.side()),
        title,
        fours: match &moment.fault {
            Fault::Misses(_) => Cells::NONE,
            allowed => allowed.attack().fours(),
        },
        blocked: blocked(&moment.game, &moment.played_line(), moment.side()),
        text: voice.mistake(moment),
        practice: Some(ReviewPlace::Retry(moment.game.ply())),
        ..Page::default()
    };
    let better = Page {
        tab: Some(words::BETTER),
        scene: draw_remedy(moment),
        fours: moment.fault.attack().fours(),
        blocked: Vec::new(),
        text: advice::remedy(moment),
        tip: Some(advice::tip(moment)),
        ..played.clone()
    };
    vec![played, better]
}

fn blocked(game: &Game, line: &[Cell], defender: Player) -> Vec<Cells> {
    let blocks = blocks_in(game.position(), line, defender);
    blocks.iter().map(|block| block.four).collect()
}

fn feat_page(feat: &Moment, voice: Voice) -> Page {
    let danger = draw_mistake(Scene::of(&feat.game), feat.played, Some(&feat.fault));
    Page {
        scene: danger.marked(Marker::Target, feat.better),
        side: Some(feat.side()),
        title: words::feat_title(feat),
        fours: feat.fault.attack().fours(),
        text: voice.feat(feat),
        ..Page::default()
    }
}

/// How the game was won. Unless the moment was about that, and plain to see, it also shows how to stop that.
fn victory_card(game: &Game, victory: &Victory, story: &Story, voice: Voice) -> Vec<Page> {
    let is_plain = |moment: &Moment| {
        let attack = moment.fault.attack();
        let is_direct = moment.obscurity() == 0 && attack.plan.is_none();
        let is_what_happened = !(attack.fours() & victory.fours()).is_empty();
        is_direct && is_what_happened && attack.moves.len() <= PLAIN_LINE
    };
    let end = victory_page(game, victory, voice);
    match story
        .chance
        .filter(|_| !story.moment.as_ref().is_some_and(is_plain))
    {
        Some(chance) => vec![
            Page {
                tab: Some(words::THE_END),
                ..end
            },
            chance_page(game, &chance, voice),
        ],
        // One thing to remember is enough.
        None => vec![Page {
            tip: voice
                .victory_tip(&victory.means)
                .filter(|_| story.moment.is_none()),
            ..end
        }],
    }
}

fn chance_page(game: &Game, chance: &Chance, voice: Voice) -> Page {
    let scene = draw_mistake(Scene::of(&game.prefix(chance.ply)), chance.played, None);
    Page {
        tab: Some(words::STOPPING_IT),
        scene: scene
            .marked(Marker::Line, chance.four)
            .marked(Marker::Target, chance.better),
        fours: chance.four,
        side: Some(Player::at_ply(chance.ply)),
        title: words::chance_title(chance),
        text: voice.chance(chance),
        tip: Some(advice::chance_tip(chance)),
        ..Page::default()
    }
}

fn victory_page(game: &Game, victory: &Victory, voice: Voice) -> Page {
    let page = Page {
        side: Some(Player::at_ply(victory.ply)),
        title: voice.victory_title(victory.ply),
        ..Page::default()
    };
    match &victory.means {
        Means::Attack(attack) => Page {
            scene: draw_attack(Scene::of(&game.prefix(victory.ply)), attack),
            fours: attack.fours(),
            blocked: blocked(
                &game.prefix(victory.ply),
                &attack.moves,
                attack.attacker.opponent(),
            ),
            text: voice.attack(game.prefix(victory.ply).position(), attack),
            ..page
        },
        Means::Plan(plan) => Page {
            scene: draw_plan(Scene::of(&game.prefix(victory.ply + 1)), plan),
            text: voice.plan(plan),
            fours: plan.fours,
            practice: Some(ReviewPlace::Plan(victory.ply + 1)),
            ..page
        },
    }
}
