use super::{CELL_COUNT, Cell, Cells, Column, Outcome, Player, bits};

/// Why a disc cannot be dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum IllegalMove {
    /// The column already holds six discs.
    #[error("column {0} is full")]
    ColumnFull(Column),
    /// Someone has won, or the board is full.
    #[error("the game is already over")]
    GameOver,
}

/// The discs on the board, whatever order they came in. Only legal play can build one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    mover: u64,
    occupied: u64,
}

impl Position {
    /// The empty board.
    pub const EMPTY: Self = Self {
        mover: 0,
        occupied: 0,
    };

    /// The position after a disc is dropped in `column`.
    ///
    /// ```
    /// use quatre_engine::{Column, Player, Position};
    ///
    /// let position = Position::EMPTY.play(Column::CENTRE)?;
    /// assert_eq!(position.turn(), Player::Yellow);
    /// # Ok::<(), quatre_engine::IllegalMove>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the game is over or the column is full.
    pub fn play(self, column: Column) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            Err(IllegalMove::GameOver)
        } else if self.has_room(column) {
            Ok(self.play_unchecked(column))
        } else {
            Err(IllegalMove::ColumnFull(column))
        }
    }

    /// [`play`](Self::play) for a move known to be legal.
    #[inline]
    pub(crate) fn play_unchecked(self, column: Column) -> Self {
        debug_assert!(self.has_room(column));
        let landing = bits::playable(self.occupied) & bits::column(column.index());
        Self {
            mover: self.waiter_bits(),
            occupied: self.occupied | landing,
        }
    }

    /// The number of discs on the board.
    #[inline]
    pub const fn ply(self) -> usize {
        self.occupied.count_ones() as usize
    }

    /// The side to move.
    #[inline]
    pub const fn turn(self) -> Player {
        Player::at_ply(self.ply())
    }

    /// How the game ended, if it has.
    pub fn outcome(self) -> Option<Outcome> {
        if bits::has_four(self.waiter_bits()) {
            Some(Outcome::Win(self.turn().opponent()))
        } else {
            (self.ply() == CELL_COUNT).then_some(Outcome::Draw)
        }
    }

    /// Every disc of every winning line.
    pub fn winning_cells(self) -> Cells {
        Cells::of_classic(bits::in_fours(self.waiter_bits()))
    }

    /// Whether `column` has a free cell.
    #[inline]
    pub const fn has_room(self, column: Column) -> bool {
        bits::column(column.index()) & bits::BOARD & !self.occupied != 0
    }

    /// The number of discs in `column`.
    pub const fn height(self, column: Column) -> usize {
        (self.occupied & bits::column(column.index())).count_ones() as usize
    }

    /// Where a disc dropped in `column` would land.
    pub const fn landing(self, column: Column) -> Option<Cell> {
        Cell::new(column, self.height(column))
    }

    /// The columns that can be played, left to right: none once the game is over.
    pub fn legal_columns(self) -> impl Iterator<Item = Column> {
        let ongoing = self.outcome().is_none();
        Column::ALL
            .into_iter()
            .filter(move |&column| ongoing && self.has_room(column))
    }

    /// Whose disc is in `cell`.
    pub fn disc(self, cell: Cell) -> Option<Player> {
        Player::BOTH
            .into_iter()
            .find(|&player| self.discs(player).contains(cell))
    }

    /// The cells that hold `player`'s discs.
    pub fn discs(self, player: Player) -> Cells {
        Cells::of_classic(self.bits_of(player))
    }

    /// The lowest free cell of each column.
    pub fn playable(self) -> Cells {
        Cells::of_classic(bits::playable(self.occupied))
    }

    /// The free cells, playable yet or not, that would give `player` four in a row.
    pub fn threats(self, player: Player) -> Cells {
        Cells::of_classic(self.threat_bits(player))
    }

    /// The playable cells that would give `player` four in a row.
    #[inline]
    pub fn winning_moves(self, player: Player) -> Cells {
        self.threats(player) & self.playable()
    }

    /// The position flipped left to right.
    #[must_use]
    pub const fn mirrored(self) -> Self {
        Self {
            mover: bits::mirror(self.mover),
            occupied: bits::mirror(self.occupied),
        }
    }

    /// A 49-bit number that no other position has.
    #[inline]
    pub const fn key(self) -> u64 {
        self.mover + self.occupied
    }

    /// A number that only this position and its mirror image have.
    pub fn symmetric_key(self) -> u64 {
        self.key().min(self.mirrored().key())
    }

    /// The position with these discs of the side to move among the `occupied` cells.
    pub(crate) const fn of_bits(mover: u64, occupied: u64) -> Self {
        Self { mover, occupied }
    }

    #[inline]
    pub(crate) fn bits_of(self, player: Player) -> u64 {
        match player == self.turn() {
            true => self.mover,
            false => self.waiter_bits(),
        }
    }

    #[inline]
    pub(crate) fn threat_bits(self, player: Player) -> u64 {
        bits::threats(self.bits_of(player), self.occupied)
    }

    /// The discs of the side to move.
    #[inline]
    pub(crate) const fn mover_bits(self) -> u64 {
        self.mover
    }

    /// The discs of the side that has just moved.
    #[inline]
    pub(crate) const fn waiter_bits(self) -> u64 {
        self.mover ^ self.occupied
    }

    /// Everyone's discs.
    #[inline]
    pub(crate) const fn occupied_bits(self) -> u64 {
        self.occupied
    }
}
