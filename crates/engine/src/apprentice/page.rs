//! The statistics, in pages of bounded size.

use super::{
    encoding::Malformed,
    part::Part,
    record::{Address, BUCKETS, Key, RECORD_BYTES, Record},
};
use crate::{Column, WIDTH};

/// Which games a page is about. It settles what the flag of a [`Record`] means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    Experience,
    SelfPlay,
}

impl Subject {
    fn is_estimate(self, record: Record) -> bool {
        self == Self::SelfPlay && record.flag()
    }

    /// What no two records of a page share, and what they are sorted by.
    fn identity(self, record: Record) -> u64 {
        2 * record.move_id() + u64::from(self.is_estimate(record))
    }
}

/// Records, in buckets sorted by position, column and kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Page {
    subject: Subject,
    buckets: [Vec<Record>; BUCKETS],
    bucket_limit: usize,
}

impl Page {
    pub fn new(subject: Subject) -> Self {
        let part = match subject {
            Subject::Experience => Part::Experience,
            Subject::SelfPlay => Part::SelfPlay(0),
        };
        Self {
            subject,
            buckets: [const { Vec::new() }; BUCKETS],
            bucket_limit: part.max_bytes() / BUCKETS / RECORD_BYTES,
        }
    }

    /// The results of each column, as the columns stand in the position looked up.
    pub fn results(&self, address: Address) -> [Option<Record>; WIDTH] {
        self.look_up(address, false)
    }

    /// The estimate of each column, as the columns stand in the position looked up.
    pub fn estimates(&self, address: Address) -> [Option<Record>; WIDTH] {
        self.look_up(address, true)
    }

    fn look_up(&self, address: Address, estimates: bool) -> [Option<Record>; WIDTH] {
        let mut recorded = [None; WIDTH];
        for record in self.records_of(address.key) {
            if self.subject.is_estimate(record) == estimates {
                recorded[record.column_index()] = Some(record);
            }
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
        self.entry(address, column, false).add_result(won);
    }

    pub fn add_try(&mut self, address: Address, column: Column, result: f32) {
        self.entry(address, column, true).add_try(result);
    }

    pub fn set_refuted(&mut self, address: Address, column: Column, refuted: bool) {
        if refuted || self.results(address)[column.index()].is_some() {
            let record = self.entry(address, column, false);
            *record = record.with_flag(refuted);
        }
    }

    fn entry(&mut self, address: Address, column: Column, is_estimate: bool) -> &mut Record {
        let blank = Record::new(address.key, address.column(column)).with_flag(is_estimate);
        let (subject, bucket) = (self.subject, &mut self.buckets[address.key.bucket()]);
        let wanted = subject.identity(blank);
        loop {
            match bucket.binary_search_by_key(&wanted, |&record| subject.identity(record)) {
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

    /// Reads a page all of whose positions must pass `belongs`.
    pub fn decode(
        bytes: &[u8],
        subject: Subject,
        belongs: impl Fn(Key) -> bool,
    ) -> Result<Self, Malformed> {
        let (chunks, []) = bytes.as_chunks() else {
            return Err(Malformed);
        };
        let mut records = Vec::with_capacity(chunks.len());
        for chunk in chunks {
            records.push(Record::read(chunk)?);
        }
        let place = |record: &Record| (record.key().bucket(), subject.identity(*record));
        let is_sound = |&record: &Record| {
            belongs(record.key()) && (!subject.is_estimate(record) || record.value() > 0)
        };
        if !records.is_sorted_by(|a, b| place(a) < place(b)) || !records.iter().all(is_sound) {
            return Err(Malformed);
        }
        let mut page = Self::new(subject);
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
    let rank = |record: &Record| (record.usefulness(), record.move_id(), record.flag());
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
        let (mut page, mut rng) = (Page::new(Subject::SelfPlay), SeededRng::seed_from_u64(1));
        page.bucket_limit = 8;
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
                    assert!(page.results(Address::of(position))[column.index()].is_some());
                }
                position = position.play_unchecked(column);
            }
        }

        assert!((LIMIT * 9 / 10..=LIMIT).contains(&page.encoded_len()));
        assert_eq!(page.results(early)[3].map(Record::value), Some(1));
        assert_eq!(page.results(proven)[0].map(Record::value), Some(-50));
        let decoded = Page::decode(&page.encode(), Subject::SelfPlay, |_| true);
        assert_eq!(decoded.unwrap().buckets, page.buckets);
    }
}
