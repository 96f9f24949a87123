//! The Apprentice's memory on disk.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use quatre_engine::apprentice::{
    Memory,
    format::{self, Header, MAX_HEADER_BYTES},
};

pub fn read(path: &Path) -> Result<(Memory, Header)> {
    let read = || -> Result<_> {
        // Before opening it: opening a named pipe would wait for ever.
        ensure!(fs::metadata(path)?.is_file(), "not a regular file");
        let file = File::open(path)?;
        Ok(format::read(&file, file.metadata()?.len())?)
    };
    read().with_context(|| format!("cannot read {}", path.display()))
}

/// A file that is only ever replaced whole, and never over another program's work.
pub struct MemoryFile {
    path: PathBuf,
    /// What the file held when it was last read or written.
    known: Option<Header>,
}

impl MemoryFile {
    /// Reads the file, or creates it: a path that cannot be written fails before any training.
    pub fn open(path: &Path) -> Result<(Self, Memory)> {
        if path.exists() {
            let (memory, header) = read(path)?;
            let file = Self {
                // A symbolic link stays one.
                path: path.canonicalize()?,
                known: Some(header),
            };
            return Ok((file, memory));
        }
        let memory = Memory::new();
        let mut file = Self {
            path: path.to_owned(),
            known: None,
        };
        file.save(&memory)?;
        Ok((file, memory))
    }

    pub fn save(&mut self, memory: &Memory) -> Result<()> {
        let written = self.replace(memory);
        self.known =
            Some(written.with_context(|| format!("cannot write {}", self.path.display()))?);
        Ok(())
    }

    /// Writes a draft beside the file, then renames it. A draft left by a killed run is reused.
    fn replace(&self, memory: &Memory) -> Result<Header> {
        let mut draft_path = self.path.clone().into_os_string();
        draft_path.push(".part");
        let draft = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(&draft_path)?;
        draft.lock()?;
        let written = self.check_unchanged().and_then(|()| {
            draft.set_len(0)?;
            let header = format::write(memory, &draft)?;
            if let Ok(metadata) = fs::metadata(&self.path) {
                ensure!(!metadata.permissions().readonly(), "the file is read-only");
                draft.set_permissions(metadata.permissions())?;
            }
            draft.sync_all()?;
            fs::rename(&draft_path, &self.path)?;
            Ok(header)
        });
        if written.is_err() {
            // The first failure is the one to report.
            let _ = fs::remove_file(&draft_path);
        }
        written
    }

    fn check_unchanged(&self) -> Result<()> {
        let mut start = Vec::new();
        match File::open(&self.path) {
            Ok(file) => file.take(MAX_HEADER_BYTES as u64).read_to_end(&mut start)?,
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
            Err(error) => return Err(error.into()),
        };
        ensure!(
            self.known.is_some() && Header::decode(&start).ok() == self.known,
            "another program changed it during training; it is left as that program wrote it"
        );
        Ok(())
    }
}
