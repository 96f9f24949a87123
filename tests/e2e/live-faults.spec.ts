import type { WebSocketRoute } from "@playwright/test";
import { Impostor, publish } from "./support/impostor.ts";
import { expect, playOn, type RoomPage, test } from "./support/live.ts";
import { downloaded, importBackup } from "./support/stored.ts";

test.use({ expectedErrors: /WebSocket connection to 'ws:\/\/127\.0\.0\.1:\d+\/' failed/ });

/** Stands between a device and its relays, to cut the line silently or to speak as a relay. */
async function tap(device: RoomPage): Promise<{ isCut: boolean; sockets: WebSocketRoute[] }> {
  const line = { isCut: false, sockets: [] as WebSocketRoute[] };
  await device.page.routeWebSocket(/^ws:\/\/127\.0\.0\.1:/, (socket) => {
    if (line.isCut) return socket.close();
    const relay = socket.connectToServer();
    socket.onMessage((message) => line.isCut || relay.send(message));
    relay.onMessage((message) => line.isCut || socket.send(message));
    line.sockets.push(socket);
  });
  return line;
}

test("the game goes on with either relay alone, by link with none, and live again after", async ({ meet, relays }) => {
  const { host, guest, link } = await meet();
  await relays[0].kill();
  await playOn(host, guest, "12");

  await relays[1].kill();
  await host.click("1");
  await expect(host.connection).toHaveText(/Aucun relais ne répond/);
  const letter = await host.letter();
  await guest.accept(letter);
  await guest.expectDiscs("121");
  await expect(guest.statusLine).toHaveText(/Vous êtes Jaune/);
  await expect(guest.page).toHaveURL(link);
  await guest.click("2");

  // This relay comes back empty.
  await relays[0].start();
  await host.expectDiscs("1212");
  await playOn(host, guest, "121");
  await guest.accept(letter);
  await expect(guest.page).toHaveURL(link);
  await guest.expectDiscs("1212121");
  for (const side of [host, guest]) await expect(side.score("red")).toHaveText("1");
});

test("with no relay from the start, a whole game is played by link", async ({ device, relays }) => {
  await Promise.all(relays.map((relay) => relay.kill()));
  const sides = [await device(), await device()];
  await sides[0].invite();
  for (const [turn, column] of [..."1212121"].entries()) {
    const [mover, other] = turn % 2 ? sides.toReversed() : sides;
    await expect(mover.discs).toHaveCount(turn);
    await mover.click(column);
    await (turn ? other.accept(await mover.letter()) : other.join(await mover.letter()));
  }
  for (const side of sides) await expect(side.score("red")).toHaveText("1");

  await sides[1].page.goto((await sides[0].letter()).slice(0, -20));
  await expect(sides[1].alert).toContainText("illisible");
});

test("when the guest alone reaches no relay, the game starts by link", async ({ device }) => {
  const [host, guest] = [await device(), await device()];
  (await tap(guest)).isCut = true;
  await guest.join(await host.invite());
  await expect(guest.connection).toContainText("de vous renvoyer le lien");
  await host.click("4");
  await guest.accept(await host.letter("Envoyer le lien"));
  await guest.expectDiscs("4");
  await guest.click("5");
  await host.accept(await guest.letter());
  await host.expectDiscs("45");
});

test("a side whose network goes silent for minutes catches up", async ({ device, meet }) => {
  const [host, guest] = [await device(), await device()];
  const line = await tap(guest);
  for (const side of [host, guest]) await side.page.clock.install();
  await meet(host, guest);
  await playOn(host, guest, "4");
  line.isCut = true;
  await guest.click("5");
  await expect(guest.statusLine).toHaveText(/pas encore envoyé|Aucun relais/);
  // The host's pulse goes out after this silence, and gets no answer.
  await Promise.all([host, guest].map((side) => side.page.clock.fastForward(140_000)));
  await expect(host.seat("yellow")).toContainText("hors ligne");
  await expect(guest.button("Envoyer votre coup")).toBeVisible();
  await host.expectDiscs("4");
  line.isCut = false;
  await host.expectDiscs("45");
  await host.expectFriendOnline();
  await playOn(host, guest, "45");
});

test("illegal, oversized, wrongly signed and newer messages change nothing", async ({ device, relayUrls }) => {
  const [host, courier] = [await device(), await device()];
  const line = await tap(host);
  const link = await host.invite();
  await expect(host.connection).toHaveText(/En attente/);
  await courier.open();
  const [guest, watcher] = [new Impostor(link, "guest"), new Impostor(link, "watcher")];
  const send = async (...said: Parameters<Impostor["event"]>) =>
    expect(await publish(courier.page, relayUrls[0], guest.event(...said))).toBe(true);
  const alert = host.alert;
  /** An honest message under a new name, which shows that all those before it have been read. */
  const expectUnchanged = async (name: string) => {
    await send("4", { name });
    await expect(host.seat("yellow")).toContainText(name);
    await expect(alert).toBeHidden();
    await host.expectDiscs("4");
  };
  await host.click("4");
  await expectUnchanged("Ana");

  for (const [index, illegal] of ["455", "35", "48"].entries()) {
    await send(illegal);
    await expect(alert).toContainText("contraire aux règles");
    await expectUnchanged(`Bob ${index}`);
  }
  await send("45", { version: 3 });
  await expect(alert).toContainText("version plus récente");
  await send("45", { name: "x".repeat(4000) });
  expect(await publish(courier.page, relayUrls[0], watcher.event("45"))).toBe(true);
  // A real relay checks signatures, so only one that lies would pass this on.
  const forged = watcher.event("45", { author: guest.event("4").pubkey });
  for (const frame of [JSON.stringify(["EVENT", "room", forged]), "{", Buffer.alloc(9)]) line.sockets[0].send(frame);
  await expectUnchanged("Cyd");

  await send("45");
  await host.expectDiscs("45");
});

test("a move made with no relay shows as unsent, and goes out after leaving and reloading", async ({
  device,
  meet,
}) => {
  const [host, guest] = [await device(), await device()];
  const line = await tap(guest);
  await meet(host, guest);
  await playOn(host, guest, "4");
  line.isCut = true;
  await guest.click("5");
  await expect(guest.page.locator("[data-unsent]")).toBeVisible();
  await guest.button("Quitter").click();
  await guest.reload();
  await host.expectDiscs("4");
  line.isCut = false;
  await host.expectDiscs("45");
  await expect(host.seat("yellow")).toContainText("hors ligne");
  await expect(await guest.friend()).toContainText("À son tour");
});

test("by link alone, another browser shows the position and gets the seat", async ({ device, meet, relays }) => {
  const [{ host, guest }, phone] = [await meet(), await device()];
  await playOn(host, guest, "44");
  await Promise.all(relays.map((relay) => relay.kill()));
  await host.click("5");
  await phone.accept(await host.letter());
  await phone.reload();
  await phone.expectDiscs("445");
  await phone.button("Je suis Jaune").click();
  await host.accept(await phone.letter("Prévenir votre ami"));
  await host.button("Accepter").click();
  await phone.accept(await host.letter());
  await phone.click("3");
  await host.accept(await phone.letter());
  await host.expectDiscs("4453");

  await phone.button("Annuler le coup").click();
  await host.accept(await phone.letter("Prévenir votre ami"));
  await host.button("Refuser").click();
  await phone.accept(await host.letter("Prévenir votre ami"));
  await expect(phone.page.locator(".request")).toContainText("refuse");
});

test("a device whose clock a relay refuses is told so", async ({ device }) => {
  const host = await device();
  await host.page.routeWebSocket(/^ws:\/\/127\.0\.0\.1:/, (socket) =>
    socket.onMessage((message) => {
      const [name, event] = JSON.parse(message.toString());
      socket.send(
        JSON.stringify(name === "REQ" ? ["EOSE", event] : ["OK", event.id, false, "invalid: created_at too late"]),
      );
    }),
  );
  await host.invite();
  await expect(host.connection).toContainText("L’heure de cet appareil est fausse");
});

test("when both resign at once, both devices end with the one result, on every screen", async ({ device, meet }) => {
  const [host, guest] = [await device(), await device()];
  const line = await tap(guest);
  await meet(host, guest);
  await playOn(host, guest, "44");
  line.isCut = true;
  for (const side of [guest, host]) await side.resign();
  await expect(guest.page.locator("[data-series]")).toHaveText(["1", "0"]);
  line.isCut = false;
  for (const side of [guest, host]) await expect(side.page.locator("[data-series]")).toHaveText(["0", "1"]);
  await guest.reload();
  for (const side of [guest, host]) {
    await expect(side.score("yellow")).toHaveText("1");
    await expect(side.score("red")).toHaveText("0");
  }
  await expect(await guest.friend()).toContainText("1 pour vous, 0 en face");
  await expect(guest.page.locator("[data-games]")).toHaveText("1");
  await expect(guest.page.locator("main ol").getByText("Défaite")).toHaveCount(0);
});

test("a move that the relays have lost is sent again at the next visit", async ({ meet, relays }) => {
  const { host, guest } = await meet();
  await relays[1].kill();
  await playOn(host, guest, "44");
  await guest.page.goto("about:blank");
  await host.click("5");
  await host.expectDiscs("445");
  await host.button("Quitter").click();
  await expect(await host.friend()).toContainText("À son tour");
  await host.page.goto("about:blank");
  await relays[0].kill();
  await relays[0].start();

  const resent = host.page
    .waitForEvent("websocket", (socket) => socket.url().startsWith(relays[0].url))
    .then((socket) => socket.waitForEvent("framereceived", ({ payload }) => payload.includes('"OK"')));
  await host.open();
  await resent;
  await guest.open("#/history");
  await expect(guest.page.locator(".friends a")).toContainText("À vous de jouer");
});

test("an imported game that the relays have forgotten waits for the friend, and is no new invitation", async ({
  device,
  meet,
  relays,
}) => {
  await relays[1].kill();
  const [{ host, guest, link }, phone] = [await meet(), await device()];
  await playOn(host, guest, "44");
  await guest.friend();
  await phone.open("#/history");
  await importBackup(phone.page, await downloaded(guest.page, "Exporter"));
  for (const side of [host, guest]) await side.page.goto("about:blank");
  await relays[0].kill();
  await relays[0].start();

  await phone.page.locator(".friends a").click();
  for (const visit of ["first", "second"]) {
    await expect(phone.page.locator(".door > p"), visit).toContainText("aucune nouvelle de cette partie");
    await expect(phone.button("Rejoindre")).toBeHidden();
    await phone.reload();
  }
  await host.accept(link);
  await phone.button(/^Je suis Jaune/).click();
  await host.button("Accepter").click();
  await expect(phone.page.locator(".door")).toBeHidden();
  await phone.expectDiscs("44");
});
