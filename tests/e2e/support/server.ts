import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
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
  close(): Promise<void>;
}

/** A plain static host on a free local port, with no special headers. */
export async function serve(folders: Record<string, string>, options: { gzip?: boolean } = {}): Promise<Host> {
  const compressed = new Map<string, Buffer>();
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "/", host.origin).pathname;
    if (host.cut?.test(path)) return request.socket.destroy();
    const mounts = Object.keys(host.folders).sort((a, b) => b.length - a.length);
    const mount = mounts.find((prefix) => path.startsWith(prefix));
    const file = mount && join(host.folders[mount], path.slice(mount.length) || "index.html");
    const body = file && (await readFile(file).catch(() => undefined));
    if (!body) return response.writeHead(404).end();
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    if (!options.gzip) return response.end(body);
    if (!compressed.has(file)) compressed.set(file, gzipSync(body));
    response.setHeader("Content-Encoding", "gzip").end(compressed.get(file));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const host: Host = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    folders,
    cut: undefined,
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
  return host;
}
