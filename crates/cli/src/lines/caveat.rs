use quatre_engine::reader::{Form, Reading};

/// What the writer of a game should know about how it was read, if anything.
pub fn caveat(reading: &Reading) -> Option<String> {
    let game = &reading.game;
    let how = match reading.form {
        Form::FromZero => ", with columns counted from 0",
        Form::OnePerLine => ", one game with a move on each line",
        Form::AmongWords => ", ignoring the rest of the line",
        Form::Position { swapped: true } => ", where Red stands for the other colour, which began",
        Form::Position { .. } if reading.alternative.is_some() => {
            ", taking red to have begun (blue, if there is no red)"
        }
        Form::Columns if reading.alternative.is_some() => "",
        Form::Columns | Form::Position { .. } => return None,
    };
    Some(match &reading.alternative {
        Some(other) => format!("warning: read as {game}{how}; if {other} was meant, write it so"),
        None => format!("warning: read as {game}{how}"),
    })
}
