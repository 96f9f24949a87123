import { expect, test } from "./support/test.ts";

test("a whole game by keyboard alone", async ({ game, page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await game.open("?pos=&vs=human");
  await press("Tab", "Enter");
  await expect(game.column(4)).toBeFocused();
  await press("Home", "ArrowLeft", "Enter", "End", "ArrowRight", "Space", "ArrowLeft", "Enter");
  await game.expectDiscs("176");
  await expect(game.spoken).toHaveText("Rouge joue colonne 6, rangée 1. À Jaune de jouer");
  await press("ArrowUp");
  await expect(game.spoken).toHaveText("Rangée 1, de gauche à droite : rouge, vide, vide, vide, vide, rouge, jaune");
  await press("ArrowUp");
  await expect(game.spoken).toHaveText("Rangée 2, vide");
  await press("7", "1", "7", "1", "7");
  await expect(game.spoken).toContainText("Jaune gagne");
  await expect(game.column(6)).toBeFocused();
  await press("Tab");
  await expect(game.button("Nouvelle partie")).toBeFocused();

  await game.link("Revoir la partie").focus();
  await press("n");
  await game.expectDiscs("");
  await expect(game.column(6)).toBeFocused();
  await press("1", "2", "u", "u", "u", "r");
  await game.expectDiscs("1");
});

test("digits work on AZERTY and the keypad, but not with a modifier or in a field", async ({ game, page }) => {
  await game.open("?pos=&vs=human");
  const type = (init: object) => page.locator("body").dispatchEvent("keydown", init);
  await type({ code: "Digit2", key: "é" });
  await type({ code: "Numpad5", key: "5" });
  for (const modifier of ["ctrlKey", "altKey", "metaKey"]) await type({ code: "Digit1", key: "1", [modifier]: true });
  await game.button("Partager").click();
  await page.getByRole("textbox").press("n");
  await game.expectDiscs("25");
});

test("shortcuts can be switched off", async ({ game, page }) => {
  await game.open("?pos=1&vs=human");
  await game.more("Raccourcis clavier");
  await game.reload();
  await page.keyboard.type("4n");
  await game.column(7).press("Enter");
  await game.expectDiscs("17");
});

test("opening a view focuses its heading, and Back focuses the board", async ({ game, page }) => {
  await game.open();
  await game.button("Plus").press("Enter");
  await game.link("Aide").press("Enter");
  await expect(page.getByRole("heading", { name: "Aide" })).toBeFocused();
  await page.keyboard.press("4");
  await page.goBack();
  await expect(game.column(4)).toBeFocused();
  await game.expectDiscs("");
});

test("a view that opens leaves the focus on a control that was reached first", async ({ game, page }) => {
  await game.open();
  await page.evaluate(async () => {
    const reached = new Promise<void>((resolve) => {
      const observer = new MutationObserver(() => {
        const control = document.querySelector<HTMLElement>(".history input[type=file]");
        if (!control) return;
        observer.disconnect();
        control.focus();
        resolve();
      });
      observer.observe(document.body, { subtree: true, childList: true });
    });
    location.assign("#/history");
    await reached;
    // The page places the focus at the frame after it is drawn.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
  await expect(page.getByLabel("Importer")).toBeFocused();
});

for (const address of ["#/nope", "#/resume/x", "#/play/-/human"]) {
  test(`at ${address} the focus goes to the board when its control disappears`, async ({ game, page }) => {
    await game.open("?pos=1212121&vs=human");
    await page.evaluate((address) => location.assign(address), address);
    await game.click("1");
    await page.keyboard.press("u");
    await game.button("Rétablir le coup").press("Enter");
    await expect(page.locator("button.column:focus")).toHaveCount(1);
  });
}

test("a view is announced as it opens", async ({ game }) => {
  await game.open();
  await game.link("Parties").click();
  await expect(game.spoken).toHaveText("Parties");
});
