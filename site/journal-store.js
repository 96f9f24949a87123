// Keeps the journal's lines in IndexedDB, in batches. A tab adds batches and removes nothing but
// repeated lines, so no tab can overwrite another's. This file knows nothing of what a line means.

const BATCHES = "batches";
const BATCHES_PER_READ = 1000;
/** Larger additions are imports, whose file the player still has. */
const LARGEST_IN_OUTBOX = 20_000;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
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

/**
 * Goes through the batches in the order of their keys.
 * @param {IDBObjectStore} store
 * @param {IDBValidKey} after
 * @param {(key: IDBValidKey, text: string) => void} visit
 * @returns {Promise<void>}
 */
async function eachBatch(store, after, visit) {
  const range = IDBKeyRange.lowerBound(after, true);
  const [keys, texts] = await Promise.all([
    result(store.getAllKeys(range, BATCHES_PER_READ)),
    result(store.getAll(range, BATCHES_PER_READ)),
  ]);
  for (const [index, key] of keys.entries()) visit(key, texts[index]);
  if (keys.length === BATCHES_PER_READ) await eachBatch(store, keys[BATCHES_PER_READ - 1], visit);
}

/**
 * @param {string} name
 * @returns {Promise<boolean>} whether that database exists, or may exist
 */
export async function hasDatabase(name) {
  try {
    return (await indexedDB.databases()).some((database) => database.name === name);
  } catch {
    return true;
  }
}

/**
 * Reads the journal of another copy of the site, and changes nothing there.
 * @param {string} name
 * @returns {Promise<string[]>} its batches
 */
export async function readJournal(name) {
  if (!(await hasDatabase(name))) return [];
  const opened = await result(indexedDB.open(name, 1));
  return result(opened.transaction(BATCHES).objectStore(BATCHES).getAll()).finally(() => opened.close());
}

/**
 * @param {string} name
 * @param {(batches: string[], fault: string | undefined) => void} report is called after each look
 *   at the database, with the batches that this tab may not know, and the storage fault if there is one
 * @param {() => string[]} everything gives the whole journal as this tab has it, in batches
 * @param {() => void} reportWipe is called when the database turns out to have been deleted
 * @returns {{ add(batches: string[]): Promise<string | undefined>, removeRepeats(): void }} `add`
 *   resolves once the batches are on disk, or else with the storage fault
 */
export function openJournal(name, report, everything, reportWipe) {
  const outbox = `${name}-outbox:`;
  /** The batches that have been read, and not yet reported. @type {string[]} */
  const batches = [];
  /** The batches that are not in the database yet, by their key in the outbox. @type {Map<string, string>} */
  const waiting = new Map();
  /** The database's keys of the batches that this tab added, and need not read. @type {Set<IDBValidKey>} */
  const own = new Set();
  const otherTabs = openChannel(name);
  /** @type {IDBDatabase | undefined} */
  let database;
  /** The latest transaction. @type {IDBTransaction | undefined} */
  let transaction;
  /** @type {IDBValidKey} */
  let lastRead = 0;
  /** A connection is lost when the site's data is cleared, but also for no reason, as in Safari. */
  let mayLackLines = false;
  let mayRepeatLines = false;
  /** @type {Promise<string | undefined>} */
  let work = Promise.resolve(undefined);

  function disconnect() {
    mayLackLines ||= database !== undefined;
    database?.close();
    [database, lastRead] = [undefined, 0];
    own.clear();
  }

  /** @returns {Promise<IDBDatabase>} */
  async function open() {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(BATCHES, { autoIncrement: true });
      if (mayLackLines) reportWipe();
    };
    const opened = await result(request);
    opened.onclose = opened.onversionchange = () => {
      disconnect();
      schedule();
    };
    return opened;
  }

  /**
   * Changes the database in one transaction.
   * @param {IDBDatabase} opened
   * @param {(store: IDBObjectStore) => Promise<string[]>} change gives the batches to add
   */
  async function write(opened, change) {
    const writing = opened.transaction(BATCHES, "readwrite");
    transaction = writing;
    const store = writing.objectStore(BATCHES);
    const ended = new Promise((resolve, reject) => {
      writing.oncomplete = resolve;
      writing.onabort = () => reject(writing.error ?? new DOMException("", "AbortError"));
    });
    const [requests] = await Promise.all([change(store).then((texts) => texts.map((text) => store.add(text))), ended]);
    if (opened === database) for (const request of requests) own.add(request.result);
    if (requests.length) otherTabs?.postMessage("added");
  }

  /** @param {IDBDatabase} opened */
  async function saveWaiting(opened) {
    const saving = [...waiting];
    if (saving.length) await write(opened, async () => saving.map(([, text]) => text));
    for (const [key] of saving) {
      waiting.delete(key);
      tryLocal((storage) => storage.removeItem(key));
    }
  }

  /**
   * Keeps only the first copy of each line, which every tab has read or will read.
   * @param {IDBObjectStore} store
   * @returns {Promise<string[]>} what the database has lost
   */
  async function repair(store) {
    const seen = new Set();
    /** @param {string} text */
    const unseen = (text) =>
      text
        .split("\n")
        .filter((line) => !seen.has(line) && seen.add(line))
        .join("\n");
    await eachBatch(store, 0, (key, text) => {
      const kept = unseen(text);
      if (!kept) store.delete(key);
      else if (kept.length < text.length) store.put(kept, key);
    });
    for (const text of waiting.values()) unseen(text);
    return mayLackLines ? everything().map(unseen).filter(Boolean) : [];
  }

  async function readAndWrite() {
    database ??= await open();
    const opened = database;
    transaction = opened.transaction(BATCHES);
    await eachBatch(transaction.objectStore(BATCHES), lastRead, (key, text) => {
      if (!own.delete(key)) batches.push(text);
      if (opened === database) lastRead = key;
    });
    await saveWaiting(opened);
    if (mayLackLines || mayRepeatLines) await write(opened, repair);
    if (opened === database) mayLackLines = mayRepeatLines = false;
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
  async function synchronise(mayRetry = true) {
    let fault;
    try {
      await readAndWrite();
    } catch (error) {
      const reason = error instanceof DOMException ? error.name : "";
      if (reason === "QuotaExceededError") {
        const isInOutbox = [...waiting.keys()].every((key) => tryLocal((storage) => storage.getItem(key)));
        if (mayLackLines || !isInOutbox) fault = "full";
      } else {
        disconnect();
        // The page is being left: see below.
        if (reason === "AbortError" && document.hidden) return "blocked";
        // A connection that was lost, or that met the clearing of the site's data, says nothing of the next.
        if (mayRetry) return synchronise(false);
        fault = reason === "VersionError" ? "newer" : "blocked";
      }
    }
    report(batches.splice(0), fault);
    return fault;
  }

  /** @returns {Promise<string | undefined>} */
  function schedule() {
    work = work.then(() => synchronise());
    return work;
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
    removeRepeats() {
      mayRepeatLines = true;
      schedule();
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
