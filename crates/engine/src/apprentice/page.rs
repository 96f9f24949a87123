//! The statistics, in pages of bounded size.

use super::{
    format::Malformed,
    record::{Address, BUCKETS, Key, RECORD_BYTES, Record},
};
use crate::{Column, WIDTH};

/// Records, in buckets sorted by position and column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Page {
    buckets: [Vec<Record>; BUCKETS],
    bucket_limit: usize,
}

impl Page {
    /// A page that never takes more than `max_bytes`.
    pub fn new(max_bytes: usize) -> Self {
        Self {
            buckets: [const { Vec::new() }; BUCKETS],
            bucket_limit: max_bytes / BUCKETS / RECORD_BYTES,
        }
    }

    /// The record of each column, as the columns stand in the position looked up.
    pub fn look_up(&self, address: Address) -> [Option<Record>; WIDTH] {
        let mut recorded = [None; WIDTH];
        for record in self.records_of(address.key) {
            recorded[record.column_index()] = Some(record);
        }
        Column::ALL.map(|column| recorded[address.column(column).index()])
    }

    fn records_of(&self, key: Key) -> impl Iterator<Item = Record> {
        let bucket = &self.buckets[key.bucket()];
        let start = bucket.partition_point(|record| record.key() < key);
        bucket[start..]
            .iter()
            .copied()
            .take_while(move |record| record.key() == key)
    }

    pub fn knows(&self, key: Key) -> bool {
        self.records_of(key).next().is_some()
    }

    /// Each position that has a record, once.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.buckets
            .iter()
            .flat_map(|bucket| bucket.chunk_by(|a, b| a.key() == b.key()))
            .map(|records| records[0].key())
    }

    pub fn add_result(&mut self, address: Address, column: Column, won: bool) {
        self.entry(address, column).add_result(won);
    }

    /// Marks `column` as refuted, in place of any other column of the position.
    pub fn refute(&mut self, address: Address, column: Column) {
        for record in &mut self.buckets[address.key.bucket()] {
            if record.key() == address.key {
                record.set_refuted(false);
            }
        }
        self.entry(address, column).set_refuted(true);
    }

    fn entry(&mut self, address: Address, column: Column) -> &mut Record {
        let blank = Record::new(address.key, address.column(column));
        let bucket = &mut self.buckets[address.key.bucket()];
        loop {
            match bucket.binary_search_by_key(&blank.identity(), |record| record.identity()) {
                Ok(index) => return &mut bucket[index],
                Err(_) if bucket.len() >= self.bucket_limit => drop_least_useful(bucket),
                Err(index) => {
                    if bucket.len() == bucket.capacity() {
                        // Doubling would take a full memory to twice its size in RAM.
                        let room = self.bucket_limit - bucket.len();
                        bucket.reserve_exact((8 + bucket.len() / 4).min(room));
                    }
                    bucket.insert(index, blank);
                    return &mut bucket[index];
                }
            }
        }
    }

    pub fn encoded_len(&self) -> usize {
        self.buckets.iter().map(Vec::len).sum::<usize>() * RECORD_BYTES
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::with_capacity(self.encoded_len());
        for record in self.buckets.iter().flatten() {
            record.write(&mut bytes);
        }
        bytes
    }

    /// Reads a page of at most `max_bytes`, all of whose positions must pass `belongs`.
    pub fn decode(
        bytes: &[u8],
        max_bytes: usize,
        belongs: impl Fn(Key) -> bool,
    ) -> Result<Self, Malformed> {
        let (chunks, []) = bytes.as_chunks() else {
            return Err(Malformed);
        };
        let mut records = Vec::with_capacity(chunks.len());
        for chunk in chunks {
            records.push(Record::read(chunk)?);
        }
        let place = |record: &Record| (record.key().bucket(), record.identity());
        if !records.is_sorted_by(|a, b| place(a) < place(b))
            || !records.iter().all(|record| belongs(record.key()))
        {
            return Err(Malformed);
        }
        let mut page = Self::new(max_bytes);
        for bucket in records.chunk_by(|a, b| a.key().bucket() == b.key().bucket()) {
            if bucket.len() > page.bucket_limit {
                return Err(Malformed);
            }
            let home = &mut page.buckets[bucket[0].key().bucket()];
            // With some room, a nearly full memory never has to move a bucket.
            home.reserve_exact((bucket.len() + bucket.len() / 8).min(page.bucket_limit));
            home.extend_from_slice(bucket);
        }
        Ok(page)
    }
}

/// Drops a batch, so that ranking the bucket is paid once for many insertions.
fn drop_least_useful(bucket: &mut Vec<Record>) {
    let rank = |record: &Record| (record.usefulness(), record.identity());
    let mut ranks: Vec<_> = bucket.iter().map(rank).collect();
    let (_, last_dropped, _) = ranks.select_nth_unstable(bucket.len() / 32);
    bucket.retain(|record| rank(record) > *last_dropped);
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, seq::IteratorRandom};

    use super::*;
    use crate::{Game, Position, SeededRng};

    #[test]
    fn a_full_page_keeps_its_useful_records_and_takes_new_ones() {
        const LIMIT: usize = 8 * BUCKETS * RECORD_BYTES;
        let (mut page, mut rng) = (Page::new(LIMIT), SeededRng::seed_from_u64(1));
        let early = Address::of(Position::EMPTY);
        let proven = Address::of("44444433333355".parse::<Game>().unwrap().position());
        page.add_result(early, Column::CENTRE, true);
        for _ in 0..50 {
            page.add_result(proven, Column::ALL[0], false);
        }

        for _ in 0..500 {
            let mut position = Position::EMPTY;
            while let Some(column) = position.legal_columns().choose(&mut rng) {
                if position.ply() >= 6 {
                    page.add_result(Address::of(position), column, true);
                    assert!(page.look_up(Address::of(position))[column.index()].is_some());
                }
                position = position.play_unchecked(column);
            }
        }

        assert!((LIMIT * 9 / 10..=LIMIT).contains(&page.encoded_len()));
        assert_eq!(page.look_up(early)[3].map(Record::value), Some(1));
        assert_eq!(page.look_up(proven)[0].map(Record::value), Some(-50));
        assert_eq!(Page::decode(&page.encode(), LIMIT, |_| true).unwrap(), page);
    }
}
