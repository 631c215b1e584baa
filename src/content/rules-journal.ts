import { refuse } from "../core/phrase";
import { SYSTEM_ID } from "../id";

/** Opens the rules journal at a numbered rule, such as `G12`. */
export async function openRule(rule: string): Promise<void> {
  const journals: unknown[] = (await game.packs.get(`${SYSTEM_ID}.rules`)?.getDocuments()) ?? [];
  const journal =
    journals.find((found) => found instanceof JournalEntry) ?? refuse("noRules", { rule });
  await journal.sheet?.render(true);
}
