import type { LaunchOptions } from "@playwright/test";

/** The system's Chromium, which scripts/with-tools.sh names in CHROMIUM. */
export const launchOptions: LaunchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic"],
};
