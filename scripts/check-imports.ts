// Checks that imports in src/ run only down the layers that docs/architecture.md describes.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** From the top. Any module that is not named here is a feature, and stands between the first two. */
const LAYERS = [
  ["main", "app", "chunks"],
  ["coach", "frame"],
  ["ui", "i18n"],
  ["state"],
  ["platform"],
  ["prelude", "reactive"],
];
const FEATURE = 0.5;
/** All that `ui` and `i18n` may read of `state`. They are told the rest. */
const PREFERENCES = ["settings", "language"];

/** A comment, a raw string, a string, a character, or else a token. */
const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|r(#*)"[\s\S]*?"\1|"(?:\\[\s\S]|[^"\\])*"|'(?:\\.|[^'\\])'|(::|\w+|\S)/gu;

const layerOf = (module: string): number => {
  const index = LAYERS.findIndex((layer) => layer.includes(module));
  return index < 0 ? FEATURE : index;
};

/** Every path from the crate's root that `source`, the text of the module `own`, names. */
function pathsIn(source: string, own: string[]): string[][] {
  const tokens = [...source.matchAll(TOKEN)].flatMap((match) => match[2] ?? []);
  const [paths, blocks]: [string[][], string[][]] = [[], []];
  let at = 0;
  const readTree = (prefix: string[]): void => {
    const token = tokens[at++];
    if (token === "{") {
      while (at < tokens.length && tokens[at] !== "}") {
        readTree(prefix);
        if (tokens[at] === "as") at += 2;
        if (tokens[at] === ",") at++;
      }
      at++;
      return;
    }
    const path = new Map([
      ["crate", []],
      ["self", prefix],
      ["super", prefix.slice(0, -1)],
    ]).get(token) ?? [...prefix, token];
    if (tokens[at] !== "::") return void paths.push(path);
    at++;
    readTree(path);
  };
  while (at < tokens.length) {
    const token = tokens[at];
    const isVisibility = tokens[at - 2] === "pub" && tokens[at - 1] === "(";
    if ((token === "crate" || token === "super") && !isVisibility) {
      readTree([...own, ...blocks.flat()]);
      continue;
    }
    if (token === "{") blocks.push(tokens[at - 2] === "mod" ? [tokens[at - 1]] : []);
    if (token === "}") blocks.pop();
    // The prelude brings this macro everywhere.
    if (token === "tr" && tokens[at + 1] === "!") paths.push(["i18n", "tr"]);
    at++;
  }
  return paths;
}

function isAllowed(from: string, [to = "*", item]: string[]): boolean {
  if (from === to || layerOf(from) === 0) return true;
  if (to === "*") return false;
  if (layerOf(from) === layerOf("ui") && to === "state") return PREFERENCES.includes(item);
  return layerOf(to) > layerOf(from) || (layerOf(to) === layerOf(from) && layerOf(to) !== FEATURE);
}

/** The imports that `source` may not make. `file` is its path under src/. */
export function badImports(file: string, source: string): string[] {
  const own = file.replace(/(\/mod)?\.rs$/, "").split("/");
  return pathsIn(source, own)
    .filter((path) => !isAllowed(own[0], path))
    .map((path) => ["crate", ...path].join("::"));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const file of readdirSync("src", { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".rs"))) {
    for (const path of badImports(file, readFileSync(`src/${file}`, "utf8"))) {
      console.error(`src/${file} may not use ${path}: see the layers in docs/architecture.md.`);
      process.exitCode = 1;
    }
  }
}
