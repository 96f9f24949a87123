import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { ABOUT_TO_WIN, ApprenticePage } from "./support/apprentice-page.ts";
import { quatre } from "./support/quatre.ts";
import { test as base, expect, FOLDER } from "./support/test.ts";

const test = base.extend<{ app: ApprenticePage }>({ app: ({ page }, use) => use(new ApprenticePage(page)) });
const ENDLESS = 100_000_000;
const FROZEN: Buffer = readFileSync("crates/engine/tests/fixtures/memory-v1.bin");

test("it learns from a game, and remembers after a reload", async ({ app }) => {
  await app.open("?debug");
  await app.radio("Apprenti").check();
  await app.move(4);
  await expect(app.says).toContainText("le coup le plus ouvert");
  await expect(app.debug).toContainText("Règle : 5");
  await app.expectAccessible();

  await app.open("?pos=12&vs=apprentice&debug");
  await app.move(1);
  await expect(app.debug).toContainText(/\n +2 +0 /);

  // Yellow loses after answering 121 with column 2; Red wins after answering 12 with column 1.
  await app.win();
  await app.stored();
  await app.open("?pos=1&vs=apprentice&debug");
  await app.move(2);
  expect(await app.moves()).toBe("121");
  await expect(app.says).toHaveText("J’ai déjà vu ce coup gagner ici.");
  await expect(app.debug).toContainText(/\n +1 +1 /);

  await app.link("Ses progrès").click();
  await expect(app.figure("games")).toHaveText("1");
  await expect(app.figure("positions")).toHaveText("5");
});

test("a game counts once through undo, replay and reload, and other levels teach nothing", async ({ app }) => {
  await app.win();
  await app.button("Annuler le coup").click();
  await app.move(1);
  await app.reload();
  await app.open(`?pos=${ABOUT_TO_WIN}&vs=easy`);
  await app.move(1);
  await app.showPanel();
  await expect(app.figure("games")).toHaveText("1");
});

test("a memory goes from the page to the CLI and back, and both train alike", async ({ app, page }) => {
  await app.win();
  await app.showPanel();
  const file = await app.export();

  const seed = page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = function (message: [number, string, { seed: number }]) {
          if (message[1] === "Train") resolve(message[2].seed);
          post.call(this, message);
        };
      }),
  );
  await app.button(/^1\s000 parties$/).click();
  await expect(app.outcome).toContainText("Entraînement terminé");
  quatre(["train", "--games", "1000", "--memory", file, "--seed", `${await seed}`]);
  expect(readFileSync(await app.export()).equals(readFileSync(file))).toBe(true);

  await page.getByText("Tous les résultats").click();
  await expect(page.getByRole("rowheader")).toHaveText(["1", /1\s000/, /1\s001/]);
  await expect(page.getByRole("img", { name: /^Courbe/ })).toBeVisible();
  await app.expectAccessible();

  quatre(["train", "--games", "9", "--memory", file]);
  await app.pick(file);
  await app.button("Oui, remplacer").click();
  await expect(app.outcome).toHaveText("Mémoire importée.");
  await app.openPanel();
  expect(await app.games()).toBe(1010);
});

test("a bad file is refused with its cause, and the memory stays", async ({ app }, info) => {
  await app.openPanel();
  await app.pick(FROZEN);
  await expect(app.figure("games")).toHaveText("3");

  const withByte = (index: number, byte: number) => Buffer.from(FROZEN).fill(byte, index, index + 1);
  const huge = info.outputPath("huge");
  writeFileSync(huge, FROZEN);
  truncateSync(huge, 150_000_001);
  const files: [string | Buffer, string][] = [
    [FROZEN.subarray(0, -1), "incomplet"],
    [withByte(FROZEN.length - 1, 0x55), "abîmé"],
    [Buffer.from("<h1>Bonjour</h1>"), "n’est pas une mémoire"],
    [withByte(8, 3), "plus récente"],
    [huge, "trop gros"],
    [Buffer.alloc(0), "vide"],
  ];
  for (const [file, cause] of files) {
    await app.pick(file);
    await expect(app.outcome).toContainText(cause);
    await expect(app.spoken).toContainText(cause);
  }
  await app.openPanel();
  // It comes back as version 2, which changes the header alone.
  const parts = (file: Buffer) => file.subarray(16 + 10 * file.readUInt16LE(10));
  expect(parts(readFileSync(await app.export())).equals(parts(FROZEN))).toBe(true);
});

test("erasing asks first, and preferences outlast it", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await app.openPanel();
  await page.getByLabel("Intuition").uncheck();
  await page.getByLabel("Coups au hasard").selectOption("6");
  await app.startTraining(0);
  await expect(app.outcome).toContainText("nombre entier");
  await app.train(25);

  await app.button("Effacer").click();
  await expect(app.button("Non, la garder")).toBeFocused();
  await app.expectAccessible();
  await page.keyboard.press("Enter");
  await app.openPanel();
  expect(await app.games()).toBe(25);

  await app.button("Effacer").click();
  await app.button("Oui, tout effacer").click();
  await expect(app.outcome).toContainText("effacée");
  await app.openPanel();
  await expect(app.figure("positions")).toHaveText("0");
  await expect(page.getByLabel("Intuition")).not.toBeChecked();
  await expect(page.getByLabel("Coups au hasard")).toHaveValue("6");
});

test("it plays and learns while it trains, and Stop keeps everything", async ({ app, page }) => {
  await app.openPanel();
  await app.startTraining(ENDLESS);
  await expect(page.locator(".progress")).toContainText("environ");

  await page.evaluate((moves) => location.assign(`#/play/${moves}/apprentice`), "44");
  await expect(app.discs).toHaveCount(2);
  await app.move(4);
  await expect(app.discs).toHaveCount(4);
  await page.evaluate((moves) => location.assign(`#/play/${moves}/apprentice`), ABOUT_TO_WIN);
  await expect(app.discs).toHaveCount(6);
  await app.move(1);

  await app.showPanel();
  await app.button("Arrêter").click();
  await expect(app.outcome).toContainText("arrêté après");
  const played = Number((await app.outcome.innerText()).replace(/\D/g, ""));
  await app.openPanel();
  expect(await app.games()).toBe(played + 1);
});

test("a tab closed during training leaves a sound memory", async ({ app, context }) => {
  await app.openPanel();
  await app.startTraining(ENDLESS);
  await expect(app.figure("games")).not.toHaveText("0");
  const saved = await app.games();
  await app.page.close();

  const next = new ApprenticePage(await context.newPage());
  await next.openPanel();
  const kept = await next.games();
  expect(kept).toBeGreaterThanOrEqual(saved);
  expect(quatre(["train", "--games", "1", "--memory", await next.export()])).toContain(`memory: ${kept + 1} games`);
});

test("two tabs keep each other's games, and only one goes on training", async ({ app, context }) => {
  const other = new ApprenticePage(await context.newPage());
  await app.openPanel();
  await app.startTraining(ENDLESS);
  await other.win();
  await other.stored();
  await other.win("343434", 3);
  await other.stored();
  await app.button("Arrêter").click();
  await expect(app.outcome).toContainText("arrêté après");
  const played = Number((await app.outcome.innerText()).replace(/\D/g, ""));
  await other.openPanel();
  expect(await other.games()).toBe(played + 2);

  await app.startTraining(ENDLESS);
  await other.startTraining(ENDLESS);
  const gaveWay = async () => {
    const told = [app, other].map((tab) => tab.outcome.filter({ hasText: "un autre onglet" }).count());
    return (await Promise.all(told)).sort();
  };
  await expect.poll(gaveWay).toEqual([0, 1]);
});

test("with a full quota it says so, and saves the game once there is room", async ({ app, page, context, host }) => {
  const browser = await context.newCDPSession(page);
  await app.open();
  await browser.send("Storage.overrideQuotaForOrigin", { origin: host.origin, quotaSize: 1 });
  await app.win();
  await expect(page.getByRole("alert").filter({ hasText: "plus de place" })).toBeVisible();

  await browser.send("Storage.overrideQuotaForOrigin", { origin: host.origin, quotaSize: 300_000 });
  await app.openPanel();
  await app.stored();
  await app.startTraining(2000);
  await expect(app.outcome).toContainText("plus de place");
  await app.openPanel();
  expect(await app.games()).toBe(1);
  await expect(page.locator(".apprentice .warning")).toBeEmpty();
});

/** Runs in the page. Reads a store of the memory's database, after replacing one value if asked. */
async function inspect([folder, name, key, bytes]: [string, string, string?, number[]?]): Promise<string[]> {
  const done = <T>(request: IDBRequest<T>) =>
    new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await done(indexedDB.open(`quatre:${folder}:apprentice`));
  const store = database.transaction(name, "readwrite").objectStore(name);
  if (key && bytes) store.put(new Uint8Array(bytes), key);
  const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  database.close();
  return keys.map((stored, index) => `${stored}=${values[index]}`);
}

test("saving a game writes one line, and a long journal is folded", async ({ app, page }) => {
  const stored = (name: string) => page.evaluate(inspect, [FOLDER, name] as [string, string]);
  await app.openPanel();
  await app.pick(FROZEN);
  await expect(app.figure("games")).toHaveText("3");
  const parts = await stored("parts");
  await app.win();
  await app.stored();
  expect(await stored("parts")).toEqual(parts);
  expect(await stored("journal")).toEqual([expect.stringMatching(/^1=\d+:1212121$/)]);

  // Games that a closed tab had noted, one of which it had stored already.
  const [known] = await stored("journal");
  const waiting = [known.slice(2), ...Array.from({ length: 99 }, (_, id) => `${id}:41212131`)];
  const notebook = { version: 1, data: { preferences: { style: "intuition", random_plies: 4 }, waiting } };
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [`quatre:${FOLDER}:apprentice`, JSON.stringify(notebook)],
  );
  await app.openPanel();
  expect(await stored("journal")).toEqual([]);
  await app.openPanel();
  expect(await app.games()).toBe(103);
});

for (const [cause, header] of [
  ["abîmée", [1, 2, 3]],
  ["plus récente", [...Buffer.from("QUATREAP"), 3, 0]],
] as [string, number[]][]) {
  test(`a stored memory that is « ${cause} » is left alone, and it plays on`, async ({ app, page }) => {
    await app.openPanel();
    await page.evaluate(inspect, [FOLDER, "head", "header", header] as [string, string, string, number[]]);
    await app.open("?pos=44&vs=apprentice");
    await app.move(4);
    await expect(app.discs).toHaveCount(4);
    await expect(page.getByRole("alert").filter({ hasText: cause })).toBeVisible();
    await app.showPanel();
    await app.startTraining(10);
    await expect(app.outcome).toContainText(cause);
    expect(await page.evaluate(inspect, [FOLDER, "head"] as [string, string])).toEqual([`header=${header}`]);

    await app.pick(FROZEN);
    await app.button("Oui, remplacer").click();
    await expect(app.figure("games")).toHaveText("3");
    await expect(page.locator(".apprentice .warning")).toBeEmpty();
  });
}

test("two copies of the site on one host keep separate memories", async ({ app, host }) => {
  host.folders["/copie/"] = host.folders[FOLDER];
  await app.win();
  await app.stored();
  await app.open("../../copie/#/apprentice");
  await expect(app.figure("games")).toHaveText("0");
});
