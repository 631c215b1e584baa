import { readFile, realpath } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";
import { coreIcon } from "./icons";

const TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** Refuses other sites' pages, and names that were made to resolve to this machine. */
export function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  const loopback = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host);
  return loopback && (origin === undefined || origin === `http://${host}`);
}

async function readWithin(folder: string, path: string): Promise<Buffer | undefined> {
  try {
    const [root, file] = await Promise.all([
      realpath(folder),
      realpath(join(folder, decodeURIComponent(path))),
    ]);
    return file.startsWith(root + sep) ? await readFile(file) : undefined;
  } catch {
    return undefined;
  }
}

/** `mounts` pairs the start of a path with its folder. The first that fits is used. */
export async function serveFile(
  mounts: [string, string][],
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const send = (
    status: number,
    body?: string | Buffer,
    type = "text/plain; charset=utf-8",
  ): void => {
    const headers = {
      "content-type": type,
      "cache-control": "no-cache",
      "x-content-type-options": "nosniff",
    };
    response.writeHead(status, headers).end(body);
  };
  const asked = request.url?.split("?")[0] ?? "/";
  const path = asked === "/" ? "/index.html" : asked;
  const [start = "", folder] = mounts.find(([prefix]) => path.startsWith(prefix)) ?? [];
  const icon = /^\/icons\/svg\/([a-z0-9-]+)\.svg$/.exec(path)?.[1];
  if (!isLocal(request))
    send(403, "The practice table answers only its own pages on this machine.");
  else if (request.method !== "GET" && request.method !== "HEAD") send(405, "Files are read-only.");
  else if (icon) send(200, coreIcon(icon), TYPES[".svg"]);
  else if (path === "/favicon.ico") send(204);
  else {
    const body = folder && (await readWithin(folder, path.slice(start.length)));
    if (body) send(200, body, TYPES[extname(path)]);
    else send(404, "There is no such file.");
  }
}
