import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { ABOUT_TO_WIN, ApprenticePage, PATIENT } from "./support/apprentice-page.ts";
import { quatre } from "./support/quatre.ts";
import { test as base, expect, FOLDER } from "./support/test.ts";

const test = base.extend<{ app: ApprenticePage }>({ app: ({ page }, use) => use(new ApprenticePage(page)) });
const ENDLESS = 100_000_000;
const FROZEN: Buffer = readFileSync("crates/engine/tests/fixtures/memory-v1.bin");

test("it learns from a game, and remembers after a reload", async ({ app }) => {
  await app.open("?debug");
  await app.choose("Apprenti");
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
  await expect(app.outcome).toContainText("Entraînement terminé", PATIENT);
  quatre(["train", "--games", "1000", "--memory", file, "--seed", `${await seed}`]);
  expect(readFileSync(await app.export()).equals(readFileSync(file))).toBe(true);

  await page.getByText("Tous les résultats").click();
  await expect(page.getByRole("rowheader")).toHaveText(["1", /1\s000/, /1\s001/]);
  await expect(page.getByRole("img", { name: /^Courbe/ })).toBeVisible();
  await app.expectAccessible();

  quatre(["train", "--games", "9", "--memory", file]);
  await app.pick(file);
  await expect(page.getByRole("dialog")).toContainText(
    /contient 1\s010 parties \(.*o, niveau \d+ sur 12\).*1\s001 parties/,
  );
  await app.confirm("Oui, remplacer");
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

test("each different ending of one game is learned", async ({ app }) => {
  // Red can win in column 1, or let Yellow win in column 2.
  await app.open(`?pos=${ABOUT_TO_WIN}&vs=apprentice`);
  await app.move(7);
  await expect(app.says).toHaveText("Je retiens ce qui a marché.");
  await app.button("Annuler le coup").click();
  await app.move(1);
  await app.showPanel();
  await expect(app.figure("games")).toHaveText("2");
});

test("it shows the move that lost, avoids it next time, and keeps the trap on its page", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  // Knowing nothing, it answers 443 in the centre, and Red's open three wins.
  await app.open("?pos=44&vs=apprentice");
  await app.move(3);
  const mistake = (await app.moves())[3];
  await app.move(5);
  await app.move((await app.moves()).endsWith("2") ? 6 : 2);
  await expect(app.says).toHaveText(
    `Vous m’avez eu ! Au coup 4, j’ai joué colonne ${mistake}. La prochaine fois, colonne 5.`,
  );
  await expect(page.locator(".trap-key")).toBeInViewport({ ratio: 1 });
  await expect(app.column(5).locator("[data-marks~=target]")).toHaveCount(1);
  await expect(app.column(mistake).locator("[data-marks~=danger]")).toHaveCount(1);
  await app.expectAccessible();

  await app.open("?pos=44&vs=apprentice");
  await app.move(3);
  expect(await app.moves()).toBe("4435");
  await expect(app.says).toContainText("Je connais ce piège");

  await app.showPanel();
  await page.getByText("Les pièges qu’il a retenus (1)").click();
  await app.button(/^Battu en 7 coups/).press("Enter");
  await expect(app.discs).toHaveCount(3);
  await expect(app.column(mistake).locator("[data-marks~=danger]")).toHaveCount(1);
  await expect(page.locator(".mind .comment")).toContainText(
    "Avec Jaune, il jouerait colonne 5, pour éviter un piège.",
  );
});

test("its board shows what it thinks of each column beside the truth", async ({ app, page }) => {
  const row = (name: string) => page.locator(`[data-row=${name}] span`);
  await app.openPanel();
  await expect(row("opinion")).toHaveText(Array(7).fill("50 %"));
  await expect(row("truth")).toHaveText(["perd", "perd", "nul", "gagne", "nul", "perd", "perd"]);
  await expect(app.column(4)).toHaveAccessibleName(/son avis.:.50.%, en vérité.: gagne/);

  await app.click("12121");
  await expect(row("opinion")).toHaveText(["50 %", ...Array(6).fill("0 %")]);
  await app.button("Reculer").click();
  await expect(app.discs).toHaveCount(4);
  await app.button("Avancer").click();
  await expect(page.locator(".mind .comment")).toContainText("Avec Jaune, il jouerait colonne 1.");
});

test("it trains until it has beaten Perfect, and shows that game", async ({ app, page }) => {
  test.slow();
  // An unlucky seed would only take longer.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message: [number, string, { seed: number }]) {
      if (message[1] === "Train") message[2].seed = 1;
      post.call(this, message);
    };
  });
  await app.openPanel();
  await app.button("L’entraîner jusqu’à battre Parfait").click();
  await expect(app.outcome).toContainText("Il a battu Parfait", PATIENT);
  await expect(page.locator(".mind .comment")).toContainText("il a battu Parfait ainsi");
  await expect(page.locator(".mind .board")).toBeInViewport();
  await expect(page.locator(".mind [data-winning]")).not.toHaveCount(0);
  await expect(page.locator('.curve li[data-level="perfect"]')).toHaveText(/\d+.%/);
  await expect(app.figure("rung")).toHaveText(/^\d+ sur 12$/);

  const discs = await app.discs.count();
  await app.openPanel();
  await app.button("Sa victoire contre Parfait").click();
  await expect(app.discs).toHaveCount(discs);
});

test("erasing asks first, no double tap answers, and its settings outlast it", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await app.openPanel();
  await app.openAdvanced();
  await page.getByLabel("Intuition").uncheck();
  await expect(page.getByText("L’intuition est désactivée")).toBeVisible();
  await page.getByLabel("Coups au hasard").selectOption("6");
  await app.startTraining(0);
  await expect(app.outcome).toContainText("nombre entier");
  await app.train(25);

  await app.button("Effacer").click();
  await expect(app.button("Annuler")).toBeFocused();
  await app.expectAccessible();
  const yes = await app.button("Oui, tout effacer").boundingBox();
  await page.keyboard.press("Enter");

  // The worst case: Erase lies just where the answer is about to appear.
  const [x, y] = [(yes?.x ?? 0) + 20, (yes?.y ?? 0) + 20];
  await app.button("Effacer").evaluate(
    (erase, place) => {
      erase.style.cssText = `position: fixed; z-index: 9; left: ${place.x - 20}px; top: ${place.y - 20}px`;
    },
    { x, y },
  );
  await page.mouse.dblclick(x, y, { delay: 40 });
  await expect(app.button("Oui, tout effacer")).toBeVisible();
  await app.openPanel();
  expect(await app.games()).toBe(25);

  await app.erase();
  await app.openPanel();
  await app.openAdvanced();
  await expect(app.figure("positions")).toHaveText("0");
  await expect(page.getByLabel("Intuition")).not.toBeChecked();
  await expect(page.getByLabel("Coups au hasard")).toHaveValue("6");
});

test("training stops and resumes, moves no control, and owns up to a reload", async ({ app, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.addInitScript(() => {
    if (!navigator.storage) return;
    navigator.storage.persist = async () => {
      localStorage.setItem("persist", `${localStorage.getItem("persist") ?? ""}asked`);
      return false;
    };
  });
  const places = () =>
    page
      .locator(".apprentice :is(.button, summary)")
      .evaluateAll((controls) =>
        controls.map(
          (control) => control.checkVisibility() && Math.round(control.getBoundingClientRect().top + scrollY),
        ),
      );
  await app.win();
  await app.openPanel();
  expect(await page.evaluate(() => localStorage.getItem("persist"))).toBeNull();
  const before = await places();

  await app.startTraining(ENDLESS);
  await expect(page.locator(".progress")).toContainText("environ", PATIENT);
  expect(await places()).toEqual(before);
  const first = await app.stop();
  await expect(app.figure("tested")).toHaveText("Le dernier test est à jour.");
  await app.button("Reprendre").focus();
  expect(await places()).toEqual(before);

  await app.button("Reprendre").click();
  await expect(app.figure("games")).not.toHaveText(new RegExp(`^${[...`${first + 1}`].join("\\s?")}$`), PATIENT);
  await app.link("Jouer").click();
  await expect(app.sign).toContainText("L’Apprenti s’entraîne");
  await app.reload();
  await expect(app.sign).toHaveText("L’entraînement de l’Apprenti s’est arrêté.");
  await app.expectAccessible();
  await app.sign.getByRole("link").click();
  await expect(app.outcome).toContainText("rechargée");
  await expect(app.figure("games")).toHaveText(/\d/);
  expect(await places()).toEqual(before);

  await app.button("Reprendre").click();
  expect(await app.stop()).toBe((await app.games()) - 1);
  await app.link("Jouer").click();
  await expect(app.sign).toBeHidden();
  expect(await page.evaluate(() => localStorage.getItem("persist"))).toBe("asked");
});

test("an import asks first when another tab has trained meanwhile", async ({ app, context }) => {
  const other = new ApprenticePage(await context.newPage());
  await app.openPanel();
  await other.openPanel();
  await other.train(20);
  await app.pick(FROZEN);
  await expect(app.page.getByRole("dialog")).toContainText(/contient 3 parties.*20 parties/);
  await app.confirm("Annuler");
  await app.openPanel();
  expect(await app.games()).toBe(20);
});

test("clearing the site's data during training is named as the cause", async ({ app, page, context, host }) => {
  await app.openPanel();
  await app.startTraining(ENDLESS);
  await expect(page.locator(".progress")).toContainText("environ", PATIENT);
  const browser = await context.newCDPSession(page);
  await browser.send("Storage.clearDataForOrigin", { origin: host.origin, storageTypes: "indexeddb" });
  await expect(app.outcome).toContainText("les données du site ont été effacées", PATIENT);
});

test("it plays and learns while it trains, and Stop keeps everything", async ({ app, page }) => {
  await app.openPanel();
  await app.startTraining(ENDLESS);
  await expect(page.locator(".progress")).toContainText("environ", PATIENT);

  await page.evaluate((moves) => location.assign(`#/play/${moves}/apprentice`), "44");
  await expect(app.discs).toHaveCount(2);
  await app.move(4);
  await expect(app.discs).toHaveCount(4);
  await page.evaluate((moves) => location.assign(`#/play/${moves}/apprentice`), ABOUT_TO_WIN);
  await expect(app.discs).toHaveCount(6);
  await app.move(1);

  await app.showPanel();
  const played = await app.stop();
  await app.openPanel();
  expect(await app.games()).toBe(played + 1);
});

test("a tab closed during training leaves a sound memory", async ({ app, context }) => {
  await app.openPanel();
  await app.startTraining(ENDLESS);
  await app.saved();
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
  const played = await app.stop();
  await other.openPanel();
  expect(await other.games()).toBe(played + 2);

  await app.startTraining(ENDLESS);
  await other.startTraining(ENDLESS);
  const gaveWay = async () => {
    const told = [app, other].map((tab) => tab.outcome.filter({ hasText: "un autre onglet" }).count());
    return (await Promise.all(told)).sort();
  };
  await expect.poll(gaveWay, PATIENT).toEqual([0, 1]);
});

test("with a full quota it says so, and saves the game once there is room", async ({ app, page, context, host }) => {
  const browser = await context.newCDPSession(page);
  await app.open();
  await browser.send("Storage.overrideQuotaForOrigin", { origin: host.origin, quotaSize: 1 });
  await app.win();
  const warning = page.locator(".notice", { hasText: "l’Apprenti vient d’apprendre" });
  await warning.getByRole("button").click();
  await expect(warning).toBeHidden();
  await page.evaluate(() => location.assign("#/play/343434/apprentice"));
  await app.expectDiscs("343434");
  await app.move(3);
  await expect(warning).toBeVisible();

  await browser.send("Storage.overrideQuotaForOrigin", { origin: host.origin, quotaSize: 300_000 });
  await app.openPanel();
  await app.stored();
  await app.startTraining(2000);
  await expect(app.outcome).toContainText("plus de place", PATIENT);

  // What could not be saved stays in view, and can be taken away.
  const unsaved = (await app.games()) - 2;
  await app.link("Jouer").click();
  await app.showPanel();
  await expect(app.warning).toContainText("il pourrait oublier");
  expect(Number((await app.warning.innerText()).replace(/\D/g, ""))).toBe(unsaved);
  const [download] = await Promise.all([page.waitForEvent("download"), app.button("Exporter sa mémoire").click()]);
  expect(quatre(["train", "--games", "1", "--memory", await download.path()])).toContain(
    `memory: ${unsaved + 3} games`,
  );

  await app.openPanel();
  expect(await app.games()).toBe(2);
  await expect(app.warning).toBeEmpty();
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
  expect(await stored("journal")).toEqual([expect.stringMatching(/^1=\d+\/yellow\/6:1212121$/)]);

  // Games that a closed tab of the first release had noted, one of which it had stored already.
  const [known] = await stored("journal");
  const waiting = [known.slice(2), ...Array.from({ length: 99 }, (_, id) => `${id}:41212131`)];
  const notebook = { version: 1, data: { preferences: { style: "intuition", random_plies: 4 }, waiting } };
  await page.evaluate(
    ([key, text]) => {
      localStorage.removeItem(`${key}.2`);
      localStorage.setItem(key, text);
    },
    [`quatre:${FOLDER}:apprentice`, JSON.stringify(notebook)],
  );
  await app.openPanel();
  expect(await stored("journal")).toEqual([]);
  await app.openPanel();
  expect(await app.games()).toBe(103);
  // Its four random plies were the default, which is now left to the method.
  await expect(page.getByLabel("Coups au hasard")).toHaveValue("Auto");
});

test("the frozen sample of its settings means what it meant", async ({ app, page }) => {
  const sample = readFileSync("tests/fixtures/apprentice-v2.json", "utf8");
  await app.open();
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [`quatre:${FOLDER}:apprentice.2`, sample]);
  await app.openPanel();
  expect(await app.games()).toBe(1);
  await expect(page.getByLabel("Intuition")).not.toBeChecked();
  await expect(page.getByLabel("Coups au hasard")).toHaveValue("4");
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
    await app.confirm("Oui, remplacer");
    await expect(app.figure("games")).toHaveText("3");
    await expect(app.warning).toBeEmpty();
  });
}

test("two copies of the site on one host keep separate memories", async ({ app, host }) => {
  host.folders["/copie/"] = host.folders[FOLDER];
  await app.win();
  await app.stored();
  await app.open("../../copie/#/apprentice");
  await expect(app.figure("games")).toHaveText("0");
});
