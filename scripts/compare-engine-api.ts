// Compares the engine's public API with a release's. Run it through scripts/check-engine-api.sh.
//
//   compare-engine-api.ts RELEASE RELEASED.json CURRENT.json EXCEPTIONS.txt
//
// Both JSON files must come from the same rustdoc, so that signatures can be compared without being understood.
import { readFileSync } from "node:fs";

type Id = number;
type Type = { resolved_path?: { id: Id; args: unknown } };
type Fields = { fields: (Id | null)[]; has_stripped_fields?: boolean };
type Shape = string | { tuple?: (Id | null)[]; plain?: Fields; struct?: Fields };

/** The parts of an item in rustdoc's JSON that are read here. `inner` has one key, the item's kind. */
interface Item {
  name: string;
  attrs: unknown[];
  inner: {
    module?: { items: Id[] };
    use?: { name: string; id: Id; is_glob: boolean };
    struct?: { kind: Shape; generics: unknown; impls: Id[] };
    enum?: { variants: Id[]; generics: unknown; impls: Id[] };
    variant?: { kind: Shape; discriminant: { value: string } | null };
    trait?: { items: Id[]; implementations: Id[] };
    impl?: { trait: unknown; for: Type; generics: unknown; items: Id[]; is_negative: boolean; blanket_impl: unknown };
    function?: { sig: { inputs: [string, unknown][] }; header: { is_const: boolean }; has_body: boolean };
    type_alias?: { type: Type };
    constant?: { type: unknown };
    assoc_const?: { type: unknown };
  };
}

interface Crate {
  root: Id;
  index: Record<Id, Item | undefined>;
  paths: Record<Id, { path: string[] } | undefined>;
}

/** These keys of rustdoc's JSON only wrap a value, and are left out of a signature to keep it readable. */
const WRAPPERS = new Set(["type", "args", "angle_bracketed", "resolved_path", "primitive", "generic", "sig"]);

/** No program on stable Rust can name these traits, and they vary with the toolchain. */
const UNSTABLE_TRAITS = new Set(["Freeze", "UnsafeUnpin"]);

/** Everything that a program can rely on in one version of the engine. */
class Api {
  /** The signature of each item, field, variant and trait implementation, by its public path. */
  readonly signatures = new Map<string, string>();
  /** The members of each type or trait that a program may list in full, so that a new member breaks it. */
  readonly closed = new Map<string, string[]>();
  private readonly crate: Crate;

  constructor(file: string) {
    this.crate = JSON.parse(readFileSync(file, "utf8"));
    this.add(this.crate.root, "quatre_engine");
    if (!this.signatures.has("quatre_engine::Game::position")) throw new Error(`${file} is in an unknown format`);
  }

  private item(id: Id): Item {
    const item = this.crate.index[id];
    if (!item) throw new Error(`item ${id} is from another crate, which this comparison cannot follow`);
    return item;
  }

  /** Writes a piece of JSON as text that does not depend on ids, nor on the module in which a type is defined. */
  private spell(value: unknown): string {
    if (Array.isArray(value)) return value.map((element) => this.spell(element)).join(", ");
    if (typeof value !== "object" || !value) return value === null || value === false ? "" : String(value ?? "");
    if ("id" in value && "path" in value && "args" in value) {
      const name = this.crate.paths[value.id as Id]?.path.at(-1) ?? String(value.path);
      const args = this.spell(value.args);
      return args ? `${name}<${args}>` : name;
    }
    const parts = Object.entries(value).map(([key, part]) => {
      const text = this.spell(part);
      return WRAPPERS.has(key) || !text ? text : `${key}(${text})`;
    });
    return parts.filter(Boolean).join(" ") || ("tuple" in value ? "()" : "");
  }

  private add(id: Id, path: string): void {
    const item = this.item(id);
    const { inner } = item;
    const aliased = inner.type_alias?.type.resolved_path;
    const sign = (signature: unknown) => this.signatures.set(path, this.spell(signature));
    if (aliased && !aliased.args && this.crate.index[aliased.id]) {
      this.add(aliased.id, path);
    } else if (inner.module) {
      sign("module");
      for (const child of inner.module.items) this.addToModule(child, path);
    } else if (inner.struct) {
      sign({ struct: this.addFields(item, inner.struct.kind, path), generics: inner.struct.generics });
      for (const block of inner.struct.impls) this.addImpl(block, path);
    } else if (inner.enum) {
      sign({ enum: true, generics: inner.enum.generics });
      this.close(item, path, this.addMembers(inner.enum.variants, path));
      this.addDiscriminants(inner.enum.variants, path);
      for (const block of inner.enum.impls) this.addImpl(block, path);
    } else if (inner.variant) {
      sign({ variant: this.addFields(item, inner.variant.kind, path) });
    } else if (inner.trait) {
      sign({ trait: { ...inner.trait, items: null, implementations: null } });
      const members = this.addMembers(inner.trait.items, path);
      const isRequired = inner.trait.items.map((member) => !this.item(member).inner.function?.has_body);
      const required = members.filter((_, index) => isRequired[index]);
      this.close(item, path, required);
    } else if (inner.function) {
      const { sig, header } = inner.function;
      const inputs = sig.inputs.map(([name, type]) => (name === "self" ? { self: type } : type));
      sign({ ...inner.function, sig: { ...sig, inputs }, header: { ...header, is_const: null }, has_body: null });
      if (header.is_const) this.signatures.set(`${path} as a const fn`, "");
    } else {
      sign((inner.constant ?? inner.assoc_const)?.type ?? inner);
    }
  }

  private addToModule(id: Id, module: string): void {
    const { name, inner } = this.item(id);
    if (inner.use?.is_glob) this.add(inner.use.id, module);
    else this.add(inner.use?.id ?? id, `${module}::${inner.use?.name ?? name}`);
  }

  /** Returns the members' paths. */
  private addMembers(ids: Id[], parent: string): string[] {
    return ids.map((id) => {
      const path = `${parent}${"struct_field" in this.item(id).inner ? "." : "::"}${this.item(id).name}`;
      this.add(id, path);
      return path;
    });
  }

  /** Returns the name of the shape, since a unit, a tuple and named fields are each written differently. */
  private addFields(item: Item, shape: Shape, path: string): string {
    if (typeof shape === "string") {
      this.close(item, path, []);
      return "unit";
    }
    const { fields, has_stripped_fields } = shape.plain ?? shape.struct ?? { fields: shape.tuple ?? [] };
    const visible = fields.filter((field) => field !== null);
    const members = this.addMembers(visible, path);
    if (!has_stripped_fields && visible.length === fields.length) this.close(item, path, members);
    else if (visible.length === 0) return "opaque";
    return shape.tuple ? "tuple" : "named";
  }

  /** A program can cast an enum without fields to a number. */
  private addDiscriminants(ids: Id[], path: string): void {
    const variants = ids.map((id) => this.item(id));
    if (variants.some(({ inner }) => inner.variant?.kind !== "plain")) return;
    let number = -1;
    for (const { name, inner } of variants) {
      number = Number(inner.variant?.discriminant?.value ?? number + 1);
      this.signatures.set(`${path}::${name} as a number`, String(number));
    }
  }

  private addImpl(id: Id, type: string): void {
    const block = this.item(id).inner.impl;
    // A blanket implementation follows from the others.
    if (!block || block.blanket_impl || block.is_negative || UNSTABLE_TRAITS.has(this.spell(block.trait))) return;
    // A local type is left unnamed, since it keeps its implementations when it is renamed behind an alias.
    const target = block.for.resolved_path;
    const implementor = target && this.crate.index[target.id] ? "" : ` for ${this.spell(block.for)}`;
    const path = block.trait ? `${type} (impl ${this.spell(block.trait)}${implementor})` : type;
    if (block.trait) this.signatures.set(path, this.spell(block.generics));
    const members = block.items.filter((member) => !block.trait || "assoc_type" in this.item(member).inner);
    this.addMembers(members, path);
  }

  private close(item: Item, path: string, members: string[]): void {
    if (!JSON.stringify(item.attrs).includes("non_exhaustive")) this.closed.set(path, members);
  }
}

/** Each way in which a program written against `released` may fail to compile, with any detail that helps. */
function breaks(released: Api, current: Api): Map<string, string> {
  const found = new Map<string, string>();
  for (const [path, was] of released.signatures) {
    const now = current.signatures.get(path);
    if (now === undefined) found.set(`removed ${path}`, "");
    else if (now !== was) found.set(`changed ${path}`, `\n    was ${was}\n    now ${now}`);
  }
  for (const [path, members] of released.closed) {
    const now = current.closed.get(path);
    if (!now && current.signatures.has(path)) found.set(`made non-exhaustive ${path}`, "");
    for (const member of now ?? []) if (!members.includes(member)) found.set(`added ${member}`, "");
  }
  return found;
}

const [release, releasedFile, currentFile, exceptionsFile] = process.argv.slice(2);
const found = breaks(new Api(releasedFile), new Api(currentFile));
const exceptions = readFileSync(exceptionsFile, "utf8")
  .split("\n")
  .filter((line) => line.startsWith(`${release} `))
  .map((line) => line.slice(release.length + 1));
const complaints = [
  ...[...found].filter(([name]) => !exceptions.includes(name)).map(([name, detail]) => name + detail),
  ...exceptions.filter((name) => !found.has(name)).map((name) => `${name}\n    is no break: drop this exception`),
];
for (const complaint of complaints) console.error(`${release} ${complaint}`);
process.exitCode = complaints.length > 0 ? 1 : 0;
