//! Turns what a finger or a mouse does on the board into presses of a column.
//!
//! Dragging aims, lifting drops, and sliding off cancels. The second half of a double press is
//! never a move, since between two people it would play the other's disc.

/// A finger that comes down again this soon and this near is tapping twice.
const DOUBLE_TAP_MS: f64 = 300.0;
const DOUBLE_TAP_PIXELS: f64 = 60.0;
/// A mouse's second click this soon is half of a double click. It reports slower ones as double too.
const DOUBLE_CLICK_MS: f64 = 250.0;
/// A browser sends the click that repeats a tap within this time.
const CLICK_ECHO_MS: f64 = 500.0;

/// Where a pointer is, and when.
#[derive(Clone, Copy, Debug, Default)]
pub struct Touch {
    pub x: f64,
    pub y: f64,
    pub time: f64,
    /// `None` is off the board.
    pub column: Option<usize>,
    pub is_mouse: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Gesture {
    down: Option<Touch>,
    last_lift: Option<Touch>,
    last_click: Option<f64>,
}

impl Gesture {
    pub fn start(&mut self, touch: Touch) {
        self.down = Some(touch);
    }

    pub fn is_dragging(&self) -> bool {
        self.down.is_some()
    }

    pub fn cancel(&mut self) {
        self.down = None;
    }

    /// The column pressed by lifting. A mouse that stayed in its column is left to [`click`](Self::click).
    pub fn lift(&mut self, touch: Touch) -> Option<usize> {
        let down = self.down.take()?;
        if touch.is_mouse {
            self.last_lift = None;
            return touch.column.filter(|_| touch.column != down.column);
        }
        let is_double = self.last_lift.replace(touch).is_some_and(|last| {
            let distance = (down.x - last.x).abs().max((down.y - last.y).abs());
            down.time - last.time < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS
        });
        touch.column.filter(|_| !is_double)
    }

    /// Whether a click is a press. `count` is 0 from a key or a screen reader.
    pub fn click(&mut self, count: i32, time: f64) -> bool {
        let is_echo = self
            .last_lift
            .is_some_and(|lift| time - lift.time < CLICK_ECHO_MS);
        let is_double = count > 1
            && self
                .last_click
                .is_some_and(|last| time - last < DOUBLE_CLICK_MS);
        let is_press = count == 0 || !(is_echo || is_double);
        if is_press {
            self.last_click = Some(time);
        }
        is_press
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finger(column: usize, time: f64) -> Touch {
        Touch {
            x: 47.0 * column as f64,
            y: 200.0,
            time,
            column: (column <= 7).then_some(column),
            is_mouse: false,
        }
    }

    /// The columns pressed by fingers that each go from one column to another, at some time.
    fn pressed(strokes: &[(usize, usize, f64)]) -> Vec<usize> {
        let mut gesture = Gesture::default();
        let stroke = |&(from, to, time): &(usize, usize, f64)| {
            gesture.start(finger(from, time));
            let column = gesture.lift(finger(to, time + 40.0));
            assert!(!gesture.click(1, time + 41.0));
            column
        };
        strokes.iter().filter_map(stroke).collect()
    }

    #[test]
    fn a_double_or_triple_tap_is_one_press_even_if_it_slips_a_column() {
        assert_eq!(pressed(&[(4, 4, 0.0), (4, 4, 120.0), (5, 5, 400.0)]), [4]);
        assert_eq!(
            pressed(&[(4, 4, 0.0), (4, 4, 400.0), (1, 1, 500.0)]),
            [4, 4, 1]
        );
    }

    #[test]
    fn a_drag_drops_where_it_lifts_and_nowhere_off_the_board() {
        assert_eq!(pressed(&[(1, 6, 0.0), (2, 9, 1000.0)]), [6]);
    }
}
