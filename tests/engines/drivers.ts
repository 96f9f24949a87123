import { spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { Builder, type WebDriver } from "selenium-webdriver";
import { freePort } from "../e2e/support/ports.ts";

export interface Engine {
  name: string;
  /** The WebDriver server's command. */
  server: string;
  capabilities: Record<string, unknown>;
}

/** Firefox, with these preferences changed. */
export const firefox = (prefs = {}): Engine => ({
  name: "Firefox",
  server: "geckodriver",
  capabilities: {
    browserName: "firefox",
    "moz:firefoxOptions": { args: ["-headless"], binary: process.env.FIREFOX, prefs },
  },
});

export const ENGINES: Engine[] = [
  firefox(),
  { name: "WebKitGTK", server: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
];

/** Starts a browser through its own WebDriver server. Returns it, and the way to stop both. */
export async function start(engine: Engine): Promise<[WebDriver, () => Promise<void>]> {
  const port = await freePort();
  const address = `http://127.0.0.1:${port}`;
  const server = spawn(engine.server, [`--port=${port}`], { stdio: "ignore" });
  try {
    while (server.exitCode === null && !(await fetch(`${address}/status`).catch(() => false))) await pause(50);
    const driver = await new Builder().usingServer(address).withCapabilities(engine.capabilities).build();
    return [driver, () => driver.quit().finally(() => server.kill())];
  } catch (error) {
    server.kill();
    throw error;
  }
}
