import { expect, type Locator, type Page } from "@playwright/test";
import { GamePage } from "./game-page.ts";

/** Red wins with column 1, whatever Yellow has learned. Yellow has had three free moves. */
export const ABOUT_TO_WIN = "121212";

/** For whatever waits on self-play or on a large memory. */
export const PATIENT = { timeout: 120_000 };

/** The play screen against the Apprentice, and its panel. */
export class ApprenticePage extends GamePage {
  readonly says: Locator;
  readonly debug: Locator;
  readonly outcome: Locator;
  readonly warning: Locator;
  /** What the other views show of a training. */
  readonly sign: Locator;

  constructor(page: Page) {
    super(page);
    this.says = page.locator(".apprentice-says p");
    this.debug = page.locator(".debug");
    this.outcome = page.locator(".apprentice .outcome:not(:empty)");
    this.warning = page.locator(".apprentice .warning p");
    this.sign = page.locator(".training-sign");
  }

  figure(name: "games" | "rung" | "tested" | "positions" | "size"): Locator {
    return this.page.locator(`[data-figure="${name}"]`);
  }

  /** The number of games learned, as the panel shows it. */
  async games(): Promise<number> {
    return Number((await this.figure("games").innerText()).replace(/\D/g, ""));
  }

  /** Goes to the panel without reloading, and waits for its figures. */
  async showPanel(): Promise<void> {
    await this.page.evaluate(() => location.assign("#/apprentice"));
    await expect(this.figure("games")).toHaveText(/\d/);
  }

  async openPanel(): Promise<void> {
    await this.page.goto("about:blank");
    await this.open("#/apprentice");
    await expect(this.figure("games")).toHaveText(/\d/);
  }

  /** Takes up `moves` against the Apprentice, and wins at once in `column`. */
  async win(moves = ABOUT_TO_WIN, column = 1): Promise<void> {
    await this.open(`?pos=${moves}&vs=apprentice`);
    await this.move(column);
    expect(await this.isOver()).toBe(true);
  }

  /** Waits until the worker has stored every finished game. */
  async stored(): Promise<void> {
    const notebook = () => Object.entries(localStorage).find(([key]) => key.endsWith(":apprentice.2"))?.[1];
    await expect.poll(() => this.page.evaluate(notebook)).toContain('"waiting":[]');
  }

  async openAdvanced(): Promise<void> {
    await this.page.getByText("Avancé", { exact: true }).click();
  }

  /** Waits until the training under way has played and saved some games. */
  async saved(): Promise<void> {
    await expect(this.figure("games")).not.toHaveText("0", PATIENT);
  }

  /** Stops the training, and returns the games that it has played. */
  async stop(): Promise<number> {
    await this.button("Arrêter").click();
    await expect(this.outcome).toContainText("arrêté après", PATIENT);
    return Number((await this.outcome.innerText()).replace(/\D/g, ""));
  }

  async erase(): Promise<void> {
    await this.button("Effacer").click();
    await this.confirm("Oui, tout effacer");
    await expect(this.outcome).toContainText("effacée", PATIENT);
  }

  /** Answers a question by keyboard, which is never taken for half of a double press. */
  async confirm(answer: string): Promise<void> {
    await this.button(answer).press("Enter");
  }

  async startTraining(games: number): Promise<void> {
    await this.page.getByLabel("Autre nombre de parties").fill(`${games}`);
    await this.button("Entraîner").click();
  }

  async train(games: number): Promise<void> {
    await this.startTraining(games);
    await expect(this.outcome).toContainText("Entraînement terminé", PATIENT);
  }

  /** Exports the memory, and returns the path of the file. */
  async export(): Promise<string> {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button("Exporter").click()]);
    await expect(this.outcome).toHaveText("Mémoire exportée.", PATIENT);
    return download.path();
  }

  async pick(file: string | Buffer): Promise<void> {
    const files = typeof file === "string" ? file : { name: "memory", mimeType: "", buffer: file };
    await expect(this.button("Exporter")).toBeEnabled(PATIENT);
    await this.page.getByLabel("Importer").setInputFiles(files);
  }
}
