// Keeps the journal's lines in IndexedDB, in batches that are only ever added, so that no tab can
// overwrite another's. It knows nothing of what a line means, and does not mind storing one twice.

/**
 * @param {string} name
 * @param {(batches: string[], fault: string | undefined) => void} report is called after each look
 *   at the database, with the batches that this tab did not know, and the storage fault if there is one
 * @param {() => void} reportWipe is called when the database has been deleted
 * @returns {{ add(batches: string[]): Promise<string | undefined> }} `add` resolves once the batches
 *   are on disk, or else with the storage fault
 */
export function openJournal(name, report, reportWipe) {
  const outbox = `${name}-outbox:`;
  const BATCHES = "batches";
  const BATCHES_PER_READ = 1000;
  /** A database that is silent for this long is taken to be blocked, until it answers. */
  const PATIENCE_MS = 5000;
  /** Larger additions are imports, whose file the player still has. */
  const LARGEST_IN_OUTBOX = 20_000;

  /** The batches that have been read, and not yet reported. @type {string[]} */
  const batches = [];
  /** The batches that are not in the database yet, by their key in the outbox. @type {Map<string, string>} */
  const waiting = new Map();
  /** The database's keys of the batches that this tab added, and need not read. @type {Set<IDBValidKey>} */
  const own = new Set();
  const otherTabs = openChannel(name);
  /** @type {Promise<IDBDatabase> | undefined} */
  let database;
  /** The latest transaction. @type {IDBTransaction | undefined} */
  let transaction;
  /** @type {IDBValidKey} */
  let lastRead = 0;
  let lastAnswer = 0;
  /** @type {Promise<string | undefined>} */
  let work = Promise.resolve(undefined);

  /**
   * @template T
   * @param {IDBRequest<T>} request
   * @returns {Promise<T>}
   */
  const result = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => {
        lastAnswer = performance.now();
        resolve(request.result);
      };
      request.onerror = () => reject(request.error);
    });

  /**
   * @template T
   * @param {(storage: Storage) => T} use
   * @returns {T | undefined} nothing if local storage is blocked or full
   */
  function tryLocal(use) {
    try {
      return use(localStorage);
    } catch {
      return undefined;
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  async function open() {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(BATCHES, { autoIncrement: true });
    const opened = await result(request);
    // The player has cleared the site's data. The next use starts a new database.
    opened.onclose = opened.onversionchange = () => {
      opened.close();
      [database, lastRead] = [undefined, 0];
      own.clear();
      reportWipe();
    };
    return opened;
  }

  /** @param {IDBDatabase} opened */
  async function readNew(opened) {
    for (let more = true; more; ) {
      transaction = opened.transaction(BATCHES);
      const store = transaction.objectStore(BATCHES);
      const range = IDBKeyRange.lowerBound(lastRead, true);
      const [keys, texts] = await Promise.all([
        result(store.getAllKeys(range, BATCHES_PER_READ)),
        result(store.getAll(range, BATCHES_PER_READ)),
      ]);
      batches.push(...texts.filter((_, index) => !own.delete(keys[index])));
      lastRead = keys.at(-1) ?? lastRead;
      more = keys.length === BATCHES_PER_READ;
    }
  }

  /** @param {IDBDatabase} opened */
  async function saveWaiting(opened) {
    const saving = [...waiting];
    if (!saving.length) return;
    const writing = opened.transaction(BATCHES, "readwrite");
    transaction = writing;
    const requests = saving.map(([, text]) => writing.objectStore(BATCHES).add(text));
    await new Promise((resolve, reject) => {
      writing.oncomplete = resolve;
      writing.onabort = () => reject(writing.error);
    });
    for (const request of requests) own.add(request.result);
    for (const [key] of saving) {
      waiting.delete(key);
      tryLocal((storage) => storage.removeItem(key));
    }
    otherTabs?.postMessage("added");
  }

  /** Takes over what a tab left in the outbox, because it was closed or found the database full. */
  function takeOutbox() {
    for (const [key, text] of tryLocal(Object.entries) ?? []) {
      if (key.startsWith(outbox) && !waiting.has(key)) {
        waiting.set(key, text);
        batches.push(text);
      }
    }
  }

  /** @returns {Promise<string | undefined>} the storage fault, if some batch is not on disk */
  async function synchronise() {
    let fault;
    try {
      // An opening fails if it meets the clearing of the site's data, and the next one succeeds.
      database ??= open().catch(open);
      await readNew(await database);
      await saveWaiting(await database);
    } catch (error) {
      const reason = error instanceof DOMException ? error.name : "";
      if (reason === "VersionError") fault = "newer";
      else if (reason !== "QuotaExceededError") [fault, database] = ["blocked", undefined];
      else if ([...waiting.keys()].some((key) => !tryLocal((storage) => storage.getItem(key)))) fault = "full";
    }
    report(batches.splice(0), fault);
    return fault;
  }

  /** @returns {Promise<string | undefined>} */
  function schedule() {
    work = work.then(synchronise);
    lastAnswer = performance.now();
    return new Promise((resolve) => {
      const watch = setInterval(() => {
        if (performance.now() - lastAnswer < PATIENCE_MS) return;
        clearInterval(watch);
        report(batches.splice(0), "blocked");
        resolve("blocked");
      }, PATIENCE_MS / 5);
      work.then(resolve).finally(() => clearInterval(watch));
    });
  }

  otherTabs?.addEventListener("message", schedule);
  // WebKit keeps a page that was left, for Back, with its transaction open, and every later write
  // waits for it. So none starts as the page goes, and one under way is given up.
  addEventListener("visibilitychange", () => document.hidden || schedule());
  addEventListener("pagehide", ({ persisted }) => {
    try {
      if (persisted) transaction?.abort();
    } catch {
      // It had already ended.
    }
  });
  takeOutbox();
  schedule();

  return {
    add(texts) {
      const isSmall = texts.reduce((length, text) => length + text.length, 0) < LARGEST_IN_OUTBOX;
      for (const text of texts) {
        const key = `${outbox}${Date.now()}-${Math.random()}`;
        waiting.set(key, text);
        // A transaction does not outlive its tab, but local storage is written at once.
        if (isSmall) tryLocal((storage) => storage.setItem(key, text));
      }
      return schedule();
    },
  };
}

/**
 * @param {string} name
 * @returns {BroadcastChannel | undefined} nothing where storage is blocked, and so not shared either
 */
function openChannel(name) {
  try {
    return new BroadcastChannel(name);
  } catch {
    return undefined;
  }
}
