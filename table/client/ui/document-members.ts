import { createDialog, deleteDialog } from "../applications/document-dialogs.ts";
import * as inputs from "../applications/handlebars/inputs.ts";
import { appsOf, renderApps, sheetOf } from "../applications/sheets/registry.ts";
import { anchorFor } from "../applications/ux/text-editor.ts";
import { viewScene } from "../canvas/index.ts";
import { state } from "../canvas/state.ts";
import { placeableOf } from "../canvas/token-layer.ts";
import type { Token } from "../canvas/token.ts";
import { renderHTML } from "./chat-message.ts";
import type { Data, Doc, Field, SceneDoc, TokenDoc } from "./shapes.ts";
import { world } from "./world.ts";

function add<T>(target: object | undefined, members: object & ThisType<T>): void {
  for (const [name, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(members))) {
    Object.defineProperty(target, name, { ...descriptor, enumerable: false });
  }
}

/** Gives documents and fields those of their members that need a screen. */
export function addDocumentMembers(): void {
  const { documents, data } = world.foundry;
  for (const name of ["Actor", "Item", "JournalEntry", "JournalEntryPage", "Adventure"]) {
    add(documents[name], { createDialog });
    add<Doc>(documents[name]?.prototype, {
      deleteDialog,
      get sheet(): Doc["sheet"] {
        return sheetOf(this);
      },
      get apps(): Doc["apps"] {
        return appsOf(this);
      },
      render(force?: boolean, options?: Data): void {
        renderApps(this, force, options);
      },
      toAnchor({ name: label }: { name?: string } = {}): HTMLElement {
        return anchorFor(this, label);
      },
    });
  }
  add(documents.ChatMessage?.prototype, { renderHTML });
  add<TokenDoc>(documents.TokenDocument?.prototype, {
    get object(): Token | null {
      return placeableOf(this);
    },
  });
  add<SceneDoc>(documents.Scene?.prototype, {
    get isView(): boolean {
      return state.scene === this;
    },
    view(): Promise<SceneDoc> {
      if (state.scene !== this) viewScene(this);
      return Promise.resolve(this);
    },
  });
  add<Field>(data.fields.DataField?.prototype as object, {
    toInput(config?: inputs.InputConfig): HTMLElement {
      return inputs.toInput(this, config);
    },
    toFormGroup(group: inputs.GroupConfig = {}, config?: inputs.InputConfig): HTMLElement {
      return inputs.toFormGroup(this, group, config);
    },
  });
}
