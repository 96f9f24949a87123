//! A backup is refused, or survives a round trip and adds nothing the second time.

#![no_main]

use quatre_study::backup::Backup;
use quatre_web::storage::results::Results;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(backup) = Backup::parse(bytes) {
        let mut results = Results::default();
        backup.merge_into(&mut results);
        let once = results.clone();
        assert_eq!((backup.merge_into(&mut results), results), (0, once));
        assert_eq!(Backup::parse(backup.to_json().as_bytes()), Ok(backup));
    }
});
