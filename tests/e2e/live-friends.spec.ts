import { speech } from "./support/coach.ts";
import { sitDown } from "./support/family.ts";
import { expect, playOn, test } from "./support/live.ts";
import { downloaded, importBackup } from "./support/stored.ts";

const PHONE = { viewport: { width: 360, height: 640 } };

test("a page load takes no seat: the friend sees who invites, and joins as a person", async ({ device }) => {
  const [host, scanner, guest] = [await device(), await device(), await device(PHONE)];
  const link = await host.invite();
  await host.giveName("Zoé");
  for (const visitor of [scanner, guest]) {
    await visitor.accept(link);
    await expect(visitor.statusLine).toHaveText("Zoé vous invite à jouer !");
  }
  await expect(host.connection).toHaveText(/En attente de votre ami/);
  await expect(guest.button("Rejoindre")).toBeInViewport({ ratio: 1 });
  await guest.expectAccessible();

  await host.link("Parties").click();
  await guest.join(link, "Léo");
  await expect(host.page).toHaveTitle(/^Léo est là/);
  await host.button("Voir").click();
  await playOn(host, guest, "44");
  await expect(scanner.page.locator(".door > p")).toContainText("vous regardez");
  await guest.open("#/people");
  await expect(guest.page.locator("[data-person]")).toContainText(["Léo"]);
});

test("each seat moves to another browser at one press of the other player", async ({ device, meet }) => {
  const { host, guest, link } = await meet();
  await playOn(host, guest, "121");
  const phone = await (await device(PHONE)).accept(link);
  await phone.expectDiscs("121");
  await expect(phone.button("Je suis Jaune")).toBeInViewport({ ratio: 1 });
  await phone.expectAccessible();
  await phone.button("Je suis Jaune").click();
  await host.button("Refuser").click();
  await expect(phone.page.locator(".door > p")).toContainText("refusée");
  await phone.button("Je suis Jaune").click();
  await host.button("Accepter").press("Enter");
  await expect(guest.page.locator(".door > p")).toContainText("Votre place est passée sur un autre appareil");
  await expect(phone.page.locator(".door")).toBeHidden();
  await playOn(host, phone, "21");

  await host.page.context().close();
  const tablet = await (await device()).accept(link);
  await tablet.button("Je suis Rouge").click();
  await phone.button("Accepter").click();
  await expect(tablet.page.locator(".door")).toBeHidden();
  await playOn(tablet, phone, "21");
  for (const side of [tablet, phone]) await expect(side.score("red")).toHaveText("1");
});

test("a request for a seat is read in full on a phone, before the ending", async ({ device, meet }) => {
  const { host, guest, link } = await meet(await device(PHONE));
  await playOn(host, guest, "1212121");
  await (await (await device()).accept(link)).button("Je suis Jaune").click();
  for (const part of [host.page.locator(".request"), host.button("Refuser")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await expect(host.button("Revanche")).toBeHidden();
  await host.button("Refuser").click();
  await expect(host.button("Revanche")).toBeVisible();
});

test("the host frees a seat that has not moved, and a pasted invitation leads to it", async ({ device, meet }) => {
  const [{ host, guest: stray, link }, friend] = [await meet(), await device()];
  await host.button("Libérer sa place").click();
  await host.button("Oui, libérer la place").click();
  await expect(stray.button("Rejoindre")).toBeVisible();
  await friend.open("#/analysis");
  await friend.button("Ouvrir").click();
  await friend.page.getByLabel("Collez un lien").fill(`Viens jouer ! ${link}.`);
  await friend.button("Ouvrir l’invitation").click();
  await friend.button("Rejoindre").press("Enter");
  await playOn(host, friend, "44");
  await expect(host.button("Libérer sa place")).toBeHidden();
});

test("leaving returns to the game before, and the list of friends leads back to the series", async ({ device }) => {
  const [host, guest] = [await device(), await device(PHONE)];
  await guest.open();
  await guest.move(4);
  const before = await guest.moves();
  await guest.join(await host.invite(), "Léo");
  await playOn(host, guest, "1212121");
  await guest.button("Quitter").click();
  await guest.expectDiscs(before);
  await expect(await guest.friend()).toContainText(/Rejouer.*0 pour vous, 1 en face/);
  await guest.expectAccessible();
  await guest.link("Jouer").click();

  await host.button("Revanche").click();
  await host.button("Retirer ma demande").click();
  await expect(host.spoken).toContainText("Demande retirée");
  await host.button("Revanche").click();
  await host.link("Revoir la partie").click();
  const sockets: string[] = [];
  await guest.reload();
  guest.page.on("websocket", (socket) => sockets.push(socket.url()));
  const row = await guest.friend();
  await expect(row).toContainText("Rejouer");
  await guest.expectAccessible();
  expect(sockets, "a finished game contacts no relay").toEqual([]);
  await row.click();
  await expect(guest.page.locator(".request")).toContainText("propose une revanche");
  await guest.button("Revanche").click();
  await guest.expectDiscs("");
  await guest.click("4");
  await expect(host.page).toHaveTitle(/^À vous de jouer/);
  await expect(host.page.locator(".story")).toBeVisible();
  await expect(guest.page.locator("[data-series]")).toHaveText(["1", "0"]);

  await guest.friend();
  await guest.button("Retirer de la liste").click();
  await guest.button("Oui, retirer").click();
  await expect(guest.page.locator(".friends a")).toHaveCount(0);
  expect(await guest.page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes(":room:")))).toEqual(
    [],
  );
});

test("a resignation out of turn counts at once, and once", async ({ meet }) => {
  const { host, guest, link } = await meet();
  await playOn(host, guest, "44");
  await host.page.goto("about:blank");
  await guest.button("Abandonner").click();
  await guest.button("Oui, abandonner").click();
  await expect(guest.score("red")).toHaveText("1");
  await host.accept(link);
  await expect(host.score("red")).toHaveText("1");
  await expect(guest.button("Revanche")).toBeEnabled();
  await expect(guest.score("red")).toHaveText("1");
});

test("a live game holds back the coach on that game only, and says so in view", async ({ device, meet }) => {
  const { host, guest } = await meet(await device(), await device(PHONE));
  await playOn(host, guest, "445");
  await guest.open("#/analysis/445");
  await expect(speech(guest)).toContainText("Le coach attend qu’elle soit finie");
  await expect(speech(guest)).toBeInViewport();
  await expect(guest.page.locator(".outlooks")).toBeHidden();
  await guest.open("#/review/445/yellow");
  await expect(guest.alert).toBeInViewport({ ratio: 1 });
  await guest.open("#/review/4455627/yellow");
  await expect(guest.page.locator(".story[data-complete]")).toBeVisible();

  await host.button("Annuler le coup").click();
  await expect(guest.page).toHaveTitle(/veut annuler son coup/);
  await expect(guest.button("Voir")).toBeInViewport({ ratio: 1 });
});

test("invitations that nobody answered share one row, and are cleared away with their keys", async ({ device }) => {
  const host = await device();
  for (const row of ["Invitation sans réponse", "2 invitations sans réponse"]) {
    await host.invite();
    await host.button("Quitter").click();
    await expect(await host.friend()).toHaveText([row]);
  }
  await host.page.clock.setSystemTime(Date.now() + 29 * 24 * 3_600_000);
  await host.reload();
  const rooms = () =>
    Object.entries(localStorage).filter((entry) => entry.join().includes("room:") || entry[1].includes('"room"'));
  await expect.poll(() => host.page.evaluate(rooms)).toEqual([]);
});

test("a host who was away is asked before the friend's seat goes to another browser", async ({ device }) => {
  const [host, friend, third] = [await device(), await device(), await device()];
  const link = await host.invite();
  await host.click("4");
  await friend.accept(link);
  await friend.expectDiscs("4");
  await host.page.goto("about:blank");
  await friend.join(link, "Léo");
  await friend.click("5");
  await (await third.accept(link)).expectDiscs("45");
  await friend.page.goto("about:blank");
  await third.button("Je suis Léo").click();
  await expect(third.page.locator(".door > p")).toContainText("Place demandée");
  await host.accept(link);
  await host.expectDiscs("45");
  await host.button("Refuser").click();
  await expect(third.page.locator(".door > p")).toContainText("refusée");
});

test("a friend has one row and one score, through other rules and another invitation", async ({ device }) => {
  const [host, guest] = [await device(PHONE), await device(PHONE)];
  const link = await host.invite();
  await host.giveName("Zoé");
  await guest.join(link, "Léo");
  await playOn(host, guest, "121212");
  await host.chooseBoard("PopOut");
  await host.applyPlayers();
  await expect(host.page.locator(".request")).toContainText(/Après cette partie.*PopOut/);
  await playOn(host, guest, "1");
  await host.button(/^Revanche.*PopOut/).press("Enter");
  await expect(guest.page.locator(".request")).toContainText(/Zoé propose une revanche.*PopOut/);
  await expect(guest.button(/^Proposer plutôt\s: jeu classique$/)).toBeVisible();
  await guest.expectAccessible();
  await guest.button(/^Revanche.*PopOut/).press("Enter");
  for (const side of [host, guest]) await expect.poll(() => side.moves()).toBe("7x6p:");
  expect(host.page.url()).toBe(link);
  await guest.resign();
  await expect(host.page.locator("[data-series]")).toHaveText(["2", "0"]);

  await guest.button("Quitter").click();
  await host.accept(await guest.invite());
  await host.button("Rejoindre").press("Enter");
  await expect(guest.seat("yellow")).toContainText("Zoé");
  await expect(host.seat("red")).toContainText("Léo");
  await host.resign();
  for (const side of [host, guest]) await expect(side.page.locator("[data-series]")).toHaveText(["1", "2"]);
  await expect(await host.friend()).toHaveText([/^Léo.*2 pour vous, 1 en face$/]);
  await expect(await guest.friend()).toHaveText([/^Zoé.*1 pour vous, 2 en face$/]);
  await expect(guest.page.locator(".pairs")).toBeHidden();
  await expect(guest.page.locator(".games:not(.unfinished) li")).toHaveCount(3);
  await expect(guest.button(/^Donner à un autre joueur/)).toHaveCount(0);
});

test("an imported live game is listed at once, and a link can be pasted beside it", async ({ device, meet }) => {
  const [{ host, guest, link }, phone] = [await meet(), await device(PHONE)];
  await host.resign();
  for (const side of [host, guest]) await side.button(/^Revanche/).press("Enter");
  await playOn(guest, host, "44");
  await guest.friend();
  await phone.open("#/history");
  await importBackup(phone.page, await downloaded(guest.page, "Exporter"));
  await expect(phone.page.locator(".friends a")).toHaveText([/Reprendre votre place.*1 pour vous, 0 en face$/]);
  await expect(phone.page.locator(".pairs")).toBeHidden();
  await phone.button("Coller un lien").click();
  await phone.page.getByLabel("Collez un lien").fill(link);
  await phone.button("Ouvrir l’invitation").click();
  await phone.expectDiscs("44");
  await phone.page.getByText(/Votre place est dans le jeu installé/).click();
  await expect(phone.page.getByText(/Ouvrez le jeu depuis son icône/)).toBeVisible();
});

test("on a family's tablet the host is one of its people, and the sheet leads back to a game for two", async ({
  device,
}) => {
  const [tablet, guest] = [await device(), await device()];
  await sitDown(tablet);
  const link = await tablet.invite();
  await tablet.page
    .getByRole("group", { name: /Qui invite/ })
    .getByRole("radio", { name: "Papa" })
    .check();
  await guest.join(link, "Tom");
  await expect(guest.seat("red")).toContainText("Papa");
  await playOn(tablet, guest, "1212121");
  await tablet.choose("Contre l’ordinateur", "À deux joueurs");
  await expect(tablet.connection).toBeHidden();
  await tablet.link("Parties").click();
  await tablet.radio("Papa").check();
  await expect(tablet.page.locator(".friends a")).toHaveText([/^Tom.*1 pour vous/]);
  await tablet.radio("Léa").check();
  await expect(tablet.page.locator(".friends a")).toHaveCount(0);
});

test("a name that came with a seat follows its person into the next room", async ({ device }) => {
  const [host, guest, phone] = [await device(), await device(), await device()];
  const link = await host.invite();
  await guest.join(link, "Léo");
  await playOn(host, guest, "44");
  await (await phone.accept(link)).button("Je suis Léo").click();
  await host.button("Accepter").click();
  await expect(phone.page.locator(".door")).toBeHidden();
  await phone.button("Quitter").press("Enter");
  await host.accept(await phone.invite());
  await expect(host.statusLine).toHaveText("Léo vous invite à jouer !");
});

test("a messenger, which runs no script, finds a description and a picture", async ({ request }) => {
  const page = await (await request.get("./")).text();
  expect(page).toMatch(/og:description"\s+content="Alignez/);
  const picture = await request.get(page.match(/og:image" content="(.*?)"/)?.[1] ?? "missing");
  expect((await picture.body()).subarray(1, 4).toString()).toBe("PNG");
});
