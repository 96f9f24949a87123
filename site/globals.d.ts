/** Whether the game is stored on this device. An interrupted download is tried again by itself. */
type OfflineState = "storing" | "ready" | "interrupted" | "unavailable";

/** The events of `PageEvent`, in crates/web/src/platform/bridge.rs, that the scripts send or follow. */
type PageEvent =
  "address" | "visibility" | { record: string } | "other-tab" | "faults" | "journal" | "update-ready" | "panic";

/** What the page's scripts and its two WebAssembly bundles share. bridge.rs describes each field. */
interface Bridge {
  assets: string;
  scope: string;
  unsaved: Map<string, string>;
  faults: Map<string, string>;
  workers: Map<string, Worker>;
  nextTicket(): number;
  emit(event: PageEvent): void;
  on(event: PageEvent, listener: () => unknown): void;
  emitJson(json: string): void;
  listenToJson(listener: (json: string) => void): void;
}

/** The journal's lines, in batches of one or more. */
interface JournalStore {
  /** The batches known to this tab, in the order it came to know them. */
  batch(index: number): string | undefined;
  /** Whether the database has been read, or found out of reach. */
  isLoaded(): boolean;
  /** Resolves once the batches are on disk, or else with the name of the storage fault. */
  add(batches: string[]): Promise<string | undefined>;
}

/** `window.quatre`. */
interface Quatre extends Bridge {
  journal: JournalStore;
  loadStudy(): Promise<void>;
  /** Set once a new release is waiting. */
  applyUpdate?: () => void;
  /** `quatre:offline` is fired when it changes, and firing `quatre:check-offline` has it checked again. */
  offline?: OfflineState;
}

interface Window {
  quatre: Quatre;
}
