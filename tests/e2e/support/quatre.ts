import { execFileSync } from "node:child_process";

/** Runs the CLI that `make cli` built, and returns what it printed. */
export function quatre(args: string[], input = ""): string {
  return execFileSync(process.env.QUATRE ?? "target/release/quatre", args, { input, encoding: "utf8" }).trim();
}

/** The column that `level` plays after `moves`. */
export function bestMove(level: string, moves: string): string {
  return quatre(["move", "--level", level, "--seed", "1"], `${moves}\n`).split(" ")[1];
}
