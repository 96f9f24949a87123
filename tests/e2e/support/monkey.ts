// Turns random numbers into actions, made from inside the page for speed or with the real pointer and keys.
import type { Page } from "@playwright/test";

/** A control to press, a key, or a field and what to write in it. */
type Action = { control: HTMLElement; text?: string } | { key: string };

declare global {
  interface Window {
    chooseAction(draw: number): Action;
    /** Lets the page react, has the referee check it, and names the view in which the action was made. */
    settle(): Promise<string>;
  }
}

/** Runs before each page load. It is sent to the page as one function, so it may use no import. */
export function installMonkey(): void {
  const KEYS = [
    ..."1234567nurh ",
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

  let view = "";
  window.chooseAction = (draw) => {
    view = location.hash.split("/")[1] || "play";
    const pick = <T>(items: T[], shift = 100) => items[Math.floor(draw / shift) % items.length];
    const [kind, columns, controls] = [draw % 100, usable("button.column"), usable(CONTROLS)];
    if (kind < 75 && columns.length && !usable('[data-phase="over"]').length) return { control: pick(columns) };
    if (kind % 4 === 0 || !controls.length) return { key: pick(KEYS) };
    const control = pick(controls);
    return { control, text: control.matches(FIELDS) ? pick(TEXTS, 100_000) : undefined };
  };

  window.settle = async () => {
    await new Promise((resolve) => wait(resolve));
    window.referee();
    return view;
  };
}

/** Makes one action per random number, by script. Returns the views visited. */
export function actByScript(page: Page, draws: number[]): Promise<string[]> {
  return page.evaluate(async (draws) => {
    const views: string[] = [];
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
      views.push(await window.settle());
    }
    return views;
  }, draws);
}

/** Like `actByScript`, through the browser's own input: clicks, double clicks, drags, taps and keys. */
export async function actByHand(page: Page, draws: number[]): Promise<string[]> {
  const views: string[] = [];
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
    views.push(await page.evaluate(() => window.settle()));
  }
  return views;
}

/** Presses, slides a column's width to the right, and lets go. */
async function drag(page: Page, x: number, y: number): Promise<void> {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 45, y, { steps: 2 });
  await page.mouse.up();
}
