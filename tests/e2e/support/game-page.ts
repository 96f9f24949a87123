import AxeBuilder from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";

/** The page as a French-speaking player sees it. */
export class GamePage {
  readonly discs: Locator;
  readonly statusLine: Locator;
  /** What screen readers were last told. */
  readonly spoken: Locator;

  constructor(readonly page: Page) {
    this.discs = page.locator("button .cell .disc[data-player]");
    this.statusLine = page.locator(".status-line p");
    this.spoken = page.locator("#announcer");
  }

  /** Opens an address relative to the site, such as `?pos=44` or `#/help`. */
  async open(address = ""): Promise<void> {
    await this.page.goto(`./${address}`);
    await this.ready();
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.ready();
  }

  async ready(): Promise<void> {
    // Face to face, the players' ends take the place of the header.
    await expect(this.page.getByRole("navigation").or(this.seat("red")).first()).toBeVisible();
  }

  column(number: number | string): Locator {
    return this.page.getByRole("button", { name: new RegExp(`^(Colonne|Column) ${number},`) });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name: string | RegExp): Locator {
    return this.page.getByRole("link", { name, exact: true });
  }

  radio(name: string): Locator {
    return this.page.getByRole("radio", { name, exact: true });
  }

  /** The card of whoever plays this colour. */
  seat(colour: "red" | "yellow"): Locator {
    return this.page.locator(`[data-seat=${colour}]`);
  }

  /** Opens the sheet of players. */
  async openPlayers(): Promise<void> {
    await this.page.locator("[data-seat]").first().click();
    await expect(this.page.getByRole("dialog").locator(".primary")).toBeVisible();
  }

  /** Unfolds the options of that sheet, which differ with the mode. */
  async unfold(): Promise<void> {
    const fold = this.page.locator("details", { has: this.page.getByText(/autres options|other options/) });
    if ((await fold.getAttribute("open")) === null) await fold.locator("summary").press("Enter");
  }

  /** Opens that sheet, and checks one of the named boards. */
  async chooseBoard(name: string): Promise<void> {
    await this.openPlayers();
    if (!(await this.page.locator(".rules-picker[open]").count())) await this.page.getByText(/^Grille\s:/).click();
    await this.page.getByRole("radio", { name: new RegExp(`^${name}`) }).check();
  }

  async closeSheet(): Promise<void> {
    await this.page.keyboard.press("Escape");
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  /** Checks these radio buttons in the sheet that chooses the players. */
  async choose(...names: string[]): Promise<void> {
    await this.openPlayers();
    await this.check(...names);
    await this.applyPlayers();
  }

  /** Checks these radio buttons in the open sheet, unfolding its options if one is among them. */
  async check(...names: string[]): Promise<void> {
    for (const name of names) {
      if (await this.page.locator(".fold:not([open])").getByLabel(name, { exact: true }).count()) await this.unfold();
      await this.radio(name).check();
    }
  }

  async applyPlayers(): Promise<void> {
    await this.button(/^(C’est parti|Let’s play)$/).press("Enter");
    await expect(this.page.getByRole("dialog")).toBeHidden();
  }

  async expectChosen(...names: string[]): Promise<void> {
    await this.openPlayers();
    for (const name of names) await expect(this.radio(name)).toBeChecked();
    await this.closeSheet();
  }

  /** Opens the sheet of the pages and settings that are seldom needed. */
  async openMore(): Promise<void> {
    await this.button(/^(Plus|More)$/).click();
    await expect(this.page.getByRole("dialog").locator(".primary")).toBeVisible();
  }

  /** Presses a link, a button or a switch of that sheet. */
  async more(name: string): Promise<void> {
    await this.openMore();
    await this.page.getByRole("dialog").getByText(name, { exact: true }).click();
    await this.closeSheet();
  }

  /** On a phone the way to the analysis board is in that sheet. */
  async analyse(): Promise<void> {
    if (await this.link("Analyser").isVisible()) await this.link("Analyser").click();
    else await this.more("Analyser");
  }

  score(name: "red" | "yellow" | "draws" | "fastest"): Locator {
    return this.page.locator(`[data-score="${name}"]`);
  }

  /** Clicks each column of `moves`, waiting for nothing. */
  async click(moves: string): Promise<void> {
    for (const digit of moves) await this.column(digit).click();
  }

  /** Waits until the computer has replied or the game is over. */
  async settled(): Promise<void> {
    await expect(this.page.locator(".play .status-line")).not.toHaveAttribute("data-phase", "thinking");
  }

  async isOver(): Promise<boolean> {
    return (await this.page.locator(".play .status-line").getAttribute("data-phase")) === "over";
  }

  /** The moves on the play screen's board, such as `4453`. */
  async moves(): Promise<string> {
    return (await this.page.locator(".play .status-line").getAttribute("data-moves")) ?? "";
  }

  async expectDiscs(moves: string): Promise<void> {
    await expect.poll(() => this.moves()).toBe(moves);
    await expect(this.discs).toHaveCount(moves.length);
  }

  /** Plays one move against the computer and waits for its reply. */
  async move(column: number | string): Promise<void> {
    const before = await this.discs.count();
    await this.column(column).click();
    await expect(this.discs).not.toHaveCount(before);
    await this.settled();
  }

  /** Plays the computer to the end: `choose`'s column, or else the leftmost with room. */
  async playOut(choose?: (moves: string) => string): Promise<void> {
    await this.settled();
    while (!(await this.isOver())) {
      const moves = await this.moves();
      await this.move(choose?.(moves) ?? [..."1234567"].find((digit) => moves.split(digit).length <= 6) ?? "");
    }
  }

  /** Checks WCAG 2.2 AA and axe's best practices in both themes, and that nothing scrolls sideways. */
  async expectAccessible(): Promise<void> {
    for (const colorScheme of ["dark", "light"] as const) {
      await this.page.emulateMedia({ colorScheme });
      await expect(this.page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      const axe = new AxeBuilder({ page: this.page }).options({ rules: { "target-size": { enabled: true } } });
      const { violations } = await axe.analyze();
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
    }
    const overflow = () => document.documentElement.scrollWidth - document.documentElement.clientWidth;
    expect(await this.page.evaluate(overflow)).toBe(0);
  }
}
