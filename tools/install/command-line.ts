import { messageOf } from "../../table/shared/objects";

/** Runs a command. A failure is told in its own words, with no stack trace, and exits with 1. */
export async function runCommand(command: () => Promise<void>): Promise<void> {
  try {
    await command();
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
