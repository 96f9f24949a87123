// Turns random numbers into actions, made from inside the page for speed or with the real pointer and keys.
import type { Page } from "@playwright/test";

/** A control to press, a key, or a field and what to write in it. */
type Action = { control: HTMLElement; text?: string } | { key: string };

/** The view in which an action was made, and the view on screen after it. */
export interface Step {
  from: string;
  to: string;
}

declare global {
  interface Window {
    chooseAction(draw: number): Action;
    /** Lets the page react, has the referee check it, and says where the action led. */
    settle(): Promise<Step>;
  }
}

/**
 * Runs before each page load. It is sent to the page as one function, so it may use no import.
 * A monkey that `roams` favours the ways to the views that it has entered least.
 */
export function installMonkey({ roams }: { roams: boolean }): void {
  const KEYS = [
    ..."123456789nurh ",
    ...["Left", "Right", "Up", "Down"].map((way) => `Arrow${way}`),
    "Home",
    "End",
    "Escape",
    "Enter",
    "Tab",
  ];
  const TEXTS = ["", "Léa", "<b>Zoé</b>", "W".repeat(60), "44", "4444444", "1. d1 d2 2. e1", "-1", "🙂\u202e"];
  const FIELDS = "textarea, input:not([type]), input[type=text]";
  const CONTROLS = `button:not(.column), a[href^="#"], summary, input[type=radio], input[type=checkbox], ${FIELDS}`;
  /** The pauses of play are hurried. Longer timers are time limits, and stay as they are. */
  const LONGEST_PAUSE_MS = 5000;
  const LONGEST_OPENING_MS = 20_000;
  /** A game takes dozens of actions to finish, so the play screen is entered this much more often than other views. */
  const PLAY_WEIGHT = 4;

  const wait = window.setTimeout;
  const hurried = (work: () => void, delay = 0) => wait(work, delay < LONGEST_PAUSE_MS ? delay / 50 : delay);
  Object.assign(window, { setTimeout: hurried });
  // The keyboard can reach links that leave the game.
  addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest('a:not([href^="#"], [download])'))
      event.preventDefault();
  });

  const usable = (selector: string) =>
    [...(document.querySelector("dialog[open]") ?? document).querySelectorAll<HTMLElement>(selector)].filter(
      (one) => one.checkVisibility() && !one.closest("[inert]"),
    );

  const viewOf = (hash: string) => (hash.split("/")[1] ?? "").replace(/^(resume|live|)$/, "play");
  /** Finds what shows that a view has opened, which may be long after its address if its code has to load. */
  const landmarkOf = (view: string) =>
    [...document.querySelectorAll(view === "play" ? ".play" : "#view h2")].find((one) => one.checkVisibility());
  /** How often the monkey has entered each view. It is kept in session storage, to outlast reloads. */
  const entries: Record<string, number> = JSON.parse(sessionStorage.getItem("entries") ?? "{}");
  const wear = (link: HTMLAnchorElement) =>
    (entries[viewOf(link.hash)] ?? 0) / (viewOf(link.hash) === "play" ? PLAY_WEIGHT : 1);

  let from = "";
  let landmarkBefore: Element | undefined;

  /** Lists the controls that lead elsewhere, or none if the monkey stays. `urge` is random, from 0 to 99. */
  function waysOut(urge: number): HTMLElement[] {
    const links = (usable('a[href^="#"]') as HTMLAnchorElement[]).filter((link) => viewOf(link.hash) !== from);
    const least = Math.min(...links.map(wear));
    const restlessness = from === "play" ? 3 : 8;
    if (urge < (least === 0 ? 30 : restlessness)) return links.filter((link) => wear(link) === least);
    // Some views are linked only from the sheet that the header opens.
    return urge >= (entries.people ? 98 : 90) ? usable("header button") : [];
  }

  window.chooseAction = (draw) => {
    from = viewOf(location.hash);
    landmarkBefore = landmarkOf(from);
    const pick = <T>(items: T[], shift = 100) => items[Math.floor(draw / shift) % items.length];
    const ways = roams ? waysOut(Math.floor(draw / 10_000) % 100) : [];
    if (ways.length) return { control: pick(ways) };
    const [kind, columns, controls] = [draw % 100, usable("button.column"), usable(CONTROLS)];
    // A game on the play screen must often reach its end before some other control drops it.
    const moveShare = roams && from === "play" ? 88 : 75;
    if (kind < moveShare && columns.length && !usable('[data-phase="over"]').length) return { control: pick(columns) };
    if (kind % 4 === 0 || !controls.length) return { key: pick(KEYS) };
    const control = pick(controls);
    return { control, text: control.matches(FIELDS) ? pick(TEXTS, 100_000) : undefined };
  };

  window.settle = async () => {
    const turn = () => new Promise((resolve) => wait(resolve));
    await turn();
    const to = viewOf(location.hash);
    if (roams && to !== from) {
      const deadline = performance.now() + LONGEST_OPENING_MS;
      while ([undefined, landmarkBefore].includes(landmarkOf(to))) {
        if (performance.now() > deadline) throw new Error(`${location.href} did not open`);
        await turn();
      }
      entries[to] = (entries[to] ?? 0) + 1;
      sessionStorage.setItem("entries", JSON.stringify(entries));
    }
    window.referee();
    return { from, to };
  };
}

/** Makes one action per random number, by script. */
export function actByScript(page: Page, draws: number[]): Promise<Step[]> {
  return page.evaluate(async (draws) => {
    const steps: Step[] = [];
    for (const draw of draws) {
      const action = window.chooseAction(draw);
      if ("key" in action) {
        const event = new KeyboardEvent("keydown", { key: action.key, bubbles: true });
        (document.activeElement ?? document.body).dispatchEvent(event);
      } else {
        action.control.focus();
        action.control.click();
        if (action.text !== undefined) {
          Object.assign(action.control, { value: action.text });
          for (const type of ["input", "change"]) action.control.dispatchEvent(new Event(type, { bubbles: true }));
        }
      }
      steps.push(await window.settle());
    }
    return steps;
  }, draws);
}

/** Like `actByScript`, through the browser's own input: clicks, double clicks, drags, taps and keys. */
export async function actByHand(page: Page, draws: number[]): Promise<Step[]> {
  const steps: Step[] = [];
  for (const draw of draws) {
    const { key, text, x, y } = await page.evaluate((draw) => {
      const action = window.chooseAction(draw);
      if ("key" in action) return { key: action.key, x: 0, y: 0 };
      const target = action.control.closest("label") ?? action.control;
      target.scrollIntoView({ block: "nearest", behavior: "instant" });
      const box = target.getBoundingClientRect();
      return { text: action.text, x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, draw);
    const gesture = Math.floor(draw / 1_000_000) % 8;
    if (key) await page.keyboard.press(key);
    else if (gesture === 0) await page.mouse.dblclick(x, y);
    else if (gesture === 1) await drag(page, x, y);
    else if (gesture < 5) await page.touchscreen.tap(x, y);
    else await page.mouse.click(x, y);
    if (text) await page.keyboard.insertText(text);
    steps.push(await page.evaluate(() => window.settle()));
  }
  return steps;
}

/** Presses, slides a column's width to the right, and lets go. */
async function drag(page: Page, x: number, y: number): Promise<void> {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 45, y, { steps: 2 });
  await page.mouse.up();
}
