import { SYSTEM_ID } from "../id";
import { attempt } from "../text";

function toggleBoard(): boolean {
  void attempt(async () => (await import("./casualty-board")).toggleBoard());
  return true;
}

function harmSelected(): void {
  void attempt(async () => (await import("./group-actions")).chooseHarm());
}

export function registerBoard(): void {
  game.keybindings.register(SYSTEM_ID, "board", {
    name: "FW.board.title",
    editable: [{ key: "KeyB" }],
    onDown: toggleBoard,
  });
  Hooks.on("getSceneControlButtons", ({ tokens }) => {
    if (!tokens) return;
    const { tools } = tokens;
    const add = (name: string, title: string, icon: string, onChange: () => unknown): void => {
      const order = Object.keys(tools).length;
      tools[name] = { name, title, icon: `fa-solid ${icon}`, order, button: true, onChange };
    };
    add("casualties", "FW.board.title", "fa-heart-pulse", toggleBoard);
    if (game.user.isGM) add("harm", "FW.board.harm", "fa-burst", harmSelected);
  });
}
