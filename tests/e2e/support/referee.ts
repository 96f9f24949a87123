// The monkey's referee. It is sent to the page as one function, so it may use no import.

type Scores = [red: number, yellow: number, draws: number];

/** The referee's own count of the scores. It is kept in session storage, to outlast reloads. */
interface Ledger {
  scores: Scores;
  /** What each reset that still stands took away, newest first. */
  resets: Scores[];
  /** The games that have had their one ending, by storage key. */
  ended: Record<string, true>;
  counted: number;
  /** How many games had been counted when the page's scores were last compared with the referee's. */
  verified: number;
}

declare global {
  interface Window {
    ledger: Ledger;
    /** Throws at the first thing amiss on the page. */
    referee(): void;
  }
}

/** Runs before each page load. It judges each saved game on a plain grid, and follows the resets. */
export function installReferee(): void {
  const all = (selector: string, root: ParentNode = document) => [...root.querySelectorAll<HTMLElement>(selector)];
  const shown = (selector: string) => all(selector).filter((one) => one.checkVisibility());
  const store = Storage.prototype.setItem;
  const blank: Ledger = { scores: [0, 0, 0], resets: [], ended: {}, counted: 0, verified: 0 };
  const ledger: Ledger = JSON.parse(sessionStorage.getItem("ledger") ?? "null") ?? blank;
  const keepLedger = () => store.call(sessionStorage, "ledger", JSON.stringify(ledger));
  window.ledger = ledger;

  /** Judges the first `plies` moves of a game under any rules. `result` is an index of `Scores`. */
  function judge(game: string, plies = Number.POSITIVE_INFINITY): { grid: string[][]; result: number | undefined } {
    const [, width = "7", height = "6", five, pops] = game.match(/^(\d)x(\d)(c5)?(p)?:/) ?? [];
    const grid: string[][] = Array.from({ length: Number(width) }, () => []);
    const [colours, steps] = [["red", "yellow"], five ? [0, 1, 2, 3, 4] : [0, 1, 2, 3]];
    const ways = [
      [1, 0],
      [0, 1],
      [1, 1],
      [1, -1],
    ];
    const hasLine = (side: number) =>
      grid.some((discs, x) =>
        discs.some((_, y) =>
          ways.some(([right, up]) => steps.every((n) => grid[x + n * right]?.[y + n * up] === colours[side])),
        ),
      );
    const seen = [JSON.stringify(grid)];
    let result: number | undefined;
    for (const [ply, move] of (game.replace(/.*:/, "").match(/p?\d|d/g) ?? []).slice(0, plies).entries()) {
      const [mover, other, column] = [ply % 2, 1 - (ply % 2), grid[Number(move.at(-1)) - 1]];
      const isFull = () => grid.every((discs) => discs.length === Number(height));
      const isLegal =
        move === "d"
          ? pops && isFull()
          : move[0] === "p"
            ? pops && column.shift() === colours[mover]
            : column.push(colours[mover]) <= Number(height);
      if (result !== undefined || !isLegal) throw new Error(`illegal game ${game}`);
      seen.push(JSON.stringify(grid));
      const isStuck = isFull() && !(pops && grid.some((discs) => discs[0] === colours[other]));
      const isDrawn = move === "d" || isStuck || seen.filter((one) => one === seen.at(-1)).length === 3 || ply === 399;
      result = [mover, other].find(hasLine) ?? (isDrawn ? 2 : undefined);
    }
    return { grid, result };
  }

  function count(key: string, value: string): void {
    const { line, ply, seats, counts, forfeit } = JSON.parse(value).data.round;
    const byForfeit = forfeit ? Number(Object.values(forfeit)[0] === "red") : undefined;
    const result = judge(line, ply).result ?? byForfeit;
    if (result === undefined || ledger.ended[key]) return;
    if (!counts || !seats.some((seat: string) => seat.startsWith("here"))) return;
    ledger.ended[key] = true;
    ledger.scores[result]++;
    ledger.counted++;
    keepLedger();
  }

  /** An error thrown from `setItem` would pass for a full storage, so it waits for the next check. */
  let objection: unknown;
  Storage.prototype.setItem = function (key, value) {
    store.call(this, key, value);
    try {
      if (/:(other-)?round:\d+$/.test(key)) count(key, value);
    } catch (error) {
      objection = error;
    }
  };

  const followResets = ({ target }: Event) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (!button || button.ariaDisabled) return;
    const undoButtons = shown("button").filter((one) => /Annuler la remise|Undo the reset/.test(one.textContent));
    if (button.matches(".reset-scores")) {
      ledger.resets.unshift(ledger.scores);
      ledger.scores = [0, 0, 0];
    } else if (undoButtons.includes(button)) {
      const [restored] = ledger.resets.splice(undoButtons.indexOf(button), 1);
      for (const side of [0, 1, 2]) ledger.scores[side] += restored[side];
    }
    keepLedger();
  };
  document.addEventListener("click", followResets, { capture: true });

  const discsOf = (board: Element) =>
    all(".column", board).map((column) => all(".cell .disc", column).map((disc) => disc.dataset.player ?? ""));

  window.referee = () => {
    if (objection) throw objection;
    if (shown("#fatal > div").length) throw new Error("the page crashed");
    if (document.documentElement.scrollWidth > innerWidth) throw new Error(`${location.href} scrolls sideways`);
    // The editor's board may be illegal on its way to a position.
    for (const columns of shown(".board:not(.editor *)").map(discsOf)) {
      const lead = columns.flat().reduce((sum, disc) => sum + Number(disc === "red") - Number(disc === "yellow"), 0);
      const floating = columns.some((discs) => discs.some((disc, row) => disc && row > 0 && !discs[row - 1]));
      // Pops undo the balance of the colours, and on a board that was set up Yellow may have begun.
      const leads = /\/y\d+-/.test(location.hash) || shown(".paste").length ? [-1, 0, 1] : [0, 1];
      if (floating || !(shown(".pops").length || leads.includes(lead)))
        throw new Error(`illegal board at ${location.href}`);
    }
    const moves = shown(".play .status-line")[0]?.dataset.moves;
    if (moves === undefined) return;
    const board = discsOf(shown(".play .board")[0]).map((discs) => discs.filter(Boolean));
    if (JSON.stringify(board) !== JSON.stringify(judge(moves).grid)) throw new Error(`the board is not ${moves}`);
    // Until the journal is loaded, the page may show the scores that it remembers from the last visit.
    if (!document.querySelector("section.scores[data-loaded]")) return;
    const scores = all("[data-score]")
      .map((score) => score.textContent)
      .slice(0, 3);
    if (`${scores}` !== `${ledger.scores}`) throw new Error(`the scores are ${scores}, not ${ledger.scores}`);
    ledger.verified = ledger.counted;
    keepLedger();
  };
}
