/** Whether the game is stored on this device. An interrupted download is tried again by itself. */
type OfflineState = "storing" | "ready" | "interrupted" | "unavailable";

/** What the page's scripts and its two WebAssembly bundles share. */
interface Quatre {
  /** The address of this release's asset folder. */
  assets: string;
  loadStudy(): Promise<void>;
  /** Set once a new release is waiting. */
  applyUpdate?: () => void;
  /** `quatre:offline` is fired when it changes, and firing `quatre:check-offline` has it checked again. */
  offline?: OfflineState;
}

interface Window {
  quatre: Quatre;
}
