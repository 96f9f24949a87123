import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { DIST } from "./support/server.ts";
import { expect, test } from "./support/test.ts";

test("the archive, unpacked at the root of a host, plays Parfait", async ({ game, page, host }, testInfo) => {
  const [archive, folder] = [testInfo.outputPath("site.tar.gz"), testInfo.outputPath("unpacked")];
  mkdirSync(folder, { recursive: true });
  execFileSync("scripts/package.sh", [DIST, archive]);
  execFileSync("tar", ["-xzf", archive, "-C", folder, "--strip-components=1"]);
  host.folders = { "/": folder };
  await page.goto(`${host.origin}/index.html?pos=&vs=perfect`);
  await game.move(4);
  await game.expectDiscs("44");
});

test("with a doubled slash before the #, the page can still change its address", async ({ game, page, host }) => {
  host.folders = { "/": DIST };
  await page.goto(`${host.origin}//#/review/44551/yellow`);
  await game.button("Suivant").click();
  await expect(page).toHaveURL(/\d\/\/#\/review\/44551\/yellow\/./);
  await page.goto(`${host.origin}//#/play/44/easy`);
  await game.expectDiscs("44");
  await expect(page).toHaveURL(`${host.origin}//`);
});

test.describe("the security policy", () => {
  test.use({ expectedErrors: /Content Security Policy/ });

  test("refuses inline scripts", async ({ game, page }) => {
    await game.open();
    await page.evaluate(() =>
      document.head.append(Object.assign(document.createElement("script"), { text: "ran = 1" })),
    );
    expect(await page.evaluate("typeof ran")).toBe("undefined");
  });
});
