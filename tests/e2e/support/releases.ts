import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "./server.ts";

/** The name of the folder that holds a built site's assets. */
export const assetFolder = (site: string): string => readdirSync(site).find((name) => name.startsWith("app-")) ?? "";

/**
 * A release other than `dist/`: the build named by NEXT_DIST, or else the same binaries, each
 * altered by an empty section, and assembled again in `folder`.
 */
export function nextRelease(folder: string): string {
  if (process.env.NEXT_DIST) return process.env.NEXT_DIST;
  const assets = assetFolder(DIST);
  cpSync(join(DIST, assets), folder, { recursive: true });
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".wasm"))) {
    appendFileSync(join(folder, name), Buffer.from([0, 2, 1, 0x78]));
  }
  writeFileSync(
    join(folder, "index.html"),
    readFileSync(join(DIST, "index.html"), "utf8").replaceAll(assets, "@ASSETS@"),
  );
  execFileSync("bash", ["scripts/assemble-site.sh"], { env: { ...process.env, TRUNK_STAGING_DIR: folder } });
  return folder;
}
