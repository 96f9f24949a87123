// Prints THIRD-PARTY-NOTICES.txt: the opening book's source, and every crate in the site or the CLI.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

interface Crate {
  name: string;
  version: string;
  license: string;
  source: string | null;
  authors: string[];
  manifest_path: string;
}

const cargo = (args: string): string => execFileSync("cargo", args.split(" "), { encoding: "utf8", maxBuffer: 1e8 });
const TREE = "tree --edges normal,no-proc-macro --prefix none --format {p}";
const shipped = new Set(
  [
    cargo(`${TREE} --target wasm32-unknown-unknown -p quatre-en-ligne -p quatre-study -p quatre-workers`),
    cargo(`${TREE} --target x86_64-unknown-linux-gnu -p quatre`),
  ].flatMap((tree) => tree.split("\n").map((line) => line.split(" ").slice(0, 2).join(" "))),
);
const crates: Crate[] = JSON.parse(cargo("metadata --format-version 1")).packages.filter(
  (crate: Crate) => crate.source && shipped.has(`${crate.name} v${crate.version}`),
);

/** Where a crate offers a choice of licences, MIT is the one taken. */
function notice(crate: Crate): string {
  const folder = dirname(crate.manifest_path);
  const files = readdirSync(folder)
    .filter((name) => /^(licen[cs]e|copying)/i.test(name))
    .sort();
  const chosen = files.find((name) => /mit/i.test(name)) ?? files[0];
  if (chosen) return readFileSync(join(folder, chosen), "utf8").replaceAll("\r", "").trim();
  const authors = crate.authors.map((author) => author.replace(/ <.*/, "")).join(", ") || "its authors";
  return `By ${authors}, under the ${crate.license} licence. The package carries no notice of its own.`;
}

const byNotice = new Map<string, string[]>();
for (const crate of crates) {
  const text = notice(crate);
  byNotice.set(text, [...(byNotice.get(text) ?? []), `${crate.name} ${crate.version} (${crate.license})`]);
}

const sections = [
  `Quatre en ligne\n\n${readFileSync("LICENSE", "utf8").trim()}`,
  readFileSync("crates/engine/book/opening-book-licence.txt", "utf8").trim(),
  ...[...byNotice].map(([text, names]) => `${names.join("\n")}\n\n${text}`),
];
// The byte-order mark tells a browser that this plain text is UTF-8.
console.log(`\ufeff${sections.join(`\n\n${"=".repeat(78)}\n\n`)}`);
