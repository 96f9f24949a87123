import { createHash, hkdfSync } from "node:crypto";
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import type { Page } from "@playwright/test";
import { type Event, finalizeEvent, getPublicKey } from "nostr-tools/pure";

/**
 * A second client, written from docs/live.md with other libraries than the site's. It has the
 * link, and says whatever a test wants.
 */
export class Impostor {
  private readonly key: Uint8Array;
  private readonly material: Buffer;
  private serial = 0;

  constructor(link: string, name: string) {
    this.key = createHash("sha256").update(name).digest();
    this.material = Buffer.from(link.split("#/live/2")[1], "hex").subarray(0, 28);
  }

  private derive(info: string, bytes: number): Buffer {
    return Buffer.from(hkdfSync("sha256", this.material, "quatre-en-ligne", info, bytes));
  }

  /** A signed event that says the board is `game`. It names `author`, who by default is its signer. */
  event(game: string, { version = 1, name = "", author = getPublicKey(this.key) } = {}): Event {
    const statement = { serial: ++this.serial, name, table: { earlier: [0, 0, 0], game, take_backs: 0 } };
    const nonce = Buffer.alloc(24, this.serial);
    const cipher = xchacha20poly1305(this.derive("cipher", 32), nonce, Buffer.from(author, "hex"));
    const encrypted = cipher.encrypt(Buffer.from(JSON.stringify([version, statement])));
    const draft = {
      kind: 34476,
      created_at: Math.floor(Date.now() / 1000) + this.serial,
      tags: [["d", this.derive("topic", 16).toString("hex")]],
      content: Buffer.concat([nonce, encrypted]).toString("base64"),
    };
    const { sig } = finalizeEvent({ ...draft }, this.key);
    const fields = [0, author, draft.created_at, draft.kind, draft.tags, draft.content];
    const id = createHash("sha256").update(JSON.stringify(fields)).digest("hex");
    return { ...draft, pubkey: author, id, sig };
  }
}

/** Hands `event` to a relay, through a socket of its own in `page`. Resolves with whether it was accepted. */
export function publish(page: Page, relay: string, event: Event): Promise<boolean> {
  return page.evaluate(
    ([url, frame]) =>
      new Promise<boolean>((resolve) => {
        const socket = new WebSocket(url);
        socket.onopen = () => socket.send(frame);
        socket.onmessage = ({ data }) => {
          socket.close();
          resolve(JSON.parse(data)[2]);
        };
      }),
    [relay, JSON.stringify(["EVENT", event])],
  );
}
