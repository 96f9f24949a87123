/** What the page's scripts and its two WebAssembly bundles share. */
interface Quatre {
  /** The address of this release's asset folder. */
  assets: string;
  loadStudy(): Promise<void>;
  /** Set once a new release is waiting. */
  applyUpdate?: () => void;
}

interface Window {
  quatre: Quatre;
}
