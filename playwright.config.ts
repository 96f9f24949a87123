import { defineConfig } from "@playwright/test";
import { shellOptions } from "./tests/e2e/support/chromium.ts";

export default defineConfig({
  testDir: "tests/e2e",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    launchOptions: shellOptions,
    locale: "fr-FR",
    // A service worker would hide requests from page.route. The offline tests allow it.
    serviceWorkers: "block",
    actionTimeout: 20_000,
  },
});
