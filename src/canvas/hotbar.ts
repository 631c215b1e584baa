import { refuse } from "../core/phrase";

export async function addToHotbar({ name, img, uuid }: Item, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) refuse("noMacros");
  const command = `await game.system.api.use(${JSON.stringify(uuid)});`;
  const macro =
    game.macros.find((made) => made.command === command && made.canExecute) ??
    (await Macro.implementation.create({ name, img, command, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
