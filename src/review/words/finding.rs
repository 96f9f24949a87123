//! What is said of a move to learn from, and of the better one.

use quatre_engine::{
    Cell, Cells, Column,
    coach::{Critique, Fault, Finding, Habit, Outlook, Rule},
    rules::Move,
};

use crate::{
    coach::words::sides::player,
    i18n::{
        Text, plural_s,
        rules::{self, a_move},
    },
    prelude::*,
};

/// The opponent of the player who is criticised.
pub(super) fn opponent(critique: &Critique) -> Text {
    player(critique.game.position().turn().opponent())
}

/// What to notice before the move.
pub fn look(critique: &Critique) -> String {
    let number = critique.ply() + 1;
    let notice = (critique
        .key_cell()
        .and_then(|key| at_key_cell(critique, key)))
    .unwrap_or_else(|| at_lines(critique));
    tr!("Coup {number}. {notice}", "Move {number}. {notice}")
}

/// Why the `key` cell matters, unless the lines say it better.
fn at_key_cell(critique: &Critique, key: Cell) -> Option<String> {
    let (position, them, row) = (critique.game.position(), opponent(critique), key.row() + 1);
    let [three, two] = [1, 2].map(|missing| rules::discs(position.rules(), missing));
    let makes_three = critique.key_cell_makes_three();
    Some(match critique.rule {
        Rule::Block => tr!(
            "{them} n’a plus qu’à jouer sur la case en pointillés pour gagner.",
            "{them} only has to play on the dotted cell to win."
        ),
        Rule::NotUnder | Rule::StayOut => tr!(
            "{them} gagnerait sur le «\u{a0}!\u{a0}», mais ne peut pas encore l’atteindre.",
            "{them} would win on the “!”, but cannot reach it yet."
        ),
        Rule::CloseOpenTwo => tr!(
            "{them} a {two} pions sur la ligne entourée, et de la place des deux côtés.",
            "{them} has {two} discs in the circled line, with room on both sides."
        ),
        Rule::TakeCrossing => tr!(
            "Deux lignes de {them} se croisent sur la case en pointillés\u{a0}: un seul pion les prolongerait toutes les deux.",
            "Two of {them}’s lines cross on the dotted cell: one disc there would add to both."
        ),
        Rule::CutStacked => {
            let column = stacked_column(critique)?;
            tr!(
                "Ces deux lignes ont chacune une case colonne {column}, l’une sur l’autre. {them} en prolongerait une sur la case en pointillés.",
                "These two lines each need a cell in column {column}, one above the other. {them} would add to one on the dotted cell."
            )
        }
        Rule::CutChain => at_chain(critique),
        Rule::EvenRow => tr!(
            "{them} a le milieu de la rangée {row}. Avec la case en pointillés, il lui suffirait ensuite de jouer sur vos pions pour finir cette ligne.",
            "{them} has the middle of row {row}. With the dotted cell too, it could finish that line just by playing on top of your discs."
        ),
        Rule::KeepClosed if makes_three => tr!(
            "Sur la case en pointillés, {them} alignerait {three} pions. Mais cette case est encore hors de sa portée.",
            "On the dotted cell, {them} would have {three} in a line. But that cell is still out of reach."
        ),
        Rule::KeepClosed => tr!(
            "La ligne de {them} a besoin de la case en pointillés, qui est encore hors de sa portée.",
            "{them}’s line needs the dotted cell, which is still out of reach."
        ),
        Rule::Habit(Habit::Centre) => tr!(
            "Rien ne presse, et il reste de la place au milieu. Toute ligne en largeur ou en diagonale passe par cette colonne.",
            "Nothing is urgent, and the middle column has room. Every row or diagonal of four runs through that column."
        ),
        Rule::NearMiddle => tr!(
            "Rien ne presse. La case en pointillés, près du milieu, est sur bien plus de lignes qu’une case du côté.",
            "Nothing is urgent. The dotted cell, next to the middle, lies on many more lines than a cell at the side."
        ),
        rule if makes_three && !rule.is_about_a_cell() => tr!(
            "{them} a {two} pions sur la ligne entourée, et en aurait {three} en jouant sur la case en pointillés.",
            "{them} has {two} discs in the circled line, and would have {three} by playing on the dotted cell."
        ),
        _ => return None,
    })
}

/// How the run of threats that the move of `critique` allows would begin.
fn at_chain(critique: &Critique) -> String {
    let them = opponent(critique);
    let Some([threat, block]) = critique.forced_block().map(|cells| cells.map(Cell::column)) else {
        return tr!(
            "{them} prépare une attaque sur les lignes entourées, et a besoin pour cela de la case en pointillés.",
            "{them} has an attack ready along the circled lines, and needs the dotted cell for it."
        );
    };
    match critique.is_opened_by_block() {
        true => tr!(
            "En jouant colonne {threat}, {them} vous forcerait à bloquer colonne {block}, juste sous une case d’une autre de ses lignes.",
            "With column {threat}, {them} would force you to block in column {block}, right under a cell of another circled line."
        ),
        false => tr!(
            "En jouant colonne {threat}, {them} vous forcerait à bloquer colonne {block}, puis continuerait sur les autres lignes entourées.",
            "With column {threat}, {them} would force you to block in column {block}, and then go on along the other circled lines."
        ),
    }
}

/// A column in which two of the lines of `critique` each have a free cell, one right above the other.
fn stacked_column(critique: &Critique) -> Option<Column> {
    let (position, key) = (critique.game.position(), critique.key_cell());
    let is_free = |&cell: &Cell| position.disc(cell.place()).is_none() && Some(cell) != key;
    let free = Vec::from_iter(
        (critique.lines.iter()).map(|line| Cells::from_iter(line.iter().filter(is_free))),
    );
    let pairs = free.iter().flat_map(|lower| {
        free.iter()
            .filter(move |&upper| upper != lower)
            .map(|&upper| lower.above() & upper)
    });
    pairs.flat_map(Cells::iter).next().map(Cell::column)
}

fn at_lines(critique: &Critique) -> String {
    let (position, them) = (critique.game.position(), opponent(critique));
    let is_own = critique.is_about_own_lines();
    let owned = position.discs(match is_own {
        true => position.turn(),
        false => position.turn().opponent(),
    });
    let discs = (critique.lines.first()).map_or(0, |&line| (line & owned).len());
    let is_begun = (critique.lines.iter()).all(|&line| !(line & owned).is_empty());
    let s = plural_s(discs);
    match (critique.lines.len(), is_own) {
        _ if critique.rule == Rule::KeepSafeMove => tr!(
            "Il reste peu de cases libres. Le premier qui doit jouer sous une case gagnante de l’autre a perdu.",
            "Few cells are left. The first who has to play under the other’s winning cell loses."
        ),
        (0, _) if !position.rules().is_classic() => tr!("C’est à vous.", "It is your turn."),
        (count, _) if count == 0 || critique.rule.counts_lines() => tr!(
            "Rien ne presse, et c’est à vous.",
            "Nothing is urgent, and it is your turn."
        ),
        _ if !is_begun => tr!(
            "Regardez les lignes entourées.",
            "Look at the circled lines."
        ),
        (1, true) => tr!(
            "Vous avez déjà {discs}\u{a0}pion{s} sur la ligne entourée.",
            "You already have {discs}\u{a0}disc{s} in the circled line."
        ),
        (1, false) => tr!(
            "{them} a déjà {discs}\u{a0}pion{s} sur la ligne entourée.",
            "{them} already has {discs}\u{a0}disc{s} in the circled line."
        ),
        (_, true) => tr!(
            "Vous construisez les lignes entourées.",
            "You are building the circled lines."
        ),
        (_, false) => tr!(
            "{them} construit les lignes entourées.",
            "{them} is building the circled lines."
        ),
    }
}

/// What the move played did.
pub fn played(critique: &Critique) -> String {
    let column = a_move(critique.game.position().move_at(critique.played));
    let them = opponent(critique);
    let effect = match critique.rule {
        _ if matches!(critique.fault, Some(Fault::Misses(_))) => tr!(
            ", alors que vous pouviez gagner.",
            ", when you could have won."
        ),
        _ if critique.opens_key_cell() => tr!(
            ", juste dessous. {them} peut maintenant atteindre cette case.",
            ", right under it. Now {them} can reach that cell."
        ),
        Rule::KeepThreat => tr!(
            "\u{a0}: {them} peut maintenant jouer juste au-dessus.",
            ": {them} can now play right on top."
        ),
        Rule::StayOut => tr!(
            "\u{a0}: la colonne monte vers le «\u{a0}!\u{a0}».",
            ", which brings that column nearer to the “!”."
        ),
        Rule::Habit(habit @ Habit::OpenLines) => {
            let count = habit.lines(&critique.game, critique.played).len();
            let s = plural_s(count);
            tr!(
                ". Par cette case, vous pouvez faire {count}\u{a0}ligne{s}.",
                ". Through that cell you can make {count}\u{a0}line{s}."
            )
        }
        Rule::Habit(Habit::OnTop) => tr!(
            ", et laissé libre la case au-dessus de son pion.",
            ", and left free the cell above {them}’s disc."
        ),
        _ if critique.is_about_own_lines() => tr!(
            ", sans prolonger cette ligne.",
            ", which adds nothing to that line."
        ),
        Rule::CutWaiting
            if critique.cuts_another_three() && critique.is_key_cell_more_central() =>
        {
            tr!(
                ", ce qui coupe une autre ligne. Mais la case en pointillés, plus près du milieu, comptait davantage.",
                ", which cut another line. But the dotted cell, nearer the middle, mattered more."
            )
        }
        _ if critique.key_cell().is_some() => tr!(
            ", et laissé libre la case en pointillés.",
            ", and left the dotted cell free."
        ),
        _ => ".".to_owned(),
    };
    tr!(
        "Vous avez joué {column}{effect}",
        "You played {column}{effect}"
    )
}

/// How the better move follows the rule, and what it was worth. It may be one that `stops_the_four`.
pub fn better(finding: &Finding, stops_the_four: bool) -> String {
    let critique = &finding.critique;
    let column = critique
        .better
        .map(|cell| a_move(critique.game.position().move_at(cell)))
        .unwrap_or_default();
    let (count, them) = (critique.lines.len(), opponent(critique));
    let s = plural_s(count);
    let how = match critique.rule {
        Rule::TakeFour => {
            return tr!(
                "Revenons en arrière. En jouant {column}, vous gagniez\u{202f}!",
                "Let’s go back. With {column}, you had won!"
            );
        }
        Rule::UseOpenTwo | Rule::MakeTwoThreats | Rule::ChainThreats => {
            tr!("vous lancez l’attaque", "you start the attack")
        }
        Rule::EvenRow if !critique.opens_key_cell() => {
            tr!("vous coupez cette ligne", "you cut that line")
        }
        Rule::NotUnder | Rule::KeepClosed | Rule::StayOut | Rule::EvenRow => tr!(
            "la case reste hors de portée de {them}",
            "that cell stays out of {them}’s reach"
        ),
        Rule::KeepThreat => tr!("vous gardez votre ligne", "you keep your line"),
        Rule::TakeCrossing => tr!(
            "vous coupez les deux lignes d’un coup",
            "you cut both lines at once"
        ),
        Rule::Block | Rule::CloseOpenTwo => tr!("vous bloquez la ligne", "you block the line"),
        Rule::CutChain => tr!(
            "vous coupez une ligne dont l’attaque avait besoin",
            "you cut a line that the attack needed"
        ),
        Rule::CutStacked | Rule::CutGoodRow | Rule::CutWaiting | Rule::Habit(Habit::Cut) => {
            tr!("vous coupez la ligne", "you cut the line")
        }
        Rule::KeepSafeMove | Rule::LookAhead
            if critique.is_proved && finding.outlook.sign() < 0 =>
        {
            tr!("vous gagnez du temps", "you gain time")
        }
        Rule::KeepSafeMove => tr!(
            "le compte tourne en votre faveur",
            "the count turns in your favour"
        ),
        Rule::LookAhead if critique.is_proved => tr!(
            "cette attaque ne marche plus",
            "that attack no longer works"
        ),
        Rule::LookAhead | Rule::MindThePops => tr!("vous faites mieux", "you do better"),
        Rule::Habit(Habit::GoodRow) => tr!(
            "il ne vous manque qu’une case, sur l’une de vos rangées",
            "you lack just one cell, on one of your rows"
        ),
        Rule::Habit(Habit::OpenLines) => tr!(
            "vous pouvez faire {count}\u{a0}ligne{s}",
            "you can make {count}\u{a0}line{s}"
        ),
        Rule::Habit(Habit::Build | Habit::SideBySide) => {
            tr!("votre ligne grandit", "your line grows")
        }
        Rule::NearMiddle | Rule::Habit(Habit::Centre | Habit::OnTop) => {
            tr!("cette case est à vous", "that cell is yours")
        }
    };
    let worth = match finding.outlook {
        _ if matches!(critique.fault, Some(Fault::Misses(_))) => String::new(),
        Outlook::Unproved(_) => tr!(
            " Vous tenez plus longtemps, mais rien ne prouve que cela sauve la partie.",
            " You last longer, but nothing proves that it saves the game."
        ),
        _ if stops_the_four => tr!(
            " La ligne qui vous a battu devient impossible.",
            " The line that beat you can never be made."
        ),
        _ => String::new(),
    };
    tr!(
        "Revenons en arrière. En jouant {column}, {how}.{worth}",
        "Let’s go back. With {column}, {how}.{worth}"
    )
}

/// How the two moves after the better one go.
#[derive(Clone, Copy)]
pub enum Sequel {
    /// The opponent opens the key cell, and the player takes it.
    CellChangesHands,
    /// The opponent threatens to win, and the player blocks.
    Blocked([Move; 2]),
    /// The player wins on the next move.
    Won([Move; 2]),
    Quiet([Move; 2]),
    /// Only the opponent's reply is shown.
    Reply(Move),
}

pub fn goes_on(sequel: Sequel, finding: &Finding) -> String {
    let them = opponent(&finding.critique);
    let moves = match sequel {
        Sequel::Won(moves) => {
            let [reply, next] = moves.map(a_move);
            return tr!(
                "Si {them} joue {reply}, vous gagnez en jouant {next}\u{202f}!",
                "If {them} plays {reply}, you win with {next}!"
            );
        }
        Sequel::CellChangesHands => tr!(
            "Et si c’est {them} qui joue dessous, la case est pour vous.",
            "And if {them} plays under it instead, that cell is yours."
        ),
        Sequel::Blocked(moves) => {
            let [reply, next] = moves.map(a_move);
            tr!(
                "Si {them} menace en jouant {reply}, vous bloquez {next}.",
                "If {them} threatens with {reply}, you block with {next}."
            )
        }
        Sequel::Quiet(moves) => {
            let [reply, next] = moves.map(a_move);
            tr!(
                "Ensuite, {them} joue {reply}, et vous {next}.",
                "Next, {them} plays {reply}, and you play {next}."
            )
        }
        Sequel::Reply(reply) => {
            let reply = a_move(reply);
            tr!(
                "Ensuite, {them} joue {reply}.",
                "Next, {them} plays {reply}."
            )
        }
    };
    let outlook = match finding.outlook {
        Outlook::Win(_) => tr!(" En jouant bien, vous gagnez.", " With good play, you win."),
        Outlook::Draw => tr!(
            " {them} ne peut pas forcer la victoire.",
            " {them} cannot force a win."
        ),
        Outlook::Unproved(_) => String::new(),
        Outlook::Loss(_) => tr!(
            " Un jeu parfait vous battrait encore, mais rien n’est fini.",
            " Perfect play would still beat you, but the game is not over."
        ),
    };
    moves + &outlook
}
