import type { LaunchOptions } from "@playwright/test";

/** The system's Chromium, which scripts/with-tools.sh names in CHROMIUM. */
export const launchOptions: LaunchOptions = {
  executablePath: process.env.CHROMIUM,
  args: ["--disable-quic"],
};

/** Chromium without its windows, where the system has it. The journeys then take a third less time. */
export const shellOptions: LaunchOptions = {
  ...launchOptions,
  executablePath: process.env.CHROMIUM_SHELL || launchOptions.executablePath,
};
