/** Whether the game is stored on this device. An interrupted download is tried again by itself. */
type OfflineState = "storing" | "ready" | "interrupted" | "unavailable";

/** How the game can be installed. crates/web/src/platform/offline.rs describes each. */
type Installing = "done" | "offered" | "by-share-menu" | "not-offered";

/** Chromium's `beforeinstallprompt` event. */
interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

/** Why something could not be loaded. crates/web/src/platform/obstacle.rs describes each. */
type Obstacle = "connection" | "outdated" | "memory" | "crash";

/** The events of `PageEvent`, in crates/web/src/platform/bridge.rs, that the scripts send or follow. */
type PageEvent =
  | "address"
  | "visibility"
  | { record: string }
  | "other-tab"
  | "faults"
  | "journal"
  | "update-ready"
  | "obstacle"
  | "offline"
  | "check-offline"
  | "install"
  | "panic";

/** What the page's scripts and its two WebAssembly bundles share. bridge.rs describes each field. */
interface Bridge {
  assets: string;
  scope: string;
  unsaved: Map<string, string>;
  faults: Map<string, string>;
  obstacle: Obstacle;
  applyUpdate?: () => void;
  offline?: OfflineState;
  installOffer?: InstallOffer;
  address(): string;
  replaceAddress(address: string): void;
  setHash(hash: string): void;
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

interface Loader {
  loadStylesheet(href: string): Promise<unknown>;
  /** Fetches and starts the bundle of this name, once. After a failure, the next call tries again. */
  loadBundle(name: string): Promise<void>;
  /** The worker of this name, started if need be. It fires `down` if it cannot load or crashes. */
  worker(name: string): Worker;
  /** Sets `obstacle`: a suspected connection may turn out to be a new release. */
  reportObstacle(suspect: Obstacle): Promise<void>;
}

/** `window.quatre`. */
interface Quatre extends Bridge, Loader {
  journal: JournalStore;
  downloadSecondHalf(address: URL): Promise<Response>;
}

interface Window {
  quatre: Quatre;
}
