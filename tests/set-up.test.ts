// scripts/with-tools.sh, with an empty cache, stand-ins for the tools, and a local mirror of their releases.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { machine, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { type TestContext, test } from "node:test";
import { promisify } from "node:util";
import { serve } from "./e2e/support/server.ts";

const BINDGEN = readFileSync("Cargo.lock", "utf8").match(/name = "wasm-bindgen"\nversion = "(.*)"/)?.[1];

function writeScript(path: string, body: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `#!/bin/sh\n${body}\n`, { mode: 0o755 });
}

/** A machine with Binaryen 108, an old wasm-bindgen, and no conda that works. */
async function oldMachine(context: TestContext) {
  const home = mkdtempSync(join(tmpdir(), "quatre-set-up-"));
  const mirror = await serve({ "/": join(home, "mirror") });
  context.after(() => mirror.close().then(() => rmSync(home, { recursive: true })));
  const tools = {
    "wasm-opt": "echo wasm-opt version 108",
    "wasm-bindgen": "echo wasm-bindgen 0.2.1",
    micromamba: "exit 1",
    rustc: "echo host: x86_64-unknown-linux-gnu",
    cargo: 'echo cargo "$1" "$2"',
  };
  for (const [name, body] of Object.entries(tools)) writeScript(join(home, "bin", name), body);
  const env = { HOME: home, PATH: `${home}/bin:${process.env.PATH}`, QUATRE_RELEASES: mirror.origin };
  return {
    mirror,
    publish(archive: string, program: string, body: string): void {
      const path = join(home, "mirror", archive);
      writeScript(join(home, "release", program), body);
      mkdirSync(dirname(path), { recursive: true });
      execFileSync("tar", ["-czf", path, "-C", home, "release"]);
    },
    async versionOf(need: string, program: string): Promise<string> {
      return (await promisify(execFile)("scripts/with-tools.sh", [need, program, "--version"], { env })).stdout;
    },
  };
}

test("Binaryen 108 is replaced, or else refused", async (context) => {
  const { publish, versionOf } = await oldMachine(context);
  await assert.rejects(versionOf("binaryen", "wasm-opt"), /108 makes a site that cannot start.*110 or later/);
  const name = `binaryen-version_123-${machine()}-${process.platform === "darwin" ? "macos" : "linux"}.tar.gz`;
  publish(`WebAssembly/binaryen/releases/download/version_123/${name}`, "bin/wasm-opt", "echo version 123");
  assert.equal(await versionOf("binaryen", "wasm-opt"), "version 123\n");
});

test("wasm-bindgen is downloaded once, and compiled only if no release runs", async (context) => {
  const { mirror, publish, versionOf } = await oldMachine(context);
  const archive = `wasm-bindgen/wasm-bindgen/releases/download/${BINDGEN}/wasm-bindgen-${BINDGEN}-x86_64-unknown-linux-musl.tar.gz`;
  assert.match(await versionOf("bindgen", "wasm-bindgen"), /cargo install wasm-bindgen-cli/);
  publish(archive, "wasm-bindgen", "exit 126");
  assert.match(await versionOf("bindgen", "wasm-bindgen"), /cargo install wasm-bindgen-cli/);

  publish(archive, "wasm-bindgen", `echo wasm-bindgen ${BINDGEN}`);
  mirror.requests = [];
  for (const _ of [1, 2]) assert.equal(await versionOf("bindgen", "wasm-bindgen"), `wasm-bindgen ${BINDGEN}\n`);
  assert.equal(mirror.requests.length, 1);
});
