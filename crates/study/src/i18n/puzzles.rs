use quatre_engine::puzzles::{Difficulty, Puzzle, Theme};
use quatre_web::{
    tr,
    ui::i18n::{Text, plural_s, text},
};

use super::exercise;
use crate::coach::Challenge;

pub const DAILY: Text = text("Défi du jour", "Daily puzzle");
pub const TAKE_IT_ON: Text = text("Relever le défi", "Take it on");
pub const DO_IT_AGAIN: Text = text("Le refaire", "Do it again");
pub const PLAY: Text = text("Jouer", "Play");
pub const ANALYSE: Text = text("Analyser", "Analyse");
pub const ALL_THEMES: Text = text("Tous les thèmes", "All themes");
pub const ALL_SOLVED: Text = text(
    "Vous les avez tous réussis\u{202f}!",
    "You have solved them all!",
);

pub const fn theme(theme: Theme) -> Text {
    match theme {
        Theme::Four => text("Gagner ou bloquer", "Win or block"),
        Theme::OpenTwo => text("Deux pions libres", "Open twos"),
        Theme::DoubleThreat => text("Double menace", "Double threats"),
        Theme::UnderThreat => text("Colonnes piégées", "Trapped columns"),
        Theme::Centre => text("Le centre", "The centre"),
        Theme::ForcedSequence => text("Coups forcés", "Forced moves"),
        Theme::Zugzwang => text("Obligé de jouer", "No safe move left"),
    }
}

pub const fn idea(theme: Theme) -> Text {
    match theme {
        Theme::Four => text(
            "Avant chaque coup, deux questions\u{a0}: puis-je aligner quatre pions\u{202f}? Et mon adversaire\u{202f}?",
            "Before every move, ask two things: can I make four in a row? Can my opponent?",
        ),
        Theme::OpenTwo => text(
            "Deux pions sur une rangée, avec de la place des deux côtés\u{a0}: un troisième, et il est trop tard pour bloquer.",
            "Two discs on a row, with room on both sides: add a third, and it is too late to block.",
        ),
        Theme::DoubleThreat => text(
            "Une menace, c’est une case qui vous ferait gagner. Faites-en deux à la fois\u{a0}: on ne peut en bloquer qu’une.",
            "A threat is a cell that would win you the game. Make two at once: only one can be blocked.",
        ),
        Theme::UnderThreat => text(
            "Ne jouez pas juste sous une case gagnante de votre adversaire\u{a0}: il poserait son pion sur le vôtre.",
            "Do not play right under your opponent’s winning cell: their disc would land on yours.",
        ),
        Theme::Centre => text(
            "C’est par la colonne du milieu que passent le plus de lignes. Trouvez ce qu’elle permet.",
            "The most lines run through the middle column. See what it lets you do.",
        ),
        Theme::ForcedSequence => text(
            "À chaque menace, l’adversaire doit bloquer. Enchaînez-les pour l’emmener où vous voulez.",
            "Each threat has to be blocked. Chain them to lead your opponent where you want.",
        ),
        Theme::Zugzwang => text(
            "On ne peut pas passer son tour. Gardez votre menace jusqu’à ce que l’adversaire doive jouer dessous\u{a0}: c’est le zugzwang.",
            "Nobody can skip a turn. Keep your threat until your opponent has to play under it: that is zugzwang.",
        ),
    }
}

pub const fn difficulty(difficulty: Difficulty) -> Text {
    match difficulty {
        Difficulty::Easy => text("Faciles", "Easy"),
        Difficulty::Medium => text("Moyens", "Medium"),
        Difficulty::Hard => text("Difficiles", "Hard"),
    }
}

pub fn heading(rank: usize, count: usize) -> String {
    tr!("Défi {rank} sur {count}", "Puzzle {rank} of {count}")
}

pub fn task(puzzle: &Puzzle) -> String {
    exercise::task(
        puzzle.game.position().turn(),
        Challenge::Puzzle(puzzle.goal),
        puzzle.goal.moves(),
    )
}

pub fn tile_label(rank: usize, puzzle: &Puzzle, is_solved: bool) -> String {
    let (task, state) = (
        task(puzzle),
        if is_solved {
            text(", réussi", ", solved").get()
        } else {
            ""
        },
    );
    tr!("Défi {rank}{state}. {task}", "Puzzle {rank}{state}. {task}")
}

pub fn solved_out_of(solved: usize, count: usize) -> String {
    let s = plural_s(solved);
    tr!(
        "{solved} réussi{s} sur {count}",
        "{solved} of {count} solved"
    )
}

pub fn streak(days: usize, is_done_today: bool) -> String {
    let s = plural_s(days);
    match (days, is_done_today) {
        (0, _) => tr!("Un nouveau défi chaque jour.", "A new puzzle every day."),
        (_, true) => tr!(
            "Réussi\u{202f}! Série\u{a0}: {days}\u{a0}jour{s}.",
            "Solved! Streak: {days}\u{a0}day{s}."
        ),
        (_, false) => tr!(
            "Série\u{a0}: {days}\u{a0}jour{s}. Continuez\u{202f}!",
            "Streak: {days}\u{a0}day{s}. Keep it going!"
        ),
    }
}
