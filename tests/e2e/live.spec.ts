import type { Locator } from "@playwright/test";
import jsQR from "jsqr";
import { expect, playOn, RoomPage, test } from "./support/live.ts";

const AN_HOUR = 3_600_000;

/** What a scanner reads in a QR code as it is drawn. */
async function scan(code: Locator): Promise<string | undefined> {
  const { pixels, width, height } = await code.page().evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas?.drawImage(image, 0, 0);
      return { pixels: canvas?.getImageData(0, 0, width, height).data, width, height };
    },
    [...(await code.screenshot())],
  );
  return pixels && jsQR(pixels, width, height)?.data;
}

test("two friends play a series from one link, through reloads, and each game counts once", async ({ meet }) => {
  const { host, guest, link } = await meet();
  await host.giveName("Zoé");
  await guest.giveName("<b>Léo</b>");
  await expect(guest.seat("red")).toContainText("Zoé");
  await expect(host.seat("yellow")).toContainText("<b>Léo</b>");
  await expect(host.page).toHaveTitle("À vous de jouer · Quatre en ligne");
  await expect(guest.page).toHaveTitle("Quatre en ligne");
  await expect(host.button("Indice")).toBeHidden();

  await guest.click("7");
  await playOn(host, guest, "121");
  await expect(guest.spoken).toContainText("Rouge joue colonne 1, rangée 2.");
  await Promise.all([host.reload(), guest.reload()]);
  await playOn(host, guest, "2121");
  await expect(host.statusLine).toContainText("vous avez gagné");
  await guest.reload();
  await expect(guest.statusLine).toHaveText("Zoé gagne");
  expect([host.page.url(), guest.page.url()]).toEqual([link, link]);

  await guest.button("Revanche").click();
  await expect(host.page.locator(".request")).toHaveText(/propose une revanche/);
  await host.button("Revanche").click();
  await expect(host.seat("yellow")).toContainText("Zoé");
  await guest.expectDiscs("");
  await playOn(guest, host, "4");
  await guest.button("Abandonner").click();
  await guest.button("Oui, abandonner").click();
  await expect(host.page.locator(".ending")).toContainText("<b>Léo</b> a abandonné.");

  // By keyboard: a click so soon where "Oui, abandonner" stood would be the second half of a double press.
  await Promise.all([host, guest].map((side) => side.button("Revanche").press("Enter")));
  for (const side of [host, guest]) {
    await side.expectDiscs("");
    await expect(side.page.locator("[data-series]")).toHaveText(["2", "0"]);
    await side.link("Parties").click();
    await expect(side.page.locator("[data-games]")).toHaveText("2");
  }
});

test("a take-back needs the other's consent, and a reaction is shown", async ({ meet }) => {
  const { host, guest } = await meet();
  await playOn(host, guest, "445");
  await host.button("Annuler le coup").click();
  await expect(guest.statusLine).toHaveText(/^Annuler son coup\s\?$/);
  await guest.button("Refuser").click();
  await expect(host.page.locator(".request")).toHaveText(/refuse/);
  await playOn(host, guest, "3");
  await host.button("Annuler le coup").click();
  await guest.button("Accepter").click();
  for (const side of [host, guest]) await side.expectDiscs("44");

  await guest.button("Réagir").click();
  await guest.button(/^Bien joué/).click();
  await expect(host.statusLine).toHaveText(/^Votre ami\s: Bien joué/);
  await expect(host.spoken).toContainText("Bien joué");

  await guest.button("Quitter").click();
  await expect(host.seat("yellow")).toContainText("hors ligne");
  expect(guest.page.url()).not.toContain("live");
  await guest.page.locator(".notice button").click();
  await host.expectFriendOnline();
  await playOn(host, guest, "12");
});

test("of two guests who come at once, one plays and the other watches", async ({ device }) => {
  const [host, ...visitors] = [await device(), await device(), await device()];
  const link = await host.invite();
  await Promise.all(visitors.map((visitor) => visitor.accept(link)));
  const buttons = await Promise.all(visitors.map((visitor) => visitor.button("Rejoindre").elementHandle()));
  await Promise.all(buttons.map((button) => button?.evaluate((element: HTMLElement) => element.click())));
  await host.expectFriendOnline();
  const watching = () =>
    Promise.all(
      visitors.map((visitor) =>
        visitor.page
          .getByText(/vous regardez/)
          .first()
          .isVisible(),
      ),
    );
  await expect.poll(async () => (await watching()).toSorted()).toEqual([false, true]);
  const [watcher, guest] = (await watching())[0] ? visitors : visitors.toReversed();
  await playOn(host, guest, "1");
  await watcher.click("7");
  await playOn(host, guest, "212121");
  await watcher.expectDiscs("1212121");
  await expect(watcher.button("Revanche")).toBeHidden();
  await expect(guest.score("red")).toHaveText("1");
  await expect(watcher.score("red")).toHaveText("0");
});

test("one's own invitation in a second tab is the same seat", async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  const link = await host.invite();
  const tab = await new RoomPage(await host.page.context().newPage()).accept(link);
  await expect(tab.connection).toHaveText(/En attente de votre ami/);
  await guest.join(link);
  await playOn(tab, guest, "12");
  await host.expectDiscs("12");
  await playOn(host, guest, "12121");
  await tab.expectDiscs("1212121");
  await tab.page.close({ runBeforeUnload: true });
  await expect(host.score("red")).toHaveText("1");
  await host.button("Revanche").click();
  await expect(guest.page.locator(".request")).toHaveText(/propose une revanche/);
  await guest.expectFriendOnline();
});

test("with clocks an hour apart, the two need not even be online together", async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  await guest.page.clock.setSystemTime(Date.now() - AN_HOUR);
  const link = await host.invite();
  await expect(host.connection).toHaveText(/En attente/);
  await host.click("4");
  await host.expectDiscs("4");
  await expect(host.page.locator("[data-unsent]")).toBeHidden();
  await host.page.goto("about:blank");
  await guest.join(link);
  await guest.expectDiscs("4");
  await expect(guest.connection).toHaveText(/hors ligne/);
  await guest.click("5");
  await guest.expectDiscs("45");
  await guest.page.goto("about:blank");
  await host.accept(link);
  await host.expectDiscs("45");
  await guest.accept(link);
  await playOn(host, guest, "45");
});

test("nothing is loaded or contacted before an invitation, whose views suit a small phone", async ({
  device,
  host,
}) => {
  const [me, guest] = [
    await device({ viewport: { width: 320, height: 568 }, serviceWorkers: "block" }),
    await device(),
  ];
  const sockets: string[] = [];
  me.page.on("websocket", (socket) => sockets.push(socket.url()));
  await me.open();
  await me.move(4);
  await me.openPlayers();
  expect([sockets, host.requests.filter((path) => path.includes("split_friend"))]).toEqual([[], []]);

  await me.page.getByRole("dialog").getByRole("button", { name: "Inviter un ami" }).click();
  await expect(me.page.getByText(/voient les adresses IP, mais pas la partie/)).toBeVisible();
  await expect(me.button("Envoyer le lien")).toBeInViewport({ ratio: 1 });
  await me.expectAccessible();
  const link = await me.page.locator("[data-invitation]").inputValue();
  await me.button("Code QR").click();
  expect(await scan(me.page.locator(".qr-code"))).toBe(link);
  await me.closeSheet();

  await guest.join(link);
  await playOn(me, guest, "44");
  await guest.button("Annuler le coup").click();
  await expect(me.button("Accepter")).toBeInViewport({ ratio: 1 });
  await me.expectAccessible();
});

test("the warning about a damaged link goes when the room that is open is opened again", async ({ meet }) => {
  const { guest, link } = await meet();
  await guest.page.evaluate((hash) => location.assign(hash), new URL(link).hash.slice(0, -3));
  await expect(guest.alert).toContainText("invitation est incomplète");
  await (await guest.friend()).click();
  await expect(guest.button("Abandonner")).toBeVisible();
  await expect(guest.alert).toBeHidden();
});

test("a link that was cut short says so, and takes no game off the board", async ({ device }) => {
  const [link, guest] = [await (await device()).invite(), await device({ viewport: { width: 320, height: 568 } })];
  await guest.open("?pos=&vs=human");
  await guest.click("4");
  await guest.page.evaluate((hash) => location.assign(hash), new URL(link).hash.slice(0, -3));
  await expect(guest.alert).toContainText("invitation est incomplète");
  await expect(guest.alert).toBeInViewport({ ratio: 1 });
  await guest.page.evaluate((hash) => location.assign(hash), new URL(link).hash);
  await expect(guest.button("Rejoindre")).toBeVisible();
  await expect(guest.alert).toBeHidden();
  await guest.button("Quitter").click();
  await guest.expectDiscs("4");
  await guest.page.evaluate((hash) => location.assign(hash), new URL(link).hash.slice(0, -3));
  await expect(guest.alert).toBeVisible();
  await guest.click("5");
  await guest.expectDiscs("45");
});

test.describe("when the room's code fails to load", () => {
  test.use({ expectedErrors: /Failed to (load|fetch)|ERR_/ });

  test("the invitation is kept, and can be tried again", async ({ device, host }) => {
    const [friend, guest] = [await device(), await device()];
    const link = await friend.invite();
    host.cut = /split_friend\.wasm/;
    await guest.page.goto(link);
    await expect(guest.alert).toContainText("n’a pas pu être chargée");
    await guest.click("4");
    expect(guest.page.url()).toBe(link);
    host.cut = undefined;
    await guest.button("Réessayer").click();
    await guest.button("Rejoindre").press("Enter");
    await playOn(friend, guest, "12");
  });
});

test("wins in a room do not end the series of two people at one device", async ({ device, meet }) => {
  const [host, guest] = [await device(), await device()];
  await host.open();
  await host.choose("À deux joueurs", "2");
  await meet(host, guest);
  for (const wins of ["1", "2"]) {
    await guest.button("Abandonner").click();
    await guest.button("Oui, abandonner").click();
    await expect(host.page.locator("[data-series]").filter({ hasText: wins })).toHaveCount(1);
    for (const side of [guest, host]) await side.button("Revanche").press("Enter");
    await expect(host.button("Revanche")).toBeHidden();
  }
  await host.choose("Contre l’ordinateur");
  await host.choose("À deux joueurs");
  await expect(host.page.locator("[data-series]")).toHaveText(["0", "0"]);
});
