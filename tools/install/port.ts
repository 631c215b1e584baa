/** Clear of Foundry's own 30000, so that both can run. */
const DEFAULT_PORT = 30100;

function codeOf(error: unknown): unknown {
  return error instanceof Error &&
    "syscall" in error &&
    error.syscall === "listen" &&
    "code" in error
    ? error.code
    : undefined;
}

/** Starts a server on the port that `PORT` names; with none, on the default or any free one. */
export async function onPort<Server>(
  setting: string | undefined,
  start: (port: number) => Promise<Server>,
): Promise<Server> {
  const wanted = setting?.trim() ?? "";
  if (!/^\d*$/.test(wanted) || Number(wanted) > 65535) {
    throw new Error(`PORT must be a whole number from 0 to 65535, not "${wanted}".`);
  }
  try {
    return await start(wanted === "" ? DEFAULT_PORT : Number(wanted));
  } catch (cause) {
    const code = codeOf(cause);
    if (code !== "EADDRINUSE" && code !== "EACCES") throw cause;
    if (wanted === "") return start(0);
    const why = code === "EACCES" ? "is not open to this user" : "is already in use";
    throw new Error(`Port ${wanted} ${why}. Set PORT to another, or leave it unset.`, { cause });
  }
}
