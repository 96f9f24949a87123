import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { expect } from "@playwright/test";

/** The screen reader Orca, heard through its debug log. It needs the desktop of desktop.sh. */
export class Orca {
  /** All that it has said. */
  readonly said: string[] = [];
  private heard = 0;

  private constructor(private readonly process: ChildProcess) {}

  static async start(): Promise<Orca> {
    // Orca flushes its log line by line only to a terminal, which `script` provides.
    const command = "/usr/bin/python3 /usr/bin/orca --replace --debug-file /dev/tty";
    const process = spawn("script", ["--quiet", "--flush", "--command", command, "/dev/null"]);
    const orca = new Orca(process);
    let rest = "";
    process.stdout.setEncoding("utf8").on("data", (text: string) => {
      const lines = (rest + text).split("\n");
      rest = lines.pop() ?? "";
      for (const line of lines) orca.said.push(...(/SPEECH OUTPUT: '(.*?)' ?(?:voice|\{)/.exec(line)?.slice(1) ?? []));
    });
    await orca.says(/Screen reader on/);
    return orca;
  }

  /** Presses real keys. Those sent through DevTools would bypass the reader. */
  press(...keys: string[]): void {
    execFileSync("xdotool", ["key", ...keys]);
  }

  clickOnPage(): void {
    execFileSync("xdotool", ["mousemove", "30", "500", "click", "1"]);
  }

  /** Waits until it says this, and returns all that it has said since the last wait. */
  async says(words: RegExp): Promise<string> {
    const news = () => this.said.slice(this.heard).join(" | ");
    await expect.poll(news, { timeout: 20_000 }).toMatch(words);
    const said = news();
    this.heard = this.said.length;
    return said;
  }

  stop(): void {
    this.process.kill();
  }
}
