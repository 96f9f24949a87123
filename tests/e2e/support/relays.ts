import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { freePort } from "./ports.ts";
import { DIST } from "./server.ts";

export const IMPLEMENTATIONS = ["nostr-sdk", "nostr-relay"] as const;
export type Implementation = (typeof IMPLEMENTATIONS)[number];

function isListening(port: number): Promise<boolean> {
  const socket = connect(port, "127.0.0.1");
  const outcome = once(socket, "connect").then(
    () => true,
    () => false,
  );
  return outcome.finally(() => socket.destroy());
}

/** A real Nostr relay on loopback. `scripts/with-tools.sh relays` installs both implementations. */
export class Relay {
  readonly url: string;
  private readonly folder = mkdtempSync(join(tmpdir(), "quatre-relay-"));
  private process: ChildProcess | undefined;

  private constructor(
    readonly implementation: Implementation,
    private readonly port: number,
  ) {
    this.url = `ws://127.0.0.1:${port}`;
  }

  /** Starts one relay of each implementation. */
  static startAll(): Promise<Relay[]> {
    return Promise.all(IMPLEMENTATIONS.map(async (name) => new Relay(name, await freePort()).start()));
  }

  /** Starts the relay at its address, unless it is running. */
  async start(): Promise<this> {
    if (this.process) return this;
    const python = process.env.RELAY_PYTHON;
    if (!python) throw new Error("RELAY_PYTHON is not set: run this through scripts/with-tools.sh relays");
    const child = spawn(python, [resolve("tests/relays/serve.py"), this.implementation, `${this.port}`], {
      cwd: this.folder,
      stdio: ["pipe", "ignore", "pipe"],
    });
    let log = "";
    child.stderr.on("data", (text) => {
      log += text;
    });
    while (!(await isListening(this.port))) {
      if (child.exitCode !== null) throw new Error(`${this.implementation} did not start: ${log}`);
      await pause(50);
    }
    this.process = child;
    return this;
  }

  /** Stops the relay as a power cut would. */
  async kill(): Promise<void> {
    const child = this.process;
    this.process = undefined;
    if (child?.kill("SIGKILL")) await once(child, "exit");
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}

/** Makes in `folder` a copy of the built site whose only relays are `urls`. */
export function siteWithRelays(folder: string, urls: string[]): string {
  const assets = readdirSync(DIST).filter((name) => name.startsWith("app-"));
  cpSync(DIST, folder, { recursive: true, filter: (path) => !assets.some((name) => path.endsWith(name)) });
  for (const name of assets) symlinkSync(resolve(DIST, name), join(folder, name));
  execFileSync("scripts/set-relays.sh", [folder, ...urls]);
  return folder;
}
