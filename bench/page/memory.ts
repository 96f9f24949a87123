import { bench } from "./harness.ts";

/** Plays games by keyboard, in turn between two people and against Medium, with a visit to another view after each. */
const PLAY = `async (games) => {
  const turn = () => new Promise((resolve) => setTimeout(resolve));
  const phase = () => document.querySelector(".status-line")?.dataset.phase;
  const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  for (let game = 0; game < games; game++) {
    document.querySelector(".seats button").click();
    await turn();
    document.querySelectorAll("input[name=mode]")[game % 2].click();
    document.querySelector("dialog[open] footer button").click();
    await turn();
    press("n");
    do {
      for (let move = 0; move < 4; move++) press(String((chance = (chance * 48271) % 2147483647) % 7 + 1));
      await turn();
    } while (phase() !== "over");
    if (game % 10) continue;
    location.hash = game % 20 ? "#/history" : "#/help";
    while (!document.querySelector("#study h2")) await turn();
    location.hash = "#/";
    while (!phase()) await turn();
  }
}`;

await bench("Memory over 1,000 games", async ({ site, newPage }) => {
  const [page, browser] = await newPage();
  await page.emulateMedia({ reducedMotion: "reduce" });
  // Pauses are skipped, but not the longer timers, which are time limits.
  await page.addInitScript(`chance = 1; memories = [];
    { const wait = setTimeout; setTimeout = (work, delay) => wait(work, delay > 5000 ? delay : 0); }
    { const start = WebAssembly.instantiateStreaming; WebAssembly.instantiateStreaming = async (...source) => {
      const started = await start(...source);
      const { memory } = started.instance.exports;
      if (memory) memories.push(memory);
      return started;
    }; }`);
  await page.goto(site);
  await page.getByRole("toolbar").waitFor();
  for (const played of [250, 500, 750, 1000]) {
    await page.evaluate(`(${PLAY})(250)`);
    for (const _ of ["objects", "what their finalisers freed"]) await browser.send("HeapProfiler.collectGarbage");
    const wasm: number = await page.evaluate("memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0)");
    const { usedSize } = await browser.send("Runtime.getHeapUsage");
    const { nodes, jsEventListeners } = await browser.send("Memory.getDOMCounters");
    console.log(
      `after ${played}: WebAssembly ${(wasm / 1e6).toFixed(2)} MB, JavaScript ${(usedSize / 1e6).toFixed(2)} MB, ${nodes} nodes, ${jsEventListeners} listeners`,
    );
  }
  console.log("target: no growth but the journal of games");
});
