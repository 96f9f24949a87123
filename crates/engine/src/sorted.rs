/// A handful of `items`, such as the moves of a position, in a stable order of their `key`.
///
/// The standard sort would add 7 kB to a worker's download for each type that it is used on.
pub fn sorted<T, K: Ord>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<T> {
    let (mut keys, mut sorted) = (Vec::new(), Vec::new());
    for item in items {
        let key = key(&item);
        let place = keys.partition_point(|earlier| *earlier <= key);
        keys.insert(place, key);
        sorted.insert(place, item);
    }
    sorted
}
