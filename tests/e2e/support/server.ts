import { readFile } from "node:fs/promises";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
  ".png": "image/png",
};

export const DIST: string = process.env.DIST ?? "dist";

export interface Host {
  /** Such as `http://127.0.0.1:4321`. */
  origin: string;
  /** The folder served under each path. Change it to publish another release. */
  folders: Record<string, string>;
  /** Paths for which the connection is cut. */
  cut: RegExp | undefined;
  /** Paths whose response stops halfway, and stays open. */
  stall: RegExp | undefined;
  /** Paths whose response comes in small pieces, over a longer time than a stall is waited for. */
  trickle: RegExp | undefined;
  /** Every path asked for, in order. */
  requests: string[];
  close(): Promise<void>;
}

const TRICKLE_SECONDS = 17;

async function trickle(body: Buffer, response: ServerResponse): Promise<void> {
  const piece = Math.ceil(body.length / TRICKLE_SECONDS);
  for (let start = 0; start < body.length; start += piece) {
    await setTimeout(1000);
    response.write(body.subarray(start, start + piece));
  }
  response.end();
}

/**
 * A file of the site. Its page comes with no relay but loopback ones: the security policy is the
 * list, so whatever a test presses, the browser can reach no public relay.
 */
async function read(file: string): Promise<Buffer> {
  const body = await readFile(file);
  if (extname(file) !== ".html") return body;
  const keepIfLoopback = (relay: string) => (/^ ws:\/\/127\.0\.0\.1:\d+$/.test(relay) ? relay : "");
  return Buffer.from(body.toString().replaceAll(/ wss?:\/\/[^\s;"]+/g, keepIfLoopback));
}

/** A plain static host on a free local port, with no special headers. */
export async function serve(folders: Record<string, string>, options: { gzip?: boolean } = {}): Promise<Host> {
  const compressed = new Map<string, Buffer>();
  const server = createServer(async (request, response) => {
    const path = new URL(host.origin + request.url).pathname;
    host.requests.push(path);
    if (host.cut?.test(path)) return request.socket.destroy();
    const mounts = Object.keys(host.folders).sort((a, b) => b.length - a.length);
    const mount = mounts.find((prefix) => path.startsWith(prefix));
    const file = mount && join(host.folders[mount], path.slice(mount.length), path.endsWith("/") ? "index.html" : "");
    const body = file && (await read(file).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    if (host.stall?.test(path)) return response.write(body.subarray(0, body.length / 2));
    if (host.trickle?.test(path)) return trickle(body, response);
    if (!options.gzip) return response.end(body);
    if (!compressed.has(file)) compressed.set(file, gzipSync(body));
    response.setHeader("Content-Encoding", "gzip").end(compressed.get(file));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host: Host = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    folders,
    cut: undefined,
    stall: undefined,
    trickle: undefined,
    requests: [],
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
  return host;
}
