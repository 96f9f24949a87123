//! Importing a file, or what the game's other copies hold. The work goes on if the view is left.

use std::rc::Rc;

use futures::lock::Mutex;
use quatre_club::{backup::Backup, people::PersonId};
use quatre_page::{Language, Settings};
use web_sys::Blob;

use super::{
    copies,
    file::{self, ReadError},
    memory::{self, Taken},
    namesakes::Namesakes,
    transfer::{self, Added},
    words,
};
use crate::{
    i18n::language,
    platform::{focus, storage::StorageFault},
    prelude::*,
    state::{language::set_language, other_copies, people::everyone},
    ui::{Button, Confirm, announcer::announce},
};

/// Reading and checking a file takes about this share of an import, and saving it the rest.
const READING_SHARE: f64 = 0.6;

/// Where an import was asked for, and so where it is shown.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Top,
    Card,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Imported {
    /// `None` if the file held only a memory.
    pub added: Option<Added>,
    pub fault: Option<StorageFault>,
    pub memory: Option<Taken>,
    pub language: Option<Language>,
    pub is_from_copies: bool,
}

#[derive(Clone, Copy)]
pub struct Importer {
    place: RwSignal<Place>,
    /// The percentage done, while it is under way.
    progress: RwSignal<Option<u8>>,
    outcome: RwSignal<Option<Result<Imported, ReadError>>>,
    /// The people who may be one: each time the file's, then the device's.
    namesakes: RwSignal<Vec<(PersonId, PersonId)>>,
    /// The memory that waits for the player's answer.
    memory: StoredValue<Option<Blob>, LocalStorage>,
    is_asking: RwSignal<bool>,
    turn: StoredValue<Rc<Mutex<()>>, LocalStorage>,
}

pub fn importer() -> Importer {
    lasting(|| Importer {
        place: RwSignal::new(Place::Card),
        progress: RwSignal::new(None),
        outcome: RwSignal::new(None),
        namesakes: RwSignal::default(),
        memory: StoredValue::new_local(None),
        is_asking: RwSignal::new(false),
        turn: StoredValue::new_local(Rc::default()),
    })
}

impl Importer {
    pub fn import_file(self, file: Blob) {
        self.run(Place::Card, async move {
            if memory::is_memory_file(&file).await {
                return Ok(self
                    .take_memory(Imported::default(), Some(file), false)
                    .await);
            }
            let (backup, memory) =
                file::read(&file, |share| self.report(READING_SHARE * share)).await?;
            let imported = self.merge(backup, Imported::default()).await;
            Ok(self.take_memory(imported, memory, false).await)
        });
    }

    pub fn import_copies(self, place: Place) {
        self.run(place, async move {
            let mut imported = Imported {
                is_from_copies: true,
                ..Imported::default()
            };
            let (mut memory, mut is_whole) = (Ok(None), true);
            for copy in copies::latest_first() {
                let Some(backup) = copies::read(&copy).await else {
                    is_whole = false;
                    continue;
                };
                copy.bring_over("room:");
                imported = self.merge(backup, imported).await;
                if let Ok(None) = memory {
                    memory = memory::export(&copy).await;
                }
            }
            imported.memory = memory.as_ref().err().copied().map(Taken::Failed);
            imported = self
                .take_memory(imported, memory.unwrap_or_default(), false)
                .await;
            if !is_whole || imported.added.is_none() {
                return Err(ReadError::UnreadableCopy);
            }
            if imported.fault.is_none() && !matches!(imported.memory, Some(Taken::Failed(_))) {
                other_copies::close();
            }
            Ok(imported)
        });
    }

    /// Does `work` once any import before it has ended.
    fn run(self, place: Place, work: impl Future<Output = Result<Imported, ReadError>> + 'static) {
        let turn = self.turn.get_value();
        leptos::task::spawn_local(async move {
            let _turn = turn.lock().await;
            self.place.set(place);
            self.outcome.set(None);
            self.progress.set(Some(0));
            announce(untrack(|| words::IMPORTING.get()));
            let outcome = work.await;
            self.progress.set(None);
            self.outcome.set(Some(outcome));
            announce(&untrack(|| words::imported(outcome)));
            self.is_asking.set(untrack(|| self.question()).is_some());
        });
    }

    fn report(self, share: f64) {
        let percent = Some((100.0 * share) as u8);
        self.progress
            .maybe_update(|shown| std::mem::replace(shown, percent) != percent);
    }

    async fn merge(self, backup: Backup, so_far: Imported) -> Imported {
        let language = backup
            .record::<Settings>()
            .and_then(|settings| settings.language);
        let report = |share| self.report(READING_SHARE + (1.0 - READING_SHARE) * share);
        let mut added = so_far.added.unwrap_or_default();
        let mut namesakes = self.namesakes.get_untracked();
        let saved = transfer::merge(backup, &mut added, &mut namesakes, report).await;
        namesakes.sort_unstable();
        namesakes.dedup();
        self.namesakes.set(namesakes);
        Imported {
            added: Some(added),
            fault: saved.err(),
            language: so_far.language.or(language),
            ..so_far
        }
    }

    async fn take_memory(
        self,
        imported: Imported,
        memory: Option<Blob>,
        overwrite: bool,
    ) -> Imported {
        let taken = match &memory {
            Some(memory) => Some(memory::import(memory, overwrite).await),
            None => imported.memory,
        };
        self.memory
            .set_value(memory.filter(|_| matches!(taken, Some(Taken::Differs(_)))));
        Imported {
            memory: taken,
            ..imported
        }
    }

    fn question(self) -> Option<String> {
        match self.outcome.get()?.ok()?.memory? {
            Taken::Differs(comparison) => Some(words::compare_memories(comparison)),
            _ => None,
        }
    }

    fn replace_memory(self) {
        if let (Some(Ok(imported)), Some(memory)) =
            (self.outcome.get_untracked(), self.memory.get_value())
        {
            self.run(self.place.get_untracked(), async move {
                Ok(self.take_memory(imported, Some(memory), true).await)
            });
        }
    }
}

/// Brings over the other copies once the player has accepted, and shows how that goes.
#[component]
pub fn BroughtOver() -> impl IntoView {
    effect(|| {
        if other_copies::take_acceptance() {
            importer().import_copies(Place::Top);
        }
    });
    view! {
        <When is=tracked(|| importer().place.get() == Place::Top)>
            <section class="card">
                <ImportOutcome />
            </section>
        </When>
    }
    .into_any()
}

/// The latest import: its progress, what it added, and what is left for the player to decide.
#[component]
pub fn ImportOutcome() -> impl IntoView {
    let importer = importer();
    let Importer {
        progress, outcome, ..
    } = importer;
    // What has been read and settled is not shown again at the next visit to the history.
    on_cleanup(move || {
        if progress.try_get_untracked() == Some(None) {
            outcome.set(None);
            let are_apart = |&(theirs, ours): &(PersonId, PersonId)| {
                untrack(|| everyone(|people| people.main_id(theirs) != people.main_id(ours)))
            };
            importer.namesakes.write().retain(are_apart);
            importer.place.set(Place::Card);
        }
    });
    effect(move || {
        if outcome.get().is_some() && !importer.is_asking.get() {
            request_animation_frame(|| _ = focus::move_to(".namesakes p", true));
        }
    });
    let is_error = move || {
        !matches!(
            outcome.get(),
            None | Some(Ok(Imported {
                fault: None,
                memory: None | Some(Taken::Stored | Taken::AlreadyHere | Taken::Differs(_)),
                ..
            }))
        )
    };
    let other_language = move || {
        outcome
            .get()?
            .ok()?
            .language
            .filter(|&theirs| theirs != language())
    };
    view! {
        <When is=tracked(move || progress.get().is_some())>
            <label class="import-progress">
                {words::IMPORTING.tracked()}
                <progress
                    max="100"
                    value=tracked(move || progress.get().map(|done| done.to_string()))
                />
            </label>
        </When>
        <p class="import-outcome" class:error=tracked(is_error)>
            {tracked(move || outcome.get().map(words::imported).unwrap_or_default())}
        </p>
        <Namesakes pairs=importer.namesakes />
        <div hidden=tracked(move || other_language().is_none())>
            <Button
                class="icon-language"
                label=tracked(|| words::switch_to(language().other()).to_string())
                on_press=Callback::new(move |()| {
                    other_language().into_iter().for_each(set_language);
                })
            />
        </div>
        <Confirm
            open=importer.is_asking
            title=words::REPLACE_MEMORY
            detail=tracked(move || importer.question().unwrap_or_default())
            yes=words::DO_REPLACE
            on_confirm=Callback::new(move |()| importer.replace_memory())
        />
    }
    .into_any()
}

/// Whether the latest import belongs in the backup's card.
pub fn is_in_card() -> bool {
    importer().place.get() == Place::Card
}
