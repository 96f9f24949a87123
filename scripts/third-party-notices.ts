// Prints THIRD-PARTY-NOTICES.txt: the opening book's source, Rust's standard library, and every crate that is shipped.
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
const NOT_IN_THE_SITE = ["quatre", "quatre-fuzz", "quatre-solver-bench"];
const shipped = new Set(
  [
    cargo(
      `${TREE} --target wasm32-unknown-unknown --workspace ${NOT_IN_THE_SITE.map((name) => `--exclude ${name}`).join(" ")}`,
    ),
    cargo(`${TREE} --target x86_64-unknown-linux-gnu -p quatre`),
  ].flatMap((tree) => tree.split("\n").map((line) => line.split(" ").slice(0, 2).join(" "))),
);
const packages: Crate[] = JSON.parse(cargo("metadata --format-version 1")).packages;
const crates = packages.filter((crate) => crate.source && shipped.has(`${crate.name} v${crate.version}`));

const read = (path: string): string => readFileSync(path, "utf8").replaceAll("\r", "").trim();
const OWN_LICENCE = read("LICENSE");
const MIT_TERMS = OWN_LICENCE.slice(OWN_LICENCE.indexOf("Permission is hereby granted"));
/** A line that names a holder, unlike the terms' own "copyright notice" or a template's "[yyyy]". */
const COPYRIGHT_LINE = /^\W*(Copyright (?!\[|\{|notice|and |License)|©)/m;

/** The text of the first of a crate's licence files whose name matches. */
function licenceFile(crate: Crate, name: RegExp): string | undefined {
  const folder = dirname(crate.manifest_path);
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying)/i.test(file.name) && name.test(file.name))
    .map((file) => file.name);
  return files.length > 0 ? read(join(folder, files.sort()[0])) : undefined;
}

/** Where a crate offers a choice of licences, MIT is the one taken. */
function terms(crate: Crate): string {
  const offersMit = /\bMIT\b/.test(crate.license);
  const text = licenceFile(crate, /mit/i) ?? licenceFile(crate, offersMit ? /^(?!.*apache)/i : /./);
  if (text === undefined && !offersMit) throw new Error(`${crate.name} carries no text of ${crate.license}`);
  return text ?? MIT_TERMS;
}

/** A package that names no holder is credited to the authors in its manifest. */
function notice(crate: Crate): string {
  const authors = crate.authors.map((author) => author.replace(/ ?<.*/, "")).filter(Boolean);
  const holders = authors.join(", ") || `the authors of ${crate.name}`;
  const text = terms(crate);
  const parts = COPYRIGHT_LINE.test(text) ? [text] : [`Copyright (c) ${holders}`, text];
  return [...parts, ...(crate.license.includes("AND Unicode") ? [UNICODE_LICENCE] : [])].join("\n\n");
}

const unicodeIdent = packages.find((crate) => crate.name === "unicode-ident");
const UNICODE_LICENCE = unicodeIdent && licenceFile(unicodeIdent, /unicode/i);
if (!UNICODE_LICENCE) throw new Error("no crate carries the Unicode licence, which the standard library needs");

/** Written out, from the toolchain's COPYRIGHT-library.html, so that the file does not vary with the toolchain. */
const STANDARD_LIBRARY = `The Rust standard library (MIT OR Apache-2.0), with the crates built into it

Copyright (c) The Rust Project Developers (see https://thanks.rust-lang.org)
Copyright (c) Alex Crichton (backtrace, dlmalloc, rustc-demangle)
Copyright (c) Amanieu d'Antras (hashbrown)
Copyright (c) The Crossbeam Project Developers (channels)
Copyright (c) the authors of addr2line, gimli, libc and object

${MIT_TERMS}

Its Unicode tables are under this licence:

${UNICODE_LICENCE}`;

const byNotice = new Map<string, string[]>();
for (const crate of crates) {
  const text = notice(crate);
  byNotice.set(text, [...(byNotice.get(text) ?? []), `${crate.name} ${crate.version} (${crate.license})`]);
}

const sections = [
  `Quatre en ligne\n\n${OWN_LICENCE}`,
  read("crates/engine/book/opening-book-licence.txt"),
  `The typeface Fredoka\n\n${read("site/fredoka-licence.txt")}`,
  STANDARD_LIBRARY,
  ...[...byNotice].map(([text, names]) => `${names.join("\n")}\n\n${text}`),
];
// The byte-order mark tells a browser that this plain text is UTF-8.
console.log(`\ufeff${sections.join(`\n\n${"=".repeat(78)}\n\n`)}`);
