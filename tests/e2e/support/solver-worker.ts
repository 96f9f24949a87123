import { readdirSync } from "node:fs";
import type { JSHandle, Page } from "@playwright/test";
import { DIST } from "./server.ts";

export interface Reply<Answer> {
  answer: { Ok?: Answer; Err?: string };
  progress: unknown[];
  milliseconds: number;
}

export interface Choice {
  best: { column: number; score: number };
  nodes: number;
}

export type Scores = (number | undefined)[];

/** What a column gives the side to move; nothing if it is full. */
type Outlook = { Win: number } | "Draw" | { Loss: number } | undefined | null;

/** A cell is sent as its bit. */
const BITS_IN_A_COLUMN = 9;

function score(outlook: Outlook, game: string): number | undefined {
  if (!outlook) return undefined;
  if (outlook === "Draw") return 0;
  if ("Win" in outlook) return 22 - Math.floor(game.length / 2) - outlook.Win;
  return Math.ceil(game.length / 2) + outlook.Loss - 22;
}

/** Lives in the page, so that its timings leave out the trip to the test. */
export interface Link {
  /** Returns the question's ticket. */
  send(question: string, body: object | string): number;
  cancel(ticket: number): void;
  reply<Answer>(ticket: number): Promise<Reply<Answer>>;
  /** The tickets answered so far, in order. */
  answered: number[];
}

/** A solver worker of the built site, spoken to without the game's page. */
export class SolverWorker {
  private constructor(readonly link: JSHandle<Link>) {}

  /** `site` is the address of the folder that holds index.html. */
  static async start(page: Page, site: string): Promise<SolverWorker> {
    const assets = `${site}${readdirSync(DIST).find((name) => name.startsWith("app-"))}/`;
    await page.route(`${assets}blank`, (route) =>
      route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
    );
    await page.goto(`${assets}blank`);
    return new SolverWorker(await page.evaluateHandle(connect));
  }

  move(game: string, seed = 1): Promise<Reply<Choice>> {
    return this.ask("perfect-move", { game, seed });
  }

  /** The outlooks that the analysis board asks for, as the scores that the CLI prints. */
  async scores(game: string): Promise<Reply<Scores>> {
    const reply = await this.ask<[number, Outlook][]>("MovesOf", game);
    const moves = reply.answer.Ok;
    const ofColumn = (column: number) => moves?.find(([cell]) => Math.floor(cell / BITS_IN_A_COLUMN) === column)?.[1];
    const scores = moves && Array.from({ length: 7 }, (_, column) => score(ofColumn(column), game));
    return { ...reply, answer: { ...reply.answer, Ok: scores } };
  }

  /** A level's move under other rules. */
  levelMove(game: string, level: string): Promise<Reply<{ verdict?: object | string }>> {
    return this.ask("level-move", { game, level, seed: 1 });
  }

  review(game: string, side: string): Promise<Reply<object>> {
    return this.ask("ReviewOf", [game, [0, side]]);
  }

  ponder(game: string): Promise<Reply<undefined>> {
    return this.ask("ponder", { game });
  }

  private ask<Answer>(question: string, body: object | string): Promise<Reply<Answer>> {
    const sent = { question, body };
    return this.link.evaluate((link, sent) => link.reply<Answer>(link.send(sent.question, sent.body)), sent);
  }
}

/** Runs in the page. */
function connect(): Link {
  const worker = new Worker("worker.js", { type: "module", name: "solver" });
  const replies: Promise<Reply<unknown>>[] = [];
  const answered: number[] = [];
  const listeners = new Map<number, (label: string, body: Reply<unknown>["answer"]) => void>();
  worker.addEventListener("message", ({ data: [replyTo, label, body] }) => {
    for (const [ticket, listen] of listeners) if (ticket === replyTo || label === "broken") listen(label, body);
  });
  return {
    answered,
    send(question, body) {
      const [ticket, sentAt] = [replies.length + 1, performance.now()];
      const progress: unknown[] = [];
      replies.push(
        new Promise((resolve, reject) => {
          listeners.set(ticket, (label, answer) => {
            if (label === "broken") return reject(new Error("the worker broke"));
            if (label === "progress") return void progress.push(answer);
            answered.push(ticket);
            resolve({ answer, progress, milliseconds: performance.now() - sentAt });
          });
        }),
      );
      worker.postMessage([ticket, question, body]);
      return ticket;
    },
    cancel(ticket) {
      worker.postMessage([ticket, "cancel", null]);
    },
    reply<Answer>(ticket: number) {
      return replies[ticket - 1] as Promise<Reply<Answer>>;
    },
  };
}
